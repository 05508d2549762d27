"""The solver's answers, remembered: a bot is asked far more often than anything new is claimed."""

from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from werewolf._engine import EVERYONE, Claim, Event, OptionValue, Refused, Role, View
from werewolf.bots._vows import vows_in
from werewolf.solver import Odds, solve

_EFFORT = 0.25  # A vote needs the likeliest wolf, and not the second decimal.
_Options: TypeAlias = tuple[tuple[str, OptionValue], ...]
_Names: TypeAlias = tuple[str, ...]
_Key: TypeAlias = tuple[str, str | None, _Names, _Names, _Options, tuple[Event, ...], tuple[Role, ...], _Names]


def believe(view: View, claims: tuple[Claim, ...]) -> Odds:
    return _solved(_key(view), claims, "default")


def believe_in_cover(cover: View, claims: tuple[Claim, ...]) -> Odds:
    """What a player would think whose night was as claimed, or an onlooker if nobody's could have been."""
    try:
        return believe(cover, claims)
    except Refused:
        return believe(onlooker(cover), claims)


def contradictions(view: View, claims: tuple[Claim, ...]) -> tuple[tuple[Claim, ...], ...]:
    """Those that anyone could find, so that pointing one out gives nothing away."""
    return _solved(_key(onlooker(view)), claims, "uniform").conflicts if claims else ()


def onlooker(view: View) -> View:
    return replace(view, you=None, events=_public(view.events))


@lru_cache(maxsize=64)
def _public(events: tuple[Event, ...]) -> tuple[Event, ...]:
    return tuple(event for event in events if event.to is EVERYONE)


def _key(view: View) -> _Key:
    events = _unworded(view.events, bool(vows_in(view)))
    return view.game, view.you, view.seats, view.deck, tuple(view.options.items()), events, view.roles, view.left_out


@lru_cache(maxsize=64)
def _unworded(events: tuple[Event, ...], vows: bool) -> tuple[Event, ...]:
    """What words mean is in the claims. The words themselves count only towards a vow, once their day has closed."""
    if not vows:
        return tuple(event for event in events if event.kind != "said")
    while events and events[-1].kind == "said":
        events = events[:-1]
    return events


@lru_cache(maxsize=128)
def _solved(key: _Key, claims: tuple[Claim, ...], model: str) -> Odds:
    game, you, seats, deck, options, events, roles, left_out = key
    view = View(game, you, seats, deck, dict(options), events, roles, left_out)
    return solve(view, claims, model=model, effort=_EFFORT)
