"""Finds which role one message claims: the one that it names, or else the one that does what it describes."""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._engine import Claim, Convert, Ruleset, Team, View, has_effect
from werewolf._games import rules_of
from werewolf._talk.deeds import can_do, misfit
from werewolf._talk.understand_clauses import CORRECTION, GAP, JOKE, Phrase
from werewolf._talk.understand_nights import DEEDS, as_deed, night_in
from werewolf._talk.understand_phrases import OWN

TAKING_BACK = ("retracted", "unsaid")
_NEW_CARD = {"robbed", "own", "copied"}  # After one of these, a player may well say "I am" of a second card.


def claim_in(phrases: Sequence[Phrase], by: str, view: View) -> Claim | None:
    """An artifact that is told by itself comes with no role, and is meant to be added to the speaker's claim."""
    phrases = in_usual_words(phrases, view)
    held = next((at for at in reversed(range(len(phrases))) if phrases[at].kind == "holds"), None)
    if held is None or any(each.kind in TAKING_BACK for each in phrases[held:]):
        return _role_in([each for each in phrases if each.kind != "holds"], by, view)
    artifact = phrases[held].artifact
    # "I got the Brand, so I am a Villager" says nothing of the deal.
    made = [rules_of(view).artifacts(view.deck)[artifact or ""]]
    rest = [*phrases[:held], *(each for each in phrases[held:] if each.kind != "am" or each.cards != made)]
    claim = _role_in([each for each in rest if each.kind != "holds"], by, view)
    return replace(claim or Claim(by, None), artifact=artifact)


def in_usual_words(phrases: Sequence[Phrase], view: View) -> list[Phrase]:
    """A role's own verb becomes the deed that it stands for, and what cannot bear on a claim becomes a gap."""
    rules = rules_of(view)
    actions = [action for card in dict.fromkeys(view.deck) for action in rules.actions(card)]
    scried = any("scried" in can_do(rules, card) for card in {*view.deck})  # No other answer is "not the Seer".

    def usual(phrase: Phrase) -> Phrase:
        if phrase.kind == "did":
            return as_deed(phrase, [each for each in actions if f"~{each.does}" in phrase.words], view)
        return Phrase(GAP) if phrase.kind == "lacks" and not scried else phrase

    return [usual(phrase) for phrase in phrases if phrase.kind != JOKE]


def _role_in(phrases: Sequence[Phrase], by: str, view: View) -> Claim | None:
    rules = rules_of(view)
    told, withdrawn = _last_story(phrases, rules)
    told = _with_role_named(told, rules)
    claims = [night_in(told, card, by, view) for card in _roles(told, rules, view.deck) if card in view.deck]

    def fit(claim: Claim) -> tuple[int, int]:
        return len(claim.targets) + len(claim.saw), -misfit(claim, rules) if rules.center else 0

    best = [claim for claim in claims if fit(claim) == max(map(fit, claims))]
    return best[0] if len(best) == 1 else Claim(by, None) if withdrawn else None


def _last_story(phrases: Sequence[Phrase], rules: Ruleset) -> tuple[list[Phrase], bool]:
    """What is left once the speaker's own corrections are made, and whether they took anything back."""
    told: list[Phrase] = []
    withdrawn = correcting = False
    for phrase in phrases:
        if phrase.kind in TAKING_BACK:
            # "I was the Robber, I lied before" keeps its claim; "I was the Robber. I take that back" does not.
            if not {"earlier", "before", "being"} & {*phrase.words}:
                told = []
            withdrawn = True
        elif phrase.kind == CORRECTION:
            correcting = True
        else:
            if phrase.kind == "dealt" and phrase.words[0] == "was" and told and told[-1].kind in DEEDS:
                phrase = Phrase("result", phrase.words)  # "Robbed Bo. Was a Villager."
            names_a_role = phrase.kind in ("dealt", "am", "result") and len(phrase.cards) == 1
            if correcting and names_a_role and told and all(each.kind in ("dealt", "am", GAP) for each in told):
                told, phrase = [], Phrase("dealt", phrase.words)
            told.append(phrase)
            correcting = False
    return told, withdrawn


def _with_role_named(told: list[Phrase], rules: Ruleset) -> list[Phrase]:
    """Some words tell of the deal only if nothing else does: "I got the Seer" may as well tell of a robbery."""
    if any(each.kind in ("dealt", "am", "copier") for each in told):
        return told
    for at, phrase in enumerate(told):
        if phrase.kind in DEEDS:
            break
        if len(phrase.cards) != 1 and phrase.kind != "said":
            continue
        card, later = phrase.cards[0], {DEEDS[each.kind] for each in told[at:] if each.kind in DEEDS}
        got = phrase.kind == "saw" and "got" in phrase.words
        if later:
            meant = (got or phrase.alone or phrase.kind in ("said", "now", "woke")) and later <= can_do(rules, card)
        elif phrase.kind == "woke":  # Whoever looked at their own card last would say so.
            meant = not any(each.kind == "own" for each in told)
        elif phrase.kind == "same":
            meant = "i" in phrase.words
        else:
            meant = (
                phrase.kind == "said"
                or phrase.alone
                or (got and "i" in phrase.words and ("a" not in phrase.words or "card" in phrase.words))
            )
        if meant:
            named = [
                Phrase("dealt", phrase.words),
                *([phrase] if phrase.kind in ("woke", "same") and "own" in can_do(rules, card) else []),
            ]
            return [*told[:at], *named, *told[at + 1 :]]
        break
    return told


def _roles(told: list[Phrase], rules: Ruleset, deck: Sequence[str]) -> list[str]:
    def doers(*deeds: str) -> list[str]:
        """Nobody owns up to another team's card by describing what a villager might do, but by its own verb."""
        if verbs := {word[1:] for each in told for word in each.words if word[0] == "~"}:
            return [card for card in dict.fromkeys(deck) if verbs <= {each.does for each in rules.actions(card)}]
        village = (card for card in dict.fromkeys(deck) if rules.roles[card].team is Team.VILLAGE or "bit" in deeds)
        able = [card for card in village if deeds and can_do(rules, card) >= {*deeds}]
        return [card for card in able if not rules.roles[card].heir_to]  # An heir would say so.

    def turns(card: str) -> bool:
        return has_effect(rules.roles[card], Convert)

    if copier := next((phrase for phrase in told if phrase.kind == "copier"), None):
        return copier.cards[:1]
    dealt, held = ([card for each in told if each.kind == kind for card in each.cards] for kind in ("dealt", "am"))
    if dealt:
        return dealt[:1] if len({*dealt}) == 1 or "copied" in can_do(rules, dealt[0]) else []
    if held:
        first = next(each for each in told if each.kind == "am" or each.kind in DEEDS)
        if first.kind in ("robbed", "copied"):  # "I robbed Bo, so I am the Seer."
            return doers(first.kind)
        return held[:1] if len({*held}) == 1 or _NEW_CARD & can_do(rules, held[0]) or turns(held[0]) else []
    if told and told[0].kind == "result" and len(cards := told[0].cards) == 1:
        # With other words than these, a card's name may address its holder.
        goes_on = told[1:] and (
            told[1].kind in (*OWN, "placed", "named") or (told[1].kind == "is" and "looked" in can_do(rules, cards[0]))
        )
        if (told[0].words[0][0] == "#" or told[0].words[0] in ("a", "the")) and goes_on:
            return cards
    deeds = {DEEDS[each.kind] for each in told if each.kind in DEEDS and _is_a_deed(each, told)}
    deeds |= {"own" for each in told if each.kind == "own" and len(each.words) > 2}
    if "copied" in deeds:
        return doers("copied")
    if any(each.kind in ("fellows", "met") and "we" not in each.words for each in told):  # "We" alone could be anyone.
        fellows = {card for each in told if each.kind == "fellows" for card in each.cards[:1]}
        if fellows := {card for card in fellows if "met" in can_do(rules, card)}:
            return [card for card in fellows if len(fellows) == 1 and can_do(rules, card) >= deeds]
    return doers(*deeds)


def _is_a_deed(phrase: Phrase, told: list[Phrase]) -> bool:
    """Masons and Minions see players too, so only "I saw Bo's card" or a card that follows tells of a look."""
    if phrase.kind != "checked" or "saw" not in phrase.words or "card" in phrase.words:
        return phrase.kind in OWN
    return any(each.kind in ("result", "saw") for each in told)
