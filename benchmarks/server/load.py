"""Offers moves at a set rate, whether or not the server keeps up."""

import asyncio
import time
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random

_AT_ONCE = 64
_TIMER_GRAIN = 0.001  # The loop rounds its timers, and no move may go early.
_MOVES_A_GAME = 69
_PATIENCE_SECONDS = 15


@dataclass
class Tally:
    """What some stretches of play came to."""

    moves: int = 0
    moves_shown_to_all: int = 0
    views_heard: int = 0
    bytes_heard: int = 0
    seconds: float = 0
    server_cpu: float = 0
    own_cpu: float = 0
    latencies: list[float] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)  # How late the generator itself was with each move.

    @property
    def cpu_per_move(self):
        return self.server_cpu / self.moves

    @property
    def bytes_per_move(self):
        return self.bytes_heard / self.moves

    @contextmanager
    def counting(self, server):
        before = _readings(server)
        yield
        for name, value in _readings(server).items():
            setattr(self, name, getattr(self, name) + value - before[name])


def _readings(server):
    counts = ("moves", "moves_shown_to_all", "views_heard", "bytes_heard")
    clocks = {"seconds": time.perf_counter(), "server_cpu": server.cpu_seconds(), "own_cpu": time.process_time()}
    return clocks | {name: sum(getattr(table, name) for table in server.tables) for name in counts}


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


async def for_each(items, work):
    """A few at a time, as fast as the server goes."""
    waiting = iter(items)

    async def worker():
        for item in waiting:
            await work(item)

    async with asyncio.TaskGroup() as group:
        for _ in range(_AT_ONCE):
            group.create_task(worker())


async def seat(server, tables, game="one-night"):
    await for_each(range(tables), lambda _: server.new_table(game))


async def warm_up(server):
    """Leaves the tables with a full chat, and spread evenly over the course of a game."""

    async def warm(index):
        table = server.tables[index]
        await table.fill_chat()
        for _ in range(index * _MOVES_A_GAME // len(server.tables)):
            await table.move()

    await for_each(range(len(server.tables)), warm)


async def offer(moves, rate, seconds, tally):
    """Calls one of `moves`, at random, at each arrival of a Poisson process.

    Latency counts from when a move was due, not from when it was sent. So a stall, in the server or here, is charged
    to every move that it held up.
    """
    rng, turns = Random(len(tally.latencies)), defaultdict(asyncio.Lock)

    async def make(index, due):
        tally.lags.append(time.perf_counter() - due)
        try:
            async with turns[index]:
                await moves[index]()
        finally:
            tally.latencies.append(time.perf_counter() - due)

    due = began = time.perf_counter()
    try:
        async with asyncio.timeout(seconds + _PATIENCE_SECONDS), asyncio.TaskGroup() as group:
            while (due := due + rng.expovariate(rate)) < began + seconds:
                if (early := due - time.perf_counter()) > 0:
                    await asyncio.sleep(early + _TIMER_GRAIN)
                group.create_task(make(rng.randrange(len(moves)), due))
    except TimeoutError:
        print("The server fell behind. Moves that were still waiting count with the time that they had waited.")


async def play(server, rate, seconds, tally):
    with tally.counting(server):
        await offer([table.move for table in server.tables], rate, seconds, tally)
