"""The pictures in the README and the manual."""

import io
from contextlib import ExitStack
from itertools import accumulate
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, expect

from scripts.screenshots.stage import Screens, new_party
from scripts.screenshots.tours import classic_bots
from tests.browser.extras import Extra
from tests.browser.party import LAPTOP, TELEVISION, Party
from tests.browser.tour import run_to

_FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
_GUESTS = ("Bo", "Cyrus", "Dee", "Eli", "Fatima")
_DECK = ["seer", "werewolf", "robber", "troublemaker", "villager", "minion", "werewolf", "villager", "villager"]
_SHARPNESS = 1.5
_GAP = 24
_WIDEST = 1280


def _gathering(party: Party) -> Screens:
    laptop = party.host(shape=LAPTOP)
    with ExitStack() as seated:
        for name in _GUESTS[:4]:
            seated.enter_context(Extra(party, name).present())
        expect(laptop.place(name)).to_be_visible()
        yield "lobby", laptop


def _game(party: Party) -> Screens:
    party.server.dice.stacked = _DECK
    ann = party.host()
    with ExitStack() as seated:
        bo, cyrus, dee, eli, fatima = guests = [seated.enter_context(Extra(party, name).present()) for name in _GUESTS]
        screen = party.device("TV", f"{party.link}/screen", TELEVISION)
        yield "lobby", ann

        ann.tap("start")
        ann.reach("deal")
        with ann.holding():
            yield "card", ann
        for guest in guests:
            guest.answer()
        ann.tap("ready")
        ann.reach("choose")
        ann.place("Bo").click()
        party.wait_until(lambda: party.server.room.answers)
        cyrus.answer("Eli")

        run_to(party, "day", ann, screen)
        bo.send("claim", role="villager")
        cyrus.send("claim", role="robber", targets=["Eli"], saw=["villager"])
        fatima.send("claim", role="seer", targets=["Dee"], saw=["werewolf"])
        dee.send("place", token=0, at="Bo")
        eli.send("chat", text="Why so quiet, Bo?")
        screen.sees("Why so quiet")
        for name, device in (("day", ann), ("television", screen)):
            expect(device.page.locator(".speech")).to_have_count(0)
            yield name, device

        run_to(party, "vote", ann)
        ann.vote("Bo")
        for guest in guests:
            guest.answer("Dee" if guest in (bo, fatima) else "Bo")
        run_to(party, "over", ann)
        expect(ann.button("deal-again")).to_be_visible()
        yield "result", ann


def _real_cards(party: Party) -> Screens:
    phone = party.device("Ann", f"{party.origin}/narrator")
    expect(phone.button("narrator-start")).to_be_enabled()
    yield "deck", phone
    phone.page.clock.install()
    phone.tap("narrator-start")
    while not phone.page.get_by_text("Seer, open your eyes").count():
        phone.page.clock.run_for(2000)
    yield "night", phone
    printer = party.device("Ann", f"{party.origin}/print?paper=a4", {"viewport": {"width": 560, "height": 740}})
    printer.page.locator(".leaf").first.evaluate("leaf => leaf.scrollIntoView()")
    yield "sheet", printer


# From each tour: the pictures, and the screens that stand side by side in each.
PICTURES = {
    _gathering: {"lobby": ["lobby"]},
    _game: {"phones": ["lobby", "card", "day", "result"], "television": ["television"]},
    classic_bots: {"bots": ["choose", "votes", "chat", "review"]},
    _real_cards: {"cards": ["deck", "night", "sheet"]},
}


def _take(screens: Screens, wanted: set[str]) -> dict[str, Image.Image]:
    taken = {}
    for screen, device in screens:
        if screen in wanted:
            expect(device.page.locator(".toast")).to_have_count(0)
            taken[screen] = Image.open(io.BytesIO(device.page.screenshot()))
    return taken


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    *lefts, end = accumulate((each.width + _GAP for each in pictures), initial=0)
    row = Image.new("RGB", (end - _GAP, pictures[0].height), "white")
    for left, each in zip(lefts, pictures, strict=True):
        row.paste(each, (left, 0))
    row.thumbnail((_WIDEST, _WIDEST), Image.Resampling.LANCZOS)
    return row


def make_pictures(browser: Browser) -> None:
    for tour, pictures in PICTURES.items():
        with new_party(browser, device_scale_factor=_SHARPNESS) as party:
            taken = _take(tour(party), set().union(*pictures.values()))
        for name, screens in pictures.items():
            path = _FOLDER / f"{name}.jpg"
            _side_by_side([taken[screen] for screen in screens]).save(path, quality=80, optimize=True)
            print(f"Saved {path}")
