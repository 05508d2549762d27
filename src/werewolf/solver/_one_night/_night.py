"""Plays the night in many worlds at once, branching on every outcome that changes something."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

import numpy as np

from werewolf.solver._arrays import Floats, Indices, is_any
from werewolf.solver._one_night._acts import Acts, acts_of, menu_of
from werewolf.solver._one_night._people import PASSING
from werewolf.solver._one_night._story import Story, readings
from werewolf.solver._one_night._table import Table
from werewolf.solver._one_night._worlds import Worlds

_BATCH = 200_000  # Worlds held at once while counting, which bounds memory.


class Pruner(Protocol):
    def prune(self, when: int, worlds: Worlds, actor: Indices, chances: Floats) -> tuple[Indices, Floats | float]:
        """Picks from `chances`, by world and outcome. Gives flat indices into it, and a factor on their weights."""


def play(
    worlds: Worlds, passing: float, known: Story | None = None, pruner: Pruner | None = None, start: int = 0
) -> Iterator[Worlds]:
    """The worlds that end in this dawn, and in which the viewer's `known` story is true.

    They come in batches or, with a `pruner`, in just one.
    """
    table = worlds.table
    settled = max((when for when, _ in known.parts), default=0) if known else -1
    for when in range(start, len(table.wakings)):
        waking = table.wakings[when]
        if when == table.still and table.face_up:
            worlds = worlds.only(np.flatnonzero(np.all([worlds.boards[-1][at] == up for at, up in table.face_up], 0)))
        if waking.changes and len(worlds):
            if not pruner and len(worlds) * max(map(len, waking.deeds)) > _BATCH:
                for rows in np.array_split(np.arange(len(worlds)), 2):
                    yield from play(worlds.only(rows), passing, known, start=when)
                return
            acts, actor = acts_of(table, when), worlds.actors(when)
            chances = _chances(worlds, when, actor, passing, known)
            kept, boost = pruner.prune(when, worlds, actor, chances) if pruner else (np.flatnonzero(chances > 0), 1)
            parents = kept // acts.width
            worlds = worlds.only(parents)
            worlds.weight = worlds.weight * chances.take(kept) * boost
            if pruner:
                worlds.family = np.arange(len(worlds))
            _do(worlds, acts, kept + (actor.take(parents) - parents) * acts.width)
        if known and when == settled and len(worlds):
            worlds = worlds.given(Story(known.seat, known.card, known.versions))
        if not len(worlds):
            return
    if len(worlds):
        yield worlds


def _chances(worlds: Worlds, when: int, actor: Indices, passing: float, known: Story | None) -> Floats:
    """By world and outcome. One that does not lead to this dawn has none."""
    table, waking, acts = worlds.table, worlds.table.wakings[when], acts_of(worlds.table, when)
    chances = _bare_chances(table, when, passing, known if known and when in dict(known.sure) else None)
    chances = chances.take(actor, axis=0)
    for seat in range(table.players) if waking.barred or waking.needs else ():
        rows = np.flatnonzero(actor == seat)
        rate, outcomes = _choices(table, when, seat, passing, known)
        by_deed = worlds.chances(when, seat, rows, rate)
        for pick, deeds in enumerate(outcomes):
            chances[rows, pick] = by_deed[deeds].sum(axis=0)
    if due := table.due[when] & waking.marks:
        chances *= (acts.marks[actor] | worlds.marks(when)[:, None]) & due == due
    if when == table.copying and table.must_copy:
        chances *= is_any(worlds.boards[-1][acts.becomes[actor], np.arange(len(worlds))[:, None]], table.must_copy)
    if known and known.artifact is not None and when in table.giving:
        chances *= ((acts.holder != known.seat) | (acts.gift == known.artifact))[actor]
    return chances


@lru_cache(maxsize=256)
def _bare_chances(table: Table, when: int, passing: float, known: Story | None) -> Floats:
    chances = np.zeros((table.players + 1, table.wakings[when].width))
    chances[-1, 0] = 1
    for seat, deeds in enumerate(table.wakings[when].deeds):
        rate, outcomes = _choices(table, when, seat, passing, known)
        chances[seat, : len(outcomes)] = [sum([deeds[deed].chance(rate) for deed in each]) for each in outcomes]
    return chances


def _choices(table: Table, when: int, seat: int, passing: float, known: Story | None) -> tuple[float, list[list[int]]]:
    """How often this player passes, and the deeds by which they can reach each outcome."""
    outcomes = list(table.wakings[when].outcomes[seat].values())
    if not (known and seat == known.seat and (part := dict(known.sure).get(when))):
        return passing, outcomes
    own = [reading.deed for reading in readings(table, when, seat, part)]
    # The viewer's own choice is a fact, even one that the model would not make.
    rate = passing if menu_of(table, when, seat, passing).bare[own].any() else PASSING
    return rate, [[deed for deed in deeds if deed in own] for deeds in outcomes]


def _do(worlds: Worlds, acts: Acts, done: Indices) -> None:
    """`done` are flat indices into the `acts`."""
    before = worlds.boards[-1]
    after = before.copy()
    rows = np.arange(len(worlds))
    for changed in acts.changed:
        at = changed.take(done)
        source = acts.source.take(done * len(before) + at)
        after.put(at * len(rows) + rows, before.take(source * len(rows) + rows))
    if acts.becomes.max() >= 0:
        model = acts.becomes.take(done)
        worlds.copied = np.where(model >= 0, before[model, rows], worlds.copied)
    worlds.boards.append(after)
    worlds.acts.append(done.astype(np.uint16))
