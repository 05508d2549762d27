"""When the public link counts as working, and what the host is told."""

import json
import logging
from contextlib import closing

import pytest

from tests.support.words import pattern, says, words
from werewolf._cli.sharing import Sharing
from werewolf._engine import Refused
from werewolf._server.run import listen
from werewolf._server.sharing.cloudflared import TunnelLog
from werewolf._server.sharing.link import PublicLink, public_origin
from werewolf._server.sharing.lookout import Lookout, answers

URL = "https://some-odd-words.trycloudflare.com"
# Worded as in cloudflared's quick_tunnel.go, observer.go and tunnel.go.
ASKING = "INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)"
BOX = f"INF |  {URL}                  |"
CONNECTED = "INF Registered tunnel connection connIndex=0 connection=5c1f ip=192.0.2.7 protocol=quic"
RETRYING = "INF Retrying connection in up to 2s connIndex=0 event=0 ip=192.0.2.7"
OFFLINE = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'


@pytest.fixture
def link():
    """One that reports to the terminal."""
    sharing = Sharing(True, None, None, 8123, as_json=False)
    with closing(sharing.listen()) as listener:
        return sharing.link(listener, "key")


def states(log, link, *lines):
    found = []
    for line in lines:
        log.read(f"2026-01-16T20:32:58Z {line}\n")
        found.append(link.state)
    return found


def test_the_link_works_only_while_cloudflared_has_a_connection(link, capsys):
    lines = (ASKING, BOX, RETRYING, CONNECTED, "INF Unregistered tunnel connection connIndex=0", RETRYING, CONNECTED)
    assert states(TunnelLog(link), link, *lines) == ["starting"] * 3 + ["up", "down", "down", "up"]
    told = capsys.readouterr().out
    lost, back = words("sharing-lost"), words("sharing-back")
    news = [f"{URL}/#door=key", "▄", words("sharing-exposes", carrier="cloudflare"), lost, back]
    assert sorted(news, key=told.index) == news and told.count(lost) == 1


def test_one_that_is_late_is_offered_when_it_comes(link, capsys):
    log = TunnelLog(link)
    states(log, link, BOX, "ERR Failed to dial a quic connection \x1b[2J", RETRYING)
    log.overdue()
    assert link.state == "down"
    assert says(capsys.readouterr().out, "sharing-slow", cause="Failed to dial a quic connection <U+001B>[2J")
    assert states(log, link, CONNECTED) == ["up"]
    log.overdue()
    assert link.state == "up"


def test_an_address_in_an_error_is_not_the_link(link, capsys):
    log = TunnelLog(link)
    log.read(OFFLINE)
    log.ended()
    assert (link.state, link.url) == ("down", "")
    assert OFFLINE in capsys.readouterr().out


def test_a_log_gets_the_news_without_the_doors_key(caplog, capsys):
    sharing = Sharing(False, "https://wolves.example", 0, 8123, as_json=True)
    with closing(sharing.listen()) as listener, caplog.at_level(logging.INFO, "werewolf"):
        sharing.link(listener, "the-key").works()
    (record,) = caplog.records
    assert record.fields == {"event": "sharing-up", "url": "https://wolves.example"}
    assert says(record.message, "sharing-exposes", carrier="other") and "the-key" not in json.dumps(vars(record))
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("happenings", "expected"),
    [
        ("silent silent ours", "up down up"),
        ("ours silent ours silent silent", "up up up up down"),
        ("someone-else someone-else", "up down"),
        ("silent silent friend silent silent", "up down up up up"),
    ],
)
def test_someone_elses_tunnel_is_dead_once_nothing_comes_through_it(happenings, expected):
    link, script = PublicLink(("127.0.0.1", 8124), lambda *_, **__: None, URL), iter(happenings.split())

    def call():
        what = next(script)
        link.arrivals += what in ("ours", "friend")
        return what in ("ours", "someone-else")

    link.works()
    lookout = Lookout(link, call)
    for state in expected.split():
        lookout.look()
        assert link.state == state


def test_a_call_that_fails_is_only_a_miss(server):
    assert answers(server.url)
    assert not answers(server.url.replace("http", "https"))


@pytest.mark.parametrize(
    ("written", "origin"),
    [
        ("https://Wolves.Example:443/", "https://wolves.example"),
        ("wolves.example:8443", "https://wolves.example:8443"),
        ("https://wölfe.example", "https://xn--wlfe-5qa.example"),
        ("https://[2001:db8::1]", "https://[2001:db8::1]"),
    ],
)
def test_a_public_url_is_written_as_a_browser_would(written, origin):
    assert public_origin(written) == origin


@pytest.mark.parametrize(
    "written",
    [
        "",
        "http://a.example",
        "https://a.example/w",
        "https://me:pw@a.example",
        "https://a b",
        "a:x",
        "https://[",
        "a..b",
    ],
)
def test_any_other_is_refused(written):
    with pytest.raises(Refused, match=pattern("bad-public-url")):
        Sharing(False, written, None, 8123, False)


def test_flags_that_cannot_work_together_are_refused():
    for flags, part in (
        ((True, URL, None), pattern("share-and-public-url")),
        ((False, None, 9), pattern("public-port-alone")),
        ((False, URL, 8123), pattern("public-port-same")),
    ):
        with pytest.raises(Refused, match=part):
            Sharing(*flags, 8123, False)
    with listen("127.0.0.1", 0) as taken, pytest.raises(Refused, match=pattern("public-port-busy")):
        Sharing(False, URL, None, taken.getsockname()[1] - 1, False).listen()
