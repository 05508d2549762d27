"""What the claims say about the deal and the swaps. Seats and center cards are numbered, the seats first."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias

from werewolf._engine import Claim
from werewolf._games.one_night.ruleset import CENTER, RULES
from werewolf._puzzle.dealing import lies
from werewolf._talk.deeds import deeds_in

Known: TypeAlias = dict[int, bool]  # Whether a seat tells the truth.


class Move(NamedTuple):
    by: int
    one: int
    other: int


class Trail(NamedTuple):
    """Back from a card to where it was dealt: past the swaps of `movers`, and those that `fakers` only claim."""

    start: int
    movers: tuple[int, ...] = ()
    fakers: tuple[int, ...] = ()


class Placing(NamedTuple):
    """If `by` tells the truth, `card` was dealt at the start of the trail."""

    by: int
    card: str
    how: Literal["dealt", "saw", "woke"]
    trail: Trail

    @property
    def at(self) -> int:
        return self.trail.start


class Table:
    """It takes every look at another's card to come before the swaps, which holds for the puzzles' decks."""

    def __init__(self, deck: Sequence[str], claims: Sequence[Claim]) -> None:
        self.deck = deck
        self.seats = range(len(claims))
        self.pack = [card for card in deck if lies(card)]
        self.roles = [claim.role or "" for claim in claims]
        self.moves: list[Move] = []
        self.company: dict[int, list[int]] = {}
        self._fixed = [Placing(seat, role, "dealt", Trail(seat)) for seat, role in enumerate(self.roles)]
        self._woke: dict[int, str] = {}
        places = [*(claim.by for claim in claims), *CENTER]
        for seat in sorted(self.seats, key=lambda seat: list(RULES.roles).index(self.roles[seat])):
            for deed in deeds_in(claims[seat], RULES):
                self._read(seat, deed.kind, [places.index(each) for each in deed.at], deed.saw)

    def _read(self, seat: int, kind: str, at: list[int], saw: Sequence[str]) -> None:
        if kind in ("robbed", "swapped"):
            self.moves.append(Move(seat, *at))
        if kind == "met":
            self.company[seat], saw = at, [self.roles[seat]] * len(at)
        if kind == "own":
            self._woke[seat] = saw[0]
        elif saw:
            seen = zip(at[-len(saw) :], saw, strict=True)
            self._fixed += [Placing(seat, card, "saw", Trail(place)) for place, card in seen]

    def placings(self, known: Known) -> Iterator[Placing]:
        """Of all who may be telling the truth."""
        yield from (each for each in self._fixed if known.get(each.by, True))
        for seat, card in self._woke.items():
            if known.get(seat, True) and (trail := self.trail(seat, known)):
                yield Placing(seat, card, "woke", trail)

    def trail(self, seat: int, known: Known) -> Trail | None:
        """Of the card there at dawn. None while it hangs on a swap that may or may not have been made."""
        trail = Trail(seat)
        for by, one, other in reversed(self.moves):
            if trail.start in (one, other):
                if by not in known:
                    return None
                if known[by]:
                    trail = trail._replace(start=one + other - trail.start, movers=(by, *trail.movers))
                else:
                    trail = trail._replace(fakers=(by, *trail.fakers))
        return trail
