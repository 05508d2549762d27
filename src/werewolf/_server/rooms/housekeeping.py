"""What a server does unasked: fire timers, notice other nodes' work, and let go of old rooms."""

import asyncio
from collections.abc import Awaitable, Callable

from werewolf._server.ops.faults import report_fault
from werewolf._server.rooms.heartbeat import BEAT_SECONDS
from werewolf._server.rooms.readying import ready_to_read
from werewolf._server.rooms.rooms import Rooms

_TICK_SECONDS = 0.05  # Polling the wall clock survives a laptop's sleep, which one long timer would not.
_POLL_SECONDS = 0.5
_LOOK_AHEAD_SECONDS = 2.0
_SWEEP_SECONDS = 1.0
_EXPIRY_SECONDS = 3600.0
_DAY = 86400


async def keep_house(rooms: Rooms, keep_games: bool) -> None:
    """Runs until cancelled. Timers carry on after a restart or another node's death, even if nobody connects."""
    house = _House(rooms, keep_games)
    rooms.heartbeat.start()
    await rooms.store.start(rooms.changed_elsewhere)
    try:
        async with asyncio.TaskGroup() as chores:
            for seconds, chore in (
                (BEAT_SECONDS, house.beat),
                (_POLL_SECONDS, house.load_due),
                (_TICK_SECONDS, house.fire),
                (_SWEEP_SECONDS, house.sweep),
                (_SWEEP_SECONDS, house.expect_typing),
                (_EXPIRY_SECONDS, house.expire),
            ):
                chores.create_task(_every(seconds, chore))
    finally:
        await rooms.drain()
        await rooms.store.stop()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    failing = False
    while True:
        try:
            await chore()
            failing = False
        except Exception as error:
            if not failing:  # Once for each spell, or a database that is down would fill the log.
                report_fault("*", error)
            failing = True
        await asyncio.sleep(seconds)


class _House:
    def __init__(self, rooms: Rooms, keep_games: bool) -> None:
        self._rooms, self._keep_games = rooms, keep_games
        self._outage: tuple[float, float] | None = None
        self._elsewhere: dict[str, set[int]] = {}

    async def beat(self) -> None:
        rooms, heartbeat = self._rooms, self._rooms.heartbeat
        await heartbeat.beat(unless_within=0)
        new_outage = heartbeat.outage != self._outage
        for live in rooms.in_memory():
            if new_outage or heartbeat.elsewhere.get(live.code) != self._elsewhere.get(live.code):
                live.plan()
        if new_outage:  # Only the latest is known, so every room has to get its time back before there is another.
            for code in await rooms.store.timed_rooms():
                rooms.load_soon(code)
        self._outage, self._elsewhere = heartbeat.outage, heartbeat.elsewhere

    async def load_due(self) -> None:
        for code in await self._rooms.store.timed_rooms(self._rooms.clock() + _LOOK_AHEAD_SECONDS):
            self._rooms.load_soon(code)

    async def fire(self) -> None:
        self._rooms.fire_due()

    async def sweep(self) -> None:
        """Compares each room with the store, since a node's wake-up can be lost and `werewolf history` sends none."""
        rooms = self._rooms
        rooms.forget_idle()
        if known := rooms.in_memory():
            heads = await rooms.store.heads([live.code for live in known])
            for live in known:
                if live.code not in heads:
                    rooms.forget(live.code)
                elif heads[live.code] > live.entries:
                    rooms.changed_elsewhere(live.code)

    async def expect_typing(self) -> None:
        """During the night, so that the day's first line need not wait. People type to bots even if they talk aloud."""
        for live in self._rooms.in_memory():
            if live.room.settings.talk == "typed" or any(seat.bot for seat in live.room.seats):
                await ready_to_read(live.room)

    async def expire(self) -> None:
        rooms = self._rooms
        if days := rooms.limits.room_days:
            for code in await rooms.store.expire(rooms.clock() - days * _DAY, self._keep_games):
                rooms.forget(code)
        await rooms.recount()
