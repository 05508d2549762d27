"""Showing one's card for a second vote. It is no prompt, so nobody is seen to be asked, and nothing waits for it."""

from msgspec.structs import replace

from werewolf._engine import Refused
from werewolf._games.classic import Classic
from werewolf._room.draft import Draft
from werewolf._room.events import StepChanged, Told
from werewolf._room.play.open_vote import watch_votes
from werewolf._room.play.taking_back import undoably
from werewolf._room.state import Seat
from werewolf._room.ways import passing


def proclaim(draft: Draft, seat: Seat, name: str | None) -> None:
    """Only a moderator may speak for another, since even a refusal would tell of that player's card."""
    room = draft.room
    if name is None:
        passed = room.passed_round and not seat.bot
        player = passing.holder(room) if passed and seat.id == room.host else draft.player(seat)
        if player is None or (passed and seat.id != room.host):
            raise Refused("not-holding")
        _show(draft, player)
    elif seat.id == room.moderator:
        shown = draft.player(room.find(name))
        undoably(draft, "proclaim", shown, lambda trial: _enter(trial, shown))
    else:
        raise Refused("moderator-only")


def _enter(draft: Draft, player: str) -> None:
    _show(draft, player)
    assert draft.room.step
    draft.emit(StepChanged(replace(draft.room.step), draft.room.answers))  # So that taking it back rewinds the record.


def _show(draft: Draft, player: str) -> None:
    game = draft.game()
    if not isinstance(game, Classic):
        raise Refused("other-game")
    game.proclaim(player)
    draft.record(game)
    draft.emit(Told("proclaimed", player))
    watch_votes(draft)
