"""A real PostgreSQL of the tests' own, on loopback, in a temporary folder."""

import atexit
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

import psutil
import pytest

from tests.support.installing import one_installer

_PLACES = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


class NoPostgres(Exception):
    pass


def _find():
    if chosen := os.environ.get("POSTGRES_BIN"):
        folders = [Path(chosen)]
    else:
        folders = [Path(found).resolve().parent for found in [shutil.which("postgres")] if found]
        folders += [folder for place in _PLACES for folder in sorted(Path("/").glob(place), reverse=True)]
    return next((each for each in folders if all((each / name).exists() for name in ("initdb", "psql"))), None)


def _install():
    """Returns why not, or the last thing the installer said."""
    if "POSTGRES_BIN" in os.environ:
        return "POSTGRES_BIN holds no initdb and psql."
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return "Installing it takes apt-get and root."
    command = "apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql"
    done = subprocess.run(["sh", "-c", command], capture_output=True, text=True, check=False)
    return (done.stderr or done.stdout).strip()[-300:]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    """Unless `durable`, it does not sync to disk, which only a power cut could tell."""

    def __init__(self, durable=False):
        if os.name != "posix":
            raise NoPostgres("The tests start PostgreSQL only on Linux and macOS.")
        with one_installer():
            said = "" if _find() else _install()
        self._bin = _find()
        if not self._bin:
            raise NoPostgres(f"PostgreSQL was not found; set POSTGRES_BIN to the folder of its initdb. {said}")
        self.port, self.password = free_port(), secrets.token_hex(8)
        self._durable, self._names, self._process = durable, count(1), None
        self._folder = Path(tempfile.mkdtemp(prefix="werewolf-postgres-"))
        self._as = {"cwd": self._folder}
        (self._folder / "password").write_text(self.password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            self._as |= {"user": "nobody", "group": 65534, "extra_groups": []}
            for path in (self._folder, self._folder / "password"):
                shutil.chown(path, "nobody")
        flags = ["-D", "data", "-U", "werewolf", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8"]
        command = [self._bin / "initdb", *flags, "--no-locale", "--no-sync"]
        done = subprocess.run(command, capture_output=True, text=True, check=False, **self._as)
        if done.returncode:
            self.remove()
            raise NoPostgres(f"initdb failed: {done.stderr[-300:]}")

    def url(self, name="postgres"):
        return f"postgresql://werewolf:{self.password}@127.0.0.1:{self.port}/{name}"

    def start(self):
        flags = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", *([] if self._durable else ["-F"])]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen([self._bin / "postgres", *flags], stdout=log, stderr=log, **self._as)
        while self._psql(self.url(), "SELECT 1").returncode:
            if self._process.poll() is not None:
                raise NoPostgres(f"PostgreSQL did not start: {(self._folder / 'log').read_text()[-300:]}")
            time.sleep(0.05)

    def crash(self):
        """Stops it with no checkpoint and no goodbyes, so that the next start recovers from its log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
            self._process = None

    @contextmanager
    def down(self):
        self.crash()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its sockets stay open and nothing answers."""
        main = psutil.Process(self._process.pid)
        main.suspend()
        family = [main, *main.children()]
        try:
            _signal(family, signal.SIGSTOP)
            yield
        finally:
            _signal(family, signal.SIGCONT)

    def new_database(self):
        name = f"games{next(self._names)}"
        self.sql(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def sql(self, url, statement):
        """The lines that it prints."""
        done = self._psql(url, statement)
        assert done.returncode == 0, done.stderr
        return done.stdout.splitlines()

    def listeners(self, name, action="pid"):
        """How many nodes have a listening connection to the database of this name."""
        ours = f"application_name = 'werewolf listener' AND datname = '{name}'"
        return len(self.sql(self.url(), f"SELECT {action} FROM pg_stat_activity WHERE {ours}"))

    def cut_listeners(self, name):
        return self.listeners(name, "pg_terminate_backend(pid)")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def _psql(self, url, statement):
        command = [self._bin / "psql", "-XAtq", "-c", statement, url]
        return subprocess.run(command, capture_output=True, text=True, check=False)


def _signal(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


@cache
def _started():
    try:
        postgres = Postgres()
        atexit.register(postgres.remove)
        postgres.start()
    except NoPostgres as error:
        return error
    return postgres


def shared_postgres():
    """One for the whole run. Without it a test is skipped, or with `CI` set it fails."""
    if isinstance(postgres := _started(), NoPostgres):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(postgres))
    return postgres
