"""Eight sockets at one table, on either server."""

import asyncio
from functools import partial
from itertools import count
from random import Random

import msgspec
from msgspec import Raw, Struct

from benchmarks.server.follower import Follower
from benchmarks.server.players import EVERYONE, NAMES, Players
from benchmarks.server.wire import Socket

_LINES_SHOWN = 50
_SYLLABLES = [first + second for first in "bdklmnrv" for second in "aeiou"]
# No timer may move a game on behind the players' backs.
_SETTINGS = {"pace": "brisk", "talk": "typed", "day_seconds": 3600} | dict.fromkeys(
    ("night_max_seconds", "night_seconds", "vote_seconds"), 600
)


class Table:
    """One move at a time. A move is over once it is acknowledged and every seat that it concerns has its view."""

    def __init__(self, server, seed):
        rng = Random(seed)
        self._names = [name + "".join(rng.sample(_SYLLABLES, 2)) for name in NAMES] if server.own_names else NAMES
        self.players = Players(rng, self._names)
        self.moves = self.views_heard = self.bytes_heard = self.moves_shown_to_all = 0
        self._server = server
        self._sockets = [Socket(partial(self._heard, seat), self._fail) for seat in EVERYONE]
        self._followers = [Follower() for _ in EVERYONE]
        self._ids = count()
        self._awaited = set()
        self._done = None
        self._failure = None

    @property
    def views(self):
        return [follower.view for follower in self._followers]

    async def fill_chat(self):
        """Views carry the latest lines, so from here on they are as large as they get."""
        for _ in range(_LINES_SHOWN):
            await self.chat()

    async def chat(self):
        await self._make(self.players.chat(self.views))

    async def move(self):
        await self._make(self.players.next_move(self.views))

    def leave(self):
        for socket in self._sockets:
            socket.close()

    async def _make(self, move):
        awaited = self._send(move)
        await self._until(awaited)
        self.moves += 1
        self.moves_shown_to_all += all(seat in awaited for seat in EVERYONE)

    def _until(self, awaited):
        if self._failure:
            raise self._failure
        self._awaited, self._done = set(awaited), asyncio.get_running_loop().create_future()
        return self._done

    def _viewed(self, seat, message):
        self.views_heard += 1
        self.bytes_heard += len(message)
        self._arrived(seat)

    def _arrived(self, what):
        self._awaited.discard(what)
        if not self._awaited and not self._done.done():
            self._done.set_result(None)

    def _fail(self, why):
        self._failure = self._failure or RuntimeError(f"the server refused or hung up: {why}")
        if self._done and not self._done.done():
            self._done.set_exception(self._failure)


class _Message(Struct):
    view: Raw = Raw()
    ops: Raw = Raw()


class WerewolfTable(Table):
    _decoder = msgspec.json.Decoder(_Message)

    async def sit_down(self, game):
        room = await self._server.post("/api/rooms", {"game": game, "name": self._names[0], "settings": _SETTINGS})
        self.code, self.tokens, self._full = room["code"], [], set()
        path = f"/api/rooms/{self.code}"
        for seat, socket in enumerate(self._sockets):
            joined = await self._server.post(f"{path}/seats", {"name": self._names[seat]}) if seat else room
            self.tokens.append(joined["token"])
            ports, patches = self._server.ports, self._server.patches
            await socket.open(ports[seat % len(ports)], f"{path}/socket")
            socket.send(msgspec.json.encode({"type": "hello", "token": joined["token"], "patches": patches}))
            await self._until([seat])
        # A view that was still on its way would be taken for the first move's.
        while behind := [seat for seat in EVERYONE if seat not in self._full]:
            await self._until(behind)

    def _send(self, move):
        self._sockets[move.seat].send(msgspec.json.encode(move.command | {"id": f"move-{next(self._ids)}"}))
        return ("ack", *move.shown_to)

    def _heard(self, seat, message):
        if message.startswith((b'{"type":"view"', b'{"type":"patch"')):
            heard = self._decoder.decode(message)
            if heard.view:
                self._followers[seat].take(heard.view)
            else:
                self._followers[seat].patch(heard.ops)
            if not self.moves and b'"name":"%b"' % self._names[-1].encode() in message:
                self._full.add(seat)
            self._viewed(seat, message)
        elif message.startswith(b'{"type":"ack"'):
            self._arrived("ack")
        else:
            self._fail(message)


class _State(Struct):
    G: Raw


class _Update(Struct, array_like=True):
    event: str
    match: str
    state: _State


class _Patch(Struct, array_like=True):
    event: str
    match: str
    before: int
    after: int
    ops: Raw


class BoardgameTable(Table):
    """Speaks Socket.IO as boardgame.io's own client does. That server sends every move to every seat, with no ack."""

    _updates, _patches = msgspec.json.Decoder(_Update), msgspec.json.Decoder(_Patch)
    _EVENT = b"42/night,"

    async def sit_down(self, game):
        self._match = (await self._server.post("/games/night/create", {"numPlayers": len(NAMES)}))["matchID"]
        path = f"/games/night/{self._match}/join"
        joined = [await self._server.post(path, {"playerID": str(at), "playerName": NAMES[at]}) for at in EVERYONE]
        self._credentials = [seat["playerCredentials"] for seat in joined]
        seated = self._until(EVERYONE)
        for socket in self._sockets:
            await socket.open(self._server.port, "/socket.io/?EIO=4&transport=websocket")
        await seated

    def _emit(self, seat, *event):
        self._sockets[seat].send(self._EVENT + msgspec.json.encode(event))

    def _send(self, move):
        player = str(move.seat)
        payload = {"type": move.command["type"], "args": [move.command], "playerID": player}
        action = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self._credentials[move.seat]}}
        self._emit(move.seat, "update", action, next(self._ids), self._match, player)
        return EVERYONE

    def _heard(self, seat, message):
        if message.startswith(b'42/night,["update"'):
            self._followers[seat].take(self._updates.decode(message.removeprefix(self._EVENT)).state.G)
            self._viewed(seat, message)
        elif message.startswith(b'42/night,["patch"'):
            self._followers[seat].patch(self._patches.decode(message.removeprefix(self._EVENT)).ops, under="/G")
            self._viewed(seat, message)
        elif message.startswith(b'42/night,["sync"'):
            *_, synced = msgspec.json.decode(message.removeprefix(self._EVENT))
            self._followers[seat].take(msgspec.json.encode(synced["state"]["G"]))
            self._viewed(seat, message)
        elif message == b"2":
            self._sockets[seat].send(b"3")
        elif message.startswith(b"0"):
            self._sockets[seat].send(b"40/night,")
        elif message.startswith(b"40"):
            self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], len(NAMES))
