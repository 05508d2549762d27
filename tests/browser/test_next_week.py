"""A group comes back to a server that was killed and is now at another address, where no browser has a token."""

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.party import PHONE, all_choose, all_tap, set_timers
from tests.browser.wording import in_turn
from tests.support.host_link import host_link
from tests.support.words import pattern, words

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
NAME = "<b>Friday</b> wolves"


def play_and_end_the_evening(ann, others):
    everyone = [ann, *others]
    all_tap(everyone, "deal", "ready")
    all_choose(everyone)
    all_tap(everyone, "learn", "ready")
    all_tap(everyone, "day", "ready-to-vote")
    for device in everyone:
        device.reach("vote")
        device.vote("Bo" if device is ann else "Ann")
    ann.reach("over")
    ann.tap("menu", "end-evening", "end-evening")
    for device in everyone:
        device.sees("ceremony.games", count=1)


def assert_sound(device):
    assert device.fits() and serious_faults(device.page) == []


def test_a_table_is_resumed_after_a_restart_from_another_address(mortal_party):
    party, server = mortal_party, mortal_party.server
    ann = party.device("Ann", host_link(server, "--url", party.origin), SMALL)
    ann.enter_name(then="host-game")
    ann.reach("lobby")
    assert ann.taps == 1
    party.link = ann.page.url
    bo, cy = party.guest("Bo", SMALL), party.guest("Cy", SMALL)
    set_timers(ann)
    ann.tap("start")
    play_and_end_the_evening(ann, [bo, cy])
    assert_sound(ann)
    ann.tap("name-table")
    ann.field("name-table.label").fill(NAME)
    ann.tap("name-table.save")
    bo.sees(NAME)

    server.kill()
    server.port = 0
    server.start()
    ann.page.goto(server.url)
    expect(ann.button("host-game")).to_be_visible()
    expect(ann.page.locator(".table-card")).to_have_count(0)  # Being on the server's own computer counts for nothing.
    link = host_link(server, "--url", server.url)
    ann.page.goto(link)
    expect(ann.page.locator(".table-card")).to_contain_text(
        [in_turn(NAME, words("your-tables.games", count=1), "Ann", "Bo", "Cy")]
    )
    assert "#" not in ann.page.url
    assert_sound(ann)
    bo.page.goto(link)
    bo.sees("bad-host-link")
    expect(bo.page.locator(".table-card")).to_have_count(0)

    ann.tap(words("your-tables.hide", name=NAME))
    expect(ann.page.locator(".table-card")).to_have_count(0)
    ann.tap("your-tables.more")
    ann.page.locator(".table-card").click()
    ann.reach("lobby")
    expect(ann.page.locator(".to-come li")).to_have_text(["Bo", "Cy"])
    for regular in (bo, cy):
        regular.page.goto(ann.page.url)
        regular.tap(regular.name)
        assert_sound(regular)
        regular.tap(words("regulars.back", name=regular.name))
        regular.reach("lobby")
    ann.tap("settings")
    expect(ann.field("setting-vote_seconds").locator(":checked")).to_have_text(words("minutes", count=2))
    ann.tap("close", "start")

    bo.reach("deal")
    laptop = party.device("Ann", host_link(server, "--url", server.url), SMALL)
    laptop.page.locator(".table-card").click()
    laptop.tap("host-again.wait")
    laptop.sees("host-again.waiting")
    assert_sound(laptop)
    everyone = [ann, bo, cy]
    all_tap(everyone, "deal", "ready")
    expect(laptop.page.locator(".room")).to_have_count(0)
    ann.tap("menu", "abandon", "abandon")
    laptop.reach("lobby")
    laptop.tap("start")
    play_and_end_the_evening(laptop, [bo, cy])

    bo.tap("scores")
    expect(bo.page.locator(".to-record")).to_have_count(3)
    bo.page.get_by_title(words("record", name="Bo")).click()
    expect(bo.page.locator(".record-head")).to_contain_text(pattern("record.won", played=2))
    assert_sound(bo)

    laptop.page.goto(server.url)
    laptop.enter_name(then="host-game")
    laptop.reach("lobby")
    laptop.page.goto(server.url)
    expect(laptop.page.locator(".table-card")).to_have_count(2)
    expect(laptop.button("host-game")).to_be_in_viewport(ratio=1)
