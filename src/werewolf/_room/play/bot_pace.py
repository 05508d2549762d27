"""How long bots wait before they speak or answer. Only public facts and chance go in, so no pause depends on a card."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from math import inf

from werewolf._room.play.steps import ends_at, going_round
from werewolf._room.state import Room
from werewolf._talk.remarks import Remark
from werewolf._talk.turns import addressed

_BRISK_SECONDS = 0.25  # Still longer than thinking takes, which would otherwise show.
_OPENING_SECONDS = 4.0  # The moderator is speaking.
_LETTERS_A_SECOND = 13  # The pace at which a remark is read aloud.
_GLANCE_SECONDS = 2.0  # At one bot's answer, before the next who was asked gives its own.
_REPLY_SECONDS = 12.0  # For a person to answer a question, before their silence is held against them.
_BREATH_SECONDS = 5.0  # For a person to get a word in.
_IN_A_ROW = 4  # Bots' remarks between two breaths.
_HURRY_SECONDS = 90.0  # With less of the day left, bots take no more breaths, or some would never be heard.
_PATIENCE_SECONDS = 45.0  # Of silence, before bots open the voting themselves.
_LAST_CALL_SECONDS = 25.0


def pause(room: Room, now: float, today: Sequence[Remark], people: Collection[str], owed: bool, jitter: float) -> float:
    """`people` are those in the step who are no bots, and `owed` says that one of them is waiting for a bot's reply."""
    step = room.step
    assert step
    # Nobody is kept waiting by a night of fixed length, and a pack needs its bots to follow a late change.
    if room.settings.pace == "brisk" or going_round(step) or (step.name == "choose" and step.fixed):
        return _BRISK_SECONDS
    if step.name not in ("day", "talk", "introduce"):
        return 1 + 2 * jitter
    if not today or (step.speaker and today[-1].by != step.speaker):
        return (1 if step.speaker else _OPENING_SECONDS) + jitter
    last = today[-1]
    reading = min(len(last.text), 160) / _LETTERS_A_SECOND
    if owed:
        return 1 + jitter + (last.by not in people) * min(reading, _GLANCE_SECONDS)
    return 1 + 1.5 * jitter + reading + room.settings.allowing(_room_to_speak(room, now, today, people))


def _room_to_speak(room: Room, now: float, today: Sequence[Remark], people: Collection[str]) -> float:
    assert room.step
    last = today[-1]
    if any(name in people for name in (*last.asks, *last.to)):
        return _REPLY_SECONDS
    done = not room.step.open_vote and all(map(room.sealed, people))
    if not people or done or room.step.speaker or not has_time(room, now):
        return 0
    in_a_row = len(list(takewhile(lambda remark: remark.by not in people and not remark.introduces, reversed(today))))
    touches_a_person = any(name in people for name in (last.answers, *addressed(last)))
    return _BREATH_SECONDS if in_a_row and (touches_a_person or in_a_row % _IN_A_ROW == 0) else 0


def has_time(room: Room, now: float) -> bool:
    """Whether bots can stop for a person, and still all be heard and vote."""
    assert room.step
    return (ends_at(room.step.timer) or inf) - now >= _HURRY_SECONDS


def before_voting(room: Room, now: float, people: Collection[str]) -> float:
    """Bots alone could end a classic day while a person is still typing, or people talk where no bot can hear."""
    step, settings = room.step, room.settings
    assert step
    if not step.open_vote or not people or room.answers or settings.pace == "brisk" or room.passed_round:
        return 0
    patience = inf if len(people) > 1 and settings.talk == "aloud" else settings.allowing(_PATIENCE_SECONDS)
    return min(patience, (ends_at(step.timer) or inf) - now - _LAST_CALL_SECONDS)
