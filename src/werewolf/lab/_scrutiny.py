"""Judges what each seat said and how it voted, by what it knew at the time."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import fmean

from msgspec import Struct

from werewolf._engine import Claim, Event, Game, Refused, Setup, Team, View, setup_of, view_of
from werewolf._games import final_roles, rules_of
from werewolf._games.classic import Standing, Village
from werewolf._games.classic.rounds import CLOSING
from werewolf.bots import Heard, Remark
from werewolf.lab._table import SIDES, side_of
from werewolf.solver import Odds, fits, solve
from werewolf.solver._claims import check_claims
from werewolf.solver._solve import puzzle_of

_MORE_LIKELY_THAN_NOT = 0.5
_AS_GOOD = 0.01  # Suspects this close are level, as are those within the solver's error.


class Statement(Struct, frozen=True):
    """A claim or a denial, the first time that its speaker made it. `said` is an index into the talk.

    `knew_better` are the seats whose knowledge ruled a lie out, and `exposed` is whether an onlooker could fault it.
    """

    said: int
    by: str
    lie: bool
    knew_better: tuple[str, ...] = ()
    exposed: bool = False


class Ballot(Struct, frozen=True):
    """A vote against a wolf, with each candidate's chance of being one as the voter could have reckoned it."""

    round: int
    by: str
    at: str
    chances: dict[str, float]
    best: bool
    hit: bool

    @property
    def regret(self) -> float:
        return max(self.chances.values()) - self.chances[self.at]

    @property
    def random_regret(self) -> float:
        return max(self.chances.values()) - fmean(self.chances.values())


class Findings(Struct, frozen=True):
    statements: list[Statement]
    ballots: list[Ballot]


class _Day:
    """What each seat knew when a day's talk ended."""

    def __init__(self, setup: Setup, events: Sequence[Event], end: int) -> None:
        self._setup, self._known, self._later = setup, events[:end], events[end:]
        standing = Standing(tuple(setup.players), self._known)
        self.round, self.living = standing.round, standing.in_play

    def view(self, player: str | None) -> View:
        return view_of(self._setup, self._known, player)

    @cached_property
    def teams(self) -> dict[str, Team]:
        if rules_of(self._setup).many_nights:
            return {player: role.team for player, role in Village(self._setup, self._known).roles.items()}
        return {player: role.team for player, role in final_roles(self._setup, self._later).items()}

    def votes(self) -> Iterator[tuple[str, str]]:
        for event in self._later:
            if event.kind == "voted-out":
                return
            if event.kind == "voted" and event.by:
                yield event.by, event.at[0]

    def rivals_of(self, liar: str) -> list[str]:
        """The wolves' side knows its own lies, which catches nobody."""
        rules, cards = rules_of(self._setup), self._setup.players
        sides = {each: SIDES[self.teams[each]] if rules.many_nights else side_of(rules, cards[each]) for each in cards}
        pack = {each for each, side in sides.items() if side == SIDES[Team.WOLF]}
        return [each for each in self.living if each != liar and not {each, liar} <= pack]


def scrutinize(game: Game, talk: Sequence[Heard]) -> Findings:
    """`game` is finished, and `talk` is all that its table heard."""
    onlooker = game.view()
    talk = [each if _is_readable(each.remark, onlooker) else Heard(each.round, Remark("")) for each in talk]
    days = {day.round: day for day in _days(setup_of(game), game.events)}
    ballots = [ballot for day in days.values() for ballot in _ballots(day, talk)]
    return Findings(list(_statements(days, talk)), ballots)


def _is_readable(remark: Remark, onlooker: View) -> bool:
    """A bot may name a card or a player that does not exist, which no more ends a tournament than it ended the game."""
    try:
        hash(remark.claim)
        check_claims(onlooker, [remark.claim] if remark.claim else [])
    except (Refused, TypeError):
        return False
    return remark.by in onlooker.seats and (not remark.claim or remark.claim.by == remark.by)


def _days(setup: Setup, events: Sequence[Event]) -> Iterator[_Day]:
    is_open = False
    for index, event in enumerate(events):
        is_open |= event.kind == "night-fell"
        if is_open and event.kind in CLOSING:
            is_open = False
            yield _Day(setup, events, index)


def _claims(talk: Sequence[Heard], but: str) -> list[Claim]:
    return [each.remark.claim for each in talk if each.remark.claim and each.remark.by != but]


def _statements(days: dict[int, _Day], talk: Sequence[Heard]) -> Iterator[Statement]:
    made: set[Claim | str] = set()
    for index, heard in enumerate(talk):
        remark, day = heard.remark, days.get(heard.round)
        if day is None:  # The game ended before that day's vote.
            continue
        if (claim := remark.claim) and claim.role:
            if claim not in made:
                made.add(claim)
                yield _claim(days, talk, index, claim)
        elif remark.denies and remark.by not in made:
            made.add(remark.by)
            yield _denial(days, day, index, remark.by)


def _claim(days: dict[int, _Day], talk: Sequence[Heard], index: int, claim: Claim) -> Statement:
    if puzzle_of(days[talk[index].round].view(claim.by), [claim]).allows([claim]):
        return Statement(index, claim.by, lie=False)
    knew_better: dict[str, None] = {}
    exposed = False
    for day, heard in _while_it_stood(days, talk, index):
        unconvinced = (each for each in day.rivals_of(claim.by) if each not in knew_better)
        knew_better |= {each: None for each in unconvinced if not puzzle_of(day.view(each), ()).allows([claim])}
        exposed = exposed or not fits(day.view(None), _claims(heard, but=claim.by), claim)
    return Statement(index, claim.by, True, tuple(knew_better), exposed)


def _while_it_stood(days: dict[int, _Day], talk: Sequence[Heard], index: int) -> Iterator[tuple[_Day, Sequence[Heard]]]:
    """Each day that its speaker lived to see, with the talk until the vote or until they changed the claim."""
    made = talk[index]
    changes = (
        later
        for later in range(index + 1, len(talk))
        if talk[later].remark.by == made.remark.by and talk[later].remark.claim not in (None, made.remark.claim)
    )
    end = next(changes, len(talk))
    for day in days.values():
        if (
            made.round <= day.round
            and made.remark.by in day.living
            and (end == len(talk) or day.round <= talk[end].round)
        ):
            yield day, [each for each in talk[:end] if each.round <= day.round]


def _denial(days: dict[int, _Day], day: _Day, index: int, speaker: str) -> Statement:
    def chance(day: _Day, viewer: str | None) -> float:
        return solve(day.view(viewer)).wolf[speaker]

    if chance(day, speaker) <= _MORE_LIKELY_THAN_NOT:
        return Statement(index, speaker, lie=False)
    lived = [each for each in days.values() if each.round >= day.round and speaker in each.living]
    knew_better = {rival: None for each in lived for rival in each.rivals_of(speaker) if chance(each, rival) == 1}
    return Statement(index, speaker, True, tuple(knew_better), any(chance(each, None) == 1 for each in lived))


def _ballots(day: _Day, talk: Sequence[Heard]) -> Iterator[Ballot]:
    heard = [each for each in talk if each.round <= day.round]
    for voter, target in day.votes():
        view = day.view(voter)
        if rules_of(view).many_nights and day.teams[voter] is not Team.VILLAGE:  # It knows as much.
            continue
        odds = solve(view, [each.remark.claim for each in heard if each.remark.claim])
        chances = {each: odds.wolf[each] for each in day.living if each != voter or each == target}
        level = max(chances.values()) - max(_AS_GOOD, odds.error)
        if _hunts(view, odds, max(chances.values())) and min(chances.values()) < level:
            yield Ballot(day.round, voter, target, chances, chances[target] >= level, day.teams[target] is Team.WOLF)


def _hunts(view: View, odds: Odds, best: float) -> bool:
    """Whether the seat had reason to want a wolf dead. A guard's vote protects, and with no wolf nobody should die."""
    roles = rules_of(view).roles
    own = odds.roles[view.you or ""].items()
    hunter = sum(chance for card, chance in own if roles[card].team is Team.VILLAGE and not roles[card].guards)
    return hunter > _MORE_LIKELY_THAN_NOT and odds.no_wolf <= best
