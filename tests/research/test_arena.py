"""Runs with named models: their records, their concurrency, their caps, and how they resume."""

import json
import logging
import subprocess
import sys
import threading
from collections import Counter
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.research import services
from tests.research.stand_in import DROP, HANG, completion, playful, tokens
from tests.research.test_llm_endpoint import KEY
from tests.support.words import pattern, says
from werewolf import Refused, lab

pytestmark = pytest.mark.slow


@pytest.fixture
def models(endpoint, waits, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    endpoint.otherwise = playful
    return {name: {"url": endpoint.url, "model": name, "price": {"prompt": 1, "completion": 4}} for name in "ab"}


@pytest.fixture
def simulate(models):
    def run(games=1, **more):
        given = {"bots": "a", "seed": 1, "models": models, "records": "r.jsonl"}
        return lab.simulate("one-night", 3, games, **given | more)

    return run


def games(file="r.jsonl"):
    return [replace(each, calls=[replace(call, seconds=0) for call in each.calls]) for each in lab.read_records(file)]


def calls():
    return [call for game in games() for call in game.calls]


def rehearse(endpoint, run):
    """The report and games of a run that nothing stops. Its requests are then forgotten."""
    report = run(records="whole.jsonl")
    endpoint.requests.clear()
    return report, games("whole.jsonl")


def used(played):
    return sum(call.prompt_tokens + call.completion_tokens for game in played for call in game.calls)


def repeats(endpoint):
    return sum(count - 1 for count in Counter(map(json.dumps, endpoint.requests)).values())


@pytest.mark.parametrize(("game", "players"), [("one-night", 4), ("classic", 7)])
def test_records_hold_every_call_in_its_place_whatever_the_concurrency(endpoint, models, game, players):
    def run(concurrency):
        endpoint.requests.clear()
        given = {"seed": 1, "models": models, "concurrency": concurrency, "measure": False}
        return lab.tournament(game, players, ["a", "deducer"], 1, records=f"{concurrency}.jsonl", **given)

    alone = run(1)
    assert endpoint.busiest == 1 and run(8) == alone and games("1.jsonl") == games("8.jsonl")
    played = games("8.jsonl")
    prompts = [list(call.prompt) for each in played for call in each.calls]
    assert sorted(map(str, prompts)) == sorted(str(each["messages"]) for each in endpoint.requests)
    spent = alone.models["a"]
    assert spent.prompt_tokens == sum(tokens(message["content"]) for prompt in prompts for message in prompt)
    assert spent.cost == pytest.approx((spent.prompt_tokens + 4 * spent.completion_tokens) / 1e6)
    for each in played:
        assert each.replay().result.winners == each.winners
        spoken = {call.said: call for call in each.calls if call.said is not None}
        assert spoken.keys() == {place for place, said in enumerate(each.talk) if each.seats[said.by] == "a"}
        assert all(json.loads(call.reply)["say"] == each.talk[place].text for place, call in spoken.items())
    assert {call.phase for each in played for call in each.calls} == {"night", "day", "vote"}
    assert any(said.claim for each in played for said in each.talk if each.seats[said.by] == "a")
    lines = map(json.loads, Path("8.jsonl").read_bytes().splitlines())
    assert not [field for line in lines for said in line["talk"] for field in said if field.startswith("_")]
    assert sorted(path.name for path in Path().iterdir()) == ["1.jsonl", "8.jsonl"]


@pytest.mark.parametrize(("count", "limit", "at_once"), [(1, None, 3), (4, 2, 2)])
def test_sealed_votes_go_out_together_up_to_the_endpoints_limit(endpoint, models, simulate, count, limit, at_once):
    together = threading.Event()

    def wait_for_company(request):
        if says(request["messages"][-1]["content"], "llm-choose.vote") and endpoint.busy < at_once:
            assert together.wait(30)
        elif endpoint.busy >= at_once:
            together.set()
        return playful(request)

    endpoint.otherwise = wait_for_company
    models["b"]["concurrency"] = limit  # The two share their endpoint.
    simulate(count)
    assert endpoint.busiest == at_once


def test_separate_games_run_together(endpoint, simulate):
    speakers = threading.Barrier(4, timeout=30)

    def meet_then_keep_silent(request):
        if '"say"' not in request["messages"][-1]["content"]:
            return playful(request)
        speakers.wait()
        return '{"say": ""}'

    endpoint.otherwise = meet_then_keep_silent
    simulate(4, concurrency=4)
    assert endpoint.busiest == 4 and not any(call.retries for call in calls())


@pytest.mark.parametrize("kind", ["tokens", "cost"])
def test_a_cap_stops_the_run_and_a_higher_one_finishes_it(endpoint, models, simulate, kind):
    models["a"]["price"] = {"prompt": 1, "completion": 1}
    whole, played = rehearse(endpoint, partial(simulate, 3))
    most, seen = used(played[:1]) + used(played[1:2]) // 2, []
    cap = {"cap_tokens": most} if kind == "tokens" else {"cap_cost": most / 1e6}
    first = simulate(3, spending=seen.append, **cap)
    asked, spent = len(endpoint.requests), first.models["a"]
    assert (first.stopped, first.interrupted, seen[-1]) == (f"cap-{kind}", True, first.models)
    assert first.games == len(games()) == 1 and spent.calls == asked
    dearest = max(call.prompt_tokens + call.completion_tokens for call in played[1].calls)
    assert most <= spent.prompt_tokens + spent.completion_tokens < most + dearest
    assert simulate(3, seed=None, **cap) == first and len(endpoint.requests) == asked
    assert simulate(3, seed=None, cap_tokens=10**6) == whole and games() == played
    assert repeats(endpoint) == 0 and not Path("r.jsonl.calls").exists()


def test_a_tournament_with_only_a_state_resumes_its_unfinished_games(endpoint, models):
    def run(**more):
        return lab.tournament("one-night", 3, ["a", "b"], 2, models=models, measure=False, **more)

    whole, played = rehearse(endpoint, partial(run, seed=1))
    # One request at a time, or which games had ended by the cap would depend on the threads.
    assert run(state="s.json", seed=1, concurrency=1, cap_tokens=used(played[:3]) + 1).deals == 1
    assert run(state="s.json") == replace(whole, resumed=1) and repeats(endpoint) == 0


def test_a_killed_run_pays_again_only_for_the_request_in_flight(endpoint, models, simulate):
    whole, played = rehearse(endpoint, partial(simulate, 3))
    stuck = threading.Event()
    endpoint.replies = [playful] * (len(played[0].calls) + 4) + [lambda _: stuck.set() or HANG]
    Path("m.toml").write_text(f'[a]\nurl = "{endpoint.url}"\nmodel = "a"\nprice = {{ prompt = 1, completion = 4 }}')
    line = (
        "simulate one-night --players 3 --games 3 --models m.toml --bots a --concurrency 1 --records r.jsonl --seed 1"
    )
    with subprocess.Popen([sys.executable, "-m", "werewolf", *line.split()]) as process:
        try:
            assert stuck.wait(120)
            if sys.platform != "win32":
                with pytest.raises(Refused, match=pattern("records-in-use")):
                    simulate(3)
        finally:
            process.kill()
    (written,) = Path("r.jsonl").read_bytes().splitlines()
    Path("r.jsonl").write_bytes(written[:-500])
    with Path("r.jsonl.calls").open("ab") as journal:
        journal.write(b'{"format":1,"numb')
    assert simulate(3, seed=None) == whole and games() == played and repeats(endpoint) == 1


@pytest.mark.parametrize("cap", [None, 500], ids=["finished", "unfinished"])
def test_other_settings_are_refused_with_the_cause(endpoint, models, simulate, cap):
    simulate(cap_tokens=cap)
    before = len(endpoint.requests), {path: path.read_bytes() for path in Path().iterdir()}
    changes = [
        ({"seed": 2}, pattern("tournament-changed", part=pattern("tournament-part.seed"), old=1, new=2)),
        (
            {"wolves": "b"},
            pattern("tournament-changed", part=pattern("tournament-part.sides"), old="wolves=a", new="wolves=b"),
        ),
        (
            {"models": {"a": models["a"] | {"model": "z"}}},
            pattern("run-model-changed", bot="a", old="model=a", new="model=z"),
        ),
    ]
    for change, part in changes:
        with pytest.raises(Refused, match=part):
            simulate(2, **change)
    with pytest.raises(Refused, match=pattern("run-of-other-kind", kind="simulation")):
        lab.tournament("one-night", 3, ["a", "b"], 1, models=models, records="r.jsonl")
    assert before == (len(endpoint.requests), {path: path.read_bytes() for path in Path().iterdir()})


@pytest.mark.parametrize(
    "text",
    [
        b"my notes",
        b'{"game": "one-night"}\n',
        b'{"format":2}\n',
        b'{"format":1}\r{"format":1}\r',
        b'{"format":1,"n\n{}\n',
    ],
)
def test_another_kind_of_file_is_left_alone(simulate, text):
    Path("r.jsonl").write_bytes(text)
    with pytest.raises(Refused, match=r"(?i)r\.jsonl: line 1"):
        simulate()
    assert Path("r.jsonl").read_bytes() == text


def test_scripted_bots_play_the_same_games_with_records(simulate):
    simulate(2, bots="deducer")
    assert simulate(3, bots="deducer", seed=None) == simulate(3, bots="deducer", records=None)
    assert [(game.number, bool(game.talk)) for game in games()] == [(1, True), (2, True), (3, True)]


@pytest.mark.parametrize("service", services.SERVICES)
def test_each_services_habits_cost_no_decision_and_no_thought_is_heard(endpoint, simulate, service):
    endpoint.otherwise = service(thinks=1500, busy=5)
    report = simulate(concurrency=1)
    (game,) = games()
    assert report.counters["a"]["fallbacks"] == 0 and report.counters["a"]["requests"] == len(endpoint.requests)
    assert Counter(call.unusable for call in game.calls) == dict.fromkeys(["cut-off", None], len(game.calls) / 2)
    assert game.talk and "secret" not in str((game.talk, game.script, endpoint.requests))
    for call in (call for call in game.calls if not call.unusable):
        assert call.reasoning_tokens == 1500 if service is services.OpenAI else call.reasoning == services.THOUGHT


@pytest.mark.parametrize(("service", "context"), [(services.LlamaCpp, 450), (services.Vllm, 1000)])
def test_a_full_context_is_met_with_less_talk(endpoint, simulate, service, context):
    wordy, limited = json.dumps({"say": "la " * 90}), service(context=context)
    limited.answer = lambda request: wordy if says(str(request["messages"]), "llm-speak.reply") else playful(request)
    endpoint.otherwise = limited
    assert simulate().counters["a"]["fallbacks"] == 0
    assert any("context-full" in call.setbacks for call in calls())


@pytest.mark.parametrize(
    ("reply", "part", "requests"),
    [
        (services.error(401, f"Incorrect API key provided: {KEY}"), pattern("model-status", status=401), 1),
        (services.error(404, "model not found"), pattern("model-status", status=404), 1),
        (
            services.error(429, "You exceeded your quota", type="insufficient_quota"),
            pattern("model-status", status=402),
            1,
        ),
        (services.error(429, "Slow down", {"Retry-After": "86400"}), pattern("model-warning.rate-limit"), 1),
        (services.OpenAI(), pattern("model-warning.field", fields=["temperature"]), 2),
        (services.LlamaCpp(context=10), pattern("model-warning.context-full"), 3),
        ((200, "<html>", {}), pattern("model-status", status=200, name="a"), 3),
        (DROP, pattern("model-status", status=0), 3),
    ],
)
def test_a_model_that_cannot_play_stops_the_run_before_chance_plays_for_it(
    endpoint, models, simulate, reply, part, requests
):
    models["a"]["temperature"], endpoint.otherwise = 0.5, reply
    with pytest.raises(Refused, match=part) as refusal:
        simulate(5, concurrency=1)
    assert KEY not in str(refusal.value) and (len(endpoint.requests), games()) == (requests, [])


def test_a_schema_that_is_refused_with_no_reason_costs_no_decision_even_to_a_latecomer(endpoint, simulate):
    learned, refusal = threading.Event(), services.error(400, "Bad request")

    def picky(request):
        if says(request["messages"][-1]["content"], "llm-speak.reply"):
            learned.set()
        return refusal if "response_format" in request else playful(request)

    endpoint.replies, endpoint.otherwise = [lambda _: learned.wait(30) and refusal], picky
    assert simulate(2).counters["a"]["fallbacks"] == 0
    assert {call.left_out for call in calls()} == {("response_format", "seed")}


def test_an_outage_is_waited_out_and_a_long_one_stops_the_run_where_it_can_go_on(endpoint, simulate, waits, caplog):
    (whole, played), busy = rehearse(endpoint, partial(simulate, 3)), services.error(503, "busy")
    endpoint.replies, endpoint.otherwise = [playful, *[busy] * 6, *[playful] * len(played[0].calls)], busy
    first = simulate(3, concurrency=1)
    assert (first.games, first.stopped, calls()[1].retries) == (1, "failure", 6)
    assert says(caplog.text, "lab-model-failed") and 30 < sum(waits[6:]) <= 60
    endpoint.otherwise = playful
    rest = simulate(3)
    assert (rest.wins, rest.models, rest.counters["a"]["fallbacks"]) == (whole.wins, whole.models, 0)


def test_one_prompt_that_always_fails_falls_back_but_five_in_a_row_stop_the_run(endpoint, simulate):
    endpoint.replies = [playful, *[services.error(500, "Failed to parse")] * 3]
    assert simulate(concurrency=1).counters["a"]["fallbacks"] == 1
    assert (calls()[1].unusable, calls()[1].retries) == ("error", 2)
    endpoint.otherwise = services.error(500, "Failed to parse")
    assert simulate(3, concurrency=1).stopped == "failure" and len(games()) == 1


def test_a_key_that_an_endpoint_echoes_reaches_no_file_or_log(endpoint, models, simulate, monkeypatch, caplog):
    monkeypatch.setenv("MY_KEY", KEY)
    caplog.set_level(logging.DEBUG)
    models["a"]["key"] = "MY_KEY"
    escaped = "".join(f"\\u{ord(letter):04x}" for letter in KEY)
    endpoint.replies = [
        services.error(500, KEY),
        lambda request: completion(request, f"<think>{KEY}</think>1", reasoning=f"It is {KEY}."),
        lambda request: completion(request, f"It starts {KEY[:-3]}", "length"),
        *[f'{{"reasoning": "{escaped}", "say": "{escaped}", "choice": 1}}'] * 20,
    ]
    report = simulate(2, cap_tokens=9000)
    kept = "".join(path.read_text() for path in Path().iterdir()) + caplog.text + str(report)
    assert report.games and "(hidden key)" in kept and KEY[:12] not in kept and escaped[:12].strip("\\") not in kept


@pytest.mark.parametrize("usage", [None, {"prompt_tokens": 0, "completion_tokens": 0}])
def test_an_endpoint_that_counts_no_tokens_is_still_capped(endpoint, simulate, usage):
    def uncounted(request):
        return 200, json.dumps({"choices": [{"message": {"content": playful(request)}}], "usage": usage}), {}

    endpoint.otherwise = uncounted
    assert simulate(50, cap_tokens=15000).stopped == "cap-tokens"
    assert {call.estimated for call in calls()} == {True}


def test_half_an_emoji_in_a_reply_is_no_outage_and_is_paid_for_once(endpoint, simulate):
    endpoint.otherwise = lambda request: completion(request, f"\ud83d {playful(request)}", reasoning="Hm \ud83d")
    spent = simulate().models["a"]
    assert spent.calls == len(endpoint.requests) and {(call.unusable, call.reasoning) for call in calls()} == {
        (None, "Hm ?")
    }


def test_the_environments_model_has_records_too_and_no_price_to_cap(endpoint, simulate):
    with pytest.raises(Refused, match=pattern("lab-no-price", name="llm")):
        simulate(bots="llm", cap_cost=1)
    assert simulate(bots="llm").counters["llm"]["requests"] == len(calls()) == len(endpoint.requests)
