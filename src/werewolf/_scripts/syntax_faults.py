"""Says what is wrong where a parser stopped, going by the text there and never by the parser's words.

An `outline` is the text with its strings and comments blanked, letter for letter.
"""

import json
import re

import tomli

from werewolf._engine import Refused
from werewolf._text import say

_SHOWN = 30  # Letters quoted on each side of a fault.
_CURLY = re.compile("[\u201c\u201d\u201e\uff02\xab\xbb]")
_NEW_TABLE = "new-table-0."


def json_refusal(error: Exception, text: str, outline: str, first_line: int) -> Refused:
    offset = re.search(r"\d+", str(error))  # The error has it nowhere else. It counts bytes.
    at = len(text.encode()[: int(offset[0]) if offset else 0].decode(errors="ignore"))
    line, column = _place(text, at)
    if outline[at:].strip():
        advice = _about_strings(text, outline, at) or _about_json(outline, at)
    else:
        advice, at = "cut-short", len(text.rstrip())
    where = {"line": str(first_line + line - 1), "column": str(column), "near": _near(text, at)}
    return Refused("bad-json", **where, advice=say(f"syntax.{advice}"))


def check_json_keys(text: str, outline: str, first_line: int) -> None:
    """The parser keeps the last of two equal keys, and its hooks are not told where they are."""
    objects: list[set[str]] = []
    for part in re.finditer(r'("\0*")(\s*:)?|[{}]', outline):
        if part[0] == "{":
            objects.append(set())
        elif part[0] == "}":
            objects.pop()
        elif part[2]:
            written = text[part.start() : part.end(1)]
            key = json.loads(written) if "\\" in written else written[1:-1]
            if key in objects[-1]:
                raise Refused("repeated-key-at", line=str(first_line + text.count("\n", 0, part.start())), key=key)
            objects[-1].add(key)


def toml_refusal(error: tomli.TOMLDecodeError, text: str, outline: str, discreet: bool) -> Refused:
    at = min(error.pos, len(text.rstrip()))
    bracket, start = _entry(outline, at)
    if _gets_past(text[:start] + _NEW_TABLE + text[start:], error.pos + len(_NEW_TABLE)):  # So its key was the fault.
        key = _near(text, start) if bracket == "[" else text[start : outline.find("=", start)].strip(" \t\"'")
        return Refused("repeated-key-at", line=str(_place(text, start)[0]), key=key)
    advice = _about_strings(text, outline, at) or _about_toml(outline, at)
    if discreet:
        return Refused("bad-toml-line", line=str(_place(text, at)[0]), advice=say(f"syntax.{advice}"))
    return Refused("bad-toml", line=str(_place(text, at)[0]), near=_near(text, at), advice=say(f"syntax.{advice}"))


def _gets_past(toml: str, at: int) -> bool:
    try:
        tomli.loads(toml)
    except tomli.TOMLDecodeError as error:
        return error.pos > at
    return True


def _about_strings(text: str, outline: str, at: int) -> str | None:
    if _CURLY.search(_near(text, at, len(text))):
        return "curly"
    if "\0" in outline[max(0, at - 1) : at + 1]:
        return "backslash" if "\\" in text[max(0, at - 2) : at + 1] else "unclosed"
    return "unclosed" if re.search(r'\0[^\0"]', outline[:at]) else None


def _about_json(outline: str, at: int) -> str:
    bracket, start = _entry(outline, at)
    entry = outline[start:at].strip()
    if not bracket and outline[:at].rstrip().endswith(("}", "]")):
        return "extra"
    if not bracket or not entry or entry.endswith(":") or outline[at - 1 : at + 1].isalpha():
        return "quotes"
    return "colon" if bracket == "{" and ":" not in entry else "comma"


def _about_toml(outline: str, at: int) -> str:
    bracket, start = _entry(outline, at)
    entry, line_start = outline[start:at].strip(), outline.rfind("\n", 0, at) + 1
    if bracket == "[" and outline[line_start:at].lstrip().startswith("[") and not _entry(outline, line_start)[0]:
        return "table"
    if bracket != "[" and "=" not in entry:
        return "equals" if entry else "key"
    if not entry or entry.endswith("="):
        return "quotes"
    return "comma" if bracket else "one-entry"


def _entry(outline: str, at: int) -> tuple[str, int]:
    """The innermost bracket that is open at this place, if any, and where its latest entry starts."""
    brackets, starts = [""], [0]
    for mark in re.finditer(r"[][{},\n]", outline[:at]):
        if mark[0] in "[{":
            brackets.append(mark[0])
            starts.append(mark.end())
        elif mark[0] in "]}" and brackets[-1]:
            del brackets[-1], starts[-1]
        elif mark[0] == ("," if brackets[-1] else "\n"):
            starts[-1] = mark.end()
    return brackets[-1], at - len(outline[starts[-1] : at].lstrip())


def _place(text: str, at: int) -> tuple[int, int]:
    return text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)


def _near(text: str, at: int, reach: int = _SHOWN) -> str:
    return (text[max(0, at - reach) : at].rpartition("\n")[2] + text[at : at + reach].partition("\n")[0]).strip()
