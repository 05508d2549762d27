"""One Night's options and decks, and what a role may be in it."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile
from typing import ClassVar, Self

from msgspec.structs import replace

from werewolf._engine import (
    Among,
    Artifact,
    Bestow,
    Bite,
    Call,
    CopyWakes,
    Effect,
    Look,
    Meet,
    NightStep,
    Options,
    OptionValue,
    Place,
    Refused,
    Reveal,
    Role,
    Ruleset,
    Shift,
    Swap,
    copies,
    has_effect,
    meets,
    shipped,
)
from werewolf._engine.conditions import Condition, in_deck
from werewolf._engine.role_checks import menus
from werewolf._games.one_night import roles
from werewolf._games.one_night.decks import DECKS
from werewolf._games.one_night.night import plan_night
from werewolf._games.one_night.oddities import oddities

CENTER = ("center-1", "center-2", "center-3")
WOLF_PLACE = "center-4"  # For the center wolf of a deck that has a card to hand it out.

_STARTER = ("werewolf", "werewolf", "seer", "robber", "troublemaker")
# Each further player adds one card, so a growing table learns one role at a time. Villagers give a wolf something to
# claim, and the Minion comes before any role that helps the village. See "Decks" in benchmarks/README.md.
_ADDED = ("villager", "villager", "villager", "minion", "drunk", "insomniac", "tanner", "hunter")
# How many targets there are at the smallest table.
_MOST = {Among.OTHERS: 2, Among.ANYONE: 3, Among.CENTER: 3, Among.NOBODY: 0}


class OneNightRules(Ruleset, frozen=True, eq=False):
    id = "one-night"
    players = range(3, 11)
    options: ClassVar[Mapping[str, tuple[OptionValue, ...]]] = {
        "lone_wolf": (False, True),
        "tanner_blocks": ("always", "when-alone"),
        "minion_must_survive": (True, False),
    }
    box = (*_STARTER, *_ADDED, "mason", "mason", "doppelganger")
    named_decks = DECKS
    shows_by_night = True

    def suggest(self, players: int) -> tuple[str, ...]:
        self.check_players(players)
        return tuple(self.in_wake_order((*_STARTER, *_ADDED)[: players + len(CENTER)]))

    def for_deck(self, deck: Collection[str]) -> Self:
        center = CENTER if _biters(self).isdisjoint(deck) else (*CENTER, WOLF_PLACE)
        return self if center == self.center else _with_center(self, center)  # type: ignore[return-value]

    def unshuffled(self, deck: Sequence[str]) -> tuple[str, ...]:
        biters = _biters(self)
        if biters.isdisjoint(deck) or deck[-1] in biters or not self.is_wolf(deck[-1]):
            return ()
        return (deck[-1],)

    def artifacts(self, deck: Iterable[str]) -> dict[str, str | None]:
        piles = _piles(self)
        return {each.id: each.role for card in deck if card in piles for each in piles[card]}

    def check_unshuffled(self, deck: Collection[str]) -> None:
        if (biters := _biters(self).intersection(deck)) and not self.unshuffled(tuple(deck)):
            raise Refused("no-center-wolf", card=min(biters), last=tuple(deck)[-1])

    def check_deck(self, deck: Collection[str], players: int | None = None) -> None:
        if players is not None and not _biters(self).isdisjoint(deck):
            super().check_deck(deck)
            self.check_unshuffled(deck)
        super().check_deck(deck, players)

    def goal(self, card: str) -> str:
        return "copied" if copies(self.roles[card]) else self.roles[card].team

    def calls(self, deck: Collection[str], options: Options) -> list[Call]:
        return [call for calls in plan_night(self, tuple(deck), options, True) for call in calls]

    def slips(self, left_out: tuple[str, ...] = ()) -> Mapping[str, Condition]:
        return oddities(self, left_out)

    def seatings(self) -> list[tuple[Condition, int]]:
        biting = in_deck(_biters(self))
        return [(~biting, len(CENTER)), (biting, len(CENTER) + 1)]

    def faults(self, role: Role) -> Iterator[str]:
        if role.appears_as or role.replaces:
            yield "other-games-trait"
        shared = self.steps(role.wakes_with) if role.wakes_with else ()
        if role.wakes_with and not any(map(meets, self.roles[role.wakes_with].night)):
            yield "wakes-with"
        if role.after and role.night and role.after not in self._followable():
            yield "after"
        if any(step.actions for step in role.night) and (not role.unique or role.copy_wakes is CopyWakes.ALONGSIDE):
            yield "not-alone"
        met = [effect.role for step in (*shared, *role.night) for effect in step.first if isinstance(effect, Meet)]
        known = {role.id, *(card for card, other in self.roles.items() if not copies(other))}
        if len(met) > 1 or not known.issuperset(met):
            yield "meets"
        earlier = 0
        for index, step in enumerate(role.night):
            yield from self._step_faults(step, earlier)
            counts = {0 if action.when else action.count for action in step.actions}
            earlier = counts.pop() if len(counts) == 1 and not step.if_alone else 0
            # A script has one entry for each verb, so it must be plain which step each target is for.
            for other in (*shared, *role.night[:index]):
                repeats = {each.does for each in step.actions} & {each.does for each in other.actions}
                if repeats and not (_is_plain(step) and _is_plain(other)):
                    yield "repeated-verb"

    def _followable(self) -> list[str]:
        """Nothing may move before the copy is made, nor once cards and artifacts are on show."""
        waking = dropwhile(lambda role: not copies(role), (role for role in self.roles.values() if role.night))
        return [role.id for role in waking if not has_effect(role, Reveal, Bestow)]

    def _step_faults(self, step: NightStep, earlier: int) -> Iterator[str]:
        if len(step.first) > 1 or not all(isinstance(each, Meet) or each == Look(Place.SELF) for each in step.first):
            yield "first"
        # When everyone chooses at once, a choice is made before its own step has shown anything.
        if step.if_alone != bool(step.first and step.actions) or (step.if_alone and (step.forced or not meets(step))):
            yield "if-alone"
        for actions in menus(self, step):
            taps = [each.among is Among.CENTER if each.count else each.does for each in actions]
            if len(set(taps)) < len(taps) or any(each.count and each.does in taps for each in actions):
                yield "taps"
        if step.spent_together or any(action.once or not action.repeats for action in step.actions):
            yield "other-games-trait"
        for action in step.actions:
            if not min(1, _MOST.get(action.among, 1)) <= action.count <= _MOST.get(action.among, -1):
                yield "targets"
            reach = {Place.SELF: 1, Place.TARGETS: action.count, Place.EARLIER: earlier}
            if not all(_reaches(effect, reach) for effect in action.effects):
                yield "effect"


def _is_plain(step: NightStep) -> bool:
    """Whether it always asks the same, and for targets."""
    first, *others = step.actions
    return bool(first.count) and not (others or first.when or step.if_alone)


def _reaches(effect: Effect, cards: Mapping[Place, int]) -> bool:
    """Whether there are as many cards as the effect needs."""
    match effect:
        case Look(at):
            return cards[at] > 0
        case Swap(None):
            return cards[Place.TARGETS] == 2
        case Swap(Place.SELF | Place.EARLIER as other):
            return cards[other] == cards[Place.TARGETS] == 1
    return isinstance(effect, Shift) and 0 < abs(effect.places) < OneNightRules.players[-1] - 1


@lru_cache(maxsize=256)
def _biters(rules: Ruleset) -> frozenset[str]:
    return frozenset(card for card, role in rules.roles.items() if has_effect(role, Bite))


@lru_cache(maxsize=256)
def _piles(rules: Ruleset) -> dict[str, tuple[Artifact, ...]]:
    effects = ((card, effect) for card in rules.roles for each in rules.actions(card) for effect in each.effects)
    return {card: effect.artifacts for card, effect in effects if isinstance(effect, Bestow)}


@lru_cache(maxsize=256)  # The same ruleset each time, since plans of the night are kept by it.
def _with_center(rules: Ruleset, center: tuple[str, ...]) -> Ruleset:
    return replace(rules, center=center)


RULES = OneNightRules(shipped(roles.__name__, roles.WAKE_ORDER), center=CENTER)
