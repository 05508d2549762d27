"""What a player is told of a line that they typed."""

from collections.abc import Sequence

from werewolf._room.state import Room
from werewolf._talk.claim_words import claim_phrases
from werewolf._talk.phrasebook import looks_like_a_question, named_in
from werewolf._talk.remark_words import remark_phrases
from werewolf._talk.remarks import Remark
from werewolf._text import Words


def reading_of(remark: Remark, claims: bool, room: Room, living: Sequence[str]) -> Words | None:
    """What it was taken for. Empty if it was aimed at a bot in vain, and None if there is nothing to tell."""
    play = room.play
    assert play
    if words := remark_phrases(remark, play.rules):
        return words
    if claims and (standing := play.claims.get(remark.by)):
        return claim_phrases(standing, play.rules)  # It only said the same again.
    others = {*living} - {remark.by}
    bots = others & {seat.name for seat in room.seats if seat.bot}
    if not bots:
        return None
    named = {*remark.to, *named_in(remark.text, tuple(play.setup.players))}
    return () if bots & named or (bots == others and looks_like_a_question(remark.text)) else None
