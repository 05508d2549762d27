"""Decks as people write them: `2x Werewolves, Seer, 3 Villagers`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from werewolf._engine import Refused, Ruleset, name_key
from werewolf._engine.vocabulary import card_called
from werewolf._scripts.spelling import entries_of, plain
from werewolf._text import in_every_language

_MOST_COPIES = 99
_MOST_CARDS = 2000  # Room for that many copies of every card.


def read_deck(lists: Iterable[str], book: Ruleset) -> list[str]:
    """Cards may have counts, and be named in any of the five languages. They stay in the order written.

    Two of a card may be `2 Werewolves`, `2x Werewolf`, `two wolves`, `Werewolf x2`, `Werewolf (2)`, `werewolf=2` or
    `2个狼人`. A card with no count is one card, even in the plural. Between cards goes any comma, a semicolon,
    a line end, `and`, `&` or `+`; or nothing, if each card has its count in front.
    """
    cards: list[str] = []
    for index, (card, copies) in enumerate(entry for text in lists for entry in _counted(text, book)):
        book.check_deck([card])
        cards += [card] * copies
        if max(index, len(cards)) > _MOST_CARDS:
            raise Refused("deck-too-long", most=_MOST_CARDS)
    return cards


def _counted(text: str, book: Ruleset) -> Iterator[tuple[str, int]]:
    if "=" not in text and (card := card_called(text, book.roles)) in book.roles:
        yield card, 1
        return
    for entry in entries_of(_joints().sub(",", plain(text))):
        # With the counts in front there is no need for commas, and Chinese has none: 2狼人3村民.
        for each in re.split(r"(?<=[^\W\d_])\s*+(?=\d)", entry) if entry[0].isdecimal() else [entry]:
            yield _entry(each, book)


def _entry(entry: str, book: Ruleset) -> tuple[str, int]:
    if "=" not in entry and (card := card_called(entry, book.roles)) in book.roles:
        return card, 1
    readings = [found for form in _forms() if (found := form.fullmatch(entry))]
    if not readings:
        if "=" in entry:
            raise Refused("lab-bad-copies", given=entry, most=_MOST_COPIES)
        return entry, 1
    # A name may begin like a word for "times": the German "mal" in "1 Maldito".
    found = next(
        (each for each in readings if card_called(each["card"].strip(), book.roles) in book.roles), readings[0]
    )
    copies = _numbers().get(name_key(found["count"]))
    if copies is None:
        raise Refused("lab-bad-copies", given=entry, most=_MOST_COPIES)
    return card_called(found["card"].strip(), book.roles), copies


@cache
def _numbers() -> dict[str, int]:
    """Looked up and never parsed, so a count of any length is refused at once."""
    numbers = {str(count): count for count in range(_MOST_COPIES + 1)}
    for words in in_every_language("deck-numbers"):
        for count, forms in enumerate(words.split(","), 1):
            numbers |= dict.fromkeys(map(name_key, forms.split()), count)
    return numbers


@cache
def _forms() -> list[re.Pattern[str]]:
    times = _any_of(word for words in in_every_language("deck-times") for word in words.split(","))
    spelt = _any_of(word for word in _numbers() if not word.isdecimal())
    card = r"(?P<card>[^\W\d_][^\d=]{0,80}?)"
    forms = (
        rf"(?:[-*•]\s+)?(?P<count>\d++)\s*+(?:(?:{times}|x(?=\s)|(?<=\d)x)\s*+)?{card}",
        rf"(?P<count>{spelt})(?:\s*+(?:{times})\s*+|\s++|(?<=[\u4e00-\u9fff])){card}",
        rf"{card}\s*+(?:[=:]|\s-\s|\(?(?:x|{times})?)\s*+(?<!-)(?P<count>\d++)\s*+(?:x|{times})?\)?",
        rf"(?:[-*•]\s+)?(?P<count>\d++|(?:{spelt})\s)\s*+{card}",
    )
    return [re.compile(form, re.IGNORECASE) for form in forms]


@cache
def _joints() -> re.Pattern[str]:
    words = _any_of(word for words in in_every_language("deck-and") for word in words.split(","))
    return re.compile(rf"[+&]|(?<![^\s,\u4e00-\u9fff])(?:{words})(?![^\s\d\u4e00-\u9fff])", re.IGNORECASE)


def _any_of(words: Iterable[str]) -> str:
    return "|".join(re.escape(word.strip()) for word in sorted(words, key=len, reverse=True))
