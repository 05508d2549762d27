"""Each game's roles, decks and options, from its ruleset and in the words that players read."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from werewolf._engine import Ruleset
from werewolf._games import GAMES, ruleset
from werewolf._lesson.reference import Power, role_entry
from werewolf._text import page_catalog, say

from .markdown import blocks, code, literal, sentences, table

_TARGETS = {
    "others": ("another player", "other players"),
    "anyone": ("any player", "players"),
    "center": ("a center card", "center cards"),
    "nobody": ("", ""),
    "prey": ("a player who is no wolf", "players who are no wolves"),
    "dead": ("a dead player", "dead players"),
    "victim": ("the wolves' victim", "the wolves' victims"),
}
_WORDS = page_catalog()


def roles() -> str:
    return _for_each_game("roles", _roles)


def decks() -> str:
    return _for_each_game("decks", _decks)


def options() -> str:
    return _for_each_game("options", _options)


def _for_each_game(what: str, write: Callable[[Ruleset], str]) -> str:
    return blocks(*(blocks(f"### {say(f'game-titles.{game}')} {what}", write(ruleset(game))) for game in GAMES))


def _words(key: str) -> str:
    """Only of a message that has nothing to fill in."""
    (text,) = _WORDS[key]
    assert isinstance(text, str)
    return text


def _roles(rules: Ruleset) -> str:
    rows = []
    for card, role in rules.roles.items():
        entry, key = role_entry(rules, card), f"{rules.id}-{card}"
        box = f" ({_words(f'box-{role.expansion}')})" if role.expansion else ""
        verbs = "; ".join(map(_verb, entry["powers"]))
        team, copies = _words(f"side-name.{entry['side']}"), "One" if role.unique else "Any"
        rows.append((code(card) + box, team, copies, _words(f"{key}.does"), verbs))
    artifacts = ((code(each), _words(f"artifact-{each}.does")) for each in rules.artifacts(rules.roles))
    return blocks(
        table(("Card", "Team", "How many", "Its text", "Verbs"), rows), table(("Artifact", "Its text"), artifacts)
    )


def _verb(power: Power) -> str:
    one, several = _TARGETS[power.among]
    notes = [
        f"{power.count} {several}" if power.count > 1 else one,
        "forced" * power.forced,
        "once" * power.once,
        f"with `{power.needs[0]}={str(power.needs[1]).lower()}`" if power.needs else "",
    ]
    said = ", ".join(filter(None, notes))
    return sentences("then" * power.later, code(power.does), said and f"({said})")


def _decks(rules: Ruleset) -> str:
    rows = [("Suggested", *_growth({size: rules.suggest(size) for size in rules.players}, rules.filler), "")]
    for deck in rules.named_decks:
        growth = _growth({size: deck.cards(size, rules.filler) for size in deck.players}, rules.filler)
        rows.append((code(deck.id), *growth, _words(f"{rules.id}-deck-{deck.id}.about")))
    return table(("Deck", "Players", "Cards for the fewest", "Joining at", "How it plays"), rows)


def _growth(by_size: dict[int, Sequence[str]], filler: str | None) -> tuple[str, str, str]:
    """The range of players, the first deck, and at which sizes each card comes or goes."""
    counts = {size: Counter(card for card in cards if card != filler) for size, cards in by_size.items()}
    changes = defaultdict(list)
    for (_, before), (size, now) in pairwise(counts.items()):
        for card in _counted(now - before):
            changes[card].append(str(size))
        for card in _counted(before - now):
            changes[f"less {card}"].append(str(size))
    least, most = min(by_size), max(by_size)
    joining = "; ".join(f"{card} {', '.join(sizes)}" for card, sizes in changes.items())
    return str(least) if least == most else f"{least} to {most}", ", ".join(_counted(counts[least])), joining


def _counted(cards: Counter[str]) -> Iterable[str]:
    return (card if copies == 1 else f"{copies} {card}" for card, copies in cards.items())


def _options(rules: Ruleset) -> str:
    rows = []
    for name, values in rules.options.items():
        on, off = (True, False) if True in values else values  # As the lobby's switch has them.
        key = f"{rules.id}-option-{name}"
        rows.append((code(name), *map(literal, (values[0], on, off)), f"{_words(key)}. {_words(f'{key}.about')}"))
    return table(("Option", "Default", "On", "Off", "Meaning"), rows)
