"""One phone, passed round."""

import json

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.games import CLASSIC_CARDS
from tests.support.table import NAMES, Table
from tests.support.words import words
from werewolf._room import commands
from werewolf._server.rooms.codes import digest_of

CARDS = "robber werewolf seer villager troublemaker werewolf"


def passed(cards=CARDS, kind=Table, phones=1, **settings):
    table = kind.seated(phones, way="one-phone", **settings)
    table.add_screen()
    for name in NAMES[phones : len(cards.split()) - len(table.room.ruleset.center)]:
        table.do("Ann", "add_player", name=name)
    table.deal(cards.split())
    return table


def go_round(table, **choices):
    """Returns what each player saw in their turn. Anyone with no choice given skips, or takes the first on offer."""
    step, seen = table.room.step.opened, {}
    while table.room.step and table.room.step.opened == step and (passing := table.view()["passing"]):
        name = passing["to"]
        assert table.view()["you"]["card"] is None
        table.choose("Ann", "take")
        seen[name] = table.view()["you"]
        option = table.view()["prompt"]["options"][-1]
        table.choose("Ann", *choices.get(name, "").split() or [option["does"], *option["among"][: option["count"]]])
    return seen


def test_a_whole_game_takes_the_same_three_passes_from_everyone():
    table = passed()
    night = go_round(table, Ann="rob Bo", Cy="look center-1 center-3")
    assert {name: you["card"] for name, you in night.items()} == {"Ann": "robber", "Bo": "werewolf", "Cy": "seer"}
    learned = go_round(table)
    assert [len(you["seen"]) for you in learned.values()] == [1, 0, 2]
    assert (table.step, table.view()["you"]["card"], table.view()["deadline"]) == ("day", None, table.now + 300)
    table.choose("Ann", "ready")
    assert list(go_round(table, Ann="vote Cy", Bo="vote Ann", Cy="vote Ann")) == ["Ann", "Bo", "Cy"]
    assert table.view()["you"]["card"] is None
    table.wait_out()
    assert table.view()["result"]["winners"] == ["Bo", "Cy"]


def test_night_falls_once_however_often_the_phone_goes_round():
    table, lines = passed("witch werewolf seer villager troublemaker werewolf"), []
    while table.step == "choose":
        lines += [line["key"] for line in table.view("screen")["cue"]["lines"]]
        go_round(table)
    assert lines == ["voice-pass-night", "voice-night-goes-on"]


def test_no_other_device_is_sent_a_card_or_may_answer():
    table = passed(phones=2)
    assert table.refusal("Bo", "choose", prompt=table.view()["step"]["id"], does="take") == "prompt-closed"
    go_round(table, Ann="rob Bo")
    go_round(table)
    for label in ("Bo", "screen"):
        views = [json.loads(text).get("view", {}) for _, text in table.devices[label].log]
        assert not any(view.get("prompt") or (view.get("you") or {}).get("card") for view in views)


def test_a_turn_cannot_be_opened_again_or_ended_by_a_doubled_tap():
    table = passed()
    table.choose("Ann", "take")
    prompt = table.view()["prompt"]["id"]
    table.choose("Ann", "pass")
    assert table.refusal("Ann", "choose", prompt=prompt, does="pass") == "prompt-closed"
    assert table.refusal("Ann", "withdraw", prompt=table.view()["prompt"]["id"]) == "prompt-closed"
    assert table.view()["passing"] == {"to": "Bo", "taken": False}


def test_a_restart_keeps_the_turn_and_an_absent_player_can_be_skipped():
    table = passed()
    table.do("Ann", "close")
    table.choose("Ann", "take")
    again = Table.reopened(table.store, table.live.code, table.now + 3600, ["Ann"])
    assert (again.view()["you"]["name"], again.view()["you"]["card"]) == ("Bo", "werewolf")


def test_if_the_phone_dies_another_takes_over_behind_the_cover():
    table = passed(phones=2)
    table.choose("Ann", "take")
    table.disconnect("Ann")
    table.wait(200)
    view = table.view("Bo")
    assert (view["you"]["host"], view["you"]["card"], view["passing"]) == (True, None, {"to": "Ann", "taken": False})


@pytest.mark.parametrize("how", ["handoff", "takeover"])
def test_a_device_that_gets_the_hosts_seat_in_mid_turn_is_sent_no_card(how):
    table = passed()
    table.choose("Ann", "take")
    if how == "handoff":
        table.submit(commands.OfferHandoff(digest_of("offer")), "Ann")
        table.submit(commands.RedeemHandoff(digest_of("offer"), digest_of("new")))
        table.connect("new")
    else:
        table.ask_takeover("Ann", "new")
        table.do("Ann", "answer_takeover", takeover=table.view()["takeovers"][0]["id"], allow=True)
    assert table.view("new")["passing"] == {"to": "Ann", "taken": False}
    assert not any((json.loads(text)["view"]["you"] or {}).get("card") for _, text in table.devices["new"].log)


def test_a_turn_is_not_ended_by_an_answer_that_is_not_sealed():
    table = passed()
    table.choose("Ann", "take")
    pick = {"prompt": table.view()["prompt"]["id"], "does": "rob", "targets": ["Bo"], "sealed": False}
    assert table.refusal("Ann", "choose", **pick) == "one-phone-seals"


def test_the_table_can_call_the_vote_during_a_pause():
    table = passed()
    go_round(table)
    go_round(table)
    table.do("Ann", "pause")
    table.choose("Ann", "ready")
    assert table.step == "vote"


def test_classic_wolves_see_the_earlier_picks_and_the_last_one_stands():
    table = passed(CLASSIC_CARDS, ClassicTable)
    night = go_round(table, Bo="kill Hal", Cy="kill Ann", Dee="inspect Bo")
    assert night["Cy"]["pack"] == [{"name": "Bo", "answer": {"does": "kill", "targets": ["Hal"]}}]
    assert (night["Dee"]["pack"], table.dead) == ([], ["Ann"])
    dawn = go_round(table)
    assert (list(dawn), dawn["Dee"]["notes"]) == (
        list(NAMES[1:8]),
        [words("classic-note", number=1, text=words("classic-inspected.wolf", target="Bo"))],
    )


def test_a_classic_day_is_talk_then_a_vote_then_the_vows_on_honour():
    table = passed(CLASSIC_CARDS, ClassicTable, talk="typed")
    go_round(table)
    go_round(table)
    table.choose("Ann", "ready")
    table.do("Ann", "skip_introductions")
    assert table.refusal("Ann", "chat", text="Hello") == "one-phone-talk"
    table.wait_out()
    go_round(table, **dict.fromkeys(("Ann", "Dee", "Eli", "Fay", "Gus"), "vote Bo"))
    assert table.dead == ["Bo"]
    go_round(table, Cy="yes", Gus="no")
    go_round(table)
    assert table.dead == ["Bo", "Gus"]


def test_putting_out_the_player_who_holds_the_phone_covers_it_for_the_next():
    table = passed(CLASSIC_CARDS, ClassicTable)
    table.choose("Ann", "take")
    table.do("Ann", "put_out", name="Ann")
    assert table.view()["passing"] == {"to": "Bo", "taken": False}


def test_a_moderator_and_a_way_of_the_programs_rule_each_other_out():
    table = ClassicTable.seated(2, way="one-phone")
    table.do("Ann", "set_moderator", name="Bo")
    assert table.view()["settings"]["way"] == "at-once"
    table.do("Ann", "configure", settings={"way": "eyes-closed"})
    assert table.view()["moderator"] is None
