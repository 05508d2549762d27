"""Writes docs/reference.md and the pages' types from the code.

usage: scripts/uv run python -m scripts.write_reference

In `template.md`, `{{module:name}}` stands for that value, or for what that function returns if it is one of this
package's. `{{doc module:name}}` stands for its docstring.
"""

import inspect
import re
from pathlib import Path
from pkgutil import resolve_name

from .page_types import page_types

_HERE = Path(__file__).parent
ROOT = _HERE.parents[1]
_SLOT = re.compile(r"\{\{(doc )?([\w.]+:[\w.]*)\}\}")


def reference() -> str:
    return _SLOT.sub(_filled, (_HERE / "template.md").read_text(encoding="utf-8"))


def _filled(slot: re.Match[str]) -> str:
    if slot[2].startswith("."):
        return str(resolve_name(__name__ + slot[2])())
    value = resolve_name(slot[2])
    if slot[1]:
        return inspect.cleandoc(value.__doc__)
    if isinstance(value, tuple):
        return ", ".join(f"`{each}`" for each in value)
    return f"{value:,.0f}" if value >= 10_000 else f"{value:g}"


FILES = {"docs/reference.md": reference, "src/werewolf/_web/js/core/view-types.js": page_types}
