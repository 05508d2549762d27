"""Finds the players in a line of chat, who may be called anything: "Will", "Seer", "Mary Jane" or an emoji."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from werewolf._talk.understand_spelling import SPELLINGS, Slips, bare, is_known, split

_MARKS = dict.fromkeys(",;()-\u2013\u2014/\u2192", ",") | {
    ".": ".",
    "!": ".",
    "?": "?",
    ":": ":",
    "&": "and",
    "+": "and",
}
_MARKS |= {"=": "is", "'s": "s"} | dict.fromkeys('"\u201c\u201d\u00ab\u00bb', "quote")
_SHORTEST_SLIP = 4  # In letters, for a name that is mistyped or cut short.


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_BEFORE_A_CARD = _set("the a an two both fellow other another no only lone real as am was is are im s got")
_BEFORE_A_PLAYER = _set("""robbed switched swapped checked saw copied protected saved healed poisoned vote voting
    kill lynch shielded revealed bit trust believe with at for from on and inspected took stole suspect its of about
    why hi hey thanks""")
_BEFORE_A_SUBJECT = _set("and but so because think ok hey")
_AFTER_A_PLAYER = _set("is was s and what has had are who why isnt sus lied ur youre")
# A player may be called any of these, but mostly they are just words.
_EVERYDAY = _set("""will may so no not and but the a an one two now then was is am are us we to at in on of ok
    okay yes well just still who what why how if or as with for card center middle vote mine my right left guys good
    all everyone nobody here there that this too saw got did do be lol hi hey s circle y sus""")
_NEVER_NAMES = _set("i im me you it he she they")
_REPLIES = _set("yes no ok why y what lol hi hey")


class _Names:
    """Whole names, and first names that could be nothing else."""

    def __init__(self, seats: tuple[str, ...], cards: frozenset[str]) -> None:
        whole = [(split(name), seat) for seat, name in enumerate(seats)]
        taken = {bare(words[0]) for words, _ in whole if len(words) == 1}
        taken |= {*_EVERYDAY, *_NEVER_NAMES, *cards, *SPELLINGS, *_BEFORE_A_PLAYER}
        first = [(words[:1], seat) for words, seat in whole if words[1:] and bare(words[0]) not in taken]
        self._index: dict[str, list[tuple[tuple[str, ...], tuple[str, ...], int]]] = {}  # Bare, as spelt, and seat.
        for words, seat in whole + [(words, seat) for words, seat in first if words[0].isalpha() and words[0][1:]]:
            if words:
                self._index.setdefault(bare(words[0]), []).append((tuple(map(bare, words)), words, seat))
        self._slips = Slips({name: name for name in self._index if len(name) >= _SHORTEST_SLIP and name not in cards})

    def at(self, spelt: Sequence[str], words: tuple[str, ...], at: int) -> tuple[int, int | None]:
        """How many words the longest name here takes, and its seat: None if it fits two players equally well."""
        fits = [
            ((len(name), tuple(spelt[at : at + len(name)]) == exact), seat)
            for name, exact, seat in self._index.get(words[at], ())
            if words[at : at + len(name)] == name
        ]
        if not fits:
            return 0, None
        best = max(rank for rank, _ in fits)
        seats = [seat for rank, seat in fits if rank == best]
        return best[0], seats[0] if len(seats) == 1 else None

    def called(self, word: str) -> int | None:
        seats = [seat for name, _, seat in self._index.get(word, ()) if len(name) == 1]
        return seats[0] if len(seats) == 1 else None

    def nearly(self, word: str) -> int | None:
        """The one player whose name this is a slip for, or the beginning of."""
        if len(word) < _SHORTEST_SLIP:
            return None
        names = {name for name in self._index if name.startswith(word)} | self._slips.near(word)
        return self.called(names.pop()) if len(names) == 1 else None


_names = lru_cache(maxsize=256)(_Names)


def with_names(text: str, seats: tuple[str, ...], speaker: str, cards: frozenset[str]) -> Iterator[str]:
    """Its words and marks, with a player as `@` and their seat's index. `cards` are the words in the cards' names."""

    def player(seat: int | None) -> str:
        return "someone" if seat is None else "myself" if seats[seat] == speaker else f"@{seat}"

    spelt, names = split(re.sub(r"(?i)(?<= )w/(?!o\b)", "with ", text).replace("<->", "&")), _names(seats, cards)
    words, at = tuple(map(bare, spelt)), 0
    while at < len(words):
        word, before = words[at], words[at - 1].lstrip("'") if at else ""
        before = "its" if before in ("s", "is") and at > 1 and words[at - 2] == "it" else before
        length, seat = names.at(spelt, words, at)
        after = _after(words, at + max(length, 1))
        introduced = player(seat) == "myself" and before in ("am", "im")  # "Hi, I'm Hunter."
        if length and (introduced or before == "@" or _is_a_name(words[at : at + length], before, after, cards)):
            yield player(seat)
            at += length
            continue
        strange = not (length or word in cards or word in _EVERYDAY or is_known(word))
        if strange and word.endswith("s") and (owner := names.called(word[:-1])) is not None:
            yield from (player(owner), "s")  # "Bos card", with the apostrophe left out.
        elif strange and _is_placed(before, after) and (near := names.nearly(word)) is not None:
            yield player(near)
        elif spelt[at] == "we're":
            yield from ("we", "are")
        elif word.isalnum() or word in _MARKS:
            yield _MARKS.get(word, word)
        elif word == "'" and not ((before.endswith(("s", "in")) and before != "was") or after in ("cause", "em")):
            yield "quote"  # Not the one in "James' card", "sayin'" or "'cause".
        at += 1


def _after(words: Sequence[str], at: int) -> str:
    return words[at].lstrip("'") if at < len(words) else ""


def _is_a_name(words: tuple[str, ...], before: str, after: str, cards: frozenset[str]) -> bool:
    """Decides, by the words on either side, for a player called "Seer", "The Wolf" or "Will"."""
    *article, last = words
    if last in cards and article in ([], ["the"], ["a"]):
        return before not in _BEFORE_A_CARD and not (article and before == "saw")
    if article:
        return True
    if last in _EVERYDAY or last in SPELLINGS:
        alone = not before and not after.isalnum() and last not in _REPLIES
        called = before in (",", "you", "u") and not after.isalnum() and last not in _REPLIES
        return last not in _NEVER_NAMES and (alone or called or _is_placed(before, after))
    return last not in _NEVER_NAMES


def _is_placed(before: str, after: str) -> bool:
    """Whether only a name would stand between these."""
    ends = not after.isalnum() or after in ("and", "with")
    as_object = before in _BEFORE_A_PLAYER and (ends or after in _AFTER_A_PLAYER)
    opens = not before.isalnum() or before in _BEFORE_A_SUBJECT
    return as_object or before == "@" or (opens and after in (*_AFTER_A_PLAYER, ","))
