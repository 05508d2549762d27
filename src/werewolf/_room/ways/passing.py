"""One phone, passed round. The host's device goes to each player in turn, behind a cover with their name."""

from msgspec.structs import replace

from werewolf._engine import Choice, Option, Prompt, Refused, check_choice
from werewolf._room.draft import Draft
from werewolf._room.events import Answered, TurnBegan
from werewolf._room.play.steps import READY, going_round, next_holder, timer_for
from werewolf._room.state import PassTurn, Room, Seat, Step

_COVER = Prompt("cover", (Option("take"),))


def on_one_phone(draft: Draft, step: Step, question: bool) -> Step:
    """What is private goes round, with no timer, since the table can see who is slow.

    Otherwise the phone lies on the table, and one tap says that all are ready. Bots answer without it.
    """
    untimed = timer_for(draft, None)
    if question or step.name in ("learn", "dawn") or any(prompt != READY for prompt in step.prompts.values()):
        bots = {seat.name for seat in draft.room.seats if seat.bot}
        first = next((player for player in step.prompts if player not in bots), None)
        return replace(step, timer=untimed, fixed=False, turn=PassTurn(first) if first else None)
    return replace(step, timer=step.timer if step.name in ("day", "talk") else untimed, turn=PassTurn(None))


def holder(room: Room) -> str | None:
    """The player who has said that the phone is in their hands."""
    turn = room.step and room.step.turn
    return turn.to if isinstance(turn, PassTurn) and turn.taken and turn.to not in room.answers else None


def speaker(room: Room, sender: Seat, name: str | None) -> Seat:
    """While the phone lies on the table, any person there can tap out words for the bots, under their own `name`."""
    if not (room.step and room.passed_round):
        if name is not None and room.find(name) != sender:
            raise Refused("speaks-for-another")
        return sender
    if name is None or sender.id != room.host or room.step.turn != PassTurn(None):
        raise Refused("one-phone-talk")
    if (seat := room.find(name)).bot:
        raise Refused("speaks-for-another")
    return seat


def prompt_shown(room: Room) -> Prompt | None:
    step = room.step
    if not step or not isinstance(step.turn, PassTurn):
        return None
    if step.turn.to is None:
        return READY
    if step.turn.to in room.answers:  # The turn waits only for a bot.
        return None
    return step.prompts[step.turn.to] if step.turn.taken else _COVER


def answer(draft: Draft, seat: Seat, prompt_id: str, choice: Choice | None, sealed: bool) -> None:
    """An answer ends the turn, so it cannot be taken back."""
    if not sealed:
        raise Refused("one-phone-seals")
    room, prompt = draft.room, prompt_shown(draft.room)
    if seat.id != room.host or not (prompt and choice) or prompt_id != str(room.last_step):
        raise Refused("prompt-closed")
    assert room.step and isinstance(room.step.turn, PassTurn)
    player = room.step.turn.to
    check_choice(prompt, player or seat.name, choice)
    if prompt is _COVER:
        draft.emit(TurnBegan(PassTurn(player, taken=True), timer_for(draft, None)))
    elif player:
        draft.emit(Answered(player, choice))
    else:
        draft.emit(*(Answered(each, choice) for each in room.step.prompts))


def pass_on(draft: Draft) -> bool:
    """Covers the phone for the next player. Returns False if it has been all the way round, or is not going round."""
    step = draft.room.step
    if not step or not going_round(step):
        return False
    if player := next_holder(draft.room):
        draft.emit(TurnBegan(PassTurn(player), timer_for(draft, None)))
    return bool(player)


def cover(draft: Draft) -> None:
    """For when another device becomes the one that is passed."""
    if player := holder(draft.room):
        draft.emit(TurnBegan(PassTurn(player), timer_for(draft, None)))
