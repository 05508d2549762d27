"""What is public before anyone speaks: the deck, the night that it calls for, and what is found at dawn."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, chain, groupby
from math import prod
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine import Among, Call, Ruleset, Shield, Shift, available, has_effect, meets
from werewolf.solver._one_night._deck import BLANK, Deck, union
from werewolf.solver._one_night._marks import PUBLIC, Dawn
from werewolf.solver._one_night._steps import MOST_DEEDS, STUCK, Deed, Deeds, Outcome, Scene, Settings, deeds_of
from werewolf.solver._terms import written_in

_TERMS = """
    team village wolf minion tanner wakes_with sleeps_among copy_wakes counts_as shoots guards first forced if_alone
    others anyone center nobody prey repeats look at swap other self targets earlier shift places meet role become
    bite convert shield reveal unless bestow artifacts
"""

# Each is by seat.
_Deeds: TypeAlias = tuple[tuple[Deed, ...], ...]
_Outcomes: TypeAlias = tuple[dict[Outcome, list[int]], ...]
_Picks: TypeAlias = tuple[dict[int, int], ...]


class Waking(Struct, frozen=True):
    """A role's whole turn, for those who were `dealt` or have `copied` one of `cards`."""

    role: str
    cards: frozenset[int]
    dealt: bool
    copied: bool
    deeds: _Deeds
    outcomes: _Outcomes  # Those that dawn allows, each with its deeds.
    picks: _Picks  # For each of those deeds, the number of its outcome.
    width: int  # The most outcomes that any seat has.
    leaves: set[str]  # The fields of an outcome that it can set.
    changes: bool  # The outcome affects other people, so worlds branch on it.
    marks: int  # All that it could make on some night.
    needs: bool  # What comes of a pick hangs on a card.
    barred: bool  # What can be picked differs between worlds.
    spares: frozenset[int]  # Whoever wakes as one of these cards cannot be picked.
    meets: frozenset[int] | None  # The cards whose players are shown,
    sleepers: frozenset[int] | None  # and those of them that can be told to be asleep.
    if_alone: bool  # With company, nothing happens but the meeting.


class Table(Deck):
    def __init__(
        self, rules: Ruleset, cards: tuple[str, ...], settings: Settings, left_out: tuple[str, ...], dawn: Dawn
    ) -> None:
        super().__init__(rules, cards, left_out)
        self.dawn, self.found = dawn, dawn.marks
        self.face_up = tuple((seat, self.code(card)) for seat, card in dawn.face_up)
        calls = rules.calls(cards, dict(settings))
        turns = [call for call in calls if not call.index]
        bare = Scene(self.players, rules.center, settings, (), len(self.artifacts) - 1)
        self.wakings: list[Waking] = []
        # Once the last shield is down, they lie in every world as dawn finds them.
        last = max((when for when, call in enumerate(turns) if has_effect(call.role, Shield)), default=-1)
        shielded = replace(bare, shielded=dawn.shielded)
        for when, call in enumerate(turns):
            self.wakings.append(self._waking(rules, call, shielded if when > last else bare))

        # By waking, how many before it have changed something.
        self.stages = list(accumulate((waking.changes for waking in self.wakings), initial=0))
        self.uncopied = next((self.code(self.roles[card].counts_as) or card for card in self.copiers), BLANK)
        self.copying = next(iter(self._leaving("becomes")), None)
        self.moving, self.turning, self.giving = map(self._leaving, ("moves", "turns", "gift"))
        self.still = max(self.moving, default=-1) + 1  # From this waking on, no card moves.
        self.shifters = [
            card for card, role in self.roles.items() if has_effect(role, Shift)
        ]  # They go by the seating.
        self.marks = union(each.marks for each in self.wakings)
        # By the end of each waking, these marks must have been made.
        self.due = [dawn.marks & ~union(it.marks for it in self.wakings[when + 1 :]) for when in range(len(turns))]
        self.followed = all(self._assumptions(calls, turns, settings))
        # In these wakings, and with these cards, a player may learn that they are now something else.
        self.learning = sorted({*self._leaving("holds"), *self.turning})
        self.can_turn = {*self.copiers, *chain(*(self.wakings[when].cards for when in self.learning))}
        # A card that left a mark was dealt to a player, and one that left two was copied.
        made = [(each.cards, (each.marks & dawn.marks).bit_count()) for each in self.wakings if each.dealt]
        self.must_copy = [card for cards, count in made if count > 1 for card in cards]
        seated = [card for cards, count in made if count for card in cards]
        self.dealable[self.players :, seated + self.copiers * bool(self.must_copy)] = False

    def _waking(self, rules: Ruleset, call: Call, scene: Scene) -> Waking:
        read, cards, met = deeds_of(call.role, scene), self._in_deck(call.cards), meets(call.step)
        spares = frozenset[int]()
        if any(action.among is Among.PREY for action in call.step.actions):
            fellows = filter(None, map(meets, rules.steps(call.role.id)))
            spares = cards if call.at_once else self._in_deck(chain(*map(rules.met_as, fellows)))
        allowed = ~PUBLIC | self.dawn.marks
        barred = bool(spares or read.bars & allowed & union(each.marks for each in self.wakings))
        deeds, outcomes, picks = _grouped(read, allowed & read.marks, barred)
        # Whoever copies has become something else before anyone is met.
        shown = self._in_deck(rules.met_as(met)) - {*self.copiers} if met else None
        return Waking(
            role=call.role.id,
            cards=cards,
            dealt=call.dealt,
            copied=call.copied,
            deeds=deeds,
            outcomes=outcomes,
            picks=picks,
            width=max(map(len, outcomes)),
            leaves=read.leaves,
            changes=bool(read.leaves - {"holds"}),
            marks=read.marks,
            needs=read.needs,
            barred=barred,
            spares=spares,
            meets=shown,
            sleepers=shown - cards if shown is not None and met == call.role.id else None,
            if_alone=call.step.if_alone,
        )

    def _in_deck(self, cards: Iterable[str]) -> frozenset[int]:
        return frozenset(card for card in self.codes(cards) if self.shuffled[card])

    def _leaving(self, field: str) -> list[int]:
        """The wakings whose outcome can have this."""
        return [when for when, waking in enumerate(self.wakings) if field in waking.leaves]

    def _assumptions(self, calls: list[Call], turns: list[Call], settings: Settings) -> Iterator[bool]:
        """All that the arrays and the search take for granted."""
        for card, role in self.roles.items():
            yield written_in(role, _TERMS) and (card in self.copiers or not role.counts_as)
            # A player finishes one role's turn before beginning another's.
            as_copied = [call.role.id for call in calls if call.copied and role.id in call.cards]
            yield len(list(groupby(as_copied))) == len({*as_copied})
        yield sum(self.counts[card] for card in self.copiers) <= 1
        for when, (call, waking) in enumerate(zip(turns, self.wakings, strict=True)):
            step, *later = call.role.night
            yield written_in(call.role, _TERMS) and max(map(len, waking.deeds)) <= MOST_DEEDS
            # One player at a time changes anything.
            actors = waking.dealt * sum(self.shuffled[card] for card in waking.cards) + waking.copied
            yield not waking.changes or actors == 1
            # A turn that can be barred or make a mark is one pick. Cards are turned up once none can move.
            yield not (waking.barred or waking.marks) or (waking.changes and not later)
            yield not (waking.marks and waking.needs) or when >= self.still
            # Only marks come before copying, which is one look at the card copied.
            if when == self.copying:
                yield all(each.marks and not each.needs for each in self.wakings[:when])
                copies = (deed for deed in chain(*waking.deeds) if deed.picks)
                yield all(it.looks == (((it.outcome.becomes,) * 2,),) and not it.outcome.moves for it in copies)
            # A meeting opens a turn, and if the turn hangs on being alone, it is no more than one choice of looks.
            yield not any(map(meets, later))
            yield not step.if_alone or not (later or waking.changes or step.first[1:])
            # What a step calls earlier was picked in the same turn.
            yield all(available(each, dict(settings)) for each in call.role.night[:-1] if each.actions)

    def wakes(self, card: int, copied: bool) -> list[int]:
        """When the player who was dealt this card, or who copied it, wakes."""
        wakings = enumerate(self.wakings)
        return [when for when, each in wakings if card in each.cards and (each.copied if copied else each.dealt)]

    def branches(self, card: int, copied: bool) -> int:
        """Into how many worlds, at most, that player's night splits one."""
        return prod(self.wakings[when].width for when in self.wakes(card, copied) if self.wakings[when].changes)

    def touches(self, at: int, before: int, seat: int | None = None, card: int = BLANK) -> list[int]:
        """The earlier wakings that can change the card at a position, if this seat was dealt this card."""
        return [
            when
            for when, waking in enumerate(self.wakings[:before])
            if (movers := self._movers[when].get(at))
            and (movers != {seat} or card in (self.copiers if waking.copied else waking.cards))
        ]

    @cached_property
    def _movers(self) -> list[dict[int, set[int]]]:
        """By waking and position, the seats that can change the card there."""
        movers: list[dict[int, set[int]]] = [{} for _ in self.wakings]
        for found, waking in zip(movers, self.wakings, strict=True):
            for seat, outcomes in enumerate(waking.outcomes):
                for at in {at for outcome in outcomes for at, _ in outcome.moves}:
                    found.setdefault(at, set()).add(seat)
        return movers


@lru_cache(maxsize=128)
def _grouped(read: Deeds, allowed: int, barred: bool) -> tuple[_Deeds, _Outcomes, _Picks]:
    """Leaves out of the outcomes any with a mark that is not `allowed`."""
    by_seat = tuple((*deeds, STUCK) for deeds in read.by_seat) if barred else read.by_seat
    outcomes: _Outcomes = tuple({} for _ in by_seat)
    picks: _Picks = tuple({} for _ in by_seat)
    for deeds, found, numbered in zip(by_seat, outcomes, picks, strict=True):
        for index, deed in enumerate(deeds):
            if not deed.outcome.marks & ~allowed:
                alike = found.setdefault(deed.outcome, [])
                numbered[index] = numbered[alike[0]] if alike else len(found) - 1
                alike.append(index)
    return by_seat, outcomes, picks


table_of = lru_cache(maxsize=64)(Table)
