"""Which side a lobby's deck favours. Each request has bots play it for a moment more."""

from functools import lru_cache, partial
from math import sqrt
from typing import Any

from werewolf._engine import OptionValue, Role
from werewolf._room.lobby.dealing import next_deck
from werewolf._room.settings import check_playable
from werewolf._room.state import Room
from werewolf._server.work.jobs import Asker, Job, JobRunner
from werewolf.lab._odds import favours

_TURNS_A_REQUEST = 5


class Scales:
    def __init__(self, workshop: JobRunner) -> None:
        self._workshop = workshop
        self._job = lru_cache(maxsize=128)(_job)  # Lobbies with the same deck share one.

    async def weigh(self, room: Room, asker: Asker) -> dict[str, Any]:
        deck = tuple(room.ruleset.in_wake_order(next_deck(room)))
        players = len(deck) - len(room.ruleset.for_deck(deck).center)
        check_playable(deck, players, room.ruleset)
        roles, left_out = room.ruleset.carried(deck), room.settings.left_out or ()
        job = self._job(room.game, deck, players, roles, left_out, *sorted(room.settings.options.items()))
        enough, had_none = job.turns + _TURNS_A_REQUEST, not _games(job)

        def can_answer() -> bool:
            """The first game is reported at once, since until then the host has nothing to look at."""
            return job.done or job.turns >= enough or (had_none and _games(job) > 0)

        while not can_answer():
            async with self._workshop.place_of(room.code):
                if not can_answer():
                    await self._workshop.take_turn(job, asker)
        rates, games = job.value
        return {
            "deck": deck,
            "games": games,
            "wins": {side: each.rate for side, each in rates.items()},
            "ranges": {side: (each.low, each.high) for side, each in rates.items()},
            "error": min(1, 0.98 / sqrt(games or 1)),  # 95%, for the least certain rate: a half.
            "done": job.done,
        }


def _games(job: Job) -> int:
    return job.value[1] if job.value else 0


def _job(
    game: str,
    deck: tuple[str, ...],
    players: int,
    roles: tuple[Role, ...],
    left_out: tuple[str, ...],
    *options: tuple[str, OptionValue],
) -> Job:
    return Job(partial(favours, game, deck, players, dict(options), roles=roles, left_out=left_out))
