"""Ratings by side: a Bradley-Terry model in which a team's strength is the sum of its seats'.

No library fits. choix compares single players, and openskill depends on the order of the games and knows no
advantage of a side. statsmodels gives no covariance with a prior, which an unbeaten entrant's rating needs.
"""

from collections.abc import Container, Sequence
from math import log, sqrt
from typing import TYPE_CHECKING, TypeAlias

from msgspec import Struct

from werewolf.lab._matches import WIN, Deals
from werewolf.lab._rates import student
from werewolf.lab._table import RIVALS

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

_Floats: TypeAlias = "NDArray[float64]"

OVERALL = "overall"
POINTS = 400 / log(10)  # Elo's scale: 400 points are odds of ten to one.
# The priors' standard deviations, in log odds.
_SEAT_SPREAD = 1.0
_TABLE_SPREAD = 3.0
_DOUBT = 10  # How many deals it takes before the spread among them counts as much as the model's own.
_STEPS = 200
_SETTLED = 1e-9


class Rating(Struct, frozen=True):
    """Elo points above the mean of the entrants, with a 95% interval."""

    points: float
    low: float
    high: float


def ratings(deals: Deals, dealt: Sequence[Container[str]]) -> list[dict[str, Rating]]:
    """For each entrant, overall and on each side that it was `dealt`, if another was too."""
    import numpy as np  # Here, since it would slow the start of every command.

    entrants = len(dealt)
    rated: list[dict[str, Rating]] = [{} for _ in dealt]
    played = [{entrant for entrant, sides in enumerate(dealt) if side in sides} for side in RIVALS]
    fields = {OVERALL: ((0, 1), played[0] & played[1])} | {side: ((n,), played[n]) for n, side in enumerate(RIVALS)}
    if all(len(field) < 2 for _, field in fields.values()):
        return rated
    strengths, covariance = fit(deals, entrants)
    reach = student(max(sum(deals.values()) - 1, _DOUBT))
    for name, (sides, field) in fields.items():
        for entrant in field if len(field) > 1 else ():
            contrast = np.zeros(len(strengths))
            for side in sides:
                contrast[[side * entrants + each for each in field]] = -1 / len(field)
                contrast[side * entrants + entrant] += 1
            contrast *= POINTS / len(sides)
            points, margin = float(contrast @ strengths), reach * sqrt(contrast @ covariance @ contrast)
            rated[entrant][name] = Rating(
                *(round(each, 1) + 0.0 for each in (points, points - margin, points + margin))
            )
    return rated


def design(deals: Deals, entrants: int) -> _Floats:
    """A row for each game: each entrant's village seats, less its wolves' seats, and then which table it was."""
    import numpy as np

    matches = [match for deal in deals for match in deal]
    # The size of the teams matters far more than who is in them, and in One Night it varies.
    kinds = [(match.table, len(match.village), len(match.wolves)) for match in matches]
    columns = {kind: 2 * entrants + number for number, kind in enumerate(dict.fromkeys(kinds))}
    rows = np.zeros((len(matches), 2 * entrants + len(columns)))
    for row, match, kind in zip(rows, matches, kinds, strict=True):
        row[columns[kind]] = 1
        for entrant in match.village:
            row[entrant] += 1
        for entrant in match.wolves:
            row[entrants + entrant] -= 1
    return rows


def fit(deals: Deals, entrants: int) -> tuple[_Floats, _Floats]:
    """The likeliest strengths, by Newton's method, and their covariance, by a sandwich over the deals."""
    import numpy as np

    rows = design(deals, entrants)
    scores = np.array([match.score / WIN for deal in deals for match in deal])
    counts, sizes = np.array(list(deals.values()), float), [len(deal) for deal in deals]
    weights = np.repeat(counts, sizes)
    prior = np.full(rows.shape[1], _TABLE_SPREAD**-2)
    prior[: 2 * entrants] = _SEAT_SPREAD**-2

    def misfit(strengths: _Floats) -> float:
        odds = rows @ strengths
        return float(weights @ (np.logaddexp(0, odds) - scores * odds) + prior @ strengths**2 / 2)

    strengths = np.zeros(len(prior))
    for _ in range(_STEPS):
        chances = (1 + np.tanh(rows @ strengths / 2)) / 2
        information = (rows.T * (weights * chances * (1 - chances))) @ rows
        inverse = np.linalg.inv(information + np.diag(prior))
        step = inverse @ (rows.T @ (weights * (scores - chances)) - prior * strengths)
        while abs(step).max() > _SETTLED and misfit(strengths + step) > misfit(strengths):
            step /= 2
        if abs(step).max() <= _SETTLED:
            break
        strengths += step
    by_deal = np.add.reduceat(rows * (scores - chances)[:, None], np.cumsum([0, *sizes[:-1]]))
    # A few deals, or a clean sweep, show less spread than there is.
    seen = counts.sum()
    spread = (seen * (by_deal.T * counts) @ by_deal + _DOUBT * information) / (seen + _DOUBT)
    return strengths, inverse @ (spread + np.diag(prior)) @ inverse
