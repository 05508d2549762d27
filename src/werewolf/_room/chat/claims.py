"""Claims, whether tapped in, typed or made by a bot. Any may be false, so none is checked against a card."""

from itertools import islice, takewhile
from typing import Any

from msgspec.structs import replace

from werewolf._engine import Claim, Refused, view_of
from werewolf._room.state import Play, Room
from werewolf._talk.claim_words import claim_words
from werewolf._talk.deeds import bare_verbs
from werewolf._talk.remarks import Remark
from werewolf._talk.understand import understand
from werewolf._talk.understand_sequels import MOST_DETAILS
from werewolf._talk.understand_talk import RECALLED

_LINES_RECALLED = 5  # Each has to be read again.


def check_claim(room: Room, play: Play, claim: Claim) -> None:
    for card in filter(None, (claim.role, *claim.saw)):
        room.ruleset.check_deck([card])
    for position in claim.targets:
        if position not in (*play.setup.players, *play.rules.center):
            raise Refused("no-place", place=position)
    for player in claim.met or ():
        if player not in play.setup.players:
            raise Refused("unknown-player", name=player, known=list(play.setup.players))
    if "" in (claim.role, *claim.saw) or max(map(len, (claim.targets, claim.saw, claim.met or ()))) > MOST_DETAILS:
        raise Refused("bad-claim", most=MOST_DETAILS)
    if claim.does not in (None, *bare_verbs(play.rules, claim)) or (claim.artifact and not claim.role):
        raise Refused("bad-claim", most=MOST_DETAILS)
    play.rules.check_artifacts([claim.artifact] if claim.artifact is not None else [])
    if claim.role is None and claim.by not in play.claims:
        raise Refused("no-claim")


def typed_remark(text: str, by: str, play: Play, today: int) -> Remark:
    """What a line means after the talk so far. Its claim is the speaker's whole claim, perhaps as it stood."""
    lately = takewhile(lambda said: said[0] == today, islice(reversed(play.talk), RECALLED))
    talk = [remark for _, remark in lately if not remark.misread][::-1]
    claimed = {remark.by for remark in talk if remark.claim}
    older = [Remark(name, claim=claim) for name, claim in play.claims.items() if name not in claimed]
    return understand(text, by, view_of(play.setup, (), None), talk=older + talk)


def news_in(remark: Remark, play: Play) -> Remark:
    """With a claim only if that changes the speaker's."""
    return replace(remark, claim=remark.claim and _if_new(remark.claim, play))


def _if_new(typed: Claim, play: Play) -> Claim | None:
    earlier = play.claims.get(typed.by)
    if not earlier:
        return replace(typed, artifact=typed.artifact or _artifact_told(typed.by, play)) if typed.role else None
    if not typed.role and not typed.artifact:
        return typed
    # An artifact goes with whichever night they tell, and can be told by itself.
    whole = replace(typed if typed.role else earlier, artifact=typed.artifact or earlier.artifact)
    return None if whole == earlier else whole


def _artifact_told(by: str, play: Play) -> str | None:
    """One that they named lately, when they had no claim for it to go with, and have not taken back."""
    if not play.rules.artifacts(play.setup.deck):
        return None
    own = (remark for _, remark in reversed(play.talk) if remark.by == by and not remark.misread)
    for remark in islice(own, _LINES_RECALLED):
        claim = remark.claim or understand(remark.text, by, view_of(play.setup, (), None)).claim
        if claim:
            return claim.artifact
    return None


def standing_claims(play: Play) -> list[dict[str, Any]]:
    """The oldest first."""
    return [
        {"by": claim.by, "role": claim.role, "targets": claim.targets, "saw": claim.saw, "met": claim.met}
        | ({"does": claim.does} if claim.does else {})
        | ({"artifact": claim.artifact} if claim.artifact else {})
        | {"text": claim_words(claim, play.rules)}
        for claim in play.claims.values()
    ]
