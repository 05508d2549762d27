"""What only a file can do wrong, and the upgrade of old ones."""

import asyncio
import sqlite3
import threading
import time
from contextlib import closing

import pytest

from tests.store.entries import STORED, entry, restore, together
from tests.support.words import pattern
from werewolf import Refused
from werewolf._store import Archive, SqliteStore, StoreError, open_store, sqlite_file


def why_not(path):
    with pytest.raises(Refused) as refused:
        open_store(path)
    assert str(path.parent) in str(refused.value)
    return refused.value.why


def sql(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def test_commits_go_through_a_log_that_is_fully_synced(opened, path):
    writer = opened(path)._writer  # Only a power cut could show this from outside.
    assert [writer.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")] == ["wal", 2]


def test_due_rooms_come_from_an_index(run, opened, path, monkeypatch):
    store, select = opened(path), SqliteStore._select

    async def plan(store, query, *values):
        return [row[-2:] for row in await select(store, f"EXPLAIN QUERY PLAN {query}", *values)]

    monkeypatch.setattr(SqliteStore, "_select", plan)
    assert "INDEX rooms_due" in str(run(store.timed_rooms(5)))


@pytest.mark.parametrize("kind", ["text", "database", "newer"])
def test_a_file_that_is_not_ours_to_write_is_refused_and_left_untouched(tmp_path, kind):
    path = tmp_path / "file"
    if kind == "text":
        path.write_text("milk, eggs, silver bullets\n" * 20)
    else:
        if kind == "newer":
            SqliteStore(path).close()
        with closing(sqlite3.connect(path)) as db:
            db.executescript(f"CREATE TABLE recipes (name); PRAGMA user_version = {sqlite_file.VERSION + 1}")
    before = path.read_bytes()
    assert why_not(path) == ("store-newer" if kind == "newer" else "store-foreign")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


def test_a_place_that_cannot_be_written_is_refused(tmp_path):
    (tmp_path / "file").touch()
    assert why_not(tmp_path / "file" / "games.sqlite3") == why_not(tmp_path) == "data-unwritable"


def test_one_server_at_a_time_under_any_name_while_readers_carry_on(run, path, tmp_path):
    with closing(open_store(f"sqlite:///{path}")) as store:
        run(store.append(entry(1), None))
        (tmp_path / "link").symlink_to(path)
        assert why_not(path) == why_not(tmp_path / "link") == "store-in-use"
        with closing(Archive(path)) as archive:
            assert archive.rooms() == ["KRTW"]
    open_store(path).close()


@pytest.mark.parametrize("script", STORED, ids=lambda script: script.stem)
def test_schema_1_is_upgraded_with_every_entry_and_its_rooms_count_as_new_games(run, opened, path, script):
    entries, timed = restore(script, path)
    code, before = entries[0].room, time.time()
    with closing(Archive(path)) as archive:
        assert archive.read(code) == entries
    assert sql(path, "PRAGMA user_version") == [(1,)]
    store = opened(path)
    assert sql(path, "PRAGMA user_version") == [(3,)]
    assert (run(store.read(code)), run(store.timed_rooms())) == (entries, timed)
    with closing(Archive(path)) as archive:
        assert archive.read(code) == entries
    assert run(store.beat("a", before, [], gap=1)).outage is None
    assert run(store.expire(before, keep_games=False)) == run(store.expire(before + 1e6, keep_games=True)) == []
    assert run(store.expire(before + 1e6, keep_games=False)) == [code]


def test_an_upgrade_that_fails_halfway_leaves_the_old_schema(path):
    restore(STORED[0], path)
    sql(path, "CREATE TABLE pulse (in_the_way)")
    before = sql(path, "SELECT * FROM rooms, pragma_user_version")
    assert why_not(path) == "data-unwritable"
    assert sql(path, "SELECT * FROM rooms, pragma_user_version") == before


def test_a_write_that_was_refused_for_waiting_does_not_land_when_the_lock_goes(run, opened, path):
    store = opened(path, lock_wait=60, patience=0.05)
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match=pattern("store-silent")):
            run(store.append(entry(1), None))
    store._writes._patience = 60
    run(store.append(entry(1, "XXXX"), None))
    assert sql(path, "SELECT room FROM entries") == [("XXXX",)]


def test_a_disk_that_hangs_is_an_error_until_it_answers_again(run, opened, path):
    store, answers = opened(path, patience=0.05), threading.Event()

    async def meanwhile():
        workers = store._reads, store._writes
        stuck = [asyncio.ensure_future(worker.run(lambda db: answers.wait())) for worker in workers]
        return await together(*stuck, store.read("KRTW"), store.append(entry(1), None), store.beat("a", 1, [], 1))

    assert run(meanwhile()) == [StoreError] * 5
    answers.set()
    store._reads._patience = store._writes._patience = 60
    run(store.append(entry(1), None))
    assert run(store.read("KRTW")) == [entry(1)]
