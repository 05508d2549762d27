"""Ratings and measures as tables, for `tournament` and `report`."""

from collections.abc import Mapping

from werewolf import lab
from werewolf._cli.lab_parts import share, show_table
from werewolf._text import say
from werewolf.lab._entries import MEASURES
from werewolf.lab._rates import Measure
from werewolf.lab._ratings import OVERALL, Rating
from werewolf.lab._table import RIVALS

_SIDES = (OVERALL, *RIVALS)


def show_results(results: lab.Results, wins: bool = False) -> None:
    entrants = results.entrants
    sides = [say(f"report-side.{side}") for side in _SIDES]
    if rated := [(each.name, *map(_rating, map(each.ratings.get, _SIDES))) for each in entrants if each.ratings]:
        show_table([say("report-heading.rating"), *sides], rated)
        print(say("report-note"))
    if wins:
        won = {
            f"{each.name}: {say(f'report-side.{side}')}": won for each in entrants for side, won in each.wins.items()
        }
        _show_measures("wins", won)
    if met := [(each.name, other, scores) for each in entrants for other, scores in each.against.items()]:
        order = {each.name: place for place, each in enumerate(entrants)}
        rows = [
            (say("report-versus", one=one, other=other), *map(_score, map(scores.get, _SIDES)))
            for one, other, scores in met
            if order[one] < order[other]
        ]
        show_table([say("report-heading.against"), *sides], rows)
    for group, names in MEASURES.items():
        found = ((name, each) for name in names for each in entrants if name in each.measures)
        _show_measures(group, {f"{_measure_name(name)}: {each.name}": each.measures[name] for name, each in found})


def _measure_name(name: str) -> str:
    return say(f"report-{name.replace('_', '-')}")


def _show_measures(title: str, measures: Mapping[str, Measure]) -> None:
    if measures:
        headings = [say(f"report-heading.{each}") for each in (title, "rate", "interval", "of")]
        show_table(headings, [(name, *share(each), str(each.of)) for name, each in measures.items()])


def _rating(rating: Rating | None) -> str:
    return f"{round(rating.points):+} ±{rating.high - rating.points:.0f}" if rating else "-"


def _score(score: Measure | None) -> str:
    return f"{score.rate:.0%} ({100 * score.low:.0f}-{100 * score.high:.0f})" if score else "-"
