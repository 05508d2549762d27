"""`werewolf report`."""

import json
from typing import Annotated

import msgspec
import typer

from werewolf import lab
from werewolf._cli import lab_parts as parts
from werewolf._cli.lab_results import show_results
from werewolf._cli.own_roles import RoleFolders
from werewolf._cli.values import File
from werewolf._text import say
from werewolf.roles import load


def report(
    file: Annotated[File, typer.Argument(metavar="FILE", help=say("help-report.file"), readable=False)],
    out: Annotated[File | None, typer.Option(metavar="PAGE.html", help=say("help-report.out"), readable=False)] = None,
    jobs: parts.Jobs = None,
    as_json: parts.Json = False,
    folders: RoleFolders = None,
) -> None:
    with parts.playing("report-working") as progress:
        results = lab.report(file, out, jobs=jobs, progress=progress, roles=load(*folders or ()))
    if as_json:
        print(json.dumps(msgspec.to_builtins(results)))
        return
    print(say("report-read", games=results.games, deals=results.deals))
    show_results(results, wins=True)
    parts.show_bill({each.name: each.spending for each in results.entrants if each.spending})
    print()
    print(say("report-written", file=str(out)) if out else say("report-no-page"))
