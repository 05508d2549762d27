"""The catalog and the code that uses it agree."""

import re
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, ast

import werewolf
from werewolf._games import GAMES, ruleset
from werewolf._text import catalog, learn, page_catalog, say

SOURCE = Path(werewolf.__file__).parent


@cache
def source_text(pattern):
    return "\n".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob(pattern))


@cache
def entries():
    files = [*SOURCE.glob("_text/en/*.ftl"), *SOURCE.glob("_text/tools/*.ftl"), *SOURCE.glob("_games/*/roles/*/*.ftl")]
    return [
        entry for path in files for entry in FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")).body
    ]


def keys():
    return [entry.id.name for entry in entries() if isinstance(entry, ast.Message)]


def test_the_catalog_parses_and_repeats_no_key():
    assert [entry.content for entry in entries() if isinstance(entry, ast.Junk)] == []
    assert sorted(keys()) == sorted(set(keys()))


def test_every_key_that_the_code_spells_out_has_a_message():
    python = set(re.findall(r'(?:say|Refused)\(\s*"([\w-]+)', source_text("*.py")))
    pages = set(re.findall(r'\bt\("([\w.-]+)"', source_text("*.js")))
    assert len(python) > 50 and len(pages) > 50
    assert python - set(keys()) == set()
    assert pages - page_catalog().keys() == set()


def unused(names):
    """A key is used if the code spells it out, or puts it together, as in f"rule-{name}", from words that it has."""
    code = source_text("*.py") + source_text("*.js")
    part = set(re.findall(r"""["'`]([\w-]+)(?=["'`.])""", code))
    pieces = part | {name.replace("_", mark) for name in set(re.findall(r"\w+", code)) for mark in "_-"}
    templates = {
        re.sub(r"\$?\{[^}]*\}", "(.+)", found)
        for found in re.findall(r"""(?:f"|`)((?:[a-z-]|\$?\{[^}\n]*\})+)["`.]""", code)
        if "{" in found and re.search(r"(^|\})[a-z-]+", found)
    }

    # One that is all holes would match anything, and is in fact a game and a card.
    templates = {re.sub(r"^\(\.\+\)(?=-\()", "(one-night|classic)", template) for template in templates}

    def made(key):
        matches = (re.fullmatch(template, key) for template in templates)
        return any(match and all(hole in pieces or made(hole) for hole in match.groups()) for match in matches)

    return [key for key in names if key not in part and not made(key)]


def test_every_message_is_used():
    invented = ["title-elevenses", "bot-accuse-the-vicar", "one-night-vicar", "never-said"]
    assert unused([*keys(), *invented]) == invented


def test_every_role_and_option_has_its_words_and_picture():
    part = page_catalog()
    for rules in map(ruleset, GAMES):
        for card in rules.roles:
            assert {f"{rules.id}-{card}", f"{rules.id}-{card}.does", f"goal-{rules.goal(card)}"} <= part.keys()
            assert list(SOURCE.glob(f"_games/*/roles/{card.replace('-', '_')}/picture.svg"))
        for option in rules.options:
            assert f"{rules.id}-option-{option}.about" in part


def test_the_pages_build_no_markup_from_strings():
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser", source_text("*.js"))


def test_quoted_input_stays_harmless_text():
    assert "{ $x }<U+001B>[2J" in say("name-taken", name="{ $x }\x1b[2J")


def test_words_that_are_learned_while_a_bot_is_building_the_catalog_are_not_lost(monkeypatch):
    class Interrupted(catalog.FluentBundle):
        def add_resource(self, resource):
            learn("one-night-latecomer = Latecomer")
            super().add_resource(resource)

    learn("one-night-early-bird = Early Bird")
    monkeypatch.setattr(catalog, "FluentBundle", Interrupted)
    assert say("one-night-early-bird") == "Early Bird"
    assert say("one-night-latecomer") == "Latecomer"
