"""The two tables at which the bots are measured, and games at them that can be played again with one seat changed."""

import numpy as np

from werewolf import lab
from werewolf._engine import setup_of
from werewolf._games import ruleset
from werewolf.bots import find_bot
from werewolf.lab._luck import luck
from werewolf.lab._table import set_table

TABLES = {"one-night": (5, {}), "classic": (8, {"end_at_parity": True})}
DEDUCER = find_bot("deducer")


def deal(name, seed, number):
    """The game that `werewolf simulate` would deal, and the luck to play it with."""
    players, options = TABLES[name]
    rng = luck(seed, number)
    return set_table(ruleset(name), players, None, options).deal(rng), rng


def play(name, seed, number, seated=None, bot=DEDUCER):
    """The finished game and its talk. `bot` has every seat but those that are `seated` otherwise."""
    game, rng = deal(name, seed, number)
    return game, lab.play(game, dict.fromkeys(game.seats, bot) | (seated or {}), rng)


def dealt_wolves(game):
    setup = setup_of(game)
    return [player for player, card in setup.players.items() if ruleset(setup.game).is_wolf(card)]


def mean(values):
    """With half the width of its 95% interval."""
    return np.mean(values), 1.96 * np.std(values, ddof=1) / len(values) ** 0.5


def percent(values, sign=""):
    middle, margin = mean(values)
    return f"{100 * middle:{sign}.1f} ± {100 * margin:.1f}"
