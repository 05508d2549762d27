"""Weighs worlds by how well each explains what was said."""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache

import numpy as np

from werewolf.solver._arrays import Cards, Flags, Floats, hedged, hedged_chance, tally
from werewolf.solver._odds import Grid
from werewolf.solver._one_night._bounds import Bounds
from werewolf.solver._one_night._people import Account
from werewolf.solver._one_night._sample import Sampler
from werewolf.solver._one_night._story import Story
from werewolf.solver._one_night._worlds import Worlds


@lru_cache(maxsize=512)
def _folded(account: Account) -> tuple[Floats, list[tuple[Story, Floats]]]:
    """A story that tells only the card is as true as the state of mind says, so its gain can join the base."""
    base, gains = account.base.copy(), []
    for story, gain in account.gains:
        if story == Story(story.seat, story.card):
            minds = slice(2 * story.card, 2 * story.card + 2)
            base[minds] += gain[minds]
        else:
            gains.append((story, gain))
    return base, gains


class Weighing:
    def __init__(
        self,
        worlds: Worlds,
        accounts: Sequence[Account],
        seats: Sequence[str],
        sample: tuple[Sampler, Bounds] | None = None,
    ) -> None:
        self.names = worlds.table.names
        self._worlds = worlds
        self._accounts = accounts
        self._seats = seats
        self._sampler = sample[0] if sample else None
        self._bounds = sample[1] if sample else None
        self.settled: Mapping[str, float] = {}
        weight = worlds.weight.copy()
        for account in accounts:
            weight *= self._likelihood(account)
        self._weight = weight / weight.sum()

    @property
    def weighed(self) -> tuple[Worlds, Floats]:
        return self._worlds, self._weight

    def _likelihood(self, account: Account) -> Floats:
        mind, (base, gains) = self._worlds.minds[account.seat], _folded(account)
        likelihood: Floats = base.take(mind)
        for story, gain in gains:
            rows, truth = self._worlds.truth(story)
            likelihood[rows] += gain.take(mind.take(rows)) * truth
        return likelihood

    @cached_property
    def _error(self) -> float:
        return self._sampler.margin(self._worlds, self._weight) if self._sampler else 0.0

    def error(self) -> float:
        return self._error

    def cards(self) -> Grid:
        return list(self._chances(self._worlds.boards[-1], self._bounds.cards if self._bounds else None).tolist())

    def dealt(self) -> Grid:
        return list(self._chances(self._worlds.boards[0], self._bounds.dealt if self._bounds else None).tolist())

    def roles(self) -> Grid:
        return self._roles

    @cached_property
    def _roles(self) -> Grid:
        return list(self._chances(self._worlds.roles, self._bounds.roles if self._bounds else None).tolist())

    def wolf(self) -> list[float]:
        if self._bounds:
            return [sum((row[wolf] for wolf in self._worlds.table.wolves), 0.0) for row in self.roles()]
        return list(np.einsum("ij,j->i", self._worlds.wolves, self._weight).tolist())

    def no_wolf(self) -> float:
        chance = float(self._weight[~self._worlds.wolves.any(axis=0)].sum())
        bounds = self._bounds
        return hedged_chance(chance, bounds.no_wolf, bounds.some_wolf, self._error) if bounds else chance

    def honest(self) -> dict[str, float]:
        told = {self._seats[each.seat]: self._honest(each, each.standing) for each in self._accounts if each.standing}
        return {**told, **self.settled}

    def _honest(self, account: Account, story: Story) -> float:
        rows, truth = self._worlds.truth(story)
        gain = account.gains[0][1].take(self._worlds.minds[account.seat][rows])
        chance = float((self._weight[rows] * gain * truth / self._likelihood(account)[rows]).sum())
        bounds = self._bounds
        return hedged_chance(chance, chance > 0 or bounds.allows(story), True, self._error) if bounds else chance

    def _chances(self, cards: Cards, possible: Flags | None) -> Floats:
        chances = tally(cards, self._weight, len(self.names))
        return chances if possible is None else hedged(chances, possible, self._error)
