"""The file to which a run adds each game as it ends, and from which it resumes."""

import os
from collections.abc import Iterator
from pathlib import Path

import msgspec

from werewolf._engine import Refused
from werewolf.lab._lines import Appender, failing_as, placed_lines
from werewolf.lab._plan import Plan, check_same
from werewolf.lab._records import Record, decode_record, read_records


class RecordFile:
    """Checks the whole file before it changes any of it."""

    def __init__(self, path: Path, plan: Plan, games: int) -> None:
        self._path = path
        self._places: dict[int, slice] = {}  # By the game's number.
        end = 0
        for record, place in placed_lines(path, decode_record) if path.is_file() else ():
            if record.run is None:
                raise Refused("records-of-no-run", file=str(path))
            if record.run != plan:
                check_same(path, record.run, plan)
            if record.number in self._places:
                raise Refused("records-repeated", file=str(path), number=str(record.number))
            self._places[record.number], end = place, place.stop
        if (last := max(self._places, default=0)) > games:
            raise Refused("records-longer", file=str(path), last=str(last), games=str(games))
        self._lines = Appender(path, end)

    def __contains__(self, number: int) -> bool:
        return number in self._places

    def earlier(self) -> Iterator[Record]:
        return read_records(self._path) if self._places else iter(())

    def add(self, record: Record) -> None:
        try:
            line = msgspec.json.encode(record)
        except (TypeError, UnicodeError) as error:  # A bot of one's own can put anything in a remark.
            raise Refused("lab-unwritable", file=str(self._path), cause=str(error)) from None
        self._places[record.number] = self._lines.add(line)

    def close(self) -> None:
        """Puts the games in order, so that the file does not depend on which ended first."""
        self._lines.close()
        if list(self._places) == (numbers := sorted(self._places)) or not self._path.is_file():
            return
        path = self._path.resolve()
        draft = path.with_name(f"{path.name}.part")
        with failing_as("lab-unwritable", draft):
            with path.open("rb") as old, draft.open("wb") as new:
                for place in map(self._places.__getitem__, numbers):
                    old.seek(place.start)
                    new.write(old.read(place.stop - place.start) + b"\n")
                new.flush()
                os.fsync(new.fileno())
            draft.chmod(path.stat().st_mode)
            draft.replace(path)
