"""Plain typed talk is understood in every language."""

import pytest

from tests.talk.test_understand import SEATS, meaning, phrasings, table
from werewolf._engine import Claim
from werewolf._games import rules_of
from werewolf._talk.claim_forms import claim_forms
from werewolf._talk.claim_words import claim_lines
from werewolf._talk.phrasebook import in_english
from werewolf._talk.remark_words import remark_phrases
from werewolf._talk.remarks import Remark
from werewolf._talk.understand import understand
from werewolf._text import LANGUAGES, in_language, phrase, read, wordings

TAPS = [
    {"asks": ("Bo",)},
    *({"question": question, "to": ("Bo",)} for question in ("suspect", "why", "vote")),
    *(
        {"question": question, "to": ("Bo",), "about": name}
        for question in ("suspect", "why")
        for name in ("Ann", "Cy")
    ),
    {"question": "summary"},
    {"accuses": "Bo"},
    {"trusts": "Bo"},
    {"trusts": "Bo", "retracts": True},
    {"retracts": True},
    {"denies": True},
    {"circle": True},
]


def test_phrasings():
    lines = list(phrasings("other_languages.txt"))
    assert [(game, text, meaning(understand(text, "Ann", table(game)))) for game, text, _ in lines] == lines


def test_english_is_left_as_it_is():
    assert [text for game, text, _ in phrasings() if in_english(text, table(game)) != text] == []


def claims(view):
    """For each card: the bare claim, and one for each thing that it can do."""
    rules = rules_of(view)
    for card in view.deck:
        yield Claim("Ann", card)
        for form in claim_forms(rules, card):
            targets = (rules.center if form.center else SEATS[1:])[: form.count]
            saw = (form.seeks or "werewolf", "villager")[: form.sees]
            yield Claim("Ann", card, targets, saw, ("Dee",) if form.meets else None, form.does)


def tellings(view):
    """Each claim in its plainest words, and each other wording of a sentence once."""
    tried = set()
    for claim in claims(view):
        lines = claim_lines(claim, rules_of(view))
        plain = [phrase(wordings(key)[0], **details) for key, details in lines]
        yield claim, plain
        for at, (key, details) in enumerate(lines):
            for other in () if key in tried else wordings(key)[1:]:
                yield claim, [*plain[:at], phrase(other, **details), *plain[at + 1 :]]
            tried.add(key)


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("game", ["daybreak", "more"])
def test_a_claim_in_the_products_words_reads_back(game, language):
    view, wrong = table(game), {}
    for claim, words in tellings(view):
        with in_language(language):
            text = read(words)
        if (heard := understand(text, "Ann", view).claim) != claim:
            wrong[text] = in_english(text, view), heard
    assert wrong == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tap_in_the_products_words_reads_back(language):
    view = table()
    for meant in TAPS:
        with in_language(language):
            text = read(remark_phrases(Remark("Ann", **meant), rules_of(view)))
        assert understand(text, "Ann", view) == Remark("Ann", text, **meant)


@pytest.mark.parametrize(
    ("others", "text", "meant"),
    [
        ("小明|小红", "我是捣蛋鬼，换了小明和小红", "troublemaker 小明 小红"),  # noqa: RUF001
        ("ليلى|أحمد", "بدلت بين ليلى واحمد", "troublemaker ليلى أحمد"),
        ("Jäger|Bo", "ich habe Jäger beraubt, er war der Jäger", "robber Jäger / hunter"),
        ("Jäger|Bo", "Hallo, ich bin Jäger", ""),
        ("María José|María Luz", "robé a María", ""),
        ("María José|Bo", "robé a maria", "robber María José"),
        ("Ro|Bo", "robé a Ro", "robber Ro"),
        ("(.*|Bo", "robé a Bo \U000f0001\U000f1fff", "robber Bo"),
    ],
)
def test_names(others, text, meant):
    assert meaning(understand(text, "Ann", table(seats=("Ann", *others.split("|"))))) == meant
