"""A game in each way of playing that uses a room, with the voice, the shared screen and the evening's scores."""

import json

from playwright.sync_api import expect

from tests.browser.ears import Ears
from tests.browser.party import NAMES, TELEVISION, all_choose, all_tap, pick_classic
from tests.browser.test_practice import let_time_pass, reach
from tests.browser.wording import center
from tests.support.words import pattern, words
from werewolf import replay

CARDS = ["robber", "werewolf", "seer", "villager", "troublemaker", "werewolf"]


def next_part(party, device):
    """Runs the clock to the end of this step. Returns how long that was."""
    step = party.server.room.last_step
    seconds = party.server.run_out()
    expect(device.page.locator(".room")).not_to_have_attribute("data-turn", str(step))
    return seconds


def vote_for_ann(party, phones):
    all_tap(phones, "day", "ready-to-vote")
    for phone in phones:
        phone.reach("vote")
        phone.vote("Cy" if phone.name == "Ann" else "Ann")
    phones[0].reach("countdown")


def test_with_eyes_closed_the_voice_calls_each_role_in_order_and_for_the_same_time(still_party):
    still_party.needs("sound")
    party, server = still_party, still_party.server
    server.dice.stacked = CARDS
    ann = party.host(way="way-eyes-closed")
    phones = ann, bo, cy = [ann, party.guest("Bo"), party.guest("Cy")]
    ears, bos_ears = Ears(ann), Ears(bo)
    ann.tap("test-sound")
    ears.hear("table-test")
    ann.tap("start")
    all_tap(phones, "deal", "ready")
    ears.hear("eyes-hush")
    next_part(party, ann)

    lengths = {}
    for role, player, taps, told in (
        ("werewolf", bo, [], words("met.you", role="Werewolf", count=0)),
        ("seer", cy, ["center-1", "center-3"], words("saw.you", place=center(3), card="Werewolf")),
        ("robber", ann, ["Bo"], words("saw-own.you", card="Werewolf")),
        ("troublemaker", None, [], None),
    ):
        ears.hear(f"wake-one-night-{role}")
        for sleeper in set(phones) - {player}:
            sleeper.sees("eyes-stay-closed")
        for position in taps:
            player.page.locator(f'button.place[data-position="{position}"]').click()
        if taps:
            party.wait_until(lambda name=player.name: name in server.room.answers)
        lengths[role] = 0 if role == "werewolf" else next_part(party, ann)
        if player:
            player.sees(told)
            expect(player.page.locator(".stage .side-emblem:visible")).to_have_count(0)
        lengths[role] += next_part(party, ann)
        ann.sees("voice-eyes-sleep")
        next_part(party, ann)
    assert set(lengths.values()) == {4 + 15}

    ears.hear("step-day")
    vote_for_ann(party, phones)
    server.run_out()
    bo.sees("rule-wolf-died.headline")
    ears.hear("stock-village")
    calls = [line for role in lengths for line in (f"wake-one-night-{role}", "eyes-sleep")]
    assert ears.lines[:12] == ["table-test", "step-deal", "eyes-hush", *calls, "step-day"]
    assert any("drums" in url for url in ears.urls)
    assert bos_ears.urls == []
    ears.check_all_decode()


def seat_by_name(phone, count):
    for name in NAMES[1:count]:
        phone.field("add-next").fill(name)
        phone.tap("add-player.button")
        expect(phone.place(name)).to_be_visible()


def take_turn(phone, name, *taps, looks=True, then=()):
    """Returns how many taps the turn took, and what the card said."""
    phone.sees("pass-the-phone.about", name=name)
    expect(phone.button("hold-to-look")).to_have_count(0)
    phone.taps, card = 0, None
    phone.tap(words("pass-taken", name=name))
    if looks:
        with phone.holding() as face:
            card = face.inner_text()
    phone.tap(*then)
    for tap in taps:
        (phone.button(tap) if tap in ("skip", "abstain", "confirm") else phone.place(tap)).click()
    phone.tap("pass-it-on")
    return phone.taps + len(taps), card


def test_one_phone_goes_round_with_the_same_taps_for_everyone(still_party):
    still_party.needs("sound")
    party = still_party
    party.server.dice.stacked = CARDS
    phone = party.host(way="way-one-phone")
    seat_by_name(phone, 3)
    phone.tap("start")
    night = [
        take_turn(phone, name, *taps, then=["pass-on"])
        for name, taps in (("Ann", ["Bo", "confirm"]), ("Bo", ["skip", "confirm"]), ("Cy", ["center-1", "center-3"]))
    ]
    assert {taps for taps, _ in night} == {5}
    phone.sees("pass-the-phone.about", name="Ann")
    phone.page.reload()
    ears = Ears(phone)
    learned = [take_turn(phone, name)[1] for name in NAMES[:3]]
    assert words("saw-own.you", card="Werewolf") in learned[0]
    assert words("saw.you", place=center(1), card="Villager") in learned[2]
    phone.reach("day")
    expect(phone.button("hold-to-look")).to_have_count(0)
    phone.tap("ready-to-vote", "ready-to-vote")
    for name, target in (("Ann", "Cy"), ("Bo", "Ann"), ("Cy", "Ann")):
        take_turn(phone, name, target, looks=False)
    ears.hear("table-one")
    party.server.run_out()
    ears.hear("stock-village")
    assert [line for line in ears.lines if "table" not in line][-3:] == ["step-day", "pass-vote", "stock-village"]
    ears.check_all_decode()


def test_classic_on_one_phone_goes_on_with_no_sound_at_all(still_party):
    still_party.needs("sound")
    party = still_party
    party.server.dice.stacked = ["villager", "werewolf", "werewolf", "seer", "doctor", "villager", "villager"]
    phone = party.host(way="way-one-phone")
    phone.page.route("**/*.mp3", lambda route: route.abort())
    pick_classic(phone)
    seat_by_name(phone, 7)
    phone.tap("start")
    for name, target in zip(NAMES, ("Bo", "Ann", "Gus", "Bo", "Eli", "skip", "skip"), strict=False):
        if name == "Cy":
            phone.tap(words("pass-taken", name="Cy"))
            phone.card()
            phone.tap("pass-on")
            phone.sees("pack-picks.so-far", picks=words("pack-count", name="Ann", count=1))
            phone.place(target).click()
            phone.tap("pass-it-on")
        else:
            take_turn(phone, name, target, then=["pass-on"])
    phone.reach("dawn")
    expect(phone.page.locator(".news")).to_contain_text("Gus")
    learned = {name: take_turn(phone, name)[1] for name in NAMES[:6]}
    assert [name for name, card in learned.items() if words("classic-inspected.wolf", target="Bo") in card] == ["Dee"]
    phone.tap("close-introduce", "close-introduce")
    phone.reach("talk")
    phone.tap("ready-to-vote", "ready-to-vote")
    for name in NAMES[:6]:
        take_turn(phone, name, "abstain" if name == "Bo" else "Bo", looks=False)
    phone.sees("classic-told-voted-out", names="Bo", count=1)


def test_the_screen_speaks_and_shows_the_ending_and_a_phone_can_go_back_to_it(still_party):
    party = still_party
    party.server.dice.stacked = CARDS
    phones = ann, bo, cy = party.gather(3)
    party.needs("sound")
    screen = party.device("TV", f"{party.link}/screen", TELEVISION)
    screen.reach("lobby")
    # As a browser does until its first tap.
    screen.page.evaluate("""() => {
        const play = HTMLAudioElement.prototype.play;
        let tapped = false;
        addEventListener("click", () => { tapped = true; }, true);
        HTMLAudioElement.prototype.play = function () {
            return tapped ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
        };
    }""")
    ears = Ears(screen)
    ann.tap("way-at-once")
    ann.field("voice-from").select_option(label=words("voice-screen", count=1))
    ann.tap("close", "start")
    screen.sees("sound-blocked")
    all_tap(phones, "deal", "ready")
    screen.reach("choose")
    screen.tap("sound-blocked")
    screen.sees("voice-step-choose")
    all_choose(phones)
    party.wait_until(lambda: len(party.server.room.answers) == 3)
    next_part(party, ann)
    next_part(party, ann)
    ears.hear("step-day")
    party.server.now += 241  # The page learns the time at its next heartbeat.
    ears.hear("last-minute")
    vote_for_ann(party, phones)
    party.server.run_out()
    screen.sees("rule-wolf-died.headline")

    bo.tap("replay-night", "pause")
    expect(bo.place("Ann")).to_have_accessible_name(f"Ann, {words('is-host')}, Robber")
    bo.tap(*[words("replay.next")] * 3)
    bo.sees("traded.they", player="Ann", place=words("players-card", player="Bo"))
    expect(bo.place("Ann")).to_have_accessible_name(f"Ann, {words('is-host')}, Werewolf")
    bo.tap("replay.back")
    expect(bo.place("Ann")).to_have_accessible_name(f"Ann, {words('is-host')}, Robber")
    screen.sees("scene-deal.about")

    ann.tap("to-lobby")
    cy.reach("lobby")
    cy.tap("menu", "scores")
    expect(cy.page.locator("tbody tr")).to_have_text(["Bo11", "Cy11", "Ann01"])
    with cy.page.expect_download() as download:
        cy.tap(words("past-game.download", number=1))
    assert replay(json.loads(download.value.path().read_text())).result.winners == ("Bo", "Cy")
    cy.tap(words("past-game.open", number=1))
    cy.sees("rule-wolf-died")
    cy.page.get_by_role("button", name=pattern("back-to-table")).click()
    cy.reach("lobby")


def test_two_people_argue_with_bots_on_one_phone(still_party):
    party = still_party
    party.server.dice.stacked = ["villager", "villager", "seer", "werewolf", "robber", "troublemaker", "werewolf"]
    phone = party.host(way="way-one-phone")
    seat_by_name(phone, 2)
    phone.tap("add-bot", "add-bot")
    phone.sees("Basil")
    phone.tap("start")
    for name in NAMES[:2]:
        take_turn(phone, name, "skip", "confirm", then=["pass-on"])
    reach(party, phone, "learn")
    for name in NAMES[:2]:
        take_turn(phone, name)
    reach(party, phone, "day")
    let_time_pass(party, lambda: any(remark.asks for _, remark in party.server.room.play.talk))
    for name in NAMES[:2]:
        phone.tap("claim")
        expect(phone.button(name)).to_have_attribute("aria-pressed", "true")
        phone.tap("Villager", "claim-say")
        expect(phone.page.locator("dialog")).to_have_count(0)
    assert list(party.server.room.play.claims)[-2:] == ["Ann", "Bo"]
    phone.place("Acorn").click()
    phone.tap("say.suspect")
    let_time_pass(party, lambda: party.server.room.play.talk[-1][1].answers == "Bo")
    expect(phone.page.locator(".for-you")).to_contain_text(party.server.room.play.talk[-1][1].text[:20])
