"""Picks the lie to tell: mostly one that is unlikely to be contradicted, and at times a daring one."""

from random import Random

from msgspec.structs import replace

from werewolf._engine import (
    Claim,
)
from werewolf._games.one_night.found import Found
from werewolf._talk.deeds import can_do
from werewolf.bots._beliefs import onlooker
from werewolf.bots._one_night._fiction import Fiction
from werewolf.bots._one_night._mind import Mind
from werewolf.solver import fits

_CAUTION = 3  # A lie half as safe is told an eighth as often. Always telling the safest would be a tell.
# Safe lies alone would clear whoever told a risky story, so this share is told as the truth would fall out.
_DARES, _NERVE = 0.27, 0.12
_BACKED = 0.25  # What it adds to have a partner who has yet to claim, and can play along.
_CONTESTS = 0.35  # How tempting a card is to a daring liar once it has been claimed, against a free one.
_LOOKS = 2.5  # And a card that only looks, since its stories are the ones that a careful liar shuns.
_TRIES = 3
_NOT_AS_SHOWN = 0.3  # How safe it is to name another card than the one that lies face up before it.


def wolfs_lie(mind: Mind, rng: Random) -> Claim:
    if _has_innocent_night(mind):
        return with_harmless_artifact(mind, mind.truth, rng)
    backed = any(player in mind.unclaimed for player in mind.view.met or ())
    dares = mind.skill.cunning and rng.random() < _DARES + _NERVE * mind.skill.character.nerve + _BACKED * backed
    return (dares and _daring_lie(mind, rng)) or _safe_lie(mind, rng)


def _daring_lie(mind: Mind, rng: Random) -> Claim | None:
    """Any card with a night to tell, unless the table has been told or shown which one it holds."""
    claims = mind.floor.claims.values()
    vouched = any(claim.targets == (mind.you,) and any(map(mind.is_village, claim.saw)) for claim in claims)
    cards = [card for card in mind.view.deck if mind.is_village(card) and can_do(mind.rules, card)]
    if vouched or mind.you in mind.found.face_up or not cards:
        return None
    taken = {claim.role for claim in claims}
    appeal = [_LOOKS if can_do(mind.rules, card) == {"looked"} else 1 for card in cards]
    weights = [each * (_CONTESTS if card in taken else 1) for card, each in zip(cards, appeal, strict=True)]
    (card,) = rng.choices(cards, weights)
    tries = (Fiction(mind, card, rng, daring=True) for _ in range(_TRIES))
    stories = [story for story in tries if story.safety and story.claim != replace(mind.truth, artifact=None)]
    if not stories:
        return None
    return _first_to_fit(mind, [story.claim for story in stories], rng, not (card in taken or stories[0].cries_wolf))


def _safe_lie(mind: Mind, rng: Random) -> Claim:
    drafts = _drafts(mind, rng)
    if not mind.skill.cunning:
        return _first_to_fit(mind, rng.sample(list(drafts), len(drafts)), rng, heeding=False)
    # This orders them as drawing by weight would.
    draws = {claim: rng.expovariate(safety**_CAUTION + 1e-9) for claim, safety in drafts.items()}
    return _first_to_fit(mind, sorted(draws, key=draws.__getitem__), rng, heeding=True)


def clumsy_lie(mind: Mind, rng: Random) -> Claim:
    """A Tanner's: one that somebody can contradict, as if a wolf had guessed wrong."""
    drafts = _drafts(mind, rng)
    draws = {claim: rng.expovariate((1 - safety) ** _CAUTION + 1e-9) for claim, safety in drafts.items()}
    dropped = {claim.role for claim in mind.floor.history if claim.by == mind.you}
    ranked = sorted(draws, key=lambda claim: (claim.role in dropped, draws[claim]))
    return _first_to_fit(mind, ranked, rng, heeding=False)


def rest_of_lie(mind: Mind, card: str, rng: Random) -> Claim:
    """The night to go with a card that it has already claimed."""
    stories = sorted((Fiction(mind, card, rng) for _ in mind.others), key=lambda story: not story.safety)
    return _first_to_fit(mind, [story.claim for story in stories], rng, mind.skill.cunning)


def with_harmless_artifact(mind: Mind, claim: Claim, rng: Random) -> Claim:
    """Everyone sees who holds one, so a holder has to name one: the true one, if that does no harm."""
    if not mind.artifact:
        return claim
    pile = (each for each in mind.unclaimed_artifacts if not each.silences)
    harmless = [each.id for each in pile if not each.role or mind.is_village(each.role)]
    kept = [each for each in (mind.told and mind.told.artifact, mind.artifact.id) if each and each in harmless]
    return replace(claim, artifact=kept[0] if kept else rng.choice(harmless) if harmless else None)


def _has_innocent_night(mind: Mind) -> bool:
    """Whether its artifact is all that it has to hide."""
    copied = (event.what for event in mind.view.events if event.kind == "became")
    held = (mind.view.card, mind.trail.cards.get(mind.you), *copied)
    return bool(mind.artifact and mind.artifact.role) and all(map(mind.is_village, filter(None, held)))


def _first_to_fit(mind: Mind, drafts: list[Claim], rng: Random, heeding: bool) -> Claim:
    """Falls back on a lie that is at least possible, and in a deck that allows none, on the bare card."""
    public = onlooker(mind.view)
    for heard in (mind.floor.history, ()) if heeding else ((),):
        for claim in drafts:
            if fits(public, heard, claim):
                return with_harmless_artifact(mind, claim, rng)
    if mind.found != Found():  # What is on show can rule out every story, but never the card that it was dealt.
        cards = [
            *(each.role or "" for each in drafts),
            *sorted(mind.view.deck, key=lambda card: not mind.is_village(card)),
        ]
        bare = next(claim for card in cards if fits(public, (), claim := Claim(mind.you, card)))
        return with_harmless_artifact(mind, bare, rng)
    return drafts[0] if drafts else Claim(mind.you, min(mind.view.deck, key=mind.rules.is_wolf))


def _drafts(mind: Mind, rng: Random) -> dict[Claim, float]:
    """A story or two for each village card, with the chance that no honest player will contradict it."""
    dealt, deck = mind.odds.dealt, mind.view.deck
    drafts = {}
    for card in dict.fromkeys(filter(mind.is_village, deck)):
        copies = deck.count(card)
        all_taken = min(1, sum(dealt[player].get(card, 0) for player in mind.others) / copies) ** copies
        # What it says that it saw may not fit, so such a card gets a second try.
        for _ in range(2 if can_do(mind.rules, card) & {"looked", "robbed", "own", "copied"} else 1):
            story = Fiction(mind, card, rng)
            if story.safety and story.claim != replace(mind.truth, artifact=None):
                as_shown = mind.found.face_up.get(mind.you, card) == card
                drafts[story.claim] = (1 - all_taken) * story.safety * (1 if as_shown else _NOT_AS_SHOWN)
    return drafts
