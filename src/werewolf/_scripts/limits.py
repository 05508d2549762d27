"""How large and how tangled a file may be. No game comes near these, and below them reading takes linear time."""

import re
from itertools import accumulate

from werewolf._engine import Refused
from werewolf._engine.names import MOST_MARKS, unheaped, word_key
from werewolf._text import say

LARGEST_FILE = 1 << 28  # Room for the games of a long simulation.
LARGEST_SCRIPT = 1 << 20
LONGEST_NAME = 200  # A report repeats a name for each thing done or said.
_DEEPEST = 16
_MOST_ITEMS = 1000  # Entries of a list or table, and letters of a text.
_TALK = ("said", "claims", "talk", "text")  # These fields are as long as the table likes.
_MOST_DIGITS = 100
_MOST_DOTS = 100_000  # Each can open a table, for which the TOML parser keeps a kilobyte.

_LONG_KEY = re.compile(rf'(?:\.[\w\0" \t-]++){{{_DEEPEST}}}')
_LONG_NUMBER = re.compile(rf"\b\d\w{{{_MOST_DIGITS}}}")


def past_limit(limit: str, most: int) -> Refused:
    return Refused("file-outlandish", limit=say(f"file-limit.{limit}", most=most))


def check_shape(outline: str) -> None:
    """Before a parser sees it. `outline` is the text with its strings and comments blanked."""
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", outline))
    if any(depth > _DEEPEST for depth in depths) or _LONG_KEY.search(outline):
        raise past_limit("depth", _DEEPEST)
    if outline.count(".") > _MOST_DOTS:
        raise past_limit("dots", _MOST_DOTS)
    if _LONG_NUMBER.search(outline):
        raise past_limit("digits", _MOST_DIGITS)


def check_sizes(value: object, field: str = "") -> None:
    """Of what was parsed, before any of it is matched to a player or a card."""
    if not isinstance(value, str | list | dict):
        return
    if len(value) > _MOST_ITEMS and (isinstance(value, dict) or word_key(field) not in _TALK):
        raise past_limit("letters" if isinstance(value, str) else "entries", _MOST_ITEMS)
    if isinstance(value, dict):
        for key, each in value.items():
            check_sizes(key)
            check_sizes(each, key)
    elif isinstance(value, list):
        for each in value:
            check_sizes(each)
    elif unheaped(value) != value:
        raise past_limit("marks", MOST_MARKS)
