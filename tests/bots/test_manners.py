"""Bots are brief, stay with the moment, and give a person, who is Ann, a fair hearing."""

import pytest

from tests.bots.support import accuses, claims, classic, one_night
from tests.bots.test_answers import FIVE, HAL_DIES, asks, kinds, points, replies, robbery, says
from tests.support.games import night
from werewolf import Choice
from werewolf._talk.remarks import words_of
from werewolf._talk.turns import addressed
from werewolf._text import LANGUAGES, in_language, read
from werewolf.bots import Claim, Remark

VILLAGE = ("Dee", "Eli", "Fay", "Gus")


def morning(**table):
    played = classic(night(*HAL_DIES), **table)
    played.people = ("Ann",)
    return played


def test_a_clash_over_one_card_is_told_once_and_again_only_for_a_newcomer():
    table = one_night("villager villager werewolf seer werewolf robber villager troublemaker drunk", "Dee look Bo")
    table.say(claims("Ann", "troublemaker", "Bo Cy"), claims("Bo", "villager"))
    table.say(claims("Cy", "troublemaker", "Bo Eli"), claims("Eli", "seer", "center-1 center-2", "troublemaker drunk"))
    assert len([each for each in table.hear_out("Bo") if each.doubts]) == 1
    table.say(claims("Fay", "seer", "center-2 center-3", "troublemaker robber"))
    assert ["Fay" in each.doubts for each in table.hear_out("Bo") if each.doubts] == [True]


def test_an_old_quarrel_is_not_pointed_out_at_each_new_finding():
    table = morning()
    table.say(says(claim=Claim("Ann", "seer")), claims("Bo", "seer"))
    assert replies(table, "Fay")[0].doubts == ("Ann", "Bo")
    table.say(says(claim=Claim("Ann", "seer", ("Gus",), ("villager",))))
    assert [each.doubts for each in replies(table, "Bo", "Fay")] == [()]


def test_a_card_and_its_deed_are_one_sentence_in_every_language():
    table = morning()
    table.say(claims("Dee", "seer", "Bo", "werewolf"), claims("Bo", "villager"), asks("why", "Gus", about="Bo"))
    answer = table.hear("Gus")
    assert "am" not in points(answer)
    found = next(each for each in words_of(answer) if "point-found" in each.key)
    assert "Seer" in read((found,))
    for language in LANGUAGES:
        with in_language(language):
            assert "Dee" in read((found,)) and "Bo" in read((found,))


@pytest.mark.parametrize("player", ["Bo", "Cy", "Dee", "Eli"])
@pytest.mark.parametrize("question", ["why", "suspect", "vote"])
def test_an_answer_has_no_closer_that_adds_nothing(player, question):
    table = robbery()
    table.say(asks(question, player))
    assert not {"least", "mine-true", "match"} & {*points(table.hear(player))}


def test_a_person_is_not_told_what_they_have_just_claimed():
    table = morning()
    table.say(claims("Dee", "seer", "Gus", "villager"), says(claim=Claim("Ann", "seer"), accuses="Dee"))
    answer = table.hear("Dee")
    assert answer.denies and "am" not in points(answer)


def test_a_first_claim_has_one_sentence_on_the_persons_beside_it():
    table = one_night(FIVE, "Bo look Dee")
    table.say(says(claim=Claim("Ann", "seer")))
    answer = table.hear("Bo")
    assert answer.claim and answer.doubts == ("Ann", "Bo") and not points(answer)


def test_a_good_word_or_a_doubt_gives_its_subject_the_floor():
    assert addressed(says(trusts="Bo")) == addressed(says(doubts=("Bo",))) == ("Bo",)
    assert addressed(says(doubts=("Bo", "Cy"))) == ()


@pytest.mark.parametrize(("between", "thanks"), [(0, True), (3, False)])
def test_thanks_come_at_once_or_never(between, thanks):
    table = morning()
    table.say(says(trusts="Gus"), *[Remark("Fay", "…", _by_bot=True)] * between)
    assert any("thanks" in kinds(each) for each in table.hear_out("Gus")) == thanks


def test_nobody_protests_at_a_charge_that_has_moved_on():
    table = morning()
    table.say(accuses("Fay", "Gus"), accuses("Fay", "Bo"))
    assert not any(each.denies for each in table.hear_out("Gus"))


def test_a_protest_at_a_silent_vote_names_it_as_one():
    table = morning()
    said = table.bot.speak(table.situation("Gus", votes={"Fay": Choice("vote", ("Gus",))}), table.rng)
    assert kinds(said)[0] == "deny-vote" and "Fay" in said.text


def test_why_me_after_a_withdrawn_charge_gets_the_old_reason():
    table = one_night(FIVE, "Bo look center-1 center-3")
    table.say(claims("Bo", "seer", "center-1 center-3", "troublemaker werewolf"), claims("Cy", "seer", "Bo", "robber"))
    table.say(claims("Dee", "robber"), claims("Eli", "insomniac", saw="insomniac"))
    table.say(Remark("Bo", "…", asks=("Ann",), _by_bot=True), accuses("Eli", "Ann"))
    table.say(says(claim=Claim("Ann", "villager")))
    table.hear_out("Eli")
    table.say(asks("why", "Eli", about="Ann"))
    assert kinds(table.hear("Eli")) == ["was-silent"]


def test_a_person_is_reminded_before_their_silence_counts():
    table = one_night(FIVE, "Bo look Dee", "Dee rob Eli")
    table.people = ("Ann",)
    said = table.hear_out("Bo", "Cy", "Dee", "Eli")
    reminded = next(at for at, each in enumerate(said) if "remind" in kinds(each))
    assert sum("Ann" in each.asks for each in said) == 2
    assert "Ann" not in [each.accuses for each in said[:reminded]]


def test_chat_draws_no_call_for_a_claim():
    table = morning()
    table.say(Remark("Ann", "a dream?? lol"))
    assert not any("Ann" in (each.answers, *each.asks) for each in table.hear_out(*VILLAGE))


def test_a_person_who_answers_a_guess_is_mostly_let_off_by_the_whole_table():
    outcomes = []
    for opening in range(20):
        table = morning()
        table.say(Remark("Fay", f"Morning {opening}.", _by_bot=True), accuses("Gus", "Ann"))
        assert table.target("Fay") == "Ann"
        table.say(says(denies=True))
        (outcome,) = {table.target(player) == "Ann" for player in ("Eli", "Fay")}
        outcomes.append(outcome)
    assert 0 < sum(outcomes) <= 12


def test_a_finding_is_not_dropped_for_a_denial():
    for opening in range(5):
        table = classic(night("Bo kill Hal", "Cy kill Hal", "Dee inspect Bo"))
        table.people = ("Bo",)
        table.say(Remark("Fay", f"Morning {opening}.", _by_bot=True), accuses("Gus", "Bo"), says("Bo", denies=True))
        assert table.target("Dee") == "Bo"


def test_another_whom_the_witness_accuses_is_no_defence():
    table = morning()
    table.say(claims("Dee", "seer", "Cy Bo", "werewolf werewolf"), claims("Cy", "villager"))
    table.say(claims("Bo", "villager"))
    for _ in range(3):
        table.say(says(accuses="Bo"))
        assert "Cy" not in table.hear("Bo").text


def test_that_nobody_saw_a_wolf_is_no_answer_to_a_rival():
    table = morning()
    table.say(claims("Eli", "doctor"), claims("Bo", "doctor"))
    for _ in range(3):
        table.say(says(accuses="Eli"))
        assert "no-evidence" not in points(table.hear("Eli"))
