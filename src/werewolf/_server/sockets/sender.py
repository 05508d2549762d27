"""Empties an outbox onto its socket."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from werewolf._server.sockets.connection import WIRE, Wire
from werewolf._server.sockets.outbox import Outbox

FOR_GOOD = 4000  # The close code that tells a client not to reconnect; the close reason says why.


class Sender:
    """Writes at once if the socket has room. Otherwise a task takes over until it is done, and nothing overtakes it."""

    __slots__ = ("_outbox", "_socket", "_task", "_wire")

    def __init__(self, socket: WebSocket, outbox: Outbox) -> None:
        self._socket, self._outbox = socket, outbox
        self._wire: Wire | None = socket.scope.get("state", {}).get(WIRE)
        self._task: asyncio.Task[None] | None = None

    def __enter__(self) -> None:
        self._outbox.stir = self._stir
        self._stir()

    def __exit__(self, *error: object) -> None:
        self._outbox.stir = None
        if self._task:
            self._task.cancel()

    def _stir(self) -> None:
        if self._task:
            return
        if self._wire and self._wire.has_room and not self._outbox.parting:
            self._wire.write(self._outbox.take())
        else:
            self._task = asyncio.create_task(self._send())

    async def _send(self) -> None:
        """The task stays set once the socket has closed, so that nothing is written after that."""
        with suppress(WebSocketDisconnect):
            while messages := self._outbox.take():
                for message in messages:
                    await self._socket.send_text(message.decode())
            if self._outbox.parting:
                await self._socket.close(FOR_GOOD, self._outbox.parting)
            else:
                self._task = None
