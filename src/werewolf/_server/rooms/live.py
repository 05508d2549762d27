"""One room in memory, with its sockets. Store, then acknowledge, then send."""

import asyncio
import weakref
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import perf_counter
from typing import NamedTuple

import msgspec

from werewolf._engine import Refused, Role
from werewolf._room import commands
from werewolf._room.handle import due, handle
from werewolf._room.limits import Limits
from werewolf._room.play.bot_moves import QUICK
from werewolf._room.state import Room
from werewolf._room.stored import pack, unpack
from werewolf._room.views.cache import ViewCache
from werewolf._server.http.allowance import Allowance
from werewolf._server.http.permits import engages_model
from werewolf._server.ops import metrics
from werewolf._server.rooms.bot_runner import BotRunner
from werewolf._server.rooms.heartbeat import BEAT_SECONDS, Heartbeat
from werewolf._server.sockets.outbox import Outbox
from werewolf._store import Conflict, Entry, Store, StoreError
from werewolf._text import ENGLISH

AWAY_AFTER = 10.0  # A reload or a restart is over sooner.
_NEWS_SECONDS = 2 * BEAT_SECONDS  # For one node to write who is back, and another to read it.
_GLANCE_SECONDS = 0.5  # At a store that has just failed.
_ENTRIES_AT_ONCE = 100  # Of a room that is loading. Then the other rooms have their turn.


class Node(NamedTuple):
    """What all the rooms of one server share."""

    store: Store
    clock: Callable[[], float]
    rng: Random
    limits: Limits
    heartbeat: Heartbeat
    roles: tuple[Role, ...]


class LiveRoom:
    """Invariant: `room` is exactly the fold of what is stored, so no view can show a move that might be lost."""

    def __init__(self, code: str, node: Node) -> None:
        self.code = code
        self.room = Room()
        self.entries = 0
        self.outboxes: list[Outbox] = []
        self.tick_at: float | None = None
        self.bots_at: dict[str, float] = {}  # By lane.
        self.used_at = node.clock()
        self.behind = False  # Another node is known to have stored more.
        self.messages = Allowance(node.limits.messages_per_second, 1, node.clock)
        self._node, self._store, self._clock = node, node.store, node.clock
        weak = weakref.proxy(self)  # With no cycle, a room that is let go is freed at once.
        self._bot_runner = BotRunner(lambda command, digest: weak.submit(command, digest), node.clock, node.limits)
        self._written_at = 0.0
        self._scenes = ViewCache()
        self._from_no_seat = 0  # How many of the entries.
        self._due: float | None = None  # The room's own next deadline.
        self._planned_for: object = None
        self._damaged_after: int | None = None
        self._unseen_since: dict[tuple[int, bool], float] = {}
        self._turn = asyncio.Lock()

    @property
    def wake_at(self) -> float | None:
        return min((time for time in (self.tick_at, *self.bots_at.values()) if time is not None), default=None)

    async def refresh(self) -> None:
        """Folds in whatever another node, or `werewolf history`, has stored."""
        async with self._turn:
            await self._catch_up()

    async def follow(self) -> None:
        while self.behind:
            self.behind = False
            try:
                await self.refresh()
            except Refused as refusal:
                # Damage is found again at every sweep, and would fill the log.
                if refusal.why != "room-unreadable" or self._damaged_after != self.entries:
                    self._damaged_after = self.entries if refusal.why == "room-unreadable" else None
                    raise

    async def settled(self) -> None:
        async with self._turn:
            return

    async def check_key(self, digest: str) -> None:
        """Refuses a token that opens nothing. It may have been handed out by another node a moment ago."""
        if self._store.shared and digest not in self.room.keys:
            await self.refresh()
        self.room.key(digest)

    async def _catch_up(self) -> bool:
        """Returns whether there was anything new."""
        try:
            entries = await self._store.read(self.code, after=self.entries)
        except StoreError as error:
            raise Refused("store-unreachable") from error
        for index, entry in enumerate(entries, 1):
            if index % _ENTRIES_AT_ONCE == 0:
                await asyncio.sleep(0)
            try:
                record, room = unpack(entry.body), self.room
                if entry.number != self.entries + 1:
                    raise ValueError("an entry is missing")
                for event in record.events:
                    room = event.apply(room)
            except Exception as error:  # Events trust their order, so damage can fail in any way, and quote a card.
                raise Refused("room-unreadable", cause=f"{type(error).__name__}, entry {entry.number}") from error
            self._accept(entry, room, record.at)
        if entries:
            self._planned_for = None
            self._publish()
        return bool(entries)

    async def submit(self, command: commands.Command, digest: str | None = None) -> None:
        """`carry_out`, for a caller that may be cancelled mid-write. The table must still be shown what was stored."""
        await asyncio.shield(self.carry_out(command, digest, lambda: None, may_seat_models=False))

    async def carry_out(
        self, command: commands.Command, digest: str | None, acknowledge: Callable[[], None], may_seat_models: bool
    ) -> None:
        """Carries a command out durably, or raises `Refused` having changed nothing."""
        sent = msgspec.json.encode(command, order="deterministic")
        async with self._turn:
            while True:
                try:
                    await self._attempt(command, sent, digest, may_seat_models)
                    break
                except Conflict:
                    if not self.entries:  # A new room whose code is taken.
                        raise
                    if await self._catch_up():
                        continue
                    failure = Refused("server-fault")
                except Refused as refusal:
                    # What it was refused for may no longer hold, if this node was behind.
                    if self._store.shared and self.entries and await self._catch_up():
                        continue
                    failure = refusal
                except StoreError as error:
                    with suppress(Refused, TimeoutError):  # A full disk can still be read.
                        if await asyncio.wait_for(self._done_before(command, sent, digest), _GLANCE_SECONDS):
                            break
                    raise Refused("not-saved", cause=str(error)) from error
                if await self._done_before(command, sent, digest):
                    break
                raise failure
            acknowledge()
            self._publish()

    async def _done_before(self, command: commands.Command, sent: bytes, digest: str | None) -> bool:
        """The store takes no id twice, so only a command that has failed can be a repeat, and a room need keep none."""
        if not isinstance(command, commands.SeatCommand):
            return False
        try:
            entry = await self._store.find(self.code, self.room.holder(digest or "").id, command.id)
        except StoreError as error:
            raise Refused("store-unreachable") from error
        if not entry or entry.number > self.entries:  # Only what the room shows may be acknowledged.
            return False
        if bytes(unpack(entry.body).command) != sent:
            raise Refused("id-reused", id=command.id)
        return True

    async def _attempt(self, command: commands.Command, sent: bytes, digest: str | None, may_seat_models: bool) -> None:
        seat, command_id, node = None, None, self._node
        if isinstance(command, commands.SeatCommand):
            seat, command_id = self.room.holder(digest or "").id, command.id
        if self._worn_out(seat) and not isinstance(command, commands.Tick | commands.Presence):
            raise Refused("room-worn-out")
        await node.heartbeat.check()
        now, lost = self._clock(), node.heartbeat.lost_since(self._written_at)
        room, events = handle(self.room, command, digest, now, node.rng, node.limits, lost, node.roles)
        if not may_seat_models and engages_model(self.room, room, events):
            raise Refused("model-not-allowed")
        if seat and self._overtaken(command, seat, room):
            return
        if events or seat:  # Even with no effect it is stored, or a later repeat of it might have one.
            entry = Entry(self.code, self.entries + 1, seat, command_id, pack(now, sent, events))
            deadline, began = due(room), perf_counter()
            await self._store.append(entry, deadline, now, room.finished.kept)
            metrics.APPENDS.observe(perf_counter() - began)
            self._accept(entry, room, now)
            self._due = deadline

    def _worn_out(self, seat: int | None) -> bool:
        """Half is kept for the seats, or a stranger who kept asking for screens could end the room for its players."""
        most = self._node.limits.room_moves
        return self.entries >= most or (seat is None and 2 * self._from_no_seat >= most)

    def _overtaken(self, command: commands.Command, seat: int, after: Room) -> bool:
        """Whether another node may have made this bot's move already, under an id from another moment."""
        if isinstance(command, commands.Speak):  # Its id ends with how many remarks the bot had heard.
            quick = not self.room.seat(seat).thinks_slowly  # A slow one's counts only its own, so is the same anywhere.
            return bool(quick and self.room.play and not command.id.endswith(f" {len(self.room.play.talk)}"))
        return isinstance(command, commands.Choose) and bool(self.room.seat(seat).bot) and after == self.room

    def _accept(self, entry: Entry, room: Room, at: float) -> None:
        self.room, self.entries, self._written_at = room, entry.number, at
        self._from_no_seat += entry.seat is None

    def attach(self, digest: str, language: str = ENGLISH, patches: bool = False) -> Outbox:
        limits, keys = self._node.limits, self.room.keys
        if self.room.key(digest).opens != "seat":
            watching = sum(each.digest not in keys or keys[each.digest].opens != "seat" for each in self.outboxes)
            if watching >= limits.watchers:
                raise Refused("too-many-watchers")
        own = [each for each in self.outboxes if each.digest == digest and not each.parting]
        if len(own) >= limits.sockets_per_token:  # The oldest is the likeliest to be dead.
            own[0].part("too-many-sockets")
        outbox = Outbox(digest, language, patches)
        self.outboxes.append(outbox)
        self._publish([outbox])
        return outbox

    def detach(self, outbox: Outbox) -> None:
        self.outboxes.remove(outbox)
        if not self.outboxes:
            self._scenes = ViewCache()
        self.used_at = self._clock()
        self.plan()

    async def tick(self) -> None:
        """Does whatever has come due: arrivals, absences, and the room's own timers."""
        if (time := due(self.room)) is not None and time <= self._clock():
            metrics.TIMER_LATENESS.observe(self._clock() - time)
        for time, presence in self._presence_changes():
            if time <= self._clock():
                await self.submit(presence)
        await self.submit(commands.Tick())

    async def play_bots(self, lane: str = QUICK) -> None:
        await self._bot_runner.play(lambda: self.room, f"after {self.entries}", lane)
        self.plan()

    def seats_here(self) -> set[int]:
        keys = (self.room.keys.get(outbox.digest) for outbox in self.outboxes)
        return {key.seat for key in keys if key and key.opens == "seat" and key.seat is not None}

    def seats_connected(self) -> set[int]:
        """To this node or another."""
        return self.seats_here().union(self._node.heartbeat.elsewhere.get(self.code, ()))

    def _publish(self, only: list[Outbox] | None = None) -> None:
        if not self.room.seats:
            return
        for outbox in only or self.outboxes:
            try:
                outbox.show(self._scenes.shown_to(self.room, outbox.digest, outbox.language))
            except Refused as refusal:
                outbox.part(refusal.why)
        room = self.room
        if only or self._planned_for != (self._due, room.seats, room.keys) or self._tick_is_due():
            self.plan()
        else:  # Most moves change neither a deadline nor who is here.
            self.bots_at = self._bot_runner.due(room)

    def _tick_is_due(self) -> bool:
        return self.tick_at is not None and self.tick_at <= self._clock()

    def plan(self) -> None:
        """Works out when the room next has something to do."""
        now, heartbeat = self._clock(), self._node.heartbeat
        connected = self.seats_connected()
        # Keyed on being away too, so that the count starts afresh when another node says that someone is back.
        absent = ((seat.id, seat.away_since is None) for seat in self.room.seats if seat.has_phone)
        self._unseen_since = {key: self._unseen_since.get(key, now) for key in absent if key[0] not in connected}
        timer = self._due = due(self.room)
        self._planned_for = timer, self.room.seats, self.room.keys
        if timer is not None and heartbeat.lost_since(self._written_at):
            timer = 0
        times = [timer, *(time for time, _ in self._presence_changes())]
        self.tick_at = min((time for time in times if time is not None), default=None)
        self.bots_at = self._bot_runner.due(self.room)

    def _presence_changes(self) -> list[tuple[float, commands.Presence]]:
        """Where the sockets and the room disagree about who is here, and from when that counts."""
        patience = AWAY_AFTER + (_NEWS_SECONDS if self._store.shared else 0)
        changes = [
            (since + patience, commands.Presence(seat, since))
            for (seat, counted_here), since in self._unseen_since.items()
            if counted_here
        ]
        # Only the node that holds the socket says that someone is back: what it hears of others is seconds old.
        away = [seat.id for seat in self.room.seats if seat.away_since is not None]
        here = self.seats_here() if away else ()
        return changes + [(0, commands.Presence(seat, None)) for seat in away if seat in here]
