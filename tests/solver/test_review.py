"""The figures behind the chart that follows a game."""

import pytest

from tests.solver.test_claims import ACCUSES, KILL_HAL, PLAIN, PLAIN_DECK, ROBBED
from tests.support.games import classic_script, day, night, script
from tests.support.words import pattern
from werewolf import Refused, replay
from werewolf.solver import Claim, solve
from werewolf.solver._review import Catch, review

CARDS = "robber villager seer werewolf troublemaker villager villager werewolf"
GAME = replay(script(CARDS, "Ann rob Bo", "Cy look Dee", votes="Dee Dee Dee Ann Dee"))


def reviewed(game, claims, **how):
    return review(game._setup, game.events, claims, **how)


def test_one_night_charts_each_claim_and_finds_the_first_lie_that_showed():
    claims = [ROBBED, PLAIN, Claim("Bo", "villager"), ACCUSES, Claim("Dee", None)]
    found = reviewed(GAME, claims, seat="Cy")
    assert [(point.after, point.claim) for point in found.points] == [
        ("start", None),
        *(("claim", n) for n in range(5)),
    ]
    assert found.points[0].public == pytest.approx(dict.fromkeys(GAME.seats, 2 / 8))
    assert found.points[2].public == solve(GAME.view(), claims[:2]).wolf
    assert found.points[2].own == solve(GAME.view("Cy"), claims[:2]).wolf
    assert found.lies == (1,)
    assert found.caught == Catch(point=4, claim=1, against=(3,))
    assert found.caught_from_seat == Catch(point=2, claim=1, against=())


def test_a_lie_that_nothing_contradicted_was_not_caught_and_neither_is_ones_own():
    found = reviewed(GAME, [PLAIN, Claim("Dee", None), ACCUSES], seat="Dee")
    assert (found.lies, found.caught, found.caught_from_seat) == ((0,), None, None)


def test_endless_claims_are_charted_at_intervals_that_keep_the_catch():
    claims = [ROBBED] * 199 + [PLAIN, ROBBED, ACCUSES] + [ROBBED] * 100
    found = reviewed(GAME, claims)
    assert len(found.points) < 60
    assert (found.points[found.caught.point].claim, found.points[-1].claim) == (201, 301)
    assert found.points[-1].own is None


def test_classic_charts_dawns_claims_and_votes_with_what_was_known_at_the_time():
    first = night(*KILL_HAL, "Dee inspect Ann", day=day("Bo", "Ann Dee Eli Fay"))
    second = night("Cy kill Gus", "Dee inspect Cy", day=day("Cy", "Ann Dee Eli"))
    game = replay(classic_script(first, second, cards=PLAIN_DECK))
    claims = [
        Claim("Cy", "seer", ("Gus",), ("werewolf",)),
        Claim("Dee", "seer", ("Ann", "Cy"), ("villager", "werewolf")),
    ]
    found = reviewed(game, claims, rounds=[1, 2], seat="Dee")
    told = [f"{point.after} {point.round}" for point in found.points]
    assert told == ["start 0", "dawn 1", "claim 1", "vote 1", "dawn 2", "claim 2", "vote 2"]
    assert [point.own["Cy"] == 1 for point in found.points] == [False] * 4 + [True] * 3
    assert found.points[-1].public["Cy"] > 0.5  # The last vote ended the game, so no wolf need be alive after it.
    assert found.lies == (0,)
    assert found.caught == Catch(point=4, claim=0, against=())  # The wolves killed the player that Cy had accused.
    assert found.caught_from_seat == Catch(point=2, claim=0, against=())


def test_a_game_is_never_reviewed_while_it_is_played():
    with pytest.raises(Refused, match=pattern("review-too-soon")):
        reviewed(replay(script(CARDS)), [])
