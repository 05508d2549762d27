"""Bots against one another, on the same deals with the seats rotated."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

from werewolf._engine import Game, Refused, Role, setup_of
from werewolf.lab._cast import Cast, Counts, Player, by_bot, from_bots, named
from werewolf.lab._checkpoint import Saved, load, save
from werewolf.lab._interrupts import uninterrupted
from werewolf.lab._luck import any_seed
from werewolf.lab._plan import Plan, check_same, code_of
from werewolf.lab._play import play_fixture
from werewolf.lab._record_file import plan_in
from werewolf.lab._recording import recorded
from werewolf.lab._records import Record
from werewolf.lab._standings import DealResult, Score, Standings
from werewolf.lab._table import check_counts, find_ruleset, set_table, side_of
from werewolf.lab._workers import Workers

_SAVE_EVERY = 1.0  # Seconds, and so about the most work that a kill can lose.


def tournament(
    game: str,
    players: int,
    entrants: Sequence[Player],
    deals: int,
    *,
    deck: Sequence[str] | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    jobs: int | None = 1,
    state: str | os.PathLike[str] | None = None,
    progress: Callable[[int, int], object] | None = None,
    roles: Iterable[Role] = (),
    artifacts: Sequence[str] | None = None,
    records: str | os.PathLike[str] | None = None,
) -> Standings:
    """Plays each deal once for each entrant, moving them all one seat along, so that each plays every hand.

    The score is kept in the file `state`, and a later call with the same plan goes on from there, up to `deals` in all.
    After Ctrl-C it reports the deals that were finished. The other arguments are as for `simulate`.
    """
    table = set_table(find_ruleset(game, roles), players, deck, options, artifacts)
    check_counts(deals=deals)
    cast = _enter(table.game, entrants)
    workers = Workers(cast, jobs)
    path = None if state is None else Path(state)
    saved = load(path) if path else None
    records = None if records is None else Path(records)
    before = saved.plan if saved else plan_in(records)
    seed = before.seed if before and seed is None else any_seed(seed)
    plan = Plan(table, tuple(cast.bots), tuple(map(code_of, cast.bots.values())), seed)
    if path and saved:
        check_same(path, saved.plan, plan)
        if saved.score.deals > deals:
            raise Refused("tournament-longer", file=str(path), played=saved.score.deals, deals=deals)
    score = saved.score if saved else Score.blank(len(cast.bots), table.sides)
    resumed = kept = score.deals
    counts = from_bots(score.counters)

    def keep() -> None:
        nonlocal kept
        score.counters = by_bot(counts)
        if path and score.deals > kept:
            kept = score.deals
            save(path, Saved(plan, score))

    due = monotonic()  # The first deal is saved at once, so that a bad path shows early.
    with suppress(KeyboardInterrupt), workers:
        try:
            todo = range(resumed, deals)
            whole = records and _whole_deals(plan, recorded(plan, workers, todo, records))
            for results, counted in whole or workers.map(partial(_play_deals, plan), todo):
                with uninterrupted():
                    for result in results:
                        score.add(result)
                    counts.update(counted)
                    if monotonic() >= due:
                        keep()
                        due = monotonic() + _SAVE_EVERY
                if progress:
                    progress(score.deals, deals)
        finally:
            with uninterrupted():
                keep()
    ranked, games = score.ranked(plan.entrants), score.deals * len(plan.entrants)
    return Standings(score.deals, games, seed, ranked, score.counters, resumed, interrupted=score.deals < deals)


def _enter(game: str, entrants: Sequence[Player]) -> Cast:
    if isinstance(entrants, str):
        raise Refused("lab-not-a-list", given=entrants)
    if len(entrants) < 2:
        raise Refused("tournament-too-few", count=len(entrants))
    names = named(entrants)
    for name, count in Counter(names).items():
        if count > 1:
            raise Refused("tournament-repeated", bot=name)
    # Sorted, so that the order in which they were listed changes nothing.
    return Cast(game, dict(sorted(zip(names, entrants, strict=True), key=lambda entry: entry[0])))


def _play_deals(plan: Plan, cast: Cast, numbers: range) -> list[DealResult]:
    results = []
    for fixtures in (list(plan.fixtures(number)) for number in numbers):
        for fixture in fixtures:
            play_fixture(fixture, cast, plan.seed)
        results.append(_result(plan, [(each.game, each.seats) for each in fixtures]))
    return results


def _whole_deals(plan: Plan, records: Iterable[Record]) -> Iterator[tuple[list[DealResult], Counts]]:
    begun: dict[int, list[Record]] = {}
    for record in records:
        begun.setdefault(record.deal, []).append(record)
        if len(begun[record.deal]) == plan.games_a_deal:
            deal = sorted(begun.pop(record.deal), key=lambda each: each.number)
            counts: Counts = Counter()
            for each in deal:
                counts.update(from_bots(each.counters))
            yield [_result(plan, [(each.replay(), each.seats) for each in deal])], counts


def _result(plan: Plan, games: Sequence[tuple[Game, Mapping[str, str]]]) -> DealResult:
    """Of one deal, from its finished games and who sat where in each."""
    rules = plan.table.rules
    sides = {player: side_of(rules, card) for player, card in setup_of(games[0][0]).players.items()}
    result = {side: (seats, [0] * len(plan.entrants)) for side, seats in Counter(sides.values()).items()}
    for game, seating in games:
        assert game.result
        for player in game.result.winners:
            result[sides[player]][1][plan.entrants.index(seating[player])] += 1
    return result
