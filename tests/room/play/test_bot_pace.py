"""Who speaks when, at a table with people at it."""

import asyncio
import threading
from itertools import pairwise

import pytest

from tests.room.play.test_bots import CARDS, CLASSIC, play_as, play_until, with_bots  # noqa: F401
from tests.support.classic_table import ClassicTable
from tests.support.table import Table
from werewolf._server.rooms import bot_runner
from werewolf.bots import BOTS, Remark

TEN = ["villager", "werewolf", "seer", "robber", "troublemaker", "mason", "mason", "insomniac", "werewolf", "drunk"]


class Chatterbox(BOTS["random"]):
    """Always has something to say, and replies if it is the one to sum up."""

    def speak(self, situation, rng):
        last = situation.today[-1] if situation.today else None
        replies = last and last.question and situation.you == "Dill"
        return Remark(situation.you, "Well.", answers=last.by if replies else None)


def next_line(table):
    """Who speaks next, and after how long."""
    began, heard = table.now, len(table.room.play.talk)
    while len(table.room.play.talk) == heard:
        table.wait_until(max(table.now, table.live.wake_at))
    return table.room.play.talk[heard][1].by, table.now - began


def ten_seats(**settings):
    table = Table.seated(1, **settings)
    for _ in range(9):
        table.do("Ann", "add_bot")
    table.deal([*TEN, "villager", "villager", "minion"])
    play_until(table, "day")
    return table


def test_a_bot_asked_by_name_speaks_next_and_soon(play_as):  # noqa: F811
    play_as(Chatterbox())
    table = ten_seats()
    for name in list(table.room.play.setup.players)[1:]:
        next_line(table)
        table.wait(0.9)
        table.do("Ann", "chat", text=f"{name}, what were you? Take your time, and tell us every last thing about it.")
        who, after = next_line(table)
        assert who == name and 1 <= after <= 2


def test_a_question_to_nobody_goes_to_the_bot_that_has_an_answer(play_as):  # noqa: F811
    play_as(Chatterbox())
    table = ten_seats()
    for _ in range(3):
        table.do("Ann", "chat", text="Where do we stand?")
        who, after = next_line(table)
        assert who == "Dill" and after <= 2


@pytest.mark.parametrize(("kind", "cards"), [(Table, CARDS), (ClassicTable, CLASSIC)])
def test_an_answer_takes_as_long_whatever_the_card(kind, cards):
    waits = set()
    for dealt in (cards, [cards[0], cards[3], cards[2], cards[1], *cards[4:]]):
        table = with_bots(kind, dealt)
        play_until(table, "day")
        table.do("Ann", "chat", text="Acorn, what were you?")
        waits.add(next_line(table))
    assert len(waits) == 1 and waits.pop()[0] == "Acorn"


def test_bots_leave_room_to_speak_until_everyone_is_ready(play_as):  # noqa: F811
    play_as(Chatterbox())
    table = ten_seats()
    next_line(table)
    breaths = [index for index in range(16) if next_line(table)[1] > 6]
    assert len(breaths) == 4 and all(later - one == 4 for one, later in pairwise(breaths))
    table.choose("Ann", "ready")
    assert max(next_line(table)[1] for _ in range(8)) < 3


@pytest.mark.parametrize(("talk", "unheard"), [("aloud", ("Ann",)), ("typed", ())])
def test_bots_are_told_who_may_be_talking_aloud(play_as, talk, unheard):  # noqa: F811
    told = set()

    class Listener(BOTS["random"]):
        def speak(self, situation, rng):
            told.add(situation.unheard)

    play_as(Listener())
    play_until(with_bots(talk=talk), "vote")
    assert told == {unheard}


def test_a_slow_model_delays_no_other_bot_and_is_heard_when_it_has_thought(monkeypatch):
    thought = threading.Event()

    class Ponderer(BOTS["random"]):
        def speak(self, situation, rng):
            assert thought.wait(30)
            return None if any(each.by == situation.you for each in situation.today) else Remark(situation.you, "Hm.")

    monkeypatch.setattr(bot_runner, "bot_of", lambda level: Ponderer() if level == "novice" else Chatterbox())
    monkeypatch.setattr("werewolf._room.state.Seat.thinks_slowly", property(lambda seat: seat.bot == "novice"))
    table = Table.seated(1)
    table.do("Ann", "add_bot", level="novice")
    table.do("Ann", "fill_table", level="deducer")
    table.deal(CARDS)
    play_until(table, "learn")
    table.wait(5)

    async def run(seconds):
        for _ in range(4 * seconds):
            table.now += 0.25
            table.rooms.fire_due()
            jobs = table.rooms._running.items()
            waits = table.step == "day" and not thought.is_set()
            await asyncio.gather(*(task for (job, _), task in jobs if not (waits and job.endswith("Acorn"))))

    async def day():
        await run(80)
        before = [remark.by for _, remark in table.room.play.talk]
        thought.set()
        await run(1)
        return before, [remark.by for _, remark in table.room.play.talk]

    before, after = asyncio.run(day())
    assert len(before) > 8 and "Acorn" not in before
    assert after.count("Acorn") == 1


def test_a_person_hears_why_the_vote_turns_on_them_and_has_time_to_answer():
    table = with_bots(ClassicTable, ["werewolf", "werewolf", *["villager"] * 6], day_seconds=900)
    play_until(table, "day")
    table.do("Ann", "chat", text="I am a werewolf.")
    while not (calls := [each for _, each in table.room.play.talk if each.to == ("Ann",) and each.accuses]):
        assert table.step == "day"
        table.wait(1)
    assert "Werewolf" in calls[0].text
    table.wait(12)
    assert table.step == "day" and len(table.room.answers) <= 2
    table.wait(120)
    assert any(event.kind == "voted-out" and event.at == ("Ann",) for event in table.room.play.events)
