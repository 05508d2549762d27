"""The server processes under test, and what they use."""

import asyncio
import os
import re
import sys
import tempfile
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path
from random import Random

import httpx
import psutil

from benchmarks.server.tables import BoardgameTable, WerewolfTable
from benchmarks.server.wire import HOST

_RIVAL = Path(__file__).with_name("boardgame")
# All the load comes from one address, and warming up plays faster than people can.
_LIMITS = ("--new-rooms-per-minute", "100000", "--messages-per-second", "100000")
_PRODUCTION = {"NODE_ENV": "production"}  # Or boardgame.io checks every state that it makes.
_PLAIN_ASGI = "from werewolf._server import run; run.Connection = 'auto'; from werewolf._cli import main; main()"
_FRESH_CONNECTIONS = httpx.Limits(max_keepalive_connections=0)


class Server:
    def __init__(self, pid, port, http, kind):
        self.port, self.process = port, psutil.Process(pid)
        self.tables, self.patches, self.own_names = [], True, False
        self._others = []
        self._http, self._kind, self._seeds = http, kind, Random(0)

    def share_with(self, other):
        """From here on, every second seat is on the other node."""
        self._others.append(other)

    @property
    def ports(self):
        return [self.port, *(other.port for other in self._others)]

    def cpu_seconds(self):
        """User and system time, of all its threads and all its nodes."""
        return sum(self.process.cpu_times()[:2]) + sum(other.cpu_seconds() for other in self._others)

    def resident_bytes(self):
        return self.process.memory_info().rss

    async def post(self, path, body):
        return (await self._http.post(f"http://{HOST}:{self.port}{path}", json=body)).raise_for_status().json()

    async def get(self, path, token):
        headers = {"Authorization": f"Bearer {token}"}
        return (await self._http.get(f"http://{HOST}:{self.port}{path}", headers=headers)).raise_for_status().json()

    async def new_table(self, game="one-night"):
        table = self._kind(self, self._seeds.random())
        self.tables.append(table)
        await table.sit_down(game)
        return table

    def dismiss(self, table):
        table.leave()
        self.tables.remove(table)


@asynccontextmanager
async def werewolf(*flags, data=None, database=None, plain_asgi=False):
    with nullcontext(data) if data else tempfile.TemporaryDirectory() as folder:
        store = ("--database", database) if database else ("--data", folder)
        serve = ("serve", "--host", HOST, "--port", "0", *store, "--log-json", *_LIMITS, *flags)
        program = ("-c", _PLAIN_ASGI) if plain_asgi else ("-m", "werewolf")
        async with _running(WerewolfTable, sys.executable, *program, *serve) as server:
            yield server


@asynccontextmanager
async def boardgame(*flags):
    if not (_RIVAL / "node_modules").exists():
        install = ("npm", "install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund", "--silent")
        if await (await asyncio.create_subprocess_exec(*install, cwd=_RIVAL)).wait():
            raise RuntimeError("npm could not install boardgame.io")
    async with _running(BoardgameTable, "node", _RIVAL / "server.js", *flags) as server:
        yield server


@asynccontextmanager
async def _running(kind, *command):
    # A developer's own settings must not point the server at a real database.
    settings = {name: value for name, value in os.environ.items() if not name.startswith(("WEREWOLF_", "FLATFILE_"))}
    process = await asyncio.create_subprocess_exec(
        *command, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT, env=settings | _PRODUCTION
    )
    server = echo = None
    try:
        port = await _port_of(process)
        echo = asyncio.create_task(_echo(process))
        async with httpx.AsyncClient(trust_env=False, timeout=60, limits=_FRESH_CONNECTIONS) as http:
            server = Server(process.pid, port, http, kind)
            if {each.laddr.ip for each in server.process.net_connections()} != {HOST}:
                raise RuntimeError("the server listens beyond loopback")
            yield server
    finally:
        for table in server.tables if server else ():
            table.leave()
        if echo:
            echo.cancel()
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


async def _port_of(process):
    output = ""
    async for line in process.stdout:
        output += line.decode()
        if found := re.search(rf"http://{re.escape(HOST)}:(\d+)", output):
            return int(found[1])
    raise RuntimeError(f"the server did not start:\n{output}")


async def _echo(process):
    async for line in process.stdout:
        print(f"server: {line.decode()}", end="", file=sys.stderr)
