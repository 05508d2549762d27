"""From a night to the claim that tells it, from a claim back to a night, and where either leaves the cards."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine import PASS, Claim, Event, Ruleset, View
from werewolf._games import rules_of
from werewolf._games.one_night.board import moves_of
from werewolf._games.one_night.found import found_in
from werewolf._games.one_night.ruleset import WOLF_PLACE
from werewolf._talk.deeds import deeds_in
from werewolf.bots._beliefs import onlooker

EXCHANGES = ("robbed", "drank", "swapped", "gave")
_MARKS = {"protected": "shielded", "bestowed": "bestowed"}


class Trail(Struct, frozen=True):
    """As one player left the table: the `cards` that they knew, and where each one that they `moved` came from.

    A card that has turned is put down as what it now counts as.
    """

    cards: dict[str, str]
    moved: dict[str, str]


def trail(events: Iterable[Event]) -> Trail:
    cards, moved = dict[str, str](), dict[str, str]()
    for event in events:
        if event.kind in ("dealt", "saw"):
            cards.update(zip(event.at, event.cards, strict=False))
        elif event.kind == "turned":
            cards[event.by or ""] = event.what or ""
        elif event.kind in ("swapped", "shifted"):
            moves = moves_of(event)
            cards = {moves.get(place, place): card for place, card in cards.items()}
            moved |= {to: moved.get(start, start) for start, to in moves.items()}
    return Trail(cards, moved)


@lru_cache(maxsize=1024)
def claimed_trail(claim: Claim, rules: Ruleset, movable: tuple[str, ...]) -> Trail:
    """`movable` are the seats that have no shield."""
    return trail(_claimed_night(claim, rules, movable))


def movable_seats(view: View) -> tuple[str, ...]:
    shielded = found_in(view.events).shielded
    return tuple(seat for seat in view.seats if seat not in shielded)


def true_story(view: View) -> Claim:
    assert view.you
    chosen = [event for event in view.events if event.kind == "chose" and event.what != PASS.does]
    targets = tuple(at for event in chosen for at in event.at)
    does = next((event.what for event in chosen if not event.at), None)
    artifact = found_in(view.events).artifacts.get(view.you)
    return Claim(view.you, view.card, targets, tuple(card for _, card in view.seen), view.met, does, artifact)


def is_part_of(told: Claim, whole: Claim) -> bool:
    return told in (whole, replace(whole, met=None), Claim(whole.by, whole.role))


def cover_view(view: View, claim: Claim) -> View:
    """The view that the speaker would have, if the claim were true."""
    night, you = _claimed_night(claim, rules_of(view), movable_seats(view)), (claim.by,)
    read = [Event("artifact-read", you, what=claim.artifact, at=you)] if claim.artifact else []
    return replace(view, events=(*night, *onlooker(view).events, *read))


def _claimed_night(claim: Claim, rules: Ruleset, movable: tuple[str, ...]) -> list[Event]:
    by, you = claim.by, (claim.by,)
    events = [Event("dealt", you, at=you, cards=(claim.role or "",))]
    for deed in deeds_in(claim, rules):
        if deed.kind in ("woke", "met", "chose", "turned"):
            events.append(Event(deed.kind, you, by, deed.what, deed.at))
        elif deed.kind == "shifted":
            events.append(Event(deed.kind, you, by, deed.what, tuple(seat for seat in movable if seat != by)))
        elif deed.kind in EXCHANGES:
            events.append(Event("swapped", you, by, at=deed.at))
        elif deed.kind == "bit":
            events.append(Event("swapped", you, by, at=(WOLF_PLACE, *deed.at)))
        elif deed.kind in _MARKS:
            events.append(Event(_MARKS[deed.kind], you, by, at=deed.at))
        if deed.saw and deed.kind != "picked":
            events.append(Event("saw", you, by, at=deed.at[: len(deed.saw)], cards=deed.saw))
        if deed.saw and deed.kind == "copied":
            events.append(Event("became", you, by, deed.saw[0]))
    # Were a waking left in with nothing after it, a bare claim would say that they had done nothing.
    return events[:-1] if events[-1].kind == "woke" else events
