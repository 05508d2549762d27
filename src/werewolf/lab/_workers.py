"""Shares numbered pieces of work among processes, and hands the results back in order.

The standard pools do not fit: one waits for ever for a worker that died, and both leave workers behind when the
parent is killed. Here each worker has a pipe, and either end notices at once when the other is gone.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from types import ModuleType
from typing import Any, Self, TypeAlias, TypeVar

from werewolf._engine import Refused
from werewolf.lab._cast import Cast, Counts, cause_of
from werewolf.lab._interrupts import interrupts_go_to
from werewolf.lab._table import check_counts

_Result = TypeVar("_Result")
_Done: TypeAlias = tuple[Any, Counts, float]  # A batch's result, the bots' counters, and the seconds it took.

_BATCH_SECONDS = 0.05  # Long enough to hide the cost of a message, and little to lose to Ctrl-C.
_LARGEST_BATCH = 500
_AHEAD = 8  # Batches for each worker that may wait for an earlier one. This bound keeps memory flat.
_THREADS = "OMP_NUM_THREADS"
_MOST_JOBS = 60 if sys.platform == "win32" else 256  # Windows cannot wait on more pipes.


class Workers:
    """With one job, the work is done in this process."""

    def __init__(self, cast: Cast, jobs: int | None) -> None:
        if jobs is None:
            cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
            jobs = min(cores or 1, _MOST_JOBS)
        check_counts(jobs=jobs)
        if jobs > _MOST_JOBS:
            raise Refused("lab-too-many-jobs", count=jobs, most=_MOST_JOBS)
        self._cast, self.jobs = cast, jobs
        self._processes: dict[Connection, BaseProcess] = {}
        self._size = 1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()

    def map(self, work: Callable[[Cast, range], _Result], numbers: range) -> Iterator[tuple[_Result, Counts]]:
        """`work` is given the numbers a batch at a time. Its results must not depend on where the batches are cut."""
        self._size = 1
        jobs = len(numbers[: self.jobs])
        if jobs > 1:
            self._hire(jobs)
            yield from self._share(work, numbers)
            return
        while batch := numbers[: self._size]:
            numbers = numbers[self._size :]
            result, counts, seconds = _do(work, self._cast, batch)
            self._pace(batch, seconds)
            yield result, counts

    def _pace(self, batch: range, seconds: float) -> None:
        """A game takes a fraction of a millisecond with one bot, and minutes with another."""
        fits = int(len(batch) * _BATCH_SECONDS / max(seconds, 1e-9))
        self._size = max(1, min(fits, 4 * len(batch), _LARGEST_BATCH))

    def _hire(self, jobs: int) -> None:
        try:
            cast = pickle.dumps(self._cast)
        except Exception as error:
            raise Refused("lab-unsendable", cause=cause_of(error)) from error
        context = multiprocessing.get_context("spawn")  # Forking is unsafe beside threads, and missing on Windows.
        while len(self._processes) < jobs:
            try:
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs, cast), daemon=True)
                # Ctrl-C reaches the workers too. They inherit this, and so ignore it even while they start.
                with theirs, _travelling_light(cast), interrupts_go_to(signal.SIG_IGN):
                    process.start()
                    self._processes[ours] = process
            except OSError as error:
                raise Refused("lab-no-workers", cause=error.strerror or str(error)) from None

    def _share(self, work: Callable[[Cast, range], _Result], numbers: range) -> Iterator[tuple[_Result, Counts]]:
        given: dict[Connection, deque[range]] = {pipe: deque() for pipe in self._processes}
        order: deque[range] = deque()
        done: dict[range, _Done | Refused] = {}
        untold = set(given)
        while numbers or order:
            try:
                # Each holds a second batch in reserve, so that it never waits for this process.
                for held, pipe in ((held, pipe) for held in (0, 1) for pipe in given):
                    if len(given[pipe]) == held and numbers and len(order) < _AHEAD * len(given):
                        batch, numbers = numbers[: self._size], numbers[self._size :]
                        # Only an idle worker is sent `work`, which can outgrow the pipe and so block both ends.
                        pipe.send((batch, work if pipe in untold else None))
                        untold.discard(pipe)
                        given[pipe].append(batch)
                        order.append(batch)
                ready = wait(list(given))
                for pipe in given:
                    if pipe in ready:
                        answer = pipe.recv()
                        done[given[pipe].popleft()] = answer
            except (EOFError, OSError):
                raise self._lost(pipe) from None
            while order and order[0] in done:
                batch = order.popleft()
                answer = done.pop(batch)
                if isinstance(answer, Refused):  # Raised in its turn, so that any number of jobs names the same game.
                    raise answer
                result, counts, seconds = answer
                self._pace(batch, seconds)
                yield result, counts

    def _lost(self, pipe: Connection) -> Refused:
        process = self._processes[pipe]
        process.join(1)
        return Refused("lab-worker-lost", status=str(process.exitcode), bots=list(self._cast.bots))


@contextmanager
def _travelling_light(cast: bytes) -> Iterator[None]:
    """Spares a process started in this block the caller's script, and a numpy thread for every core."""
    main, threads = sys.modules["__main__"], os.environ.get(_THREADS)
    # It would import the script first, which for the command means the whole server. Only a bot from there needs that.
    if b"__main__" not in cast:
        sys.modules["__main__"] = ModuleType("__main__")
    os.environ.setdefault(_THREADS, "1")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
        if threads is None:
            del os.environ[_THREADS]


def _do(work: Callable[[Cast, range], Any], cast: Cast, batch: range) -> _Done:
    start = time.perf_counter()
    result = work(cast, batch)
    return result, cast.take_counts(), time.perf_counter() - start


def _serve(pipe: Connection, pickled: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints must not end up inside a report.
    cast: Cast | None = None
    work: Any = None
    with suppress(EOFError, ConnectionError):  # The parent is gone.
        while True:
            batch, new_work = pipe.recv()
            work = new_work or work
            try:
                cast = cast or _unpickled(pickled)
                pipe.send(_do(work, cast, batch))
            except Refused as refusal:
                pipe.send(refusal)


def _unpickled(pickled: bytes) -> Cast:
    try:
        cast: Cast = pickle.loads(pickled)
    except Refused:
        raise
    except Exception as error:
        raise Refused("lab-unsendable", cause=cause_of(error)) from error
    return cast
