"""Plays a run's games into records, going on from those that a file already has."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from werewolf.lab._cast import Cast, by_bot
from werewolf.lab._interrupts import uninterrupted
from werewolf.lab._plan import Plan
from werewolf.lab._play import play_fixture
from werewolf.lab._record_file import RecordFile
from werewolf.lab._records import Record, record_of
from werewolf.lab._workers import Workers


def recorded(plan: Plan, workers: Workers, deals: range, path: Path) -> Iterator[Record]:
    each = plan.games_a_deal
    with closing(RecordFile(path, plan, deals.stop * each)) as file:
        yield from (record for record in file.earlier() if record.deal > deals.start)
        missing = (number // each for number in range(deals.start * each, deals.stop * each) if number + 1 not in file)
        for records, _ in workers.map(partial(_play_deals, plan), range(next(missing, deals.stop), deals.stop)):
            for record in records:
                if record.number not in file:
                    with uninterrupted():
                        file.add(record)
                    yield record


def _play_deals(plan: Plan, cast: Cast, deals: range) -> list[Record]:
    records = []
    for each in (fixture for deal in deals for fixture in plan.fixtures(deal)):
        heard = play_fixture(each, cast, plan.seed)
        rest = {"number": each.number + 1, "deal": each.deal + 1, "counters": by_bot(cast.take_counts()), "run": plan}
        records.append(record_of(each.game, each.seats, heard, **rest))
    return records
