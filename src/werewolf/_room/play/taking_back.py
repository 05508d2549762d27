"""Whatever a person who moderates does by a slip can be taken back, the latest first.

Each of their moves is stored with what it changed, so taking it back needs no rule.
"""

from collections.abc import Callable
from itertools import takewhile

from msgspec.structs import replace

from werewolf._engine import Refused
from werewolf._games.classic import Standing
from werewolf._room.draft import Draft
from werewolf._room.events import (
    Accused,
    Answered,
    HandoffSet,
    MoveBegan,
    MoveForgotten,
    Noted,
    Played,
    Rewound,
    StepChanged,
    StepOpened,
    Told,
    Unfinished,
)
from werewolf._room.play.steps import delayed
from werewolf._room.state import Move, MoveKind, Room


def undoably(draft: Draft, what: MoveKind, name: str | None, act: Callable[[Draft], None]) -> None:
    before, play = draft.room, draft.play
    step = before.step
    assert step
    # Tried first, so that the note comes before any end of the game, and is deleted along with it.
    trial = Draft(before, draft.now, draft.rng, draft.limits)
    act(trial)
    after = trial.room
    assert after.play
    if step.manual and after != before:
        ended = not after.step or after.step.number != step.number
        kinds = {event.kind for event in after.play.events[len(play.events) :]}
        changed = [each for each in step.prompts if ended or before.answers.get(each) != after.answers.get(each)]
        move = Move(
            before.last_move + 1,
            "dawn" if "died" in kinds and step.name == "choose" else "vote" if "voted-out" in kinds else what,
            name,
            draft.now,
            len(play.events),
            {player: before.answers.get(player) for player in changed},
            before.accused,
            tuple(sorted(play.heard)),
            None if after.step is step else step,
            ended,
            tuple(player for player in changed if player in before.entered),
        )
        draft.emit(MoveBegan(move))
    draft.emit(*trial.events)


def last_move(room: Room) -> Move | None:
    """One that ended the game stands once a player has left the table."""
    seated = {seat.id for seat in room.seats}
    return room.moves[-1] if room.moves and room.play and seated >= room.play.cast.keys() else None


def take_back(draft: Draft, number: int | None) -> None:
    room, move = draft.room, last_move(draft.room)
    if not move:
        raise Refused("nothing-to-take-back")
    if number not in (None, move.number):
        raise Refused("step-passed")
    assert room.play
    dead = Standing(tuple(room.play.cast.values()), room.play.plot).dead
    draft.emit(MoveForgotten())
    if not room.step:
        draft.emit(Unfinished(), HandoffSet(None))
    if move.step:
        _go_back(draft, move)
    if move.step and move.what != "decree":
        draft.emit(Told(f"took-back-{move.what}", move.name or room.seat(room.moderator).name))
    if move.what == "kill":
        for player in draft.village().living:
            if player in dead and player != move.name:
                draft.emit(Told("took-back-grief", player))
    if move.what == "heard":
        draft.emit(Noted(move.heard))
    for player, choice in move.answers.items():
        if move.step or player in room.entered:  # Otherwise they have answered for themselves since.
            draft.emit(Answered(player, choice, entered=player in move.entered))
    draft.emit(Accused(move.accused))


def _go_back(draft: Draft, move: Move) -> None:
    room, step = draft.room, move.step
    assert room.play and step
    since = room.play.events[move.length :]
    # What players did for themselves since still counts, unless its day has not come after all.
    kept = ("said",) if move.what == "proclaim" else ("said", "proclaimed")
    own = (event for event in takewhile(lambda event: event.kind != "dawn", since) if event.kind in kept)
    day = (
        Standing(tuple(room.play.cast.values()), room.play.plot).round
        if any(event.kind == "dawn" for event in since)
        else None
    )
    draft.emit(Rewound(move.length, day), Played(tuple(own)))
    if room.step and not move.ended_step:
        draft.emit(StepChanged(replace(step, number=room.step.number, timer=room.step.timer), room.answers))
        return
    timer = step.timer if step.timer.paused_at is not None else delayed(step.timer, draft.now - move.at)
    heard = move.heard if day else tuple(sorted(room.play.heard))
    draft.emit(StepOpened(replace(step, number=room.last_step + 1, timer=timer)), Noted(heard))


def forget_tonight(draft: Draft) -> None:
    """For when tonight's record is written afresh."""
    while (move := last_move(draft.room)) and (move.what == "entry" or (move.step and move.step.name == "choose")):
        draft.emit(MoveForgotten())
