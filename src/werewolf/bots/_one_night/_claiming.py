"""What a bot says that it was, and when: the truth, a lie, or a change of story."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from werewolf._engine import Claim, Team
from werewolf._talk.deeds import can_do
from werewolf._talk.remarks import Remark, worded
from werewolf.bots._floor import steady_luck
from werewolf.bots._one_night._lies import clumsy_lie, rest_of_lie, with_harmless_artifact, wolfs_lie
from werewolf.bots._one_night._mind import Mind
from werewolf.bots._voice import Voice

_SURE_ENOUGH_TO_NAME = 0.97  # That it has left the pack, and that a partner has not.
_LIKELY = 0.6
_FEIGNS_MASK = 0.25  # Of those with something to hide. If none did, silence would clear a holder.
MOVES_OTHERS = {"swapped", "gave", "shifted"}


def keeps_silent(mind: Mind) -> bool:
    if not mind.artifact or mind.artifact.silences:
        return bool(mind.artifact)
    feigns = mind.skill.cunning and steady_luck(mind.view.events, mind.view.deck) < _FEIGNS_MASK
    return feigns and not mind.floor.mine and mind.may_be_masked(mind.you) > 0 and mind.team is not Team.VILLAGE


def first_claim(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if mind.told:
        return None
    if mind.team is Team.VILLAGE:
        claim = mind.truth
    else:
        claim = clumsy_lie(mind, rng) if mind.team is Team.TANNER else wolfs_lie(mind, rng)
    # A wolf who does not know yet where its card went has to commit to a lie.
    kinds = kinds_of(claim, mind)
    if kinds & MOVES_OTHERS and mind.skill.cunning and not _all_heard(mind):
        bare, promise = Claim(mind.you, claim.role), "holding-back" if kinds == {"swapped"} else "holding-back-other"
        return worded(mind.you, voice.claim(bare) + voice.line(promise), bare, holds_back=True)
    for witness in mind.floor.claims.values():
        if (witness.targets, witness.saw) == ((mind.you,), (claim.role,)):
            words = voice.line("confirm", name=witness.by) + voice.claim(claim)
            return worded(mind.you, words, claim, trusts=witness.by)
    return worded(mind.you, voice.claim(claim), claim)


def kinds_of(claim: Claim, mind: Mind) -> frozenset[str]:
    """What there is to hear of a village card's night."""
    return can_do(mind.rules, claim.role) if claim.role and mind.is_village(claim.role) else frozenset()


def _all_heard(mind: Mind) -> bool:
    return all(mind.floor.times_asked(player) for player in mind.unclaimed)


def holding_back(mind: Mind) -> list[str]:
    last = {remark.by: remark for remark in mind.floor.today if remark.claim}
    return [player for player, remark in last.items() if remark.holds_back]


def tell_the_rest(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if mind.you not in holding_back(mind) or not (_all_heard(mind) or mind.floor.owes_answer()):
        return None
    claim = rest_of_lie(mind, mind.told.role, rng) if mind.lying and mind.told and mind.told.role else mind.truth
    if mind.team is not Team.VILLAGE:
        claim = with_harmless_artifact(mind, claim, rng)
    if (
        claim.artifact
        or kinds_of(claim, mind) != {"swapped"}
        or len(claim.targets) != 2
        or not {*claim.targets} <= {*mind.others}
    ):
        return worded(mind.you, voice.claim(claim), claim)
    return worded(mind.you, voice.line("swap-told", one=claim.targets[0], other=claim.targets[1]), claim)


def confess(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    """Once its card has gone to someone else the truth convicts them, but it is told only if they would get away."""
    if not (mind.lying and _all_heard(mind) and mind.team is Team.VILLAGE):
        return None
    reformed = mind.chance(mind.you, Team.VILLAGE)
    if reformed < mind.skill.owns_up or not _wolf_gets_away(mind):
        return None
    claim = mind.truth
    if claim.met and min(reformed, *(mind.odds.wolf[name] for name in claim.met)) < _SURE_ENOUGH_TO_NAME:
        claim = replace(claim, met=None)
    return worded(mind.you, voice.claim(claim, "confess"), claim)


def _wolf_gets_away(mind: Mind) -> bool:
    """Whether it knows of a likely wolf, and the table is heading elsewhere."""
    wolf = mind.odds.wolf
    if max(wolf[player] for player in mind.others) < _LIKELY:
        return False
    aims = Counter(remark.accuses for player, remark in mind.floor.stances.items() if player != mind.you)
    heading = aims.most_common(1)[0][0] if aims else mind.apparent_suspect()
    return heading is None or wolf[heading] < _LIKELY


def change_story(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    """A Tanner whom the table is overlooking gives it a reason to look."""
    floor = mind.floor
    if len(floor.stances) < 2 or 2 * floor.backing[mind.you] >= len(floor.stances):
        return None
    if len({claim.role for claim in floor.history if claim.by == mind.you}) > 1 or mind.team is not Team.TANNER:
        return None
    claim = clumsy_lie(mind, rng)
    if mind.told and claim.role == mind.told.role:
        return None
    return worded(mind.you, voice.claim(claim, "confess"), claim)
