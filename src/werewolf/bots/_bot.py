"""What a bot is given, and what it must answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import ClassVar

from msgspec import Struct

from werewolf._engine import Choice, Claim, Prompt, View
from werewolf._games.classic.standing import Standing
from werewolf._talk.remarks import Remark


class Heard(Struct, frozen=True):
    """A remark, and the round in which it was made. Rounds count from 1, and One Night has only that one."""

    round: int
    remark: Remark


class Situation(Struct, frozen=True):
    """Everything that one seat may know, and nothing else.

    `heard` is the whole game's talk in order, the seat's own included. `votes` are the open votes of a classic day,
    and `picks` the pack's choices tonight, which only a living wolf is given. Both are in the order made: a changed
    answer moves to the end. `unheard` are the people who may be talking aloud, where no bot can hear them.
    `character` is the one that the lobby shows for the seat, and `earlier` the last remarks of the table's
    earlier games, so that a bot need not say the same again. `people` are the players who are no bots.
    """

    view: View
    heard: tuple[Heard, ...] = ()
    votes: Mapping[str, Choice] = {}
    picks: Mapping[str, Choice] = {}
    unheard: tuple[str, ...] = ()
    character: str | None = None
    earlier: tuple[Remark, ...] = ()
    people: tuple[str, ...] = ()

    @property
    def you(self) -> str:
        """The seat's name."""
        assert self.view.you is not None
        return self.view.you

    @property
    def round(self) -> int:
        """How many nights have fallen."""
        return [event.kind for event in self.view.events].count("night-fell")

    @property
    def living(self) -> tuple[str, ...]:
        """Those still in the game, in seating order."""
        return Standing(self.view.seats, self.view.events).in_play

    @property
    def today(self) -> list[Remark]:
        """The remarks of this round."""
        now = self.round
        return [each.remark for each in self.heard if each.round == now]

    @property
    def claims(self) -> dict[str, Claim]:
        """Each player's standing claim, the oldest first."""
        standing: dict[str, Claim] = {}
        for each in self.heard:
            if (claim := each.remark.claim) and claim != standing.get(claim.by):
                standing.pop(claim.by, None)
                if claim.role:
                    standing[claim.by] = claim
        return standing


class Bot(ABC):
    """A way to play. It keeps nothing between calls, so one instance can fill any seats and outlive a restart."""

    games: ClassVar[tuple[str, ...]] = ("one-night", "classic")

    @abstractmethod
    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        """A legal answer. The same prompt is put again whenever something new has happened."""

    def speak(self, situation: Situation, rng: Random) -> Remark | None:
        """The next thing to say, or None. It is asked over and over by day, so it must run out of things to say."""
        return None
