"""From one view to the next as a JSON Patch (RFC 6902).

Invariant: it is worked out from the two views' bytes and nothing else, so it tells a device nothing that they do not.
"""

from functools import lru_cache
from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import Raw
from msgspec.json import Decoder, encode

from werewolf._room.views.cache import Encoded

_SMALL = 128  # In bytes. Such a value is sent whole, since the paths to its parts would be as long.
_OBJECT, _ARRAY = b"{["
_members = Decoder(dict[str, Raw]).decode
_items = Decoder(list[Raw]).decode

_Op = dict[str, Any]


def patch(old: Encoded, new: Encoded) -> bytes:
    """Its operations, with no brackets round them. There are none if only the order of the view's fields differs."""
    if len(old.public) != len(new.public):  # One of them is a takeover's, whose fields are in other runs.
        return _of_run(old.members, new.members)
    public = _of_public(old.public, new.public)
    own = _of_run(old.own, new.own)
    return b"%b,%b" % (public, own) if public and own else public or own


@lru_cache(maxsize=8)  # A table's devices ask in a row.
def _of_public(old: tuple[bytes, ...], new: tuple[bytes, ...]) -> bytes:
    return b",".join(filter(None, map(_of_run, old, new)))


def _of_run(old: bytes, new: bytes) -> bytes:
    if old == new:
        return b""
    was, now = _members(b"{%b}" % old), _members(b"{%b}" % new)
    ops: list[_Op] = [{"op": "remove", "path": _path("", name)} for name in was if name not in now]
    for name, value in now.items():
        if name not in was:
            ops.append({"op": "add", "path": _path("", name), "value": value})
        elif was[name] != value:
            ops += _of_value(was[name], value, _path("", name))
    return encode(ops)[1:-1]


def _of_value(old: Raw, new: Raw, path: str) -> list[_Op]:
    if len(new) > _SMALL and (kind := memoryview(new)[0]) == memoryview(old)[0] and kind in (_OBJECT, _ARRAY):
        ops = _of_object(old, new, path) if kind == _OBJECT else _of_array(old, new, path)
        if ops and len(encode(ops)) < len(new):
            return ops
    return [{"op": "replace", "path": path, "value": new}]


def _of_object(old: Raw, new: Raw, path: str) -> list[_Op]:
    """None if its keys differ, even in order, which no operation can set right and a page may show."""
    was, now = _members(old), _members(new)
    if list(was) != list(now):
        return []
    changed = [name for name, value in now.items() if was[name] != value]
    return [op for name in changed for op in _of_value(was[name], now[name], _path(path, name))]


def _of_array(old: Raw, new: Raw, path: str) -> list[_Op]:
    """Chat loses its first lines as it grows, and a claim that is made again goes from the middle to the end."""
    was, now = _items(old), _items(new)
    ops: list[_Op] = []
    changed = _changed(was, now)
    if changed[1:] and now[start := changed[0]] in was[start:]:
        gone = was.index(now[start], start) - start
        del was[start : start + gone]
        ops += [{"op": "remove", "path": f"{path}/{start}"}] * gone
        changed = _changed(was, now)
    for index in changed:
        ops += _of_value(was[index], now[index], f"{path}/{index}")
    ops += [{"op": "remove", "path": f"{path}/{len(now)}"}] * (len(was) - len(now))
    return ops + [{"op": "add", "path": f"{path}/-", "value": item} for item in now[len(was) :]]


def _changed(was: list[Raw], now: list[Raw]) -> list[int]:
    return list(compress(count(), map(ne, was, now)))


def _path(parent: str, name: str) -> str:
    """A key may be a player's name."""
    return f"{parent}/{name.replace('~', '~0').replace('/', '~1')}"
