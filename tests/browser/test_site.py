"""A phone in a cabin: the static site, and the server's narrator as an app."""

import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.listening import go, hurry_to, keys_heard, listener, wait
from tests.browser.party import PATIENCE_MS
from tests.browser.wording import remove
from tests.support.in_thread import ThreadServer
from tests.support.words import words
from werewolf._games import ruleset
from werewolf._narration import day_script, night_script
from werewolf._narration.recordings import clip_path
from werewolf._server.site.export import finished
from werewolf._server.site.folder import write_site

PATH = "/games/werewolf/"
_FETCHED = """([url, range]) => fetch(url, { headers: range ? { Range: range } : {} })
    .then(async (response) => [response.status, (await response.arrayBuffer()).byteLength])"""
_PLAYS = """(url) => new Promise((done) => Object.assign(new Audio(url), {
    oncanplaythrough: () => done(true), onerror: () => done(false) }))"""


@pytest.fixture
def cabin(party_at, site_host):
    with party_at(site_host) as party:
        yield party
    assert {path for path in site_host.asked if not path.startswith(PATH)} == set()


def visit(party, path):
    """On loopback, which a browser trusts as it does https."""
    table = listener(party, party.server.url + path)
    expect(table.page.get_by_text(words("site-state.kept"))).to_be_visible(
        timeout=4 * PATIENCE_MS
    )  # It is hundreds of files.
    return table


def keys_of(calls):
    return [line.key for call in calls for line in (*call.lines, *call.close)]


def install_faults(page):
    """A test's browser is always incognito, where nothing is ever installed."""
    session = page.context.new_cdp_session(page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert urljoin(manifest["url"], json.loads(manifest["data"])["start_url"]) == page.url.partition("?")[0]
    found = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    return {each["errorId"] for each in found} - {"in-incognito"}


def test_after_one_visit_a_whole_night_is_called_offline_from_a_sub_path(cabin):
    cabin.server.fail_once.add(f"{PATH}static/words/ar.json")
    table = visit(cabin, PATH)
    page = table.page
    assert install_faults(page) == set()
    assert table.fits()
    cabin.server.down = True
    page.context.set_offline(True)
    page.reload()

    table.sees("narrator-start.about")
    table.tap("Doppelganger", remove("Villager"))
    table.sees("site-no-verdict")
    expect(table.button("narrator-who-won")).to_have_count(0)
    rules = ruleset("one-night")
    deck = ["doppelganger", "werewolf", "werewolf", "seer", "robber", "troublemaker", "villager", "villager"]
    go(table, "narrator-start")
    hurry_to(table, ".order li:nth-child(3)[aria-current=step]")
    before = keys_heard(table)
    page.reload()
    go(table, words("narrator-carry-on", title=words("title-choose")))
    hurry_to(table, "[data-step=day]")
    table.sees("5:00")
    page.clock.fast_forward(235_000)
    wait(table, 10)
    page.clock.fast_forward(60_000)
    wait(table, 12)
    table.reach("after")
    day = day_script(rules, deck, {})
    script = [*keys_of(night_script(rules, deck, {})), *(line.key for line in (*day.talk, *day.last_minute))]
    script += [line.key for line in (*day.vote, *day.count)]
    said = [key for key in (*before[:-1], *keys_heard(table)) if "/" not in key]  # The one cut off is said again.
    assert said == script

    for key in script:
        clip = clip_path(key)
        assert page.evaluate(_FETCHED, [f"static/voice/{clip.name}", None]) == [200, clip.stat().st_size]
    assert page.evaluate(_FETCHED, [f"static/voice/{clip.name}", "bytes=0-1"]) == [206, 2]
    assert page.evaluate(_PLAYS, "static/voice/beds/drums.mp3")

    # The other game, with a card of the house.
    go(table, "narrator-new-game")
    page.get_by_role("button", name=words("game-classic")).click()
    table.tap("house-roles.make")
    page.get_by_label(words("house-roles.name"), exact=True).fill("Seer")
    page.get_by_label(words("house-roles.does")).fill("Make someone walk the plank.")
    page.get_by_label(words("house-roles.call")).select_option("seer")
    page.locator(".house-form .primary").click()
    table.sees("house-name-taken")
    page.get_by_label(words("house-roles.name"), exact=True).fill("Pirate")
    page.locator(".house-form .primary").click()
    expect(page.locator(".house-form")).to_have_count(0)
    page.reload()
    go(table, "narrator-start")
    hurry_to(table, ".called:text('Pirate')")
    table.sees("Make someone walk the plank.")
    hurry_to(table, "[data-step=dawn]")
    go(table, "narrator-start-day")
    go(table, "narrator-vote-now")
    hurry_to(table, "[data-step=after]")
    table.sees("site-no-verdict")
    expect(page.get_by_role("link", name=words("how-to-play"))).to_be_visible()

    # The other pages, in a language that was never opened.
    page.goto(f"{cabin.server.url}{PATH}index.html?lang=ar")
    page.get_by_role("link", name=words("how-to-play", "ar")).click()
    table.sees(words("site-no-practice", "ar"))
    page.get_by_role("link", name=words("product", "ar")).click()
    page.get_by_role("link", name=words("print-this-deck", "ar")).click()
    expect(page.locator(".leaf[data-kind=script]").first).to_be_visible()


def test_a_new_version_arrives_whole_and_interrupts_nobody(cabin, exported):
    folder = cabin.server.folder / PATH.strip("/")
    table = visit(cabin, PATH)
    page = table.page

    def publish(title):
        files = {path: content for path, content in exported[1].items() if path not in ("index.html", "worker.js")}
        catalog = json.loads(files["static/words/en.json"]) | {"narrator-title": [title]}
        write_site(folder, *finished(files | {"static/words/en.json": json.dumps(catalog).encode()}))

    def comes_back():
        """Returns how the new version's arrival ended."""
        return page.evaluate("""async () => {
            const registration = await navigator.serviceWorker.ready;
            dispatchEvent(new Event("online"));
            await new Promise((found) => registration.addEventListener("updatefound", found));
            const worker = registration.installing;
            return new Promise((done) => worker.addEventListener("statechange", () => done(worker.state)));
        }""")

    go(table, "narrator-start")
    publish("Second")
    (folder / "static/words/en.json").write_bytes(exported[1]["static/words/en.json"])  # Half uploaded.
    assert comes_back() == "redundant"
    publish("Second")
    cabin.server.asked.clear()
    assert comes_back() == "installed"
    assert {path.removeprefix(PATH) for path in cabin.server.asked} == {"worker.js", "static/words/en.json"}
    hurry_to(table, "[data-step=day]")

    page.reload()
    expect(page.locator("h1")).to_have_text(words("narrator-title"))
    other = page.context.new_page()
    other.goto(f"{cabin.server.url}{PATH}?page=rules")
    table.tap("site-update")
    table.sees("site-update.other-tab")
    other.close()
    table.tap("site-update")
    expect(page.locator("h1")).to_have_text("Second")
    go(table, words("narrator-carry-on", title=words("title-day")))
    go(table, "narrator-stop")
    go(table, "narrator-stop")
    table.reach("setup")

    page.reload()
    table.sees("narrator-start.about")
    table.sees("site-state.kept")
    publish("Third")  # With no game under way and nothing touched, it needs no tap.
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("h1")).to_have_text("Third")
    table.sees("site-state.kept")
    kept = page.evaluate(
        "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).map((key) => key.url))"
    )
    assert len(kept) == len({url.partition("?")[0] for url in kept}) > 400


def test_the_servers_narrator_is_an_app_that_outlives_it(party_at, tmp_path):
    with ThreadServer(tmp_path) as server:
        party = party_at(server)
        table = visit(party, "/narrator?game=classic")
        page = table.page
        assert install_faults(page) == set()
        page.goto(server.url)
        assert page.evaluate("navigator.serviceWorker.controller") is None, "the rooms' pages are kept too"
        page.goto(f"{server.url}/narrator")
        go(table, "narrator-who-won")
        page.locator(".explained[aria-busy=false] h2").wait_for()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    table.sees("site-verdict-needs-server")
    go(table, "narrator-back")
    go(table, "narrator-start")
    hurry_to(table, "[data-step=dawn]")
    rules = ruleset("classic")
    night = night_script(rules, rules.suggest(9), {}, watched=False)[:-1]
    assert [key for key in keys_heard(table) if "/" not in key][:-1] == keys_of(night)
    party.close()
    assert party.errors == []
