"""Whether a `deducer` wolf can be told by the kind of claim that it makes, or by how it talks.

    scripts/uv run --group benchmarks python -m benchmarks.tells

It fails if a common trait is under a third as likely from a wolf as from an average seat, or if a model that sees only
style beats chance. It also fails if it misses the tells of a bot that has had some planted in it.
"""

import argparse
import sys

from benchmarks.habits import LEAST, days_of, tells
from benchmarks.planted import Planted
from benchmarks.style import readings
from benchmarks.tables import DEDUCER, TABLES, play

_PLANTED_GAMES = 150


def measure(name, games, seed, bot):
    played = [list(days_of(*play(name, seed, number, bot=bot))) for number in range(games)]
    return tells(played), readings(played)


def faults(found, scores):
    readable = [name for name, (score, margin) in scores.items() if name != "unmatched" and score - margin > 0.5]
    return [tell.trait for tell in found if tell.ratio < LEAST] + readable


def report(name, games, seed):
    found, scores = measure(name, games, seed, DEDUCER)
    print(f"\n{name}, {games} games\n{'':58}{'seats':>6}{'wolf / average':>16}")
    for tell in found:
        print(f"{tell.trait:58}{tell.share:6.1%}{tell.ratio:8.2f} ({tell.low:.2f}-{tell.high:.2f})")
    for sees, (score, margin) in scores.items():
        print(f"{'style: ' + sees:40}a wolf is ranked first in {score:.1%} ± {margin:.1%} of pairs")
    failed, planted = faults(found, scores), faults(*measure(name, _PLANTED_GAMES, seed, Planted()))
    print("Tells:", "; ".join(failed) or "none")
    print("With some planted:", "; ".join(planted) or "none", flush=True)
    return not failed and {*Planted.tells} <= {*planted}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--game", choices=TABLES, action="append")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    passed = [report(name, given.games, given.seed) for name in given.game or TABLES]
    sys.exit(not all(passed))
