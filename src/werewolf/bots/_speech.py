"""One remark, built a sentence at a time, that stays within the length of a chat line."""

from typing import Any

from msgspec.structs import replace

from werewolf._games import rules_of
from werewolf._talk.remarks import Remark, is_bots, reworded, words_of
from werewolf._text import Filling, Phrase, Words, has_words, phrase, read
from werewolf.bots._case import Case, Chain, Point
from werewolf.bots._voice import Voice

_LONGEST = 400  # A chat line holds 500, and a name, an aside or a vow's word may still be added.
_FACTS = ("each", "shown", "killed", "silent", "earlier", "trusted")  # And any that reports a word or a vote.
_CARDS = ("card", "am")
_BARE_PROTESTS = ("no-evidence", "am")
_DEEDS = (
    "saw",
    "robbed",
    "took",
    "swapped",
    "woke",
    "met",
    "met-wolves",
    "alone",
    "bit",
    "shifted",
    "found",
    "cleared",
)
_CLOSERS = ("mine-true", "least", "match", "hiding", "unclashed", "unrivalled", "hearsay")
_ENOUGH = 3  # Sentences, after which a closer is left out.
_A_MOMENT = 2  # Remarks.
_ASIDE = {"by", "text", "_words"}


class Speech:
    def __init__(self, case: Case, voice: Voice, cue: Remark | None = None) -> None:
        """It says "you" to whoever made the `cue`. A person is given whole chains, and a bot a sentence or two."""
        self.case, self.voice = case, voice
        self.listener = cue.by if cue else None
        self.in_full = cue is not None and not is_bots(cue)
        self.meant = Remark(case.you)
        self.words: Words = ()
        self._made: set[object] = set()
        self._said_you = self._repeats = self._has_argued = False

    def line(self, key: str, means: dict[str, Any] | None = None, /, **details: Filling) -> None:
        """What a sentence `means` counts only if there is room to say it."""
        if self._is_new((key, str(details))) and self._add(self.voice.line(key, **details)):
            self.meant = replace(self.meant, **(means or {}))

    def about(self, key: str, name: str, /, **means: Any) -> None:
        """A sentence about one player."""
        if name == self.listener and has_words(f"bot-{key}-you.a"):
            self.line(f"{key}-you", means, name=name)
        else:
            self.line(key, means, name=self.whom(name))

    def argue(self, chain: Chain) -> None:
        if self.has_said(chain):  # Without the rest, a bare card would make no sense.
            chain = tuple(point for point in chain if point.kind not in _CARDS)
        chain = self._news_in(chain)
        for point in filter(self._is_new, chain):
            if self._goes_without_saying(point, chain):
                continue
            key, details = self._sentence(point, chain)
            # A fact must be said again, but what follows need not, and a bot needs no bare protest.
            needed = point.by or point.kind in _FACTS or len(chain) == 1
            needed = needed and (self.in_full or len(chain) > 1 or point.kind not in _BARE_PROTESTS)
            words = (self.voice.optional if needed or self.in_full else self.voice.padding)(key, **details)
            if needed and not words:
                words = (self.voice.pick(key, **details),) if self._repeats else self.voice.line(key, **details)
                self._repeats = True
            if not self._add(words):
                return
            self._has_argued |= bool(words)

    def _news_in(self, chain: Chain) -> Chain:
        """Without the card and the latest deed that the listener told a moment ago, if anything else is left."""
        lately = [each for each in self.case.floor.today if each.by != self.case.you][-_A_MOMENT:]
        theirs = [each for each in lately if each.by == self.listener][-1:]
        told = next((self.case.testimony(each.claim) for each in theirs if each.claim), ())
        return tuple(point for point in chain if point not in (*told[:1], *told[-1:])) or chain

    def _goes_without_saying(self, point: Point, chain: Chain) -> bool:
        kinds = [each.kind for each in chain]
        if point.kind in _CARDS:
            deed = _first_deed(point.by, chain)
            if deed and point.by == self.case.you:
                return deed.card == point.card or not _is_at_issue(point, chain)
            return bool(deed) or kinds == [point.kind, "unclashed"]  # Another's card is said with their deed.
        if point.kind == "too-many":
            return self.case.view.deck.count(point.card or "") == 1 and ("same" in kinds or self.is_long)
        if point.kind == "least" and self.meant.accuses in point.at:
            return True
        if point.kind == "clash":  # A "but" may have said so, though never of its own story.
            but = any(_is_the_catch(each, chain) and each.by != self.case.you for each in chain)
            return bool(self.meant.doubts) or (self.is_long and but)
        return point.kind in _CLOSERS and self._has_argued and self.is_long

    @property
    def is_long(self) -> bool:
        return len(self.words) >= _ENOUGH

    def open_with(self, key: str, /, **details: Filling) -> None:
        self.words = self.voice.optional(key, **details) + self.words

    def is_fresh(self, chain: Chain) -> bool:
        """Whether there are words for it that the table has not heard."""
        sentences = (self._sentence(point, chain) for point in chain)
        return all(self.voice.is_new((self.voice.pick(key, **details),)) for key, details in sentences)

    def include(self, remark: Remark, covers: Chain = ()) -> None:
        """A claim or a doubt, which is said whole or not at all. What it `covers` is not said again."""
        self.words += words_of(remark)
        meaning = {field: getattr(remark, field) for field in remark.__struct_fields__ if field not in _ASIDE}
        self.meant = replace(self.meant, **{field: value for field, value in meaning.items() if value})
        self._made.update(self.case.testimony(remark.claim) if remark.claim else covers)

    def remark(self) -> Remark | None:
        words = self.words
        if not words:
            return None
        if self.listener and self._needs_name() and self.listener not in read(words):
            words = self.voice.line("address", name=self.listener) + words
        return reworded(self.meant, words, answers=self.listener)

    def _needs_name(self) -> bool:
        """To be clear who is meant, unless they have only just spoken and are not its subject."""
        meant, before = self.meant, [each for each in self.case.floor.today[-2:] if each.by != self.case.you]
        if self.listener in (meant.accuses, meant.trusts, *meant.doubts):
            return True
        to_them = self._said_you or (self.in_full and not meant.claim)  # A claim is for the whole table.
        return to_them and not (before and before[-1].by == self.listener)

    def has_said(self, chain: Chain) -> bool:
        return not self._made.isdisjoint(chain)

    def whom(self, name: str) -> str | Phrase:
        """As the object of a sentence."""
        return name if self._person(name) == "other" else phrase(f"bot-whom.{self._person(name)}")

    def _person(self, name: str) -> str:
        self._said_you |= name == self.listener
        return "me" if name == self.case.you else "you" if name == self.listener else "other"

    def _place(self, at: str) -> Phrase:
        center = rules_of(self.case.view).center
        if at in center:
            return phrase("claim-center", number=center.index(at) + 1)
        return phrase(f"bot-card-of.{self._person(at)}", name=at)

    def _sentence(self, point: Point, chain: Chain) -> tuple[str, dict[str, Filling]]:
        key, details = f"point-{point.kind}", dict[str, Filling]()
        if point.kind in ("each", "among"):  # They are its subject.
            details |= {"names": point.at}
        elif point.at:
            details |= {"name": self.whom(point.at[0]), "names": [*map(self.whom, point.at)]}
            details |= {"place": self._place(point.at[0]), "other": self._place(point.at[-1])}
        if point.card:
            details |= {"card": self.voice.card(point.card), "role": self.voice.card_name(point.card)}
        if point.by == self.case.you:
            key = f"{key}-mine"
        elif point.by:
            person = self._person(point.by)
            details |= {
                "by": self.whom(point.by),
                "claims": phrase(f"bot-claims.{person}", name=point.by),
                "voted": phrase(f"bot-voted.{person}", name=point.by),
            }
            own = next((each for each in chain if each.by == point.by and each.kind in _CARDS), None)
            known = person == "you" and not (own and _is_at_issue(own, chain))
            if own and own.card and not known and point is _first_deed(point.by, chain):
                card, role = self.voice.card(own.card), self.voice.card_name(own.card)
                details["claims"] = phrase(f"bot-claims-{own.kind}.{person}", name=point.by, card=card)
                if person == "other":
                    details["by"] = phrase("bot-whom-as", name=point.by, role=role)
            elif _is_the_catch(point, chain):
                details["claims"] = phrase(f"bot-claims-but.{person}", name=point.by)
        return key, details

    def _is_new(self, sentence: object) -> bool:
        new = sentence not in self._made
        self._made.add(sentence)
        return new

    def _add(self, words: Words) -> bool:
        fits = len(read(self.words + words)) <= _LONGEST or not self.words
        if fits:
            self.words += words
        return fits


def _is_at_issue(card: Point, chain: Chain) -> bool:
    rest = [each for each in chain if each.by != card.by]
    return any(each.card == card.card or card.by in each.at or each.kind == "unrivalled" for each in rest)


def _is_the_catch(point: Point, chain: Chain) -> bool:
    """Whether it is the word that the ones before it cannot be squared with."""
    at = chain.index(point)
    ends = any(each.kind in ("clash", "too-many") for each in chain[at + 1 : at + 2])
    return ends and at > 0 and chain[at - 1].by != point.by


def _first_deed(teller: str | None, chain: Chain) -> Point | None:
    return next((point for point in chain if point.by == teller and point.kind in _DEEDS), None)
