import re
import sys
from collections import namedtuple

import pytest

from werewolf._cli import main

Done = namedtuple("Done", "returncode stdout stderr")


def pytest_make_parametrize_id(val, argname):
    return argname if isinstance(val, re.Pattern) else None  # Or a whole sentence would be in the test's name.


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs `werewolf` in this process and in an empty folder, and returns its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["werewolf", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Done(stopped.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def saved(tmp_path):
    def save(content, name="game.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save
