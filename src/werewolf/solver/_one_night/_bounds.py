"""What could lie where, as far as a view shows at a glance. It may allow too much, but never too little."""

import numpy as np

from werewolf.solver._arrays import Flags
from werewolf.solver._one_night._acts import acts_of
from werewolf.solver._one_night._deck import BLANK
from werewolf.solver._one_night._guide import Guide
from werewolf.solver._one_night._search import can_be_true
from werewolf.solver._one_night._story import Story, readings
from werewolf.solver._one_night._table import Table


class Bounds:
    def __init__(self, table: Table, known: Story | None) -> None:
        self._table = table
        self._known = known
        self._own = dict(known.sure) if known else {}
        # What a player may have copied.
        self._copied = np.array(table.shuffled) > 0
        if table.copying in self._own and (saw := self._own[table.copying].saw):
            self._copied = np.arange(table.kinds) == saw[0]
        self.dealt = self._used_up(Guide.of(table, known).cards > 0)
        self.cards = self._cards()
        self.roles = self._roles()
        wolves = sum(table.counts[wolf] for wolf in table.wolves)
        room = self.cards[table.players :, table.wolves].any(axis=1).sum() + len(table.dawn.holders)
        self.no_wolf = bool(wolves <= room and np.delete(self.roles, table.wolves, 1).any(axis=1).all())
        self.some_wolf = bool(self.roles[:, table.wolves].any())

    def allows(self, story: Story) -> bool:
        return can_be_true(self._table, frozenset(filter(None, (self._known, story))))

    def _cards(self) -> Flags:
        table, known = self._table, self._known
        cards = self.dealt.copy()
        for when, waking in enumerate(table.wakings):
            if known and when in self._own:
                found = readings(table, when, known.seat, self._own[when])
                for at, card in found[0].pins[0] if len(found) == len(found[0].pins) == 1 else ():
                    cards[at] = np.arange(table.kinds) == card
                cards = self._used_up(cards)
                if waking.changes:
                    source = acts_of(table, when).source[
                        known.seat, [waking.picks[known.seat][reading.deed] for reading in found]
                    ]
                    cards = np.asarray(cards[source].any(axis=0))
            elif waking.changes and (waking.dealt or self._copied[list(waking.cards)].any()):
                actors = self.dealt[: table.players, table.copiers if waking.copied else list(waking.cards)].any(axis=1)
                cards = cards | cards[acts_of(table, when).source[:-1][actors]].any(axis=(0, 1))
        for at, card in table.face_up:
            cards[at] = np.arange(table.kinds) == card
        return self._used_up(cards) if table.face_up else cards

    def _roles(self) -> Flags:
        table, known = self._table, self._known
        cards = self.cards[: table.players]
        roles = cards.copy()
        for copier in table.copiers:
            idle = (np.arange(table.kinds) == table.uncopied) & self.dealt[table.players :, copier].any()
            roles[cards[:, copier]] |= self._copied | idle
            roles[:, copier] = False
        for when in table.turning:
            waking, acts = table.wakings[when], acts_of(table, when)
            turns = acts.turns
            if known and when in self._own:
                found = readings(table, when, known.seat, self._own[when])
                turns = turns[known.seat, [waking.picks[known.seat][reading.deed] for reading in found]]
            holders = cards[:, table.copiers if waking.copied else list(waking.cards)].any(axis=1)
            roles[np.ix_(holders, np.unique(turns))] = True
        for seat in table.dawn.holders:
            makes = (
                table.makes[[known.artifact]] if known and known.seat == seat and known.artifact else table.makes[1:]
            )
            roles[seat] &= BLANK in makes
            roles[seat, makes] = True
        roles[:, BLANK] = False
        return roles

    def _used_up(self, possible: Flags) -> Flags:
        """A card whose copies are all accounted for is nowhere else."""
        sure = possible.sum(axis=1) == 1
        spent = possible[sure].sum(axis=0) >= self._table.counts
        return np.asarray(possible & (sure[:, None] | ~spent))
