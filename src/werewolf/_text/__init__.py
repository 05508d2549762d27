"""Every word a person reads, from one folder of Fluent files for each language."""

from werewolf._text.catalog import (
    Detail,
    either,
    has_words,
    hold,
    in_every_language,
    is_shipped,
    learn,
    messages,
    one_of,
    role_files,
    say,
    say_first,
    say_one_of,
    wordings,
    words_fault,
)
from werewolf._text.house_words import HouseWords
from werewolf._text.languages import (
    ENGLISH,
    LANGUAGES,
    cached_words,
    direction,
    in_language,
    language_among,
    spoken_language,
)
from werewolf._text.letters import replace_hidden, visible
from werewolf._text.page_words import page_catalog, tool_catalog
from werewolf._text.phrases import Filling, Phrase, Words, phrase, read, reread

__all__ = [
    "ENGLISH",
    "LANGUAGES",
    "Detail",
    "Filling",
    "HouseWords",
    "Phrase",
    "Words",
    "cached_words",
    "direction",
    "either",
    "has_words",
    "hold",
    "in_every_language",
    "in_language",
    "is_shipped",
    "language_among",
    "learn",
    "messages",
    "one_of",
    "page_catalog",
    "phrase",
    "read",
    "replace_hidden",
    "reread",
    "role_files",
    "say",
    "say_first",
    "say_one_of",
    "spoken_language",
    "tool_catalog",
    "visible",
    "wordings",
    "words_fault",
]
