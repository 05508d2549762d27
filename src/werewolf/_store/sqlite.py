"""The default store: one SQLite file, with commits grouped on a writer thread."""

import json
import math
import sqlite3
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from werewolf._engine import Refused
from werewolf._store.expiry import in_batches
from werewolf._store.interface import Conflict, Entry, Heartbeat
from werewolf._store.owner import Owner, on_sqlite
from werewolf._store.sqlite_appends import Append
from werewolf._store.sqlite_file import claim, connect, upgrade, version_of
from werewolf._store.sqlite_worker import Worker

_STALE = "written < ? AND NOT (? AND games > 0)"


class SqliteStore:
    shared = False

    def __init__(self, path: Path, lock_wait: float = 3.0, patience: float = 5.0, alone: bool = False) -> None:
        """Opens, creates or upgrades the file. Raises `Refused` if it cannot be used.

        With `alone`, it also refuses a file that is open `alone` elsewhere.
        """
        try:
            with ExitStack() as opened:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists():
                    path.touch(mode=0o600)  # It holds the cards of games still being played.
                self._writer = opened.enter_context(closing(connect(path, lock_wait)))
                version_of(self._writer, path)  # A file that is not ours gets no lock beside it.
                self._lock = opened.enter_context(closing(claim(path))) if alone else None
                upgrade(self._writer, path)
                reader = connect(path, lock_wait)
                opened.pop_all()
        except OSError as error:
            raise Refused("data-unwritable", path=str(path.parent), cause=error.strerror or str(error)) from None
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                raise Refused("store-foreign", path=str(path)) from None
            raise Refused("data-unwritable", path=str(path.parent), cause=str(error)) from None
        self._reads = Worker(reader, patience, writing=False)
        self._writes = Worker(self._writer, patience, writing=True)
        self.owner = Owner(on_sqlite(self._reads), on_sqlite(self._writes))

    async def start(self, changed: Callable[[str], None]) -> None:
        """There are no other nodes to hear from."""

    async def stop(self) -> None:
        pass

    async def append(self, entry: Entry, due: float | None, at: float = 0, games: int = 0) -> None:
        if not await self._writes.run(Append(entry, due, at, games)):
            raise Conflict

    async def read(self, room: str, after: int = 0) -> list[Entry]:
        query = """SELECT room, number, seat, command_id, CAST(body AS BLOB) FROM entries
                   WHERE room = ? AND number > ? ORDER BY number"""
        return [Entry(*row) for row in await self._select(query, room, after)]

    async def find(self, room: str, seat: int, command_id: str) -> Entry | None:
        query = "SELECT number, CAST(body AS BLOB) FROM entries WHERE room = ? AND seat = ? AND command_id = ?"
        rows = await self._select(query, room, seat, command_id)
        return next((Entry(room, number, seat, command_id, body) for number, body in rows), None)

    async def timed_rooms(self, until: float | None = None) -> dict[str, float]:
        query = "SELECT code, due FROM rooms WHERE due <= ?"
        return dict(await self._select(query, math.inf if until is None else until))

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        query = "SELECT code, entries FROM rooms WHERE code IN (SELECT value FROM json_each(?))"
        return dict(await self._select(query, json.dumps(list(codes))))

    async def count_rooms(self) -> int:
        return int((await self._select("SELECT count(*) FROM rooms"))[0][0])

    async def expire(self, before: float, keep_games: bool) -> list[str]:
        def delete(db: sqlite3.Connection, codes: Sequence[str]) -> list[str]:
            statement = f"DELETE FROM rooms WHERE code = ? AND {_STALE}"
            gone = [code for code in codes if db.execute(statement, (code, before, keep_games)).rowcount]
            db.executemany("DELETE FROM entries WHERE room = ?", zip(gone))
            return gone

        stale = await self._select(f"SELECT code, entries FROM rooms WHERE {_STALE}", before, keep_games)
        return await in_batches(dict(stale), lambda some: self._writes.run(lambda db: delete(db, some)))

    async def beat(self, node: str, now: float, seats: Collection[tuple[str, int]], gap: float) -> Heartbeat:
        def record(db: sqlite3.Connection) -> Heartbeat:
            db.execute("UPDATE pulse SET outage_from = newest, outage_to = ?1 WHERE ?1 - newest > ?2", (now, gap))
            db.execute("UPDATE pulse SET newest = max(coalesce(newest, ?1), ?1)", (now,))
            outage = db.execute("SELECT outage_from, outage_to FROM pulse WHERE outage_to IS NOT NULL").fetchone()
            return Heartbeat(outage, frozenset())

        return await self._writes.run(record)

    def close(self) -> None:
        self._reads.close()
        self._writes.close()
        if self._lock:
            self._lock.close()

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await self._reads.run(lambda db: db.execute(query, values).fetchall())
