"""What all steps share, whatever the game: answers, the timer, and the host's hand on it."""

from typing import Any

from msgspec.structs import replace

from werewolf._engine import Choice, Option, Prompt, Refused, check_choice
from werewolf._room import commands
from werewolf._room.draft import Draft
from werewolf._room.events import Answered, Cleared, StepOpened, TimerSet
from werewolf._room.state import PassTurn, Room, Seat, Step, StepName, Timer

READY = Prompt("ready", (Option("ready"),))
DECOY = "decoy"
_BOTS_SECONDS = 5.0  # At most, so that skipping the last person on one phone does not skip the bots too.


def open_step(draft: Draft, name: StepName, prompts: dict[str, Prompt], timer: Timer, **how: Any) -> None:
    draft.emit(StepOpened(Step(draft.room.last_step + 1, name, prompts, timer, **how)))


def timer_for(draft: Draft, seconds: float | None) -> Timer:
    return Timer(draft.now, None if seconds is None else draft.now + draft.room.settings.allowing(seconds))


def step_due(room: Room) -> float | None:
    """When the step ends, as things stand."""
    step = room.step
    if not step or step.manual:
        return None
    if step.timer.paused_at is not None:
        # A tap on the one phone is the whole table's, so it ends a pause too.
        return step.timer.earliest if step.turn == PassTurn(None) and room.answers else None
    if isinstance(step.turn, PassTurn) and (player := step.turn.to):
        done = player in room.answers or player not in step.prompts
        skipped = ends_at(step.timer)
        if room.open_prompts.keys() <= room.answers.keys() or next_holder(room):
            return step.timer.earliest if done else skipped
        return None if skipped is None else skipped + _BOTS_SECONDS
    answered = len(room.answers) == len(step.prompts) and room.unsealed.isdisjoint(room.answers)
    if answered and not step.fixed and len({room.answers[wolf] for wolf in step.pack}) <= 1:
        return step.timer.earliest
    return ends_at(step.timer)


def going_round(step: Step) -> bool:
    return isinstance(step.turn, PassTurn) and step.turn.to is not None


def next_holder(room: Room) -> str | None:
    """Whom the one phone goes to after this turn."""
    step = room.step
    assert room.play and step and isinstance(step.turn, PassTurn) and step.turn.to
    players, bots = list(room.play.setup.players), room.open_prompts
    later = players[players.index(step.turn.to) + 1 :]
    return next((player for player in later if player in step.prompts and player not in bots), None)


def ends_at(timer: Timer) -> float | None:
    if timer.deadline is None or timer.closing is None:
        return timer.closing if timer.deadline is None else timer.deadline
    return min(timer.deadline, timer.closing)


def answer(draft: Draft, seat: Seat, prompt_id: str, choice: Choice | None, sealed: bool) -> None:
    """Gives an answer, or with None takes it back. Real prompts and decoys take the very same path.

    One that is not sealed counts all the same, however the step ends. It only keeps the step from ending early.
    """
    player = draft.player(seat)
    prompt = draft.room.open_prompts.get(player)
    if prompt is None or prompt_id != str(draft.room.last_step):
        raise Refused("prompt-closed")
    if choice:
        check_choice(prompt, player, choice)
    step = draft.room.step
    assert step
    draft.emit(Answered(player, choice, sealed or not choice or step.fixed or step.manual))


def current_step(draft: Draft, command: commands.StepCommand) -> Step:
    step = draft.room.step
    if not step:
        raise Refused("no-game-running")
    if command.step not in (None, str(step.number)) or step.name == "countdown":
        raise Refused("step-passed")
    return step


def steer(draft: Draft, host: Seat, command: commands.StepCommand) -> None:
    step = current_step(draft, command)
    if isinstance(command, commands.Abandon):
        draft.emit(Cleared())
        draft.tell("abandoned", host)
        return
    timer, notice = _steered(step.timer, command, draft.now)
    if timer != step.timer:
        draft.emit(TimerSet(timer))
        draft.tell(notice, host)


def resume(draft: Draft) -> None:
    """Ends a pause without the host."""
    assert draft.room.step
    draft.emit(TimerSet(_running(draft.room.step.timer, draft.now)))


def _steered(timer: Timer, command: commands.StepCommand, now: float) -> tuple[Timer, str]:
    if isinstance(command, commands.Close):
        # Even the host cannot cut a night below its minimum, which would rob the slower roles of their turn.
        earliest = _running(timer, now).earliest
        return Timer(earliest, max(now, earliest)), "closed"
    if ends_at(timer) is None:
        raise Refused("no-timer")
    if isinstance(command, commands.Extend):
        return _later(timer, command.seconds), "extended"
    if isinstance(command, commands.Pause):
        return (replace(timer, paused_at=now) if timer.paused_at is None else timer), "paused"
    return _running(timer, now), "resumed"


def _running(timer: Timer, now: float) -> Timer:
    if timer.paused_at is None:
        return timer
    return replace(delayed(timer, now - timer.paused_at), paused_at=None)


def delayed(timer: Timer, seconds: float) -> Timer:
    return replace(_later(timer, seconds), earliest=timer.earliest + seconds)


def _later(timer: Timer, seconds: float) -> Timer:
    deadline, closing = (None if time is None else time + seconds for time in (timer.deadline, timer.closing))
    return replace(timer, deadline=deadline, closing=closing)
