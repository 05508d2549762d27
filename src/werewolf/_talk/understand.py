"""Reads typed chat for what it claims, asks and proposes. When in doubt it understands nothing.

A line becomes plain words, with a bare answer spelt out from its question. Questions and names called are lifted out,
and the rest is matched against `understand_phrases.py`. A role's name holds unless its clause is supposed, reported or
negated, whereas a target or a card seen needs a phrase that fills its clause.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._engine import View
from werewolf._talk.remarks import Remark
from werewolf._talk.understand_address import names_in, spoken_to, with_him, with_you, word_for
from werewolf._talk.understand_asking import with_questions
from werewolf._talk.understand_clauses import cards_in, phrases_in
from werewolf._talk.understand_gist import with_gist
from werewolf._talk.understand_opinions import with_opinions
from werewolf._talk.understand_phrases import pattern
from werewolf._talk.understand_questions import questions_in
from werewolf._talk.understand_replies import corrected, spelt_out
from werewolf._talk.understand_sequels import with_claim
from werewolf._talk.understand_talk import Talk, states
from werewolf._talk.understand_words import plain_words


def understand(text: str, by: str, view: View, *, talk: Sequence[Remark] = ()) -> Remark:
    """What a line that `by` typed is taken for. `talk` is what was said before it, the latest last.

    A claim is the speaker's whole claim, as far as `talk` shows it. Of `view` only the game, the seats, the deck and
    the roles are used, which everyone knows. A role is known by its name, its `names-` message and its verbs.
    "Werewolf." alone is a claim only as an answer. If nothing is understood, `to` still says whom the line was for.
    """
    heard, words = Talk(talk, by, view.seats), plain_words(text, view, by)
    if again := corrected(words, text, heard, view):
        words, heard = again, heard.without_own()
    words, answered = spelt_out(words, text, heard, view)
    asked, stated = questions_in(words)
    calls, stated = spoken_to(stated)
    called = names_in(" ".join([*calls, *(to for each in asked for to in each.to)]), view)

    # A guess at who "you" or "he" is will do for an opinion, but not for a detail of a claim.
    last = heard.latest(states) or heard.latest()
    known = (called[0] if len(called) == 1 else None) if called else _known_you(stated, heard)
    you = known or (last.by if last and not called else None)
    told = with_him(with_you(stated, known and word_for(known, view)), subjects=False)
    him = _him(stated, last)
    opined = with_him(with_you(stated, you and word_for(you, view)), True, him and word_for(him, view))

    phrases = phrases_in(told)
    remark = with_claim(Remark(by, text), phrases, stated, heard, view)
    remark = with_opinions(remark, phrases if opined == told else phrases_in(opined), heard, view, you)
    remark = with_questions(remark, asked, words, called, heard, view)

    waiting = answered or heard.waiting
    if states(remark) or answered:
        retort = you in (remark.accuses, remark.trusts, *remark.doubts) and you not in names_in(words, view)
        return replace(remark, answers=remark.answers or (retort and you) or (waiting.by if waiting else None))
    if not (remark.asks or remark.question or remark.circle):
        remark = with_gist(remark, words, heard, view)
    if remark.to or remark.asks or remark.question or remark.circle:
        return remark
    # A line of which nothing was understood still says whom it was for.
    tagged = names_in(plain_words(text.partition("@")[2], view, by).split()[0], view) if "@" in text else []
    replies = waiting in heard.since[:2] and not pattern("((lol|ok|hmm|ugh) ,?){0,3} STOP").fullmatch(words)
    return replace(remark, to=tuple(tagged or ([waiting.by] if waiting and replies else [])))


def _known_you(words: str, talk: Talk) -> str | None:
    """Whoever claims the card that "you" is denied, or else whoever has just spoken to the speaker."""
    denied = pattern("BEGIN you (are|were|can|could) not be? CARD").search(words)
    cards = cards_in(denied[0].split()) if denied else []
    return talk.claimant(cards.__contains__) or (talk.waiting.by if talk.waiting else None)


def _him(words: str, last: Remark | None) -> str | None:
    """Whoever spoke last in "he is lying", and whom they accused in "vote for him"."""
    lying = pattern("BEGIN (he|she) (is VERY FALSE|lied|lies)").search(words)
    return (last.by if lying else last.accuses) if last else None
