"""What whoever runs a game may do with it beyond its public methods. Nothing else reaches inside a game."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import TypeVar

from werewolf._engine.game import Game
from werewolf._engine.prompts import MAY_PASS, Choice, Option
from werewolf._engine.record import Event, Setup, Viewer
from werewolf._engine.refused import Refused
from werewolf._engine.stage import Call, Stage

_Game = TypeVar("_Game", bound=Game)


def opened(kind: type[_Game], setup: Setup, events: Collection[Event] | None, role_by_role: bool) -> _Game:
    """Picks a game up from its record without judging the past again or, with none, begins it. Checks nothing."""
    game = kind.__new__(kind)
    game._begin(setup, events, role_by_role)
    return game


def setup_of(game: Game) -> Setup:
    return game._setup


def viewer_of(game: Game) -> Viewer:
    """For many views of a game as it goes on."""
    return Viewer(game._setup, game._events)


def stage_of(game: Game) -> Stage:
    """Of a game that is not over."""
    return game._stage()


def sealer_of(game: Game) -> Callable[[str, Choice], None]:
    """`act`, with the same checks, for many answers that are `Choice`s already."""
    return game._seal


def awake(game: Game, call: Call) -> tuple[str, ...]:
    """Who answers this call of the stage, which is a secret."""
    return game._awake(call)


def decoy_shapes(game: Game, player: str) -> list[tuple[Option, ...]]:
    """Whatever an onlooker might see this player tap in this secret stage. With none, every choice looks alike."""
    return game._decoy_shapes(player)


def hear(game: Game, player: str, text: str) -> None:
    """Words spoken before a vote, for rules that judge them."""
    game._hear(player, text)


def hear_nothing(game: Game) -> None:
    """None of today's talk will reach the rules, so they must not take it for silence."""
    game._hear_nothing()


def time_out(game: Game, player: str, luck: float) -> None:
    """Answers for a player who did not. `luck`, from 0 up to 1, settles whatever has to be drawn."""
    game._answers[player] = game._default(player, game._prompt_for(player), luck)
    game._timed_out.add(player)


def settle(game: Game, answers: Mapping[str, Choice], timed: Collection[str], luck: Callable[[], float]) -> None:
    """Ends the stage. Those `timed` who have no answer ran out of time. An answer that no longer fits lapses."""
    for _ in range(game._rounds_in_stage()):
        for player, prompt in game.prompts.items():
            if choice := answers.get(player):
                with suppress(Refused):
                    game.act(player, choice.does, *choice.targets)
            elif player in timed:
                time_out(game, player, 0 if MAY_PASS in prompt.options else luck())
        game.advance()
