"""Bots against one another, on the same deals with the seats rotated."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

from werewolf._engine import Game, Refused, Role, setup_of
from werewolf.bots import Bot, Heard
from werewolf.bots._llm_settings import Models
from werewolf.lab._cast import Cast, Counts, Player, by_bot, finder, from_bots, named
from werewolf.lab._checkpoint import Saved, load, save
from werewolf.lab._entries import entry_of
from werewolf.lab._interrupts import uninterrupted
from werewolf.lab._luck import any_seed
from werewolf.lab._plan import Plan, check_same, plan_of
from werewolf.lab._play import play_fixture
from werewolf.lab._records import Call
from werewolf.lab._run import Run, Terms
from werewolf.lab._scrutiny import scrutinize
from werewolf.lab._spending import Spending, charged
from werewolf.lab._standings import DealResult, Score, Standings
from werewolf.lab._table import check_counts, find_ruleset, set_table, side_of
from werewolf.lab._workers import Workers

_SAVE_EVERY = 1.0  # Seconds, and so about the most work that a kill can lose.
_SHARE_SAVING = 0.05  # Of the time, at most. A large field's state grows with its deals.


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
    models: Models | None = None,
    concurrency: int | None = None,
    cap_tokens: int | None = None,
    cap_cost: float | None = None,
    spending: Callable[[Mapping[str, Spending]], object] | None = None,
    measure: bool | None = None,
) -> Standings:
    """Plays each deal once for each entrant, moving them all one seat along, so that each plays every hand.

    The score is kept in the file `state`, and a later call with the same plan goes on from there, up to `deals` in all.
    It is saved about once a second, by replacing the file whole. A file is refused and left alone if it is damaged, or
    has another game, number of players, deck, options, artifacts, seed or entrants, or if a role of yours in the deck
    or the file that defines a bot of yours has changed.
    `measure` is whether lies and votes are judged with the solver, which by default they are if any entrant talks.
    After Ctrl-C it reports the deals that were finished. The other arguments are as for `simulate`.
    """
    table = set_table(find_ruleset(game, roles), players, deck, options, artifacts)
    check_counts(deals=deals)
    cast = _enter(table.game, entrants, models)
    terms = Terms(records, state, concurrency, cap_tokens, cap_cost, progress, spending)
    terms.check(cast.models)
    workers = Workers(cast, jobs)
    path = None if state is None else Path(state)
    saved = load(path) if path else None
    before = saved.plan if saved else terms.earlier_plan()
    seed = before.seed if before and seed is None else any_seed(seed)
    plan = plan_of(table, cast, seed)
    if path and saved:
        check_same(path, saved.plan, plan)
        if saved.score.deals > deals:
            raise Refused("tournament-longer", file=str(path), played=saved.score.deals, deals=deals)
    score = saved.score if saved else Score.blank(len(cast.bots), table.sides)
    todo = range(score.deals, deals)
    run = Run(plan, cast, workers, todo, terms, score.bill)
    counts = from_bots(score.counters)
    due = monotonic()  # The first deal is saved at once, so that a bad path shows early.
    if measure is None:
        measure = any(type(bot).speak is not Bot.speak for bot in cast.bots.values())

    def keep() -> None:
        score.counters = by_bot(counts)
        if path and score.deals > run.saved:
            save(path, Saved(plan, score))
            run.saved = score.deals

    def add(results: Iterable[DealResult], counted: Counts, calls: Iterable[Call] = ()) -> None:
        nonlocal due
        with uninterrupted():
            for result in results:
                score.add(result, plan.entrants)
            counts.update(counted)
            score.bill = charged(score.bill, ((call.model, call) for call in calls))
            if (now := monotonic()) >= due:
                keep()
                due = now + max(_SAVE_EVERY, (monotonic() - now) / _SHARE_SAVING)

    with suppress(KeyboardInterrupt), workers, run:
        try:
            if run.is_needed:
                for games in run.deals():
                    if games[0].deal > score.deals + 1:  # A state cannot hold a gap.
                        keep()
                        path = None
                    played = [(each.replay(), each.seats, [s.heard for s in each.talk], each.calls) for each in games]
                    counted = from_bots(*(each.counters for each in games))
                    add([_result(plan, measure, played)], counted, (call for each in games for call in each.calls))
            else:
                for results, counted in workers.map(partial(_play_deals, plan, measure), todo):
                    add(results, counted)
                    if progress:
                        progress(score.deals, deals)
        finally:
            with uninterrupted():
                keep()
    return Standings(
        score.deals,
        score.deals * len(plan.entrants),
        seed,
        score.ranked(plan.entrants),
        score.counters,
        resumed=todo.start + run.resumed,
        interrupted=score.deals < deals,
        results=score.ledger.results() if score.ledger else None,
        models=run.bill,
        stopped=run.stopped,
    )


def _enter(game: str, entrants: Sequence[Player], models: Models | None) -> Cast:
    if isinstance(entrants, str):
        raise Refused("lab-not-a-list", given=entrants)
    if len(entrants) < 2:
        raise Refused("tournament-too-few", count=len(entrants))
    entrants = list(map(finder(models), entrants))
    names = named(entrants)
    for name, count in Counter(names).items():
        if count > 1:
            raise Refused("tournament-repeated", bot=name)
    # Sorted, so that the order in which they were listed changes nothing.
    return Cast(game, dict(sorted(zip(names, entrants, strict=True), key=lambda entry: entry[0])))


def _play_deals(plan: Plan, measure: bool, cast: Cast, numbers: range) -> list[DealResult]:
    results = []
    for fixtures in (list(plan.fixtures(number)) for number in numbers):
        games = [(each.game, each.seats, play_fixture(each, cast, plan.seed), ()) for each in fixtures]
        results.append(_result(plan, measure, games))
    return results


def _result(
    plan: Plan, measure: bool, games: Sequence[tuple[Game, Mapping[str, str], Sequence[Heard], Sequence[Call]]]
) -> DealResult:
    """Of one deal, from its finished games, each with who sat where, its talk and its calls."""
    rules = plan.table.rules
    sides = {player: side_of(rules, card) for player, card in setup_of(games[0][0]).players.items()}
    result = {side: (seats, [0] * len(plan.entrants)) for side, seats in Counter(sides.values()).items()}
    entries = []
    for game, seating, talk, calls in games:
        entries.append(entry_of(game, seating, scrutinize(game, talk) if measure else None, calls))
        assert game.result
        for player in game.result.winners:
            result[sides[player]][1][plan.entrants.index(seating[player])] += 1
    return DealResult(result, entries)
