"""A server that starts again after any append carries on with the same game."""

import asyncio
from functools import cache

import pytest

from tests.support import evenings
from tests.support.classic_table import ClassicTable
from tests.support.table import Dice, MemoryStore, Table
from werewolf._room.handle import due
from werewolf._server.rooms.housekeeping import _House

# The moves, the deck, and who wins each game.
EVENINGS = {
    "one-night": (evenings.ONE_NIGHT, evenings.ONE_NIGHT_CARDS, [("Bo", "Cy", "Dee")]),
    "classic": (
        evenings.CLASSIC,
        evenings.CLASSIC_CARDS,
        [("Ann", "Dee", "Eli", "Fay", "Gus"), ("Ann", "Bo", "Cy", "Dee", "Gus")],
    ),
}


def dice(cards):
    loaded = Dice(luck=0.5)
    loaded.stacked = cards
    return loaded


def play(table, moves):
    for move in moves:
        table.wait(0.7)
        move(table)


def views(table):
    return {label: table.view(label) for label, device in table.devices.items() if not device.outbox.parting}


@cache
def evening(game):
    """The table at the end, and how things stood before each move."""
    moves, cards, winners = EVENINGS[game]
    table, moments = Table.seated(1, dice=dice(cards)), []
    for move in moves:
        moments.append((list(table.store.entries), table.store.due, table.now, table.room, views(table)))
        play(table, [move])
    assert [len(entries) for entries, *_ in moments] == list(range(1, len(table.store.entries)))
    assert [played.events[-1].at for played in table.room.finished] == winners
    return table, moments


@pytest.mark.slow(but_for=40)
@pytest.mark.parametrize(
    ("game", "done"), [(game, done) for game in EVENINGS for done in range(len(EVENINGS[game][0]))]
)
def test_restarting_after_any_append_resumes_the_same_game(game, done):
    moves, cards, _ = EVENINGS[game]
    original, moments = evening(game)
    entries, stored_due, now, room, shown = moments[done]
    table = Table.reopened(MemoryStore(entries), original.live.code, now, shown, dice(cards))
    assert table.room == room
    assert views(table) == shown
    assert table.live.wake_at == stored_due == due(room)

    play(table, moves[done:])
    assert (table.now, table.room, views(table)) == (original.now, original.room, views(original))


def restarted(table, after=0, labels=("Ann", "Bo", "Cy")):
    return Table.reopened(table.store, table.live.code, table.now + after, labels)


@pytest.mark.parametrize("kind", [Table, ClassicTable])
def test_a_command_sent_again_after_a_restart_is_acknowledged_and_not_applied_twice(kind):
    table = kind.dealt(until="day")
    table.do("Ann", "extend", id="once")
    again = restarted(table)
    again.do("Ann", "extend", id="once")
    assert again.room == table.room
    assert again.refusal("Ann", "pause", id="once") == "id-reused"


@pytest.mark.parametrize("disk_full", [False, True])
def test_a_command_sent_again_is_acknowledged_whether_or_not_it_could_be_carried_out_now(disk_full):
    table = Table.dealt()
    ready = {"id": "ready", "prompt": table.view()["prompt"]["id"], "does": "ready"}
    table.do("Bo", "choose", **ready)
    table.do("Bo", "chat", id="hello", text="Hello")
    table.play_until("day")
    room, table.store.broken = table.room, disk_full
    table.do("Bo", "choose", **ready)
    table.do("Bo", "chat", id="hello", text="Hello")
    assert table.room is room
    assert table.refusal("Cy", "choose", **ready) == "prompt-closed"


@pytest.mark.parametrize(("kind", "next_step"), [(Table, "learn"), (ClassicTable, "dawn")])
def test_with_no_time_given_back_an_outage_ends_only_the_step_that_was_running(kind, next_step):
    table = restarted(kind.dealt(until="choose"), after=3600)
    assert (table.step, table.view()["deadline"]) == (next_step, table.now + 20)


@pytest.mark.parametrize(("kind", "seconds"), [(Table, 30), (ClassicTable, 15)])
def test_a_timer_fires_after_a_restart_though_nobody_reconnects(kind, seconds):
    table = kind.dealt(until="day")
    again = Table(table.store, now=table.view()["deadline"])

    async def serve_briefly():
        await _House(again.rooms, keep_games=True).load_due()
        for _ in range(2):  # It is loaded, and then it fires.
            await asyncio.gather(*again.rooms.fire_due())

    asyncio.run(serve_briefly())
    assert table.store.due == again.now + seconds
