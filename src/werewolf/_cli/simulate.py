"""`werewolf simulate`."""

from typing import Annotated

import typer

from werewolf import lab
from werewolf._cli import lab_parts as parts
from werewolf._cli.own_roles import RoleFolders
from werewolf._cli.values import File, Whole
from werewolf._text import say
from werewolf.roles import load


def simulate(
    game: parts.Game,
    players: parts.Players,
    games: Annotated[Whole, typer.Option(metavar="N", help=say("help-simulate.games"))] = 1000,
    deck: parts.Deck = None,
    option: parts.Options = None,
    artifacts: parts.Artifacts = None,
    bots: parts.Bots = "deducer",
    village: parts.Village = None,
    wolves: parts.Wolves = None,
    seed: parts.Seed = None,
    jobs: parts.Jobs = None,
    scripts: Annotated[File | None, typer.Option(metavar="FILE", help=say("help-simulate.scripts"))] = None,
    records: parts.Records = None,
    models: parts.Models = None,
    concurrency: parts.Concurrency = None,
    cap_tokens: parts.CapTokens = None,
    cap_cost: parts.CapCost = None,
    as_json: parts.Json = False,
    folders: RoleFolders = None,
) -> None:
    with parts.playing() as progress:
        roles = load(*folders or ())
        report = lab.simulate(
            game,
            players,
            games,
            deck=None if deck is None else parts.read_cards(game, roles, deck),
            options=parts.read_options(option),
            bots=bots,
            village=village,
            wolves=wolves,
            seed=seed,
            jobs=jobs,
            scripts=scripts,
            progress=progress,
            roles=roles,
            artifacts=parts.read_artifacts(artifacts),
            records=records,
            models=models,
            concurrency=concurrency,
            cap_tokens=cap_tokens,
            cap_cost=cap_cost,
            spending=progress.spend,
        )
    parts.report(report, as_json, _show)
    if report.interrupted and not as_json and (records or report.models):
        parts.advise(report.stopped, bool(records), "lab-resume.unkept")
    parts.finish(report.interrupted, report.stopped)


def _show(report: lab.Report) -> None:
    print(say("simulate-played", games=report.games, seed=str(report.seed)))
    if not report.games:
        return
    figures = say("lab-heading.wins"), say("lab-heading.interval")
    teams = [(say(f"lab-side.{side}"), *parts.share(rate)) for side, rate in report.wins.items()]
    parts.show_table([say("lab-heading.team"), *figures], teams)
    cards = [(card, *parts.share(rate)) for card, rate in report.roles.items()]
    parts.show_table([say("lab-heading.card"), *figures], cards)
    if list(report.rounds) != [1]:
        lengths = [(str(rounds), f"{games / report.games:.1%}") for rounds, games in report.rounds.items()]
        parts.show_table([say("lab-heading.rounds"), say("lab-heading.games")], lengths)
        mean = sum(rounds * games for rounds, games in report.rounds.items()) / report.games
        print(say("simulate-rounds", mean=f"{mean:.1f}"))
