"""The lab plays roles that no code has been taught."""

import asyncio
import io
import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from tests.lab import odd_bots
from tests.support.own_roles import FOLDER, OWN
from tests.support.table import Table
from tests.support.words import pattern, words
from werewolf import Choice, Classic, Refused, lab, replay
from werewolf._server.work.balance import Scales
from werewolf._server.work.jobs import Asker, JobRunner
from werewolf.lab import _odds
from werewolf.roles import Role, Team

NIGHT = ["doppelganger", "werewolf", "scout-wolf", "peddler", "whirlwind", "seer", "villager", "villager"]
VILLAGE = ["werewolf", "werewolf", "duelist", "warden", "outcast", "seer", "villager"]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players", "deck"), [("one-night", 5, NIGHT), ("classic", 7, VILLAGE)])
def test_workers_play_games_that_replay_to_the_report(game, players, deck):
    file = io.StringIO()
    report = lab.simulate(game, players, 60, deck=deck, bots="random", roles=OWN, seed=1, jobs=2, scripts=file)
    games = [replay(json.loads(line), roles=OWN) for line in file.getvalue().splitlines()]
    held = [{getattr(each, "roles", each.cards)[player] for player in each.result.winners} for each in games]
    assert report.wins["wolves"].rate == sum(bool(cards & {"werewolf", "scout-wolf"}) for cards in held) / 60 > 0
    assert set(report.roles) == set(deck)


def test_a_side_goes_by_the_team_and_not_by_the_name():
    roles = [Role("jester", "one-night", team=Team.TANNER), Role("lackey", "one-night", team=Team.MINION)]
    deck = ["jester", "lackey", *["villager"] * 4]
    wins = lab.simulate("one-night", 3, 50, deck=deck, bots="random", roles=roles, seed=1).wins
    assert list(wins) == ["village", "wolves", "tanner", "nobody"] and wins["tanner"].rate and wins["wolves"].rate


class Marksman(odd_bots.Random):
    """Everyone turns on the second seat, which then shoots the first."""

    def choose(self, situation, prompt, rng):
        wanted = (Choice("kill", ("P1",)), Choice("shoot", ("P0",)))
        return next((choice for choice in wanted if choice in prompt.choices()), Choice("pass"))


def test_a_dead_player_is_asked_for_their_shot():
    game = Classic({f"P{seat}": card for seat, card in enumerate([*VILLAGE[1:], "villager"])}, roles=OWN)
    lab.play(game, dict.fromkeys(game.seats, Marksman()), Random(1))
    assert (game.result.dead, game.result.rule) == (("P0", "P1"), "no-wolves-left")


def test_a_tournament_resumes_with_the_same_roles_and_refuses_changed_ones(tmp_path):
    plan = {"game": "classic", "players": 7, "entrants": ["random", "lottery"], "deck": VILLAGE, "seed": 1}
    state = tmp_path / "state.json"
    lab.tournament(**plan, deals=3, roles=OWN, state=state)
    resumed = lab.tournament(**plan, deals=6, roles=[*OWN, Role("bystander", "classic")], state=state)
    assert resumed == replace(lab.tournament(**plan, deals=6, roles=OWN), resumed=3)
    with pytest.raises(Refused, match=pattern("tournament-role-changed", role="duelist")):
        lab.tournament(**plan, deals=9, roles=[replace(role, shoots=False) for role in OWN], state=state)


def test_balance_adds_one_of_each_to_the_box():
    roles = [role for role in OWN if role.id == "duelist"]
    plain, more = (lab.balance("classic", 7, bots="random", games=1, top=999, roles=each) for each in ((), roles))
    assert {deck.deck.count("duelist") for deck in more.decks} == {0, 1}
    assert {deck.deck for deck in more.decks if "duelist" not in deck.deck} == {deck.deck for deck in plain.decks}


@pytest.mark.parametrize(
    "line",
    [
        "simulate classic --bots random --games 3 --deck werewolf,Duelist,villager=5",
        "balance classic --bots random --games 2 --top 1 --include Duelist",
        "tournament classic random lottery --deals 2 --deck werewolf,Duelist,villager=5",
    ],
)
def test_the_commands_take_a_folder_of_roles(command, line):
    part = [*line.split(), "--players", "7", "--jobs", "1"]
    status, _, errors = command(*part)
    assert status == 2 and re.search("duelist", errors, re.IGNORECASE)
    status, output, errors = command(*part, "--roles", str(FOLDER))
    assert (status, errors) == (0, "") and words("lab-heading.interval") in output


def test_a_lobby_is_weighed_with_its_own_roles(monkeypatch):
    monkeypatch.setattr(_odds, "find_bot", lambda name, game: odd_bots.Random())
    monkeypatch.setattr(_odds, "_ENOUGH", 20)
    deck, staying = ["jester", "werewolf", *["villager"] * 4], Asker("here", partial(asyncio.sleep, 0, False))
    with closing(JobRunner(lambda: ThreadPoolExecutor(1))) as runner:
        scales = Scales(runner)
        for team in (Team.TANNER, Team.VILLAGE):  # The same deck by name, so the second must not be given the first's.
            room = Table.seated(3, roles=[Role("jester", "one-night", team=team)], deck=deck).room
            figures = asyncio.run(scales.weigh(room, staying))
            assert (figures["games"], "tanner" in figures["wins"]) == (20, team is Team.TANNER)
