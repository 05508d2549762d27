"""The limits that a room keeps, and how a server lets go of rooms and comes back from an outage."""

import asyncio
import json
from contextlib import ExitStack, closing

import pytest
from starlette.requests import HTTPConnection

from tests.support.classic_table import ClassicTable
from tests.support.table import Table
from tests.support.words import pattern
from werewolf import Refused
from werewolf._room import commands
from werewolf._room.limits import Limits
from werewolf._server.http.gate import Gate
from werewolf._server.rooms.codes import digest_of
from werewolf._server.rooms.housekeeping import _House
from werewolf._server.sockets.session import _obey
from werewolf._store import SqliteStore


@pytest.mark.parametrize(
    ("seated", "impostor"),
    [("Ann", "\u0410nn"), ("Eli", "EIi"), ("Bo", "\u0392\u03bf"), ("Emma", "Ernma"), ("Jo", "J0"), ("Zoë", "Zo\u0451")],
)
def test_a_name_that_only_looks_different_is_refused(seated, impostor):
    table = Table.seated(1)
    table.do("Ann", "rename", to=seated)
    assert table.refusal_of(table.join, impostor) == "name-lookalike"
    table.join("Kit")
    assert table.refusal("Kit", "rename", to=impostor) == "name-lookalike"


@pytest.mark.parametrize("unseen", ["\U000e0100", "\u180b", "\u17b4", "\ufe0f", "\u200d"])
def test_a_letter_that_draws_nothing_makes_no_new_name(unseen):
    table = Table.seated(1)
    assert table.refusal_of(table.join, f"Ann{unseen}") == "name-taken"
    assert table.refusal_of(table.join, unseen) == "name-empty"


def test_a_strangers_dead_requests_do_not_push_the_television_out():
    table = Table.seated(1)
    table.add_screen()
    for number in range(101):
        table.submit(commands.AskTakeover("Ann", digest_of(str(number))))
        table.submit(commands.CancelTakeover(), str(number))
    assert table.devices["screen"].outbox.parting is None


def test_names_that_people_can_tell_apart_may_sit_together():
    table = Table.seated(1)
    for name in ("Anna", "Zoe", "Zoë", "Li", "Il", "Анна", "李", "季", "علي", "P1", "P10", "P11"):
        table.join(name)
    assert len(table.room.seats) == 13


def test_lengths_and_numbers_follow_the_servers_limits():
    table = Table.seated(2, limits=Limits(name_length=4, chat_length=5, people=3, watchers=1, room_moves=8))
    assert table.refusal_of(table.join, "Alice") == "name-too-long"
    assert table.refusal("Bo", "chat", text="Hello!") == "chat-too-long"
    table.join("Cy")
    assert table.refusal_of(table.join, "Dee") == "room-full"
    table.add_screen()
    assert table.refusal_of(table.live.attach, table.devices["screen"].digest) == "too-many-watchers"
    while len(table.store.entries) < 8:
        table.do("Bo", "chat", text="Hello")
    assert table.refusal("Bo", "chat", text="Hello") == "room-worn-out"


def test_a_flood_is_refused_for_its_sender_alone_and_only_until_it_stops():
    table = Table.seated(2, limits=Limits(messages_per_second=2))
    for _ in range(20):
        table.do("Bo", "chat", text="Hello")
    table.connect("Bo")
    assert table.refusal("Bo", "chat", text="Hello") == "too-fast"
    table.do("Ann", "chat", text="Enough")
    table.wait(0.5)
    table.do("Bo", "chat", text="Sorry")


def test_nesting_is_counted_outside_strings():
    table = Table.seated(1)
    table.do("Ann", "chat", text='\\"' + "[{" * 100)
    assert table.refusal("Ann", "configure", settings={"deck": json.loads("[" * 20 + "]" * 20)}) == "too-deep"
    asyncio.run(_obey("[" * 60_000, table.devices["Ann"].outbox, table.live, table.rooms))
    table.devices["Ann"].collect(table.now)
    assert table.devices["Ann"].last("refused")["why"] == "malformed"


def test_a_token_with_too_many_sockets_loses_the_oldest():
    table = Table.seated(1, limits=Limits(sockets_per_token=2))
    first = table.devices["Ann"].outbox
    later = [table.live.attach(first.digest) for _ in range(2)]
    assert [each.parting for each in (first, *later)] == ["too-many-sockets", None, None]


def test_an_idle_room_leaves_memory_and_comes_back_whole():
    table = Table.seated(2)
    table.disconnect("Ann")
    table.wait(1000)
    table.rooms.forget_idle()
    assert table.rooms.in_memory() == [table.live]
    table.disconnect("Bo")
    table.wait(301)
    table.rooms.forget_idle()
    assert table.rooms.in_memory() == []
    assert asyncio.run(table.rooms.get(table.live.code)).room == table.room


@pytest.fixture
def store(tmp_path):
    with closing(SqliteStore(tmp_path / "games.sqlite3")) as store:
        yield store


@pytest.mark.parametrize(
    ("finished", "keep_games", "kept"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_a_room_expires_after_thirty_days_unless_its_games_are_kept(store, finished, keep_games, kept):
    table = Table.seated(3, store=store)
    if finished:
        table.do("Ann", "start")
        table.play_until("over")
    house = _House(table.rooms, keep_games)
    for days, there in ((29, True), (2, kept)):
        table.now += days * 86400
        asyncio.run(house.expire())
        assert table.rooms.stored == there
    assert table.devices["Ann"].outbox.parting == (None if kept else "no-room")
    if not kept:
        with pytest.raises(Refused, match=pattern("no-room")):
            asyncio.run(table.rooms.get(table.live.code))


def test_one_address_leaves_rooms_for_others_and_gets_its_share_back_as_they_expire(store):
    table = Table(store, limits=Limits(rooms=8))

    def opened(address, tries, name="Ann"):
        async def together():
            asked = (table.rooms.open("one-night", name, "", {}, address=address) for _ in range(tries))
            return await asyncio.gather(*asked, return_exceptions=True)

        return [each.why if isinstance(each, Refused) else "opened" for each in asyncio.run(together())]

    assert opened("club", 4, name="") == ["name-empty"] * 4
    assert opened("club", 8) == ["opened"] * 4 + ["too-many-own-rooms"] * 4
    assert opened("home", 2) == ["opened"] * 2
    asyncio.run(table.rooms.recount())
    assert opened("club", 1) == ["too-many-own-rooms"]
    asyncio.run(store.expire(table.now + 1, keep_games=True))  # As another node might.
    asyncio.run(_House(table.rooms, True).expire())
    assert opened("club", 5) == ["opened"] * 4 + ["too-many-own-rooms"]


def test_one_address_leaves_sockets_for_others():
    gate = Gate(Table(limits=Limits(sockets=3000)).rooms)
    club, home = (HTTPConnection({"type": "websocket", "client": (host, 1)}) for host in ("192.0.2.1", "192.0.2.2"))
    for _ in range(2):
        with ExitStack() as held:
            with pytest.raises(Refused) as refusal:
                for _ in range(3000):
                    held.enter_context(gate.open_socket(club))
            assert (refusal.value.why, gate.sockets) == ("server-full", 1500)
            held.enter_context(gate.open_socket(home))


def beating(table):
    table.rooms.heartbeat.start()
    asyncio.run(_House(table.rooms, True).beat())
    return table


@pytest.mark.parametrize("kind", [Table, ClassicTable])
@pytest.mark.parametrize("restarted", [True, False], ids=["restart", "sleep"])
@pytest.mark.parametrize(("used", "down", "left"), [(100, 3600, 200), (100, 195, 200), (299, 60, 10), (100, 5, 195)])
def test_after_a_long_outage_a_running_step_gets_its_time_back(store, kind, restarted, used, down, left):
    table = kind.seated(7, store=store)
    table.do("Ann", "start")
    table.play_until("day")
    table.wait(used)
    beating(table).now += down
    if restarted:
        table = beating(kind.reopened(store, table.live.code, table.now, []))
        table.connect("Bo")
    table.do("Bo", "chat", text="Are we back?")
    table.do("Bo", "chat", text="We are.")
    assert (table.step, table.view("Bo")["deadline"] - table.now) == ("day", left)
