"""Claims that cannot all be true, each for a reason that fits in a sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from werewolf._puzzle.dealing import lies
from werewolf._puzzle.table import Known, Placing, Table


class Clash(NamedTuple):
    """At `least` this many of the `speakers` lie."""

    kind: Literal["too-many", "accused", "unsaid", "changed", "unmet", "differ"]
    placings: tuple[Placing, ...]
    speakers: tuple[int, ...]
    least: int = 1


def clashes(table: Table, placings: Sequence[Placing], known: Known) -> Iterator[Clash]:
    """The plainest first. None has a speaker who is known to lie."""
    yield from _too_many(table, placings, known)
    for each in placings:
        if each.at not in table.seats or each.card == table.roles[each.at]:
            continue
        if each.at == each.by:
            yield Clash("changed", (each,), (each.by,))
        elif not lies(each.card):
            yield Clash("unsaid", (each,), (each.by,))
        elif known.get(each.at, True):
            yield Clash("accused", (each,), _sorted(each.by, each.at))
    claimed = {each.by: each for each in placings if each.how == "dealt"}
    for seat, met in table.company.items():
        for other, claim in claimed.items():
            if seat in claimed and claim.card == table.roles[seat] and other not in (seat, *met):
                yield Clash("unmet", (claimed[seat], claim), _sorted(seat, other))
    for one, another in combinations((each for each in placings if each.how != "dealt"), 2):
        if one.at == another.at and one.card != another.card:
            yield Clash("differ", (one, another), _sorted(one.by, another.by))


def _too_many(table: Table, placings: Sequence[Placing], known: Known) -> Iterator[Clash]:
    places: dict[str, dict[int, Placing]] = {}
    for each in sorted(placings, key=lambda each: each.by not in known):  # One witness for each, the surest.
        places.setdefault(each.card, {}).setdefault(each.at, each)
    for card, witnessed in places.items():
        if (spare := len(witnessed) - table.deck.count(card)) > 0:
            told = Counter(each.by for each in witnessed.values())
            # Somebody who saw two takes both away by lying.
            weights = sorted(told.values(), reverse=True)
            least = next(count for count in range(len(weights) + 1) if sum(weights[:count]) >= spare)
            yield Clash("too-many", tuple(sorted(witnessed.values())), _sorted(*told), least)


def _sorted(*seats: int) -> tuple[int, ...]:
    return tuple(sorted(seats))
