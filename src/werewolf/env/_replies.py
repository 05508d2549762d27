"""What an agent is asked in words, and how its free text is read."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from werewolf._engine import PASS, Choice
from werewolf._talk.remarks import Remark
from werewolf._text import say
from werewolf.bots import Situation
from werewolf.bots._artifacts import is_masked
from werewolf.bots._llm_questions import plain
from werewolf.bots._llm_tasks import to_choose, to_gesture, to_speak, understood
from werewolf.bots._llm_thinking import without_thinking
from werewolf.bots._vows import is_mute
from werewolf.env._episode import Episode

_Move: TypeAlias = Choice | Remark
_LONGEST_REPLY, _LONGEST_REMARK = 100_000, 500
_NEGATIONS = {"not", "don't", "won't", "never", "except"}
_PASSING = {"pass", "skip", "abstain", "nothing", "nobody"}


class Task(NamedTuple):
    words: str
    read: Callable[[str], _Move | None]  # None if the reply is of no use.


def task_of(episode: Episode, situation: Situation) -> Task | None:
    if not episode.may_speak(situation.you):
        prompt = episode.prompt(situation.you)
        return _menu(*to_choose(situation, prompt)) if prompt else None
    if is_masked(situation.view):
        return None
    if is_mute(situation.view):
        task, entries = to_gesture(situation)
        return _menu(task, [(words, gesture or PASS) for words, gesture in entries])
    return Task(f"{to_speak(situation)}\n{say('env-task.speak')}", partial(_speech, situation))


def _speech(situation: Situation, reply: str) -> _Move | None:
    if len(reply) > _LONGEST_REPLY:
        return None
    text = plain(without_thinking(reply))[:_LONGEST_REMARK].rstrip()
    return understood(text, situation) if text else PASS


def _menu(task: str, entries: Sequence[tuple[str, _Move]]) -> Task:
    lines = [say("llm-menu.entry", number=number, words=words) for number, (words, _) in enumerate(entries, 1)]
    return Task("\n".join([task, *lines, say("env-task.choose")]), partial(_picked, entries))


def _picked(entries: Sequence[tuple[str, _Move]], reply: str) -> _Move | None:
    """Only the last line counts, so that an agent can think aloud before it. It must fit just one entry."""
    lines = without_thinking(reply).strip().splitlines() if len(reply) <= _LONGEST_REPLY else []
    given = _words(line := "".join(lines[-1:]))
    targets = {name.casefold() for _, move in entries if isinstance(move, Choice) for name in move.targets}
    if numbers := {word for word in given if word.isdecimal()}:
        # In "Bo, who has 2 votes" and "look at 2 center cards" the number is no entry's.
        named = set() if re.match(r"\W*\d+\s*[^\w\s]", line) else given & {*targets, "center"}
        numbered = (entry for number, entry in enumerate(entries, 1) if {str(number)} == numbers)
        return next((move for words, move in numbered if all(name in words.casefold() for name in named)), None)
    if whole := [move for words, move in entries if _words(words) == given]:
        return whole[0]
    if given & _NEGATIONS:
        return None
    if not given & targets:
        return PASS if given & _PASSING and any(move == PASS for _, move in entries) else None
    fitting = [(words, move) for words, move in entries if _words(words) & targets == given & targets]
    if len(fitting) > 1:
        fitting = [(words, move) for words, move in fitting if isinstance(move, Choice) and move.does in given]
    return fitting[0][1] if len(fitting) == 1 else None


def _words(text: str) -> set[str]:
    """A center position is one word, so that its number is not taken for an entry's."""
    text = re.sub(r"\b(center) (\d)", r"\1-\2", text.casefold().replace("\u2019", "'"))
    return {word.removesuffix("'s") for word in re.findall(r"\w+(?:['-]\w+)*", text)}
