"""A finished game as a row, a story or JSON."""

import json
from collections.abc import Sequence
from typing import Any

import msgspec
from rich.cells import cell_len

from werewolf import _games
from werewolf._cli.history_games import KeptGame
from werewolf._scripts.spelling import find_player
from werewolf._text import say
from werewolf.bots import Heard
from werewolf.lab._records import record_of


def summary(game: KeptGame) -> dict[str, object]:
    return {
        "name": game.name,
        "room": game.room,
        "number": game.past.number,
        "game": game.past.play.setup.game,
        "ended": game.ended.isoformat(timespec="seconds"),
        "players": game.game.seats,
    } | msgspec.structs.asdict(game.result)


def report(game: KeptGame, player: str | None, as_json: bool) -> str:
    if player is not None:
        player = find_player(player, game.game.seats)
    if as_json:
        details = _games.outcome(game.game) if player is None else msgspec.to_builtins(game.game.view(player))
        return json.dumps(summary(game) | details)
    name, ended, kind, *_ = _row(game)
    return f"{say('history-heading', name=name, game=kind, ended=ended)}\n\n{_games.story(game.game, player)}"


def as_record(game: KeptGame, number: int) -> dict[str, Any]:
    """Each player is their own entrant."""
    heard = (Heard(*each) for each in game.past.talk)
    record = record_of(game.game, {name: name for name in game.game.seats}, heard, number=number, deal=number)
    return dict(msgspec.to_builtins(record))


def script_with_talk(game: KeptGame) -> dict[str, Any]:
    record = as_record(game, 1)
    return {**record["script"], "talk": record["talk"]}


def _row(game: KeptGame) -> list[str]:
    ended, kind = f"{game.ended.astimezone():%Y-%m-%d %H:%M}", say(f"history-game-{game.past.play.setup.game}")
    seats = game.game.seats
    shown = seats if len(seats) <= 6 else (*seats[:5], say("history-others", count=len(seats) - 5))
    return [game.name, ended, kind, game.headline, say("history-players", names=shown)]


def table(games: Sequence[KeptGame]) -> str:
    titles = [say(f"history-column.{column}") for column in ("name", "ended", "game", "result", "players")]
    rows = [titles, *map(_row, games)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    padded = ((cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)) for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in padded)
