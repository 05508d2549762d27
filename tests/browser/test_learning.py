"""The lesson, the deck at one tap, and a practice game's hints."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import PHONE, TELEVISION
from tests.browser.test_practice import CLASSIC, ONE_NIGHT, answer, practise, reach
from tests.browser.wording import any_of, in_turn
from tests.support.words import pattern, words
from werewolf._games import ruleset

SMALL = PHONE | {"viewport": {"width": 320, "height": 640}}
AT_DAWN = {"Bo": "Villager", "Cy": "Troublemaker", "Dee": "Werewolf"}


def hint(device):
    return device.page.get_by_role("complementary", name=words("hint-label"))


def open_deck(device):
    device.tap("roles-in-play")
    text = device.page.get_by_role("dialog").inner_text()
    device.tap("close")
    return text


def test_the_lesson_teaches_each_game_in_two_minutes(still_party):
    reader = still_party.device("Ann", f"{still_party.origin}/rules", SMALL)
    page = reader.page
    reader.sees("lesson-one-night-win.story", dead="Dee", winners=["Ann", "Bo", "Cy"])
    expect(
        page.get_by_role(
            "img", name=" ".join(words("lesson-holds", name=name, role=role) for name, role in AT_DAWN.items())
        ).first
    ).to_be_visible()
    assert 200 < len(page.locator(".chapters").first.inner_text().split()) <= 320
    expect(page.locator("[data-expansion=daybreak]")).to_contain_text(
        pattern("lesson-daybreak-win.story", bitten="Cy", winners=["Ann", "Bo", "Dee"])
    )
    expect(page.locator("[data-artifact]")).to_have_count(6)
    expect(page.locator(".entry:not([data-artifact])")).to_have_count(len(ruleset("one-night").roles))
    expect(page.locator('[data-role="bodyguard"]')).to_contain_text(pattern("lesson-guards"))
    reader.button("Bo").press("Enter")
    reader.sees("lesson-one-night-day.wrong")
    reader.button("Dee").press("Enter")
    reader.sees("lesson-one-night-day.right", holder="Dee")
    reader.button("lesson-to-roles").press("Enter")
    expect(page.get_by_role("heading", name=words("rules-roles"))).to_be_focused()
    expect(page.locator('[data-role="seer"]')).to_contain_text(
        in_turn(
            "lesson-wakes",
            words("lesson-power", verb=words("power-look"), targets=words("lesson-among.center", count=2)),
        )
    )
    expect(page.locator('[data-role="werewolf"]')).to_contain_text(
        words("lesson-power.needs", option=words("one-night-option-lone_wolf"), on="true")
    )
    expect(page.locator('[data-role="witch"] small')).to_have_text(
        [words("lesson-power.later"), words("lesson-power.forced")]
    )

    page.get_by_role("link", name=words("game-classic")).click()
    reader.sees("lesson-classic-vote.story", out="Cy", votes=4, voters=6)
    assert 200 < len(page.locator(".chapters").first.inner_text().split()) <= 320
    expect(page.locator("[data-expansion=more]")).to_contain_text(
        pattern("lesson-more-shot.story", hunter="Bo", shot="Eli")
    )
    expect(page.locator('[data-role="cupid"]')).to_contain_text(
        in_turn("lesson-wakes-only.first-night", "lesson-among.any-two")
    )
    expect(page.locator('[data-role="witch"]')).to_contain_text(
        words("lesson-power.needs", option=words("classic-option-witch"), on="false")
    )
    reader.sees("Alpha Werewolf")
    assert reader.fits()
    reader.enter_name(then="practise")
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
    ann = practise(party, "game-one-night", ONE_NIGHT)
    expect(hint(ann)).to_contain_text(pattern("hint-deal"))
    ann.card()
    expect(hint(ann)).to_contain_text(pattern("hint-one-night-deal", goal="village"))
    ann.tap("hints-off")
    expect(ann.button("menu")).to_be_focused()
    ann.page.reload()
    ann.reach("deal")
    expect(hint(ann)).to_have_count(0)
    ann.tap("menu", "hints-on")
    answer(party, ann, "ready")
    reach(party, ann, "choose")
    expect(hint(ann)).to_contain_text(pattern("hint-one-night-robber.choose"))
    ann.place("Acorn").click()
    answer(party, ann, "confirm")
    reach(party, ann, "learn")
    expect(hint(ann)).to_contain_text(pattern("hint-learn"))
    ann.card()
    expect(hint(ann)).to_contain_text(pattern("hint-story.turned"))
    answer(party, ann, "ready")
    reach(party, ann, "day")
    ann.page.set_viewport_size(SMALL["viewport"])
    claim, controls = ann.button("claim").bounding_box(), ann.button("ready-to-vote").bounding_box()
    assert claim["y"] + claim["height"] <= controls["y"]
    ann.tap("claim", "Villager", "claim-say")
    expect(hint(ann)).to_contain_text(pattern("hint-claimed"))
    reach(party, ann, "vote")
    expect(hint(ann)).to_contain_text(pattern("hint-one-night-vote.wolves"))
    reach(party, ann, "over")
    expect(hint(ann)).to_contain_text(pattern("hint-over"))

    ann.tap("deal-again")
    ann.reach("deal")
    expect(hint(ann)).to_have_count(0)
    ann.tap("menu", "hints-on")
    expect(hint(ann)).to_be_visible()
    for game, cards, hints in (
        (words("game-one-night"), ONE_NIGHT, words("hints-on")),
        (words("game-classic"), CLASSIC, words("hints-off")),
    ):
        party.server.dice.stacked = cards
        ann.page.goto(party.origin)
        ann.tap(game, "menu")
        expect(ann.page.get_by_role("dialog").get_by_role("button", name=hints)).to_be_visible()


def test_classic_hints_follow_the_seer_until_somebody_else_arrives(still_party):
    party, server = still_party, still_party.server
    ann = practise(party, "game-classic", CLASSIC)
    answer(party, ann, "ready")
    reach(party, ann, "choose")
    expect(hint(ann)).to_contain_text(pattern("hint-classic-seer.choose"))
    ann.place("Basil").click()
    expect(hint(ann)).to_contain_text(pattern("hint-chosen"))
    reach(party, ann, "day")
    expect(hint(ann)).to_contain_text(
        words(
            "hint-inspected", note=words("classic-note", number=1, text=words("classic-inspected.wolf", target="Basil"))
        )
    )

    party.http.post(f"{server.url}/api/rooms/{server.room.code}/seats", json={"name": "Bo"}).raise_for_status()
    expect(hint(ann)).to_have_count(0)
    ann.tap("menu")
    expect(ann.button("people")).to_be_visible()
    expect(ann.page.get_by_role("button", name=any_of("hints-on", "hints-off"))).to_have_count(0)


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
    "one-night": [
        (pattern("hint-story.pack", names="Bo"), seeing("day", "werewolf", met=["Bo"])),
        (pattern("hint-story.lone"), seeing("day", "werewolf", met=[])),
        (
            pattern("hint-story.serving", names=["Bo", "Cy"]),
            seeing("day", "doppelganger", became="minion", met=["Bo", "Cy"]),
        ),
        (pattern("hint-story.masterless"), seeing("day", "minion", met=[])),
        (pattern("hint-story.alone"), seeing("day", "insomniac", seen=saw("Ann", "tanner"))),
        (pattern("hint-story.caught", names="Cy"), seeing("day", "seer", seen=saw("Cy", "werewolf"))),
        (pattern("hint-story.seen"), seeing("day", "seer", seen=saw("center-1", "werewolf"))),
        (pattern("hint-story.robbed"), seeing("day", "robber", seen=saw("Ann", "seer"))),
        (pattern("hint-story.met", names="Bo"), seeing("day", "mason", met=["Bo"])),
        (pattern("hint-story.swapped"), seeing("day", "troublemaker")),
        (pattern("hint-story.blind"), seeing("day", "drunk")),
        (pattern("hint-story.plain"), seeing("day", "hunter")),
        (pattern("hint-story.converted"), seeing("day", "paranormal-investigator", turned="werewolf")),
        (pattern("hint-story.dreaming"), seeing("day", "dream-wolf")),
        (pattern("hint-story.made-wolf"), seeing("day", "seer", artifact="claw")),
        (pattern("hint-story.made-village"), seeing("day", "werewolf", met=[], artifact="brand")),
        (pattern("hint-story.alone"), seeing("day", "werewolf", met=[], artifact="cudgel")),
        (pattern("hint-story.pack", names="Cy"), seeing("day", "mystic-wolf", met=["Cy"], artifact="void")),
        (pattern("hint-one-night-bodyguard.vote"), seeing("vote", "bodyguard")),
        (pattern("hint-clash", names="Bo"), seeing("day", "seer", [_SEER_CLAIMS[0], {"by": "Ann", "role": "seer"}])),
        (pattern("hint-one-night-vote.caught"), seeing("vote", "seer", seen=saw("Cy", "werewolf"))),
        (pattern("hint-one-night-vote.alone"), seeing("vote", "tanner")),
        (pattern("hint-one-night-vote.village"), seeing("vote", "villager")),
    ],
    "classic": [
        (pattern("hint-classic-werewolf.choose"), seeing("choose", "werewolf")),
        (pattern("hint-night.hunt", names=["Bo", "Cy"]), seeing("choose", "werewolf", _SEER_CLAIMS)),
        (pattern("hint-night.guard", names=["Bo", "Cy"]), seeing("choose", "doctor", _SEER_CLAIMS)),
        (pattern("hint-clash", names=["Bo", "Cy"]), seeing("day", "villager", _SEER_CLAIMS)),
        (pattern("hint-classic-werewolf.day"), seeing("day", "werewolf", _SEER_CLAIMS)),
        (pattern("hint-accused"), seeing("day", "villager", votes=2)),
        (pattern("hint-classic-drunkard.day"), seeing("day", "drunkard", votes=2)),
        (pattern("hint-dead"), seeing("day", "seer", alive=False)),
        (pattern("hint-dead.alone"), seeing("day", "tanner", alive=False)),
    ],
}


def test_the_advice_fits_the_card_and_what_its_player_knows(still_party):
    reader = still_party.device("Ann", f"{still_party.origin}/rules")
    reader.sees("rules-roles")
    for game, situations in SITUATIONS.items():
        given = reader.page.evaluate(_ADVISE, [game, [view for _, view in situations]])
        assert {
            wanted: said for (wanted, _), said in zip(situations, given, strict=True) if not wanted.search(said)
        } == {}


@pytest.mark.parametrize(
    ("game", "cards", "steps", "order"),
    [
        (
            words("game-one-night"),
            ONE_NIGHT,
            "choose learn day vote over",
            "1 Werewolf .2.*2 Seer.*3 Robber.*4 Troublemaker",
        ),
        (words("game-classic"), CLASSIC, "choose dawn introduce day dusk", "1 Werewolf .2.*2 Doctor.*3 Seer"),
    ],
    ids=["one-night", "classic"],
)
def test_the_wake_order_is_one_tap_away_and_the_same_for_all(still_party, game, cards, steps, order):
    party = still_party
    ann = practise(party, game, cards)
    ann.page.set_viewport_size(SMALL["viewport"])
    shown = open_deck(party.device("TV", f"{party.link}/screen", TELEVISION))
    assert in_turn(re.compile(order), "roles-asleep", "Villager").search(re.sub(r"\s+", " ", shown))
    assert open_deck(ann) == shown
    answer(party, ann, "ready")
    for step in steps.split():
        reach(party, ann, step)
        assert open_deck(ann) == shown
        title = ann.page.locator(".bar h1")
        assert ann.fits() and title.evaluate("h => h.offsetHeight < 1.5 * parseFloat(getComputedStyle(h).fontSize)")
