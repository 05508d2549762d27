"""How these tests name what a page says, so that rewording a sentence breaks none of them.

Wherever a helper takes a text, a lowercase word such as `"deal-again"` or `"replay.next"` is a key of the English
catalog, whose fillings can be anything. Any other text stands for itself: a player, a card, or something typed.
"""

import re

from tests.support.words import _escaped, pattern, whole, words

_KEY = re.compile(r"[a-z][\w-]*(\.[\w-]+)?")


def _is_key(text):
    return isinstance(text, str) and _KEY.fullmatch(text)


def anywhere(text, **fillings):
    """A pattern that finds it inside a longer text."""
    if fillings or _is_key(text):
        return pattern(text, **fillings)
    return re.compile(_escaped(text)) if isinstance(text, str) else text


def exactly(text):
    return whole(text) if _is_key(text) else text


def in_turn(*texts):
    """One after another, with anything between."""
    return re.compile(".*".join(anywhere(text).pattern for text in texts))


def any_of(*texts):
    return re.compile(f"(?:{'|'.join(anywhere(text).pattern for text in texts)})")


def add(role):
    return words("add-card", role=role)


def remove(role):
    return words("remove-card", role=role)


def center(number):
    """As a sentence names it."""
    return words("center-place", number=number)
