"""`werewolf backup` and `werewolf copy`."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.entries import STORED, entry, restore, together
from tests.support.words import says
from werewolf._cli import main
from werewolf._store import Archive, SqliteStore, open_store, transfer

UNUSED = "postgresql://ann:hunter2@127.0.0.1:1/games"  # Refused before anything connects.


@pytest.fixture
def werewolf(path, monkeypatch, capsys):
    def command(*arguments, status=0, where=("--data", path.parent)):
        monkeypatch.setattr(sys, "argv", ["werewolf", *map(str, (*arguments, *where))])
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        assert stopped.value.code == status, printed
        assert "hunter2" not in printed.out + printed.err
        return printed.err if status else printed.out

    return command


@pytest.fixture
def filled(run, path):
    with closing(open_store(path)) as store:
        for each in (entry(1), entry(2, seat=0, command_id="\0é"), entry(3, seat=1, command_id="")):
            run(store.append(each, 7.5, at=10, games=1))
        run(together(store.append(entry(1, "AAAA"), None, at=10), store.append(entry(1, "ZZZZ"), None, at=30)))
        run(store.beat("a", 100, [], gap=30))
        run(store.owner.own("KRTW"))


def has_schema(postgres, url):
    return bool(postgres.sql(url, "SELECT 1 FROM pg_namespace WHERE nspname = 'werewolf'"))


def test_a_backup_of_a_busy_store_is_one_moment_of_it_in_one_private_file(run, werewolf, path, tmp_path):
    codes, saved = [f"R{number}" for number in range(40)], tmp_path / "saved" / "monday #1?.sqlite3"
    saved.parent.mkdir()

    async def play(store):
        backup, number = None, 0
        while not (backup and backup.done()):
            number += 1
            await together(*(store.append(entry(number, code), None) for code in codes))
            if number == 50:
                backup = asyncio.ensure_future(asyncio.to_thread(werewolf, "backup", saved, "--json"))
        return backup.result()

    with closing(open_store(path)) as store:
        assert json.loads(run(play(store))) == {"file": str(saved), "rooms": 40}
    assert list(saved.parent.iterdir()) == [saved]
    assert sys.platform == "win32" or saved.stat().st_mode & 0o077 == 0
    with closing(Archive(saved)) as archive:
        lengths = [len(archive.read(code)) for code in codes]
    assert 50 <= min(lengths) >= max(lengths) - 1
    with closing(open_store(saved)) as restored:
        run(restored.append(entry(lengths[0] + 1, "R0"), None))


def test_a_backup_replaces_nothing_and_a_failed_one_leaves_nothing(werewolf, filled, path, tmp_path):
    (tmp_path / "old-wal").touch()
    before = {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")}
    for taken in (path, tmp_path, tmp_path / "old"):
        assert says(werewolf("backup", taken, status=2), "backup-exists")
    assert says(werewolf("backup", tmp_path / "no folder" / "file", status=2), "backup-failed")
    assert says(
        werewolf("backup", tmp_path / "file", status=2, where=("--data", tmp_path / "empty")), "history-no-store"
    )
    assert {file: file.is_file() and file.read_bytes() for file in tmp_path.rglob("*")} == before

    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff"))
    assert "malformed" in werewolf("backup", tmp_path / "file", status=2)
    assert set(tmp_path.rglob("*")) == before.keys()


def test_a_backup_works_where_there_are_no_links(werewolf, filled, tmp_path, monkeypatch):
    def unsupported(*arguments):
        raise PermissionError

    monkeypatch.setattr(Path, "hardlink_to", unsupported)
    assert says(werewolf("backup", tmp_path / "file"), "backup-done", rooms=3)
    with closing(Archive(tmp_path / "file")) as archive:
        assert len(archive.read("KRTW")) == 3


def test_the_servers_variables_name_the_store_unless_a_flag_does(werewolf, filled, path, tmp_path, monkeypatch):
    monkeypatch.setenv("WEREWOLF_DATA", str(path.parent))
    assert says(werewolf("backup", tmp_path / "first", where=()), "backup-done", rooms=3)
    monkeypatch.setenv("WEREWOLF_DATABASE", UNUSED)
    assert "pg_dump" in werewolf("backup", tmp_path / "second", status=2, where=())
    assert says(werewolf("backup", tmp_path / "second"), "backup-done", rooms=3)


def test_the_sqlite_commands_say_so_when_given_postgres(werewolf, tmp_path):
    where = "--database", UNUSED
    assert "pg_dump" in werewolf("backup", tmp_path / "file", status=2, where=where)
    assert says(werewolf("history", status=2, where=where), "history-postgres")
    assert says(werewolf("copy", UNUSED, status=2, where=where), "copy-direction")
    assert says(werewolf("copy", "mysql://ann:hunter2@/games", status=2), "copy-direction")
    assert says(werewolf("copy", UNUSED, status=2), "history-no-store")
    assert not any(tmp_path.iterdir())


def test_a_copy_has_everything_beside_the_rooms_already_there(run, opened, werewolf, filled, path, url, monkeypatch):
    monkeypatch.setattr(transfer, "_BATCH", 2)
    target, before = opened(url), path.read_bytes()
    run(target.append(entry(1, "HERE"), None, at=30))
    assert json.loads(werewolf("copy", url, "--json")) == {"rooms": 3, "skipped": []}
    assert path.read_bytes() == before
    for code in ("AAAA", "KRTW", "ZZZZ"):
        assert run(target.read(code)) == run(opened(path).read(code))
    assert (run(target.timed_rooms()), run(target.count_rooms())) == ({"KRTW": 7.5}, 4)
    assert run(target.owner.rooms(10)) == ["KRTW"]
    assert run(target.beat("b", 500, [], gap=30)).outage == (100, 500)
    assert run(target.expire(20, keep_games=True)) == ["AAAA"]
    run(target.append(entry(4), None))


def test_schema_1_is_copied_as_it_lies(run, opened, werewolf, path, postgres, url):
    entries, timed = restore(STORED[0], path)
    before, said = path.read_bytes(), werewolf("copy", url)
    assert says(said, "copy-done")
    assert postgres.password not in said
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)
    target = opened(url)
    assert (run(target.read(entries[0].room)), run(target.timed_rooms())) == (entries, timed)
    assert run(target.expire(1e12, keep_games=True)) == run(target.expire(1e9, keep_games=False)) == []


def test_a_copy_never_overwrites_a_room(run, opened, werewolf, filled, url):
    target = opened(url)
    run(target.append(entry(1, "ZZZZ", seat=9), None))
    assert says(werewolf("copy", url, status=2), "copy-taken", room="ZZZZ")
    assert (run(target.count_rooms()), run(target.read("ZZZZ"))) == (1, [entry(1, "ZZZZ", seat=9)])


def test_a_copy_that_meets_damage_late_leaves_nothing_unless_told_to_skip(
    werewolf, filled, path, postgres, url, monkeypatch
):
    monkeypatch.setattr(transfer, "_BATCH", 1)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM entries WHERE room = 'ZZZZ'")
    assert says(werewolf("copy", url, status=2), "copy-damaged", room="ZZZZ")
    assert not has_schema(postgres, url)
    assert json.loads(werewolf("copy", url, "--skip-damaged", "--json")) == {"rooms": 2, "skipped": ["ZZZZ"]}
    assert has_schema(postgres, url)


def test_a_store_that_is_being_served_is_not_copied(werewolf, path):
    with closing(SqliteStore(path, alone=True)):
        assert says(werewolf("copy", UNUSED, status=2), "copy-in-use")
