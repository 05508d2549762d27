"""Keeps a room's bots playing. They think in a thread, and all that they know is in the room."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from math import inf
from random import Random

from msgspec.structs import replace

from werewolf._engine import Choice, Prompt, Refused, check_choice
from werewolf._room import commands
from werewolf._room.chat.talk import clean_text
from werewolf._room.limits import Limits
from werewolf._room.lobby.bot_seats import LEVELS
from werewolf._room.play.bot_moves import QUICK, Moves, lanes, next_moves, progress
from werewolf._room.state import MODEL, Room, is_model
from werewolf._server.ops.faults import report_fault
from werewolf._server.rooms import models
from werewolf._text import say
from werewolf.bots import Bot, Remark, Situation, find_bot

# Bots read a game's whole talk at each thought. After a flood of it they rest between thoughts, a second for so much.
_REMARKS_A_SECOND = 2000
_SOON_SECONDS = 5.0
_SECOND_THOUGHTS = 3  # In answer to nothing but each other, or two bots could change votes for ever.


class _Guarded(Bot):
    """A fault in a bot must not stall a table, so it then makes some legal move."""

    def __init__(self, level: str, longest: int) -> None:
        self._level, self._longest = level, longest

    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        try:
            choice = bot_of(self._level).choose(situation, prompt, rng)
            check_choice(prompt, situation.you, choice)
        except Exception as error:
            report_fault(self._level, error)
            return bot_of("random").choose(situation, prompt, rng)
        return choice

    def speak(self, situation: Situation, rng: Random) -> Remark | None:
        try:
            remark = bot_of(self._level).speak(situation, rng)
            if remark and not remark.gesture:
                # The room would refuse it, and the bot would never get to its vote.
                remark = replace(remark, text=clean_text(remark.text[: self._longest], self._longest))
        except Exception as error:
            report_fault(self._level, error)
            return None
        return remark


@cache
def bot_of(level: str) -> Bot:
    """A seat can outlast its model's place in the models file, and the strongest bot then plays it."""
    if level == MODEL or not is_model(level):
        return find_bot(level)
    if level not in models.named:
        logging.getLogger("werewolf").warning(say("model-gone", name=level.partition(":")[2]))
    return models.named.get(level) or find_bot(LEVELS[0])


@cache
def _thinkers(model: str | None) -> ThreadPoolExecutor:
    """Each language model has its own threads, so that a slow one holds up neither the bots nor another model."""
    return ThreadPoolExecutor(8, f"thinker {model or ''}")


def levels() -> list[str]:
    """Those that a host is offered."""
    return [*(level for level in LEVELS if level != MODEL), *models.offered()]


def check_model(level: str) -> None:
    """Refuses a language model that this server is not set up for."""
    if level == MODEL:
        bot_of(level)
    elif is_model(level) and level not in levels():
        raise Refused("unknown-level", level=level, known=LEVELS)


class BotRunner:
    """One room's lanes. See `bot_moves.lanes`."""

    def __init__(
        self, submit: Callable[[commands.Command, str], Awaitable[None]], clock: Callable[[], float], limits: Limits
    ) -> None:
        self._submit, self._clock = submit, clock
        self._bot_for = partial(_Guarded, longest=limits.chat_length)
        self._lanes: defaultdict[str, _Lane] = defaultdict(_Lane)
        self._left_at: object = None  # How the room stood after the last bot's move.

    def due(self, room: Room) -> dict[str, float]:
        """When each lane next has something to do."""
        if (state := progress(room)) is None:
            return {}
        times = {name: self._lanes[name].due(room, state) for name in lanes(room)}
        return {name: time for name, time in times.items() if time < inf}

    async def play(self, room: Callable[[], Room], stamp: str, name: str = QUICK) -> None:
        """Thinks if anything has happened since it last did, and otherwise makes the moves whose time has come."""
        seen, now, lane = room(), self._clock(), self._lanes[name]
        if (state := progress(seen)) is None:
            return
        if lane.must_think(seen, state):
            if seen.play and (rest := len(seen.play.talk) // _REMARKS_A_SECOND):
                lane.rest = seen.last_step, now + rest
            unprompted, seat = state == self._left_at, None if name == QUICK else seen.named(name)
            moves = await asyncio.get_running_loop().run_in_executor(
                _thinkers(seat.bot if seat else None), next_moves, seen, now, stamp, self._bot_for, name
            )
            lane.hold(moves, now, unprompted)
            lane.considered = state
            # But a vote that only waits for people is thought over again if they speak.
            soon = moves and ("speak" in moves.occasion or lane.held_until <= self._clock() + _SOON_SECONDS)
            lane.committed_to = seen.last_step if soon and name != QUICK else None
        elif lane.held and lane.held_until <= now:
            await self._make(lane.held)
            lane.made()
            self._left_at = progress(room())

    async def _make(self, moves: Moves) -> None:
        for digest, command in moves.commands:
            try:
                await self._submit(command, digest)
            except Refused as refusal:  # Mostly it is just too late, as it can be for anyone.
                if refusal.why in ("not-saved", "store-unreachable"):
                    raise


class _Lane:
    """What some bots mean to do next."""

    def __init__(self) -> None:
        self.considered: object = None
        self.held: Moves | None = None
        self.held_until = 0.0
        self.rest: tuple[int, float] = (0, 0)  # In which step, and until when.
        # The step in which a slow thinker makes its move whatever happens first. Else a lively table would starve it.
        self.committed_to: int | None = None
        self._last: tuple[object, int] = (None, 0)  # The latest occasion acted on, and how many times running.

    def must_think(self, room: Room, state: object) -> bool:
        return state != self.considered and not (self.held and self.committed_to == room.last_step)

    def due(self, room: Room, state: object) -> float:
        if self.must_think(room, state):
            return self.rest[1] if self.rest[0] == room.last_step else 0
        return self.held_until if self.held else inf

    def hold(self, moves: Moves | None, now: float, unprompted: bool) -> None:
        if not unprompted:
            self._last = (None, 0)
        if moves and self._last == (moves.occasion, _SECOND_THOUGHTS) and "answer" in moves.occasion:
            moves = None
        if moves:
            again = self.held and self.held.occasion == moves.occasion
            self.held_until = min(self.held_until, now + moves.seconds) if again else now + moves.seconds
        self.held = moves

    def made(self) -> None:
        assert self.held
        occasion, self.held = self.held.occasion, None
        self._last = (occasion, self._last[1] + 1 if self._last[0] == occasion else 1)
