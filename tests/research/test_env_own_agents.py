"""The environments for one seat against bots, and in words."""

import runpy
import sys
from pathlib import Path

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import parallel_api_test, parallel_seed_test

from tests.support.words import words
from werewolf import Choice, Refused, replay, to_script
from werewolf.bots import BOTS, Claim, Remark
from werewolf.env import SoloEnv, TextEnv, parallel_env

pytestmark = pytest.mark.slow

DEAL = ["robber", "werewolf", "seer", "villager", "troublemaker", "werewolf"]
WIDE = ["mayor", "werewolf", "alpha-werewolf", "seer", "witch", "hunter", "cupid", "drunkard", "sorcerer"]
TABLES = [{"game": "one-night"}, {"game": "classic", "deck": WIDE, "options": {"seer_sees": "card"}}]


def solo_game(env, seed):
    observation, _ = env.reset(seed=seed)
    env.action_space.seed(seed)
    seen, over = [observation], False
    while not over:
        observation, reward, over, _, info = env.step(env.action_space.sample(env.action_masks()))
        assert not info["illegal"]
        seen.append(observation)
    return seen, reward


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("game", ["one-night", "classic"])
def test_it_passes_gymnasiums_own_check(game):
    check_env(gymnasium.make("werewolf.env:werewolf/Solo-v0", game=game, bots="novice").unwrapped)


@pytest.mark.parametrize("table", TABLES)
def test_bots_talk_and_play_a_lawful_game_beside_the_agent(table):
    env, parallel = SoloEnv(**table), parallel_env(**table)
    assert env.observation_space == parallel.observation_space("player_0")
    assert env.action_space == parallel.action_space("player_0")
    for seed in range(2):
        seen, reward = solo_game(env, seed)
        game = env.table.game
        assert (reward == 1) == ("player_0" in game.result.winners)
        assert replay(to_script(game)).result == game.result
        assert not any(event.timed_out for event in game.events)
        assert max(env.table.unpack(each["observation"])["spoke"][1:].sum() for each in seen) >= 3


def test_a_pack_of_bots_agrees():
    env = SoloEnv("classic", deck=["werewolf"] * 3 + ["villager"] * 6, bots="random", talk_rounds=0)
    for seed in range(10):
        env.reset(seed=seed, options={"deal": ["villager"] * 6 + ["werewolf"] * 3})
        env.step(0), env.step(0)
        assert len(env.table.game.living) == 8


def test_a_bot_is_shown_only_the_answers_that_a_room_would_show_it():
    given = []

    class Witness(BOTS["random"]):
        def choose(self, situation, prompt, rng):
            given.append((prompt.about, situation))
            return super().choose(situation, prompt, rng)

    solo_game(SoloEnv(bots=Witness()), 1)
    assert given and not any(each.votes or each.picks for _, each in given)
    given.clear()
    solo_game(SoloEnv("classic", 8, bots=Witness()), 1)
    assert {about for about, each in given if each.votes} == {"vote"}
    picks = [(each.view, wolf) for _, each in given for wolf in each.picks]
    assert picks and all("werewolf" in view.card and wolf in view.met for view, wolf in picks)


def test_a_bots_claim_of_a_card_that_is_not_in_the_deck_is_left_out():
    class Dreamer(BOTS["random"]):
        def speak(self, situation, rng):
            return Remark(situation.you, "I was the Tanner.", Claim(situation.you, "tanner"))

    env = SoloEnv(deck=DEAL, bots=Dreamer())
    env.reset(seed=1)
    parts = env.table.unpack(env.step(0)[0]["observation"])
    assert (parts["claims"].sum(), parts["spoke"].sum()) == (0, 2)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("table", TABLES)
def test_the_text_environment_passes_pettingzoos_own_checks(table):
    parallel_api_test(TextEnv(**table, agents=None), 30)
    parallel_seed_test(lambda: TextEnv(**table, agents=2, bots="novice"), 5)


def robbing(**settings):
    env = TextEnv(deck=DEAL, **settings)
    return env, *env.reset(seed=1, options={"deal": DEAL})


def test_an_agent_plays_a_whole_game_in_words_and_bots_hear_it():
    env, briefings, infos = robbing(talk_rounds=1)
    assert "Robber" in briefings["Ann"] and infos["Ann"]["asked"]
    assert [message["role"] for message in infos["Ann"]["messages"]] == ["system", "user"]
    briefings, *_ = env.step({"Ann": "Bo looks shifty.\nI'll rob Bo."})
    assert env.game.cards["Ann"] == "werewolf" and env.heard[0].remark.text in briefings["Ann"]
    env.step({"Ann": "<think>I am the wolf now.</think> i was the robber, took Cy's card and got the seer"})
    said = env.heard[-1].remark
    assert "wolf" not in said.text and said.claim == Claim("Ann", "robber", ("Cy",), ("seer",))
    _, rewards, over, _, infos = env.step({"Ann": "2"})
    assert over == {"Ann": True} and not infos["Ann"]["asked"] and env.agents == []
    assert to_script(env.game)["votes"]["Ann"] == "Cy"
    assert rewards["Ann"] == (1 if "Ann" in env.game.result.winners else -1)


@pytest.mark.parametrize(
    ("reply", "choice"),
    [
        ("2", Choice("rob", ("Cy",))),
        ("Of 1 and 2, the first.\n**Answer: 1.**", Choice("rob", ("Bo",))),
        ('{"choice": 2}', Choice("rob", ("Cy",))),
        ("cy", Choice("rob", ("Cy",))),
        ("I take Cy's card.", Choice("rob", ("Cy",))),
        ("2. Bo would be too obvious.", Choice("rob", ("Cy",))),
        ("I pick 2, Cy", Choice("rob", ("Cy",))),
        ("Bo, who has 2 friends", None),
        ("Look at 2 center cards", None),
        ("I pass", Choice("pass")),
        (words("llm-does.pass"), Choice("pass")),
        *((reply, None) for reply in ("", "1 or 2", "Bo or Cy", "not Bo", "9", "Ann", "<think>1", "1" + " " * 200_000)),
    ],
    ids=lambda each: repr(each)[:30],
)
def test_a_choice_is_read_only_if_it_is_plain(reply, choice):
    env, *_ = robbing()
    *_, infos = env.step({"Ann": reply})
    (chose,) = (event for event in env.game.view("Ann").events if event.kind == "chose")
    assert infos["Ann"]["illegal"] == chose.timed_out == (choice is None)
    assert Choice(chose.what, chose.at) == (choice or Choice("pass"))


def test_center_cards_are_not_taken_for_entries():
    env = TextEnv(deck=DEAL)
    env.reset(options={"deal": ["seer", "robber", "werewolf", *DEAL[3:]]})
    env.step({"Ann": "Look at center 1 and center-3"})
    assert env.game.view("Ann").seen == [("center-1", "villager"), ("center-3", "werewolf")]


@pytest.mark.parametrize(
    ("game", "deal", "twin"),
    [
        ("one-night", ["villager", "seer", "werewolf", "robber", "troublemaker", "werewolf"], [0, 4, 3, 2, 1, 5]),
        (
            "classic",
            ["villager", "werewolf", "werewolf", "seer", "doctor", "villager", "villager"],
            [0, 3, 4, 1, 2, 5, 6],
        ),
    ],
)
def test_games_that_a_seat_cannot_tell_apart_give_it_the_same_briefings(game, deal, twin):
    told = []
    for cards in (deal, [deal[at] for at in twin]):
        env = TextEnv(game, deck=deal, agents=None, talk_rounds=1)
        briefings, infos = env.reset(seed=1, options={"deal": cards})
        told.append([(briefings["Ann"], infos["Ann"])])
        for _ in range(2 if game == "one-night" else 3):
            briefings, *_, infos = env.step(dict.fromkeys(env.agents, "pass"))
            told[-1].append((briefings["Ann"], infos["Ann"]))
    assert told[0] == told[1]


def test_bad_input_is_refused_and_changes_nothing():
    env, *_ = robbing()
    for call, why in [
        (lambda: env.step({"Ann": 1}), "env-not-text"),
        (lambda: env.step({"Bo": "1"}), "unknown-player"),
        (lambda: TextEnv(agents=6), "env-bad-agents"),
        (lambda: SoloEnv(bots="deduser"), "unknown-bot"),
        (lambda: SoloEnv().action_masks(), "env-not-reset"),
    ]:
        with pytest.raises(Refused) as refused:
            call()
        assert refused.value.why == why
    assert env.game.phase == "night"


def test_the_example_runs_and_its_policy_learns(monkeypatch, capsys):
    class OneDeal(SoloEnv):
        def reset(self, *, seed=None, options=None):
            return super().reset(seed=seed, options={"deal": ["villager", "werewolf", *["villager"] * 3, "werewolf"]})

    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "train_policy.py"))
    env = OneDeal(deck=["villager"] * 4 + ["werewolf"] * 2, bots="random", talk_rounds=0)
    policy = example["Policy"](env, 1)
    for seed in range(600):
        policy.learn(example["play"](env, policy, seed))
    votes = []
    for seed in range(40):
        example["play"](env, policy, seed)
        votes.append(to_script(env.table.game)["votes"]["player_0"])
    assert votes.count("player_1") >= 36
    monkeypatch.setattr(sys, "argv", ["", "--games", "5", "--tests", "5", "--bots", "random"])
    example["main"]()
    assert "The gain is" in capsys.readouterr().out
