"""A friend who is elsewhere plays through a TLS proxy, which stands in for Cloudflare's tunnel."""

import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.party import LAPTOP, all_choose, all_tap
from tests.browser.test_whole_game import check_ending, deal_to, notes, stored_game, vote_for
from tests.support.process import ServerProcess
from tests.support.tunnels import StandIn
from tests.support.words import pattern, words

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in's launcher is a shell script")


def test_a_guest_behind_the_tunnel_plays_a_game_and_the_wifi_outlasts_it(party_at, tmp_path, monkeypatch):
    tunnel = StandIn(tmp_path).install(monkeypatch)
    with (
        ServerProcess(tmp_path, "--share") as server,
        party_at(server, ignore_https_errors=True) as party,
    ):
        server.prints(words("sharing-up", url=""))
        public = tunnel.started["url"]
        ann = party.host(shape=LAPTOP)
        code = party.link.rpartition("/")[2]
        assert ann.scan(".invite .qr") == party.link
        ann.tap("elsewhere")
        assert ann.scan(".elsewhere .qr") == f"{public}/r/{code}"
        ann.tap("elsewhere.copy")
        expect(ann.page.get_by_text(words("elsewhere.copied")).first).to_be_visible()
        ann.tap("close")

        bo = party.guest("Bo")
        cy = party.device("Cy", public)
        cy.sees("only-join")
        expect(cy.button("host-game")).to_have_count(0)
        cy.page.locator("input.code").fill(code.lower())
        cy.page.keyboard.press("Enter")
        cy.enter_name(then="join")
        cy.reach("lobby")
        assert cy.scan(".invite .qr") == f"{public}/r/{code}"
        assert cy.page.evaluate("location.protocol") == "https:" and cy.fits()

        phones = [ann, bo, cy]
        cards = deal_to(phones)
        picks = all_choose(phones)
        for phone in phones:
            phone.reach("learn")
        learned = notes(phones)
        all_tap(phones, "learn", "ready")
        all_tap(phones, "day", "ready-to-vote")
        votes = vote_for(phones, "Bo")
        cy.sees("waiting-for-host", name="Ann")
        check_ending(phones, stored_game(party, cy, 1), cards, picks, learned, votes)

        psutil.Process(tunnel.started["pid"]).kill()
        server.prints(words("sharing-ended", cause=""))
        ann.page.reload()
        expect(ann.page.locator(".toast")).to_contain_text(pattern("elsewhere.down"))
        ann.tap("to-lobby")
        ann.sees("elsewhere.down")
        expect(ann.button("elsewhere")).to_have_count(0)
        ann.tap("start")
        bo.reach("deal")
        assert bo.card()
    assert "Traceback" not in server.output
