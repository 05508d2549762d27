"""`werewolf replay`, run as people run it."""

import json

import pytest

from tests.support.games import script
from tests.support.words import holds, pattern, words

CARDS = "robber werewolf seer villager troublemaker werewolf"
GAME = script(CARDS, "Cy look center-1 center-3", "Ann rob Bo", votes="Cy Ann Ann")
AS_TOML = """
game = "one-night"
center = ["villager", "troublemaker", "werewolf"]
players = { Ann = "robber", Bo = "werewolf", Cy = "seer" }
votes = { Ann = "Cy", Bo = "Ann", Cy = "Ann" }
night = [
  { by = "Ann", does = "rob", targets = ["Bo"] },
  { by = "Cy", does = "look", targets = ["center-1", "center-3"] },
]
"""
AT_DAWN = {
    "finished": False,
    "cards": {"Ann": "werewolf", "Bo": "robber", "Cy": "seer"}
    | {"center-1": "villager", "center-2": "troublemaker", "center-3": "werewolf"},
    "roles": {"Ann": "werewolf", "Bo": "robber", "Cy": "seer"},
    "seen": {
        "Ann": [{"at": "Ann", "card": "werewolf"}],
        "Cy": [{"at": "center-1", "card": "villager"}, {"at": "center-3", "card": "werewolf"}],
    },
    "met": {"Bo": []},
}
# Each file, with the words that its message must hold.
BAD = {
    "missing.json": (None, pattern("file-unreadable")),
    "empty.json": ("", pattern("file-empty")),
    "cut.json": ('{"game": ', pattern("bad-json", line=1)),
    "cut.toml": ("game = ", pattern("bad-toml")),
    "latin.json": (b'{"game": "\xe9"}', pattern("file-encoding", line=1)),
    "deep.json": ("[" * 100_000, pattern("file-outlandish")),
    "list.json": ([], pattern("not-a-script")),
    "twice.json": ('{"game": "one-night", "game": "one-night"}', pattern("repeated-key-at", key="game")),
    "chess.json": (GAME | {"game": "chess"}, '"chess"'),
    "field.json": (GAME | {"nights": []}, '"nights"'),
    "center.json": (GAME | {"center": "seer"}, pattern("center-size", needed=3, count=1)),
    "number.json": (GAME | {"votes": {"Ann": 1}}, pattern("not-text", name="Ann")),
    "card.json": (script(CARDS.replace("seer", "doctor")), '"doctor"'),
    "option.json": (script(CARDS, two_nights=True), '"two_nights"'),
    "stranger.json": (script(CARDS, "Zed rob Bo"), '"Zed"'),
    "target.json": (script(CARDS, "Ann rob Zed"), pattern("wrong-targets", player="Ann", does="rob", given="Zed")),
    "role.json": (script(CARDS, "Cy rob Bo"), pattern("not-their-action", player="Cy", role="seer", does="rob")),
    "again.json": (script(CARDS, "Ann rob Bo", "Ann rob Cy"), pattern("repeated-action", player="Ann")),
    "sober.json": (script(CARDS.replace("seer", "drunk")), pattern("must-act", player="Cy", verbs="drink")),
    "abstains.json": (script(CARDS, votes="Bo Ann"), pattern("must-act", player="Cy", verbs="vote")),
    "escape.json": (script(CARDS, "\x1b[2J rob Bo"), "<U+001B>[2J"),
}


@pytest.fixture
def replay(tmp_path, command):
    def run(files, *flags):
        for name, content in files.items():
            if content is not None:
                data = content if isinstance(content, str | bytes) else json.dumps(content)
                (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
        return command("replay", *files, *flags)

    return run


def test_json_output_is_one_line_for_each_file_whatever_its_format(replay):
    unfinished = {field: value for field, value in GAME.items() if field != "votes"}
    files = {"a.json": GAME, "b.toml": AS_TOML, "notepad.txt": AS_TOML.encode("utf-16"), "dawn.json": unfinished}
    done = replay(files, "--json")
    finished = AT_DAWN | {"finished": True, "dead": ["Ann"], "winners": ["Bo", "Cy"], "rule": "wolf-died"}
    assert (done.returncode, done.stderr) == (0, "")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [finished, finished, finished, AT_DAWN]


def test_the_story_tells_the_night_and_ends_with_the_deciding_rule(replay):
    story = replay({"game.json": GAME}).stdout
    assert words("traded.they", player="Ann", place=words("players-card", player="Bo")) in story
    assert story.endswith(words("rule-wolf-died") + "\n")


def test_scripts_that_a_player_cannot_tell_apart_print_the_same_bytes(replay):
    files = {
        "one.json": script(CARDS, "Ann rob Bo", "Cy look Ann"),
        "alike.json": script("robber werewolf troublemaker werewolf seer villager", "Cy swap Ann Bo", "Ann rob Bo"),
        "unlike.json": script(CARDS, "Ann rob Cy"),
    }
    one, alike, unlike = replay(files, "--as", "ann", "--json").stdout.splitlines()
    assert one == alike != unlike

    stories = replay(files, "--as", "Ann").stdout.split("== ")[1:]
    one, alike, unlike = (story.partition(" ==")[2].strip() for story in stories)
    assert one == alike != unlike


def test_bad_input_exits_with_2_and_names_each_file_and_its_cause(replay):
    done = replay({"good.json": GAME} | {name: content for name, (content, _) in BAD.items()}, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    for line, (name, (_, cause)) in zip(done.stderr.splitlines(), BAD.items(), strict=True):
        assert line.startswith(f"{name}: ")
        assert holds(line.removeprefix(name), cause)


def test_asking_as_a_stranger_lists_the_players(replay):
    done = replay({"game.json": GAME}, "--as", "Zed")
    assert done.returncode == 2
    assert done.stderr == f"game.json: {words('unknown-player', name='Zed', hint='', known=['Ann', 'Bo', 'Cy'])}\n"
