"""Whichever wording a bot picks, it means the same, and is as new to a reader in any language as to one in English."""

import re
from collections import defaultdict
from functools import cache
from random import Random

import pytest
from fluent.syntax import ast

from tests.bots.support import classic
from werewolf import OneNight
from werewolf._talk.claim_words import claim_lines
from werewolf._text import ENGLISH, LANGUAGES, messages, phrase, read, wordings
from werewolf.bots import Claim, understand

SENTENCE_END = re.compile(r"(?<=[.?!؟])\s+|(?<=[\u3002\uff1f\uff01])")
FILES = ("bots", "claims", "asides", "answers")
DECK = "werewolf werewolf minion seer robber troublemaker drunk insomniac villager"
NIGHTS = (
    Claim("Ann", "villager"),
    Claim("Ann", "werewolf", met=()),
    Claim("Ann", "werewolf", met=("Bo",)),
    Claim("Ann", "minion", met=()),
    Claim("Ann", "seer", ("Bo",), ("robber",)),
    Claim("Ann", "seer", ("center-1", "center-3"), ("werewolf", "drunk")),
    Claim("Ann", "robber", ("Bo",), ("seer",)),
    Claim("Ann", "troublemaker", ("Bo", "Cy")),
    Claim("Ann", "drunk", ("center-2",)),
    Claim("Ann", "insomniac", saw=("insomniac",)),
    Claim("Ann", "insomniac", saw=("robber",)),
)
DAYS = (
    Claim("Ann", "villager"),
    Claim("Ann", "doctor"),
    Claim("Ann", "seer", ("Bo", "Cy"), ("villager", "werewolf")),
    Claim("Ann", "seer", ("Bo", "Cy"), ("werewolf", "villager")),
)


def tellings(claim, game):
    """Every wording of each sentence in turn, and the plainest with each aside."""
    lines = claim_lines(claim, game)
    plain = [phrase(wordings(key)[0], **details) for key, details in lines]
    for at, (key, details) in enumerate(lines):
        for each in wordings(key):
            yield read((*plain[:at], phrase(each, **details), *plain[at + 1 :]))
    for each in wordings("bot-aside-claim"):
        yield read((*plain, phrase(each)))


@pytest.mark.slow
def test_every_wording_of_a_claim_is_read_back_as_that_claim():
    night = OneNight.deal(["Ann", "Bo", "Cy", "Dee", "Eli", "Fay"], Random(0), deck=DECK.split()).view()
    misread = [
        text
        for view, claims in ((night, NIGHTS), (classic().game.view(), DAYS))
        for claim in claims
        for text in tellings(claim, view.game)
        if understand(text, "Ann", view).claim != claim
    ]
    assert misread == []


@cache
def shapes(language):
    """Each sentence, with its variables in braces, and the wordings that have it."""

    def shape(part):
        if isinstance(part, ast.TextElement):
            return part.value
        if isinstance(part.expression, ast.SelectExpression):
            return "".join(map(shape, part.expression.variants[-1].value.elements))
        return f"{{{part.expression.id.name}}}"

    found = defaultdict(set)
    for message in messages(language, FILES.__contains__):
        for wording in message.attributes:
            for sentence in SENTENCE_END.split("".join(map(shape, wording.value.elements))):
                found[sentence].add(f"{message.id.name}.{wording.id.name}")
    return {sentence: keys for sentence, keys in found.items() if sentence}


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != ENGLISH])
def test_a_sentence_can_repeat_in_translation_only_where_it_would_in_english(language):
    """Bots avoid repeats by the English. So wordings that share a sentence must share one there, no more varied."""
    english = defaultdict(list)
    for sentence, keys in shapes(ENGLISH).items():
        for key in keys:
            english[key].append((keys, set(re.findall("{.*?}", sentence))))
    loose = {
        sentence: keys
        for sentence, keys in shapes(language).items()
        if not any(keys <= same and fills <= set(re.findall("{.*?}", sentence)) for same, fills in english[min(keys)])
    }
    assert loose == {}
