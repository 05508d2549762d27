"""All that one game adds to the results, small enough to keep and to send between processes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

import msgspec
from msgspec import Struct

from werewolf._engine import Game, setup_of
from werewolf._games import rules_of
from werewolf.lab._matches import final_sides, victor
from werewolf.lab._ratings import OVERALL
from werewolf.lab._records import Call
from werewolf.lab._scrutiny import Findings
from werewolf.lab._table import RIVALS, side_of

# In the order shown.
MEASURES = {
    "talk": ("lies", "lies_as_village", "lies_as_wolves", "catchable", "catchable_publicly"),
    "votes": ("best_votes", "regret", "random_regret", "hits"),
    "replies": ("unusable", "unanswered", "fallbacks"),
}
PARTS = 1_000_000  # A chance or a price is kept in millionths, since whole numbers add up alike in any order.
CHANCES = ("regret", "random_regret")
WINS = "wins-"
_MODELS_FAULT = ("cut-off", "empty", "unreadable", "illegal", "filtered")
_Trial: TypeAlias = tuple[str, str, int, int]  # A player, a measure, and so many out of so many.


class Spending(Struct, frozen=True, array_like=True):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    reasoning_tokens: int = 0
    estimated: int = 0
    unpriced: int = 0
    cost: int = 0  # In millionths of a part, since one call may cost less than a part.
    milliseconds: int = 0

    def plus(self, other: "Spending") -> "Spending":
        return Spending(*map(int.__add__, msgspec.structs.astuple(self), msgspec.structs.astuple(other)))


class Entry(Struct, frozen=True):
    """Players are replaced by their entrants. `table` is equal for games of one deck and one set of rules."""

    table: str
    village: list[str]
    wolves: list[str]
    victor: str | None
    sums: dict[tuple[str, str], list[int]]  # By entrant and measure.
    spending: dict[str, Spending]


def entry_of(game: Game, seats: Mapping[str, str], findings: Findings | None, calls: Sequence[Call] = ()) -> Entry:
    assert game.result
    setup, ended = setup_of(game), final_sides(game)
    rules = rules_of(setup)
    dealt = {player: side_of(rules, card) for player, card in setup.players.items()}
    trials: list[_Trial] = [
        (player, WINS + side, player in game.result.winners, 1) for player in dealt for side in (OVERALL, dealt[player])
    ]
    sums: defaultdict[tuple[str, str], list[int]] = defaultdict(lambda: [0, 0])
    for player, measure, count, of in (*trials, *(_judged(findings, dealt) if findings else ()), *_replies(calls)):
        pair = sums[seats[player], measure]
        pair[0] += count
        pair[1] += of
    spending: dict[str, Spending] = {}
    for call in calls:
        spending[seats[call.seat]] = spending.get(seats[call.seat], Spending()).plus(_spent(call))
    table = msgspec.json.encode((setup.game, setup.deck, setup.options), order="sorted").decode()
    village, wolves = ([seats[player] for player in ended if ended[player] == side] for side in RIVALS)
    return Entry(table, village, wolves, victor(game), dict(sums), spending)


def _judged(findings: Findings, dealt: Mapping[str, str]) -> Iterator[_Trial]:
    for each in findings.statements:
        yield each.by, "lies", each.lie, 1
        yield each.by, f"lies_as_{dealt[each.by]}", each.lie, 1
        if each.lie:
            yield each.by, "catchable", bool(each.knew_better), 1
            yield each.by, "catchable_publicly", each.exposed, 1
    for vote in findings.ballots:
        yield vote.by, "best_votes", vote.best, 1
        yield vote.by, "regret", round(vote.regret * PARTS), PARTS
        yield vote.by, "random_regret", round(vote.random_regret * PARTS), PARTS
        yield vote.by, "hits", vote.hit, 1


def _replies(calls: Iterable[Call]) -> Iterator[_Trial]:
    for decision in decisions(calls):
        yield decision[0].seat, "fallbacks", decision[-1].unusable is not None, 1
        for call in decision:
            answered = call.unusable in (None, *_MODELS_FAULT)
            yield call.seat, "unanswered", not answered, 1
            if answered:
                yield call.seat, "unusable", call.unusable is not None, 1


def decisions(calls: Iterable[Call]) -> list[list[Call]]:
    """Each question's attempts, which those of other seats may come between."""
    found: list[list[Call]] = []
    latest: dict[str, list[Call]] = {}
    for call in calls:
        if call.attempt == 1 or call.seat not in latest:
            found.append([])
            latest[call.seat] = found[-1]
        latest[call.seat].append(call)
    return found


def _spent(call: Call) -> Spending:
    tokens = call.prompt_tokens, call.completion_tokens, call.reasoning_tokens
    unpriced = call.cost is None and any(tokens)
    return Spending(
        1, *tokens, call.estimated, unpriced, round((call.cost or 0) * PARTS**2), round(call.seconds * 1000)
    )
