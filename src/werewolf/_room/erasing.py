"""Finds the finished games among a room's stored records, and takes some out of them.

An emptied entry keeps its number, time, seat and command id, so that a repeated command is never carried out again.
"""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Raw, Struct
from msgspec.structs import replace

from werewolf._room import events
from werewolf._room.events import Dealt, Erased, Remarked, RoomEvent, Said
from werewolf._room.state import Play, Room
from werewolf._room.stored import FORMAT, Record
from werewolf._talk.remarks import Remark

# What happened to the room, rather than in the game. An event that is not listed goes with the game it was part of.
SURVIVORS = (
    events.Opened,
    events.Configured,
    events.Locked,
    events.Joined,
    events.SeatChanged,
    events.Reseated,
    events.HostChanged,
    events.KeySet,
    events.HandoffSet,
    events.GameSet,
    events.ModeratorSet,
    events.VoiceSet,
    events.TableNamed,
    events.Gathered,
    events.Erased,
)
_NO_COMMAND = Raw(b"null")
_BATCH = 1000  # Records, give or take a game.

# Which record, and which of its events: one command can end a game and deal another.
_Place: TypeAlias = tuple[int, int]


class PastGame(Struct, frozen=True):
    number: int
    play: Play
    ended: float
    first: _Place
    last: _Place
    tombstone: Erased
    talk: tuple[tuple[int, Remark], ...]  # What the whole table heard, each with its round.


class Past(Struct, frozen=True):
    games: list[PastGame | None]  # In order, with None for a deleted one.
    leftovers: list[PastGame]  # Deleted, but still in the records.


def past_of(records: Sequence[Record]) -> Past:
    """Raises `ValueError` if the records do not add up to a room."""
    room, dealt, lines_before = Room(), (0, 0), 0
    games: dict[int, PastGame] = {}
    talk: list[tuple[int, Remark]] = []
    for index, record in enumerate(records):
        for position, event in enumerate(record.events):
            before, room = len(room.finished), _applied(event, room)
            if isinstance(event, Dealt):
                dealt, lines_before, talk = (index, position), room.last_line, []
            elif isinstance(event, Said) and room.play:
                nights = sum(each.kind == "night-fell" for each in room.play.plot)
                talk.append((max(nights, 1), Remark(event.by, event.text, gesture=event.gesture)))
            elif isinstance(event, Remarked):  # What the line just said meant.
                talk[-1:] = [(event.round, event.remark)]
            elif len(room.finished) < before:  # The moderator took its end back.
                del games[before]
            elif (number := len(room.finished)) > before and (play := room.finished[-1]):
                tombstone = Erased(number, lines_before, room.last_line, room.last_step)
                games[number] = PastGame(number, play, record.at, dealt, (index, position), tombstone, tuple(talk))
    return Past(
        [games[number] if play else None for number, play in enumerate(room.finished, 1)],
        [games[number] for number, play in enumerate(room.finished, 1) if number in games and not play],
    )


def deletion(games: Iterable[PastGame], now: float) -> Record:
    """Appended to a room, it deletes these games, also for a running server. Their events are then leftovers."""
    return Record(FORMAT, now, _NO_COMMAND, [game.tombstone for game in games])


def blanked(records: Sequence[Record], leftovers: Iterable[PastGame]) -> list[dict[int, Record]]:
    """These games' records without the games, by index, in batches. The room adds up after each batch."""
    batches: list[dict[int, Record]] = []
    for game in reversed(list(leftovers)):  # Where two share a record, the earlier one's events then keep their places.
        if not batches or (len(batches[-1]) >= _BATCH and game.last[0] not in batches[-1]):
            batches.append({})
        for index in range(game.first[0], game.last[0] + 1):
            left: list[RoomEvent] = []
            for position, event in enumerate(batches[-1].get(index, records[index]).events):
                if (index, position) == game.last:
                    left.append(game.tombstone)
                elif isinstance(event, SURVIVORS) or not game.first <= (index, position) <= game.last:
                    left.append(event)
            batches[-1][index] = replace(records[index], command=_NO_COMMAND, events=left)
    return batches


def _applied(event: RoomEvent, room: Room) -> Room:
    try:
        return event.apply(room)
    except Exception as error:  # Events trust their order, so one out of place can fail in any way.
        raise ValueError(f"{type(event).__name__} is out of place") from error
