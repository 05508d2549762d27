"""A classic game run by the program: the lobby, the night and the dawn."""

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import Dice, Table
from tests.support.words import words

KILL_HAL = ("Bo kill Hal", "Cy kill Hal")
HEALING = {"witch": "heals"}


def told(table, part):
    """The devices that were ever sent these words."""
    return {label for label, device in table.devices.items() if any(part in text for _, text in device.log)}


def test_a_table_switches_games_and_back_without_anyone_rejoining():
    table = Table.seated(7, pace="brisk", options={"lone_wolf": True})
    for game, cards in [("classic", 7), ("one-night", 10)]:
        table.do("Ann", "set_game", game=game)
        table.do("Ann", "start")
        assert table.refusal("Ann", "set_game", game="one-night") == "game-running"
        table.play_until("over")
        assert (table.view("Gus")["game"], len(table.view("Gus")["deck"])) == (game, cards)
    assert [game.setup.game for game in table.room.finished] == ["classic", "one-night"]


@pytest.mark.parametrize(
    ("people", "deck", "why"),
    [(6, None, "player-count"), (8, ["werewolf"] * 4, "wolf-count"), (7, ["seer"], "wolf-count")],
)
def test_an_impossible_table_is_not_dealt_and_the_lobby_says_why(people, deck, why):
    table = ClassicTable.seated(people, deck=deck)
    assert table.refusal("Ann", "start") == table.view()["next"]["problem"]["why"] == why


@pytest.mark.parametrize("options", [{}, HEALING])
def test_a_brisk_game_is_finished_in_no_time_by_answering_prompts_alone(options):
    table = ClassicTable.dealt(until="deal", pace="brisk", options=options)
    began = table.now
    while not table.view()["result"]:
        prompts = {name: table.view(name)["prompt"] for name in table.devices}
        table.answer(next(name for name, prompt in prompts.items() if prompt and not prompt["answer"]))
    result = table.view("screen")["result"]
    assert table.now == began
    assert (result["cards"]["Cy"], result["recap"][0]["title"]) == ("alpha-werewolf", words("classic-night", number=1))


def test_a_brisk_night_waits_for_the_pack_to_agree():
    table = ClassicTable.dealt(pace="brisk")
    table.choose("Bo", "kill", "Hal")
    table.choose("Cy", "kill", "Gus")
    for name in ("Ann", "Dee", "Eli", "Fay", "Gus", "Hal"):
        table.choose(name, "pass")
    assert table.step == "choose"
    table.choose("Cy", "kill", "Hal")
    assert (table.step, table.dead) == ("dawn", ["Hal"])


@pytest.mark.parametrize("options", [{}, HEALING])
@pytest.mark.parametrize("gone", ["", "Dee Eli Fay"])
def test_the_night_lasts_its_set_time_whoever_is_alive_and_however_soon_they_answer(gone, options):
    table = ClassicTable.dealt(until="dawn", night_seconds=30, options=options)
    for name in gone.split():
        table.do("Ann", "put_out", name=name)
    table.play_until("choose")
    began = table.now
    while table.step == "choose":
        table.answer_all()
        table.wait_out()
    assert table.now - began == 30


@pytest.mark.parametrize(("picks", "dead"), [(["Bo kill Hal"], ["Hal"]), (["Bo kill Hal", "Cy pass"], []), ([], [])])
def test_a_silent_wolf_follows_the_pack_but_one_who_passes_does_not(picks, dead):
    table = ClassicTable.dealt()
    table.night(*picks)
    assert table.dead == dead


def test_a_seers_answer_reaches_only_her_and_only_at_dawn():
    table = ClassicTable.dealt()
    table.choose("Dee", "inspect", "Cy")
    assert told(table, words("classic-inspected.wolf", target="Cy")) == set()
    table.play_until("day")
    assert told(table, words("classic-inspected.wolf", target="Cy")) == {"Dee"}


def test_picks_and_whispers_reach_only_living_wolves():
    table = ClassicTable.dealt("villager werewolf werewolf werewolf seer doctor villager villager villager")
    table.join("Watcher")
    table.vote_out("Dee")
    table.play_until("choose")
    heard = table.heard()
    table.choose("Bo", "kill", "Hal")
    table.do("Bo", "whisper", text="Hal looks tasty")
    assert {label for label, count in table.heard().items() if count != heard[label]} == {"Bo", "Cy"}
    assert table.you("Cy")["pack"] == [{"name": "Bo", "answer": {"does": "kill", "targets": ["Hal"]}}]
    assert table.refusal("Dee", "whisper", text="Avenge me") == "is-dead"
    table.do("Eli", "whisper", text="Only a decoy")
    for label in table.devices:
        table.connect(label)
    table.next_dawn()
    assert (told(table, "tasty"), told(table, "Only a decoy")) == ({"Bo", "Cy"}, {"Eli"})


def test_the_tale_is_the_same_whatever_the_cause_of_death():
    mauled, poisoned = ClassicTable.dealt(), ClassicTable.dealt()
    mauled.night(*KILL_HAL)
    poisoned.night("Fay poison Hal")
    assert mauled.view("screen")["news"] == poisoned.view("screen")["news"]
    assert "Hal" in mauled.view("screen")["news"][1]


def test_tales_vary_from_game_to_game():
    tables = [ClassicTable.dealt(until="dawn", dice=Dice(luck=luck)) for luck in (0.1, 0.2)]
    assert tables[0].view()["news"] != tables[1].view()["news"]


def test_a_healing_witch_alone_is_shown_the_victim_and_can_save_them():
    table = ClassicTable.dealt(options=HEALING)
    table.night(*KILL_HAL)
    assert told(table, words("classic-told-victim-shown", count=1, names="Hal")) == {"Fay"}
    table.night("Fay save Hal")
    assert (table.dead, table.view()["news"][-1]) == ([], words("classic-told-saved", count=0, names=[]))


def test_the_night_goes_on_when_the_victim_whom_the_witch_chose_to_save_is_put_out():
    table = ClassicTable.dealt(options=HEALING)
    table.night(*KILL_HAL)
    table.choose("Fay", "save", "Hal")
    table.do("Ann", "put_out", name="Hal")
    table.wait_out()
    assert (table.step, table.dead) == ("dawn", ["Hal"])
    table.night("Bo kill Gus")
    assert table.view("Fay")["prompt"]["options"][0] == {"does": "save", "among": ["Gus"], "count": 1}


def test_the_night_goes_on_when_a_removal_makes_a_victim_after_the_witch_was_given_a_decoy():
    table = ClassicTable.dealt(options=HEALING)
    table.night()
    table.night("Fay poison Gus")
    table.night("Bo kill Hal", "Cy kill Dee")
    table.choose("Fay", "dream", "Ann")
    table.do("Ann", "put_out", name="Cy")
    table.wait_out()
    assert (table.step, table.dead) == ("dawn", ["Cy", "Gus", "Hal"])


@pytest.mark.parametrize("seating", [ClassicTable.dealt, ClassicTable.moderated])
@pytest.mark.parametrize("step", ["deal", "choose", "dawn", "introduce", "day", "dusk"])
def test_a_player_can_be_put_out_in_any_step_and_the_game_goes_on(step, seating):
    table = seating(until=step)
    assert table.refusal("Bo", "put_out", name="Ann") == "host-only"
    table.do("Ann", "put_out", name="Ann")
    assert (table.dead, table.view()["prompt"], table.notices()[-1]) == (["Ann"], None, ("put-out", "Ann"))
    assert table.refusal("Ann", "put_out", name="Ann") == "is-dead"
    table.play_until("choose")
    assert "resurrect" not in [option.does for option in table.room.step.prompts["Fay"].options]
    table.play_until("over")
    assert "Ann" in table.view()["result"]["dead"]


@pytest.mark.parametrize(("step", "then"), [("day", "over"), ("choose", "choose")])
def test_putting_out_the_last_wolf_ends_the_game_at_once_by_day_and_at_dawn_by_night(step, then):
    table = ClassicTable.dealt(until=step)
    for wolf in ("Bo", "Cy"):
        table.do("Ann", "put_out", name=wolf)
    assert table.step == then
    table.play_until("over")
    assert (table.view()["result"]["rule"], table.view()["round"]) == ("no-wolves-left", 1)


def test_forty_play_and_whoever_comes_after_them_watches():
    table = ClassicTable.seated(41, pace="brisk")
    table.do("Ann", "start")
    assert (len(table.names()), table.names("waiting")) == (40, ["Guest 41"])
    assert table.view()["deck"].count("werewolf") == 10
    table.do("Ann", "close")
    table.wait_out()
    table.wait_out()
    trades = set()
    while table.step == "introduce":
        trades.add(table.view()["speaker"]["trade"])
        table.answer_all()
    assert (len(trades), table.view()["tally"]["needed"]) == (40, 21)


def test_the_host_cannot_cut_a_night_to_less_than_half():
    table = ClassicTable.dealt(until="choose")
    fell = table.now
    table.do("Ann", "close")
    assert (table.step, table.view()["deadline"]) == ("choose", fell + 20)
