"""Something said at the table, with what it means."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine import Claim
from werewolf._text import Words, read

# Whom do you suspect? Why? How will you vote? Where do we stand? What somebody was is asked with `Remark.asks`.
Question: TypeAlias = Literal["suspect", "why", "vote", "summary"]


class Remark(Struct, frozen=True, omit_defaults=True):
    """Everyone at the table hears all of it, so no field may hold more than the words do."""

    by: str
    text: str = ""
    claim: Claim | None = None  # It replaces the speaker's earlier one.
    asks: tuple[str, ...] = ()  # Whom it asks what they were.
    accuses: str | None = None  # Whom it calls a wolf, or wants voted out.
    circle: bool = False  # It proposes that everyone vote for their neighbour.
    gesture: str | None = None  # Made in place of words, and aimed at whoever it accuses.
    doubts: tuple[str, ...] = ()  # Whose stories, it says, cannot all be true.
    trusts: str | None = None  # Whom it says it believes.
    denies: bool = False  # The speaker says that they are no wolf.
    holds_back: bool = False  # The speaker promises the rest of their claim later.
    by_lot: bool = False  # Whoever it accuses was drawn by lot.
    introduces: bool = False  # It is the speaker's introduction, on the first day of a classic game.
    _words: Words = ()  # How to say `text` in other languages.
    proclaims: bool = False  # With it the speaker shows their card, as a Mayor may. From anyone else it is illegal.
    question: Question | None = None
    to: tuple[
        str, ...
    ] = ()  # Whom it addresses, unless `asks` names them. A question to nobody is for whoever it fits.
    about: str | None = None  # Whom the question concerns, as in "Why Cy?" and "What do you make of Cy?"
    retracts: bool = False  # The speaker takes back their accusation. A claim with no role takes back a claim.
    answers: str | None = None  # Whose question, accusation or word for somebody it replies to.
    misread: bool = False  # It was misunderstood, as the speaker has since said, or it says so. It means nothing.
    _by_bot: bool = False  # A built-in bot made it, as anyone can see from the seat.


def worded(by: str, words: Words, claim: Claim | None = None, **meaning: Any) -> Remark:
    """A remark that everyone can read in their own language."""
    return Remark(by, read(words), claim, _words=words, **meaning)


def reworded(remark: Remark, words: Words, **meaning: Any) -> Remark:
    return replace(remark, text=read(words), _words=words, **meaning)


def is_bots(remark: Remark) -> bool:
    return remark._by_bot


def is_lost(remark: Remark) -> bool:
    """Whether a person's words were taken for nothing."""
    said = remark.claim, remark.asks, remark.accuses, remark.circle, remark.doubts, remark.trusts, remark.denies
    return bool(remark.text) and not (any(said) or remark.question or remark.retracts or remark._by_bot)


def words_of(remark: Remark) -> Words:
    return remark._words
