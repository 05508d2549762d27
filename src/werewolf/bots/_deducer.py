"""The bots that reason, talk and lie."""

from random import Random
from typing import ClassVar

from msgspec.structs import replace

from werewolf._engine import Choice, Prompt
from werewolf._talk.remarks import Remark
from werewolf.bots import _classic, _one_night
from werewolf.bots._bot import Bot, Situation
from werewolf.bots._characters import character_of
from werewolf.bots._skill import BEGINNER, EXPERT, Skill, played_by
from werewolf.bots._voice import Voice

_CHOOSE = {"one-night": _one_night.choose, "classic": _classic.choose}
_SPEAK = {"one-night": _one_night.speak, "classic": _classic.speak}


class Deducer(Bot):
    """Our strongest player."""

    skill: ClassVar[Skill] = EXPERT

    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        return _CHOOSE[situation.view.game](situation, prompt, self._skill(situation), rng)

    def speak(self, situation: Situation, rng: Random) -> Remark | None:
        if situation.view.result:
            return None
        voice = Voice(situation, rng)
        remark = _SPEAK[situation.view.game](situation, self._skill(situation), rng)
        return remark and replace(voice.in_character(remark), _by_bot=True)

    def _skill(self, situation: Situation) -> Skill:
        return played_by(self.skill, character_of(situation))


class Novice(Deducer):
    """An easier opponent: it forgets most of what it hears, lies carelessly, and follows the crowd."""

    skill = BEGINNER
