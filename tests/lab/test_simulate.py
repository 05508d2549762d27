"""Simulations give the win rates that can be worked out on paper, and report what was really played."""

import gc
import io
import json
import os
import signal
import sys
from collections import Counter

import pytest

from tests.lab import odd_bots
from tests.support.words import holds, pattern, says
from werewolf import Refused, replay
from werewolf.lab import simulate

ODD = "tests.lab.odd_bots"


def refusal(*arguments, **given):
    with pytest.raises(Refused) as refused:
        simulate(*arguments, **given)
    return str(refused.value)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "exact"), [(3, 3 / 10), (4, 173 / 567), (5, 157 / 512)])
def test_random_one_night_gives_the_exact_rate(players, exact):
    village = simulate("one-night", players, 4000, bots="random", seed=1).wins["village"]
    assert village.low < exact < village.high < village.low + 0.03


@pytest.mark.slow
@pytest.mark.parametrize(("players", "exact"), [(7, 1 / 12), (8, 8 / 35), (10, 94 / 315), (12, 244 / 693)])
def test_classic_by_lot_gives_the_exact_rate(players, exact):
    deck = ["werewolf"] * 2 + ["villager"] * (players - 2)
    report = simulate("classic", players, 1000, deck=deck, options={"end_at_parity": True}, bots="lottery", seed=1)
    village = report.wins["village"]
    assert village.low < exact < village.high < village.low + 0.06


@pytest.mark.slow
def test_jobs_change_neither_the_report_nor_the_scripts_and_counters_are_summed():
    files = {jobs: io.StringIO() for jobs in (1, 2)}
    one, two = (simulate("one-night", 9, 300, bots=f"{ODD}:Counting", seed=5, jobs=n, scripts=files[n]) for n in files)
    assert one == two
    assert files[1].getvalue() == files[2].getvalue()
    assert two.counters == {f"{ODD}:Counting": {"fallbacks": 0, "votes": 9 * 300}}


def test_a_seed_decides_the_games_and_the_order_of_the_deck_does_not():
    deck = ["villager", "werewolf", "seer", "robber", "werewolf", "drunk"]
    first = simulate("one-night", 3, 50, deck=deck, bots="random")
    assert simulate("one-night", 3, 50, deck=deck[::-1], bots="random", seed=first.seed) == first
    assert simulate("one-night", 3, 50, deck=deck, bots="random", seed=first.seed + 1).roles != first.roles


def test_the_report_is_what_its_scripts_replay_to(tmp_path):
    deck = ["werewolf", "alpha-werewolf", "seer", "doctor", "witch", "drunkard", "villager", "villager", "villager"]
    report = simulate("classic", 9, 40, deck=deck, bots="lottery", seed=2, scripts=tmp_path / "games.jsonl")
    scripts = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    games = [replay(script) for script in scripts]
    won = Counter(card for game in games for card in {game.cards[player] for player in game.result.winners})
    assert 0 < won["seer"] < len(games) == 40
    assert {card: rate.rate for card, rate in report.roles.items()} == {card: won[card] / 40 for card in deck}
    assert (report.wins["village"].rate, report.wins["wolves"].rate) == (won["seer"] / 40, won["werewolf"] / 40)
    assert report.rounds == Counter(len(script["rounds"]) for script in scripts)


def test_a_card_is_rated_by_who_was_dealt_it_and_a_team_by_who_ends_on_it():
    file = io.StringIO()
    deck = ["werewolf", "tanner", "robber", "troublemaker", "villager", "villager", "drunk"]
    report = simulate("one-night", 4, 150, deck=deck, bots="random", seed=3, scripts=file)
    shares, tanners = [], 0
    for script in map(json.loads, file.getvalue().splitlines()):
        game = replay(script)
        tanners += "tanner" in {game.roles[player] for player in game.result.winners}
        if held := [player for player, card in script["players"].items() if card == "villager"]:
            shares.append(sum(player in game.result.winners for player in held) / len(held))
    assert 0.5 in shares and len(shares) < 150
    assert report.roles["villager"].rate == pytest.approx(sum(shares) / len(shares))
    assert report.wins["tanner"].rate == tanners / 150 > 0


def test_classic_wins_go_to_the_lovers_the_tanner_and_the_side_that_a_cursed_ends_on():
    file, deck = io.StringIO(), ["werewolf", "cupid", "cursed", "tanner", *["villager"] * 3]
    report = simulate("classic", 7, 150, deck=deck, bots="lottery", seed=1, scripts=file)
    wins = Counter()
    for game in map(replay, map(json.loads, file.getvalue().splitlines())):
        rule, events = game.result.rule, game.events
        wins[{"no-wolves-left": "village", "only-wolves-left": "wolves", "lovers-left": "lovers"}.get(rule)] += 1
        wins["tanner"] += any(
            each.kind == "voted-out" and game.cards[at] == "tanner" for each in events for at in each.at
        )
        wins["turned"] += rule == "only-wolves-left" and any(each.kind == "turned" for each in events)
    assert wins["turned"] and wins["lovers"]
    for side in ("village", "wolves", "lovers", "tanner"):
        assert report.wins[side].rate == wins[side] / 150


def test_village_and_wolves_choose_the_bot_by_the_card_dealt():
    village, wolves = odd_bots.Counting(), odd_bots.Counting()
    village.votes = 1000  # From before this run.
    file = io.StringIO()
    report = simulate("one-night", 7, 20, village=village, wolves=wolves, bots="random", scripts=file)
    cards = Counter(card for line in file.getvalue().splitlines() for card in json.loads(line)["players"].values())
    dark = cards["werewolf"] + cards["minion"]
    votes = {name: counts["votes"] for name, counts in report.counters.items()}
    assert votes == {f"{ODD}:Counting": 140 - dark - cards["tanner"], f"{ODD}:Counting (2)": dark}


@pytest.mark.parametrize(("game", "players"), [("one-night", 4), ("classic", 7)])
def test_the_default_bot_plays_both_games(game, players):
    assert simulate(game, players, 2, seed=1).games == 2


@pytest.mark.slow
def test_memory_does_not_grow_with_the_games():
    blocks = []

    def measure(played, total):
        if played == total or (played >= 500 and not blocks):
            gc.collect()
            blocks.append(sys.getallocatedblocks())

    simulate("one-night", 3, 3000, bots="random", scripts=os.devnull, progress=measure)
    # Keeping even one object for each game would add two thousand.
    assert blocks[1] - blocks[0] < 500


def test_ctrl_c_while_games_are_being_written_loses_none_of_them():
    class Interrupting(io.StringIO):
        def write(self, text):
            super().write(text)
            signal.raise_signal(signal.SIGINT)

    file = Interrupting()
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts with it ignored.
    try:
        report = simulate("one-night", 3, 10**30, bots="random", scripts=file)
    finally:
        signal.signal(signal.SIGINT, before)
    assert report.interrupted and report.games == len(file.getvalue().splitlines()) > 0


@pytest.mark.parametrize(
    ("given", "hint"),
    [
        ({"game": "one-nite"}, pattern("did-you-mean", nearest="one-night")),
        ({"bots": "deduser"}, pattern("did-you-mean", nearest="deducer")),
        ({"wolves": f"{ODD}:Tin"}, pattern("did-you-mean", nearest=f"{ODD}:Twin")),
        ({"bots": "lottery"}, pattern("bot-other-game", games=["classic"])),
        ({"bots": "no_such_module:Bot"}, "No module named"),
        ({"bots": odd_bots.Twin}, pattern("lab-not-a-bot")),
        ({"bots": f"{ODD}:BadStart"}, "KeyError: 'weights' (odd_bots.py:"),
        ({"bots": f"{ODD}:BadTally"}, pattern("bot-bad-tally", bot=f"{ODD}:BadTally")),
        ({"bots": odd_bots.HoldsALock(), "jobs": 2}, pattern("lab-unsendable")),
        ({"deck": ["sear"]}, pattern("did-you-mean", nearest="seer")),
        ({"deck": ["wolf"]}, pattern("did-you-mean", nearest="werewolf")),
        ({"deck": "seer,robber"}, pattern("lab-not-a-list")),
        ({"deck": ["seer"]}, pattern("deck-size", needed=6)),
        ({"options": {"lonely_wolf": True}}, pattern("did-you-mean", nearest="lone_wolf")),
        ({"options": {"lone_wolf": "maybe"}}, pattern("bad-option-value", option="lone_wolf", known="false or true")),
        ({"players": 2}, pattern("player-count", least=3, most=10)),
        ({"games": 0}, pattern("lab-too-few")),
        ({"jobs": 0}, pattern("lab-too-few")),
        ({"jobs": 10_000}, pattern("lab-too-many-jobs")),
    ],
)
def test_a_slip_is_named_and_leaves_the_scripts_file_alone(given, hint, tmp_path):
    file = tmp_path / "games.jsonl"
    file.write_text("precious")
    usual = {"game": "one-night", "players": 3, "games": 2, "bots": "random"}
    assert holds(refusal(**usual | given, scripts=file), hint)
    assert file.read_text() == "precious"


def test_a_scripts_file_that_cannot_be_written_is_named(tmp_path):
    assert says(refusal("one-night", 3, 1, bots="random", scripts=tmp_path), "lab-unwritable", file=tmp_path)


@pytest.mark.parametrize(("game", "players"), [("one-night", 10), ("classic", 7)])
@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("Raises", "ZeroDivisionError: division by zero (odd_bots.py:"),
        ("Exits", "SystemExit"),
        ("VotesForItself", pattern("wrong-targets", does="vote")),
        ("Forgetful", pattern("bot-no-choice", detail="None")),
        ("Ventriloquist", pattern("bot-no-remark")),
    ],
)
def test_a_bot_at_fault_is_named(game, players, bot, fault):
    message = refusal(game, players, 5, bots="random", wolves=f"{ODD}:{bot}", seed=4)
    assert holds(message, pattern("lab-bot-failed", seed=4), f"{ODD}:{bot}", fault)


@pytest.mark.slow
def test_a_fault_in_a_worker_is_the_one_that_one_job_meets():
    one, two = (refusal("one-night", 3, 9999, bots=odd_bots.RaisesRarely(), seed=1, jobs=jobs) for jobs in (1, 2))
    assert one == two and not says(one, "lab-bot-failed", number=1)


def test_a_worker_that_dies_is_reported_and_not_waited_for():
    assert says(
        refusal("one-night", 3, 10, bots=f"{ODD}:Dies", jobs=2), "lab-worker-lost", status=7, bots=f"{ODD}:Dies"
    )
