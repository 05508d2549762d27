"""Bots at a table that has one phone."""

import json

import pytest

from tests.room.play.test_bots import CARDS, CLASSIC
from tests.support.classic_table import ClassicTable
from tests.support.table import Table


def passed(kind=Table, cards=CARDS, **settings):
    """Ann and Bo, and then the bots."""
    table = kind.seated(1, way="one-phone", **settings)
    table.add_screen()
    table.do("Ann", "add_player", name="Bo")
    table.do("Ann", "fill_table")
    table.deal(cards)
    return table


def play_until(table, step, talk=60):
    """Returns everyone whom the phone went to."""
    holders = set()
    for _ in range(3000):
        if table.step == step:
            return holders
        passing = table.view()["passing"]
        holders.add(passing and passing["to"])
        table.wait(talk if table.step in ("day", "talk") and passing == {"to": None, "taken": False} else 2)
        if table.view()["passing"] == passing and table.view()["prompt"]:
            table.answer("Ann")
    raise AssertionError(f"stuck at {table.step}")


@pytest.mark.parametrize(("kind", "cards"), [(Table, CARDS), (ClassicTable, CLASSIC)])
def test_the_phone_goes_only_to_people_and_bots_talk_and_miss_no_move(kind, cards, caplog):
    table = passed(kind, cards)
    assert play_until(table, "over") == {"Ann", "Bo", None}
    play = table.room.play
    assert [event for event in play.events if event.timed_out or (event.kind == "marked")] == []
    assert len({remark.by for _, remark in play.talk}) >= 3
    views = [json.loads(text).get("view") for _, text in table.devices["Ann"].log]
    assert {view["you"]["name"] for view in views if view and view["you"]["card"]} == {"Ann", "Bo"}
    assert caplog.records == []


def test_people_who_are_quicker_than_the_bots_wait_for_them_and_cannot_answer_again():
    table = passed()
    for _ in range(4):
        table.answer("Ann")
    assert (table.step, table.view()["prompt"], table.view()["you"]["card"]) == ("choose", None, None)
    assert table.refusal("Ann", "choose", prompt=table.view()["step"]["id"], does="pass") == "prompt-closed"
    table.wait(1)
    assert table.step == "learn"


def test_skipping_the_people_does_not_skip_the_bots():
    table = passed()
    play_until(table, "vote")
    for _ in range(2):
        table.do("Ann", "close")
    table.wait(1)
    assert table.step == "countdown"
    play_until(table, "over")
    assert {event.by for event in table.room.play.events if event.timed_out} == {"Ann", "Bo"}


def test_a_person_in_the_pack_has_the_last_word():
    table = passed(ClassicTable, ["villager", "werewolf", "villager", "werewolf", *["villager"] * 4])
    table.wait(2)
    victim = next(name for name in ("Acorn", "Cress") if name not in table.room.answers["Basil"].targets)
    for _ in range(3):
        table.answer("Ann")
    table.choose("Ann", "kill", victim)
    table.wait(1)
    assert table.dead == [victim]


def test_a_bot_does_not_die_of_a_vow_that_the_table_gave_it_no_time_to_keep():
    table = passed(ClassicTable, CLASSIC)
    play_until(table, "talk")
    table.answer("Ann")
    play_until(table, "over", talk=0)
    assert [event for event in table.room.play.events if event.kind == "marked"] == []


def test_a_pause_is_not_ended_by_a_bot():
    table = passed()
    play_until(table, "day")
    table.wait(200)
    table.do("Ann", "pause")
    table.wait(10)
    assert table.step == "day"


def test_anyone_can_tell_and_ask_the_bots_while_the_phone_lies_on_the_table():
    table = passed()
    assert table.refusal("Ann", "claim", role="seer", by="Ann") == "one-phone-talk"
    play_until(table, "day")
    table.do("Ann", "claim", role="seer", by="Bo")
    table.do("Ann", "say", what="vote", name="Basil", by="Bo")
    table.wait(2)
    assert [(remark.by, remark.answers) for _, remark in table.room.play.talk][1:] == [("Bo", None), ("Basil", "Bo")]
    assert table.room.play.claims["Bo"].role == "seer"
    assert table.refusal("Ann", "claim", role="seer") == "one-phone-talk"
    assert table.refusal("Ann", "claim", role="werewolf", by="Basil") == "speaks-for-another"
    table.join("Cy")
    assert table.refusal("Cy", "claim", role="werewolf", by="Bo") == "one-phone-talk"


def test_with_a_phone_each_nobody_speaks_for_another():
    table = Table.dealt(until="day")
    assert table.refusal("Ann", "claim", role="werewolf", by="Bo") == "speaks-for-another"
    assert table.refusal("Ann", "say", what="accuse", name="Cy", by="Bo") == "speaks-for-another"


def test_a_tap_in_the_drunkards_name_breaks_no_vow():
    table = passed(ClassicTable, ["villager", "drunkard", "werewolf", *["villager"] * 5])
    for _ in range(3):
        table.wait(1)
        table.answer("Ann")
    table.choose("Ann", "pass")
    play_until(table, "talk")
    assert "Bo" not in table.dead
    table.do("Ann", "claim", role="villager", by="Bo")
    assert table.room.play.claims["Bo"] and "Bo" not in table.room.play.said_today
