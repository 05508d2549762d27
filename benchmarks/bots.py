"""How well the bots play, and how fast.

    scripts/uv run python -m benchmarks.bots

Each row is one run of `werewolf simulate` in this process, timed by CPU time. Talk is included.
With --daybreak N it plays N random five-player decks in place of those, each with at least four Daybreak cards.
"""

import argparse
import platform
import time
from random import Random
from statistics import mean, stdev

from benchmarks.tables import TABLES
from werewolf import lab
from werewolf._games import ruleset

MATCHES = (("deducer", "random"), ("deducer", "novice"), ("deducer", "deducer"), ("novice", "deducer"))


def main(games, seed, only):
    print(platform.python_implementation(), platform.python_version(), platform.machine())
    print(f"{'game':11}{'village':9}{'wolves':9}{'village wins':>12}{'95% interval':>15}{'games/s':>9}")
    for game, (players, options) in TABLES.items():
        for village, wolves in (match for match in MATCHES if only in (None, match[1])):
            began = time.process_time()
            report = lab.simulate(game, players, games, options=options, village=village, wolves=wolves, seed=seed)
            speed, wins = games / (time.process_time() - began), report.wins["village"]
            interval = f"{wins.low:.1%}-{wins.high:.1%}"
            print(f"{game:11}{village:9}{wolves:9}{wins.rate:12.1%}{interval:>15}{speed:9.0f}", flush=True)


def daybreak_deck(rng):
    """Drawn from both boxes, until it is one that the lobby would not warn of."""
    rules = ruleset("one-night")
    new = [card for card, role in rules.roles.items() if role.expansion]
    while True:
        deck = rng.sample([*rules.box, *new], 8)
        enough = sum(card in new for card in deck) >= 4
        deck += ["werewolf"] * (len(rules.for_deck(deck).center) - len(rules.center))
        if enough and not rules.warnings(deck):
            return deck


def daybreak(count, games, seed):
    """Both villages meet `random` wolves on the same deals. A deck counts as one observation."""
    rng, rates, began = Random(seed), [], time.process_time()
    for _ in range(count):
        deck, deals = daybreak_deck(rng), rng.randrange(10**9)
        reports = (
            lab.simulate("one-night", 5, games, deck=deck, bots="random", village=village, seed=deals)
            for village in ("deducer", "random")
        )
        good, poor = (report.wins["village"].rate for report in reports)
        rates.append((good, poor, good - poor))
    for name, each in zip(("deducer village", "random village", "difference"), zip(*rates, strict=True), strict=True):
        print(f"{name:16}{mean(each):7.1%} ± {1.96 * stdev(each) / count**0.5:.1%}")
    print(f"{count * games / (time.process_time() - began):.1f} games/s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--wolves", choices=sorted({wolves for _, wolves in MATCHES}), help="only their rows")
    parser.add_argument("--daybreak", type=int, metavar="N")
    given = parser.parse_args()
    if given.daybreak:
        daybreak(given.daybreak, given.games, given.seed)
    else:
        main(given.games, given.seed, given.wolves)
