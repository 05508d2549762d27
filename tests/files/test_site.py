"""`werewolf site`, and the folder that it writes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.words import holds, pattern, words
from werewolf._engine import Refused
from werewolf._server.site.folder import write_site

MAGPIE = Path(__file__).parents[2] / "examples" / "magpie"


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.mark.slow
def test_two_exports_with_a_role_of_ones_own_are_the_same_bytes(tmp_path):
    """Or else two nodes behind one address would each undo the other's version."""
    command = [sys.executable, "-m", "werewolf", "site", "--json", "--roles", MAGPIE]
    runs = [
        subprocess.Popen([*command, tmp_path / seed], env=os.environ | {"PYTHONHASHSEED": seed}, stdout=subprocess.PIPE)
        for seed in "12"
    ]
    one, other = [json.loads(run.communicate()[0]) for run in runs]
    files = contents(tmp_path / "1")
    assert one["version"] == other["version"]
    assert files == contents(tmp_path / "2")
    assert one["files"] == len(files) - 1
    assert words("any-role.wake", role="Magpie").encode() in files["static/calls.json"]
    assert [path for path, content in files.items() if b'"/static/' in content] == []


def test_an_export_replaces_its_own_files_and_no_others(tmp_path):
    write_site(tmp_path, "1", {"index.html": b"old", "static/gone.js": b""})
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, "2", {"index.html": b"new", "static/new.js": b""})
    assert contents(tmp_path) == {
        "index.html": b"new",
        "static/new.js": b"",
        "CNAME": b"mine",
        "werewolf-site.json": b'{"version": "2"}\n',
    }


def test_a_fresh_clone_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    write_site(tmp_path, "1", {"index.html": b"new"})
    assert {each.name for each in tmp_path.iterdir()} == {".git", "index.html", "werewolf-site.json"}


def test_a_write_that_fails_leaves_the_old_site_whole(tmp_path):
    write_site(tmp_path, "1", {"index.html": b"old"})
    before = contents(tmp_path)
    with pytest.raises(Refused, match=pattern("site-unwritable")):
        write_site(tmp_path, "2", {"index.html": b"new", "static/" + "x" * 5000: b""})
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (".", pattern("site-not-empty", found="index.html")),
        ("missing/..", pattern("site-not-empty", found="index.html")),
        ("index.html", pattern("site-not-folder")),
    ],
)
def test_somebodys_own_files_are_never_written_over(tmp_path, command, target, cause):
    (tmp_path / "index.html").write_bytes(b"mine")
    status, _, errors = command("site", tmp_path / target)
    assert status == 2 and holds(errors, str(tmp_path), cause)
    assert contents(tmp_path) == {"index.html": b"mine"}
