"""Works out who lies as a person would: by clashes, by vouching, by counting, and failing those by supposing."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from werewolf._puzzle.clashes import Clash, clashes
from werewolf._puzzle.dealing import lies
from werewolf._puzzle.table import Known, Placing, Table


class Step(NamedTuple):
    """From what is known of the seats that it `needs`, it `finds` more. If it finds nothing, that cannot all be so."""

    kind: Literal["clash", "vouched", "false-witness", "all-found", "none-left", "cornered", "supposed"]
    needs: frozenset[int]
    finds: Known
    clashes: tuple[Clash, ...] = ()
    placing: Placing | None = None
    inner: tuple["Step", ...] = ()  # What would follow from the opposite of what it finds.


def reason(table: Table, suppositions: int, depth: int) -> list[Step]:
    """Steps that settle every seat, with at most so many `suppositions` of at most `depth` steps. Or else none."""
    known: Known = {}
    steps: list[Step] = []
    while True:
        steps += _follow(table, known)
        if len(known) == len(table.seats):
            return steps
        tries = _suppositions(table, known) if suppositions else ()
        step = min(tries, key=lambda step: size(step.inner), default=None)
        if not step or size(step.inner) > depth:
            return []
        suppositions -= 1
        steps.append(step)
        known |= step.finds


def has_near_rival(table: Table, truth: Known) -> bool:
    """Whether one liar and one other could be the other way round. It is the quick way to drop most tables."""
    pairs = ((one, other) for one, other in combinations(table.seats, 2) if truth[one] != truth[other])
    return any(not _next_step(table, truth | {one: truth[other], other: truth[one]}) for one, other in pairs)


def size(steps: Iterable[Step]) -> int:
    """How many things a reader has to take in."""
    return sum(1 + size(step.inner) + len(step.clashes) * (step.kind == "cornered") for step in steps)


def needed(steps: Sequence[Step], seats: Iterable[int]) -> list[Step]:
    """Only those that it takes to settle these seats."""
    wanted, kept = set(seats), []
    for step in reversed(steps):
        if wanted & step.finds.keys():
            wanted |= step.needs
            kept.append(step)
    return kept[::-1]


def resting_on(placings: Iterable[Placing]) -> frozenset[int]:
    return frozenset(seat for each in placings for seat in (*each.trail.movers, *each.trail.fakers))


def _suppositions(table: Table, known: Known) -> Iterator[Step]:
    for truthful in (True, False):
        for seat in table.seats:
            steps = [] if seat in known else _follow(table, known | {seat: truthful})
            if steps and not steps[-1].finds:
                inner = (*needed(steps, steps[-1].needs), steps[-1])
                needs = frozenset(each for step in inner for each in step.needs if each in known)
                yield Step("supposed", needs, {seat: not truthful}, inner=inner)


def _follow(table: Table, known: Known) -> list[Step]:
    """Adds to `known` all that follows plainly, and stops at anything that cannot be."""
    steps = []
    while step := _next_step(table, known):
        steps.append(step)
        if not step.finds:
            break
        known |= step.finds
    return steps


def _next_step(table: Table, known: Known) -> Step | None:
    placings = list(table.placings(known))
    found = list(clashes(table, placings, known))
    plain = [*_clashing(found, known), *_vouching(table, placings, known), *_counting(table, known)]
    return min(plain or _cornering(table, found, known), key=_effort, default=None)


def _effort(step: Step) -> tuple[bool, int, int]:
    """A dead end comes first, then what is shortest to tell, and then what settles the most."""
    placings = [step.placing] if step.placing else [each for clash in step.clashes for each in clash.placings]
    telling = len(step.clashes) + sum({"dealt": 1, "saw": 3, "woke": 5}[each.how] for each in placings)
    return bool(step.finds), telling, -len(step.finds)


def _open(clash: Clash, known: Known) -> list[int]:
    return [seat for seat in clash.speakers if seat not in known]


def _needs(found: Iterable[Clash], known: Known) -> frozenset[int]:
    return frozenset(seat for each in found for seat in (*each.speakers, *resting_on(each.placings)) if seat in known)


def _clashing(found: Sequence[Clash], known: Known) -> Iterator[Step]:
    for clash in found:
        if len(suspects := _open(clash, known)) <= clash.least:
            finds = dict.fromkeys(suspects, False) if len(suspects) == clash.least else {}
            yield Step("clash", _needs([clash], known), finds, (clash,))


def _vouching(table: Table, placings: Sequence[Placing], known: Known) -> Iterator[Step]:
    for each in placings:
        if each.at == each.by or each.at not in table.seats or each.card != table.roles[each.at]:
            continue
        needs = resting_on([each]) | (known.keys() & {each.by, each.at})
        if known.get(each.at) is False:
            yield Step("false-witness", needs, {} if each.by in known else {each.by: False}, placing=each)
        elif each.by in known and each.at not in known:
            yield Step("vouched", needs, {each.at: True}, placing=each)


def _counting(table: Table, known: Known) -> Iterator[Step]:
    rest = [seat for seat in table.seats if seat not in known]
    liars = frozenset(seat for seat in known if not known[seat])
    missing = len(table.pack) - len(liars)
    if missing < 0 or (rest and not missing):
        yield Step("all-found", liars, {} if missing else dict.fromkeys(rest, True))
    elif missing > len(rest) or (rest and missing == len(rest)):
        yield Step("none-left", frozenset(known) - liars, {} if missing > len(rest) else dict.fromkeys(rest, False))


def _cornering(table: Table, found: Sequence[Clash], known: Known) -> Iterator[Step]:
    """Clashes with no suspect in common, which between them need every liar that is left, or more."""
    liars = frozenset(seat for seat in known if not known[seat])
    missing = len(table.pack) - len(liars)
    for group in (each for count in range(1, missing + 2) for each in combinations(found, count)):
        suspects = [seat for clash in group for seat in _open(clash, known)]
        least = sum(clash.least for clash in group)
        if least >= missing and len(suspects) == len(set(suspects)):
            cleared = {seat: True for seat in table.seats if seat not in known and seat not in suspects}
            if least > missing or cleared:
                yield Step("cornered", liars | _needs(group, known), {} if least > missing else cleared, group)


def tell_apart(table: Table, known: Known) -> list[Placing] | None:
    """The sightings that show which liar was dealt which card, the rest being alike. None if there are too few."""
    seen = {each.at: each for each in table.placings(known) if lies(each.card)}
    for group in (each for count in range(len(table.pack)) for each in combinations(seen.values(), count)):
        if len(Counter(table.pack) - Counter(each.card for each in group)) == 1:
            return list(group)
    return None
