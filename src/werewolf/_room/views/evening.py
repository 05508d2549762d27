"""A room's finished games and what they add up to. Only an evening's end is public; the rest is for its members."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec.structs import asdict

from werewolf._engine import Refused, result_of
from werewolf._games import KITS
from werewolf._room.lobby.returning import last_played, tonight
from werewolf._room.state import Play, Room, Seat
from werewolf._room.views import shapes
from werewolf._room.views.awards import awards
from werewolf._room.views.parts import Part, parts_by_player, role_name

_Key = TypeVar("_Key", bound=Hashable)


def finished_game(room: Room, number: str) -> Play:
    numbers = {str(index + 1): index for index in range(len(room.finished))}
    if number in numbers and (play := room.finished[numbers[number]]):
        return play
    raise Refused("no-game", number=number)


def evening(room: Room) -> dict[str, Any]:
    games = []
    for number, play in enumerate(room.finished, 1):
        if play and (result := result_of(play.events)):
            headline, _ = KITS[play.setup.game].verdict(play.setup, play.events)
            games.append({"number": number, "game": play.setup.game, "headline": headline, "winners": result.winners})
    players = parts_by_player(room, filter(None, room.finished))
    scores = _scores(players)
    return {"games": games, "scores": scores, "records": [_record(each["name"], players) for each in scores]}


def ceremony(room: Room) -> shapes.Ceremony:
    games = tonight(room)
    players = parts_by_player(room, games)
    return {"games": len(games), "awards": awards(players), "scores": _scores(players)}


def summary(room: Room) -> dict[str, Any]:
    """For the list of your tables."""
    return {
        "code": room.code,
        "name": room.name,
        "game": room.game,
        "host": room.seat(room.host).name,
        "people": [portrait(seat) for seat in room.seats if not seat.bot],
        "bots": sum(bool(seat.bot) for seat in room.seats),
        "games": room.finished.kept,
        "at": last_played(room),
        "running": room.step is not None,
    }


def portrait(seat: Seat) -> dict[str, str]:
    return {"name": seat.name} | (asdict(seat.look) if seat.look else {})


def _scores(players: Mapping[str, Sequence[Part]]) -> list[shapes.Score]:
    scores: list[shapes.Score] = [
        {"name": name, "won": sum(part.won for part in parts), "played": len(parts)} for name, parts in players.items()
    ]
    return sorted(scores, key=lambda score: (-score["won"], score["played"]))


def _record(name: str, players: Mapping[str, Sequence[Part]]) -> dict[str, Any]:
    """A side is the one that they ended on, and so won or lost with. A role is the card that they were dealt."""
    sides = _grouped(players[name], lambda part: part.side)
    roles = _grouped(players[name], lambda part: (part.dealt.game, part.dealt.id))
    return {
        "name": name,
        "sides": [{"side": side, **_count(parts)} for side, parts in sides],
        "roles": [
            {"game": game, "card": card, "name": role_name(parts[0].dealt), **_count(parts)}
            for (game, card), parts in roles
        ],
    }


def _grouped(parts: Sequence[Part], key: Callable[[Part], _Key]) -> list[tuple[_Key, list[Part]]]:
    """The most played first."""
    groups: dict[_Key, list[Part]] = {}
    for part in parts:
        groups.setdefault(key(part), []).append(part)
    return sorted(groups.items(), key=lambda group: -len(group[1]))


def _count(parts: Sequence[Part]) -> dict[str, int]:
    return {"won": sum(part.won for part in parts), "played": len(parts)}
