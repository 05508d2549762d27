"""What models have used, and the most that they may."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import TypeAlias

from msgspec import Struct

from werewolf.bots._llm_exchange import Exchange


class Spending(Struct, frozen=True):
    """`completion_tokens` includes `reasoning_tokens`. `cost` is None where no price is known."""

    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    reasoning_tokens: int = 0
    cost: float | None = None


Bill: TypeAlias = dict[str, Spending]  # By the model's name.


class Caps(Struct, frozen=True):
    tokens: float = inf
    cost: float = inf

    def reached(self, spent: Spending) -> str | None:
        return (
            "cap-tokens" if tokens_of(spent) >= self.tokens else "cap-cost" if (spent.cost or 0) >= self.cost else None
        )


def tokens_of(spent: Spending) -> int:
    return spent.prompt_tokens + spent.completion_tokens


def total(parts: Iterable[Spending | Exchange]) -> Spending:
    calls = asked = answered = reasoned = 0
    cost = None
    for part in parts:
        calls += part.calls if isinstance(part, Spending) else 1
        asked, answered = asked + part.prompt_tokens, answered + part.completion_tokens
        reasoned += part.reasoning_tokens
        if part.cost is not None:  # Rounded, so that the order of the parts changes nothing.
            cost = round((cost or 0) + round(part.cost, 10), 10)
    return Spending(calls, asked, answered, reasoned, cost)


def charged(bill: Mapping[str, Spending], items: Iterable[tuple[str, Spending | Exchange]]) -> Bill:
    result = dict(bill)
    for model, item in items:
        result[model] = total([result.get(model, Spending()), item])
    return dict(sorted(result.items()))
