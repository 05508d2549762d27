"""The host's tools, and text that has to stay text."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import LAPTOP
from tests.browser.wording import add
from tests.support.words import words


def test_the_deck_follows_the_table_until_the_host_edits_it(party):
    ann, bo = party.gather(2, extras=1)
    ann.tap("deck")
    ann.sees("deck-count", count=6, needed=6)
    Extra(party, "Dee")
    ann.sees("deck-count", count=7, needed=7)
    expect(ann.button(add("Seer"))).to_be_disabled()
    ann.tap(add("Mason"))
    bo.sees("warning-single-mason")
    bo.sees("deck-size", players=4, needed=7, count=8)
    ann.tap("close")
    expect(ann.button("start")).to_be_disabled()
    ann.tap("deck", "use-suggested", "close")
    expect(ann.button("start")).to_be_enabled()


def test_options_and_timers_reach_the_guests_who_cannot_change_them(party):
    ann, bo = party.gather(2)
    ann.tap("settings")
    ann.field("one-night-option-lone_wolf").click()
    ann.field("one-night-option-tanner_blocks").click()
    ann.field("setting-night_min_seconds").select_option(label=words("seconds", count=60))
    ann.field("setting-night_max_seconds").select_option(label=words("seconds", count=30))
    bo.tap("settings")
    expect(bo.field("one-night-option-lone_wolf")).to_be_checked()
    expect(bo.field("one-night-option-tanner_blocks")).not_to_be_checked()
    expect(bo.field("setting-night_min_seconds")).to_have_value("30")
    expect(bo.field("one-night-option-lone_wolf")).to_be_disabled()


def test_the_host_reorders_renames_kicks_and_locks(party):
    ann, _, cy = party.host(), Extra(party, "Bo"), party.guest("Cy")
    ann.tap("people", words("move-up", name="Cy"), words("edit-person", name="Bo"))
    ann.field("new-name").fill("Bob")
    ann.tap("rename")
    expect(cy.page.locator(".seat .name")).to_have_text(["Ann", "Cy", "Bob"])
    ann.field("lock").click()
    ann.tap(words("edit-person", name="Cy"), "kick", "kick")
    cy.sees("removed")
    cy.page.get_by_role("link", name=words("join-again")).click()
    cy.tap("join")
    cy.sees("room-locked")


def test_names_and_chat_are_text_and_typing_survives_new_views(party):
    markup = "<img src=x onerror=alert(1)>"
    ann = party.host(shape=LAPTOP)
    box = ann.field("chat-prompt")
    box.fill("half a thought")
    box.evaluate("box => box.setSelectionRange(5, 6)")
    guest = party.guest(markup)
    guest.tap(words("chat-unread", count=0))
    guest.field("chat-prompt").fill("<b>{ $name }</b> &amp;")
    guest.tap("send")
    expect(ann.page.get_by_role("log")).to_have_text(f"{markup} <b>{{ $name }}</b> &amp;")
    expect(ann.page.locator(".room img, .lines b")).to_have_count(0)
    expect(box).to_be_focused()
    assert box.evaluate("box => [box.value, box.selectionStart, box.selectionEnd]") == ["half a thought", 5, 6]


def test_a_double_tap_on_ready_does_not_take_it_back(party):
    ann, bo, _ = party.host(), Extra(party, "Bo"), Extra(party, "Cy")
    ann.tap("start")
    ann.double_tap(ann.button("ready"))
    bo.answer()
    ann.sees("waiting-for", names="Cy", count=1)
