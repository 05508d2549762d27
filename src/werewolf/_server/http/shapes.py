"""The shapes of the protocol's bodies and messages, and the OpenAPI description and JSON Schema made from them."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from werewolf._games import GAMES
from werewolf._room.commands import FromSeat
from werewolf._room.views.shapes import TakeoverView, View
from werewolf._text import ENGLISH


class NewRoom(Struct):
    name: str
    game: str = GAMES[0]
    settings: dict[str, Any] | None = None
    practice: bool = False


class Named(Struct):
    name: str


class Handoff(Struct):
    handoff: str


class Token(Struct):
    token: str


class Opened(Struct):
    code: str
    token: str


class Refusal(Struct):
    why: str
    reason: str


class Hello(Struct, tag_field="type", tag="hello"):
    """The first message. This socket's sentences are in its `language`."""

    token: str
    language: str = ENGLISH
    patches: Annotated[bool, Meta(description="Asks for a `patch` in place of every view after the first.")] = False


class Ping(Struct, tag_field="type", tag="ping"):
    """Asks for a `pong`."""


class NewView(Struct, tag_field="type", tag="view"):
    """After the hello, and then whenever this device's view changes. A slow reader gets only the newest."""

    view: View


class Operation(Struct):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = None


class Patch(Struct, tag_field="type", tag="patch"):
    """A JSON Patch (RFC 6902) on the last view that this socket was sent, whole or patched."""

    ops: list[Operation]


class Ack(Struct, tag_field="type", tag="ack"):
    """The command is stored. Its view follows."""

    id: str


class Refused(Refusal, tag_field="type", tag="refused"):
    """Nothing changed, except that after `not-saved` the command may yet appear: send it again with the same `id`. `id`
    is null if it could not be read or is too long.
    """

    id: str | int | None


class Pong(Struct, tag_field="type", tag="pong"):
    """Answers a `ping` with the server's time."""

    now: float


def socket_schema() -> dict[str, Any]:
    kinds = [Hello | Ping | FromSeat, NewView | Patch | Ack | Refused | Pong, View, TakeoverView]
    (sent, received, *views), shapes = msgspec.json.schema_components(kinds)
    shapes["NewView"]["properties"]["view"] = {"anyOf": views}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "anyOf": [{"$ref": "#/$defs/FromClient"}, {"$ref": "#/$defs/FromServer"}],
        "$defs": shapes | {"FromClient": sent, "FromServer": received},
    }


_BODIES = (NewRoom, Named, Handoff, Token, Opened, Refusal)


def body_schemas() -> dict[str, Any]:
    return msgspec.json.schema_components(_BODIES, ref_template="#/components/schemas/{name}")[1]


def described(body: type | None = None, answer: type | None = None, status: int = 200, token: bool = False) -> Any:
    """A route's part of the OpenAPI description, as keywords for its decorator."""
    extra: dict[str, Any] = {
        "responses": {
            str(status): {"description": "OK"} | _content(answer),
            "default": {"description": "Refused"} | _content(Refusal),
        }
    }
    if body:
        extra["requestBody"] = {"required": True} | _content(body)
    return {"status_code": status, "openapi_extra": extra | ({"security": [{"token": []}]} if token else {})}


def _content(shape: type | None) -> dict[str, Any]:
    schema = {"$ref": f"#/components/schemas/{shape.__name__}"} if shape else {"type": "object"}
    return {"content": {"application/json": {"schema": schema}}}
