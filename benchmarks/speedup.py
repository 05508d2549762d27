"""How much faster ten Expert bots play One Night than at an earlier commit.

    scripts/uv run python -m benchmarks.speedup [COMMIT or FOLDER]

Each side is a process of this Python. They take turns at batches of the same deals of the same deck, so that a busy
machine slows both alike, and a batch is timed by CPU time. The first batch warms up and is not counted.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, stdev
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
BASELINE = "b4bcefe"
# Spelt out, since the suggested deck could differ between commits.
DECK = "werewolf werewolf minion seer robber troublemaker drunk insomniac hunter tanner villager villager villager"
SIDE = """
import json, sys, time
from werewolf import lab
for line in sys.stdin:
    began = time.process_time()
    wins = lab.simulate("one-night", 10, jobs=1, bots="deducer", **json.loads(line)).wins["village"].rate
    print(time.process_time() - began, wins, flush=True)
"""


def checked_out(commit, folder):
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return Path(folder)


def started(checkout):
    if not (checkout / "src" / "werewolf").is_dir():  # Or the installed package would race itself.
        sys.exit(f"{checkout} has no src/werewolf.")
    env = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
    return subprocess.Popen([sys.executable, "-c", SIDE], env=env, stdin=-1, stdout=-1, text=True)


def played(side, **batch):
    print(json.dumps(batch), file=side.stdin, flush=True)
    seconds, wins = map(float, side.stdout.readline().split())
    return seconds, wins


def main(earlier, batches, games, wolves):
    with ExitStack() as stack:
        old = Path(earlier)
        if not old.is_dir():
            old = checked_out(earlier, stack.enter_context(TemporaryDirectory()))
        sides = [stack.enter_context(started(checkout)) for checkout in (old, ROOT)]
        turns = [
            [played(side, games=games, seed=seed, deck=DECK.split(), wolves=wolves) for side in sides]
            for seed in range(batches + 1)
        ][1:]
    print(f"{batches * games} games each, against {wolves} wolves")
    (then, won), (now, wins) = (zip(*side, strict=True) for side in zip(*turns, strict=True))
    for name, seconds, rates in ((earlier, then, won), ("this checkout", now, wins)):
        cost = 1000 * mean(seconds) / games
        print(f"{name}: {cost:.0f} ms a game, village wins {mean(rates):.1%} ± {margin(rates):.1%}")
    ratio = sum(then) / sum(now)
    spread = margin([a - ratio * b for a, b in zip(then, now, strict=True)]) / mean(now)
    gains = [b - a for a, b in zip(won, wins, strict=True)]
    print(
        f"{ratio:.2f} ± {spread:.2f} times as fast, village {100 * mean(gains):+.1f} ± {100 * margin(gains):.1f} points"
    )


def margin(values):
    return 1.96 * stdev(values) / len(values) ** 0.5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("earlier", nargs="?", default=BASELINE, help="a commit, or the folder of a checkout")
    parser.add_argument("--batches", type=int, default=40)
    parser.add_argument("--games", type=int, default=5, help="in a batch")
    parser.add_argument("--wolves", default="deducer", help="a bot that plays alike in both, to compare strength")
    main(**vars(parser.parse_args()))
