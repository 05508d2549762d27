"""One reply to all that a player has put to a bot, and a word to those whom it cannot hear."""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._talk.remarks import Remark, is_bots
from werewolf.bots._answering import answer
from werewolf.bots._arguing import defend, take_stance
from werewolf.bots._bot import Heard, Situation
from werewolf.bots._case import MOST_NAMED, Case
from werewolf.bots._cues import MOST_ASKED_TO_TAP
from werewolf.bots._reacting import react
from werewolf.bots._speech import Speech
from werewolf.bots._voice import Voice


def having_said(situation: Situation, remark: Remark) -> Situation:
    return replace(situation, heard=(*situation.heard, Heard(situation.round, remark)))


def reply(case: Case, voice: Voice, cues: Sequence[Remark], claim: Remark | None) -> Remark | None:
    """A `claim` that is due comes first, and `case` takes it as made, so that the rest can build on it."""
    listener = cues[0].by
    if claim and is_bots(cues[0]) and all(cue.accuses != case.you for cue in cues):
        return replace(claim, answers=listener)
    speech = Speech(case, voice, cues[0])
    if claim:
        speech.include(claim)
    for cue in cues:
        if case.you == cue.accuses or (cue.doubts == (case.you,) and not is_bots(cue)):
            defend(speech, listener)
            if not (speech.in_full or speech.is_long):  # Or else the rest can wait a turn.
                take_stance(speech)
        elif not is_bots(cue) and not (cue.question and speech.words):
            react(speech, cue)
        if cue.question and (case.you in cue.to or not cue.to):
            answer(speech, cue)
    if not speech.words:
        speech.line("noted", name=listener)
    return speech.remark()


def ask_to_tap(case: Case, voice: Voice) -> Remark | None:
    """Once, and once more if the table turns on them."""
    floor = case.floor
    for player in floor.excused:
        asked = floor.times_told_to_tap(player)
        if asked < MOST_ASKED_TO_TAP and (not asked or (floor.backing[player] and not _just_asked(case, player))):
            names = tuple(each for each in floor.excused if floor.times_told_to_tap(each) == asked)[:MOST_NAMED]
            names = names if not asked else (player,)
            speech = Speech(case, voice)
            speech.line("tap-again" if asked else "tap", {"asks": names}, names=names, count=len(names))
            return speech.remark()
    return None


def _just_asked(case: Case, player: str) -> bool:
    """Nobody has accused them since."""
    return not any(remark.accuses == player for remark in case.floor.since(lambda remark: player in remark.asks))
