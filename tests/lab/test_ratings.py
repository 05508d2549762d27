"""Ratings find strengths that are known, and claim no more than the games show."""

from collections import Counter
from random import Random

import pytest

from benchmarks.ratings import coverage, invent
from tests.lab import odd_bots
from werewolf import lab
from werewolf.lab._head_to_head import head_to_head
from werewolf.lab._matches import Match
from werewolf.lab._ratings import POINTS, ratings

BOTH = ("village", "wolves")


def alone(*games):
    """Each game is a deal of its own, given as its table, village, wolves, score and how often it was played."""
    return {(Match(*game),): count for *game, count in games}


class Drowsy(odd_bots.Random):
    """It sleeps through a share of its nights, which as a wolf spoils the pack's kill."""

    def __init__(self, share):
        self.share = share

    def choose(self, situation, prompt, rng):
        asleep = prompt.about != "vote" and rng.random() < self.share
        return (odd_bots.Idle() if asleep else super()).choose(situation, prompt, rng)


@pytest.mark.slow
def test_the_known_order_of_scripted_bots_is_recovered_with_the_side_on_which_they_differ():
    bots, deck = [Drowsy(0.45), Drowsy(1), Drowsy(0)], ["werewolf", *["villager"] * 6]
    entrants = lab.tournament("classic", 7, bots, 600, deck=deck, seed=1).results.entrants
    assert [each.name.partition("Drowsy")[2] for each in entrants] == [" (3)", "", " (2)"]
    best, _, worst = entrants
    assert best.ratings["wolves"].low > 0 > worst.ratings["wolves"].high
    assert best.against[worst.name]["overall"].low > 0.5


@pytest.mark.slow
def test_the_bots_that_reason_are_rated_above_chance():
    standings = lab.tournament("one-night", 4, ["random", "novice", "deducer"], 60, seed=1, measure=False)
    *better, worst = standings.results.entrants
    assert worst.name == "random" and worst.ratings["overall"].high < 0
    assert all(each.against["random"]["overall"].low > 0.5 and not each.measures for each in better)


def test_strengths_on_each_side_are_found_in_mixed_teams():
    strengths = [(0.5, -0.3), (0.0, 0.6), (-0.5, -0.3)]
    rated = ratings(invent(Random(1), strengths, 5, 3000, shared=0.5), [BOTH] * 3)
    for (village, wolves), found in zip(strengths, rated, strict=True):
        truth = {"village": village, "wolves": wolves, "overall": (village + wolves) / 2}
        assert {side: each.points for side, each in found.items()} == pytest.approx(
            {side: POINTS * each for side, each in truth.items()}, abs=15
        )


def test_intervals_hold_the_truth_as_often_as_they_say():
    for held, _ in coverage(Random(1), entrants=3, seats=5, spread=0.5, shared=0.7, deals=100, runs=80):
        assert 0.91 <= held <= 0.99


def test_playing_the_easier_side_or_table_more_often_earns_nothing():
    """The wolves win four in five at one table and one in five at the other, whoever plays them."""
    games = [(0, (0,), (1,), 0, 800), (0, (0,), (1,), 2, 200), (0, (1,), (0,), 0, 80), (0, (1,), (0,), 2, 20)]
    games += [(1, (1,), (0,), 0, 20), (1, (1,), (0,), 2, 80)]
    assert abs(ratings(alone(*games), [BOTH] * 2)[0]["overall"].points) < 2
    scores = head_to_head(alone(*games[:4]))[0, 1]
    assert {side: (each.rate, each.of) for side, each in scores.items()} == {
        "overall": (0.5, 1100),
        "village": (0.2, 1000),
        "wolves": (0.8, 100),
    }


def test_a_deal_played_again_to_the_same_end_is_no_new_evidence():
    once = invent(Random(1), [(0.3, 0.3), (0.0, 0.0)], 5, 400, shared=0.0)
    copies = Counter({deal * 4: count for deal, count in once.items()})
    few, many = (ratings(deals, [BOTH] * 2)[0]["overall"] for deals in (once, copies))
    assert many.high - many.low == pytest.approx(few.high - few.low, rel=0.05)
    few, many = (head_to_head(deals)[0, 1]["overall"] for deals in (once, copies))
    assert many.high - many.low == pytest.approx(few.high - few.low, rel=0.05)


def test_an_unbeaten_entrant_has_a_finite_rating_that_grows_with_the_evidence():
    sweeps = [alone((0, (0, 0), (1,), 2, count), (0, (1, 1), (0,), 0, count)) for count in (1, 30, 100_000)]
    first, more, most = (ratings(deals, [BOTH] * 2)[0]["overall"] for deals in sweeps)
    assert first.low < 0 < more.low and 0 < first.points < more.points < most.points < most.high < 2000


def test_nobody_is_rated_without_a_rival_on_the_same_side():
    assert ratings(alone((0, (0, 0), (0,), 2, 9)), [BOTH]) == [{}]
    assert ratings(alone((0, (0, 0), (1,), 2, 9)), [["village"], ["wolves"]]) == [{}, {}]
    rated = ratings(alone((0, (0,), (1,), 2, 9), (0, (0,), (2,), 0, 9)), [["village"], ["wolves"], ["wolves"]])
    assert [list(each) for each in rated] == [[], ["wolves"], ["wolves"]]
    assert rated[1]["wolves"].high < 0 < rated[2]["wolves"].low


def test_sides_that_the_seating_cannot_tell_apart_stay_uncertain():
    rated = ratings(invent(Random(1), [(0.8, 0.0), (0.0, 0.0)], 8, 2000, shared=0.5), [BOTH] * 2)[0]
    assert rated["overall"].high - rated["overall"].low < 15
    assert rated["wolves"].low < 0 and rated["village"].high > POINTS * 0.4
