"""Each game alone against bots, with claims and the review."""

import re

from playwright.sync_api import expect

from tests.browser.party import TELEVISION
from tests.browser.wording import add, in_turn, remove
from tests.support.words import pattern, words

ONE_NIGHT = ["robber", "werewolf", "seer", "troublemaker", "villager", "villager", "villager", "werewolf"]
CLASSIC = ["seer", "villager", "werewolf", "werewolf", "doctor", "villager", "villager", "villager"]
NUMBER = re.compile(r"\d+")
RANGES = dict.fromkeys(("villageLow", "villageHigh", "wolvesLow", "wolvesHigh"), NUMBER)


def practise(party, game, cards):
    party.server.dice.stacked = cards
    ann = party.device("Ann", party.origin)
    ann.enter_name(then=game)
    ann.reach("deal")
    party.link = ann.page.url
    return ann


def let_time_pass(party, until):
    def moved_on():
        if until():
            return True
        live = party.server.live
        if live.wake_at:  # It is 0 while the bots think.
            party.server.now = max(party.server.now, live.wake_at)
        return False

    party.wait_until(moved_on)


def reach(party, device, step):
    let_time_pass(party, lambda: party.server.step == step)
    device.reach(step)


def answer(party, device, *labels):
    """Returns once the server has it, so that the clock cannot outrun a tap."""
    before = party.server.room.last_step
    device.tap(*labels)
    party.wait_until(lambda: "Ann" in party.server.room.answers or party.server.room.last_step != before)


def test_one_night_alone(still_party):
    party, server = still_party, still_party.server
    ann = practise(party, "game-one-night", ONE_NIGHT)
    screen = party.device("TV", f"{party.link}/screen", TELEVISION)
    answer(party, ann, "ready")
    reach(party, ann, "choose")
    ann.place("Dill").click()
    answer(party, ann, "confirm")
    reach(party, ann, "learn")
    answer(party, ann, "ready")
    reach(party, ann, "day")

    ann.taps = 0
    ann.tap("claim", "Robber", "Dill", "Villager", "claim-say")
    expect(screen.place("Ann")).to_have_accessible_name(pattern("claims-role", role="Robber"))
    assert server.room.play.claims["Ann"].targets == ("Dill",)
    let_time_pass(party, lambda: len(server.room.play.talk) > 1)
    expect(screen.page.locator(".speech")).to_contain_text(server.room.play.talk[-1][1].text)
    ann.tap(re.compile(f"^{pattern('chat-unread').pattern}"))
    ann.field("chat-prompt").fill("ok I lied, I was the seer and saw Acorn was a werewolf")
    ann.tap("send")
    ann.sees("claim.understood")
    ann.tap("reading.withdraw")
    expect(screen.place("Ann")).to_have_accessible_name(pattern("claims-role", role="Robber"))
    ann.field("chat-prompt").fill("I was the troublemaker")
    ann.tap("send", "reading.change", "Villager", "claim-say")
    expect(screen.place("Ann")).to_have_accessible_name(pattern("claims-role", role="Villager"))
    claimed = [remark.claim.role for _, remark in server.room.play.talk if remark.by == "Ann" and remark.claim]
    assert claimed == ["robber", "villager"]
    ann.tap(re.compile(f"^{pattern('chat-unread').pattern}"))
    ann.field("chat-prompt").fill("Basil, do you like turnips")
    ann.tap("send", "reading.ask", words("say.accuse", name="Basil"))
    party.wait_until(lambda: server.room.play.stands["Ann"].accuses == "Basil")
    ann.place("Basil").click()
    expect(ann.button("say.retract")).to_be_visible()
    ann.tap("say.suspect")
    let_time_pass(party, lambda: server.room.play.talk[-1][1].by == "Basil")
    expect(ann.page.locator(".for-you")).to_contain_text(server.room.play.talk[-1][1].text)
    ann.tap("claim", "claim-withdraw")
    expect(screen.place("Ann")).not_to_have_accessible_name(pattern("claims-role"))
    expect(ann.button("review")).to_have_count(0)

    answer(party, ann, "ready-to-vote")
    reach(party, ann, "vote")
    ann.place("Acorn").click()
    answer(party, ann, "seal-vote")
    reach(party, ann, "over")
    ann.tap("review")
    expect(ann.page.locator(".odds li")).to_have_count(5)
    ann.sees("review.first-lie")


def test_classic_alone(still_party):
    party, server = still_party, still_party.server
    ann = practise(party, "game-classic", CLASSIC)
    answer(party, ann, "ready")
    reach(party, ann, "choose")
    ann.place("Basil").click()
    party.wait_until(lambda: "Ann" in server.room.answers)
    reach(party, ann, "dawn")
    ann.tap("claim", "Seer")
    ann.page.get_by_label(words("claim-night", number=1, deed=words("claim-night-classic-seer"))).select_option("Basil")
    ann.tap("claim-answer.werewolf", "claim-say")
    party.wait_until(lambda: server.room.play.claims)
    assert server.room.play.claims["Ann"].saw == ("werewolf",)
    while server.room.step:
        round_ = server.room.last_step
        let_time_pass(party, lambda before=round_: server.room.last_step > before or not server.room.step)
    ann.reach("over")
    assert sum(event.kind == "voted" for event in server.room.play.events) > 3
    ann.tap("review")
    expect(ann.page.locator(".odds li")).to_have_count(8)


def test_a_bot_comes_and_goes_with_a_tap(still_party):
    ann = still_party.host()
    ann.tap("add-bot", words("remove-bot", name="Acorn"))
    expect(ann.page.locator(".seat")).to_have_count(1)
    ann.tap(words("fill-table", count=4))
    expect(ann.button("start")).to_be_enabled()


def test_the_deck_editor_says_which_side_bots_win_with(still_party):
    still_party.needs("balance")
    ann = still_party.host()
    ann.tap("deck")
    expect(ann.page.locator(".balance")).to_contain_text(
        in_turn(pattern("balance", **RANGES), pattern("balance.source", games=NUMBER))
    )
    ann.tap(remove("Werewolf"), remove("Werewolf"), add("Villager"), add("Villager"))
    expect(ann.page.locator(".balance")).to_contain_text(
        in_turn("balance.village", pattern("balance", **RANGES | {"wolvesLow": 0}))
    )


def test_your_own_claim_is_not_cut_off_below_your_seat(still_party):
    ann = practise(still_party, "game-one-night", ONE_NIGHT)
    answer(still_party, ann, "ready")
    reach(still_party, ann, "day")
    ann.tap("claim", "one-night-villager", "claim-say")
    caption = ann.page.locator(".seat.you .caption div")
    expect(caption).to_be_in_viewport(ratio=1)
