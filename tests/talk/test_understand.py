"""Typed chat is read for what it claims, asks and proposes, and for nothing more."""

import re
import time
from pathlib import Path
from random import Random

import pytest

from werewolf._engine import Claim, View
from werewolf._games import GAMES, rules_of, ruleset
from werewolf.bots import Remark, understand

SEATS = ("Ann", "Bo", "Cy", "Dee")
MEANINGS = ["asks", "accuses", "circle", "doubts", "trusts", "denies", "question", "to", "about", "retracts", "answers"]


def table(game="one-night", seats=SEATS):
    """With the cards of the game's own box or, for an expansion, with those as well."""
    rules = ruleset({"daybreak": "one-night", "more": "classic"}.get(game, game))
    deck = sorted(card for card, role in rules.roles.items() if role.expansion in (None, game))
    return View(rules.id, None, seats, tuple(deck), {}, ())


def meaning(remark):
    """In the notation of phrasings.txt."""
    parts = []
    if claim := remark.claim:
        targets = [target.removeprefix("center-") for target in claim.targets]
        met = () if claim.met is None else claim.met or ["nobody"]
        if claim.role or not claim.artifact:
            parts.append(" ".join([claim.role or "withdrawn", *targets, "/", *claim.saw, "/", *met]).rstrip(" /"))
        parts += [f"holds {claim.artifact}"] if claim.artifact else []
    for field in MEANINGS:
        if value := getattr(remark, field):
            parts.append(" ".join([field, *(() if value is True else [value] if isinstance(value, str) else value)]))
    return "; ".join(parts)


def phrasings(file="phrasings.txt"):
    for line in Path(__file__).with_name(file).read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            game = line.strip("[]")
        elif line and not line.startswith("#"):
            text, _, meant = line.partition(" => ")
            yield game, text, meant


@pytest.mark.parametrize("game, text, meant", [*phrasings(), *phrasings("arguments.txt")])
def test_phrasing(game, text, meant):
    remark = understand(text, "Ann", table(game))
    assert (remark.by, remark.text, meaning(remark)) == ("Ann", text, meant)


def heard(lines, view):
    talk = []
    for line in lines:
        by, _, text = (
            line.partition(": ") if line.startswith(tuple(f"{seat}: " for seat in view.seats)) else ("Ann", "", line)
        )
        talk.append(understand(text, by, view, talk=talk))
    return talk[-1]


@pytest.mark.parametrize("game, lines, meant", list(phrasings("conversations.txt")))
def test_a_line_is_read_in_the_light_of_the_talk_so_far(game, lines, meant):
    assert meaning(heard(lines.split(" | "), table(game))) == meant


@pytest.mark.parametrize(
    "others, text, meant",
    [
        ("Mary Jane|Mary", "I switched mary jane and Mary", "troublemaker Mary Jane Mary"),
        ("Mary Jane|Bo", "I robbed Mary", "robber Mary Jane"),
        ("Mary Jane|Mary Lou", "I robbed Mary", "robber"),
        ("Zoë|José", "I switched zoe and JOSE", "troublemaker Zoë José"),
        ("José|Jose", "I switched Jose\u0301 and jose", "troublemaker José Jose"),
        ("Seer|Bo", "I was the seer and I checked Seer, he's a wolf", "seer Seer / werewolf; accuses Seer"),
        ("Wolf|Bo", "Wolf is a wolf", "accuses Wolf"),
        ("Wolf|Bo", "I robbed Wolf and got a villager", "robber Wolf / villager"),
        ("The Robber|Bo", "I was the robber and I robbed the robber", "robber The Robber"),
        ("Big Bad Wolf|Bo", "I looked at big bad wolf's card", "seer Big Bad Wolf"),
        ("Tanner Lee|Bo", "I'm Tanner Lee", ""),
        ("Will|May", "I will vote May", "accuses May"),
        ("Will|May", "Will, what were you?", "asks Will"),
        ("Will|May", "I switched Will and May", "troublemaker Will May"),
        ("I|A", "I was a villager", "villager"),
        ("O'Neil|Dr. Who?", "I switched oneil and dr. who?", "troublemaker O'Neil Dr. Who?"),
        ("James|Bo", "I took James' card and got the seer", "robber James / seer"),
        ("李明|🦊", "I switched 李明 and 🦊", "troublemaker 李明 🦊"),
        ("Bo and Cy|Bo|Cy", "I robbed Bo and Cy", "robber Bo and Cy"),
        ("(.*)+|Bo", "vote (.*)+", "accuses (.*)+"),
        ("Bo|Cy", "I robbed @1 and got #seer", ""),
        ("Bo|Cy", "I switched Ann and Ann", ""),
        ("Will|May", "me and Will are masons", "mason / / Will"),
        ("Will|May", "will who do u suspect", "question suspect; to Will"),
        ("Will|May", "what were you may", "asks May"),
        ("Will|May", "will you vote for May", "question vote; about May"),
        ("Will|May", "i think will is lying", "doubts Will"),
        ("Hunter|Bo", "I'm hunter", "hunter"),
        ("Hunter|Bo", "i think it's hunter", "accuses Hunter"),
        ("Hunter|Bo", "hunter why", "question why; to Hunter"),
        ("Hunter|Bo", "Bo: Ann, what were you? | hunter", "hunter; answers Bo"),
        ("Hunter|Bo", "Bo: Ann, who do you suspect? | hunter", "accuses Hunter; answers Bo"),
        ("Mason|Bo", "Mason is my fellow mason", "mason / / Mason"),
        ("Alexander|Bo", "I robbed alex", "robber Alexander"),
        ("Alexander|Alexandra", "vote alex", ""),
        ("Alexander|Alexandra", "vote alexandr", ""),
        ("Alexander|Alexandra", "vote alexandra", "accuses Alexandra"),
        ("Jennifer|Mike", "I switched jenifer and mkie", "troublemaker Jennifer Mike"),
        ("Dan|Dana|Don", "I took dans card", "robber Dan"),
        ("Dan|Dana|Don", "I robbed den", ""),
        ("Justin|Mary", "I robbed just about many", ""),
    ],
)
def test_names(others, text, meant):
    assert meaning(heard(text.split(" | "), table(seats=("Ann", *others.split("|"))))) == meant


@pytest.mark.parametrize(
    "text, role",
    [("Hi, I'm Hunter", None), ("Hunter here", None), ("I'm the Hunter", "hunter"), ("i was hunter", "hunter")],
)
def test_a_player_who_is_called_after_a_card_may_say_so(text, role):
    claim = understand(text, "Hunter", table(seats=("Hunter", "Bo", "Cy"))).claim
    assert claim == (role and Claim("Hunter", role))


def test_talk_of_players_who_are_not_at_the_table_is_passed_over():
    talk = [Remark("Zed", "Ann?", asks=("Ann",)), Remark("Bo", "Vote for Zed.", accuses="Zed")]
    assert [meaning(understand(text, "Ann", table(), talk=talk)) for text in ("vote him", "agreed")] == ["", ""]


def test_a_card_that_is_not_in_the_deck_is_not_claimed():
    view = View("one-night", None, SEATS, ("robber", "villager", "werewolf"), {}, ())
    texts = ("I was the seer", "I switched Bo and Cy", "I robbed Bo and got the seer")
    assert [understand(text, "Ann", view).claim for text in texts] == [None, None, Claim("Ann", "robber", ("Bo",))]


@pytest.mark.slow
@pytest.mark.parametrize("game", [*GAMES, "daybreak", "more"])
def test_any_jumble_of_phrases_names_only_what_is_at_the_table(game):
    rng, view, claims = Random(1), table(game), 0
    lines = [text for file in ("phrasings.txt", "arguments.txt", "conversations.txt") for _, text, _ in phrasings(file)]
    pieces = [piece for text in lines for piece in re.split(r",| and | \| (?:\w+: )?", text)]
    talk = []
    for _ in range(400):
        text = rng.choice([" ", ", ", ". ", " and "]).join(rng.choices(pieces, k=rng.randint(1, 3)))
        talk.append(remark := understand(text, rng.choice(SEATS), view, talk=talk))
        others = {*remark.asks, remark.accuses, remark.trusts, *remark.doubts, *remark.to, remark.answers}
        assert others <= {None, *SEATS} - {remark.by} and remark.about in (None, *SEATS), text
        if claim := remark.claim:
            claims += 1
            assert {claim.role, *claim.saw} <= {None, *view.deck}, text
            assert {*claim.targets, *(claim.met or ())} <= {*SEATS, *rules_of(view).center}, text
    assert claims > 40


@pytest.mark.slow
@pytest.mark.parametrize(
    "piece", ["bo, ", "bo ", "i ", "ok ", "I was the seer ", "wolf, ", "a", "'", ". ", "x, ", "actually ", "\ufdfa"]
)
def test_time_grows_in_step_with_length(piece):
    def seconds(length):
        text, times = (piece * length)[: length - 1] + "?", []
        for _ in range(2):
            start = time.process_time()
            understand(text, "Ann", table())
            times.append(time.process_time() - start)
        return min(times)

    assert seconds(4000) < 24 * seconds(500) + 0.02
