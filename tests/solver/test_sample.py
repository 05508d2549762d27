"""Whole games, drawn to fit a view."""

from collections import Counter
from random import Random

import pytest

from tests.support.words import pattern
from werewolf import Classic, OneNight, Refused, lab, replay, to_script
from werewolf._engine import settle, stage_of
from werewolf._games import ruleset
from werewolf.bots import find_bot
from werewolf.solver import Claim, sample, solve

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]


def any_game(game, rng):
    """A deck drawn from every card there is."""
    rules = ruleset(game)
    while True:
        size = rng.randint(3, 6) if game == "one-night" else rng.randint(7, 10)
        deck = ["werewolf", *rng.sample(sorted(rules.roles), size - 1 + len(rules.center))]
        options = {name: rng.choice(values) for name, values in rules.options.items()}
        try:
            if game == "classic":
                return Classic.deal(NAMES[:size], rng, deck=deck, options=options)
            deck += ["werewolf"] * ("alpha-wolf" in deck)
            return OneNight.deal(NAMES[:size], rng, deck=deck, options=options, role_by_role=rng.random() < 0.2)
        except Refused:
            continue


def step(game, rng):
    """Some run out of time, packs and villages mostly agree, and some days are played aloud."""
    stage = stage_of(game)
    answers = {player: rng.choice(prompt.choices()) for player, prompt in game.prompts.items() if rng.random() < 0.9}
    if isinstance(game, Classic) and game.phase == "day" and len(game.prompts) > 1:
        if rng.random() < 0.3:
            game.talk_aloud()
        game.say(rng.choice(game.living), "No werewolf here.")
        vote = rng.choice(game.prompts[game.living[0]].choices())
        answers |= {player: vote for player in game.living if vote.targets != (player,) and rng.random() < 0.8}
    if stage.pack and rng.random() < 0.9:
        answers |= dict.fromkeys(stage.pack, rng.choice(game.prompts[stage.pack[0]].choices()))
    settle(game, answers, game.prompts, rng.random)


@pytest.mark.slow(but_for=8)
@pytest.mark.parametrize(("game", "seed"), [(game, seed) for game in ("one-night", "classic") for seed in range(12)])
def test_each_game_drawn_gives_the_view_and_plays_on(game, seed):
    rng = Random(seed)
    real = any_game(game, rng)
    while not real.result:
        # By night, a deck that leaves marks is sampled through the engine, which is slow.
        if real.phase == "day" or game == "classic" or seed % 4 == 0:
            you = rng.choice([None, *real.seats])
            for drawn in sample(real.view(you), rng=rng, count=2, effort=0.1):
                assert drawn.view(you) == real.view(you)
                assert drawn.prompts.get(you) == real.prompts.get(you)
                while not drawn.result:
                    step(drawn, rng)
        step(real, rng)


def shares(games):
    return Counter((place, card) for game in games for place, card in game.cards.items())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "size", "model"), [(OneNight, 5, "default"), (OneNight, 4, "uniform"), (Classic, 8, "default")]
)
def test_cards_come_as_often_as_the_solver_says(kind, size, model):
    rng = Random(3)
    game = kind.deal(NAMES[:size], rng)
    while game.phase == "night":
        step(game, rng)
    view, claims = game.view("Ann"), [Claim("Bo", "seer"), Claim("Cy", "seer"), Claim("Dee", "villager")]
    counts = shares(sample(view, claims, rng=rng, count=1000, model=model))
    odds = solve(view, claims, model=model).cards
    assert {*counts} <= {(place, card) for place in odds for card in odds[place]}
    assert (
        max(abs(counts[place, card] / 1000 - chance) for place in odds for card, chance in odds[place].items()) < 0.06
    )
    unheard = shares(sample(view, rng=rng, count=200, model=model))
    assert (counts["Bo", "seer"] / 1000 > unheard["Bo", "seer"] / 200 + 0.1) == (model == "default")


def test_a_player_who_holds_the_card_claimed_did_as_claimed():
    game = OneNight(
        dict(zip(NAMES, ["villager", "seer", "werewolf"], strict=False)), ["robber", "villager", "werewolf"]
    )
    game.advance()
    drawn = sample(game.view("Ann"), [Claim("Bo", "seer", ("Cy",), ("werewolf",))], rng=Random(1), count=30)
    looks = [each.view("Bo").seen for each in drawn if each.view("Bo").card == "seer"]
    assert len(looks) > 15 and all([at for at, _ in seen] == ["Cy"] for seen in looks)


def test_only_the_view_and_the_dice_decide_what_is_drawn(tmp_path):
    drawn = []
    for others in (["seer", "werewolf"], ["werewolf", "robber"]):
        center = list((Counter(["seer", "werewolf", "robber", "villager", "werewolf"]) - Counter(others)).elements())
        game = OneNight(dict(zip(NAMES, ["villager", *others], strict=False)), center)
        game.advance()
        drawn.append([each.events for each in sample(game.view("Ann"), rng=Random(5), count=5)])
    assert drawn[0] == drawn[1] and len(set(drawn[0])) > 1


@pytest.mark.parametrize("kind", [OneNight, Classic])
def test_a_game_drawn_is_one_that_the_rules_allow_from_its_start(kind):
    rng = Random(2)
    game = kind.deal(NAMES[:8], rng)
    for _ in range(1 if kind is OneNight else 3):
        step(game, rng)
    for drawn in sample(game.view("Bo"), rng=rng, count=5):
        lab.play(drawn, dict.fromkeys(NAMES, find_bot("random")), rng)
        assert replay(to_script(drawn)).result == drawn.result


@pytest.mark.parametrize(
    ("given", "why"),
    [({"count": -1}, "bad-sample-count"), ({"count": 1.5}, "bad-sample-count"), ({"model": "x"}, "unknown-model")],
)
def test_bad_arguments_are_refused(given, why):
    with pytest.raises(Refused) as refused:
        sample(OneNight.deal(NAMES[:3], Random(1)).view(), rng=Random(1), **given)
    assert refused.value.why == why


def test_a_finished_game_has_nothing_left_to_draw():
    game = OneNight.deal(NAMES[:3], Random(1))
    lab.play(game, dict.fromkeys(NAMES, find_bot("random")), Random(1))
    with pytest.raises(Refused, match=pattern("game-over")):
        sample(game.view(), rng=Random(1))
