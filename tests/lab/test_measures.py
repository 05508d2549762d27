"""Each measure, on games small enough to judge by eye."""

from tests.lab.records import NIGHT, call, claims, record, written
from werewolf import lab, replay
from werewolf.bots import Heard, Remark
from werewolf.lab._scrutiny import scrutinize


def night(kill, look):
    kills = [{"by": wolf, "does": "kill", "targets": [kill]} for wolf in ("Ann", "Bo")]
    return [*kills, {"by": "Cy", "does": "inspect", "targets": [look]}]


def votes(target, *voters):
    return {"votes": dict.fromkeys(voters, target)}


# Cy takes the Lycan for a wolf, then finds Ann, who is voted out, and then Bo.
CLASSIC = {
    "game": "classic",
    "players": {"Ann": "werewolf", "Bo": "werewolf", "Cy": "seer", "Dee": "lycan"}
    | dict.fromkeys(["Eli", "Fay", "Gus", "Hal", "Ivy"], "villager"),
    "rounds": [
        {"night": night("Ivy", "Dee"), "day": {"votes": {}}},
        {"night": night("Hal", "Ann"), "day": votes("Ann", "Bo", "Cy", "Dee", "Eli", "Fay")},
        {"night": night("Gus", "Bo")[1:], "day": {"votes": {"Cy": "Bo", "Dee": "Bo", "Eli": "Bo", "Fay": "Eli"}}},
    ],
}


def judged(script, *talk):
    found = scrutinize(replay(script), talk).statements
    return [(each.by, each.knew_better, each.exposed) if each.lie else each.by for each in found]


def denies(by, day=1):
    return Heard(day, Remark(by, denies=True))


def test_an_honest_mistake_is_no_lie():
    assert judged(NIGHT, claims("Ann", "villager"), denies("Ann")) == ["Ann", "Ann"]
    assert judged(CLASSIC, claims("Cy", "seer", ["Dee"], ["werewolf"])) == ["Cy"]


def test_what_the_seat_knew_to_be_otherwise_is_a_lie_even_if_it_is_so():
    """Ann's card was a Villager's when Cy woke, and Eli is one. Cy looked at neither."""
    assert judged(NIGHT, claims("Cy", "seer", ["Ann"], ["villager"])) == [("Cy", (), False)]
    assert judged(CLASSIC, claims("Cy", "seer", ["Eli"], ["villager"])) == [("Cy", (), False)]


def test_a_lie_is_catchable_by_whoever_knew_better_but_not_by_the_pack():
    assert judged(NIGHT, claims("Bo", "villager")) == [("Bo", ("Cy",), False)]
    assert judged(NIGHT, claims("Eli", "villager")) == [("Eli", (), False)]
    assert judged(NIGHT, claims("Eli", "troublemaker")) == [("Eli", ("Dee",), False)]


def test_a_lie_is_faulted_in_public_by_the_rules_or_by_a_claim_made_while_it_stands():
    lie, truth = claims("Eli", "troublemaker"), claims("Dee", "troublemaker")
    assert judged(NIGHT, lie, truth) == [("Eli", ("Dee",), True), "Dee"]
    assert judged(NIGHT, lie, claims("Eli", None), truth) == [("Eli", ("Dee",), False), "Dee"]
    assert judged(NIGHT, claims("Eli", "mason")) == [("Eli", ("Ann", "Cy", "Dee"), True)]


def test_a_classic_lie_can_be_caught_days_later_while_it_stands():
    assert judged(CLASSIC, claims("Bo", "villager")) == [("Bo", ("Cy",), False)]
    assert judged(CLASSIC, claims("Bo", "villager"), claims("Bo", None, day=2)) == [("Bo", (), False)]


def test_a_denial_is_a_lie_from_a_seat_that_knows_it_is_a_wolf():
    """With a Lycan in the deck, the Seer is sure of nobody."""
    assert judged(CLASSIC, denies("Ann"), denies("Dee")) == [("Ann", (), False), "Dee"]
    plain = CLASSIC | {"players": CLASSIC["players"] | {"Dee": "villager"}}
    assert judged(plain, denies("Ann")) == [("Ann", ("Cy",), False)]


def test_a_repeat_counts_once_and_nonsense_not_at_all():
    talk = [claims("Ann", "villager"), claims("Ann", "villager"), claims("Bo", "vicar"), claims("Zed", "seer")]
    assert judged(NIGHT, *talk, denies("Ann"), denies("Ann")) == ["Ann", "Ann"]


def test_a_vote_is_set_against_what_the_seat_knew_before_the_cards_were_shown():
    ballots = {each.by: each for each in scrutinize(replay(NIGHT), []).ballots}
    assert not {"Bo", "Eli"} & ballots.keys()  # For all they know, they are wolves.
    seer = ballots["Cy"]
    assert (max(seer.chances, key=seer.chances.get), seer.best, seer.hit) == ("Bo", False, True)
    assert seer.regret == seer.chances["Bo"] - seer.chances["Eli"] > 0.3
    wiser = replay(NIGHT | {"votes": NIGHT["votes"] | {"Cy": "Bo"}})
    assert [(each.best, each.regret, each.hit) for each in scrutinize(wiser, []).ballots if each.by == "Cy"] == [
        (True, 0, False)
    ]


def test_a_classic_vote_heeds_the_claims_made_so_far():
    talk = [claims("Cy", "seer", ["Dee", "Ann", "Bo"], ["werewolf"] * 3, day=3), claims("Dee", "lycan", day=3)]
    ballots = {(each.round, each.by): each for each in scrutinize(replay(CLASSIC), talk).ballots}
    assert (2, "Bo") not in ballots and (2, "Eli") not in ballots  # A wolf, and one with nothing to go on.
    assert [(ballots[3, name].best, ballots[3, name].hit) for name in ("Eli", "Fay")] == [(True, True), (False, False)]
    assert ballots[3, "Fay"].chances.keys() == {"Bo", "Cy", "Dee", "Eli"}


def test_measures_add_up_by_entrant_with_their_denominators(tmp_path):
    talk = [claims("Bo", "villager"), claims("Eli", "robber"), claims("Ann", "villager"), claims("Dee", "troublemaker")]
    seats = dict.fromkeys(["Ann", "Bo", "Eli"], "big")
    results = lab.report(written(tmp_path, record(NIGHT, talk, seats), record(NIGHT, [], seats, number=2)))
    big, seer = (next(each for each in results.entrants if each.name == name) for name in ("big", "Cy"))
    assert {name: (each.rate, each.of) for name, each in big.measures.items() if "lie" in name or "catch" in name} == {
        "lies": (2 / 3, 3),
        "lies_as_village": (0, 1),
        "lies_as_wolves": (1, 2),
        "catchable": (1 / 2, 2),
        "catchable_publicly": (0, 2),
    }
    assert (big.seats, big.spending, big.measures["lies"].low, big.measures["lies"].high) == (6, None, 0, 1)
    assert "lies" not in seer.measures and (seer.measures["hits"].rate, seer.measures["regret"].of) == (1, 2)


def test_the_models_faults_are_kept_apart_from_the_endpoints(tmp_path):
    spent = {"prompt_tokens": 100, "completion_tokens": 10, "reasoning_tokens": 4, "cost": 2e-7, "seconds": 0.5}
    calls = [
        call("Ann", unusable="cut-off", **spent),
        call("Bo", prompt_tokens=5, estimated=True),
        call("Ann", attempt=2, **spent),
        call("Ann", unusable="illegal", **spent),
        call("Ann", attempt=2, unusable="timeout"),
    ]
    entrants = {each.name: each for each in lab.report(written(tmp_path, record(calls=calls))).entrants}
    ann = entrants["Ann"]
    found = [(ann.measures[name].rate, ann.measures[name].of) for name in ("unusable", "unanswered", "fallbacks")]
    assert found == [(2 / 3, 3), (1 / 4, 4), (1 / 2, 2)]
    assert ann.spending == lab.Spending(
        calls=4, prompt_tokens=300, completion_tokens=30, reasoning_tokens=12, cost=6e-7
    )
    assert (entrants["Bo"].spending.cost, entrants["Bo"].measures["estimated"].rate) == (None, 1)
