"""A classic game's events, sorted into rounds."""

from collections.abc import Iterable

from msgspec import Struct

from werewolf._engine import Event

CLOSING = ("voted", "spared", "reprieved", "voted-out")


class Round(Struct):
    night: list[Event] = []  # Up to and including its dawn.
    day: list[Event] = []

    def find(self, kind: str) -> list[Event]:
        return [event for event in (*self.night, *self.day) if event.kind == kind]

    def named(self, kind: str) -> list[str]:
        return [player for event in self.find(kind) for player in event.at]

    def around_the_vote(self) -> tuple[list[Event], list[Event]]:
        """The day until it was closed, and from then on."""
        closing = (index for index, event in enumerate(self.day) if event.kind in CLOSING)
        cut = next(closing, len(self.day))
        return self.day[:cut], self.day[cut:]


def rounds_of(events: Iterable[Event]) -> list[Round]:
    """The last may not have reached its dawn."""
    rounds: list[Round] = []
    part: list[Event] = []
    for event in events:
        if event.kind == "night-fell":
            rounds.append(Round())
            part = rounds[-1].night
        elif event.kind == "marked" and part is rounds[-1].night:  # Owned up to at nightfall.
            rounds[-2].day.append(event)
        else:
            part.append(event)
            if event.kind == "dawn":
                part = rounds[-1].day
    return rounds
