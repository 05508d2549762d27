"""How bots answer a person, who is Ann unless a test says otherwise."""

from random import Random

import pytest

from tests.bots.support import accuses, claims, classic, one_night
from tests.support.games import day, night
from werewolf import Choice, Classic
from werewolf._talk.remarks import words_of
from werewolf._text import LANGUAGES, in_language, read
from werewolf.bots import Claim, Remark, Situation, find_bot, understand

HAL_DIES = ("Bo kill Hal", "Cy kill Hal")
FIVE = "villager seer werewolf robber insomniac troublemaker villager werewolf"
LEVELS = pytest.mark.parametrize("level", ["deducer", "novice"])


def asks(question, *to, about=None):
    return Remark("Ann", "…", question=question, to=to, about=about)


def says(by="Ann", **meaning):
    return Remark(by, "…", **meaning)


def kinds(remark):
    return [each.key.removeprefix("bot-").partition(".")[0] for each in words_of(remark)]


def points(remark):
    return [kind.removeprefix("point-") for kind in kinds(remark) if kind.startswith("point-")]


def robbery(**table):
    """Cy, a wolf, says that he robbed Eli, who saw her own card at dawn."""
    cards = "villager seer werewolf villager insomniac troublemaker werewolf robber"
    played = one_night(cards, "Bo look center-1 center-2", **table)
    played.say(claims("Ann", "villager"), claims("Bo", "seer", "center-1 center-2", "troublemaker werewolf"))
    played.say(claims("Cy", "robber", "Eli", "insomniac"), claims("Eli", "insomniac", saw="insomniac"))
    played.say(claims("Dee", "villager"))
    return played


def replies(table, *players):
    return [remark for remark in table.hear_out(*players) if remark.answers == "Ann"]


@LEVELS
@pytest.mark.parametrize(
    "line", [*(asks(each, "Bo") for each in ("suspect", "why", "vote", "summary")), says(asks=("Bo",))]
)
def test_the_bot_named_answers_first_and_each_time_and_no_other_does(level, line):
    bot = find_bot(level)
    for table in (one_night(FIVE, bot=bot), classic(night(*HAL_DIES), bot=bot)):
        for _ in range(3):
            table.say(line)
            assert table.hear("Bo").answers == "Ann"
            assert replies(table, "Bo", "Cy", "Dee") == []


def test_two_questions_in_a_row_are_both_answered():
    table = robbery()
    table.say(asks("summary", "Eli"), asks("vote", "Eli"))
    answer = table.hear("Eli")
    assert "sum-claims" in kinds(answer) and answer.accuses == "Cy"


def test_why_goes_to_the_last_accuser_who_gives_the_chain():
    table = robbery()
    table.say(accuses("Bo", "Dee"), accuses("Eli", "Cy"), asks("why"))
    (answer,) = replies(table, "Bo", "Dee", "Cy", "Eli")
    assert (answer.by, answer.accuses) == ("Eli", "Cy")
    assert {"robbed", "woke-mine", "clash"} <= {*points(answer)}
    assert all(word in answer.text for word in ("Cy", "my card", "Insomniac"))
    for language in LANGUAGES:
        with in_language(language):
            assert "Cy" in read(words_of(answer))


def test_a_typed_why_passes_over_the_protest_of_the_accused():
    table = robbery()
    table.say(accuses("Eli", "Cy"), Remark("Cy", "Not me.", denies=True, answers="Eli"))
    assert understand("why?", "Ann", table.game.view(), talk=table.situation("Ann").today).to == ("Eli",)


def test_a_chain_follows_a_swapped_card():
    table = one_night(
        "villager seer werewolf troublemaker villager robber villager werewolf", "Bo look Cy", "Dee swap Cy Eli"
    )
    table.say(
        claims("Bo", "seer", "Cy", "werewolf"), claims("Dee", "troublemaker", "Cy Eli"), claims("Eli", "villager")
    )
    table.say(claims("Ann", "villager"), claims("Cy", "villager"), asks("suspect", "Dee"))
    answer = table.hear("Dee")
    assert answer.accuses == "Eli" and points(answer)[-3:] == ["saw", "swapped-mine", "travelled"]


def test_the_summary_has_the_claims_the_clash_the_silent_and_the_votes():
    table = one_night(FIVE, "Bo look Dee")
    table.say(claims("Bo", "seer", "Dee", "robber"), claims("Cy", "seer"), accuses("Dee", "Cy"), asks("summary", "Bo"))
    answer = table.hear("Bo")
    assert {"sum-claims", "sum-clash", "sum-silent", "sum-votes"} <= {*kinds(answer)}
    assert all(part in answer.text for part in ("Seer (Bo and Cy)", "Ann, Dee, and Eli", "1 on Cy"))


def test_a_summary_of_forty_long_names_fits_the_chat():
    game = Classic.deal([f"A rather long name {number:02}" for number in range(40)], Random(1))
    game.advance()
    table = classic()
    table.game, (asker, bot, *rest) = game, game.seats
    table.say(
        *(claims(name, "seer", bot[0], "werewolf") for name in rest[:9]),
        *(claims(name, "villager") for name in rest[9:]),
    )
    table.say(Remark(asker, "…", question="summary", to=(bot,)))
    answer = table.hear(bot)
    assert "sum-claims" in kinds(answer) and len(answer.text) <= 500


@LEVELS
@pytest.mark.parametrize("seed", range(4))
def test_it_votes_as_it_said_it_would_whatever_its_card(level, seed):
    for player in ("Bo", "Cy", "Dee", "Eli"):
        for table in (
            robbery(seed=seed, bot=find_bot(level)),
            classic(night(*HAL_DIES), seed=seed, bot=find_bot(level)),
        ):
            table.say(asks("vote", player))
            said = table.hear(player).accuses
            other = next(name for name in ("Ann", "Bo", "Dee") if name not in (player, said))
            table.say(*(accuses(name, other) for name in ("Bo", "Cy", "Dee", "Eli") if name not in (player, other)))
            assert said and table.target(player) == said
            later = [remark.accuses for remark in table.hear_out(player) if remark.accuses]
            assert table.target(player) == (said, *later)[-1]


@pytest.mark.parametrize(
    "line", [asks("suspect", "Dee", about="Fay"), asks("why", "Dee", about="Fay"), says(trusts="Fay")]
)
def test_a_seer_who_has_not_come_forward_answers_as_a_villager_would(line):
    seer = classic(night(*HAL_DIES, "Dee inspect Fay"))
    villager = classic(night(*HAL_DIES), cards="seer werewolf werewolf villager doctor villager villager villager")
    for table in (seer, villager):
        table.say(line)
    answer = seer.hear("Dee")
    assert answer == villager.hear("Dee") and not (answer.claim or answer.trusts)


@pytest.mark.parametrize("question", ["suspect", "why", "vote", "summary"])
def test_a_liar_answers_as_it_would_if_its_story_were_true(question):
    def answer(cards):
        table = one_night(cards, "Cy look Dee")
        table.say(claims("Bo", "villager"), claims("Cy", "seer", "Dee", "robber"), claims("Dee", "robber"))
        table.say(claims("Ann", "seer", "Bo", "robber"), asks(question, "Bo"))
        return table.hear("Bo")

    assert answer("minion werewolf seer robber villager werewolf villager") == answer(
        "minion villager seer robber werewolf werewolf villager"
    )


@LEVELS
def test_it_defends_itself_with_a_ground_to_each_new_accuser_and_whenever_a_person_presses(level):
    for table in (robbery(bot=find_bot(level)), classic(night(*HAL_DIES), bot=find_bot(level))):
        table.say(accuses("Bo", "Eli"))
        assert table.hear("Eli").denies
        table.say(accuses("Bo", "Eli"))
        assert not any(remark.denies for remark in table.hear_out("Eli"))
        for charge in (accuses("Dee", "Eli"), *[says(accuses="Eli")] * 3):
            table.say(charge)
            defence = table.hear("Eli")
            assert defence.denies and defence.answers == charge.by and (points(defence) or defence.claim)


@LEVELS
def test_nobody_joins_a_groundless_accusation_and_one_bot_asks_why(level):
    table = classic(night(*HAL_DIES), bot=find_bot(level))
    table.say(says(accuses="Fay"))
    said = table.hear_out("Dee", "Eli", "Fay", "Gus")
    assert not any(remark.accuses == "Fay" for remark in said)
    assert [(each.question, each.denies) for each in said if each.answers == "Ann"] == [("why", False), (None, True)]
    table.say(asks("suspect", "Gus"))
    assert "nothing" in kinds(table.hear("Gus"))


def test_it_agrees_or_disagrees_with_a_ground():
    table = classic(night(*HAL_DIES, "Dee inspect Fay", day=day()), night("Dee inspect Bo"))
    table.say(claims("Dee", "seer", "Fay", "villager"), round=1)
    table.say(claims("Dee", "seer", "Fay Bo", "villager werewolf"), says(accuses="Bo"))
    agreement = table.hear("Gus")
    assert agreement.accuses == "Bo" and "found" in points(agreement)
    table.say(says(accuses="Fay"))
    objection = table.hear("Gus")
    assert objection.trusts == "Fay" and "cleared" in points(objection)
    table.say(says(trusts="Bo"))
    assert "found" in points(table.hear("Gus"))


def test_a_claim_that_clashes_is_told_what_with():
    table = robbery()
    table.say(says(claim=Claim("Ann", "seer", ("Cy",), ("robber",))))
    (answer,) = replies(table, "Cy", "Dee", "Eli", "Bo")
    assert answer.doubts == ("Ann", "Bo") and "Seer" in answer.text


def test_it_changes_its_mind_on_a_fact_and_says_why():
    table = one_night("seer villager werewolf villager robber troublemaker werewolf", "Ann look Cy")
    table.say(claims("Bo", "villager"), claims("Cy", "robber"), claims("Dee", "villager"))
    assert [remark.accuses for remark in table.hear_out("Bo")][-1] == "Ann"
    table.say(says(claim=Claim("Ann", "seer", ("Cy",), ("werewolf",)), accuses="Cy"))
    answer = table.hear("Bo")
    assert answer.accuses == table.target("Bo") == "Cy" and "moved" in kinds(answer) and "saw" in points(answer)


def test_a_charge_of_silence_ends_with_the_silence():
    table = one_night("villager villager seer werewolf robber troublemaker werewolf", "Cy look Bo")
    table.say(claims("Dee", "robber"))
    assert "Ann" in [remark.accuses for remark in table.hear_out("Bo", "Cy")]
    table.say(says(claim=Claim("Ann", "villager")))
    last = {remark.by: remark for remark in table.hear_out("Bo", "Cy")}
    assert last and all(remark.accuses != "Ann" for remark in last.values())


def test_a_novice_is_reminded_of_a_contradiction_and_not_talked_into_one():
    table = one_night("villager villager robber werewolf villager seer troublemaker werewolf", bot=find_bot("novice"))
    table.say(claims("Cy", "robber"), claims("Dee", "robber"), claims("Eli", "villager"), claims("Ann", "villager"))
    assert not any(remark.doubts for remark in table.hear_out("Bo"))
    table.say(says(doubts=("Cy", "Eli")))
    assert "no-clash" in kinds(table.hear("Bo"))
    table.say(says(doubts=("Cy", "Dee")))
    answer = table.hear("Bo")
    assert answer.doubts == ("Cy", "Dee") and answer.accuses in answer.doubts


def test_a_person_who_talks_aloud_is_asked_to_tap_and_not_blamed():
    def day_with(unheard):
        table = one_night("villager villager werewolf villager seer robber troublemaker werewolf")
        table.situation = lambda player: Situation(table.game.view(player), table.heard, unheard=unheard)
        table.say(claims("Cy", "villager"), claims("Dee", "villager"), claims("Eli", "seer", "Bo", "villager"))
        said = table.hear_out("Bo")
        return [kinds(each)[0] for each in said if each.asks], {each.accuses for each in said}, table.target("Bo")

    assert day_with(())[2] == "Ann"
    asked, accused, vote = day_with(("Ann",))
    assert "tap" in asked and "Ann" not in (*accused, vote)


def test_words_that_were_not_understood_are_no_silence_and_are_asked_after_twice():
    table = one_night(
        "villager villager seer werewolf robber troublemaker villager werewolf", "Cy look Bo", "Eli rob Bo"
    )
    table.say(claims("Dee", "villager"))
    said = []
    for _ in range(4):
        table.say(Remark("Ann", "villagerish me, slept like a log"))
        said += table.hear_out("Bo", "Cy", "Eli")
    assert sum("tap-lost" in kinds(remark) for remark in said) == sum("Ann" in remark.asks for remark in said) == 2
    assert "Ann" not in [remark.accuses for remark in said]


def test_a_guess_that_was_spoken_outweighs_a_silent_vote():
    for guess, other in (("Bo", "Cy"), ("Cy", "Bo")):
        table = classic(night(*HAL_DIES))
        table.say(accuses("Gus", guess))
        assert table.target("Fay", votes={"Ann": Choice("vote", (other,))}) == guess
