"""What agents may do, see and say with the Daybreak cards."""

import pytest

from tests.research.driving import DAYBREAK, Driver
from tests.support.words import pattern
from werewolf import Choice, Refused
from werewolf._engine import setup_of
from werewolf.bots import Claim
from werewolf.env import parallel_env

SENTINEL, ALPHA, INVESTIGATOR, REVEALER, CURATOR, DREAMER = range(6)
MOVES = {
    SENTINEL: ("shield", CURATOR),
    ALPHA: ("bite", SENTINEL),
    INVESTIGATOR: ("investigate", DREAMER),
    REVEALER: ("reveal", INVESTIGATOR),
    CURATOR: ("bestow", REVEALER),
}


def after_the_night(pile):
    """Also returns what each seat was offered."""
    table, offered = Driver("one-night", DAYBREAK, artifacts=pile), {}
    table.observations, _ = table.env.reset(options={"deal": DAYBREAK, "artifacts": pile})
    while table.phase == "night":
        asked = {seat: list(table.legal(seat).values()) for seat in MOVES}
        asked = {seat: choices for seat, choices in asked.items() if choices != [Choice("pass")]}
        offered |= {seat: [int(at[-1]) for each in choices for at in each.targets] for seat, choices in asked.items()}
        table.step({seat: MOVES[seat] for seat in asked})
    return table, offered


def test_masks_keep_off_shields_and_fellows_and_each_seat_sees_only_its_share_of_the_dawn():
    table, offered = after_the_night(["cudgel", "void"])
    assert offered[ALPHA] == [SENTINEL, INVESTIGATOR, REVEALER] and CURATOR not in offered[CURATOR]
    face_up = INVESTIGATOR, table.env.cards.index("paranormal-investigator")
    for seat in range(6):
        assert [table.ones(seat, part) for part in ("shielded", "shown", "holders")] == [[4], [face_up], [3]]
        assert table.ones(seat, "artifacts") == [(REVEALER, table.env.artifacts.index("cudgel"))] * (seat == REVEALER)
        assert table.ones(seat, "asleep") == [DREAMER] * (seat == ALPHA)
        assert bool(table.ones(seat, "turned")) == (seat == INVESTIGATOR)
    assert table.env.state_space.contains(table.env.state())


def test_another_seats_artifact_shows_in_no_observation_or_mask_but_the_holders():
    one, other = (after_the_night(pile)[0] for pile in (["claw", "mask"], ["mask", "claw"]))
    for agent, seen in one.observations.items():
        same = [(part == other.observations[agent][name]).all() for name, part in seen.items()]
        assert same == [agent != f"player_{REVEALER}", True]
    assert (one.env.state() != other.env.state()).any()


def test_an_artifact_is_claimed_as_one_more_piece_and_stays_until_the_claim_is_withdrawn():
    table, _ = after_the_night(["claw", "void"])
    table.step({REVEALER: "My artifact is the Void."})
    table.step({REVEALER: Claim("player_3", "revealer", ("player_0",), ("witch",), artifact="void")})
    assert table.ones(0, "claims_artifact") == [(REVEALER, 1)] and table.ones(0, "claims_targets") == [(REVEALER, 0)]
    table.step({REVEALER: "I take back what I said."})
    assert table.ones(0, "claims_artifact") == []


def test_the_center_wolf_stays_in_place_and_the_pile_is_shuffled():
    table, tops = parallel_env(deck=DAYBREAK, talk_rounds=0, artifacts=["claw", "void"]), set()
    for seed in range(12):
        table.reset(seed)
        assert table.game.cards["center-4"] == "werewolf" and len(table.agents) == 6
        tops.add(setup_of(table.game).artifacts)
    assert tops == {("claw", "void"), ("void", "claw")}
    with pytest.raises(Refused, match=pattern("env-center-wolf")):
        table.reset(options={"deal": DAYBREAK[::-1]})
    with pytest.raises(Refused, match=pattern("env-wrong-pile")):
        table.reset(options={"artifacts": ["claw", "mask"]})
