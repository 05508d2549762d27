"""Every language says all that English does, with the same things filled in."""

from functools import cache
from pathlib import Path

import pytest
from babel import Locale
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

import werewolf
from werewolf._engine import name_key, says_word
from werewolf._engine.lookalikes import look_alike
from werewolf._text import ENGLISH, LANGUAGES, in_language, page_catalog, role_files, say

TEXT = Path(werewolf.__file__).parent / "_text"
CATEGORIES = {"zero", "one", "two", "few", "many", "other"}
pytestmark = pytest.mark.parametrize("language", [each for each in LANGUAGES if each != ENGLISH])


@cache
def patterns(language):
    found = {}
    for name, path in ({path.stem: path for path in (TEXT / language).glob("*.ftl")} | role_files(language)).items():
        for entry in FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk), f"{language}/{path.name} does not parse at: {entry.content}"
            if isinstance(entry, ast.Message):
                parts = [("", entry.value)] if entry.value else []
                for suffix, pattern in parts + [(f".{each.id.name}", each.value) for each in entry.attributes]:
                    key = f"{name}: {entry.id.name}{suffix}"
                    assert key not in found
                    found[key] = pattern
    return found


english_pages = cache(page_catalog)


@cache
def pairs(language):
    english = patterns(ENGLISH)
    return [(key, Uses(english[key]), Uses(own)) for key, own in patterns(language).items() if key in english]


class Uses(Visitor):
    """The variables that a message shows, and the variants that it picks among."""

    def __init__(self, pattern):
        self.shown, self.selects, self.text = set(), [], ""
        self.visit(pattern)

    def visit_TextElement(self, node):
        self.text += f"{node.value} "

    def visit_VariableReference(self, node):
        self.shown.add(node.id.name)

    def visit_SelectExpression(self, node):
        names = {getattr(each.key, "name", None) or each.key.value: each for each in node.variants}
        self.selects.append((node.selector.id.name, names))
        self.visit(node.variants)

    @property
    def selectors(self):
        return {variable for variable, _ in self.selects}

    def variants(self, variable):
        return {name for each, names in self.selects if each == variable for name in names}


def test_no_message_is_missing_or_left_over(language):
    english, own = patterns(ENGLISH).keys(), patterns(language).keys()
    assert {"missing": sorted(english - own), "unused": sorted(own - english)} == {"missing": [], "unused": []}


def test_placeholders_match(language):
    dropped = {key: lost for key, english, own in pairs(language) if (lost := english.shown - own.shown)}
    invented = {
        key: new
        for key, english, own in pairs(language)
        if (new := (own.shown | own.selectors) - english.shown - english.selectors)
    }
    assert {"dropped": dropped, "invented": invented} == {"dropped": {}, "invented": {}}


def test_every_case_that_english_tells_apart_is_told_apart(language):
    """Grammar aside, that is: plurals, the number two, and the articles of cards."""
    lost = {
        key: cases
        for key, english, own in pairs(language)
        for variable in english.selectors - {"card"}
        if (cases := english.variants(variable) - own.variants(variable) - CATEGORIES - {"1", "2", "3"})
    }
    assert lost == {}


def test_a_number_that_is_shown_has_all_its_plurals(language):
    plural = Locale.parse(language).plural_form
    wrong = {}
    for key, _, own in pairs(language):
        for variable, names in own.selects:
            forms = names.keys() & CATEGORIES - {"other"}
            needed = {plural(number) for number in range(1, 100) if str(number) not in names} - {"other"}
            shows_it = any(variable in Uses(each.value).shown for each in names.values() if each.default)
            if forms - plural.tags or (forms and shows_it and needed - forms):
                wrong[key] = {"unknown": forms - plural.tags, "missing": needed - forms}
    assert wrong == {}


def test_the_pages_can_fill_in_every_message(language):
    assert page_catalog(language).keys() == english_pages().keys()


def test_a_bot_says_the_alphas_word_in_every_language_or_none(language):
    """The English words are judged, so a reader must not be led to think otherwise."""
    spoken = [each for each in pairs(language) if each[0].startswith(("bots:", "claims:", "answers:", "asides:"))]
    assert spoken
    said = [
        (key, says_word(english.text, "alpha-word"), says_word(own.text, "alpha-word")) for key, english, own in spoken
    ]
    assert [key for key, in_english, in_own in said if in_english != in_own] == []
    with in_language(language):
        assert says_word(say("classic-werewolf"), "alpha-word")


def test_there_is_a_name_for_a_bot_in_every_seat(language):
    with in_language(language):
        names = say("bot-seat-names").split(", ")
    assert len(set(map(name_key, names))) == len(names) >= 40
    assert [name for index, name in enumerate(names) if any(look_alike(name, each) for each in names[:index])] == []
