"""What a phone shows is what counts: picks, claims, and the talk of earlier games."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import NAMES, pick_classic, switch
from tests.browser.tour import ONE_NIGHT, console, run_to
from tests.browser.wording import add, in_turn
from tests.support.words import pattern, words
from werewolf import Choice

OF_A_TURN = ".task.level, .hold, .picked, .toast"


def host_with(party, cards, players):
    party.server.dice.stacked = cards
    ann = party.host()
    return ann, [Extra(party, name) for name in NAMES[1:players]]


def counts(party, device, choice):
    """The server holds this for the device's player, and the table shows just its targets."""
    party.wait_until(lambda: party.server.room.answers.get(device.name) == choice)
    targets = choice.targets if choice else ()
    expect(device.page.locator(".place.picked")).to_have_count(len(targets))
    for target in targets:
        expect(device.place(target)).to_have_attribute("aria-pressed", "true")


def cut_off(device):
    """Until the returned function is called, nothing that the page sends arrives."""
    device.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function () { window.dropped = this; };
        window.mend = () => { WebSocket.prototype.send = send; dropped.close(); };
    }""")
    return lambda: device.page.evaluate("mend()")


def test_one_night_picks_count_as_shown_and_the_next_game_starts_clean(still_party):
    party = still_party
    ann, (bo, _) = host_with(party, ["troublemaker", "werewolf", "seer", "villager", "robber", "werewolf"], 3)
    ann.tap("start", "close-deal", "close-deal")
    ann.reach("choose")
    for name in ("Bo", "Cy"):
        ann.place(name).click()
    counts(party, ann, Choice("swap", ("Bo", "Cy")))
    ann.place("Cy").click()
    ann.sees(in_turn(words("picked", names="Bo"), "pick-more"))
    party.wait_until(lambda: "Ann" not in party.server.room.answers)

    run_to(party, "day", ann)
    ann.tap("claim", "Troublemaker", "Bo", "close", "claim")
    ann.double_tap(ann.button("claim-say"))
    ann.sees("claim-swapped-one.a", name="Bo")
    ann.tap("claim")
    expect(ann.page.locator("dialog [aria-pressed=true]")).to_have_text(["Troublemaker", "Bo"])
    ann.tap("close")
    assert len(party.server.room.chat) == 1

    run_to(party, "vote", ann)
    ann.sees("vote-unpicked", name="Bo")
    ann.vote("Bo")
    mend = cut_off(ann)
    ann.place("Cy").click()
    ann.sees(in_turn(words("picked", names="Cy"), "not-sent"))
    mend()
    counts(party, ann, Choice("vote", ("Cy",)))
    ann.tap("close-vote", "close-vote")
    ann.reach("countdown")
    run_to(party, "over", ann)
    ann.sees("recap-voted", name="Cy")

    bo.send("chat", text="I was a Werewolf")
    ann.tap("deal-again", "close-deal", "close-deal")
    ann.reach("choose")
    run_to(party, "day", ann)
    expect(ann.page.locator(".chat-line .preview")).to_have_text(words("chat-prompt"))
    ann.tap("claim")
    expect(ann.page.locator("dialog [aria-pressed=true]")).to_have_count(0)
    ann.tap("close")
    ann.page.locator(".chat-line").click()
    expect(ann.page.locator(".earlier:has(+ .new-game)")).to_contain_text("I was a Werewolf")


def test_a_second_tap_takes_a_classic_pick_back_by_night_and_by_day(still_party):
    party = still_party
    ann, (bo, *_) = host_with(party, ["witch", "werewolf", "werewolf", "seer", "doctor", "drunkard", "villager"], 7)
    pick_classic(ann)
    switch(ann, "classic-option-witch")
    ann.tap("deck", add("Witch"), add("Drunkard"), "close", "start", "close-deal", "close-deal")
    ann.reach("choose")
    bo.answer("Gus")
    party.server.run_out()
    ann.sees(in_turn(words("classic-witch.task", spent="none"), "classic-witch.tap-save"))
    ann.place("Gus").click()
    counts(party, ann, Choice("save", ("Gus",)))
    ann.tap(words("instead", power=words("power-poison")))
    counts(party, ann, Choice("poison", ("Gus",)))
    ann.place("Gus").click()
    counts(party, ann, None)

    run_to(party, "day", ann)
    for choice in (Choice("vote", ("Bo",)), None):
        ann.place("Bo").click()
        counts(party, ann, choice)
    for choice in (Choice("pass"), None):
        ann.tap("abstain")
        counts(party, ann, choice)
    ann.place("Cy").click()
    ann.tap("menu", "people", words("edit-person", name="Cy"), "put-out", "put-out")
    counts(party, ann, None)

    run_to(party, "dusk", ann)
    for answer in ("no", "yes"):
        ann.tap(f"honour-{answer}")
        ann.sees(f"will-{answer}")
        counts(party, ann, Choice(answer))


def test_half_of_a_double_tap_falls_on_no_seat_and_skips_no_warning(still_party):
    party = still_party
    ann, _ = host_with(party, ["drunkard", "werewolf", "werewolf", "seer", "doctor", "villager", "villager"], 7)
    pick_classic(ann)
    ann.tap("deck", add("Drunkard"), "close", "start", "close-deal", "close-deal")
    ann.reach("choose")
    run_to(party, "day", ann)
    ann.tap("gestures", "gesture-point")
    ann.double_tap(ann.place("Bo"))
    party.wait_until(lambda: party.server.room.chat)
    ann.page.locator(".chat-line").click()
    ann.page.get_by_placeholder(words("chat-prompt")).fill("hello")
    ann.double_tap(ann.button("send"))
    expect(ann.page.get_by_placeholder(words("chat-prompt"))).to_have_value("hello")
    seat = ann.place("Cy").bounding_box()
    over_the_seat = f"position: fixed; left: {seat['x']}px; top: {seat['y']}px"
    ann.button("close").evaluate("(cross, style) => { cross.style.cssText = style }", over_the_seat)
    ann.double_tap(ann.button("close"))
    expect(ann.page.locator("dialog")).to_have_count(0)
    assert (party.server.room.answers, len(party.server.room.chat)) == ({}, 1)


def test_a_console_that_is_cut_off_says_so_and_takes_no_tap_that_would_change_its_meaning(still_party):
    party = still_party
    _, ann = next(each for each in console(party, players=7) if each[0] == "console-day")
    living = list(party.server.room.step.prompts)
    mend = cut_off(ann)
    for name in living[:3]:
        ann.place(name).click()
    ann.sees("tap-not-taken")
    ann.sees("not-sent")
    mend()
    party.wait_until(lambda: party.server.room.accused)
    expect(ann.page.locator(".offline")).to_have_count(0)
    assert (party.server.room.accused, party.server.room.answers) == (living[0], {})


def test_a_moderators_device_goes_round_only_to_people_with_no_phone(still_party):
    party = still_party
    _, ann = next(each for each in console(party, players=7) if each[0] == "console-passing")
    for seat in party.server.room.seats:
        if seat.phoneless:
            expect(ann.page.locator(".cover h2")).to_have_text(seat.name)
            ann.page.get_by_role("button", name=pattern("skip-turn")).click()
    expect(ann.page.locator(".cover h2")).to_have_text(ann.name)


def test_the_host_is_offered_to_deal_without_someone_who_has_gone(still_party):
    party = still_party
    ann, (bo, cy, dee) = host_with(party, None, 4)
    with bo.present(), cy.present():
        with dee.present():
            ann.tap("start")
            ann.reach("deal")
        party.wait_until(lambda: len(party.server.live.seats_here()) == 3)
        party.server.now += 11
        ann.sees("deal-without", names="Dee", count=1)
        ann.tap("deal-without.button")
        expect(ann.page.locator(".offer")).to_have_count(0)
        party.wait_until(lambda: party.server.room.play and len(party.server.room.play.cast) == 3)


def test_one_phone_covers_without_the_server_and_keeps_nothing_of_the_turn(still_party):
    party = still_party
    party.server.dice.stacked = ONE_NIGHT
    phone = party.host(way="way-one-phone")
    for name in NAMES[1:3]:
        phone.field("add-next").fill(name)
        phone.tap("add-player.button")
    phone.tap("start", words("pass-taken", name="Ann"))
    phone.card()
    phone.tap("pass-on")

    def covered():
        expect(phone.page.locator(f"{OF_A_TURN}, #spoken p:has-text('{words('cannot-pick')}')")).to_have_count(0)

    for interrupt in (phone.page.reload, lambda: phone.tap(words("not-me", name="Ann"))):
        interrupt()
        expect(phone.button(words("pass-taken", name="Ann"))).to_be_visible()
        covered()
        phone.tap(words("pass-taken", name="Ann"))
        phone.card()
        phone.tap("pass-on")

    phone.place("Bo").click()
    phone.tap("confirm")
    phone.place("center-1").click()
    phone.sees("cannot-pick")
    box = phone.button("pass-it-on").bounding_box()
    mend = cut_off(phone)
    phone.tap("pass-it-on")
    assert phone.page.locator(OF_A_TURN).count() == 0
    mend()
    phone.button(words("pass-taken", name="Bo")).click(trial=True)
    phone.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    covered()
    expect(phone.page.locator("dialog")).to_have_count(0)
    assert (party.server.room.answers["Ann"].targets, party.server.room.step.turn.taken) == (("Bo",), False)


def test_a_browser_that_forbids_the_socket_is_told_so(still_party):
    ann = still_party.host()
    ann.page.add_init_script("window.WebSocket = function () { throw new DOMException('', 'SecurityError') }")
    ann.page.reload()
    ann.sees("cannot-connect")
