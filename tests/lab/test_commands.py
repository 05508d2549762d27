"""The three commands, the docs' examples of them, and real processes that are interrupted or killed."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import msgspec
import psutil
import pytest

from tests.lab import odd_bots
from tests.support.words import holds, pattern, words
from werewolf import lab

ROOT = Path(__file__).parents[2]
ODD = "tests.lab.odd_bots"
MANUAL = (ROOT / "docs" / "research.md").read_text(encoding="utf-8").partition("## Records")[0]
posix = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@contextmanager
def running(folder, line):
    """A real `werewolf`, in a process group of its own as it would be on a terminal, with the bots in its folder."""
    shutil.copy(odd_bots.__file__, folder)
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "werewolf", *line.split()],  # -P, since the installed command has no "." either.
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job starts with it ignored.
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition, process):
    while not condition():
        assert process.poll() is None, process.communicate()
        time.sleep(0.02)


@pytest.mark.parametrize(("line", "shown"), re.findall(r"^\$ werewolf (.*)\n((?:(?!\$ |```).*\n)*)", MANUAL, re.M))
def test_the_manual_shows_what_its_commands_print(command, line, shown):
    shutil.copytree(ROOT / "examples", "examples")
    status, output, errors = command(*shlex.split(line), *([] if "solve" in line else ["--jobs", "1"]))
    assert (status, [each.rstrip() for each in (output + errors).splitlines()]) == (
        2 * bool(errors),
        shown.splitlines(),
    )


@pytest.mark.slow(but_for=1)
@pytest.mark.parametrize("line", re.findall(r"^werewolf (\w.*)", MANUAL, re.M))
def test_the_long_runs_in_the_manual_work_when_cut_short(command, line):
    shutil.copytree(ROOT / "examples", "examples")
    short = {"simulate": "--games 1", "balance": "--games 1 --top 1", "tournament": "--deals 1"}[line.split()[0]]
    status, output, errors = command(*shlex.split(line), *short.split(), "--jobs", "1")
    assert (status, errors) == (0, "") and words("lab-heading.interval") in output


def figures_printed(output):
    return " ".join(re.findall(r"[+-]?\d+\.\d%?", output))


def test_the_printed_ranking_has_the_librarys_figures(command):
    flags = "--players 9 --own werewolf=3,seer,doctor,villager=8 --include seer --bots lottery --top 2 --games 20"
    output = command("balance", "classic", *flags.split(), "--seed", "1", "--jobs", "1")[1]
    own = ["werewolf"] * 3 + ["seer", "doctor"] + ["villager"] * 8
    decks = lab.balance("classic", 9, own=own, include=["seer"], bots="lottery", top=2, games=20, seed=1).decks
    rows = [
        f"{deck.wins['village'].rate:.1%} {deck.wins['wolves'].rate:.1%} "
        + " ".join(f"{100 * each:+.1f}" for each in msgspec.structs.astuple(deck.lead))
        for deck in decks
    ]
    assert figures_printed(output) == " ".join(rows)
    assert re.search(r"^werewolf=2, doctor, villager=5 \(suggested\)", output, re.M)


def test_the_printed_standings_have_the_librarys_figures(command):
    entrants = ["examples.grudge:Grudge", "random"]
    output = command("tournament", "classic", *entrants, "--players", "7", "--deals", "9", "--seed", "1", "--jobs", "1")
    ranked = lab.tournament("classic", 7, entrants, 9, seed=1).entrants
    rates = [(each.overall, each.lead) for each in ranked]
    rates += [(each.wins[side], None) for side in ("village", "wolves") for each in ranked]
    figures = []
    for won, lead in rates:
        figures += [f"{each:.1%}" for each in msgspec.structs.astuple(won)]
        figures += [f"{100 * each:+.1f}" for each in msgspec.structs.astuple(lead)] if lead else []
    assert figures_printed(output[1]) == " ".join(figures)


def test_a_misspelt_bot_is_refused_with_the_nearest(command):
    status, output, errors = command("simulate", "classic", "--players", "8", "--bots", "lotery")
    assert (status, output) == (2, "") and "lottery?" in errors


def test_json_is_the_librarys_report_whatever_a_bot_prints(command):
    flags = f"--players 7 --deck Werewolf,villager=6 --option end-at-parity=TRUE --village {ODD}:Prints --bots random"
    status, output, errors = command("simulate", "classic", *shlex.split(f"{flags} --games 9 --seed 1 --jobs 1 --json"))
    deck, options = ["werewolf"] + ["villager"] * 6, {"end_at_parity": True}
    report = lab.simulate("classic", 7, 9, deck=deck, options=options, bots="random", village=f"{ODD}:Quiet", seed=1)
    assert (status, json.loads(output)) == (0, json.loads(msgspec.json.encode(report)))
    assert "thinking" in errors


def test_people_are_shown_what_the_bots_counted(command):
    _, output, _ = command(*f"simulate one-night --players 3 --games 4 --bots {ODD}:Counting --jobs 1".split())
    assert re.search(r"Counting: fallbacks +0\n.*Counting: votes +12", output)


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("simulate classic --players 8 --option end_at_parity", "NAME=VALUE"),
        (
            "simulate classic --players 8 --option vote=majority --option vote=plurality",
            pattern("repeated-key", key="vote"),
        ),
        ("simulate classic --players 8 --deck villager=many --scripts games.jsonl", "CARD=NUMBER"),
        ("simulate classic --players 8 --deck villager=8", pattern("wolf-count", most=3)),
        ("balance classic --players 8 --plot decks.gif", pattern("plot-format")),
        ("balance classic --players 8 --include wich --plot decks.png", pattern("did-you-mean", nearest="witch")),
        ("tournament classic random --players 8 --state state.json", pattern("tournament-too-few")),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(command, line, hint):
    status, output, errors = command(*line.split())
    assert (status, output, list(Path().iterdir())) == (2, "", [])
    assert holds(errors, hint)


def test_a_terminal_is_shown_a_progress_bar(command, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "25/25" in command(*f"simulate one-night --players 3 --games 25 --bots {ODD}:Twin --jobs 1".split())[2]


@pytest.mark.slow
def test_workers_import_a_script_only_if_it_defines_a_bot(tmp_path):
    (tmp_path / "study.py").write_text(
        "from werewolf import bots, lab\n"
        "class Mine(bots.BOTS['random']): pass\n"
        "open('imports', 'a').write('x')\n"
        "if __name__ == '__main__':\n"
        "    for bot in 'random', Mine():\n"
        "        games = lab.simulate('one-night', 3, 9, bots=bot, jobs=2).games\n"
        "        print(games, len(open('imports').read()))\n"
    )
    done = subprocess.run([sys.executable, "study.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == "9 1\n9 3\n"


@pytest.mark.slow
@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_the_games_so_far_and_leaves_no_worker(tmp_path, jobs):
    line = f"simulate classic --players 8 --bots odd_bots:Signs --games 999999999 --jobs {jobs} --scripts out --json"
    with running(tmp_path, line) as process:
        wait_for(lambda: len(list(tmp_path.glob("*.pid"))) == jobs and (tmp_path / "out").exists(), process)
        os.killpg(process.pid, signal.SIGINT)
        output, errors = process.communicate()
    report = json.loads(output)
    assert (process.returncode, errors, report["interrupted"]) == (130, "", True)
    assert report["games"] == len([json.loads(each) for each in (tmp_path / "out").read_text().splitlines()]) > 0
    assert not any(psutil.pid_exists(int(file.stem)) for file in tmp_path.glob("*.pid"))


@pytest.mark.slow
@posix
def test_a_tournament_that_is_killed_outright_resumes_to_the_same_result(tmp_path, monkeypatch):
    state = tmp_path / "state.json"
    line = "tournament classic random odd_bots:Twin --players 8 --deals 999999999 --seed 3 --jobs 2 --state state.json"
    with running(tmp_path, line) as process:
        wait_for(state.exists, process)
        process.kill()
        # The workers hold the same pipes, so this returns only once they have noticed and gone too.
        assert process.communicate()[0] == ""
    kept = json.loads(state.read_text())["saved"]["score"]["deals"]
    monkeypatch.syspath_prepend(tmp_path)
    plan = ("classic", 8, ["random", "odd_bots:Twin"], kept + 20)
    resumed = lab.tournament(*plan, state=state)
    assert resumed == msgspec.structs.replace(lab.tournament(*plan, seed=3), resumed=kept)
