"""A decoy's words are true, and look like a real prompt's."""

import pytest

from tests.support.table import Dice, Table
from tests.support.words import says, words
from werewolf._text import in_language, say

DEALT = ["villager", "doppelganger", "sentinel", "alpha-wolf", "paranormal-investigator", "witch", "hunter"]
DECK = [*DEALT, "minion", "tanner", "villager", "werewolf"]


def dealt(deck, players, seed=0, **settings):
    dice = Dice(seed)
    dice.shuffle = lambda cards: None
    table = Table.seated(players, dice=dice, deck=deck, **settings)
    table.do("Ann", "start")
    table.play_until("choose")
    return table


@pytest.mark.parametrize("language", ["en", "de", "zh"])
def test_a_sleepers_words_vary_in_length_as_the_real_ones_do(language):
    table = dealt(DECK, len(DEALT))
    for name in table.names():
        table.connect(name, language)
    texts = {True: set(), False: set()}
    while table.step == "choose":
        for name in table.names():
            prompt = table.view(name)["prompt"]
            texts[prompt["about"] == "decoy"].add(prompt["text"])
        table.finish_step()
    decoys, real = ([len(text) for text in texts[decoy]] for decoy in (True, False))
    assert max(min(abs(length - each) / length for each in decoys) for length in real) < 0.25
    with in_language(language):
        assert not any(say("decoy-task-early") in text for text in texts[True])


def test_a_night_of_two_rounds_still_says_that_a_turn_may_come_next():
    table = Table.dealt("villager doppelganger seer werewolf robber tanner", until="choose")
    assert says(table.view()["prompt"]["text"], "decoy-task-early")


def test_on_one_phone_an_artifact_is_read_in_its_holders_turn_alone():
    table = dealt(
        ["curator", "villager", "villager", "werewolf", "tanner", "hunter"], 3, way="one-phone", keep_notes=False
    )
    read = set()
    while table.step != "day":
        view = table.view()
        assert "found" not in view
        if "artifact" in view["you"]:
            read.add((table.step, view["passing"]["to"], view["passing"]["taken"]))
        table.answer("Ann")
    (holder,) = (seat["name"] for seat in table.view()["seats"] if seat.get("artifact"))
    assert read == {("learn", holder, True)}
    assert table.view()["found"] == [words("found-artifact", player=holder)]
    assert "artifact" not in table.view()["you"]
