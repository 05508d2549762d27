"""Work that takes seconds. It runs in another process, in short turns, and only while somebody waits for it."""

import asyncio
import multiprocessing
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from itertools import count
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from starlette.requests import ClientDisconnect

from werewolf._engine import Refused
from werewolf._server.work import worker


class Asker(NamedTuple):
    address: str
    gone: Callable[[], Awaitable[bool]]


class Job:
    """It can be carried on for as long as something holds it."""

    def __init__(self, work: worker.Work) -> None:
        self.work = work
        self.turns = 0
        self.done = False
        self.value: Any = None  # Its progress, and then its result.


def _new_process() -> Executor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker.stand_back)


class JobRunner:
    """Locks are first come, first served. So turns go round the addresses, and each address's round its tables."""

    def __init__(self, new_worker: Callable[[], Executor] = _new_process) -> None:
        self._new_worker = new_worker
        self._worker: Executor | None = None
        self._busy = asyncio.Lock()
        self._tables: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._addresses: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._begun: WeakKeyDictionary[Job, int] = WeakKeyDictionary()
        self._numbers = count()

    def warm_up(self, rehearsal: Callable[[], None]) -> None:
        """Starts the process if there is none, and does not wait. It takes a second, which the first job is spared."""
        if not self._worker:
            self._worker = self._new_worker()
            self._worker.submit(rehearsal)

    def place_of(self, table: str) -> asyncio.Lock:
        """Hold it to take turns, so that a table has one place in the round however many of its seats ask."""
        return self._tables.setdefault(table, asyncio.Lock())

    async def finish(self, work: worker.Work, asker: Asker) -> Any:
        job = Job(work)
        while not job.done:
            await self.take_turn(job, asker)
        return job.value

    async def take_turn(self, job: Job, asker: Asker) -> None:
        async with self._addresses.setdefault(asker.address, asyncio.Lock()), self._busy:
            if await asker.gone():
                raise ClientDisconnect
            if not job.done:
                await self._advance(job)

    async def _advance(self, job: Job) -> None:
        # Put back only after a good turn, so that after any fault it begins again.
        known = self._begun.pop(job, None)
        number, work = (next(self._numbers), job.work) if known is None else (known, None)
        self._worker = self._worker or self._new_worker()
        try:
            turn = self._worker.submit(worker.take_turn, number, work, [number, *self._begun.values()])
            job.done, job.value = await asyncio.wrap_future(turn)
        except BrokenExecutor:
            self._worker = None
            self._begun.clear()
            raise Refused("server-fault") from None
        job.turns += 1
        if not job.done:
            self._begun[job] = number

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(cancel_futures=True)
