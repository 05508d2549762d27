"""The Daybreak cards on six phones and a television."""

import re

from playwright.sync_api import expect

from tests.browser.party import TELEVISION
from tests.browser.tour import run_out, run_to, stack
from tests.browser.wording import center, in_turn
from tests.support.words import pattern, whole, words

DEALT = ["doppelganger", "sentinel", "alpha-wolf", "paranormal-investigator", "witch", "curator"]
CENTER = ["seer", "villager", "tanner", "werewolf"]
# Each real choice in turn: what the task says, and the place to tap. Before it may come a tap that will not do.
MOVES = {
    "Ann": [
        (pattern("one-night-doppelganger.task"), "Eli"),
        (pattern("one-night-witch.task"), "center-1"),
        (words("saw.you", place=center(1), card="Seer"), "Ann"),
    ],
    "Bo": [(pattern("one-night-sentinel.task"), "Fay")],
    "Cy": [(words("met.you", role="Werewolf", count=0), "Bo")],
    "Dee": [
        (pattern("one-night-paranormal-investigator.task"), "Ann", "Fay", pattern("barred.shield")),
        (words("saw.you", place=words("players-card", player="Ann"), card="Seer"), "Bo", "Ann", pattern("barred.seen")),
    ],
    "Eli": [(pattern("one-night-witch.task"), "center-4"), (words("saw.you", place=center(4), card="Sentinel"), "Cy")],
    "Fay": [(pattern("one-night-curator.task"), "Eli", "Fay", pattern("barred.shield"))],
}
# All that shows from across the room.
_FROM_AFAR = """() => [
  ...[".task", ".pick-line", ".actions .confirm"].map((part) => document.querySelector(part).offsetHeight),
  new Set([...document.querySelectorAll(".seat:not(.away) .card")].map((card) => getComputedStyle(card).opacity)).size,
  ...[".picked", ".confirm.primary", ".toast", ".lying", ".turned", ":disabled"].map(
    (part) => document.querySelectorAll(part).length,
  ),
]"""


def play_round(party, phones, moves):
    step, looks = party.server.room.step, []
    sleepers = [phone for phone in phones if step.prompts[phone.name].about == "decoy"]
    for phone in (each for each in phones if each not in sleepers[2:]):
        expect(phone.page.locator(".room")).to_have_attribute("data-turn", str(step.number))
        if phone in sleepers:
            phone.pick_as_told()
        else:
            task, target, *mistake = moves[phone.name].pop(0)
            expect(phone.page.locator(".task")).to_contain_text(task)
            if mistake:
                phone.place(mistake[0]).click()
                expect(phone.page.locator(".pick-line")).to_contain_text(mistake[1])
                looks.append(phone.page.evaluate(_FROM_AFAR))
                phone.tap("confirm")
                expect(phone.page.locator(".picked")).to_have_count(0)
                expect(phone.page.locator(".pick-line")).to_contain_text(mistake[1])
                assert phone.name not in party.server.room.answers
            phone.place(target).click()
        party.wait_until(lambda name=phone.name: name in party.server.room.answers)
        if phone.page.locator(".picked").count() == 1:  # The Seer's two center cards are a shape of their own.
            looks.append(phone.page.evaluate(_FROM_AFAR))
    assert len(looks) > 1 and all(each == looks[0] for each in looks)
    run_out(party)


def test_six_phones_and_a_television_play_daybreak(still_party):
    party = still_party
    ann, _, _, dee, eli, _ = phones = party.gather(6)
    tv = party.device("TV", f"{party.link}/screen", TELEVISION)
    host = stack(party, ann, DEALT + CENTER, "claw")
    ann.tap("start", "close-deal", "close-deal")
    ann.reach("choose")
    moves = {name: list(each) for name, each in MOVES.items()}
    while party.server.step == "choose":
        expect(tv.page.locator("h1")).to_have_text(whole("title-choose.part"))
        expect(tv.page.locator(".lying")).to_have_count(0)
        play_round(party, phones, moves)
    assert not any(moves.values())

    run_to(party, "day", dee, eli, tv)
    tv.sees(in_turn(words("found-shield", player="Fay"), words("found-artifact", player="Eli")))
    expect(tv.place("Fay")).to_have_accessible_name(f"Fay, {words('lying.shield')}")
    expect(tv.place("center-4")).to_have_accessible_name(words("center-card", number=4))
    with dee.holding() as face:
        expect(face).to_contain_text(in_turn(words("turned.you", role="Werewolf"), "goal-wolf"))
    headphones = eli.field("headphones").first
    headphones.press("Space")  # There is no button to hold then.
    expect(eli.page.locator("[aria-live]").filter(has_text=words("your-artifact", artifact="Claw"))).to_have_count(1)
    expect(eli.page.locator(".hint")).not_to_contain_text(words("day-artifact"))
    headphones.press("Space")
    eli.page.reload()
    eli.sees("day-artifact")
    with eli.holding() as face:
        expect(face).to_contain_text(in_turn(words("your-artifact", artifact="Claw"), "goal-wolf"))
    assert not any("claw" in each.page.content().lower() for each in (eli, dee, tv))

    eli.tap("claim", "Witch", words("center-card", number=4), "Sentinel", "Cy", "Void", "claim-say")
    expect(tv.page.locator(".claims")).to_contain_text(re.compile("Witch.*4.*Sentinel.*Cy.*Void"))
    dee.tap("claim", "Paranormal Investigator", "Ann", "Seer")
    second = dee.page.get_by_role("group", name=words("claim-then"))
    expect(second.get_by_role("button")).to_have_text(["Bo", "Cy", "Eli", "Fay"])
    dee.tap("Tanner")
    expect(second).to_have_count(0)

    run_to(party, "vote", ann)
    ann.vote("Eli")  # With Dee's, which goes to the next player, that makes two.
    party.wait_until(lambda: "Ann" in party.server.room.answers)
    run_to(party, "over", ann, tv)
    tv.sees("rule-wolf-died.headline")
    tv.sees(
        in_turn(
            words("recap-counts-as", card="Witch", role="Werewolf"), words("recap-artifact.deciding", artifact="Claw")
        )
    )
    tv.sees(in_turn(pattern("recap-counts-as", role="Werewolf"), words("recap-turned", name="Dee")))
    ann.tap("replay-night", "pause")
    for text, position, lying in (
        (pattern("shielded.they", player="Bo"), "Fay", words("lying.shield")),
        (pattern("exchanged.they", player="Cy", one=center(4)), "Bo", "Werewolf"),
        (pattern("turned.they", player="Dee"), "Dee", words("lying.turned", role="Werewolf")),
        (pattern("bestowed.they", player="Fay", target="Eli"), "Eli", words("lying.named", artifact="Claw")),
    ):
        while not text.search(ann.page.locator(".telling").inner_text()):
            assert lying not in ann.place(position).get_attribute("aria-label")
            ann.page.locator(".replay button").nth(2).click()
        expect(ann.place(position)).to_have_accessible_name(re.compile(lying))

    ann.tap("to-lobby")
    ann.reach("lobby")
    host.send("configure", settings={"deck": [*DEALT[3:], "robber", "drunk", "minion", *CENTER[:3]]})
    assert "alpha-wolf" not in party.server.room.settings.deck
    ann.tap("menu", "scores")
    ann.page.locator("dialog .people button").first.click()
    expect(ann.page.locator(".middle .place")).to_have_count(4)
    expect(ann.page.locator(".seat")).to_have_count(6)
