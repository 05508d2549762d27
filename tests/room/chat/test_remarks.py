"""Questions and accusations that are tapped in, and what a typist is told of their words."""

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import Table
from tests.support.words import words
from werewolf._talk.remarks import Remark


def last(table):
    return table.room.play.talk[-1][1]


def readings(table, name):
    return [each["text"] for each in table.view(name)["you"].get("readings", ())]


def withdraw(table, name, which=-1):
    table.do(name, "misread", line=table.view(name)["you"]["readings"][which]["line"])


def with_bots(people):
    table = Table.seated(people)
    for _ in range(2):
        table.do("Ann", "add_bot")
    table.do("Ann", "start")
    table.do("Ann", "close")
    while table.step != "day":
        table.wait_out()
    return table, table.names()[-1]


@pytest.mark.parametrize(
    ("what", "name", "meaning"),
    [
        ("was", "Bo", {"asks": ("Bo",)}),
        ("suspect", "Bo", {"question": "suspect", "to": ("Bo",)}),
        ("why", "Bo", {"question": "why", "to": ("Bo",)}),
        ("vote", "Bo", {"question": "vote", "to": ("Bo",)}),
        ("summary", None, {"question": "summary"}),
        ("accuse", "Bo", {"accuses": "Bo"}),
        ("vouch", "Bo", {"trusts": "Bo"}),
    ],
)
def test_a_tap_is_said_once_in_each_readers_language(what, name, meaning):
    table = Table.dealt(until="day")
    table.connect("Cy", "de")
    for _ in range(2):
        table.do("Ann", "say", what=what, name=name)
    (english,), (german,) = table.view("Bo")["chat"], table.view("Cy")["chat"]
    assert english["text"] != german["text"]
    assert last(table) == Remark("Ann", english["text"], **meaning)
    assert (english.get("asks", []), english.get("to", [])) == ([*last(table).asks], [*last(table).to])
    assert readings(table, "Ann") == []


def test_an_accusation_stands_until_it_is_taken_back_or_its_target_is_vouched_for():
    table = Table.dealt(until="day")
    assert table.refusal("Ann", "say", what="retract") == "no-accusation"
    for undoing in ({"what": "retract"}, {"what": "vouch", "name": "Bo"}):
        table.do("Ann", "say", what="accuse", name="Bo")
        table.do("Ann", "say", what="vouch", name="Cy")
        assert table.view("Ann")["you"]["accuses"] == "Bo"
        for _ in range(2):
            table.do("Ann", "say", **undoing)
        assert last(table).retracts and "accuses" not in table.view("Ann")["you"]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"what": "accuse"}, "name-another"),
        ({"what": "why", "name": "Ann"}, "name-another"),
        ({"what": "was", "name": "center-1"}, "unknown-player"),
        ({"what": "was", "name": ""}, "unknown-player"),
        ({"what": "sing", "name": "Bo"}, "malformed"),
    ],
)
def test_a_tap_at_nobody_is_refused(fields, why):
    assert Table.dealt(until="day").refusal("Ann", "say", **fields) == why


def test_only_living_players_tap_by_day_and_a_tap_breaks_a_vow_of_silence():
    table = ClassicTable.dealt()
    assert table.refusal("Ann", "say", what="summary") == "remarks-by-day"
    table.night("Bo kill Hal", "Cy kill Hal")
    table.play_until("day")
    table.join("Late")
    assert table.refusal("Late", "say", what="summary") == "not-playing"
    assert table.refusal("Hal", "say", what="summary") == "is-dead"
    assert table.refusal("Ann", "say", what="accuse", name="Hal") == "is-dead"
    assert table.you("Gus")["warning"]
    table.do("Gus", "say", what="accuse", name="Bo")
    assert not table.you("Gus")["warning"]


def test_accusations_and_readings_end_with_the_day():
    table = ClassicTable.dealt(until="day")
    table.do("Ann", "chat", text="Bo is a wolf")
    (reading,) = table.you("Ann")["readings"]
    table.next_dawn()
    assert not {"accuses", "readings"} & table.you("Ann").keys()
    assert table.refusal("Ann", "misread", line=reading["line"]) == "no-reading"


def test_the_speaker_alone_sees_what_each_line_was_taken_for():
    table = Table.dealt(until="day")
    table.connect("Ann", "de")
    for text in ("Bo why?", "nice weather", "I trust Cy", "Bo is a wolf"):
        table.do("Ann", "chat", text=text)
    assert readings(table, "Ann") == [
        words("remark-why.to", "de", names=["Bo"]),
        words("remark-trusts", "de", name="Cy"),
        words("remark-accuses", "de", name="Bo"),
    ]
    assert readings(table, "Bo") == []
    assert table.refusal("Bo", "misread", line=table.view("Bo")["chat"][-1]["id"]) == "no-reading"


def test_a_withdrawn_reading_means_nothing_and_what_it_replaced_stands_again():
    table = Table.dealt(until="day")
    table.do("Ann", "claim", role="robber", targets=["Cy"], saw=["seer"])
    table.do("Ann", "say", what="accuse", name="Cy")
    claims = table.view("Bo")["claims"]
    for text in ("I was the werewolf", "Bo is a wolf"):
        table.do("Ann", "chat", text=text)
    withdraw(table, "Ann", 0)
    assert (table.view("Bo")["claims"], table.view("Ann")["you"]["accuses"]) == (claims, "Bo")
    withdraw(table, "Ann")
    assert table.view("Ann")["you"]["accuses"] == "Cy"
    assert [remark for _, remark in table.room.play.talk[2:4]] == [
        Remark("Ann", text, misread=True) for text in ("I was the werewolf", "Bo is a wolf")
    ]
    assert [line["text"] for line in table.view("Bo")["chat"][4:]] == [words("remark-misread")] * 2
    assert not any("understood" in line for line in table.view("Bo")["chat"])
    assert Table.reopened(table.store, table.room.code, table.now, ["Ann"]).room.play == table.room.play


def test_once_others_have_spoken_only_one_claim_a_game_is_forgotten():
    table = Table.dealt(until="day")

    def remembered_after(text, challenged):
        table.do("Ann", "chat", text=text)
        if challenged:
            table.do("Bo", "say", what="accuse", name="Ann")
        withdraw(table, "Ann")
        assert table.view("Bo")["claims"] == []
        return [remark.claim.role for _, remark in table.room.play.talk if remark.claim]

    assert remembered_after("I was the Seer", challenged=False) == []
    assert remembered_after("Cy is a wolf", challenged=True) == []
    assert remembered_after("I was the Seer", challenged=True) == []
    assert remembered_after("I was the Robber", challenged=True) == ["robber", None]
    assert remembered_after("I was a Villager", challenged=False) == ["robber", None]


def test_no_bot_says_that_it_could_not_follow_a_withdrawal():
    table, _ = with_bots(1)
    table.do("Ann", "chat", text="I was the Seer")
    withdraw(table, "Ann")
    table.wait(15)
    replies = [remark for _, remark in table.room.play.talk[2:]]
    assert replies and not any(remark.answers == "Ann" for remark in replies)


def test_a_reading_that_later_words_replaced_cannot_be_withdrawn():
    table = Table.dealt(until="day")
    table.do("Ann", "chat", text="I was the Seer")
    (reading,) = table.view("Ann")["you"]["readings"]
    table.do("Ann", "claim", role="villager")
    assert table.refusal("Ann", "misread", line=reading["line"]) == "no-reading"


@pytest.mark.parametrize(
    ("people", "text", "told"),
    [
        (2, "BOT, do you like turnips", True),
        (2, "turnips for BOT", True),
        (2, "Bo, do you like turnips?", False),
        (2, "do we like turnips?", False),
        (1, "do we like turnips?", True),
        (1, "هل نحب اللفت؟", True),
        (1, "turnips", False),
    ],
)
def test_the_speaker_alone_is_told_when_the_bots_could_make_nothing_of_a_line_for_them(people, text, told):
    table, bot = with_bots(people)
    table.add_screen()
    table.do("Ann", "chat", text=text.replace("BOT", bot))
    assert readings(table, "Ann") == [None] * told
    assert not any("readings" in table.devices[label].log[-1][1] for label in table.devices.keys() - {"Ann"})


def test_a_claim_that_is_only_said_again_to_a_bot_was_understood():
    table, bot = with_bots(1)
    for _ in range(2):
        table.do("Ann", "chat", text=f"{bot}, I was the Seer")
    assert readings(table, "Ann") == ["I was the Seer."] * 2
