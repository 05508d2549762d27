"""The load generator still plays. Nothing here depends on how fast."""

import asyncio

import pytest

from benchmarks.server import load, servers


@pytest.mark.slow
def test_it_plays_both_games_and_accounts_for_every_move():
    async def play_on(table):
        while table.moves < 70:
            await table.move()

    async def run():
        async with servers.werewolf() as server:
            tables = [await server.new_table(game) for game in ("one-night", "classic")]
            await load.play(server, rate=200, seconds=0.2, tally=(tally := load.Tally()))
            await load.for_each(tables, play_on)
        return tally, tables

    tally, tables = asyncio.run(run())
    assert tally.moves == len(tally.latencies) > 0
    assert tables[0].views[0].games == 1
    assert all(table.moves / 2 < table.moves_shown_to_all < table.moves for table in tables)
