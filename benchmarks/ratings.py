"""How often the ratings' 95% intervals hold the truth, on invented games among entrants of known strength.

With `--check`, the fit is also compared with statsmodels' clustered logistic regression.
"""

import argparse
from collections import Counter
from math import log
from random import Random
from statistics import NormalDist, fmean, median

from werewolf.lab._matches import WIN, Match
from werewolf.lab._ratings import OVERALL, POINTS, design, fit, ratings

# Entrants, seats, the spread of their strengths in log odds, and how much of a game's luck its deal decides.
FIELDS = [(2, 5, 0.5, 0.5), (2, 8, 0.5, 0.5), (3, 5, 0.5, 0.0), (3, 5, 0.5, 0.9), (3, 7, 1.0, 0.5), (8, 7, 0.5, 0.5)]


def invent(rng, strengths, seats, deals, shared, edge=-0.7):
    """A tournament with two wolves, seated as `lab.tournament` does. `strengths` has a pair for each entrant."""
    count, played = len(strengths), Counter()
    middle = [fmean(each[side] for each in strengths) for side in (0, 1)]
    for _ in range(deals):
        order, pack, luck = rng.sample(range(count), count), rng.sample(range(seats), 2), rng.gauss(0, 1)
        deal = []
        for turn in range(count):
            sat = [order[(seat + turn) % count] for seat in range(seats)]
            village = sorted(sat[seat] for seat in range(seats) if seat not in pack)
            wolves = sorted(sat[seat] for seat in pack)
            odds = edge + sum(strengths[each][0] - middle[0] for each in village)
            odds -= sum(strengths[each][1] - middle[1] for each in wolves)
            draw = NormalDist().cdf(shared**0.5 * luck + (1 - shared) ** 0.5 * rng.gauss(0, 1))
            deal.append(Match(0, tuple(village), tuple(wolves), WIN * (log(draw / (1 - draw)) < odds)))
        played[tuple(sorted(deal))] += 1
    return played


def coverage(rng, entrants, seats, spread, shared, deals, runs):
    """For the overall ratings and those by side: the share of intervals that hold the truth, and their half-width."""
    held, widths = {True: [], False: []}, {True: [], False: []}
    for _ in range(runs):
        strengths = [(rng.gauss(0, spread), rng.gauss(0, spread)) for _ in range(entrants)]
        truths = [
            {"village": village, "wolves": wolves, OVERALL: (village + wolves) / 2} for village, wolves in strengths
        ]
        played = invent(rng, strengths, seats, deals, shared)
        for truth, rated in zip(truths, ratings(played, truths), strict=True):
            for side, rating in rated.items():
                points = POINTS * (truth[side] - fmean(each[side] for each in truths))
                held[side == OVERALL].append(rating.low <= points <= rating.high)
                widths[side == OVERALL].append((rating.high - rating.low) / 2)
    return [(fmean(held[overall]), median(widths[overall])) for overall in (True, False)]


def check(rng):
    import numpy as np
    import statsmodels.api as sm

    deals = invent(rng, [(0.4, 0.1), (0.0, 0.3), (-0.4, -0.4)], 5, 5000, 0.5)
    strengths, covariance = fit(deals, 3)
    rows, starts = design(deals, 3), dict(zip(deals, range(0, 3 * len(deals), 3), strict=True))
    games = [starts[deal] + turn for deal in deals.elements() for turn in range(3)]
    scores = [match.score / WIN for deal in deals.elements() for match in deal]
    # With no prior, the first entrant has to be the zero of each side.
    model = sm.GLM(scores, rows[games][:, [1, 2, 4, 5, 6]], sm.families.Binomial())
    theirs = model.fit(cov_type="cluster", cov_kwds={"groups": np.arange(len(games)) // 3})
    for index, (column, zero) in enumerate([(1, 0), (2, 0), (4, 3), (5, 3)]):
        contrast = POINTS * (np.eye(7)[column] - np.eye(7)[zero])
        ours = f"{contrast @ strengths:+.1f} ± {(contrast @ covariance @ contrast) ** 0.5:.2f}"
        print(f"ours {ours}, statsmodels {POINTS * theirs.params[index]:+.1f} ± {POINTS * theirs.bse[index]:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--check", action="store_true")
    arguments, rng = parser.parse_args(), Random(1)
    if arguments.check:
        check(rng)
    print("| Entrants | Seats | Spread | Shared luck | 5 deals | 30 deals | 300 deals |\n" + "|---" * 7 + "|")
    for field in FIELDS:
        found = (coverage(rng, *field, deals, arguments.runs) for deals in (5, 30, 300))
        cells = [", ".join(f"{held:.0%} ±{width:.0f}" for held, width in each) for each in found]
        print("|", " | ".join([*map(str, field), *cells]), "|")


if __name__ == "__main__":
    main()
