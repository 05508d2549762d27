"""The room protocol for Python programs.

async with await client.join_room("http://192.168.1.20:8123", "KRTW", "Bo") as seat:
    view = await seat.until(lambda view: view["prompt"])
    await seat.choose("ready")
"""

import asyncio
import json
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any, Self
from urllib.parse import quote

import httpx
import jsonpatch
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from werewolf._engine import Refused
from werewolf._text import say

__all__ = ["Seat", "create_room", "join_room"]

_FOR_GOOD = 4000
# From whatever answers in a server's place. It ends the connection, or callers would wait for ever.
_NONSENSE = ValueError, LookupError, TypeError, jsonpatch.JsonPatchException, jsonpatch.JsonPointerException


class _RefusedByServer(Refused):
    def __init__(self, why: str, reason: str) -> None:
        super().__init__(why)
        self.args = (why, reason)

    def __str__(self) -> str:
        return str(self.args[1])


async def create_room(
    url: str, name: str, *, game: str = "one-night", settings: Mapping[str, Any] | None = None
) -> "Seat":
    """Opens a room on the server at `url`, and returns the host's seat."""
    made = await _request("POST", url, "", json={"game": game, "name": name, "settings": dict(settings or {})})
    return Seat(url, made["code"], made["token"])


async def join_room(url: str, code: str, name: str) -> "Seat":
    """Takes a new seat in a room."""
    made = await _request("POST", url, f"/{quote(code, safe='')}/seats", json={"name": name})
    return Seat(url, code, made["token"])


async def _request(method: str, url: str, path: str, **details: Any) -> dict[str, Any]:
    try:
        async with httpx.AsyncClient() as http:
            response = await http.request(method, f"{url.rstrip('/')}/api/rooms{path}", **details)
        answer: dict[str, Any] = response.json()
    except (httpx.TransportError, ValueError) as error:
        raise ConnectionError(say("no-server", url=url)) from error
    if response.is_error:
        raise _RefusedByServer(answer.get("why", "no-page"), answer.get("reason", response.text))
    return answer


class Seat:
    """One place at a table. Use `async with` to connect; the same token connects again later.

    A refusal raises `werewolf.Refused`. A lost connection raises `ConnectionError`.
    """

    def __init__(self, url: str, code: str, token: str) -> None:
        self.url, self.code, self.token = url.rstrip("/"), code, token
        self.view: dict[str, Any] = {}
        self._socket: ClientConnection | None = None
        self._reader: asyncio.Task[None] | None = None
        self._failure: Exception | None = ConnectionError(say("connection-closed"))
        self._replies: dict[str, dict[str, Any]] = {}
        self._pings = self._pongs = 0
        self._news = asyncio.Event()

    def __repr__(self) -> str:
        return f"<Seat in room {self.code}>"

    async def __aenter__(self) -> Self:
        await self.connect()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self.close()

    async def connect(self) -> None:
        """Opens the socket, in place of any earlier one, and waits for the first view."""
        await self.close()
        address = f"ws{self.url.removeprefix('http')}/api/rooms/{quote(self.code, safe='')}/socket"
        try:
            self._socket = await connect(address)
        except (OSError, InvalidHandshake) as error:
            raise ConnectionError(say("no-server", url=self.url)) from error
        self.view, self._failure, self._pings, self._pongs = {}, None, 0, 0
        self._reader = asyncio.create_task(self._read(self._socket))
        await self._write({"type": "hello", "token": self.token, "patches": True})
        await self.until(bool)

    async def close(self) -> None:
        """Closes the socket. The seat stays yours."""
        if self._socket and self._reader:
            await self._socket.close()
            await self._reader

    async def until(self, holds: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
        """Waits for a view of which `holds` is true, and returns it. That may be the current one."""
        while not holds(self.view):
            if self._failure:
                raise self._failure
            await self._news.wait()
        return self.view

    async def send(self, type: str, /, *, id: str | None = None, **fields: Any) -> None:
        """Sends any command, and returns once it is stored and `view` shows it.

        To retry safely after a `ConnectionError`, give an `id`, reconnect, and send the same again.
        """
        command_id = uuid.uuid4().hex if id is None else id
        await self._write({"type": type, "id": command_id, **fields})
        await self.until(lambda _: command_id in self._replies)
        reply = self._replies.pop(command_id)
        if reply["type"] == "refused":
            raise _RefusedByServer(reply["why"], reply["reason"])
        # The new view follows the ack, so it has arrived once a ping sent now is answered.
        self._pings = ping = self._pings + 1
        await self._write({"type": "ping"})
        await self.until(lambda _: self._pongs >= ping or self._failure)

    async def start(self) -> None:
        """Deals a game. Host only."""
        await self.send("start")

    async def choose(self, does: str, *targets: str) -> None:
        """Answers the prompt in the current view."""
        prompt = self.view.get("prompt")
        if not prompt:
            raise Refused("prompt-closed")
        await self.send("choose", prompt=prompt["id"], does=does, targets=targets)

    async def script(self, number: int) -> dict[str, Any]:
        """The room's finished game of this number, counting from 1, as a game script."""
        path = f"/{quote(self.code, safe='')}/games/{number}"
        return await _request("GET", self.url, path, headers={"Authorization": f"Bearer {self.token}"})

    async def _write(self, message: dict[str, Any]) -> None:
        if self._socket:
            with suppress(ConnectionClosed):  # The reader reports it, to whoever waits for the answer.
                await self._socket.send(json.dumps(message))

    async def _read(self, socket: ClientConnection) -> None:
        view: dict[str, Any] = {}
        with suppress(ConnectionClosed, *_NONSENSE):
            async for text in socket:
                message = json.loads(text)
                if message["type"] in ("view", "patch"):
                    view = message.get("view") or jsonpatch.apply_patch(view, message["ops"], in_place=True)
                    self.view = deepcopy(view)  # A caller may keep it, or change it.
                elif message["type"] in ("ack", "refused"):
                    self._replies[message["id"]] = message
                elif message["type"] == "pong":
                    self._pongs += 1
                self._stir()
        if socket.close_code == _FOR_GOOD and socket.close_reason:
            self._failure = Refused(socket.close_reason, code=self.code)
        else:
            self._failure = ConnectionError(say("connection-closed"))
        self._stir()

    def _stir(self) -> None:
        self._news.set()
        self._news = asyncio.Event()
