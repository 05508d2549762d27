"""The one deck picker, in the lobby, for the narrator and to print."""

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.party import pick_classic
from tests.browser.wording import add, remove
from tests.support.words import words


def pick_named(device, name):
    device.tap("named-decks")
    device.page.get_by_role("button", name=words(name)).click()


def test_a_host_builds_a_daybreak_deck_and_the_table_sees_it(still_party):
    ann, bo = still_party.gather(2)
    strip, center = bo.page.locator(".deck-strip li"), ann.field("center-wolf")
    ann.tap("deck", "named-decks")
    expect(ann.page.locator("button.named-deck b")).to_have_text(
        [words(f"one-night-deck-{name}") for name in ("borrowed-faces", "even-odds", "closed-doors")]
    )
    expect(ann.page.locator(".role")).to_have_count(12)
    ann.tap("named-decks")
    ann.field("box-daybreak.about").click()
    ann.tap("Alpha Wolf", "Dream Wolf", "Curator", remove("Villager"))
    ann.sees("deck-count", count=9, needed=7)
    center.select_option(label="Dream Wolf")  # It changes places with the Werewolf.
    expect(ann.page.get_by_role("button", name="Dream Wolf")).to_be_disabled()
    ann.tap(remove("Werewolf"), remove("Werewolf"), add("Tanner"), remove("Tanner"))
    ann.page.get_by_role("button", name="Mask").click()
    ann.sees("deck-count", count=7, needed=7)
    last = [f"CuratorDream Wolf{words('center-wolf')}", "ClawBrandCudgelVoidShroud"]
    expect(bo.page.locator(".deck-strip")).to_contain_text(last)
    assert serious_faults(ann.page) == []

    ann.tap("Alpha Wolf")
    expect(center).to_have_count(0)
    expect(strip.filter(has_text="Dream Wolf")).to_have_count(0)
    ann.page.reload()
    ann.tap("deck")
    pick_named(ann, "one-night-deck-first-light")
    bo.sees("one-night-deck-first-light.about")
    ann.field("box-daybreak.about").click()
    expect(strip).to_have_text(["Werewolf", "Robber", "Villager"])

    ann.tap("close")
    pick_classic(ann)
    ann.tap("deck")
    pick_named(ann, "classic-deck-star-crossed")  # With no switch to find first.
    expect(strip.filter(has_text="Cupid")).to_have_count(1)
    expect(ann.field("box-more.about")).to_be_checked()


def test_the_narrator_and_print_keep_the_center_wolf_last(still_party):
    table = still_party.device("Ann", f"{still_party.origin}/print?script=no&deck=seer,alpha-wolf,mystic-wolf")
    table.tap(add("Tanner"), add("Werewolf"))
    table.page.reload()
    assert "deck=werewolf,alpha-wolf,seer,tanner,mystic-wolf&" in table.page.url
    pick_named(table, "one-night-deck-full-pack")
    table.page.get_by_role("combobox", name=words("deck")).select_option(
        label=words("named-decks.sized", name=words("one-night-deck-full-pack"), players=10)
    )
    table.sees("print-size-game", count=14, players=10)

    table.page.goto(f"{still_party.origin}/narrator")
    pick_named(table, "one-night-deck-fresh-bite")
    table.tap("narrator-players.more")
    table.page.reload()
    table.sees("deck-count", count=10, needed=10)
    table.field("center-wolf").select_option(label="Mystic Wolf")
    table.tap(add("Tanner"))
    table.page.reload()
    table.sees("deck-count", count=11, needed=10)
    expect(table.field("center-wolf")).to_have_value("mystic-wolf")
