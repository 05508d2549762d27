"""Many worlds at once. The last axis of an array runs over worlds, and cards are small numbers."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from math import factorial
from operator import or_
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Cards: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.float64]
Flags: TypeAlias = NDArray[np.bool_]
Indices: TypeAlias = NDArray[np.integer[Any]]

# Once glibc has freed a block this large, it stops handing smaller ones back to the system after each use.
np.empty(2**22, np.uint8)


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
        self._by_size = [np.flatnonzero(sizes == size) for size in range(sum(counts) + 1)]
        rank = np.full(len(states) + 1, -1)
        for alike in self._by_size:
            rank[alike] = np.arange(len(alike))
        # The same by turn, with each state numbered among those of its size, and -1 for a card that is not there.
        self.steps = [rank[self.after[alike]] for alike in self._by_size[:0:-1]]

    def prospects(self, weights: Floats) -> list[Floats]:
        """For each of the `steps`, the total weight of the ways to finish the deal after it.

        `weights` is by turn and kind.
        """
        prospects, total = [], np.array([1.0, 0])
        for step, weight in zip(self.steps[::-1], weights[::-1], strict=True):
            prospects.append(total.take(step))
            total = np.zeros(len(step) + 1)
            np.einsum("ij,j->i", prospects[-1], weight, out=total[:-1])
        return prospects[::-1]

    def outlook(self, weights: Floats) -> Floats:
        """For each state, the total weight of the ways to finish the deal."""
        total = np.zeros(self.full + 2)
        total[0] = 1
        for states, prospect, weight in zip(self._by_size[:0:-1], self.prospects(weights), weights, strict=True):
            total[states] = np.einsum("ij,j->i", prospect, weight)
        return total


pile_of = lru_cache(maxsize=32)(Pile)


@lru_cache(maxsize=32)
def endings_of(pile: Pile, cards: int) -> Cards:
    """For each state with this many cards left, every order in which they could come. Rows of 0 fill the table up."""
    steps = pile.steps[len(pile.steps) - cards :]
    starts = states = np.arange(len(steps[0]) if steps else 1)
    endings, orders = np.zeros((len(starts), factorial(cards), cards), np.uint8), np.zeros((len(starts), 0), np.uint8)
    for step in steps:
        parents, kinds = np.nonzero(step[states] >= 0)
        starts, states = starts[parents], step[states[parents], kinds]
        orders = np.column_stack((orders[parents], pile.kinds[kinds]))
    endings[starts, np.arange(len(starts)) - starts.searchsorted(starts)] = orders
    return endings


def is_any(cards: Cards, kinds: Iterable[int]) -> Flags:
    found = [cards == kind for kind in kinds]
    return reduce(or_, found) if found else np.zeros(cards.shape, bool)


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
    (alive,) = (score > 0).nonzero()
    if len(alive) <= most:
        return alive, None
    rest = score.take(alive)
    bar, sure, draws = rest.sum() / most, [], most
    for _ in range(2):
        (above,) = (rest >= bar).nonzero()
        rest[above] = 0
        sure.append(above)
        draws = max(draws - len(above), 1)
        bar = rest.sum() / draws
    # One draw from each of equal stretches. A single shared offset would pick the same child of every parent.
    drawn = rest.cumsum()[:-1].searchsorted((np.arange(draws) + rng.random(draws)) * bar, "right")
    kept = np.concatenate((*sure, drawn))
    kept.sort()  # Families stay together, so that the next draw is spread evenly over them.
    rest = rest.take(kept)
    rest[rest == 0] = bar
    return alive.take(kept), bar / rest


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
