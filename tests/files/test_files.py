"""Scripts and claim files as people and their editors save them."""

# ruff: noqa: RUF001

import json
import re
import time
import unicodedata

import pytest

from tests.solver.test_command import TABLE, VILLAGE
from tests.support.words import pattern, placed
from werewolf import Refused, replay, to_script
from werewolf.solver._files import question_in, read_question

NIGHT_JSON = """{
  "game": "one-night",
  "options": {"lone_wolf": true, "minion_must_survive": false},
  "players": {"Zoë": "doppelganger", "Bo Li": "troublemaker", "Cy": "werewolf"},
  "center": ["seer", "robber", "villager"],
  "night": [
    {"by": "Zoë", "does": "copy", "targets": ["Bo Li"]},
    {"by": "Cy", "does": "look", "targets": ["center-1"]}
  ],
  "votes": {"Zoë": "Cy", "Bo Li": "Cy", "Cy": "Zoë"}
}
"""
NIGHT_TOML = """game = "one-night"
center = ["seer", "robber", "villager"]
options = { lone_wolf = true, minion_must_survive = false }
votes = { "Zoë" = "Cy", "Bo Li" = "Cy", Cy = "Zoë" }
night = [
  { by = "Zoë", does = "copy", targets = ["Bo Li"] },
  { by = "Cy", does = "look", targets = ["center-1"] },
]
[players]
"Zoë" = "doppelganger"
"Bo Li" = "troublemaker"
Cy = "werewolf"
"""
NIGHT = json.loads(NIGHT_JSON)
NIGHT["options"]["tanner_blocks"] = "always"
CLASSIC_TOML = """game = "classic"
options = { reveal_on_death = true }
[players]
"Zoë" = "werewolf"
"Bo Li" = "alpha-werewolf"
Cy = "seer"
Dee = "villager"
Eli = "villager"
Fay = "villager"
Gus = "villager"
[[rounds]]
night = [{ by = "Cy", does = "inspect", targets = ["Zoë"] }]
day.said = [{ by = "Bo Li", text = "Not a werewolf" }]
day.votes = { Cy = "Zoë", Dee = "Zoë", Eli = "Zoë", "Bo Li" = "Zoë" }
"""
CLAIMS_TOML = """game = "one-night"
seats = ["Zoë", "Bo Li", "Cy"]
deck = ["doppelganger", "werewolf", "seer", "robber", "troublemaker", "villager"]
options = { lone_wolf = true }
[[claims]]
by = "Zoë"
role = "seer"
targets = ["center-1", "center-2"]
saw = ["doppelganger", "troublemaker"]
"""
WORDS = (
    r"\b(game|players|night|by|does|targets|look|inspect|seer|one-night|classic|lone_wolf|true|rounds|claims|deck)\b"
)


def swap(*pairs):
    def change(text):
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            text = text.replace(old, new)
        return text

    return change


def first(old, new):
    return lambda text: text.replace(old, new, 1)


def wide(word):
    return "".join(chr(ord(letter) + 0xFEE0) for letter in word)


SAME = {
    **{name: lambda text, name=name: text.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")},
    "big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "two marks": lambda text: f"\ufeff\ufeff{text}\x1a",
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: f"# Friday\n{text}".replace("\n", "\r"),
    "soft returns": lambda text: f"# Friday\n{text}".replace("\n", "\u2028"),
    "capitals": lambda text: re.sub(WORDS, lambda word: word[0].upper(), text),
    "names in capitals": swap('["Bo Li"]', '["BO  LI"]', '"Zoë" }', '"ZOË" }', 'by = "Zoë"', 'by = "zoë"'),
    "no-break spaces": swap(" ", "\xa0"),
    "spaces in quotes": lambda text: re.sub(r'"([\w-]+)"', '" \\1\t"', text),
    "invisible marks": lambda text: re.sub(r'"([\w -]+)"', '\u200b"\u200e\\1\u200f"', text),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "one accent apart": first("Zoë", "Zoe\u0308"),
    "spellings": swap("center-1", "Centre 1", "troublemaker", "Trouble Maker", "doppelganger", "Doppelgänger"),
    "more spellings": swap("center-1", "center #١", "one-night", "One–Night", "doppelganger", "Doppelgaenger"),
    "full width": swap("look", wide("look"), "seer", wide("Seer"), ",", "，", ":", "：", "=", "＝"),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text),
    "german quotes": lambda text: re.sub(r'"([^"]*)"', r"„\1“", text),
    "trailing commas": swap("}", ",}", '"]', '",]'),
    "comments": lambda text: '// It\'s "ours"\n' + text.replace("\n", " # {so}, \n"),
    "code fence": lambda text: f"```json\n{text}```\n",
    "switches in words": swap("true", '"Yes"', "false", '"FALSE"'),
    "lists of one": lambda text: re.sub(r'\[("[^",]+")\]', r"\1", text),
    "tables over lines": swap("{ ", "{\n"),
    "bare keys": swap('"Zoë" =', "Zoë =", '"Bo Li" =', "Bo Li =", "lone_wolf =", "Lone wolf ="),
}


@pytest.mark.parametrize("change", SAME)
def test_every_way_of_saving_gives_the_same_game(saved, change):
    def again(text):
        return saved(SAME[change](text))

    for text in (NIGHT_JSON, NIGHT_TOML):
        game = replay(again(text))
        assert (to_script(game), game.seats) == (NIGHT, ("Zoë", "Bo Li", "Cy"))

    village = replay(saved(CLASSIC_TOML))
    assert village.living == ("Bo Li", "Cy", "Dee", "Eli", "Fay", "Gus")
    for text in (CLASSIC_TOML, json.dumps(to_script(village), indent=1, ensure_ascii=False)):
        game = replay(again(text))
        assert [each for each in game.events if each.kind != "said"] == [
            each for each in village.events if each.kind != "said"
        ]

    assert read_question(again(CLAIMS_TOML), "zoë") == read_question(saved(CLAIMS_TOML, "clean.toml"), "Zoë")


@pytest.mark.parametrize("name", ["GAME.JSON", "game.toml", "game.json.txt"])
def test_the_text_and_not_the_ending_decides_the_format(saved, name):
    assert to_script(replay(saved(NIGHT_JSON, name))) == to_script(replay(saved(NIGHT_TOML, name))) == NIGHT


def test_what_is_inside_quotes_is_never_mended(saved):
    text = 'A “werewolf”, TRUE // # /* ,} x y = "\u2028\xa0，'
    script = CLASSIC_TOML.replace('"Not a werewolf"', f"'{text}'")
    written = to_script(replay(saved(script)))
    assert written["rounds"][0]["day"]["said"][0]["text"] == text
    assert to_script(replay(saved(json.dumps(written, ensure_ascii=False)))) == written


def test_a_name_is_found_through_a_word_processors_punctuation_but_never_guessed():
    seats = ["O'Neil", "Işık", "Anne-Marie"]
    claims = [{"by": by, "role": "villager"} for by in ("o’neil", "IŞIK", "Anne–Marie")]
    assert [claim.by for claim in question_in(TABLE | {"seats": seats, "claims": claims}, None)[1]] == seats
    with pytest.raises(Refused, match=pattern("unknown-player", name="o’neil")):
        question_in(TABLE | {"seats": [*seats[:2], "ONeil"], "claims": claims}, None)


@pytest.mark.parametrize(
    ("text", "change", "part"),
    [
        (NIGHT_JSON, lambda text: text.encode("cp1252"), pattern("file-encoding", line=4)),
        (NIGHT_TOML, lambda text: text.replace("\n", "\r").encode("mac-roman"), pattern("file-encoding", line=4)),
        (NIGHT_JSON, lambda text: text.encode("utf-16")[:-3], pattern("file-encoding", line=11)),
        (NIGHT_JSON, lambda text: "{\\rtf1\\ansi " + text, pattern("file-not-plain")),
        (
            NIGHT_JSON,
            first('"Cy": "Zoë"', '"Cy": "Zoë", "C\\u0079": "Bo Li"'),
            pattern("repeated-key-at", line=10, key="Cy"),
        ),
        (NIGHT_TOML, lambda text: text + 'Cy = "seer"\n', pattern("repeated-key-at", line=13, key="Cy")),
        (NIGHT_TOML, first("[players]", "night = [\n]\n[players]"), pattern("repeated-key-at", line=9, key="night")),
        (NIGHT_TOML, first('Cy = "Zoë"', 'Zoë = "Cy"'), pattern("repeated-key-at", line=4, key="Zoë")),
        (NIGHT_TOML, lambda text: text + "[players]", pattern("repeated-key-at", line=13, key="[players]")),
        (
            NIGHT_JSON,
            first('"votes"', '"Night": [], "votes"'),
            pattern("repeated-spelling", key="night", first="night", second="Night"),
        ),
        (
            NIGHT_JSON,
            first('"does": "look"', '"does": "look", "BY": "Cy"'),
            placed("night[1]", pattern("repeated-spelling", key="by")),
        ),
        (
            NIGHT_JSON,
            first("minion_must_survive", "Lone Wolf"),
            placed("options", pattern("repeated-spelling", key="lone_wolf")),
        ),
        (
            NIGHT_JSON,
            first('"Cy": "Zoë"', '"zoe\u0308": "Bo Li"'),
            placed("votes", pattern("repeated-spelling", key="Zoë")),
        ),
        (
            NIGHT_JSON,
            first('"Cy": "werewolf"', '"Zoe\u0308": "werewolf"'),
            placed("players", pattern("name-repeated", name="Zoë")),
        ),
        (
            NIGHT_JSON,
            first('"Cy": "werewolf"', '"bo\xa0li ": "werewolf"'),
            placed("players", pattern("name-repeated", name="bo li")),
        ),
        (NIGHT_JSON, swap("Cy", "Centre #2"), placed("players", pattern("name-reserved", name="Centre #2"))),
        (
            NIGHT_JSON,
            first("troublemaker", "trouble"),
            placed("players", "Bo Li", pattern("unknown-card", hint=pattern("did-you-mean", nearest="troublemaker"))),
        ),
        (
            NIGHT_JSON,
            first('"look"', '"peek at"'),
            pattern("not-their-action", player="Cy", role="werewolf", does="peek at", count=1, verbs="look"),
        ),
        (NIGHT_JSON, first('"by": "Cy", ', ""), placed("night[1]", pattern("missing-field", field="by"))),
        (
            NIGHT_JSON,
            first('["center-1"]', "[1]"),
            placed("night[1]", pattern("bad-field", field="targets", wanted=pattern("field-kind.words"))),
        ),
        (
            NIGHT_JSON,
            first("true", '"maybe"'),
            pattern("bad-option-value", option="lone_wolf", known="false or true", value='"maybe"'),
        ),
        (NIGHT_JSON, first('"seer"', '"seer”'), pattern("bad-json", line=5, column=23, advice=pattern("syntax.curly"))),
        (
            NIGHT_JSON,
            first('"one-night",', '"one-night"'),
            pattern("bad-json", line=3, column=3, advice=pattern("syntax.comma")),
        ),
        (
            NIGHT_JSON,
            first('"one-night"', "'one-night'"),
            pattern("bad-json", line=2, column=11, advice=pattern("syntax.quotes")),
        ),
        (NIGHT_JSON, lambda text: text[:-2], pattern("syntax.cut-short")),
        (NIGHT_JSON, lambda text: text * 2, pattern("bad-json", line=12, column=1, advice=pattern("syntax.extra"))),
        (NIGHT_TOML, first('"one-night"', "one-night"), pattern("bad-toml", line=1, advice=pattern("syntax.quotes"))),
        (
            NIGHT_JSON,
            first('"game":', '"game"'),
            pattern("bad-json", line=2, column=10, advice=pattern("syntax.colon")),
        ),
        (
            NIGHT_JSON,
            first('"Bo Li": "Cy"', '"Bo Li" "Cy"'),
            pattern("bad-json", line=10, column=34, advice=pattern("syntax.colon")),
        ),
        (
            NIGHT_JSON,
            first('"robber"', "troublemaker"),
            pattern("bad-json", line=5, column=24, advice=pattern("syntax.quotes")),
        ),
        (
            NIGHT_JSON,
            first('"copy"', '"C:\\docs"'),
            pattern("bad-json", line=7, column=30, advice=pattern("syntax.backslash")),
        ),
        (
            NIGHT_JSON,
            first('"one-night",', '"one-night,'),
            pattern("bad-json", line=2, column=22, advice=pattern("syntax.unclosed")),
        ),
        (
            NIGHT_TOML,
            first('"one-night"', '"one-night",'),
            pattern("bad-toml", line=1, advice=pattern("syntax.one-entry")),
        ),
        (
            NIGHT_TOML,
            first('"one-night"', '"one-night'),
            pattern("bad-toml", line=1, advice=pattern("syntax.unclosed")),
        ),
        (NIGHT_TOML, first('"copy"', '"C:\\docs"'), pattern("bad-toml", line=6, advice=pattern("syntax.backslash"))),
        (NIGHT_TOML, first('"seer", ', '"seer" '), pattern("bad-toml", line=2, advice=pattern("syntax.comma"))),
        (NIGHT_TOML, first("game =", "game:"), pattern("bad-toml", line=1, advice=pattern("syntax.equals"))),
        (
            NIGHT_TOML,
            first("[players]", 'game.name = "x"\n[players]'),
            pattern("repeated-key-at", line=9, key="game.name"),
        ),
        (
            NIGHT_TOML,
            lambda text: text.partition("\n")[2] + 'game = "one-night"',
            pattern("misplaced-field", field="game", table="players"),
        ),
        (NIGHT_TOML, first('"Bo Li" = "t', 'Dr. Li = "t'), placed("players", pattern("not-text", name="Dr", nested=1))),
        (
            CLASSIC_TOML,
            first('by = "Bo Li"', 'by = "Bo"'),
            placed(pattern("place-round", number=1), "said[0]", pattern("unknown-player", name="Bo")),
        ),
        (CLAIMS_TOML, str, pattern("claims-not-a-script")),
        (json.dumps(NIGHT), lambda text: f"{text}\n{text}", pattern("file-of-games", count=2)),
    ],
    ids=lambda each: each[:40] if isinstance(each, str) and "\n" not in each else "",
)
def test_what_is_unclear_is_refused_with_its_place_and_cause(saved, text, change, part):
    with pytest.raises(Refused, match=part):
        replay(saved(change(text)))


def test_a_refusal_keeps_its_cause_for_programs_wherever_it_arose(saved):
    with pytest.raises(Refused) as refused:
        replay(saved(CLASSIC_TOML.replace('by = "Cy"', 'by = "Zed"')))
    assert refused.value.why == "unknown-player"


@pytest.mark.parametrize(
    ("told", "part"),
    [
        (
            {"votes": {"Ann": "Bo", "ANN": "Cy"}},
            placed(pattern("place-round", number=1), "votes", pattern("repeated-spelling", key="Ann")),
        ),
        (
            {"shown": {"Bo": "seer", " bo": "werewolf"}},
            placed(pattern("place-round", number=1), "shown", pattern("repeated-spelling", key="Bo")),
        ),
        ({"saved": "perhaps"}, placed(pattern("place-round", number=1), pattern("unknown-player", name="perhaps"))),
    ],
)
def test_a_claim_files_round_says_each_thing_once(told, part):
    with pytest.raises(Refused, match=part):
        question_in(VILLAGE | {"rounds": [told]}, None)


@pytest.mark.parametrize(("told", "announced"), [("False", []), (" ", []), ("yes", [()]), ("ann", [("Ann",)])])
def test_a_save_may_be_told_in_a_word(told, announced):
    view, _ = question_in(VILLAGE | {"rounds": [{"saved": told}]}, None)
    assert [event.at for event in view.events if event.kind == "saved"] == announced


@pytest.mark.parametrize("opening", ["{", "game = "])
def test_no_long_run_of_one_thing_makes_reading_slow(saved, opening):
    for piece in ('"\\', "/* ", "“", "a ", ", ", "'''x", "\xa0"):
        start = time.process_time()
        with pytest.raises(Refused):
            replay(saved(opening + piece * 40_000))
        assert time.process_time() - start < 3, piece  # Were it quadratic, it would take ten times as long.
