"""Counts games, and turns the counts into a report."""

from collections import defaultdict
from fractions import Fraction
from operator import attrgetter, countOf
from typing import Any, TypeAlias

from msgspec import Struct, field

from werewolf._engine import Game, setup_of
from werewolf._games import final_roles
from werewolf._games.classic.verdict import LOVERS_WIN
from werewolf.lab._rates import Rate, rate
from werewolf.lab._spending import Spending
from werewolf.lab._table import LOVERS, SIDES, Table

_Hand: TypeAlias = tuple[str, int, int]  # A card, how many won with it, and how many held it.
_KIND = attrgetter("kind")


class Report(Struct, frozen=True):
    """`wins` is by team and `roles` by the card dealt. `rounds` counts the games of each length.

    A team wins if any player who ends on it wins, so the Tanner and the village can win the same game, and an artifact
    can make a Tanner that the deck lacks. Lovers who win as the last two alive count as `lovers`, and for neither side.
    A card's holders mostly win together, so a game counts once for it, with the share of them who won.

    A bot may have a `tally()`, which returns its own counters as a `dict[str, int]` and clears them. `counters` holds
    their sums over all processes, by the bot's name.

    `models` has what each language model has used, in unfinished games and earlier runs too. A run that was
    `interrupted`, and not by Ctrl-C, was `stopped` by "cap-tokens", "cap-cost" or a "failure".
    """

    games: int
    seed: int
    wins: dict[str, Rate]
    roles: dict[str, Rate]
    rounds: dict[int, int]
    counters: dict[str, dict[str, int]]
    interrupted: bool
    models: dict[str, Spending] = {}
    stopped: str | None = None


def _counter() -> defaultdict[Any, int]:
    return defaultdict(int)  # It counts three times as fast as a Counter.


def _add(total: defaultdict[Any, int], more: defaultdict[Any, int]) -> None:
    for key, count in more.items():
        total[key] += count


class Tally(Struct):
    """Its size does not grow with the games, and it holds whole numbers, which add up alike in any order."""

    games: int = 0
    wins: defaultdict[str, int] = field(default_factory=_counter)
    hands: defaultdict[_Hand, int] = field(default_factory=_counter)
    rounds: defaultdict[int, int] = field(default_factory=_counter)

    def count(self, game: Game) -> None:
        assert game.result
        setup, events, winners = setup_of(game), game.events, game.result.winners
        dealt, roles = setup.players, final_roles(setup, events)
        self.games += 1
        self.rounds[countOf(map(_KIND, events), "night-fell")] += 1
        # Lovers who win as the last two alive do so for neither of their sides.
        pair = {*winners} - {*game.result.dead} if game.result.rule == LOVERS_WIN else ()
        for side in {LOVERS if player in pair else SIDES[roles[player].team] for player in winners} or ("nobody",):
            self.wins[side] += 1
        held, won = list(dealt.values()), [dealt[player] for player in winners]
        for card in set(held):
            self.hands[card, won.count(card), held.count(card)] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        _add(self.wins, other.wins)
        _add(self.hands, other.hands)
        _add(self.rounds, other.rounds)

    def by_team(self, table: Table) -> dict[str, Rate]:
        return {side: rate(self.wins[side], self.games) for side in (*table.final_sides, "nobody")}

    def by_card(self, table: Table) -> dict[str, Rate]:
        """Holders of one card mostly win together, so a game counts once, with the share of them who won."""
        rates = {}
        for card in dict.fromkeys(table.deck):
            if hands := [(Fraction(won, held), n) for (each, won, held), n in self.hands.items() if each == card]:
                rates[card] = rate(float(sum(share * n for share, n in hands)), sum(n for _, n in hands))
        return rates
