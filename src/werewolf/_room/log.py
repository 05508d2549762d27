"""A frozen sequence for what grows with every line of talk. Adding to a tuple would copy all that came before."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import TypeVar, overload

_T = TypeVar("_T")
_RUN = 256


class Log(Sequence[_T]):
    """Equal to a tuple of the same items. It shares its full runs with the logs that grow out of it."""

    __slots__ = ("_failed", "_rest", "_runs")

    def __init__(self, runs: tuple[tuple[_T, ...], ...], rest: tuple[_T, ...]) -> None:
        full = len(rest) - len(rest) % _RUN
        self._runs = runs + tuple(rest[start : start + _RUN] for start in range(0, full, _RUN)) if full else runs
        self._rest = rest[full:]
        self._failed: dict[Callable[[_T], bool], int] = {}  # How many items, from the first, each test has failed.

    def __len__(self) -> int:
        return _RUN * len(self._runs) + len(self._rest)

    def __iter__(self) -> Iterator[_T]:
        return chain(*self._runs, self._rest)

    @overload
    def __getitem__(self, index: int) -> _T: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[_T, ...]: ...
    def __getitem__(self, index: int | slice) -> _T | tuple[_T, ...]:
        if isinstance(index, slice):
            return tuple(self)[index]
        run, place = divmod(range(len(self))[index], _RUN)
        return (self._runs[run] if run < len(self._runs) else self._rest)[place]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log | tuple) and len(self) == len(other) and tuple(self) == tuple(other)

    def __reduce__(self) -> tuple[object, ...]:
        return Log, (self._runs, self._rest)

    def __repr__(self) -> str:
        return f"Log{tuple(self)}"


def grown(items: Sequence[_T], *more: _T) -> Log[_T]:
    if not isinstance(items, Log):
        return Log((), (*items, *more))
    longer = Log(items._runs, items._rest + more)
    longer._failed = items._failed.copy()
    return longer


def amended(items: Sequence[_T], index: int, item: _T) -> Log[_T]:
    """With `item` in place of the one at `index`. Only its run is copied."""
    log = grown(items)
    runs, (run, place) = [*log._runs, log._rest], divmod(index, _RUN)
    runs[run] = (*runs[run][:place], item, *runs[run][place + 1 :])
    return Log(tuple(runs[:-1]), runs[-1])


def any_passes(items: Sequence[_T], test: Callable[[_T], bool]) -> bool:
    """A log that is asked again, with the same function, tries only the items that it has gained."""
    if not isinstance(items, Log):
        return any(map(test, items))
    unknown = range(items._failed.get(test, 0), len(items))
    first = items._failed[test] = next((index for index in unknown if test(items[index])), len(items))
    return first < len(items)
