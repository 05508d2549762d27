"""Loads the catalog and fills messages in."""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Protocol, TypeAlias, TypeVar
from weakref import WeakValueDictionary

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from werewolf._text.languages import ENGLISH, LANGUAGES, direction, in_language, spoken_language
from werewolf._text.letters import visible

_HERE = Path(__file__).parent
_TOOLS = "tools"  # The folder for the terminal and the library, which speak only English.
_LONG_DETAIL = 400  # Fluent gives up on a part of 2,500 letters, so a longer detail than this is put in afterwards.
_MARKS = {"ltr": "\u200e", "rtl": "\u200f"}
_AGAINST = {"ltr": ("R", "AL"), "rtl": ("L",)}

Detail: TypeAlias = str | int | Sequence[str]
_learned: dict[str, ast.Resource] = {}


class _Wordy(Protocol):
    def wording(self, key: str) -> Callable[..., str] | None: ...


_Held = TypeVar("_Held", bound=_Wordy)
_HOUSE_CARD = re.compile("house-[a-z]{20}")
_held: "WeakValueDictionary[str, Any]" = WeakValueDictionary()
_holding = threading.Lock()


def parsed(source: str) -> list[ast.Message]:
    return [entry for entry in FluentParser(with_spans=False).parse(source).body if isinstance(entry, ast.Message)]


def messages(folder: str, wanted: Callable[[str], bool]) -> Iterator[ast.Message]:
    """Those in the folder's files whose names are `wanted`. All the roles' files go by the one name `roles`."""
    found = sorted(file for file in (_HERE / folder).glob("*.ftl") if wanted(file.stem))
    for file in (*found, *(role_files(folder).values() if wanted("roles") else ())):
        yield from parsed(file.read_text("utf-8-sig"))


@cache
def role_files(language: str) -> dict[str, Path]:
    """By the key of the role's name. The English is in the role's own folder."""
    if language != ENGLISH:
        return {file.stem: file for file in sorted(_HERE.glob(f"{language}/roles/*.ftl"))}
    found = sorted(_HERE.parent.glob("_games/*/roles/*/words.ftl"))
    return {f"{file.parts[-4]}-{file.parts[-2]}".replace("_", "-"): file for file in found}


def learn(words: str) -> None:
    """Adds the English words of a role that is not shipped. They replace nothing, so they are safe to keep for good."""
    if words not in _learned:
        _learned[words] = ast.Resource([*parsed(words)])
        _built.cache_clear()


def hold(card: str, words: _Held) -> _Held:
    """A house role's words answer for its card for as long as anything keeps what this returns.

    The card is a digest of them, so only equal words can share one, and only those who have them can ask for them.
    """
    with _holding:
        kept: _Held = _held.setdefault(card, words)
    return kept


def _house_wording(key: str) -> Callable[..., str] | None:
    card = _HOUSE_CARD.search(key)
    words: _Wordy | None = _held.get(card[0]) if card else None
    return words.wording(key) if words else None


def words_fault(words: str, key: str) -> str | None:
    """What is wrong with the words of a role whose name has this key."""
    entries = FluentParser().parse(words).body
    for entry in entries:
        if isinstance(entry, ast.Junk):
            return say("role-words.syntax", line=str(words.count("\n", 0, entry.span.start if entry.span else 0) + 1))
        if isinstance(entry, ast.Message):
            patterns = filter(None, (entry.value, *(each.value for each in entry.attributes)))
            if any(isinstance(part, ast.Placeable) for pattern in patterns for part in pattern.elements):
                return say("role-words.braces", key=entry.id.name)
    name = next((each for each in entries if isinstance(each, ast.Message) and each.id.name == key), None)
    whole = name and name.value and any(each.id.name == "does" for each in name.attributes)
    return None if whole else say("role-words.missing", key=key)


@cache
def for_server(folder: str) -> ast.Resource:
    return ast.Resource(list(messages(folder, lambda name: not name.endswith("page"))))


def _bundle(language: str) -> FluentBundle:
    return _built(language, len(_learned))


@cache
def _built(language: str, _roles_learned: int) -> FluentBundle:
    """The count keeps apart a bundle that another thread was still building when a role was learned."""
    bundle = FluentBundle([language], use_isolating=False)
    # The first to have a message keeps it.
    for resource in (*map(for_server, (language, ENGLISH, _TOOLS)), *list(_learned.values())):
        bundle.add_resource(resource)
    return bundle


def has_words(key: str) -> bool:
    name, _, attribute = key.partition(".")
    english = _bundle(ENGLISH)
    if not english.has_message(name):
        return _house_wording(key) is not None
    message = english.get_message(name)
    return attribute in message.attributes if attribute else message.value is not None


def names_starting(*starts: str) -> list[str]:
    """Of the shipped messages that the server words for players."""
    names = (each.id.name for each in for_server(ENGLISH).body if isinstance(each, ast.Message))
    return [name for name in names if name.startswith(starts)]


def is_shipped(name: str) -> bool:
    """Whether a message of this name is the program's own."""
    return name in _shipped()


@cache
def _shipped() -> frozenset[str]:
    return frozenset(message.id.name for folder in (ENGLISH, _TOOLS) for message in messages(folder, bool))


def say_first(*keys: str, **details: Detail) -> str:
    """The first of these that there is. A role's own words come before those that fit any role."""
    return say(next(filter(has_words, keys), keys[-1]), **details)


def say(key: str, /, **details: Detail) -> str:
    """The message `key` (or `key.attribute`), filled in. A list reads as "A, B, and C"."""
    name, _, attribute = key.partition(".")
    language = spoken_language()
    bundle = _bundle(language)
    if "house-" in name and (wording := _house_wording(key)):
        return wording(**details)
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    if pattern is None:
        raise LookupError(key)
    plain = {name: _plain(value, language) for name, value in details.items()}
    long = {name: value for name, value in plain.items() if isinstance(value, str) and len(value) > _LONG_DETAIL}
    text, errors = bundle.format_pattern(pattern, plain | {name: f"\0{name}\0" for name in long})
    if errors:
        raise errors[0]
    said = str(text)
    for name, value in long.items():
        said = said.replace(f"\0{name}\0", value.format(Locale(language)) if isinstance(value, _Foreign) else value)
    return said


def in_every_language(key: str, /, **details: Detail) -> Iterator[str]:
    """The message as each language has it, or nothing if there is no such message."""
    if has_words(key):
        for language in LANGUAGES:
            with in_language(language):
                text = say(key, **details)
            yield text


def say_one_of(key: str, luck: int, /, **details: Detail) -> str:
    return say(one_of(key, luck), **details)


def one_of(key: str, luck: int) -> str:
    """The key of one of the message's attributes, which are different ways to say the same thing."""
    keys = wordings(key)
    return keys[luck % len(keys)]


def wordings(key: str) -> list[str]:
    """The keys of the message's attributes. Every language goes by the English ones, so a table hears the same tale."""
    return [f"{key}.{attribute}" for attribute in _bundle(ENGLISH).get_message(key).attributes]


@lru_cache(maxsize=4096)
def variables(key: str) -> frozenset[str]:
    """Those that a wording uses. No translation uses any that the English does not."""
    name, _, attribute = key.partition(".")
    found = _Variables()
    found.visit(_bundle(ENGLISH).get_message(name).attributes[attribute])
    return frozenset(found.names)


class _Variables(Visitor):
    def __init__(self) -> None:
        self.names: list[str] = []

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.names.append(node.id.name)


def either(items: Sequence[str]) -> str:
    """A list that reads as "A, B, or C"."""
    return format_list(list(items), style="or", locale=spoken_language())


class _Foreign(str, FluentType):
    """Text that runs against the sentence. Marks, which no selector sees, keep its neighbours in their places."""

    def format(self, locale: Locale) -> str:  # type: ignore[override]
        mark = _MARKS[direction(locale.language)]
        return f"{mark}{self}{mark}"


def _plain(detail: Detail, language: str) -> str | int:
    if isinstance(detail, int):
        return detail
    if isinstance(detail, str):
        text = visible(detail)
        return _Foreign(text) if _runs_against(text, language) else text
    return format_list([_fenced(visible(item), language) for item in detail], locale=language)


def _fenced(text: str, language: str) -> str:
    mark = _MARKS[direction(language)]
    return f"{mark}{text}{mark}" if _runs_against(text, language) else text


def _runs_against(text: str, language: str) -> bool:
    way = direction(language)
    if way == "ltr" and text.isascii():
        return False
    return any(unicodedata.bidirectional(letter) in _AGAINST[way] for letter in text[:_LONG_DETAIL])
