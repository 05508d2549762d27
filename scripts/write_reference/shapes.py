"""Reads the protocol's structs and typed dicts, and writes their types as TypeScript would."""

import json
from dataclasses import dataclass
from typing import Any

from msgspec import NODEFAULT, inspect

from .markdown import sentences

_PLAIN: dict[type, str] = {
    inspect.StrType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
    inspect.AnyType: "any",
}


@dataclass(frozen=True)
class Field:
    """`spare` is whether a sender may leave it out, and `missing` whether the server ever does."""

    name: str
    kind: str
    about: str
    bounds: str
    default: object
    spare: bool
    missing: bool


@dataclass(frozen=True)
class Shape:
    name: str
    about: str
    fields: list[Field]


def shape_of(cls: type) -> Shape:
    return _shape(inspect.type_info(cls), [])


def shapes_in(*roots: type) -> list[Shape]:
    """These, and then by name all that they hold."""
    waiting: list[Any] = [inspect.type_info(root) for root in roots]
    found: dict[str, Shape] = {}
    while waiting:
        kind = waiting.pop()
        if kind.cls.__name__ not in found:
            found[kind.cls.__name__] = _shape(kind, waiting)
    return [found.pop(root.__name__) for root in roots] + [found[name] for name in sorted(found)]


def about(cls: type) -> str:
    """Never its parent's docstring."""
    return sentences(vars(cls).get("__doc__") or "")


def _shape(kind: Any, met: list[Any]) -> Shape:
    sends_defaults = isinstance(kind, inspect.StructType) and not kind.cls.__struct_config__.omit_defaults
    fields = []
    for each in kind.fields:
        default = each.default if each.default_factory is NODEFAULT else each.default_factory()
        missing = not (each.required or (sends_defaults and default is not NODEFAULT))
        says = (getattr(each.type, "extra_json_schema", None) or {}).get("description", "")
        written = _written(each.type, met)
        fields.append(Field(each.name, written, says, _bounds(each.type), default, not each.required, missing))
    return Shape(kind.cls.__name__, about(kind.cls), fields)


def _written(kind: Any, met: list[Any]) -> str:
    """Each shape that it names is added to `met`."""
    match kind:
        case inspect.Metadata():
            return _written(kind.type, met)
        case inspect.TypedDictType() | inspect.StructType():
            met.append(kind)
            return str(kind.cls.__name__)
        case inspect.UnionType():  # Sorted, since Python's caches may hand back an equal union in another order.
            members = sorted(_written(each, met) for each in kind.types)
            return " | ".join(sorted(members, key="null".__eq__))
        case inspect.LiteralType():
            return " | ".join(sorted(map(json.dumps, kind.values)))
        case inspect.DictType():
            return f"Record<string, {_written(kind.value_type, met)}>"
        case inspect.TupleType():
            return f"[{', '.join(_written(each, met) for each in kind.item_types)}]"
        case inspect.CollectionType():
            item = _written(kind.item_type, met)
            return f"({item})[]" if " | " in item else f"{item}[]"
    return _PLAIN[type(kind)]


def _bounds(kind: Any) -> str:
    match kind:
        case inspect.Metadata():
            return _bounds(kind.type)
        case inspect.UnionType():
            return "".join(map(_bounds, kind.types))
        case inspect.IntType(le=int(most)):
            return f"{kind.ge} to {most}"
        case inspect.StrType(max_length=int(most)):
            return f"up to {most} characters"
        case inspect.CollectionType(max_length=int(most)):
            return f"up to {most}"
    return ""
