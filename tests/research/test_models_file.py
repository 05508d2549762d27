"""The models file: what each setting does to a request, and what is refused."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.research.test_llm_endpoint import GAME, KEY, choose
from werewolf.bots import Heard, Remark, Situation
from werewolf.bots.llm import load_models

GOOD = '[small]\nurl = "URL"\nmodel = "smol"\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no model"),
        ('url = "URL"', "not in a model's table"),
        ('[small]\nurl = "URL"', '[small]: The field "model"'),
        (GOOD.replace("small", "qwen2.5"), '["qwen2.5"]'),
        (GOOD.replace("small", "meta/llama"), "line 1. A table's name"),
        (GOOD + GOOD.replace("small", "groß"), "line 4. A table's name"),
        (GOOD + 'extra.stop = [\n["a" "b"]]', "line 5. A comma"),
        (GOOD.replace("small", "Random"), "cannot be told from random"),
        (GOOD + GOOD.replace("small", "Small"), "cannot be told from small"),
        (GOOD.replace("small", '"a:b"'), "at most 40"),
        (GOOD.replace("URL", "URL/chat/completions"), "base address"),
        (GOOD.replace("URL", f"URL?key={KEY}"), "no password or query"),
        (GOOD + "temprature = 1", "Did you mean temperature"),
        (GOOD + "temperature = nan", '"temperature" must be a number'),
        (GOOD + "max_tokens = 0", '"max_tokens" must be a whole number'),
        (GOOD + "price = 3", "million tokens"),
        (GOOD + "extra = { when = 2020-01-01 }", "JSON can hold"),
        (GOOD + "extra = { stream = true }", 'cannot hold "stream"'),
        (GOOD + 'prompt = "{talk}"', "must hold {task}"),
        (GOOD + 'system = "{talk}"', 'no placeholder called "talk"'),
        (GOOD + 'key = "NO_SUCH_KEY"', "NO_SUCH_KEY"),
        (GOOD + f'key = "{KEY}"', "never the key itself"),
        (GOOD + f'key = "{KEY.replace("-", "_")}"', "never the key itself"),
        (GOOD + f'api_key = "{KEY}"', "environment variable"),
        (GOOD + f'extra = {{ api_key = "{KEY}" }}', "environment variable"),
        (GOOD + f'key = "MY_KEY"\nextra = {{ user = "{KEY}" }}', "also written"),
        (GOOD + f"key = {KEY}", "line 4"),
        (GOOD + f'key = "{KEY}', "line 4"),
        (GOOD + KEY, "line 4"),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(endpoint, command, monkeypatch, text, words):
    monkeypatch.setenv("MY_KEY", KEY)
    Path("m.toml").write_text(text.replace("URL", endpoint.url), encoding="utf-8")
    line = "simulate one-night --players 3 --models m.toml --bots small --records r.jsonl"
    status, out, errors = command(*line.split())
    assert (status, out, endpoint.requests) == (2, "", []) and not Path("r.jsonl").exists()
    assert errors.startswith("In m.toml: ") and words.lower() in errors.lower()
    assert "for-tests" not in errors.replace("_", "-")


def test_each_model_has_its_own_request_and_key(endpoint, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    monkeypatch.setenv("WEREWOLF_LLM_KEY", "meant-for-elsewhere")
    own = {"key": "MY_KEY", "temperature": 0, "top_p": 0.5, "max_tokens": 50, "reasoning_tokens": 200, "schema": False}
    plain = {"url": endpoint.url, "model": "b"}
    bots = load_models(
        {"a": plain | own | {"model": "a", "extra": {"top_k": 3}}, "b": plain, "c": plain | {"key": "X"}}
    )
    choose(bots["a"]), choose(bots["b"])
    first, second = ({k: v for k, v in each.items() if k not in ("messages", "seed")} for each in endpoint.requests)
    assert first == {"model": "a", "temperature": 0, "top_p": 0.5, "max_tokens": 250, "top_k": 3}
    assert second.keys() == {"model", "max_tokens", "response_format"}
    assert [each.get("authorization") for each in endpoint.headers] == [f"Bearer {KEY}", None]


def test_a_template_is_filled_once_and_a_scratchpad_is_not_said(endpoint):
    own = {"system": "", "prompt": 'Be sly. {"like": "this"}\n{rules}\n{talk}\n{task}', "scratchpad": True}
    bot = load_models({"a": {"url": endpoint.url, "model": "a", **own}})["a"]
    endpoint.otherwise = json.dumps({"reasoning": 'I am the Robber. {"say": "Oops"}', "say": "Morning."})
    remark = bot.speak(Situation(GAME.view("Ann"), (Heard(1, Remark("Bo", "{knowledge}")),)), Random(1))
    (request,) = endpoint.requests
    assert remark.text == "Morning." and [each["role"] for each in request["messages"]] == ["user"]
    assert endpoint.told().startswith('Be sly. {"like": "this"}\nThe game is One Night')
    assert "{knowledge}" in endpoint.told() and "You were dealt:" not in endpoint.told()
    assert list(request["response_format"]["json_schema"]["schema"]["properties"]) == ["reasoning", "say"]
