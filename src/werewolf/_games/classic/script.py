"""Classic scripts: playing one through the engine, which judges every move, and writing one."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from werewolf._engine import PASS, Event, Kind, Refused, Ruleset, Setup, stage_of
from werewolf._games.classic.game import Classic
from werewolf._games.classic.rounds import Round, rounds_of
from werewolf._scripts.fields import convert, texts, within
from werewolf._scripts.script import cast_votes, read_night, read_options, read_players
from werewolf._scripts.spelling import by_player, find_player, spelled
from werewolf._text import say

# Putting out is among them because, on a day with a kill, the order matters.
_DECREES: dict[str, Literal["kill", "spare"] | None] = {"kill": "kill", "spare": "spare", "lift": None, "put-out": None}


class _Script(Struct, frozen=True):
    game: str
    players: dict[str, Any]
    options: dict[str, Any] = {}
    rounds: tuple[dict[str, Any], ...] = ()
    house_roles: Any = None  # The ruleset has them already.
    talk: Any = None  # No rule reads it.


class _Round(Struct, frozen=True):
    night: tuple[dict[str, Any], ...] = ()
    day: dict[str, Any] | None = None
    put_out: dict[str, Any] = {}
    shots: dict[str, Any] = {}
    moderator: dict[str, Any] = {}


class _Decrees(Struct, frozen=True):
    night: tuple[dict[str, Any], ...] = ()
    day: tuple[dict[str, Any], ...] = ()


class _Decree(Struct, frozen=True):
    does: str
    target: str
    shots: dict[str, Any] = {}


class _PutOut(Struct, frozen=True):
    night: tuple[str, ...] = ()
    day: tuple[str, ...] = ()


class _Day(Struct, frozen=True):
    said: tuple[dict[str, Any], ...] = ()
    marked: tuple[str, ...] | None = None
    proclaimed: tuple[str, ...] = ()
    votes: dict[str, Any] = {}
    shots: dict[str, Any] = {}


class _Words(Struct, frozen=True):
    by: str
    text: str


def replay(data: Mapping[str, Any], rules: Ruleset) -> Classic:
    script = convert(data, _Script)
    players, options = read_players(script.players, rules), read_options(script.options, rules)
    game = Classic(players, options=options, roles=rules.added)
    for number, fields in enumerate(script.rounds, 1):
        with within(say("place-round", number=str(number))):
            _play_round(game, convert(fields, _Round), rules)
    return game


def _play_round(game: Classic, listed: _Round, rules: Ruleset) -> None:
    if game.phase != "night":
        raise Refused("game-over" if game.result else "day-missing")
    with within("moderator"):
        decrees = convert(listed.moderator, _Decrees)
        _play_decrees(game, decrees.night, "night")
    with within("put_out"):
        put_out = convert(listed.put_out, _PutOut)
        for name in put_out.night:
            game.put_out(find_player(name, game.seats))
    _play_night(game, listed.night, rules)
    _play_shots(game, listed.shots)

    with within("day"):
        day = convert(listed.day or {}, _Day)
    if listed.day is not None and game.result:
        raise Refused("game-over")
    if day.said and day.marked is not None:
        raise Refused("said-and-marked")
    for index, fields in enumerate(day.said):
        with within(f"said[{index}]"):
            words = convert(fields, _Words)
            game.say(find_player(words.by, game.seats), words.text)
    if day.marked is not None:
        with within("marked"):
            game.talk_aloud()
            for name in day.marked:
                game.mark(find_player(name, game.seats))
    with within("proclaimed"):
        for name in day.proclaimed:
            game.proclaim(find_player(name, game.seats))
    with within("put_out"):
        for name in put_out.day:
            game.put_out(find_player(name, game.seats))
    with within("moderator"):
        _play_decrees(game, decrees.day, "day")
    # A removal may have ended the game in the middle of the talk.
    if listed.day is not None and (day.votes or not game.result):
        cast_votes(game, day.votes, rules)
    _play_shots(game, day.shots)


def _play_decrees(game: Classic, entries: Sequence[Mapping[str, Any]], part: str) -> None:
    for index, fields in enumerate(entries):
        with within(f"{part}[{index}]"):
            entry = convert(fields, _Decree)
            does, player = spelled(entry.does, _DECREES), find_player(entry.target, game.seats)
            if does not in _DECREES:
                raise Refused("unknown-decree", does=does, known=list(_DECREES))
            if does == "put-out":
                game.put_out(player)
            else:
                game.decree(player, _DECREES[does])
            _play_shots(game, entry.shots)


def _play_shots(game: Classic, listed: Mapping[str, Any]) -> None:
    with within("shots"):
        shots = dict(by_player(texts(listed), game.seats))
        while not game.result and stage_of(game).kind is Kind.PUBLIC_CHOICE:
            for shooter in game.prompts.keys() & shots.keys():
                game.act(shooter, "shoot", find_player(shots.pop(shooter), game.seats))
            game.advance()
        for player in shots:
            raise Refused("no-shot", player=player)


def _play_night(game: Classic, entries: Sequence[Mapping[str, Any]], rules: Ruleset) -> None:
    waiting = {}
    for player, choices in read_night(game, entries, rules).items():
        if len(choices) > 1:
            raise Refused("two-actions", player=player)
        if choices and player not in game.living:
            raise Refused("is-dead", player=player)
        if choices and choices[0] != PASS:
            waiting[player] = choices[0]
    while game.phase == "night" and stage_of(game).kind is Kind.SECRET:
        for player in [player for player in game.prompts if player in waiting]:
            choice = waiting.pop(player)
            game.act(player, choice.does, *choice.targets)
        game.advance()
    for player, choice in waiting.items():
        raise Refused("not-their-action", player=player, role=game.cards[player], does=choice.does, count=0)


def _dawned(events: Sequence[Event]) -> list[Round]:
    return [each for each in rounds_of(events) if each.find("dawn")]


def play_of(setup: Setup, events: Sequence[Event]) -> dict[str, Any]:
    return {"rounds": [_written(each) for each in _dawned(events)]}


def _written(played: Round) -> dict[str, Any]:
    lapsed = {event.by for event in played.find("lapsed")}
    done = [event for event in played.find("chose") if event.what != PASS.does and event.by not in lapsed]
    written: dict[str, Any] = {"night": [{"by": each.by, "does": each.what, "targets": list(each.at)} for each in done]}
    written |= _shots(played.night)
    before, after = played.around_the_vote()
    if played.find("voted-out"):
        if played.find("aloud"):
            talk: dict[str, Any] = {"marked": [event.by for event in played.find("marked")]}
        else:
            talk = {"said": [{"by": event.by, "text": event.what} for event in played.find("said")]}
        if proclaimed := played.named("proclaimed"):
            talk["proclaimed"] = proclaimed
        written["day"] = talk | {"votes": {event.by: event.at[0] for event in played.find("voted")}}
        written["day"] |= _shots(after)
    put_out = {"night": Round(played.night).named("put-out"), "day": Round(before).named("put-out")}
    for part, events in (("night", played.night), ("day", before)):
        if Round(events).find("decreed"):
            written.setdefault("moderator", {})[part] = _decrees(events, by_day=part == "day")
            put_out[part] = []
    return written | {"put_out": put_out} if any(put_out.values()) else written


def _decrees(events: Sequence[Event], by_day: bool) -> list[dict[str, Any]]:
    listed: list[dict[str, Any]] = []
    for event in events:
        if event.kind in ("decreed", "put-out"):
            does = (event.what or "lift") if event.kind == "decreed" else event.kind
            listed.append({"does": does, "target": event.at[0]})
        elif by_day and (shot := _shots([event])):
            listed[-1].setdefault("shots", {}).update(shot["shots"])
    return listed


def _shots(events: Sequence[Event]) -> dict[str, Any]:
    shots = {event.by: event.at[0] for event in events if event.kind == "shot" and event.at}
    return {"shots": shots} if shots else {}


def _summary(played: Round, seats: Sequence[str]) -> dict[str, Any]:
    summary = {
        "died": sorted(Round(night=played.night).named("died"), key=seats.index),
        "revived": played.named("revived"),
        "saved": bool(played.find("saved")),
        "voted_out": next(iter(played.named("voted-out")), None),
    }
    for field, events in zip(("died_by_day", "died_after_vote"), played.around_the_vote(), strict=True):
        if died := Round(events).named("died"):
            summary[field] = sorted(died, key=seats.index)
    return summary


def outcome(game: Classic) -> dict[str, Any]:
    """For classic, `replay --json` gives:

    - `finished` and `dead`: whether the game is over, and who is dead now.
    - `rounds`: for each, `died` (at its dawn), `revived`, `saved` (whether the wolves' victim was protected) and
      `voted_out` (or null); and `died_by_day` and `died_after_vote`, if anyone did.
    - `inspected`: for a Seer who asked, a list of `{"at", "werewolf"}`, with `card` if she sees cards.
    - `scried`, if a Sorcerer asked: likewise, a list of `{"at", "seer"}`.
    - `winners` and the `rule` that decided it, once finished. A draw has no winners.
    """
    inspected: dict[str, list[dict[str, Any]]] = {}
    scried: dict[str, list[dict[str, Any]]] = {}
    for event in game.events:
        if event.kind == "inspected" and event.by:
            answer = {"at": event.at[0], "werewolf": event.what == "wolf"}
            inspected.setdefault(event.by, []).append(answer | {"card": event.cards[0]} if event.cards else answer)
        elif event.kind == "scried" and event.by:
            scried.setdefault(event.by, []).append({"at": event.at[0], event.cards[0]: event.what == "found"})
    summary = {
        "finished": game.result is not None,
        "rounds": [_summary(each, game.seats) for each in _dawned(game.events)],
        "inspected": inspected,
        **({"scried": scried} if scried else {}),
        "dead": [player for player in game.seats if player not in game.living],
    }
    return summary | {"winners": game.result.winners, "rule": game.result.rule} if game.result else summary
