"""Real `werewolf serve` processes on loopback, which can be killed, frozen and started again."""

import asyncio
import os
import re
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

import psutil

from tests.support.load import until

_WITH_CLOCK_AHEAD = (
    "import time; now = time.time; time.time = lambda: now() + {}; from werewolf._cli import main; main()"
)


class Node:
    def __init__(self, location, *flags):
        self.location, self.flags, self.port, self.output = location, flags, 0, ""
        self.process = None
        self.ahead = 0  # Seconds by which its clock is fast, from its next start.

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def command(self):
        where = ("--database", self.location) if isinstance(self.location, str) else ("--data", self.location.parent)
        flags = ["--host", "127.0.0.1", "--port", self.port, "--no-browser", *where, *self.flags]
        program = ("-c", _WITH_CLOCK_AHEAD.format(self.ahead)) if self.ahead else ("-m", "werewolf")
        return [sys.executable, *program, "serve", *map(str, flags)]

    async def start(self):
        """Returns once it is serving. After the first time it reuses its port."""
        settings = {name: value for name, value in os.environ.items() if not name.startswith("WEREWOLF_")}
        self.process = subprocess.Popen(  # noqa: ASYNC220 (It has to outlive any one event loop.)
            self.command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", env=settings
        )
        self._reader, since = threading.Thread(target=self._read, args=(self.process,), daemon=True), len(self.output)
        self._reader.start()

        def address():
            return re.search(r"http://127\.0\.0\.1:(\d+)", self.output[since:])

        await until(lambda: address() or not self._reader.is_alive(), "the server to start")
        assert address(), f"the server did not start:\n{self.output}"
        self.port = int(address()[1])

    def kill(self):
        """`kill -9`."""
        if self.process:
            self.process.kill()
            self._ended()

    async def terminate(self):
        """Returns its exit status."""
        self.process.terminate()
        await until(lambda: self.process.poll() is not None, "the server to stop")
        return self._ended()

    @contextmanager
    def frozen(self):
        self.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def disk_full(self):
        """No file of this process can take another byte."""
        process = psutil.Process(self.process.pid)
        soft, hard = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, hard))
        try:
            yield
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, (soft, hard))

    def _read(self, process):
        with process.stdout as lines:
            for line in lines:
                self.output += line

    def _ended(self):
        status, self.process = self.process.wait(), None
        self._reader.join()
        return status


@contextmanager
def running(location, *flags):
    """Two nodes, started together, on a PostgreSQL URL; or one on a SQLite file."""
    nodes = [Node(location, *flags) for _ in range(2 if isinstance(location, str) else 1)]

    async def start():
        await asyncio.gather(*(node.start() for node in nodes))

    try:
        asyncio.run(start())
        yield nodes
    finally:
        for node in nodes:
            node.kill()


def urls(nodes):
    return [node.url for node in nodes]
