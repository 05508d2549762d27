"""Who wins a deck, with `deducer` bots in every seat, and the village's lead with its 95% interval.

    scripts/uv run python benchmarks/decks.py one-night [DECK ...]

A deck is a named one, or `suggested`. It is played at the middle of its range, or at each of `--players` that it seats.
"""

import argparse
import time

from werewolf import lab
from werewolf._games import GAMES, ruleset
from werewolf.lab._rates import lead

SIDES = ("village", "wolves", "tanner")


def tables(rules, name, sizes):
    named = None if name == "suggested" else rules.named_deck(name)
    seats = (named or rules).players
    for players in sizes or [(seats[0] + seats[-1]) // 2]:
        if players in seats:
            yield players, named and named.cards(players, rules.filler)


def main(game, names, sizes, games, seed, jobs):
    rules = ruleset(game)
    print(f"{'deck':20}{'players':>8}", *(f"{side:>8}" for side in SIDES), f"{'lead':>18}{'s a game':>10}")
    for name in names or [named.id for named in rules.named_decks]:
        for players, deck in tables(rules, name, sizes):
            began = time.perf_counter()
            wins = lab.simulate(game, players, games, deck=deck, seed=seed, jobs=jobs).wins
            rates = (f"{wins[side].rate:8.1%}" if side in wins else " " * 8 for side in SIDES)
            gap = lead(round(wins["village"].rate * games), round(wins["wolves"].rate * games), games)
            ahead = f"{100 * gap.rate:+.0f} ({100 * gap.low:+.0f} to {100 * gap.high:+.0f})"
            print(
                f"{name:20}{players:8}", *rates, f"{ahead:>18}{(time.perf_counter() - began) / games:10.2f}", flush=True
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("names", nargs="*", metavar="DECK")
    parser.add_argument("--players", dest="sizes", type=int, nargs="+", metavar="N")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    main(**vars(parser.parse_args()))
