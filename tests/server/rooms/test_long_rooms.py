"""A room with a long past, or with slow bots, holds up no other."""

import asyncio
import threading

import pytest

from tests.room.play.test_bots import play_until, with_bots
from tests.support.table import MemoryStore, Table
from werewolf._room import commands
from werewolf._server.rooms import bot_runner as bot_runner
from werewolf._server.rooms import live
from werewolf._server.rooms.codes import digest_of


@pytest.fixture(scope="module")
def talkative():
    table = Table.seated(1)
    table.disconnect("Ann")

    async def talk():
        for number in range(500):
            await table.live.submit(commands.Chat(str(number), "Hello"), digest_of("Ann"))

    asyncio.run(talk())
    return table


@pytest.fixture
def unpacked(monkeypatch):
    bodies, unpack = [], live.unpack
    monkeypatch.setattr(live, "unpack", lambda body: bodies.append(body) or unpack(body))
    return bodies


def test_others_have_their_turn_while_a_room_loads(talkative, unpacked):
    async def load():
        loading, seen = asyncio.create_task(Table(talkative.store).rooms.get(talkative.room.code)), set()
        while not loading.done():
            seen.add(len(unpacked))
            await asyncio.sleep(0)
        assert loading.result().room == talkative.room
        return seen

    assert len(asyncio.run(load())) > 4


def test_a_table_that_comes_back_all_at_once_is_loaded_once(talkative, unpacked):
    class Slow(MemoryStore):
        async def read(self, room, after=0):
            await asyncio.sleep(0)
            return await super().read(room, after)

    async def come_back():
        rooms = Table(Slow(talkative.store.entries)).rooms
        first, *others = (asyncio.create_task(rooms.get(talkative.room.code)) for _ in range(40))
        await asyncio.sleep(0)
        first.cancel()
        return await asyncio.gather(*others)

    assert len(set(asyncio.run(come_back()))) == 1
    assert len(unpacked) == len(talkative.store.entries)


def test_bots_rest_between_thoughts_about_a_flood_of_talk_and_still_finish(monkeypatch):
    monkeypatch.setattr(bot_runner, "_REMARKS_A_SECOND", 10)
    table, thoughts, next_moves = with_bots(), [], bot_runner.next_moves
    play_until(table, "day")
    monkeypatch.setattr(bot_runner, "next_moves", lambda *asked: thoughts.append(asked) or next_moves(*asked))
    for _ in range(60):
        table.do("Ann", "chat", text="Hello")
        table.wait(0.1)
    assert len(thoughts) < 20
    play_until(table, "over")
    assert table.view()["result"]["late"] == []


def test_bots_need_no_thread_that_a_language_model_may_be_holding(monkeypatch):
    threads, next_moves = {}, bot_runner.next_moves

    def noted(room, *asked):
        threads.setdefault(room.slow_thinkers, set()).add(threading.current_thread().name.partition("_")[0])
        return next_moves(room, *asked)

    monkeypatch.setattr(bot_runner, "next_moves", noted)
    with_bots().wait(1)
    monkeypatch.setattr("werewolf._room.state.Seat.thinks_slowly", True)
    with_bots().wait(1)
    assert threads[True].isdisjoint(threads[False])


def test_one_language_model_needs_no_thread_that_another_may_be_holding(monkeypatch):
    threads, next_moves = {}, bot_runner.next_moves

    def noted(room, now, stamp, bot_for, lane):
        threads.setdefault(room.find(lane).bot, set()).add(threading.current_thread().name.partition("_")[0])
        return next_moves(room, now, stamp, bot_for, lane)

    monkeypatch.setattr(bot_runner, "next_moves", noted)
    monkeypatch.setattr("werewolf._room.state.Seat.thinks_slowly", property(lambda seat: bool(seat.bot)))
    table = Table.seated(1)
    table.do("Ann", "add_bot", level="novice")
    table.do("Ann", "fill_table", level="deducer")
    table.do("Ann", "start")
    table.wait(1)
    assert threads["novice"].isdisjoint(threads["deducer"])
