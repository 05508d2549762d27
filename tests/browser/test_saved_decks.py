"""A deck is saved under a name, and travels as a link."""

import base64
import json

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.wording import add, remove
from tests.support.words import pattern, words

NAME = "<i>Tanner's</i> 夜"


def link_of(*fields):
    return "/#deck=" + base64.urlsafe_b64encode(json.dumps(fields).encode()).decode()


def test_a_saved_deck_comes_back_after_a_reload_and_its_link_opens_a_table_for_someone_else(still_party):
    party = still_party
    ann = party.host()
    ann.tap("deck", add("Tanner"), remove("Villager"), "saved-decks")
    ann.field("saved-decks.name").fill(NAME)
    ann.tap("saved-decks.save", words("saved-decks.delete", name=NAME), "saved-decks.undo", "use-suggested")
    party.wait_until(lambda: party.server.room.settings.deck is None)
    ann.page.reload()
    ann.tap("deck", "saved-decks", words("saved-decks.share", name=NAME))
    link = ann.field("deck-link", name=NAME).input_value()
    assert ann.fits() and serious_faults(ann.page) == []
    ann.tap("deck-link.copy")
    ann.sees("deck-link.copied")
    ann.page.locator(".own-deck .named-deck").click()
    party.wait_until(lambda: party.server.room.settings.deck)
    deck = party.server.room.settings.deck
    assert sorted(deck) == ["robber", "seer", "tanner", "troublemaker", "werewolf", "werewolf"]

    bo = party.device("Bo", link)
    expect(bo.page.locator(".linked-deck h2")).to_have_text(NAME)
    bo.tap("deck-link.keep")
    bo.sees("saved-decks.saved", name=NAME)
    party.server.now += 1
    bo.enter_name(then="host-game")
    bo.reach("lobby")
    assert (party.server.room.seats[0].name, party.server.room.settings.deck) == ("Bo", deck)

    bo.tap("deck", f"{words('saved-decks')} {NAME}")
    folds = bo.page.locator(".named-decks > [aria-expanded]")
    folds.last.locator("small").evaluate("name => name.append(' for a long winter evening')")
    starts = folds.evaluate_all("""all => all.map((fold) => {
        const label = new Range();
        label.selectNode(fold.firstChild);
        return label.getBoundingClientRect().x;
    })""")
    assert starts[0] == starts[1], "a deck's long name moves the label"
    for bad, why in {
        link[:-9]: pattern("bad-deck-link"),
        link_of(2): pattern("bad-deck-link.newer"),
        link_of(1, "one-night", "", ["seer", "dragon"], [], []): words("bad-deck-link.card", card="dragon"),
        link_of(1, "one-night", "", ["seer", "seer"], [], []): pattern("bad-deck-link.twice", card="Seer"),
        link_of(1, "one-night", "", ["seer", 0], [], []): pattern("bad-deck-link"),
        link_of(1, "classic", "", ["seer"], [], []): pattern("bad-deck-link.game"),
    }.items():
        bo.field("deck-link.paste").fill(bad)
        bo.tap("deck-link.open")
        expect(bo.page.locator(".deck-news")).to_contain_text(why)
    assert party.server.room.settings.deck == deck


def test_a_house_role_travels_in_the_link_and_the_narrator_takes_it_too(still_party):
    party = still_party
    house = {"name": "Night Baker", "like": "seer"}
    cards = ["werewolf", "werewolf", 0, *["villager"] * 5]
    ann = party.device("Ann", party.origin + link_of(1, "classic", "Bakery", cards, [house], []))
    expect(ann.page.locator(".linked-deck")).to_contain_text("Night Baker")
    for_narrator = ann.page.locator(".linked-deck a").get_attribute("href")
    ann.enter_name(then="host-game")
    ann.reach("lobby")
    assert [role.name for role in party.server.room.settings.house_roles] == ["Night Baker"]
    ann.page.goto(for_narrator)
    ann.sees("deck-link.opened", name="Bakery")
    ann.sees("Night Baker")

    # With no house role to wait for, the link is read before the page has its suggested decks.
    cards = ["werewolf", "apprentice-seer", *["villager"] * 9]
    ann.page.goto(f"{party.origin}/narrator?game=classic{link_of(1, 'classic', 'Heir', cards, [], [])[1:]}")
    ann.sees("deck-link.opened", name="Heir")
    ann.sees("narrator-players", count=11)
    ann.sees("card-needed", card="Apprentice Seer", needed="Seer")

    # A game under way is asked about first, and until then the deck is not said to have changed.
    ann.page.goto(for_narrator)
    ann.tap("narrator-start")
    ann.reach("night")
    for answer, players, told in ((words("cancel"), 8, 0), (words("narrator-new-game"), 11, 1)):
        ann.page.goto(f"{party.origin}/narrator?game=classic{link_of(1, 'classic', 'Heir', cards, [], [])[1:]}")
        ann.tap(answer)
        ann.sees("narrator-players", count=players)
        expect(ann.page.get_by_text(pattern("deck-link.opened", name="Heir"))).to_have_count(told)
