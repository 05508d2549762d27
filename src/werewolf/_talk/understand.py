"""Reads typed English for what it claims, asks and proposes. When in doubt it understands nothing."""

import re
from collections.abc import Sequence

from werewolf._engine import Claim, Ruleset, View
from werewolf._games import rules_of
from werewolf._talk.deeds import can_do
from werewolf._talk.remarks import Remark
from werewolf._talk.understand_claims import claim_in
from werewolf._talk.understand_clauses import Phrase, phrases_in
from werewolf._talk.understand_phrases import ADDRESSING, pattern
from werewolf._talk.understand_questions import question_in, retracts
from werewolf._talk.understand_words import plain_words

_DONE_TO_YOU = re.compile(
    r"\b((?:robbed|switched|checked|copied|protected|shielded|looked at|took) "
    r"(?:with |@\d+ (?:and|with) )?)you(r)? (?!two|guys)"
)


def understand(text: str, by: str, view: View, *, talk: Sequence[Remark] = ()) -> Remark:
    """What a line that `by` typed is taken for. `talk` is what was said before it, the latest last.

    It uses only the game, the seats, the deck and the roles of `view`, which everyone knows.
    """
    rules, words = rules_of(view), plain_words(text, view, by)
    addressed = _addressed(words)
    phrases = phrases_in(_by_name(words, addressed) if addressed else words)
    claim = claim_in(phrases, by, view)
    kinds = {phrase.kind for phrase in phrases}

    def named(kind: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for each in phrases if each.kind == kind for name in each.players(view.seats)))

    asked = named("asks") or ((view.seats[int(addressed[1:])],) if addressed and "asks_you" in kinds else ())
    if any(each.kind == "asks" and "everyone" in each.words for each in phrases):
        asked = tuple(seat for seat in view.seats if seat != by)
    accused = (*named("votes")[-1:], *_called_wolves(phrases, view, rules), *_seen_as_wolves(claim, rules))
    question, to, about = question_in(words, by, view.seats)
    return Remark(
        by,
        text,
        claim,
        asks=asked,
        accuses=next(iter(accused), None),
        circle="circle" in kinds and bool(rules.center),
        doubts=named("doubts"),
        trusts=next(iter(named("trusts")), None),
        denies="denies" in kinds,
        question=question,
        to=to or ((view.seats[int(addressed[1:])],) if addressed and not asked else ()),
        about=about,
        retracts=retracts(words),
    )


def _addressed(words: str) -> str | None:
    """Who "you" is in "Dee, you have been quiet. What were you?" and in "I robbed you, Dee"."""
    found = pattern(ADDRESSING).match(words) or pattern(", PLAYER (STOP){1,3} $").search(words)
    return next(word for word in found[0].split() if word[0] == "@") if found else None


def _by_name(words: str, addressed: str) -> str:
    """Rewrites "Cy I robbed you, you were the Seer" as "I robbed Cy, Cy was the Seer"."""
    named, count = _DONE_TO_YOU.subn(lambda done: f"{done[1]}{addressed}{' s' * bool(done[2])} ", words)
    if not count:
        return words
    named = named.replace(" you were ", f" {addressed} was ").replace(" you are ", f" {addressed} is ")
    return named.replace(f"{addressed} i ", "i ", 1)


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


def _seen_as_wolves(claim: Claim | None, rules: Ruleset) -> list[str]:
    if not (claim and claim.role and can_do(rules, claim.role) in ({"looked"}, {"revealed"})):
        return []
    looks = zip(claim.targets, claim.saw, strict=False)
    return [target for target, card in looks if rules.is_wolf(card) and target not in rules.center]
