"""The command and the route."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from tests.server.sharing.test_visitors import Shared, refusal
from tests.support.words import says, words
from werewolf._cli import main
from werewolf._server import app
from werewolf._server.work.jobs import JobRunner


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["werewolf", "puzzle", *arguments])
        with pytest.raises(SystemExit) as ending:
            main()
        out, errors = capsys.readouterr()
        return " ".join((out if ending.value.code == 0 else f"{ending.value.code}: {errors}").split())

    return run


def test_the_command_sets_a_puzzle_and_judges_an_answer(run):
    which = ("3", "--level", "Medium")
    sheet = json.loads(run(*which, "--json"))
    (one, other), (wrong, *_) = sheet["solution"]["answer"], sheet["solution"]["why_not"]
    ending = sheet["solution"]["reasoning"][-1]["text"]
    assert all(said in run(*which) for said in sheet["said"]) and ending not in run(*which)
    assert ending in run(*which, "--reveal")
    assert says(run(*which, "--answer", f"{other.lower()} and {one}"), "puzzle-told.right")
    assert run(*which, "--answer", f"{one},{wrong}").startswith(words("puzzle-told.wrong", name=wrong))
    assert json.loads(run(*which, "--answer", f"{one},{wrong}", "--json"))["right"] is False
    assert says(run(*which, "--answer", f"{one},{one}"), "puzzle-answer-size", count=2, given=1)
    assert run("--level", "brutal") == "2: " + words("puzzle-no-level", level="brutal", known="easy, medium, or hard")


def test_it_is_todays_unless_a_new_one_is_asked_for(run):
    before = date.today().isoformat()
    assert json.loads(run("--json"))["name"] in (before, date.today().isoformat())
    assert json.loads(run("new", "--json"))["name"].isdigit()


def test_a_visitor_gets_the_same_puzzle_from_the_worker_which_makes_it_once(run, monkeypatch):
    turns = []

    class Worker(ThreadPoolExecutor):
        def submit(self, *work):
            turns.append(work)
            return super().submit(*work)

    with Worker(1) as worker:
        monkeypatch.setattr(app, "JobRunner", lambda: JobRunner(lambda: worker))
        shared = Shared()
        assert shared.visitor("/puzzle").status_code == 200
        assert shared.visitor("/api/puzzles/easy/3").json() == json.loads(run("3", "--json"))
        assert turns
        turns.clear()
        assert shared.visitor("/api/puzzles/easy/003").json()["name"] == "3"
        assert refusal(shared.visitor("/api/puzzles/easy/soon")) == (404, "puzzle-no-such")
        assert refusal(shared.visitor("/api/puzzles/brutal/3")) == (404, "puzzle-no-level")
        assert not turns
        german = shared.visitor("/api/puzzles/easy/3", headers={"Accept-Language": "de"})
        assert says(german.json()["question"], "puzzle-question", "de")


def test_a_visitor_who_asks_too_often_is_turned_away():
    shared = Shared(messages_per_second=1)
    answers = [refusal(shared.visitor("/api/puzzles/easy/0"))[1] for _ in range(12)]
    assert (answers[0], answers[-1]) == ("puzzle-no-such", "too-fast")
