"""`werewolf solve`, and the files that it reads."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.solver.test_claims import KILL_HAL, PLAIN_DECK
from tests.support.games import classic_script, day, night, script
from tests.support.own_roles import OWN
from tests.support.words import holds, pattern, placed, says, words
from werewolf import Refused, replay
from werewolf.solver import Claim, solve
from werewolf.solver._files import read_question

EXAMPLE = Path(__file__).parents[2] / "examples" / "claims.json"
SCRIPT = script("seer werewolf villager villager villager werewolf", "Ann look center-1 center-2")
TABLE = {
    "game": "one-night",
    "seats": ["Ann", "Bo", "Cy"],
    "deck": ["werewolf", "werewolf", "seer", "robber", "troublemaker", "villager"],
    "claims": [{"by": "Cy", "role": "seer", "targets": ["center-1", "center-3"], "saw": ["werewolf", "villager"]}],
}
VILLAGE = {
    "game": "classic",
    "seats": ["Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"],
    "deck": PLAIN_DECK.split(),
    "options": {"reveal_on_death": True},
    "rounds": [
        {
            "died": ["Hal"],
            "votes": dict.fromkeys(["Ann", "Dee", "Eli", "Fay"], "Bo"),
            "voted_out": "Bo",
            "shown": {"Hal": "villager", "Bo": "werewolf"},
        }
    ],
    "claims": [{"by": "Dee", "role": "seer", "targets": ["Ann"], "saw": ["villager"]}],
}


@pytest.fixture
def saved(tmp_path):
    def save(data, name="question.json"):
        (tmp_path / name).write_text(data if isinstance(data, str) else json.dumps(data), encoding="utf-8")
        return tmp_path / name

    return save


def test_json_has_a_line_for_each_file(saved, command):
    village = classic_script(night(*KILL_HAL), cards=PLAIN_DECK)
    done = command(
        "solve", saved(SCRIPT), saved(village, "village.json"), "--as", "ann", "--model", "uniform", "--json"
    )
    first, second = map(json.loads, done.stdout.splitlines())
    assert first["cards"]["center-1"] == {"villager": 1}
    assert first["cards"]["Bo"] == pytest.approx({"werewolf": 2 / 3, "villager": 1 / 3})
    assert (first["exact"], first["error"]) == (True, 0)
    assert second["wolf"]["Bo"] == pytest.approx(2 / 6)


def test_people_are_told_the_conflicts_and_whether_it_sampled(saved, command):
    crowd = TABLE | {"seats": list("ABCDEF"), "deck": [*TABLE["deck"], "drunk", "insomniac", "minion"]}
    done = command("solve", EXAMPLE, saved(crowd | {"claims": [{"by": "A", "role": "seer"}]}))
    first, second = done.stdout.split("question.json ==")
    assert holds(first, words("solve-conflict", count=2, players=["Cy", "Dee"]), words("solve-exact"))
    assert says(second, "solve-sampled")


def test_one_bad_file_prints_no_answers_and_exits_with_2(saved, command):
    done = command("solve", EXAMPLE, saved(TABLE | {"claims": [{"by": "Cy", "role": "wizard"}]}), "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert holds(
        done.stderr, "question.json: ", placed("claims[0]", pattern("claim-unknown-card", player="Cy", card="wizard"))
    )


def test_other_commands_start_without_numpy():
    check = "import sys, werewolf._cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_a_claim_file_may_be_typed_loosely(saved):
    loose = """
        Game = "One Night"
        Seats = [" Ann", "Bo", "Cy"]
        Deck = ["Werewolf", "werewolf", "SEER", "Robber", "Trouble maker", "Villager"]
        Claims = [
          { by = "bo", role = "Robber", targets = "ANN", saw = "Seer" },
          { by = "bo", role = "" },
          { By = "cy", Role = "Seer", Targets = ["Centre 1", "center_3"], Saw = ["Werewolf", "villager"] },
        ]
    """
    view, claims = read_question(saved(TABLE), None)
    withdrawn = [Claim("Bo", "robber", ("Ann",), ("seer",)), Claim("Bo", None)]
    assert read_question(saved(loose, "loose.toml"), None) == (view, withdrawn + claims)


def test_a_claimant_knows_what_a_player_who_had_that_night_knows(saved):
    lived = script("robber werewolf seer werewolf troublemaker villager", "Cy look center-1 center-3")
    assert solve(*read_question(saved(TABLE), "Cy")).cards == solve(*read_question(saved(lived), "Cy")).cards


@pytest.mark.parametrize("player", [None, "Dee"])
def test_a_classic_claim_file_says_what_the_game_itself_shows(saved, player):
    rounds = night(*KILL_HAL, "Dee inspect Ann", day=day("Bo", "Ann Dee Eli Fay"))
    lived = classic_script(rounds, cards=PLAIN_DECK, reveal_on_death=True)
    expected = solve(replay(lived).view(player), [Claim("Dee", "seer", ("Ann",), ("villager",))]).wolf
    assert solve(*read_question(saved(VILLAGE), player)).wolf == pytest.approx(expected)
    assert solve(*read_question(saved(lived | {"claims": VILLAGE["claims"]}), player)).wolf == expected


def test_a_claim_file_tells_of_a_shot_and_of_a_verb_with_no_target(saved):
    deck = [*PLAIN_DECK.split()[:-1], "hunter"]
    shot = VILLAGE | {"deck": deck, "rounds": [{"died": ["Hal"], "shots": {"Hal": "Cy"}}], "options": {}}
    assert solve(*read_question(saved(shot), None)).cards["Hal"] == {"hunter": 1}
    claims = [{"by": "Ann", "role": "whirlwind", "does": "Blow on"}]
    blown = saved(TABLE | {"deck": [*TABLE["deck"][1:], "whirlwind"], "claims": claims})
    assert read_question(blown, None, OWN)[1] == [Claim("Ann", "whirlwind", does="blow-on")]


@pytest.mark.parametrize(
    ("data", "player", "part"),
    [
        ([], None, pattern("not-a-question")),
        (TABLE | {"game": "chess"}, None, "chess"),
        (TABLE | {"seats": ["Ann", "Bo", "ann"]}, None, pattern("name-repeated", name="ann")),
        (TABLE | {"deck": TABLE["deck"][1:]}, None, pattern("deck-size", needed=6)),
        (TABLE | {"deck": ["seer"] * 6}, None, pattern("repeated-card", card="seer")),
        (TABLE | {"options": {"lone_wolf": "maybe"}}, None, "lone_wolf"),
        (TABLE | {"claim": []}, None, pattern("unknown-field", field="claim")),
        (TABLE | {"claims": "none"}, None, "claims"),
        (TABLE | {"claims": [{"by": "Ann"}]}, None, r"claims\[0\].*role"),
        (TABLE | {"claims": [{"by": "Zed", "role": "seer"}]}, None, r"claims\[0\].*Zed"),
        (TABLE | {"claims": [{"by": "Ann", "role": "seer", "targets": [2]}]}, None, r"claims\[0\].*targets"),
        (TABLE | {"claims": [{"by": "Ann", "role": "seer", "targets": ["center-4"]}]}, None, "Ann.*center-4"),
        (TABLE | {"claims": [{"by": "Ann", "role": "hunter"}]}, "Ann", pattern("own-claim-impossible", player="Ann")),
        (TABLE | {"claims": [{"by": "Ann", "role": "seer", "does": "juggle"}]}, None, "Ann.*juggle"),
        (VILLAGE | {"rounds": [{"shots": {"Hal": "Cy"}}]}, None, "round 1.*Hal"),
        (TABLE | {"rounds": [{}]}, None, pattern("rounds-unwanted")),
        (TABLE, "Ann", pattern("no-own-claim", player="Ann")),
        (TABLE, "Zed", "Zed"),
        (SCRIPT, "Zed", "Zed"),
        (VILLAGE | {"rounds": []}, None, pattern("rounds-missing")),
        (
            VILLAGE | {"rounds": [{"died": "Hal"}, {"voted_out": "Hal"}]},
            None,
            placed(pattern("place-round", number=2), pattern("is-dead", player="Hal")),
        ),
        (
            VILLAGE | {"rounds": [{"revived": "Hal"}]},
            None,
            placed(pattern("place-round", number=1), pattern("not-dead", player="Hal")),
        ),
        (VILLAGE | {"rounds": [{"shown": {"Hal": "robber"}}]}, None, "round 1.*robber"),
        (VILLAGE | {"rounds": [{"died": "Hal", "shown": {"Hal": "werewolf"}}]}, None, pattern("no-such-night")),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(saved, data, player, part):
    with pytest.raises(Refused, match=part):
        solve(*read_question(saved(data), player))
