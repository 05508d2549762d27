"""Writes the page as the games come, and puts it in place only once it is whole."""

import base64
import hashlib
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any, Self

from werewolf._engine import Refused
from werewolf._text import say, tool_catalog, visible
from werewolf.lab._entries import MEASURES
from werewolf.lab._lines import failing_as
from werewolf.lab._page.steps import Shown, as_json
from werewolf.lab._plan import Plan
from werewolf.lab._results import Results

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parents[1]
# They become one module, so no two may declare the same name, and each comes after those that it imports.
_SCRIPTS = ("../../_web/js/core/dom.js", "data.js", "parts.js", "standings.js", "finder.js", "game.js", "main.js")
_STYLES = ("page.css", "standings.css", "finder.css", "game.css")
_IMPORT = re.compile(r"^import [^;]+;\n", re.MULTILINE)


class Page:
    def __init__(self, path: Path, records: Path) -> None:
        if path.is_dir():
            raise Refused("report-out-is-folder", file=str(path))
        if path.exists() and path.samefile(records):
            raise Refused("report-out-is-records", file=str(path))
        self._path, self._source = path, records.name
        self._draft = path.with_name(f"{path.name}.part")
        self._games: list[dict[str, Any]] = []
        self._cards: set[tuple[str, str]] = set()
        self._script = "".join(_IMPORT.sub("", (_HERE / name).read_text("utf-8")) for name in _SCRIPTS)

    def __enter__(self) -> Self:
        style = "".join((_HERE / name).read_text("utf-8") for name in _STYLES)
        policy = (
            f"default-src 'none'; script-src {_digest(self._script)}; style-src {_digest(style)}; img-src data:; "
            "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
        )
        with failing_as("lab-unwritable", self._path):
            self._file = self._draft.open("w", encoding="utf-8", newline="\n")
        self._write(
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
            f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
            f'<link rel="icon" href="{_picture(_PACKAGE / "_web/art/favicon.svg")}">\n'
            f"<title>{escape(say('report-title', file=self._source))}</title>\n<style>{style}</style>\n"
            f'<body><div id="page"></div><noscript>{escape(say("report-no-script"))}</noscript>\n'
        )
        return self

    def __exit__(self, *error: object) -> None:
        with suppress(OSError):  # A full disk has been reported already.
            self._file.close()
        self._draft.unlink(missing_ok=True)

    def add(self, game: Shown) -> None:
        self._write(f'<script type="text/plain" id="game-{len(self._games)}">{game.packed}</script>\n')
        self._games.append(game.listed)
        self._cards |= game.cards

    def finish(self, results: Results, runs: Sequence[Plan]) -> None:
        data = {
            "source": visible(self._source),
            "words": tool_catalog("report"),
            "groups": MEASURES,
            "results": results,
            "runs": [_run(run) for run in runs],
            "pictures": _pictures(self._cards),
            "games": self._games,
        }
        inert = as_json(data).decode().replace("<", "\\u003c")  # Nothing in it can then end its element.
        self._write(f'<script type="application/json" id="data">{inert}</script>\n')
        self._write(f'<script type="module">{self._script}</script>\n')
        with failing_as("lab-unwritable", self._path):
            self._file.close()
            self._draft.replace(self._path)

    def _write(self, text: str) -> None:
        with failing_as("lab-unwritable", self._path):
            self._file.write(text)


def _run(run: Plan) -> dict[str, Any]:
    table = run.table
    title = say("report-run", game=table.game, players=len(table.seats), seed=str(run.seed), entrants=run.entrants)
    return {"title": title, "settings": {"deck": table.deck, "options": table.options, "models": run.models}}


def _pictures(cards: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A card that has no picture in its own game takes its namesake's."""
    files = {
        (file.parts[-4].replace("_", "-"), file.parts[-2].replace("_", "-")): file
        for file in sorted(_PACKAGE.glob("_games/*/roles/*/picture.svg"))
    }
    namesakes = {card: file for (_, card), file in files.items()}
    found = {f"{game}-{card}": files.get((game, card)) or namesakes.get(card) for game, card in sorted(cards)}
    return {card: _picture(file) for card, file in found.items() if file}


def _picture(file: Path) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(file.read_bytes()).decode()}"


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
