"""A face that is picked in the lobby follows its owner."""

from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.tour import run_to, stack
from tests.support.words import words


def test_a_picked_face_follows_its_owner_to_the_talk_the_chart_and_the_scores(still_party):
    party = still_party
    ann = party.host()
    bo, cy = Extra(party, "Bo"), Extra(party, "Cy")
    own = stack(party, ann, ["villager", "werewolf", "villager", "seer", "robber", "werewolf"])
    expect(ann.page.locator(".seat .avatar")).to_have_count(3)
    ann.tap(words("change-own-face", name="Ann"))
    expect(ann.page.locator(".wardrobe.colors :disabled")).to_have_count(2)
    for kind in ("colors", "faces"):
        free = ann.page.locator(f".wardrobe.{kind} [aria-pressed=false]:enabled").first.element_handle()
        free.click()
        ann.page.wait_for_function("button => button.ariaPressed === 'true'", arg=free)
    picked = ann.page.locator(".wardrobe.faces [aria-pressed=true] .avatar")
    color, drawing = picked.get_attribute("data-color"), picked.locator("use").get_attribute("href")
    ann.tap("face-done")

    def wears_it(where):
        expect(ann.page.locator(f'{where} .avatar[data-color="{color}"] use[href="{drawing}"]').first).to_be_attached()

    own.send("start")
    for seat in (own, bo, cy):
        seat.answer()
    run_to(party, "day", ann)
    wears_it(".seat.you")
    own.send("chat", text="Not me")
    ann.page.locator(".chat-line").click()
    wears_it("dialog")
    run_to(party, "over", ann)
    ann.page.reload()
    wears_it(".recap")
    ann.tap("review")
    wears_it(".odds")
    ann.page.keyboard.press("Escape")
    ann.tap("scores")
    wears_it(".scores")
