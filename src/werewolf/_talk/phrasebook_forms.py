"""A language's sentences as patterns: all that the product words for a claim or a tap, and those of `typed.ftl`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from werewolf._games import KITS
from werewolf._talk.phrasebook_terms import (
    ARTIFACT,
    BETWEEN_WORDS,
    CARD,
    CENTER,
    PLAYER,
    SLOT,
    any_of,
    folded,
    game_terms,
    listed,
    with_terms,
)
from werewolf._text import ENGLISH, has_words, in_language, names_starting, say, wordings

Kind: TypeAlias = Literal["sequel", "statement", "question", "opening", "bare", "name", "filler"]

_TYPED: dict[Kind, str] = {
    "sequel": "typed-sequels",
    "statement": "typed-statements",
    "question": "typed-questions",
    "opening": "typed-openings",
}
_PLAYER, _CARD, _CENTER = any_of(PLAYER), any_of(CARD), any_of(CENTER)
_PLACE = f"(?:{_PLAYER}|{_CENTER})"
_SLOTS = {"name": _PLAYER, "names": _PLAYER, "one": _PLACE, "other": _PLACE, "place": _CENTER}
_SLOTS |= dict.fromkeys(("card", "first", "second", "role"), _CARD) | {"artifact": any_of(ARTIFACT)}
_MARKERS = {slot: chr(SLOT + index) for index, slot in enumerate(_SLOTS)}
_MARKS = dict.fromkeys(",;:()-\u2013\u2014\u060c\u061b\u3001", ",") | dict.fromkeys(".!\n\u3002", ".")
_MARKS |= {"?": "?", "\u061f": "?", "\u00a1": " ", "\u00bf": "\u00bf", "&": "&"}
_MARKS_IN_A_ROW = re.compile(r" ?[,.?][,.? ]*")
_SYNTAX = {"(": "(?:", ")": ")", "|": "|", "?": "?", " ": " ?"}


class Form(NamedTuple):
    """A line can fit `source` only if it holds the `needle`, so most forms are never compiled."""

    kind: Kind
    source: str
    key: str = ""  # The English for it.
    needle: str = ""
    number: int = 1  # Its `$count`.


def with_marks(text: str) -> str:
    """A pause is "," and a sentence ends in "." or "?". Emoji go, but quotation marks stay, and fit no form."""
    return _MARKS_IN_A_ROW.sub(lambda run: max(run[0], key=" ,.?".index), " ".join("".join(map(_mark, text)).split()))


@lru_cache(maxsize=4096)
def _mark(letter: str) -> str:
    return _MARKS.get(letter, " " if unicodedata.category(letter)[0] in "SZ" else letter)


def forms_for(text: str, game: str, language: str) -> list[Form]:
    """Those whose needle the line holds. Of two that fit equally well, the first is meant."""
    forms, _ = _by_needle(game, language)
    return [forms[at] for at in sorted(set().union(*[_fitting(word, game, language) for word in ("", *text.split())]))]


@lru_cache(maxsize=8192)
def _fitting(word: str, game: str, language: str) -> tuple[int, ...]:
    """The places of the forms whose needle is in this word. No needle has a space."""
    _, places = _by_needle(game, language)
    return tuple(at for needle in places if needle in word and (needle or not word) for at in places[needle])


@cache
def _by_needle(game: str, language: str) -> tuple[tuple[Form, ...], dict[str, list[int]]]:
    forms, places = _forms_of(game, language), defaultdict(list)
    for at, form in enumerate(forms):
        places[form.needle].append(at)
    return forms, places


def _forms_of(game: str, language: str) -> tuple[Form, ...]:
    with in_language(language):
        forms = [
            _form(kind, line, key, game, language, typed=True)
            for kind, name in _TYPED.items()
            for key in wordings(name)
            for line in say(key, **_MARKERS).splitlines()
        ]
        for kind, key, english in _worded():
            texts = {say(key, count=count, **_MARKERS): count for count in _counts(english)}
            forms += [
                _form(kind, text, english, game, language, typed=False)._replace(number=count)
                for text, count in texts.items()
            ]
    fillers = f"(?:{listed('fillers', language)}|{listed('joins', language)}|&){BETWEEN_WORDS}"
    forms += [Form("bare", f"(?P<role>{_CARD})", "typed-bare"), Form("name", f"(?P<name>{_PLAYER})")]
    return (*sorted(forms, key=lambda form: form.kind != "sequel"), Form("filler", fillers))


@cache
def _worded() -> tuple[tuple[Kind, str, str], ...]:
    """Each wording's key, and that of the plainest English for it."""

    def found() -> Iterator[tuple[Kind, str, str]]:
        for name in names_starting("remark-", "claim-", "says-"):
            if name.startswith("remark-") and name not in ("remark-to", "remark-misread"):
                kind: Kind = "question" if say(name, **_MARKERS).endswith("?") else "statement"
                yield from ((kind, key, key) for key in (name, *wordings(name)))
            elif not has_words(name):  # The others are only parts of a sentence.
                keys = wordings(name)
                yield from (("sequel" if name.startswith("claim-then") else "statement", key, keys[0]) for key in keys)

    with in_language(ENGLISH):
        return tuple(found())


@cache
def _counts(key: str) -> tuple[int, ...]:
    """Enough of them to meet every plural of a message, the least last."""
    with in_language(ENGLISH):
        return (3, 2, 1) if say(key, count=1, **_MARKERS) != say(key, count=2, **_MARKERS) else (1,)


def _form(kind: Kind, text: str, key: str, game: str, language: str, typed: bool) -> Form:
    plain = with_terms(folded(text), [game_terms(KITS[game].rules, language)])
    if not typed:
        plain = with_marks(plain).replace("\u00bf", "").replace("?", ".").rstrip(".")
    slots = _SLOTS | ({"name": _CENTER} if "peeked" in key else {})
    source, seen = "", set()
    for letter in plain:
        slot = next((name for name, marker in _MARKERS.items() if marker == letter), None)
        if slot is None:
            source += " ?[,.]? ?" if letter in ",." else _SYNTAX.get(letter) or re.escape(letter)
        elif slot in seen:
            source += f" ?(?P={slot}) ?"
        else:
            several = slot == "names" or "peeked" in key
            more = f"(?: ?(?:,|&|{listed('ands', language)}) ?{slots[slot]})*" * several
            source += f" ?(?P<{slot}>{slots[slot]}{more}) ?"
            seen.add(slot)
    certain = plain
    while (shorter := re.sub(r"\([^()]*\)\??|\w\?", " ", certain)) != certain:
        certain = shorter
    needle = max(re.findall(r"\w+", certain), key=len, default="")
    return Form(kind, re.sub(r"( \?)+", " ?", source) + BETWEEN_WORDS, key, needle)
