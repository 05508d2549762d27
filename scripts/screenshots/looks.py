"""The ways to show a screen. Each yields a name and the faults found, with the page held so, and then puts it back."""

from collections.abc import Iterator

from playwright.sync_api import Page

from tests.browser.in_sight import each_size, out_of_sight
from tests.browser.large_text import doubled, lost_words
from tests.browser.party import Party

Showings = Iterator[tuple[str, list[str]]]

# As tall as what there is to scroll through, which for a sheet or the card is not the page.
_HEIGHT = "(document.querySelector('.sheet-body, .face')?.scrollHeight + 200) || document.body.scrollHeight"


def plain(party: Party, page: Page) -> Showings:
    """As the device shows it."""
    # Names are shortened to fit the table, and a bubble floats over it.
    yield "plain", lost_words(page, ".place", ".unheld", ".speech", ".hint")


def sizes(party: Party, page: Page) -> Showings:
    """At each size, from 320 px wide to a television."""
    for size in each_size(page):
        yield size, out_of_sight(party, page)


def large(party: Party, page: Page) -> Showings:
    """At 320 px wide, with text of twice the size."""
    with doubled(page):
        faults = lost_words(page)
        page.set_viewport_size({"width": 320, "height": min(page.evaluate(_HEIGHT), 4000)})
        yield "large", faults


def forced(party: Party, page: Page) -> Showings:
    """In a system's forced colors."""
    page.emulate_media(forced_colors="active")
    yield "forced", []
    page.emulate_media(forced_colors="none")


LOOKS = {each.__name__: each for each in (plain, sizes, large, forced)}
