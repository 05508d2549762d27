"""Replies in the shapes that real endpoints give them: cut off, in parts, full of thinking, or errors under a 200."""

import json
from random import Random
from threading import Thread

import pytest

from tests.research.test_llm_endpoint import GAME, KEY, ROB_CY, choose, counted
from tests.support.words import holds, pattern
from werewolf import Classic
from werewolf._engine import Claim
from werewolf.bots import Heard, Remark, Situation, _llm_tasks

DRAFT, SPEECH = '{"say": "I am the Robber."}', '{"say": "Morning."}'
THINKING = [
    ("<think>", "</think>"),
    ("<Thinking>", "</Thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("<seed:think>", "</seed:think>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|inner_prefix|>", "<|inner_suffix|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("analysisWe could say", "assistantfinal"),
    ("Here is my thought process:", "Here is my response:"),
]


def ok(**body):
    return 200, json.dumps(body), {}


def ending(reason, content, **more):
    return ok(choices=[{"message": {"content": content}, "finish_reason": reason}], **more)


def said(endpoint, bot, reply):
    bot.tally()
    endpoint.otherwise = reply
    remark = bot.speak(Situation(GAME.view("Ann")), Random(1))
    return remark and remark.text


@pytest.mark.parametrize(
    "cut_off",
    [
        ending("length", f"So I could say {DRAFT}, but"),
        ending("model_length", f"So I could say {DRAFT}, but"),
        ending("length", '{"say": "Morn'),
        ending("length", [{"type": "text", "text": DRAFT}]),
        ending("stop", f"So I could say {DRAFT}, but", usage={"completion_tokens": 300}),
    ],
)
def test_a_reply_that_ran_out_of_tokens_is_asked_for_again_with_no_limit(endpoint, bot, cut_off):
    assert said(endpoint, bot, lambda request: cut_off if "max_tokens" in request else SPEECH) == "Morning."
    assert counted(bot) == {"decisions": 1, "requests": 2, "invalid": 1}


@pytest.mark.parametrize("reason", ["length", "content_filter", "error", "abort"])
def test_nothing_of_an_unfinished_reply_is_ever_said(endpoint, bot, reason):
    assert said(endpoint, bot, ending(reason, f"So I could say {DRAFT}, but")) is None


def test_thinking_is_never_said_however_it_is_marked(endpoint, bot):
    for start, end in THINKING:
        assert said(endpoint, bot, f"{start} {DRAFT} {end}{SPEECH}") == "Morning.", start
        assert said(endpoint, bot, f"{start} {DRAFT} or") is None, start
        assert said(endpoint, bot, f"{DRAFT} {end}Morning.") is None, start
        assert said(endpoint, bot, json.dumps({"say": f"{start} I am the Robber. {end} Hello."})) is None, start


@pytest.mark.parametrize(
    ("reply", "text"),
    [
        (f"<think><reflection>No.</reflection> {DRAFT}", None),
        (f"<think>Well.</think>{SPEECH}<think>{DRAFT}", "Morning."),
        (f'{{"draft": {DRAFT}, "say": "Morning."}}', "Morning."),
        (f'{{"reasoning": "I could answer {DRAFT} but no", "say": "Morning."}}', None),
        (f'{{"thoughts": {DRAFT}}}', None),
        (f'{{"reply": {SPEECH}}}', "Morning."),
        ('{"say": "I think my analysis stands."}', "I think my analysis stands."),
        (ok(choices=[{"message": {"content": None, "reasoning_content": DRAFT}}]), None),
    ],
)
def test_a_draft_is_told_from_the_speech(endpoint, bot, reply, text):
    assert said(endpoint, bot, reply) == text


def test_a_bare_number_after_thinking_is_a_choice(endpoint, bot):
    endpoint.otherwise = "<think>1 is risky.</think>\n2"
    assert (choose(bot), counted(bot)) == (ROB_CY, {"decisions": 1, "requests": 1})


def test_of_a_reply_in_parts_only_the_text_is_read(endpoint, bot):
    thoughts = [{"type": "thinking", "thinking": [{"type": "text", "text": DRAFT}]}, {"type": "thought", "text": DRAFT}]
    halves = [{"type": "text", "text": half} for half in (SPEECH[:11], SPEECH[11:])]
    assert said(endpoint, bot, ending("stop", [*thoughts, *halves, *thoughts])) == "Morning."
    assert said(endpoint, bot, ending("stop", thoughts)) is None


@pytest.mark.parametrize(
    ("reply", "cause", "pauses", "warning"),
    [
        (ok(error={"code": 429, "message": KEY}), "rate_limits", [0.5, 1], pattern("llm-warning.rate-limits")),
        (ok(error={"code": "502"}, choices=None), "errors", [0.5, 1], "502"),
        (ok(error={"code": 401, "message": KEY}), "errors", [], "WEREWOLF_LLM_KEY"),
        (ok(error={"code": "overloaded"}), "errors", [0.5, 1], pattern("llm-warning.errors", status=200)),
        (ok(error=KEY), "errors", [0.5, 1], pattern("llm-warning.errors", status=200)),
        (ok(choices=[{"error": {"code": 503}, "message": {"content": "2"}}]), "errors", [0.5, 1], "503"),
        (ending("error", "2"), "errors", [0.5, 1], pattern("llm-warning.errors", status=200)),
    ],
)
def test_an_error_inside_a_200_counts_as_that_error(endpoint, bot, waits, caplog, reply, cause, pauses, warning):
    endpoint.otherwise = reply
    choose(bot)
    requests = len(pauses) + 1
    assert (counted(bot), waits) == ({"decisions": 1, "requests": requests, cause: requests, "fallbacks": 1}, pauses)
    assert holds(caplog.text, warning) and KEY not in caplog.text


def test_a_schema_that_is_turned_down_inside_a_200_is_left_out(endpoint, bot):
    turned_down, plain = ok(error={"code": 400}), ending("stop", SPEECH, error=None)
    assert said(endpoint, bot, lambda request: turned_down if "response_format" in request else plain) == "Morning."


def test_a_seers_second_day_adds_to_her_first_as_a_persons_does(endpoint, bot):
    cards = dict.fromkeys(("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus"), "villager") | {
        "Ann": "seer",
        "Cy": "werewolf",
    }
    first = Claim("Ann", "seer", ("Bo",), ("villager",))
    situation = Situation(Classic(cards).view("Ann"), (Heard(0, Remark("Ann", "I am the Seer.", first)),))
    endpoint.otherwise = '{"say": "Last night I checked Cy, and he is a wolf."}'
    assert bot.speak(situation, Random(1)).claim == Claim("Ann", "seer", ("Bo", "Cy"), ("villager", "werewolf"))


def test_games_that_start_together_do_not_each_load_the_languages(monkeypatch):
    read, situation = [], Situation(GAME.view("Ann"))
    other = Thread(target=_llm_tasks.understood, args=("second", situation))

    def loading(text, by, *_, **__):
        if text == "first":
            other.start()
            other.join(0.1)
        read.append(text)
        return Remark(by, text)

    monkeypatch.setattr(_llm_tasks, "understand", loading)
    _llm_tasks.understood("first", situation)
    other.join()
    assert read == ["first", "second"]
