"""A server that is killed, told to stop, or away for long."""

import asyncio
import random
import time

from tests.faults.audit import audit, beside
from tests.faults.conftest import OUTAGE_SECONDS
from tests.faults.nodes import urls
from tests.support.load import playing, seat_table, until
from tests.support.players import play_until
from werewolf._room.events import TimerSet
from werewolf._room.stored import unpack

SERVICE_RESTART = 1012


async def test_kill_9_under_load_loses_and_repeats_nothing(nodes):
    async with playing(urls(nodes)) as load:
        for turn in range(3):
            victim = nodes[turn % len(nodes)]
            await load.spread(nodes[(turn + 1) % len(nodes)].url)
            await asyncio.sleep(random.uniform(0, 0.3))
            victim.kill()
            if len(nodes) > 1:
                await load.moves_on()
            await victim.start()
            await load.moves_on(timers=False)
        await load.moves_on()
    found = await audit(nodes[0].location, *load.tables)
    assert found.fired and found.bot_moves
    assert all(host.returns for host, *_ in load.tables)


async def test_a_survivor_finishes_a_game_that_it_never_saw_and_that_nobody_is_watching(pair):
    settings = {"night_min_seconds": 0, "night_max_seconds": 3, "day_seconds": 3, "vote_seconds": 3}
    (host,) = table = await seat_table([pair[0].url], 1, bots=True, **settings)
    await host.insist("start")
    await play_until(table, "day")
    pair[0].kill()
    await asyncio.gather(pair[0].start(), _finished(pair[1].location, table))
    assert len((await audit(pair[1].location, table)).fired) >= 2


async def _finished(location, table):
    async with asyncio.timeout(90):
        while not (await audit(location, table)).games:  # noqa: ASYNC110
            await asyncio.sleep(0.5)


async def test_sigterm_answers_or_drops_each_move_whole_and_says_goodbye(nodes):
    leaving = nodes[0]
    async with playing(urls(nodes), pause=0.02) as load:
        sockets = [phone._socket for phone in load.phones if phone.url == leaving.url]
        assert await leaving.terminate() == 0
        await until(lambda: all(socket.close_code for socket in sockets), "the sockets to close")
        assert {socket.close_code for socket in sockets} == {SERVICE_RESTART}
        assert "room " not in leaving.output, "a fault was logged"
        if len(nodes) == 1:  # SQLite removes its log only when it is closed properly.
            assert not list(leaving.location.parent.glob("*-wal"))
        await leaving.start()
        await load.moves_on()
    await audit(leaving.location, *load.tables)


async def test_after_a_long_outage_a_phase_gets_its_time_back_once(nodes):
    """The short day's deadline passes during the outage, and the long day's does not."""
    began, lost = time.time(), 2 * OUTAGE_SECONDS
    long, short = [await seat_table(urls(nodes), 3, day_seconds=seconds) for seconds in (2 * lost, lost // 2)]
    for table in (long, short):
        await table[0].insist("start")
        await play_until(table, "day")
    before = [table[0].view["deadline"] for table in (long, short)]
    for node in nodes:
        node.kill()
        node.ahead += lost
    await asyncio.gather(*(node.start() for node in nodes))

    for phone in (*long, *short):
        await phone.say()
    assert [phone.view["phase"] for phone in short] == ["day"] * 3
    async with beside(nodes[0].location) as store:
        for table, deadline in zip((long, short), before, strict=True):
            assert lost <= table[-1].view["deadline"] - deadline <= lost + time.time() - began
            records = [unpack(entry.body) for entry in await store.read(table[0].code)]
            assert sum(isinstance(event, TimerSet) for record in records for event in record.events) == 1
    await audit(nodes[0].location, long, short)
