"""The classic roles, options and endings.

Ann and Hal are Villagers, Bo a wolf, Cy the Alpha, Dee the Seer, Eli the Doctor, Fay the Witch and Gus the Drunkard.
"""

import re
from random import Random

import pytest

from tests.support.games import classic_script, day, night
from tests.support.words import pattern, placed
from werewolf import Classic, Refused, replay
from werewolf._games import outcome

KILL_HAL = ("Bo kill Hal", "Cy kill Hal")
QUIET = night(day=day())


def played(*rounds, **options):
    return outcome(replay(classic_script(*rounds, **options)))


def said(**part):
    return [{"by": by, "text": text} for by, text in part.items()]


@pytest.mark.parametrize(
    ("actions", "options", "died", "saved"),
    [
        (KILL_HAL, {}, ["Hal"], False),
        (["Bo kill Hal"], {}, [], False),
        (["Bo kill Hal", "Cy kill Ann"], {}, [], False),
        ([*KILL_HAL, "Eli heal Hal"], {}, [], True),
        ([*KILL_HAL, "Eli heal Eli"], {}, ["Hal"], False),
        ([*KILL_HAL, "Eli heal Hal", "Fay poison Hal"], {}, ["Hal"], True),
        (["Bo kill Fay", "Cy kill Fay", "Fay poison Bo"], {}, ["Bo", "Fay"], False),
        ([*KILL_HAL, "Fay save Hal"], {"witch": "heals"}, [], True),
    ],
)
def test_the_nights_choices_take_effect_together_at_dawn(actions, options, died, saved):
    dawn = played(night(*actions), **options)["rounds"][0]
    assert (dawn["died"], dawn["saved"]) == (died, saved)


@pytest.mark.parametrize(
    ("options", "target", "answer"),
    [
        ({}, "Cy", {"werewolf": True}),
        ({}, "Fay", {"werewolf": False}),
        ({"seer_sees": "card"}, "Cy", {"werewolf": True, "card": "alpha-werewolf"}),
    ],
)
def test_the_seer_is_answered_even_on_the_night_she_dies(options, target, answer):
    game = played(night("Bo kill Dee", "Cy kill Dee", f"Dee inspect {target}"), **options)
    assert game["inspected"] == {"Dee": [{"at": target} | answer]}


def test_a_player_who_returns_keeps_their_role_and_the_witch_her_other_potion():
    game = played(
        night("Bo kill Dee", "Cy kill Dee", day=day()),
        night("Fay resurrect Dee", day=day()),
        night("Dee inspect Bo", "Fay poison Bo"),
    )
    assert (game["rounds"][1]["revived"], list(game["inspected"]), game["dead"]) == (["Dee"], ["Dee"], ["Bo"])


def test_the_doctor_may_repeat_by_default_and_otherwise_after_a_night_off():
    heal = night(*KILL_HAL, "Eli heal Hal", day=day())
    assert played(heal, heal)["dead"] == played(heal, QUIET, heal, doctor_repeats=False)["dead"] == []


@pytest.mark.parametrize(
    ("options", "kind", "told"),
    [
        ({}, "saved", [((), ())]),
        ({"name_the_saved": True}, "saved", [(("Hal",), ())]),
        ({}, "card-shown", []),
        ({"reveal_on_death": True}, "card-shown", [(("Gus",), ("drunkard",))]),
        ({}, "perished", []),
    ],
)
def test_the_village_is_told_only_what_the_options_allow(options, kind, told):
    game = replay(classic_script(night(*KILL_HAL, "Eli heal Hal", "Fay poison Gus"), **options))
    assert [(event.at, event.cards) for event in game.view().events if event.kind == kind] == told


@pytest.mark.parametrize(
    ("rule", "votes", "out"),
    [
        ("majority", dict.fromkeys(["Ann", "Dee", "Eli", "Fay"], "Bo"), None),
        ("majority", dict.fromkeys(["Ann", "Dee", "Eli", "Fay", "Gus"], "Bo"), "Bo"),
        ("plurality", {"Ann": "Bo"}, "Bo"),
        ("plurality", {"Ann": "Bo", "Bo": "Ann"}, None),
    ],
)
def test_a_vote_needs_more_than_half_of_the_living_or_a_sole_leader(rule, votes, out):
    assert played(night(day={"votes": votes}), vote=rule)["rounds"][0]["voted_out"] == out


@pytest.mark.parametrize(
    ("talk", "died"),
    [
        ({"said": []}, ["Cy"]),
        ({"said": said(Cy="No WEREWOLVES here!")}, []),
        ({"said": said(Cy="How werewolfish.", Bo="werewolf")}, ["Cy"]),
        ({"said": said(Cy="A werewolf's tooth", Gus="Hic")}, ["Gus"]),
        ({"marked": ["Gus", "Cy"]}, ["Cy", "Gus"]),
    ],
)
def test_a_broken_vow_kills_at_the_next_dawn_whatever_the_doctor_does(talk, died):
    assert played(night(day=day(**talk)), night("Eli heal Cy"))["rounds"][1]["died"] == died


def test_a_marked_alpha_still_hunts_that_night():
    assert played(night(day=day(marked=["Cy"])), night(*KILL_HAL))["dead"] == ["Cy", "Hal"]


def test_a_mark_lapses_when_its_bearer_is_voted_out_even_if_he_returns():
    condemned = day("Gus", "Ann Bo Cy Dee Eli", marked=["Gus"])
    assert played(night(day=condemned), night("Fay resurrect Gus", day=day()), night())["dead"] == []


@pytest.mark.parametrize(
    ("out", "actions", "died"),
    [
        ("Cy", ["Bo kill Hal", "Cy kill Ann"], ["Cy", "Hal"]),
        ("Eli", [*KILL_HAL, "Eli heal Hal"], ["Eli", "Hal"]),
        ("Fay", ["Fay poison Bo"], ["Fay"]),
        ("Hal", [*KILL_HAL, "Eli heal Hal", "Dee inspect Hal"], ["Hal"]),
    ],
)
def test_choices_by_or_about_a_player_put_out_at_night_lapse(out, actions, died):
    game = played(night(*actions, out_by_night=out))
    assert (game["rounds"][0]["died"], game["rounds"][0]["saved"], game["inspected"]) == (died, False, {})


def test_a_removal_by_day_lowers_the_majority_at_once():
    assert played(night(day=day("Bo", "Ann Dee Eli Fay"), out_by_day="Hal"))["dead"] == ["Bo", "Hal"]


@pytest.mark.parametrize(
    ("rounds", "options", "rule", "winners"),
    [
        ([night(out_by_day="Bo Cy")], {}, "no-wolves-left", "Ann Dee Eli Fay Gus Hal"),
        ([night(out_by_night="Ann Dee Eli Fay Gus Hal")], {}, "only-wolves-left", "Bo Cy"),
        ([night(out_by_night="Ann Bo Cy Dee Eli Fay Gus Hal")], {}, "nobody-left", ""),
        ([night(out_by_night="Ann Dee Eli Fay")], {"end_at_parity": True}, "wolves-at-parity", "Bo Cy"),
        ([QUIET] * 3, {}, "stalemate-draw", ""),
        ([night(out_by_night="Ann Dee Eli Fay", day=day()), *[QUIET] * 3], {}, "stalemate-wolves", "Bo Cy"),
        ([night(*KILL_HAL, day=day()), night("Fay resurrect Hal", day=day()), QUIET, QUIET], {}, "stalemate-draw", ""),
    ],
)
def test_each_ending_comes_exactly_when_it_should(rounds, options, rule, winners):
    game = played(*rounds, **options)
    assert (game["rule"], list(game["winners"])) == (rule, winners.split())


@pytest.mark.parametrize(("players", "wolves"), [(7, 2), (15, 2), (16, 4), (19, 4), (20, 5), (40, 10)])
def test_the_suggested_deck_has_more_wolves_at_a_larger_table(players, wolves):
    cards = list(Classic.deal([f"P{number}" for number in range(players)], Random(0)).cards.values())
    assert [cards.count(card) for card in ("werewolf", "seer", "doctor")] == [wolves, 1, 1]


@pytest.mark.parametrize(
    ("cards", "why"),
    [
        ("werewolf" + " villager" * 5, "player-count"),
        ("villager " * 7, "wolf-count"),
        ("werewolf villager " * 4, "wolf-count"),
        ("werewolf witch witch" + " villager" * 4, "repeated-card"),
        ("werewolf robber" + " villager" * 5, "unknown-card"),
    ],
)
def test_an_impossible_deck_is_refused(cards, why):
    with pytest.raises(Refused) as refused:
        played(cards=cards)
    assert refused.value.why == why


HAL_DEAD = night(*KILL_HAL, day=day())


@pytest.mark.parametrize(
    ("rounds", "options", "part"),
    [
        ([night("Bo kill Cy")], {}, pattern("wrong-targets", player="Bo", does="kill")),
        ([night("Dee inspect Dee")], {}, pattern("wrong-targets", player="Dee", does="inspect", given=["Dee"])),
        ([night("Ann kill Hal")], {}, pattern("not-their-action", player="Ann", role="villager", does="kill")),
        ([night("Fay poison Fay")], {}, pattern("wrong-targets", player="Fay", does="poison")),
        ([night(*KILL_HAL, "Fay resurrect Hal")], {}, pattern("wrong-verb", player="Fay", does="resurrect")),
        ([night(*KILL_HAL, "Fay save Hal")], {}, pattern("wrong-verb", player="Fay", does="save")),
        ([night(*KILL_HAL, "Fay save Ann")], {"witch": "heals"}, pattern("wrong-targets", player="Fay", does="save")),
        ([night("Bo kill Hal", "Bo kill Ann")], {}, pattern("repeated-action", player="Bo")),
        ([HAL_DEAD, night("Fay resurrect Hal", "Fay poison Bo")], {}, pattern("two-actions", player="Fay")),
        (
            [night("Fay poison Hal", day=day()), night("Fay poison Bo")],
            {},
            pattern("wrong-verb", player="Fay", does="poison"),
        ),
        (
            [night("Fay poison Hal", day=day()), night("Fay resurrect Hal")],
            {"witch_uses": "one-in-all"},
            pattern("not-their-action", player="Fay", does="resurrect"),
        ),
        (
            [night(day=day(), out_by_day="Hal"), night("Fay resurrect Hal")],
            {},
            pattern("wrong-verb", player="Fay", does="resurrect"),
        ),
        (
            [night("Eli heal Hal", day=day())] * 2,
            {"doctor_repeats": False},
            pattern("wrong-targets", player="Eli", does="heal"),
        ),
        ([night("Fay poison Dee", day=day()), night("Dee inspect Bo")], {}, pattern("is-dead", player="Dee")),
        ([night(*KILL_HAL, day=day("Bo", "Hal"))], {}, pattern("is-dead", player="Hal")),
        ([night(*KILL_HAL, day=day(said=said(Hal="Boo")))], {}, pattern("is-dead", player="Hal")),
        ([night(*KILL_HAL, day=day("Hal", "Bo"))], {}, pattern("wrong-targets", player="Bo", does="vote")),
        ([night(day=day("Bo", "Bo"))], {}, pattern("wrong-targets", player="Bo", does="vote")),
        ([night(day=day(marked=["Ann"]))], {}, pattern("no-vow", player="Ann")),
        ([night(day=day(marked=[], said=said(Bo="Hi")))], {}, pattern("said-and-marked")),
        ([night(), night()], {}, pattern("day-missing")),
        ([QUIET] * 4, {}, pattern("game-over")),
        ([night(out_by_night="Bo Cy", day=day())], {}, pattern("game-over")),
    ],
)
def test_an_impossible_script_is_refused_naming_the_round_and_the_player(rounds, options, part):
    with pytest.raises(
        Refused, match=placed(pattern("place-round", number=len(rounds)), re.compile(".*" + part.pattern))
    ):
        played(*rounds, **options)
