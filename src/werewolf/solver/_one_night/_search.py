"""Decides whether stories can all be true, by looking for one legal night that makes them so. It never samples.

It goes from dawn back to dusk, following only the cards that somebody saw. So deeds that do the same to those cards are
one way, whoever does them. The deal stays open: each position has a set of cards, as bits, which narrows on the way.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise, product
from typing import NamedTuple, TypeAlias

from werewolf.solver._one_night._deck import bits
from werewolf.solver._one_night._marks import DRAWN, marks_of
from werewolf.solver._one_night._steps import STUCK, Deed
from werewolf.solver._one_night._story import NOTHING, Reading, Story, Version, readings
from werewolf.solver._one_night._table import Table, Waking

_PATIENCE = 5000  # Dead ends. Stories that outlast it have not been shown to conflict.

_Deal: TypeAlias = tuple[int, ...]
_Limits: TypeAlias = tuple[tuple[int, int], ...]  # Positions, each with a set of cards.
_Told: TypeAlias = tuple[tuple[int, tuple[Reading, ...]], ...]  # Seats, each with what they may have done.


class _Way(NamedTuple):
    """Through one waking, backwards."""

    sources: tuple[int, ...]  # Where the cards being followed lay before it.
    seen: _Limits = ()  # On the table just before it.
    dealt: _Limits = ()
    marks: int = 0  # Those that it made.


@lru_cache(maxsize=4096)
def can_be_true(table: Table, stories: frozenset[Story]) -> bool:
    told = list(stories)
    deal = _narrowed(table, _at_dusk(table), ((story.seat, 1 << story.card) for story in told))
    held = {(story.seat, story.artifact) for story in told if story.artifact is not None}
    if deal is None or table.found & ~table.marks or any(len({*it}) < len(held) for it in zip(*held, strict=True)):
        return False
    return any(_Search(table, told, each).succeeds(deal) for each in product(*(story.versions for story in told)))


class _Search:
    def __init__(self, table: Table, stories: Sequence[Story], versions: Sequence[Version]) -> None:
        self._table = table
        self._dead_ends: set[object] = set()
        self._told: list[dict[int, tuple[Reading, ...]]] = [{} for _ in table.wakings]  # By waking and seat.
        for story, version in zip(stories, versions, strict=True):
            for when, part in version:
                found, before = readings(table, when, story.seat, part), self._told[when].get(story.seat)
                self._told[when][story.seat] = found if before is None else tuple(_agreeing(before, found))
        self._sights = [
            when for when, told in enumerate(self._told) if any(any(it.pins) for it in chain(*told.values()))
        ]

    def succeeds(self, deal: _Deal) -> bool:
        table = self._table
        if not all(all(told.values()) for told in self._told):
            return False
        # Which artifacts were drawn makes no difference, but only how many.
        marks = table.found | marks_of(DRAWN, range(1, len(table.dawn.holders) + 1))
        last = len(table.wakings) - 1
        # The early sights are tried alone first, since a clash among them would be found last.
        sights = self._sights + [table.still] * bool(table.face_up)
        open_ = [when for when in table.moving if not self._told[when]]
        cuts = [when for when, later in pairwise(sights) if any(when < each < later for each in open_)] + [last]
        starts = ((copied, _narrowed(table, deal, self._company(copied))) for copied in _copies(table))
        return any(
            all(self._goes_back(last, (), start, marks, copied, until) for until in cuts)
            for copied, start in starts
            if start
        )

    def _company(self, copied: int) -> Iterator[tuple[int, int]]:
        """What the copy and the meetings say of the deal."""
        table = self._table
        away = range(table.players, table.size) if copied else range(table.players)
        yield from product(away, [~(1 << copier) for copier in table.copiers])
        for waking, told in zip(table.wakings, self._told, strict=True):
            for seat, found in told.items():
                for cards, players in found[0].company(waking):
                    awake = _waking_as(table, cards, copied)
                    yield from ((at, awake if at in players else ~awake) for at in range(table.players) if at != seat)

    def _matters(self, when: int, following: bool, copied: int) -> bool:
        """If not, whatever happens in this waking will do."""
        table, waking = self._table, self._table.wakings[when]
        if self._told[when] and (waking.changes or when in self._sights):
            return True
        if when == table.still and table.face_up:
            return True
        if waking.copied and not copied & bits(waking.cards):
            return False
        return bool(waking.marks & table.found) or when == table.copying or (following and when in table.moving)

    def _goes_back(self, when: int, seen: _Limits, deal: _Deal, marks: int, copied: int, until: int) -> bool:
        """From the end of this waking, with the cards `seen` since. What is seen after `until` is left aside."""
        table = self._table
        while when >= 0 and not self._matters(when, bool(seen), copied):
            when -= 1
        if when < 0:
            return not marks and _narrowed(table, deal, seen) is not None
        if len(self._dead_ends) > _PATIENCE:
            return True
        if (state := (when, seen, deal, marks, copied, until)) in self._dead_ends:
            return False
        shown = [(at, 1 << card) for at, card in table.face_up if when == table.still <= until]
        ways = _ways(table, when, tuple(self._told[when].items()), tuple(at for at, _ in seen), marks, copied)
        onward, followed = [], [cards for _, cards in seen]
        for way in ways:
            moved = tuple(sorted(zip(way.sources, followed, strict=True)))
            before = _joined(table, (*moved, *way.seen, *shown)) if when <= until and (way.seen or shown) else moved
            if before is not None:
                onward.append((len([at for at, cards in before if not deal[at] & cards]), before, way))
        # Those come first that leave the fewest cards still to be explained. Before any move, the table is the deal.
        dusk = not any(self._matters(each, True, copied) for each in table.moving if each < when)
        for unexplained, before, way in sorted(onward, key=lambda each: each[0]):
            if dusk and unexplained:
                break
            narrowed = _narrowed(table, deal, (*way.dealt, *before) if dusk else way.dealt)
            if narrowed and self._goes_back(
                when - 1, () if dusk else before, narrowed, marks ^ way.marks, copied, until
            ):
                return True
        self._dead_ends.add(state)
        return False


@lru_cache(maxsize=512)
def _ways(table: Table, when: int, told: _Told, followed: tuple[int, ...], marks: int, copied: int) -> list[_Way]:
    waking, idle = table.wakings[when], _Way(followed)
    if not waking.changes:
        sights = (dict.fromkeys(it for each in found for it in _sights(each)) for _, found in told)
        return [_Way(followed, sum(seen, ())) for seen in product(*sights)]
    if waking.copied and not copied & bits(waking.cards):
        return [] if told else [idle]
    # Each way, with the places where its player's card could have been dealt.
    places: dict[tuple[_Deal, _Limits, _Limits, int], int]
    places = {} if told else {idle: bits(range(table.players, table.size))}
    for (sources, seen, dealt, made), seats in _open_deeds(table, when, told, marks, copied):
        way = (tuple([sources[at] for at in followed]), seen, dealt, made)
        places[way] = places.get(way, 0) | seats
    card = bits(table.copiers if waking.copied else waking.cards)
    return [
        _Way(sources, seen, dealt + _only_at(seats, card, table.size), made)
        for (sources, seen, dealt, made), seats in places.items()
    ]


@lru_cache(maxsize=256)
def _open_deeds(table: Table, when: int, told: _Told, marks: int, copied: int) -> list[tuple[_Way, int]]:
    """The ways if every card were followed, each with the seats that could have gone that way."""
    waking, seats = table.wakings[when], dict[_Way, int]()
    for seat, found in told or ((seat, readings(table, when, seat, NOTHING)) for seat in range(table.players)):
        for reading in found:
            deed = waking.deeds[seat][reading.deed]
            made, moves = deed.outcome.marks, dict(deed.outcome.moves)
            if made & ~marks or (dealt := _allowing(table, waking, seat, deed, marks ^ made, copied)) is None:
                continue
            # Of a player who tells nothing, some deed fits any cards.
            needs = tuple((at, bits(table.on_teams(teams))) for at, teams in deed.needs if told or made)
            for seen in _sights(reading):
                way = _Way(tuple([moves.get(at, at) for at in range(table.size)]), seen + needs, dealt, made)
                seats[way] = seats.get(way, 0) | 1 << seat
    return list(seats.items())


@lru_cache(maxsize=4096)
def _only_at(places: int, cards: int, size: int) -> _Limits:
    return tuple((at, ~cards) for at in range(size) if not places >> at & 1)


def _sights(reading: Reading) -> list[_Limits]:
    return [tuple([(at, 1 << card) for at, card in pins]) for pins in reading.pins]


def _allowing(table: Table, waking: Waking, seat: int, deed: Deed, marks: int, copied: int) -> _Limits | None:
    """What the deal must be for this deed to be on offer, or None if it cannot be."""
    model = () if deed.outcome.becomes is None else ((deed.outcome.becomes, copied),)
    if not waking.barred:
        return model
    spared = _waking_as(table, waking.spares, copied)
    if deed.targets:
        return None if deed.bars & marks else (*model, *((at, ~spared) for at in deed.targets if spared))
    left = [at for each in waking.deeds[seat] if not each.bars & marks for at in each.targets]
    return tuple((at, spared) for at in left) if deed is STUCK else () if left else None


def _waking_as(table: Table, cards: frozenset[int], copied: int) -> int:
    return bits((*cards, *(table.copiers if copied & bits(cards) else ())))


@lru_cache(maxsize=64)
def _copies(table: Table) -> list[int]:
    """What can have been copied, as sets of cards that come to the same. The first, none, leaves her in the center."""
    apart = [each.cards for each in table.wakings if each.changes]
    apart += [cards for each in table.wakings for cards in (each.meets, each.sleepers, each.spares) if cards]
    alike: dict[tuple[bool, ...], int] = {}
    for card in (card for card in table.roles if table.copiers and table.shuffled[card] and card not in table.copiers):
        kind = tuple(card in cards for cards in apart)
        alike[kind] = alike.get(kind, 0) | 1 << card
    return [bits(table.must_copy)] if table.must_copy else [0, *reversed(alike.values())]


def _joined(table: Table, limits: _Limits) -> _Limits | None:
    """One set for each position, if the deck has the cards to lie there all at once."""
    whole = (1 << table.kinds) - 1
    board = _narrowed(table, (whole,) * table.size, limits)
    return None if board is None else tuple([(at, cards) for at, cards in enumerate(board) if cards != whole])


def _agreeing(some: Iterable[Reading], others: Sequence[Reading]) -> Iterator[Reading]:
    """The viewer can have two stories: known, and claimed."""
    for one, other in product(some, others):
        if one.deed == other.deed and (one.met is None or other.met in (None, one.met)):
            pins = tuple(ours + theirs for ours, theirs in product(one.pins, other.pins))
            asleep = other.asleep if one.asleep is None else one.asleep
            yield Reading(one.deed, pins, other.met if one.met is None else one.met, asleep)


@lru_cache(maxsize=64)
def _at_dusk(table: Table) -> _Deal:
    return tuple(bits(card for card, fits in enumerate(row) if fits) for row in table.dealable.tolist())


def _narrowed(table: Table, deal: _Deal, limits: Iterable[tuple[int, int]]) -> _Deal | None:
    sets = list(deal)
    for at, cards in limits:
        sets[at] &= cards
    narrowed = tuple(sets)
    return narrowed if narrowed == deal or (all(sets) and _can_deal(table.counts, tuple(sorted(sets)))) else None


@lru_cache(maxsize=8192)
def _can_deal(counts: tuple[int, ...], sets: _Deal) -> bool:
    """Whether each position can have a card from its set. It is a matching, found by augmenting paths."""
    holders: list[list[int]] = [[] for _ in counts]
    free, tried = bits(card for card, count in enumerate(counts) if count), 0

    def give(cards: int) -> bool:
        nonlocal free, tried
        if cards & free:
            card = (cards & free).bit_length() - 1
            holders[card].append(cards)
            free ^= (len(holders[card]) == counts[card]) << card
            return True
        while cards & ~tried:
            card = (cards & ~tried).bit_length() - 1
            tried |= 1 << card
            for index, other in enumerate(holders[card]):
                if give(other):
                    holders[card][index] = cards
                    return True
        return False

    for cards in sorted(sets, key=int.bit_count):
        tried = 0
        if not give(cards):
            return False
    return True
