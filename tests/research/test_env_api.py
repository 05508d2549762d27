"""PettingZoo's own tests, whole random games, and bad input."""

import pickle
import subprocess
import sys
from copy import deepcopy
from functools import partial
from random import Random

import cloudpickle
import numpy as np
import pytest
from pettingzoo import test as zoo

import werewolf
from tests.research.driving import DAYBREAK, FULL_NIGHT, FULL_VILLAGE
from tests.support.own_roles import OWN
from tests.support.words import holds, pattern
from werewolf import Refused
from werewolf._games import GAMES, ruleset
from werewolf.env import env, parallel_env

SETTINGS = {
    "one-night": {"game": "one-night", "players": 5},
    "every-night-role": {"deck": FULL_NIGHT, "options": {"lone_wolf": True}},
    "daybreak": {"deck": DAYBREAK, "talk_rounds": 1},
    "classic": {"game": "classic"},
    "every-classic-role": {"game": "classic", "deck": FULL_VILLAGE, "options": {"witch": "heals"}, "talk_rounds": 1},
    "a-shot": {"game": "classic", "deck": [*FULL_VILLAGE[:6], "duelist"], "roles": OWN, "talk_rounds": 1},
}


@pytest.mark.slow(but_for=2)
@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("settings", SETTINGS.values(), ids=SETTINGS)
def test_pettingzoos_own_tests_pass_without_a_warning(settings):
    zoo.api_test(env(**settings))
    zoo.parallel_api_test(parallel_env(**settings))
    zoo.seed_test(partial(env, **settings))
    zoo.parallel_seed_test(partial(parallel_env, **settings))
    zoo.render_test(partial(env, **settings))
    table = parallel_env(**settings)
    table.reset()
    assert table.state_space.contains(table.state())


def random_setting(game, rng):
    """Of any roles, shipped or not."""
    rules = ruleset(game, OWN)
    options = {name: rng.choice(values) for name, values in rules.options.items()}
    if game == "classic":
        deck = ["werewolf", *rng.sample([*rules.roles, *["villager"] * 3], rng.randint(6, 10))]
        deck += ["seer"] * ("apprentice-seer" in deck and "seer" not in deck)
        deck += ["villager"] * (
            2 * sum("werewolf" in card or card in ("minion", "sorcerer") for card in deck) + 1 - len(deck)
        )
    else:
        deck = rng.sample([*rules.roles, "mason", "mason", "werewolf"], rng.randint(6, 13))
        deck += ["werewolf"] * ("alpha-wolf" in deck)
    rounds = {"talk_rounds": rng.randint(0, 3), "open_rounds": rng.randint(1, 3)}
    return {"deck": deck, "options": options, "roles": OWN, **rounds}


def play(table, seed):
    """Random legal moves. Returns each step's rewards."""
    rng, history = Random(seed), []
    observations, _ = table.reset(seed=seed)
    while table.agents:
        assert table.agents == table.possible_agents
        actions = {agent: rng.choice(np.flatnonzero(observations[agent]["action_mask"])) for agent in table.agents}
        observations, rewards, _, _, infos = table.step(actions)
        assert not any(info["illegal"] for info in infos.values())
        history.append(rewards)
    return history


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_any_deck_and_options_play_a_game_that_replays_to_the_same_winners(game):
    for seed in range(25):
        table = parallel_env(game, **random_setting(game, Random(seed)))
        *before, rewards = play(table, seed)
        replayed = werewolf.replay(werewolf.to_script(table.game), roles=OWN).result
        assert replayed == table.game.result
        assert {agent for agent, reward in rewards.items() if reward == 1} == set(replayed.winners)
        assert not any(reward for step in before for reward in step.values())


def test_forty_can_play():
    table = parallel_env("classic", 40, talk_rounds=1)
    assert len(play(table, 1)[-1]) == 40


def test_a_seed_fixes_a_series_of_different_deals():
    def deals(seed):
        table = parallel_env(deck=FULL_NIGHT)
        return [table.reset(seed=each) and tuple(table.game.cards.values()) for each in (seed, None, None)]

    assert deals(1) == deals(np.int64(1))
    assert len({*deals(1), *deals(2)}) == 6


COPIERS = {
    "deepcopy": deepcopy,
    "pickle": lambda table: pickle.loads(pickle.dumps(table)),
    "cloudpickle": lambda table: cloudpickle.loads(cloudpickle.dumps(table)),  # As SuperSuit does.
}


def next_deals(table):
    return tuple((table.reset(), *table.unwrapped.game.cards.values())[1:] for _ in range(4))


@pytest.mark.slow(but_for=2)
@pytest.mark.parametrize("make", [env, parallel_env])
@pytest.mark.parametrize("copy", COPIERS.values(), ids=COPIERS)
def test_copies_deal_different_cards_until_a_seed_is_given(make, copy):
    table = make(deck=FULL_NIGHT)
    assert next_deals(copy(table)) != next_deals(copy(table))
    table.reset()
    assert copy(table).unwrapped.game.cards == table.unwrapped.game.cards
    assert next_deals(copy(table)) != next_deals(copy(table))
    table.reset(seed=0)
    assert next_deals(copy(table)) == next_deals(copy(table)) == next_deals(table)


@pytest.mark.parametrize(
    ("settings", "part"),
    [
        ({"game": "clasic"}, pattern("did-you-mean", nearest="classic")),
        ({"game": "chess"}, pattern("env-unknown", word="chess")),
        (
            {"deck": ["werewolf", "doctor", "robber", "drunk", "mason", "mason"]},
            pattern("env-unknown", hint=pattern("in-other-game", game="Classic")),
        ),
        ({"deck": ["werewolf", "sear", "robber", "drunk", "mason", "mason"]}, pattern("did-you-mean", nearest="seer")),
        ({"deck": [*FULL_VILLAGE]}, pattern("env-unknown", kind="card", word="alpha-werewolf")),
        ({"deck": "werewolf,seer"}, pattern("env-deck-as-text")),
        ({"deck": FULL_NIGHT, "players": 5}, pattern("deck-size", needed=8)),
        ({"options": {"lonely_wolf": True}}, pattern("did-you-mean", nearest="lone_wolf")),
        ({"options": {"lone_wolf": 1}}, pattern("bad-option-value", known="false or true")),
        ({"game": "classic", "players": 5}, pattern("player-count", least=7, most=40)),
        ({"game": "classic", "deck": ["villager"] * 7}, pattern("wolf-count", count=0)),
        ({"deck": DAYBREAK, "artifacts": ["clow"]}, pattern("did-you-mean", nearest="claw")),
        ({"deck": DAYBREAK[::-1]}, pattern("no-center-wolf")),
        ({"players": "5"}, pattern("env-bad-count", name="players")),
        ({"talk_rounds": -1}, pattern("env-bad-count", name="talk_rounds")),
        ({"open_rounds": 0}, pattern("env-bad-count", name="open_rounds")),
        ({"render_mode": "rgb_array"}, "ansi and human"),
    ],
)
def test_a_bad_setting_is_refused_at_once(settings, part):
    for make in (env, parallel_env):
        with pytest.raises(Refused) as refusal:
            make(**settings)
        assert holds(str(refusal.value), part)


def test_a_bad_step_is_refused_and_changes_nothing():
    table = parallel_env()
    with pytest.raises(Refused, match=pattern("env-not-reset")):
        table.step({})
    with pytest.raises(Refused, match=pattern("env-wrong-deal")):
        table.reset(options={"deal": ["werewolf"] * 8})
    table.reset(seed=1)
    before = table.state()
    for actions in ({"Ann": 0}, {"player_4": -1}, {"player_4": 10**6}, {"player_4": 1.5}, {"player_4": None}):
        with pytest.raises(Refused, match=next(iter(actions))):
            table.step(actions)
    assert (table.state() == before).all()
    play(table, 1)
    with pytest.raises(Refused, match=pattern("game-over")):
        table.step({})


def test_without_the_extra_the_import_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import werewolf.env"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "werewolf-table[env]" in done.stderr.splitlines()[-1]
