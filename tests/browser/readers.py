"""People whose browsers ask for another language, and who go by its words."""

import re

from playwright.sync_api import expect

from tests.browser.large_text import lost_words
from tests.browser.party import PHONE
from tests.support.words import whole, words
from werewolf._text import language_among


class Reader:
    def __init__(self, party, name, locale, url=None, shape=PHONE):
        self.device = party.device(name, url or party.link, shape | {"locale": locale})
        self.name, self.page, self.language = name, self.device.page, language_among(locale)

    def words(self, key):
        return words(key, self.language)

    def tap(self, *keys, **fillings):
        """The fillings are the last key's."""
        self.device.tap(*(whole(key, self.language) for key in keys[:-1]), whole(keys[-1], self.language, **fillings))

    def shows(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def enter_name(self, then):
        self.page.get_by_label(self.words("your-name")).fill(self.name)
        self.tap(then)

    def latin_words(self):
        """On the page, in what it tells a screen reader, and in any sheet that is open."""
        text = self.page.locator("body").aria_snapshot()
        said = re.findall(r'"([^"\n]*)"|^\s*- (?!/)\w+[^:\n"]*: (.*)$', text, re.MULTILINE)
        return set(re.findall(r"[A-Za-z]+", " ".join(part for parts in said for part in parts)))

    def lost_words(self):
        """At the usual size, names are shortened to fit the table, and a bubble floats over it."""
        return lost_words(self.page, ".place", ".unheld", ".speech", ".hint")
