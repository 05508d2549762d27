"""The lesson, the deck at one tap, and a practice game's hints."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, TELEVISION
from tests.browser.test_practice import CLASSIC, ONE_NIGHT, answer, practise, reach
from werewolf._games import ruleset

SMALL = PHONE | {"viewport": {"width": 320, "height": 640}}
DECK = "Roles and wake order"


def hint(device):
    return device.page.get_by_role("complementary", name="Hint")


def open_deck(device):
    device.tap(DECK)
    text = device.page.get_by_role("dialog").inner_text()
    device.tap("Close")
    return text


def test_the_lesson_teaches_each_game_in_two_minutes(still_party):
    reader = still_party.device("Ann", f"{still_party.origin}/rules", SMALL)
    page = reader.page
    reader.sees("Dee held the Werewolf, so Ann, Bo, and Cy win.")
    expect(page.get_by_role("img", name="Bo: Villager. Cy: Troublemaker. Dee: Werewolf.").first).to_be_visible()
    assert 200 < len(page.locator(".chapters").first.inner_text().split()) <= 320
    expect(page.locator("[data-expansion=daybreak]")).to_contain_text("Cy dies, and Ann, Bo, and Dee win.")
    expect(page.locator("[data-artifact]")).to_have_count(6)
    expect(page.locator(".entry:not([data-artifact])")).to_have_count(len(ruleset("one-night").roles))
    expect(page.locator('[data-role="bodyguard"]')).to_contain_text("Protects instead of voting.")
    reader.button("Bo").press("Enter")
    reader.sees("Not quite.")
    reader.button("Dee").press("Enter")
    reader.sees("Yes: the Werewolf card moved to Dee.")
    reader.button("Skip to the roles").press("Enter")
    expect(page.get_by_role("heading", name="The roles")).to_be_focused()
    expect(page.locator('[data-role="seer"]')).to_contain_text(re.compile(r"Number \d+ of \d+.*Look: 2 center cards"))
    expect(page.locator('[data-role="werewolf"]')).to_contain_text("Only with “Lone wolf peeks” on.")
    expect(page.locator('[data-role="witch"] small')).to_have_text(
        ["Only after the choice above.", "Cannot be skipped."]
    )

    page.get_by_role("link", name="Classic").click()
    reader.sees("Cy gets 4 of 6 votes, and dies.")
    assert 200 < len(page.locator(".chapters").first.inner_text().split()) <= 320
    expect(page.locator("[data-expansion=more]")).to_contain_text("Bo is the Hunter, and shoots Eli.")
    expect(page.locator('[data-role="cupid"]')).to_contain_text(re.compile("first night only.*any two players"))
    expect(page.locator('[data-role="witch"]')).to_contain_text("Only with “The Witch raises the dead” off.")
    reader.sees("Alpha Werewolf")
    assert reader.fits()
    reader.enter_name(then="Practise alone, against bots")
    expect(page.locator(".room")).to_have_attribute("data-game", "classic")
    expect(hint(reader)).to_be_visible()


def test_the_lesson_fits_a_small_phone_with_large_text_in_either_direction(still_party):
    reader = still_party.device("Ann", None, SMALL)
    for query in ("game=one-night&lang=de", "game=classic&lang=ar"):
        reader.page.goto(f"{still_party.origin}/rules?{query}")
        expect(reader.page.locator(".chapters:not([data-expansion]) > li")).to_have_count(6)
        reader.page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert reader.fits()
    expect(reader.page.locator("html")).to_have_attribute("dir", "rtl")


def test_a_first_one_night_game_has_hints_and_the_second_none(still_party):
    party = still_party
    ann = practise(party, "One Night", ONE_NIGHT)
    expect(hint(ann)).to_contain_text("Press and hold")
    ann.card()
    expect(hint(ann)).to_contain_text("You are with the village")
    ann.tap("Hide hints")
    expect(ann.button("Menu")).to_be_focused()
    ann.page.reload()
    ann.reach("deal")
    expect(hint(ann)).to_have_count(0)
    ann.tap("Menu", "Show hints")
    answer(party, ann, "I'm ready")
    reach(party, ann, "choose")
    expect(hint(ann)).to_contain_text("You join the team of the card you take")
    ann.place("Acorn").click()
    answer(party, ann, "Confirm")
    reach(party, ann, "learn")
    expect(hint(ann)).to_contain_text("Hold to see what you learned")
    ann.card()
    expect(hint(ann)).to_contain_text("Your card is on the wolves' side")
    answer(party, ann, "I'm ready")
    reach(party, ann, "day")
    ann.page.set_viewport_size(SMALL["viewport"])
    claim, controls = ann.button("Claim").bounding_box(), ann.button("Ready to vote").bounding_box()
    assert claim["y"] + claim["height"] <= controls["y"]
    ann.tap("Claim", "Villager", "Say it")
    expect(hint(ann)).to_contain_text("Compare the claims")
    reach(party, ann, "vote")
    expect(hint(ann)).to_contain_text("Vote for a villager")
    reach(party, ann, "over")
    expect(hint(ann)).to_contain_text("Hints end with this game")

    ann.tap("Deal again")
    ann.reach("deal")
    expect(hint(ann)).to_have_count(0)
    ann.tap("Menu", "Show hints")
    expect(hint(ann)).to_be_visible()
    for game, cards, hints in (("One Night", ONE_NIGHT, "Show hints"), ("Classic", CLASSIC, "Hide hints")):
        party.server.dice.stacked = cards
        ann.page.goto(party.origin)
        ann.tap(game, "Menu")
        expect(ann.page.get_by_role("dialog").get_by_role("button", name=hints)).to_be_visible()


def test_classic_hints_follow_the_seer_until_somebody_else_arrives(still_party):
    party, server = still_party, still_party.server
    ann = practise(party, "Classic", CLASSIC)
    answer(party, ann, "I'm ready")
    reach(party, ann, "choose")
    expect(hint(ann)).to_contain_text("At dawn you learn if they are a wolf")
    ann.place("Basil").click()
    expect(hint(ann)).to_contain_text("Your choice is in")
    reach(party, ann, "day")
    expect(hint(ann)).to_contain_text("Night 1: Basil is a wolf. A wolf is worth a Claim")

    party.http.post(f"{server.url}/api/rooms/{server.room.code}/seats", json={"name": "Bo"}).raise_for_status()
    expect(hint(ann)).to_have_count(0)
    ann.tap("Menu")
    expect(ann.button("Players")).to_be_visible()
    expect(ann.page.get_by_role("button", name=re.compile("hints"))).to_have_count(0)


_ADVISE = """async ([game, views]) => {
  const { showGame } = await import("/static/js/core/words.js");
  const { advice } = await import("/static/js/lesson/advice.js");
  showGame(game);
  return views.map((view) => advice({ game, ...view }, view.you));
}"""
_SEER_CLAIMS = [{"by": "Bo", "role": "seer"}, {"by": "Cy", "role": "seer"}]


def seeing(step, card, claims=(), votes=0, **known):
    return {
        "step": {"name": step},
        "you": {"name": "Ann", "card": card, **known},
        "seats": [{"name": name} for name in ("Ann", "Bo", "Cy")],
        "deck": ["werewolf", "seer", "villager"],
        "claims": list(claims),
        "tally": {"votes": {"Ann": votes}},
        "prompt": {"about": card, "options": [{"among": ["Bo", "Cy"], "count": 1}]},
    }


def saw(at, card):
    return [{"at": at, "card": card}]


SITUATIONS = {
    "one-night": {
        "You woke with Bo.": seeing("day", "werewolf", met=["Bo"]),
        "No other wolf woke.": seeing("day", "werewolf", met=[]),
        "Protect Bo and Cy.": seeing("day", "doppelganger", became="minion", met=["Bo", "Cy"]),
        "No wolf woke.": seeing("day", "minion", met=[]),
        "You want the votes.": seeing("day", "insomniac", seen=saw("Ann", "tanner")),
        "You saw a Werewolf card with Cy. By day": seeing("day", "seer", seen=saw("Cy", "werewolf")),
        "say what you saw": seeing("day", "seer", seen=saw("center-1", "werewolf")),
        "You took a village card.": seeing("day", "robber", seen=saw("Ann", "seer")),
        "You can trust Bo": seeing("day", "mason", met=["Bo"]),
        "tell of any swap": seeing("day", "troublemaker"),
        "You do not know your card": seeing("day", "drunk"),
        "tell the truth": seeing("day", "hunter"),
        "turned your card into a wolf": seeing("day", "paranormal-investigator", turned="werewolf"),
        "never saw the others": seeing("day", "dream-wolf"),
        "makes you a wolf": seeing("day", "seer", artifact="claw"),
        "puts you with the village": seeing("day", "werewolf", met=[], artifact="brand"),
        "make a claim that does not quite add up": seeing("day", "werewolf", met=[], artifact="cudgel"),
        "You woke with Cy.": seeing("day", "mystic-wolf", met=["Cy"], artifact="void"),
        "Point at someone you trust": seeing("vote", "bodyguard"),
        "Doubt Bo:": seeing("day", "seer", [_SEER_CLAIMS[0], {"by": "Ann", "role": "seer"}]),
        "Vote there": seeing("vote", "seer", seen=saw("Cy", "werewolf")),
        "Your vote cannot kill you": seeing("vote", "tanner"),
        "whoever holds a Werewolf card now": seeing("vote", "villager"),
    },
    "classic": {
        "bots follow your pick": seeing("choose", "werewolf"),
        "Bo and Cy claimed the power to find wolves: a danger": seeing("choose", "werewolf", _SEER_CLAIMS),
        "Bo and Cy claimed that power. Tap to shield": seeing("choose", "doctor", _SEER_CLAIMS),
        "Doubt Bo and Cy:": seeing("day", "villager", _SEER_CLAIMS),
        "Pass for a villager": seeing("day", "werewolf", _SEER_CLAIMS),
        "Defend yourself": seeing("day", "villager", votes=2),
        "use only gestures": seeing("day", "drunkard", votes=2),
        "You are dead": seeing("day", "seer", alive=False),
        "win only if the village voted you out": seeing("day", "tanner", alive=False),
    },
}


def test_the_advice_fits_the_card_and_what_its_player_knows(still_party):
    reader = still_party.device("Ann", f"{still_party.origin}/rules")
    reader.sees("The roles")
    for game, situations in SITUATIONS.items():
        given = reader.page.evaluate(_ADVISE, [game, list(situations.values())])
        assert {wanted: said for wanted, said in zip(situations, given, strict=True) if wanted not in said} == {}


@pytest.mark.parametrize(
    ("game", "cards", "steps", "order"),
    [
        ("One Night", ONE_NIGHT, "choose learn day vote over", "1 Werewolf .2.*2 Seer.*3 Robber.*4 Troublemaker"),
        ("Classic", CLASSIC, "choose dawn introduce day dusk", "1 Werewolf .2.*2 Doctor.*3 Seer"),
    ],
    ids=["one-night", "classic"],
)
def test_the_wake_order_is_one_tap_away_and_the_same_for_all(still_party, game, cards, steps, order):
    party = still_party
    ann = practise(party, game, cards)
    ann.page.set_viewport_size(SMALL["viewport"])
    shown = open_deck(party.device("TV", f"{party.link}/screen", TELEVISION))
    assert re.search(f"{order}.*They sleep all night.*Villager", re.sub(r"\s+", " ", shown))
    assert open_deck(ann) == shown
    answer(party, ann, "I'm ready")
    for step in steps.split():
        reach(party, ann, step)
        assert open_deck(ann) == shown
        title = ann.page.locator(".bar h1")
        assert ann.fits() and title.evaluate("h => h.offsetHeight < 1.5 * parseFloat(getComputedStyle(h).fontSize)")
