"""Finds whom a line accuses, doubts or vouches for."""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._engine import Claim, Ruleset, View
from werewolf._games import rules_of
from werewolf._talk.deeds import can_do
from werewolf._talk.remarks import Remark
from werewolf._talk.understand_clauses import Phrase
from werewolf._talk.understand_phrases import pattern
from werewolf._talk.understand_talk import Talk, states
from werewolf._talk.understand_words import FILLERS


def with_opinions(remark: Remark, phrases: Sequence[Phrase], talk: Talk, view: View, you: str | None) -> Remark:
    """`remark` has the line's claim already."""
    rules, claim, kinds = rules_of(view), remark.claim, {phrase.kind for phrase in phrases}
    told = claim.targets if claim else ()  # What is said of these is part of the claim, and no opinion.

    def named(*kinds: str) -> list[str]:
        return list(dict.fromkeys(name for each in phrases if each.kind in kinds for name in each.players(view.seats)))

    moved = told if claim and claim.role and can_do(rules, claim.role) & {"robbed", "gave"} and claim.saw else ()
    wolves = [name for name in _called_wolves(phrases, view, rules) if name not in moved]
    earlier = talk.standing(remark.by)
    accused = [*named("votes")[-1:], *wolves, *named("hunch"), *_seen_as_wolves(claim, earlier, rules)]
    doubted = [*named("doubts"), *(name for name in named("lacks") if name not in told)]
    trusted = [*named("trusts", "spares"), *(name for name in _called_clear(phrases, view) if name not in told)]
    answers = None
    if "objects" in kinds and not doubted:
        rival = talk.claimant(lambda role: claim and role == claim.role)
        doubted = list(filter(None, [rival or you]))
        answers = next((name for name in doubted if talk.latest(lambda each: each.by in doubted)), None)
    if "agrees" in kinds and not (claim or accused or doubted or trusted):
        speakers = named("agrees")
        if last := talk.latest(lambda each: states(each) and each.by in (speakers or [each.by])):
            remark, answers = _agreeing(remark, last, phrases), last.by
            accused, trusted = [last.accuses] if last.accuses else [], [last.trusts] if last.trusts else []
    accuses = next((name for name in accused if name != remark.by), None)
    trusts = next((name for name in trusted if name not in (remark.by, accuses, *doubted)), None)
    before = talk.accused
    dropped = before is not None and before != accuses and before in (trusts, *named("not"))
    return replace(
        remark,
        accuses=accuses,
        circle="circle" in kinds and bool(rules.center),
        doubts=tuple(doubted),
        trusts=trusts,
        denies=bool(kinds & {"denies", "protests"}) or any(_denies(each, claim) for each in phrases[:1]),
        retracts=remark.retracts or dropped or "drops" in kinds,
        answers=answers,
    )


def _agreeing(remark: Remark, last: Remark, phrases: Sequence[Phrase]) -> Remark:
    """ "Me too" claims the card that anyone may have."""
    same = any(
        each.kind == "agrees" and not {"agree", "agreed", "second", "seconded"} & {*each.words} for each in phrases
    )
    plain = last.claim and last.claim.role and last.claim.role in FILLERS and not last.accuses
    return replace(remark, claim=Claim(remark.by, last.claim.role)) if same and plain and last.claim else remark


def _denies(first: Phrase, claim: Claim | None) -> bool:
    """ "Not a wolf" is said of oneself, unless it finishes an earlier line."""
    return first.kind == "result" and first.words[0] == "not" and not (claim and claim.saw)


def _called_wolves(phrases: Sequence[Phrase], view: View, rules: Ruleset) -> list[str]:
    """Where cards move, "Bo was a wolf" says little about who is one now."""
    excusing = {"not", "no", *(("was", "were", "had") if rules.center else ())}
    return [
        name
        for phrase in phrases
        if phrase.kind == "suspects" or (phrase.kind == "is" and any(word.endswith("*") for word in phrase.words))
        if not excusing & {*phrase.words}
        for name in phrase.players(view.seats)
    ]


def _called_clear(phrases: Sequence[Phrase], view: View) -> list[str]:
    clear = (
        each for each in phrases if each.kind == "is" and pattern("BEGIN CLEAR $").search(" ".join(each.words) + " ")
    )
    return [name for phrase in clear for name in phrase.players(view.seats)]


def _seen_as_wolves(claim: Claim | None, earlier: Claim | None, rules: Ruleset) -> list[str]:
    """Leaves out those told of before, who may be dead by now."""
    if not (claim and claim.role and can_do(rules, claim.role) in ({"looked"}, {"revealed"})):
        return []
    known = {*zip(earlier.targets, earlier.saw, strict=False)} if earlier else set()
    looks = (look for look in zip(claim.targets, claim.saw, strict=False) if look not in known)
    return [target for target, card in looks if rules.is_wolf(card) and target not in rules.center]
