"""Files past a stated limit, or shaped to be costly, are refused in a process that may not have 500 MB."""

import json
import subprocess
import sys

import pytest

from tests.files.test_files import NIGHT
from tests.solver.test_command import TABLE, VILLAGE
from tests.support.games import classic_script, day, night
from tests.support.words import holds, pattern, placed, says
from werewolf import Refused, replay
from werewolf._engine import name_key

MB = 1 << 20
TOML = 'game = "one-night"\n'
capped_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")


def saying(*texts):
    return json.dumps(classic_script(night(day=day(said=[{"by": "Cy", "text": text} for text in texts]))))


def capped(*arguments):
    # OpenBLAS reserves address space for each core, whatever the input.
    line = ["sh", "-c", 'ulimit -v 488000; OPENBLAS_NUM_THREADS=1 exec "$@"', "-", sys.executable, "-m", "werewolf"]
    return subprocess.run([*line, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False)


@pytest.mark.slow
@capped_only
def test_costly_files_are_refused_with_the_limit_that_they_pass(saved):
    costly = [
        (TOML + "a." * 20_000 + "a = 1", pattern("file-limit.depth", most=16)),
        (TOML + "[" + '"é" . ' * 20_000 + "a]", pattern("file-limit.depth", most=16)),
        (TOML + "a = " + "{b = " * 20_000, pattern("file-limit.depth", most=16)),
        ('{"a": ' + "[" * 20_000, pattern("file-limit.depth", most=16)),
        (
            TOML + "".join(f"k{number}{'.a' * 15}=1\n" for number in range(7000)),
            pattern("file-limit.dots", most=100_000),
        ),
        (TOML + "options.lone_wolf = 0x" + "f" * 20_000, pattern("file-limit.digits", most=100)),
        ('{"game": ' + "9" * 20_000 + "}", pattern("file-limit.digits", most=100)),
        (json.dumps(VILLAGE | {"rounds": [{}] * 1001}), pattern("file-limit.entries", most=1000)),
        (
            json.dumps(TABLE | {"options": dict.fromkeys(map(str, range(1001)))}),
            pattern("file-limit.entries", most=1000),
        ),
        (json.dumps(TABLE | {"deck": "\ufdfa" * 1001}), pattern("file-limit.letters", most=1000)),
        (json.dumps(TABLE | {"deck": ["99 Villagers"] * 21}), pattern("deck-too-long", most=2000)),
        (json.dumps(TABLE | {"deck": "999999999x Villager"}), pattern("lab-bad-copies", most=99)),
        (json.dumps(TABLE | {"seats": ["A" * 201, "Bo", "Cy"]}), pattern("name-too-long", most=200)),
        (saying("a" + "\u0301\u0316" * 251), pattern("file-limit.marks", most=500)),
        (saying("a" * MB), pattern("file-limit.size", most=1)),
        ("\n" * 2 * MB, pattern("file-limit.size", most=1)),
        ("{}\n" * MB, pattern("file-of-games-alone", count=1000)),
    ]
    files = [saved(content, f"{index}.txt") for index, (content, _) in enumerate(costly)]
    with (vast := saved("", "vast.txt")).open("wb") as file:
        file.truncate(257 * MB)
    done = capped("solve", *files, vast, "/dev/zero")
    assert (done.returncode, done.stdout) == (2, "")
    limits = [
        *(limit for _, limit in costly),
        pattern("file-limit.file-size", most=256),
        pattern("file-limit.size", most=1),
    ]
    for line, limit in zip(done.stderr.splitlines(), limits, strict=True):
        assert holds(line, limit)


@pytest.mark.slow
@capped_only
def test_a_file_of_games_is_never_held_whole(tmp_path):
    """As one string it would take 320 MB, since an emoji makes every letter four bytes wide."""
    line = json.dumps(NIGHT).replace("Cy", "Cy 🐺") + "\n"
    (tmp_path / "games.jsonl").write_text((line + " " * (MB // 2) + "\n") * 160, encoding="utf-8")
    done = capped("replay", tmp_path / "games.jsonl", "--json")
    assert (done.returncode, done.stderr, len(done.stdout.splitlines())) == (0, "", 160)


@pytest.mark.slow
@capped_only
def test_a_costly_tournament_state_is_refused_and_left_alone(saved):
    state = saved('{"werewolf_tournament": 1, "sha256": "", "saved": [' + "[]," * 10 * MB + "[]]}")
    size = state.stat().st_size
    done = capped("tournament", "classic", "random", "lottery", "--players", "7", "--jobs", "1", "--state", state)
    assert (done.returncode, says(done.stderr, "tournament-damaged"), state.stat().st_size) == (2, True, size)


def test_talk_may_fill_a_script(saved):
    texts = ["werewolf. [{ 0123456789" * 1000, *["yes"] * 1001]
    assert [event.what for event in replay(saved(saying(*texts))).events if event.kind == "said"] == texts


def test_a_long_line_among_games_is_named(saved):
    too_long = pattern("file-outlandish", limit=pattern("file-limit.size", most=1))
    with pytest.raises(Refused, match=placed(pattern("place-line", number=3), too_long)) as refused:
        replay(saved("{}\n{}\n" + "x" * 2 * MB))
    assert refused.value.why == "file-outlandish"


def test_a_bad_byte_far_into_a_file_is_found_on_its_line(saved):
    with pytest.raises(Refused, match=pattern("file-encoding", line="5001")):
        replay(saved(b"# a remark\r\n" * 5000 + b'game = "\xe9"'))


def test_a_heap_of_accents_is_cut_before_it_is_put_in_order():
    assert len(name_key("b" + "\u0301\u0316" * 1000)) == 501
