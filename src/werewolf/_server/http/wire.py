"""Reads the JSON that clients send, and words the answers."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from werewolf._engine import Refused
from werewolf._room.limits import Limits
from werewolf._server.ops import metrics
from werewolf._server.rooms.codes import digest_of
from werewolf._text import in_language, language_among

_Shape = TypeVar("_Shape")
_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_STATUSES = {
    401: ("wrong-token", "removed", "left", "seat-taken-over", "takeover-declined", "takeover-cancelled"),
    403: (
        "room-locked",
        "host-only",
        "not-seated",
        "seen-the-notebook",
        "bad-handoff",
        "wrong-origin",
        "bad-host-link",
        "no-host-pass",
        "not-your-table",
        "visitors-only-join",
    ),
    404: ("no-room", "no-game", "no-such-seat", "no-table-yet", "no-page", "puzzle-no-level", "puzzle-no-such"),
    405: ("wrong-method",),
    409: ("name-taken", "name-lookalike", "room-full", "room-worn-out", "game-under-way"),
    413: ("too-large",),
    429: ("too-many-takeovers", "too-many-guesses", "too-many-new-rooms", "too-many-own-rooms", "too-fast"),
    500: ("server-fault",),
    503: ("not-saved", "room-unreadable", "store-unreachable", "too-many-rooms"),
}


def check_nesting(data: str | bytes, most: int) -> None:
    text = data.encode(errors="replace") if isinstance(data, str) else data
    if text.count(b"[") + text.count(b"{") > most:
        outside_strings = b"".join(_ESCAPE.sub(b"", text).split(b'"')[::2])
        if max(accumulate((byte in b"[{") - (byte in b"]}") for byte in outside_strings), default=0) > most:
            raise Refused("too-deep", most=most)


def decode(decoder: "msgspec.json.Decoder[_Shape]", data: str | bytes) -> _Shape:
    try:
        return decoder.decode(data)
    except (ValueError, RecursionError) as error:
        raise Refused("malformed", cause=str(error).replace("$.", "")) from None


async def read_body(request: Request, decoder: "msgspec.json.Decoder[_Shape]") -> _Shape:
    limits: Limits = request.app.state.limits
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > limits.message_bytes:
            raise Refused("too-large", most=limits.message_bytes)
    check_nesting(body, limits.nesting)
    return decode(decoder, body)


def token_of(request: Request) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def bearer(request: Request) -> str:
    """The digest of the request's token, or nothing."""
    token = token_of(request)
    return "" if token is None else digest_of(token)


def language_of(request: Request) -> str:
    return language_among(request.headers.get("accept-language", ""))


def refusal_fields(refusal: Refused, language: str) -> dict[str, object]:
    metrics.REFUSALS.labels(refusal.why).inc()
    with in_language(language):
        return {"why": refusal.why, "reason": str(refusal)}


def json_response(content: object, status: int = 200) -> Response:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    return Response(msgspec.json.encode(content), status, headers, "application/json")


def refusal_response(request: Request, refusal: Refused) -> Response:
    status = next((status for status, causes in _STATUSES.items() if refusal.why in causes), 400)
    return json_response(refusal_fields(refusal, language_of(request)), status)
