"""Finished games come off the shelf as they went on."""

from tests.support.table import Table
from werewolf._room import shelf


def finished():
    table = Table.dealt(until="day", talk="typed")
    table.do("Bo", "chat", text="I was the Seer, and Cy is a wolf")
    table.play_until("over")
    return table.room


def test_a_game_is_the_same_after_packing_and_a_deleted_one_keeps_its_number():
    room = finished()
    shelf._unpacked.cache_clear()
    assert room.finished == (room.play,)
    assert room.finished[0].talk
    three = room.finished.with_game(room.play).with_game(room.play).without(2)
    assert (three, three.kept, three[1:]) == ((room.play, None, room.play), 2, (None, room.play))
