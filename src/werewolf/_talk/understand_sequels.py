"""Reads a line as more of the claim that its speaker has made already, or as taking it back."""

from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile

from msgspec.structs import replace

from werewolf._engine import Claim, View
from werewolf._games import rules_of
from werewolf._talk.claim_words import claim_words
from werewolf._talk.deeds import can_do, misfit
from werewolf._talk.remarks import Remark
from werewolf._talk.understand_address import word_for
from werewolf._talk.understand_claims import TAKING_BACK, claim_in, in_usual_words
from werewolf._talk.understand_clauses import CORRECTION, GAP, JOKE, Phrase, cards_in, phrases_in
from werewolf._talk.understand_nights import DEEDS, as_deed, night_in
from werewolf._talk.understand_phrases import OWN, pattern
from werewolf._talk.understand_talk import Talk, states
from werewolf._talk.understand_words import card_word, plain_words
from werewolf._text import ENGLISH, in_language

MOST_DETAILS = 40  # A night's worth for each player of the largest game.
_NAMING = ("dealt", "am", "said", "copier")


def with_claim(remark: Remark, phrases: Sequence[Phrase], words: str, talk: Talk, view: View) -> Remark:
    """With what the line claims or takes back."""
    by, own, standing = remark.by, talk.own, talk.standing(remark.by)
    if standing and rules_of(view).center and talk.since and pattern("(OPENING ,?)? so ,? AM").match(words):
        return remark  # It is a conclusion about the card held now.
    asked = bool(talk.waiting and by in talk.waiting.asks)
    # Once somebody else has taken a stand, "wolf" or their name is more likely a reply to that.
    others = [word_for(each.by, view) for each in talk.since if states(each)]
    retort = others and (pattern("BEGIN (WOLF|he|she)").search(words) or {*others} & {*words.split()})
    at_once = asked or bool(own and (own.claim or own.answers) and not own.retracts and not retort)
    if own and own.claim and talk.since and pattern("(OPENING ,?)? never mind STOP").fullmatch(words):
        return remark  # It is as likely said of what came since.
    claim = _claim_after(standing, phrases, view, at_once, asked) if standing else claim_in(phrases, by, view)
    if claim and claim.role:
        return replace(remark, claim=_built_on(standing, claim, view) if standing else claim)
    kinds = {each.kind for each in phrases}
    if own and kinds & {JOKE, "unsaid"} and "retracted" not in kinds:  # It goes for their last line, whatever that was.
        if own.claim and own.claim.role:
            joked = JOKE in kinds or pattern("BEGIN (kidding|joking|joke|trolling|messing)").search(words)
            return replace(remark, claim=(talk.without_own().standing(by) if joked else None) or Claim(by, None))
        if own.accuses or own.doubts:
            return replace(remark, retracts=True)
    # A plain "I am not the Robber" may only say that the card has moved on.
    disowned = (each for each in phrases if each.kind == "disowns" and {"was", "really", "actually"} & {*each.words})
    if standing and any(standing.role in cards_in(each.words) for each in disowned):
        claim = claim or Claim(by, None)
    return replace(remark, claim=claim)


def _claim_after(standing: Claim, phrases: Sequence[Phrase], view: View, at_once: bool, asked: bool) -> Claim | None:
    """The speaker's whole claim, if the line bears on it.

    Only `at_once`, after the claim or a question about it, does "Bo" or "he was a wolf" add to it.
    """
    by, role, rules = standing.by, standing.role or "", rules_of(view)
    alone = claim_in(phrases, by, view)
    told = [each for each in in_usual_words(phrases, view) if each.kind != CORRECTION]
    kinds, named = {each.kind for each in told}, {card for each in told if each.kind in _NAMING for card in each.cards}
    if role not in view.deck or (alone and alone.artifact) or kinds & {*TAKING_BACK, "holds"}:
        return alone
    # Having told whom they robbed, "I am the Seer" is the card that they took.
    took = can_do(rules, role) & {"robbed", "copied"} and kinds & {*_NAMING} == {"am"}
    if named and not (took and (named == {*standing.saw[-1:]} or (at_once and standing.targets and not standing.saw))):
        return alone
    if standing.saw and not asked and "is" in kinds and kinds.isdisjoint(DEEDS):  # "Cy is a wolf" may be a guess.
        return alone
    mine = told if at_once else list(dropwhile(lambda each: each.kind not in OWN, told))
    # A card alone is a new claim, unless the old one leaves something that it could have been.
    if all(each.kind == GAP for each in mine) or (mine[0].alone and alone and not (standing.targets or standing.saw)):
        return alone
    # A name says where the cards told of were or, once asked for, who was next.
    if mine[0].kind == "named" and (asked and not rules.center if standing.targets else standing.saw):
        mine[0] = as_deed(mine[0], rules.actions(role), view)
    dealt = Phrase("dealt", (card_word(role, rules),))
    fresh = night_in([dealt, *mine], role, by, view)
    if fresh != Claim(by, role) and _holds(standing, fresh):
        return standing
    whole = night_in([*_retold(standing, dealt, view), *mine], role, by, view)
    if whole != replace(standing, artifact=None) and _holds(whole, standing) and _holds(whole, fresh):
        return whole
    if fresh != Claim(by, role) and kinds & {*DEEDS, "saw", "met"}:
        fits = not rules.center or misfit(fresh, rules) <= misfit(Claim(by, role), rules)
        if fits and (kinds & {*DEEDS, "met"} or not standing.saw):
            return fresh
    if standing.saw and kinds.isdisjoint(DEEDS) and kinds & {"saw", "woke", "am"}:
        return None  # It tells of a card seen, and not of the deal.
    return alone


def _built_on(standing: Claim, claim: Claim, view: View) -> Claim:
    """Saying it again in short takes no detail back, and in classic another night comes after those told."""
    if claim.role != standing.role:
        return claim
    if _holds(standing, claim):
        return replace(standing, artifact=claim.artifact)
    rules = rules_of(view)
    nightly = not rules.center and not (claim.role in rules.roles and rules.roles[claim.role or ""].first_night)
    in_step = len(standing.saw) in (0, len(standing.targets)) and bool(claim.saw) == bool(standing.saw)
    if nightly and in_step and {*claim.targets}.isdisjoint(standing.targets) and len(standing.targets) < MOST_DETAILS:
        return replace(claim, targets=standing.targets + claim.targets, saw=standing.saw + claim.saw)
    return claim


def _retold(standing: Claim, dealt: Phrase, view: View) -> list[Phrase]:
    """A claim may have been tapped in or typed in another language, so it is put into words to be read again."""
    with in_language(ENGLISH):
        text = claim_words(replace(standing, artifact=None), rules_of(view))
    return [dealt, *in_usual_words(phrases_in(plain_words(text, view, standing.by)), view)[1:]]


def _holds(whole: Claim, part: Claim) -> bool:
    """Whether it has every detail of the other, with each card at the same place."""
    seen = {*zip(part.targets, part.saw, strict=True)} if len(part.targets) == len(part.saw) else set()
    paired = len(whole.targets) != len(whole.saw) or seen <= {*zip(whole.targets, whole.saw, strict=True)}
    listed = Counter(part.targets) <= Counter(whole.targets) and Counter(part.saw) <= Counter(whole.saw)
    return paired and listed and part.met in (None, whole.met) and part.does in (None, whole.does)
