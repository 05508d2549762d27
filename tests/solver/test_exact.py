"""On small games, the solver says what playing every deal and choice through the engine says."""

import random
from collections import defaultdict
from itertools import combinations, product

import pytest
from msgspec.structs import replace

from tests.solver.brute_force import by_view, every_night, flat, odds_over
from tests.solver.tables import the_truth
from tests.support.own_roles import OWN
from tests.support.words import pattern
from werewolf import Refused
from werewolf.solver import fits, solve
from werewolf.solver._one_night._people import PASSING

DECKS = [
    ("doppelganger robber troublemaker drunk insomniac werewolf", False),
    ("doppelganger seer robber werewolf werewolf werewolf", False),
    ("doppelganger minion werewolf werewolf mason mason", True),
    ("doppelganger seer drunk hunter hunter hunter", False),
    ("troublemaker insomniac werewolf tanner tanner tanner tanner", False),
    ("robber seer werewolf werewolf werewolf werewolf werewolf", False),
    ("peddler scout-wolf villager villager villager villager", True),
    ("whirlwind insomniac scout-wolf villager villager villager villager", False),
    ("doppelganger witch werewolf werewolf werewolf werewolf", False),
    ("doppelganger village-idiot werewolf werewolf werewolf werewolf werewolf", False),
    ("doppelganger sentinel drunk werewolf werewolf werewolf", False),
    ("sentinel village-idiot insomniac werewolf werewolf werewolf werewolf", False),
    ("doppelganger alpha-wolf dream-wolf minion villager villager + werewolf", False),
    ("alpha-wolf apprentice-seer sentinel villager villager villager + dream-wolf", False),
    ("doppelganger mystic-wolf dream-wolf villager villager villager", True),
    ("doppelganger paranormal-investigator tanner werewolf werewolf werewolf", False),
    ("paranormal-investigator robber werewolf villager villager villager", False),
    ("doppelganger revealer robber werewolf werewolf werewolf", False),
    ("doppelganger curator werewolf werewolf werewolf werewolf", False, ("brand", "void")),
    ("doppelganger curator villager villager villager villager", False, ("claw",)),
    ("sentinel revealer villager villager villager villager villager villager", False),
]
every_deck = pytest.mark.parametrize("table", DECKS, ids=lambda table: table[0])


def nights_of(deck, lone_wolf, artifacts=()):
    return every_night(deck, lone_wolf, OWN, artifacts)


def assert_equal(odds, expected):
    assert odds.exact
    for field in ("cards", "roles", "dealt"):
        assert flat(getattr(odds, field)) == pytest.approx(expected[field], abs=1e-12)
    assert odds.no_wolf == pytest.approx(expected["no_wolf"], abs=1e-12)
    assert odds.wolf == pytest.approx(expected["wolf"])


@pytest.mark.slow(but_for=3)
@every_deck
def test_every_view_gets_the_odds_that_brute_force_gives(table):
    for viewer in (None, "Bo"):
        for nights in by_view(nights_of(*table), viewer):
            view = nights[0].game.view(viewer)
            # With nothing said, the default model differs only in that a player may pass.
            assert_equal(solve(view), odds_over(nights, viewer, PASSING))
            if expected := odds_over(nights, viewer):
                assert_equal(solve(view, model="uniform"), expected)
            else:
                with pytest.raises(Refused, match=pattern("somebody-passed")):
                    solve(view, model="uniform")


@pytest.mark.slow(but_for=2)
@every_deck
def test_the_conflicts_are_just_the_smallest_sets_of_claims_that_no_night_makes_true(table):
    rng = random.Random(1)
    dawns = by_view(nights_of(*table), None)
    seats = dawns[0][0].game.seats
    true_in = [defaultdict(set) for _ in dawns]
    for said, nights in zip(true_in, dawns, strict=True):
        for (number, night), player in product(enumerate(nights), seats):
            claim, whole = said_in_full(night.game.view(player))
            for told in (claim, replace(claim, artifact=None)):
                said[told, whole].add(number)
    sizes = set()
    for _ in range(100):
        dawn = rng.randrange(len(dawns))
        claims = [rng.choice(told_by(player, true_in[dawn]) or told_by(player, *true_in)) for player in seats]
        claims[0] = rng.choice([claims[0], rng.choice(told_by(seats[0], *true_in))])
        impossible = [
            {*group}
            for size in range(1, len(seats) + 1)
            for group in combinations(claims, size)
            if not set.intersection(*(true_in[dawn].get((claim, True), set()) for claim in group))
        ]
        smallest = [group for group in impossible if not any(other < group for other in impossible)]
        onlooker = dawns[dawn][0].game.view()
        assert [{*conflict} for conflict in solve(onlooker, claims).conflicts] == smallest
        assert fits(onlooker, claims[:-1], claims[-1]) == all(claims[-1] not in group for group in smallest)
        sizes.update(map(len, smallest))
    assert 2 in sizes


def said_in_full(view):
    """A claim cannot say that its speaker did nothing more, so one that stops short is true of more nights."""
    short = any(event.kind == "blocked" or (event.kind, event.what) == ("chose", "pass") for event in view.events)
    return the_truth(view), not short


def told_by(player, *true_in):
    return [claim for said in true_in for claim, whole in said if claim.by == player and whole]
