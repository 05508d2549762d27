"""Counts exactly what one view implies.

Two things shrink a billion deals to a few hundred. Cards that move nothing and that the viewer never saw are dealt as
blanks, and shared out at the end. Positions that nothing tells apart are alike, so one arrangement of their cards
stands for all. Seats are not alike in those deals that give a player a role that goes by the seating.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from werewolf._engine import Refused
from werewolf.solver._arrays import Cards, Flags, Floats, Indices, tally
from werewolf.solver._deals import listed_deals
from werewolf.solver._odds import Grid
from werewolf.solver._one_night._deck import BLANK
from werewolf.solver._one_night._guide import Guide
from werewolf.solver._one_night._night import play
from werewolf.solver._one_night._story import Story
from werewolf.solver._one_night._table import Table
from werewolf.solver._one_night._worlds import Worlds


class _Deals(NamedTuple):
    cards: Cards
    ways: Floats  # How many deals each stands for.
    groups: list[list[int]]  # The positions of each share their chances.


@lru_cache(maxsize=256)
def count_of(table: Table, known: Story | None, passing: float, most: float) -> "Count | None":
    """None if there are more than about `most` worlds to count."""
    kept = _cards_that_matter(table, known)
    blanks = np.array([0 if card in kept else copies for card, copies in enumerate(table.counts)])
    allowed = Guide.of(table, known).cards > 0
    allowed[:, BLANK] = allowed[:, blanks > 0].any(axis=1)
    counts = (int(blanks.sum()), *(table.counts - blanks)[1:].tolist())
    try:
        parts = list(_deals(table, known, counts, allowed, most / 50))
    except OverflowError:
        return None
    if sum(_worlds_from(table, known, part.cards) for part in parts) > most:
        return None
    count = Count(table, known, passing, parts, blanks)
    if known or table.marks:  # Refuses now, if it must. Any other count waits until it is read.
        count.no_wolf()
    return count


class Count:
    def __init__(self, table: Table, known: Story | None, passing: float, parts: list[_Deals], blanks: Indices) -> None:
        self.names = table.names
        self._table, self._known, self._passing, self._parts, self._blanks = table, known, passing, parts, blanks

    @cached_property
    def _sums(self) -> tuple[Floats, float]:
        """The chance of each card being dealt, held and counted as, and of no wolf."""
        sums, no_wolf = map(sum, zip(*map(self._counted, self._parts), strict=True))
        if not (total := np.asarray(sums)[0, 0].sum()):
            raise Refused("no-such-night")
        return sums / total, float(no_wolf / total)

    def _counted(self, part: _Deals) -> tuple[Floats, float]:
        table = self._table
        shares, no_wolf = np.zeros(len(part.ways)), 0.0
        dealt, cards, roles = sums = np.zeros((3, table.size, table.kinds))
        recast = table.copiers or table.turning or table.giving
        for worlds in play(Worlds.at_dusk(table, part.cards, part.ways), self._passing, self._known):
            shares += np.bincount(worlds.family, worlds.weight, len(shares))
            cards += (held := tally(worlds.boards[-1], worlds.weight, table.kinds))
            roles[: table.players] += (
                tally(worlds.roles, worlds.weight, table.kinds) if recast else held[: table.players]
            )
            no_wolf += worlds.weight[~worlds.wolves.any(axis=0)].sum()
        dealt += tally(part.cards, shares, table.kinds)
        for group in part.groups:
            if group[1:]:
                sums[:, group] = sums[:, group].mean(axis=1, keepdims=True)
        return sums, no_wolf

    def error(self) -> float:
        return 0.0

    def dealt(self) -> Grid:
        return self._shared_out(self._sums[0][0])

    def cards(self) -> Grid:
        return self._shared_out(self._sums[0][1])

    def roles(self) -> Grid:
        return self._shared_out(self._sums[0][2, : self._table.players])

    def wolf(self) -> list[float]:
        return [sum((row[wolf] for wolf in self._table.wolves), 0.0) for row in self.roles()]

    def no_wolf(self) -> float:
        return self._sums[1]

    def honest(self) -> dict[str, float]:
        return {}

    def _shared_out(self, sums: Floats) -> Grid:
        chances = sums + sums[:, [BLANK]] * self._blanks / max(self._blanks.sum(), 1)
        chances[:, BLANK] = 0
        return list(chances.tolist())


def _worlds_from(table: Table, known: Story | None, deals: Cards) -> float:
    dealt = deals[: table.players]
    branches = np.array([table.branches(card, False) for card in range(table.kinds)], float)[dealt]
    for copier in table.copiers:
        as_copied = np.array([table.branches(card, True) for card in range(table.kinds)])[dealt]
        branches = np.where(dealt == copier, as_copied.sum(axis=0), branches)
    if known:
        branches[known.seat] = 1
    return float(branches.prod(axis=0).sum())


def _cards_that_matter(table: Table, known: Story | None) -> set[int]:
    cards = {*table.wolves, *(card for waking in table.wakings if waking.changes for card in waking.cards)}
    cards.update(table.shifters, dict(table.face_up).values())
    if any(waking.needs for waking in table.wakings):  # A blank passes for one of the village.
        cards.update(np.flatnonzero(table.evil).tolist())
    if known:
        cards.add(known.card)
        for when, part in known.parts:
            cards.update(part.saw, table.wakings[when].meets or ())
    return cards


def _deals(table: Table, known: Story | None, counts: tuple[int, ...], allowed: Flags, most: float) -> Iterator[_Deals]:
    named = sorted({*(known.named if known else ()), *table.dawn.seats, *table.laid})
    seats, center = (
        [at for at in range(*some) if at not in named] for some in ((table.players,), (table.players, table.size))
    )
    apart = [[at] for at in named] + [center]
    for card in table.shifters:
        held = allowed.copy()
        held[table.players :, card] = False
        turned = len(seats) == table.players  # If no seat is told apart, the first can stand for whichever has it.
        held[seats[1:], card] &= not turned
        cards, ways = listed_deals(counts, held, apart + [[seat] for seat in seats], most)
        yield _Deals(cards, ways * len(seats), [center, seats]) if turned else _Deals(cards, ways, [center])
        allowed[: table.players, card] = False
    yield _Deals(*listed_deals(counts, allowed, [*apart, seats], most), [center, seats])
