"""Bots playing the real engine, once or many times over."""

from werewolf.lab._balance import RankedDeck, Ranking, balance
from werewolf.lab._play import play
from werewolf.lab._plot import plot
from werewolf.lab._rates import Rate
from werewolf.lab._records import Record, read_records
from werewolf.lab._report import Report
from werewolf.lab._reporting import report
from werewolf.lab._results import Results
from werewolf.lab._simulate import simulate
from werewolf.lab._spending import Spending
from werewolf.lab._standings import Entrant, Standings
from werewolf.lab._tournament import tournament

__all__ = [
    "Entrant",
    "RankedDeck",
    "Ranking",
    "Rate",
    "Record",
    "Report",
    "Results",
    "Spending",
    "Standings",
    "balance",
    "play",
    "plot",
    "read_records",
    "report",
    "simulate",
    "tournament",
]
