import asyncio
import inspect
import os

import pytest

from tests.faults.nodes import running
from tests.support.postgres import shared_postgres

OUTAGE_SECONDS = 300  # Longer than a test may run, so that a slow machine is never taken for an outage.
FLAGS = ("--outage-seconds", OUTAGE_SECONDS, "--messages-per-second", 10_000)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs this folder's `async def` tests."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    """The client honours a developer's proxy settings, and nothing here may leave this computer."""
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="package")
def postgres():
    return shared_postgres()


@pytest.fixture(scope="package")
def _pair(postgres):
    with running(postgres.new_database(), *FLAGS) as nodes:
        yield nodes


@pytest.fixture(scope="package")
def _single(tmp_path_factory):
    if os.name != "posix":
        pytest.skip("These faults are made with POSIX signals.")
    with running(tmp_path_factory.mktemp("data") / "werewolf.sqlite3", *FLAGS) as nodes:
        yield nodes


def _lent(nodes):
    """The tests share their servers, since starting one takes longer than most faults do."""
    for node in nodes:
        node.output = ""
        if not node.process:
            asyncio.run(node.start())
    yield nodes
    for node in nodes:
        assert "Traceback" not in node.output, node.output
        print(node.output)


@pytest.fixture
def pair(_pair):
    """Two nodes on PostgreSQL."""
    yield from _lent(_pair)


@pytest.fixture
def single(_single):
    """One server on SQLite."""
    yield from _lent(_single)


@pytest.fixture(params=["single", "pair"], ids=["sqlite", "postgres"])
def nodes(request):
    return request.getfixturevalue(request.param)
