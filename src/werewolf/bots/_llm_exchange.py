"""What was put to a model and what came back, with the price."""

from typing import Literal, TypeAlias

from msgspec import Struct

Message: TypeAlias = dict[str, str]
# The first five are the model's doing, and the rest its endpoint's.
Trouble: TypeAlias = Literal[
    "cut-off",
    "empty",
    "unreadable",
    "illegal",
    "filtered",
    "context-full",
    "refused",
    "rate-limit",
    "timeout",
    "error",
]


class Exchange(Struct, frozen=True, kw_only=True):
    """`reply` is the message as it came. `reasoning` is all the thinking, from inside that or from beside it.

    `retries` counts the requests that brought no reply before this one, and `setbacks` says why each did not.
    `completion_tokens` includes `reasoning_tokens`. Tokens are `estimated` if the endpoint did not count them.
    """

    prompt: tuple[Message, ...] = ()
    reply: str = ""
    reasoning: str = ""
    unusable: Trouble | None = None
    prompt_tokens: int = 0
    completion_tokens: int = 0
    reasoning_tokens: int = 0
    estimated: bool = False
    cost: float | None = None
    seconds: float = 0.0
    retries: int = 0
    setbacks: tuple[Trouble, ...] = ()
