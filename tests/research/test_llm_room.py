"""The language-model player in a real room."""

from functools import partial

import pytest

from tests.room.play.test_bots import CARDS, play_until
from tests.support.table import Table
from werewolf._server.rooms import bot_runner as bot_runner
from werewolf._server.sockets.session import _obey


@pytest.fixture(autouse=True)
def fresh_bots():
    bot_runner.bot_of.cache_clear()
    yield
    bot_runner.bot_of.cache_clear()


def test_it_takes_a_seat_talks_and_votes_and_its_night_runs_a_fixed_time(endpoint, monkeypatch):
    monkeypatch.setattr("tests.support.table._obey", partial(_obey, may_seat_models=True))
    table = Table.seated(1, pace="brisk")
    assert "llm" in bot_runner.levels()
    table.do("Ann", "add_bot", level="llm")
    table.do("Ann", "fill_table", level="deducer")
    table.deal(CARDS)
    play_until(table, "choose")
    deadline = table.view()["deadline"]
    play_until(table, "learn")
    assert table.now >= deadline
    play_until(table, "over")
    assert ("Acorn", "I saw no werewolf.") in [(line["by"], line["text"]) for line in table.view()["chat"]]
    assert table.view()["result"]["late"] == []
    assert len(endpoint.requests) >= 2


def test_it_cannot_sit_at_a_table_with_one_phone(endpoint, monkeypatch):
    monkeypatch.setattr("tests.support.table._obey", partial(_obey, may_seat_models=True))
    table = Table.seated(2, way="one-phone")
    table.do("Ann", "add_bot", level="llm")
    assert table.refusal("Ann", "start") == "bots-need-phones"


def test_without_an_endpoint_it_is_neither_offered_nor_seated(monkeypatch):
    monkeypatch.delenv("WEREWOLF_LLM_URL", raising=False)
    table = Table.seated(1)
    assert "llm" not in bot_runner.levels()
    assert "WEREWOLF_LLM_URL" in table.send("Ann", "add_bot", level="llm")["reason"]
    assert len(table.room.seats) == 1
