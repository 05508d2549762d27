"""A claim as a sentence."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from werewolf._engine import Claim, Ruleset, meets
from werewolf._games import KITS
from werewolf._talk.deeds import Deed, can_do, deeds_in, sought_by
from werewolf._text import Filling, Phrase, Words, has_words, one_of, phrase, read

_Line = tuple[str, dict[str, Filling]]


def claim_words(claim: Claim, rules: Ruleset | str, luck: int = 0, earlier: Claim | None = None) -> str:
    return read(claim_phrases(claim, rules, luck, earlier))


def claim_phrases(claim: Claim, rules: Ruleset | str, luck: int = 0, earlier: Claim | None = None) -> Words:
    """`luck` picks among the wordings. Each sentence takes its own share, so that they do not always pair up."""
    lines = enumerate(claim_lines(claim, rules, earlier))
    return tuple(phrase(one_of(key, luck // 7**index), **details) for index, (key, details) in lines)


def claim_lines(claim: Claim, rules: Ruleset | str, earlier: Claim | None = None) -> list[_Line]:
    """The claim in the first person, however little of the night it tells, as messages and what fills them in.

    Given the speaker's `earlier` claim, a classic claim that only adds nights to it tells just those.
    """
    if isinstance(rules, str):
        rules = KITS[rules].rules.for_deck(KITS[rules].rules.roles)
    lines = list(_TELLINGS[rules.id](claim, claim.role, rules, earlier)) if claim.role else []
    if claim.artifact:
        lines.append(("claim-artifact", {"artifact": phrase(f"artifact-{claim.artifact}")}))
    return lines or [("claim-withdrawn", {})]


def card_phrase(card: str, game: str) -> Phrase:
    """The card with its article: "the Seer", "a Villager"."""
    own = f"says-{game}-{card}"
    return phrase(own) if has_words(own) else phrase("claim-card", card=card, name=phrase(f"{game}-{card}"))


def _own_words(rules: Ruleset, card: str, line: str, otherwise: str) -> str:
    own = f"says-{rules.id}-{card}-{line}"
    return own if has_words(f"{own}.a") else otherwise


def _one_night(claim: Claim, role: str, rules: Ruleset, earlier: Claim | None) -> Iterator[_Line]:
    """A deed is named only if the role has it, and a card is tied only to the place that it was given for."""
    yield "claim-dealt", {"card": card_phrase(role, rules.id)}
    for deed in deeds_in(claim, rules):
        if deed.kind == "woke":
            role = deed.what
        elif deed.kind == "met":
            yield _company(deed, role, rules)
        elif deed.kind != "chose":
            yield from _deed(deed, claim.by, role, rules)


def _company(deed: Deed, role: str, rules: Ruleset) -> _Line:
    line, details = "met" if deed.at else "alone", dict[str, Filling](names=deed.at, count=len(deed.at))
    if deed.what in ("", role):
        return _own_words(rules, role, line, f"claim-company-{line}"), details
    if rules.is_wolf(deed.what):
        return f"claim-wolves-{line}", details
    return f"claim-others-{line}", details | {"role": phrase(f"{rules.id}-{deed.what}")}


def _deed(deed: Deed, by: str, role: str, rules: Ruleset) -> Iterator[_Line]:
    center = rules.center
    places = [phrase("claim-center", number=center.index(at) + 1) if at in center else at for at in deed.at]
    cards = [card_phrase(card, rules.id) for card in deed.saw]
    match deed.kind, places:
        case "looked", _:
            yield from _looks(places, cards)
        case (("copied" | "revealed"), _):
            yield _fullest(deed.kind, places, cards)
        case "bestowed", [name] if name == by:
            yield "claim-bestowed-own", {}
        case (("protected" | "bit" | "bestowed"), [name]):
            yield f"claim-{deed.kind}", {"name": name}
        case "turned", _:
            yield "claim-turned", {"card": card_phrase(deed.what, rules.id)}
        case "robbed", [_, *target]:
            yield _fullest("robbed", target, cards)
        case "own", _:
            yield f"claim-woke-{'same' if deed.saw == (role,) else 'changed'}", {"card": cards}
        case "shifted", _:
            yield f"claim-shifted-{'left' if int(deed.what) > 0 else 'right'}", {"count": abs(int(deed.what))}
        case "gave", [*given, str() as name] if all(isinstance(each, Phrase) for each in given):
            place = given or phrase("claim-that-card")
            yield "claim-kept" if name == by else "claim-gave", {"place": place, "name": name}
        case (("gave" | "swapped"), [one, other]):
            yield "claim-swapped", {"one": one, "other": other}
        case (("gave" | "swapped"), [name]):
            yield "claim-swapped-one", {"name": name}
        case _:
            if deed.kind == "drank" and places[1:]:
                yield "claim-drank", {"place": places[1]}
            elif deed.kind == "picked" and places:
                yield "claim-chose-other", {"names": places}
            if cards:
                yield _fullest("peeked", (), cards)


def _looks(places: Sequence[str | Phrase], cards: Sequence[Phrase]) -> Iterator[_Line]:
    """A player is a name, and a center card a phrase."""
    if len(places) == len(cards) == 2 and isinstance(places[0], Phrase):
        key = "claim-center-twins" if cards[0] == cards[1] else "claim-center-pair"
        yield key, {"one": places[0], "other": places[1], "first": cards[0], "second": cards[1]}
        return
    for place, card in zip(places, cards, strict=False):
        yield _fullest("looked" if isinstance(place, str) else "peeked", [place], [card])
    places, cards = places[len(cards) :], cards[len(places) :]
    if places or cards:
        yield _fullest("looked" if len(places) == 1 and isinstance(places[0], str) else "peeked", places, cards)


def _fullest(deed: str, places: Sequence[str | Phrase], cards: Sequence[Phrase]) -> _Line:
    """The wording that has room for just what is claimed."""
    told = "both" if places and cards else "target" if places else "card"
    return f"claim-{deed}-{told}", {"name": places, "card": cards}


def _classic(claim: Claim, role: str, rules: Ruleset, earlier: Claim | None) -> Iterator[_Line]:
    told = len(earlier.targets) if earlier and _adds_to(claim, earlier) else None
    if told is None:
        yield "claim-am", {"card": card_phrase(role, rules.id)}
    kinds = can_do(rules, role) - {"killed"} if role in rules.roles else frozenset()
    if "looked" in kinds:
        wolves = [card in rules.roles and rules.is_wolf(card) for card in claim.saw]
        for night in range(told or 0, len(claim.targets)):
            found = "unsaid" if night >= len(wolves) else "wolf" if wolves[night] else "clear"
            yield f"claim-{'then' if night > (told or 0) else 'checked'}-{found}", {"name": claim.targets[night]}
    elif "scried" in kinds and (sought := sought_by(*rules.actions(role))):
        for name, saw in list(zip_longest(claim.targets, claim.saw[: len(claim.targets)]))[told or 0 :]:
            key = f"claim-scried-{'found' if saw == sought else 'not-found'}" if saw else "claim-checked-unsaid"
            yield key, {"name": name, "card": card_phrase(sought, rules.id)}
    elif "met" in kinds:
        if claim.met is not None:
            yield _company(Deed("met", claim.met, what=meets(rules.steps(role)[0]) or ""), role, rules)
    elif names := claim.targets[told or 0 :]:
        kind = min(kinds).replace("saved", "protected") if len(kinds) == 1 else "other"
        if kind == "linked":  # A pair is told whole.
            kind, names = kind if len(claim.targets) == 2 else "other", claim.targets
        yield _own_words(rules, role, "chose", f"claim-chose-{kind}"), {"names": names}


def _adds_to(claim: Claim, earlier: Claim) -> bool:
    nights = len(earlier.targets)
    same = (claim.role, claim.targets[:nights], claim.saw[:nights]) == (earlier.role, earlier.targets, earlier.saw)
    return same and len(claim.targets) > nights


_TELLINGS = {"one-night": _one_night, "classic": _classic}
