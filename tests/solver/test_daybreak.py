"""What the default model makes of the Daybreak cards, and of what is found at dawn."""

import pytest

from tests.solver.brute_force import flat
from tests.support.words import pattern
from werewolf import OneNight, Refused, replay
from werewolf.solver import Claim, fits, solve
from werewolf.solver._files import question_in
from werewolf.solver._one_night import _puzzle
from werewolf.solver._review import review

PLAYERS = {"Ann": "sentinel", "Bo": "alpha-wolf", "Cy": "paranormal-investigator", "Dee": "revealer", "Eli": "curator"}
CENTER = ["villager", "seer", "robber", "dream-wolf"]
NIGHT = ["Ann shield Bo", "Bo bite Eli", "Cy investigate Eli", "Dee reveal Ann", "Eli bestow Dee"]
SCRIPT = {
    "game": "one-night",
    "players": PLAYERS,
    "center": CENTER,
    "artifacts": ["claw"],
    "night": [dict(zip(("by", "does", "targets"), line.split(), strict=True)) for line in NIGHT],
}
GAME = replay(SCRIPT)
ONLOOKER = GAME.view()
TABLE = {
    "game": "one-night",
    "seats": list(PLAYERS),
    "deck": [*PLAYERS.values(), *CENTER],
    "shielded": ["Bo"],
    "face_up": {"Ann": "sentinel"},
    "artifact_holders": ["Dee"],
}
REVEALED = Claim("Dee", "revealer", ("Ann",), ("sentinel",))


def test_what_is_found_at_dawn_is_certain_even_in_a_sample():
    odds = solve(ONLOOKER, [REVEALED], effort=0.05)
    assert not odds.exact
    assert (odds.cards["Ann"], odds.dealt["center-4"]) == ({"sentinel": 1}, {"dream-wolf": 1})
    assert not odds.dealt["center-1"].keys() & {"sentinel", "revealer", "curator", "dream-wolf"}


def test_a_wolf_is_whoever_counts_as_one():
    turned, clawed = solve(GAME.view("Cy")), solve(GAME.view("Dee"))
    assert turned.wolf["Cy"] > 0.5 and "werewolf" not in turned.cards["Cy"]
    assert (clawed.roles["Dee"], clawed.no_wolf) == ({"werewolf": 1}, 0)


@pytest.mark.parametrize(
    "claim",
    [
        Claim("Cy", "sentinel", ("Dee",)),
        Claim("Cy", "seer", ("Bo",), ("villager",)),
        Claim("Bo", "robber", ("Cy",)),
        Claim("Cy", "revealer", ("Ann",), ("seer",)),
        Claim("Cy", "revealer", ("Eli",), ("alpha-wolf",)),
        Claim("Cy", "curator", ("Eli",)),
        Claim("Cy", "paranormal-investigator", ("Eli", "Dee"), ("dream-wolf", "seer")),
        Claim("Cy", "alpha-wolf", ("Bo",)),
        Claim("Cy", "dream-wolf"),
        Claim("Cy", "villager", artifact="void"),
    ],
)
def test_a_claim_that_dawn_or_the_rules_belie_is_a_lie(claim):
    odds = solve(ONLOOKER, [claim])
    assert (odds.honest, odds.conflicts) == ({claim.by: 0}, ((claim,),))
    assert not fits(ONLOOKER, [], claim)


def test_a_believable_claim_of_a_new_power_moves_the_odds():
    before = solve(ONLOOKER)
    bitten = solve(ONLOOKER, [Claim("Cy", "paranormal-investigator", ("Eli",), ("dream-wolf",))])
    assert all(bitten.wolf[player] > before.wolf[player] + 0.2 for player in ("Cy", "Eli"))
    assert solve(ONLOOKER, [Claim("Cy", "seer", ("center-4", "center-1"), ("dream-wolf", "villager"))]).no_wolf > 0.4


def test_repeating_what_everyone_can_see_earns_no_trust():
    bare = solve(ONLOOKER, [Claim("Dee", "revealer")], effort=4).dealt["Dee"]["revealer"]
    assert solve(ONLOOKER, [REVEALED], effort=4).dealt["Dee"]["revealer"] == pytest.approx(bare, abs=0.03)


def test_a_holder_is_believed_most_when_owning_up():
    void, claw = (solve(ONLOOKER, [Claim("Dee", "revealer", artifact=each)]) for each in ("void", "claw"))
    assert 0.05 < void.wolf["Dee"] < claw.wolf["Dee"]
    assert not fits(GAME.view("Dee"), [], Claim("Dee", "revealer", artifact="void"))
    with pytest.raises(Refused, match=pattern("unknown-artifact")):
        solve(ONLOOKER, [Claim("Dee", "revealer", artifact="sword")])


def test_before_dawn_a_missing_mark_says_nothing():
    game = OneNight({"Ann": "villager", "Bo": "sentinel", "Cy": "villager"}, ["villager", "villager", "werewolf"])
    assert solve(game.view("Ann"), model="uniform").cards["Bo"]["sentinel"] == pytest.approx(1 / 5)
    game.act("Bo", "pass")
    game.advance()
    assert "sentinel" not in solve(game.view("Ann"), model="uniform").cards["Bo"]


def test_playing_through_the_engine_agrees_with_the_shortcuts(monkeypatch):
    hands = {"Ann": "curator", "Bo": "alpha-wolf", "Cy": "villager"}
    game = OneNight(hands, ["villager", "villager", "villager", "werewolf"], artifacts=["brand", "cudgel"])
    while game.phase == "night":
        for player, prompt in game.prompts.items():
            game.act(player, prompt.options[0].does, "Bo" if player == "Ann" else "Cy")
        game.advance()
    quick = solve(game.view("Bo"))
    monkeypatch.setattr(_puzzle, "_is_night", lambda view: True)
    assert flat(solve(game.view("Bo")).roles) == pytest.approx(flat(quick.roles))


def test_the_review_catches_a_lie_about_a_shield_or_an_artifact():
    over = replay(SCRIPT | {"votes": dict.fromkeys(PLAYERS, "Bo") | {"Bo": "Ann"}})
    claims = [REVEALED, Claim("Dee", "revealer", artifact="void"), Claim("Bo", "sentinel", ("Cy",))]
    found = review(over._setup, over.events, claims)
    assert (found.lies, found.caught.claim, found.caught.against) == ((1, 2), 2, ())
    assert found.points[0].public == solve(ONLOOKER).wolf


@pytest.mark.parametrize("player", [None, "Dee"])
def test_a_claim_file_says_what_the_game_itself_shows(player):
    claims = [{"by": "dee", "role": "Revealer", "targets": "ann", "saw": "Sentinel", "artifact": "Claw"}]
    view, told = question_in(TABLE | {"claims": claims}, player)
    assert flat(solve(view, told).roles) == pytest.approx(flat(solve(GAME.view(player), told).roles))


def test_a_claim_file_can_leave_artifacts_out():
    harmless = question_in(TABLE | {"left_out": ["claw", "cudgel"]}, None)
    assert "tanner" in solve(ONLOOKER).roles["Dee"].keys() - solve(*harmless).roles["Dee"].keys()


@pytest.mark.parametrize(
    ("change", "part"),
    [
        ({"shielded": ["Zed"]}, "shielded.*Zed"),
        ({"shielded": ["Bo", "Cy"]}, pattern("no-such-dawn")),
        ({"shielded": ["Dee"]}, pattern("no-such-dawn")),
        ({"face_up": {"Ann": "alpha-wolf"}}, pattern("no-such-dawn")),
        ({"face_up": {"Ann": "hunter"}}, pattern("no-such-dawn")),
        ({"face_up": {"Ann": "wizard"}}, "face_up.*wizard"),
        ({"deck": ["werewolf", "seer", *["villager"] * 6]}, pattern("no-such-dawn")),
        ({"left_out": ["claw", "brand", "cudgel", "void", "mask", "shroud"]}, pattern("no-such-dawn")),
        ({"left_out": ["sword"]}, "left_out.*sword"),
        ({"deck": TABLE["deck"][::-1]}, pattern("no-center-wolf", last="sentinel")),
        ({"claims": [{"by": "Dee", "role": "seer", "artifact": "sword"}]}, r"claims\[0\].*sword"),
    ],
)
def test_a_bad_claim_file_is_refused_with_its_cause(change, part):
    with pytest.raises(Refused, match=part):
        question_in(TABLE | change, None)
