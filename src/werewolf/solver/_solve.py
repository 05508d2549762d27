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

    Under `uniform` everyone who can act does so, so an Investigator looks twice unless he must stop. A view that needs
    somebody to have passed is refused with `somebody-passed`.

    Under `default` in One Night, most village bluffs are taken back and most wolves' lies stand, so a changed story
    costs trust, though added detail does not. Whoever learns that they have left the village lies as a wolf would.
    Shields, face-up cards and who holds an artifact are proof, and liars fit their stories to them. A player who may
    act passes 3% of the time, and one true claimant in fifty gets a detail wrong.

    In classic these are proof: one's own card, company and answers; cards shown; that the pack kills no wolf and no
    Cursed; that a Prince survives a vote and a Hunter takes aim; that an Apprentice wakes only once the Seer is dead;
    that Cupid's pair dies together; that the game has not ended; that a save or a return needs its role alive; and vows
    kept or broken in typed chat. Wolves bluff the Seer most, their helpers and the Tanner bluff twice as readily, and
    the village's powers may pose as Villagers. The pack fails to agree one night in a hundred, so a night with no death
    and no save points to the Cursed. With a house role, a moderator may have killed or spared anyone.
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
    The odds decide the deal, each One Night choice that changed something, and when a Cursed turned. A look that
    changed nothing is as its player claims, if they were dealt the card that they claim, and is otherwise drawn evenly.
    Classic night choices are found by trial, until the dawn is the one that was seen: they are lawful, but not weighed.
    Others' sealed answers are not in a view, so the games have none.

    It refuses a finished game, and with `no-sample` a view that it cannot reach, such as one that rests on a
    moderator's decree by night.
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
