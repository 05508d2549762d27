"""Reading the first typed line loads every language, which would hold up all the rooms for a second."""

import asyncio
import threading

from werewolf._engine import Setup, view_of
from werewolf._room.state import Room
from werewolf._talk.understand import understand
from werewolf._text import in_every_language

_ready: set[str] = set()  # By game.
_readying = threading.Lock()


async def ready_to_read(room: Room) -> None:
    """Does that work in a thread, once for each game."""
    if room.play and room.play.setup.game not in _ready:
        await asyncio.to_thread(_rehearse, room.play.setup)


def _rehearse(setup: Setup) -> None:
    with _readying:
        if setup.game not in _ready:
            speaker, other, *_ = setup.players
            for line in in_every_language("remark-accuses", name=other):
                understand(line, speaker, view_of(setup, (), None))
            _ready.add(setup.game)
