"""`werewolf tournament`."""

from typing import Annotated

import typer

from werewolf import lab
from werewolf._cli import lab_parts as parts
from werewolf._cli.lab_results import show_results
from werewolf._cli.own_roles import RoleFolders
from werewolf._cli.values import File, Whole, Word
from werewolf._text import say
from werewolf.roles import load


def tournament(
    game: parts.Game,
    entrants: Annotated[list[Word], typer.Argument(metavar="BOT BOT...", help=say("help-tournament.entrants"))],
    players: parts.Players,
    deals: Annotated[Whole, typer.Option(metavar="N", help=say("help-tournament.deals"))] = 500,
    deck: parts.Deck = None,
    option: parts.Options = None,
    artifacts: parts.Artifacts = None,
    seed: parts.Seed = None,
    jobs: parts.Jobs = None,
    state: Annotated[File | None, typer.Option(metavar="FILE", help=say("help-tournament.state"))] = None,
    records: parts.Records = None,
    models: parts.Models = None,
    concurrency: parts.Concurrency = None,
    cap_tokens: parts.CapTokens = None,
    cap_cost: parts.CapCost = None,
    measure: Annotated[bool | None, typer.Option("--measure/--no-measure", help=say("help-measure"))] = None,
    as_json: parts.Json = False,
    folders: RoleFolders = None,
) -> None:
    with parts.playing() as progress:
        roles = load(*folders or ())
        standings = lab.tournament(
            game,
            players,
            entrants,
            deals,
            deck=None if deck is None else parts.read_cards(game, roles, deck),
            options=parts.read_options(option),
            seed=seed,
            jobs=jobs,
            state=state,
            progress=progress,
            roles=roles,
            artifacts=parts.read_artifacts(artifacts),
            records=records,
            models=models,
            concurrency=concurrency,
            cap_tokens=cap_tokens,
            cap_cost=cap_cost,
            spending=progress.spend,
            measure=measure,
        )
    parts.report(standings, as_json, _show)
    if standings.interrupted and not as_json:
        parts.advise(standings.stopped, bool(state or records), "tournament-no-state")
    parts.finish(standings.interrupted, standings.stopped)


def _show(standings: lab.Standings) -> None:
    print(say("tournament-played", deals=standings.deals, games=standings.games, seed=str(standings.seed)))
    if standings.resumed:
        print(say("tournament-resumed", deals=standings.resumed))
    if not standings.deals:
        return
    wins, interval = say("lab-heading.wins"), say("lab-heading.interval")
    rows = [(each.name, *parts.share(each.overall), *parts.points(each.lead)) for each in standings.entrants]
    parts.show_table([say("lab-heading.entrant"), wins, interval, say("lab-heading.lead"), interval], rows)
    for side in standings.entrants[0].wins:
        sided = [(each.name, *parts.share(each.wins[side])) for each in standings.entrants]
        parts.show_table([say(f"tournament-side.{side}"), wins, interval], sided)
    print()
    print(say("tournament-note"))
    if results := standings.results:
        if results.deals < standings.deals:
            print(say("report-partial", deals=results.deals))
        show_results(results)
