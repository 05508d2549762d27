"""The intervals match published values, and hold the truth 95 times in 100."""

from random import Random

import pytest
from msgspec.structs import astuple

from werewolf.lab._rates import Clusters, lead, rate, student


def coverage(interval, truth, trials=1000):
    rng = Random(1)
    return sum((each := interval(rng)).low <= truth <= each.high for _ in range(trials)) / trials


def test_wilson_and_student_match_the_tables():
    assert astuple(rate(81, 263)) == pytest.approx((0.308, 0.2553, 0.3662), abs=1e-4)
    assert astuple(rate(0, 20)) == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert [student(freedom) for freedom in (3, 10, 100)] == pytest.approx([3.182, 2.228, 1.984], rel=0.01)


def test_a_lead_allows_for_games_that_neither_side_wins():
    def interval(rng):
        games = rng.choices("vwn", [0.4, 0.25, 0.35], k=100)
        return lead(games.count("v"), games.count("w"), 100)

    assert 0.93 < coverage(interval, 0.15) < 0.97


def test_seats_that_win_together_widen_the_interval_as_much_as_they_should():
    def deals(rng):
        sums = Clusters()
        for _ in range(40):
            seats = rng.randint(2, 6)
            sums.add(seats * (rng.random() < 0.3), seats)
        return sums

    assert 0.93 < coverage(lambda rng: deals(rng).rate(), 0.3) < 0.975
    assert coverage(lambda rng: rate((sums := deals(rng)).won, sums.seats), 0.3) < 0.75


def test_a_paired_difference_holds_the_truth():
    def interval(rng):
        sums = Clusters()
        for _ in range(30):
            sums.add(rng.choice((-2, 0, 1, 3)), 5)
        return sums.difference()

    assert 0.93 < coverage(interval, 0.1) < 0.97


def test_no_spread_is_not_taken_for_certainty():
    sums = Clusters()
    sums.add(3, 3)
    assert astuple(sums.rate()) == (1, 0, 1)
    for _ in range(9):
        sums.add(3, 3)
    assert sums.rate().low < 0.75 and sums.difference().low < 0.75
