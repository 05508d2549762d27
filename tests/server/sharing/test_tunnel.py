"""The tunnel's life beside a real server's, with a stand-in for cloudflared."""

import signal
import sys
from pathlib import Path
from queue import SimpleQueue

import httpx
import psutil
import pytest

from tests.support.process import ServerProcess
from tests.support.tunnels import StandIn
from tests.support.words import pattern, says, words
from werewolf._server.sharing.cloudflared import quick_tunnel
from werewolf._server.sharing.link import PublicLink

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in's launcher is a shell script")


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    return StandIn(tmp_path_factory.mktemp("tunnel"))


@pytest.fixture
def tunnel(stand_in, monkeypatch):
    return stand_in.install(monkeypatch)


@pytest.fixture
def news():
    return SimpleQueue()


@pytest.fixture
def link(news):
    return PublicLink(("127.0.0.1", 8124), lambda word, **_: news.put(word))


def family(tunnel):
    """The stand-in, its launcher and the tether."""
    program = psutil.Process(tunnel.started["pid"])
    return [program, *program.parents()[:2]]


def all_end(processes):
    def alive(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    for _ in range(600):
        if not (processes := list(filter(alive, processes))):
            return True
        psutil.wait_procs(processes, 0.05)
    return False


def open_room(server):
    return httpx.post(f"{server.url}/api/rooms", json={"name": "Ann"}, trust_env=False).raise_for_status().json()


@pytest.mark.slow
@pytest.mark.parametrize("end", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_the_tunnel_ends_with_the_server(tunnel, tmp_path, end):
    with ServerProcess(tmp_path, "--share") as server:
        shown = server.prints(pattern("sharing-up"))
        assert f"{tunnel.started['url']}/#door=" in shown
        processes, config = family(tunnel), Path(tunnel.started["flags"][-1])
        assert len(open_room(server)["code"]) == 6
        serving = psutil.Process(server.pid)
        serving.send_signal(getattr(signal, end))
        assert all_end([*processes, serving])
    assert not config.exists()
    assert "Traceback" not in server.output and not says(server.output, "sharing-ended")


def test_the_users_own_cloudflared_settings_are_kept_out_of_it(tunnel, link, news, monkeypatch):
    for name in ("TUNNEL_NAME", "TUNNEL_LOGLEVEL", "TUNNEL_TRANSPORT_PROTOCOL"):
        monkeypatch.setenv(name, "mine")
    with quick_tunnel(link):
        assert [news.get(timeout=30), news.get(timeout=30)] == ["asking", "up"]
    assert tunnel.started["flags"][:3] == ["tunnel", "--url", "http://127.0.0.1:8124"]
    assert tunnel.started["config"] == "no-autoupdate: true\n"
    assert tunnel.started["settings"] == ["TUNNEL_TRANSPORT_PROTOCOL"]
    assert news.empty()


@pytest.mark.parametrize("victim", [0, -1], ids=["cloudflared", "tether"])
def test_if_any_part_of_it_dies_the_rest_goes_and_the_host_is_told(tunnel, link, news, victim):
    with quick_tunnel(link):
        assert [news.get(timeout=30), news.get(timeout=30)] == ["asking", "up"]
        processes = family(tunnel)
        processes[victim].kill()
        assert (news.get(timeout=30), link.state) == ("ended", "down")
        assert all_end(processes)


@pytest.mark.slow
def test_without_cloudflared_it_says_how_to_get_it_and_serves_the_wifi(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with ServerProcess(tmp_path, "--share", "--code-letters", 4) as server:
        assert "cloudflared" in server.prints(words("sharing-missing", system=sys.platform).splitlines()[-1])
        code = open_room(server)["code"]
        facts = httpx.get(f"{server.url}/api/rooms/{code}", trust_env=False).json()
        assert (len(code), facts["sharing"], facts["links"]) == (4, "down", [])


def test_nothing_is_shared_unless_it_is_asked_for(server, http):
    assert "sharing" not in http.get(f"/api/rooms/{open_room(server)['code']}").json()
    listening = psutil.Process(server.pid).net_connections()
    assert [each.laddr.port for each in listening if each.status == psutil.CONN_LISTEN] == [server.port]
