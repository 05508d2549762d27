"""What the server needs from a database."""

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct

if TYPE_CHECKING:
    from werewolf._store.owner import Owner

ALIVE_SECONDS = 8.0  # A node that has not beaten for longer is taken to hold no sockets.


class Entry(Struct, frozen=True):
    """`number` counts from 1 in each room. `seat` and `command_id` are set for a command sent by a seat."""

    room: str
    number: int
    seat: int | None
    command_id: str | None
    body: bytes


class Heartbeat(Struct, frozen=True):
    """The latest span in which no node was serving, and the (room, seat) pairs connected to other nodes."""

    outage: tuple[float, float] | None
    elsewhere: frozenset[tuple[str, int]]


class Conflict(Exception):
    """The room has moved on, or already holds this command. Read it again."""


class StoreError(Exception):
    """The database could not do it, or did not answer in time. A write may have been stored all the same."""


class Store(Protocol):
    """Any call may raise `StoreError`, within a few seconds, and the next one starts afresh."""

    shared: bool  # Whether other nodes may be writing too.
    owner: "Owner"

    async def start(self, changed: Callable[[str], None]) -> None:
        """From now on `changed(code)` hints that another node has appended to that room. Hints can be lost."""

    async def stop(self) -> None: ...

    async def append(self, entry: Entry, due: float | None, at: float = 0, games: int = 0) -> None:
        """Returns once the entry would survive a power cut. Raises `Conflict` unless it is the room's next.

        With it go when the room is next `due`, the time it was written `at`, and how many finished `games` it holds.
        """

    async def read(self, room: str, after: int = 0) -> list[Entry]:
        """The room's entries in order; none if there is no such room."""

    async def find(self, room: str, seat: int, command_id: str) -> Entry | None:
        """The entry for the command that this seat sent under this id."""

    async def timed_rooms(self, until: float | None = None) -> dict[str, float]:
        """The rooms that are waiting for a time, no later than `until`, with that time."""

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        """How many entries each room has. Rooms that do not exist are left out."""

    async def count_rooms(self) -> int: ...

    async def expire(self, before: float, keep_games: bool) -> list[str]:
        """Deletes the rooms last written before that time, and returns their codes.

        With `keep_games`, those that hold a finished game stay. A fault after some have gone only cuts the list short.
        """

    async def beat(self, node: str, now: float, seats: Collection[tuple[str, int]], gap: float) -> Heartbeat:
        """Records that this node is alive with these seats, and an outage if no node has been for over `gap`."""

    def close(self) -> None: ...
