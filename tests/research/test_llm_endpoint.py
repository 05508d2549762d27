"""The language-model player's settings, retries and key, against a stand-in endpoint."""

import json
import logging
import pickle
import subprocess
import sys
import traceback
from random import Random

import pytest

from tests.research.stand_in import DROP, HANG, agreeable
from tests.support.words import pattern, says
from werewolf import Choice, OneNight, Refused
from werewolf._text import wordings
from werewolf.bots import Situation
from werewolf.bots.llm import LanguageModel, configured

KEY = "made-up-key-for-tests"
GAME = OneNight({"Ann": "robber", "Bo": "werewolf", "Cy": "seer"}, ["villager", "troublemaker", "werewolf"])
PROMPT = GAME.prompts["Ann"]
ROB_CY = Choice("rob", ("Cy",))


def choose(bot):
    return bot.choose(Situation(GAME.view("Ann")), PROMPT, Random(1))


def counted(bot):
    return {name: count for name, count in bot.tally().items() if count}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("URL", ""),
        ("MODEL", " "),
        ("URL", KEY),
        ("URL", "http://127.0.0.1:port/v1"),
        ("URL", f"http://me:{KEY}@127.0.0.1/v1"),
        ("URL", f"http://127.0.0.1/v1?key={KEY}"),
        ("KEY", f"{KEY}\nmore"),
        ("KEY", f"{KEY}é"),
        ("TIMEOUT", "0"),
        ("TIMEOUT", "nan"),
        ("TIMEOUT", KEY),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(endpoint, monkeypatch, name, value):
    assert configured()
    monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
    monkeypatch.setenv(f"WEREWOLF_LLM_{name}", value)
    assert not configured()
    with pytest.raises(Refused, match=f"WEREWOLF_LLM_{name}") as refusal:
        LanguageModel()
    assert KEY not in "".join(traceback.format_exception(refusal.value))


def test_a_client_that_cannot_start_is_refused(endpoint, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", f"nonsense://me:{KEY}@127.0.0.1")
    with pytest.raises(Refused, match=pattern("llm-no-client")) as refusal:
        LanguageModel()
    assert KEY not in "".join(traceback.format_exception(refusal.value))


def test_it_travels_to_a_worker_process_without_its_key(endpoint, monkeypatch):
    monkeypatch.setenv("WEREWOLF_LLM_KEY", KEY)
    sent = pickle.dumps(LanguageModel())
    choose(pickle.loads(sent))
    assert KEY.encode() not in sent and KEY in endpoint.headers[0]["authorization"]


def test_without_the_extra_it_says_what_to_install(endpoint, monkeypatch):
    monkeypatch.setitem(sys.modules, "httpx2", None)
    assert not configured()
    with pytest.raises(Refused, match=r"werewolf-table\[llm\]"):
        LanguageModel()


def test_asking_whether_it_is_configured_imports_no_client(endpoint):
    code = "import sys, werewolf.bots.llm as llm; assert llm.configured() and 'httpx2' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("key", [KEY, ""])
def test_only_its_own_key_is_sent(endpoint, monkeypatch, key):
    monkeypatch.setenv("WEREWOLF_LLM_KEY", key)
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "meant-for-elsewhere")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "Authorization: meant-for-elsewhere\nX-Token: meant-for-elsewhere")
    choose(LanguageModel())
    (headers,) = endpoint.headers
    assert headers.get("authorization") == (f"Bearer {key}" if key else None)
    assert "meant-for-elsewhere" not in str(headers)
    assert endpoint.requests[0]["model"] == "stand-in"


def test_an_endpoint_that_echoes_the_key_gets_it_into_no_log_or_remark(endpoint, monkeypatch, caplog, capfd):
    monkeypatch.setenv("WEREWOLF_LLM_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    bot = LanguageModel()
    endpoint.replies = [(401, json.dumps({"error": {"message": f"Wrong key {KEY}"}}), {})]
    endpoint.otherwise = json.dumps({"say": f"The key is {KEY}"})
    choose(bot)
    assert bot.speak(Situation(GAME.view("Ann")), Random(1)) is None
    assert says(caplog.text, "llm-warning.errors")
    assert KEY not in caplog.text + str(capfd.readouterr()) + str(endpoint.requests)


@pytest.mark.parametrize(
    "reply",
    [
        '{"choice": 2}',
        '{"choice": "2", "why": {"because": "}"}}',
        " 2.\n",
        'Option 1 is risky.\n```json\n{"choice": 2}\n```',
        '<think>Perhaps {"choice": 1}</think>{"choice": 2}',
    ],
)
def test_a_choice_is_read_from_the_ways_that_models_answer(endpoint, bot, reply):
    endpoint.replies = [reply]
    assert choose(bot) == ROB_CY
    assert "2. rob Cy" in endpoint.told()
    assert counted(bot) == {"decisions": 1, "requests": 1}
    assert counted(bot) == {}


@pytest.mark.parametrize(
    ("reply", "cause", "pauses"),
    [
        ("I rob Cy", "invalid", []),
        ('{"choice": true}', "invalid", []),
        ('<think>{"choice": 2}', "invalid", []),
        ((200, "<html>", {}), "invalid", []),
        ((200, '{"choices": []}', {}), "invalid", []),
        ((200, '{"choices": [{"message": {"content": null}}]}', {}), "invalid", []),
        ('{"choice": 0}', "illegal", []),
        ('{"choice": 4}', "illegal", []),
        ((429, "{}", {"Retry-After": "2"}), "rate_limits", [2, 2]),
        ((429, "{}", {"Retry-After": "86400"}), "rate_limits", [5, 5]),
        ((429, "{}", {"Retry-After": "tomorrow"}), "rate_limits", [0.5, 1]),
        ((503, "busy", {}), "errors", [0.5, 1]),
        (DROP, "errors", [0.5, 1]),
    ],
)
def test_a_failure_is_retried_twice_and_then_a_legal_move_is_made(endpoint, bot, waits, caplog, reply, cause, pauses):
    endpoint.otherwise = reply
    assert choose(bot) in PROMPT.choices()
    assert counted(bot) == {"decisions": 1, "requests": 3, cause: 3, "fallbacks": 1}
    assert (len(endpoint.requests), waits, len(caplog.records)) == (3, pauses, 1)

    endpoint.replies = [reply, '{"choice": 2}']
    assert choose(bot) == ROB_CY
    assert counted(bot) == {"decisions": 1, "requests": 2, cause: 1}
    assert any(says(endpoint.told(), key) for key in wordings("llm-again")) == (not pauses)


def test_an_endpoint_that_never_answers_is_timed_out(endpoint, monkeypatch):
    monkeypatch.setenv("WEREWOLF_LLM_TIMEOUT", "0.02")
    endpoint.otherwise = HANG
    bot = LanguageModel()
    assert choose(bot) in PROMPT.choices()
    assert counted(bot) == {"decisions": 1, "requests": 3, "timeouts": 3, "fallbacks": 1}


@pytest.mark.parametrize("status", [307, 401, 404])
def test_a_refusal_is_not_repeated_nor_a_redirect_followed(endpoint, bot, status):
    endpoint.replies = [(status, "{}", {"Location": f"{endpoint.url}/chat/completions"})]
    assert choose(bot) in PROMPT.choices()
    assert counted(bot) == {"decisions": 1, "requests": 1, "errors": 1, "fallbacks": 1}


@pytest.mark.parametrize(
    "objection", [(400, "{}", {}), (200, '{"choices": [{"message": {"content": ""}, "finish_reason": "length"}]}', {})]
)
def test_an_endpoint_that_cannot_take_a_schema_or_a_limit_is_asked_plainly_from_then_on(endpoint, bot, objection):
    endpoint.otherwise = lambda request: objection if "max_tokens" in request else agreeable(request)
    for requests in (2, 1):
        assert choose(bot) == Choice("rob", ("Bo",))
        assert bot.tally()["requests"] == requests
    assert endpoint.requests[0]["response_format"]["type"] == "json_schema"
    assert endpoint.requests[-1].keys() == {"model", "messages"}
