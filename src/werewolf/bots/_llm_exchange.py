"""What was put to a model and what came back, with the price."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

Message: TypeAlias = dict[str, str]
Mistake: TypeAlias = Literal["cut-off", "empty", "unreadable", "illegal", "filtered"]  # The model's doing.
Trouble: TypeAlias = Mistake | Literal["context-full", "refused", "rate-limit", "timeout", "error"]  # Its endpoint's.
MISTAKES = get_args(Mistake)


class Exchange(Struct, frozen=True, kw_only=True):
    """`reply` is the message as it came. `reasoning` is all the thinking, from inside that or from beside it.

    `retries` counts the requests that brought no reply before this one, and `setbacks` says why each did not.
    `completion_tokens` includes `reasoning_tokens`. Tokens are `estimated` if the endpoint did not count them.
    `left_out` are the fields of the request that the endpoint would not take.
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
    left_out: tuple[str, ...] = ()


def counter_of(trouble: Trouble) -> str:
    if trouble in MISTAKES:
        return "illegal" if trouble == "illegal" else "invalid"
    return {"timeout": "timeouts", "rate-limit": "rate_limits"}.get(trouble, "errors")
