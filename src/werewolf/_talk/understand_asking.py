"""Settles whom a line's questions are for, where it does not say."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from werewolf._engine import View
from werewolf._games import rules_of
from werewolf._talk.deeds import can_do
from werewolf._talk.remarks import Question, Remark
from werewolf._talk.understand_address import names_in
from werewolf._talk.understand_clauses import cards_in
from werewolf._talk.understand_nights import DEEDS
from werewolf._talk.understand_phrases import pattern
from werewolf._talk.understand_questions import Asked
from werewolf._talk.understand_talk import Talk, states
from werewolf._talk.understand_words import past_of


def with_questions(
    remark: Remark, asked: Sequence[Asked], words: str, called: Sequence[str], talk: Talk, view: View
) -> Remark:
    """`called` are those whom the line speaks to by name. Of several questions about opinions, the last counts."""
    by, asks = remark.by, list[str]()
    remark = replace(remark, to=tuple(called))
    charge = talk.waiting if talk.waiting and by in (talk.waiting.accuses, *talk.waiting.doubts) else None
    if charge and pattern("(OPENING ,?)? (what|huh|me|who ,? me|excuse me|wtf|really|seriously) QUERY").fullmatch(
        words
    ):
        return replace(remark, question="why", to=(charge.by,), about=by)
    for each in asked:
        to = _names(each.to, by, view) or list(called)
        about = each.about and (_names([each.about], by, view) or [by])[0]
        kind = each.kind
        if kind == "after":
            if about and to and about not in to:  # "Bo, what about Cy?"
                kind = "suspect"
            else:  # The speaker's last question goes on to somebody else.
                to, about = [about] if about else to, None
                kind = talk.own.question if to and talk.own and talk.own.question in ("suspect", "vote") else "asks"
        if kind in ("verdict", "backing"):
            kind, about = "suspect", _in_question(kind, to, talk)
        if kind == "asks":
            spoken_of = names_in(each.words, view) if not {"you", "your"} & {*each.words.split()} else []
            asks += spoken_of or to or _unnamed(each, talk, view)
        elif kind == "why":
            to, about = _why(to, about, talk)
            remark = replace(remark, question="why", to=tuple(to), about=about)
        else:
            you = {"you", "your"} & {*each.words.split()} and not pattern("BEGIN you (guys|all)").search(each.words)
            to = to or ([partner] if you and (partner := talk.partner) else [])
            about = None if kind == "summary" else about
            remark = replace(remark, question=cast(Question, kind), to=tuple(to), about=about)
    asks = list(dict.fromkeys(asks))
    return replace(remark, asks=tuple(asks), to=remark.to if remark.question or not asks else ())


def _in_question(kind: str, to: Sequence[str], talk: Talk) -> str | None:
    """Whom the speaker has just named or, for a verdict, who else has just taken a stand."""
    if kind == "backing":
        return (talk.own and (talk.own.accuses or talk.own.trusts)) or talk.accused or talk.by
    last = talk.latest(lambda each: each.by not in to and each.claim) or talk.latest(
        lambda each: each.by not in to and states(each)
    )
    return last.by if last else None


def _names(words: Sequence[str], by: str, view: View) -> list[str]:
    if "everyone" in words:
        return [seat for seat in view.seats if seat != by]
    return names_in(" ".join(words), view)


def _unnamed(asked: Asked, talk: Talk, view: View) -> list[str]:
    """Whoever claims the card that is called on or the deed that is asked after, or else whoever is being talked to."""
    rules = rules_of(view)
    if cards := cards_in(asked.to):
        return list(filter(None, [talk.claimant(cards.__contains__)]))
    if pattern("BEGIN (everyone|you (guys|all)|rest of you|let us|cards|claims)").search(asked.words):
        return _names(["everyone"], talk.by, view)
    verb = asked.words.partition("you ")[2].split()[:1]
    deed = DEEDS.get(past_of(verb[0], view) or "") if verb else None
    doer = talk.claimant(lambda role: role in rules.roles and deed in can_do(rules, role))
    if name := doer or talk.partner or (last.by if verb and (last := talk.latest(states)) else None):
        return [name]
    return [] if verb or asked.kind == "after" else _names(["everyone"], talk.by, view)


def _why(to: list[str], about: str | None, talk: Talk) -> tuple[list[str], str | None]:
    """It is put to whoever last had a view of that player or, with none named, of anyone."""

    def subjects(remark: Remark) -> list[str]:
        return [name for name in (remark.accuses, *remark.doubts, remark.trusts) if name and name != remark.by]

    unmentioned = not to and not talk.latest(lambda each: about in subjects(each))
    if about and unmentioned and talk.latest(lambda each: each.by == about and subjects(each)):  # "Why Bo?", to Bo.
        to, about = [about], None

    def fits(remark: Remark) -> bool:
        return remark.by in (to or [remark.by]) and bool(about in subjects(remark) if about else subjects(remark))

    def invites(remark: Remark) -> bool:
        """The accused protests at once, but "why?" is still for the accuser."""
        protests = remark.denies and remark.answers not in (None, talk.by) and not (remark.claim or subjects(remark))
        return (states(remark) or remark.circle or remark.answers == talk.by) and not protests

    waiting = talk.waiting if talk.waiting and fits(talk.waiting) else None
    last = waiting or (None if to or about else talk.latest(invites)) or talk.latest(fits)
    last = last or (None if to or about else talk.latest())
    if not last:
        return to, about
    about = about or last.accuses or (talk.by if talk.by in subjects(last) else next(iter(subjects(last)), None))
    return to or [last.by], about
