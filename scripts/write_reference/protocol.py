"""Routes, messages, refusals and the view, from the server's own description of itself and from its structs."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args
from unittest.mock import Mock

from msgspec import NODEFAULT
from starlette.testclient import TestClient

from werewolf._room import commands
from werewolf._room.limits import Limits
from werewolf._room.settings import Settings
from werewolf._room.state import _STEPS
from werewolf._room.views.shapes import TakeoverView, View
from werewolf._server.app import create_app
from werewolf._server.http import shapes as wire
from werewolf._server.http.wire import _STATUSES
from werewolf._text import ENGLISH, messages

from .markdown import blocks, code, literal, sentences, table
from .shapes import Field, Shape, about, shape_of, shapes_in

_SENDERS = {
    commands.SeatCommand: "From any seat",
    commands.HostCommand: "From the host",
    commands.StepCommand: "For the current step",
    commands.ConsoleCommand: "From a moderator",
}
_FEW = 3  # A shape with no more descriptions than this needs no table of its own.


def settings() -> str:
    shape = shape_of(Settings)
    rows = (
        (code(each.name), _kind(each), "" if each.default is NODEFAULT else literal(each.default), each.about)
        for each in shape.fields
    )
    return blocks(shape.about, table(("Setting", "Type", "Default", "Meaning"), rows))


def routes() -> str:
    app = create_app(Mock(limits=Limits(), roles=()), ("127.0.0.1", 0), "")  # It is asked nothing about any room.
    paths = TestClient(app).get("/openapi.json").json()["paths"]
    rows = (_route(f"{method.upper()} {path}", each) for path in sorted(paths) for method, each in paths[path].items())
    return table(("Request", "Token", "Body", "Answer", "Does"), rows)


def _route(request: str, operation: dict[str, Any]) -> tuple[str, ...]:
    status, answer = next(iter(operation["responses"].items()))
    return (
        code(re.sub(r"\{(\w+)\}", lambda part: part[1].upper(), request)),
        "Yes" * ("security" in operation),
        _body(operation["requestBody"]) if "requestBody" in operation else "",
        sentences(status, _body(answer)),
        sentences(operation["summary"], operation.get("description", "")),
    )


def _body(part: dict[str, Any]) -> str:
    schema = part["content"]["application/json"]["schema"]
    if "$ref" not in schema:
        return ""
    return code("{" + ", ".join(each.name + "?" * each.spare for each in shape_of(_named(schema)).fields) + "}")


def _named(schema: dict[str, str]) -> Any:
    return getattr(wire, schema["$ref"].rpartition("/")[2], None)


def from_server() -> str:
    return _messages(map(_named, wire.socket_schema()["$defs"]["FromServer"]["anyOf"]))


def operation() -> str:
    return f"An `Operation` has {', '.join(_inline(each, each.spare) for each in shape_of(wire.Operation).fields)}."


def from_client() -> str:
    """But for the commands."""
    return _messages(filter(None, map(_named, wire.socket_schema()["$defs"]["FromClient"]["anyOf"])))


def seat_commands() -> str:
    parts = []
    for sender, heading in _SENDERS.items():
        own = sorted((each for each in get_args(commands.FromSeat) if each.__base__ is sender), key=_tag)
        parts += [f"#### {heading}", about(sender), _messages(own, but="id")]
    return blocks(*parts)


def _messages(kinds: Iterable[type], but: str = "") -> str:
    rows = []
    for kind in kinds:
        shape = shape_of(kind)
        fields = (_inline(each, each.spare, defaults=True) for each in shape.fields if each.name != but)
        rows.append((code(_tag(kind)), ", ".join(fields), shape.about))
    return table(("`type`", "Fields", "Meaning"), rows)


def _tag(kind: Any) -> str:
    return str(kind.__struct_config__.tag)


def statuses() -> str:
    return table(("Status", "`why`"), ((str(status), code(*sorted(whys))) for status, whys in _STATUSES.items()))


def other_refusals() -> str:
    """A test holds these lists to the code. What is worded only for the terminal reaches no client."""
    released = Path(__file__).parents[2] / "tests" / "released"
    listed = "\n".join((released / name).read_text(encoding="utf-8") for name in ("surface.txt", "added.txt"))
    worded = {each.id.name for each in messages(ENGLISH, lambda file: file not in ("narrator", "puzzle"))}
    whys = worded.intersection(re.findall(r"^why (.+)", listed, re.MULTILINE)).difference(*_STATUSES.values())
    return code(*sorted(whys))


def steps() -> str:
    return table(("`phase`", "`step.name`"), ((code(phase), code(*names)) for phase, names in _STEPS.items()))


def view() -> str:
    large, small = [], []
    for shape in shapes_in(View, TakeoverView):
        if shape.name == Settings.__name__:
            continue
        if sum(bool(each.about) for each in shape.fields) > _FEW:
            large.append(_large(shape))
        else:
            fields = ", ".join(_inline(each, each.missing) for each in shape.fields)
            small.append((code(shape.name), sentences(shape.about, fields)))
    return blocks(*large, "### The smaller types", table(("Type", "Fields"), small))


def _large(shape: Shape) -> str:
    rows = ((code(each.name + "?" * each.missing), _kind(each), each.about) for each in shape.fields)
    return blocks(f"### {shape.name}", shape.about, table(("Field", "Type", "Holds"), rows))


def _kind(field: Field) -> str:
    return ", ".join(filter(None, (code(field.kind), field.bounds)))


def _inline(field: Field, optional: bool, defaults: bool = False) -> str:
    default = f"by default {literal(field.default)}" if defaults and field.spare and field.default else ""
    notes = "; ".join(filter(None, (field.bounds, default, field.about.removesuffix("."))))
    return sentences(code(f"{field.name}{'?' * optional}: {field.kind}"), notes and f"({notes})")
