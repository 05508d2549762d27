"""Turns chat into plain words, so that the phrases need not know about spelling, names or punctuation.

A player becomes `@` and their seat's index, a card `#` and its id (`##` for the plural),
with `*` after it for a wolf and `+` for a card that copies. An artifact is `%` and its id.
A pause is `,`, a sentence ends in `.` or `?`, and `s` stands for either meaning of "'s".
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from werewolf._engine import Ruleset, View, copies, name_key
from werewolf._games import rules_of
from werewolf._talk.phrasebook import in_english
from werewolf._text import ENGLISH, has_words, in_language, say

_Names: TypeAlias = dict[str, list[tuple[tuple[str, ...], tuple[str, ...], int]]]  # Bare, as spelt, and seat.

_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'") | {"\n": "."})
_WORD = re.compile(r"'s\b|[^\W_]+(?:'(?!s\b)[^\W_]+)*|\S")
_MARKS = dict.fromkeys(",;()-\u2013\u2014/", ",") | {".": ".", "!": ".", "?": "?", ":": ":", "&": "and", "+": "and"}
_MARKS |= {"=": "is", "'s": "s"} | dict.fromkeys('"\u201c\u201d\u00ab\u00bb', "quote")


def _table(entries: str) -> dict[str, str]:
    """From `meaning: spelling spelling; meaning: ...`."""
    pairs = (entry.split(":") for entry in entries.split(";"))
    return {spelling: meaning.strip() for meaning, spellings in pairs for spelling in spellings.split()}


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_SPELLINGS = _table("""
    i am: im iam; i have: ive; i will: ill; i would: id; he is: hes; she is: shes; they are: theyre; it is: its;
    that is: thats; you are: youre; what is: whats; who is: whos; who did: whod; what did: whatd;
    you have: youve; let us: lets; did not: didnt; was not: wasnt;
    is not: isnt aint; do not: dont; does not: doesnt; can not: cant cannot; have not: havent; had not: hadnt;
    has not: hasnt; are not: arent; were not: werent; going to: gonna; i am going to: imma; you: u ya; are: r;
    your: ur; with: w; and: n; because: cuz cause bc coz; center: centre middle mid; a: an; one: 1; two: 2; three: 3;
    four: 4; fourth: 4th; center four: c4; artifact: artefact;
    first: 1st; second: 2nd; third: 3rd; switched: swapped swaped swiched exchanged traded; nobody: noone;
    everyone: everybody yall; neighbor: neighbour; please: pls plz; card: role; cards: roles; myself: self;
    center one: c1; center two: c2; center three: c3""")

_BEFORE_A_CARD = _set("the a an two both fellow other another no only lone real as am was is are im s")
_BEFORE_A_PLAYER = _set("""robbed switched swapped checked saw copied protected saved healed poisoned vote voting
    kill lynch shielded revealed bit trust believe with at for from on and inspected took stole""")
_AFTER_A_PLAYER = _set("is was s and what has had")
# A player may be called any of these, but mostly they are just words.
_EVERYDAY = _set("""will may so no not and but the a an one two now then was is am are us we to at in on of ok
    okay yes well just still who what why how if or as with for card center middle vote mine my right left guys good
    all everyone nobody here there that this too saw got did do be lol hi hey s circle""")
_NEVER_NAMES = _set("i im me you it he she they")


def _bare(word: str) -> str:
    letters = (letter for letter in unicodedata.normalize("NFKD", word) if not unicodedata.combining(letter))
    return word if word == "'s" else "".join(letters).replace("'", "") or word


def _split(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(name_key(text.translate(_APOSTROPHES))))


@lru_cache(maxsize=256)
def _card_names(rules: Ruleset, deck: frozenset[str]) -> dict[tuple[str, ...], str]:
    """The plain word for each way to type a card or an artifact. People speak of wolves whatever the deck."""
    ranked: list[tuple[int, str, str]] = []  # Where two cards could be meant, the higher rank has it.
    with in_language(ENGLISH):
        for card in sorted({*deck, "werewolf"}):
            key, mark = f"{rules.id}-{card}", "*" * rules.is_wolf(card) + "+" * copies(rules.roles[card])
            lists = (say(each) for each in (f"names-{key}", f"chat-names.{card}") if has_words(each))
            name, others = say(key), [other for each in lists for other in each.split(",")]
            ranked += [(2, name, f"#{card}{mark}"), (1, f"{name}s", f"##{card}{mark}")]
            for other in others:
                ranked.append((1, other, f"{'##' if other.endswith('s') else '#'}{card}{mark}"))
                ranked.append((0, f"{other}s", f"##{card}{mark}"))
        ranked += [(0, say(f"artifact-{each}"), f"%{each}") for each in rules.artifacts(deck)]
    named = {_bare_words(name): word for _, name, word in sorted(ranked)}
    # "The idiot" is the Village Idiot, whereas "an idiot" is anyone.
    ends = [(("the", name[-1]), word) for name, word in named.items() if name[1:] and name[-1:] not in named]
    return {end: word for end, word in ends if all(word == same for other, same in ends if other == end)} | named


def _bare_words(name: str) -> tuple[str, ...]:
    return tuple(word for word in map(_bare, _split(name)) if word.isalnum())


@lru_cache(maxsize=256)
def _names(seats: tuple[str, ...], cards: frozenset[str]) -> _Names:
    """Whole names, and first names that could be nothing else."""
    whole = [(_split(name), seat) for seat, name in enumerate(seats)]
    taken = {_bare(words[0]) for words, _ in whole if len(words) == 1}
    taken |= {*_EVERYDAY, *_NEVER_NAMES, *cards, *_SPELLINGS, *_BEFORE_A_PLAYER}
    first = [(words[:1], seat) for words, seat in whole if words[1:] and _bare(words[0]) not in taken]
    index: _Names = {}
    for words, seat in whole + [(words, seat) for words, seat in first if words[0].isalpha() and len(words[0]) > 1]:
        if words:
            index.setdefault(_bare(words[0]), []).append((tuple(map(_bare, words)), words, seat))
    return index


def _name_at(spelt: Sequence[str], bare: tuple[str, ...], at: int, names: _Names) -> tuple[int, int | None]:
    """How many words the longest name here takes, and its seat: None if it fits two players equally well."""
    fits = [
        ((len(words), tuple(spelt[at : at + len(words)]) == exact), seat)
        for words, exact, seat in names.get(bare[at], ())
        if bare[at : at + len(words)] == words
    ]
    if not fits:
        return 0, None
    best = max(rank for rank, _ in fits)
    seats = [seat for rank, seat in fits if rank == best]
    return best[0], seats[0] if len(seats) == 1 else None


def _is_a_name(words: tuple[str, ...], before: str, after: str, cards: frozenset[str]) -> bool:
    """Decides, by the words on either side, for a player called "Seer", "The Wolf" or "Will"."""
    *article, last = words
    if last in cards and article in ([], ["the"], ["a"]):
        return before.lstrip("'") not in _BEFORE_A_CARD and not (article and before in ("saw", "got"))
    if article:
        return True
    if last in _EVERYDAY or last in _SPELLINGS:
        ends = not after.isalnum() or after in ("and", "with")
        as_object = before in _BEFORE_A_PLAYER and (ends or after in _AFTER_A_PLAYER)
        as_subject = not before.isalnum() and after.lstrip("'") in (*_AFTER_A_PLAYER, ",")
        return last not in _NEVER_NAMES and (as_object or as_subject)
    return last not in _NEVER_NAMES


def _with_names(text: str, seats: tuple[str, ...], speaker: str, cards: frozenset[str]) -> Iterator[str]:
    spelt, names = _split(re.sub(r"(?i)(?<= )w/(?!o\b)", "with ", text)), _names(seats, cards)
    bare, at = tuple(map(_bare, spelt)), 0
    while at < len(bare):
        word, before = bare[at], bare[at - 1] if at else ""
        length, seat = _name_at(spelt, bare, at, names)
        after = bare[at + length] if at + length < len(bare) else ""
        if length and _is_a_name(bare[at : at + length], before, after, cards):
            yield "someone" if seat is None else "myself" if seats[seat] == speaker else f"@{seat}"
            at += length
            continue
        # "Bos card", with the apostrophe left out.
        owners = [seat for words, _, seat in names.get(word.removesuffix("s"), ()) if len(words) == 1]
        if word.endswith("s") and len(owners) == 1 and not length and not (word in cards or _is_known(word)):
            yield from ("myself" if seats[owners[0]] == speaker else f"@{owners[0]}", "s")
        elif spelt[at] == "we're":
            yield from ("we", "are")
        elif word.isalnum() or word in _MARKS:
            yield _MARKS.get(word, word)
        elif word == "'" and not (before.endswith("s") and before != "was"):  # Not the one in "James' card".
            yield "quote"
        at += 1


def _is_known(word: str) -> bool:
    return any(word in table for table in (_EVERYDAY, _SPELLINGS, _AFTER_A_PLAYER)) or word == "his"


def _with_cards(words: Sequence[str], names: Mapping[tuple[str, ...], str]) -> Iterator[str]:
    """The longest name is taken, and may have hyphens, which are pauses by now."""
    longest, at = 2 * max(map(len, names)) - 1, 0
    while at < len(words):
        for end in range(min(at + longest, len(words)), at, -1):
            name = tuple(word for word in words[at:end] if word != ",")
            if name in names and "," not in (words[at], words[end - 1]):
                yield from ("the", names[name]) if name[0] == "the" else (names[name],)
                break
        else:
            yield words[at]
        at = end


def plain_words(text: str, view: View, speaker: str) -> str:
    """Each word is followed by a space. A card that is not in the deck stays an ordinary word."""
    names = _card_names(rules_of(view), frozenset(view.deck))
    cards = frozenset(word for name in names for word in name) - {"the"}
    plain: list[str] = []
    spelt = _with_names(in_english(text, view), view.seats, speaker, cards)
    for word in _with_cards(list(spelt), names | {("no", "one"): "nobody"}):
        if word == "?" and plain[-1:] == ["."]:  # "I am the Seer!?"
            plain[-1] = word
        elif word == "." and plain[-1:] == ["."]:
            continue
        elif word == "s" and plain and plain[-1] in ("he", "she", "it", "that", "what", "who", "there", "let"):
            plain.append("us" if plain[-1] == "let" else "is")
        else:
            plain += _SPELLINGS.get(word, word).split()
    return "".join(f"{word} " for word in [*plain, "."])
