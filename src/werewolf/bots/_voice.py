"""Picks the words. It goes by the character, the talk so far and luck, so no wording can depend on a card."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from math import inf
from random import Random

from werewolf._engine import Claim, says_word
from werewolf._games import rules_of
from werewolf._talk.claim_words import card_phrase, claim_lines
from werewolf._talk.remarks import Remark, reworded, words_of
from werewolf._text import Filling, Phrase, Words, phrase, read, variables, wordings
from werewolf.bots._bot import Situation
from werewolf.bots._characters import CHARACTERS, Character, character_of

_RESTED = 60  # After so many remarks, a character may use a turn of phrase again.
_LUCK, _STRIDE = 2**31 - 1, 48271  # MINSTD, since a `Random` for each call would take longer to seed than to word.
_LONG = 110  # Letters. A remark of this length needs no aside.
_PADDING = ("again", "report", "reveal", "plead")  # Of what may lead up to a claim.
_SENTENCE_END, _LEAD_END = re.compile(r"(?<=[.?!]) "), re.compile(r"(?<=:) ")
# What counts against a wording. The first outweighs all the others together.
_SAID_THIS_GAME, _NOT_ITS_OWN, _SAID_EARLIER, _USED_THIS_GAME, _LACKS_THE_WORD = 100, 20, 3, 2, 1


class _Talk:
    """Remarks, to look things up in."""

    def __init__(self, remarks: Iterable[Remark]) -> None:
        latest_last = list(remarks)
        self.length = len(latest_last)
        self.sentences = set[str]().union(*[_heard_in(remark.text) for remark in latest_last])
        self.used = {each.key: at for at, remark in enumerate(latest_last) for each in words_of(remark)}

    def has_any(self, sentences: Iterable[str]) -> bool:
        return not self.sentences.isdisjoint(sentences)

    def add(self, words: Words) -> None:
        self.sentences.update(_heard_in(read(words)))
        self.used |= {each.key: self.length for each in words}


class Voice:
    def __init__(self, situation: Situation, rng: Random, word: str | None = None) -> None:
        """It prefers a wording that holds the `word` of a vow."""
        self._situation, self._word = situation, word
        self._luck = rng.randrange(1, _LUCK)  # Drawn at once: how many dice a bot goes on to throw depends on its card.

    def line(self, key: str, /, **details: Filling) -> Words:
        return self._say(f"bot-{key}", details)

    def optional(self, key: str, /, **details: Filling) -> Words:
        """A line that is better left out than said twice in a game."""
        return self._below(_SAID_THIS_GAME, key, details)

    def padding(self, key: str, /, **details: Filling) -> Words:
        """A line that is better left out than said twice in an evening."""
        return self._below(_SAID_EARLIER, key, details)

    def pick(self, key: str, /, **details: Filling) -> Phrase:
        """The best wording, not yet taken as said: to fill into a line, or to look at first."""
        return self._best(f"bot-{key}", details)[1]

    def claim(self, claim: Claim, lead: str | None = None, earlier: Claim | None = None) -> Words:
        words = () if not lead else self.padding(lead) if lead in _PADDING else self.optional(lead)
        for key, details in claim_lines(claim, rules_of(self._situation.view), earlier):
            words += self._say(key, details)
        return words

    def card(self, card: str | None) -> Phrase:
        return card_phrase(card or "", self._situation.view.game)

    def card_name(self, card: str) -> Phrase:
        return phrase(f"{self._situation.view.game}-{card}")

    def is_new(self, words: Words) -> bool:
        """Whether the table has yet to hear them this evening."""
        sentences = _sentences(read(words))
        return not (self._game.has_any(sentences) or self._earlier.has_any(sentences))

    def with_the_word(self, words: Words) -> Words:
        """The same words, made to keep the vow."""
        if not self._lacks_word(read(words)):
            return words
        others = [player for player in self._situation.living if player != self._situation.you]
        return words + self.line("the-word" if words else "small-talk", name=others[self._draw(len(others))])

    def in_character(self, remark: Remark) -> Remark:
        """Now and then adds an aside, which means nothing. It goes only by what everyone hears in the remark."""
        words = words_of(remark)
        if self._draw(100) >= 100 * self._character.asides or not words or len(remark.text) > _LONG:
            return remark
        if not (mood := _mood(remark)):
            return remark
        self._game.add(words)
        cost, aside = self._best(f"bot-aside-{mood}", {"name": remark.accuses} if remark.accuses else {})
        return remark if cost or self._age(aside.key) < _RESTED else reworded(remark, (*words, aside))

    @cached_property
    def _character(self) -> Character:
        return character_of(self._situation)

    @cached_property
    def _game(self) -> _Talk:
        return _Talk([each.remark for each in self._situation.heard])

    @cached_property
    def _earlier(self) -> _Talk:
        return _Talk(self._situation.earlier)

    def _draw(self, among: int) -> int:
        self._luck = self._luck * _STRIDE % _LUCK
        return self._luck % among

    def _lacks_word(self, text: str) -> bool:
        return self._word is not None and not says_word(text, self._word)

    def _say(self, key: str, details: Mapping[str, Filling]) -> Words:
        """With every wording spent, as when it is asked the same over and over, it owns up to the repeat."""
        cost, best = self._best(key, details)
        return (self.optional("once-more") if cost >= _SAID_THIS_GAME else ()) + self._said(best)

    def _below(self, limit: int, key: str, details: Mapping[str, Filling]) -> Words:
        cost, best = self._best(f"bot-{key}", details)
        return self._said(best) if cost < limit else ()

    def _said(self, one: Phrase) -> Words:
        self._game.add((one,))
        return (one,)

    def _age(self, key: str) -> float:
        """How many remarks ago the wording was last used."""
        game, earlier = self._game, self._earlier
        if key in game.used:
            return game.length - game.used[key]
        return game.length + earlier.length - earlier.used[key] if key in earlier.used else inf

    def _in_order(self, key: str) -> Iterator[tuple[str, int]]:
        """The message's wordings, the most fitting first, each with what counts against it before it is even read."""
        own, plain, borrowed = _wordings(key, self._character.name)
        luck, used, earlier = self._draw(_LUCK), self._game.used, self._earlier.used
        yield from ((each, 0) for each in _from(own, luck) if each not in used and self._age(each) >= _RESTED)
        yield from ((each, 0) for each in _from(plain, luck) if each not in used and each not in earlier)
        for each in sorted((*own, *plain), key=self._age, reverse=True):
            yield each, _USED_THIS_GAME * (each in used)
        yield from ((each, _NOT_ITS_OWN) for each in _from(borrowed, luck))

    def _best(self, key: str, details: Mapping[str, Filling]) -> tuple[int, Phrase]:
        """The wording with the least against it. Usually the first has nothing, and no other is read."""
        best = Phrase(key)
        least, game, earlier = _SAID_THIS_GAME * 2, self._game, self._earlier
        for each, cost in self._in_order(key):
            if cost >= least:
                break
            # With no filling but its own, it is quicker to read, likelier to be cached, and smaller to store.
            one = phrase(each, **{name: filling for name, filling in details.items() if name in variables(each)})
            text = read((one,))
            sentences = _sentences(text)
            cost += _SAID_THIS_GAME * game.has_any(sentences) + _SAID_EARLIER * earlier.has_any(sentences)
            cost += _LACKS_THE_WORD * self._lacks_word(text)
            if cost < least:
                least, best = cost, one
            if not cost:
                break
        return least, best


def _from(keys: tuple[str, ...], luck: int) -> tuple[str, ...]:
    start = luck % (len(keys) or 1)
    return keys[start:] + keys[:start]


def _mood(remark: Remark) -> str | None:
    """That of its last sentence, which the aside will follow."""
    last = words_of(remark)[-1].key
    if last.startswith("bot-the-word") or f", {remark.accuses}" in remark.text:  # Once is enough to say "…, Bo".
        return None
    if remark.accuses or remark.denies:
        return "accuse" if remark.accuses else "deny"
    if remark.claim:
        return "claim" if last.startswith("claim-") and remark.claim.role else None
    return "ask" if last.startswith("bot-ask") and remark.asks else None


def _sentences(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


@lru_cache(maxsize=4096)
def _heard_in(text: str) -> tuple[str, ...]:
    """Its sentences, whole and parted after a lead-in such as "As I said:"."""
    return tuple({each for sentence in _sentences(text) for each in (sentence, *_LEAD_END.split(sentence, 1))})


@lru_cache(maxsize=4096)
def _wordings(key: str, character: str) -> tuple[tuple[str, ...], ...]:
    """The character's own, those for anyone, and other characters'. An attribute such as `.dry-a` is a character's."""
    owners = {each: each.partition(".")[2].partition("-")[0] for each in wordings(key)}
    return (
        tuple(each for each, owner in owners.items() if owner == character),
        tuple(each for each, owner in owners.items() if owner not in CHARACTERS),
        tuple(each for each, owner in owners.items() if owner in CHARACTERS and owner != character),
    )
