"""What to say next. Every card goes through the same steps in the same order, so the talk itself is no tell."""

from random import Random

from werewolf._talk.remarks import Remark, reworded, worded, words_of
from werewolf.bots._bot import Situation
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
from werewolf.bots._one_night._reasons import FIRST_HAND, reason, wolves_named
from werewolf.bots._skill import Skill
from werewolf.bots._voice import Voice

_MOST_NAMED = 3
_MOST_DOUBTS = 2
_MOST_ECHOES = 4  # At a big table, not everyone needs to say that they agree.
_WORTH_ASKING = {"looked", "robbed", "revealed", *MOVES_OTHERS}


def speak(situation: Situation, skill: Skill, rng: Random) -> Remark | None:
    mind, voice = Mind(situation, skill), Voice(situation, rng)
    if keeps_silent(mind):
        return None
    for step in (first_claim, tell_the_rest, _answer, confess, _doubt, _ask, change_story, _argue):
        if remark := step(mind, voice, rng):
            return remark
    return None


def _answer(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if not (mind.told and mind.floor.owes_answer()):
        return None
    return worded(mind.you, voice.claim(mind.told, "again"), mind.told)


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
    return None


def _take_stance(mind: Mind, voice: Voice) -> Remark | None:
    floor = mind.floor
    if holding_back(mind) or not floor.may_change_mind():
        return None
    name, before = mind.stance(), floor.stances.get(mind.you)
    if before and before.accuses == name:
        return None
    allies = floor.allies(name)
    if len(allies) >= _MOST_ECHOES and not before:
        return None
    if name is None:
        key = "circle-agree" if allies else "circle-sure" if mind.shown.no_wolf > 0.9 else "circle"
        return worded(mind.you, voice.line(key), circle=True)
    key, other = reason(mind, name)
    if allies and key not in FIRST_HAND and not floor.accuser():
        words = voice.line(floor.agreement(name), name=name, ally=allies[0])
    else:
        words = voice.line(f"accuse-{key}", name=name, other=other)
    return worded(mind.you, words, accuses=name)


def _argue(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    """Protests if accused, and in the same breath says how to vote."""
    stance, accuser = _take_stance(mind, voice), mind.floor.accuser()
    if not (accuser and mind.told):
        return stance
    if mind.told.role and mind.rules.is_wolf(mind.told.role):
        key = "deny-reformed"
    elif mind.shown.wolf[mind.you] > 0.5:
        key = "deny-moved"
    else:
        key = "deny-back" if accuser == mind.stance() else "deny"
    protest = voice.line(key, name=accuser)
    if stance is None:
        return worded(mind.you, protest, denies=True)
    return reworded(stance, protest + words_of(stance), denies=True)
