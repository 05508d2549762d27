"""The host's tools, and text that has to stay text."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import LAPTOP
from werewolf._games import ruleset


def test_the_deck_follows_the_table_until_the_host_edits_it(party):
    ann, bo = party.gather(2, extras=1)
    ann.tap("Deck")
    ann.sees("6 of 6 cards")
    Extra(party, "Dee")
    ann.sees("7 of 7 cards")
    expect(ann.button("Add Seer")).to_be_disabled()
    ann.tap("Add Mason")
    bo.sees("A single Mason has nobody to meet")
    bo.sees("4 players need 7 cards, and the deck has 8.")
    ann.tap("Close")
    expect(ann.button("Start")).to_be_disabled()
    ann.tap("Deck", "Use suggested", "Close")
    expect(ann.button("Start")).to_be_enabled()


def test_options_and_timers_reach_the_guests_who_cannot_change_them(party):
    ann, bo = party.gather(2)
    ann.tap("Settings")
    ann.page.get_by_label("Lone wolf peeks").click()
    ann.page.get_by_label("A Tanner's death always").click()
    ann.page.get_by_label("Night, at least").select_option(label="60 seconds")
    ann.page.get_by_label("Night, at most").select_option(label="30 seconds")
    bo.tap("Settings")
    expect(bo.page.get_by_label("Lone wolf peeks")).to_be_checked()
    expect(bo.page.get_by_label("A Tanner's death always")).not_to_be_checked()
    expect(bo.page.get_by_label("Night, at least")).to_have_value("30")
    expect(bo.page.get_by_label("Lone wolf peeks")).to_be_disabled()


def test_the_host_reorders_renames_kicks_and_locks(party):
    ann, _, cy = party.host(), Extra(party, "Bo"), party.guest("Cy")
    ann.tap("Players", "Move Cy up", "Change Bo")
    ann.page.get_by_label("New name").fill("Bob")
    ann.tap("Rename")
    expect(cy.page.locator(".seat .name")).to_have_text(["Ann", "Cy", "Bob"])
    ann.page.get_by_label("Lock the table").click()
    ann.tap("Change Cy", "Remove from the table", "Remove from the table")
    cy.sees("The host removed you from the table.")
    cy.page.get_by_role("link", name="Join again").click()
    cy.tap("Join")
    cy.sees("The host has locked this table.")


def test_names_and_chat_are_text_and_typing_survives_new_views(party):
    markup = "<img src=x onerror=alert(1)>"
    ann = party.host(shape=LAPTOP)
    box = ann.page.get_by_label("Say something")
    box.fill("half a thought")
    box.evaluate("box => box.setSelectionRange(5, 6)")
    guest = party.guest(markup)
    guest.tap("Chat")
    guest.page.get_by_label("Say something").fill("<b>{ $name }</b> &amp;")
    guest.tap("Send")
    expect(ann.page.get_by_role("log")).to_have_text(f"{markup} <b>{{ $name }}</b> &amp;")
    expect(ann.page.locator(".room img, .lines b")).to_have_count(0)
    expect(box).to_be_focused()
    assert box.evaluate("box => [box.value, box.selectionStart, box.selectionEnd]") == ["half a thought", 5, 6]


def test_a_double_tap_on_ready_does_not_take_it_back(party):
    ann, bo, _ = party.host(), Extra(party, "Bo"), Extra(party, "Cy")
    ann.tap("Start")
    ann.double_tap(ann.button("I'm ready"))
    bo.answer()
    ann.sees("Waiting for Cy.")
