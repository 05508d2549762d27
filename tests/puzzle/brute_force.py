"""Every deal that a puzzle's rule allows, played by rules written out here. It shares no code with the product."""

from collections import Counter
from itertools import permutations

LIARS = ("werewolf", "minion")
CENTER = ("center-1", "center-2", "center-3")
ORDER = ("mason", "seer", "apprentice-seer", "robber", "troublemaker", "insomniac", "villager")


def deals(deck, claims):
    """Each player has the card that they claim, or else a liar's."""
    seats, pack = [claim.by for claim in claims], [card for card in deck if card in LIARS]
    for liars in {frozenset(zip(some, pack, strict=True)) for some in permutations(seats, len(pack))}:
        dealt = {claim.by: claim.role for claim in claims} | dict(liars)
        left = Counter(deck) - Counter(dealt.values())
        if left.total() == len(CENTER):
            for center in set(permutations(left.elements())):
                yield dealt | dict(zip(CENTER, center, strict=True))


def played(dealt, claims):
    """The cards at dawn, and those with village cards whose claim this night would belie."""
    cards, belied = dict(dealt), set()
    for claim in sorted((each for each in claims if dealt[each.by] not in LIARS), key=lambda it: ORDER.index(it.role)):
        looks, met = (), None
        if claim.role == "mason":
            met = tuple(each.by for each in claims if each is not claim and dealt[each.by] == "mason")
        elif claim.role in ("seer", "apprentice-seer"):
            looks = claim.targets
        elif claim.role in ("robber", "troublemaker"):
            one, other = (claim.by, *claim.targets)[-2:]
            cards[one], cards[other] = cards[other], cards[one]
        if claim.role in ("robber", "insomniac"):
            looks = (claim.by,)
        if (tuple(cards[at] for at in looks), met) != (claim.saw, claim.met):
            belied.add(claim.by)
    return cards, belied


def worlds(deck, claims):
    return [(dealt, *played(dealt, claims)) for dealt in deals(deck, claims)]
