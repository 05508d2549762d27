"""What the last code of 0.1.0 stored or began still opens, and goes on.

That code wrote the files in tests/stored/last-of-0.1.0, which are NEVER regenerated. If a test fails, fix the reader.
"""

import asyncio
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.research.stand_in import StandIn, playful
from tests.store.entries import restore
from tests.support.table import Table
from werewolf import lab
from werewolf._store import SqliteStore

STORED = Path(__file__).parents[1] / "stored" / "last-of-0.1.0"
CODE, STOPPED_AT = "DWGB", 1800000001.0


@pytest.fixture(autouse=True)
def among_copies(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "copies"))


@pytest.fixture
def table():
    restore(Path("store.sql"), Path("old.sqlite3"))
    with closing(SqliteStore(Path("old.sqlite3"))) as store:
        yield Table.reopened(store, CODE, STOPPED_AT, ("Ann", "Bo", "Cy"))


def test_a_table_opens_with_its_owner_its_bot_its_house_role_and_all_that_was_said(table):
    view = table.view("Bo")
    assert (view["name"], view["games"], view["phase"]) == ("Fridays", 1, "day")
    assert (view["seats"][1]["color"], view["seats"][3]["bot"]) == ("plum", "novice")
    assert [(role["id"], role["house"]["name"]) for role in view["added"]] == [(view["you"]["card"], "Pirate")]
    assert [line["by"] for line in view["chat"]] == ["Ann", "Bo", "Bo", "Cy", "Cy"]
    assert [(claim["by"], claim["role"], claim["targets"]) for claim in view["claims"]] == [
        ("Ann", "seer", ["Cy"]),  # Typed. Bo's was typed too, and then withdrawn as misread.
        ("Cy", "troublemaker", ["Ann", "Bo"]),
    ]
    assert table.view("Cy")["you"]["accuses"] == "Ann"
    assert asyncio.run(table.store.owner.owns(CODE)) and asyncio.run(table.store.owner.has_pass("pass", STOPPED_AT))


def test_its_game_is_played_to_the_end(table):
    table.do("Ann", "close")
    for voter, target in {"Ann": "Cy", "Bo": "Cy", "Cy": "Bo"}.items():
        table.choose(voter, "vote", target)
    while table.room.step:
        table.wait_out()
    view = table.view()
    assert (view["games"], view["result"]["dead"], view["result"]["winners"]) == (2, ["Cy"], ["Ann", "Bo", "Acorn"])


def test_a_tournament_goes_on_as_if_unbroken():
    plan = ("classic", 7, ["random", "lottery"], 6)
    resumed = lab.tournament(*plan, jobs=1, state="tournament.json")
    assert resumed == replace(lab.tournament(*plan, jobs=1, seed=7), resumed=4)


def test_a_simulation_keeps_its_records_and_adds_to_them():
    before = Path("records.jsonl").read_bytes()
    report = lab.simulate("one-night", 3, 3, bots="deducer", jobs=1, records="records.jsonl")
    assert (report.games, report.seed) == (3, 7) and Path("records.jsonl").read_bytes().startswith(before)
    records = list(lab.read_records("records.jsonl"))
    assert [each.replay().result.winners == each.winners for each in records] == [True] * 3


def test_a_game_that_a_cap_cut_short_is_finished_and_its_six_replies_still_count(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with closing(StandIn()) as endpoint:
        endpoint.otherwise = playful
        models = {"a": {"url": endpoint.url, "model": "a"}}
        report = lab.simulate("one-night", 3, 1, bots="a", seed=7, models=models, records="models.jsonl")
    assert (report.games, report.models["a"].calls) == (1, 6 + len(endpoint.requests))
