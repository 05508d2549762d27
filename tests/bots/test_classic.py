"""How the deducer plays the classic game. Bo and Cy are the wolves, Dee the Seer and Eli the Doctor."""

from random import Random

import pytest

from tests.bots.support import accuses, claims, classic
from tests.support.games import CLASSIC_CARDS, day, night
from werewolf import Choice, Classic
from werewolf._text import wordings
from werewolf.bots import Claim, Remark, Situation, introduction
from werewolf.solver import fits

SEEDS = range(10)
HAL_DIES = ("Bo kill Hal", "Cy kill Hal")


def test_the_seer_comes_forward_with_a_wolf_and_is_followed_if_nobody_disputes_it():
    table = classic(night(*HAL_DIES, "Dee inspect Bo"))
    remark = table.hear("Dee")
    assert (remark.claim, remark.accuses) == (Claim("Dee", "seer", ("Bo",), ("werewolf",)), "Bo")
    table.say(Remark("Ann", "Well, Bo?", asks=("Bo",)))
    assert {table.target(player) for player in ("Ann", "Dee", "Eli", "Fay", "Gus")} == {"Bo"}


def test_the_seer_keeps_one_innocent_to_herself_until_her_card_is_claimed():
    table = classic(night(*HAL_DIES, "Dee inspect Ann"))
    table.say(Remark("Fay", "…", asks=("Dee",)))
    assert {remark.claim.role for remark in table.hear_out("Dee") if remark.claim} == {"villager"}
    table.say(claims("Bo", "seer", "Gus", "werewolf"))
    assert table.hear("Dee").claim == Claim("Dee", "seer", ("Ann",), ("villager",))
    assert table.target("Dee") == "Bo"


def test_a_seer_about_to_be_voted_out_speaks_up_and_is_spared():
    table = classic(night(*HAL_DIES, "Dee inspect Ann"))
    table.say(accuses("Bo", "Dee"), accuses("Cy", "Dee"), accuses("Fay", "Dee"))
    assert table.target("Gus") == "Dee"
    assert table.hear("Dee").claim.role == "seer"
    assert table.target("Gus") != "Dee"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_named_wolf_who_counter_claims_keeps_the_story_going(seed):
    table = classic(night(*HAL_DIES, "Dee inspect Bo"), seed=seed)
    table.hear("Dee")
    assert not any(remark.claim for remark in table.hear_out("Cy"))
    first = table.hear("Bo").claim
    assert first.role == "seer" and len(first.saw) == 1 and fits(table.game.view(), [], first)
    table.game.advance()
    victim = table.target("Bo")
    assert victim != "Dee"  # Her death would settle the quarrel.
    for wolf in ("Bo", "Cy"):
        table.game.act(wolf, "kill", victim)
    table.game.advance()
    second = table.hear("Bo").claim
    assert (second.targets[:1], second.saw[:1], len(second.saw)) == (first.targets, first.saw, 2)
    assert fits(table.game.view(), [], second)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_doctor_guards_the_seer_and_the_seer_asks_about_someone_new(seed):
    table = classic(night(*HAL_DIES, "Dee inspect Bo", day=day("Bo", "Ann Dee Eli Fay")), seed=seed)
    table.say(claims("Dee", "seer", "Bo", "werewolf"), round=1)
    assert table.target("Eli") == "Dee"
    assert classic(night(*HAL_DIES, "Dee inspect Ann", day=day()), seed=seed).target("Dee") not in ("Ann", None)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_pack_does_not_bite_the_same_shield_twice(seed):
    table = classic(night("Bo kill Eli", "Cy kill Eli", "Eli heal Eli", day=day()), seed=seed)
    table.say(claims("Eli", "doctor"), round=1)
    assert table.target("Bo") != "Eli"


def test_a_wolf_falls_in_with_the_latest_pick():
    picks = {"Bo": Choice("kill", ("Ann",)), "Cy": Choice("kill", ("Gus",))}
    assert classic().target("Bo", picks=picks) == "Gus"


def test_the_witch_poisons_a_known_wolf_and_raises_the_seer():
    escaped = classic(night(*HAL_DIES, "Dee inspect Bo", day=day()), cards=CLASSIC_CARDS)
    assert escaped.choice("Fay").does != "poison"
    escaped.say(claims("Dee", "seer", "Bo", "werewolf"), round=1)
    assert escaped.choice("Fay") == Choice("poison", ("Bo",))

    first = night(*HAL_DIES, "Dee inspect Ann", day=day())
    bereft = classic(first, night("Bo kill Dee", "Cy kill Dee", day=day()), cards=CLASSIC_CARDS)
    bereft.say(claims("Dee", "seer", "Ann", "villager"), round=1)
    assert bereft.choice("Fay") == Choice("resurrect", ("Dee",))


def test_a_person_can_lead_the_vote_but_not_onto_a_cleared_player():
    table = classic(night(*HAL_DIES, "Dee inspect Gus"))
    for name in ("Bo", "Gus"):
        assert table.target("Fay", votes={"Ann": Choice("vote", (name,))}) == name
    table.say(claims("Dee", "seer", "Gus", "villager"))
    assert table.target("Fay", votes={"Ann": Choice("vote", ("Gus",))}) != "Gus"


def test_asking_again_does_not_shake_a_vote():
    table = classic(night(*HAL_DIES))
    table.say(Remark("Ann", "Morning."))
    assert len({table.target("Fay") for _ in range(20)}) == 1


def test_the_drunkard_answers_with_gestures():
    table = classic(night(*HAL_DIES), cards=CLASSIC_CARDS)
    said = [introduction(table.situation("Gus"), table.rng)]
    for meaning in ({"asks": ("Gus",)}, {"accuses": "Gus"}, {"question": "vote", "to": ("Gus",)}):
        table.say(Remark("Ann", "…", **meaning))
        said.append(table.hear("Gus"))
    assert [remark.gesture for remark in said[1:]] == ["shrug", "shake", "point"] and said[0].gesture
    assert not any(remark.text or remark.claim for remark in said)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_alpha_says_the_word_at_once_and_so_does_everyone(seed):
    table = classic(night(*HAL_DIES, "Dee inspect Ann"), cards=CLASSIC_CARDS, seed=seed)
    assert all("werewol" in table.hear(player).text.lower() for player in ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay"))


def test_the_dead_and_the_sleeping_say_nothing():
    assert classic(night(*HAL_DIES)).hear("Hal") is None
    assert classic(night(*HAL_DIES, day=day())).hear("Ann") is None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wolf_talks_just_as_a_villager_would(seed):
    def talk(cards):
        table = classic(night("Bo kill Hal", f"{cards[0]} kill Hal"), cards=cards[1], seed=seed)
        table.say(accuses("Gus", "Fay"), Remark("Fay", "…", asks=("Ann",), accuses="Gus"), accuses("Eli", "Gus"))
        table.say(Remark("Eli", "…", question="suspect", to=("Ann",)), Remark("Gus", "…", accuses="Ann"))
        return table.hear_out("Ann")

    wolf = talk(("Ann", "werewolf werewolf villager villager doctor villager villager villager"))
    assert len(wolf) > 1
    assert wolf == talk(("Cy", "villager werewolf werewolf villager doctor villager villager villager"))


def test_forty_players_introduce_themselves_in_forty_ways():
    game = Classic.deal([f"Player {number}" for number in range(40)], Random(1))
    lines = [introduction(Situation(game.view(player)), Random(0)).text for player in game.seats]
    assert len({line.rpartition(". ")[2] for line in lines}) == 40
    assert (
        "barber"
        in introduction(
            Situation(game.view("Player 3")), Random(0), trades=wordings("trade").index("trade.barber") - 3
        ).text
    )
