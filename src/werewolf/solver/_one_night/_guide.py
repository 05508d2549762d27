"""A quick guess at which worlds the evidence will favour, made before the night is played.

It only steers the sample. A poor guess widens the error and biases nothing, provided that it rules out no true world.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import prod

import numpy as np
from msgspec import Struct

from werewolf.solver._arrays import Floats
from werewolf.solver._one_night._acts import acts_of, menu_of
from werewolf.solver._one_night._people import PASSING, Account, plausibility, sighting
from werewolf.solver._one_night._steps import Pairs
from werewolf.solver._one_night._story import Story, readings
from werewolf.solver._one_night._table import Table

_MEDDLED = 0.1  # About how often an earlier waking makes what was seen differ from what was dealt.
_TURNED = 0.25  # About how often a player who checks their card has something new to hide.


class Hint(Struct, frozen=True):
    """A world counts `hit` times if all the `pins` hold, and otherwise `miss` times."""

    teller: Pairs  # If there is one, only where that seat was dealt that card.
    pins: Pairs
    hit: float
    miss: float


class Lean(Struct, frozen=True):
    """How much each outcome of a waking counts, where this seat acts and the `pins` hold just before."""

    when: int
    seat: int
    factors: Floats
    pins: Pairs = ()


class Guide:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.cards = np.ones((table.size, table.kinds))  # By position and card dealt.
        self.links: list[Hint] = []  # About the deal.
        self.watches: list[tuple[range, Hint]] = []  # About the board at the end of these wakings.
        self.leans: list[Lean] = []
        self.minds = np.ones((table.players + 1, 2 * table.kinds))  # How far each state of mind corrects `cards`.

    @classmethod
    def of(cls, table: Table, known: Story | None, accounts: Sequence[Account] = ()) -> "Guide":
        whole = cls(table)
        for part in (*(cls._hearing(table, account) for account in accounts), cls._knowing(table, known)):
            whole.cards *= part.cards
            whole.links += part.links
            whole.watches += part.watches
            whole.leans += part.leans
            whole.minds *= part.minds
        return whole

    @staticmethod
    @lru_cache(maxsize=512)
    def _hearing(table: Table, account: Account) -> "Guide":
        guide = Guide(table)
        guide._hear(account)
        return guide

    @staticmethod
    @lru_cache(maxsize=512)
    def _knowing(table: Table, known: Story | None) -> "Guide":
        guide = Guide(table)
        guide._find()
        if known:
            guide.cards[known.seat] = table.dealable[known.seat] & (np.arange(table.kinds) == known.card)
            guide._follow(known, doubt=0)
        return guide

    def _find(self) -> None:
        """Follows what everyone finds at dawn."""
        table = self._table
        self.cards *= table.dealable
        for at, card in table.face_up:
            if table.touches(at, table.still):
                self.watches.append((range(table.still), Hint((), ((at, card),), 1, 0)))
            else:
                self.cards[at] *= np.arange(table.kinds) == card
        for when, waking in enumerate(table.wakings):
            # A mark that is missing was passed up, or its card lies in the center. The lean undoes the guess.
            if waking.dealt and waking.marks and not (waking.needs or waking.marks & table.dawn.marks):
                self.cards[: table.players, list(waking.cards)] *= PASSING
                undone = np.full(waking.width, 1 / PASSING)
                self.leans += [Lean(when, seat, undone) for seat in range(table.players)]

    def _hear(self, account: Account) -> None:
        table, row = self._table, self.cards[account.seat]
        at_ease, hiding = account.base.reshape(-1, 2).T
        row[:] = np.where(table.evil, hiding, at_ease)
        for card in table.can_turn:
            row[card] += _TURNED * (hiding[card] - row[card])
        # An artifact may settle what its holder has to hide, whatever their card.
        makes = table.makes[1:].tolist() if account.seat in table.dawn.holders else []
        for made in filter(None, makes):
            row += ((hiding if table.evil[made] else at_ease) - row) / len(makes)
        self.minds[account.seat] = account.base / row.repeat(2)
        for story, gain in reversed(account.gains):
            if story.versions:
                saw = [card for _, part in story.sure for card in part.saw]
                thought = saw[-1] if saw and story.card in table.can_turn else story.card
                otherwise, chance = row[story.card], plausibility(table, story)
                if story.artifact:
                    thought, chance = table.makes[story.artifact] or thought, chance / len(makes)
                row[story.card] += gain[2 * story.card + table.evil[thought]] * chance
                self._follow(story, doubt=otherwise / row[story.card])

    def _follow(self, story: Story, doubt: float) -> None:
        """`doubt` is the chance that the story is false although its teller was dealt the card."""
        table = self._table
        for when in table.giving if story.artifact and doubt else ():
            acts, hit = acts_of(table, when), (len(table.artifacts) - 1) * (1 - doubt)
            lean = np.where(acts.holder == story.seat, doubt + hit * (acts.gift == story.artifact), 1)
            # It holds only if they have the card.
            self.leans += [Lean(when, seat, factors) for seat, factors in enumerate(np.sqrt(lean))]
        for when, part in story.sure:
            if not (found := readings(table, when, story.seat, part)):
                continue
            waking, reading = table.wakings[when], found[0]
            alike = len(found) == 1 or (waking.changes and all(each.pins == reading.pins for each in found))
            pins = reading.pins[0] if alike and len(reading.pins) == 1 else ()
            if waking.changes and doubt and not (waking.needs or waking.marks):
                fits, deeds = np.zeros(waking.width), [each.deed for each in found]
                fits[[waking.picks[story.seat][deed] for deed in deeds]] = 1
                chance = menu_of(table, when, story.seat, PASSING).bare[deeds].sum()
                self.leans.append(Lean(when, story.seat, doubt + (1 - doubt) * fits / (chance or 1), pins))
            for cards, players in reading.company(waking):
                self._meet(story, sorted(cards), players, doubt)
            if pins:
                self._see(story, when, pins, doubt)

    def _meet(self, story: Story, cards: list[int], met: frozenset[int], doubt: float) -> None:
        table = self._table
        if met and len(cards) == 1:
            self._link(story, tuple((at, cards[0]) for at in sorted(met)), doubt, bool(table.copiers))
        for seat in () if doubt else {*range(table.players)} - {story.seat}:
            self.cards[seat, np.delete(range(table.kinds), cards + table.copiers) if seat in met else cards] = 0

    def _see(self, story: Story, when: int, pins: Pairs, doubt: float) -> None:
        table = self._table
        if when >= table.still and {*pins} <= {*table.face_up}:
            return
        touches = [each for at, _ in pins for each in table.touches(at, when, story.seat, story.card)]
        own = pins[0][0] == story.seat
        if any(table.wakings[each].cards & {*table.shifters} for each in touches):  # The deal says little of it.
            self.watches.append((range(when), self._hint(story, pins, doubt)))
            return
        if touches and (own or not doubt):
            self.watches.append((range(max(touches), when), self._hint(story, pins, doubt)))
        if not (touches and own):
            self._link(story, pins, doubt, bool(touches))

    def _link(self, story: Story, pins: Pairs, doubt: float, meddled: bool) -> None:
        if doubt or meddled:
            self.links.append(self._hint(story, pins, doubt + (1 - doubt) * _MEDDLED * meddled))
        else:
            for at, card in pins:
                self.cards[at] *= np.arange(self._table.kinds) == card

    def _hint(self, story: Story, pins: Pairs, doubt: float) -> Hint:
        chance = prod(sighting(self._table, story, *pin) for pin in pins)
        return Hint(((story.seat, story.card),), pins, doubt + (1 - doubt) / chance, doubt)


@lru_cache(maxsize=256)
def heading_for(table: Table, at: int, wakings: range) -> Floats:
    """For the card at each position, roughly the chance that these wakings bring it to `at`."""
    chances: Floats = np.eye(table.size)[at]
    for when in reversed(wakings):
        waking = table.wakings[when]
        if when in table.moving:
            after = chances[acts_of(table, when).onward[:-1]]
            each = np.mean([after[seat, : len(it)].mean(axis=0) for seat, it in enumerate(waking.outcomes)], axis=0)
            chances = chances + (each - chances) * table.players / table.size / (1 if waking.dealt else table.size)
    return chances
