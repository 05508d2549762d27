"""What the room sees on the shared screen by day, and what a phone keeps a tap away."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import NAMES, TELEVISION, pick_classic
from tests.browser.tour import run_to
from tests.support.words import words


def test_a_classic_day_says_each_thing_once_and_races_to_the_majority(still_party):
    party = still_party
    ann = party.host()
    pick_classic(ann)
    bo, cy, dee, *_ = [Extra(party, name) for name in NAMES[1:7]]
    screen = party.device("TV", f"{party.link}/screen", TELEVISION)
    ann.tap("start", "close-deal", "close-deal")
    ann.reach("choose")
    run_to(party, "day", ann, screen)

    cy.send("claim", role="seer", targets=["Ann"], saw=["werewolf"])
    expect(screen.page.locator(".claims li")).to_have_count(1)
    assert screen.page.locator(".room").inner_text().count(words("claim-checked-wolf.a", name="Ann")) == 1
    expect(screen.page.locator(".claimed")).to_be_hidden()
    expect(screen.page.locator(".shelf small")).to_have_text(["Werewolf", "Doctor", "Seer", "Villager"])
    expect(screen.page.locator(".shelf")).to_be_in_viewport(ratio=0.99)

    bo.answer("Gus")
    cy.answer("Ann")
    dee.answer("Ann")
    expect(screen.page.locator(".race b")).to_have_text(
        [words("tally-votes", name="Ann", count=2), words("tally-votes", name="Gus", count=1)]
    )
    shares = "lanes => lanes.map(lane => Math.round(4 * lane.firstChild.clientWidth / lane.clientWidth))"
    assert screen.page.locator(".lane").evaluate_all(shares) == [2, 1]

    for label in (words("gesture-nod"), words("pause")):
        expect(ann.button(label)).to_have_count(0)
    ann.tap("gestures", "gesture-nod")
    expect(screen.place("Ann").locator(".bubble")).to_be_visible()
    ann.tap("gestures", "gesture-point", "gestures")
    ann.place("Bo").click()
    expect(screen.page.locator(".race")).to_contain_text(words("tally-votes", name="Bo", count=1))
    ann.tap("host-controls", "pause")
    expect(screen.page.locator(".clock.paused")).to_be_visible()
