"""One Night scripts: playing one through the engine, which judges every move, and writing one."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from werewolf._engine import PASS, Call, Choice, Event, Refused, Ruleset, Setup, awake, result_of, setup_of, stage_of
from werewolf._engine.nearest import nearest
from werewolf._games.one_night.found import found_in
from werewolf._games.one_night.game import OneNight
from werewolf._scripts.decks import read_deck
from werewolf._scripts.fields import convert, within
from werewolf._scripts.script import cast_votes, read_night, read_options, read_players
from werewolf._scripts.spelling import spelled
from werewolf._text import either


class _Script(Struct, frozen=True):
    game: str
    players: dict[str, Any]
    center: tuple[str, ...]
    options: dict[str, Any] = {}
    night: tuple[dict[str, Any], ...] = ()
    votes: dict[str, Any] | None = None
    artifacts: tuple[str, ...] = ()
    house_roles: Any = None  # The ruleset has them already.
    talk: Any = None  # No rule reads it.


def replay(data: Mapping[str, Any], rules: Ruleset) -> OneNight:
    script = convert(data, _Script)
    with within("center"):
        center = read_deck(script.center, rules)
    players, options = read_players(script.players, rules), read_options(script.options, rules)
    with within("artifacts"):
        listed = read_artifacts(script.artifacts, rules)
    # Those never drawn need not be listed, so to a player the pile is full.
    pile = [*listed, *(each for each in rules.artifacts(rules.roles) if each not in listed)]
    game = OneNight(players, center, options=options, roles=rules.added, artifacts=pile)
    rules = rules.for_deck(setup_of(game).deck)
    _play_night(game, script, rules)
    for event in [event for event in game.events if event.kind == "bestowed"][len(listed) :]:
        raise Refused("no-artifact-listed", player=event.by or "")
    if script.votes is not None:
        cast_votes(game, script.votes, rules)
    return game


def read_artifacts(written: Iterable[str], rules: Ruleset) -> list[str]:
    known = list(rules.artifacts(rules.roles))
    rules.check_artifacts(listed := [spelled(each, known) for each in written])
    return listed


def _play_night(game: OneNight, script: _Script, rules: Ruleset) -> None:
    listed = read_night(game, script.night, rules)
    waiting = {player: list(choices) for player, choices in listed.items()}
    offered: dict[str, set[str]] = {player: set() for player in game.seats}
    while game.phase == "night":
        stage = stage_of(game)
        for player, prompt in stage.prompts.items():
            verbs = {option.does for option in prompt.options}
            offered[player] |= verbs
            answers = [choice for choice in waiting[player] if choice.does in verbs]
            if len(answers) > 1:
                raise Refused("acted-and-passed", player=player)
            for choice in answers:
                call = next(
                    call for call in stage.calls if call.role.id == prompt.about and player in awake(game, call)
                )
                now, later = _split(choice, call)
                _check_shields(game, player, now)
                game.act(player, now.does, *now.targets)
                if now != PASS:
                    waiting[player].remove(choice)
                    waiting[player] += later
        game.advance()

    # Checked against the record, which also catches an answer that lapsed: the look of a wolf who was not alone.
    done = {(by, choice.does): len(choice.targets) for by, choice in _actions(game.events)}
    for player, choices in listed.items():
        for choice in choices:
            if done.get((player, choice.does)) != len(choice.targets) and choice != PASS:
                raise _not_allowed(game, rules, player, choice, offered[player])


def _check_shields(game: OneNight, player: str, choice: Choice) -> None:
    for event in game.events:
        if event.kind == "shielded" and event.at[0] in choice.targets:
            raise Refused("card-shielded", player=player, does=choice.does, owner=event.at[0])


def _split(choice: Choice, call: Call) -> tuple[Choice, list[Choice]]:
    """One entry holds the targets of all a role's steps that have its verb."""
    counts = [each.count for step in call.role.night[call.index :] for each in step.actions if each.does == choice.does]
    if not any(each.does == choice.does for step in call.role.night[call.index + 1 :] for each in step.actions):
        return choice, []
    now, rest = choice.targets[: counts[0]], choice.targets[counts[0] :]
    return Choice(choice.does, now), [Choice(choice.does, rest)] if rest else []


def _actions(events: Sequence[Event]) -> list[tuple[str, Choice]]:
    targets: dict[tuple[str, str], tuple[str, ...]] = {}
    for event in events:
        if event.kind == "chose" and event.what != PASS.does:
            entry = event.by or "", event.what or ""
            targets[entry] = targets.get(entry, ()) + event.at
    return [(by, Choice(does, at)) for (by, does), at in targets.items()]


def _not_allowed(game: OneNight, rules: Ruleset, player: str, choice: Choice, offered: set[str]) -> Refused:
    events, does = game.view(player).events, choice.does
    woke_as = [event.what for event in events if event.kind == "woke" and event.what]
    role = woke_as[-1] if woke_as else setup_of(game).players[player]
    if any(
        each.does == does
        for card in woke_as
        for step in rules.roles[card].night
        if not step.if_alone
        for each in step.actions
    ):
        for event in events:
            if event.kind == "turned":
                return Refused("had-to-stop", player=player, does=does)
            if (event.kind, event.what) == ("blocked", "shield"):
                return Refused("card-shielded", player=player, does=does, owner=player)
            if event.kind == "blocked":
                return Refused("no-target-left", player=player, does=does)
    if any(step.if_alone and each.does == does for step in rules.steps(role) for each in step.actions):
        return Refused("not-a-lone-wolf", player=player)
    verbs = sorted(offered - {PASS.does})
    offer = {"verbs": either(verbs), "nearest": nearest(does, verbs)}
    return Refused("not-their-action", player=player, role=role, does=does, count=len(verbs), **offer)


def play_of(setup: Setup, events: Sequence[Event]) -> dict[str, Any]:
    script: dict[str, Any] = {
        "center": list(setup.center),
        "night": [{"by": by, "does": each.does, "targets": list(each.targets)} for by, each in _actions(events)],
    }
    if drawn := sum(event.kind == "bestowed" for event in events):
        script["artifacts"] = list(setup.artifacts[:drawn])
    if result_of(events):
        script["votes"] = {event.by: event.at[0] for event in events if event.kind == "voted"}
    return script


def outcome(game: OneNight) -> dict[str, Any]:
    """For One Night, `replay --json` gives:

    - `finished`: false if the script has no `votes`.
    - `cards`: the printed card at each position at dawn.
    - `roles`: what each player counts as, which differs for a card that has copied or turned, and under an artifact.
    - `seen`: for each player who looked at cards, a list of `{"at", "card"}` in order.
    - `met`: for each wolf who woke, Minion and Mason, the players whom they saw.
    - `shielded`, `face_up` and `artifacts`, unless empty: those players, and each holder's artifact.
    - `dead`, `winners` and the `rule` that decided it, once finished.
    """
    views = {player: game.view(player) for player in game.seats}
    summary: dict[str, Any] = {
        "finished": game.result is not None,
        "cards": game.cards,
        "roles": game.roles,
        "seen": {
            player: [{"at": at, "card": card} for at, card in view.seen] for player, view in views.items() if view.seen
        },
        "met": {player: view.met for player, view in views.items() if view.met is not None},
    }
    found = found_in(game.events)
    marks = {"shielded": list(found.shielded), "face_up": list(found.face_up), "artifacts": found.artifacts}
    summary |= {name: marked for name, marked in marks.items() if marked}
    return summary | msgspec.structs.asdict(game.result) if game.result else summary
