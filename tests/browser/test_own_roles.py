"""Roles that no page has been taught, in each way to play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import axe
from tests.browser.extras import Extra
from tests.browser.in_sight import out_of_sight
from tests.browser.keyboard import Keyboard
from tests.browser.party import NAMES, PHONE, TELEVISION
from tests.browser.screen_reader import ScreenReader
from tests.browser.test_learning import hint
from tests.browser.test_ways import take_turn
from tests.browser.tour import run_out, run_to
from tests.browser.wording import center
from tests.support.own_roles import OWN
from tests.support.stopped_clock import StoppedClockServer
from tests.support.words import pattern, words

SMALL = PHONE | {"viewport": {"width": 375, "height": 553}}
ONE_NIGHT = ["peddler", "whirlwind", "werewolf", "villager", "seer", "robber", "tanner"]
CLASSIC = ["duelist", "werewolf", "werewolf", "warden", "outcast", "villager", "villager"]
ON = f"Blow on {words('shift.on')}"


@pytest.fixture
def party(party_at, tmp_path):
    with StoppedClockServer(tmp_path, OWN) as server, party_at(server) as party:
        yield party


def look(party, device):
    assert out_of_sight(party, device.page) == []


def table(party, deck, game="one-night", **settings):
    """Returns Ann's phone, and a way to send her commands without it."""
    party.server.dice.stacked = deck
    ann = party.host(shape=SMALL)
    own = Extra.behind(party, ann)
    own.send("set_game", game=game)
    own.send("configure", settings={"deck": deck, **settings})
    return ann, own


def pick(party, device, position):
    device.place(position).and_(device.page.locator("button")).click()
    party.wait_until(lambda: device.name in party.server.room.answers)


def test_a_second_question_a_shift_their_claims_and_their_replay(party):
    ann, own = table(party, ONE_NIGHT)
    bo = party.guest("Bo", SMALL)
    cy = party.guest("Cy", SMALL)
    Extra(party, "Dee")
    keys, ears = Keyboard(bo), ScreenReader(bo)
    keys.press("headphones", key="Space")
    own.send("start")
    own.send("close")
    run_to(party, "choose", ann, bo)
    pick(party, ann, "center-1")
    run_out(party)
    ann.sees("saw.you", place=center(1), card="Seer")
    expect(bo.page.locator(".verbs button")).to_have_text([ON, f"Blow back {words('shift.back')}"])
    assert cy.page.locator(".verbs").bounding_box() == bo.page.locator(".verbs").bounding_box()
    ann.tap(ON)
    ann.sees("cannot-pick")
    pick(party, ann, "Ann")
    look(party, ann)
    keys.press("Blow on")
    ears.hears(words("shift", way="Blow on", to="Dee", **{"from": "Cy"}))
    expect(bo.page.locator(".pointing path")).to_have_count(3)
    assert bo.place("Cy").bounding_box()["x"] < bo.place("Bo").bounding_box()["x"], "the next seat is on the left"
    look(party, bo)
    assert axe.serious_faults(bo.page) == []
    party.wait_until(lambda: "Bo" in party.server.room.answers)

    run_to(party, "day", ann, bo)
    ann.tap("claim", "Peddler", words("center-card", number=1), "Seer", "Ann")
    look(party, ann)
    ann.tap("claim-say")
    bo.tap("claim", "Whirlwind", "Blow back", "claim-say")
    party.wait_until(lambda: len(party.server.room.play.claims) == 2)
    claims = party.server.room.play.claims
    assert (claims["Ann"].targets, claims["Ann"].saw, claims["Bo"].does) == (
        ("center-1", "Ann"),
        ("seer",),
        "blow-back",
    )
    ann.tap("claim")
    expect(ann.page.locator("dialog [aria-pressed=true]")).to_have_text(
        [re.compile("Peddler"), words("center-card", number=1), "Seer", "Ann"]
    )

    run_to(party, "over", ann)
    ann.tap("replay-night", "pause", *[words("replay.next")] * 3)
    for name, card in (("Ann", "Villager"), ("Bo", "Whirlwind"), ("Cy", "Seer"), ("Dee", "Werewolf")):
        expect(ann.place(name)).to_have_accessible_name(re.compile(card))
    look(party, ann)


def test_with_eyes_closed_even_after_the_roles_folders_have_gone(party_at, tmp_path):
    with StoppedClockServer(tmp_path, OWN) as server, party_at(server) as party:
        ann, own = table(party, ONE_NIGHT, way="eyes-closed")
        for name in NAMES[1:4]:
            Extra(party, name)
        own.send("start")
        own.send("close")
        memory, path = ann.page.evaluate("({...localStorage})"), party.link.removeprefix(party.origin)
    with StoppedClockServer(tmp_path) as server, party_at(server) as party:
        ann = party.device("Ann", party.origin, SMALL)
        ann.page.evaluate("memory => Object.assign(localStorage, memory)", memory)
        ann.page.goto(party.origin + path)
        assert ann.card() == "Peddler"
        ann.tap("roles-in-play")
        expect(ann.page.locator(".in-play h3:has(.wake-place)")).to_have_text(
            ["1 Werewolf", "2 Seer", "3 Robber", "4 Peddler", "5 Whirlwind"]
        )
        look(party, ann)
        ann.tap("close")
        while "Ann" not in party.server.room.open_prompts:
            run_out(party)
        pick(party, ann, "center-2")
        run_out(party)
        ann.sees("saw.you", place=center(2), card="Robber")
        pick(party, ann, "Cy")
        look(party, ann)
        while not party.server.room.step.buttons:
            run_out(party)
        expect(ann.button(ON)).to_be_visible()  # On a phone that sleeps, too.
        look(party, ann)
        assert [set(event.at) for event in party.server.room.play.events if event.kind == "swapped"] == [
            {"center-2", "Cy"}
        ]


def test_one_phone_goes_round_twice_with_the_same_taps(party):
    phone, own = table(party, [*ONE_NIGHT[:3], *ONE_NIGHT[4:]], way="one-phone")
    for name in NAMES[1:3]:
        own.send("add_player", name=name)
    phone.tap("start")
    for name, tap in (("Ann", "center-1"), ("Bo", "skip"), ("Cy", "skip")):
        take_turn(phone, name, tap, "confirm", then=["pass-on"])
    phone.tap(words("pass-taken", name="Ann"))
    phone.sees("saw.you", place=center(1), card="Seer")
    phone.place("Ann").click()
    phone.tap("confirm", "pass-it-on", words("pass-taken", name="Bo"), ON)
    look(party, phone)
    phone.tap("confirm", "pass-it-on")
    phone.sees("pass-the-phone.about", name="Cy")
    assert party.server.room.answers["Bo"].does == "blow-on"


def test_a_shot_on_phones_and_the_television(party):
    ann, own = table(party, CLASSIC, "classic")
    bo, cy, *_ = [Extra(party, name) for name in NAMES[1:7]]
    screen = party.device("TV", f"{party.link}/screen", TELEVISION)
    own.send("start")
    own.send("close")
    run_to(party, "choose")
    bo.answer("Ann"), cy.answer("Ann")
    run_to(party, "shot", ann, screen)
    screen.sees("classic-told-took-aim", player="Ann", card="Duelist")
    expect(ann.page.get_by_role("button", name=pattern("chat-unread"))).to_have_count(0)
    pick(party, ann, "Bo")
    ann.sees("will-shoot", names="Bo")
    look(party, ann), look(party, screen)
    assert axe.serious_faults(ann.page) == []
    ann.tap("power-shoot")
    run_to(party, "dawn", screen)
    screen.sees("classic-told-shot", player="Ann", target="Bo")


def test_a_shot_on_one_phone(party):
    phone, own = table(party, CLASSIC, "classic", way="one-phone")
    for name in NAMES[1:7]:
        own.send("add_player", name=name)
    own.send("start")
    for card in CLASSIC:
        for target in (None, "Ann" if card == "werewolf" else None):  # The first answer takes the phone.
            turn = party.server.room.last_step
            own.answer(target)
            party.wait_until(lambda turn=turn: party.server.room.last_step > turn)
    phone.sees("classic-told-took-aim", player="Ann", card="Duelist")
    look(party, phone)
    phone.tap(words("pass-taken", name="Ann"))
    phone.place("Cy").click()
    look(party, phone)
    phone.tap("pass-it-on")
    phone.sees("classic-told-shot", player="Ann", target="Cy")


def test_a_shot_on_the_console(party):
    ann, own = table(party, CLASSIC, "classic")
    own.send("set_moderator", name="Ann")
    for name in NAMES[1:8]:
        own.send("add_player", name=name)
    ann.tap("start", "begin-night")
    ann.place("Bo").and_(ann.page.locator("button")).click()
    ann.sees("call-entered", power=words("power-kill"), name="Bo")
    ann.tap("go-on")
    ann.place("Cy").click()
    ann.sees("call-entered", power="Ward", name="Cy")
    ann.tap("go-on", "announce-dawn")
    ann.sees("cue-shot", player="Bo")
    ann.place("Dee").click()
    ann.sees("call-entered", power=words("power-shoot"), name="Dee")
    look(party, ann)
    ann.tap("go-on")
    expect(ann.page.locator(".cue span").last).to_have_text(words("classic-told-shot", player="Bo", target="Dee"))


def test_the_lesson_print_the_narrator_and_the_hints(party):
    phone = party.device("Ann", f"{party.origin}/rules", SMALL)
    page = phone.page
    expect(page.locator('[data-role="whirlwind"]')).to_contain_text(
        words("lesson-power", verb="Blow back", targets=words("shift.back"))
    )
    page.locator('[data-role="whirlwind"]').scroll_into_view_if_needed()
    look(party, phone)
    page.goto(f"{party.origin}/print?game=classic&deck={','.join(CLASSIC)}&ink=saving")
    expect(page.locator(".calls")).to_contain_text(words("any-role.wake", role="Warden"))
    expect(page.locator(".stages")).to_contain_text(re.compile("Outcast: You are with the village.*Duelist: The first"))
    expect(page.locator('.cut[data-role="warden"] use')).to_have_attribute("href", "#ink-stand-in")
    page.goto(f"{party.origin}/narrator")
    phone.tap("Robber", "Whirlwind")
    phone.sees("voice-unrecorded")
    look(party, phone)

    ann, own = table(party, ONE_NIGHT[1:])
    for _ in range(2):
        own.send("add_bot")
    own.send("start")
    own.send("close")
    run_to(party, "choose", ann)
    expect(hint(ann)).to_contain_text(pattern("hint-choose.button"))
    look(party, ann)
