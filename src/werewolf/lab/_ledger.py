"""Adds games up, a deal at a time, and turns the sums into results."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec import Struct

from werewolf.lab._entries import CHANCES, MEASURES, PARTS, WINS, Entry
from werewolf.lab._head_to_head import head_to_head
from werewolf.lab._matches import WIN, Match
from werewolf.lab._rates import Clusters, Measure
from werewolf.lab._ratings import OVERALL, ratings
from werewolf.lab._results import Rated, Results
from werewolf.lab._spending import Bill, charged
from werewolf.lab._table import RIVALS, SIDES

_SCORES = {RIVALS[0]: WIN, None: WIN // 2, RIVALS[1]: 0}


class Ledger(Struct):
    """A tournament stores it. It holds whole numbers, so the order of the deals changes nothing.

    `deals` counts those that went alike, by their matches as JSON. Entrants and tables go by their place here.
    """

    entrants: list[str]
    tables: list[str] = []
    deals: dict[str, int] = {}
    sums: dict[str, dict[str, Clusters]] = {}  # By entrant and measure.
    bill: Bill = {}

    def add(self, deal: Sequence[Entry]) -> None:
        sums: dict[tuple[str, str], tuple[int, int]] = {}
        for entry in deal:
            for key, (count, of) in entry.sums.items():
                before = sums.get(key, (0, 0))
                sums[key] = before[0] + count, before[1] + of
            self.bill = charged(self.bill, entry.bill.items())
        for (name, measure), (count, of) in sums.items():
            self.sums.setdefault(name, {}).setdefault(measure, Clusters()).add(count, of)
        matches = msgspec.json.encode(sorted(map(self._match, deal))).decode()
        self.deals[matches] = self.deals.get(matches, 0) + 1

    def _match(self, entry: Entry) -> Match:
        if entry.table not in self.tables:
            self.tables.append(entry.table)
        village, wolves = (tuple(sorted(map(self.entrants.index, team))) for team in (entry.village, entry.wolves))
        return Match(self.tables.index(entry.table), village, wolves, _SCORES[entry.victor])

    def results(self) -> Results:
        deals = {msgspec.json.decode(key, type=tuple[Match, ...]): count for key, count in sorted(self.deals.items())}
        accounts = [self.sums.get(name, {}) for name in self.entrants]
        wins = [_measures(each, WINS, (OVERALL, *SIDES.values())) for each in accounts]
        against: list[dict[str, dict[str, Measure]]] = [{} for _ in accounts]
        for (one, other), scores in head_to_head(deals).items():
            against[one][self.entrants[other]] = scores
        names = [name for group in MEASURES.values() for name in group]
        entrants = [
            Rated(name, won[OVERALL].of, rated, won, met, _measures(account, "", names), self.bill.get(name))
            for name, account, rated, won, met in zip(
                self.entrants, accounts, ratings(deals, wins), wins, against, strict=True
            )
            if won
        ]
        games = sum(len(deal) * count for deal, count in deals.items())
        return Results(games, sum(deals.values()), sorted(entrants, key=_rank))


def _rank(entrant: Rated) -> tuple[bool, float, float]:
    rating = next(iter(entrant.ratings.values()), None)
    return OVERALL not in entrant.ratings, -rating.points if rating else 0, -entrant.wins[OVERALL].rate


def _measures(account: Mapping[str, Clusters], prefix: str, names: Sequence[str]) -> dict[str, Measure]:
    found = {}
    for name in names:
        if sums := account.get(prefix + name):
            rate = sums.rate()
            found[name] = Measure(rate.rate, rate.low, rate.high, sums.seats // (PARTS if name in CHANCES else 1))
    return found
