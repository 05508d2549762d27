"""Each check of the conformance suite fails when what it guards is broken."""

import json
from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

from tests.roles.support import EXAMPLE, MAGPIE, fresh
from tests.support.words import pattern, words
from werewolf import Choice, Event, Refused
from werewolf._conformance import CHECKS, Failed, Trial, in_rooms, in_tools
from werewolf._games import ruleset
from werewolf._games.one_night import night, script
from werewolf._games.one_night.ruleset import OneNightRules
from werewolf._games.one_night.turn import Turn
from werewolf._room.events import RolesAdded
from werewolf._room.play import flow, settling, steps
from werewolf._room.views import console, view
from werewolf._room.ways import eyes_closed
from werewolf.bots import BOTS
from werewolf.env import WerewolfEnv
from werewolf.roles import Action, Among, Look, NightStep, Poison, Role

POISONER = Role("poisoner", "classic", [NightStep([Action("dose", Among.OTHERS, [Poison()])])])
TICKS = count()


def only_looking(real, seen, **how):
    """A solver that knows nothing of the exchange."""
    looks = NightStep([Action("stash", Among.CENTER, [Look()])])
    return real(replace(seen, roles=tuple(replace(each, night=[each.night[0], looks]) for each in seen.roles)), **how)


def all_allowed(real, env, *arguments):
    seen, infos = real(env, *arguments)
    return {agent: each | {"action_mask": each["action_mask"] | 1} for agent, each in seen.items()}, infos


def without_roles(real, body):
    record = real(body)
    return replace(record, events=[event for event in record.events if not isinstance(event, RolesAdded)])


# The check, what it says, and a function to break with what takes its place. That is first given the real one.
SOLVER_IS_WRONG = "|".join(
    pattern(key).pattern for key in ("check-failed.ruled-out", "check-failed.miscounted", "no-such-night")
)
BREAKS = [
    (
        "script",
        pattern("check-failed.script"),
        script,
        "_actions",
        lambda real, events: [each for each in real(events) if each[1].does != "stash"],
    ),
    ("rounds", pattern("check-failed.rounds"), night, "_waits_for", lambda real, call, earlier, options: False),
    (
        "copy",
        pattern("check-failed.copy"),
        night,
        "_calls",
        lambda real, *deck: [call for call in real(*deck) if call.dealt],
    ),
    (
        "narrator",
        pattern("check-failed.calls", count=2),
        OneNightRules,
        "calls",
        lambda real, *deck: [replace(call, index=0) for call in real(*deck)],
    ),
    (
        "ways",
        pattern("check-failed.stuck"),
        steps,
        "step_due",
        lambda real, room: None if room.step and getattr(room.step.turn, "again", False) else real(room),
    ),
    (
        "ways",
        pattern("check-failed.way"),
        settling,
        "settle",
        lambda real, game, answers, *rest: real(
            game, {by: each for by, each in answers.items() if each.does != "eye"}, *rest
        ),
    ),
    ("decoys", pattern("check-failed.decoy"), flow, "decoy_shapes", lambda real, *asked: []),
    (
        "secrecy",
        pattern("check-failed.overheard"),
        Turn,
        "_tell",
        lambda real, turn, kind, *told, **more: (
            real(turn, kind, *told, **more),
            kind == "saw" and turn._record(Event("saw", None, turn._player, at=("Ann",), cards=("tanner",))),
        ),
    ),
    (
        "secrecy",
        pattern("check-failed.leak", way="eyes-closed"),
        eyes_closed,
        "_timer",
        lambda real, draft, call, stretch=1: real(draft, call, stretch if call.awake else 0.5),
    ),
    (
        "secrecy",
        pattern("check-failed.leak", way="at-once"),
        view,
        "_person",
        lambda real, room, name, seat: (
            real(room, name, seat) | {"done": name in room.answers and room.answers[name].does == "eye"}
        ),
    ),
    ("restart", pattern("check-failed.restart"), in_rooms, "unpack", without_roles),
    (
        "restart",
        pattern("check-failed.restart"),
        flow,
        "_decoy",
        lambda real, *asked: replace(
            real(*asked), options=real(*asked).options[:: Random(next(TICKS)).choice((1, -1))]
        ),
    ),
    ("solver", SOLVER_IS_WRONG, in_tools, "solve", only_looking),
    ("bots", pattern("wrong-verb", does="howl"), BOTS["novice"], "choose", lambda real, *asked: Choice("howl")),
    ("environment", pattern("check-failed.environment"), WerewolfEnv, "reset", all_allowed),
]


def run(check, role):
    CHECKS[check](Trial(ruleset(role.game, [role]), role.id))


def break_with(monkeypatch, owner, name, broken):
    real = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given, **named: broken(real, *given, **named))


@pytest.mark.slow(but_for=5)
@pytest.mark.parametrize(
    ("check", "fault", "owner", "name", "broken"), BREAKS, ids=[f"{each[0]}-{each[3]}" for each in BREAKS]
)
def test_a_check_fails_on_a_broken_program(monkeypatch, check, fault, owner, name, broken):
    break_with(monkeypatch, owner, name, broken)
    with pytest.raises((Failed, Refused), match=fault):
        run(check, fresh(MAGPIE))


def test_a_console_that_leaves_a_role_out_fails(monkeypatch):
    role = fresh(POISONER)
    break_with(
        monkeypatch, console, "_calls", lambda real, *at: [call for call in real(*at) if call["role"] != role.id]
    )
    with pytest.raises(Failed, match=pattern("check-failed.way", way="moderated")):
        run("ways", role)


def test_a_solver_that_rules_out_a_classic_truth_fails(monkeypatch):
    break_with(
        monkeypatch,
        in_tools,
        "fits",
        lambda real, seen, claims, claim: real(seen, claims, replace(claim, role="werewolf")),
    )
    with pytest.raises(Failed, match=pattern("check-failed.ruled-out")):
        run("solver", fresh(POISONER))


def test_a_role_needs_words_and_a_name_of_its_own():
    with pytest.raises(Failed, match=pattern("check-failed.no-words")):
        run("words", replace(fresh(MAGPIE), words=""))
    role = fresh(MAGPIE)
    with pytest.raises(Failed, match=pattern("check-failed.namesake", name="Seer")):
        run("words", replace(role, words=role.words.replace(role.id.title(), "Seer")))


def test_every_check_has_been_broken():
    assert {each[0] for each in BREAKS} | {"words"} == CHECKS.keys()


def test_the_command_tells_what_failed_or_crashed_or_could_not_be_checked(command, monkeypatch):
    monkeypatch.setattr(flow, "decoy_shapes", lambda game, player: [])
    monkeypatch.setattr(in_tools, "solve", lambda seen: {}["magpie"])
    monkeypatch.setattr(in_tools, "find_spec", lambda package: None)
    status, out, _ = command("check-roles", str(EXAMPLE))
    assert (status, out.splitlines()) == (
        1,
        [
            words("check-tally", game="one-night", role="magpie", failed=2, passed=len(CHECKS) - 3),
            "  " + words("check-line.failed", check="decoys", cause=words("check-failed.decoy", way="at-once")),
            "  " + words("check-line.failed", check="solver", cause="KeyError: 'magpie'"),
            "  " + words("check-line.skipped", check="environment", cause=words("check-no-pettingzoo")),
        ],
    )


def test_with_no_folder_the_command_tries_the_shipped_roles(command, monkeypatch):
    monkeypatch.setattr("werewolf._cli.check_roles.CHECKS", {"script": CHECKS["script"]})
    status, out, _ = command("check-roles", "--json", "--effort", "2")
    reports = {(each["game"], each["role"]): each["passed"] for each in map(json.loads, out.splitlines())}
    assert status == 0
    assert reports == {(game, card): ["script"] for game in ("one-night", "classic") for card in ruleset(game).roles}
