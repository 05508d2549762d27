"""What a bot can argue. Each game fills this in, and one way of answering serves both."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from msgspec import Struct

from werewolf._engine import Claim, View
from werewolf.bots._beliefs import contradictions
from werewolf.bots._bot import Situation
from werewolf.bots._floor import Floor
from werewolf.solver import Odds

LIKELY = 0.6
MOST_NAMED = 4  # In one sentence. A clash of more is no help to anyone.
_SOFT = ("hunch", "guess")


class Point(Struct, frozen=True):
    """One sentence of an argument: whose word or vote it reports, and the players or places and the card in it."""

    kind: str
    at: tuple[str, ...] = ()
    card: str | None = None
    by: str | None = None


Chain: TypeAlias = tuple[Point, ...]
Clash: TypeAlias = tuple[Claim, ...]


class Ground(Struct, frozen=True):
    """Why somebody may be a wolf: in a word, with the `other` player that it rests on, and step by step."""

    kind: str
    other: str
    chain: Chain = ()
    gist: Chain = ()  # If the chain is long, what will do among bots.

    @property
    def is_firm(self) -> bool:
        """Enough to join an accusation on."""
        return bool(self.chain) and self.kind not in _SOFT


class Case(ABC):
    """Every chain rests on public facts and the story that the bot has told, and never on a secret."""

    circles = False  # Whether having no suspect means the vote round the circle.

    def __init__(self, situation: Situation, floor: Floor) -> None:
        self.situation, self.floor, self.you = situation, floor, situation.you
        self.view: View = situation.view

    @property
    @abstractmethod
    def odds(self) -> Odds:
        """Those that it would hold if it knew just what it has told."""

    @property
    @abstractmethod
    def clashes(self) -> list[Clash]:
        """The contradictions that it has noticed and would speak of."""

    @property
    @abstractmethod
    def waits(self) -> bool:
        """Whether something is still to be heard before it takes sides."""

    @abstractmethod
    def given(self, situation: Situation) -> "Case":
        """What the same bot could argue there."""

    @abstractmethod
    def stance(self) -> str | None:
        """Whom it asks the table to vote for."""

    @abstractmethod
    def grounds(self, name: str) -> Iterator[Ground]:
        """Against this player, the strongest first. There is always one, if only a guess."""

    @abstractmethod
    def in_favour(self, name: str) -> Iterator[Chain]:
        """What speaks for this player, the strongest first."""

    @abstractmethod
    def testimony(self, claim: Claim) -> Chain:
        """Its card, and then each thing that it tells of the night."""

    @abstractmethod
    def protest(self, accuser: str) -> tuple[str, str]:
        """The line with which to deny a charge, and whom it names."""

    @abstractmethod
    def rebuttals(self) -> Iterator[Chain]:
        """Answers to what has been held against it. There is always one."""

    @abstractmethod
    def contradiction(self, clash: Clash) -> Chain:
        """What each has said, and why it cannot all be so."""

    def reservation(self, name: str) -> Chain:
        """Why it does not act on what tells against this player."""
        return ()

    def calm(self) -> Chain:
        """Why there may be no wolf at the table."""
        return ()

    @property
    def guards(self) -> bool:
        """Whether, by its story, its vote protects."""
        return False

    @cached_property
    def others(self) -> list[str]:
        return [player for player in self.floor.living if player != self.you]

    def against(self, name: str) -> Ground:
        return next(self.grounds(name))

    def cleared(self, name: str) -> Chain:
        """What speaks for this player, if it believes that they are no wolf."""
        wolf = self.odds.wolf
        usual = sum(wolf[player] for player in self.others) / max(len(self.others), 1)
        return next(self.in_favour(name), ()) if wolf[name] <= min(usual, 1 - LIKELY) else ()

    def is_uncontradicted(self, name: str) -> bool:
        """By all the claims, since a beginner may have forgotten some."""
        every = contradictions(self.view, self.floor.history)
        return name in self.floor.claims and not any(claim.by == name for clash in every for claim in clash)

    def clashes_of(self, name: str) -> list[Clash]:
        return [clash for clash in self.clashes if len(clash) <= MOST_NAMED and any(each.by == name for each in clash)]

    def quarrel(self, kind: str, other: str, clash: Clash, name: str) -> Ground:
        """The contradiction, and that this player is the one not to believe, if they are."""
        chain, rest = self.contradiction(clash), [claim.by for claim in clash if claim.by != name]
        if rest == [self.you]:
            chain += (Point("mine-true"),)
        elif rest and (name == self.stance() or self.odds.wolf[name] >= max(map(self.odds.wolf.__getitem__, rest))):
            chain += (Point("least", (name,)),)
        return Ground(kind, other, chain, (Point("among", tuple(claim.by for claim in clash)),) if rest else ())

    def claimants(self, points: Sequence[Point]) -> Chain:
        """Points that each give somebody the same card, in fewer words."""
        theirs = [point for point in points if point.by != self.you]
        if len(theirs) > 1:
            theirs = [Point("each", tuple(point.by or "" for point in theirs), theirs[0].card)]
        mine = [point for point in points if point.by == self.you]
        return (*theirs, *([Point("same", card=mine[0].card, by=self.you)] if mine and theirs else mine))

    def narrows(self, elimination: Chain) -> bool:
        """Whether it clears enough of the table to count as a ground."""
        return bool(elimination) and len(elimination[0].at) >= min(MOST_NAMED, (len(self.others) - 1) / 2)

    def elimination(self, name: str) -> Chain:
        trusted = tuple(player for player in self.others if player != name and self.cleared(player))
        if not trusted or self.odds.wolf[name] <= max(map(self.odds.wolf.__getitem__, trusted)):
            return ()
        last = "leaves" if len(trusted) == len(self.others) - 1 else "rest"
        return Point("trusted", trusted[:MOST_NAMED]), Point(last if len(trusted) <= MOST_NAMED else "rest", (name,))
