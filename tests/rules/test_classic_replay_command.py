"""`werewolf replay` on classic scripts, run as people run it."""

import json
from pathlib import Path

from tests.support.games import CLASSIC_CARDS, classic_script, day, night
from tests.support.words import holds, pattern, says, words

ACTIONS = ("Bo kill Hal", "Cy kill Hal", "Dee inspect Bo")
GAME = classic_script(night(*ACTIONS, day=day("Bo", "Ann Dee Eli Fay")))
AS_TOML = """
game = "classic"

[players]
Ann = "villager"
Bo = "werewolf"
Cy = "Alpha Werewolf"
Dee = "seer"
Eli = "doctor"
Fay = "witch"
Gus = "drunkard"
Hal = "villager"

[[rounds]]
night = [
  { by = "Dee", does = "inspect", targets = ["Bo"] },
  { by = "Bo", does = "kill", targets = ["Hal"] },
  { by = "Cy", does = "kill", targets = ["Hal"] },
]
day = { marked = [], votes = { Ann = "Bo", Dee = "Bo", Eli = "Bo", Fay = "Bo" } }
"""


def run(command, scripts, *flags):
    for name, script in scripts.items():
        Path(name).write_text(script if isinstance(script, str) else json.dumps(script), encoding="utf-8")
    return command("replay", *scripts, *flags)


def test_json_and_toml_give_the_same_outcome(command):
    lines = run(command, {"a.json": GAME, "b.toml": AS_TOML}, "--json").stdout.splitlines()
    expected = {
        "finished": False,
        "rounds": [{"died": ["Hal"], "revived": [], "saved": False, "voted_out": "Bo"}],
        "inspected": {"Dee": [{"at": "Bo", "werewolf": True}]},
        "dead": ["Bo", "Hal"],
    }
    assert list(map(json.loads, lines)) == [expected, expected]


def test_games_that_a_player_cannot_tell_apart_print_the_same_for_them(command):
    cards = CLASSIC_CARDS.replace("doctor witch", "witch doctor")
    twin = classic_script(night("Eli poison Hal", "Dee inspect Bo", day=GAME["rounds"][0]["day"]), cards=cards)
    for player, alike in [("Dee", True), ("Cy", False)]:
        one, other = run(command, {"a.json": GAME, "b.json": twin}, "--as", player, "--json").stdout.splitlines()
        assert (one == other) == alike


def test_the_story_told_as_one_player_holds_only_what_they_know(command):
    story = run(command, {"a.json": GAME}, "--as", "dee").stdout
    assert holds(story, words("classic-inspected.wolf", target="Bo"), pattern("classic-told-died", names="Hal"))
    assert not says(story, "classic-hunt") and not says(story, "classic-perished.wolves")


def test_a_bad_script_is_named_with_its_round_and_player(command):
    done = run(command, {"bad.json": classic_script(night("Bo kill Cy"))})
    assert (done.returncode, done.stdout) == (2, "")
    assert holds(done.stderr, "bad.json", pattern("place-round", number=1), pattern("wrong-targets", player="Bo"))
