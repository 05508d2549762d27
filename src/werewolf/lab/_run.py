"""Plays a plan's games into records: scripted bots in processes, and language models in threads, many games at once."""

import logging
import os
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from typing import Self, TypeAlias

from msgspec.structs import replace

from werewolf._engine import Refused
from werewolf._engine.refused import Worded
from werewolf.bots._llm_settings import Settings
from werewolf.lab._cast import Cast, by_bot, from_bots
from werewolf.lab._gate import Gate, Stopped
from werewolf.lab._interrupts import uninterrupted
from werewolf.lab._journal import Journal, entries_in
from werewolf.lab._lines import failing_as
from werewolf.lab._model_desk import Office
from werewolf.lab._model_game import in_thread, play_with_models
from werewolf.lab._plan import Plan
from werewolf.lab._play import play_fixture
from werewolf.lab._record_file import RecordFile
from werewolf.lab._records import Record, read_records, record_of
from werewolf.lab._spending import Bill, Caps, Spending, charged, tokens_of, total
from werewolf.lab._table import check_counts
from werewolf.lab._workers import Workers

Place: TypeAlias = str | os.PathLike[str] | None

_CONCURRENCY, _MOST_CONCURRENCY = 8, 512
_GRACE = 3.0  # Seconds for which Ctrl-C waits for the replies that are on their way.
_TICK = 0.25
_TOKENS_A_SEAT = 12_000  # A guess, until a game has ended.

_log = logging.getLogger("werewolf.lab")


@dataclass(frozen=True, slots=True)
class Terms:
    """How a run is kept, bounded and watched. None of it changes a game."""

    records: Place = None
    state: Place = None
    concurrency: int | None = None
    cap_tokens: int | None = None
    cap_cost: float | None = None
    progress: Callable[[int, int], object] | None = None
    spending: Callable[[Mapping[str, Spending]], object] | None = None

    def check(self, models: Mapping[str, Settings], scripts: object = None) -> None:
        check_counts(**{name: n for name in ("concurrency", "cap_tokens") if (n := getattr(self, name)) is not None})
        if (self.concurrency or 0) > _MOST_CONCURRENCY:
            raise Refused("lab-too-concurrent", count=self.concurrency or 0, most=_MOST_CONCURRENCY)
        if self.cap_cost is not None:
            if not self.cap_cost > 0:
                raise Refused("lab-bad-cap", given=str(self.cap_cost))
            for name in (name for name, each in models.items() if each.price is None):
                raise Refused("lab-no-price", name=name)
        for other in (self.state, scripts) if self.records else ():
            if isinstance(other, str | os.PathLike) and Path(other).resolve() == Path(self.records or "").resolve():
                raise Refused("lab-same-file", file=str(other))

    @property
    def journal(self) -> Path | None:
        beside = self.records or self.state
        return Path(f"{beside}.calls") if beside and (Path(beside).is_file() or not Path(beside).exists()) else None

    def earlier_plan(self) -> Plan | None:
        if self.records and not Path(self.records).is_file():
            return None
        for record in read_records(Path(self.records)) if self.records else ():
            return record.run
        return next((entry.run for entry in entries_in(self.journal)), None) if self.journal else None


class Run:
    """`bill` starts as what the deals before `deals` cost. `resumed` counts those of `deals` that were on file."""

    def __init__(self, plan: Plan, cast: Cast, workers: Workers, deals: range, terms: Terms, bill: Bill) -> None:
        self._plan, self._cast, self._workers, self._deals, self._terms = plan, cast, workers, deals, terms
        self.bill = charged(dict.fromkeys(cast.models, Spending()), bill.items())
        self.stopped: str | None = None
        self.resumed = self._whole = 0
        self.saved = deals.start  # Deals that are safe in a tournament's state.
        self._file: RecordFile | None = None
        self._ended = Spending()  # By the games that have, of which there are `_games`.
        self._games = 0
        self._open = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._open.close()

    @property
    def is_needed(self) -> bool:
        """Scripted bots play faster without records."""
        return bool(self._terms.records or self._cast.models)

    def deals(self) -> Iterator[list[Record]]:
        """The games of each deal, in order. A run that stops early ends with any later deals that are whole."""
        size, due = self._plan.games_a_deal, self._deals.start + 1
        begun: dict[int, list[Record]] = {}
        with suppress(KeyboardInterrupt):
            for record in self._open.enter_context(closing(self._records())):
                begun.setdefault(record.deal, []).append(record)
                self._ended, self._games = total([self._ended, *record.calls]), self._games + 1
                self._whole += len(begun[record.deal]) == size
                while len(begun.get(due, ())) == size:
                    yield sorted(begun.pop(due), key=lambda each: each.number)
                    due += 1
                self._tell()
        for games in (games for _, games in sorted(begun.items()) if len(games) == size):
            yield sorted(games, key=lambda each: each.number)

    def _records(self) -> Generator[Record, None, None]:
        plan, terms = self._plan, self._terms
        if terms.records:
            path = Path(terms.records)
            if not path.exists() and terms.journal:  # Whoever removes the records means to start again.
                with failing_as("lab-unwritable", terms.journal):
                    terms.journal.unlink(missing_ok=True)
            file = RecordFile(path, plan, self._deals.stop * plan.games_a_deal)
            self._file = self._open.enter_context(closing(file))
            for record in (each for each in file.earlier() if each.deal > self._deals.start):
                self.bill = charged(self.bill, ((call.model, call) for call in record.calls))
                yield record
            self.resumed = self._whole
        with closing(self._with_models() if self._cast.models else self._scripted()) as played:
            for record in played:
                if self._file:
                    with uninterrupted():
                        self._file.add(record)
                yield record

    def _is_kept(self, number: int) -> bool:
        return number <= self.saved * self._plan.games_a_deal or (self._file is not None and number in self._file)

    def _missing(self) -> Iterator[int]:
        size = self._plan.games_a_deal
        return (deal for deal in self._deals if not all(self._is_kept(deal * size + n + 1) for n in range(size)))

    def _scripted(self) -> Generator[Record, None, None]:
        deals = range(next(self._missing(), self._deals.stop), self._deals.stop)
        for records, _ in self._workers.map(partial(_play_deals, self._plan), deals):
            yield from (record for record in records if not self._is_kept(record.number))

    def _with_models(self) -> Generator[Record, None, None]:
        terms, models = self._terms, self._cast.models
        journal = Journal(terms.journal, self._plan, self._is_kept)
        self._open.callback(journal.close, self._is_kept)
        self.bill = charged(self.bill, ((each.model, each.exchange) for each in journal.earlier.values()))
        concurrency = terms.concurrency or (_CONCURRENCY if self._cast.has_named_models else self._workers.jobs)
        gate = Gate(models, concurrency, Caps(terms.cap_tokens or inf, terms.cap_cost or inf), self.bill)
        office = Office(models, gate, journal)
        try:
            yield from self._at_once(office, concurrency)
            self.stopped = gate.stopped
        finally:
            gate.stop("interrupt")
            with suppress(KeyboardInterrupt):
                gate.drain(_GRACE)
            self.bill = gate.bill
        if self.stopped == "failure":
            failure = Refused("lab-model-failed", problem=Worded(office.problem))
            if not self._whole:
                raise failure
            _log.error(failure)  # And what was finished is reported.

    def _at_once(self, office: Office, most: int) -> Iterator[Record]:
        every = (each for deal in self._missing() for each in self._plan.fixtures(deal))
        fixtures = (each for each in every if not self._is_kept(each.number + 1))
        running: set[Future[Record]] = set()
        gate = office.gate
        while True:
            # Near a cap fewer games are begun, or it would all go on games that never end.
            while not gate.stopped and len(running) < most and (not running or gate.affords(self._cost(len(running)))):
                if (fixture := next(fixtures, None)) is None:
                    break
                running.add(in_thread(play_with_models, self._plan, self._cast, office, fixture))
            if not running:
                return gate.drain(None)
            done, running = wait(running, _TICK, FIRST_COMPLETED)
            self.bill = gate.bill
            for game in (game for game in done if not isinstance(game.exception(), Stopped)):
                record = game.result()
                counts = from_bots(record.counters, by_bot(self._cast.take_counts()))
                yield replace(record, counters=by_bot(counts))
            self._tell()

    def _cost(self, others: int) -> Spending:
        """The likely cost of one more game, and of so many others."""
        if self._ended.calls:
            share, ended = (others + 1) / self._games, self._ended
            return Spending(prompt_tokens=int(tokens_of(ended) * share), cost=(ended.cost or 0) * share)
        tokens = (others + 1) * len(self._plan.table.seats) * _TOKENS_A_SEAT
        prices = (each.price.of(tokens, 0) for each in self._cast.models.values() if each.price)
        return Spending(prompt_tokens=tokens, cost=max(prices, default=0))

    def _tell(self) -> None:
        if self._terms.spending and self.bill:
            self._terms.spending(self.bill)
        if self._terms.progress:
            self._terms.progress(self._deals.start + self._whole, self._deals.stop)


def _play_deals(plan: Plan, cast: Cast, deals: range) -> list[Record]:
    records = []
    for each in (fixture for deal in deals for fixture in plan.fixtures(deal)):
        heard = play_fixture(each, cast, plan.seed)
        rest = {"number": each.number + 1, "deal": each.deal + 1, "counters": by_bot(cast.take_counts()), "run": plan}
        records.append(record_of(each.game, each.seats, heard, **rest))
    return records
