"""Gets one reply from an endpoint: waits out its bad moments, and leaves out what it will not take."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from threading import Lock
from time import monotonic
from typing import Any

from msgspec.structs import replace

from werewolf._text import say
from werewolf.bots._llm_desk import Desk
from werewolf.bots._llm_endpoint import LIMITS, Endpoint, Failure
from werewolf.bots._llm_exchange import Exchange, Message, counter_of
from werewolf.bots._llm_settings import Settings

# What we add of our own accord. A field that the user set is never left out, since that would be another experiment.
_OURS = frozenset(("response_format", "seed"))
_LIMIT, _NEW_LIMIT = LIMITS  # The second is sent once the first is left out.
_LEAST_LIMIT = 128

_log = logging.getLogger("werewolf.bots.llm")


@dataclass(frozen=True, slots=True)
class Request:
    messages: Callable[[int], tuple[Message, ...]]  # Given how many times the talk is to be halved.
    schema: Mapping[str, object]
    seed: int
    limit: int
    plain: bool = False  # With nothing of our own.


class Caller:
    """`name` is None for the model that the environment names."""

    def __init__(self, settings: Settings, name: str | None) -> None:
        self.endpoint = Endpoint(settings)
        self._settings, self._name = settings, name
        chosen = {"temperature": settings.temperature, "top_p": settings.top_p}
        self._chosen = {field: value for field, value in chosen.items() if value is not None} | settings.extra
        self._optional = (_OURS if settings.max_tokens else _OURS | {_LIMIT, _NEW_LIMIT}) - set(settings.extra)
        self._left_out: frozenset[str] | None = None  # From the last request that brought a reply.
        self._lock = Lock()
        self._warned: set[str] = set()

    def call(self, request: Request, desk: Desk, tries: int) -> Exchange:
        """`tries` is how many requests a table that cannot wait has left for this decision."""
        left_out = (self._left_out or frozenset()) | (self._optional if request.plain else set())
        failures: list[Failure] = []
        while True:
            fields = self._fields(request, left_out, sum(each.trouble == "context-full" for each in failures))
            started = monotonic()
            outcome = self.endpoint.complete(fields, self._settings.timeout or desk.timeout)
            if self._name and isinstance(outcome, Exchange) and outcome.unusable == "unreadable":
                outcome = Failure("error", 200)  # Not even a completion, so no fault of the model's.
            missing = sorted(_LIMIT if each == _NEW_LIMIT else each for each in left_out - {_LIMIT})
            notes: dict[str, Any] = {
                "seconds": round(monotonic() - started, 3),
                "retries": len(failures),
                "setbacks": tuple(each.trouble for each in failures),
                "left_out": tuple(missing),
            }
            if isinstance(outcome, Exchange):
                self._left_out = left_out | (self._left_out or frozenset())
                if self._name and missing:
                    self._once(say("model-warning.left-out", name=self._name, fields=missing))
                return replace(outcome, **notes)
            failures.append(outcome)
            # Another request may have found out meanwhile what the endpoint takes.
            eased = left_out | (self._left_out or frozenset()) | self._concessions(outcome, fields)
            if outcome.trouble not in ("refused", "context-full"):  # The next request may well mend those.
                self.warn(outcome)
            if not desk.tries_again(failures, tries, hopeful=eased != left_out):
                desk.gives_up(outcome, self.problem(outcome))
                self.warn(outcome)
                return Exchange(prompt=fields["messages"], unusable=outcome.trouble, **notes)
            left_out = eased

    def _fields(self, request: Request, left_out: frozenset[str], squeezes: int) -> dict[str, Any]:
        # vLLM counts the limit against the context, so one that the user did not set gives way too.
        limit = request.limit if self._settings.max_tokens else max(request.limit >> squeezes, _LEAST_LIMIT)
        ours: dict[str, Any] = {"seed": request.seed, _NEW_LIMIT if _LIMIT in left_out else _LIMIT: limit}
        if self._settings.schema:
            shape = {"name": "reply", "schema": request.schema}
            ours["response_format"] = {"type": "json_schema", "json_schema": shape}
        kept = {field: value for field, value in ours.items() if field not in left_out}
        return {"model": self._settings.model, "messages": request.messages(squeezes), **kept, **self._chosen}

    def _concessions(self, failure: Failure, fields: Mapping[str, Any]) -> frozenset[str]:
        if failure.trouble != "refused" or failure.status not in (400, 422):
            return frozenset()
        if _LIMIT in fields and _NEW_LIMIT in failure.blames:  # As OpenAI's reasoning models want it.
            return frozenset([_LIMIT])
        if blamed := self._optional.intersection(failure.blames) & fields.keys():
            return frozenset(blamed | {_NEW_LIMIT} if _LIMIT in blamed else blamed)
        if failure.blames:
            return frozenset()
        if self._name is None:
            return self._optional
        if self._left_out is not None:  # A request of this form has been answered, so the fault is this prompt's.
            return frozenset()
        return self._optional.intersection(_OURS, fields) or self._optional  # The limit is the last to go.

    def problem(self, failure: Failure) -> str:
        blamed = [field for field in failure.blames if field not in self._optional]
        if self._name is None:
            return say(f"llm-warning.{counter_of(failure.trouble).replace('_', '-')}", status=failure.status)
        cause = "field" if blamed and failure.status in (400, 422) else failure.trouble
        key = "model-status" if cause in ("error", "refused") else f"model-warning.{cause}"
        return say(key, name=self._name, status=failure.status, fields=blamed)

    def warn(self, failure: Failure) -> None:
        """Once of each kind, or a host with a wrong key would only see a bot that plays badly."""
        self._once(self.problem(failure))

    def _once(self, warning: str) -> None:
        with self._lock:
            if warning in self._warned:
                return
            self._warned.add(warning)
        _log.warning(warning)
