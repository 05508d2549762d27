"""Many worlds at once. The last axis of an array runs over worlds, and cards are small numbers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Cards: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Indices: TypeAlias = NDArray[np.integer[Any]]


class Pile:
    """Numbers every state of a deck as it is dealt out: the state says how many of each card are left."""

    def __init__(self, counts: Sequence[int]) -> None:
        self.kinds = np.flatnonzero(counts).astype(np.uint8)
        radix = np.array(counts)[self.kinds] + 1
        strides = np.cumprod(radix) // radix
        states = np.arange(radix.prod())
        left = states[:, None] // strides % radix
        self.full = len(states) - 1
        # By state and kind dealt. One state past the full pile stands for dealing a card that is not there.
        self.after = np.where(left > 0, states[:, None] - strides, len(states))
        sizes = left.sum(axis=1)
        self._by_size = [np.flatnonzero(sizes == size) for size in range(1, sum(counts) + 1)]

    def outlook(self, weights: Floats) -> Floats:
        """For each state, the total weight of the ways to finish the deal. `weights` is by turn and kind."""
        total = np.zeros(self.full + 2)
        total[0] = 1
        for states, weight in zip(self._by_size, weights[::-1], strict=True):
            total[states] = (total[self.after[states]] * weight).sum(axis=1)
        return total


pile_of = lru_cache(maxsize=16)(Pile)


def is_any(cards: Cards, kinds: Iterable[int]) -> Flags:
    found = np.zeros(cards.shape, bool)
    for kind in kinds:
        found |= cards == kind
    return found


def tally(cards: Cards, weight: Floats, kinds: int) -> Floats:
    """The weight on each kind of card, for each row of `cards`."""
    sums = []
    for start in range(0, len(cards), 3):  # Three rows at a time, since a pass over the weights is what costs.
        rows = cards[start : start + 3]
        packed = rows[0].astype(np.uint16)
        for row in rows[1:]:
            packed = packed * kinds + row
        joint = np.bincount(packed, weight, kinds ** len(rows))
        sums += [joint.reshape(kinds**index, kinds, -1).sum(axis=(0, 2)) for index in range(len(rows))]
    return np.array(sums, dtype=np.float64)


def thin(score: Floats, most: int, rng: np.random.Generator) -> tuple[Indices, Floats | None]:
    """Keeps about `most` of the candidates, and gives the factor on each one's weight that leaves sums unbiased.

    Those with a high score are kept outright and the rest drawn in proportion (Fearnhead and Clifford's resampling).
    The factor is None if nothing had to go.
    """
    alive = np.flatnonzero(score > 0)
    if len(alive) <= most:
        return alive, None
    score = score[alive]
    bar = score.sum() / most
    for _ in range(3):
        sure = score >= bar
        draws = max(most - int(np.count_nonzero(sure)), 1)
        rest = score * ~sure
        bar = rest.sum() / draws
    ladder = rest.cumsum()
    # One draw from each of equal stretches. A single shared offset would pick the same child of every parent.
    drawn = np.minimum(ladder.searchsorted((np.arange(draws) + rng.random(draws)) * bar, "right"), len(score) - 1)
    kept = np.flatnonzero(sure)
    return alive[np.concatenate((kept, drawn))], np.concatenate((np.ones(len(kept)), bar / score[drawn]))


def margin(shares: Floats) -> float:
    """Two standard errors of an even chance, from independent draws that hold these shares of the weight."""
    return min(1.0, float(np.sqrt(np.square(shares).sum())))


def hedged(chances: Floats, possible: Flags, error: float) -> Floats:
    """A sample can miss a rare world, so whatever is `possible` keeps a chance far below the error."""
    chances = np.where(possible, np.maximum(chances, error * error / 100), chances)
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def hedged_chance(chance: float, can_hold: bool, can_fail: bool, error: float) -> float:
    return float(hedged(np.array([[chance, 1 - chance]]), np.array([[can_hold, can_fail]]), error)[0, 0])


def drawn_by(weight: Floats, rng: Random) -> Iterator[int]:
    """Indices without end, each as likely as its weight."""
    running = weight.cumsum()
    while True:
        yield int(running.searchsorted(rng.random() * running[-1], side="right"))
