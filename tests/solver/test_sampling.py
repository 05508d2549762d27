"""Where the solver samples, it keeps the truth possible and stays within the error that it states."""

import random
from math import sqrt

import pytest

from tests.solver.brute_force import flat
from tests.solver.tables import BOX, FIRST_BOX, a_lie, at_dawn, classic_game, completed, table_talk, the_truth
from tests.support.own_roles import OWN
from werewolf._engine import Kind, stage_of
from werewolf._games.one_night import RULES
from werewolf.solver import Claim, fits, solve
from werewolf.solver._classic import _puzzle as classic
from werewolf.solver._one_night import _puzzle as one_night

EVERY_ROLE = ["werewolf", "alpha-werewolf", "seer", "doctor", "witch", "drunkard", "hunter", "warden", "outcast"]


@pytest.mark.slow(but_for=1)
@pytest.mark.parametrize("players", [3, 4, 5, 7, 10])
def test_one_night_never_rules_out_the_truth_whatever_is_said(players):
    rng = random.Random(players)
    for _ in range(12):
        deck = ["doppelganger", "insomniac"]
        deck += rng.sample([card for card in BOX if card not in deck], players + 1)
        game = at_dawn(
            rng,
            players,
            completed(rng, deck) if rng.random() < 0.7 else None,
            passing=0.5,
            lone_wolf=rng.random() < 0.5,
        )
        truths = [the_truth(game.view(player)) for player in game.seats]
        claims = [rng.choice([truth, a_lie(rng, game, truth.by), Claim(truth.by, None)]) for truth in truths * 2]
        view = game.view(rng.choice(game.seats))
        odds = solve(view, claims, effort=0.02)
        assert flat(odds.cards).keys() >= game.cards.items()
        assert flat(odds.roles).keys() >= game.roles.items()
        assert flat(odds.dealt).keys() >= game._setup.players.items()
        assert odds.no_wolf < 1 if any(map(RULES.is_wolf, game.roles.values())) else odds.no_wolf > 0
        assert all(odds.honest[claim.by] > 0 for claim in claims[players:] if claim in truths)
        assert all({*conflict} - {*truths} for conflict in odds.conflicts)
        assert fits(view, truths[1:], truths[0])


@pytest.mark.parametrize("players", [7, 8, 13])
def test_classic_never_rules_out_the_truth_whatever_is_said(players):
    rng = random.Random(players)
    for _ in range(8):
        deck = ["werewolf", *rng.sample(EVERY_ROLE, rng.randint(2, 6))]
        flags = ("reveal_on_death", "end_at_parity", "name_the_saved")
        options = {flag: rng.random() < 0.4 for flag in flags} | {
            "witch": rng.choice(["heals", "resurrects"]),
            "seer_sees": rng.choice(["card", "werewolf-or-not"]),
        }
        for game in classic_game(rng, players, deck + ["villager"] * (players - len(deck)), OWN, **options):
            if game.living and rng.random() < 0.1 and not game.result and stage_of(game).kind is Kind.OPEN_VOTE:
                game.put_out(rng.choice(game.living))
            liar, accused, speaker = rng.sample(game.seats, 3)
            truth = Claim(speaker, game.cards[speaker])
            claims = [Claim(liar, "seer", (accused,), ("werewolf",)), truth]
            view = game.view(rng.choice([None, *game.seats]))
            odds = solve(view, claims, effort=0.02)
            assert flat(odds.cards).keys() >= game.cards.items()
            assert odds.honest[speaker] > 0
            assert fits(view, [], truth)


def misses(sampled, exact):
    """How far off each chance that is in real doubt is, in units of the stated error.

    That is stated for an even chance, and a sample strays less from any other.
    """
    assert exact.exact and not sampled.exact
    guesses = flat(sampled.cards)
    return [
        abs(guesses[key] - chance) / sampled.error / (2 * sqrt(chance * (1 - chance)))
        for key, chance in flat(exact.cards).items()
        if 0.1 < chance < 0.9
    ]


def assert_within_error(all_misses):
    assert len(all_misses) > 150
    assert sum(miss > 1 for miss in all_misses) <= len(all_misses) / 20
    assert sum(miss > 0.2 for miss in all_misses) > len(all_misses) / 10, "the error is far wider than it need be"


@pytest.mark.slow
def test_one_night_samples_are_within_their_stated_error():
    rng = random.Random(2)
    found = []
    for deck in ("seer robber troublemaker insomniac mason mason", "doppelganger seer robber drunk minion villager"):
        for _ in range(7):
            game = at_dawn(rng, 5, [*deck.split(), "werewolf", "werewolf"])
            view, claims = game.view(rng.choice([None, "Bo"])), table_talk(rng, game)[: rng.randint(2, 5)]
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(one_night, "_SAMPLE_PER_PLAYER", 10**6)
                exact = solve(view, claims)
            if not (sampled := solve(view, claims, effort=0.1)).exact:
                found += misses(sampled, exact)
    assert_within_error(found)


def test_daybreak_samples_are_within_their_stated_error():
    rng = random.Random(6)
    found = []
    for deck in (
        "alpha-wolf sentinel paranormal-investigator revealer curator werewolf villager villager werewolf",
        "village-idiot revealer insomniac mystic-wolf dream-wolf villager villager villager",
    ):
        for _ in range(7):
            game = at_dawn(rng, 5, deck.split())
            view, claims = game.view(rng.choice([None, "Bo"])), table_talk(rng, game)[: rng.randint(2, 5)]
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(one_night, "_FEW", 0)
                sampled = solve(view, claims, effort=0.1)
                patch.setattr(one_night, "_SAMPLE_PER_PLAYER", 10**6)
                found += [] if sampled.exact else misses(sampled, solve(view, claims))
    assert_within_error(found)


def test_classic_samples_are_within_their_stated_error():
    rng = random.Random(3)
    found = []
    for _ in range(6):
        for game in classic_game(rng, 11, end_at_parity=True):
            one, other, accused = rng.sample(game.seats, 3)
            claims = [Claim(one, "seer", (accused,), ("werewolf",)), Claim(other, "seer", (accused,), ("villager",))]
            exact = solve(game.view(), claims)
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(classic, "_FEW", 0)
                found += misses(solve(game.view(), claims, effort=0.1), exact)
    assert_within_error(found)


def test_a_question_always_gets_the_same_answer_and_effort_narrows_it():
    rng = random.Random(4)
    game = at_dawn(rng, 10)
    claims = table_talk(rng, game)
    quick = solve(game.view(), claims, effort=0.1)
    assert solve(game.view(), claims, effort=0.1).cards == quick.cards
    assert 0 < solve(game.view(), claims, effort=2).error < quick.error / 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "cards"),
    [(10, []), (6, ["village-idiot"]), (6, ["sentinel", "revealer", "paranormal-investigator", "curator"])],
)
def test_counting_by_symmetry_agrees_with_sampling(players, cards):
    """Where the seating matters no two seats are alike, so a full table is too much to count."""
    rng = random.Random(5)
    found = []
    for _ in range(3):
        game = at_dawn(rng, players, ["doppelganger", *cards, *rng.sample(FIRST_BOX[1:], players + 2 - len(cards))])
        for player in game.seats[:3]:
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(one_night, "_MOST_COUNTED", 0)
                sampled = solve(game.view(player), model="uniform", effort=0.2)
            found += misses(sampled, solve(game.view(player), model="uniform"))
    assert_within_error(found)
