"""Whether a game that was made up would have shown a player what they saw."""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._engine import Event, Game, View


def alike(one: Sequence[Event], other: Sequence[Event]) -> bool:
    """Whether an answer ran out of time makes no difference."""
    if len(one) != len(other):
        return False
    return all(a == b or replace(a, timed_out=b.timed_out) == b for a, b in zip(one, other, strict=True))


def gives(game: Game, view: View) -> bool:
    return alike(game.view(view.you).events, view.events)
