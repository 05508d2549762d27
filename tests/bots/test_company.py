"""Characters, and how bots keep from repeating themselves."""

import re
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from tests.bots.support import DEDUCER, classic, one_night
from tests.bots.test_wordings import SENTENCE_END
from tests.support.games import day, night
from werewolf import Classic, OneNight, lab
from werewolf._talk.remarks import worded, words_of
from werewolf._text import LANGUAGES, in_language, phrase, read, wordings
from werewolf.bots import Heard, introduction
from werewolf.bots._characters import CHARACTERS
from werewolf.bots._voice import Voice

SEATS = ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo"]
VILLAGE = "villager werewolf seer robber troublemaker villager villager werewolf"


def repeats(remarks, language="en"):
    with in_language(language):
        texts = [read((each,)) for remark in remarks for each in words_of(remark)]
    said = Counter(each for text in texts for each in SENTENCE_END.split(text) if each)
    return [sentence for sentence, times in said.items() if times > 1]


def keys(remark):
    return [each.key for each in words_of(remark)]


@pytest.mark.slow
@pytest.mark.parametrize("kind", [OneNight, Classic])
def test_no_sentence_is_said_twice_in_a_game_of_ten_in_any_language(kind):
    for seed in range(3):
        heard = lab.play(kind.deal(SEATS, Random(seed)), dict.fromkeys(SEATS, DEDUCER), Random(seed))
        assert len(heard) > 10
        for language in LANGUAGES:
            assert repeats((each.remark for each in heard), language) == []


@pytest.mark.parametrize("character", CHARACTERS)
def test_every_wording_is_used_before_any_comes_again_and_then_it_says_so(character):
    situation, count = replace(one_night(VILLAGE).situation("Ann"), character=character), len(wordings("bot-deny"))
    for seed in range(count + 1):
        remark = worded("Ann", Voice(situation, Random(seed)).line("deny", name="Bo"))
        situation = replace(situation, heard=(*situation.heard, Heard(1, remark)))
    *fresh, last = (keys(each.remark) for each in situation.heard)
    assert sorted(key for (key,) in fresh) == sorted(wordings("bot-deny"))
    assert last[0].startswith("bot-once-more.")
    owners = [re.match(r".*\.(?:(\w+)-)?", key)[1] for (key,) in fresh]
    fitting = sum(owner in (character, None) for owner in owners)
    assert owners[0] == character and set(owners[:fitting]) == {character, None}


def test_what_was_said_in_earlier_games_is_avoided():
    situation = one_night(VILLAGE).situation("Ann")
    for _ in range(15):
        situation = replace(situation, earlier=(*situation.earlier, DEDUCER.speak(situation, Random(0))))
    assert repeats(situation.earlier) == []


def test_a_trades_joke_is_told_once_an_evening():
    situation = classic().situation("Ann")
    first = introduction(situation, Random(0), trades=0)
    again = introduction(replace(situation, earlier=(first,)), Random(0), trades=0)
    joke = read((phrase("bot-patter.baker"),))
    assert joke in first.text and joke not in again.text
    assert "baker" in again.text and len(words_of(again)) == 1


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_wolf_words_a_claim_just_as_the_villager_who_makes_it_does(character):
    """In twin games with the same dice, though the wolf throws more of them to make up its lie."""
    honest, lying = (
        one_night(VILLAGE),
        one_night("werewolf villager seer robber troublemaker villager villager werewolf"),
    )
    same = []
    for seed in range(40):
        truth, lie = (
            DEDUCER.speak(replace(table.situation("Ann"), character=character), Random(seed))
            for table in (honest, lying)
        )
        if truth.claim == lie.claim:
            assert truth == lie
            same.append(truth.text)
    assert len(set(same)) > 2


def test_an_introduction_is_the_same_whatever_the_card():
    twins = classic(), classic(cards="werewolf villager werewolf seer doctor villager villager villager")
    for seed, character in enumerate(CHARACTERS):
        one, other = (introduction(replace(each.situation("Ann"), character=character), Random(seed)) for each in twins)
        assert one == other and f".{character}-" in keys(one)[0]


def test_the_chatty_add_more_asides_than_the_blunt_and_each_only_its_own():
    def asides(character):
        situation = replace(one_night(VILLAGE).situation("Ann"), character=character)
        plain = worded("Ann", (phrase("bot-accuse-hunch.a", name="Bo"),), accuses="Bo")
        said = [Voice(situation, Random(seed)).in_character(plain) for seed in range(200)]
        assert {replace(each, text=plain.text, _words=words_of(plain)) for each in said} == {plain}
        added = [key for each in said for key in keys(each)[1:]]
        assert all(f".{character}-" in key for key in added)
        return len(added)

    assert asides("chatty") > 2 * asides("blunt") > 0


def test_a_seer_who_is_hasty_comes_forward_on_less():
    first, second = (night(f"Dee inspect {seen}", f"Bo kill {dead}") for seen, dead in (("Ann", "Jo"), ("Eli", "Ivy")))
    table = classic(first | {"day": day()}, second, cards="villager werewolf villager seer" + " villager" * 6)
    said = {
        character: DEDUCER.speak(replace(table.situation("Dee"), character=character), Random(0))
        for character in CHARACTERS
    }
    assert {character for character, remark in said.items() if remark.claim} == {"blunt", "dramatic", "chatty"}
