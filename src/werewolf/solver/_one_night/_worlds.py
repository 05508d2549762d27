"""Many possible nights side by side, and how true a story is in each."""

from collections.abc import Iterator
from functools import cached_property, reduce
from operator import and_

import numpy as np

from werewolf.solver._arrays import Cards, Flags, Floats, Indices, is_any
from werewolf.solver._one_night._acts import acts_of, menu_of
from werewolf.solver._one_night._deck import BLANK
from werewolf.solver._one_night._marks import SHIELDED
from werewolf.solver._one_night._people import PASSING
from werewolf.solver._one_night._steps import Deed
from werewolf.solver._one_night._story import Part, Story, readings
from werewolf.solver._one_night._table import Table

_IDLE_LOOK = 0.02  # How often a player who may look does not.
_MOST_TRUTHS = 12  # That are kept. Each new claim has the earlier ones weighed again.


class Worlds:
    """A world is a deal and the outcomes that changed something. The deeds that lead to each are summed over."""

    def __init__(
        self, table: Table, weight: Floats, boards: list[Cards], acts: list[Indices], copied: Cards, family: Indices
    ) -> None:
        self.table = table
        self.weight = weight
        self.boards = boards  # The deal, then the cards after each waking that changes something.
        self.acts = acts  # For each of those wakings, a flat index into its `Acts`.
        self.copied = copied  # The role that was copied, or BLANK.
        self.family = family  # The deal that each grew from or, in a sample, the latest draw.
        self._truths: dict[Story, tuple[Indices, Floats]] = {}

    @classmethod
    def at_dusk(cls, table: Table, dealt: Cards, weight: Floats) -> "Worlds":
        return cls(table, weight, [dealt], [], np.full(len(weight), BLANK, np.uint8), np.arange(len(weight)))

    def __len__(self) -> int:
        return len(self.weight)

    def only(self, rows: Indices) -> "Worlds":
        boards, acts = [each.take(rows, axis=-1) for each in self.boards], [each.take(rows) for each in self.acts]
        return Worlds(self.table, self.weight[rows], boards, acts, self.copied[rows], self.family[rows])

    def given(self, story: Story) -> "Worlds":
        """The worlds in which a story is true."""
        rows, truth = self.truth(story)
        return self if np.count_nonzero(truth) == len(self) else self.only(rows[truth > 0])

    def lived(self, story: Story) -> "Worlds":
        """The same, for worlds played without heed to it: of the deeds behind an outcome, only those told now count."""
        rows, truth = self.truth(story)
        worlds = self.only(rows := rows[truth > 0])
        for when, part in story.sure:
            if self.table.wakings[when].changes:
                worlds.weight *= self._fit(when, story.seat, part, rows)
        return worlds

    @cached_property
    def roles(self) -> Cards:
        """What each player counts as at dawn."""
        table = self.table
        held = cards = self.boards[-1][: table.players]
        for copier in table.copiers:
            active = (self.boards[0][: table.players] == copier).any(axis=0)
            held = np.where(cards == copier, np.where(active, self.copied, np.uint8(table.uncopied)), held)
        for when in table.turning:
            waking, turned = table.wakings[when], acts_of(table, when).turns.take(self._acts(when))
            own = is_any(cards, table.copiers if waking.copied else waking.cards)
            held = np.where(own & (turned != BLANK), turned, held)
        if table.giving:
            made = table.makes.take(self.artifacts)
            held = np.where(made != BLANK, made, held)
        return held

    @cached_property
    def artifacts(self) -> Cards:
        held = np.zeros((self.table.players + 1, len(self)), np.uint8)  # The last row is nobody's.
        for when in self.table.giving:
            acts, done = acts_of(self.table, when), self._acts(when)
            held[acts.holder.take(done), np.arange(len(self))] = acts.gift.take(done)
        return held[:-1]

    @cached_property
    def wolves(self) -> Flags:
        return is_any(self.roles, self.table.wolves)

    @cached_property
    def minds(self) -> Cards:
        """The card each player was dealt, and whether they last knew themselves to be evil: `2 * dealt + evil`."""
        table, dealt = self.table, self.boards[0][: self.table.players]
        thought = self._waking_as(dealt, self.copied).copy()
        for when in table.learning:
            board = self.boards[self._stage(when)]
            if not table.wakings[when].changes:
                awake = self.awake(when, slice(table.players))
                awake[list(table.dawn.shielded)] = False
                np.putmask(thought, awake, board[: table.players])
                continue
            acts, done = acts_of(table, when), self._acts(when)
            held = acts.holds.take(done)
            (rows,) = (held >= 0).nonzero()
            thought[done[rows] // acts.width, rows] = board[held[rows], rows]
            if when in table.turning:
                (rows,) = (turned := acts.turns.take(done)).nonzero()
                thought[done[rows] // acts.width, rows] = turned[rows]
        for seat in table.dawn.holders:
            thought[seat] = np.where(made := table.makes.take(self.artifacts[seat]), made, thought[seat])
        return dealt * np.uint8(2) + is_any(thought, table.evil.nonzero()[0].tolist())

    def awake(self, when: int, seats: int | slice) -> Flags:
        waking, dealt = self.table.wakings[when], self.boards[0][seats]
        awake = is_any(dealt, waking.cards if waking.dealt else ())
        if waking.copied:
            awake |= is_any(dealt, self.table.copiers) & is_any(self.copied, waking.cards)
        return awake

    def actors(self, when: int) -> Indices:
        """Who wakes, in a waking that changes something. One past the last seat is nobody."""
        players = self.table.players
        from_the_end = np.arange(players, 0, -1, dtype=np.uint8)[:, None]
        return np.asarray(players - (self.awake(when, slice(players)) * from_the_end).max(axis=0), np.intp)

    def marks(self, before: int, rows: Indices | slice = slice(None)) -> Indices:
        marks = np.zeros(len(self.weight[rows]), np.int64)
        for when, waking in enumerate(self.table.wakings[:before]):
            if waking.marks:
                marks |= acts_of(self.table, when).marks.take(self._acts(when)[rows])
        return marks

    def chances(self, when: int, seat: int, rows: Indices, passing: float) -> Floats:
        """Of each deed in each of these worlds, if this player is awake. One column may stand for all."""
        waking, menu = self.table.wakings[when], menu_of(self.table, when, seat, passing)
        if not (waking.barred or waking.needs):
            return menu.bare
        marks = self.marks(when, rows) if waking.barred else None
        if marks is not None and waking.spares:  # They are out of reach, just as if they were shielded.
            for other, spared in enumerate(is_any(self._awake_as(rows), waking.spares)):
                marks |= spared.astype(np.int64) << SHIELDED + other
        return menu.chances(self.boards[self._stage(when)].take(rows, axis=1), marks)

    def deeds(self, row: int, passing: float) -> Iterator[tuple[int, int, list[Deed], list[float]]]:
        """For each waking that changed something in one world: who woke, the deeds that could have, and their odds."""
        for when, waking in enumerate(self.table.wakings):
            if not waking.changes:
                continue
            seat, pick = divmod(int(self._acts(when)[row]), waking.width)
            if seat < self.table.players:
                alike = list(waking.outcomes[seat].values())[pick]
                chances = self.chances(when, seat, np.array([row]), passing)[alike, 0]
                yield when, seat, [waking.deeds[seat][each] for each in alike], chances.tolist()

    def truth(self, story: Story) -> tuple[Indices, Floats]:
        """The worlds where the teller was dealt the card, and in each the chance of the likeliest version's truth."""
        if (found := self._truths.get(story)) is None:
            if len(self._truths) >= _MOST_TRUTHS:
                self._truths = {}
            found = self._truths[story] = self._truth(story)
        return found

    def _truth(self, story: Story) -> tuple[Indices, Floats]:
        (rows,) = (self.boards[0][story.seat] == story.card).nonzero()
        truth = np.zeros(len(rows))
        for version in story.versions:
            fit = np.ones(len(rows))
            for when, part in version:
                fit *= self._fit(when, story.seat, part, rows)
            truth = np.maximum(truth, fit)
        if story.artifact is not None:
            truth *= self.artifacts[story.seat][rows] == story.artifact
        return rows, truth

    def _stage(self, when: int) -> int:
        return self.table.stages[when]

    def _acts(self, when: int) -> Indices:
        return self.acts[self._stage(when)]

    def _waking_as(self, dealt: Cards, copied: Cards) -> Cards:
        return np.where(is_any(dealt, self.table.copiers), copied, dealt) if self.table.copiers else dealt

    def _awake_as(self, rows: Indices) -> Cards:
        return self._waking_as(self.boards[0][: self.table.players].take(rows, axis=1), self.copied[rows])

    def _fit(self, when: int, seat: int, part: Part, rows: Indices) -> Floats:
        waking, board = self.table.wakings[when], self.boards[self._stage(when)]
        chances = self.chances(when, seat, rows, PASSING if waking.changes else _IDLE_LOOK)
        done = self._acts(when)[rows] if waking.changes else None
        found, fit = readings(self.table, when, seat, part), np.zeros(len(rows))
        for reading in found:
            holds = np.zeros(len(rows), bool)
            for pins in reading.pins:
                holds |= reduce(and_, (board[at].take(rows) == card for at, card in pins)) if pins else True
            if done is None:
                fit += holds * chances[reading.deed]
                continue
            # A world has one outcome, which the deeds that lead to it share.
            alike = waking.outcomes[seat][waking.deeds[seat][reading.deed].outcome]
            holds &= done == seat * waking.width + waking.picks[seat][reading.deed]
            fit += holds * chances[reading.deed] / np.maximum(chances[alike].sum(axis=0), 1e-99) if alike[1:] else holds
        for cards, players in found[0].company(waking) if found else ():
            shown = is_any(self._awake_as(rows), cards)
            shown[seat] = False
            fit *= (shown == np.array([[other in players] for other in range(len(shown))])).all(axis=0)
        return fit
