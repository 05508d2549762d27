"""Command-line values as people type and paste them, and files of many games."""

# ruff: noqa: RUF001

import json
from pathlib import Path

import pytest

from tests.files.test_files import NIGHT_JSON
from tests.support.words import says

RUN = ["--games", "6", "--seed", "1", "--jobs", "1", "--json"]


def test_a_loosely_typed_simulation_plays_the_same_games(command):
    deck, options = "werewolf=2,seer,troublemaker,doppelganger,villager=3", "lone_wolf=true"
    exact = f"simulate one-night --players 5 --deck {deck} --option {options} --option tanner_blocks=when-alone"
    expected = command(*exact.split(), "--bots", "random", "--scripts", "a", *RUN)
    loose = ["Simulate", " One Night", "–players\xa0５", "--BOTS", "\u200eRandom ", "--scripts", " b"]
    loose += ["--deck", "Were Wolf＝２， seer; Trouble Maker،Doppelgänger\r\nVILLAGER = ٣,"]
    loose += ["—option=Lone Wolf = Yes, tanner blocks=When Alone"]
    assert command(*loose, *RUN) == expected
    assert expected[0] == 0 and Path("a").read_text() == Path("b").read_text()


@pytest.mark.parametrize(
    ("again", "why"), [("vote=majority", "repeated-key"), ("Vote = majority", "repeated-spelling")]
)
def test_an_option_is_given_once(command, again, why):
    status, _, errors = command(
        "simulate", "classic", "--players", "8", "--option", "vote=plurality", "--option", again
    )
    assert (status, says(errors, why, key="vote")) == (2, True)


def test_a_model_a_player_and_a_path_may_be_typed_loosely(command, saved, monkeypatch, tmp_path):
    saved(NIGHT_JSON, "game.json")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    expected = command("solve", "game.json", "--as", "Zoë", "--model", "uniform")
    assert says(expected[1], "solve-as", player="Zoë")
    for path in ("\u202agame.json", "~/game.json", "*.json"):
        assert command("solve", path, "--as", "“ZOE\u0308”", "--model", " Uniform", "--effort", "１") == expected


def test_the_environment_is_read_as_loosely(command, monkeypatch):
    for name, value in {"PORT": "０\r", "METRICS": "True ", "DATA": "here\r", "DATABASE": " SQLite:///there"}.items():
        monkeypatch.setenv(f"WEREWOLF_{name}", value)
    status, _, errors = command("serve", "--host", "127.0.0.1")  # It gets as far as finding two stores named.
    assert (status, "--data" in errors, "Invalid value" in errors) == (2, True, False)
    monkeypatch.delenv("WEREWOLF_DATA")
    assert says(command("history")[2], "history-no-store", path="there")


@pytest.mark.parametrize("table", ["one-night --players 4", "classic --players 7"])
def test_the_games_of_a_simulation_can_be_replayed_and_solved(command, table):
    command("simulate", *table.split(), "--bots", "random", "--scripts", "games.jsonl", *RUN)
    lines = Path("games.jsonl").read_text().splitlines()
    for number, line in enumerate(lines):
        Path(f"{number}.json").write_text(line)
    Path("games.jsonl").write_bytes("\r\n".join([*lines, "", ""]).encode("utf-16"))
    for name in ("replay", "solve"):
        together = command(name, "games.jsonl", "--json")
        assert together == command(name, *(f"{number}.json" for number in range(6)), "--json")
        assert len(together[1].splitlines()) == 6

    status, output, errors = command("replay", "games.jsonl", "0.json", "--json")
    assert (status, output, says(errors, "file-of-games-alone")) == (2, "", True)
    Path("games.jsonl").write_text("\n".join([*lines[:2], "", lines[2][:-1], lines[3].replace("seer", "sage")]))
    status, output, errors = command("replay", "games.jsonl")
    assert (status, output) == (2, "")
    cut, misspelt = errors.splitlines()
    assert cut.startswith("games.jsonl:4: ") and says(cut, "bad-json", line=4)
    assert misspelt.startswith("games.jsonl:5: In ") and '"sage"' in misspelt


def test_a_tournament_resumes_from_a_state_that_an_editor_saved_again(command):
    line = ["tournament", "classic", "random", " Lottery", "--players", "7", "--jobs", "1", "--seed", "1", "--json"]
    command(*line, "--deals", "2", "--state", "state.json")
    state = Path("state.json")
    state.write_bytes(json.dumps(json.loads(state.read_text()), indent=2).replace("\n", "\r\n").encode("utf-16"))
    resumed = json.loads(command(*line, "--deals", "4", "--state", "state.json")[1])
    assert resumed == json.loads(command(*line, "--deals", "4")[1]) | {"resumed": 2}
