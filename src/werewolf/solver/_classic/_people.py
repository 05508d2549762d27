"""How people talk and vote in the classic game. Every number is a judgement: no recorded games stand behind them."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from math import prod

import numpy as np

from werewolf._engine import Among, Claim, Effect, Inspect, Link, Poison, Protect, Revive, Role, Scry, Team, has_effect
from werewolf._talk.deeds import sought_by
from werewolf.solver._arrays import Flags, Floats
from werewolf.solver._claims import Testimony, is_verdict
from werewolf.solver._classic._deck import Deck
from werewolf.solver._classic._facts import Facts
from werewolf.solver._classic._lovers import could_be_lovers

# How readily a player makes a claim, against a Seer's readiness to name herself.
_PLAIN = 0.5  # "I am a Villager", from a Villager or a wolf.
_COVER = 0.15  # The same, from someone hiding a power.
# By the first of these effects that the role claimed has.
_WOLF_BLUFFS: dict[type[Effect], float] = {Inspect: 0.25, Poison: 0.05, Revive: 0.05, Protect: 0.1}
_BLUFFS_A_SHOT = 0.05
_BLUFFS_A_TRAIT = 0.03  # Any other of the village's cards.
_HELPER_BLUFFS = 2  # Against a wolf, who has more to lose. A player who wants to be voted out does the same.
_COURTS_THE_VOTE = 0.15  # Such a player claims to be on the wolves' side.
_ONLY_SAYS_SO = 0.1  # The holder of a card that can be shown claims it, and does not show it.
_ALIBI = 0.5  # A wolf whom a Seer has named claims the card that only seems one.
_RARELY = 0.01
_UNCONTESTED = 0.3  # Staying silent while somebody else claims one's own card.
_BACKS_DOWN = 0.3  # How likely a villager is to drop a story, against a wolf.
_MISTAKE = 0.02  # The real Seer misreports a result.
_CRIES_WOLF = 0.35  # The share of a false Seer's results that accuse.

_LOYALTY = np.log(3)  # A wolf is a third as likely as anyone else to vote for, or accuse, a wolf.
# People follow each other, so many votes are not many separate clues. Their joint pull is capped at this many
# standard deviations of log likelihood.
_MOST_PULL = 1.3
_MOST_EXPLANATIONS = 64  # They multiply with each role that inspects. The results of any further role go unweighed.


@lru_cache(maxsize=256)
def truth_of(facts: Facts, claim: Claim) -> Flags:
    """The cards that each seat may hold if the claim is true. Whom a player picked by night cannot be checked.

    The answer is kept, and must not be changed.
    """
    deck = facts.deck
    allowed = np.ones(facts.cards.shape, bool)
    allowed[facts.seat_of[claim.by]] = deck.only(claim.role or "") | deck.held(claim.role or "", facts.nights)
    if not deck.followed:
        return allowed
    if claim.met is not None:
        company = deck.company(claim.role or "")
        for name, other in facts.seat_of.items():
            if company is None:  # The pack, as it was at any time.
                allowed[other] &= deck.is_wolf if name in (claim.by, *claim.met) else ~deck.wolf_after(0)
            elif name != claim.by:
                allowed[other] &= company == (name in claim.met)
    for night, (target, saw) in enumerate(_results(deck, claim)):
        # Any night may have been passed, so each answer comes from some stretch of them.
        first, last = (_seen(deck, claim, saw, at) for at in (night, max(facts.nights - len(claim.targets), 0) + night))
        allowed[facts.seat_of[target]] &= first | last
    if claim.targets and (elder := deck.rules.roles[claim.role or ""].heir_to):
        allowed[facts.nights_dead < len(claim.targets)] &= ~deck.only(elder)
    if deck.actions(claim.role or "", Link):
        return allowed & _could_have_linked(facts, claim)
    return allowed & _is_legal(deck, claim, facts.nights)


def _seen(deck: Deck, claim: Claim, saw: str, dawns: int) -> Flags:
    """The kinds for which the claimant would have had this answer."""
    if sought := sought_by(*deck.actions(claim.role or "")):
        return np.asarray(deck.only(sought) == (saw == sought))
    if is_verdict(deck.rules, saw):
        return np.asarray(deck.seems_wolf(dawns) == deck.rules.is_wolf(saw))
    return deck.seen_as(saw, dawns) & (deck.options["seer_sees"] == "card")


def _could_have_linked(facts: Facts, claim: Claim) -> bool:
    named = frozenset(claim.targets)
    if claim.saw or claim.does not in (None, *(each.does for each in facts.deck.actions(claim.role or ""))):
        return False
    pairs = (named | {other} for other in facts.seat_of)
    fits = (len(pair) == 2 and could_be_lovers(pair, facts.events, facts.first_hand) for pair in pairs)
    return not named or (len(named) == len(claim.targets) and any(fits))


def _results(deck: Deck, claim: Claim) -> list[tuple[str, str]]:
    """If its role can do more than inspect, a claim with fewer results than nights does not say whose they are."""
    only_inspects = deck.actions(claim.role or "") == deck.actions(claim.role or "", Inspect, Scry)
    aligned = only_inspects or len(claim.saw) == len(claim.targets)
    return list(zip(claim.targets, claim.saw, strict=False)) if aligned else []


def _is_legal(deck: Deck, claim: Claim, nights: int) -> bool:
    actions = deck.actions(claim.role or "")
    # Without `repeats`, there was a night off between two picks of one player.
    rests = 0 if any(each.repeats for each in actions) else sum(one == other for one, other in pairwise(claim.targets))
    return (
        len(claim.targets) <= min(nights - rests, sum(1 if each.once else nights for each in actions))
        and len(claim.saw) <= (len(claim.targets) if deck.actions(claim.role or "", Inspect, Scry) else 0)
        and (claim.by not in claim.targets or any(each.among in (Among.ANYONE, Among.VICTIM) for each in actions))
        and claim.does in (None, *(each.does for each in actions))
    )


def explanations(facts: Facts, told: Mapping[str, Testimony], you: str | None) -> list[Floats]:
    """Weights by seat and card. The likelihood of a deal is the sum, over these, of the product over its seats.

    For each role that inspects, an explanation has either nobody's results right, or one claimant's. For a role whose
    holders meet, it has nobody's company right, or one company.
    """
    deck, weights = facts.deck, facts.cards.copy()
    standing = [testimony.standing for testimony in told.values() if testimony.standing]
    claimed = {claim.role for claim in standing}
    silent = [facts.seat_of[player] for player in facts.standing.living if player not in told]
    weights[silent] *= np.where(
        deck.where(lambda role: role.id in claimed and _would_contest(deck, role)), _UNCONTESTED, 1
    )
    for player, testimony in told.items():
        if player != you:
            weights[facts.seat_of[player]] *= _readiness(deck, testimony)
    accused = {target for claim in standing for target, saw in _results(deck, claim) if deck.rules.is_wolf(saw)}
    for claim in standing:
        guise = deck.rules.roles[claim.role or ""].appears_as
        if guise and deck.rules.is_wolf(guise) and claim.by in accused and claim.by != you:
            weights[facts.seat_of[claim.by], deck.is_wolf] *= _ALIBI / _RARELY
    terms = [weights]
    for card in deck.able(Inspect):
        claims = [claim for claim in standing if claim.role == deck.names[card] and claim.saw and claim.by != you]
        factors = [np.ones(weights.shape), *(truth_of(facts, claim).astype(float) for claim in claims)]
        for claim, right in zip(claims, factors[1:], strict=True):
            results = dict(_results(deck, claim))
            right[facts.seat_of[claim.by]] /= prod(_invented(facts, saw) for saw in results.values())
            factors[0][facts.seat_of[claim.by], card] = _MISTAKE
        if len(terms) * len(factors) <= _MOST_EXPLANATIONS:
            terms = [term * factor for term in terms for factor in factors]
    for card, name in enumerate(deck.names):
        claims = [claim for claim in standing if claim.role == name and claim.met and claim.by != you]
        if claims and _vouches(deck, name):
            companies = {frozenset((claim.by, *(claim.met or ()))): claim for claim in claims}
            factors = [np.ones(weights.shape)]
            factors[0][[facts.seat_of[claim.by] for claim in claims], card] = _MISTAKE
            for claim in companies.values():
                factors.append(truth_of(facts, claim).astype(float))
                factors[-1][facts.seat_of[claim.by]] *= len(weights) - 1  # A liar might have named anyone.
            if len(terms) * len(factors) <= _MOST_EXPLANATIONS:
                terms = [term * factor for term in terms for factor in factors]
    return terms


def _vouches(deck: Deck, card: str) -> bool:
    """Whether its holders know each other, and are not the pack."""
    company = deck.company(card)
    return company is not None and bool((company & deck.only(card)).any())


def _would_contest(deck: Deck, role: Role) -> bool:
    return role.team in (Team.VILLAGE, Team.WOLF) and (role.unique or _vouches(deck, role.id))


def _readiness(deck: Deck, testimony: Testimony) -> Floats:
    """By card, how likely its holder is to have said this."""
    # Dropping a cover story to reveal a power is what the village's powers do.
    changed = any(claim.role != deck.rules.filler for claim in testimony.dropped)
    readiness = np.where(deck.is_wolf | deck.helps | deck.is_loner, 1.0, _BACKS_DOWN if changed else 1.0)
    if testimony.standing and (role := testimony.standing.role):
        readiness *= _claiming(deck, role)
    return readiness


@lru_cache(maxsize=256)
def _claiming(deck: Deck, card: str) -> Floats:
    role, true = deck.rules.roles[card], deck.only(card)
    rarely = _RARELY * (1.0 + true)
    if role.team is not Team.VILLAGE:
        return np.where(deck.is_loner & ~true, _COURTS_THE_VOTE, rarely)
    bold = deck.helps | deck.is_loner
    if card == deck.rules.filler:
        readiness = np.where(true | deck.unbitten | bold, _PLAIN, _COVER)
    else:
        bluffs = np.where(bold, _HELPER_BLUFFS * _as_bluff(role), np.where(deck.is_wolf, _as_bluff(role), _RARELY))
        readiness = np.where(true & ~deck.is_wolf, _ONLY_SAYS_SO if role.proclaims else 1.0, bluffs)
    return np.where(deck.where(lambda each: each.vow and not each.vow.word), rarely, readiness)  # To speak is death.


def _as_bluff(role: Role) -> float:
    rates = (rate for effect, rate in _WOLF_BLUFFS.items() if has_effect(role, effect))
    trait = role.first_night or role.reprieved or role.turns_into
    return next(rates, _BLUFFS_A_SHOT if role.shoots else _BLUFFS_A_TRAIT if trait else _RARELY)


def _invented(facts: Facts, saw: str) -> float:
    """The chance that a liar makes up this result."""
    if is_verdict(facts.deck.rules, saw):
        return _CRIES_WOLF if facts.deck.rules.is_wolf(saw) else 1 - _CRIES_WOLF
    return 1 / len(facts.cards)


def misreports(facts: Facts, claim: Claim) -> bool:
    """Whether a claim of the viewer's own differs from what they chose and were told."""
    deck = facts.deck
    answers = _results(deck, claim) if deck.fates and deck.actions(claim.role or "", Inspect) else []
    found = {(target, deck.rules.is_wolf(saw)) for target, saw in answers}
    return not ({*claim.targets} <= facts.own_targets and found <= facts.own_findings)


def enmity(facts: Facts, told: Mapping[str, Testimony], you: str | None) -> Floats:
    """For each pair of seats, how strongly their votes and accusations say that they are not both wolves."""
    blows = np.zeros((len(facts.cards), len(facts.cards)))
    for voter, target in facts.votes:
        blows[voter, target] += 1
    for player, testimony in told.items():
        if claim := testimony.standing:
            accused = {target for target, saw in _results(facts.deck, claim) if facts.deck.rules.is_wolf(saw)}
            blows[facts.seat_of[player], [facts.seat_of[target] for target in accused - {player}]] += 1
    if you:
        blows[facts.seat_of[you]] = 0  # One's own votes are no news.
    pull = _LOYALTY * np.sqrt(np.triu(blows + blows.T))  # Each repeat of a quarrel adds less.
    share = facts.deck.wolves / len(facts.cards)
    spread = share * (1 - share) * np.sqrt(np.square(pull).sum())
    return np.asarray(pull / max(1, spread / _MOST_PULL))
