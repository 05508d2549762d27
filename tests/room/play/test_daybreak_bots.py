"""Bots play a Daybreak deck in a room, and the game can be reviewed."""

import pytest

from tests.room.play.test_bots import play_until
from tests.support.table import Table
from tests.support.words import says
from werewolf._games.one_night.found import found_in
from werewolf._room.views.review import reviewed

CARDS = ["curator", "sentinel", "alpha-wolf", "revealer", "witch", "villager", "bodyguard", "seer", "werewolf"]


@pytest.mark.parametrize("artifact", ["mask", "claw"])
def test_a_holder_keeps_the_mask_or_hides_the_claw_and_nobody_misses_a_move(artifact, caplog):
    table = Table.seated(1, talk="typed")
    table.do("Ann", "fill_table")
    left_out = [each for each in table.room.ruleset.artifacts(CARDS) if each != artifact]
    table.do("Ann", "configure", settings={"deck": CARDS, "left_out": left_out})
    table.dice.shuffle = lambda cards: cards.sort(key=[*CARDS, artifact].index)
    table.do("Ann", "start")
    while not (prompt := table.view()["prompt"]) or prompt["options"][0]["does"] != "bestow":
        if prompt and not prompt["answer"]:
            option = prompt["options"][-1]
            table.choose("Ann", option["does"], *option["among"][: option["count"]])
        table.wait(0.5)
    table.choose("Ann", "bestow", holder := prompt["options"][0]["among"][-1])
    play_until(table, "over")

    play = table.room.play
    assert found_in(play.events).artifacts == {holder: artifact}
    assert [event for event in play.events if event.timed_out] == [] == caplog.records
    said = [remark for _, remark in play.talk if remark.by == holder]
    assert bool(said) == (artifact == "claw") and not any(each.claim and each.claim.artifact for each in said)
    review = reviewed(play, holder)
    assert says(review["from_seat"], "review-own-wolf") == (artifact == "claw") and len(review["points"]) > 3
