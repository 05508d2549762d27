"""Getting a seat, keeping it, and moving it."""

import pytest
from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import LAPTOP, NAMES, PHONE
from tests.support.words import words


def test_the_host_needs_two_taps_and_a_guest_one(party):
    ann, bo = party.gather(2, extras=1)
    ann.tap("start")
    bo.reach("deal")
    assert (ann.taps, bo.taps) == (2, 1)


def test_the_qr_code_and_the_typed_code_both_lead_to_the_table(party):
    ann = party.host()
    assert ann.scan(".invite .qr") == party.link
    ann.page.locator(".invite").click()
    assert ann.scan("dialog .qr") == party.link
    bo = party.device("Bo", party.origin)
    bo.field("code-label").fill("aaaa")
    bo.tap("find-table")
    bo.sees("no-room", code="AAAA")
    bo.field("code-label").fill(f" {party.link[-4:].lower()} ")
    bo.tap("find-table")
    bo.sees("hosts-table", name="Ann")


def test_a_pasted_link_a_code_in_full_width_letters_and_an_address_without_its_r_find_the_table(party):
    Extra.host(party)
    bo = party.device("Bo", f"{party.origin}/nope")
    bo.sees("not-found")
    bo.page.goto(party.link.replace("/r/", "/"))
    bo.sees("hosts-table", name="Ann")
    bo.page.goto(party.origin)
    bo.field("code-label").fill(f"\u200f{party.link}?from=chat ")
    bo.tap("find-table")
    bo.sees("hosts-table", name="Ann")  # The front page asks for a name too.
    bo.field("your-name").fill("Bo")
    bo.page.keyboard.press("Enter")
    bo.page.locator(".invite").wait_for()
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in party.link[-4:].lower())
    bo.page.goto(f"{party.origin}/r/{wide}\u200e")
    bo.page.locator(".invite").wait_for()


@pytest.mark.parametrize("regulars", [0, 8])
def test_the_join_page_transfers_at_most_100_kb(party, browser, regulars):
    ann = Extra.host(party)
    for name in NAMES[1 : 1 + regulars]:
        Extra(party, name)
    carry_on = f"{party.server.url}/api/_tables/{party.link.rpartition('/')[2]}/carry-on"
    party.http.post(carry_on, json={"chosen": True}, headers={"Authorization": f"Bearer {ann.token}"})
    page = browser.new_page(**PHONE)
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(party.link, wait_until="networkidle")
    expect(page.locator(".regulars li")).to_have_count(regulars)
    expect(page.get_by_role("button", name=words("join"))).to_be_visible()
    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"join page: {total} bytes in {len(requests)} requests")
    assert all(request.url.startswith(party.origin) for request in requests)
    assert 10_000 < total <= 100_000
    page.close()


def test_a_server_that_phones_cannot_reach_shows_no_qr_code(party):
    ann = party.device("Ann", party.server.url, LAPTOP)
    ann.enter_name(then="host-game")
    ann.sees("no-address")
    expect(ann.page.locator(".qr")).to_have_count(0)


def test_the_lobby_offers_help_when_no_phone_arrives(party):
    ann = party.host(shape=LAPTOP)
    firewall = ann.page.get_by_text(words("help-firewall"))
    expect(firewall).to_be_hidden()
    ann.page.clock.set_system_time(ann.page.evaluate("Date.now() / 1000") + 60)
    expect(firewall).to_be_visible()
    Extra(party, "Bo")
    expect(firewall).to_have_count(0)


def test_the_hosts_seat_moves_to_a_phone_once_and_the_laptop_turns_public(party):
    laptop = party.host(shape=LAPTOP)
    bo, _ = party.guest("Bo"), Extra(party, "Cy")
    laptop.tap("handoff.short")
    link = laptop.scan("dialog .qr")
    phone = party.device("Ann", link)
    phone.tap("redeem.button")
    bo.sees("notice-seat-moved", name="Ann")
    snoop = party.device("Snoop", link)
    snoop.tap("redeem.button")
    snoop.sees("bad-handoff")

    phone.tap("start")
    assert phone.card()
    laptop.page.reload()
    laptop.sees("deal-public")
    assert laptop.page.url == f"{party.link}/screen"
    buttons = laptop.page.get_by_role("button")
    names = buttons.evaluate_all("all => all.map(button => button.ariaLabel ?? button.textContent)")
    assert names == [words("roles-in-play"), words("say-again")]  # Neither shows a card or makes a move.


def test_another_phone_takes_a_seat_over_only_if_the_host_allows_it(party):
    ann, bo, cy = party.gather(3)
    ann.tap("start")
    card = bo.card()
    spare = party.device(" BO", party.link)
    spare.enter_name(then="join")
    spare.tap("that-is-me")
    ann.sees("takeover")
    spare.tap("cancel")
    expect(ann.button("allow")).to_have_count(0)
    spare.page.get_by_role("link", name=words("join-again")).click()
    for answer in (words("decline"), words("allow")):
        spare.enter_name(then="join")
        spare.sees("name-taken", name="Bo")
        spare.tap("that-is-me")
        spare.sees("asking", name="Bo")
        cy.sees("takeover", name="Bo")
        ann.tap(answer)
        if answer == words("decline"):
            spare.sees("takeover-declined")
            spare.page.get_by_role("link", name=words("join-again")).click()
    assert spare.card() == card
    bo.sees("seat-taken-over")
    cy.sees("notice-seat-moved", name="Bo")


def test_a_late_arrival_watches_and_is_dealt_into_the_next_game(party):
    (ann,) = party.gather(1, extras=2)
    ann.tap("start")
    ann.reach("deal")
    dee = party.guest("Dee")
    dee.sees("watching")
    expect(dee.page.get_by_role("button", name=words("hold-to-look"))).to_have_count(0)
    ann.tap("menu", "abandon", "abandon", "start")
    assert dee.card()


def test_a_phone_whose_socket_dies_silently_comes_back_by_itself(party):
    Extra.host(party)
    bo = party.guest("Bo")
    sockets = []

    def relay(route):
        server = route.connect_to_server()
        sockets.append(route)
        number = len(sockets)
        server.on_message(lambda message: (number > 1 or not asleep) and route.send(message))

    asleep = False
    bo.page.route_web_socket("**/socket", relay)
    bo.page.reload()
    bo.reach("lobby")
    asleep = True
    Extra(party, "Cy")
    bo.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(bo.place("Cy")).to_be_visible()
    assert len(sockets) > 1


def test_a_phone_without_wake_lock_plays_a_silent_video_after_a_tap(party):
    party.lends_wake_lock = False
    ann = party.host()
    ann.tap("menu")
    assert ann.page.evaluate("'wakeLock' in navigator") is False
    expect(ann.page.locator("video")).to_have_js_property("paused", False)
