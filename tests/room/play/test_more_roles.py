"""The classic game's further roles in rooms."""

import pytest

from tests.room.views.test_view_shapes import check_shape
from tests.support.classic_table import ClassicTable
from tests.support.words import says, words

CARDS = "mayor werewolf cupid hunter cursed seer apprentice-seer prince villager"


def night(table, **picks):
    """Until dawn. Whoever is not named passes, at the same moment."""
    table.play_until("choose")
    while table.step == "choose":
        step = table.room.step
        for player, prompt in table.room.open_prompts.items():
            does, *targets = picks.get(player, "pass").split()
            table.choose(player, *((does, *targets) if prompt.options[0].does == does else ("pass",)))
        table.wait_out(step)


@pytest.mark.parametrize("way", ["at-once", "eyes-closed"])
def test_who_loves_whom_who_turned_and_who_took_over_reach_nobody_else(way):
    """The Seer dies and the Cursed turns in one game, and neither in the other."""
    logs = []
    for cards, lovers, bite in (("seer villager", "Bo Gus", "kill Eli"), ("villager seer", "Cy Fay", "pass")):
        table = ClassicTable.seated(8, way=way)
        table.add_screen()
        dee, fay = cards.split()
        table.dice.stacked = ["villager", "werewolf", "cupid", dee, "cursed", fay, "apprentice-seer", "villager"]
        table.do("Ann", "configure", settings={"deck": sorted(table.dice.stacked)})
        table.do("Ann", "start")
        night(table, Cy=f"link {lovers}", Bo="kill Dee")
        table.play_until("day")
        table.wait_out()
        night(table, Bo=bite)
        table.play_until("day")
        table.wait_out()
        night(table)
        assert table.you("Eli").get("became") == (None if bite == "pass" else "werewolf")
        sent = [entry for label in ("Ann", "screen") for entry in table.devices[label].log]
        logs.append([(time, text.replace(table.live.code, "")) for time, text in sent])
    assert logs[0] == logs[1]


def test_in_cupids_round_everyone_taps_two():
    table = ClassicTable.dealt(CARDS)
    assert {prompt.options[0].count for prompt in table.room.open_prompts.values()} == {2}
    table.night("Cy link Ann Bo")
    assert table.view("screen")["lovers_wake"]
    assert words("classic-in-love", name="Ann") in table.you("Bo")["notes"]
    assert words("classic-not-in-love") in table.you("Cy")["notes"]
    assert table.view("Ann")["prompt"]["text"] == table.view("Cy")["prompt"]["text"]


def test_an_heir_who_has_taken_over_reads_the_task_of_the_one_before():
    table = ClassicTable.dealt("werewolf seer apprentice-seer villager villager villager villager")
    task = table.view("Bo")["prompt"]["text"]
    table.night("Ann kill Bo")
    table.play_until("day")
    table.play_until("choose")
    assert (table.view("Cy")["prompt"]["about"], table.view("Cy")["prompt"]["text"]) == ("apprentice-seer", task)


def test_with_eyes_closed_everyone_looks_for_the_lovers_call():
    table = ClassicTable.dealt("werewolf cupid mason mason minion villager villager", way="eyes-closed")
    shown, love = {}, {}
    while table.step == "choose":
        if "Bo" in table.room.open_prompts:
            table.choose("Bo", "link", "Ann", "Gus")
        if (call := table.view()["call"])["part"] == "wake":
            awake = {name: table.you(name) for name in table.names() if table.you(name)["awake"]}
            shown[call["name"]] = {name: you["shown"]["players"] for name, you in awake.items() if "shown" in you}
            if table.view().get("lovers_wake"):
                love[call["name"]] = {name: " ".join(you["notes"]) for name, you in awake.items()}
        table.wait_out()
    assert list(shown) == ["cupid", "cupid-chosen", "mason", "minion", "werewolf"]
    assert shown["cupid-chosen"] == {name: [] for name in table.names()}  # With all eyes open, a lit seat would show.
    assert list(love) == ["cupid-chosen"]
    for name in table.names():
        lover = {"Ann": "Gus", "Gus": "Ann"}.get(name)
        assert (words("classic-in-love", name=lover) if lover else words("classic-not-in-love")) in love[
            "cupid-chosen"
        ][name]
    assert (shown["mason"], shown["minion"]) == ({"Cy": ["Dee"], "Dee": ["Cy"]}, {"Eli": ["Ann"]})


def test_a_proclamation_is_offered_to_all_and_weighs_on_the_tally():
    table = ClassicTable.dealt(CARDS, until="day")
    assert all(table.view(name)["can_proclaim"] for name in table.names())
    assert table.refusal("Bo", "proclaim") == "cannot-proclaim"
    assert table.refusal("Bo", "proclaim", name="Ann") == "moderator-only"
    table.vote("Hal", "Ann Bo Cy Dee Eli")
    table.do("Ann", "withdraw", prompt=table.view()["prompt"]["id"])
    table.do("Ann", "proclaim")
    assert says(table.view("screen")["cue"]["lines"][0]["text"], "classic-told-proclaimed")
    table.vote("Hal", "Ann")
    view = table.view("screen")
    check_shape(view)
    assert view["tally"] == {"votes": {"Hal": 6}, "needed": 6, "condemned": "Hal", "last_chance": True}
    table.wait_out()
    assert [(each["kind"], each["name"]) for each in table.view("screen")["moments"]] == [("reprieved", "Hal")]


def test_the_console_spells_out_a_chain_and_takes_moves_back():
    table = ClassicTable.moderated(CARDS)
    table.night("Cy link Ann Bo")
    table.do("Mo", "undo")
    table.night("Cy link Dee Ivy")
    assert table.console["calls"][0]["hint"] == words("cue-touch", names=["Dee", "Ivy"])
    table.night("Bo kill Eli")
    entries = {entry["name"]: entry for entry in table.console["notebook"]}
    assert (entries["Dee"]["lover"], entries["Eli"]["became"], table.dead) == ("Ivy", "werewolf", [])
    table.play_until("day")
    table.do("Mo", "proclaim", name="Ann")
    table.do("Mo", "take_back")
    assert table.view()["can_proclaim"]
    table.enter("Ann Bo Cy Dee Eli", "vote", "Ivy")
    assert table.console["preview"] == [
        words("classic-told-voted-out", count=1, names=["Ivy"]),
        words("classic-told-grief", player="Dee"),
        words("classic-told-took-aim", player="Dee", card="Hunter"),
    ]
    check_shape(table.view("Mo"))


def test_the_console_says_when_to_nod_and_that_a_shot_would_end_the_game():
    table = ClassicTable.moderated("werewolf seer apprentice-seer hunter villager villager villager")
    assert table.console["calls"][-1]["hint"] == words("cue-heir.waiting")
    table.night("Ann kill Bo")
    table.play_until("day")
    table.play_until("choose")
    assert table.console["calls"][-1]["hint"] == "Nod."
    table.night("Ann kill Dee")
    assert (table.step, table.console["ends_game"]) == ("shot", False)
    table.enter("Dee", "shoot", "Ann")
    assert (table.console["preview"], table.console["ends_game"]) == (
        [words("classic-told-shot", player="Dee", target=["Ann"])],
        True,
    )


def test_a_draw_says_so_and_the_result_explains_what_the_cards_do_not():
    table = ClassicTable.dealt("werewolf cursed tanner villager villager villager villager")
    table.night("Ann kill Bo")
    table.play_until("over")
    result = table.view()["result"]
    check_shape(table.view())
    assert (result["draw"], result["winners"]) == (True, [])
    assert result["remarks"] == {"Bo": words("classic-remark.turned"), "Cy": words("classic-remark.not-voted-out")}


def test_taking_a_step_back_keeps_a_proclamation_made_by_phone():
    table = ClassicTable.moderated(CARDS, until="day")
    table.do("Ann", "proclaim")
    table.do("Mo", "take_back")
    assert table.view()["seats"][0]["votes"] == 2


def test_on_one_phone_only_its_holder_can_proclaim():
    table = ClassicTable.seated(9, way="one-phone")
    table.deal(CARDS.split())
    while table.step == "choose":
        table.choose("Ann", "take")
        table.choose("Ann", "pass")
    assert table.refusal("Ann", "proclaim") == "not-holding"
    table.answer("Ann")
    table.do("Ann", "proclaim")
    assert table.view()["seats"][0]["card"] == "mayor"


def test_the_result_says_that_lovers_won_though_neither_is_of_the_village():
    table = ClassicTable.dealt("cupid werewolf tanner villager villager villager villager")
    night(table, Ann="link Bo Cy", Bo="kill Dee")
    for voted_out, killed in (("Eli", "Fay"), ("Gus", "Ann")):
        table.vote_out(voted_out)
        night(table, Bo=f"kill {killed}")
    result = table.view()["result"]
    check_shape(table.view())
    assert (result["lovers_won"], result["winners"]) == (True, ["Bo", "Cy"])
