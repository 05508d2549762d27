"""Turns chat into plain words, so that the phrases need not know about spelling, names or punctuation.

A player becomes `@` and their seat's index, a card `#` and its id (`##` for the plural), with `*` after it for a wolf,
`+` for a card that copies and `=` for a filler. An artifact is `%` and its id, and a role's own verb `~` and
the verb. A pause is `,`, a sentence ends in `.` or `?`, and `s` stands for either meaning of "'s".
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from werewolf._engine import Ruleset, View, copies
from werewolf._games import KITS, rules_of
from werewolf._talk.phrasebook import in_english
from werewolf._talk.understand_names import with_names
from werewolf._talk.understand_phrases import vocabulary
from werewolf._talk.understand_spelling import SPELLINGS, Slips, bare, past_forms, slips_for, split, without_flourish
from werewolf._text import ENGLISH, has_words, in_language, say

FILLERS = frozenset(kit.rules.filler for kit in KITS.values())  # Their namesakes are as plain.
_CONTRACTING = ("he", "she", "it", "that", "what", "who", "there", "where")


class _Lexicon(Struct, frozen=True):
    plain: dict[tuple[str, ...], str]  # For each way to type a card, an artifact or a verb.
    cards: frozenset[str]  # The words in the names of cards.
    slips: Slips
    firsts: frozenset[str]  # The words that those in `plain` begin with.
    longest: int


def card_word(card: str, rules: Ruleset) -> str:
    return f"#{card}{'*' * rules.is_wolf(card)}{'+' * copies(rules.roles[card])}{'=' * (card in FILLERS)}"


def plain_words(text: str, view: View, speaker: str) -> str:
    """Each word is followed by a space. A card that is not in the deck stays an ordinary word."""
    lexicon = _lexicon(rules_of(view), frozenset(view.deck))
    words = with_names(in_english(text, view), view.seats, speaker, lexicon.cards)
    spelt = [
        word if word in lexicon.cards or (word,) in lexicon.plain else lexicon.slips.meant(word) or word
        for word in words
    ]
    plain: list[str] = []
    for word in _looked_up(spelt, lexicon):
        last = plain[-1] if plain else ""
        if word in ".?" and last in (".", "?"):  # "I am the Seer!?"
            plain[-1] = max(word, last)
        elif word == "s" and last in (*_CONTRACTING, "let"):
            plain.append("us" if last == "let" else "is")
        elif word != "," or last not in (",", ""):
            plain += SPELLINGS.get(word, word).split()
    return without_flourish("".join(f"{word} " for word in (plain if plain[-1:] in (["."], ["?"]) else [*plain, "."])))


def past_of(verb: str, view: View) -> str | None:
    """The plain word for having done this."""
    plain = _lexicon(rules_of(view), frozenset(view.deck)).plain
    known = (plain.get((form,), form if form in vocabulary() else None) for form in sorted(past_forms(verb)))
    return next(filter(None, known), None)


@lru_cache(maxsize=256)
def _lexicon(rules: Ruleset, deck: frozenset[str]) -> _Lexicon:
    with in_language(ENGLISH):
        cards, verbs = _card_names(rules, deck), _verbs(rules, deck)
    plain, words = verbs | cards, frozenset(word for name in cards for word in name) - {"the"}
    # A plural is one slip from its singular.
    singular = {
        word: cards.get((word,), word) for name, card in cards.items() if "##" not in card for word in name if word[3:]
    }
    return _Lexicon(
        plain, words, slips_for(singular), frozenset(name[0] for name in plain), 2 * max(map(len, plain)) - 1
    )


def _card_names(rules: Ruleset, deck: frozenset[str]) -> dict[tuple[str, ...], str]:
    """People speak of wolves whatever the deck."""
    ranked: list[tuple[int, str, str]] = []  # Where two cards could be meant, the higher rank has it.
    for card in sorted({*deck, "werewolf"}):
        key, word = f"{rules.id}-{card}", card_word(card, rules)
        lists = (say(each) for each in (f"names-{key}", f"chat-names.{card}") if has_words(each))
        name, others = say(key), [other for each in lists for other in each.split(",")]
        ranked += [(2, name, word), (1, f"{name}s", f"#{word}"), (0, re.sub("(?i)^the ", "", name), word)]
        for other in others:
            ranked += [(1, other, "#" * other.endswith("s") + word), (0, f"{other}s", f"#{word}")]
    ranked += [(0, say(f"artifact-{each}"), f"%{each}") for each in rules.artifacts(deck)]
    named = {words: word for _, name, word in sorted(ranked) if (words := _bare_words(name))}
    named |= {split(name): word for _, name, word in ranked if "." in name[:-1]}  # "Mr. Fox"
    # "The idiot" is the Village Idiot, whereas "an idiot" is anyone.
    ends = [(("the", name[-1]), word) for name, word in named.items() if name[1:] and name[-1:] not in named]
    return {end: word for end, word in ends if all(word == same for other, same in ends if other == end)} | named


def _verbs(rules: Ruleset, deck: frozenset[str]) -> dict[tuple[str, ...], str]:
    """The catalog's other words for a deed, and each verb of the deck's roles that the phrases do not have."""
    listed = (word for word in vocabulary() if has_words(f"chat-verbs.{word}"))
    verbs = {_bare_words(other): word for word in listed for other in say(f"chat-verbs.{word}").split(",")}
    for does in sorted({action.does for card in deck for action in rules.actions(card)}):
        verb, *rest = _bare_words(does)
        forms = past_forms(verb)
        if not any(form in vocabulary() or (form,) in verbs for form in forms):
            verbs |= {(form, *rest): f"~{does}" for form in forms}
    return verbs


def _bare_words(name: str) -> tuple[str, ...]:
    return tuple(word.lstrip("'") for word in map(bare, split(name)) if word.lstrip("'").isalnum())


def _looked_up(words: Sequence[str], lexicon: _Lexicon) -> Iterator[str]:
    """The longest name is taken, and may have hyphens, which are pauses by now."""
    at, plain = 0, lexicon.plain
    while at < len(words):
        if words[at] not in lexicon.firsts:
            yield words[at]
            at += 1
            continue
        for end in range(min(at + lexicon.longest, len(words)), at, -1):
            name = tuple(word for word in words[at:end] if word != ",")
            if name in plain and "," not in (words[at], words[end - 1]):
                yield from ("the", plain[name]) if name[0] == "the" else (plain[name],)
                break
        else:
            yield words[at]
        at = end
