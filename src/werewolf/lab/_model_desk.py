"""A model's desk in the lab. It waits out an outage or stops the run, since neither should decide a game."""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import msgspec

from werewolf._engine import Refused
from werewolf.bots._llm_desk import Desk
from werewolf.bots._llm_endpoint import Failure
from werewolf.bots._llm_exchange import MISTAKES, Exchange, Message
from werewolf.bots._llm_settings import Settings
from werewolf.lab._gate import Gate, Stopped
from werewolf.lab._journal import Journal
from werewolf.lab._spending import Spending

_PATIENCE = {"rate-limit": 600.0, "error": 60.0}  # Seconds of waiting for one reply.
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 30.0
_OUTAGES = (0, 408, 409, 429, 502, 503, 504, 529)  # No answer at all is 0.
_BARRED = (401, 402, 404)
_SETBACKS = 3  # Of one kind, where waiting is not known to help.
_MOST_IN_A_ROW = 5  # Decisions of one model that got no reply.
_FEWEST_LETTERS_A_TOKEN = 3


@dataclass(slots=True)
class Office:
    """What all the desks of a run share. `problem` is why an endpoint or the disk stopped it."""

    models: Mapping[str, Settings]
    gate: Gate
    journal: Journal
    problem: str = ""
    in_a_row: Counter[str] = field(default_factory=Counter)

    def halt(self, problem: str) -> Stopped:
        self.problem = self.problem or problem
        self.gate.stop("failure")
        return Stopped()


class LabDesk(Desk):
    """For one seat in one game. The model that the environment names is not `patient`, and falls back as in a room."""

    timeout = 300.0  # A local server queues the requests that it has no slot for.

    def __init__(self, office: Office, number: int, seat: str, model: str, patient: bool) -> None:
        super().__init__()
        self._office, self._number, self._seat, self._model, self.patient = office, number, seat, model, patient
        self.exchanges: list[Exchange] = []

    def fetch(self, prompt: Sequence[Message], limit: int, call: Callable[[], Exchange]) -> Exchange:
        office = self._office
        key = f"{self._seat} {len(self.exchanges)} {hashlib.sha256(msgspec.json.encode(prompt)).hexdigest()[:16]}"
        if entry := office.journal.earlier.get((self._number, key)):
            return entry.exchange

        def call_and_keep() -> Exchange:
            exchange = call()
            if exchange.unusable in (None, *MISTAKES):
                office.in_a_row[self._model] = 0
            try:
                office.journal.add(self._number, key, self._model, exchange)
            except Refused as refusal:
                raise office.halt(str(refusal)) from None
            return exchange

        asked = sum(len(each["content"]) for each in prompt) // _FEWEST_LETTERS_A_TOKEN
        price = office.models[self._model].price
        worst = Spending(1, asked, limit, cost=price.of(asked, limit) if price else None)
        return office.gate.through(self._number, self._model, worst, call_and_keep)

    def tries_again(self, failures: Sequence[Failure], tries: int, hopeful: bool) -> bool:
        if not self.patient:
            return super().tries_again(failures, tries, hopeful)
        last, gate = failures[-1], self._office.gate
        if last.trouble == "refused":
            return hopeful
        waits = [
            max(each.wait or 0, min(_FIRST_WAIT * 2**count, _LONGEST_WAIT))
            for count, each in enumerate(each for each in failures if each.trouble in _PATIENCE)
        ]
        # An endpoint that has never answered is more likely misspelt than down.
        passing = _is_outage(last) and (last.trouble == "rate-limit" or gate.has_answered(self._model))
        if not passing and sum(each.trouble == last.trouble for each in failures) >= _SETBACKS:
            return False
        if last.trouble in _PATIENCE and sum(waits) > max(_PATIENCE.get(each.trouble, 0) for each in failures):
            return False
        gate.pause(waits[-1] if last.trouble in _PATIENCE else 0)
        return True

    def gives_up(self, failure: Failure, problem: str) -> None:
        """Only a failure that may be this one prompt's is left to the fallback."""
        if not self.patient:
            return
        office = self._office
        office.in_a_row[self._model] += 1
        lasting = _is_outage(failure) or failure.status in _BARRED or office.in_a_row[self._model] >= _MOST_IN_A_ROW
        if lasting or not office.gate.has_answered(self._model):
            raise office.halt(problem)

    def note(self, exchange: Exchange) -> None:
        super().note(exchange)
        self.exchanges.append(exchange)


def _is_outage(failure: Failure) -> bool:
    return failure.trouble in _PATIENCE and failure.status in _OUTAGES
