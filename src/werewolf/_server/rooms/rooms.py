"""The rooms that one node has in memory. No node owns a room: the store settles every race."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from random import Random, SystemRandom
from typing import Any

from werewolf._engine import Refused, Role
from werewolf._room import commands
from werewolf._room.limits import Limits
from werewolf._server.http.shares import Shares
from werewolf._server.ops import metrics
from werewolf._server.ops.faults import report_fault
from werewolf._server.rooms.codes import clean_code, could_be_code, new_code
from werewolf._server.rooms.heartbeat import Heartbeat
from werewolf._server.rooms.live import LiveRoom, Node
from werewolf._store import Conflict, Store

_RETRY_SECONDS = 2.0
_DAMAGED_SECONDS = 60.0  # Before a room that would not load is tried again unasked.
_CODES_AT_ONCE = 1000


class Rooms:
    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
        limits: Limits | None = None,
        roles: tuple[Role, ...] = (),
    ) -> None:
        self.store, self.clock, self.limits = store, clock, limits or Limits()
        self.roles = roles
        self.heartbeat = Heartbeat(store, clock, self.limits.outage_seconds, self._seats_here)
        self.stored = 0  # About how many rooms the store holds.
        self._node = Node(store, clock, rng or SystemRandom(), self.limits, self.heartbeat, roles)
        self._shares = Shares()
        self._live: dict[str, LiveRoom] = {}
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._running: dict[tuple[str, str], asyncio.Task[None]] = {}
        self._damaged: dict[str, float] = {}

    async def open(
        self, game: str, name: str, digest: str, settings: dict[str, Any], practice: bool = False, address: str = ""
    ) -> LiveRoom:
        """An address may hold no more rooms than are free, so it always leaves others about as many as it took."""
        free = self.limits.rooms - self.stored
        if free <= 0:
            raise Refused("too-many-rooms")
        if self._shares.held_by(address) >= free:
            raise Refused("too-many-own-rooms")
        self.stored += 1  # Before the wait, or requests that come together would all find room.
        self._shares.take(address)
        for attempt in count():
            live = LiveRoom(new_code(self.limits.code_letters + attempt // 3), self._node)
            try:
                await live.submit(commands.Open(live.code, game, name, digest, settings, practice))
            except Conflict:
                continue
            except Refused:
                self.stored -= 1
                self._shares.give_back(address)
                raise
            break
        self._shares.name(address, live.code)
        metrics.ROOMS_OPENED.inc()
        return self._live.setdefault(live.code, live)

    async def get(self, code: str) -> LiveRoom:
        code = clean_code(code)
        live = self._live.get(code)
        if not live:
            if code not in self._loading:  # After a restart, a whole table asks at once.
                self._loading[code] = asyncio.create_task(self._load(code))
            live = await asyncio.shield(self._loading[code])
        live.used_at = self.clock()
        return live

    async def _load(self, code: str) -> LiveRoom:
        live = LiveRoom(code, self._node)
        try:
            if could_be_code(code):
                await live.refresh()
        finally:
            del self._loading[code]
        if not live.room.seats:
            raise Refused("no-room", code=code)
        return self._live.setdefault(code, live)

    def in_memory(self) -> list[LiveRoom]:
        return list(self._live.values())

    def newest(self) -> LiveRoom:
        """The latest room that somebody has open, which is where the terminal's QR code leads."""
        in_use = [live for live in self._live.values() if live.outboxes]
        if not in_use:
            raise Refused("no-table-yet")
        return max(in_use, key=lambda live: live.room.opened_at)

    def load_soon(self, code: str) -> None:
        if code not in self._live and self._damaged.get(code, 0) <= self.clock():
            self._begin(("load", code), partial(self.get, code))

    def changed_elsewhere(self, code: str) -> None:
        if (live := self._live.get(code)) and self._damaged.get(code, 0) <= self.clock():
            live.behind = True
            self._begin(("follow", code), live.follow)

    def fire_due(self) -> list[asyncio.Task[None]]:
        """Each room's timers and its bots get a task each, so that a slow or broken one holds up no other."""
        now = self.clock()
        for code, live in self._live.items():
            if live.tick_at is not None and live.tick_at <= now:
                self._begin(("tick", code), live.tick)
            for lane, at in live.bots_at.items():
                if at <= now:
                    self._begin((f"bots {lane}", code), partial(live.play_bots, lane))
        return list(self._running.values())

    def forget_idle(self) -> None:
        """One with a timer running stays, which is never for long with nobody there."""
        since = self.clock() - self.limits.idle_seconds
        for live in self.in_memory():
            if not live.outboxes and live.used_at < since and live.wake_at is None:
                del self._live[live.code]

    def forget(self, code: str) -> None:
        """For a room that is gone from the store."""
        if live := self._live.pop(code, None):
            for outbox in live.outboxes:
                outbox.part("no-room")

    async def recount(self) -> None:
        """Rooms expire, here or on another node."""
        self.stored = await self.store.count_rooms()
        codes = self._shares.codes()
        for start in range(0, len(codes), _CODES_AT_ONCE):
            some = set(codes[start : start + _CODES_AT_ONCE])
            for code in some.difference(await self.store.heads(some)):
                self._shares.release(code)

    async def drain(self) -> None:
        """Returns once nothing is half done."""
        for (job, _), task in list(self._running.items()):
            if job.startswith("bots"):  # A slow thought is not worth waiting for.
                task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)
        for live in self.in_memory():
            await live.settled()

    def _seats_here(self) -> list[tuple[str, int]]:
        return [(code, seat) for code, live in self._live.items() for seat in live.seats_here()]

    def _begin(self, job: tuple[str, str], work: Callable[[], Awaitable[object]]) -> None:
        if job not in self._running:
            self._running[job] = asyncio.create_task(self._run(job, work))

    async def _run(self, job: tuple[str, str], work: Callable[[], Awaitable[object]]) -> None:
        kind, code = job
        try:
            await work()
        except Exception as error:
            report_fault(code, error)
            if isinstance(error, Refused) and error.why in ("room-unreadable", "no-room"):
                self._damaged[code] = self.clock() + _DAMAGED_SECONDS
            if live := self._live.get(code):
                retry = self.clock() + _RETRY_SECONDS
                live.tick_at = retry if kind == "tick" else live.tick_at
                live.bots_at = {lane: retry if kind == f"bots {lane}" else at for lane, at in live.bots_at.items()}
        finally:
            del self._running[job]
