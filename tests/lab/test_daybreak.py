"""Decks with a center wolf and artifacts."""

import io
import json

import pytest

from tests.support.words import pattern, says
from werewolf import Refused, lab
from werewolf._games import ruleset
from werewolf.bots import BOTS
from werewolf.lab._decks import possible_decks

DECK = ["curator", "alpha-wolf", "werewolf", "seer", "witch", "villager", "dream-wolf"]


def played(**settings):
    scripts = io.StringIO()
    report = lab.simulate("one-night", 3, 120, deck=DECK, bots="random", seed=1, scripts=scripts, **settings)
    return report, [json.loads(line) for line in scripts.getvalue().splitlines()]


def test_the_center_wolf_stays_in_place_and_an_artifact_makes_a_side_that_the_deck_lacks():
    report, games = played()
    assert {game["center"][3] for game in games} == {"dream-wolf"} and "dream-wolf" not in report.roles
    assert len({game["artifacts"][0] for game in games if game.get("artifacts")}) == 6
    assert report.wins["tanner"].rate > 0


def test_artifacts_can_be_left_out(command):
    report, games = played(artifacts=["Claw", "void"])
    assert {each for game in games for each in game.get("artifacts", ())} == {"claw", "void"}
    assert "tanner" not in report.wins
    flags = ("--players", "3", "--deck", ",".join(DECK), "--bots", "random", "--games", "2", "--jobs", "1")
    assert "Tanner" in command("simulate", "one-night", *flags)[1]
    assert "Tanner" not in command("simulate", "one-night", *flags, "--artifacts", "none")[1]
    assert says(command("simulate", "one-night", *flags, "--artifacts", "clow")[2], "did-you-mean", nearest="claw")


def test_a_tournament_does_not_go_on_with_other_artifacts(tmp_path):
    def run(artifacts):
        entrants, state = ["random", "tests.lab.test_daybreak:Other"], tmp_path / "state"
        return lab.tournament("one-night", 3, entrants, 2, deck=DECK, seed=1, state=state, artifacts=artifacts)

    assert sorted(run(None).entrants[0].wins) == ["village", "wolves"]
    with pytest.raises(Refused, match=pattern("tournament-part.left-out")):
        run(["claw"])


class Other(BOTS["random"]):
    pass


def test_a_further_box_adds_its_cards_and_each_spare_wolf_can_lie_in_the_center():
    core = ["alpha-wolf", "seer", "robber", "witch", "curator"]
    decks = possible_decks(ruleset("one-night"), 3, ["werewolf", "seer", "robber"], core, ["dream-wolf"], ["Daybreak"])
    assert {deck[6:] for deck in decks} == {("werewolf",), ("mystic-wolf",)}
    assert all(deck.count(deck[6]) == 1 for deck in decks) and any("revealer" in deck for deck in decks)
    with pytest.raises(Refused, match=pattern("balance-unknown-box", known=["daybreak"])):
        lab.balance("one-night", 3, boxes=["dusk"])


@pytest.mark.parametrize("seed", ["1", "23"], ids=["the decks differ in more", "and in nothing else"])
def test_a_ranking_names_the_center_wolf(command, seed):
    cards = (
        "--own",
        "werewolf=2,seer,robber",
        "--box",
        "daybreak",
        "--include",
        "alpha-wolf,seer,robber,witch,curator",
    )
    small = ("--bots", "random", "--games", "2", "--top", "2", "--jobs", "1", "--seed", seed)
    printed = command("balance", "one-night", "--players", "3", *cards, *small)[1]
    assert sum(says(f" {line}", "balance-center-wolf", cards="") for line in printed.splitlines()) == 2
