"""Seating, settings and talk. `refusal` also checks each time that nothing changed."""

import pytest

from tests.support.table import NAMES, Table
from tests.support.words import says
from werewolf._games.one_night import RULES


@pytest.fixture
def table():
    return Table.seated(3)


def test_the_suggested_deck_follows_the_number_seated(table):
    for seated, name in enumerate(NAMES[3:10], 4):
        table.join(name)
        assert table.view()["deck"] == list(RULES.suggest(seated))
    table.do("Jo", "leave")
    assert table.view()["deck"] == list(RULES.suggest(9))


def test_the_hosts_own_deck_stays_until_they_give_it_up(table):
    deck = ["werewolf", "mason", "seer", "robber", "villager", "tanner"]
    table.do("Ann", "configure", settings={"deck": deck})
    (warning,) = table.view("Bo")["next"]["warnings"]
    assert says(warning, "warning-single-mason")
    table.join("Dee")
    assert table.view()["deck"] == deck
    assert table.view()["next"]["problem"]["why"] == table.refusal("Ann", "start") == "deck-size"
    table.do("Ann", "configure", settings={"deck": None})
    table.do("Ann", "start")


def test_a_game_that_cannot_be_played_is_not_dealt(table):
    assert Table.seated(2).refusal("Ann", "start") == "player-count"
    table.do("Ann", "configure", settings={"deck": ["werewolf"] * 5 + ["minion"]})
    assert table.refusal("Ann", "start") == "deck-all-wolves"


def test_a_setting_that_is_not_named_stays_as_it_was(table):
    table.do("Ann", "configure", settings={"day_seconds": 90, "options": {"lone_wolf": True}})
    table.do("Ann", "configure", settings={"options": {"tanner_blocks": "when-alone"}})
    settings = table.view("Cy")["settings"]
    assert settings["day_seconds"] == 90
    assert settings["options"] == {"lone_wolf": True, "tanner_blocks": "when-alone", "minion_must_survive": True}


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"pace": "frantic"}, "bad-settings"),
        ({"colour": "red"}, "bad-settings"),
        ({"day_seconds": 0}, "bad-settings"),
        ({"options": None}, "bad-settings"),
        ({"night_min_seconds": 61}, "night-times"),
        ({"deck": ["seer", "seer"]}, "repeated-card"),
        ({"deck": ["doctor"]}, "unknown-card"),
        ({"options": {"lone_wolf": "yes"}}, "bad-option-value"),
        ({"options": {"two_nights": True}}, "unknown-option"),
    ],
)
def test_bad_settings_are_refused_whole(table, settings, why):
    assert table.refusal("Ann", "configure", settings={"vote_seconds": 10} | settings) == why


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("  bO ", "name-taken"),
        ("\uff22\uff4f", "name-taken"),
        ("B\u200do", "name-taken"),
        (" ", "name-empty"),
        ("\u3164", "name-empty"),
        ("center-2", "name-reserved"),
        ("x" * 33, "name-too-long"),
        ("Dee\u202e", "name-has-controls"),
    ],
)
def test_a_bad_name_is_refused_on_joining_and_on_renaming(table, name, why):
    assert table.refusal_of(table.join, name) == table.refusal("Cy", "rename", to=name) == why


def test_you_rename_yourself_and_the_host_renames_anyone(table):
    table.do("Bo", "rename", to=" BO ")
    table.do("Ann", "rename", name="cy", to="<b>Cy</b>")
    assert table.names() == ["Ann", "BO", "<b>Cy</b>"]
    assert table.refusal("Bo", "rename", name="Ann", to="Boss") == "host-only"


def test_the_host_sets_the_seating_order(table):
    for names in (["Ann", "Bo"], ["Ann", "Bo", "Cy", "Cy"]):
        assert table.refusal("Ann", "reorder", names=names) == "bad-order"
    table.do("Ann", "reorder", names=["Cy", "Ann", "Bo"])
    table.do("Ann", "start")
    assert (table.names(), table.names(having="host")) == (["Cy", "Ann", "Bo"], ["Ann"])


def test_a_kicked_player_is_told_why_and_frees_their_name(table):
    assert table.refusal("Ann", "kick", name="Ann") == "remove-host"
    assert table.refusal("Ann", "kick", name="Zed") == "unknown-player"
    table.do("Ann", "kick", name="Cy")
    assert (table.names(), table.notices()) == (["Ann", "Bo"], [("removed", "Cy")])
    assert table.devices["Cy"].outbox.parting == table.refusal_of(table.connect, "Cy") == "removed"
    table.join("CY")


def test_a_host_who_leaves_hands_the_table_on(table):
    table.do("Ann", "leave")
    table.do("Bo", "leave")
    assert table.view("Cy")["you"]["host"]
    assert table.refusal("Cy", "leave") == "last-one-here"


def test_a_locked_room_admits_nobody_new_but_lets_its_own_people_back(table):
    table.do("Ann", "lock", locked=True)
    assert table.refusal_of(table.join, "Dee") == table.refusal_of(table.add_screen) == "room-locked"
    table.connect("Bo")
    table.add_screen(by="Bo")
    table.do("Ann", "lock", locked=False)
    table.join("Dee")


@pytest.mark.parametrize(
    ("type", "fields"),
    [
        *((type, {}) for type in ("start", "lobby", "close", "pause", "resume", "extend", "abandon")),
        ("configure", {"settings": {}}),
        ("reorder", {"names": ["Cy", "Bo", "Ann"]}),
        ("kick", {"name": "Cy"}),
        ("lock", {"locked": True}),
        ("make_host", {"name": "Bo"}),
        ("answer_takeover", {"takeover": "any", "allow": True}),
    ],
)
def test_only_the_host_may_do_the_hosts_work(table, type, fields):
    table.add_screen()
    assert table.refusal("Bo", type, **fields) == "host-only"
    assert table.refusal("screen", type, **fields) == "not-seated"


def test_the_lobby_is_closed_while_a_game_runs():
    table = Table.dealt(until="day")
    assert table.refusal("Ann", "start") == table.refusal("Ann", "lobby") == "game-running"
    assert table.refusal("Ann", "configure", settings={}) == "game-running"
    assert table.refusal("Ann", "reorder", names=["Cy", "Bo", "Ann"]) == "game-running"
    assert table.refusal("Bo", "rename", to="Bob") == "lobby-only"
    assert table.refusal("Ann", "kick", name="Bo") == table.refusal("Ann", "leave") == "still-playing"


def test_chat_reaches_everyone_as_plain_text_and_keeps_the_latest_lines(table):
    for line in range(60):
        table.do("Bo", "chat", text=f" <i>{line}</i>\x07")
    assert [line["text"] for line in table.view("Cy")["chat"]] == [f"<i>{line}</i>" for line in range(10, 60)]
    assert table.refusal("Bo", "chat", text=" \n") == "chat-empty"
    assert table.refusal("Bo", "chat", text="x" * 501) == "chat-too-long"


def test_nobody_talks_or_moves_tokens_at_night():
    table = Table.dealt(until="choose")
    assert table.refusal("Bo", "chat", text="psst") == "not-at-night"
    assert table.refusal("Bo", "place", token=0, at="Ann") == "day-only"


def test_any_player_moves_any_token_by_day_and_everyone_sees_it():
    table = Table.dealt(until="day")
    table.join("Dee")
    table.do("Ann", "place", token=0, at="Bo")
    table.do("Bo", "place", token=0, at="center-2")
    table.do("Bo", "place", token=2, at="Bo")
    table.do("Cy", "place", token=3, at="Cy")
    table.do("Ann", "place", token=3, at=None)
    placed = [(token["role"], token["at"]) for token in table.view("Dee")["tokens"] if token["at"]]
    assert placed == [("werewolf", "center-2"), ("seer", "Bo")]
    assert {table.refusal("Bo", "place", token=token, at="Bo") for token in (-1, 6)} == {"no-token"}
    assert table.refusal("Bo", "place", token=0, at="Dee") == "no-place"
    assert table.refusal("Dee", "place", token=0, at="Bo") == "not-playing"
