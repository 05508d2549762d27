"""What the model is asked, and how its reply is read."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from werewolf._text import say
from werewolf.bots._llm_exchange import Mistake
from werewolf.bots._llm_thinking import WORDS, without_thinking

Answer = TypeVar("Answer")

_LONGEST_REMARK = 500
_LONGEST_REPLY = 60_000
_is_thinking = re.compile(f'(?:{"|".join(WORDS)})"', re.IGNORECASE).match
_MARKUP = re.compile(r"<[^<>]*>|[*`]")


@dataclass(frozen=True, slots=True)
class Unusable:
    mistake: Mistake


@dataclass(frozen=True, slots=True)
class Question(Generic[Answer]):
    task: str
    fields: Mapping[str, object]
    read: Callable[[str], Answer | Unusable]

    @property
    def schema(self) -> dict[str, object]:
        fields = dict(self.fields)
        return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}

    def with_scratchpad(self) -> "Question[Answer]":
        """The field comes first, since a model can think only in what it has already written."""
        fields = {"reasoning": {"type": "string"}, **self.fields}
        return Question(f"{self.task}\n{say('llm-scratchpad')}", fields, self.read)


def scratchpad_in(reply: str) -> str:
    notes = _field(without_thinking(reply), "reasoning") if '"reasoning"' in reply else None
    return notes.encode(errors="replace").decode().strip() if isinstance(notes, str) else ""


def menu(task: str, entries: list[tuple[str, Answer]]) -> Question[Answer]:
    """By number, since a model spells names loosely and a player may be called "pass"."""

    def read(reply: str) -> Answer | Unusable:
        reply = without_thinking(reply)
        given = _field(reply, "choice")
        if not (number := re.fullmatch(r"(-?\d{1,9})\.?", str(reply if given is None else given).strip())):
            return Unusable("unreadable")
        return entries[int(number[1]) - 1][1] if 1 <= int(number[1]) <= len(entries) else Unusable("illegal")

    lines = [say("llm-menu.entry", number=number, words=words) for number, (words, _) in enumerate(entries, 1)]
    fields = {"choice": {"type": "integer", "enum": list(range(1, len(entries) + 1))}}
    return Question("\n".join([task, *lines, say("llm-menu")]), fields, read)


def speech(task: str, allowed: Callable[[str], bool], secret: Callable[[str], bool]) -> Question[str]:
    """The answer is plain text on one line, and empty for silence."""

    def read(reply: str) -> str | Unusable:
        # Only the field is spoken. Whatever surrounds it may be the model's private reasoning.
        if not isinstance(given := _field(without_thinking(reply), "say"), str):
            return Unusable("unreadable")
        text = plain(given)
        if secret(given) or secret(text) or without_thinking(given) != given:  # JSON's escapes can hide a mark.
            return Unusable("unreadable")
        text = text[:_LONGEST_REMARK].rstrip()
        return text if allowed(text) else Unusable("illegal")

    return Question(f"{task}\n{say('llm-speak.reply')}", {"say": {"type": "string", "maxLength": 300}}, read)


def _field(reply: str, name: str) -> object:
    """From the last JSON object that has it, whatever surrounds that, and never from a draft inside that object."""
    text, value, read_to = reply[-_LONGEST_REPLY:], None, 0
    for opening in re.finditer(r'\{\s*"', text):
        if opening.start() < read_to:
            continue
        try:
            found, end = json.JSONDecoder(strict=False).raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            if _is_thinking(text, opening.end()):  # Nothing shows where it ends.
                break
            continue
        if name in found or _is_thinking(text, opening.end()):
            value, read_to = found.get(name, value), end
    return value


def plain(text: str) -> str:
    words = " ".join(_MARKUP.sub("", text).split())
    seen = (each for each in words if unicodedata.category(each) not in ("Cc", "Cf", "Cs") or each in "\u200c\u200d")
    return " ".join("".join(seen).split())
