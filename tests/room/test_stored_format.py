"""A store from every released format opens.

The files in tests/stored stand for the games on people's disks, so they are NEVER regenerated or edited.
If a test here fails, fix the reader. A new format gets a new file.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import NAMES, Table
from tests.support.words import words
from werewolf import Choice
from werewolf._engine import Game
from werewolf._games import script_of
from werewolf._games.classic import night
from werewolf._games.classic import verdict as classic_verdict
from werewolf._games.one_night import verdict
from werewolf._games.one_night.turn import Turn
from werewolf._store import SqliteStore

STORED = Path(__file__).parent.parent / "stored"
DEVICES = ("Ann", "Cy", "Bo", "Dee", "screen", "new phone")
EVENT_TYPES = {
    *("opened", "configured", "locked", "joined", "seat-changed", "reseated", "host-changed", "key-set"),
    *("handoff-set", "said", "told", "dealt", "played", "step-opened", "timer-set", "countdown-began"),
    *("answered", "token-placed", "finished", "cleared"),
}
CLASSIC_EVENT_TYPES = {
    *("opened", "configured", "joined", "key-set", "said", "told", "dealt", "played", "step-opened", "timer-set"),
    *("answered", "finished", "cleared", "game-set", "moderator-set", "step-changed", "rewound", "noted"),
    *("tale-written", "whispered", "said-in-grave"),
}
# The file, its room's code, when the server stopped, and the devices.
ROOMS = {
    "one-night": ("format-1.sql", "LVFW", 1800000087.0, DEVICES),
    "classic": ("format-1-classic.sql", "WVZW", 1800000153.000002, (*NAMES[:7], "Mo", "screen")),
}
classic = pytest.mark.parametrize("game", ["classic"])


@pytest.fixture
def game():
    return "one-night"


@pytest.fixture
def path(tmp_path, game):
    with closing(sqlite3.connect(tmp_path / "old.sqlite3")) as db:
        db.executescript((STORED / ROOMS[game][0]).read_text(encoding="utf-8"))
    return tmp_path / "old.sqlite3"


@pytest.fixture
def store(path):
    with closing(SqliteStore(path)) as store:
        yield store


def reopened(store, game):
    return (ClassicTable if game == "classic" else Table).reopened(store, *ROOMS[game][1:])


@pytest.fixture
def without_rules(store, game, monkeypatch):
    """The old room, opened while no game can be built, no role can act and no verdict can be reached."""

    def unavailable(*arguments):
        raise AssertionError("a rule ran")

    rules = [(Game, "_begin"), (Turn, "__init__"), (verdict, "voted_out"), (verdict, "winners")]
    for owner, name in [*rules, (night, "dawn"), (classic_verdict, "condemned"), (classic_verdict, "ending")]:
        monkeypatch.setattr(owner, name, unavailable)
    return reopened(store, game)


@pytest.mark.parametrize(("game", "types"), [("one-night", EVENT_TYPES), ("classic", CLASSIC_EVENT_TYPES)])
def test_the_old_store_holds_every_event_of_its_format(path, types):
    with closing(sqlite3.connect(path)) as db:
        bodies = [json.loads(body) for (body,) in db.execute("SELECT body FROM entries")]
    assert {event["type"] for body in bodies for event in body["events"]} == types


def test_the_room_opens_as_it_was_left(without_rules):
    view = without_rules.view("screen")
    assert [(seat["name"], seat["host"], seat["away"]) for seat in view["seats"]] == [
        ("Ann", False, False),
        ("Cy", False, False),
        ("Bo", True, False),
        ("Dee", False, True),
    ]
    assert (view["phase"], view["deadline"], view["locked"], view["games"]) == ("night", 1800000111.0, True, 1)
    assert view["settings"]["options"]["lone_wolf"] is True
    assert [(line["by"], line["text"]) for line in view["chat"]] == [("Bo", "I'm the Seer, naïve as ever.")]
    assert without_rules.notices() == [
        ("removed", "Elias"),
        ("extended", "Ann"),
        ("abandoned", "Ann"),
        ("new-host", "Bo"),
        ("closed", "Bo"),
    ]
    assert [asked["name"] for asked in view["takeovers"]] == ["Dee"]
    assert without_rules.view("new phone")["asking"] == "Dee"


def test_the_unfinished_night_keeps_its_secrets_and_sealed_answers(without_rules):
    yours = [without_rules.view(player)["you"] for player in DEVICES[:4]]
    assert [(you["card"], you["became"], you["seen"]) for you in yours] == [
        ("seer", None, []),
        ("doppelganger", "werewolf", [{"at": "Dee", "card": "werewolf"}]),
        ("drunk", None, []),
        ("werewolf", None, []),
    ]
    assert without_rules.room.answers == {"Ann": Choice("look", ("center-1", "center-2"))}


def test_the_finished_game_reads_as_it_was_played(without_rules):
    (game,) = without_rules.room.finished
    assert script_of(game.setup, game.events) == {
        "game": "one-night",
        "options": {"lone_wolf": True, "tanner_blocks": "always", "minion_must_survive": True},
        "players": {"Ann": "doppelganger", "Cy": "robber", "Bo": "werewolf", "Dee": "hunter"},
        "center": ["seer", "drunk", "werewolf"],
        "night": [
            {"by": "Ann", "does": "copy", "targets": ["Cy"]},
            {"by": "Ann", "does": "rob", "targets": ["Dee"]},
            {"by": "Bo", "does": "look", "targets": ["center-2"]},
            {"by": "Cy", "does": "rob", "targets": ["Dee"]},
        ],
        "votes": {"Ann": "Bo", "Cy": "Ann", "Bo": "Ann", "Dee": "Ann"},
    }
    assert [(event.kind, event.by) for event in game.events if event.timed_out] == [("voted", "Dee")]
    assert [(event.kind, event.what, event.at) for event in game.events[-3:]] == [
        ("shot", None, ("Bo",)),
        ("dead", None, ("Ann", "Bo")),
        ("won", "wolf-died", ("Ann", "Cy", "Dee")),
    ]


def test_the_unfinished_game_can_be_played_to_its_end(store):
    table = reopened(store, "one-night")
    table.choose("Bo", "drink", "center-2")
    table.play_until("vote")
    assert [seen["card"] for seen in table.view("Ann")["you"]["seen"]] == ["troublemaker", "tanner"]
    assert table.view("Dee")["you"]["met"] == ["Cy"]
    for player, target in {"Ann": "Bo", "Cy": "Bo", "Bo": "Ann", "Dee": "Bo"}.items():
        table.choose(player, "vote", target)
    table.play_until("over")
    result = table.view()["result"]
    assert (result["dead"], result["winners"], result["rule"]) == (["Bo"], ["Bo"], "tanner-died")


@classic
def test_the_moderated_day_opens_as_it_was_left(without_rules):
    view, console = without_rules.view("screen"), without_rules.console
    assert (view["game"], view["phase"], view["moderator"], view["phones"]) == ("classic", "day", "Mo", True)
    assert view["news"] == ["Gus went out for firewood.", words("classic-told-died", count=2, names=["Fay", "Gus"])]
    assert view["tally"] == {"votes": {"Eli": 1}, "needed": 3, "condemned": None, "last_chance": False}
    assert [(line["by"], line.get("gesture")) for line in view["chat"]] == [
        ("Dee", None),
        ("Gus", "point"),
        ("Dee", "shrug"),
    ]
    assert [(entry["card"], entry["alive"], entry["spent"], entry["heard"]) for entry in console["notebook"]] == [
        ("drunkard", True, [], True),
        ("witch", True, ["poison"], None),
        ("doctor", True, [], None),
        ("seer", True, [], None),
        ("alpha-werewolf", True, [], False),
        ("werewolf", False, [], None),
        ("villager", False, [], None),
    ]
    assert without_rules.you("Bo")["notes"] == [
        words("classic-note", number=1, text=words("classic-chose.poison", player="Bo", target=["Fay"])),
        words("classic-note", number=1, text=words("classic-told-victim-shown", count=1, names=["Gus"])),
    ]


@classic
def test_the_finished_classic_game_reads_as_it_was_played(without_rules):
    (played,) = without_rules.room.finished
    script = script_of(played.setup, played.events)
    assert list(script["players"].values())[:4] == ["villager", "werewolf", "alpha-werewolf", "seer"]
    assert script["options"]["witch"] == "heals"
    assert script["rounds"] == [
        {
            "night": [
                {"by": "Bo", "does": "kill", "targets": ["Eli"]},
                {"by": "Cy", "does": "kill", "targets": ["Eli"]},
                {"by": "Dee", "does": "inspect", "targets": ["Bo"]},
            ],
            "day": {"marked": ["Cy"], "votes": {"Ann": "Bo", "Dee": "Bo", "Fay": "Bo", "Gus": "Bo"}},
        },
        {"night": [], "put_out": {"night": ["Gus"], "day": []}},
    ]
    assert [(event.kind, event.what, event.at) for event in played.events[-2:]] == [
        ("dead", None, ("Bo", "Cy", "Eli", "Gus")),
        ("won", "no-wolves-left", ("Ann", "Dee", "Eli", "Fay", "Gus")),
    ]


@classic
def test_the_moderated_game_can_be_played_to_its_end(store, game):
    table = reopened(store, game)
    table.play_until("over")
    result = table.view()["result"]
    assert (result["dead"], result["rule"]) == (["Ann", "Eli", "Fay", "Gus"], "no-wolves-left")
