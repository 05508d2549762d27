"""How the deducer plays One Night."""

import pytest

from tests.bots.support import accuses, claims, one_night
from werewolf.bots import Claim, Remark
from werewolf.solver import fits

SEEDS = range(12)


@pytest.fixture
def never_daring(monkeypatch):
    monkeypatch.setattr("werewolf.bots._one_night._lies._DARES", -1)


def test_a_villager_tells_its_night():
    table = one_night("seer werewolf villager robber troublemaker werewolf", "Ann look Bo")
    remark = table.hear("Ann")
    assert remark.claim == Claim("Ann", "seer", ("Bo",), ("werewolf",))
    assert all(word in remark.text for word in ("Seer", "Bo", "Werewolf"))
    assert table.target("Ann") == "Bo"


def test_a_doppelganger_tells_both_parts():
    table = one_night("doppelganger seer werewolf villager robber werewolf", "Ann copy Bo", "Ann look Cy")
    assert table.hear("Ann").claim == Claim("Ann", "doppelganger", ("Bo", "Cy"), ("seer", "werewolf"))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_robber_who_took_a_wolf_plays_for_the_wolves(seed):
    table = one_night("robber werewolf villager villager seer troublemaker werewolf", "Ann rob Bo", seed=seed)
    claim = table.hear("Ann").claim
    assert claim.role != "werewolf" and claim != Claim("Ann", "robber", ("Bo",), ("werewolf",))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wolf_whose_card_was_moved_owns_up_and_hunts_it(seed):
    table = one_night("werewolf troublemaker villager villager seer robber werewolf", "Bo swap Ann Cy", seed=seed)
    table.say(claims("Bo", "troublemaker"), claims("Cy", "villager"), claims("Dee", "villager"))
    assert table.hear("Ann").claim.role != "werewolf"
    table.say(claims("Bo", "troublemaker", "Ann Cy"))
    table.say(accuses("Bo", "Dee"))
    assert Claim("Ann", "werewolf", met=()) in [remark.claim for remark in table.hear_out("Ann")]
    assert table.target("Ann") == "Cy"


def test_a_villager_who_was_handed_a_wolf_protects_the_other_one():
    table = one_night("werewolf troublemaker villager werewolf villager seer robber villager", "Bo swap Ann Cy")
    table.say(claims("Cy", "villager"), claims("Eli", "villager"), claims("Dee", "robber", "Eli", "villager"))
    table.say(Remark("Ann", "…", Claim("Ann", "werewolf", met=("Dee",))), accuses("Ann", "Dee"), accuses("Bo", "Dee"))
    table.say(claims("Bo", "troublemaker", "Ann Cy"))
    assert table.target("Eli") in ("Cy", "Dee")
    assert table.target("Cy") != "Dee"


@pytest.mark.parametrize("card", ["werewolf", "minion"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_safe_lie_fits_what_is_public_and_is_kept(card, seed, never_daring):
    cards = f"{card} seer robber villager werewolf troublemaker villager insomniac"
    table = one_night(cards, "Bo look center-1 center-2", "Cy rob Dee", seed=seed)
    table.say(claims("Bo", "seer", "center-1 center-2", "troublemaker villager"))
    table.say(claims("Cy", "robber", "Dee", "villager"), claims("Dee", "villager"))
    public = [each.remark.claim for each in table.heard]
    lie = table.hear("Ann").claim
    assert lie.role == "insomniac" and fits(table.game.view(), public, lie)
    table.say(accuses("Bo", "Ann"), accuses("Cy", "Ann"), Remark("Dee", "…", asks=("Ann",)))
    assert {remark.claim for remark in table.hear_out("Ann")} - {None} == {lie}
    assert table.target("Ann") != "Eli"


def test_it_answers_each_time_it_is_asked_and_only_then():
    table = one_night("robber seer villager werewolf troublemaker werewolf", "Ann rob Bo")
    table.say(claims("Cy", "villager"))
    told = table.hear_out("Ann")[0].claim
    for _ in range(3):
        table.say(Remark("Bo", "what were you again?", asks=("Ann",)))
        assert [remark.claim for remark in table.hear_out("Ann")] == [told]
        table.say(Remark("Cy", "anyone want tea"))
        assert table.hear("Ann") is None


def test_it_asks_the_silent_once_and_relents_when_they_answer():
    table = one_night("villager villager villager werewolf seer robber werewolf", seed=1)
    table.say(claims("Bo", "villager"), claims("Dee", "seer", "center-1 center-2", "werewolf werewolf"))
    said = table.hear_out("Ann")
    assert [remark.asks for remark in said if remark.asks] == [("Cy",)]
    table.say(claims("Cy", "villager"))
    assert table.hear("Ann").circle


def test_it_asks_for_the_rest_of_a_bare_claim_once():
    table = one_night("villager seer werewolf robber troublemaker werewolf")
    table.say(claims("Bo", "seer"), claims("Cy", "robber", "Bo", "seer"))
    assert [remark.asks for remark in table.hear_out("Ann") if remark.asks] == [("Bo",)]
    table.say(claims("Bo", "seer"))
    assert table.hear_out("Ann") == []


def test_a_contradiction_is_pointed_out_once():
    table = one_night("villager villager seer werewolf robber troublemaker werewolf", "Cy look Ann")
    table.say(claims("Cy", "seer", "Ann", "villager"), claims("Dee", "seer", "Bo", "villager"))
    (remark,) = [remark for remark in table.hear_out("Ann", "Bo") if remark.doubts]
    assert remark.doubts == ("Cy", "Dee") and "Seer" in remark.text


def test_the_troublemaker_holds_back_until_the_rest_have_claimed():
    table = one_night("troublemaker villager werewolf seer robber werewolf", "Ann swap Bo Cy")
    assert table.hear("Ann").claim == Claim("Ann", "troublemaker")
    table.say(claims("Bo", "villager"), claims("Cy", "seer", "Bo", "villager"))
    assert table.hear("Ann").claim == Claim("Ann", "troublemaker", ("Bo", "Cy"))


def test_with_both_wolves_in_the_center_they_vote_round_the_circle():
    cards = "seer robber troublemaker villager villager werewolf werewolf villager"
    table = one_night(cards, "Ann look center-1 center-2", "Bo rob Dee", "Cy swap Ann Eli")
    seats = table.game.seats
    assert any(remark.circle for remark in table.hear_out(*seats))
    assert [table.target(player) for player in seats] == [*seats[1:], seats[0]]


def test_a_minion_without_wolves_breaks_the_circle():
    table = one_night("minion seer villager villager werewolf werewolf villager", "Bo look center-1 center-2")
    table.hear_out(*table.game.seats)
    assert table.target("Bo") == "Cy"
    assert table.target("Ann") in ("Cy", "Dee")


def test_a_tanner_tells_the_lie_that_a_careful_wolf_avoids(never_daring):
    def caught(card, seed):
        deck = f"{card} seer robber villager villager werewolf troublemaker villager"
        table = one_night(deck, "Bo look Dee", "Cy rob Eli", seed=seed)
        table.say(claims("Bo", "seer", "Dee", "villager"), claims("Cy", "robber", "Eli", "villager"))
        public = [each.remark.claim for each in table.heard]
        return not fits(table.game.view(), public, table.hear("Ann").claim)

    assert sum(caught("werewolf", seed) for seed in SEEDS) == 0
    assert sum(caught("tanner", seed) for seed in SEEDS) >= 9


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lone_wolf_talks_just_as_the_villager_it_claims_to_be(seed):
    def talk(cards):
        table = one_night(cards, "Bo look Cy", seed=seed)
        table.say(claims("Ann", "villager"), claims("Bo", "seer", "Cy", "villager"), claims("Cy", "villager"))
        table.say(claims("Dee", "seer", "Bo", "robber"), accuses("Cy", "Dee"), accuses("Dee", "Ann"))
        return table.hear_out("Ann")

    wolf = talk("werewolf seer villager minion villager werewolf robber")
    assert len(wolf) > 1
    assert wolf == talk("villager seer villager minion werewolf werewolf robber")
