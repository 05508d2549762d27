"""Who dies and who wins."""

import pytest

from tests.support.games import script
from tests.support.words import says
from werewolf import replay, story

ALONE = {"tanner_blocks": "when-alone"}
MORTAL = {"minion_must_survive": False}
# Votes among four players, by whom they kill.
KILL = {"": "Bo Cy Dee Ann", "Ann": "Bo Ann Ann Ann", "Ann Bo": "Bo Ann Ann Bo"}


def played(players, votes, *night, **options):
    night += ("Ann copy Bo",) if players.startswith("doppelganger") else ()
    return replay(script(f"{players} villager villager werewolf", *night, votes=votes, **options))


@pytest.mark.parametrize(
    ("players", "votes", "dead"),
    [
        ("villager villager villager werewolf", "Bo Cy Dee Ann", ""),
        ("villager villager villager werewolf", "Bo Ann Ann Cy", "Ann"),
        ("villager villager villager werewolf", "Dee Cy Dee Cy", "Cy Dee"),
        ("hunter villager villager werewolf", "Bo Cy Dee Ann", ""),
        ("hunter villager villager werewolf", "Dee Ann Ann Ann", "Ann Dee"),
        ("hunter villager villager werewolf", "Dee Cy Bo Bo", "Bo"),
        ("hunter hunter villager werewolf", "Bo Ann Ann Ann", "Ann Bo"),
        ("villager werewolf hunter hunter hunter", "Eli Eli Bo Cy Dee", "Bo Cy Dee Eli"),
    ],
)
def test_the_most_votes_kill_and_hunters_shots_chain(players, votes, dead):
    assert played(players, votes).result.dead == tuple(dead.split())


def test_it_is_the_holder_of_the_hunter_who_shoots():
    assert played("robber hunter werewolf", "Cy Ann Ann", "Ann rob Bo").result.dead == ("Ann", "Cy")
    assert played("robber hunter werewolf", "Bo Cy Bo", "Ann rob Bo").result.dead == ("Bo",)


@pytest.mark.parametrize(
    ("players", "dead", "options", "winners", "rule"),
    [
        ("werewolf minion tanner seer", "Ann", {}, "Dee", "wolf-died"),
        ("werewolf seer werewolf mason", "Ann Bo", {}, "Bo Dee", "wolf-died"),
        ("werewolf tanner tanner seer", "Ann Bo", {}, "Bo Dee", "wolf-died"),
        ("doppelganger werewolf minion seer", "Ann", {}, "Dee", "wolf-died"),
        ("werewolf werewolf minion tanner", "Ann", {}, "", "wolf-died"),
        ("seer minion tanner mason", "", {}, "Ann Dee", "no-wolf-no-death"),
        ("tanner werewolf minion seer", "Ann", {}, "Ann", "tanner-died"),
        ("tanner seer werewolf minion", "Ann Bo", {}, "Ann", "tanner-died"),
        ("tanner seer mason minion", "Ann Bo", {}, "Ann", "tanner-died"),
        ("tanner werewolf minion seer", "Ann", ALONE, "Ann", "tanner-died"),
        ("tanner tanner werewolf seer", "Ann Bo", ALONE, "Ann Bo", "tanner-died"),
        ("doppelganger tanner werewolf seer", "Ann", {}, "Ann", "tanner-died"),
        ("tanner seer werewolf minion", "Ann Bo", ALONE, "Ann Cy Dee", "wolves-survived"),
        ("seer werewolf minion tanner", "", {}, "Bo Cy", "wolves-survived"),
        ("minion werewolf seer tanner", "Ann", {}, "Ann Bo", "wolves-survived"),
        ("seer minion mason tanner", "Ann", {}, "Bo", "minion-without-wolves"),
        ("tanner seer mason minion", "Ann Bo", ALONE, "Ann Dee", "minion-without-wolves"),
        ("minion seer mason mason", "Ann Bo", MORTAL, "Ann", "minion-without-wolves"),
        ("doppelganger minion seer mason", "Ann", {}, "Bo", "minion-without-wolves"),
        ("doppelganger minion seer mason", "Ann", MORTAL, "Bo", "minion-without-wolves"),
        ("doppelganger minion seer mason", "Ann Bo", MORTAL, "Ann Bo", "minion-without-wolves"),
        ("minion tanner seer mason", "Ann Bo", ALONE | MORTAL, "Ann Bo", "minion-without-wolves"),
        ("minion tanner seer mason", "Ann Bo", ALONE, "Bo", "minion-died"),
        ("minion seer mason mason", "Ann Bo", {}, "", "minion-died"),
        ("minion seer mason mason", "Ann", MORTAL, "", "minion-died"),
        ("seer mason mason tanner", "Ann", {}, "", "needless-death"),
        ("tanner seer mason mason", "Ann Bo", ALONE, "Ann", "needless-death"),
    ],
)
def test_the_first_rule_that_applies_decides_the_winners(players, dead, options, winners, rule):
    result = played(players, KILL[dead], **options).result
    assert (" ".join(result.dead), " ".join(result.winners), result.rule) == (dead, winners, rule)


def test_the_card_held_at_dawn_decides_the_team():
    assert played("robber werewolf seer mason", KILL["Ann"], "Ann rob Bo").result.winners == ("Bo", "Cy", "Dee")


@pytest.mark.parametrize(
    ("players", "dead", "headline", "rule"),
    [
        (
            "werewolf tanner seer minion",
            "Ann Bo",
            "The village wins, and so does the Tanner: Bo and Cy.",
            "wolf-died",
        ),
        ("seer minion tanner tanner", "", "The village wins: Ann.", "no-wolf-no-death"),
        ("tanner tanner werewolf seer", "Ann Bo", "The Tanners win: Ann and Bo.", "tanner-died"),
        ("seer werewolf mason mason", "Ann", "The werewolves win: Bo.", "wolves-survived"),
        ("seer minion mason mason", "Ann", "The Minion wins: Bo.", "minion-without-wolves"),
        ("minion seer mason mason", "Ann", "Nobody wins.", "minion-died"),
        ("seer hunter mason mason", "Ann", "Nobody wins.", "needless-death"),
    ],
)
def test_the_story_ends_with_the_winners_and_the_rule(players, dead, headline, rule):
    *_, winners, reason = story(played(players, KILL[dead])).splitlines()
    assert winners.strip() == headline
    assert says(reason, f"rule-{rule}")
