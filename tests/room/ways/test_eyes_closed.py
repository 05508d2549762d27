"""The night with eyes closed: each role is called in turn, for the same time, and the game comes out the same."""

from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.room.test_secrecy import before_result
from tests.support.classic_table import ClassicTable
from tests.support.one_night_twins import lookalike
from tests.support.table import Table
from tests.support.words import words
from tests.support.worlds import naive_night, worlds
from werewolf._room.ways.eyes_closed import SPEAKING_SECONDS

EYES = {"way": "eyes-closed"}
EVERY_WAKER = "doppelganger werewolf minion mason seer robber troublemaker drunk insomniac"


def calls(table):
    """Sits through the night. Returns how long each call lasted, in order."""
    seconds = Counter()
    while call := table.view()["call"]:
        began = table.now
        table.wait_out()
        if call["part"] != "sleep":
            seconds[call["name"]] += table.now - began
    return list(seconds.items())


def until(table, name):
    while table.view()["call"]["name"] != name:
        table.wait_out()


def awake(table):
    return [name for name in table.names() if table.view(name)["you"]["awake"]]


@pytest.mark.parametrize("pace", ["normal", "brisk"])
def test_every_role_is_called_in_wake_order_for_the_same_time_even_from_the_center(pace):
    table = Table.dealt(EVERY_WAKER, until="choose", call_seconds=12, pace=pace, **EYES)
    order = "doppelganger copy werewolf minion copy-minion mason seer robber troublemaker drunk insomniac"
    assert calls(table) == [(name, SPEAKING_SECONDS + 12) for name in [*order.split(), "copy-insomniac"]]
    assert table.step == "day"


def test_only_the_called_player_is_asked_and_she_sees_the_card_before_she_sleeps():
    table = Table.dealt(until="choose", **EYES)
    until(table, "seer")
    assert (awake(table), [name for name in table.names() if table.view(name)["prompt"]]) == (["Cy"], ["Cy"])
    step = table.view()["step"]["id"]
    assert table.refusal("Ann", "choose", prompt=step, does="rob", targets=["Bo"]) == "prompt-closed"
    table.choose("Cy", "look", "Bo")
    assert table.view("Cy")["you"]["seen"] == []
    table.wait_out()
    assert table.view("Cy")["you"]["shown"]["cards"] == {"Bo": "werewolf"}
    assert table.refusal("Cy", "choose", prompt=table.view()["step"]["id"], does="pass") == "prompt-closed"
    table.wait_out()
    assert awake(table) == []


def test_neither_an_answer_nor_the_host_shortens_a_call():
    table = Table.dealt(until="choose", pace="brisk", **EYES)
    until(table, "robber")
    deadline = table.view()["deadline"]
    table.choose("Ann", "rob", "Bo")
    table.do("Ann", "close")
    table.wait_out()
    assert table.now == deadline


def test_the_time_to_choose_starts_once_the_call_has_been_spoken():
    table = Table.dealt(until="choose", **EYES)
    until(table, "seer")
    assert table.view()["deadline"] - table.now == SPEAKING_SECONDS + 10


@pytest.mark.parametrize(("third", "fellows"), [("werewolf", ["Bo", "Cy"]), ("seer", ["Bo"])])
def test_wolves_who_might_be_alone_see_each_other_for_their_whole_call(third, fellows):
    cards = f"werewolf werewolf {third} villager robber villager villager"
    table = Table.dealt(cards, until="choose", options={"lone_wolf": True}, **EYES)
    until(table, "werewolf")
    for part in ("choose", "see"):
        assert (table.view()["call"]["part"], table.view()["you"]["shown"]["players"]) == (part, fellows)
        assert "shown" not in table.view("Dee")["you"]
        table.wait_out()


def played(world):
    table = Table.seated(len(world.players), options={"lone_wolf": world.lone_wolf}, **EYES)
    table.add_screen()
    table.dice.stacked = list(world.cards.values())
    table.do("Ann", "configure", settings={"deck": sorted(world.cards.values())})
    table.do("Ann", "start")
    table.play_until("choose")
    while table.step == "choose":
        for player, prompt in table.room.open_prompts.items():
            table.choose(player, *world.answer(player, prompt.about))
        table.wait_out()
    table.play_until("over")
    return table


@settings(max_examples=25, deadline=None)
@given(world=worlds(most=6), seed=st.integers(0, 2**32))
def test_the_night_ends_as_the_rules_say_and_tells_nobody_more_than_they_may_know(world, seed):
    twin = lookalike(world, "Bo", None, Random(seed))
    assume(twin.cards != world.cards)
    one, other = played(world), played(twin)
    assert one.view()["result"]["cards"] == naive_night(world)[0]
    for label in ("Bo", "screen"):
        assert before_result(one, label) == before_result(other, label)


def classic_night(table, *actions):
    table.play_until("choose")
    while table.step == "choose":
        for by, *choice in map(str.split, actions):
            if by in table.room.open_prompts:
                table.choose(by, *choice)
        table.wait_out()


@pytest.mark.parametrize("witch", ["resurrects", "heals"])
def test_a_classic_role_is_still_called_once_its_holder_is_dead(witch):
    table = ClassicTable.dealt(options={"witch": witch}, **EYES)
    classic_night(table, "Bo kill Dee", "Cy kill Dee", "Dee inspect Bo", "Fay poison Eli")
    assert (table.dead, table.you("Dee")["notes"]) == (
        ["Dee", "Eli"],
        [words("classic-note", number=1, text=words("classic-inspected.wolf", target="Bo"))],
    )
    table.play_until("choose")
    assert calls(table) == [(name, SPEAKING_SECONDS + 15) for name in ("werewolf", "doctor", "seer", "witch")]


def test_the_pack_sees_its_picks_only_while_it_is_awake_and_the_doctor_still_saves():
    table = ClassicTable.dealt(**EYES)
    until(table, "werewolf")
    table.choose("Bo", "kill", "Hal")
    assert awake(table) == ["Bo", "Cy"]
    assert table.you("Cy")["pack"] == [{"name": "Bo", "answer": {"does": "kill", "targets": ["Hal"]}}]
    until(table, "doctor")
    assert (awake(table), table.you("Cy")["pack"]) == (["Eli"], [])
    classic_night(table, "Eli heal Hal")
    assert (table.dead, table.view()["news"][-1]) == ([], words("classic-told-saved", count=0, names=[]))


def test_a_classic_villager_hears_the_same_night_whoever_holds_the_other_cards():
    one = ClassicTable.seated(7, **EYES)
    other = ClassicTable.seated(7, **EYES)
    deck = ["villager", "werewolf", "werewolf", "seer", "doctor", "witch", "villager"]
    for table, cards, actions in (
        (one, deck, ("Bo kill Gus", "Cy kill Gus", "Dee inspect Bo")),
        (other, ["villager", "witch", "doctor", "werewolf", "werewolf", "villager", "seer"], ("Bo poison Gus",)),
    ):
        table.dice.stacked = cards
        table.do("Ann", "configure", settings={"deck": deck})
        table.do("Ann", "start")
        classic_night(table, *actions)
    logs = [
        [(at, text.replace(table.live.code, "")) for at, text in table.devices["Ann"].log] for table in (one, other)
    ]
    assert logs[0] == logs[1]
    assert "Gus" in " ".join(one.view()["news"])
