"""A refusal says what was meant where that is clear, and otherwise does not guess."""

import re

import pytest

from tests.solver.test_command import TABLE
from tests.support.games import classic_script, night, script
from tests.support.words import says, words
from werewolf import Refused, replay
from werewolf._engine import settle_options
from werewolf._engine.vocabulary import names_of, synonyms_of
from werewolf._games import GAMES, ruleset
from werewolf._text import LANGUAGES, in_language, say
from werewolf.bots import find_bot
from werewolf.solver._files import question_in
from werewolf.solver._solve import check_method

CARDS = "robber werewolf seer villager troublemaker werewolf"
ASK = {
    "classic card": lambda word: ruleset("classic").check_deck([word]),
    "one-night card": lambda word: ruleset("one-night").check_deck([word]),
    "claimed card": lambda word: question_in(TABLE | {"claims": [{"by": "Cy", "role": word}]}, None),
    "game": ruleset,
    "option": lambda word: settle_options({word: True}, ruleset("classic").options),
    "bot": find_bot,
    "class": lambda word: find_bot(f"tests.lab.odd_bots:{word}"),
    "model": lambda word: check_method(word, 1),
    "field": lambda word: replay(script(CARDS) | {word: []}),
    "verb": lambda word: replay(script(CARDS, f"Ann {word} Bo")),
    "classic verb": lambda word: replay(classic_script(night(f"Eli {word} Bo"))),
    "player": lambda word: replay(script(CARDS, f"{word} rob Bo")),
}


def refusal(kind, word):
    with pytest.raises(Refused) as refused:
        ASK[kind](word)
    return str(refused.value)


@pytest.mark.parametrize(
    ("kind", "word", "meant"),
    [
        ("classic card", "medic", "doctor"),
        ("classic card", "mafia", "werewolf"),
        ("classic card", "预言家", "seer"),
        ("classic card", "守卫", "bodyguard"),
        ("classic card", "Seherinn", "seer"),
        ("one-night card", "thief", "robber"),
        ("one-night card", "hutner", "hunter"),
        ("claimed card", "cop", "seer"),
        ("game", "ONUW", "one-night"),
        ("game", "Klassisch", "classic"),
        ("option", "parity", "end_at_parity"),
        ("option", "死者翻牌", "reveal_on_death"),
        ("bot", "beginner", "novice"),
        ("model", "uniforme", "uniform"),
        ("field", "middle", "center"),
        ("field", "Stimmen", "votes"),
        ("verb", "steal", "rob"),
        ("classic verb", "protect", "heal"),
        ("player", "Anne", "Ann"),
    ],
)
def test_what_was_meant_is_suggested(kind, word, meant):
    assert words("did-you-mean", nearest=meant) in refusal(kind, word)


@pytest.mark.parametrize("kind", ASK)
def test_nothing_is_suggested_for_a_word_that_is_like_none(kind):
    for word in ("-", "x", "piper", "vampire", "tax-collector", "chess", "吸血鬼", "Zed"):
        assert not says(refusal(kind, word), "did-you-mean")


@pytest.mark.parametrize(
    ("kind", "word", "game", "nearest"),
    [
        ("classic card", "insomniac", "One Night", None),
        ("classic card", "Räuber", "One Night", None),
        ("classic card", "drunk", "One Night", "drunkard"),
        ("one-night card", "Doctors", "Classic", None),
        ("claimed card", "doctor", "Classic", None),
        ("option", "Lone Wolf", "One Night", None),
    ],
)
def test_what_belongs_to_the_other_game_is_said_to(kind, word, game, nearest):
    text = refusal(kind, word)
    assert says(text, "in-other-game", game=game)
    assert says(text, "did-you-mean", nearest=nearest) if nearest else not says(text, "did-you-mean")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_hint_is_in_the_readers_language(language):
    with pytest.raises(Refused) as refused:
        ASK["classic card"]("drunk")
    with in_language(language):
        text, hint = str(refused.value), say("did-you-mean", nearest="drunkard")
        assert hint in text and say("game-titles.one-night") in text
    assert (refused.value.why, re.search("  |[{}]", text)) == ("unknown-card", None)


@pytest.mark.parametrize("game", GAMES)
def test_every_card_has_names_and_synonyms_that_no_other_in_its_game_has(game):
    taken = set()
    for card in ruleset(game).roles:
        assert len(names_of(card)) >= len(LANGUAGES) and synonyms_of(card)
        names = names_of(card) | synonyms_of(card)
        assert taken & names == set()
        taken |= names
