"""A classic day run by the program: introductions, the vote, the dead, and vows."""

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.words import says, words

MAJORITY = "Ann Cy Dee Eli Fay"
NO_WITCH = "villager werewolf werewolf seer doctor villager villager villager"


def test_the_living_introduce_themselves_in_turn_on_the_first_day_only():
    table = ClassicTable.dealt()
    table.night("Bo kill Dee")
    table.play_until("introduce")
    speakers = []
    while speaker := table.view("screen")["speaker"]:
        assert [name for name in table.names() if table.view(name)["prompt"]] == [speaker["name"]]
        speakers.append(speaker["name"])
        table.answer(speaker["name"])
    assert speakers == ["Ann", "Bo", "Cy", "Eli", "Fay", "Gus", "Hal"]
    assert table.view()["deadline"] == table.now + 300
    table.next_dawn()
    table.finish_step()
    assert table.step == "day"


def test_the_host_can_skip_the_introductions():
    table = ClassicTable.dealt(until="introduce")
    table.do("Ann", "skip_introductions")
    assert (table.step, table.refusal("Ann", "skip_introductions")) == ("day", "not-introductions")


def test_votes_are_open_and_can_change():
    table = ClassicTable.dealt(until="day")
    table.vote("Bo", "Ann Dee")
    table.vote("Cy", "Dee")
    view = table.view("screen")
    assert [seat["vote"] for seat in view["seats"][:4]] == ["Bo", None, None, "Cy"]
    assert view["tally"] == {"votes": {"Bo": 1, "Cy": 1}, "needed": 5, "condemned": None, "last_chance": False}
    assert table.refusal("Ann", "choose", prompt=view["step"]["id"], does="vote", targets=["Ann"]) == "wrong-targets"


@pytest.mark.parametrize("limit", [300, None])
def test_a_majority_starts_a_last_chance_which_is_called_off_if_it_crumbles(limit):
    table = ClassicTable.dealt(until="day", day_seconds=limit)
    deadline = table.view()["deadline"]
    table.vote("Bo", MAJORITY)
    assert (table.view()["tally"]["last_chance"], table.view()["deadline"]) == (True, table.now + 10)
    table.wait(9)
    table.choose("Ann", "pass")
    assert (table.view()["tally"]["last_chance"], table.view()["deadline"]) == (False, deadline)
    table.wait(20)
    table.vote("Bo", "Ann")
    table.wait(10)
    assert (table.dead, table.view()["news"]) == (["Bo"], [words("classic-told-voted-out", count=1, names=["Bo"])])


def test_a_last_chance_reached_in_a_pause_runs_in_full_after_it():
    table = ClassicTable.dealt(until="day")
    table.do("Ann", "pause")
    table.wait(50)
    table.vote("Bo", MAJORITY)
    table.wait(50)
    assert (table.step, table.view()["paused"]) == ("day", 10)
    table.do("Ann", "resume")
    assert table.view()["deadline"] == table.now + 10


def test_a_paused_last_chance_that_is_called_off_leaves_a_day_without_limit_running():
    table = ClassicTable.dealt(until="day", day_seconds=None)
    table.vote("Bo", MAJORITY)
    table.do("Ann", "pause")
    table.choose("Ann", "pass")
    table.vote("Bo", "Ann")
    assert (table.view()["paused"], table.view()["deadline"]) == (None, table.now + 10)


def test_votes_by_and_for_a_player_who_is_put_out_fall_away():
    table = ClassicTable.dealt(until="day")
    table.vote("Hal", MAJORITY)
    table.vote("Bo", "Gus Hal")
    table.do("Ann", "put_out", name="Hal")
    assert table.view()["tally"] == {"votes": {"Bo": 1}, "needed": 4, "condemned": None, "last_chance": False}


def test_the_dead_cannot_vote_gesture_or_speak_while_one_could_return():
    table = ClassicTable.dealt()
    table.night("Bo kill Hal")
    table.play_until("day")
    vote = {"prompt": table.view()["step"]["id"], "does": "vote", "targets": ["Bo"]}
    assert table.refusal("Hal", "choose", **vote) == "prompt-closed"
    assert table.refusal("Hal", "gesture", gesture="nod") == "is-dead"
    assert table.refusal("Hal", "chat", text="It was Bo") == "dead-are-silent"


def test_the_dead_may_talk_once_a_return_is_announced_but_not_because_the_witch_has_died():
    table = ClassicTable.dealt()
    table.night("Bo kill Fay")
    assert table.refusal("Fay", "chat", text="Alas") == "dead-are-silent"
    table = ClassicTable.dealt()
    table.night("Bo kill Hal")
    table.night("Bo kill Dee", "Fay resurrect Hal")
    table.do("Dee", "chat", text="Alas")
    assert (table.dead, table.you("Hal")["graveyard"], table.view()["chat"]) == (["Dee"], None, [])


@pytest.mark.parametrize("deal", [{"cards": NO_WITCH}, {"options": {"witch": "heals"}}])
def test_where_nobody_can_return_the_dead_are_heard_by_the_dead_alone(deal):
    table = ClassicTable.dealt(until="dawn", **deal)
    table.do("Ann", "put_out", name="Hal")
    table.vote_out("Dee")
    heard = table.heard()
    table.do("Dee", "chat", text="It was Bo")
    assert {label for label, count in table.heard().items() if count != heard[label]} == {"Dee", "Hal"}
    assert table.you("Hal")["graveyard"] == [{"id": 1, "by": "Dee", "text": "It was Bo"}]


def test_gestures_are_seen_by_all_by_day_and_cost_the_drunkard_nothing():
    table = ClassicTable.dealt(talk="typed")
    assert table.refusal("Gus", "gesture", gesture="nod") == "gestures-by-day"
    table.play_until("day")
    assert table.refusal("Gus", "gesture", gesture="wink") == "no-gesture"
    assert table.refusal("Gus", "gesture", gesture="point") == "unknown-player"
    table.do("Gus", "gesture", gesture="point", at="Bo")
    assert table.view("screen")["chat"] == [{"id": 1, "by": "Gus", "text": "", "gesture": "point", "at": "Bo"}]
    table.next_dawn()
    assert table.dead == ["Cy"]  # The Alpha, who said nothing either.


@pytest.mark.parametrize("talk", ["typed", "aloud"])
def test_the_drunkard_alone_is_warned_and_pays_for_typing_anyway(talk):
    table = ClassicTable.dealt(until="day", talk=talk)
    assert [name for name in table.names() if table.you(name)["warning"]] == ["Gus"]
    table.do("Cy", "chat", text="Werewolves!")
    table.do("Gus", "chat", text="Hic")
    assert (table.you("Gus")["warning"], says(table.you("Gus")["reminder"], "classic-drunkard.broken")) == (None, True)
    table.next_dawn()
    assert table.dead == ["Gus"]


def test_the_alpha_is_reminded_each_day_until_he_has_said_the_word():
    table = ClassicTable.dealt(until="day", talk="typed")
    table.do("Cy", "chat", text="Good morning")
    assert says(table.you("Cy")["reminder"], "classic-alpha-werewolf.broken")
    table.do("Cy", "chat", text="I am no werewolf.")
    assert table.you("Cy")["reminder"] == words("classic-alpha-werewolf.kept")
    table.next_dawn()
    assert (table.dead, says(table.you("Cy")["reminder"], "classic-alpha-werewolf.broken")) == ([], True)


@pytest.mark.parametrize(("talk", "verbs"), [("aloud", ["yes", "no"]), ("typed", ["ready"])])
def test_everyone_is_asked_alike_at_nightfall(talk, verbs):
    table = ClassicTable.dealt(until="dusk", talk=talk)
    prompts = [table.view(name)["prompt"] | {"text": None} for name in table.names()]
    assert prompts == [prompts[0]] * 8
    assert [option["does"] for option in prompts[0]["options"]] == verbs


@pytest.mark.parametrize(
    ("answer", "typed", "dead"), [("no", "Hello", ["Cy", "Gus"]), ("no", "werewolf", ["Gus"]), ("yes", "Hello", [])]
)
def test_only_an_open_vow_is_broken_by_owning_up(answer, typed, dead):
    table = ClassicTable.dealt(until="day")
    table.do("Cy", "chat", text=typed)
    table.play_until("dusk")
    for name in table.names():
        table.choose(name, answer)
    table.next_dawn()
    assert table.dead == dead


def test_a_majority_that_swings_to_someone_else_gives_them_a_last_chance_of_their_own():
    table = ClassicTable.dealt(until="choose")
    table.night("Bo kill Hal", "Cy kill Hal")
    table.play_until("day")
    table.vote("Bo", "Ann Cy Dee Eli")
    table.vote("Cy", "Bo Fay Gus")
    table.wait(8)
    table.vote("Cy", "Ann")
    assert (table.view()["tally"]["condemned"], table.view()["deadline"]) == ("Cy", table.now + 10)
