"""In a game among bots, each is given what its seat may know and no more."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.support.words import pattern
from werewolf import Classic, OneNight, Refused
from werewolf.bots import BOTS, Remark
from werewolf.lab import play

NAMES = [f"P{number}" for number in range(9)]
CLASSIC = ["werewolf", "werewolf", "alpha-werewolf", "seer", "doctor", "witch", "drunkard", "villager", "villager"]


class Checker(BOTS["random"]):
    def __init__(self, game):
        self.game, self.asked = game, []

    def choose(self, situation, prompt, rng):
        # Today's talk comes in `heard`, and not yet in the view.
        given, true = situation.view, self.game.view(situation.you)
        assert given == replace(true, events=true.events[: len(given.events)])
        assert {event.kind for event in true.events[len(given.events) :]} <= {"said"}
        self.asked.append((situation, prompt))
        return super().choose(situation, prompt, rng)

    def speak(self, situation, rng):
        return Remark(situation.you, "werewolf")  # It never falls silent.


def asked_in(game, rng):
    bot = Checker(game)
    play(game, dict.fromkeys(NAMES, bot), rng)
    return bot.asked


@pytest.mark.parametrize("seed", range(4))
def test_only_the_pack_sees_picks_and_classic_votes_are_open(seed):
    rng = Random(seed)
    game = Classic.deal(NAMES, rng, deck=CLASSIC, options={"witch": "heals" if seed % 2 else "resurrects"})
    asked = asked_in(game, rng)
    pickers = {name for situation, _ in asked if situation.picks for name in (situation.you, *situation.picks)}
    assert pickers == {name for name, card in game.cards.items() if "werewolf" in card}
    assert {prompt.about for situation, prompt in asked if situation.votes} == {"vote"}
    assert any(set(situation.votes) == set(situation.living) for situation, _ in asked)


def test_one_night_votes_are_sealed():
    rng = Random(1)
    asked = asked_in(OneNight.deal(NAMES, rng), rng)
    assert [situation.you for situation, _ in asked if situation.votes or situation.picks] == []
    assert sorted(situation.you for situation, prompt in asked if prompt.about == "vote") == NAMES


def test_any_seat_may_be_first_to_speak():
    rng = Random(1)
    assert {asked_in(OneNight.deal(NAMES, rng), rng)[-1][0].heard[0].remark.by for _ in range(40)} == set(NAMES)


def test_a_seat_with_no_bot_is_named():
    with pytest.raises(Refused, match=pattern("lab-empty-seats", players=["P8"])):
        play(OneNight.deal(NAMES, Random(1)), dict.fromkeys(NAMES[:8], BOTS["random"]()), Random(1))
