"""Weighs the deals of a classic game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache, partial
from random import Random
from typing import TypeAlias

import numpy as np

from werewolf._engine import Claim, Event, Game, Refused, View
from werewolf._games import rules_of
from werewolf.solver._arrays import Cards, Flags, Floats, Indices, drawn_by, hedged, hedged_chance, margin, tally
from werewolf.solver._claims import standing, testimonies
from werewolf.solver._classic._deck import Deck, deck_of
from werewolf.solver._classic._facts import Facts, facts_of
from werewolf.solver._classic._people import enmity, explanations, misreports, truth_of
from werewolf.solver._classic._replay import Replay
from werewolf.solver._classic._search import find_deal
from werewolf.solver._deals import count_deals, drawn_deals, listed_deals
from werewolf.solver._odds import Grid

_FEW = 60_000  # Up to this many deals are all weighed.
_SAMPLE = 8000
_LEAST_SAMPLE = 200
_Truths: TypeAlias = Mapping[str, Callable[[], Flags]]  # By claimant, worked out only if asked for.


class ClassicPuzzle:
    def __init__(self, view: View) -> None:
        self._view = view
        rules = rules_of(view)
        turns = any(rules.roles[card].turns_into for card in {*view.deck})
        dawns = sum(event.kind == "died" and not event.what for event in view.events) if turns else 0
        deck = deck_of(rules, view.deck, tuple(sorted(view.options.items())), dawns)
        self._facts = facts_of(deck, view.you, view.seats, _closed_days(view))
        self._truths: dict[Claim, Flags] = {}

    def allows(self, claims: Sequence[Claim]) -> bool:
        allowed = np.ones(self._facts.cards.shape, bool)
        for claim in claims:
            allowed &= self._truth(claim)
        return find_deal(self._facts, allowed) is not None

    def uniform(self, effort: float, seed: int) -> "_Weighing":
        return self._weighed([self._facts.cards], None, {}, effort, seed)

    def weigh(self, claims: Sequence[Claim], effort: float, seed: int) -> "_Weighing":
        facts, you = self._facts, self._view.you
        told = testimonies(claims)
        truths = {claim.by: partial(self._truth, claim) for claim in standing(claims)}
        return self._weighed(explanations(facts, told, you), enmity(facts, told, you), truths, effort, seed)

    def games(self, claims: Sequence[Claim] | None, effort: float, rng: Random) -> Iterator[Game | None]:
        seed, deck = rng.getrandbits(32), self._facts.deck
        deals, weight = (self.uniform(effort, seed) if claims is None else self.weigh(claims, effort, seed)).weighed
        replay = Replay(self._view, standing(claims or ()), rng)
        for column in drawn_by(weight, rng):
            kinds = dict(zip(self._view.seats, deals[:, column].tolist(), strict=True))
            turns = {deck.fates.index(kind): player for player, kind in kinds.items() if kind in deck.fates[1:]}
            yield replay.game({player: deck.roles[kind].id for player, kind in kinds.items()}, turns)

    def _truth(self, claim: Claim) -> Flags:
        if claim not in self._truths:
            invented = claim.by == self._view.you and misreports(self._facts, claim)
            self._truths[claim] = truth_of(self._facts, claim) & (not invented)
        return self._truths[claim]

    def _weighed(
        self, terms: Sequence[Floats], pull: Floats | None, truths: _Truths, effort: float, seed: int
    ) -> "_Weighing":
        """With no `pull`, every deal that the terms allow counts the same."""
        facts, deck = self._facts, self._facts.deck
        by_card = [deck.by_card(term) if pull is not None else np.sign(deck.by_card(term)) for term in terms]
        exact = count_deals(deck.counts) <= _FEW
        if exact:
            deals = _fitting(_every_deal(deck.counts), deck.by_card(facts.cards) > 0)
            weight = np.sum([_at(term, deals).prod(axis=0) for term in by_card], axis=0)
            rows = np.flatnonzero(weight > 0)
            deals, weight = deals.take(rows, axis=1), weight[rows]
        else:
            deals, weight = drawn_deals(deck.counts, by_card, max(int(_SAMPLE * effort), _LEAST_SAMPLE), seed)
        draws = None  # The deal that each world comes from, once there are several to a deal.
        if len(deck.fates) > 1:
            draws, deals, share = _with_fates(deck, terms, deals)
            whole, weight = weight, weight[draws] * share
        holders = cache(lambda kinds: np.array([kind in kinds for kind in range(len(deck.roles))]).take(deals))
        for count in facts.headcounts:
            among = holders(count.kinds)[list(count.seats)].sum(axis=0)
            weight *= (count.least <= among) & (among <= count.most)
        if draws is not None and pull is None:
            # In this order, or a large table's weights overflow where no world of a deal fits.
            weight = weight / np.maximum(np.bincount(draws, weight, len(whole))[draws], 1e-300) * whole[draws]
        if pull is not None and pull.any():
            # Measured from the average, so that a quarrel says who is on opposite sides and not who is a wolf.
            lean = holders(frozenset(np.flatnonzero(deck.is_wolf).tolist())) - deck.wolves / len(deals)
            for seat in np.flatnonzero(pull.any(axis=1)):
                foes = np.flatnonzero(pull[seat])
                weight *= np.exp(-lean[seat] * np.einsum("i,ij->j", pull[seat, foes], lean[foes]))
        if not weight.any():  # No draw met the headcounts. One deal that does is an answer, with an error to match.
            if (deal := find_deal(facts, facts.cards > 0)) is None:
                raise Refused("no-such-night")
            deals, weight, draws = np.array([deal], np.uint8).T, np.ones(1), None
        weight = weight / weight.sum()
        error = 0.0 if exact else margin(weight if draws is None else np.bincount(draws, weight).astype(float))
        return _Weighing(facts, deals, weight, truths, error)


def _with_fates(deck: Deck, terms: Sequence[Floats], deals: Cards) -> tuple[Indices, Cards, Floats]:
    """Splits each deal by when its card turned: the deal that each world is from, its kinds, and its share."""
    seats, columns = (deals == deck.fates[0]).argmax(axis=0), np.arange(deals.shape[1])
    shares = np.zeros((len(columns), len(deck.fates)))
    for term in terms:
        others = _at(term, deals)
        others[seats, columns] = 1
        shares += others.prod(axis=0)[:, None] * term[:, deck.fates][seats]
    draws, fates = np.nonzero(shares)
    worlds = deals.take(draws, axis=1)
    worlds[seats[draws], np.arange(len(draws))] = np.array(deck.fates)[fates]
    return draws, worlds, shares[draws, fates] / shares.sum(axis=1)[draws]


class _Weighing:
    def __init__(self, facts: Facts, deals: Cards, weight: Floats, truths: _Truths, error: float) -> None:
        deck = facts.deck
        becomes = [role.turns_into for role in deck.roles if role.turns_into]
        self.names = tuple(dict.fromkeys((*deck.names, *becomes)))
        self._facts = facts
        self._deals = deals
        self._weight = weight
        self._truths = truths
        self._error = error
        self.weighed = deals, weight

    @cached_property
    def _chances(self) -> Floats:
        """By kind."""
        deck = self._facts.deck
        if deck.fates:  # There may be too many kinds for `tally`.
            chances = np.array([np.bincount(row, self._weight, len(deck.roles)) for row in self._deals], float)
        else:
            chances = tally(self._deals, self._weight, len(deck.roles))
        if not self._error:
            return chances
        possible = self._facts.cards > 0
        # Once all are accounted for, nobody else has one.
        for cards in (*map(deck.only, deck.names), deck.wolf_after(0)):
            sure = ~possible[:, ~cards].any(axis=1)
            if sure.sum() == deck.copies(cards):
                possible[np.ix_(~sure, cards)] = False
        return hedged(chances, possible, self._error)

    def error(self) -> float:
        return self._error

    def cards(self) -> Grid:
        return self._held(0)

    dealt = cards

    def roles(self) -> Grid:
        return self._held(self._facts.nights)

    def _held(self, dawns: int) -> Grid:
        deck = self._facts.deck
        if not deck.fates:
            return list(self._chances.tolist())
        return list((self._chances @ np.array([deck.held(card, dawns) for card in self.names]).T).tolist())

    def wolf(self) -> list[float]:
        return list(self._chances[:, self._facts.deck.is_wolf].sum(axis=1).tolist())

    def no_wolf(self) -> float:
        return 0.0

    def honest(self) -> dict[str, float]:
        return {player: self._honest(truth()) for player, truth in self._truths.items()}

    def _honest(self, truth: Flags) -> float:
        chance = float(self._weight[_at(truth.astype(float), self._deals).all(axis=0)].sum())
        if not self._error:
            return chance
        can_hold = chance > 0 or find_deal(self._facts, truth) is not None
        can_fail = bool(self._chances[~truth].any())
        return hedged_chance(chance, can_hold, can_fail, self._error)


@lru_cache(maxsize=8)
def _every_deal(counts: tuple[int, ...]) -> Cards:
    return listed_deals(counts, np.ones((sum(counts), len(counts)), bool))[0]


def _fitting(deals: Cards, allowed: Flags) -> Cards:
    """Weighing is dear, so the deals that are plainly out go first."""
    fits = np.ones(deals.shape[1], bool)
    for seat in np.flatnonzero(~allowed.all(axis=1)):
        fits &= allowed[seat].take(deals[seat])
    return deals.compress(fits, axis=1)


def _at(weights: Floats, deals: Cards) -> Floats:
    """Each seat's weight in each deal."""
    return np.asarray(weights.ravel().take(deals + np.arange(len(deals))[:, None] * weights.shape[1]))


def _closed_days(view: View) -> tuple[Event, ...]:
    """Words count only once their day has closed, so the questions asked during one day can share a fold."""
    end = len(view.events)
    while end and view.events[end - 1].kind == "said":
        end -= 1
    return view.events[:end]
