"""From a file of records to results and a page."""

import hashlib
import logging
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import msgspec
from msgspec import Struct

from werewolf._engine import Refused, Role
from werewolf._games.kits import AnyGame
from werewolf._games.written import replay_data
from werewolf._scripts.fields import within
from werewolf._text import say
from werewolf.lab._cast import Cast
from werewolf.lab._entries import Entry, entry_of
from werewolf.lab._ledger import Ledger
from werewolf.lab._lines import failing_as, placed_lines
from werewolf.lab._page import Page, Shown, shown
from werewolf.lab._plan import Plan
from werewolf.lab._records import Record, decode_record
from werewolf.lab._results import Results
from werewolf.lab._scrutiny import scrutinize
from werewolf.lab._workers import Workers

_log = logging.getLogger(__name__)


class _Line(Struct, frozen=True):
    number: int
    place: slice
    deal: object  # Equal for games that were dealt by the same luck, even in two runs.


def report(
    records: str | os.PathLike[str],
    out: str | os.PathLike[str] | None = None,
    *,
    jobs: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
    roles: Iterable[Role] = (),
) -> Results:
    """Rates and measures the entrants in a file of records, and with `out` writes it all as one page.

    In files that were joined, entrants of one name are one, as are deals of one seed and number. A damaged, repeated
    or newer line is refused by its number. A last line that a kill cut short is left out, with a warning.

    The page replaces an old one only once it is whole. It needs Safari 16.4, Chrome 108 or Firefox 125, and its content
    policy allows only its own script and style. Models' text is only ever text there, and a letter that would hide or
    reorder it is shown as `<U+202E>`.

    `roles` are needed only for a room's games that had roles of your own. The rest is as for `simulate`.
    """
    path = Path(records)
    with ExitStack() as stack:
        workers = stack.enter_context(Workers(Cast("", {}), jobs))
        lines, entrants, runs = _survey(path)
        page = None if out is None else stack.enter_context(Page(Path(out), path))
        deals: dict[object, list[Entry]] = {}
        done = 0
        for batch, _ in workers.map(partial(_study, path, lines, tuple(roles), bool(page)), range(len(lines))):
            for entry, game in batch:
                deals.setdefault(lines[done].deal, []).append(entry)
                done += 1
                if page and game:
                    page.add(game)
            if progress:
                progress(done, len(lines))
        ledger = Ledger(sorted(entrants))
        for deal in deals.values():
            ledger.add(deal)
        results = ledger.results()
        if page:
            page.finish(results, runs)
    return results


def _survey(path: Path) -> tuple[list[_Line], set[str], list[Plan]]:
    """Reads the whole file first, so that a bad line is refused before the long work begins."""
    if path.exists() and not path.is_file():
        raise Refused("report-not-a-file", file=str(path))
    lines: list[_Line] = []
    entrants: set[str] = set()
    runs: dict[bytes, Plan] = {}
    seen: dict[bytes, int] = {}
    number, end = 1, 0
    with failing_as("lab-unreadable", path), path.open("rb") as file:
        for record, place in placed_lines(path, decode_record):
            number += file.read(place.start - end).count(b"\n")
            digest, end = hashlib.sha256(file.read(place.stop - place.start)).digest(), place.stop
            if seen.setdefault(digest, number) != number:
                raise Refused("report-repeated", file=str(path), line=str(number), first=str(seen[digest]))
            if run := record.run:
                runs.setdefault(msgspec.json.encode(run), run)
            lines.append(_Line(number, place, (run.seed, record.deal) if run else number))
            entrants.update(record.seats.values())
        rest = file.read().rstrip(b" \t\r\n\0\x1a")
    torn = str(number + rest.count(b"\n"))
    if not lines:
        raise Refused("report-only-torn" if b"{" in rest else "report-empty", file=str(path), line=torn)
    if rest:
        _log.warning(say("report-torn", file=str(path), line=torn))
    return lines, entrants, list(runs.values())


def _study(
    path: Path, lines: Sequence[_Line], roles: Sequence[Role], show: bool, _: Cast, numbers: range
) -> list[tuple[Entry, Shown | None]]:
    studied = []
    with failing_as("lab-unreadable", path), path.open("rb") as file:
        for line in (lines[number] for number in numbers):
            file.seek(line.place.start)
            with within(str(path)), within(say("place-line", number=str(line.number))):
                record = decode_record(file.read(line.place.stop - line.place.start))
                game = _finished_game(record, roles)
                findings = scrutinize(game, [each.heard for each in record.talk])
            entry = entry_of(game, record.seats, findings, record.calls)
            studied.append((entry, shown(record, game, findings) if show else None))
    return studied


def _finished_game(record: Record, roles: Sequence[Role]) -> AnyGame:
    with within("script"):
        game = record.replay() if record.run else replay_data(record.script, roles)
    if not game.result:
        raise Refused("report-unfinished")
    if {*game.result.winners} != {*record.winners}:
        raise Refused("report-other-winners")
    if empty := [player for player in game.seats if player not in record.seats]:
        raise Refused("report-empty-seats", players=empty)
    for call in record.calls:
        if call.seat not in game.seats:
            raise Refused("unknown-player", name=call.seat, known=game.seats)
        amounts = (call.prompt_tokens, call.completion_tokens, call.reasoning_tokens, call.cost or 0, call.seconds)
        if not all(0 <= each < 1e12 for each in amounts):
            raise Refused("report-bad-amount", player=call.seat)
    return game
