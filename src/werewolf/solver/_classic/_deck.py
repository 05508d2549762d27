"""A classic deck's cards as small numbers, and what each can do under the table's options."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from werewolf._engine import Action, Effect, OptionValue, Role, Ruleset, Team, has_effect, meets
from werewolf.solver._arrays import Flags, Floats
from werewolf.solver._terms import written_in

_TERMS = """
    team village wolf minion tanner wakes_with appears_as shoots vow word once repeats spent_together
    first_night heir_to turns_into proclaims reprieved others anyone prey dead victim
    attack protect poison revive inspect scry link first meet role
"""


class Deck:
    """Flags and weights run over kinds: each card as dealt, and then the card that turns, once for each dawn so far.

    So a card's own kind is that of one that has not turned. Times are given as the number of `dawns` gone by.
    """

    def __init__(
        self, rules: Ruleset, cards: tuple[str, ...], settings: tuple[tuple[str, OptionValue], ...], dawns: int
    ) -> None:
        self.rules = rules
        self.options = dict(settings)
        dealt = [role for role in rules.roles.values() if role.id in cards]
        self.names = tuple(role.id for role in dealt)
        self.counts = tuple(map(cards.count, self.names))
        turning = [card for card, role in enumerate(dealt) if role.turns_into]
        # The kinds of the card that turns: first if it has not, and then by the dawn at which it did.
        self.fates = [*turning[:1], *range(len(dealt), len(dealt) + dawns)] if turning else []
        self.card_of = np.array([*range(len(dealt)), *turning[:1] * dawns], np.uint8)
        self.roles = [dealt[card] for card in self.card_of]
        self._flags: dict[tuple[object, ...], Flags] = {}
        self.is_wolf = self.wolf_after(dawns)
        self.helps = self.where(lambda role: role.team is Team.MINION)
        self.is_loner = self.where(lambda role: role.team is Team.TANNER)
        self.shoots = self.where(lambda role: role.shoots)
        self.unbitten = self.is_wolf | self.where(lambda role: role.turns_into)  # The pack kills none of these.
        self.wolves = self.copies(self.is_wolf)
        self.decreed = any(role.house for role in self.roles)  # A moderator may kill or spare anyone.
        # Any other trait might undo a deduction, so with one in the deck only the cards that were shown count.
        self.followed = len(turning) < 2 and all(written_in(role, _TERMS) for role in dealt)
        self._actions: dict[tuple[object, ...], list[Action]] = {}

    def where(self, holds: Callable[[Role], object]) -> Flags:
        """By the card dealt."""
        return np.array([bool(holds(role)) for role in self.roles])

    def only(self, card: str) -> Flags:
        return self._after(0, _is, card)

    def held(self, card: str, dawns: int) -> Flags:
        return self._after(dawns, _is, card)

    def seen_as(self, card: str, dawns: int) -> Flags:
        return self._after(dawns, _appears_as, card)

    def wolf_after(self, dawns: int) -> Flags:
        return self._after(dawns, _is_wolf, self.rules)

    def seems_wolf(self, dawns: int) -> Flags:
        return self._after(dawns, _seems_wolf, self.rules)

    def _after(self, dawns: int, holds: Callable[..., bool], detail: object) -> Flags:
        """By the card held then. The answer is kept, and must not be changed."""
        turned = self.fates[1 : dawns + 1]
        key = len(turned), holds, detail
        if key not in self._flags:
            roles = (
                self.rules.roles[role.turns_into or ""] if kind in turned else role
                for kind, role in enumerate(self.roles)
            )
            self._flags[key] = np.array([holds(role, detail) for role in roles])
        return self._flags[key]

    def company(self, card: str) -> Flags | None:
        """Whom this card is shown at the deal, unless that is nobody or its own pack."""
        shown = next(filter(None, map(meets, self.rules.steps(card))), None)
        return self.where(lambda role: role.id in self.rules.waking_as(shown)) if shown else None

    def copies(self, kinds: Flags) -> int:
        """How many such cards were dealt."""
        return int(np.dot(self.counts, kinds[: len(self.counts)]))

    def by_card(self, weights: Floats) -> Floats:
        """Adds up the kinds of each card."""
        if len(self.fates) < 2:
            return weights
        summed = weights[:, : len(self.names)].copy()
        summed[:, self.fates[0]] = weights[:, self.fates].sum(axis=1)
        return summed

    def actions(self, card: str, *effects: type[Effect]) -> list[Action]:
        """With `effects`, those that have one of them."""
        if (key := (card, effects)) not in self._actions:
            every = self.rules.actions(card, self.options) if card in self.names else []
            self._actions[key] = [each for each in every if not effects or has_effect(each, *effects)]
        return self._actions[key]

    def able(self, effect: type[Effect]) -> list[int]:
        return [code for code, card in enumerate(self.names) if self.actions(card, effect)]


def _is(role: Role, card: str) -> bool:
    return role.id == card


def _appears_as(role: Role, card: str) -> bool:
    return (role.appears_as or role.id) == card


def _is_wolf(role: Role, rules: Ruleset) -> bool:
    return rules.is_wolf(role.id)


def _seems_wolf(role: Role, rules: Ruleset) -> bool:
    return rules.is_wolf(role.appears_as or role.id)


deck_of = lru_cache(maxsize=128)(Deck)
