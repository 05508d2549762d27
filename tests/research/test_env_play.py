"""What agents are shown and paid, in games written out move by move."""

import pytest

from tests.research.driving import FULL_VILLAGE, Driver
from tests.support.words import words
from werewolf import Choice
from werewolf.bots import Claim

NIGHT = ["robber", "werewolf", "seer", "drunk", "villager", "troublemaker", "werewolf"]
WOLF, ALPHA, SEER, DOCTOR, WITCH, DRUNKARD, VILLAGER, OTHER = range(8)
PLAIN = ["werewolf", "werewolf", "seer", "doctor", "witch", "villager", "villager", "villager"]


def hunt(table, victim, others=None):
    table.skip_to("night")
    table.step()
    table.step({WOLF: ("kill", victim), ALPHA: ("kill", victim)} | (others or {}))


def test_one_night_shows_each_seat_its_night_and_pays_by_the_card_at_dawn():
    table = Driver("one-night", NIGHT, render_mode="ansi")
    card = table.env.cards.index
    assert list(table.legal(1).values()) == [Choice("pass")]
    table.step({0: ("rob", 1), 2: ("look", "center-1", "center-3"), 3: ("drink", "center-2")})
    assert table.ones(0, "saw") == [(0, card("werewolf"))]
    assert table.ones(2, "saw") == [(4, card("villager")), (6, card("werewolf"))]
    assert [at for _, at in table.ones(3, "chose")] == [5] and table.ones(3, "saw") == []
    dealt, held = table.env.state()[: 2 * 7 * 6].reshape(2, 7, 6).argmax(2)
    assert (dealt[0], held[0]) == (card("robber"), card("werewolf"))

    table.step({0: "I was the Robber. I robbed player_2 and saw the Seer.", 1: "player_0 is a werewolf."})
    assert table.ones(3, "claims") == [(0, card("robber"))]
    assert table.ones(3, "claims_saw") == [(0, 2, card("seer"))]
    assert table.ones(3, "accuses") == [(1, 0)]
    table.step({0: "I take back what I said."})
    assert table.ones(3, "claims") == table.ones(3, "claims_saw") == []

    table.skip_to("vote")
    table.step({0: ("vote", 1), 1: ("vote", 0), 2: ("vote", 0), 3: ("vote", 0)})
    assert list(table.rewards.values()) == [-1, 1, 1, 1]
    assert all(table.over.values()) and table.ones(1, "alive") == [1, 2, 3]
    assert "player_1: player_0 is a werewolf." in table.env.render()


def test_a_masked_action_counts_as_running_out_of_time():
    table = Driver("one-night", NIGHT)
    rob = table.number(0, ("rob", 1))
    *_, infos = table.env.step({"player_1": rob, "player_2": rob})  # The Drunk is left out, and may not pass.
    assert [info["illegal"] for info in infos.values()] == [False, True, True, True]
    assert table.env.game.cards["player_1"] == "werewolf"
    assert table.env.game.cards["player_3"] != "drunk"


def test_a_doppelganger_tells_her_night_in_two_claims():
    table = Driver("one-night", ["doppelganger", *NIGHT])
    table.step({0: ("copy", 1)})
    table.step({0: ("rob", 2)})
    table.step({0: "I was the Doppelganger. I copied player_1, who was the Robber."})
    whole = Claim("player_0", "doppelganger", ("player_1", "player_2"), ("robber", "werewolf"))
    claims = [getattr(meaning, "claim", None) for meaning in table.legal(0).values()]
    assert whole in claims and Claim("player_0", "robber") in claims


def test_a_seer_adds_a_night_at_a_time_to_her_claim():
    table = Driver("classic", PLAIN)
    hunt(table, OTHER, {SEER: ("inspect", WOLF)})
    assert table.ones(SEER, "inspected") == [(WOLF, 0)]
    table.step({SEER: "I'm the Seer. I checked player_0: a wolf."})
    table.step({SEER: "I checked player_3: not a wolf."})
    assert table.ones(VILLAGER, "claims_saw") == [(SEER, WOLF, 0), (SEER, DOCTOR, 1)]


def test_wolves_see_the_packs_picks_and_everyone_sees_open_votes():
    table = Driver("classic", PLAIN)
    assert len(table.legal(SEER)) == 1
    table.step({WOLF: ("kill", SEER), ALPHA: ("kill", OTHER)})
    assert table.ones(WOLF, "pointing") == [(WOLF, SEER), (ALPHA, OTHER)]
    table.step({WOLF: ("kill", OTHER), ALPHA: ("kill", OTHER)})
    assert table.ones(SEER, "died") == [OTHER]
    table.skip_to("vote")
    table.step(dict.fromkeys(range(1, 7), ("vote", WOLF)))
    assert len(table.ones(OTHER, "pointing")) == 6
    table.step({SEER: ("vote", ALPHA)})
    assert table.ones(WOLF, "votes") == [(SEER, ALPHA)] and table.ones(WOLF, "voted_out") == []


def test_a_healing_witch_is_shown_the_victim():
    table = Driver("classic", PLAIN, options={"witch": "heals"})
    hunt(table, SEER)
    assert table.ones(WITCH, "victim") == [SEER]
    table.step({WITCH: ("save", SEER)})
    assert table.ones(OTHER, "someone_saved") == [()] and table.ones(OTHER, "died") == []


def test_the_dead_stay_at_the_table_can_return_and_win_with_their_team():
    table = Driver("classic", PLAIN)
    hunt(table, SEER)
    assert list(table.legal(SEER).values()) == [Choice("pass")]
    assert not any(table.over.values())
    table.vote_out(WOLF)
    table.step()
    table.step({ALPHA: ("kill", OTHER), WITCH: ("resurrect", SEER)})
    assert table.ones(WOLF, "revived") == [SEER] and len(table.legal(SEER)) > 1
    table.vote_out(ALPHA)
    assert list(table.rewards.values()) == [-1, -1, 1, 1, 1, 1, 1, 1]
    assert table.env.game.result.dead == ("player_0", "player_1", "player_7")


def test_a_classic_draw_pays_nothing():
    table = Driver("classic", PLAIN)
    table.skip_to("over")
    assert set(table.rewards.values()) == {0}


@pytest.mark.parametrize(
    ("said", "dead"),
    [
        ({ALPHA: words("env-says.denies"), DRUNKARD: "nod"}, []),
        ({ALPHA: words("env-says.accuses", name="player_2")}, []),
        ({ALPHA: "I'm a Villager.", DRUNKARD: "point"}, [ALPHA]),
        ({ALPHA: "point", DRUNKARD: "I'm the Drunkard."}, [ALPHA, DRUNKARD]),
    ],
)
def test_vows_are_judged_by_the_words_of_each_action(said, dead):
    table = Driver("classic", FULL_VILLAGE)
    table.skip_to("talk")
    table.step(said)
    assert table.ones(OTHER, "said_werewolf") == ([] if ALPHA in dead else [ALPHA])
    table.skip_to("night")
    assert [seat for seat in range(8) if table.ones(seat, "marked")] == dead
    table.skip_to("talk")
    assert table.ones(OTHER, "died") == dead


def test_without_talk_no_vow_is_judged():
    table = Driver("classic", FULL_VILLAGE, talk_rounds=0)
    table.skip_to("over")
    assert table.env.game.result.dead == ()
