"""A tournament's score, kept deal by deal, and the standings that follow from it."""

from collections.abc import Sequence

from msgspec import Struct

from werewolf.lab._entries import Entry
from werewolf.lab._ledger import Ledger
from werewolf.lab._rates import Clusters, Rate
from werewolf.lab._results import Results
from werewolf.lab._spending import Spending


class DealResult(Struct, frozen=True):
    sides: dict[str, tuple[int, list[int]]]  # The seats of each, and how many each entrant won in.
    entries: list[Entry]


class Entrant(Struct, frozen=True):
    """`wins` is by the side of the card dealt. `lead` is `overall` less the mean of the others' on the same deals.

    A win rate has Wilson's interval for the number of independent seats that would vary as much as the deals did.
    A lead has Student's, over the deals.
    """

    name: str
    overall: Rate
    lead: Rate
    wins: dict[str, Rate]


class Standings(Struct, frozen=True):
    """`entrants` has the best first. `resumed` is how many of the `deals` were played by earlier runs."""

    deals: int
    games: int
    seed: int
    entrants: list[Entrant]
    counters: dict[str, dict[str, int]]
    resumed: int
    interrupted: bool
    results: Results | None = None
    models: dict[str, Spending] = {}
    stopped: str | None = None


class _Record(Struct):
    overall: Clusters
    lead: Clusters
    sides: dict[str, Clusters]


class Score(Struct, omit_defaults=True):
    """Games that share a deal are not independent, nor are the seats of one game, so a deal counts as one group."""

    deals: int
    records: list[_Record]
    counters: dict[str, dict[str, int]]
    bill: dict[str, Spending] = {}
    ledger: Ledger | None = None  # The first release kept none.

    @classmethod
    def blank(cls, entrants: int, sides: Sequence[str]) -> "Score":
        records = [_Record(Clusters(), Clusters(), {side: Clusters() for side in sides}) for _ in range(entrants)]
        return cls(0, records, {})

    def add(self, result: DealResult, names: Sequence[str]) -> None:
        deal = result.sides
        self.deals += 1
        self.ledger = self.ledger or Ledger(list(names))
        self.ledger.add(result.entries)
        seats = sum(count for count, _ in deal.values())
        totals = [sum(wins) for wins in zip(*(wins for _, wins in deal.values()), strict=True)]
        others = len(totals) - 1
        for index, (record, total) in enumerate(zip(self.records, totals, strict=True)):
            record.overall.add(total, seats)
            record.lead.add(total * others - (sum(totals) - total), seats * others)
            for side, (count, wins) in deal.items():
                record.sides[side].add(wins[index], count)

    def ranked(self, names: Sequence[str]) -> list[Entrant]:
        entrants = [
            Entrant(name, each.overall.rate(), each.lead.difference(), {s: c.rate() for s, c in each.sides.items()})
            for name, each in zip(names, self.records, strict=True)
        ]
        return sorted(entrants, key=lambda entrant: -entrant.overall.rate)
