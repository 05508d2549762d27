"""`werewolf history`."""

import json
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

import typer

from werewolf import _games
from werewolf._cli.history_deleting import clear_leftovers, mark_deleted
from werewolf._cli.history_games import KeptGame, find_games
from werewolf._cli.history_reports import as_record, report, script_with_talk, summary, table
from werewolf._cli.serve import store_path
from werewolf._cli.store_flags import Data, Database, Json, sqlite_file
from werewolf._cli.terminal import readable_json
from werewolf._cli.values import File, plain
from werewolf._engine import Refused
from werewolf._store import Archive, StoreError
from werewolf._text import say

history = typer.Typer()

_Names = Annotated[list[str] | None, typer.Argument(metavar="[GAME]...", help=say("help-history.games"))]
_All = Annotated[bool, typer.Option("--all", help=say("help-history.all"))]


@history.callback(invoke_without_command=True)
def _group(context: typer.Context, data: Data = None, database: Database = None, as_json: Json = False) -> None:
    context.obj = data, database, as_json
    if context.invoked_subcommand is None:
        _list(context)


def _flags(context: typer.Context, data: Path | None, database: str | None, as_json: bool) -> tuple[Path, bool]:
    """The store and the format, from flags on either side of the subcommand."""
    early_data, early_database, early_json = context.obj
    path = sqlite_file(data or early_data, early_database if database is None else database, "history-postgres")
    return path, as_json or early_json


@history.command("list", help=say("help-history.list"))
def _list(
    context: typer.Context, names: _Names = None, data: Data = None, database: Database = None, as_json: Json = False
) -> None:
    path, as_json = _flags(context, data, database, as_json)
    # Before the first evening there is no store, which is no mistake. One that was asked for by name should be there.
    unused = not names and path == store_path(None, None) and not path.exists()
    games = [] if unused else find_games(path, names, everything=not names)
    if as_json:
        print(json.dumps({"games": [summary(game) for game in games]}))
    else:
        print(table(games) if games else say("history-empty", path=str(path)))


@history.command("show", help=say("help-history.show"))
def _show(
    context: typer.Context,
    names: _Names = None,
    player: Annotated[str | None, typer.Option("--as", metavar="NAME", help=say("help-replay.as"))] = None,
    everything: _All = False,
    data: Data = None,
    database: Database = None,
    as_json: Json = False,
) -> None:
    path, as_json = _flags(context, data, database, as_json)
    if reports := [report(game, player, as_json) for game in find_games(path, names, everything)]:
        print(("\n" if as_json else "\n\n").join(reports))


@history.command("export", help=say("help-history.export"))
def _export(
    context: typer.Context,
    names: _Names = None,
    to: Annotated[File | None, typer.Option(metavar="DIR", help=say("help-history.to"), readable=False)] = None,
    talk: Annotated[bool, typer.Option("--talk", help=say("help-history.talk"))] = False,
    records: Annotated[bool, typer.Option("--records", help=say("help-history.records"))] = False,
    everything: _All = False,
    data: Data = None,
    database: Database = None,
    as_json: Json = False,
) -> None:
    path, as_json = _flags(context, data, database, as_json)
    if records and to is not None:
        raise Refused("history-records-to")
    games = find_games(path, names, everything)
    scripts = {game.name: script_with_talk(game) if talk else _games.to_script(game.game) for game in games}
    if records:
        for number, game in enumerate(games, 1):
            print(json.dumps(as_record(game, number), separators=(",", ":")))
    elif to is not None:
        files = _save(scripts, to)
        _announce(as_json, {"files": files}, [say("history-saved", file=file) for file in files])
    elif as_json or len(games) == 1:
        for script in scripts.values():
            print(json.dumps(script) if as_json else _laid_out(script))
    elif games:
        raise Refused("history-needs-folder", count=len(games))


@history.command("delete", help=say("help-history.delete"))
def _delete(
    context: typer.Context,
    names: _Names = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help=say("help-history.yes"))] = False,
    everything: _All = False,
    data: Data = None,
    database: Database = None,
    as_json: Json = False,
) -> None:
    path, as_json = _flags(context, data, database, as_json)
    games = find_games(path, names, everything)
    if games and not yes:
        _confirm(games)
    with closing(Archive(path, writing=True)) as archive:
        rooms = mark_deleted(archive, games)
        deleted = [game.name for game in games]
        _announce(as_json, {"deleted": deleted}, [say("history-deleted", names=deleted, count=len(deleted))])
        _wipe(archive, path, rooms, deleting=True)


@history.command("scrub", help=say("help-history.scrub"))
def _scrub(context: typer.Context, data: Data = None, database: Database = None, as_json: Json = False) -> None:
    path, as_json = _flags(context, data, database, as_json)
    with closing(Archive(path, writing=True)) as archive:
        _wipe(archive, path, archive.rooms(), deleting=False)
    _announce(as_json, {"scrubbed": str(path)}, [say("history-scrubbed", path=str(path))])


def _wipe(archive: Archive, path: Path, rooms: Sequence[str], deleting: bool) -> None:
    try:
        for room in rooms:
            try:
                clear_leftovers(archive, room)
            except Refused as damage:
                if deleting:
                    raise
                print(damage, file=sys.stderr)
        put_off = deleting and archive.too_busy_to_rebuild()
        if not put_off:
            archive.rebuild()
        archive.cut_log()
    except (StoreError, Refused) as error:
        print(say("history-traces", path=str(path), cause=str(error)), file=sys.stderr)
        raise typer.Exit(1) from None
    if put_off:
        print(say("history-put-off", path=str(path)), file=sys.stderr)
        raise typer.Exit(1)


def _confirm(games: Sequence[KeptGame]) -> None:
    print(table(games), say("history-confirm", count=len(games)), sep="\n\n", end=" ", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        print(file=sys.stderr)
        raise Refused("history-unanswered")
    if plain(answer).casefold() not in say("history-confirm.yes").split(", "):
        print(say("history-kept"), file=sys.stderr)
        raise typer.Exit(1)


def _save(scripts: dict[str, dict[str, Any]], folder: Path) -> list[str]:
    files = {folder / f"{name}.json": f"{_laid_out(script)}\n".encode() for name, script in scripts.items()}
    try:
        for file, content in files.items():
            if file.exists() and file.read_bytes() != content:
                raise Refused("history-file-exists", file=str(file))
        folder.mkdir(parents=True, exist_ok=True)
        for file, content in files.items():
            file.write_bytes(content)
    except OSError as error:
        raise Refused("history-not-saved", path=str(folder), cause=error.strerror or str(error)) from None
    return [str(file) for file in files]


def _laid_out(script: dict[str, Any]) -> str:
    return readable_json(script)


def _announce(as_json: bool, fields: dict[str, object], lines: Sequence[str]) -> None:
    print(json.dumps(fields) if as_json else "\n".join(lines))
