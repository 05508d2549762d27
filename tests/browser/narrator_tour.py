"""Walks through the narrator's screens at their fullest, in any language."""

import json

from tests.browser.listening import go, hurry_to, listener
from tests.support.words import words

ONE_NIGHT = (
    "doppelganger werewolf werewolf minion mason seer robber troublemaker drunk insomniac villager hunter tanner"
)
TABLES = {
    "one-night": {"players": 10, "deck": ONE_NIGHT.split()},
    "classic": {"players": 40, "deck": ["werewolf", "alpha-werewolf", "doctor", "seer", "witch", "drunkard"]},
}


def narrator_screens(party, language):
    """Yields a name, the device, and a selector of all that the table has to tap or read there."""
    table = listener(party, "/healthz")
    page = table.page
    for game, choices in TABLES.items():
        page.evaluate("(item) => localStorage.setItem(...item)", [f"werewolf:narrator:{game}", json.dumps(choices)])
    page.goto(f"{party.origin}/narrator?lang={language}")

    def tap(*keys):
        for key in keys:
            go(table, words(key, language))

    def screen(name, *needed):
        return name, table, ", ".join([".bar > *", ".actions button", *needed])

    page.locator(".actions .primary:enabled").wait_for()
    yield screen("deck", ".headcount", ".picks li:nth-child(-n + 12) .pick")
    tap("narrator-start")
    hurry_to(table, ".order li:nth-child(2)[aria-current=step]")
    yield screen("night", ".called", ".words")
    page.reload()
    page.locator(".actions .primary:enabled").wait_for()
    yield screen("carry-on")
    # This night has some seventy more lines, each of which would be drawn.
    page.evaluate("""localStorage["werewolf:narrator:one-night:progress"] = '{"place": {"round": 1, "part": "day"}}'""")
    page.reload()
    page.locator(".actions .primary").click()
    table.reach("day")
    yield screen("day", ".time", ".words")
    tap("narrator-vote-now")
    yield screen("vote", ".words")
    hurry_to(table, "[data-step=after]")
    yield screen("after", ".task")
    tap("narrator-who-won")
    yield screen("cards", ".task", ".pick")
    for _ in range(10):
        page.locator(".pick:enabled").first.dispatch_event("click")
    yield screen("copy", ".task", ".panel button")
    page.locator(".pick:enabled").first.click()
    yield screen("votes", ".task", ".seat")
    for target in "2111111111":
        table.place(target).dispatch_event("click")
    page.locator(".explained h2").wait_for()
    yield screen("verdict", ".explained h2")
    tap("narrator-new-game")
    yield screen("last-game")

    page.locator(".games button").last.click()
    page.locator(".actions .primary:enabled").wait_for()
    yield screen("classic-deck", ".headcount")
    tap("narrator-start")
    yield screen("dusk", ".called")
    hurry_to(table, "[data-step=dawn] .words span + span")
    yield screen("dawn", ".words")
    tap("narrator-who-won")
    page.locator(".pick").first.click()
    page.locator(".explained[aria-busy=false] h2").wait_for()
    yield screen("dead", ".task", ".explained h2")
    tap("narrator-back", "narrator-start-day")
    yield screen("classic-day", ".time", ".words")
    tap("narrator-vote-now")
    hurry_to(table, "[data-step=after]")
    yield screen("classic-after", ".task")
