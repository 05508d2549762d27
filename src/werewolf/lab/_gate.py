"""Decides which request goes next, and when a run must stop."""

from bisect import insort
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from threading import Condition, Event

from werewolf.bots._llm_exchange import Exchange
from werewolf.bots._llm_settings import Settings
from werewolf.lab._spending import Bill, Caps, Spending, charged, tokens_of, total


class Stopped(BaseException):
    """Unwinds a game, past whatever catches a bot's errors."""


@dataclass(eq=False, slots=True)
class _Ticket:
    game: int
    model: str
    worst: Spending
    called: Event = field(default_factory=Event)


class Gate:
    """The earliest game goes first, so that games end steadily and a cap leaves few unfinished.

    A request waits while those in flight could reach a cap, so a cap is passed by no more than about one request.
    """

    def __init__(self, models: Mapping[str, Settings], concurrency: int, caps: Caps, bill: Bill) -> None:
        self.bill = bill
        self.stopped: str | None = None
        self._concurrency, self._caps = concurrency, caps
        self._endpoints = {name: each.endpoint for name, each in models.items()}
        self._limits = {each.endpoint: each.concurrency for each in models.values() if each.concurrency}
        self._changed = Condition()
        self._waiting: list[_Ticket] = []
        self._flying: set[_Ticket] = set()
        self._busy = Counter[str]()  # By endpoint.

    def through(self, game: int, model: str, worst: Spending, call: Callable[[], Exchange]) -> Exchange:
        ticket = _Ticket(game, model, worst)
        with self._changed:
            insort(self._waiting, ticket, key=lambda each: each.game)
            self._admit()
        ticket.called.wait()
        if ticket not in self._flying:
            raise Stopped
        exchange = None
        try:
            exchange = call()
            return exchange
        finally:
            with self._changed:
                self.bill = charged(self.bill, [(model, exchange)] if exchange else [])
                self._flying.remove(ticket)
                self._busy[self._endpoints[model]] -= 1
                self._admit()

    def has_answered(self, model: str) -> bool:
        return tokens_of(self.bill.get(model, Spending())) > 0

    def affords(self, more: Spending) -> bool:
        return not self._caps.reached(total([*self.bill.values(), more]))

    def stop(self, cause: str) -> None:
        with self._changed:
            self.stopped = self.stopped or cause
            self._admit()

    def pause(self, seconds: float) -> None:
        with self._changed:
            if self._changed.wait_for(lambda: self.stopped, seconds):
                raise Stopped

    def drain(self, seconds: float | None) -> None:
        """Waits for the replies that are already paid for."""
        with self._changed:
            self._changed.wait_for(lambda: not self._flying, seconds)

    def _admit(self) -> None:
        if self._waiting:
            self.stopped = self.stopped or self._caps.reached(total(self.bill.values()))
        for ticket in list(self._waiting):
            endpoint = self._endpoints[ticket.model]
            if not self.stopped:
                if len(self._flying) >= self._concurrency or not self._has_room():
                    break
                if self._busy[endpoint] >= self._limits.get(endpoint, self._concurrency):
                    continue
                self._flying.add(ticket)
                self._busy[endpoint] += 1
            self._waiting.remove(ticket)
            ticket.called.set()
        if self.stopped:
            self._changed.notify_all()

    def _has_room(self) -> bool:
        return self._caps == Caps() or self.affords(total(each.worst for each in self._flying))
