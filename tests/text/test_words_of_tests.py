"""Most tests name sentences through `support/words.py`, so a pattern that matched anything would blind them all."""

import re

import pytest

from tests.support.words import Like, pattern, says, whole, words
from werewolf._text import LANGUAGES, in_language, say


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("names", [["Ann"], ["Ann", "علي"], ["A", "B", "C (*)"]])
def test_a_key_and_its_fillings_name_the_products_sentence_and_no_other(language, names):
    fillings = {"names": names, "count": len(names)}
    with in_language(language):
        sentence = say("needs-moderator", **fillings)
    assert words("needs-moderator", language, **fillings) == sentence
    assert sentence == Like("needs-moderator", language, **fillings)
    assert sentence == Like("needs-moderator", language)
    assert sentence != Like("needs-moderator", language, names=["Bo"])
    assert sentence != Like("no-phone", language)


def test_a_pattern_is_found_anywhere_and_a_whole_is_all_there_is():
    text = f"x {words('too-large', most=65536)}"
    assert says(text, "too-large", most=65536)
    assert says(text, "too-large", most=re.compile(r"[\d,]+"))
    assert not says(text, "too-large", most=65537)
    assert not whole("too-large").search(text)
    assert text != Like("too-large")


def test_a_slip_in_a_key_or_a_filling_is_an_error():
    with pytest.raises(KeyError):
        pattern("too-lage")
    with pytest.raises(TypeError):
        pattern("too-large", least=1)
