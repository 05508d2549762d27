"""One request to an endpoint. The key goes into its header, and nowhere else.

OpenAI's own client takes a second to load, and adds headers from variables that were not meant for this endpoint.
"""

import json
import re
from collections.abc import Mapping
from typing import Any
from weakref import finalize

import msgspec
from msgspec import Struct

from werewolf._engine import Refused
from werewolf.bots._llm_exchange import Exchange, Trouble
from werewolf.bots._llm_keys import Hider
from werewolf.bots._llm_settings import Settings, key_of, seconds
from werewolf.bots._llm_thinking import thinking_in

LIMITS = ("max_tokens", "max_completion_tokens")
LETTERS_A_TOKEN = 4
_OUT_OF_TOKENS = ("length", "model_length", "max_tokens")
_BROKEN_OFF = ("abort", "insufficient_system_resource")
_FULL_CONTEXT = re.compile(r"context[ _](length|size|window)|prompt is too long|maximum model length", re.IGNORECASE)
_SCHEMA = re.compile(r"json[ _]schema|structured output|grammar", re.IGNORECASE)
_NO_CREDIT = 402
_REAL_KEY = 20  # Characters. A shorter one may be a word for a local server, and the name of its model too.


class Failure(Struct, frozen=True):
    """A request that brought no reply. It holds none of the endpoint's words, since an error may quote the key."""

    trouble: Trouble
    status: int = 0
    wait: float | None = None  # As the endpoint asked.
    blames: tuple[str, ...] = ()  # The fields of the request that the endpoint named.


class _Part(Struct):
    type: str = ""
    text: object = None
    thinking: "str | list[_Part] | None" = None
    summary: object = None

    @property
    def words(self) -> str:
        inner = _joined(self.thinking) if isinstance(self.thinking, list) else self.thinking
        return next((each for each in (self.text, inner, self.summary) if isinstance(each, str)), "")


def _joined(parts: list[_Part]) -> str:
    return "".join(part.words for part in parts)


class _Content(Struct):
    content: str | list[_Part] | None = None
    refusal: object = None
    reasoning: object = None  # From vLLM, Ollama and OpenRouter.
    reasoning_content: object = None  # From llama.cpp, and an older vLLM.
    reasoning_details: list[_Part] | None = None

    @property
    def text(self) -> str:
        """Mistral sends a list, in which thinking is a part of another type."""
        if isinstance(self.content, list):
            return _joined([part for part in self.content if part.type == "text"])
        return self.content or ""

    @property
    def thinking(self) -> str:
        parts = [part for part in self.content if part.type != "text"] if isinstance(self.content, list) else []
        places = (self.reasoning, self.reasoning_content, _joined(self.reasoning_details or parts))
        return next((each for each in places if each and isinstance(each, str)), "")


class _Alternative(Struct):
    message: _Content | None = None
    finish_reason: str | None = None
    error: object = None


class _Completion(Struct):
    choices: list[_Alternative] | None = None
    error: object = None
    usage: object = None


class Endpoint:
    def __init__(self, settings: Settings) -> None:
        self._key, self._price = key_of(settings), settings.price
        self.hider = Hider(self._key)
        if len(self._key) >= _REAL_KEY and self.hider.shows(repr(settings)):
            raise Refused("model-key-in-settings")
        import httpx2

        try:
            self._url = httpx2.URL(f"{settings.url.rstrip('/')}/chat/completions")
            headers = {"accept": "application/json"} | ({"authorization": f"Bearer {self._key}"} if self._key else {})
            # Callers bound the requests. It follows no redirect, so the key goes to this address alone.
            self._client = httpx2.Client(headers=headers, limits=httpx2.Limits(max_connections=None))
        except Exception as error:  # Its message may quote an address, and a proxy's can hold a password.
            raise Refused("llm-no-client", kind=type(error).__name__) from None
        finalize(self, self._client.close)

    def complete(self, fields: dict[str, Any], timeout: float) -> Exchange | Failure:
        import httpx2

        try:
            response = self._client.post(self._url, json=fields, timeout=timeout)
        except httpx2.TimeoutException:
            return Failure("timeout")
        except (httpx2.HTTPError, OSError, ValueError):  # The last two come of odd hosts and certificates.
            return Failure("error")
        if not response.is_success:
            return _failure(response.status_code, response.headers, response.text, fields)
        try:
            # msgspec's own parser refuses half a surrogate pair, and a token can end in the middle of one.
            completion = msgspec.convert(json.loads(response.content), _Completion)
        except (ValueError, RecursionError):
            return Exchange(prompt=fields["messages"], unusable="unreadable")
        first = completion.choices[0] if completion.choices else _Alternative()
        # OpenRouter has sent its 200 before the model starts, so it puts the real status in the body.
        if (inside := completion.error or first.error) or (first.finish_reason or "").lower() == "error":
            code = str(inside.get("code")) if isinstance(inside, dict) else ""
            status = int(code) if re.fullmatch("[45][0-9][0-9]", code) else 200
            return _failure(status, response.headers, str(inside), fields)
        return self._exchange(fields, first, completion.usage)

    def _exchange(self, fields: Mapping[str, Any], first: _Alternative, usage: object) -> Exchange:
        message = first.message or _Content()
        reply, beside = (
            self.hider.hide(each.encode(errors="replace").decode()) for each in (message.text, message.thinking)
        )
        counted = _counted(usage)
        letters = sum(len(each["content"]) for each in fields["messages"]), len(reply) + len(beside)
        asked, answered = (
            -(-size // LETTERS_A_TOKEN) if count is None else int(count)
            for count, size in zip(counted, letters, strict=True)
        )
        at_limit = counted[1] is not None and counted[1] in map(fields.get, LIMITS)
        return Exchange(
            prompt=fields["messages"],
            reply=reply,
            reasoning="\n\n".join(filter(None, (beside.strip(), thinking_in(reply)))),
            unusable=_trouble(message, (first.finish_reason or "").lower(), at_limit),
            prompt_tokens=asked,
            completion_tokens=answered,
            reasoning_tokens=int(_number(usage, "completion_tokens_details", "reasoning_tokens") or 0),
            estimated=None in counted,
            cost=self._price.of(asked, answered) if self._price else _number(usage, "cost"),
        )


def _trouble(message: _Content, ending: str, at_limit: bool) -> Trouble | None:
    """No part of an unfinished reply is used: it may be thinking, with nothing to mark it as that."""
    if ending in _OUT_OF_TOKENS or ending in _BROKEN_OFF or at_limit:
        return "cut-off"
    if ending == "content_filter" or message.refusal:
        return "filtered"
    return None if message.text.strip() else "empty"


def _counted(usage: object) -> tuple[float | None, float | None]:
    """Some proxies send zeros for what they did not count, and some services put thinking only in the total."""
    asked, answered = _number(usage, "prompt_tokens"), _number(usage, "completion_tokens")
    if not asked:
        return None, answered or None
    return asked, None if answered is None else max(answered, (_number(usage, "total_tokens") or 0) - asked)


def _number(found: object, *path: str) -> float | None:
    for name in path:
        found = found.get(name) if isinstance(found, dict) else None
    return found if isinstance(found, int | float) and 0 <= found < 1e12 else None


def _failure(status: int, headers: Mapping[str, str], words: str, fields: Mapping[str, Any]) -> Failure:
    if _FULL_CONTEXT.search(words) and status in (400, 413, 422, 500):
        return Failure("context-full", status)
    if "insufficient_quota" in words:  # OpenAI's 429 for an empty account, which no waiting cures.
        return Failure("refused", _NO_CREDIT)
    if 300 <= status < 500 and status not in (408, 409, 429):
        named = {*re.findall(r"\w+", words), *(["response_format"] if _SCHEMA.search(words) else [])}
        blames = [name for name in dict.fromkeys([*fields, *LIMITS]) if name in named - {"model", "messages"}]
        return Failure("refused", status, blames=tuple(blames))
    wait = seconds(headers.get("retry-after", ""))
    return Failure("rate-limit" if status == 429 else "error", status, wait if wait >= 0 else None)
