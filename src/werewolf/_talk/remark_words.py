"""What a remark means, in the plainest words: those of a tap, and those that a typist is shown."""

from collections.abc import Iterator

from werewolf._engine import Ruleset
from werewolf._talk.claim_words import claim_phrases
from werewolf._talk.remarks import Remark
from werewolf._text import Phrase, Words, has_words, phrase


def remark_phrases(remark: Remark, rules: Ruleset) -> Words:
    """Nothing, if it means nothing that a bot acts on."""
    return (*(claim_phrases(remark.claim, rules) if remark.claim else ()), *_stances(remark), *_questions(remark))


def _stances(remark: Remark) -> Iterator[Phrase]:
    if remark.denies:
        yield phrase("remark-denies")
    if remark.retracts:
        yield phrase("remark-retracts")
    if remark.trusts:
        yield phrase("remark-trusts", name=remark.trusts)
    if remark.doubts:
        yield phrase("remark-doubts", names=remark.doubts)
    if remark.accuses:
        yield phrase("remark-accuses", name=remark.accuses)
    if remark.circle:
        yield phrase("remark-circle")


def _questions(remark: Remark) -> Iterator[Phrase]:
    if remark.asks:
        yield phrase("remark-was.to", names=remark.asks)
    if remark.question:
        key = f"remark-{remark.question}"
        closer = f"{key}.{'me' if remark.about == remark.by else 'about'}"
        if remark.about and has_words(closer):
            question = phrase(closer, name=remark.about)
            yield phrase("remark-to", names=remark.to, question=question) if remark.to else question
        else:
            yield phrase(f"{key}.to", names=remark.to) if remark.to else phrase(key)
