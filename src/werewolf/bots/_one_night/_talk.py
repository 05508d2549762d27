"""What to say next. Every card goes through the same steps in the same order, so the talk itself is no tell."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeAlias

from werewolf._talk.remarks import Remark, worded
from werewolf.bots._arguing import take_stance
from werewolf.bots._bot import Situation
from werewolf.bots._cues import cues_for
from werewolf.bots._doubts import doubt
from werewolf.bots._one_night._claiming import (
    MOVES_OTHERS,
    change_story,
    confess,
    first_claim,
    holding_back,
    keeps_silent,
    kinds_of,
    tell_the_rest,
)
from werewolf.bots._one_night._mind import Mind
from werewolf.bots._one_night._reasons import OneNightCase, wolves_named
from werewolf.bots._replying import ask_to_tap, having_said, reply
from werewolf.bots._skill import Skill
from werewolf.bots._speech import Speech
from werewolf.bots._voice import Voice

_MOST_NAMED = 3
_MOST_DOUBTS = 2
_WORTH_ASKING = {"looked", "robbed", "revealed", *MOVES_OTHERS}
_Step: TypeAlias = Callable[[Mind, Voice, Random], Remark | None]


def speak(situation: Situation, skill: Skill, rng: Random) -> Remark | None:
    mind, voice = Mind(situation, skill), Voice(situation, rng)
    if keeps_silent(mind):
        return None
    if cues := cues_for(mind.floor):
        claim = _first_of(_CLAIMING, mind, voice, rng)
        if claim:
            mind = Mind(having_said(situation, claim), skill)
        return reply(OneNightCase(mind), voice, cues, claim)
    return _first_of((*_CLAIMING, _doubt, _ask, change_story, _argue), mind, voice, rng)


def _first_of(steps: Iterable[_Step], mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    return next(filter(None, (step(mind, voice, rng) for step in steps)), None)


def _answer(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if not (mind.told and mind.floor.owes_answer()):
        return None
    return worded(mind.you, voice.claim(mind.told, "again"), mind.told)


_CLAIMING = (first_claim, tell_the_rest, confess, _answer)


def _doubt(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if sum(bool(remark.doubts) for remark in mind.floor.mine) >= _MOST_DOUBTS:
        return None
    for conflict in mind.conflicts:
        names = tuple(claim.by for claim in conflict)
        # That a wolf who owns up contradicts the rest of the pack needs no saying.
        obvious = any(wolves_named(claim, mind) for claim in conflict)
        if not obvious and names != (mind.you,) and len(names) <= _MOST_NAMED + 1 and not mind.floor.is_doubted(names):
            return doubt(conflict, mind.view, voice)
    return None


def _ask(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    floor = mind.floor
    if remark := ask_to_tap(OneNightCase(mind), voice):
        return remark
    if names := tuple(player for player in mind.unclaimed if not floor.times_asked(player)):
        key = "ask" if len(names) == 1 else "ask-some" if len(names) <= _MOST_NAMED else "ask-all"
        return worded(mind.you, voice.line(key, names=names), asks=names)
    for player, claim in floor.claims.items():
        kinds = kinds_of(claim, mind) & _WORTH_ASKING
        bare = kinds and not (claim.targets or claim.saw or claim.does)
        if player in (mind.you, *holding_back(mind)) or floor.asked_since_claiming(player):
            continue
        if bare and not (kinds == {"robbed"} and player in mind.found.shielded):
            about = min(kinds) if len(kinds) == 1 and not kinds & {"gave", "shifted", "revealed"} else "other"
            return worded(mind.you, voice.line(f"ask-{about}", name=player), asks=(player,))
        if player in mind.found.artifacts and not claim.artifact:
            return worded(mind.you, voice.line("ask-artifact", name=player), asks=(player,))
    if names := tuple(player for player in floor.slow if floor.times_asked(player) == 1):
        return worded(mind.you, voice.line("remind", names=names[:_MOST_NAMED]), asks=names[:_MOST_NAMED])
    return None


def _argue(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    speech = Speech(OneNightCase(mind), voice)
    take_stance(speech)
    return speech.remark()
