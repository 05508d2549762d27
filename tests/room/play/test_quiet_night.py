"""The night gives nothing away to someone who watches the phones instead of reading them."""

import pytest

from tests.support.table import Dice, Table
from tests.support.words import holds, pattern, words

FULL = "seer robber troublemaker drunk werewolf villager tanner hunter mason mason"


def shape(prompt):
    """What a neighbour could count: players or center cards, how many taps, and whether it can be passed."""
    return tuple(
        (len(option["among"]), option["count"], option["among"][:1] == ["center-1"]) for option in prompt["options"]
    )


@pytest.mark.parametrize("step", ["choose", "learn"])
@pytest.mark.parametrize("player", ["Ann", "Bo"], ids=["with a role", "with a decoy"])
def test_a_night_tap_sends_nothing_to_anyone_else(player, step):
    table = Table.dealt(until=step)
    table.add_screen()
    table.join("Dee")
    before = table.heard()
    table.answer(player)
    table.do(player, "withdraw", prompt=table.view(player)["prompt"]["id"])
    assert table.heard() == before | {player: before[player] + 4}  # Two acks and two views.


def test_who_is_connected_is_frozen_until_dawn():
    table = Table.dealt(FULL)
    table.disconnect("Cy")
    table.wait(10)
    table.do("Ann", "close")
    assert (table.step, table.names(having="away")) == ("choose", ["Cy"])
    heard = table.heard()["Ann"]
    table.disconnect("Bo")
    table.connect("Cy")
    table.wait(30)
    assert table.heard()["Ann"] == heard
    table.wait_out()
    assert (table.step, table.names(having="away")) == ("learn", ["Cy"])
    table.wait_out()
    assert (table.step, table.names(having="away")) == ("day", ["Bo"])


def test_decoys_come_in_every_shape_of_the_real_prompts_and_no_other():
    real, decoys = set(), set()
    for seed in range(12):
        table = Table.dealt(FULL, "choose", dice=Dice(seed), options={"lone_wolf": True})
        for player in table.names():
            prompt = table.view(player)["prompt"]
            (decoys if prompt["about"] == "decoy" else real).add(shape(prompt))
    assert len(real) == 5
    assert decoys == real


@pytest.mark.parametrize("doppelganger", [0, 5], ids=["dealt", "in the center"])
def test_everyone_points_at_one_player_in_the_doppelgangers_round(doppelganger):
    cards = ["seer", "werewolf", "villager", "robber", "drunk"]
    cards.insert(doppelganger, "doppelganger")
    table = Table.dealt(" ".join(cards), "choose")
    assert {shape(table.view(player)["prompt"]) for player in table.names()} == {((2, 1, False),)}


def test_a_deck_with_nothing_to_choose_still_gives_everyone_something_to_tap():
    table = Table.dealt("werewolf mason villager mason hunter tanner", "choose")
    assert {shape(table.view(player)["prompt"]) for player in table.names()} == {((2, 1, False), (0, 0, False))}


def test_a_decoy_does_nothing():
    table = Table.dealt("villager villager werewolf robber troublemaker seer", "over")
    result = table.view()["result"]
    assert result["cards"] == result["dealt"]
    assert [moment["by"] for moment in result["night"]] == ["Cy"]


def test_what_you_learned_can_be_read_again_by_day():
    you = Table.dealt(until="day").view()["you"]
    assert (you["card"], you["seen"]) == ("robber", [{"at": "Ann", "card": "werewolf"}])
    (note,) = you["notes"]
    assert holds(note, pattern("traded.you"), "Bo", words("saw-own.you", card="Werewolf"))


def test_without_keep_notes_what_you_learned_is_gone_from_dawn_until_the_result():
    table = Table.dealt(until="learn", keep_notes=False)
    assert table.view()["you"]["seen"] == [{"at": "Ann", "card": "werewolf"}]
    for step in ("day", "vote", "countdown"):
        table.play_until(step)
        table.connect("Ann")
        assert not any(table.view()["you"].get(field) for field in ("seen", "met", "became", "notes"))
    table.play_until("over")
    assert table.view()["you"]["notes"]
