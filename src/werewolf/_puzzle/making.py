"""Makes a puzzle from its level and its day or number, by dealing until the claims have one answer."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import permutations, product
from typing import NamedTuple

from werewolf._engine import Claim, Refused
from werewolf._games.one_night import OneNight
from werewolf._games.one_night.puzzle_decks import PUZZLE_DECKS
from werewolf._games.one_night.ruleset import CENTER, RULES
from werewolf._puzzle.dealing import Dice, Picks, cover_stories, deal, lies, play
from werewolf._puzzle.reasoning import Step, has_near_rival, reason, size, tell_apart
from werewolf._puzzle.table import Placing, Table
from werewolf._text import either
from werewolf.bots._one_night._stories import true_story
from werewolf.solver._solve import puzzle_of

LAST_NUMBER = 999_999
_CAST = ("ann", "bo", "cy", "dee", "eli", "fay", "gus", "hal", "ivy", "jo", "kit", "lou")
_MOST_NIGHTS = 20_000  # The benchmark shows how few it takes.
_PATIENCE = 500  # Nights, after which another kind of table is wished for. Some decks hardly allow some kinds.
_STORIES = 2  # That each liar thinks up for one deal.


class Level(NamedTuple):
    steps: range
    suppositions: range
    moving: float  # The share of its puzzles in which the wolves' cards end with other players.
    witnesses: tuple[set[bool], ...]  # Drawn from evenly.


# Whether those who claim to have seen a liar's card tell the truth. Left to chance they nearly always would.
_NONE, _TRUE, _FALSE, _BOTH = set[bool](), {True}, {False}, {True, False}
LEVELS = {
    "easy": Level(range(3, 6), range(1), 0.5, (_NONE, _NONE, _NONE, _TRUE, _FALSE, _BOTH)),
    "medium": Level(range(6, 9), range(1), 0.75, (_NONE, _TRUE, _FALSE, _BOTH)),
    "hard": Level(range(10, 17), range(1, 3), 0.9, (_TRUE, _BOTH)),
}
_DEPTH = 5  # The most steps that a reader has to hold in mind under one supposition.


class Night(NamedTuple):
    number: int  # Among those that were tried.
    dealt: list[str]  # The seats' cards, and then the center's.
    picks: Picks
    game: OneNight

    @property
    def wolves(self) -> list[int]:
        """The seats that hold one at dawn."""
        return _wolves([self.game.cards[seat] for seat in self.game.seats])


class Puzzle(NamedTuple):
    level: str
    name: str  # Its day or its number.
    night: Night
    claims: tuple[Claim, ...]
    table: Table
    steps: list[Step]
    sightings: list[Placing]  # Those that tell the liars' cards apart.


def checked(level: str, name: str) -> str:
    """The one way to write this day or number."""
    if level not in LEVELS:
        raise Refused("puzzle-no-level", level=level, known=either(list(LEVELS)))
    if re.fullmatch(r"\d{1,9}", name) and 0 < int(name) <= LAST_NUMBER:
        return str(int(name))
    if parts := re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", name):
        with suppress(ValueError):
            return date(*map(int, parts.groups())).isoformat()
    raise Refused("puzzle-no-such", name=name, most=str(LAST_NUMBER))


def make(level: str, name: str, pause: Callable[[], None] = lambda: None) -> Puzzle:
    """`pause` is called between nights."""
    name = checked(level, name)
    dice, wanted = Dice(f"{level} {name}"), LEVELS[level]
    for number in range(_MOST_NIGHTS):
        pause()
        if not number % _PATIENCE:
            deck = dice.pick(PUZZLE_DECKS[level])
            seats = sorted(dice.shuffled(_CAST)[: len(deck) - len(CENTER)])
            moving, witnesses = dice.chance(wanted.moving), dice.pick(wanted.witnesses)
        dealt, picks = deal(deck, dice), Picks()
        night = Night(number + 1, dealt, picks, play(seats, dealt, picks, dice))
        if moving == (_wolves(dealt) == night.wolves):
            continue
        truth = {seat: not lies(dealt[seat]) for seat in range(len(seats))}
        for claims in _talk(night, witnesses, dice):
            table = Table(deck, claims)
            if (sightings := tell_apart(table, truth)) is None or has_near_rival(table, truth):
                continue
            steps = reason(table, wanted.suppositions[-1], _DEPTH)
            if size(steps) in wanted.steps and suppositions(steps) in wanted.suppositions and _is_proven(night, claims):
                return Puzzle(level, name, night, claims, table, steps, sightings)
    raise Refused("puzzle-not-found")


def suppositions(steps: Sequence[Step]) -> int:
    return sum(step.kind == "supposed" for step in steps)


def _talk(night: Night, witnesses: set[bool], dice: Dice) -> Iterator[tuple[Claim, ...]]:
    """A few ways in which the table might tell of it."""
    seats = night.game.seats
    truths = [true_story(night.game.view(seat)) for seat in seats]
    if any(map(_exposes, truths)) == (True in witnesses):
        stories = [cover_stories(seats, night.dealt, night.picks, dice) for _ in range(_STORIES)]
        told = ([each.get(seat, truth) for each in stories] for seat, truth in enumerate(truths))
        for claims in product(*(filter(_is_plausible, dict.fromkeys(each)) for each in told)):
            if {claim in truths for claim in claims if _exposes(claim)} == witnesses:
                yield claims


def _exposes(claim: Claim) -> bool:
    return any(map(lies, claim.saw))


def _wolves(cards: Sequence[str]) -> list[int]:
    return [seat for seat, card in enumerate(cards) if RULES.is_wolf(card)]


def _is_plausible(claim: Claim) -> bool:
    """Everyone knows that no liar's card lies in the center."""
    return not (set(claim.targets) & set(CENTER) and _exposes(claim))


def _is_proven(night: Night, claims: Sequence[Claim]) -> bool:
    """Whether the solver's exact search finds a night for only the true way to deal the liars' cards.

    The others tell every swap, so that leaves one answer.
    """
    solver, pack = puzzle_of(night.game.view(), claims), [card for card in night.dealt if lies(card)]
    ways = {frozenset(zip(liars, pack, strict=True)) for liars in permutations(range(len(claims)), len(pack))}

    def fits(liars: dict[int, str]) -> bool:
        return solver.allows(
            [Claim(each.by, liars[seat]) if seat in liars else each for seat, each in enumerate(claims)]
        )

    truth = {seat: card for seat, card in enumerate(night.dealt) if lies(card)}
    return [way for way in map(dict, ways) if fits(way)] == [truth]
