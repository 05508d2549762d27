"""Which decks are considered, how they are ranked, the plot, and the lobby's quick figure."""

import pickle
import sys
from collections import Counter
from itertools import combinations, count

import pytest
from PIL import Image

from tests.research.driving import FULL_NIGHT
from tests.support.words import pattern
from werewolf import Refused, lab
from werewolf._games import ruleset
from werewolf.lab import _decks, _odds
from werewolf.lab._decks import possible_decks

ONE_NIGHT, CLASSIC = ruleset("one-night"), ruleset("classic")


@pytest.fixture(scope="module")
def ranking():
    return lab.balance("one-night", 4, include=["seer"], bots="random", games=20, top=3, seed=1)


def test_the_decks_are_all_that_the_cards_allow():
    own = ["werewolf", "werewolf", "mason", "mason", "seer", "robber", "insomniac", "tanner", "drunk", "villager"]
    every = {tuple(ONE_NIGHT.in_wake_order(deck)) for deck in combinations(own, 6)}
    wanted = [deck for deck in every if "seer" in deck and "drunk" not in deck and not ONE_NIGHT.warnings(deck)]
    assert sorted(possible_decks(ONE_NIGHT, 3, own, ["Seer"], ["drunk"])) == sorted(wanted) != []


def test_a_box_is_the_default_and_insisting_adds_to_it():
    most = Counter()
    for deck in possible_decks(ONE_NIGHT, 10, None, ["werewolf"] * 3, []):
        most |= Counter(deck)
    assert most == Counter([*FULL_NIGHT, "werewolf", *["villager"] * 3])


def test_of_too_many_decks_a_seeded_sample_is_taken(monkeypatch):
    every = possible_decks(ONE_NIGHT, 7, None, [], [])
    monkeypatch.setattr(_decks, "_MOST_DECKS", 100)
    monkeypatch.setattr(_decks, "_SAMPLE", 100)
    one, again, other = (possible_decks(ONE_NIGHT, 7, None, [], [], seed=seed) for seed in (1, 1, 2))
    assert one == again != other and {*one} < {*every} and 10 < len({*one}) == len(one) <= 101
    assert ONE_NIGHT.suggest(7) in one


def test_classic_tries_every_legal_number_of_wolves():
    decks = possible_decks(CLASSIC, 9, None, [], ["alpha-werewolf", "witch", "drunkard"])
    assert Counter(deck.count("werewolf") for deck in decks) == {1: 4, 2: 4, 3: 4, 4: 4}


def test_a_deck_with_a_warning_is_offered_if_the_host_insists():
    assert len(possible_decks(ONE_NIGHT, 3, ["werewolf", "mason", *["villager"] * 4], ["mason"], [])) == 1


def test_the_search_finds_the_deck_that_is_known_to_be_even():
    # By lot at 9 players, one wolf wins 16 games in 35, and more wolves win far more.
    ranking = lab.balance(
        "classic",
        9,
        exclude=["alpha-werewolf", "witch", "drunkard"],
        options={"end_at_parity": True},
        bots="lottery",
        games=150,
        top=1,
        seed=1,
    )
    best, suggested = ranking.decks
    assert (ranking.considered, ranking.games) == (16, 4 * 150)
    assert best.deck.count("werewolf") == 1 and best.lead.low < 0 < best.lead.high
    assert suggested.suggested and suggested.lead.high < 0


@pytest.mark.slow
def test_a_ranking_is_in_order_and_the_same_for_any_jobs(ranking):
    gaps = [abs(deck.wins["village"].rate - deck.wins["wolves"].rate) for deck in ranking.decks]
    assert [abs(deck.lead.rate) for deck in ranking.decks] == pytest.approx(sorted(gaps))
    assert [deck.deck for deck in ranking.decks if deck.suggested] == [ONE_NIGHT.suggest(4)]
    assert all("seer" in deck.deck and deck.games == 20 for deck in ranking.decks)
    assert lab.balance("one-night", 4, include=["seer"], bots="random", games=20, top=3, seed=1, jobs=2) == ranking


@pytest.mark.parametrize("stop", [1, 70, 125])
def test_ctrl_c_at_any_stage_ranks_what_was_played(stop):
    def interrupt(played, total):
        if played >= stop:
            raise KeyboardInterrupt

    ranking = lab.balance("one-night", 4, bots="random", games=20, top=3, seed=1, progress=interrupt)
    assert ranking.interrupted and ranking.decks
    assert 0 < sum(deck.games for deck in ranking.decks) <= ranking.games


@pytest.mark.parametrize(
    ("given", "hint"),
    [
        ({"include": ["taner"]}, pattern("did-you-mean", nearest="tanner")),
        ({"own": ["masson"]}, pattern("did-you-mean", nearest="mason")),
        ({"include": ["seer", "seer"]}, pattern("repeated-card", card="seer")),
        ({"include": ["seer"], "exclude": ["seer"]}, pattern("balance-in-and-out")),
        ({"include": ["seer"], "own": ["villager"] * 9}, pattern("balance-not-owned", owned=0)),
        ({"include": ["villager"] * 7}, pattern("balance-too-many", needed=6, count=7)),
        ({"own": ["seer"] * 9}, pattern("balance-too-few", count=1)),
        ({"own": ["villager"] * 9}, pattern("balance-no-deck")),
        ({"top": 0}, pattern("lab-too-few")),
    ],
)
def test_impossible_wishes_are_explained(given, hint):
    with pytest.raises(Refused, match=hint):
        lab.balance("one-night", 3, **given)


@pytest.mark.slow
def test_a_plot_is_a_picture_that_names_the_decks(ranking, tmp_path):
    lab.plot(ranking, tmp_path / "decks.PNG")
    lab.plot(ranking, tmp_path / "decks.svg")
    with Image.open(tmp_path / "decks.PNG") as picture:
        assert picture.format == "PNG"
    assert "(suggested)" in (tmp_path / "decks.svg").read_text(encoding="utf-8")


def test_a_plot_that_cannot_be_made_says_why(ranking, tmp_path, monkeypatch):
    with pytest.raises(Refused, match=pattern("plot-format", formats=".png, .svg, or .pdf")):
        lab.plot(ranking, tmp_path / "decks.txt")
    with pytest.raises(Refused, match=pattern("plot-no-folder")):
        lab.plot(ranking, tmp_path / "nowhere" / "decks.png")
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    with pytest.raises(Refused, match=r"werewolf-table\[plot\]"):
        lab.plot(ranking, tmp_path / "decks.png")
    assert list(tmp_path.iterdir()) == []


def test_the_lobby_figure_is_a_simulation_cut_short(monkeypatch):
    monkeypatch.setattr(_odds, "thread_time", count(step=10).__next__)  # Ten seconds pass with each game.
    deck, progress = ONE_NIGHT.suggest(3), []
    rates, games = pickle.loads(pickle.dumps(_odds.favours))("one-night", deck, 3, {}, progress.append)
    assert games == 12
    assert rates == lab.simulate("one-night", 3, games, seed=0).wins
    assert {played for _, played in progress} == set(range(12))
    assert len(progress) > 6 * games  # It can stop in the middle of one.


def test_the_lobby_figure_rests_on_a_game_however_long_that_takes(monkeypatch):
    monkeypatch.setattr(_odds, "thread_time", count(step=1000).__next__)
    rates, games = _odds.favours("classic", CLASSIC.suggest(7), 7, {}, lambda figures: None)
    assert (games, sum(each.rate for each in rates.values())) == (1, 1)
