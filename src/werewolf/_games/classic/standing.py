"""Who is alive, and what time it is: the one fold of a classic game's public events. It judges nothing."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import Any

from werewolf._engine import Event


@lru_cache(maxsize=4096)  # The commonest step of a night, and a table has only so many ways to go.
def without(players: tuple[str, ...], these: tuple[str, ...]) -> tuple[str, ...]:
    return tuple([player for player in players if player not in these])


class Standing:
    """Any player's view gives the same one. A method `_on_KIND` folds the events of that kind."""

    def __init__(self, seats: tuple[str, ...], events: Iterable[Event] = ()) -> None:
        self.seats = seats
        self.round = 0
        self.is_day = False
        self.part = 0  # How many of tonight's rounds have ended.
        self.late_night = False  # The round that follows the wolves' choice.
        self.dead: set[str] = set()
        self.banished: set[str] = set()  # Put out. At night they still count as living until dawn.
        self.returns = 0  # From the dead.
        self.last_death = 0  # Its round.
        self.fallen: list[str] = []  # The queue of deaths: those since night or day began, in order.
        self.aiming: str | None = None  # Who has died, and is to shoot now.
        self.aimed: set[str] = set()
        self.proclaimed: tuple[str, ...] = ()  # Each has two votes.
        self.reprieved: tuple[str, ...] = ()  # A vote has spared them once, and will not again.
        self.voted_out: tuple[str, ...] = ()  # Even if they have come back.
        self.day_closed = False  # Today's vote has been counted.
        self.shot_today = False
        self.aloud = False  # The current or, at night, the latest day.
        # These follow from `dead` and `banished`, in seating order. They are read far more often than they change.
        self.living = self.in_play = seats
        self._folds = _folds(self.__class__)  # type: ignore[arg-type]
        self.fold(events)

    def fold(self, events: Iterable[Event]) -> None:
        folds = self._folds
        for event in events:
            if event.kind in folds:
                folds[event.kind](self, event)

    def votes_of(self, player: str) -> int:
        return 2 if player in self.proclaimed else 1

    def _set_living(self, living: tuple[str, ...]) -> None:
        self.living = living
        self.in_play = without(living, tuple(self.banished)) if self.banished else living

    def _on_night_fell(self, event: Event) -> None:
        self.round += 1
        self.is_day = self.late_night = False
        self.part = 0
        self.fallen = []

    def _on_lovers_woke(self, event: Event) -> None:
        self.part += 1

    def _on_round_ended(self, event: Event) -> None:
        self.part += 1
        self.late_night = True

    def _on_put_out(self, event: Event) -> None:
        self.banished.update(event.at)
        if self.is_day:
            self._on_died(event)
        self._set_living(self.living)

    def _on_died(self, event: Event) -> None:
        if event.at:
            self.dead.update(event.at)
            self.fallen += event.at
            self.last_death = self.round
            self._set_living(without(self.living, event.at))

    def _on_proclaimed(self, event: Event) -> None:
        self.proclaimed += event.at

    def _on_reprieved(self, event: Event) -> None:
        self.reprieved += event.at

    def _on_voted_out(self, event: Event) -> None:
        self.voted_out += event.at
        self.day_closed = True
        self._on_died(event)

    def _on_revived(self, event: Event) -> None:
        self.dead.difference_update(event.at)
        self.returns += len(event.at)
        self._set_living(without(self.seats, tuple(self.dead)))

    def _on_took_aim(self, event: Event) -> None:
        self.aiming = event.by
        self.aimed.update(event.at)

    def _on_shot(self, event: Event) -> None:
        self.aiming = None
        self.shot_today = self.is_day

    def _on_dawn(self, event: Event) -> None:
        self.is_day, self.aloud, self.fallen = True, False, []
        self.day_closed = self.shot_today = False

    def _on_aloud(self, event: Event) -> None:
        self.aloud = True


@cache
def _folds(kind: type) -> dict[str, Callable[[Any, Event], None]]:
    return {name[4:].replace("_", "-"): getattr(kind, name) for name in dir(kind) if name.startswith("_on_")}
