"""How people talk in One Night: the chance of what a player said, given the night they had.

The rates of true first claims come from 191 recorded games (Lai et al., "Werewolf Among Us", 2023). The other
numbers are judgements.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod
from typing import TypeAlias

import numpy as np
from msgspec import Struct

from werewolf._engine import Look, Place, Role, Shift, Swap, copies, has_effect
from werewolf.solver._arrays import Floats
from werewolf.solver._claims import Testimony
from werewolf.solver._one_night._deck import Deck
from werewolf.solver._one_night._steps import Deed, Pairs
from werewolf.solver._one_night._story import NOTHING, Part, Story, claimed_story, readings
from werewolf.solver._one_night._table import Table

PASSING = 0.03  # How often a player who may move cards does nothing.

# By a role's `_habit`. They were recorded for the Robber, Drunk, Troublemaker, Insomniac, Seer and Villager.
# The Robber's recorded 60% takes in those who robbed a wolf, who are counted below as having something to hide.
_TRUE_AT_FIRST = {"takes": 0.75, "trades": 0.70, "moves": 0.81, "checks": 0.76, "looks": 0.92, "other": 0.86}
_TRUE_AT_FIRST_HIDING = 0.20  # Of those who believe themselves a wolf, Minion or Tanner.
# One claimant in four changes their story, which is about as many as open with a village bluff. So few of those stand.
_BLUFF_STANDS = 0.2
_LIE_STANDS = 0.8
_TRUTH_DROPPED = 0.03
_TRUTH_DROPPED_HIDING = 0.7
_OWNS_UP = 0.9  # A changed story ends on the truth.
_OWNS_UP_HIDING = 0.25
_MISTAKE = 0.02  # The right card, with a wrong detail.
_HALF_TRUTH = 0.3  # Whoever finds that their card has turned evil keeps the role, and changes what they saw.
_BLUFFS_EVIL = 0.1  # How tempting a card outside the village is as a bluff, against any other.
_CAREFUL = 0.5  # The share of liars who fit their story to what has been said. The rest pay no heed.
_LAST_TO_SPEAK = 2.0  # How much likelier it is that someone with something to hide stays silent when all else spoke.
_BARELY = 0.01  # For what only copying could bring about.
_UNTOUCHED = 0.6  # Whoever bluffs a look at their own card says that they kept it, and so of a card that all saw laid.

_Heard: TypeAlias = tuple[tuple[int, int], ...]  # Seats, and the cards that they have claimed.


class Account(Struct, frozen=True, eq=False):
    """The likelihood of a player's words, by state of mind: `base`, plus the gain of each story that is true."""

    seat: int
    base: Floats
    gains: tuple[tuple[Story, Floats], ...] = ()
    standing: Story | None = None  # If so, its gain comes first.


class Habits:
    """The chance of each course of talk, by state of mind: `2 * card dealt + has something to hide`."""

    def __init__(self, deck: Deck) -> None:
        self.dealt = np.repeat(np.arange(deck.kinds), 2)
        self.hiding = hiding = np.tile([False, True], deck.kinds)
        self.turned = hiding & ~deck.evil[self.dealt]
        candour = np.array([_TRUE_AT_FIRST[habit] for habit in ("other", *map(_habit, deck.roles.values()))])
        opens_true = np.where(hiding, _TRUE_AT_FIRST_HIDING, candour[self.dealt])
        self._keeps_truth = opens_true * (1 - np.where(hiding, _TRUTH_DROPPED_HIDING, _TRUTH_DROPPED))
        self._keeps_lie = (1 - opens_true) * np.where(hiding, _LIE_STANDS, _BLUFF_STANDS)
        self.drops_truth = opens_true - self._keeps_truth
        self.drops_lie = 1 - opens_true - self._keeps_lie

    def ends(self, changed: bool) -> tuple[Floats, Floats]:
        """On a true story and on a false one."""
        owns_up = np.where(self.hiding, _OWNS_UP_HIDING, _OWNS_UP)
        if changed:
            return self.drops_lie * owns_up, self.drops_lie * (1 - owns_up)
        return self._keeps_truth, self._keeps_lie


habits_of = lru_cache(maxsize=64)(Habits)


def _habit(role: Role) -> str:
    effects = {effect for step in role.night for action in step.actions for effect in action.effects}
    checks = Look(Place.SELF) in effects or any(Look(Place.SELF) in step.first for step in role.night)
    if Swap(Place.SELF) in effects:
        return "takes" if checks else "trades"
    if has_effect(role, Swap, Shift):
        return "moves"
    return "checks" if checks else "looks" if has_effect(role, Look) and not copies(role) else "other"


@lru_cache(maxsize=256)
def silence(deck: Deck, seat: int, spoken: float) -> Account:
    """Says nothing until others speak, and more as the share who have `spoken` grows."""
    return Account(seat, np.where(habits_of(deck).hiding, 1 + (_LAST_TO_SPEAK - 1) * spoken**2, 1.0))


@lru_cache(maxsize=2048)
def account_of(table: Table, positions: Sequence[str], testimony: Testimony) -> Account:
    habits = habits_of(table)
    dropped = [claimed_story(claim, table, positions) for claim in testimony.dropped]
    gains = [(story, habits.drops_truth / len(dropped) / (_invented(table, story, ()) or 1)) for story in dropped]
    if not testimony.standing:
        return Account(dropped[0].seat, habits.drops_lie, tuple(gains))

    story = claimed_story(testimony.standing, table, positions)
    true, false = habits.ends(bool(dropped))
    heard = tuple((positions.index(player), table.code(role)) for player, role in testimony.heard)
    # Everything is measured against the chance that a liar would have made up just these words.
    base, bare = false, Story(story.seat, story.card)
    if story != bare:
        garbled = true * _MISTAKE + false * _HALF_TRUTH * habits.turned
        base = base + garbled * (story.card == habits.dealt) / _as_bluff(table, bare, heard)
    return Account(story.seat, base, ((story, true / _as_bluff(table, story, heard)), *gains), story)


def _as_bluff(table: Table, story: Story, heard: _Heard) -> float:
    """The chance that a liar tells this story. So echoing an earlier claim earns less trust than being echoed."""
    return (1 - _CAREFUL) * _invented(table, story, ()) + _CAREFUL * _invented(table, story, heard) or 1


@lru_cache(maxsize=2048)
def _invented(table: Table, story: Story, heard: _Heard) -> float:
    """A liar picks a card that nobody was `heard` to claim, and a night that its holder might have had."""
    appeal = [
        left * (_BLUFFS_EVIL if evil else 1) for left, evil in zip(_unclaimed(table, heard), table.evil, strict=True)
    ]
    chance = appeal[story.card] / (sum(appeal) or 1) * plausibility(table, story, heard)
    if story.artifact is None:
        return chance
    pile = np.where(table.evil[table.makes], _BLUFFS_EVIL, 1)
    return chance * float(pile[story.artifact] / pile[1:].sum())


def _unclaimed(table: Table, heard: _Heard) -> list[int]:
    left = list(table.shuffled)
    for _, card in heard:
        left[card] = max(left[card] - 1, 0)
    return left


@lru_cache(maxsize=2048)
def plausibility(table: Table, story: Story, heard: _Heard = ()) -> float:
    """Roughly the chance of these details for a true holder of the card, if all that was `heard` is true."""
    return sum(prod(_part_chance(table, when, story, part, heard) for when, part in each) for each in story.versions)


def _part_chance(table: Table, when: int, story: Story, part: Part, heard: _Heard) -> float:
    waking, deeds = table.wakings[when], table.wakings[when].deeds[story.seat]
    shown = dict(table.face_up) if when >= table.still else {}

    def finding(deed: Deed, pins: Pairs) -> float:
        """Of the cards told, and of any others being what the deed needs."""
        seen = prod(sighting(table, story, at, card, heard) for at, card in pins if at not in shown)
        unseen = (teams for at, teams in deed.needs if at not in shown and at not in dict(pins))
        return seen * prod(sum(table.counts[card] for card in table.on_teams(teams)) / table.size for teams in unseen)

    total = 0.0
    for reading in readings(table, when, story.seat, part):
        chance = sum(finding(deeds[reading.deed], pins) for pins in reading.pins)
        if reading.met is not None:
            fellows = sum(table.shuffled[card] - (card == story.card) for card in waking.meets or ())
            chance *= _meeting(table, fellows, len(reading.met))
        total += deeds[reading.deed].chance(PASSING) * chance
    if not waking.marks:
        return total
    # A liar has seen the marks too, and tells of a night that would have left them.
    left = [deeds[each.deed] for each in readings(table, when, story.seat, NOTHING)]
    left = [deed for deed in left if deed.outcome.marks] or left
    return min(total / (sum(deed.chance(PASSING) * finding(deed, ()) for deed in left) or 1), 1)


def sighting(table: Table, story: Story, at: int, card: int, heard: _Heard = ()) -> float:
    """Roughly the chance of finding this card there."""
    if at == story.seat:
        share = table.counts[card] / (table.size - 1)
        return _UNTOUCHED if card == story.card else (1 - _UNTOUCHED) * max(share, _BARELY)
    if at in table.laid:
        return _UNTOUCHED if card == table.laid[at] else (1 - _UNTOUCHED) / table.size
    if at in (claimed := dict(heard)):
        return float(claimed[at] == card)
    left = _unclaimed(table, (*heard, (story.seat, story.card)))
    return max(left[card] / sum(left), _BARELY)


def _meeting(table: Table, fellows: int, met: int) -> float:
    """The chance of meeting one given set of players. Only copying makes more of them than there are cards."""
    size = sum(table.shuffled)
    ways = comb(size - table.players, fellows - met) if met <= fellows else 0
    return (ways or 0.02) / comb(size - 1, fellows)
