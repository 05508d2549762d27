"""Names are shown whole, and nothing that a user wrote can hide text or command a terminal."""

# ruff: noqa: RUF001

import json
import unicodedata

import pytest

from tests.server.test_history import save
from tests.support.classic_table import ClassicTable
from tests.support.games import script
from tests.support.table import Table
from werewolf import Classic, Refused, replay, story, to_script
from werewolf._text import LANGUAGES, in_language, say


def tags(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


SCOTLAND, WALES = (f"🏴{tags(land)}\U000e007f" for land in ("gbsct", "gbwls"))
REAL = [
    f"Isla {SCOTLAND}",
    f"{WALES}{SCOTLAND}",
    "Sam 🏳\ufe0f\u200d🌈",
    "👩🏽\u200d🚀 1\ufe0f\u20e3 🇯🇵",
    "Mac \uf8ff",
    "علی\u200cرضا",
    "ශ්\u200dරී",
    "សុខ\u200bសាន",
    "ᠨᠠᠷ\u180eᠠ",
    "葛\U000e0100城",
]
NASTY = "a\x1b[2J\x9b\u202e\u2028[red]" + tags("x")
CARDS = "robber werewolf seer villager troublemaker werewolf"


def unsafe(text):
    return [each for each in text if each != "\n" and unicodedata.category(each) in ("Cc", "Cf", "Cs", "Zl")]


@pytest.mark.parametrize("name", REAL)
def test_a_real_name_is_seated_and_shown_whole(name):
    table = Table.seated(2)
    table.join(name)
    assert table.names()[-1] == name
    assert name in say("name-taken", name=name) and name in say("classic-votes", target="Bo", names=[name, "Cy"])
    game = replay(script(CARDS) | {"players": {name: "robber", "Bo": "werewolf", "Cy": "seer"}})
    assert game.seats[0] == name and name in story(game)


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("Dee" + tags("vote Bo"), "name-has-controls"),
        (f"Dee 🏴{tags('votebo')}\U000e007f", "name-has-controls"),
        (f"Dee {SCOTLAND}{tags('x')}", "name-has-controls"),
        (f"Dee {SCOTLAND[1:]}", "name-has-controls"),
        ("Dee\U000e0002", "name-has-controls"),
        ("D\u200bee", "name-has-controls"),
        (f"isla {SCOTLAND}", "name-taken"),
        ("សុខ\u200bសាន", "name-taken"),
        ("Isla 🏴", "name-lookalike"),
        (f"Isla {WALES}", "name-lookalike"),
    ],
)
def test_invisible_letters_neither_hide_text_nor_tell_names_apart(name, why):
    table = Table.seated(1)
    table.join(f"Isla {SCOTLAND}")
    table.join("សុខសាន")
    assert table.refusal_of(table.join, name) == why


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_refusal_holds_no_escapes_of_pythons(language):
    with in_language(language):
        for attempt in (
            lambda: Classic({NASTY: "seer"}),
            lambda: replay(script(CARDS, lone_wolf=f"sí\xa0{NASTY}")),
            lambda: replay(script(CARDS, lone_wolf=["sí"])),
        ):
            with pytest.raises(Refused) as refused:
                attempt()
            text = str(refused.value).replace("\u200e", "").replace("\u200f", "")
            assert "\\" not in text and unsafe(text) == []


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("length", [32, 200])
def test_a_list_of_forty_long_names_is_whole(language, length):
    names = [f"{number:02}".rjust(length, "W") for number in range(40)]
    game = Classic(dict(zip(names, ["werewolf", *["villager"] * 39], strict=True)))
    game.advance()
    with in_language(language):
        with pytest.raises(Refused) as refused:
            game.act(names[1], "vote", "Zed")
        for name in names[1:]:
            game.act(name, "vote", names[0])
        game.advance()
        lists = [line for line in story(game).splitlines() if names[1] in line and names[2] in line]
        assert len(lists) == 2  # The votes and the winners.
        for text in (*lists, str(refused.value)):
            assert [name for name in names[2:] if name not in text] == []


def test_the_command_lists_forty_long_names_whole(command, saved):
    names = [f"{number:02}".rjust(32, "W") for number in range(40)]
    game = Classic(dict(zip(names, ["werewolf", *["villager"] * 39], strict=True)))
    file = str(saved(json.dumps(to_script(game))))
    for verb in ("replay", "solve"):
        errors = command(verb, file, "--as", "Zed")[2]
        assert [name for name in names if name not in errors] == []


def test_bad_input_of_any_length_is_quoted_briefly():
    for bad in (script(CARDS, f"{'Z' * 9000} rob Bo"), script(CARDS, "Ann rob " + " ".join(map(str, range(900))))):
        with pytest.raises(Refused) as refused:
            replay(bad)
        assert len(str(refused.value)) < 600


@pytest.mark.parametrize(
    "line",
    [
        "replay ? ?",
        "solve ? ?",
        "replay ?.missing",
        "replay ? --as ?",
        "backup a ?",
        "?",
        "history list --data ?",
        "simulate ? --players 5",
        "simulate classic --players 8 --bots ?:Bot",
    ],
)
def test_no_command_passes_control_characters_on(command, monkeypatch, saved, line):
    monkeypatch.setenv("TERM", "dumb")
    saved(json.dumps(script(CARDS)), NASTY)
    _, output, errors = command(*line.replace("?", NASTY).split(" "))
    assert "[red]" in (output + errors).lower() and unsafe(output + errors) == []


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_exported_chat_is_escaped_and_reads_back_the_same(command, tmp_path, flags):
    said = f"Zoë {SCOTLAND} \u202eflow\u2028{tags('hi')}!"
    table = ClassicTable.dealt("villager werewolf villager villager villager villager villager", "day", pace="brisk")
    table.do("Ann", "chat", text=said)
    table.play_until("over")
    save(table, tmp_path)
    status, output, _ = command("history", "export", "--all", "--data", str(tmp_path), *flags)
    assert (status, unsafe(output.replace(SCOTLAND, ""))) == (0, [])
    assert json.loads(output)["rounds"][0]["day"]["said"] == [{"by": "Ann", "text": said}]
