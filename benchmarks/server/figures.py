"""The figures for a server under a steady load."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from statistics import linear_regression, mean

from benchmarks.server import servers
from benchmarks.server.load import Tally, offer, percentile, play, seat, warm_up
from benchmarks.server.players import NAMES
from tests.support.postgres import Postgres

_TURN_SECONDS = 5
_EASED = {"boardgame.io, deltas": 10}  # It cannot keep up, so it gets a tenth of the tables and the moves.
_GAMES_AN_EVENING = 3
_SOAK_READINGS = 20


def describe(name, tally):
    print(
        f"{name}: {tally.moves} moves at {tally.moves / tally.seconds:.0f}/s,"
        f" {tally.moves_shown_to_all / tally.moves:.0%} sent to all eight,"
        f" {tally.bytes_per_move:.0f} bytes a move, {tally.bytes_heard / tally.views_heard:.0f} a message\n"
        f"  server:    {tally.cpu_per_move * 1e6:.0f} µs a move, {tally.server_cpu / tally.seconds:.0%} of a core\n"
        f"  generator: {tally.own_cpu / tally.moves * 1e6:.0f} µs a move,"
        f" {tally.own_cpu / tally.seconds:.0%} of a core, p99 {percentile(tally.lags, 0.99) * 1e3:.1f} ms late"
    )
    shares = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "p99.9": 0.999, "worst": 1}
    times = (f"{label} {percentile(tally.latencies, share) * 1e3:.1f}" for label, share in shares.items())
    print(f"  ms from a move to the last seat's view: {', '.join(times)}")


async def cpu(tables=100, rate=200, seconds=30, only=""):
    """Server CPU and bytes per move, beside boardgame.io's. Of the others, it runs those with `only` in their name."""
    starts = {
        "patches": servers.werewolf,
        "whole views": servers.werewolf,
        "plain ASGI": partial(servers.werewolf, plain_asgi=True),
        "boardgame.io": servers.boardgame,
        "boardgame.io, deltas": partial(servers.boardgame, "--deltas"),
    }
    tallies = {name: Tally() for name in starts if name in ("patches", "boardgame.io") or only in name}
    async with AsyncExitStack() as stack:
        running = {name: await stack.enter_async_context(starts[name]()) for name in tallies}
        for name, server in running.items():
            server.patches = name != "whole views"
            await seat(server, tables // _EASED.get(name, 1))
            await warm_up(server)
        # They take turns, so that a busy moment slows them alike.
        turns = max(1, seconds // _TURN_SECONDS)
        for _ in range(turns):
            for name, server in running.items():
                await play(server, rate / _EASED.get(name, 1), seconds / turns, tallies[name])
    for name, tally in tallies.items():
        describe(name, tally)
    ours = tallies.pop("patches")
    for name, other in tallies.items():
        cpu, sent = ours.cpu_per_move / other.cpu_per_move, ours.bytes_per_move / other.bytes_per_move
        print(f"patches against {name}: {cpu:.2f} of the CPU, {sent:.1%} of the bytes")


async def latency(tables=625, rates="1500", seconds=30, game="one-night", names="same"):
    """Time from a move to the last seat's view, at rates such as 500,1000. With names `own`, each table's differ."""
    async with servers.werewolf() as server:
        server.own_names = names == "own"
        await _at_rates(server, tables, rates, seconds, game)


async def postgres(tables=100, rates="200,500", seconds=15, game="one-night"):
    """The same on PostgreSQL, syncing to disk: with one node, and with two that each have half of every table."""
    database = Postgres(durable=True)
    try:
        database.start()
        for nodes in (1, 2):
            async with AsyncExitStack() as stack:
                start = partial(servers.werewolf, database=database.new_database())
                server, *others = [await stack.enter_async_context(start()) for _ in range(nodes)]
                for other in others:
                    server.share_with(other)
                print(f"{nodes} node(s)")
                await _at_rates(server, tables, rates, seconds, game)
    finally:
        database.remove()


async def _at_rates(server, tables, rates, seconds, game):
    await seat(server, tables, game)
    await warm_up(server)
    for rate in rates.split(","):
        await play(server, int(rate), seconds, tally := Tally())
        describe(f"{tables * len(NAMES)} sockets", tally)


async def idle(tables=625):
    """Memory per idle socket, with its share of its room."""
    async with servers.werewolf() as server:
        first = await server.new_table()
        while not first.views[0].games:  # What is loaded on first use belongs to no socket.
            await first.move()
        before, sockets = server.resident_bytes(), tables * len(NAMES)
        print(f"{before / 1e6:.0f} MB with one table")
        await seat(server, tables)
        print(f"{(server.resident_bytes() - before) / sockets / 1e3:.1f} KB for each of {sockets} sockets in lobbies")
        await warm_up(server)
        print(f"{(server.resident_bytes() - before) / sockets / 1e3:.1f} KB in mid-game, with a full chat")


async def soak(tables=100, rate=200, seconds=600, games=_GAMES_AN_EVENING):
    """Memory over time. Each party leaves after some games (with 0, never), and a new one opens a room."""
    # Rooms leave memory sooner than by default, or half of the run would pass before the first one did.
    async with servers.werewolf("--idle-seconds", "20") as server:
        await seat(server, tables)
        await warm_up(server)
        readings, tally = [], Tally()
        parties = [_Party(server, table, games, 1 + index % (games or 1)) for index, table in enumerate(server.tables)]
        async with asyncio.TaskGroup() as group:
            group.create_task(offer([party.move for party in parties], rate, seconds, tally))
            for reading in range(1, _SOAK_READINGS + 1):
                await asyncio.sleep(seconds / _SOAK_READINGS)
                readings.append((reading * seconds / _SOAK_READINGS, server.resident_bytes() / 1e6))
                print("{:5.0f} s {:7.1f} MB".format(*readings[-1]), flush=True)
    times, sizes = zip(*readings[_SOAK_READINGS // 2 - 1 :], strict=True)
    print(f"{len(tally.latencies)} moves in {sum(party.rooms for party in parties)} rooms")
    print(f"second half: {mean(sizes):.1f} MB, {linear_regression(times, sizes).slope * 60:+.2f} MB a minute")


class _Party:
    def __init__(self, server, table, games, first_leaves_after):
        self.rooms = 1
        self._server, self._table, self._games, self._leaves_after = server, table, games, first_leaves_after

    async def move(self):
        if self._games and self._table.views[0].games >= self._leaves_after:
            self._server.dismiss(self._table)
            self._table, self._leaves_after = await self._server.new_table(), self._games
            self.rooms += 1
        await self._table.move()
