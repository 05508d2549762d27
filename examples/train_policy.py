"""Trains a small policy for one seat of One Night, and then compares it with the `random` bot in that seat.

    python examples/train_policy.py

It is REINFORCE with a learned baseline, on a linear softmax over the legal actions, and needs only NumPy.
"""

import argparse
import time
from collections.abc import Callable
from random import Random

import numpy as np
from numpy.typing import NDArray

from werewolf.bots import Situation, find_bot
from werewolf.env import SoloEnv

Observation = dict[str, NDArray[np.int8]]
RATE = 0.02
BASELINE_RATE = 0.003


class Policy:
    """It has a table of weights for each card that it can be dealt, since wolves and villagers want opposite things."""

    def __init__(self, env: SoloEnv, seed: int) -> None:
        observation, _ = env.reset(seed=seed)
        bits, actions = len(observation["observation"]), len(observation["action_mask"])
        self.weights = np.zeros((len(env.table.cards) + 1, bits, actions))  # The last table is shared.
        self.values = np.zeros((len(env.table.cards), bits))
        self.unpack, self.rng = env.table.unpack, np.random.default_rng(seed)
        self.steps: list[tuple[int, NDArray[np.intp], NDArray[np.float64]]] = []

    def __call__(self, observation: Observation) -> int:
        card = int(self.unpack(observation["observation"])["card"].argmax())
        on = np.flatnonzero(observation["observation"])
        scores = self.weights[card, on].sum(axis=0) + self.weights[-1, on].sum(axis=0)
        chances = np.exp(scores - scores.max()) * observation["action_mask"]
        chances /= chances.sum()
        action = int(self.rng.choice(len(chances), p=chances))
        gradient = -chances
        gradient[action] += 1
        self.steps.append((card, on, gradient))
        return action

    def learn(self, reward: float) -> None:
        for card, on, gradient in self.steps:
            advantage = reward - self.values[card, on].sum()
            self.values[card, on] += BASELINE_RATE * advantage
            self.weights[card, on] += RATE * advantage * gradient
            self.weights[-1, on] += RATE * advantage * gradient
        self.steps.clear()


def random_bot(env: SoloEnv) -> Callable[[Observation], int]:
    """The built-in one, put in terms of actions. It says nothing."""
    bot, rng, you = find_bot("random"), Random(0), "player_0"

    def act(observation: Observation) -> int:
        moves = {env.table.meaning(you, each): each for each in np.flatnonzero(observation["action_mask"])}
        prompt = env.table.game.prompts.get(you)
        choice = prompt and bot.choose(Situation(env.table.game.view(you)), prompt, rng)
        return int(moves.get(choice, 0))

    return act


def play(env: SoloEnv, policy: Callable[[Observation], int], seed: int) -> float:
    observation, _ = env.reset(seed=seed)
    while True:
        observation, reward, over, _, _ = env.step(policy(observation))
        if over:
            return reward


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=10_000, help="to train on")
    parser.add_argument("--tests", type=int, default=2000, help="further deals, on which both are compared")
    parser.add_argument("--bots", default="deducer", help="in the other seats")
    parser.add_argument("--players", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    began, first = time.process_time(), given.seed << 32
    env = SoloEnv("one-night", given.players, bots=given.bots, talk_rounds=2)
    policy, rewards = Policy(env, given.seed), []
    for game in range(1, given.games + 1):
        rewards.append(play(env, policy, first + game))
        policy.learn(rewards[-1])
        if game % 2000 == 0:
            won = np.mean(np.greater(rewards[-2000:], 0))
            print(f"{game} games, {time.process_time() - began:.0f} s: won {won:.1%} of the last 2000")

    fresh = range(first + given.games + 1, first + given.games + 1 + given.tests)
    trained, chance = (
        np.array([play(env, each, seed) > 0 for seed in fresh], float) for each in (policy, random_bot(env))
    )
    gain = trained - chance
    print(f"On {given.tests} fresh deals the policy wins {trained.mean():.1%}, and `random` {chance.mean():.1%}.")
    print(f"The gain is {100 * gain.mean():.1f} ± {196 * gain.std() / len(gain) ** 0.5:.1f} points.")


if __name__ == "__main__":
    main()
