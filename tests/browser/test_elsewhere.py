"""A friend who is elsewhere plays through a TLS proxy, which stands in for Cloudflare's tunnel."""

import sys
from contextlib import closing

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.party import LAPTOP, Party, all_choose, all_tap
from tests.browser.test_whole_game import check_ending, deal_to, notes, stored_game, vote_for
from tests.support.process import ServerProcess
from tests.support.tunnels import StandIn

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in's launcher is a shell script")


def test_a_guest_behind_the_tunnel_plays_a_game_and_the_wifi_outlasts_it(party_at, tmp_path, monkeypatch):
    tunnel = StandIn(tmp_path).install(monkeypatch)
    with (
        ServerProcess(tmp_path, "--share") as server,
        party_at(server, ignore_https_errors=True) as party,
    ):
        server.prints("Friends anywhere can join")
        public = tunnel.started["url"]
        ann = party.host(shape=LAPTOP)
        code = party.link.rpartition("/")[2]
        assert ann.scan(".invite .qr") == party.link
        ann.tap("Friends who are elsewhere")
        assert ann.scan(".elsewhere .qr") == f"{public}/r/{code}"
        ann.tap("Copy the link")
        expect(ann.page.get_by_text("Link copied.").first).to_be_visible()
        ann.tap("Close")

        bo = party.guest("Bo")
        cy = party.device("Cy", public)
        cy.sees("you can join a table but not open one")
        expect(cy.button("Host a game")).to_have_count(0)
        cy.page.locator("input.code").fill(code.lower())
        cy.page.keyboard.press("Enter")
        cy.enter_name(then="Join")
        cy.reach("lobby")
        assert cy.scan(".invite .qr") == f"{public}/r/{code}"
        assert cy.page.evaluate("location.protocol") == "https:" and cy.fits()

        phones = [ann, bo, cy]
        cards = deal_to(phones)
        picks = all_choose(phones)
        for phone in phones:
            phone.reach("learn")
        learned = notes(phones)
        all_tap(phones, "learn", "I'm ready")
        all_tap(phones, "day", "Ready to vote")
        votes = vote_for(phones, "Bo")
        cy.sees("Waiting for Ann")
        check_ending(phones, stored_game(party, cy, 1), cards, picks, learned, votes)

        psutil.Process(tunnel.started["pid"]).kill()
        server.prints("The tunnel has stopped")
        ann.page.reload()
        expect(ann.page.locator(".toast")).to_contain_text("is not working")
        ann.tap("Back to lobby")
        ann.sees("is not working. Play on the Wi-Fi goes on")
        expect(ann.button("Friends who are elsewhere")).to_have_count(0)
        ann.tap("Start")
        bo.reach("deal")
        assert bo.card()
    assert "Traceback" not in server.output
