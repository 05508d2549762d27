"""uvicorn's WebSocket connection, with a short way out and a deadline for a phone that stops reading.

Only this file knows what lies under ASGI. The short way needs no more than asyncio's own `Protocol`, and a socket that
is not offered it sends through ASGI. benchmarks/README.md has what that costs.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from uvicorn.protocols.websockets.auto import AutoWebSocketsProtocol
from websockets.frames import Frame, Opcode

WIRE = "werewolf.wire"  # Its key in the scope's state.
SEND_SECONDS = 10.0


class Wire:
    """Writes to an accepted socket at once, where ASGI would wake a task for each message."""

    __slots__ = ("stall", "transport")
    transport: asyncio.Transport

    def __init__(self) -> None:
        self.stall: asyncio.TimerHandle | None = None

    @property
    def has_room(self) -> bool:
        return not (self.stall or self.transport.is_closing())

    def write(self, messages: Sequence[bytes]) -> None:
        self.transport.write(b"".join(map(_framed, messages)))


@lru_cache(maxsize=2)  # Most of a table is sent the same patch.
def _framed(text: bytes) -> bytes:
    return Frame(Opcode.TEXT, text).serialize(mask=False)


class Connection(AutoWebSocketsProtocol):  # type: ignore[misc, valid-type]
    def __init__(self, *, app_state: dict[str, Any], **rest: Any) -> None:
        self._wire = Wire()
        super().__init__(app_state={**app_state, WIRE: self._wire}, **rest)

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._wire.transport = transport
        super().connection_made(transport)

    def handle_connect(self, event: Any) -> None:
        """Only saves memory, if uvicorn calls it: the scope has its own copy of the headers."""
        super().handle_connect(event)
        event.headers.clear()

    def pause_writing(self) -> None:
        super().pause_writing()
        # Aborted, since closing would wait for the buffer to drain. The phone can come back.
        self._wire.stall = asyncio.get_running_loop().call_later(SEND_SECONDS, self._wire.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._end_stall()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._end_stall()
        with suppress(AttributeError):  # It refers back to what holds it, and would last until a full collection.
            self.conn.parser.close()

    def _end_stall(self) -> None:
        if self._wire.stall:
            self._wire.stall.cancel()
        self._wire.stall = None
