"""The solver's answers, remembered: a bot is asked far more often than anything new is claimed."""

from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from werewolf._engine import EVERYONE, Claim, Event, OptionValue, Refused, Role, View
from werewolf.bots._vows import vows_in
from werewolf.solver import Odds, solve
from werewolf.solver._solve import conflicts_among

# A vote needs the likeliest wolf, and not the second decimal. Each effort is tried until the error is small enough.
_EFFORTS = {"one-night": (0.1, 0.4), "classic": (0.25,)}
_MOST_ERROR = 0.13
_Options: TypeAlias = tuple[tuple[str, OptionValue], ...]
_Names: TypeAlias = tuple[str, ...]
_Key: TypeAlias = tuple[str, str | None, _Names, _Names, _Options, tuple[Event, ...], tuple[Role, ...], _Names]


def believe(view: View, claims: tuple[Claim, ...]) -> Odds:
    return _solved(_key(view), claims)


def believe_in_cover(cover: View, claims: tuple[Claim, ...]) -> Odds:
    """What a player would think whose night was as claimed, or an onlooker if nobody's could have been."""
    try:
        return believe(cover, claims)
    except Refused:
        return believe(onlooker(cover), claims)


def contradictions(view: View, claims: tuple[Claim, ...]) -> tuple[tuple[Claim, ...], ...]:
    """Those that anyone could find, so that pointing one out gives nothing away."""
    return _conflicts(_key(onlooker(view)), claims) if claims else ()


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
def _solved(key: _Key, claims: tuple[Claim, ...]) -> Odds:
    view = _view(key)
    for effort in _EFFORTS[view.game]:
        if (odds := solve(view, claims, effort=effort)).error <= _MOST_ERROR:
            break
    return odds


@lru_cache(maxsize=128)
def _conflicts(key: _Key, claims: tuple[Claim, ...]) -> tuple[tuple[Claim, ...], ...]:
    return conflicts_among(_view(key), claims)


def _view(key: _Key) -> View:
    game, you, seats, deck, options, events, roles, left_out = key
    return View(game, you, seats, deck, dict(options), events, roles, left_out)
