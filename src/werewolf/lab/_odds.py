"""Which side a deck favours, as far as bots can tell in the time allowed."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from time import thread_time
from typing import TypeAlias

from msgspec.structs import replace

from werewolf._engine import Choice, Prompt, Role
from werewolf._games import KITS
from werewolf.bots import Bot, Remark, Situation, find_bot
from werewolf.lab._luck import luck
from werewolf.lab._play import play
from werewolf.lab._rates import Rate
from werewolf.lab._report import Tally
from werewolf.lab._simulate import simulate
from werewolf.lab._table import set_table

_ENOUGH = 400  # Games, which gives a rate to within five points.
_MOST_SECONDS = 120  # Of the processor, so that a busy machine takes longer and says the same.

Figures: TypeAlias = tuple[dict[str, Rate], int]  # Each side's win rate, and the number of games behind it.


def favours(
    game: str,
    deck: Sequence[str],
    players: int,
    options: Mapping[str, object],
    pause: Callable[[Figures], None],
    roles: Sequence[Role] = (),
    left_out: tuple[str, ...] = (),
) -> Figures:
    """Among `deducer` bots, in at least one game. The games are those of `simulate` with seed 0.

    `pause` is given the figures so far before every move, since one game at a large table takes many seconds. `roles`
    are a room's, and were checked as they were brought.
    """
    deadline = thread_time() + _MOST_SECONDS
    table = replace(set_table(KITS[game].rules.with_roles(roles), players, deck, options), left_out=left_out)
    figures: Figures = {}, 0
    bots = dict.fromkeys(table.seats, _Pausing(find_bot("deducer", table.game), lambda: pause(figures)))
    tally = Tally()
    for number in range(_ENOUGH):
        rng = luck(0, number)
        played = table.deal(rng)
        play(played, bots, rng)
        tally.count(played)
        figures = tally.by_team(table), tally.games
        if thread_time() >= deadline:
            break
    return figures


def rehearse() -> None:
    """One small game, which loads the words and the code that any deck's first game would wait for."""
    simulate("one-night", 3, 1, seed=0)


class _Pausing(Bot):
    def __init__(self, bot: Bot, pause: Callable[[], None]) -> None:
        self._bot, self._pause = bot, pause

    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        self._pause()
        return self._bot.choose(situation, prompt, rng)

    def speak(self, situation: Situation, rng: Random) -> Remark | None:
        self._pause()
        return self._bot.speak(situation, rng)
