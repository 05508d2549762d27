"""Both games with a keyboard alone, and what a screen reader is told."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.keyboard import Keyboard
from tests.browser.party import LAPTOP, NAMES, PHONE
from tests.browser.screen_reader import TIME, ScreenReader
from tests.browser.wording import add, any_of, in_turn, remove
from tests.support.words import pattern, says, words

ONE_NIGHT = ["robber", "werewolf", "seer", "villager", "troublemaker", "werewolf"]
CLASSIC = ["werewolf", "werewolf", "seer", "doctor", "villager", "villager", "villager"]
DAY = any_of("day-task", "day-ask", "day-mark", "day-public")
DEAD = any_of("you-are-dead", "you-are-dead-talking")
WATCH_SOCKET = """() => {
    const send = WebSocket.prototype.send;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
        window.socket = this;
        sent.push(JSON.parse(text).type);
        send.call(this, text);
    };
}"""


def sit_down(party, cards, players, shape=PHONE, way="host-game"):
    party.server.dice.stacked = cards
    ann = party.device("Ann", party.origin, shape)
    ann.sees("host-game")
    ann.page.evaluate(WATCH_SOCKET)
    keyboard, reader = Keyboard(ann), ScreenReader(ann)
    keyboard.write("your-name", "Ann")
    keyboard.press(way)
    reader.hears("title-lobby")
    party.link = ann.page.url
    extras = [Extra(party, name) for name in NAMES[1:players]]
    if extras:
        reader.hears(NAMES[players - 1])
    return ann, keyboard, reader, extras


def sealed(name):
    return f"{words('picked', names=name)} {words('choice-sealed')}"


def all_answer(extras, target=None):
    for extra in extras:
        extra.answer(target)


def run_out(party, device):
    step = party.server.room.last_step
    party.server.run_out()
    expect(device.page.locator(".room")).not_to_have_attribute("data-turn", str(step))


def leave_seconds(party, device, seconds):
    timer = party.server.room.step.timer
    party.server.now = timer.deadline - seconds
    device.page.evaluate("dispatchEvent(new Event('online'))")  # The page then asks for the time.


def reconnect(device, reader):
    device.page.evaluate("socket.close()")
    assert reader.hears("reconnecting") == [words("reconnecting")]
    expect(device.page.locator(".offline")).to_have_count(0)


def test_one_night_by_keyboard_and_ear(still_party):
    party = still_party
    ann, keyboard, reader, extras = sit_down(party, ONE_NIGHT, 3)
    bo, cy = extras
    ann.page.evaluate("addEventListener('pointerdown', () => { throw new Error('a pointer was used') })")
    keyboard.press("settings")
    keyboard.press("setting-more_time", key="Space")
    party.wait_until(lambda: party.server.room.settings.more_time)
    keyboard.keys("Escape")
    keyboard.is_on("settings")
    keyboard.press("start")

    # Until she says that she has headphones, nothing secret is said.
    said = " ".join(reader.hears("title-deal", "heard-no-secrets", "ready"))
    assert "Robber" not in said and not says(said, "goal-village")
    keyboard.tab_to("hold-to-look")
    ann.page.keyboard.down("Space")
    expect(ann.page.locator(".face h2")).to_have_text("Robber")
    ann.page.keyboard.up("Space")
    ann.page.evaluate("sent.length = 0")
    keyboard.press("headphones", key="Space")
    reader.hears(in_turn(words("heard-card", role="Robber"), "one-night-robber.does"))
    assert reader.times_heard("Robber") == 1
    keyboard.press("hear-card")
    reader.hears(words("heard-card", role="Robber"))
    expect(ann.page.locator(".face")).to_have_count(0)
    assert set(ann.page.evaluate("sent")) <= {"ping"}
    all_answer(extras)
    keyboard.press("ready")

    assert reader.hears("one-night-robber.task", TIME) == [
        words("title-choose"),
        words("task-with-taps", task=words("one-night-robber.task"), taps=words("taps-players", count=1)),
    ]
    keyboard.press("Bo")
    reader.hears(words("picked", names="Bo"))
    reconnect(ann, reader)
    keyboard.is_on("Bo")
    expect(ann.place("Bo")).to_have_attribute("aria-pressed", "true")
    keyboard.press("confirm")
    assert reader.hears("choice-sealed") == [sealed("Bo")]
    run_out(party, ann)
    reader.hears("title-learn", words("saw-own.you", card="Werewolf"))
    keyboard.press("ready")
    party.wait_until(lambda: "Ann" in party.server.room.answers)
    run_out(party, ann)

    reader.hears("title-day", DAY)
    keyboard.tab_to("Ann")
    keyboard.keys("End", "ArrowLeft", "c", "Home", "c", "Enter")
    keyboard.press(words("has-token", role="Seer"))
    assert reader.hears(pattern("token-at", role="Seer")) == [words("token-at", role="Seer", place="Cy")]
    keyboard.press("claim", "Villager", "claim-say")
    reader.hears(pattern("heard-line", name="Ann"))
    keyboard.is_on("claim")

    # Two lines at once, heard through a dialog, while she is in the middle of typing.
    keyboard.press("chat-unread")
    keyboard.write("chat-prompt", "Bo is lying")
    keyboard.keys(*["Shift+ArrowLeft"] * 5)
    bo.send("chat", text="Good morning")
    cy.send("chat", text="Is it?")
    assert reader.hears("Is it?") == [
        words("heard-line", name="Bo", text="Good morning"),
        words("heard-line", name="Cy", text="Is it?"),
    ]
    ann.page.keyboard.type("honest")
    keyboard.keys("Enter")
    reader.hears(words("heard-line", name="Ann", text="Bo is honest"))
    keyboard.keys("Escape")

    for seconds in (58, 9):
        leave_seconds(party, ann, seconds)
        reader.hears("heard-time")
    keyboard.press("say-again")
    assert reader.hears(DAY, TIME)[0] == words("title-day")
    all_answer(extras)
    keyboard.press("ready-to-vote")
    reader.hears("title-vote", "vote-task")
    keyboard.is_on("title-vote")
    all_answer(extras, "Ann")
    keyboard.press("Bo", "seal-vote")
    reader.hears("countdown")
    party.server.run_out()
    assert reader.hears("rule-wolf-died")[:3] == [
        words("title-over"),
        words("you-lose"),
        words("rule-wolf-died.headline"),
    ]
    for once in (
        words("title-deal"),
        words("title-learn"),
        words("saw-own.you", card="Werewolf"),
        pattern("one-night-robber.task"),
        words("title-over"),
    ):
        assert reader.times_heard(once) == 1

    keyboard.press("replay-night")
    reader.hears("scene-deal.about")
    keyboard.is_on("pause")
    keyboard.press("replay.stop")
    keyboard.is_on("replay-night")


def test_classic_by_keyboard_and_ear(still_party):
    party = still_party
    ann, keyboard, reader, extras = sit_down(party, CLASSIC, 7, LAPTOP)
    bo, cy, dee, eli, fay, gus = extras
    keyboard.press("game-classic")
    ann.sees("run-by-program")
    keyboard.press("headphones", key="Space")
    reader.hears("heard-voice-here")
    keyboard.press("start")
    assert "Bo" in " ".join(reader.hears("title-deal", words("heard-card", role="Werewolf")))
    all_answer(extras)
    keyboard.press("ready")

    reader.hears(words("title-choose.numbered", round=1), "classic-werewolf.task")
    bo.answer("Gus")
    bo.send("whisper", text="the quiet one")
    assert reader.hears("the quiet one") == [
        words("heard-pack", name="Bo", target="Gus"),
        words("heard-line", name="Bo", text="the quiet one"),
    ]
    cy.send("whisper", text="only to myself")
    keyboard.press("Gus")
    reader.hears(sealed("Gus"))
    run_out(party, ann)
    reader.hears("title-dawn", "Gus", "heard-go-on")
    run_out(party, ann)
    reader.hears("title-introduce", "introduce-you", "introduce-trade")
    keyboard.press("introduced")
    reader.hears(pattern("introduce-them", name="Bo"))
    keyboard.tab_to("gesture-nod")
    bo.answer()
    assert reader.hears(pattern("introduce-them", name="Cy")) == [words("introduce-them", name="Cy")]
    keyboard.keys("Enter")
    reader.hears(words("heard-line", name="Ann", text=words("gesture-nod.done")))
    keyboard.press("close-introduce")
    keyboard.keys("Tab", "Tab", "Enter")

    reader.hears(words("title-day.numbered", round=1), words("tally-needed", count=4))
    cy.send("claim", role="seer", targets=["Ann"], saw=["werewolf"])
    assert "Seer" in reader.hears(pattern("heard-line", name="Cy"))[0]
    keyboard.press("Cy")
    reader.hears(words("heard-votes", name="Cy", names="Ann", count=1))
    bo.answer()
    reader.hears(words("heard-votes.abstain", names="Bo"))
    all_answer((cy, dee, eli, fay), "Ann")
    reader.hears(pattern("heard-votes", count=4), in_turn("last-chance", words("tally-condemned", name="Ann")))
    keyboard.is_on("Cy")
    run_out(party, ann)
    reader.hears("title-dusk", words("classic-told-voted-out", names="Ann", count=1), DEAD)
    gus.send("chat", text="welcome")
    reader.hears(words("heard-line", name="Gus", text="welcome"))

    for step in ("choose", "dawn", "day"):
        run_out(party, ann)
        ann.reach(step)
    all_answer((cy, dee, eli, fay), "Bo")
    party.server.run_out()
    reader.hears("title-over", "you-lose", "rule-no-wolves-left")
    for piece, times in (
        (pattern("heard-card"), 1),
        (DEAD, 1),
        (words("classic-told-voted-out", names="Ann", count=1), 1),
        ("only to myself", 0),
    ):
        assert reader.times_heard(piece) == times


def test_with_eyes_closed_a_loudspeaker_says_the_same_for_every_card(still_party):
    party = still_party
    ann, keyboard, anns, _ = sit_down(party, ONE_NIGHT, 1, way="way-eyes-closed")
    bo, cy = party.guest("Bo"), party.guest("Cy")
    bos, cys = ScreenReader(bo), ScreenReader(cy)
    keyboard.press("headphones", key="Space")
    keyboard.press("start")
    anns.hears(words("heard-card", role="Robber"))
    for reader in (bos, cys):
        reader.hears("heard-go-on")
    keyboard.press("close-deal")
    keyboard.keys("Tab", "Tab", "Enter")
    anns.hears("voice-eyes-hush")

    while party.server.room.phase == "night":
        call = party.server.room.step.turn
        if (call.name, call.part) == ("robber", "choose"):
            anns.hears("voice-wake-one-night-robber", "one-night-robber.task", TIME)
            keyboard.press("Bo")
            party.wait_until(lambda: party.server.room.answers)
        run_out(party, ann)
    anns.hears(words("saw-own.you", card="Werewolf"), "title-day")
    heard = bos.hears(DAY)
    assert set(heard) == set(cys.hears(DAY))
    calls = [words(f"voice-wake-one-night-{role}") for role in ("werewolf", "seer", "robber", "troublemaker")]
    assert [line for line in heard if line in calls] == calls
    secrets = ("heard-card", "met.you", "saw.you", "saw-own.you", "timed-out-passed.you", "one-night-seer.task")
    assert not [line for line in heard for key in secrets if says(line, key)]


def test_on_a_phone_that_goes_round_headphones_last_for_one_turn(still_party):
    party = still_party
    phone, keyboard, reader, _ = sit_down(party, ONE_NIGHT, 1, way="way-one-phone")
    phone.page.evaluate("localStorage.setItem('werewolf:headphones', 'on')")
    for name in NAMES[1:3]:
        keyboard.write("add-next", f"{name}\n")
        reader.hears(name)
    keyboard.press("start")
    reader.hears(pattern("pass-the-phone.about", name="Ann"))
    keyboard.press(words("pass-taken", name="Ann"))
    reader.hears("heard-no-secrets")
    keyboard.press("headphones", key="Space")
    reader.hears(words("heard-card", role="Robber"))
    keyboard.press("hear-card", "pass-on")
    reader.hears("one-night-robber.task")
    keyboard.press("Bo", "confirm", "pass-it-on")
    reader.hears(pattern("pass-the-phone.about", name="Bo"))
    assert "Robber" not in phone.page.content()
    keyboard.press(words("pass-taken", name="Bo"))
    reader.hears("heard-no-secrets")
    assert reader.times_heard(pattern("heard-card", role="Werewolf")) == 0


def test_the_focus_stays_near_a_control_that_moves_goes_or_is_disabled(still_party):
    ann, keyboard, _, _ = sit_down(still_party, None, 3)
    keyboard.press("people", words("move-down", name="Ann"))
    still_party.wait_until(lambda: still_party.server.room.seats[1].name == "Ann")
    keyboard.is_on(words("move-down", name="Ann"))
    keyboard.keys("Escape")
    keyboard.press("deck", add("Tanner"))
    ann.sees("deck-size", count=7)
    keyboard.press(add("Doppelganger"))
    keyboard.is_on(remove("Doppelganger"))
