"""A SQLite file that cannot be written, or that two servers want."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.faults.audit import audit
from tests.faults.nodes import Node
from tests.support.load import playing, seat_table
from tests.support.words import Like, says
from werewolf import Refused


@contextmanager
def locked(node):
    with closing(sqlite3.connect(node.location, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize(
    "fault",
    [locked, pytest.param(Node.disk_full, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit"))],
)
async def test_moves_are_refused_clearly_while_nothing_can_be_written_and_then_play_resumes(single, fault):
    (server,) = single
    (host,) = lobby = await seat_table([server.url], 1)
    async with playing([server.url]) as load:
        with fault(server):
            with pytest.raises(Refused) as refused:
                await host.send("chat", id="lost", text="never said")
            assert (refused.value.why, str(refused.value)) == ("not-saved", Like("not-saved"))
            await load.until(lambda: load.setbacks("not-saved"), "the tables to be refused")
            await host.connect()  # Reading still works.
        host.refused["lost"] = "not-saved"
        await host.say()
        assert len(host.view["chat"]) == 1
        await load.moves_on()
    assert not any(phone.returns for phone in load.phones), "a socket was dropped"
    await audit(server.location, lobby, *load.tables)


async def test_a_second_server_on_one_folder_is_refused_while_history_and_backup_work(single, tmp_path):
    def run(command):
        return asyncio.to_thread(subprocess.run, command, capture_output=True, encoding="utf-8", timeout=90)

    def werewolf(*arguments):
        return run([sys.executable, "-m", "werewolf", *arguments, "--data", server.location.parent])

    (server,) = single
    async with playing([server.url]) as load:
        commands = run(Node(server.location).command), werewolf("history"), werewolf("backup", tmp_path / "saved")
        second, history, backup = await asyncio.gather(*commands)
        assert (second.returncode, second.stdout, len(second.stderr.splitlines())) == (2, "", 1)
        assert says(second.stderr, "store-in-use", path=server.location)
        assert (history.returncode, backup.returncode) == (0, 0), history.stderr + backup.stderr
        await load.moves_on(timers=False)
    await audit(server.location, *load.tables)
