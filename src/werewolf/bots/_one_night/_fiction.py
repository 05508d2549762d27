"""Makes up a night as another card."""

from collections.abc import Iterable, Sequence
from math import prod
from random import Random

from werewolf._engine import (
    Action,
    Among,
    Become,
    Bestow,
    Claim,
    Convert,
    Effect,
    Look,
    Meet,
    Option,
    Place,
    Reveal,
    Shield,
    Swap,
    available,
    has_effect,
)
from werewolf._games.one_night.night import uses_own_card
from werewolf._games.one_night.ruleset import WOLF_PLACE
from werewolf._talk.deeds import can_do
from werewolf.bots._one_night._mind import Mind
from werewolf.bots._one_night._night import pick

_UNMOVED, _MOVED = 0.7, 0.5  # How safe it is to say that its own card stayed, or that it was changed.
_CRYING_WOLF = 0.4  # And to say that a card which it saw was a wolf.
# How often a daring look finds a wolf, against a true one: at a seat, and in the center beside those it believes in.
_FRAMES, _FINDS = 1.5, 0.6
_BACKS_A_PARTNER = 0.65  # How often a daring look is at a wolf whom it met, and who can still play along.


class Fiction:
    """A night as `card`, made up step by step. `safety` is the chance of getting away with the riskiest part."""

    def __init__(self, mind: Mind, card: str, rng: Random, daring: bool = False) -> None:
        self._mind, self._card, self._rng, self._daring = mind, card, rng, daring
        self.cries_wolf = False
        self._steps = list(mind.rules.steps(card))
        self._saw: list[str] = []
        self._met: tuple[str, ...] | None = None
        self._sights: dict[str, str] = {}  # By where the card began.
        self._origins: dict[str, str] = {}
        self.safety = 1.0
        targets, earlier, does = tuple[str, ...](), tuple[str, ...](), None
        for step in self._steps:  # A copy adds to them.
            self._imagine(step.first, (), ())
            actions = () if step.if_alone and self._met else available(step, mind.view.options)
            if offered := self._offered(actions, earlier):
                # Whoever it really robbed of a wolf must go on thinking that they are one.
                spared = {mind.you, *self._sights, *(self._met or ()), *mind.trail.moved.keys() & mind.others}
                option, picked = pick(list(offered), spared, mind.view.seats, rng)
                picked = self._peeked(offered[option], option) or self._partner(offered[option], option) or picked
                self._imagine(offered[option].effects, picked, earlier)
                targets, earlier, does = targets + picked, picked, does or (None if picked else option.does)
        self.claim = Claim(mind.you, card, targets, tuple(self._saw), self._met, does)

    def _offered(self, actions: Sequence[Action], earlier: tuple[str, ...]) -> dict[Option, Action]:
        """Only what agrees with the shields and artifacts that everyone can see."""
        mind, found = self._mind, self._mind.found
        places = {Among.ANYONE: mind.view.seats, Among.CENTER: mind.rules.center, Among.NOBODY: ()}
        offered = {}
        for action in actions:
            among = [at for at in places.get(action.among, mind.others) if action.repeats or at not in earlier]
            among = [at for at in among if (at in found.shielded) == has_effect(action, Shield)]
            if has_effect(action, Bestow):
                among = [at for at in among if at in found.artifacts]
            if has_effect(action, Reveal):
                among = [at for at in among if at in found.face_up] or among
            if len(among) < action.count:
                self.safety *= not has_effect(action, Shield, Bestow)  # Few would believe that it passed.
            elif not (mind.you in found.shielded and uses_own_card(action)):
                offered[Option(action.does, tuple(among), action.count)] = action
        return offered

    def _peeked(self, action: Action, option: Option) -> tuple[str, ...]:
        """A wolf that has really seen a player's card tells of that look, which its holder will bear out."""
        mind = self._mind
        looks = option.count == 1 and Look() in action.effects and not has_effect(action, Reveal)
        seen = (at for at, _ in mind.view.seen if at in option.among and at in mind.others and at not in self._sights)
        return tuple(seen)[:1] if looks and mind.rules.is_wolf(mind.view.card or "") else ()

    def _partner(self, action: Action, option: Option) -> tuple[str, ...]:
        mind = self._mind
        if not (self._daring and option.count == 1 and has_effect(action, Look)) or has_effect(action, Reveal):
            return ()
        silent = [at for at in mind.view.met or () if at in option.among and at in mind.unclaimed]
        return tuple(at for at in silent if at not in self._sights)[:1] if self._rng.random() < _BACKS_A_PARTNER else ()

    def _imagine(self, effects: Iterable[Effect], picked: tuple[str, ...], earlier: tuple[str, ...]) -> None:
        places = {Place.SELF: (self._mind.you,), Place.TARGETS: picked, Place.EARLIER: earlier, None: ()}
        origins = self._origins
        for effect in effects:
            match effect:
                case Look(at):
                    open_to_view = (place for place in places[at] if place not in self._mind.found.shielded)
                    self._saw += [self._see(origins.get(place, place)) for place in open_to_view]
                case Convert(team) if self._mind.rules.roles[self._saw[-1]].team is team:
                    self.safety = 0
                case Reveal():
                    self._saw[-1] = self._turned_over(picked[0])
                case Swap(other):
                    one, two = places[other] + picked
                    origins[one], origins[two] = origins.get(two, two), origins.get(one, one)
                case Meet(role) if self._met is None:
                    self._meet(role)
                case Become() if self._saw[-1] != self._card:
                    self._steps += self._mind.rules.steps(self._saw[-1])
                    self.safety *= self._mind.is_village(self._saw[-1])

    def _turned_over(self, player: str) -> str:
        """The card that lies face up there, or else one that would have had to be turned back."""
        mind = self._mind
        if player in mind.found.face_up:
            return mind.found.face_up[player]
        self.safety = min(self.safety, _CRYING_WOLF * (1 - mind.odds.wolf[player]))
        return self._a_wolf()

    def _a_wolf(self) -> str:
        deck = self._mind.view.deck
        return max(deck, key=lambda card: (self._mind.rules.is_wolf(card), deck.count(card)))

    def _finds_a_wolf(self, place: str) -> bool:
        """Never in a friend."""
        mind, deck = self._mind, self._mind.view.deck
        if not self._daring or can_do(mind.rules, self._card) != {"looked"} or place in (mind.view.met or ()):
            return False
        wolves = sum(map(mind.rules.is_wolf, deck)) - sum(map(mind.rules.is_wolf, self._sights.values()))
        return self._rng.random() < (_FRAMES if place in mind.others else _FINDS) * wolves / (len(deck) - 1)

    def _see(self, place: str) -> str:
        if place not in self._sights:
            self._sights[place], safety = self._guess(place)
            twice = place != self._mind.you and self._sights[place] == self._card
            self.safety = 0 if twice else min(self.safety, safety)
        return self._sights[place]

    def _guess(self, place: str) -> tuple[str, float]:
        """A card to have seen there, and the chance of getting away with it."""
        mind, claims, deck = self._mind, self._mind.floor.claims, self._mind.view.deck
        if place == mind.you:
            heard = [claim.role for claim in claims.values() if claim.role and mind.was_moved(place)]
            return self._rng.choice([(self._card, _UNMOVED), *((card, _MOVED) for card in heard)])
        if self._finds_a_wolf(place):
            self.cries_wolf = True
            return self._a_wolf(), _CRYING_WOLF
        if (claim := claims.get(place)) and claim.role:
            return claim.role, 1
        # Everyone knows what began where the center wolf lies, so what matters there is whether it has gone.
        chances = (mind.odds.cards if place == WOLF_PLACE else mind.odds.dealt)[place]
        if place in mind.rules.center:
            (card,) = self._rng.choices(list(chances), list(chances.values()))
            elsewhere = sum(mind.odds.dealt[player].get(card, 0) for player in mind.others) / deck.count(card)
            return card, 1 - elsewhere if mind.is_village(card) else 1
        card = max(filter(mind.is_village, deck), key=lambda each: (chances.get(each, 0), deck.count(each)))
        return card, chances.get(card, 0) + mind.dealt_wolf(mind.odds, place) / 2  # A fellow wolf may play along.

    def _meet(self, role: str) -> None:
        """Those of its own kind have to say the same of it."""
        mind, cards = self._mind, self._mind.rules.waking_as(role)
        claims = (claim for claim in mind.floor.claims.values() if claim.role in cards and claim.by != mind.you)
        self._met = tuple(each.by for each in claims if self._card not in cards or mind.you in (each.met or ()))
        if not self._met:
            alone = prod(1 - sum(mind.odds.dealt[player].get(card, 0) for card in cards) for player in mind.others)
            self.safety = min(self.safety, alone)
