"""Where a model works: what it remembers and counts there, and how long anyone will wait for it."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from threading import Lock
from time import sleep

from werewolf._engine import Choice
from werewolf._talk.remarks import Remark
from werewolf.bots._llm_endpoint import Failure
from werewolf.bots._llm_exchange import Exchange, Message, counter_of
from werewolf.bots._llm_memory import Memory

_FIRST_WAIT, _LONGEST_WAIT = 0.5, 5.0
_COUNTERS = ("requests", "decisions", "fallbacks", "timeouts", "rate_limits", "errors", "invalid", "illegal")


class Desk:
    """This one is at a table of people, who cannot wait long. The lab gives each seat a desk of its own."""

    timeout = 20.0
    patient = False  # Whether a decision's attempts count only replies, and not requests that brought none.

    def __init__(self, slots: AbstractContextManager[object] | None = None) -> None:
        self.choices, self.remarks = Memory[Choice](), Memory[Remark]()
        self._slots = slots or nullcontext()
        self._lock = Lock()
        self._counts = Counter[str]()

    def fetch(self, prompt: Sequence[Message], limit: int, call: Callable[[], Exchange]) -> Exchange:
        with self._slots:
            return call()

    def tries_again(self, failures: Sequence[Failure], tries: int, hopeful: bool) -> bool:
        """Waits first, if that may help. It is `hopeful` if the next request leaves out what was refused."""
        last = failures[-1]
        if len(failures) >= tries or (last.trouble == "refused" and not hopeful):
            return False
        if last.trouble in ("rate-limit", "error"):
            sleep(min(_FIRST_WAIT * 2 ** (len(failures) - 1) if last.wait is None else last.wait, _LONGEST_WAIT))
        return True

    def gives_up(self, failure: Failure, problem: str) -> None:
        """The game goes on, with a fallback."""

    def note(self, exchange: Exchange) -> None:
        troubles = [*exchange.setbacks, *filter(None, [exchange.unusable])]
        self.count(*["requests"] * (exchange.retries + 1), *map(counter_of, troubles))

    def count(self, *names: str) -> None:
        with self._lock:
            self._counts.update(names)

    def tally(self) -> dict[str, int]:
        self.choices.clear()
        self.remarks.clear()
        with self._lock:
            counts, self._counts = self._counts, Counter()
        return {name: counts[name] for name in _COUNTERS}


# Not an argument, since a subclass of the player overrides methods that have none for it.
LENT_DESK: ContextVar[Desk | None] = ContextVar("desk", default=None)
