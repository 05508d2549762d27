"""How each entrant's team did against each other's."""

from collections import Counter, defaultdict
from typing import TypeAlias

from werewolf.lab._matches import WIN, Deals
from werewolf.lab._rates import Measure, Rate, clustered
from werewolf.lab._ratings import OVERALL
from werewolf.lab._table import RIVALS

# For one pair of entrants: a deal's halves won and pairs of seats, on each side, and how many deals had those.
_Meetings: TypeAlias = Counter[tuple[tuple[int, int], ...]]


def head_to_head(deals: Deals) -> dict[tuple[int, int], dict[str, Measure]]:
    """The first entrant's score against the second, over every pair of seats that they held on rival teams."""
    pairs: defaultdict[tuple[int, int], _Meetings] = defaultdict(Counter)
    for deal, count in deals.items():
        met: defaultdict[tuple[int, int], list[tuple[int, int]]] = defaultdict(lambda: [(0, 0), (0, 0)])
        for match in deal:
            wolves = Counter(match.wolves)
            for villager, seats in Counter(match.village).items():
                for wolf in wolves.keys() - {villager}:
                    both = seats * wolves[wolf]
                    for side, pair in enumerate(((villager, wolf), (wolf, villager))):
                        won, held = met[pair][side]
                        met[pair][side] = won + both * (WIN - match.score if side else match.score), held + both
        for pair, sides in met.items():
            pairs[pair][tuple(sides)] += count
    return {pair: _scores(meetings) for pair, meetings in sorted(pairs.items())}


def _scores(meetings: _Meetings) -> dict[str, Measure]:
    played = [side for side in (0, 1) if any(each[side][1] for each in meetings)]
    overall = {OVERALL: _score(meetings, played)} if len(played) > 1 else {}
    return overall | {RIVALS[side]: _score(meetings, [side]) for side in played}


def _score(meetings: _Meetings, sides: list[int]) -> Measure:
    """The sides count alike however often each was played, since their chances differ."""
    deals = sorted((each, count) for each, count in meetings.items() if any(each[side][1] for side in sides))
    won, held = ({side: sum(each[side][part] * count for each, count in deals) for side in sides} for part in (0, 1))
    share = sum(won[side] / held[side] for side in sides) / (WIN * len(sides))
    groups, pairs = sum(count for _, count in deals), sum(held.values())
    spread = sum(
        count * sum((each[side][0] * held[side] - won[side] * each[side][1]) / held[side] ** 2 for side in sides) ** 2
        for each, count in deals
    )
    found = Rate(share, 0.0, 1.0)
    if groups > 1:
        found = clustered(share, spread / (WIN * len(sides)) ** 2 * groups / (groups - 1), groups, pairs)
    return Measure(found.rate, found.low, found.high, pairs)
