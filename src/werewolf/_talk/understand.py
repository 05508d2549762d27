"""Reads typed chat for what it claims, asks and proposes. When in doubt it understands nothing."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._engine import Claim, View
from werewolf._games import rules_of
from werewolf._talk.remarks import Remark
from werewolf._talk.understand_address import players_in, spoken_to, with_him, with_you
from werewolf._talk.understand_asking import with_questions
from werewolf._talk.understand_claims import claim_in
from werewolf._talk.understand_clauses import JOKE, MARKS, Phrase, phrases_in
from werewolf._talk.understand_opinions import with_opinions
from werewolf._talk.understand_phrases import pattern
from werewolf._talk.understand_questions import questions_in
from werewolf._talk.understand_replies import corrected, spelt_out
from werewolf._talk.understand_sequels import built_on, claim_after
from werewolf._talk.understand_talk import Talk, states
from werewolf._talk.understand_words import plain_words


def understand(text: str, by: str, view: View, *, talk: Sequence[Remark] = ()) -> Remark:
    """What a line that `by` typed is taken for. `talk` is what was said before it, the latest last.

    A claim is the speaker's whole claim, as far as `talk` shows it. Of `view` only the game, the seats, the deck and
    the roles are used, which everyone knows.
    """
    heard, words = Talk(talk, by, view.seats), plain_words(text, view, by)
    if again := corrected(words, text, heard, view):
        words, heard = again, heard.without_own()
    words, answered = spelt_out(words, text, heard, view)
    asked, stated = questions_in(words)
    calls, stated = spoken_to(stated)
    called = [view.seats[int(word[1:])] for word in dict.fromkeys([*calls, *(to for each in asked for to in each.to)]) if word[0] == "@"]

    # A guess at who "you" is will do for an opinion, but not for a detail of a claim.
    known = called[0] if len(called) == 1 else None if called else _known_you(stated, heard)
    last = heard.latest(states) or heard.latest()
    you = known or (last.by if last and not called else None)
    told = with_him(with_you(stated, _word(known, view)), subjects=False)
    opined = with_him(with_you(stated, _word(you, view)), True, _word(_him(stated, last), view))
    phrases = phrases_in(told)

    remark = _with_claim(Remark(by, text), phrases, stated, heard, view)
    remark = with_opinions(remark, phrases if opined == told else phrases_in(opined), heard, view, you)
    remark = with_questions(remark, asked, words, called, heard, view)
    return _with_listener(remark, answered, you if you and not called and _word(you, view) not in players_in(words) else None, heard, view)


def _word(name: str | None, view: View) -> str | None:
    return f"@{view.seats.index(name)}" if name in view.seats else None


def _known_you(words: str, talk: Talk) -> str | None:
    """Whoever claims the card that "you" is denied, or else whoever has just spoken to the speaker."""
    denied = pattern("BEGIN you (are|were|can|could) not be? CARD").search(words)
    cards = [word.strip(MARKS) for word in denied[0].split() if word[0] == "#"] if denied else []
    return talk.claimant(cards.__contains__) or (talk.waiting.by if talk.waiting else None)


def _him(words: str, last: Remark | None) -> str | None:
    """ "He is lying" is said of whoever spoke last, and "vote for him" of whom they accused."""
    if last and pattern("BEGIN (he|she) (is VERY FALSE|lied|lies)").search(words):
        return last.by
    return last.accuses if last else None


def _with_claim(remark: Remark, phrases: list[Phrase], words: str, talk: Talk, view: View) -> Remark:
    by, own, standing = remark.by, talk.own, talk.standing(remark.by)
    if standing and rules_of(view).center and pattern("(OPENING ,?)? so ,? AM").match(words) and talk.since:
        return remark  # It is a conclusion about the card held now.
    at_once = bool((own and (own.claim or own.answers) and not own.retracts) or (talk.waiting and by in talk.waiting.asks))
    claim = claim_after(standing, phrases, view, at_once) if standing else claim_in(phrases, by, view)
    if claim and claim.role:
        return replace(remark, claim=built_on(standing, claim, view) if standing else claim)
    kinds = {each.kind for each in phrases}
    if own and kinds & {JOKE, "unsaid"} and "retracted" not in kinds:  # It goes for their last line, whatever that was.
        if own.claim and own.claim.role:
            return replace(remark, claim=talk.without_own().standing(by) or Claim(by, None))
        if own.accuses or own.doubts:
            return replace(remark, retracts=True)
    if standing and not claim and any(each.kind == "disowns" and standing.role in _ids(each) for each in phrases):
        # "I am not the Robber" may only say that the card has moved on.
        if any({"was", "really", "actually"} & {*each.words} for each in phrases if each.kind == "disowns"):
            claim = Claim(by, None)
    return replace(remark, claim=claim)


def _ids(phrase: Phrase) -> list[str]:
    return [word.strip(MARKS) for word in phrase.words if word[0] == "#"]


def _with_listener(remark: Remark, answered: Remark | None, unnamed: str | None, talk: Talk, view: View) -> Remark:
    """A line of which nothing was understood still says whom it was for."""
    waiting = answered or talk.waiting
    if states(remark) or answered:
        meant = unnamed if unnamed in (remark.accuses, remark.trusts, *remark.doubts) else None
        return replace(remark, answers=remark.answers or meant or (waiting.by if waiting else None))
    if remark.to or remark.asks or remark.question or remark.circle:
        return remark
    tagged = (players_in(plain_words(tag, view, remark.by))[:1] for tag in re.findall("@[^@]{1,40}", remark.text)[:1])
    to = tuple(view.seats[int(word[1:])] for words in tagged for word in words)
    return replace(remark, to=to or ((waiting.by,) if waiting and waiting in talk.since[:2] else ()))
