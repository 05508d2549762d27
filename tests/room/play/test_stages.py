"""A room runs whatever stages the rules publish: a second step, a choice with no target, a dead player's shot."""

import pytest

from tests.room.ways.test_one_phone import go_round, passed
from tests.support.classic_table import ClassicTable
from tests.support.own_roles import OWN
from tests.support.table import Table
from tests.support.words import holds, pattern, words
from werewolf import replay
from werewolf._games import script_of

PEDDLER = "peddler werewolf whirlwind villager seer robber troublemaker"
DUEL = "villager werewolf werewolf seer duelist witch drunkard villager"


def keys_said(table):
    return [line.get("key") or line["text"] for line in table.view("screen")["cue"]["lines"]]


def test_a_second_step_is_asked_with_what_the_first_showed_and_others_get_decoys_of_its_shape():
    table = Table.dealt(PEDDLER, until="choose", roles=OWN)
    table.choose("Ann", "peddle", "center-1")
    table.finish_step()
    asked = table.view()["prompt"]
    assert asked["text"].startswith(words("saw.you", place=words("center-place", number=1), card="Seer"))
    assert asked["options"] == [{"does": "peddle", "among": ["Ann", "Bo", "Cy", "Dee"], "count": 1}]
    assert {tuple(table.view(name)["buttons"]) for name in table.devices} == {("blow-on", "blow-back")}
    table.choose("Ann", "peddle", "Ann")
    table.choose("Cy", "blow-on")
    table.play_until("over")
    result = table.view()["result"]
    assert [result["cards"][at] for at in ("Ann", "Bo", "Dee", "center-1")] == [
        "villager",
        "seer",
        "werewolf",
        "peddler",
    ]
    assert result["night"][-1]["moved"] == {"Ann": "Bo", "Bo": "Dee", "Dee": "Ann"}


def test_whoever_passes_the_first_step_gets_a_decoy_for_the_second():
    table = Table.dealt(PEDDLER, until="choose", roles=OWN)
    table.choose("Ann", "pass")
    table.finish_step()
    assert (table.step, table.view()["prompt"]["about"]) == ("choose", "decoy")


@pytest.mark.parametrize("model", ["Bo", "Cy"])
def test_with_eyes_closed_a_copy_sounds_the_same_whether_it_has_one_step_or_two(model):
    cards = "doppelganger peddler seer villager werewolf robber"
    table = Table.dealt(cards, until="choose", roles=OWN, way="eyes-closed")
    table.add_screen()
    heard, shown = [], {}
    while table.step == "choose":
        call, view = table.view()["call"], table.view()
        heard.append((call["name"], call["part"], *keys_said(table)))
        if call["name"] == "doppelganger" and view["prompt"]:
            table.choose("Ann", "copy", model)
        if call == {"name": "copy", "part": "see"}:
            shown = view["you"]["shown"]["cards"]
        table.finish_step()
    assert shown == ({"center-1": "villager"} if model == "Bo" else {"Bo": "peddler"})
    assert [each for each in heard if each[0] in ("copy", "peddler") and each[1] != "sleep"] == [
        ("copy", "choose", "voice-wake-one-night-copy"),
        ("copy", "choose", "voice-eyes-again"),
        ("copy", "see"),
        ("peddler", "choose", words("any-role.wake", role="Peddler")),
        ("peddler", "choose", "voice-eyes-again"),
        ("peddler", "see"),
    ]


def test_a_shot_at_dawn_comes_before_the_day_and_is_told_once():
    table = ClassicTable.dealt(DUEL, roles=OWN)
    table.night("Bo kill Eli", "Cy kill Eli")
    assert (table.step, list(table.room.open_prompts), table.dead) == ("shot", ["Eli"], ["Eli"])
    assert table.view("screen")["news"][-1] == words("classic-told-took-aim", player="Eli", card="Duelist")
    assert table.refusal("Gus", "chat", text="Not me") == table.refusal("Ann", "put_out", name="Bo") == "shot-first"
    table.choose("Eli", "shoot", "Bo")
    assert (table.step, table.dead, keys_said(table)) == ("dawn", ["Bo", "Eli"], ["voice-news"])
    assert table.view("screen")["cue"]["lines"][0]["text"] == words("classic-told-shot", player="Eli", target=["Bo"])
    table.vote_out("Cy")
    play = table.room.play
    assert replay(script_of(play.setup, play.events), roles=OWN).result.dead == ("Bo", "Cy", "Eli")


def test_a_shot_after_the_vote_can_end_the_game_and_one_that_runs_out_of_time_hits_nobody():
    for aim, step in ((None, "dusk"), ("Cy", "over")):
        table = ClassicTable.dealt(DUEL, roles=OWN)
        table.night("Fay poison Bo")
        table.vote_out("Eli")
        assert table.view("screen")["news"][0] == words("classic-told-voted-out", count=1, names=["Eli"])
        table.choose("Eli", "shoot", aim) if aim else table.wait_out()
        assert table.step == step


def test_a_moderator_enters_a_shot_and_can_take_it_and_the_dawn_back():
    table = ClassicTable.moderated(DUEL, roles=OWN)
    table.night("Bo kill Eli", "Cy kill Eli")
    assert holds(table.console["line"], pattern("classic-told-took-aim", player="Eli"), words("cue-shot", player="Eli"))
    table.enter("Eli", "shoot", "Bo")
    table.do("Mo", "close")
    assert (table.step, table.dead) == ("dawn", ["Bo", "Eli"])
    assert table.console["line"] == words("classic-told-shot", player="Eli", target=["Bo"]), (
        "the rest has been read out"
    )
    for step, dead in (("shot", ["Eli"]), ("shot", ["Eli"]), ("choose", [])):
        table.do("Mo", "take_back")
        assert (table.step, table.dead) == (step, dead)


def test_one_phone_goes_to_the_dead_player_alone_for_the_shot():
    table = passed(DUEL, ClassicTable, roles=OWN)
    go_round(table, Bo="kill Eli", Cy="kill Eli")
    assert list(go_round(table, Eli="shoot Hal")) == ["Eli"]
    assert (table.step, table.dead) == ("dawn", ["Eli", "Hal"])


def test_a_room_keeps_its_roles_on_a_server_that_has_lost_them():
    table = Table.dealt(PEDDLER, until="choose", roles=OWN)
    later = Table.reopened(table.store, table.room.code, table.now + 1, list(table.devices))
    later.play_until("over")
    later.do("Ann", "start")
    assert [role["id"] for role in later.view()["added"]] == ["peddler", "whirlwind"]
