"""Every entrant plays every hand, and a tournament goes on from where it stopped."""

import importlib.util
import re
import shutil
import sys
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.lab import odd_bots
from tests.support.words import holds, pattern, says
from werewolf import Refused
from werewolf.lab import tournament

ODD = "tests.lab.odd_bots"
PLAN = {"game": "one-night", "players": 5, "entrants": ["random", f"{ODD}:Counting"], "deals": 30, "seed": 7}


class Diarist(odd_bots.Random):
    def __init__(self, voters):
        self.voters, self.hands = voters, []

    def choose(self, situation, prompt, rng):
        if prompt.about == "vote":
            self.hands.append((situation.you, situation.view.card))
            self.voters.append(self)
        return super().choose(situation, prompt, rng)


@pytest.fixture
def state(tmp_path):
    tournament(**PLAN, state=tmp_path / "state.json")
    return tmp_path / "state.json"


def refusal(state, **changes):
    before = state.read_bytes()
    with pytest.raises(Refused) as refused:
        tournament(**PLAN | changes, state=state)
    assert state.read_bytes() == before and str(state) in str(refused.value)
    return str(refused.value)


@pytest.mark.parametrize("count", [2, 3, 7])
def test_every_entrant_plays_every_hand_of_every_deal_and_meets_every_other(count):
    voters = []
    entrants = [Diarist(voters) for _ in range(count)]
    standings = tournament("one-night", 3, entrants, 20, seed=1)
    assert (standings.games, len(voters)) == (20 * count, 3 * 20 * count)
    hands = [[sorted(bot.hands[start : start + 3]) for start in range(0, 60, 3)] for bot in entrants]
    assert all(each == hands[0] for each in hands) and len(Counter(map(tuple, hands[0]))) > 10
    tables = [voters[start : start + 3] for start in range(0, len(voters), 3)]
    assert {bot for table in tables if entrants[0] in table for bot in table} == set(entrants)


def test_a_lead_is_found_between_unequal_bots_and_not_between_equal_ones():
    best, worst = tournament("one-night", 3, ["random", f"{ODD}:Twin"], 200, seed=1).entrants
    assert best.lead.low < 0 < best.lead.high
    assert best.lead.rate == pytest.approx(best.overall.rate - worst.overall.rate) == -worst.lead.rate

    deck = ["werewolf", *["villager"] * 6]
    best, worst = tournament("classic", 7, [f"{ODD}:Idle", "random"], 60, deck=deck, seed=1).entrants
    assert (best.name, worst.wins["wolves"].rate) == ("random", 0)
    assert best.lead.low > 0 and best.wins["wolves"].low > worst.wins["wolves"].high


def test_a_resumed_tournament_equals_an_unbroken_one(state):
    longer = PLAN | {"deals": 80}
    resumed = tournament(**longer | {"seed": None, "entrants": PLAN["entrants"][::-1]}, state=state, jobs=2)
    assert resumed == replace(tournament(**longer), resumed=30)
    assert resumed.counters[f"{ODD}:Counting"]["votes"] == 80 * 5
    assert tournament(**longer, state=state) == replace(resumed, resumed=80)


def test_a_tournament_begun_by_the_first_release_goes_on(tmp_path):
    state = shutil.copy(Path(__file__).with_name("released_tournament.json"), tmp_path)
    plan = ("classic", 7, ["random", "lottery"], 15)
    resumed = tournament(*plan, state=state)
    assert resumed == replace(tournament(*plan, seed=7), resumed=10, results=resumed.results)
    assert (resumed.results.deals, resumed.results.games) == (5, 10)  # It kept nothing to rate the others by.


def test_ctrl_c_keeps_every_finished_deal(tmp_path):
    def interrupt(played, total):
        if played > 1:
            raise KeyboardInterrupt

    stopped = tournament(**PLAN, state=tmp_path / "state.json", progress=interrupt)
    assert stopped.interrupted
    assert tournament(**PLAN, state=tmp_path / "state.json") == replace(tournament(**PLAN), resumed=stopped.deals)


def changed(part, **values):
    return pattern("tournament-changed", part=pattern(f"tournament-part.{part}"), **values)


@pytest.mark.parametrize(
    ("changes", "hint"),
    [
        ({"seed": 8}, changed("seed", old=7, new=8)),
        ({"players": 4}, changed("players", old=5, new=4)),
        ({"game": "classic", "players": 7}, changed("game", old="one-night", new="classic")),
        ({"deck": ["werewolf"] + ["villager"] * 7}, changed("deck", old=re.compile("werewolf,werewolf,seer.*"))),
        ({"options": {"lone_wolf": True}}, changed("options", old="lone_wolf=false", new="lone_wolf=true")),
        ({"entrants": ["random", f"{ODD}:Twin"]}, changed("entrants")),
        ({"deals": 29}, pattern("tournament-longer", played=30)),
    ],
)
def test_a_changed_plan_is_refused(state, changes, hint):
    assert holds(refusal(state, **changes), hint)


def test_a_changed_bot_is_refused(tmp_path, monkeypatch):
    source = tmp_path / "mine.py"
    source.write_text("from werewolf.bots import BOTS\nclass Mine(BOTS['random']): pass\n")
    spec = importlib.util.spec_from_file_location("mine", source)
    monkeypatch.setitem(sys.modules, "mine", importlib.util.module_from_spec(spec))
    spec.loader.exec_module(sys.modules["mine"])
    entrants = ["random", "mine:Mine"]
    tournament(**PLAN | {"entrants": entrants}, state=tmp_path / "state.json")
    source.write_text(source.read_text().replace("pass", "bold = True"))
    assert says(refusal(tmp_path / "state.json", entrants=entrants), "tournament-code-changed", bot="mine:Mine")


@pytest.mark.parametrize(
    ("damage", "hint"),
    [
        (lambda data: b"", "tournament-damaged"),
        (lambda data: data[:-20], "tournament-damaged"),
        (lambda data: data.replace(b'"deals":30', b'"deals":20'), "tournament-damaged"),
        (lambda data: b'{"game": "classic"}', "tournament-damaged"),
        (lambda data: b"\xff\xfe\x00", "tournament-damaged"),
        (lambda data: data.replace(b'tournament":1', b'tournament":2'), "tournament-newer"),
    ],
)
def test_a_damaged_file_is_refused(state, damage, hint):
    state.write_bytes(damage(state.read_bytes()))
    assert says(refusal(state), hint)


@pytest.mark.parametrize(
    ("changes", "hint"),
    [
        ({"entrants": ["random"]}, pattern("tournament-too-few")),
        ({"entrants": ["random", "Random"]}, pattern("tournament-repeated")),
        ({"entrants": ["random", "randum"]}, pattern("did-you-mean", nearest="random")),
        ({"entrants": ["random", f"{ODD}:Raises"]}, pattern("bot-raised", bot=f"{ODD}:Raises")),
        ({"deals": 0}, pattern("lab-too-few")),
    ],
)
def test_a_tournament_that_cannot_start_writes_nothing(changes, hint, tmp_path):
    with pytest.raises(Refused, match=hint):
        tournament(**PLAN | changes, state=tmp_path / "state.json")
    assert list(tmp_path.iterdir()) == []


def test_a_state_that_cannot_be_kept_is_refused_at_once(tmp_path):
    with pytest.raises(Refused, match=pattern("lab-unwritable")):
        tournament(**PLAN | {"deals": 10**9}, state=tmp_path / "nowhere" / "state.json")
    with pytest.raises(Refused, match=pattern("lab-unreadable")):
        tournament(**PLAN, state=tmp_path)
