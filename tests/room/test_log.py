"""A game's record grows without being copied, and stays a frozen value."""

import tracemalloc

import pytest
from msgspec.structs import replace

from tests.support.classic_table import ClassicTable
from werewolf._engine import EVERYONE, Event, role
from werewolf._room.events import Played, Remarked
from werewolf._room.log import amended, any_passes, grown
from werewolf._room.play.vows import vow_of
from werewolf._talk.remarks import Remark


@pytest.mark.parametrize("length", [0, 1, 255, 256, 257, 1000])
def test_a_log_reads_like_a_tuple(length):
    items, log = tuple(range(length)), grown(())
    for item in items:
        log = grown(log, item)
    assert log == items == grown((), *items) and log != (*items, 0) and grown(log, 0) != grown(log, 1)
    assert [log[index] for index in range(-length, length)] == [*items, *items]
    assert (log[3:-1], tuple(reversed(log)), bool(log)) == (items[3:-1], items[::-1], bool(items))
    with pytest.raises(IndexError):
        log[length]


def test_logs_that_grow_apart_leave_each_other_alone():
    def negative(number):
        return number < 0

    log = grown((), *range(255))
    assert not any_passes(log, negative)
    one, other = grown(log, 1, 2), grown(log, -1)
    assert [any_passes(each, negative) for each in (one, other, log, grown(other, 3))] == [False, True, False, True]
    assert (log[254:], one[254:], other[254:]) == ((254,), (254, 1, 2), (254, -1))


def after(room, *lines):
    """Cy, the Alpha, says them."""
    for line in lines:
        room = Played((Event("said", EVERYONE, "Cy", line),)).apply(Remarked(1, Remark("Cy", line)).apply(room))
    return room


def test_a_line_copies_nothing_of_a_long_day():
    room = after(ClassicTable.dealt(until="day").room, *["Nice weather"] * 5000)
    tracemalloc.start()
    later = after(room, "It is")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (len(room.play.talk), len(later.play.talk)) == (5000, 5001)
    assert peak < 8 * 5000


def test_each_line_is_read_once_for_the_alphas_word(monkeypatch):
    room, read = ClassicTable.dealt(until="day").room, []
    monkeypatch.setattr(role, "says_word", lambda text, word: read.append(text) or text == "werewolf")
    lines = [f"Line {number}" for number in range(300)]
    for line in lines:
        room = after(room, line)
        assert vow_of(room.play, "Cy").broken
    assert read == lines
    assert not vow_of(after(room, "werewolf", "Bye").play, "Cy").broken
    assert not vow_of(replace(room.play, heard=frozenset({"Cy"})), "Cy").broken


def test_an_item_is_amended_in_any_run_and_the_old_log_keeps_its_own():
    log = grown((), *range(600))
    for index in (0, 255, 256, 599):
        assert amended(log, index, None) == (*range(index), None, *range(index + 1, 600))
    assert log == tuple(range(600))
