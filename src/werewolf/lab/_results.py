"""What a set of games says about its entrants."""

from msgspec import Struct

from werewolf.lab._rates import Measure
from werewolf.lab._ratings import Rating
from werewolf.lab._spending import Spending


class Rated(Struct, frozen=True):
    """`ratings` and `wins` are `overall` and by side, as is its score `against` each other entrant.

    Whatever the games say nothing of is left out, from `measures` too.
    """

    name: str
    seats: int
    ratings: dict[str, Rating]
    wins: dict[str, Measure]
    against: dict[str, dict[str, Measure]]
    measures: dict[str, Measure]
    spending: Spending | None


class Results(Struct, frozen=True):
    """`entrants` has the highest rated first."""

    games: int
    deals: int
    entrants: list[Rated]
