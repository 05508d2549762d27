"""The pages ask only for what they need, and offer only what their reader may have."""

from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.wording import remove
from tests.research.conftest import endpoint  # noqa: F401
from tests.room.views.test_review import finished
from tests.server.test_history import save
from tests.support.process import ServerProcess
from tests.support.words import words

KEY = "the-owners-own-key"


def test_only_the_owners_link_offers_the_language_model(party_at, endpoint, tmp_path):  # noqa: F811
    with ServerProcess(tmp_path, "--model-key", KEY) as server, party_at(server) as party:
        ann = party.device("Ann", f"{party.origin}/#model-key={KEY}")
        expect(ann.page).to_have_url(f"{party.origin}/")
        ann.enter_name(then="host-game")
        ann.tap("add-bot")
        party.link = ann.page.url
        bo = party.guest("Bo")
        ann.tap("people", words("edit-person", name="Acorn"))
        ann.field("level", name="Acorn").select_option(label=words("level-llm"))
        ann.tap("close")
        ann.tap("people", words("edit-person", name="Bo"))
        ann.tap("make-host", "make-host")
        bo.tap("add-bot", "people", words("edit-person", name="Basil"))
        expect(bo.field("level").locator("option")).to_have_text([words("level-deducer"), words("level-novice")])


def test_a_request_ends_with_the_sheet_or_the_deck_that_needed_it(still_party, tmp_path):
    still_party.needs("balance")
    with ThreadPoolExecutor(1) as elsewhere:  # Playwright has this thread's event loop.
        table = elsewhere.submit(finished).result()
        elsewhere.submit(save, table, tmp_path).result()
    ann = still_party.device("Ann", still_party.origin)
    ann.page.evaluate("code => localStorage.setItem(`werewolf:seat:${code}`, 'Ann')", table.room.code)
    asked = []
    for route in ("review", "balance"):
        ann.page.route(f"**/{route}", lambda held: asked.append(held.request))  # It is never answered.
    ann.page.goto(f"{still_party.origin}/r/{table.room.code}")

    def ends(number, *taps):
        still_party.wait_until(lambda: len(asked) == number)
        ann.tap(*taps)
        still_party.wait_until(lambda: asked[number - 1].failure)

    ann.tap("review")
    ends(1, "close")
    ann.tap("to-lobby")
    ann.reach("lobby")
    ann.tap("deck")
    ends(2, remove("Seer"))
    ends(3, "close")
    assert len(asked) == 3
    expect(ann.page.locator(".toast")).to_have_count(0)
