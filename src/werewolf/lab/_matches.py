"""A game as a contest of two teams, which is all that ratings need of it."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec import Struct

from werewolf._engine import Game, setup_of
from werewolf._games import final_roles
from werewolf._games.classic.verdict import LOVERS_WIN
from werewolf.lab._table import RIVALS, SIDES

WIN = 2  # In halves, so that sums stay whole.


class Match(Struct, frozen=True, array_like=True, order=True):
    """The numbers of its table and of the entrant in each seat of each team. `score` is the village's, of `WIN`."""

    table: int
    village: tuple[int, ...]
    wolves: tuple[int, ...]
    score: int


Deals: TypeAlias = Mapping[tuple[Match, ...], int]  # The games of a deal, and how many deals went just that way.


def final_sides(game: Game) -> dict[str, str]:
    return {player: SIDES[role.team] for player, role in final_roles(setup_of(game), game.events).items()}


def victor(game: Game) -> str | None:
    """The one of the two rival sides that won, if either did."""
    assert game.result
    sides = final_sides(game)
    won = [side for side in RIVALS if side in map(sides.get, game.result.winners)]
    return won[0] if len(won) == 1 and game.result.rule != LOVERS_WIN else None
