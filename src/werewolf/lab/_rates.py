"""Shares of games, with 95% intervals."""

from math import sqrt
from statistics import NormalDist

from msgspec import Struct

_Z = NormalDist().inv_cdf(0.975)
_EXACT_T = {1: 12.706, 2: 4.303}  # The series in `student` is poor below three degrees of freedom.


class Rate(Struct, frozen=True):
    """A share, or the difference of two, with its 95% interval."""

    rate: float
    low: float
    high: float


class Measure(Rate, frozen=True):
    """A share or a mean, and how many things it is `of`."""

    of: int


def rate(wins: float, games: float) -> Rate:
    """Wilson's interval, for independent games."""
    return _wilson(wins / games, games) if games else Rate(0.0, 0.0, 1.0)


def lead(wins: int, losses: int, games: int) -> Rate:
    """How much more often one side wins than the other, which never wins with it. Bonett and Price's interval."""
    ahead, behind = (wins + 1) / (games + 2), (losses + 1) / (games + 2)
    margin = _Z * sqrt((ahead + behind - (ahead - behind) ** 2) / (games + 2))
    return _around((wins - losses) / games if games else 0.0, ahead - behind, margin)


class Clusters(Struct):
    """Sums over groups of outcomes, such as the seats of one deal, that are independent only from group to group."""

    groups: int = 0
    won: int = 0
    seats: int = 0
    won_won: int = 0
    won_seats: int = 0
    seats_seats: int = 0

    def add(self, won: int, seats: int) -> None:
        self.groups += 1
        self.won += won
        self.seats += seats
        self.won_won += won * won
        self.won_seats += won * seats
        self.seats_seats += seats * seats

    def rate(self) -> Rate:
        if self.groups < 2:
            return Rate(self.won / self.seats if self.seats else 0.0, 0.0, 1.0)
        return clustered(self.won / self.seats, self._variance(), self.groups, self.seats)

    def difference(self) -> Rate:
        """Student's interval, where what was added as `won` is a difference of wins."""
        mean = self.won / self.seats if self.seats else 0.0
        if self.groups < 2:
            return Rate(mean, -1.0, 1.0)
        # With no spread seen yet, the rule of three bounds the share of groups that could differ.
        return _around(mean, mean, student(self.groups - 1) * sqrt(self._variance()) or 3 / self.groups)

    def _variance(self) -> float:
        """Of `won / seats`. In whole numbers until the last step, so that no spread is exactly 0."""
        won, seats = self.won, self.seats
        spread = self.won_won * seats**2 - 2 * self.won_seats * won * seats + self.seats_seats * won**2
        return spread * self.groups / ((self.groups - 1) * seats**4)


def clustered(share: float, variance: float, groups: int, most: int) -> Rate:
    """Wilson's interval for the number of independent trials, up to `most`, that vary as much (Korn and Graubard)."""
    worth = min(most, share * (1 - share) / variance) if variance else groups
    return _wilson(share, worth * (_Z / student(groups - 1)) ** 2)


def _wilson(share: float, games: float) -> Rate:
    weight = _Z**2 / games
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return Rate(share, max(0.0, min(share, middle - margin)), min(1.0, max(share, middle + margin)))


def _around(value: float, middle: float, margin: float) -> Rate:
    return Rate(value, max(-1.0, min(value, middle - margin)), min(1.0, max(value, middle + margin)))


def student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher series."""
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
    )
    return _EXACT_T.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))
