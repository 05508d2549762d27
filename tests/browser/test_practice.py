"""Each game alone against bots, with claims and the review."""

import re

from playwright.sync_api import expect

from tests.browser.party import TELEVISION

ONE_NIGHT = ["robber", "werewolf", "seer", "troublemaker", "villager", "villager", "villager", "werewolf"]
CLASSIC = ["seer", "villager", "werewolf", "werewolf", "doctor", "villager", "villager", "villager"]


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
    ann = practise(party, "One Night", ONE_NIGHT)
    screen = party.device("TV", f"{party.link}/screen", TELEVISION)
    answer(party, ann, "I'm ready")
    reach(party, ann, "choose")
    ann.place("Dill").click()
    answer(party, ann, "Confirm")
    reach(party, ann, "learn")
    answer(party, ann, "I'm ready")
    reach(party, ann, "day")

    ann.taps = 0
    ann.tap("Claim", "Robber", "Dill", "Villager", "Say it")
    expect(screen.place("Ann")).to_have_accessible_name(re.compile("claims Robber"))
    assert server.room.play.claims["Ann"].targets == ("Dill",)
    let_time_pass(party, lambda: len(server.room.play.talk) > 1)
    expect(screen.page.locator(".speech")).to_contain_text(server.room.play.talk[-1][1].text)
    ann.tap(re.compile("^Chat"))
    ann.page.get_by_label("Say something").fill("ok I lied, I was the seer and saw Acorn was a werewolf")
    ann.tap("Send")
    ann.sees("Taken as a claim:")
    ann.tap("Not what I meant")
    expect(screen.place("Ann")).to_have_accessible_name(re.compile("claims Robber"))
    ann.page.get_by_label("Say something").fill("I was the troublemaker")
    ann.tap("Send", "Change my claim", "Villager", "Say it")
    expect(screen.place("Ann")).to_have_accessible_name(re.compile("claims Villager"))
    claimed = [remark.claim.role for _, remark in server.room.play.talk if remark.by == "Ann" and remark.claim]
    assert claimed == ["robber", "villager"]
    ann.tap(re.compile("^Chat"))
    ann.page.get_by_label("Say something").fill("Basil, do you like turnips")
    ann.tap("Send", "Ask with a tap", "Accuse Basil")
    party.wait_until(lambda: server.room.play.stands["Ann"].accuses == "Basil")
    ann.place("Basil").click()
    expect(ann.button("Take back my accusation")).to_be_visible()
    ann.tap("Who do you suspect?")
    let_time_pass(party, lambda: server.room.play.talk[-1][1].by == "Basil")
    expect(ann.page.locator(".for-you")).to_contain_text(server.room.play.talk[-1][1].text)
    ann.tap("Claim", "Take mine back")
    expect(screen.place("Ann")).not_to_have_accessible_name(re.compile("claims"))
    expect(ann.button("Could we have known?")).to_have_count(0)

    answer(party, ann, "Ready to vote")
    reach(party, ann, "vote")
    ann.place("Acorn").click()
    answer(party, ann, "Seal my vote")
    reach(party, ann, "over")
    ann.tap("Could we have known?")
    expect(ann.page.locator(".odds li")).to_have_count(5)
    ann.sees("The first lie")


def test_classic_alone(still_party):
    party, server = still_party, still_party.server
    ann = practise(party, "Classic", CLASSIC)
    answer(party, ann, "I'm ready")
    reach(party, ann, "choose")
    ann.place("Basil").click()
    party.wait_until(lambda: "Ann" in server.room.answers)
    reach(party, ann, "dawn")
    ann.tap("Claim", "Seer")
    ann.page.get_by_label("1. You asked about").select_option("Basil")
    ann.tap("A wolf", "Say it")
    party.wait_until(lambda: server.room.play.claims)
    assert server.room.play.claims["Ann"].saw == ("werewolf",)
    while server.room.step:
        round_ = server.room.last_step
        let_time_pass(party, lambda before=round_: server.room.last_step > before or not server.room.step)
    ann.reach("over")
    assert sum(event.kind == "voted" for event in server.room.play.events) > 3
    ann.tap("Could we have known?")
    expect(ann.page.locator(".odds li")).to_have_count(8)


def test_a_bot_comes_and_goes_with_a_tap(still_party):
    ann = still_party.host()
    ann.tap("Add a bot", "Remove Acorn, a bot")
    expect(ann.page.locator(".seat")).to_have_count(1)
    ann.tap("Fill with 4 bots")
    expect(ann.button("Start")).to_be_enabled()


def test_the_deck_editor_says_which_side_bots_win_with(still_party):
    ann = still_party.host()
    ann.tap("Deck")
    expect(ann.page.locator(".balance")).to_contain_text(
        re.compile(r"Village \d+\u2013\d+%, wolves \d+\u2013\d+%.*From \d+ bot game")
    )
    ann.tap("Remove Werewolf", "Remove Werewolf", "Add Villager", "Add Villager")
    expect(ann.page.locator(".balance")).to_contain_text(re.compile(r"Favours the village.*wolves 0\u2013\d+%"))
