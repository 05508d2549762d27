"""The types against which the pages' scripts are checked."""

from werewolf._lesson.reference import AddedRole, RoleEntry
from werewolf._room.views.shapes import TakeoverView, View

from .shapes import shapes_in


def page_types() -> str:
    lines = ["// Written by scripts/write_reference, from the server's own types."]
    for shape in shapes_in(View, TakeoverView, RoleEntry, AddedRole):
        lines += ["", "/**", f" * @typedef {{object}} {shape.name}"]
        for field in shape.fields:
            lines.append(f" * @property {{{field.kind}}} {f'[{field.name}]' if field.missing else field.name}")
        lines.append(" */")
    return "\n".join([*lines, "", "export {};", ""])
