"""The solver's answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Protocol, TypeAlias

from werewolf._engine import Claim, Game

Conflict: TypeAlias = tuple[Claim, ...]
Chances: TypeAlias = dict[str, dict[str, float]]
Grid: TypeAlias = Sequence[Sequence[float]]  # A row for each position, a column for each of `names`.


class Reckoning(Protocol):
    """The weighed worlds behind an answer. Each sum over them is taken only if somebody asks for it."""

    @property
    def names(self) -> Sequence[str]: ...
    def error(self) -> float: ...
    def cards(self) -> Grid: ...
    def roles(self) -> Grid: ...
    def dealt(self) -> Grid: ...
    def wolf(self) -> Sequence[float]: ...
    def no_wolf(self) -> float: ...
    def honest(self) -> dict[str, float]: ...


class Puzzle(Protocol):
    """One game as one viewer knows it."""

    def allows(self, claims: Sequence[Claim]) -> bool:
        """False only if no legal game makes all of these true."""

    def uniform(self, effort: float, seed: int) -> Reckoning: ...

    def weigh(self, claims: Sequence[Claim], effort: float, seed: int) -> Reckoning: ...

    def games(self, claims: Sequence[Claim] | None, effort: float, rng: Random) -> Iterator[Game | None]:
        """Games drawn without end, under `uniform` if there are no `claims`. None is a draw that came to nothing."""


class Odds:
    """What `solve` found. Cards with no chance are left out, and the likeliest comes first."""

    def __init__(
        self,
        seats: Sequence[str],
        positions: Sequence[str],
        reckoning: Reckoning,
        find_conflicts: Callable[[], tuple[Conflict, ...]],
    ) -> None:
        self._seats = seats
        self._positions = positions
        self._reckoning = reckoning
        self._find_conflicts = find_conflicts

    def __repr__(self) -> str:
        wolves = ", ".join(f"{player} {chance:.0%}" for player, chance in self.wolf.items())
        return f"<Odds of a wolf: {wolves}; {'exact' if self.exact else f'within {self.error:.1%}'}>"

    @cached_property
    def cards(self) -> Chances:
        """For each position, the chance of each printed card lying there at dawn."""
        return self._chances(self._positions, self._reckoning.cards())

    @cached_property
    def roles(self) -> Chances:
        """What each player counts as at dawn: their card, what it has become, or what an artifact makes them.

        A Cursed who has turned is a `werewolf` only here and in `wolf`.
        """
        return self._chances(self._seats, self._reckoning.roles())

    @cached_property
    def dealt(self) -> Chances:
        """For each position, the chance of each card having been dealt there."""
        return self._chances(self._positions, self._reckoning.dealt())

    @cached_property
    def wolf(self) -> dict[str, float]:
        """For each player, living or dead, the chance that they are a wolf now. The Minion is none."""
        return dict(zip(self._seats, map(_chance, self._reckoning.wolf()), strict=True))

    @cached_property
    def no_wolf(self) -> float:
        """The chance that no player is a wolf."""
        return _chance(self._reckoning.no_wolf())

    @cached_property
    def honest(self) -> dict[str, float]:
        """For each player with a standing claim, the chance that all of it is true. Empty under `uniform`."""
        honest = self._reckoning.honest()
        return {player: _chance(honest[player]) for player in self._seats if player in honest}

    @cached_property
    def conflicts(self) -> tuple[Conflict, ...]:
        """The sets of standing claims that cannot all be true, with no claim to spare, smallest first.

        A set of one is a claim that the rules, or what the viewer knows, make impossible. At most 64 are
        listed, and with more than ten claims the search for further ones may stop sooner.
        """
        return self._find_conflicts()

    @property
    def exact(self) -> bool:
        """Whether every world was counted, rather than a sample."""
        return not self.error

    @cached_property
    def error(self) -> float:
        """A chance lies within this much of the model's exact one, at least 19 times in 20."""
        return self._reckoning.error()

    def _chances(self, positions: Sequence[str], grid: Grid) -> Chances:
        chances = {}
        for position, row in zip(positions, grid, strict=True):
            ranked = sorted(zip(self._reckoning.names, row, strict=True), key=lambda pair: -pair[1])
            chances[position] = {card: _chance(chance) for card, chance in ranked if chance > 0}
        return chances


def _chance(total: float) -> float:
    """Long sums can miss certainty by a rounding error, either way."""
    return 1.0 if total > 1 - 1e-13 else total
