"""The server's own way of writing to a socket, on each event loop that it may run on."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect

from tests.support.table import MemoryStore
from werewolf._server import run
from werewolf._server.app import create_app
from werewolf._server.rooms.codes import digest_of
from werewolf._server.rooms.rooms import Rooms
from werewolf._server.sockets import connection


@pytest.fixture(params=["asyncio", "uvloop"])
def loop(request, monkeypatch):
    monkeypatch.setattr(run, "calm_collector", lambda: None)  # This process is the tests' own.
    return pytest.importorskip(request.param)


@asynccontextmanager
async def seated():
    """A room, and its host's socket, which has read its first view."""
    rooms, ready = Rooms(MemoryStore()), asyncio.Event()
    live = await rooms.open("one-night", "Ann", digest_of("Ann"), {})
    with run.listen("127.0.0.1", 0) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        host, port = listener.getsockname()
        server = run.Server(create_app(rooms, (host, port), "door"), ready.set)
        server.config.lifespan = "off"
        serving = asyncio.create_task(server.serve([listener]))
        await ready.wait()
        url = f"ws://{host}:{port}/api/rooms/{live.code}/socket"
        async with connect(url, proxy=None, close_timeout=0) as phone:
            await phone.send(json.dumps({"type": "hello", "token": "Ann"}))
            await phone.recv()
            yield live, phone
        server.should_exit = True
        await serving


@pytest.mark.parametrize("way", [connection.Connection, "auto"], ids=["the short way", "plain ASGI"])
def test_messages_of_every_length_arrive_whole_and_in_order(loop, way, monkeypatch):
    monkeypatch.setattr(run, "Connection", way)

    async def check():
        async with seated() as (live, phone):
            sizes = (125, 126, 65_535, 65_536, 500_000, 125)
            for size in sizes:
                live.outboxes[0].reply({"x": "x" * (size - len('{"x":""}'))})
            assert tuple([len(await phone.recv()) for _ in sizes]) == sizes

    loop.run(check())


def test_this_uvicorn_lets_a_message_take_the_short_way(loop, monkeypatch):
    """Without it nothing breaks, so only this would tell."""
    written, write = [], connection.Wire.write
    monkeypatch.setattr(connection.Wire, "write", lambda wire, texts: (written.extend(texts), write(wire, texts)))

    async def check():
        async with seated():
            assert [json.loads(text)["type"] for text in written] == ["view"]

    loop.run(check())


def test_a_phone_that_stops_reading_is_dropped(loop, monkeypatch):
    monkeypatch.setattr(connection, "SEND_SECONDS", 0)

    async def check():
        async with seated() as (live, phone):
            phone.transport.pause_reading()
            while live.outboxes:
                live.outboxes[0].reply({"x": "x" * 100_000})
                await asyncio.sleep(0.01)

    loop.run(check())
