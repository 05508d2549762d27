"""What sets a strong bot apart from an easy one."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from werewolf.bots._characters import Character

_PLIANCY = 0.12  # How far a character moves `follows`.


class Skill(Struct, frozen=True):
    cunning: bool  # It checks its lies, times its claims and plans its nights.
    memory: int | None  # How many players' claims it keeps in mind, beside those about itself. None is all of them.
    follows: float  # It joins an accusation of anyone this likely a wolf, as a share of its own best suspect.
    character: Character = Character()
    owns_up: float = 0.75  # How sure a One Night liar must be that it has joined the village, to tell the truth.


EXPERT = Skill(cunning=True, memory=None, follows=0.8)
BEGINNER = Skill(cunning=False, memory=1, follows=0.4)


@cache
def played_by(skill: Skill, character: Character) -> Skill:
    return replace(skill, follows=skill.follows - _PLIANCY * character.pliancy, character=character)
