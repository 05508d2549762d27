"""Walks through plain words clause by clause, and keeps the phrases that are meant as they stand."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from werewolf._talk import understand_phrases as phrases
from werewolf._talk.understand_phrases import pattern

GAP = "gap"  # Stands for words that were not understood, across which "he" and "it" could mean anything.
CORRECTION = "correction"
JOKE = "joke"  # It takes back something from before this line.

_LONGEST_PHRASE = 120  # In letters. The bound keeps the whole reading linear.
_SPACE, _WORD = re.compile(" "), re.compile("[^ ]+")
_PAUSES = (",", ":", "and", "so", "because")
_OTHERS = "BEGIN (PLAYER|ROLE|ROLES|he|she|they|you|him|her|center|card)"
_ELLIPSES = {
    # "You are not the Seer, I am."
    r"(not (?:be )?((?:the |a )?#\S+ )(?:, |\. )?(?:because )?i (?:am|was) )(?=[.,]|lol)": r"\1\2",
    # "As the Seer, I looked at Bo", unlike "as a wolf I would lie".
    r"(?:^|(?<=[.,?] )|(?<=because )|(?<=well )|(?<=so ))(?:speaking )?(?:as|being) ((?:the |a )?#\S+ )(?:, )?"
    r"(?=i (?!would|could|might|will|should))": r"i was \1, ",
    r"(?<![^ ])(?:jk (?:, )?)+(?![.?])": "jk . ",
    # "Seer claim: Bo is good."
    r"(#\S+ )claim (?=[:,])": r"i was \1",
    # "I robbed Bo, I mean Cy."
    r"@\d+ (?:[.,] )?(?:(?:sorry|no|wait|oops) (?:, )?){0,2}i meant? (?:, )?(@\d+ )(?=[.,]|and)": r"\1",
}
_ANY_ELLIPSIS = re.compile("|".join(_ELLIPSES))
# The start of a list that cannot be read whole would pass for all of it, and "I said I was the Seer, but" is no claim.
_NOT_BEFORE = dict.fromkeys(("saw", "result"), "and CARD (?!is|was|s)")
_NOT_BEFORE |= {"swapped": "and PLAYER (STOP|,)", "said": "ANY? ,? but"}
_SPOTS = {"one": 0, "first": 0, "left": 0, "leftmost": 0, "two": 1, "second": 1}
_SPOTS |= {"three": 2, "third": 2, "last": 2, "right": 2, "rightmost": 2, "four": 3, "fourth": 3}


def cards_in(words: Sequence[str]) -> list[str]:
    return [word.strip("#*+=") for word in words for _ in range(word.count("#"))]


class Phrase(Struct, frozen=True):
    kind: str
    words: tuple[str, ...] = ()
    alone: bool = False  # It is a card's name that answers nothing else in its line, as in "Sorry, was away. Seer."

    @property
    def cards(self) -> list[str]:
        """A plural counts twice, except in "one of the Masons". Saying what a card is not names none."""
        if {"not", "no"} & {*self.words}:
            return []
        cards = cards_in(self.words)
        return cards[:1] if self.kind in ("dealt", "am", "said") else cards

    @property
    def artifact(self) -> str | None:
        return next((word[1:] for word in self.words if word[0] == "%"), None)

    def players(self, seats: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(seats[int(word[1:])] for word in self.words if word[0] == "@"))

    def places(self, center: Sequence[str]) -> list[str]:
        text = "".join(f"{word} " for word in self.words)
        named = " ".join(found[0] for found in pattern("PLACES|PLACE").finditer(text))
        # In "the middle one" the number is no number, whereas "center one" has no article.
        named = named.replace("center center", "second").replace("the center one ", "second ")
        words = named.split()
        spots = [
            _SPOTS[word]
            for before, word in zip(["", *words], words, strict=False)
            if word in _SPOTS and not (word == "one" and before in _SPOTS)
        ]
        whole = len(spots) == len({*spots}) == 1 + ("and" in words or "," in words or len(spots) == 2)
        vague = len(center) > 3 and {"last", "right", "rightmost"} & {*words}  # The fourth lies apart from the row.
        return [center[spot] for spot in spots] if whole and max(spots) < len(center) and not vague else []


@cache
def _any_of(*names: str) -> re.Pattern[str]:
    kinds = phrases.OWN | phrases.FOLLOWING | phrases.TABLE
    return re.compile("|".join(f"(?P<{kind}>{phrases.expanded(kinds[kind])})" for kind in names or kinds))


def phrases_in(text: str) -> list[Phrase]:
    found: list[Phrase] = []
    text, others = _unquoted(text), False
    for source, whole in _ELLIPSES.items() if _ANY_ELLIPSIS.search(text) else ():
        text = re.sub(source, whole, text)
    for sentence in re.findall(r"[^.?]*[.?] ", text):
        begun = len(found)
        _read(sentence, found)
        if not others and (at := _alone(sentence, found[begun:])) is not None:
            found[begun + at] = replace(found[begun + at], alone=True)
        joked = pattern(f"BEGIN {phrases.JOKING}").search(sentence)
        others = not joked and (others or bool(pattern(_OTHERS).search(sentence)))
    if Phrase(GAP) in found and pattern(phrases.MOVED).search(text):
        gap = found.index(Phrase(GAP))
        found[gap:] = [Phrase("now", each.words) if each.kind == "am" else each for each in found[gap:]]
    return found


def _alone(sentence: str, read: list[Phrase]) -> int | None:
    """Beside other words a card may address its holder, as in "Nice try, Tanner", but nobody calls on a Villager."""
    cards = [at for at, each in enumerate(read) if each.kind == "result" and len(each.cards) == 1]
    if len(cards) != 1 or sentence.count("#") != 1 or "*" in sentence:
        return None
    if not _at("just? CARD", " ".join(read[cards[0]].words) + " ", 0):
        return None
    plain = "=" in sentence and not pattern(_OTHERS).search(sentence[: sentence.find("#")])
    plain = plain or bool(_at("ROLE (lol|again|sadly|baby)", sentence, 0))
    return cards[0] if plain or all(each.kind in ("result", CORRECTION, JOKE) for each in read) else None


def _unquoted(text: str) -> str:
    """Words in quotation marks are somebody else's, whatever full stops they hold."""
    words, quoted = [], False
    for word in text.split():
        quoted ^= word == "quote"
        if not quoted:
            words.append(word)
    return "".join(f"{word} " for word in (words if words[-1:] in (["."], ["?"]) else [*words, "."]))


def _read(sentence: str, found: list[Phrase]) -> None:
    begun, at, question = len(found), 0, _question_begins(sentence)
    while at < len(sentence):
        if len(found) > begun and _unsays(sentence, at, found[-1]):
            found[begun:] = [Phrase(GAP)]
            return
        if at == len(sentence) - 2:
            return
        if joke := _at(phrases.JOKING, sentence, at):
            meant = any(each.kind not in (GAP, JOKE, CORRECTION) for each in found) or "#" in sentence[:at]
            found[:], begun, at = [Phrase(GAP if meant else JOKE)], 1, joke.end()
            continue
        if _at(phrases.CORRECTING, sentence, at):
            found.append(Phrase(CORRECTION))
        if longest := _longest(sentence, at, found):
            phrase, at = longest
            found.append(phrase if at <= question or phrase.kind == "circle" else Phrase(GAP))
        elif at <= question and (named := _at(phrases.NAMED, sentence, at)):
            found.append(Phrase("named", tuple(named[0].split())))
            at = named.end()
        elif passed := _at(phrases.JOINING, sentence, at) or _at(phrases.OPENING, sentence, at):
            at = passed.end()
        else:
            found.append(Phrase(GAP))
            at = _past_unread(sentence, at)


def _unsays(sentence: str, at: int, last: Phrase) -> bool:
    """Not if it begins a clause of its own, or only ends a question that came after: "I was the Seer, okay?"."""
    if last.kind == "circle" or not _at(phrases.UNSAYING, sentence, at):
        return False
    ends = at == len(sentence) - 2 and (last.kind == GAP or sentence.endswith(("ok ? ", "alright ? ")))
    return not ends and not sentence.endswith(("and ", "but ", "so ", "because "), 0, at)


def _question_begins(sentence: str) -> int:
    """At the last pause or "so what", as in "I was the Seer, so what were you?". A statement has none."""
    if not sentence.endswith("? "):
        return len(sentence)
    starts = (space.end() for space in _SPACE.finditer(sentence))
    return max((start for start in starts if _at(phrases.TURNING, sentence, start)), default=0)


def _at(source: str, sentence: str, at: int) -> re.Match[str] | None:
    return pattern(source).match(sentence, at)


def _longest(sentence: str, at: int, found: list[Phrase]) -> tuple[Phrase, int] | None:
    """Most phrases have to fill their clause, so that "I saw Bo smiling" is not cut down to a look."""
    if not _any_of().match(sentence, at):
        return None
    ends = [space.end() for space in _SPACE.finditer(sentence, at, at + _LONGEST_PHRASE)][::-1]
    for end in ends:
        ending = _at(phrases.ENDING, sentence, end)
        if ending and (match := _any_of().fullmatch(sentence, at, end)):
            phrase, end = Phrase(match.lastgroup or GAP, tuple(match[0].split())), ending.end()
            opens = phrase.kind == "result" and not found and phrase.words[0][0] != "#"
            if opens and not _at(", | COLON | STOP | i", sentence, end):
                return None  # "The Seer checked Bo", unlike "seer checked Bo".
            if phrase.kind in _NOT_BEFORE and _at(_NOT_BEFORE[phrase.kind], sentence, end):
                return None
            return (phrase, end) if phrase.kind not in phrases.OWN or _is_of_self(phrase, found) else None
    for end in ends if _any_of(*phrases.OPEN_ENDED).match(sentence, at) else ():
        if match := _any_of(*phrases.OPEN_ENDED).fullmatch(sentence, at, end):
            phrase = Phrase(match.lastgroup or GAP, tuple(match[0].split()))
            subjectless = phrase.kind in phrases.OWN and not {"i", "my"} & {*phrase.words}
            return None if subjectless or _at(phrases.QUALIFYING, sentence, end) else (phrase, end)
    return None


def _is_of_self(phrase: Phrase, found: list[Phrase]) -> bool:
    """Without an "I", a phrase carries on about whoever came before: "Bo was the Robber and robbed Cy"."""
    last = next((each.kind for each in reversed(found[-3:]) if each.kind != CORRECTION), None)
    return last in (None, "named", *phrases.OWN, *phrases.FOLLOWING) or bool({"i", "my", "me"} & {*phrase.words})


def _past_unread(sentence: str, at: int) -> int:
    """Where reading can safely begin again: not in what is only supposed, reported, asked or doubted."""
    supposed = bool(_at("PLAYER COLON", sentence, at))  # "Bo: I was the Seer" may be a quotation.
    embedded = bool(_at(phrases.ASKING, sentence, at) and not _at("do not", sentence, at))
    conditional, doubted, before = False, False, ""
    for word in _WORD.finditer(sentence, at, len(sentence) - 2):
        start = word.start()
        if start > at:
            quoting = _at(f"{phrases.REPORTING}|say", f"{before} ", 0)
            if _at(phrases.ASSERTING, sentence, start) and before != "just":
                return start + len("since ") * (word[0] == "since")
            # No condition bears on what was dealt: "If it comes to that, I was the Seer."
            if not (supposed or quoting) and _at(", i (was|started)", sentence, start):
                return start
            if word[0] in _PAUSES and not (supposed or conditional):
                if not embedded or word[0] == "because" or (not quoting and _at(", i | and OWNING", sentence, start)):
                    return start
            elif _at(phrases.RESUMING, sentence, start):
                if not (supposed or conditional or embedded or doubted):
                    return start
                embedded |= doubted  # "It is not true that I was the Seer and I robbed Bo."
        supposed |= bool(_at(phrases.SUPPOSING, sentence, start))
        conditional |= bool(_at(phrases.CONDITIONING, sentence, start))
        embedded |= bool(_at(phrases.REPORTING, sentence, start))
        doubted |= bool(_at(phrases.DOUBTING, sentence, start)) and not _at("(is|out) that", f"{before} {word[0]} ", 0)
        before = word[0]
    return len(sentence) - 2
