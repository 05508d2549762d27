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
        self._said_you = self._repeats = False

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
        for point in filter(self._is_new, chain):
            key, details = self._sentence(point)
            # A fact must be said again, but what follows need not, and a bot needs no "nobody saw me".
            needed = (
                point.by or point.kind in _FACTS or (len(chain) == 1 and (self.in_full or point.kind != "no-evidence"))
            )
            words = (self.voice.optional if needed or self.in_full else self.voice.padding)(key, **details)
            if needed and not words:
                words = (self.voice.pick(key, **details),) if self._repeats else self.voice.line(key, **details)
                self._repeats = True
            if not self._add(words):
                return

    def is_fresh(self, chain: Chain) -> bool:
        """Whether there are words for it that the table has not heard."""
        sentences = map(self._sentence, chain)
        return all(self.voice.is_new((self.voice.pick(key, **details),)) for key, details in sentences)

    def include(self, remark: Remark) -> None:
        """A claim, which is said whole or not at all."""
        self.words += words_of(remark)
        meaning = {field: getattr(remark, field) for field in remark.__struct_fields__ if field not in _ASIDE}
        self.meant = replace(self.meant, **{field: value for field, value in meaning.items() if value})
        self._made.update(self.case.testimony(remark.claim) if remark.claim else ())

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
        return (self.in_full or self._said_you) and not (before and before[-1].by == self.listener)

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

    def _sentence(self, point: Point) -> tuple[str, dict[str, Filling]]:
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
