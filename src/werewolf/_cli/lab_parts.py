"""The flags, the progress bar and the tables that `simulate`, `balance` and `tournament` share."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated, TypeAlias, TypeVar

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn
from rich.table import Column, Table

from werewolf import lab
from werewolf._cli.values import File, Real, Whole, Word
from werewolf._engine import Refused, Role
from werewolf._scripts.decks import read_deck
from werewolf._scripts.spelling import entries_of
from werewolf._text import say, visible
from werewolf.lab._spending import tokens_of, total
from werewolf.lab._table import find_ruleset

_FAILED, _INTERRUPTED = 2, 130
_CAPS = ("cap-tokens", "cap-cost")
_Outcome = TypeVar("_Outcome", lab.Report, lab.Ranking, lab.Standings)

Game: TypeAlias = Annotated[str, typer.Argument(metavar="GAME", help=say("help-lab.game"))]
Players: TypeAlias = Annotated[Whole, typer.Option(metavar="N", help=say("help-lab.players"))]
Deck: TypeAlias = Annotated[str | None, typer.Option(metavar="CARD,CARD,...", help=say("help-lab.deck"))]
Options: TypeAlias = Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help=say("help-lab.option"))]
Artifacts: TypeAlias = Annotated[str | None, typer.Option(metavar="NAME,NAME,...", help=say("help-lab.artifacts"))]
Bots: TypeAlias = Annotated[Word, typer.Option(metavar="BOT", help=say("help-lab.bots"))]
Village: TypeAlias = Annotated[Word | None, typer.Option(metavar="BOT", help=say("help-lab.village"))]
Wolves: TypeAlias = Annotated[Word | None, typer.Option(metavar="BOT", help=say("help-lab.wolves"))]
Seed: TypeAlias = Annotated[Whole | None, typer.Option(metavar="S", help=say("help-lab.seed"))]
Jobs: TypeAlias = Annotated[Whole | None, typer.Option(metavar="J", help=say("help-lab.jobs"))]
Records: TypeAlias = Annotated[File | None, typer.Option(metavar="FILE", help=say("help-lab.records"))]
Models: TypeAlias = Annotated[File | None, typer.Option(metavar="FILE", help=say("help-lab.models"))]
Concurrency: TypeAlias = Annotated[Whole | None, typer.Option(metavar="N", help=say("help-lab.concurrency"))]
CapTokens: TypeAlias = Annotated[Whole | None, typer.Option(metavar="N", help=say("help-lab.cap-tokens"))]
CapCost: TypeAlias = Annotated[Real | None, typer.Option(metavar="AMOUNT", help=say("help-lab.cap-cost"))]
Json: TypeAlias = Annotated[bool, typer.Option("--json", help=say("help-lab.json"))]


def read_cards(game: str, roles: Iterable[Role], *given: str) -> list[str]:
    return read_deck(given, find_ruleset(game, roles))


def read_artifacts(given: str | None) -> list[str] | None:
    return None if given is None else [] if given.strip().lower() == "none" else entries_of(given)


def read_options(given: Iterable[str] | None) -> dict[str, str]:
    options: dict[str, str] = {}
    for entry in entries_of(",".join(given or ())):
        name, equals, value = (part.strip() for part in entry.partition("="))
        if not equals:
            raise Refused("lab-bad-option", given=entry)
        if name in options:
            raise Refused("repeated-key", key=name)
        options[name] = value
    return options


class Bar:
    """Called with how much is done and of what, it moves the progress bar."""

    def __init__(self, bar: Progress, title: str) -> None:
        self._update = partial(bar.update, bar.add_task(title, total=None, spent=""))

    def __call__(self, done: int, total: int) -> None:
        self._update(completed=done, total=total)

    def spend(self, bill: Mapping[str, lab.Spending]) -> None:
        spent = total(bill.values())
        key = "lab-spending" if spent.cost is None else "lab-spending.priced"
        self._update(spent=say(key, tokens=f"{tokens_of(spent):,}", cost=_money(spent.cost)))


@contextmanager
def playing(task_name: str = "lab-playing") -> Iterator[Bar]:
    """The bar shows only on a terminal."""
    sys.path.append(str(Path.cwd()))  # So that `module:Class` finds a file in this folder. Workers inherit it.
    columns = (*Progress.get_default_columns(), MofNCompleteColumn(), TextColumn("{task.fields[spent]}"))
    bar = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    # What a bot prints must not end up inside the report.
    with bar, redirect_stdout(sys.stderr):
        yield Bar(bar, say(task_name))


def report(outcome: _Outcome, as_json: bool, show: Callable[[_Outcome], None]) -> None:
    if as_json:
        print(json.dumps(msgspec.to_builtins(outcome)))
        return
    stopped = None if isinstance(outcome, lab.Ranking) else outcome.stopped
    if outcome.interrupted:
        print(say(f"lab-stopped.{stopped}" if stopped else "lab-stopped"))
    show(outcome)
    _show_counters(outcome.counters)
    show_bill({} if isinstance(outcome, lab.Ranking) else outcome.models)


def advise(stopped: str | None, kept: bool, unkept: str) -> None:
    """How to go on with a run that ended early."""
    print()
    print(say(unkept if not kept else "lab-resume.capped" if stopped in _CAPS else "lab-resume"))


def finish(interrupted: bool, stopped: str | None = None) -> None:
    """A cap was asked for, and so is no error."""
    if interrupted and stopped not in _CAPS:
        raise typer.Exit(_FAILED if stopped else _INTERRUPTED)


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str]], words: int = 0) -> None:
    """The column numbered `words` is text that may wrap, and the others are figures."""
    columns = [
        Column(heading, overflow="fold") if index == words else Column(heading, justify="right", no_wrap=True)
        for index, heading in enumerate(headings)
    ]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(visible, row))
    print()
    Console(highlight=False, markup=False, emoji=False, width=None if sys.stdout.isatty() else 120).print(table)


def share(rate: lab.Rate) -> tuple[str, str]:
    return f"{rate.rate:.1%}", say("lab-between", low=f"{rate.low:.1%}", high=f"{rate.high:5.1%}")


def points(lead: lab.Rate) -> tuple[str, str]:
    low, high = f"{100 * lead.low:+.1f}", f"{100 * lead.high:+5.1f}"
    return f"{100 * lead.rate:+.1f}", say("lab-between", low=low, high=high)


def _money(cost: float | None) -> str:
    return "" if cost is None else f"{cost:,.2f}" if cost >= 1 else f"{cost:.4f}"


def show_bill(bill: Mapping[str, lab.Spending]) -> None:
    if bill:
        headings = [
            say(f"lab-heading.{each}") for each in ("model", "calls", "prompt-tokens", "completion-tokens", "cost")
        ]
        rows = [
            (name, *(f"{n:,}" for n in (each.calls, each.prompt_tokens, each.completion_tokens)), _money(each.cost))
            for name, each in bill.items()
        ]
        show_table(headings, rows)


def _show_counters(counters: Mapping[str, Mapping[str, int]]) -> None:
    if counters:
        rows = [(f"{bot}: {name}", str(count)) for bot, counts in counters.items() for name, count in counts.items()]
        show_table([say("lab-heading.counter"), say("lab-heading.count")], rows)
