"""What a room does when its store lets it down."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.support.table import MemoryStore, Table
from tests.support.words import pattern
from werewolf import Refused
from werewolf._server.rooms import rooms
from werewolf._store import SqliteStore, StoreError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "games.sqlite3"


@pytest.fixture
def store(path):
    with closing(SqliteStore(path, lock_wait=0.01)) as store:
        yield store


def test_a_locked_file_refuses_a_move_and_then_recovers(store, path):
    table = Table.seated(3, store=store)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert table.send("Ann", "start", id="again")["why"] == "not-saved"
    assert table.view()["phase"] == "lobby"
    table.do("Ann", "start", id="again")
    assert table.view()["phase"] == "deal"


def test_a_move_that_is_not_stored_is_not_acknowledged_and_shows_nothing():
    table = Table.dealt(until="day")
    table.store.broken = True
    assert table.refusal("Ann", "close") == "not-saved"


def test_nothing_is_acknowledged_or_shown_while_the_append_is_under_way(monkeypatch):
    table, append = Table.seated(3), MemoryStore.append
    before, meanwhile = table.heard(), []

    async def spying(store, entry, *facts):
        for device in table.devices.values():
            device.collect(table.now)
        meanwhile.append((table.heard(), table.room.phase))
        await append(store, entry, *facts)

    monkeypatch.setattr(MemoryStore, "append", spying)
    table.do("Ann", "start")
    assert meanwhile == [(before, "lobby")]
    assert [text[:13] for _, text in table.devices["Ann"].log[before["Ann"] :]] == ['{"type":"ack"', '{"type":"view']


def test_a_move_stored_despite_an_error_is_not_applied_again_on_retry(monkeypatch):
    table, append = Table.seated(3), MemoryStore.append

    async def stores_then_fails(store, entry, *facts):
        await append(store, entry, *facts)
        raise StoreError("the sync failed")

    with monkeypatch.context() as patch:
        patch.setattr(MemoryStore, "append", stores_then_fails)
        assert table.send("Bo", "chat", id="a", text="Hello")["why"] == "not-saved"
    table.do("Bo", "chat", id="a", text="Hello")
    assert [line["text"] for line in table.view()["chat"]] == ["Hello"]


def test_a_timer_that_cannot_be_stored_is_tried_again(caplog):
    table = Table.dealt(until="day")
    table.store.broken = True
    table.wait(305)
    assert table.view()["phase"] == "day"
    assert "disk full" in caplog.text
    table.store.broken = False
    table.wait(2)
    assert table.view()["phase"] == "vote"


@pytest.mark.parametrize("damage", [(b'"format":1', b'"format":2'), (b'"joined"', b'"teleported"'), (b"]}", b"")])
def test_a_room_with_a_newer_or_damaged_record_is_refused_not_half_opened(damage):
    table = Table.seated(3)
    table.store.entries[-1] = replace(table.store.entries[-1], body=table.store.entries[-1].body.replace(*damage))
    with pytest.raises(Refused, match=pattern("room-unreadable")):
        Table.reopened(table.store, table.live.code, table.now, [])


def test_a_new_room_never_takes_the_code_of_a_stored_one(store, monkeypatch):
    codes = iter(["KRTW", "KRTW", "XXXX"])
    monkeypatch.setattr(rooms, "new_code", lambda length: next(codes))
    assert [Table.seated(1, store=store).live.code for _ in range(2)] == ["KRTW", "XXXX"]
