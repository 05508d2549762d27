"""One seat's view, as far as it takes to play, kept up from whole views or from patches."""

import re

import jsonpatch
import msgspec
from msgspec import Raw

from benchmarks.server.players import View

_FIELDS = "|".join(View.__struct_fields__)
_MAY_MATTER = re.compile(f'"path":"(/G)?/({_FIELDS})[/"]'.encode())
_MATTERS = re.compile(f"/({_FIELDS})(/|$)")
_fields = msgspec.json.Decoder(dict[str, Raw]).decode


class Follower:
    """It reads as little as it can, and as late, since the generator shares the machine with the server."""

    def __init__(self):
        self._whole = self._parts = self._view = None

    def take(self, whole):
        self._whole, self._parts, self._view = whole, None, None

    def patch(self, ops, under=""):
        if not _MAY_MATTER.search(ops):
            return
        if self._parts is None:
            fields = _fields(self._whole)
            self._parts = {name: msgspec.json.decode(fields[name]) for name in View.__struct_fields__}
        moved = (op | {"path": op["path"].removeprefix(under)} for op in msgspec.json.decode(ops))
        jsonpatch.apply_patch(self._parts, [op for op in moved if _MATTERS.match(op["path"])], in_place=True)
        self._view = None

    @property
    def view(self):
        if not self._view:
            self._view = (
                msgspec.convert(self._parts, View) if self._parts else msgspec.json.decode(self._whole, type=View)
            )
        return self._view
