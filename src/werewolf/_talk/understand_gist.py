"""The gist of a question that fits no pattern. A wrong guess costs one beside-the-point answer, and states nothing."""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._engine import View
from werewolf._talk.remarks import Question, Remark
from werewolf._talk.understand_address import names_in
from werewolf._talk.understand_clauses import cards_in
from werewolf._talk.understand_phrases import pattern
from werewolf._talk.understand_talk import Talk

_ASKS = """(OPENING ,?){0,2} (PLAYERS ,?)? ((i do not know|tell (me|us))? (who|which|why|how come|what)
    |(is|are|was|were|do|does|did|can|should|shall|will) (you|we|PLAYER|anyone|that)|any|you sure|me or PLAYER
    |(defend|explain) yourself)"""
_GISTS: dict[Question, str] = {
    "why": "why (?!would i)|how come|defend|explain",
    "vote": "vote|voting|votes|kill|lynch|hang|objections|ready",
    "suspect": "WOLF|WOLVES|SHADY|lying|liar|lie|lied|fake|truth|believe|trust|sure about|really|real|me or PLAYER",
}


def with_gist(remark: Remark, words: str, talk: Talk, view: View) -> Remark:
    """`remark` means nothing so far, but for whom it is `to`."""
    named = [name for name in names_in(words, view) if name != remark.by]
    telling = talk.waiting or (talk.own and talk.own.claim and not talk.since)  # The name may belong to their story.
    if pattern("PLAYER STOP").fullmatch(words) and named and not (talk.standing(named[0]) or telling):
        return replace(remark, asks=(named[0],), to=())  # Calling on somebody who has not claimed.
    if not (words.endswith("? ") or pattern(_ASKS).match(words)) or " quote " in f" {words}":
        return remark
    called = pattern("(OPENING ,?){0,2} PLAYER ,? (you|do|did|are|what|why|who|defend|explain)").match(words)
    to = remark.to or tuple(named[:1] if called else ())
    if gist := next((kind for kind, source in _GISTS.items() if pattern(f"BEGIN ({source})").search(words)), None):
        own = to if pattern("BEGIN yourself").search(words) else ()
        own = own or ((remark.by,) if pattern("BEGIN (i am|me ,)").search(words) else ())
        about = next((name for name in named if name not in to), next(iter(own), None))
        return replace(remark, question=gist, to=to, about=about)
    asked = _asked_for_their_night(words, talk, view)
    return replace(remark, asks=tuple(asked), to=()) if asked else remark


def _asked_for_their_night(words: str, talk: Talk, view: View) -> Sequence[str]:
    if pattern("BEGIN what (is|has|does|did) everyone").search(words):
        return [seat for seat in view.seats if seat != talk.by]
    if pattern("BEGIN (result|results|report|news|info)").search(words):
        return list(filter(None, [talk.claimant(cards_in(words.split()).__contains__)]))
    return ()
