"""What a neighbour, or someone watching the network, could learn from a phone."""

import io
import re

from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.extras import Extra
from tests.browser.party import NAMES, all_tap
from tests.browser.wording import any_of
from tests.support.words import pattern, words
from werewolf._games import ruleset

ROLES = ruleset("one-night").roles


def glow(png):
    """The mean red, green and blue."""
    return ImageStat.Stat(Image.open(io.BytesIO(png)).convert("RGB")).mean


def test_the_card_is_in_the_page_only_while_held_by_finger_key_or_screen_reader(party):
    (ann,) = party.gather(1, extras=2)
    ann.tap("start")
    ann.reach("deal")
    face = ann.page.locator(".face")

    def no_role_is_named():
        expect(face).to_have_count(0)
        page = ann.page.content().lower().replace(words("product").lower(), "")
        return not any(re.search(rf"\b{role}", page) for role in ROLES)

    assert no_role_is_named()
    touch = ann.page.context.new_cdp_session(ann.page)
    box = ann.page.locator(".big-card").bounding_box()
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 180, "y": box["y"] + 50}]})
    expect(face).to_contain_text(any_of("goal-village", "goal-wolf"))
    expect(face).to_contain_text(pattern("never-show"))
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert no_role_is_named()

    ann.button("hold-to-look").focus()
    ann.page.keyboard.down("Space")
    expect(face).to_be_visible()
    ann.page.keyboard.up("Space")
    assert no_role_is_named()

    ann.button("show-card").dispatch_event("click")
    expect(ann.page.locator("#spoken")).to_contain_text(pattern("heard-card-shown"))
    expect(ann.page.locator("#spoken")).not_to_contain_text(face.locator("h2").inner_text())
    ann.page.evaluate("dispatchEvent(new Event('blur'))")
    assert no_role_is_named()


def test_no_card_glows_differently_from_another(party):
    party.needs("paint")
    (ann,) = party.gather(1, extras=2)
    ann.tap("start")
    games = party.http.get(f"{party.server.url}/static/data.json").json()["games"]
    with ann.holding() as face:

        def glow_of(name):
            face.locator("use").evaluate("(use, name) => use.setAttribute('href', `/static/art.svg#${name}`)", name)
            return glow(face.locator(".portrait").screenshot())

        pictures = [{"stand-in", *game["pictures"].values()} for game in games]
        glows = {name: tuple(glow_of(name)) for name in set().union(*pictures)}
    assert len(set(glows.values())) == len(glows) > len(ROLES)
    for names in pictures:
        for channel in zip(*map(glows.get, names), strict=True):
            assert max(channel) < 1.2 * min(channel)


def test_phones_at_a_table_of_ten_fit_and_look_and_fetch_alike_at_night(still_party):
    party = still_party
    # The phones hold each shape of real choice, and two cards that get a decoy.
    held, others = (
        ["seer", "robber", "troublemaker", "drunk", "werewolf", "villager"],
        ["minion", "insomniac", "hunter"],
    )
    party.server.dice.stacked = deck = ["tanner", *held, *others, "werewolf", "villager", "villager"]
    ann = Extra.host(party)
    guests = [party.guest(name) for name in NAMES[1:7]]
    extras = [ann, *(Extra(party, name) for name in NAMES[7:10])]
    fetched = {phone.name: set() for phone in guests}
    for phone in guests:
        phone.page.on("request", lambda request, name=phone.name: fetched[name].add(request.url))
    ann.send("configure", settings={"deck": deck})
    ann.send("start")
    assert [phone.card().lower() for phone in guests] == held
    all_tap(guests, "deal", "ready")
    for extra in extras:
        extra.answer()

    layouts = set()
    for phone in guests:
        phone.reach("choose")
        boxes = phone.page.locator("button:not(.unseen)").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect()).map(box => [box.x, box.y, box.width, box.height])"
        )
        layouts.add(tuple(sorted(tuple(map(round, box)) for box in boxes)))
        expect(phone.page.locator("button:disabled")).to_have_count(0)
        assert not any(role in phone.page.locator(".room").inner_text().lower() for role in ROLES)
    (layout,) = layouts
    assert len(layout) > len(NAMES)
    for x, y, width, height in layout:
        assert min(width, height) >= 44
        assert x >= 0 and x + width <= 360 and y >= 0 and y + height <= 740
    assert not any(role in url for urls in fetched.values() for url in urls for role in ROLES)
