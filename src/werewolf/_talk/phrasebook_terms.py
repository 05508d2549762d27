"""Finds the players, cards, center cards and artifacts in a line of any language, and puts one letter for each.

Those letters are private ones, so that a form can ask for any card as it would for any digit.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from werewolf._engine import Ruleset
from werewolf._games import KITS
from werewolf._text import ENGLISH, LANGUAGES, has_words, in_language, say

_RUN = 0x1000
PLAYER, CARD, CENTER, ARTIFACT, SLOT = range(0xF0000, 0xF0000 + 5 * _RUN, _RUN)
UNSPACED = "\u3040-\u9fff"
_ARABIC = "[\u0621-\u064a]"
_SPACED = f"[^\\W{UNSPACED}\u0621-\u064a]"
_EDGE = f"(?!(?<={_SPACED}){_SPACED})(?!(?<={_ARABIC}){_ARABIC})"
# Arabic writes "and", "so", "with" and "for" as the first letter of the next word.
BETWEEN_WORDS = f"(?:{_EDGE}|(?<=(?<!{_ARABIC})[\u0648\u0641\u0628\u0644]))"
# Letters that people type for one another, the stroke that only stretches a word, and apostrophes.
_ALIKE = str.maketrans("\u0629\u0649", "\u0647\u064a", "\u0640'\u2019")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_CENTER_CARDS = 4


class Terms(NamedTuple):
    pattern: re.Pattern[str]  # Its group is the spelling.
    letters: Mapping[str, str]


def any_of(kind: int) -> str:
    return f"[{chr(kind)}-{chr(kind + _RUN - 1)}]"


def kind_and_index(letter: str) -> tuple[int, int]:
    index = ord(letter) % _RUN
    return ord(letter) - index, index


def folded(text: str) -> str:
    """Without case, accents, vowel signs or invisible marks, and with plain digits."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_ALIKE)
    if letters.isascii():
        return letters
    return "".join(
        str(unicodedata.digit(each, each)) for each in letters if unicodedata.category(each) not in ("Mn", "Cf")
    )


@lru_cache(maxsize=64)
def listed(name: str, language: str) -> str:
    """A pattern for any word of one of the language's lists."""
    with in_language(language):
        return _either(folded(each).strip() for each in say(f"typed-words.{name}").split(","))


def _either(spellings: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(set(spellings) - {''}, key=len, reverse=True)))})"


@lru_cache(maxsize=256)
def cards_of(rules: Ruleset) -> tuple[str, ...]:
    """The shipped ones come first, so that each has the same letter at every table."""
    return tuple(dict.fromkeys((*KITS[rules.id].rules.roles, *rules.roles)))


def artifacts_of(rules: Ruleset) -> tuple[str, ...]:
    return tuple(rules.artifacts(tuple(rules.roles)))


@lru_cache(maxsize=256)
def game_terms(rules: Ruleset, language: str) -> Terms:
    """A term may have an article and an ending. English names count in every language."""
    article = re.compile(f"^{listed('articles', language)}(?: |(?={_ARABIC}))")
    letters: dict[str, str] = {}
    for each in (language, ENGLISH):
        with in_language(each):
            for name, letter in _names(rules):
                for spelling in (folded(name).strip(), folded(name.casefold().translate(_UMLAUTS)).strip()):
                    for variant in (spelling, spelling.replace("-", " "), spelling.replace("-", "")):
                        letters.setdefault(article.sub("", variant), letter)
    before, after = f"(?:{listed('articles', language)} ?)?", f"{listed('endings', language)}?"
    return Terms(re.compile(f"{BETWEEN_WORDS}{before}({_either(letters)}){after}{_EDGE}"), letters)


def _names(rules: Ruleset) -> Iterator[tuple[str, str]]:
    """Where two things could be meant, the first has it. A card goes by its namesake's names too."""
    cards = {card: chr(CARD + index) for index, card in enumerate(cards_of(rules))}
    yield from ((say(f"{rules.id}-{card}"), letter) for card, letter in cards.items())
    for game in dict.fromkeys((rules.id, *KITS)):
        for card, letter in cards.items():
            if has_words(key := f"names-{game}-{card}"):
                yield from ((name, letter) for name in say(key).split(","))
    for index, artifact in enumerate(artifacts_of(rules)):
        yield say(f"artifact-{artifact}"), chr(ARTIFACT + index)
    ordinals = say("center-ordinals").split(",")
    for index in range(_CENTER_CARDS if rules.center else 0):
        for nth in (*"".join(ordinals[index : index + 1]).split(), str(index + 1)):
            names = say("center-names", number=index + 1, nth=nth), say("claim-center", number=index + 1)
            yield from ((name, chr(CENTER + index)) for name in ",".join(names).split(","))


@lru_cache(maxsize=4096)  # For every table of a full server, since one takes as long to make as five lines to read.
def player_terms(seats: tuple[str, ...]) -> Terms:
    """Whole names and first names, where they fit one player only."""
    letters: dict[str, str] = {}
    for names in ([folded(name) for name in seats], [folded(name).partition(" ")[0] for name in seats]):
        only = {name: chr(PLAYER + seat) for seat, name in enumerate(names) if names.count(name) == 1}
        letters = only | letters
    owning = "|".join(f"s(?= {listed('belongings', language)})" for language in LANGUAGES)
    return Terms(re.compile(f"{BETWEEN_WORDS}({_either(letters)})(?:{owning}|{_EDGE})"), letters)


def with_terms(text: str, terms: Sequence[Terms]) -> str:
    """Where terms overlap, the earliest is taken, then the longest, and then that of the first of `terms`."""
    found = [
        (each.start(), -each.end(), rank, letters[each[1]])
        for rank, (pattern, letters) in enumerate(terms)
        for each in pattern.finditer(text)
        if each[1] in letters
    ]
    parts, at = [], 0
    for start, end, _, letter in sorted(found):
        if start >= at:
            parts += [text[at:start], letter]
            at = -end
    return "".join(parts) + text[at:]
