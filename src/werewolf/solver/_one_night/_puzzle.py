"""Chooses how to answer: from every world if they are few, by counting if nobody has spoken, or from a sample."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf, prod
from random import Random

from werewolf._engine import Claim, Game, Refused, View
from werewolf._games import rules_of
from werewolf._games.one_night.night import plan_night
from werewolf.solver._arrays import drawn_by
from werewolf.solver._claims import standing, testimonies
from werewolf.solver._deals import count_deals
from werewolf.solver._odds import Puzzle, Reckoning
from werewolf.solver._one_night._bounds import Bounds
from werewolf.solver._one_night._count import count_of
from werewolf.solver._one_night._guide import Guide
from werewolf.solver._one_night._marks import Dawn
from werewolf.solver._one_night._people import PASSING, Account, account_of, silence
from werewolf.solver._one_night._played import Played
from werewolf.solver._one_night._redeal import Redeal
from werewolf.solver._one_night._sample import Sampler
from werewolf.solver._one_night._search import can_be_true
from werewolf.solver._one_night._story import Story, claimed_story, known_story
from werewolf.solver._one_night._table import Table, table_of
from werewolf.solver._one_night._weigh import Weighing
from werewolf.solver._one_night._worlds import Worlds

_FEW = 150_000  # Up to this many worlds are listed once for a deck, and only weighed for each question.
_ALWAYS_COUNTED = 5  # Players.
_MOST_COUNTED = 5_000_000
_MOST_COUNTED_QUICKLY = 500_000  # For the default model, which bots ask.
_SAMPLE_PER_PLAYER = 700
_LEAST_SAMPLE = 200

_bounds_of = lru_cache(maxsize=256)(Bounds)


def puzzle_for(view: View) -> Puzzle:
    rules = rules_of(view)
    deck, settings = tuple(rules.in_wake_order(view.deck)), tuple(sorted(view.options.items()))
    table, positions = table_of(rules, deck, settings, view.left_out, Dawn.of(view)), (*view.seats, *rules.center)
    # A table takes the marks that are not found to be missing, which nobody can tell before dawn.
    followed = table.followed and not (table.marks and _is_night(view))
    return _Shortcuts(view, table, positions) if followed else Played(view, table, positions)


def _is_night(view: View) -> bool:
    ended = sum(event.kind == "round-ended" for event in view.events)
    fallen = (event.what is not None for event in view.events if event.kind == "night-fell")
    return any(ended < len(plan_night(rules_of(view), view.deck, view.options, called)) for called in fallen)


class _Shortcuts:
    def __init__(self, view: View, table: Table, positions: tuple[str, ...]) -> None:
        self._view, self._table, self._positions = view, table, positions
        self._known = known_story(view, table, positions)

    def allows(self, claims: Sequence[Claim]) -> bool:
        return self._allows({claimed_story(claim, self._table, self._positions) for claim in claims})

    def _allows(self, stories: set[Story]) -> bool:
        return can_be_true(self._table, frozenset(stories | {self._known} if self._known else stories))

    def uniform(self, effort: float, seed: int) -> Reckoning:
        most = inf if self._table.players <= _ALWAYS_COUNTED else _MOST_COUNTED
        return count_of(self._table, self._known, 0, most) or self._sampled((), 0, effort, seed)

    def weigh(self, claims: Sequence[Claim], effort: float, seed: int) -> Reckoning:
        if _is_small(self._table) or any(claim.role for claim in claims):
            return self._weighing(claims, effort, seed)
        return count_of(self._table, self._known, PASSING, _MOST_COUNTED_QUICKLY) or self._weighing((), effort, seed)

    def games(self, claims: Sequence[Claim] | None, effort: float, rng: Random) -> Iterator[Game | None]:
        seed, passing = rng.getrandbits(32), 0 if claims is None else PASSING
        weighing = self._sampled((), 0, effort, seed) if claims is None else self._weighing(claims, effort, seed)
        worlds, weight = weighing.weighed
        redeal = Redeal(self._view, worlds, standing(claims or ()), passing, rng)
        return map(redeal.game, drawn_by(weight, rng))

    def _weighing(self, claims: Sequence[Claim], effort: float, seed: int) -> Weighing:
        view, table = self._view, self._table
        told = dict(_accounts(table, self._positions, tuple(claims)))
        # The viewer's own words tell them nothing.
        own = told.pop(view.you, None) if self._known and view.you else None
        spoken = (len(told) + bool(own)) / (table.players - 1)
        accounts = list(told.values())
        silent = (seat for seat, name in enumerate(view.seats) if spoken and name not in (*told, view.you))
        accounts += [silence(table, seat, spoken) for seat in silent]
        if _is_small(table):
            weighing = Weighing(_worlds_known_to(table, self._known), accounts, view.seats)
        else:
            weighing = self._sampled(accounts, PASSING, effort, seed)
        if own and own.standing:
            weighing.settled = {view.seats[own.seat]: float(self._allows({own.standing}))}
        return weighing

    def _sampled(self, accounts: Sequence[Account], passing: float, effort: float, seed: int) -> Weighing:
        table, known = self._table, self._known
        most = max(int(_SAMPLE_PER_PLAYER * table.players * effort), _LEAST_SAMPLE)
        # If no world drawn fits the viewer's night, draw again without heeding claims that it may belie.
        for heeded, size in ((accounts, most), ((), max(most, _FEW // 4))):
            sampler = Sampler(table, Guide.of(table, known, heeded), size, seed)
            if worlds := sampler.worlds(known, passing):
                sample = (sampler, _bounds_of(table, known)) if sampler.thinned else None
                return Weighing(worlds, accounts, self._view.seats, sample)
        raise Refused("no-such-night")


@lru_cache(maxsize=16)  # Every seat asks about the same claims.
def _accounts(table: Table, positions: tuple[str, ...], claims: tuple[Claim, ...]) -> dict[str, Account]:
    return {player: account_of(table, positions, testimony) for player, testimony in testimonies(claims).items()}


@lru_cache(maxsize=64)
def _is_small(table: Table) -> bool:
    copies = max(table.branches(card, True) for card in table.roles)
    return count_deals(table.shuffled) * copies * prod(table.branches(card, False) for card in table.roles) <= _FEW


@lru_cache(maxsize=4)
def _every_world(table: Table) -> Worlds:
    sampler = Sampler(table, Guide.of(table, None), _FEW, 0)
    if not (worlds := sampler.worlds(None, PASSING)):
        raise Refused("no-such-night")
    assert not sampler.thinned
    return worlds


@lru_cache(maxsize=48)
def _worlds_known_to(table: Table, known: Story | None) -> Worlds:
    worlds = _every_world(table).lived(known) if known else _every_world(table)
    if not worlds:
        raise Refused("no-such-night")
    return worlds
