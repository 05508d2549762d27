"""Which device holds which seat: shared screens, handoffs and takeovers."""

from msgspec.structs import replace

from werewolf._engine import Refused
from werewolf._room.draft import Draft
from werewolf._room.events import HandoffSet, HostChanged, KeySet, SeatChanged, VoiceSet
from werewolf._room.lobby.loudspeaker import speaker
from werewolf._room.state import Handoff, Key, Room, Seat, device_id
from werewolf._room.ways.passing import cover

HANDOFF_SECONDS = 300.0
_REQUEST_SECONDS = 600.0


def add_screen(draft: Draft, digest: str, asker: str | None) -> None:
    """The public view includes the chat, so a locked room gives it only to its own people."""
    key = draft.room.keys.get(asker or "")
    if draft.room.locked and not (key and key.opens == "seat"):
        raise Refused("room-locked")
    draft.emit(KeySet(digest, Key("screen")))


def offer_handoff(draft: Draft, seat: Seat, digest: str | None) -> None:
    if seat.id != draft.room.host:
        raise Refused("host-only")
    draft.emit(HandoffSet(None if digest is None else Handoff(digest, seat.id, draft.now + HANDOFF_SECONDS)))


def redeem_handoff(draft: Draft, handoff: str, digest: str) -> None:
    offer = draft.room.handoff
    if not offer or offer.digest != handoff or offer.expires <= draft.now:
        raise Refused("bad-handoff")
    # The laptop keeps its token, which from now on opens only the public view, and it goes on speaking.
    if not draft.room.voice and (laptop := speaker(draft.room)):
        draft.emit(VoiceSet(laptop))
    _move(draft, draft.room.seat(offer.seat), digest, old=Key("screen"))


def ask_takeover(draft: Draft, name: str, digest: str, asker: str | None, from_afar: bool) -> None:
    seat = draft.room.named(name)
    if not seat:  # `find` would list the names to a stranger.
        raise Refused("no-such-seat", name=name)
    key = draft.room.keys.get(asker or "")
    notebook = draft.play.notebook if draft.room.step else None
    if notebook and key and key.opens == "seat" and (key.seat == notebook) != (seat.id == notebook):
        raise Refused("seen-the-notebook")
    if len(draft.room.takeovers()) >= draft.limits.people:  # If the laptop's address changes, every phone has to ask.
        raise Refused("too-many-takeovers")
    draft.emit(KeySet(digest, Key("takeover", seat.id, asked_at=draft.now, from_afar=from_afar)))


def requests_due(room: Room) -> float | None:
    """When the oldest request for a seat lapses, so that forgotten ones neither pile up nor go through one day."""
    return min([key.asked_at + _REQUEST_SECONDS for key in room.keys.values() if key.asked_at], default=None)


def drop_old_requests(draft: Draft) -> None:
    for digest, key in draft.room.takeovers().items():
        if key.asked_at + _REQUEST_SECONDS <= draft.now:
            draft.emit(KeySet(digest, Key("nothing", why="takeover-declined")))


def cancel_takeover(draft: Draft, digest: str) -> None:
    if digest not in draft.room.takeovers():
        raise Refused("no-takeover")
    draft.emit(KeySet(digest, Key("nothing", why="takeover-cancelled")))


def answer_takeover(draft: Draft, takeover: str, allow: bool) -> None:
    asked = {device_id(digest): digest for digest in draft.room.takeovers()}
    if takeover not in asked:
        raise Refused("no-takeover")
    digest = asked[takeover]
    if allow:
        take_over(draft, digest)
    else:
        draft.emit(KeySet(digest, Key("nothing", why="takeover-declined")))


def take_over(draft: Draft, digest: str) -> None:
    _move(draft, draft.room.seat(draft.room.keys[digest].seat), digest, old=Key("nothing", why="seat-taken-over"))


def lend(draft: Draft, giver: Seat, taker: Seat) -> None:
    """The giver's device, and any hosting with it, becomes that of someone who has none."""
    for digest, key in draft.room.keys.items():
        if key == Key("seat", giver.id):
            draft.emit(KeySet(digest, Key("seat", taker.id)))
    owner = giver.lender or giver.id
    lender = None if owner == taker.id else owner
    draft.emit(
        SeatChanged(replace(giver, phoneless=True, away_since=None, sits_out=False, lender=None)),
        SeatChanged(replace(taker, phoneless=False, away_since=giver.away_since, lender=lender)),
    )
    if giver.id == draft.room.host:
        draft.emit(HostChanged(taker.id), HandoffSet(None))


def give_back(draft: Draft, seat: Seat) -> None:
    """Between games, a borrowed device returns to its owner, unless they have gone or have another by now."""
    if seat.lender is None or draft.room.step:
        return
    owner = next((each for each in draft.room.seats if each.id == seat.lender and each.phoneless), None)
    if owner:
        lend(draft, seat, owner)
    else:
        draft.emit(SeatChanged(replace(seat, lender=None)))


def revoke(draft: Draft, seat: Seat, why: str) -> None:
    _replace_keys(draft, seat, Key("nothing", why=why))


def _move(draft: Draft, seat: Seat, digest: str, old: Key) -> None:
    _replace_keys(draft, seat, old, sparing=digest)
    draft.emit(KeySet(digest, Key("seat", seat.id)))
    moved = Seat(seat.id, seat.name, look=seat.look)
    if seat.bot:  # Only a bot looks like one.
        moved = draft.room.dressed(moved)
    if moved != seat:
        draft.emit(SeatChanged(moved))
    draft.tell("seat-moved", seat)
    if seat.id == draft.room.host:
        cover(draft)


def _replace_keys(draft: Draft, seat: Seat, replacement: Key, sparing: str | None = None) -> None:
    """Closes every way into a seat: its token, other requests for it, and an open handoff."""
    for digest, key in draft.room.keys.items():
        if key.seat == seat.id and digest != sparing:
            draft.emit(KeySet(digest, replacement if key.opens == "seat" else Key("nothing", why="takeover-declined")))
    if draft.room.handoff and draft.room.handoff.seat == seat.id:
        draft.emit(HandoffSet(None))
