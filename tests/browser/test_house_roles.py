"""A host makes up a role on a phone, and a table plays with it."""

from playwright.sync_api import expect

from tests.browser.test_console import call, enter_cards, moderate, type_names
from tests.browser.wording import add, in_turn, remove
from tests.support.words import words

PIRATE = "<b>Pirat { $x }"
DOES = "Once a game, point at someone. They walk the plank."


def make(host, name, does="", **choices):
    host.tap("house-roles.make")
    host.page.get_by_label(words("house-roles.name"), exact=True).fill(name)
    host.field("house-roles.does").fill(does)
    for label, choice in choices.items():
        host.page.locator(".house-form").get_by_label(words(f"house-roles.{label}")).select_option(label=choice)


def test_a_host_makes_a_role_and_moderates_a_game_with_it(party):
    ann = party.host()
    moderate(ann)
    type_names(ann)
    ann.tap("deck")
    make(ann, "Seer", DOES, call=words("house-roles.call-after", role="Seer"))
    ann.tap("house-roles.save")
    ann.sees("house-name-taken")
    ann.page.get_by_label(words("house-roles.name"), exact=True).fill(PIRATE)
    ann.tap("house-icon.dagger", "house-roles.save")
    expect(ann.button(remove(PIRATE))).to_be_enabled()
    assert ann.fits()
    ann.tap("close", "real-cards")
    enter_cards(ann, {"Bo": "Werewolf", "Cy": "Werewolf", "Dee": "Doctor", "Eli": "Seer", "Fay": PIRATE})
    enter_cards(ann, {"Gus": "Hunter"})
    ann.tap("real-cards.start", "real-cards.anyway", "begin-night")

    call(ann, "classic-werewolf.call", "Hal")
    call(ann, "classic-doctor.call")
    call(ann, "classic-seer.call")
    ann.sees(f"{words('any-role.wake', role=PIRATE)} {DOES}")
    expect(ann.page.locator(".panel .aside")).to_have_text(words("cue-awake", names="Fay"))
    ann.tap("decree", words("decree.kill-name", name="Bo"), words("decree.spare-name", name="Hal"))
    expect(ann.page.locator("dialog")).to_contain_text(
        in_turn(words("classic-told-spared", names="Hal"), words("classic-perished.moderator", names="Bo"))
    )
    ann.tap("close", "go-on", "announce-dawn", "go-on", "skip-introductions")
    ann.reach("day")
    ann.tap("decree", words("decree.kill-name", name="Gus"), words("decree.kill-name", name="Gus"))
    ann.sees("classic-told-took-aim")
    ann.place("Eli").click()
    expect(ann.place("Gus")).to_have_accessible_name(
        f"Gus, {words('is-ready')}, Hunter, {words('died')}"
    )  # A shot is no vote.
    ann.tap("go-on")
    ann.reach("day")
    expect(ann.page.locator(".moments li")).to_have_text([words("classic-told-shot", player="Gus", target="Eli")])
    ann.tap("decree", words("decree.kill-name", name="Cy"))
    ann.sees("ends-game")
    ann.tap(words("decree.kill-name", name="Cy"))
    ann.reach("over")
    ann.sees("rule-no-wolves-left.headline")

    ann.page.goto(f"{party.origin}/print?game=classic")  # The phone remembers it.
    ann.tap(add(PIRATE))
    expect(ann.page.locator(".cut", has_text=PIRATE)).to_contain_text(DOES)
    expect(ann.page.locator(".calls")).to_contain_text(words("any-role.wake", role=PIRATE))


def test_the_one_night_narrator_takes_a_house_card_which_can_be_changed_and_deleted(party):
    ann = party.device("Ann", f"{party.origin}/narrator?game=one-night")
    ann.tap(remove("Villager"))
    make(ann, "Owl", like="Seer")
    ann.tap("house-roles.save", words("house-roles.edit", role="Owl"))
    ann.page.get_by_label(words("house-roles.name"), exact=True).fill("猫头鹰")
    ann.tap("house-roles.wolves", "house-roles.save")
    expect(ann.button(remove("猫头鹰"))).to_be_enabled()
    ann.sees("house-like", like="Seer")
    ann.page.reload()
    expect(ann.button(remove("猫头鹰"))).to_be_enabled()
    expect(ann.button("narrator-who-won")).to_be_enabled()
    ann.tap(words("house-roles.edit", role="猫头鹰"), "house-roles.delete", "house-roles.delete-sure")
    expect(ann.page.locator(".house-roles .role")).to_have_count(0)
    ann.sees("deck-count", count=7, needed=8)
