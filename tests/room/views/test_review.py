"""The review and the scores, worded for a page."""

import pytest

from tests.room.play.test_daybreak import dealt
from tests.support.table import Table
from tests.support.words import says, words
from werewolf._room.views.evening import evening
from werewolf._room.views.review import reviewed


def finished(*claims):
    """Ann is the Robber and takes nothing, Bo is the wolf, and Cy the Seer looks at him."""
    table = Table.dealt(until="choose")
    table.choose("Ann", "pass")
    table.choose("Cy", "look", "Bo")
    table.play_until("day")
    for by, claim in claims:
        table.do(by, "claim", **claim)
    table.play_until("over")
    return table


def test_the_review_names_the_first_lie_and_what_a_seat_knew():
    table = finished(("Cy", {"role": "seer", "targets": ["Bo"], "saw": ["werewolf"]}), ("Bo", {"role": "seer"}))
    review = reviewed(table.room.play, "Cy")
    assert ([point["lie"] for point in review["points"]], review["caught"]) == ([False, False, True], 2)
    assert review["first_lie"].startswith("Bo: ") and says(review["first_lie"], "review-catch", names=["Cy"])
    assert words("review-your-catch", count=0, name="Bo", names=[]) in review["from_seat"]
    before, after, _ = (point["public"]["Bo"] for point in review["points"])
    assert after > before
    assert reviewed(table.room.play, None)["from_seat"] is None


@pytest.mark.parametrize(
    "cards, moves, knew",
    [
        ("witch villager tanner werewolf seer hunter", [("Ann", "center-1"), ("Ann", "Ann")], True),
        ("robber dream-wolf tanner villager seer hunter", [("Ann", "Bo")], True),
        ("doppelganger dream-wolf tanner villager seer hunter", [("Ann", "Bo")], True),
        ("villager witch tanner werewolf seer hunter", [("Bo", "center-1"), ("Bo", "Ann")], False),
    ],
)
def test_whoever_saw_themselves_become_a_wolf_is_not_reviewed_as_a_hunter_of_them(cards, moves, knew):
    table = dealt(cards, 3)
    table.play_until("choose")
    for name, target in moves:
        table.choose(name, table.room.open_prompts[name].options[0].does, target)
        table.finish_step()
    table.play_until("over")
    review = reviewed(table.room.play, "Ann")
    assert review["players"][0] == {"name": "Ann", "wolf": True}
    assert says(review["from_seat"], "review-own-wolf") == knew


def test_a_game_without_claims_has_no_lie_to_catch():
    assert reviewed(finished().room.play, "Ann")["first_lie"] == words("review-no-lie", count=0)


def test_scores_follow_a_seat_through_a_new_name():
    table = finished()
    winners = table.view()["result"]["winners"]
    table.do("Ann", "lobby")
    table.do("Bo", "rename", to="Beau")
    table.devices["Beau"] = table.devices.pop("Bo")
    table.do("Ann", "start")
    table.play_until("over")
    won = ("Bo" in winners) + ("Beau" in table.view()["result"]["winners"])
    assert {"name": "Beau", "won": won, "played": 2} in evening(table.room)["scores"]
    assert len(evening(table.room)["scores"]) == 3
