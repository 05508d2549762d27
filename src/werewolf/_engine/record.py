"""A game's record (its setup and events) and the views folded from it. No rule runs here."""

from collections.abc import Iterable, Sequence
from typing import Final

from msgspec import Struct

from werewolf._engine.options import Options
from werewolf._engine.role import Role

EVERYONE: Final = None
_SHUFFLED = 3  # Any center card after these is laid there for all to see.


class Setup(Struct, frozen=True, omit_defaults=True):
    """The deal, which is secret. `players` is in seating order. `roles` are the deck's that are not shipped.

    `artifacts` is their pile from the top, and `left_out` are those that the table knows are not in it.
    """

    game: str
    players: dict[str, str]
    center: tuple[str, ...]
    options: Options
    roles: tuple[Role, ...] = ()
    artifacts: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()

    @property
    def deck(self) -> tuple[str, ...]:
        """The cards in play, sorted so that their order says nothing about the deal. A center wolf comes last."""
        return (*sorted((*self.players.values(), *self.center[:_SHUFFLED])), *self.center[_SHUFFLED:])


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that happened. `to` is who learns of it, with None for everyone; it has no default on purpose."""

    kind: str
    to: tuple[str, ...] | None
    by: str | None = None
    what: str | None = None
    at: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    timed_out: bool = False


_END_OF_RUN = Event("", to=())


class Result(Struct, frozen=True):
    """How a game ended. `rule` names the rule that decided it."""

    dead: tuple[str, ...]
    winners: tuple[str, ...]
    rule: str


class View(Struct, frozen=True, gc=False, omit_defaults=True, repr_omit_defaults=True):
    """All that one player knows; with `you` None, all that an onlooker knows."""

    game: str
    you: str | None
    seats: tuple[str, ...]
    deck: tuple[str, ...]
    options: Options
    events: tuple[Event, ...]
    roles: tuple[Role, ...] = ()  # Those of the deck that are not shipped.
    left_out: tuple[str, ...] = ()  # Of the artifacts.

    @property
    def card(self) -> str | None:
        """The card you were dealt."""
        return next((event.cards[0] for event in self.events if event.kind == "dealt"), None)

    @property
    def seen(self) -> list[tuple[str, str]]:
        """Each position you looked at and the card that lay there, in order."""
        looks = (event for event in self.events if event.kind == "saw")
        return [pair for event in looks for pair in zip(event.at, event.cards, strict=True)]

    @property
    def met(self) -> tuple[str, ...] | None:
        """Whom you saw on waking, or None if you did not wake to see anyone."""
        return next((event.at for event in self.events if event.kind == "met"), None)

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        return result_of(self.events)


class Viewer:
    """`view_of` for a record that grows: it reads each event once, however many views are asked for."""

    __slots__ = ("_deck", "_events", "_known", "_read", "_seats", "_setup")

    def __init__(self, setup: Setup, events: Sequence[Event]) -> None:
        self._setup, self._seats, self._deck = setup, tuple(setup.players), setup.deck
        self._events = events
        self._read = 0
        self._known: dict[str | None, list[Event]] = {player: [] for player in (None, *self._seats)}

    def views(self, players: Iterable[str | None]) -> list[View]:
        known = self._known
        public = []  # Handed out a run at a time.
        for event in (*self._events[self._read :], _END_OF_RUN):
            if event.to is EVERYONE:
                public.append(event)
                continue
            if public:
                for events in known.values():
                    events += public
                public = []
            for listener in event.to:
                known[listener].append(event)
        self._read = len(self._events)
        setup, seats, deck, views = self._setup, self._seats, self._deck, []
        game, options, roles, left_out = setup.game, setup.options, setup.roles, setup.left_out
        for player in players:
            views.append(View(game, player, seats, deck, options.copy(), tuple(known[player]), roles, left_out))
        return views


def view_of(setup: Setup, events: Iterable[Event], player: str | None) -> View:
    """The only way that anything leaves a running game, with `Viewer`."""
    known = tuple([event for event in events if event.to is EVERYONE or player in event.to])
    options = dict(setup.options)
    return View(setup.game, player, tuple(setup.players), setup.deck, options, known, setup.roles, setup.left_out)


def result_of(events: Sequence[Event]) -> Result | None:
    """A finished game's last two events say who is dead and who won."""
    if not events or events[-1].kind != "won":
        return None
    return Result(dead=events[-2].at, winners=events[-1].at, rule=events[-1].what or "")
