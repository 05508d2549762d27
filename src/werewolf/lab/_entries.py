"""All that one game adds to the results, small enough to keep and to send between processes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeAlias

import msgspec
from msgspec import Struct

from werewolf._engine import Game, setup_of
from werewolf._games import rules_of
from werewolf.bots._llm_exchange import MISTAKES
from werewolf.lab._matches import final_sides, victor
from werewolf.lab._ratings import OVERALL
from werewolf.lab._records import Call
from werewolf.lab._scrutiny import Findings
from werewolf.lab._spending import Bill, charged
from werewolf.lab._table import RIVALS, side_of

# In the order shown.
MEASURES = {
    "talk": ("lies", "lies_as_village", "lies_as_wolves", "catchable", "catchable_publicly"),
    "votes": ("best_votes", "regret", "random_regret", "hits"),
    "replies": ("unusable", "unanswered", "fallbacks", "estimated"),
}
PARTS = 1_000_000  # A chance is kept in millionths, since whole numbers add up alike in any order.
CHANCES = ("regret", "random_regret")
WINS = "wins-"
_Trial: TypeAlias = tuple[str, str, int, int]  # A player, a measure, and so many out of so many.


class Entry(Struct, frozen=True):
    """Players are replaced by their entrants. `table` is equal for games of one deck and one set of rules."""

    table: str
    village: list[str]
    wolves: list[str]
    victor: str | None
    sums: dict[tuple[str, str], list[int]]  # By entrant and measure.
    bill: Bill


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
    table = msgspec.json.encode((setup.game, setup.deck, setup.options), order="sorted").decode()
    village, wolves = ([seats[player] for player in ended if ended[player] == side] for side in RIVALS)
    return Entry(
        table, village, wolves, victor(game), dict(sums), charged({}, ((seats[call.seat], call) for call in calls))
    )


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
            answered = call.unusable in (None, *MISTAKES)
            yield call.seat, "unanswered", not answered, 1
            if answered:
                yield call.seat, "unusable", call.unusable is not None, 1
                yield call.seat, "estimated", call.estimated, 1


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
