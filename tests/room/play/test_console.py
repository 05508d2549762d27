"""A classic game run by a person."""

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.games import CLASSIC_CARDS
from tests.support.table import NAMES
from tests.support.words import words
from werewolf._room import commands
from werewolf._server.rooms.codes import digest_of

HEALING = {"witch": "heals"}


def calls(table):
    return {call["role"]: call["players"] for call in table.console["calls"]}


def test_a_moderator_plays_a_whole_game_and_alone_is_sent_the_console():
    table = ClassicTable.moderated()
    table.join("Watcher")
    assert (table.view("screen")["moderator"], table.you("Mo")["card"]) == ("Mo", None)
    assert [entry["card"] for entry in table.console["notebook"]] == CLASSIC_CARDS.split()
    table.night("Bo kill Hal", "Cy kill Hal")
    table.play_until("day")
    table.enter("Ann Dee Eli Fay", "vote", "Bo")
    table.play_until("over")  # The Alpha was not heard to say the word.
    assert (table.view()["result"]["dead"], table.view()["result"]["rule"]) == (["Bo", "Cy", "Hal"], "no-wolves-left")
    readers = [label for label, device in table.devices.items() if any("notebook" in text for _, text in device.log)]
    assert readers == ["Mo"]


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("enter", {"prompt": "2", "players": ["Bo"], "does": "pass"}),
        ("heard", {"name": "Gus", "heard": True}),
        ("tale", {"text": "Once"}),
        ("use_phones", {"phones": True}),
        ("undo", {}),
        ("take_back", {}),
        ("accuse", {"prompt": "2", "name": "Bo"}),
        ("close", {}),
    ],
)
def test_not_even_the_host_can_use_the_console(command, fields):
    assert ClassicTable.moderated().refusal("Ann", command, **fields) == "moderator-only"


def test_no_clock_ends_a_moderators_step():
    table = ClassicTable.moderated(until="day")
    table.wait(3600)
    assert table.step == "day"


def test_a_dead_role_is_still_called():
    table = ClassicTable.moderated()
    table.night("Bo kill Dee")
    table.play_until("choose")
    assert calls(table) == {"werewolf": ["Bo", "Cy"], "doctor": ["Eli"], "seer": [], "witch": ["Fay"]}


def test_what_is_entered_is_checked_previewed_and_can_be_taken_back():
    table = ClassicTable.moderated()
    prompt = table.view()["step"]["id"]
    assert table.refusal("Mo", "enter", prompt=prompt, players=["Bo"], does="kill", targets=["Cy"]) == "wrong-targets"
    assert table.refusal("Mo", "enter", prompt="0", players=["Bo"], does="pass") == "prompt-closed"
    table.enter("Bo Cy", "kill", "Hal")
    table.enter("Dee", "inspect", "Cy")
    assert table.console["preview"] == [words("classic-perished.wolves", names=["Hal"])]
    assert [call["hint"] for call in table.console["calls"]] == [
        None,
        None,
        words("classic-inspected.wolf", target="Cy"),
        None,
    ]
    table.enter("Eli", "heal", "Hal")
    assert table.console["preview"] == [words("classic-told-saved", count=0, names=[])]
    table.enter("Eli", None)
    table.finish_step()
    assert table.dead == ["Hal"]


def test_players_choose_on_their_phones_only_while_the_moderator_lets_them():
    table = ClassicTable.moderated()
    pick = {"prompt": table.view()["step"]["id"], "does": "heal", "targets": ["Ann"]}
    assert (table.view("Eli")["prompt"], table.refusal("Eli", "choose", **pick)) == (None, "prompt-closed")
    table.do("Mo", "use_phones", phones=True)
    table.do("Eli", "choose", **pick)
    assert table.console["calls"][1]["answers"] == {"Eli": {"does": "heal", "targets": ["Ann"]}}
    table.do("Mo", "use_phones", phones=False)
    assert table.view("Eli")["prompt"] is None


@pytest.mark.parametrize(("heard", "dead"), [([], ["Cy"]), (["Cy"], []), (["Cy", "Gus"], ["Gus"])])
def test_vows_are_judged_by_what_the_moderator_heard(heard, dead):
    table = ClassicTable.moderated(until="day")
    assert table.refusal("Mo", "heard", name="Ann", heard=True) == "no-vow"
    for name in ("Cy", "Gus"):
        table.do("Mo", "heard", name=name, heard=True)
        table.do("Mo", "heard", name=name, heard=name in heard)
    table.next_dawn()
    assert table.dead == dead
    assert not any(entry["heard"] for entry in table.console["notebook"])


def test_what_a_departed_moderator_heard_counts_but_does_not_show_at_nightfall():
    tables = [ClassicTable.moderated(until="day", talk="typed") for _ in range(2)]
    tables[0].do("Mo", "heard", name="Cy", heard=True)
    for table in tables:
        table.do("Ann", "set_moderator", name=None)
        table.play_until("dusk")
    assert tables[0].view()["prompt"] == tables[1].view()["prompt"]
    for table in tables:
        table.next_dawn()
    assert [table.dead for table in tables] == [[], ["Cy"]]


def test_the_moderators_tale_is_hidden_until_dawn():
    table = ClassicTable.moderated()
    heard = table.heard()
    table.do("Mo", "tale", text="Hal went for a walk.")
    assert table.heard() == heard | {"Mo": heard["Mo"] + 2}
    table.night("Bo kill Hal")
    assert table.view("screen")["news"] == ["Hal went for a walk.", words("classic-told-died", count=1, names=["Hal"])]


def test_undo_goes_back_from_the_witchs_call_and_keeps_what_was_entered():
    table = ClassicTable.moderated(options=HEALING)
    assert table.refusal("Mo", "undo") == "nothing-to-undo"
    table.night("Bo kill Hal", "Cy kill Hal", "Dee inspect Bo")
    assert (calls(table), table.console["calls"][0]["hint"]) == (
        {"witch": ["Fay"]},
        words("classic-told-victim-shown", count=1, names=["Hal"]),
    )
    table.do("Mo", "put_out", name="Ann")
    table.do("Mo", "undo")
    table.enter("Bo Cy", "kill", "Gus")
    table.play_until("dawn")
    assert (table.dead, table.you("Dee")["notes"]) == (
        ["Ann", "Gus"],
        [words("classic-note", number=1, text=words("classic-inspected.wolf", target="Bo"))],
    )
    assert table.refusal("Mo", "undo") == "nothing-to-undo"


def test_the_notebook_shows_a_spent_potion():
    table = ClassicTable.moderated()
    table.night("Fay poison Hal")
    notebook = table.console["notebook"]
    assert (notebook[5]["spent"], notebook[7]["alive"]) == (["poison"], False)


def test_one_device_runs_a_game_with_typed_names_and_real_cards():
    table, cards = ClassicTable.seated(1), dict(zip(NAMES[1:9], CLASSIC_CARDS.split(), strict=True))
    for name in cards:
        table.do("Ann", "add_player", name=name)
    assert table.refusal("Ann", "start") == "needs-moderator"
    table.do("Ann", "set_moderator", name="Ann")
    assert table.refusal("Ann", "start", cards={"Bo": "seer"}) == "cards-for-everyone"
    assert table.refusal("Ann", "start", cards=cards | {"Bo": "seer"}) == "repeated-card"
    table.do("Ann", "start", cards=cards)
    assert table.refusal("Ann", "set_moderator", name=None) == "nobody-has-a-phone"
    table.disconnect("Ann")
    table.wait(3600)  # The program has nobody to ask, so it does not take over.
    table.connect("Ann")
    assert {entry["name"]: entry["card"] for entry in table.view()["console"]["notebook"]} == cards
    while table.room.step:
        table.do("Ann", "close")
    assert table.view()["result"]["cards"] == cards


def test_the_job_passes_on_between_games_and_the_last_moderator_is_dealt_in():
    table = ClassicTable.moderated()
    assert table.refusal("Mo", "set_moderator", name="Bo") == "moderator-between-games"
    table.play_until("over")
    table.do("Mo", "set_moderator", name="Bo")
    table.do("Bo", "start")
    assert ("console" in table.view("Bo"), "console" in table.view("Mo")) == (True, False)
    assert (table.you("Bo")["card"], table.you("Mo")["card"]) == (None, "villager")


def test_the_program_takes_over_from_a_moderator_who_vanishes_and_keeps_their_entries():
    table = ClassicTable.moderated()
    table.enter("Bo Cy", "kill", "Hal")
    table.disconnect("Mo")
    table.wait(179)
    assert table.view()["moderator"] == "Mo"
    table.wait(1)
    assert (table.view()["moderator"], table.view()["deadline"]) == (None, table.now + 40)
    table.connect("Mo")
    table.wait_out()
    assert (table.dead, "console" in table.view("Mo")) == (["Hal"], False)


@pytest.mark.parametrize("replaced", [False, True])
def test_whoever_has_read_the_notebook_gets_no_seat_in_that_game(replaced):
    table = ClassicTable.moderated()
    if replaced:
        table.do("Ann", "set_moderator", name=None)
    for asker, seat in [("Mo", "Bo"), ("Bo", "Mo")]:
        asking = commands.AskTakeover(seat, digest_of("new phone"))
        assert table.refusal_of(table.submit, asking, asker) == "seen-the-notebook"
    assert table.refusal("Mo", "leave") == table.refusal("Ann", "kick", name="Mo") == "moderator-stays"
