"""The models file: what each setting does to a request, and what is refused."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.research.test_llm_endpoint import GAME, KEY, choose
from tests.support.words import holds, pattern, placed, says, words
from werewolf.bots import Heard, Remark, Situation
from werewolf.bots.llm import load_models

GOOD = '[small]\nurl = "URL"\nmodel = "smol"\n'


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("", pattern("models-none")),
        ('url = "URL"', pattern("model-not-a-table")),
        ('[small]\nurl = "URL"', placed("[small]", pattern("missing-field", field="model"))),
        (GOOD.replace("small", "qwen2.5"), '["qwen2.5"]'),
        (GOOD.replace("small", "meta/llama"), pattern("bad-toml-line", line=1, advice=pattern("syntax.table"))),
        (GOOD + GOOD.replace("small", "groß"), pattern("bad-toml-line", line=4, advice=pattern("syntax.table"))),
        (GOOD + 'extra.stop = [\n["a" "b"]]', pattern("bad-toml-line", line=5, advice=pattern("syntax.comma"))),
        (GOOD.replace("small", "Random"), pattern("model-name-taken", other="random")),
        (GOOD + GOOD.replace("small", "Small"), pattern("model-name-taken", other="small")),
        (GOOD.replace("small", '"a:b"'), pattern("model-bad-name")),
        (GOOD.replace("URL", "URL/chat/completions"), pattern("model-url-too-long")),
        (GOOD.replace("URL", f"URL?key={KEY}"), pattern("llm-bad-url")),
        (GOOD + "temprature = 1", pattern("did-you-mean", nearest="temperature")),
        (
            GOOD + "temperature = nan",
            pattern("model-bad-field", field="temperature", wanted=pattern("model-field.temperature")),
        ),
        (
            GOOD + "max_tokens = 0",
            pattern("model-bad-field", field="max_tokens", wanted=pattern("model-field.max-tokens")),
        ),
        (GOOD + "price = 3", pattern("model-field.price")),
        (GOOD + "extra = { when = 2020-01-01 }", pattern("model-field.extra")),
        (GOOD + "extra = { stream = true }", pattern("model-extra-taken", field="stream")),
        (GOOD + 'prompt = "{talk}"', pattern("model-no-task")),
        (GOOD + 'system = "{talk}"', pattern("model-unknown-part", part="talk")),
        (GOOD + 'key = "NO_SUCH_KEY"', "NO_SUCH_KEY"),
        (GOOD + f'key = "{KEY}"', pattern("model-key-not-a-variable")),
        (GOOD + f'key = "{KEY.replace("-", "_")}"', pattern("model-key-not-a-variable")),
        (GOOD + f'api_key = "{KEY}"', pattern("model-key-field")),
        (GOOD + f'extra = {{ api_key = "{KEY}" }}', pattern("model-key-field")),
        (GOOD + f'key = "MY_KEY"\nextra = {{ user = "{KEY}" }}', pattern("model-key-in-settings")),
        (GOOD + f"key = {KEY}", pattern("bad-toml-line", line=4)),
        (GOOD + f'key = "{KEY}', pattern("bad-toml-line", line=4)),
        (GOOD + KEY, pattern("bad-toml-line", line=4)),
    ],
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(endpoint, command, monkeypatch, text, part):
    monkeypatch.setenv("MY_KEY", KEY)
    Path("m.toml").write_text(text.replace("URL", endpoint.url), encoding="utf-8")
    line = "simulate one-night --players 3 --models m.toml --bots small --records r.jsonl"
    status, out, errors = command(*line.split())
    assert (status, out, endpoint.requests) == (2, "", []) and not Path("r.jsonl").exists()
    assert holds(errors, "m.toml", part)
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
    assert endpoint.told().startswith('Be sly. {"like": "this"}\n' + words("llm-rules.one-night"))
    assert "{knowledge}" in endpoint.told() and not says(endpoint.told(), "llm-dealt")
    assert list(request["response_format"]["json_schema"]["schema"]["properties"]) == ["reasoning", "say"]
