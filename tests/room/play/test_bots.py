"""Bots in a room: their seats, their pace, and what they are given."""

import asyncio
import json
import threading
from itertools import pairwise

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import Dice, MemoryStore, Table
from werewolf._server.rooms import bot_runner as bot_runner
from werewolf._talk.remarks import words_of
from werewolf.bots import BOTS, Bot, Remark

CARDS = ["villager", "werewolf", "seer", "robber", "troublemaker", "villager", "villager", "werewolf"]
CLASSIC = ["villager", "werewolf", "alpha-werewolf", "seer", "doctor", "witch", "drunkard", "villager"]


def with_bots(kind=Table, cards=CARDS, **settings):
    table = kind.seated(1, **settings)
    table.add_screen()
    table.do("Ann", "fill_table")
    table.dice.stacked = cards
    table.do("Ann", "configure", settings={"deck": sorted(cards)})
    table.do("Ann", "start")
    return table


def play_until(table, step):
    """Ann answers at once, and the bots take their time."""
    while table.step != step:
        assert table.room.step, f"the game ended without reaching {step}"
        if (prompt := table.view()["prompt"]) and not prompt["answer"]:
            option = prompt["options"][-1]
            table.choose("Ann", option["does"], *option["among"][: option["count"]])
        table.wait(0.5)


@pytest.fixture
def play_as(monkeypatch):
    return lambda bot: monkeypatch.setattr(
        bot_runner, "bot_of", lambda level: BOTS[level]() if level == "random" else bot
    )


def test_the_host_adds_removes_and_fills():
    table = Table.seated(2)
    assert table.refusal("Bo", "add_bot") == "host-only"
    assert table.refusal("Ann", "add_bot", level="os:system") == "unknown-level"
    table.do("Ann", "add_bot", level="novice")
    table.do("Ann", "fill_table")
    assert [seat.get("bot") for seat in table.view()["seats"]] == [None, None, "novice", "novice", "novice"]
    table.do("Ann", "kick", name="Acorn")
    table.do("Ann", "set_level", name="Basil", level="deducer")
    assert [seat.get("bot") for seat in table.view()["seats"]] == [None, None, "deducer", "novice"]
    assert table.refusal("Ann", "set_level", name="Bo", level="novice") == "not-a-bot"
    assert table.refusal("Ann", "make_host", name="Basil") == "no-phone"


def test_a_bot_is_never_away_and_never_becomes_host():
    table = with_bots()
    table.disconnect("Ann")
    table.wait(1000)
    assert [(seat["host"], seat["away"]) for seat in table.view("screen")["seats"][1:]] == [(False, False)] * 4


@pytest.mark.parametrize("way", ["at-once", "eyes-closed"])
@pytest.mark.parametrize(("kind", "cards"), [(Table, CARDS), (ClassicTable, CLASSIC)])
def test_bots_play_a_whole_game_without_missing_a_move(kind, cards, way, caplog):
    table = with_bots(kind, cards, way=way, talk="typed")
    play_until(table, "over")
    play = table.room.play
    assert [event for event in play.events if event.kind == "marked" or (event.timed_out and event.by != "Ann")] == []
    assert len(play.claims) >= 1 and len(play.talk) >= 4
    assert caplog.records == []


def test_bots_speak_one_at_a_time_at_a_pace_that_people_can_read():
    table = with_bots()
    play_until(table, "vote")
    first_heard = {}
    for time, text in table.devices["screen"].log:
        for line in json.loads(text)["view"]["chat"]:
            first_heard.setdefault(line["id"], (time, line["text"]))
    assert len(first_heard) >= 4
    for (time, words), (later, _) in pairwise(first_heard.values()):
        assert 1 + min(len(words), 160) / 15 < later - time < 28


def test_the_night_takes_the_same_time_whatever_the_bots_hold():
    tables = [with_bots(cards=cards, night_min_seconds=0) for cards in (CARDS, [CARDS[0], *CARDS[:0:-1]])]
    for table in tables:
        play_until(table, "day")
    one, other = (
        [(at, text.replace(each.live.code, "")) for at, text in each.devices["screen"].log] for each in tables
    )
    assert one == other


def test_a_bot_is_given_its_own_view_and_only_a_wolf_the_packs_picks(play_as):
    given = []

    class Witness(BOTS["random"]):
        def choose(self, situation, prompt, rng):
            given.append(situation)
            return super().choose(situation, prompt, rng)

    play_as(Witness())
    table = with_bots(ClassicTable, CLASSIC)
    play_until(table, "day")
    assert {each.view.card for each in given if each.picks} <= {"werewolf", "alpha-werewolf"}
    assert any(each.picks for each in given)
    assert all(event.to is None or each.you in event.to for each in given for event in each.view.events)


def test_a_bot_shows_the_mayors_card_with_a_remark_and_after_the_same_pause_as_any_other(play_as):
    class Announcer(BOTS["random"]):
        def speak(self, situation, rng):
            spoken = any(not remark.introduces for remark in situation.today)
            mayor = situation.view.card == "mayor"
            return None if spoken or situation.you != "Acorn" else Remark("Acorn", "Hear me.", proclaims=mayor)

    play_as(Announcer())
    times, shown = [], []
    for pair in (["mayor", "villager"], ["villager", "mayor"]):
        table = with_bots(ClassicTable, ["werewolf", *pair, *["villager"] * 5])
        play_until(table, "day")
        table.wait(10)
        times.append(next(at for at, text in table.devices["screen"].log if "Hear me." in text))
        shown.append([seat["name"] for seat in table.view()["seats"] if seat.get("votes") == 2])
    assert times[0] == times[1] and shown == [["Acorn"], []]


def test_bot_wolves_follow_a_person_who_changes_the_victim():
    table = with_bots(ClassicTable, [CLASSIC[1], CLASSIC[0], *CLASSIC[2:]])
    play_until(table, "choose")
    for victim in ("Dill", "Acorn"):
        table.choose("Ann", "kill", victim)
        table.wait(4)
        assert table.view()["you"]["pack"] == [{"name": "Basil", "answer": {"does": "kill", "targets": [victim]}}]


def test_bots_leave_a_person_time_before_they_open_a_classic_vote():
    table = with_bots(ClassicTable, [CLASSIC[1], CLASSIC[0], *CLASSIC[2:]], day_seconds=None)
    play_until(table, "day")
    first_heard = {}
    while not table.room.answers:
        first_heard.setdefault(len(table.room.play.talk), table.now)
        table.wait(1)
    assert table.now - max(first_heard.values()) > 40


def test_after_a_restart_bots_carry_on_as_they_would_have():
    table = with_bots()
    play_until(table, "day")
    table.wait(12)
    assert table.room.play.talk
    again = Table.reopened(MemoryStore(table.store.entries), table.live.code, table.now, ["Ann"], Dice())
    for each in (table, again):
        play_until(each, "over")
    assert again.room.play == table.room.play


def test_a_bot_that_fails_makes_some_legal_move_and_the_log_holds_no_secret(play_as, caplog):
    class Broken(Bot):
        def choose(self, situation, prompt, rng):
            raise ValueError(f"as the {situation.view.card}")

        def speak(self, situation, rng):
            return Remark(situation.you, " ")

    play_as(Broken())
    table = with_bots()
    play_until(table, "over")
    assert "ValueError" in caplog.text and "as the" not in caplog.text
    assert not any(event.timed_out for event in table.room.play.events)


def test_a_bot_lost_in_thought_holds_up_no_timer(play_as):
    done = threading.Event()

    class Slow(BOTS["random"]):
        def choose(self, situation, prompt, rng):
            assert done.wait(30)
            return super().choose(situation, prompt, rng)

    play_as(Slow())
    table = with_bots()
    table.wait(5)
    table.choose("Ann", "ready")

    async def run_out():
        (thinking,) = table.rooms.fire_due()
        await asyncio.sleep(0)
        table.now = table.view()["deadline"]
        await next(task for task in table.rooms.fire_due() if task is not thinking)
        step = table.step
        done.set()
        await thinking
        return step

    assert asyncio.run(run_out()) == "learn"


def test_the_only_person_at_the_table_lives_through_the_first_night(play_as):
    class Grudge(BOTS["random"]):
        def choose(self, situation, prompt, rng):
            return prompt.choices()[0]  # Ann, if she is on offer.

    play_as(Grudge())
    table = with_bots(ClassicTable, ["villager", "werewolf", "werewolf", *["villager"] * 5])
    play_until(table, "dawn")
    assert table.dead == ["Cress"]


def test_a_pause_stops_the_bots_until_it_ends():
    table = with_bots()
    play_until(table, "day")
    table.do("Ann", "pause")
    table.wait(200)
    assert (table.room.play.talk, table.room.answers) == ((), {})
    table.do("Ann", "resume")
    table.wait(10)
    assert table.room.play.talk


def test_bots_do_not_open_the_vote_while_people_may_be_talking_aloud():
    table = ClassicTable.seated(3, day_seconds=900)
    table.do("Ann", "fill_table")
    table.deal(["werewolf", "werewolf", *["villager"] * 6])
    table.do("Ann", "close")
    while table.step != "day":
        table.wait(1)
    table.wait(870)
    assert table.room.answers == {}
    table.wait(8)
    assert len(table.room.answers) == 5


def test_a_bot_leaves_alone_what_the_moderator_has_entered_for_it():
    table = ClassicTable.seated(1)
    table.join("Mo")
    table.do("Ann", "set_moderator", name="Mo")
    table.do("Ann", "fill_table")
    table.deal(CLASSIC)
    table.do("Mo", "close")
    table.wait(5)
    assert table.room.answers["Dill"].does == "heal"
    table.enter("Dill", "pass")
    table.wait(5)
    assert table.room.answers["Dill"].does == "pass"


def characters(table):
    return {seat["name"]: seat["character"] for seat in table.view()["seats"] if "bot" in seat}


def test_bots_differ_in_character_and_each_keeps_its_own_whoever_comes_or_goes():
    table = Table.seated(2)
    for _ in range(6):
        table.do("Ann", "add_bot")
    before = characters(table)
    assert len(set(before.values())) == 6
    table.do("Ann", "kick", name="Basil")
    table.do("Ann", "reorder", names=table.names()[::-1])
    table.do("Ann", "set_level", name="Dill", level="novice")
    table.do("Ann", "add_bot")
    assert characters(table) == before


def test_a_bot_is_told_its_character_whatever_its_card_and_the_earlier_games_talk_after_a_restart(play_as):
    given = []

    class Watched(BOTS["deducer"]):
        def speak(self, situation, rng):
            given.append(situation)
            return super().speak(situation, rng)

    play_as(Watched())
    table = with_bots(talk="typed")
    shown = characters(table)
    play_until(table, "day")
    table.wait(120)
    play_until(table, "over")
    first = tuple(remark for _, remark in table.room.play.talk)
    assert first and {each.earlier for each in given} == {()}
    table = Table.reopened(table.store, table.room.code, table.now, ["Ann"])
    table.dice.stacked = CARDS[::-1]
    table.do("Ann", "start")
    play_until(table, "day")
    table.wait(120)
    assert given[-1].earlier == first
    assert {(each.you, each.character) for each in given} == shown.items() == characters(table).items()
    assert {remark.text for _, remark in table.room.play.talk}.isdisjoint(remark.text for remark in first)


def test_bots_in_a_room_know_which_wordings_are_spent():
    table = with_bots(talk="typed")
    play_until(table, "day")
    for name in ("Bo", "Cy", "Dee", "Eli"):
        table.do("Ann", "say", what="accuse", name="Acorn")
        table.wait(3)
        table.do("Ann", "chat", text=f"{name} would agree.")
    denials = [each.key for _, remark in table.room.play.talk for each in words_of(remark) if "bot-deny" in each.key]
    assert len(denials) == len(set(denials)) >= 4
