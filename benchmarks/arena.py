"""Games a minute among language models, with one request at a time and with many.

    scripts/uv run python -m benchmarks.arena

Two named models play a One Night tournament for five, with records, against the tests' stand-in endpoint. That runs in
a process of its own, takes 200 ms over each reply, and gives the same reply to the same request. One at a time plays
only the first deals, whose records must equal those of the other run in all but the seconds.
"""

import argparse
import multiprocessing
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from tests.research.stand_in import StandIn, playful
from werewolf import lab


def serve(pipe, delay):
    server = StandIn()
    server.otherwise = lambda request: time.sleep(delay) or playful(request)
    pipe.send(server.url)
    pipe.recv()


def measure(url, deals, concurrency, shown=True):
    models = {name: {"url": url, "model": name} for name in ("first", "second")}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "records.jsonl")
        started, cpu = time.perf_counter(), time.process_time()
        lab.tournament(
            "one-night", 5, list(models), deals, seed=1, models=models, concurrency=concurrency, records=file
        )
        seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
        games = list(lab.read_records(file))
    calls, rate = sum(len(game.calls) for game in games), 60 * len(games) / seconds
    if shown:
        print(
            f"{concurrency:3} at once: {len(games)} games and {calls} calls in {seconds:.1f} s, "
            f"{rate:.1f} games a minute, {1000 * cpu / calls:.1f} ms of CPU a call"
        )
    return rate, [replace(game, calls=[replace(call, seconds=0) for call in game.calls]) for game in games]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--concurrency", type=int, default=32)
    parser.add_argument("--deals", type=int, default=96)
    parser.add_argument("--slow-deals", type=int, default=6, help="for one at a time")
    parser.add_argument("--delay", type=float, default=0.2)
    arguments = parser.parse_args()
    ours, theirs = multiprocessing.Pipe()
    multiprocessing.Process(target=serve, args=(theirs, arguments.delay), daemon=True).start()
    url = ours.recv()
    measure(url, 1, arguments.concurrency, shown=False)  # So that neither run pays for starting up.
    slow, few = measure(url, arguments.slow_deals, 1)
    fast, many = measure(url, arguments.deals, arguments.concurrency)
    same = many[: len(few)] == few
    print(
        f"{fast / slow:.1f} times the games a minute. The games that both played {'are equal' if same else 'DIFFER'}."
    )
    raise SystemExit(not same)


if __name__ == "__main__":
    main()
