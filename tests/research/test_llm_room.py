"""The language-model player in a real room."""

from functools import partial

import pytest

from tests.room.play.test_bots import CARDS, play_until
from tests.support.table import Table
from werewolf._server.rooms import bot_runner as bot_runner
from werewolf._server.rooms import models
from werewolf._server.sockets.session import _obey
from werewolf.bots.llm import load_models


@pytest.fixture(autouse=True)
def fresh_bots():
    bot_runner.bot_of.cache_clear()
    yield
    models.offer({})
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


@pytest.fixture
def named(endpoint, monkeypatch):
    """Ann, who is allowed, has seated one of two named models."""
    monkeypatch.delenv("WEREWOLF_LLM_URL")
    monkeypatch.setattr("tests.support.table._obey", partial(_obey, may_seat_models=True))
    models.offer(load_models({name: {"url": endpoint.url, "model": f"{name}-1"} for name in ("cheap", "dear")}))
    table = Table.seated(1, pace="brisk")
    table.do("Ann", "add_bot", level="llm:cheap")
    table.do("Ann", "fill_table", level="deducer")
    return table


def test_a_named_model_is_offered_and_plays_as_itself(named, endpoint):
    assert bot_runner.levels() == ["deducer", "novice", "llm:cheap", "llm:dear"]
    assert named.refusal("Ann", "set_level", name="Acorn", level="llm:other") == "unknown-level"
    named.deal(CARDS)
    play_until(named, "over")
    assert {request["model"] for request in endpoint.requests} == {"cheap-1"}


def test_a_host_who_is_not_allowed_can_neither_change_the_model_nor_deal_it_in(named, monkeypatch):
    monkeypatch.setattr("tests.support.table._obey", _obey)
    assert named.refusal("Ann", "set_level", name="Acorn", level="llm:dear") == "model-not-allowed"
    assert named.refusal("Ann", "start") == "model-not-allowed"


def test_a_model_that_has_left_the_file_is_played_by_a_built_in_bot(named, endpoint, caplog):
    named.deal(CARDS)
    models.offer({})
    bot_runner.bot_of.cache_clear()
    play_until(named, "over")
    assert named.view()["result"]["late"] == [] and not endpoint.requests
    assert [each.message for each in caplog.records if "cheap" in each.message] == [caplog.records[0].message]
