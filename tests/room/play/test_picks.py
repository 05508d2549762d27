"""The pick that a screen shows is the one that counts, sealed or not, however the step ends."""

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import NAMES, MemoryStore, Table
from tests.support.words import holds, pattern, words

ENDINGS = {
    "by the host": lambda table: (table.do("Ann", "close"), table.wait(0)),
    "by the clock": lambda table: None,
    "after a pause": lambda table: (table.do("Ann", "pause"), table.wait(500), table.do("Ann", "resume")),
}
endings = pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)


def ended(table, end):
    step = table.room.step
    end(table)
    table.wait_out(step)


@endings
@pytest.mark.parametrize("pace", ["normal", "brisk"])
def test_a_night_pick_and_a_vote_count_without_being_sealed(end, pace):
    table = Table.dealt(until="choose", pace=pace)
    table.pick("Cy", "look", "Bo")
    ended(table, end)
    assert table.view("Cy")["you"]["seen"] == [{"at": "Bo", "card": "werewolf"}]
    table.play_until("vote")
    table.choose("Bo", "vote", "Cy")
    table.pick("Bo", "vote", "Ann")
    ended(table, end)
    table.wait(5)
    result = table.view()["result"]
    assert (result["votes"]["Bo"], len(result["late"])) == ("Ann", 2)


@endings
def test_a_classic_pick_a_vote_and_an_answer_on_honour_count_without_being_sealed(end):
    table = ClassicTable.dealt(pace="brisk")
    table.pick("Bo", "kill", "Hal")
    ended(table, end)
    table.play_until("day")
    for name in ("Ann", "Dee", "Eli", "Fay"):
        table.pick(name, "vote", "Bo")
    assert table.view("screen")["tally"]["condemned"] == "Bo"
    ended(table, end)
    table.pick("Gus", "no")
    assert table.view("Gus")["prompt"]["answer"] == {"does": "no", "targets": []}
    ended(table, end)
    table.next_dawn()
    assert table.dead == ["Bo", "Gus", "Hal"]


def test_a_step_waits_for_whoever_has_picked_but_not_sealed_even_across_a_restart():
    table = Table.dealt(until="vote", pace="brisk")
    table.choose("Ann", "vote", "Bo")
    table.choose("Bo", "vote", "Ann")
    heard = table.heard()
    table.pick("Cy", "vote", "Ann")
    assert table.heard() == heard | {"Cy": heard["Cy"] + 2}
    table = Table.reopened(MemoryStore(table.store.entries), table.live.code, table.now + 1, NAMES[:3])
    assert (table.step, table.names(having="done"), table.view("Cy")["prompt"]["sealed"]) == (
        "vote",
        ["Ann", "Bo"],
        False,
    )
    table.choose("Cy", "vote", "Bo")
    assert table.view()["result"]["dead"] == ["Bo"]


def test_a_pick_is_sealed_at_once_where_it_could_not_end_the_step():
    table = ClassicTable.dealt()
    table.pick("Bo", "kill", "Hal")
    assert table.view("Bo")["prompt"]["sealed"]


def test_a_night_pick_of_someone_who_is_put_out_leaves_the_screen_and_can_be_made_again():
    table = ClassicTable.dealt()
    table.choose("Dee", "inspect", "Hal")
    table.do("Ann", "put_out", name="Hal")
    for name in NAMES[:7]:
        prompt = table.view(name)["prompt"]
        assert (prompt["answer"], any("Hal" in option["among"] for option in prompt["options"])) == (None, False)
    table.night("Dee inspect Bo")
    assert table.you("Dee")["notes"] == [
        words("classic-note", number=1, text=words("classic-inspected.wolf", target="Bo"))
    ]


def test_someone_put_out_at_nightfall_cannot_be_picked_that_night():
    table = ClassicTable.dealt(until="dusk")
    table.do("Ann", "put_out", name="Hal")
    table.play_until("choose")
    assert "Hal" not in table.view("Bo")["prompt"]["options"][0]["among"]


def test_a_new_leader_of_a_plurality_gets_a_fresh_last_chance():
    table = ClassicTable.dealt(until="day", options={"vote": "plurality"})
    table.vote("Bo", "Ann Cy Dee")
    table.vote("Cy", "Eli Fay")
    table.vote("Ann", "Bo Gus")
    table.choose("Hal", "pass")
    table.wait(8)
    table.vote("Cy", "Dee")
    assert (table.view()["tally"]["condemned"], table.view()["deadline"]) == ("Cy", table.now + 10)
    table.wait(8)
    table.vote("Cy", "Hal")
    assert table.view()["deadline"] == table.now + 2


def test_the_witch_is_told_what_she_has_left_and_what_a_tap_does():
    table = ClassicTable.dealt()
    assert (
        table.view("Fay")["prompt"]["text"]
        == f"{words('classic-witch.task', spent='none')} {words('classic-witch.tap-poison')}"
    )
    table.night("Fay poison Hal")
    table.play_until("choose")
    assert (
        table.view("Fay")["prompt"]["text"]
        == f"{words('classic-witch.task', spent='poison')} {words('classic-witch.tap-resurrect')}"
    )


@pytest.mark.parametrize(
    ("talk", "part"),
    [("typed", pattern("classic-alpha-werewolf.broken")), ("aloud", pattern("classic-alpha-werewolf.unheard"))],
)
def test_the_alpha_is_reminded_to_type_only_where_the_table_types(talk, part):
    table = ClassicTable.dealt(until="day", talk=talk)
    assert holds(table.you("Cy")["reminder"], part)
    table.do("Cy", "chat", text="werewolf")
    assert table.you("Cy")["reminder"] == words("classic-alpha-werewolf.kept")


def test_a_large_pack_has_longer_to_agree_however_many_of_it_are_left():
    table = ClassicTable.dealt("werewolf " * 11 + "villager " * 13)
    assert table.view()["deadline"] - table.now == 80
    table.do("Ann", "put_out", name="Bo")
    table.night()
    table.play_until("choose")
    assert table.view()["deadline"] - table.now == 80
