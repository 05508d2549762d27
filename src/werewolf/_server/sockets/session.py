"""One socket, from its hello to its close."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from werewolf._engine import Refused
from werewolf._room import commands
from werewolf._server.http.gate import Gate
from werewolf._server.http.permits import Permits
from werewolf._server.http.shapes import Hello, Ping
from werewolf._server.http.wire import check_nesting, decode, refusal_fields
from werewolf._server.ops import metrics
from werewolf._server.ops.faults import report_fault
from werewolf._server.rooms.bot_runner import check_model
from werewolf._server.rooms.codes import digest_of
from werewolf._server.rooms.live import LiveRoom
from werewolf._server.rooms.readying import ready_to_read
from werewolf._server.rooms.rooms import Rooms
from werewolf._server.sharing.visitors import is_visitor
from werewolf._server.sockets.outbox import Outbox
from werewolf._server.sockets.sender import FOR_GOOD, Sender
from werewolf._text import language_among

_TRY_LATER = 1013
_FLOOD_SECONDS = 0.002
_LONGEST_ID = 200  # No longer one is echoed, since refusals may lie unread.
_PASSING = (
    "room-unreadable",
    "store-unreachable",
    "server-full",
    "too-many-guesses",
    "too-many-silent",
    "too-many-watchers",
    "no-hello",
)


class _Envelope(Struct):
    """As much of a message as is needed to answer it, even if the rest is wrong."""

    id: object = None


_hellos = msgspec.json.Decoder(Hello)
_envelopes = msgspec.json.Decoder(_Envelope)
_messages: "msgspec.json.Decoder[commands.FromSeat | Ping]" = msgspec.json.Decoder(commands.FromSeat | Ping)


async def serve_socket(socket: WebSocket, code: str, rooms: Rooms, gate: Gate, permits: Permits) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            gate.check_origin(socket)
            with gate.open_socket(socket):
                with gate.awaiting_hello(socket):
                    hello = await _hello(socket, rooms.limits.hello_seconds)
                digest = digest_of(hello.token)
                live = await gate.room(socket, code, digest, keyed=True)
                outbox = live.attach(digest, language_among(hello.language), hello.patches)
                try:
                    with Sender(socket, outbox):
                        await _listen(socket, outbox, live, rooms, permits.allows(hello.token, is_visitor(socket)))
                finally:
                    live.detach(outbox)
                    gate.note_use(live)
        except Refused as refusal:
            metrics.REFUSALS.labels(refusal.why).inc()
            await socket.close(_TRY_LATER if refusal.why in _PASSING else FOR_GOOD, refusal.why)


async def _hello(socket: WebSocket, seconds: float) -> Hello:
    try:
        async with asyncio.timeout(seconds):
            return decode(_hellos, await _receive(socket))
    except TimeoutError:
        raise Refused("no-hello") from None
    except Refused:
        raise Refused("hello-first") from None


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _listen(socket: WebSocket, outbox: Outbox, live: LiveRoom, rooms: Rooms, may_seat_models: bool) -> None:
    """Hanging up does not cancel it, so a move that is being stored is still shown to the others."""
    while not outbox.overflowing:
        await _obey(await _receive(socket), outbox, live, rooms, may_seat_models)
        if live.messages.spent(outbox.digest):  # Refusing a flood must not take the time of everyone else's moves.
            await asyncio.sleep(_FLOOD_SECONDS)


async def _obey(text: str | bytes, outbox: Outbox, live: LiveRoom, rooms: Rooms, may_seat_models: bool = False) -> None:
    command_id = None
    try:
        allowed = live.messages.spend(outbox.digest)
        command_id = decode(_envelopes, text).id
        if not allowed:
            raise Refused("too-fast")
        check_nesting(text, rooms.limits.nesting)
        message = decode(_messages, text)
        if isinstance(message, Ping):
            outbox.reply({"type": "pong", "now": rooms.clock()})
        else:
            if isinstance(message, commands.AddBot | commands.FillTable | commands.SetLevel) and message.level:
                check_model(message.level)
            elif isinstance(message, commands.Chat):
                await ready_to_read(live.room)
            await live.carry_out(message, outbox.digest, lambda: outbox.acknowledge(command_id), may_seat_models)
    except Exception as error:
        if not isinstance(error, Refused):
            report_fault(live.code, error)
        refusal = error if isinstance(error, Refused) else Refused("server-fault")
        echo = command_id if isinstance(command_id, str | int) and len(str(command_id)) <= _LONGEST_ID else None
        outbox.reply({"type": "refused", "id": echo, **refusal_fields(refusal, outbox.language)})
