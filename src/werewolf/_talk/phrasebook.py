"""Puts plain sentences of the other languages into English, so that one reader decides what they claim.

A clause counts only if forms cover the whole of it. So a negation that no form knows makes it mean nothing.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from werewolf._engine import Ruleset, View
from werewolf._games import rules_of
from werewolf._talk.claim_words import card_phrase
from werewolf._talk.phrasebook_forms import Form, forms_for, with_marks
from werewolf._talk.phrasebook_terms import (
    BETWEEN_WORDS,
    CARD,
    CENTER,
    PLAYER,
    UNSPACED,
    artifacts_of,
    cards_of,
    folded,
    game_terms,
    kind_and_index,
    listed,
    player_terms,
    with_terms,
)
from werewolf._text import ENGLISH, LANGUAGES, Filling, Phrase, in_language, phrase, read

_MOST_PIECES = 100  # Tried in one line, for each language.
_PAUSE = re.compile(f"[,.?]|$| (?=[{UNSPACED}\u00bf])")
_compiled = cache(re.compile)


class _Piece(NamedTuple):
    form: Form
    found: re.Match[str]


class _Clause(NamedTuple):
    pieces: Sequence[_Piece]  # None of them, if it was not understood.
    text: str
    sentence: int


def in_english(text: str, view: View) -> str:
    """What the line says in whichever language fits it best, or the line itself if none does."""
    rules, plain = rules_of(view), _plain(text)
    scripts = _scripts(plain)
    best: Sequence[_Clause] = ()
    for language in LANGUAGES[1:]:
        if scripts.isdisjoint(_scripts_of(language)):
            continue
        line = with_marks(with_terms(plain, [player_terms(tuple(view.seats)), game_terms(rules, language)]))
        if _length(clauses := list(_Line(line, rules.id, language).clauses())):
            best = max(best, _meant(clauses, language), key=_length)
    fitted = "".join(found[0] for clause in best for form, found in clause.pieces if form.key)
    if not fitted or (not any(map(str.isalpha, fitted)) and game_terms(rules, ENGLISH).pattern.search(plain)):
        return text  # Players' names and cards' English ones are no sign of another language.
    with in_language(ENGLISH):
        return read(tuple(_phrases(best, view.seats, rules)))


def named_in(text: str, seats: Sequence[str]) -> set[str]:
    pattern, letters = player_terms(tuple(seats))
    return {seats[kind_and_index(letters[name])[1]] for name in pattern.findall(_plain(text)) if name in letters}


def looks_like_a_question(text: str) -> bool:
    plain = _plain(text)
    signs = (_compiled(f"{BETWEEN_WORDS}{listed('asking', each)}{BETWEEN_WORDS}") for each in LANGUAGES)
    return any(mark in with_marks(plain) for mark in "?\u00bf") or any(sign.search(plain) for sign in signs)


def _plain(text: str) -> str:
    plain = folded(text)
    return plain if plain.isascii() else "".join(each for each in plain if unicodedata.category(each) != "Co")


def _scripts(text: str) -> set[str]:
    return set(map(_script, filter(str.isalpha, text)))


@lru_cache(maxsize=4096)
def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@cache
def _scripts_of(language: str) -> set[str]:
    return _scripts(listed("asking", language))


@cache
def _join(language: str) -> re.Pattern[str]:
    return re.compile(f" ?{listed('joins', language)}{BETWEEN_WORDS}")


def _length(clauses: Sequence[_Clause]) -> int:
    return sum(len(found[0]) for each in clauses for form, found in each.pieces if form.key)


class _Line:
    def __init__(self, text: str, game: str, language: str) -> None:
        self._text = text
        self._forms = [(form, _compiled(form.source)) for form in forms_for(text, game, language)]
        self._join = _join(language)
        self._tries = _MOST_PIECES

    def clauses(self) -> Iterator[_Clause]:
        text, at, sentence, before = self._text, 0, 0, "start"
        while at < len(text):
            opens_question = text[at] == "\u00bf"
            pieces = self._cover(at + opens_question, before) or []
            pause = _PAUSE.search(text, pieces[-1].found.end() if pieces else at + 1)
            assert pause
            kinds = {piece.form.kind for piece in pieces}
            if "question" not in kinds and (opens_question or pause[0] == "?") and kinds - {"name", "filler"}:
                pieces = []
            yield _Clause(pieces, text[at : pause.start()], sentence)
            if not pieces or text[pieces[-1].found.end() : pause.start()].strip() or kinds - {"filler"} == {"name"}:
                before = "gap"
            elif kinds != {"filler"}:
                before = "statement"
            at, sentence = max(pause.end(), at + 1), sentence + (pause[0] in (".", "?"))

    def _cover(self, at: int, before: str, first: bool = True) -> list[_Piece] | None:
        """Forms from here to the end of a clause. `before` is the kind of the last one, fillers aside."""
        text = self._text
        at += text.startswith(" ", at) and first
        if not first and text[at : at + 1] in ",.?":
            return []
        self._tries -= 1
        start = at + text.startswith(" ", at)
        fitting = [
            _Piece(form, found)
            for form, pattern in (self._forms if self._tries > 0 else ())
            if (found := pattern.match(text, start))
            and found[0]
            and (_may_follow(form.kind, before) or (first and form.kind == "name"))
        ]
        for piece in sorted(fitting, key=lambda each: -each.found.end()):
            kind = before if piece.form.kind == "filler" else piece.form.kind
            if (rest := self._cover(piece.found.end(), kind, first=False)) is not None:
                return [piece, *rest]
        start -= text[start - 1 : start] == " "
        if before in ("name", "bare"):  # Whatever follows may be about them.
            return [] if text.startswith(" \u00bf", start) else None
        return [] if not first and (self._join.match(text, start) or _PAUSE.match(text, start)) else None


def _may_follow(kind: str, before: str) -> bool:
    match kind:
        case "opening" | "bare":
            return before == "start"
        case "sequel":
            return before in ("statement", "sequel", "opening", "bare")
        case "statement":
            return before not in ("name", "question")
        case "name":
            return before in ("start", "gap", "question", "name")
    return True


def _meant(clauses: Sequence[_Clause], language: str) -> list[_Clause]:
    """Without the sentences that report or suppose. A card's name alone must not be calling to its holder."""
    hedge = _compiled(f"{BETWEEN_WORDS}{listed('hedges', language)}{BETWEEN_WORDS}")
    unknown = [each for each in clauses if not each.pieces]
    hedged = {each.sentence for each in clauses if hedge.search(_left_over(each))}
    kinds = {piece.form.kind for each in clauses for piece in each.pieces}
    if "bare" in kinds and (unknown or kinds & {"name", "question"}):
        clauses = [each for each in clauses if all(piece.form.kind != "bare" for piece in each.pieces)]
    return [each for each in clauses if each.sentence not in hedged]


def _left_over(clause: _Clause) -> str:
    return clause.text[sum(len(piece.found[0]) for piece in clause.pieces) :]


def _phrases(clauses: Sequence[_Clause], seats: Sequence[str], rules: Ruleset) -> Iterator[Phrase]:
    def filling(slot: str, letter: str) -> str | Phrase:
        kind, index = kind_and_index(letter)
        if kind == PLAYER:
            return seats[index]
        if kind == CENTER:
            return phrase("claim-center", number=index + 1)
        if kind == CARD:
            card = cards_of(rules)[index]
            return phrase(f"{rules.id}-{card}") if slot == "role" else card_phrase(card, rules.id)
        return phrase(f"artifact-{artifacts_of(rules)[index]}")

    def details(found: re.Match[str]) -> dict[str, list[str | Phrase]]:
        slots = found.groupdict("").items()
        return {slot: [filling(slot, each) for each in text if ord(each) >= PLAYER] for slot, text in slots}

    for clause in clauses:
        beside = (piece for each in clauses if each.sentence == clause.sentence for piece in each.pieces)
        to = [name for form, found in beside if form.kind == "name" for name in details(found)["name"]]
        for form, found in clause.pieces:
            if form.key:
                filled: dict[str, Filling] = dict(details(found))
                said = phrase(form.key, count=len(details(found).get("names", ())) or form.number, **filled)
                yield phrase("remark-to", names=to, question=said) if to and form.kind == "question" else said
