"""Takes out the thinking that a server has left in a model's reply. It would tell the table the seat's card."""

import re

WORDS = ("think(?:ing)?", "thoughts?", "reasoning", "reflection", "analysis", "scratchpad")
# How thinking starts and ends, with WORD for any of those.
_MARKS = (
    (r"<(?:\w+[:_])?WORD(?:[:_ ][^<>]*)?>", r"</(?:\w+[:_])?WORD(?:[:_ ][^<>]*)?>"),  # <think>, <seed:think>
    (r"\[WORD\]", r"\[/WORD\]"),  # Magistral
    (r"◁WORD▷", r"◁/WORD▷"),  # Kimi
    (r"<\|(?:start|begin_of)_WORD\|>", r"<\|end_(?:of_)?WORD\|>"),  # Command, OpenThinker
    (r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    (r"<\|channel>thought", r"<channel\|>"),  # Gemma
    (r"<\|channel\|>analysis", r"<\|channel\|>final"),  # gpt-oss
    (r"\Aanalysis(?=\w)", r"assistantfinal"),  # The same, from a server that drops special tokens.
    (r"Here(?: is|'s) my thought process:", r"Here(?: is|'s) my response:"),  # Granite
)
_KINDS = dict.fromkeys(
    tuple(re.compile(mark.replace("WORD", word), re.IGNORECASE) for mark in marks) for marks in _MARKS for word in WORDS
)


def without_thinking(reply: str) -> str:
    """What lies after all thinking that has ended, and before any that has not.

    An end needs no start, since a server may put that in its own prompt.
    """
    return reply[_answer_in(reply)]


def thinking_in(reply: str) -> str:
    """All the rest, less the marks."""
    answer = _answer_in(reply)
    thinking = reply if answer.start > answer.stop else f"{reply[: answer.start]}\n{reply[answer.stop :]}"
    for mark in (mark for marks in _KINDS for mark in marks) if thinking.strip() else ():
        thinking = mark.sub("", thinking)
    return thinking.strip()


def _answer_in(reply: str) -> slice:
    first, last = 0, len(reply)
    for start, end in _KINDS:
        ended = max((mark.end() for mark in end.finditer(reply)), default=0)
        first = max(first, ended)
        if unended := start.search(reply, ended):
            last = min(last, unended.start())
    return slice(first, last)
