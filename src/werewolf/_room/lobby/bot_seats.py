"""Seating bots."""

from zlib import crc32

from msgspec.structs import replace

from werewolf._engine import Refused
from werewolf._engine.lookalikes import look_alike
from werewolf._room.draft import Draft
from werewolf._room.events import Joined, KeySet, SeatChanged
from werewolf._room.settings import named_deck
from werewolf._room.state import Key, Room, Seat, is_model
from werewolf._text import in_language, say
from werewolf.bots._characters import by_number, fresh_character

LEVELS = ("deducer", "novice", "llm")
_GOOD_TABLE = {"one-night": 5, "classic": 8}


def digest_of_bot(seat: Seat) -> str:
    """A key like anyone's, except that no token has this digest."""
    return f"bot {seat.id}"


def character_in(seat: Seat) -> str:
    return seat.character or by_number(seat.id)


def add(draft: Draft, level: str | None) -> None:
    """By default it plays as the last one does."""
    draft.between_games()
    room = draft.room
    with in_language(room.settings.language):
        stock = say("bot-seat-names").split(", ")
    names = (name for name in stock if not any(look_alike(name, seat.name) for seat in room.seats))
    name = next(names, None)
    if not name or len(room.next_players) >= room.ruleset.players[-1] or len(room.seats) >= draft.limits.people:
        raise Refused("no-seat-for-bot")
    level = level or next((seat.bot for seat in reversed(room.seats) if seat.bot), LEVELS[0])
    start = crc32(room.seats[0].name.encode())  # So that tables differ.
    character = fresh_character(start, [character_in(seat) for seat in room.seats if seat.bot])
    seat = Seat(room.last_seat + 1, name, bot=_known(level), character=character)
    draft.emit(Joined(room.dressed(seat)), KeySet(digest_of_bot(seat), Key("seat", seat.id)))


def fill(draft: Draft, level: str | None) -> None:
    draft.between_games()
    for _ in range(empty_seats(draft.room)):
        add(draft, level)


def empty_seats(room: Room) -> int:
    """Up to the size of the host's own deck, where that says how many play, or else to a good size for the deck."""
    book, deck = room.ruleset, room.settings.deck
    wanted = len(deck) - len(book.for_deck(deck).center) if deck and not book.filler else _GOOD_TABLE[room.game]
    if named := named_deck(room.settings, book):
        wanted = named.nearest(wanted)
    return max(0, min(wanted, book.players[-1]) - len(room.next_players))


def set_level(draft: Draft, name: str, level: str) -> None:
    draft.between_games()
    seat = draft.room.find(name)
    if not seat.bot:
        raise Refused("not-a-bot", name=seat.name)
    draft.emit(SeatChanged(replace(seat, bot=_known(level))))


def _known(level: str) -> str:
    if level not in LEVELS and not is_model(level):
        raise Refused("unknown-level", level=level, known=LEVELS)
    return level
