"""How the deducer plays the twelve further classic roles. Bo and Cy are the wolves, and Dee is the Seer."""

from itertools import product

import pytest

from tests.bots.support import accuses, claims, classic
from tests.support.games import NAMES, day, night
from tests.support.words import says
from werewolf import Choice, Refused, lab
from werewolf._games import rules_of
from werewolf._talk.claim_words import claim_words
from werewolf._talk.understand import understand
from werewolf.bots import Claim, Remark, find_bot
from werewolf.bots._llm_briefing import briefing, worded_choices

SEEDS = range(4)
HAL_DIES = ("Bo kill Hal", "Cy kill Hal")


def table_with(cards, *rounds, **how):
    """The cards go to Ann, Eli and Fay."""
    ann, eli, fay = (*cards.split(), "villager", "villager")[:3]
    return classic(*rounds, cards=f"{ann} werewolf werewolf seer {eli} {fay} villager villager villager", **how)


def gang_up(table, name):
    table.say(*(accuses(by, name) for by in ("Bo", "Cy", "Gus") if by != name))


def linked(*lovers, seed=0):
    table = table_with("cupid", seed=seed)
    table.game.act("Ann", "link", *lovers)
    table.game.advance()
    return table


def test_cupid_makes_a_pair_and_names_it_when_in_danger():
    table = table_with("cupid")
    assert table.choice("Ann") in table.game.prompts["Ann"].choices()[:-1]
    table = table_with("cupid", night("Ann link Eli Fay", *HAL_DIES))
    gang_up(table, "Ann")
    assert table.hear("Ann").claim == Claim("Ann", "cupid", ("Eli", "Fay"))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wolf_neither_picks_his_lover_nor_follows_a_pick_of_her(seed):
    table = linked("Bo", "Eli", seed=seed)
    assert table.target("Bo", picks={"Cy": Choice("kill", ("Eli",))}) not in ("Eli", None)


def test_a_lover_stands_by_a_wolf_whom_the_seer_has_named():
    table = table_with("cupid", night("Ann link Bo Eli", *HAL_DIES, "Dee inspect Bo"))
    table.hear("Dee")
    table.say(accuses("Gus", "Bo"))
    assert table.target("Fay") == "Bo" != table.target("Eli")


def test_a_mixed_pair_turns_on_the_rest_of_the_pack():
    first = night("Ann link Bo Eli", *HAL_DIES, day=day("Ann", "Bo Cy Dee Eli Fay"))
    second = night("Bo kill Dee", "Cy kill Dee", day=day("Fay", "Bo Cy Eli Gus"))
    table = table_with("cupid", first, second, night("Bo kill Gus", "Cy kill Gus", out_by_night=NAMES[8]))
    lab.play(table.game, dict.fromkeys(table.game.seats, table.bot), table.rng)
    assert (table.game.result.rule, table.game.result.winners) == ("lovers-left", ("Bo", "Eli"))


def test_masons_vouch_for_each_other_and_call_out_a_false_one():
    table = table_with("mason mason", night(*HAL_DIES))
    gang_up(table, "Eli")
    assert table.hear("Ann").claim == Claim("Ann", "mason", met=("Eli",))
    assert table.hear("Eli").claim == Claim("Eli", "mason", met=("Ann",))
    assert table.target("Fay") not in ("Ann", "Eli")
    table = table_with("mason mason", night(*HAL_DIES))
    table.say(Remark("Bo", "…", Claim("Bo", "mason", met=("Hal",))))
    assert table.hear("Ann").claim.role == "mason" and table.target("Ann") == "Bo"


@pytest.mark.parametrize("seed", SEEDS)
def test_the_minion_contests_the_seer_and_the_pack_spares_him(seed):
    table = table_with("minion", night(*HAL_DIES, "Dee inspect Bo"), seed=seed)
    table.hear("Dee")
    claim = table.hear("Ann").claim
    assert claim.role == "seer" and table.target("Ann") not in ("Bo", "Cy")
    table = table_with("minion", night(*HAL_DIES), seed=seed)
    table.say(claims("Ann", "seer", "Bo", "villager"))  # Only a friend would say so.
    table.game.advance()
    assert table.target("Bo") != "Ann"


def test_the_sorcerer_tests_a_claimant_and_votes_against_the_true_seer():
    table = table_with("sorcerer", night(*HAL_DIES, "Ann scry Dee"))
    table.say(claims("Dee", "seer", "Bo", "werewolf"), claims("Bo", "seer", "Fay", "villager"))
    assert table.target("Ann") == "Dee"
    table.game.advance()
    assert table.choice("Ann") == Choice("scry", ("Bo",))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_tanner_claims_a_power_takes_it_back_and_protests_like_anyone(seed):
    table = table_with("tanner", night(*HAL_DIES, "Dee inspect Fay"), seed=seed)
    gang_up(table, "Ann")
    said = table.hear_out("Ann")
    table.say(Remark("Eli", "Really?"))
    said += table.hear_out("Ann")
    assert [remark.claim.role for remark in said if remark.claim] == ["seer", "villager"]
    assert any(remark.denies for remark in said)


def test_the_mayor_shows_his_card_only_when_it_pays_and_only_once():
    table = table_with("mayor", night(*HAL_DIES))
    assert not any(remark.proclaims for remark in table.hear_out("Ann"))
    gang_up(table, "Ann")
    assert table.hear("Ann").proclaims
    table.game.proclaim("Ann")
    assert not any(remark.proclaims for remark in table.hear_out("Ann"))
    assert table.target("Fay") != "Ann"


def test_the_lab_carries_out_a_proclamation_and_names_a_bot_that_has_no_card_to_show():
    class Showy(type(find_bot("random"))):
        def speak(self, situation, rng):
            shown = any(event.kind == "proclaimed" for event in situation.view.events)
            return None if shown or situation.you != "Ann" else Remark("Ann", proclaims=True)

    table = table_with("mayor", night(*HAL_DIES))
    lab.play(table.game, dict.fromkeys(table.game.seats, Showy()), table.rng)
    assert [event.by for event in table.game.events if event.kind == "proclaimed"] == ["Ann"]
    table = table_with("prince", night(*HAL_DIES))
    with pytest.raises(Refused) as refusal:
        lab.play(table.game, dict.fromkeys(table.game.seats, Showy()), table.rng)
    assert refusal.value.why == "bot-illegal"


@pytest.mark.parametrize("card", ["prince", "lycan", "cursed", "bodyguard", "hunter", "apprentice-seer"])
def test_a_card_is_claimed_in_danger_and_against_a_rival(card):
    for provoke in (lambda table: gang_up(table, "Ann"), lambda table: table.say(claims("Bo", card))):
        table = table_with(card, night(*HAL_DIES))
        provoke(table)
        assert table.hear("Ann").claim.role == card
    assert table.target("Ann") == "Bo"


def test_a_turned_cursed_plays_for_the_pack_and_a_model_is_told_so():
    table = table_with("cursed", night("Bo kill Ann", "Cy kill Ann"))
    assert table.target("Ann") not in ("Bo", "Cy") and table.target("Bo") not in ("Ann", "Cy")
    rules, known = (message["content"] for message in briefing(table.situation("Ann"), ""))
    assert says(rules, "llm-further.turns") and says(known, "llm-now")
    assert "turned" not in briefing(table.situation("Fay"), "")[1]["content"]
    table.game.advance()
    assert table.choice("Ann").does == "kill"


def test_the_apprentice_takes_over_and_reports():
    first = night("Bo kill Dee", "Cy kill Dee", day=day())
    assert table_with("apprentice-seer", first).choice("Ann").does == "inspect"
    table = table_with("apprentice-seer", first, night(*HAL_DIES, "Ann inspect Bo"))
    assert table.hear("Ann").claim == Claim("Ann", "apprentice-seer", ("Bo",), ("werewolf",))
    table.say(accuses("Gus", "Bo"))
    assert table.target("Fay") == "Bo"


@pytest.mark.parametrize("card", ["cupid", "sorcerer"])
def test_a_model_is_offered_the_new_choices_in_words(card):
    game = table_with(card).game
    part, choice = worded_choices(game.prompts["Ann"], game.view("Ann"))[0]
    assert choice.does not in part and all(name in part for name in choice.targets)


def test_every_wording_of_a_new_claim_is_understood():
    view = classic(cards="cupid werewolf minion seer sorcerer mason mason villager villager").game.view()
    made = [
        Claim("Ann", "cupid", ("Bo", "Cy")),
        Claim("Ann", "cupid", ("Ann", "Cy")),
        Claim("Ann", "mason", met=("Bo",)),
        Claim("Ann", "minion", met=("Bo", "Cy")),
        Claim("Ann", "sorcerer", ("Bo", "Cy"), ("villager", "seer")),
    ]
    for claim, luck in product(made, range(0, 400, 8)):
        text = claim_words(claim, rules_of(view), luck)
        assert understand(text, "Ann", view).claim == claim, text
