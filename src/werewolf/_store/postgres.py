"""The store that several nodes share.

Every write is one statement that commits by itself and returns little, so a frozen node never holds a lock.
"""

import asyncio
import math
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor

import msgspec

from werewolf._store.expiry import in_batches
from werewolf._store.interface import ALIVE_SECONDS, Conflict, Entry, Heartbeat
from werewolf._store.owner import Owner
from werewolf._store.postgres_news import News
from werewolf._store.postgres_pool import PATIENCE, Pool
from werewolf._store.postgres_schema import upgraded

_FORGET_SECONDS = 60.0
_THEN_INSERT = "INSERT INTO werewolf.entries SELECT code, $2, $6, $7, $8 FROM room RETURNING 1"
_OPEN = f"""WITH room AS (
                INSERT INTO werewolf.rooms VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING code)
            {_THEN_INSERT}"""
_APPEND = f"""WITH room AS (
                  UPDATE werewolf.rooms SET entries = $2, due = $3, written = $4, games = $5
                  WHERE code = $1 AND entries = $2 - 1 RETURNING code)
              {_THEN_INSERT}"""
_STALE = "written < $1 AND NOT ($2 AND games > 0)"
# Beats take turns on the one row of `pulse`, so of two nodes that return together only one records the outage.
_BEAT = f"""WITH alive AS (
                INSERT INTO werewolf.nodes VALUES ($1, $2, $3)
                ON CONFLICT (node) DO UPDATE SET beat = $2, seats = $3),
            forgotten AS (DELETE FROM werewolf.nodes WHERE node != $1 AND beat < $2 - {_FORGET_SECONDS})
            UPDATE werewolf.pulse SET
                outage_from = CASE WHEN $2 - newest > $4 THEN newest ELSE outage_from END,
                outage_to = CASE WHEN $2 - newest > $4 THEN $2 ELSE outage_to END,
                newest = greatest(newest, $2)
            RETURNING outage_from, outage_to"""

_seats = msgspec.msgpack.Decoder(list[tuple[str, int]])


class PostgresStore:
    """It belongs to the event loop that first uses it, until `stop`."""

    shared = True

    def __init__(self, url: str, patience: float = PATIENCE) -> None:
        """Creates or upgrades the schema. Raises `Refused` if the database cannot be used."""

        async def prepare() -> None:
            async with upgraded(url):
                pass

        with ThreadPoolExecutor(1) as thread:  # This thread may already be running an event loop.
            thread.submit(asyncio.run, prepare()).result()
        self._url, self._patience = url, patience
        self._pool = Pool(url, patience)
        self._news: News | None = None
        self.owner = Owner(self._pool.fetch, self._pool.fetch)

    async def start(self, changed: Callable[[str], None]) -> None:
        self._news = News(self._url, self._pool, self._patience, changed)
        await self._news.ready()

    async def stop(self) -> None:
        news, self._news = self._news, None
        if news:
            await news.stop()
        self._pool.close()

    async def append(self, entry: Entry, due: float | None, at: float = 0, games: int = 0) -> None:
        command_id = None if entry.command_id is None else entry.command_id.encode()
        values = entry.room, entry.number, due, at, games, entry.seat, command_id, entry.body
        if not await self._pool.fetch(_OPEN if entry.number == 1 else _APPEND, *values):
            raise Conflict
        if self._news:
            self._news.tell(entry.room)

    async def read(self, room: str, after: int = 0) -> list[Entry]:
        if "\0" in room:  # Anyone can ask for such a code, and PostgreSQL would call it an error.
            return []
        query = """SELECT number, seat, command_id, body FROM werewolf.entries
                   WHERE room = $1 AND number > $2 ORDER BY number"""
        return [
            Entry(room, number, seat, None if command_id is None else command_id.decode(errors="replace"), body)
            for number, seat, command_id, body in await self._pool.fetch(query, room, after)
        ]

    async def find(self, room: str, seat: int, command_id: str) -> Entry | None:
        query = "SELECT number, body FROM werewolf.entries WHERE room = $1 AND seat = $2 AND command_id = $3"
        rows = await self._pool.fetch(query, room, seat, command_id.encode())
        return next((Entry(room, number, seat, command_id, body) for number, body in rows), None)

    async def timed_rooms(self, until: float | None = None) -> dict[str, float]:
        query = "SELECT code, due FROM werewolf.rooms WHERE due <= $1"
        return dict(await self._pool.fetch(query, math.inf if until is None else until))

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        query = "SELECT code, entries FROM werewolf.rooms WHERE code = ANY($1)"
        return dict(await self._pool.fetch(query, [code for code in codes if "\0" not in code]))

    async def count_rooms(self) -> int:
        return int((await self._pool.fetch("SELECT count(*) FROM werewolf.rooms"))[0][0])

    async def expire(self, before: float, keep_games: bool) -> list[str]:
        async def delete(codes: Sequence[str]) -> list[str]:
            # Skipping locked rows lets every node do this at once without waiting for the others.
            statement = f"""DELETE FROM werewolf.rooms WHERE code IN (
                                SELECT code FROM werewolf.rooms WHERE code = ANY($3) AND {_STALE}
                                FOR UPDATE SKIP LOCKED)
                            RETURNING code"""
            return [code for (code,) in await self._pool.fetch(statement, before, keep_games, codes)]

        stale = await self._pool.fetch(f"SELECT code, entries FROM werewolf.rooms WHERE {_STALE}", before, keep_games)
        return await in_batches(dict(stale), delete)

    async def beat(self, node: str, now: float, seats: Collection[tuple[str, int]], gap: float) -> Heartbeat:
        ((began, ended),) = await self._pool.fetch(_BEAT, node, now, msgspec.msgpack.encode(list(seats)), gap)
        # Read apart from the write: PostgreSQL would hold its lock until a frozen node had taken all these rows.
        query = "SELECT seats FROM werewolf.nodes WHERE node != $1 AND beat >= $2"
        others = await self._pool.fetch(query, node, now - ALIVE_SECONDS)
        elsewhere = frozenset(seat for (packed,) in others for seat in _seats.decode(packed))
        return Heartbeat(None if ended is None else (began, ended), elsewhere)

    def close(self) -> None:
        """Its connections need their event loop, so `stop` has closed them."""
