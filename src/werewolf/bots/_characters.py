"""Who a bot is. It goes with the seat, is there for all to see, and owes nothing to the card."""

from collections.abc import Sequence

from msgspec import Struct

from werewolf.bots._bot import Situation


class Character(Struct, frozen=True):
    """Each appetite runs from -1 to 1, and averages 0 over the characters, so that a table is no weaker for them."""

    name: str = ""
    nerve: float = 0  # For a lie that may be contradicted.
    haste: float = 0  # To accuse, and to come forward.
    pliancy: float = 0  # To go along with another's suspect.
    asides: float = 0  # The share of its remarks to which it adds a word of its own.


# Neighbours in this list are given to neighbours, so they differ the most.
CHARACTERS = {
    each.name: each
    for each in (
        Character("blunt", nerve=0.5, haste=1, pliancy=-1, asides=0.15),
        Character("warm", nerve=-0.75, haste=-0.5, pliancy=1, asides=0.3),
        Character("dramatic", nerve=1, haste=0.75, pliancy=0.25, asides=0.35),
        Character("careful", nerve=-1, haste=-1, pliancy=-0.25, asides=0.25),
        Character("chatty", nerve=-0.25, haste=0.5, pliancy=0.75, asides=0.45),
        Character("dry", nerve=0.5, haste=-0.75, pliancy=-0.75, asides=0.25),
    )
}
_NAMES = tuple(CHARACTERS)


def character_of(situation: Situation) -> Character:
    return CHARACTERS.get(situation.character or "") or CHARACTERS[by_number(situation.view.seats.index(situation.you))]


def by_number(seat: int) -> str:
    return _NAMES[seat % len(_NAMES)]


def fresh_character(start: int, seated: Sequence[str]) -> str:
    """The first from `start` on that the table has least of."""
    return min((by_number(start + step) for step in range(len(_NAMES))), key=seated.count)
