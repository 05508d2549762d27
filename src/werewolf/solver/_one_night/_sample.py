"""Deals and plays a bounded number of worlds: all of them if they fit, and otherwise the likeliest and a fair draw."""

from functools import lru_cache, reduce
from itertools import chain
from math import sqrt
from operator import and_

import numpy as np

from werewolf.solver._arrays import Cards, Flags, Floats, Indices, endings_of, pile_of, thin
from werewolf.solver._one_night._acts import acts_of
from werewolf.solver._one_night._guide import Guide, Hint, heading_for
from werewolf.solver._one_night._night import play
from werewolf.solver._one_night._steps import Pairs
from werewolf.solver._one_night._story import Story
from werewolf.solver._one_night._table import Table
from werewolf.solver._one_night._worlds import Worlds

_AT_ONCE = 3  # The last cards of a deal have so few orders that they take one step.


class Sampler:
    def __init__(self, table: Table, guide: Guide, most: int, seed: int) -> None:
        self._table = table
        self._guide = guide
        self._most = most
        self._rng = np.random.default_rng(seed)
        self._promise = np.ones(0)  # The guide's opinion of each world of the latest generation.
        # From the first generation that was thinned: every world's parent, and the factor on its weight.
        self._lineage: list[tuple[Indices, Floats | None]] = []

    def worlds(self, known: Story | None, passing: float) -> Worlds | None:
        return next(play(self._deal(), passing, known, self), None)

    @property
    def thinned(self) -> bool:
        return bool(self._lineage)

    def margin(self, worlds: Worlds, shares: Floats) -> float:
        """Two standard errors of an even chance. A draw adds variance by the share that its descendants came to hold.

        A world that was kept outright adds none, so the last term stands for whatever no draw happened to reach.
        """
        parents, drawn = worlds.family, []
        for grandparents, boost in reversed(self._lineage):
            shares = np.asarray(np.bincount(parents, shares, len(grandparents)), float)
            if boost is not None:
                drawn.append((shares, boost))
            parents = grandparents
        shares, boost = map(np.concatenate, zip(*drawn, strict=True))
        variance = float((np.maximum(1 - 1 / boost, 0) * np.square(shares)).sum())
        return min(1.0, sqrt(variance + 1 / self._most))

    def _deal(self) -> Worlds:
        table, guide = self._table, self._guide
        # Sure cards go first, as they split nothing. Then linked positions, while there is room to try every card.
        sure = np.flatnonzero(np.count_nonzero(guide.cards, axis=1) == 1).tolist()
        links = sorted(guide.links, key=lambda link: link.miss)
        first = dict.fromkeys((*sure, *(at for link in links for at in _places(link))))
        order = [*first, *(at for at in range(table.size) if at not in first)]
        last = order[max(len(first), table.size - _AT_ONCE) :]
        dealt = np.zeros((1, table.size), np.uint8)  # By world, since rows are quicker to copy than columns.
        counts = list(table.counts)
        if sure:  # One of them is left out of the pile, which halves it. More would make too many piles to keep.
            dealt[0, sure[0]] = card = guide.cards[order.pop(0)].argmax()
            counts[card] -= 1
        pile = pile_of(tuple(counts))
        turns = {at: turn for turn, at in enumerate(order)}
        closing = [(link, max(turns.get(at, 0) for at in _places(link))) for link in links]
        appeal = guide.cards[order][:, pile.kinds]
        prospects = pile.prospects(appeal)
        state, weight, promise = np.zeros(1, np.intp), np.ones(1), np.ones(1)  # Here a promise includes the weight.
        for turn, at in enumerate(order[: len(order) - len(last)]):
            promises = np.einsum("i,j->ij", promise, appeal[turn])
            for link in (link for link, closes in closing if closes == turn):
                promises *= _linked(link, dealt, at, pile.kinds)
            score = prospects[turn].take(state, axis=0)
            score *= promises
            kept, parents, kinds, boost = self._thin(score)
            dealt = dealt.take(parents, axis=0)
            dealt[:, at] = pile.kinds.take(kinds)
            state = pile.steps[turn][state.take(parents), kinds]
            weight, promise = weight.take(parents) * boost, promises.take(kept) * boost
        endings = endings_of(pile, len(last))
        promises = guide.cards[last, endings].prod(axis=2).take(state, axis=0) * promise[:, None]
        kept, parents, orders, boost = self._thin(promises)
        dealt = np.ascontiguousarray(dealt.take(parents, axis=0).T)
        dealt[last] = endings[state.take(parents), orders].T
        weight = weight.take(parents) * boost
        self._promise = promises.take(kept) * boost / weight
        return Worlds.at_dusk(table, dealt, weight)

    def prune(self, when: int, worlds: Worlds, actor: Indices, chances: Floats) -> tuple[Indices, Floats | float]:
        guide, promise = self._guide, self._promise.take(worlds.family)
        leans = self._leans(when, worlds, actor)
        score = leans * chances
        score *= (worlds.weight * promise)[:, None]
        for wakings, watch in guide.watches:
            if when in wakings:
                rows = np.arange(len(worlds))
                for seat, card in watch.teller:
                    (rows,) = (worlds.boards[0][seat] == card).nonzero()
                factor = self._held(watch, range(when, wakings.stop), worlds.boards[-1], actor, rows)
                factor *= watch.hit - watch.miss
                factor += watch.miss
                factor *= score.take(rows, axis=0)
                score[rows] = factor
        kept, parents, _, boost = self._thin(score, worlds.family)
        self._promise = promise.take(parents) * leans.take(kept)
        return kept, boost

    def _leans(self, when: int, worlds: Worlds, actor: Indices) -> Floats:
        """By world and outcome, how well it would suit what its player has said."""
        table, acts, board = self._table, acts_of(self._table, when), worlds.boards[-1]
        leans = [lean for lean in self._guide.leans if lean.when == when]
        by_seat = np.ones((table.players + 1, acts.width))
        for lean in leans:
            if not lean.pins:
                by_seat[lean.seat] *= lean.factors
        factors = by_seat.take(actor, axis=0)
        untold = np.ones(len(actor), bool)
        for lean in leans:
            if lean.pins:
                (rows,) = reduce(and_, (board[at] == card for at, card in lean.pins), actor == lean.seat).nonzero()
                factors[rows] *= lean.factors
                untold[rows] = False
        waking = table.wakings[when]
        if when == table.copying or "holds" in waking.leaves:
            # Whoever is not telling of this very act is likelier to have come by a card that they must hide.
            (rows,) = (untold & (actor < table.players)).nonzero()
            seats = actor.take(rows)
            held = np.maximum(acts.holds, acts.becomes).take(seats, axis=0)
            evil = table.evil.take(board.take(held * len(actor) + rows[:, None])) & (held >= 0)
            at_ease = (seats * table.kinds + worlds.boards[0][seats, rows]) * 2
            factors[rows] *= self._guide.minds.take(at_ease[:, None] + evil)
        return factors

    def _held(self, watch: Hint, wakings: range, board: Cards, actor: Indices, rows: Indices) -> Floats:
        """By world and outcome of the first of these wakings, roughly the chance that the pins hold after the last."""
        table, later = self._table, wakings[1:]
        board, first, held = board.T[rows], actor.take(rows) * table.size, []
        for at, card in watch.pins:
            moved = any(when in later for when in table.touches(at, wakings.stop, *chain(*watch.teller)))
            chances = _bringing(table, at, wakings if moved else wakings[:1])
            copies = (board == card).ravel().nonzero()[0].reshape(len(rows), table.counts[card]) % table.size
            each = chances.take(first + copies.T, axis=0)
            held.append(each[0] if len(each) == 1 else np.minimum(each.sum(axis=0), 1))
        return np.asarray(reduce(np.multiply, held))

    def _thin(self, score: Floats, family: Indices | None = None) -> tuple[Indices, Indices, Indices, Floats | float]:
        """Those kept, as flat indices and then by row and column, and the factor on their weights."""
        kept, boost = thin(score.ravel(), self._most, self._rng)
        rows = kept // score.shape[1]
        if self._lineage or boost is not None:
            self._lineage.append((rows if family is None else family.take(rows), boost))
        return kept, rows, kept - rows * score.shape[1], 1.0 if boost is None else boost


@lru_cache(maxsize=256)
def _bringing(table: Table, at: int, wakings: range) -> Floats:
    """Roughly the chance that a card ends at `at`: a row for each actor and place, a column for each first outcome."""
    acts = acts_of(table, wakings[0])
    return heading_for(table, at, wakings[1:])[acts.onward].transpose(0, 2, 1).reshape(-1, acts.width)


def _places(link: Hint) -> list[int]:
    return [at for at, _ in (*link.teller, *link.pins)]


def _linked(link: Hint, dealt: Cards, dealing: int, kinds: Cards) -> Floats:
    """A link's factor for each deal so far and each card that could go to `dealing`, its last open position."""

    def holds(pins: Pairs) -> tuple[Flags, Flags]:
        """By deal, and by card."""
        so_far, now = np.ones(len(dealt), bool), np.ones(len(kinds), bool)
        for at, card in pins:
            if at == dealing:
                now &= kinds == card
            else:
                so_far &= dealt[:, at] == card
        return so_far, now

    (told, telling), (pinned, pinning) = holds(link.teller), holds(link.pins)
    each = [np.ones(len(kinds)), np.full(len(kinds), link.miss), np.where(pinning, link.hit, link.miss)]
    return np.where(telling, each, 1.0).take(told * (1 + pinned), axis=0)
