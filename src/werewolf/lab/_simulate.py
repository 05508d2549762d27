"""Many games of one deck, on as many cores as asked."""

import json
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TextIO

from werewolf._engine import Game, Refused, Role, Ruleset, setup_of
from werewolf._games import to_script
from werewolf.bots._llm_settings import Models
from werewolf.lab._cast import Cast, Counts, Player, by_bot, finder, from_bots, named
from werewolf.lab._interrupts import uninterrupted
from werewolf.lab._luck import any_seed, luck
from werewolf.lab._plan import plan_of
from werewolf.lab._play import Sitting, in_game
from werewolf.lab._records import Record
from werewolf.lab._report import Report, Tally
from werewolf.lab._run import Run, Terms
from werewolf.lab._spending import Spending
from werewolf.lab._table import SIDES, Table, check_counts, find_ruleset, set_table, side_of
from werewolf.lab._workers import Workers


def simulate(
    game: str,
    players: int,
    games: int,
    *,
    deck: Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
    bots: Player = "deducer",
    village: Player | None = None,
    wolves: Player | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    scripts: TextIO | str | os.PathLike[str] | None = None,
    progress: Callable[[int, int], object] | None = None,
    roles: Iterable[Role] = (),
    artifacts: Sequence[str] | None = None,
    records: str | os.PathLike[str] | None = None,
    models: Models | None = None,
    concurrency: int | None = None,
    cap_tokens: int | None = None,
    cap_cost: float | None = None,
    spending: Callable[[Mapping[str, Spending]], object] | None = None,
) -> Report:
    """Plays `games` games and reports who won. After Ctrl-C it reports those that were finished.

    A bot is a name or an instance, and `village` and `wolves` override `bots` by the card dealt. `jobs` is the number
    of processes, or None for one on each core. `scripts`, a path or an open file, is given each game as a line of
    JSON. `progress` is called with the number of games played and the number to play. `roles` adds your own, for
    the deck to name: see `werewolf.roles`. `artifacts` are those in a Curator's pile, if not all.
    With an Alpha Wolf, the deck ends with the center wolf.

    A card goes by its team: the Minion with the wolves, the Doppelganger with the village, and the Tanner with neither.
    Further processes import your script if it defines a bot, so it then needs an `if __name__ == "__main__":` guard.
    A bot that raises an error or answers illegally ends the run with a `Refused` that names it, the game and the seed.
    With one job, the error is its `__cause__`.

    `records` is a file that is given each game with its talk and calls, and from which a later call goes on.
    `models` is a models file, or a dict in that shape, whose names can then stand for bots. `concurrency` is the most
    requests in flight. The run stops once the models together have used `cap_tokens` or `cap_cost`, and
    `spending` is called with what each has used so far.
    """
    table = set_table(find_ruleset(game, roles), players, deck, options, artifacts)
    check_counts(games=games)
    find = finder(models)
    cast, lineup = line_up(table.rules, find(bots), village and find(village), wolves and find(wolves))
    terms = Terms(records, None, concurrency, cap_tokens, cap_cost, progress, spending)
    terms.check(cast.models, scripts)
    seed = before.seed if seed is None and (before := terms.earlier_plan()) else any_seed(seed)
    plan = plan_of(table, cast, seed, {side_of(table.rules, card): lineup[card] for card in table.deck})
    workers = Workers(cast, jobs)
    run = Run(plan, cast, workers, range(games), terms, {})
    work = partial(_play_batch, table, lineup, seed, scripts is not None)
    total = Tally()
    counts: Counts = Counter()
    with suppress(KeyboardInterrupt), workers, run, _writer(scripts) as write:
        for (tally, lines), counted in map(_counted, run.deals()) if run.is_needed else workers.map(work, range(games)):
            with uninterrupted():
                write(lines)
                total.add(tally)
                counts.update(counted)
            if progress and not run.is_needed:
                progress(total.games, games)
    rounds = dict(sorted(total.rounds.items()))
    wins, cards = total.by_team(table), total.by_card(table)
    return Report(total.games, seed, wins, cards, rounds, by_bot(counts), total.games < games, run.bill, run.stopped)


def line_up(rules: Ruleset, bots: Player, village: Player | None, wolves: Player | None) -> tuple[Cast, dict[str, str]]:
    """The bots, and the name of the one that plays each card."""
    sides = dict.fromkeys(SIDES.values(), bots) | {"village": village or bots, "wolves": wolves or bots}
    names = dict(zip(sides, named(sides.values()), strict=True))
    cast = Cast(rules.id, {names[side]: player for side, player in sides.items()})
    return cast, {card: names[side_of(rules, card)] for card in rules.roles}


def play_one(table: Table, cast: Cast, lineup: Mapping[str, str], seed: int, *place: int) -> Game:
    """`place` tells this game from the others of its seed, and ends with its number."""
    rng = luck(seed, *place)
    game = table.deal(rng)
    bots = {player: cast.bots[lineup[card]] for player, card in setup_of(game).players.items()}
    try:
        Sitting(game, bots, rng, cast.name_of).play()
    except Refused as fault:
        raise in_game(fault, seed, place[-1]) from fault.__cause__
    return game


def _play_batch(
    table: Table, lineup: Mapping[str, str], seed: int, scripts: bool, cast: Cast, numbers: range
) -> tuple[Tally, str]:
    tally, lines = Tally(), []
    for number in numbers:
        game = play_one(table, cast, lineup, seed, number)
        tally.count(game)
        if scripts:
            lines.append(json.dumps(to_script(game)) + "\n")
    return tally, "".join(lines)


def _counted(deal: Sequence[Record]) -> tuple[tuple[Tally, str], Counts]:
    (record,), tally = deal, Tally()
    tally.count(record.replay())
    return (tally, json.dumps(record.script) + "\n"), from_bots(record.counters)


@contextmanager
def _writer(scripts: TextIO | str | os.PathLike[str] | None) -> Iterator[Callable[[str], object]]:
    """A path is opened only once there is a game to write, so a run that cannot start leaves an old file alone."""
    if not isinstance(scripts, str | os.PathLike):
        yield len if scripts is None else scripts.write
        return
    path, file = Path(scripts), None

    def write(lines: str) -> None:
        nonlocal file
        file = file or stack.enter_context(path.open("w", encoding="utf-8", newline="\n"))
        file.write(lines)

    try:
        with ExitStack() as stack:
            yield write
    except OSError as error:
        raise Refused("lab-unwritable", file=str(path), cause=error.strerror or str(error)) from None
