"""Coming back to a table another day: its owner, and its regulars, whose phones may all have lost their tokens."""

from itertools import islice

from msgspec.structs import replace

from werewolf._engine import Refused, clean_name
from werewolf._room import commands
from werewolf._room.draft import Draft
from werewolf._room.events import (
    Cleared,
    EveningEnded,
    Gathered,
    KeySet,
    ModeratorSet,
    SeatChanged,
    TableNamed,
    VoiceSet,
)
from werewolf._room.lobby.devices import revoke
from werewolf._room.lobby.seating import join, make_host
from werewolf._room.state import Key, Play, Room, Seat
from werewolf._talk.remarks import Remark

FOUNDER = 1  # The seat of whoever opened the table.
EVENING_GAP = 6 * 3600.0  # With no deal for this long, the next one belongs to another evening.
GAMES_REMEMBERED, REMARKS_REMEMBERED = 10, 1500


def name_table(draft: Draft, name: str) -> None:
    """An empty name takes it away."""
    name = clean_name(name) if name.strip() else ""
    if len(name) > draft.limits.name_length:
        raise Refused("name-too-long", most=draft.limits.name_length)
    draft.emit(TableNamed(name))


def tonight(room: Room) -> list[Play]:
    """The finished games of the latest evening, in order."""
    games: list[Play] = []
    for play in filter(None, reversed(room.finished[room.past_evenings :])):
        if games and games[-1].at - play.at > EVENING_GAP:
            break
        games.append(play)
    return games[::-1]


def said_earlier(room: Room) -> tuple[Remark, ...]:
    """The last remarks of the finished games, in order. The whole table heard each."""
    latest = (remark for play in filter(None, room.finished[::-1][:GAMES_REMEMBERED]) for _, remark in play.talk[::-1])
    return tuple(islice(latest, REMARKS_REMEMBERED))[::-1]


def last_played(room: Room) -> float:
    """When the latest game was dealt, or else the table opened. An earlier release kept only the second."""
    latest = room.play or next(filter(None, reversed(room.finished)), None)
    return max(room.opened_at, latest.at if latest else 0)


def end_evening(draft: Draft) -> None:
    draft.between_games()
    if not tonight(draft.room):
        raise Refused("no-evening")
    draft.emit(Cleared(), EveningEnded())


def carry_on(draft: Draft, by: Seat, asked: commands.CarryOn) -> None:
    """Starts an evening, if this is another day or the host has chosen a table where nobody else is.

    Whoever is not here sits out, so that the deal does not wait for them, and may claim their seat unasked.
    """
    room, here = draft.room, {*asked.here, by.id}
    another_day = draft.now - max(last_played(room), room.gathered_at) > EVENING_GAP
    if by.id != room.host or room.step or not (another_day or (asked.chosen and here == {by.id})):
        return
    draft.emit(Gathered(draft.now, anew=another_day or room.ceremony), Cleared())
    if room.voice and not asked.speaking:  # Last week's loudspeaker may never come back.
        draft.emit(VoiceSet(""))
    if room.settings.way == "one-phone":  # Nobody needs a phone of their own, so nobody can be seen to be missing.
        return
    for seat in room.seats:
        if seat.has_phone and seat.id not in here:
            draft.emit(SeatChanged(replace(seat, away_since=draft.now, sits_out=True)))
            if seat.id == room.moderator:
                draft.emit(ModeratorSet(None, room.phones))
    for digest, key in room.takeovers().items():  # They came before the host did.
        if not key.from_afar:
            welcome_back(draft, room.seat(key.seat).name, digest)


def awaited(room: Room) -> list[Seat]:
    """The regulars who have not come since the table was carried on. Such a seat holds no card, so no secret."""
    jobs = (room.host, room.moderator, room.play.notebook if room.play and room.step else None)
    return [
        seat
        for seat in room.seats
        if seat.sits_out and seat.away_since is not None and seat.away_since <= room.gathered_at and seat.id not in jobs
    ]


def welcome_back(draft: Draft, name: str, digest: str) -> bool:
    """Returns whether the seat was handed over. At a locked table only the host does that."""
    seat = draft.room.named(name)
    if draft.room.locked or not seat or seat not in awaited(draft.room):
        return False
    _seat_again(draft, seat, digest)
    return True


def reclaim(draft: Draft, asked: commands.Reclaim) -> None:
    """For the server's owner. A host can let any device into any seat, so no running game outlasts this."""
    if draft.room.step and not asked.abandon:
        raise Refused("game-under-way")
    seat = _owners_seat(draft, asked.name, asked.then.here)
    if draft.room.step:
        draft.emit(Cleared())
        draft.tell("abandoned", seat)
    # Someone without a phone who moderated on the owner's device goes on doing so, on this one.
    borrower = next((each for each in draft.room.seats if each.lender == seat.id), None)
    if borrower and seat.phoneless and borrower.id not in asked.then.here:
        seat = _seat_again(draft, borrower, asked.digest, lender=seat.id)
    else:
        seat = _seat_again(draft, seat, asked.digest)
    make_host(draft, seat)
    carry_on(draft, seat, asked.then)


def _owners_seat(draft: Draft, name: str, here: tuple[int, ...]) -> Seat:
    """If they once left the table, they are known only by name, and come in whether it is locked or not."""
    for seat in draft.room.seats:
        if seat.id == FOUNDER:
            return seat
    if (namesake := draft.room.named(name)) and not namesake.bot and namesake.id not in here:
        return namesake
    join(draft, name, None)
    return draft.room.seats[-1]


def _seat_again(draft: Draft, seat: Seat, digest: str, lender: int | None = None) -> Seat:
    back = replace(seat, away_since=None, sits_out=False, phoneless=False, lender=lender)
    revoke(draft, seat, "seat-taken-over")
    draft.emit(KeySet(digest, Key("seat", seat.id)), SeatChanged(back))
    draft.tell("is-back", back)
    return back
