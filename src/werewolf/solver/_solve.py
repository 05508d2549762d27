"""Checks a question and sends it to the right game's solver."""

import hashlib
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from itertools import islice
from random import Random

import msgspec

from werewolf._engine import Claim, Refused, View, setup_of
from werewolf._engine.nearest import nearest
from werewolf._games import resume, rules_of
from werewolf._games.kits import AnyGame
from werewolf.solver._claims import check_claims, standing
from werewolf.solver._conflicts import conflicts
from werewolf.solver._odds import Conflict, Odds, Puzzle, Reckoning

MODELS = ("default", "uniform")
MOST_EFFORT = 5  # Memory grows with effort.
MOST_GAMES = 100_000
_MOST_MISSES = 20  # In a row.
# These are imported when first asked for, since numpy would slow the start of every command.
_PACKAGES = {"one-night": "werewolf.solver._one_night", "classic": "werewolf.solver._classic"}


def solve(view: View, claims: Sequence[Claim] = (), *, model: str = "default", effort: float = 1) -> Odds:
    """The odds on every card, given what `view` knows and the `claims` in the order they were made.

    The `default` model allows for lies, mistakes, retractions and silence; `uniform` ignores what anyone says.
    Where it must sample, four times the `effort` halves the error. The same question always gets the same answer.
    """
    check_method(model, effort)
    puzzle = puzzle_of(view, claims)
    if model == "uniform":
        reckoning = _uniform(puzzle, effort, _seed(view, ()))
    else:
        reckoning = puzzle.weigh(claims, effort, _seed(view, claims))
    positions = (*view.seats, *rules_of(view).center)
    return Odds(view.seats, positions, reckoning, partial(conflicts, standing(claims), puzzle.allows))


def conflicts_among(view: View, claims: Sequence[Claim]) -> tuple[Conflict, ...]:
    """The `conflicts` that `solve` would give, with nothing weighed."""
    return conflicts(standing(claims), puzzle_of(view, claims).allows)


def fits(view: View, claims: Sequence[Claim], claim: Claim) -> bool:
    """Whether `claim` could be made next without standing in a conflict, as far as `view` can tell.

    Conflicts among the other claims do not count against it. Pass an onlooker's view to test a lie.
    """
    puzzle = puzzle_of(view, (*claims, claim))
    return not conflicts(standing((*claims, claim)), puzzle.allows, holding=claim, most=1)


def sample(
    view: View,
    claims: Sequence[Claim] = (),
    *,
    rng: Random,
    count: int = 1,
    model: str = "default",
    effort: float = 1,
) -> list[AnyGame]:
    """Draws `count` whole games, each of which gives that very `view` and can be played on from there.

    They are drawn independently, by the odds that `solve` gives. One call for many costs far less than many calls.
    """
    check_method(model, effort)
    if not isinstance(count, int) or not 0 <= count <= MOST_GAMES:
        raise Refused("bad-sample-count", given=repr(count), most=MOST_GAMES)
    if view.result:
        raise Refused("game-over")
    drawn = puzzle_of(view, claims).games(None if model == "uniform" else claims, effort, rng)
    games: list[AnyGame] = []
    while len(games) < count:
        if not (game := next(filter(None, islice(drawn, _MOST_MISSES)), None)):
            raise Refused("no-sample")
        own = iter(view.events)  # These also say which of the viewer's answers ran out of time.
        events = [next(own) if event.to is None or view.you in event.to else event for event in game.events]
        games.append(resume(setup_of(game), events))
    return games


def check_method(model: str, effort: float) -> None:
    if model not in MODELS:
        raise Refused("unknown-model", model=model, nearest=nearest(model, MODELS), known=MODELS)
    if not 0 < effort <= MOST_EFFORT:
        raise Refused("bad-effort", effort=f"{effort:g}", most=MOST_EFFORT)


def puzzle_of(view: View, claims: Sequence[Claim]) -> Puzzle:
    check_claims(view, claims)
    puzzle: Puzzle = import_module(_PACKAGES[view.game]).puzzle_for(view)
    return puzzle


def _uniform(puzzle: Puzzle, effort: float, seed: int) -> Reckoning:
    try:
        return puzzle.uniform(effort, seed)
    except Refused:
        if puzzle.allows(()):
            raise Refused("somebody-passed") from None
        raise


def _seed(view: View, claims: Sequence[Claim]) -> int:
    """Leaves out the events, so that neither small talk nor the final reveal shakes the answer."""
    question = msgspec.json.encode((view.you, view.seats, view.deck, list(claims)))
    return int.from_bytes(hashlib.blake2b(question, digest_size=8).digest())
