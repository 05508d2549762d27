"""Where the table stands, from what everyone has heard."""

from collections import defaultdict
from collections.abc import Sequence

from werewolf._text import Phrase, phrase
from werewolf.bots._case import MOST_NAMED
from werewolf.bots._speech import Speech

_MOST_CARDS = 7
_MOST_CLASHES = 2
_MOST_TALLIED = 3
_TELLING = ("found", "swapped", "robbed", "bit", "shifted", "saw", "cleared")  # Of a night, the weightiest first.
_MOST_TOLD = 2


def sum_up(speech: Speech) -> None:
    """What matters most comes first, since a big table will not fit in one line."""
    case, floor, living = speech.case, speech.case.floor, speech.case.situation.living
    holders = defaultdict[str, list[str]](list)
    for claim in floor.claims.values():
        holders[claim.role or ""].append(claim.by)
    cards = [
        phrase("bot-sum-card", names=_few(names), role=speech.voice.card_name(card), count=len(names))
        for card, names in holders.items()
    ]
    speech.line("sum-claims" if cards else "sum-no-claims", names=_few(cards, _MOST_CARDS))
    clashes = [clash for clash in case.clashes if len(clash) <= MOST_NAMED]
    for clash in clashes[:_MOST_CLASHES]:
        speech.line("sum-clash" if len(clash) > 1 else "sum-impossible", names=[claim.by for claim in clash])
    if len(floor.claims) > 1 and all(map(case.is_uncontradicted, floor.claims)):
        speech.line("sum-no-clash")
    if cards and (silent := [player for player in living if player not in floor.claims]):
        speech.line("sum-silent", names=_few(silent))
    tally = [phrase("bot-sum-vote", name=name, count=count) for name, count in floor.backing.most_common(_MOST_TALLIED)]
    circle = [player for player, remark in floor.stances.items() if remark.circle]
    if tally or not circle:
        speech.line("sum-votes" if tally else "sum-no-votes", names=tally)
    if circle:
        speech.line("sum-circle", names=_few(circle))
    if dead := [player for player in case.view.seats if player not in living]:
        speech.line("sum-dead", names=_few(dead))
    told = [point for claim in floor.claims.values() for point in case.testimony(claim) if point.kind in _TELLING]
    speech.argue(tuple(sorted(told, key=lambda point: _TELLING.index(point.kind))[:_MOST_TOLD]))


def _few(items: Sequence[str | Phrase], most: int = MOST_NAMED) -> list[str | Phrase]:
    return [*items] if len(items) <= most + 1 else [*items[:most], phrase("bot-sum-more", count=len(items) - most)]
