"""Serving without uvloop, and on a stand-in for Windows."""

import asyncio
import errno
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import asynccontextmanager
from types import SimpleNamespace

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.support.table import MemoryStore
from tests.support.words import holds, pattern
from werewolf._cli import banner
from werewolf._server import run
from werewolf._server.app import create_app
from werewolf._server.ops import windows
from werewolf._server.rooms.rooms import Rooms

WINDOWS = SimpleNamespace(platform="win32")


class Proactor:
    """Every other phone gives up while it is being accepted."""

    calls = 0

    def accept(self, listener):
        self.calls += 1
        loop = asyncio.get_running_loop()
        if self.calls % 2 == 0:
            return loop.create_task(loop.sock_accept(listener))
        failed = loop.create_future()
        failed.set_exception(OSError(errno.EINVAL, "The specified network name is no longer available"))
        return failed

    def _stop_serving(self, listener):
        pass


class ProactorLoop(asyncio.SelectorEventLoop):
    """It accepts with the very code that Python runs on Windows."""

    _start_serving, _stop_serving = BaseProactorEventLoop._start_serving, BaseProactorEventLoop._stop_serving

    def __init__(self, proactor):
        super().__init__()
        self._proactor, self._accept_futures = proactor, {}


@pytest.fixture
def new_server(monkeypatch):
    monkeypatch.setattr(run, "calm_collector", lambda: None)  # This process is the tests' own.

    def make():
        server = run.Server(create_app(Rooms(MemoryStore()), ("127.0.0.1", 0), "door"), lambda: None)
        server.config.lifespan = "off"
        return server

    return make


@asynccontextmanager
async def serving(server):
    with run.listen("127.0.0.1", 0) as listener:
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield f"127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await task


def test_without_uvloop_a_message_is_not_held_back_for_the_one_before(new_server):
    async def check(server):
        async with serving(server) as address, connect(f"ws://{address}/api/rooms/KRTW/socket", proxy=None):
            (connection,) = server.server_state.connections
            return connection.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

    assert asyncio.run(check(new_server()))


def test_on_windows_the_server_outlives_a_failed_accept(new_server, monkeypatch):
    async def check(server):
        async with serving(server) as address:
            for _ in range(2):
                async with httpx.AsyncClient(trust_env=False) as http:
                    assert (await http.get(f"http://{address}/")).status_code == 200
        return asyncio.get_running_loop()._proactor.calls

    for module in (run, windows):
        monkeypatch.setattr(module, "sys", WINDOWS)
    monkeypatch.setattr(asyncio, "IocpProactor", Proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", ProactorLoop, raising=False)
    server = new_server()
    with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
        assert runner.run(check(server)) >= 4


@pytest.mark.parametrize(
    ("system", "advice"),
    [
        ("win32", pattern("serving-firewall", system="win32", port="8123")),
        ("linux", pattern("serving-firewall", system="linux", port="8123")),
    ],
)
def test_the_terminal_says_how_to_open_this_systems_firewall(monkeypatch, capsys, system, advice):
    monkeypatch.setattr(banner, "sys", SimpleNamespace(platform=system))
    banner.print_banner(("192.168.1.20", 8123), "door", "games")
    assert holds(capsys.readouterr().out, advice)
