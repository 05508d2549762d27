"""Every reply as it arrives, so that a game which was cut short is played again without being paid for again."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from threading import Lock

import msgspec
from msgspec import Struct

from werewolf.bots._llm_exchange import Exchange
from werewolf.lab._lines import Appender, failing_as, placed_lines, read_lines
from werewolf.lab._plan import Plan, check_same


class Entry(Struct, frozen=True, kw_only=True):
    """`key` tells the request from the others of game `number`."""

    format: int = 1
    number: int
    key: str
    model: str
    exchange: Exchange
    run: Plan


_decode = partial(msgspec.json.decode, type=Entry)


def entries_in(path: Path) -> Iterator[Entry]:
    return read_lines(path, _decode) if path.is_file() else iter(())


class Journal:
    """With no path it keeps nothing. `is_kept` says of a game's number that it is safe elsewhere."""

    def __init__(self, path: Path | None, plan: Plan, is_kept: Callable[[int], bool]) -> None:
        self._path, self._plan = path, plan
        self.earlier: dict[tuple[int, str], Entry] = {}
        end = 0
        for entry, place in placed_lines(path, _decode) if path and path.is_file() else ():
            if path and entry.run != plan:
                check_same(path, entry.run, plan)
            if not is_kept(entry.number):
                self.earlier[entry.number, entry.key] = entry
            end = place.stop
        self._numbers = {number for number, _ in self.earlier}
        self._lines = path and Appender(path, end)
        self._lock = Lock()

    def add(self, number: int, key: str, model: str, exchange: Exchange) -> None:
        with self._lock:
            if self._lines:
                entry = Entry(number=number, key=key, model=model, exchange=exchange, run=self._plan)
                self._lines.add(msgspec.json.encode(entry))
                self._numbers.add(number)

    def close(self, is_kept: Callable[[int], bool]) -> None:
        """The file goes once it holds nothing of use."""
        with self._lock:
            if self._path and self._lines:
                self._lines.close()
                self._lines = None
                if all(map(is_kept, self._numbers)):
                    with failing_as("lab-unwritable", self._path):
                        self._path.unlink(missing_ok=True)
