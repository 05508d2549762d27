"""Daybreak in a room: what lies on the table, who reads an artifact, and how long the night is."""

import pytest

from tests.support.table import Dice, Table
from tests.support.words import says
from werewolf._text import in_language, page_catalog, say

MARKS = "sentinel revealer curator villager werewolf seer robber"
BUSIEST = (
    "sentinel doppelganger alpha-wolf mystic-wolf paranormal-investigator witch revealer curator seer robber "
    "troublemaker village-idiot drunk werewolf"
)


class AsListed(Dice):
    """Deals the deck as it is listed, and the artifacts in the order of the rules."""

    def shuffle(self, cards):
        pass


def dealt(cards, people, **settings):
    table = Table.seated(people, dice=AsListed(), deck=cards.split(), **settings)
    table.add_screen()
    table.do("Ann", "start")
    return table


def play_night(table, **targets):
    """Those who are named aim at that player, and everyone else answers anything."""
    while table.step != "day":
        for name, prompt in table.room.open_prompts.items():
            if name in targets and prompt.about in MARKS.split():
                table.choose(name, prompt.options[0].does, targets[name])
        assert not any(seat.keys() & {"shielded", "artifact", "card"} for seat in table.view("screen")["seats"])
        table.finish_step()


@pytest.mark.parametrize("settings", [{}, {"way": "eyes-closed"}, {"keep_notes": False}], ids=str)
def test_the_marks_are_on_the_table_by_day_and_only_its_holder_is_sent_an_artifact(settings):
    table = dealt(MARKS, 4, left_out=["claw"], **settings)
    play_night(table, Ann="Bo", Bo="Cy", Cy="Dee")
    marks = [
        {key: seat[key] for key in ("shielded", "artifact", "card") if key in seat} for seat in table.view()["seats"]
    ]
    assert marks == [{}, {"shielded": True}, {"card": "curator"}, {"artifact": True}]
    told = [label for label, device in table.devices.items() if any('"brand"' in text for _, text in device.log)]
    assert (told, table.view("Dee")["you"]["artifact"]) == (["Dee"], "brand")
    table.play_until("over")
    assert table.view("screen")["result"]["artifacts"] == {"Dee": "brand"}


def test_a_sleeper_is_sent_the_same_night_wherever_the_shield_goes():
    logs = []
    for shielded in ("Bo", "Cy"):
        table = dealt(MARKS, 4)
        table.play_until("choose")
        table.choose("Ann", "shield", shielded)
        table.play_until("learn")
        assert any('"about":"decoy"' in text for _, text in table.devices["Dee"].log)
        logs.append([(at, text.replace(table.room.code, "")) for at, text in table.devices["Dee"].log[:-1]])
    assert logs[0] == logs[1]


def test_a_shielded_card_is_refused_and_nothing_changes():
    table = dealt(MARKS, 4)
    table.play_until("choose")
    table.choose("Ann", "shield", "Cy")
    table.finish_step()
    asked = table.view("Bo")["prompt"]["id"]
    assert table.refusal("Bo", "choose", prompt=asked, does="reveal", targets=["Cy"]) == "wrong-targets"


def test_a_deck_without_its_center_wolf_and_an_unknown_artifact_are_not_set():
    table = Table.seated(3)
    deck = ["alpha-wolf", "werewolf", "seer", "robber", "drunk", "villager"]
    assert table.refusal("Ann", "configure", settings={"deck": deck}) == "no-center-wolf"
    assert table.refusal("Ann", "configure", settings={"left_out": ["sword"]}) == "unknown-artifact"


@pytest.mark.parametrize(
    "cards, people, shortest, longest",
    [
        ("werewolf dream-wolf apprentice-seer village-idiot revealer curator", 3, 20, 60),
        (MARKS, 4, 20, 60),
        ("sentinel alpha-wolf paranormal-investigator witch seer villager werewolf", 3, 28, 84),
        (BUSIEST, 10, 52, 156),
    ],
)
def test_each_round_past_the_second_lengthens_the_night(cards, people, shortest, longest):
    for go_on, seconds in ((Table.finish_step, shortest), (Table.wait_out, longest)):
        table = dealt(cards, people)
        table.play_until("choose")
        dusk = table.now
        while table.step != "day":
            go_on(table)
        assert table.now - dusk == pytest.approx(seconds, abs=0.01)


def test_with_eyes_closed_the_busiest_deck_takes_its_calls_time_and_no_more():
    table = dealt(BUSIEST, 10, way="eyes-closed")
    table.play_until("choose")
    dusk = table.now
    table.play_until("day")
    hush, calls, second_steps = 6, 17, 3
    assert table.now - dusk == hush + calls * (4 + 15 + 3) + second_steps * (4 + 10)


def test_a_witch_whose_round_is_to_come_is_not_told_that_she_has_nothing_to_choose():
    table = dealt("witch alpha-wolf villager seer robber tanner werewolf", 3)
    table.play_until("choose")
    assert says(table.view("Ann")["prompt"]["text"], "decoy-task-middling")


def test_a_wolf_whose_fellow_sleeps_is_told_neither_that_he_is_alone_nor_that_the_fellow_woke():
    table = dealt("werewolf dream-wolf seer tanner robber villager", 3, way="eyes-closed", options={"lone_wolf": True})
    table.play_until("choose")
    while not (you := table.view("Ann")["you"])["awake"]:
        table.wait_out()
    assert you["shown"]["players"] == []
    assert "Nobody else is awake." in str(page_catalog("en")["awake-with"])
    table.wait_out()
    met = table.view("Ann")["you"]["met"]
    with in_language("de"):
        assert say("met.you", count=len(met), names=met, role="Werwolf") == "Außer dir war auch Bo Werwolf."
