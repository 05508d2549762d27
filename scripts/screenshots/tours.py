"""The tests' tours, and three more that are only for looking at: the way in, and each game against bots."""

from scripts.screenshots.stage import Screens
from tests.browser import tour
from tests.browser.party import LAPTOP, TELEVISION, Party
from tests.browser.readers import Reader
from tests.browser.test_practice import CLASSIC, ONE_NIGHT, answer, let_time_pass, reach


def arriving(party: Party, language: str = "en") -> Screens:
    for page in ("rules", "narrator", "print", "puzzle", ""):
        ann = Reader(party, "Ann", language, f"{party.origin}/{page}")
        ann.shows("main button")
        ann.page.wait_for_load_state("networkidle")
        yield page or "front", ann.device
    ann.enter_name(then="host-game")
    ann.tap("add-bot", "add-bot")
    party.link = ann.page.url
    ann.shows(".seat >> nth=2")
    yield "lobby", ann.device
    for sheet in ("deck", "settings", "ways"):
        ann.tap("menu", sheet)
        yield sheet, ann.device
        ann.tap("close")
    ann.tap("menu")
    yield "menu", ann.device
    laptop = Reader(party, "Bo", language, shape=LAPTOP)
    laptop.enter_name(then="join")
    laptop.device.reach("lobby")
    yield "laptop-lobby", laptop.device


def _practice(party: Party, language: str, game: str, steps: tuple[str, ...]) -> Screens:
    server = party.server
    ann = Reader(party, "Ann", language, party.origin)
    ann.enter_name(then=f"game-{game}")
    phone = ann.device
    phone.reach("deal")
    party.link = ann.page.url
    screen = Reader(party, "TV", language, f"{party.link}/screen?lang={language}", TELEVISION).device
    phone.button(ann.words("show-card")).press("Enter")
    ann.shows(".face")
    yield "card", phone
    ann.page.keyboard.press("Escape")
    phone.button(ann.words("ready")).focus()  # The button that has the focus lies over it.
    answer(party, ann, "ready")
    for step in steps:
        reach(party, phone, step)
        yield step, phone

    reach(party, phone, "day")
    heard = len(server.room.play.talk)
    let_time_pass(party, lambda: len(server.room.play.talk) > heard + 3)
    yield "day", phone
    yield "screen-day", screen
    ann.tap("claim", f"{game}-seer")
    yield "claim", phone
    ann.tap("close")
    ann.page.locator(".chat-line").click()
    yield "chat", phone
    ann.tap("close")
    if game == "classic":
        let_time_pass(party, lambda: server.room.answers)
        yield "votes", phone

    while server.room.step:
        number = server.room.last_step
        let_time_pass(party, lambda number=number: server.room.last_step != number or not server.room.step)
    for name, device in (("result", phone), ("screen-result", screen)):
        device.reach("over")
        yield name, device
    ann.tap("review")
    ann.shows("dialog .odds")
    yield "review", phone


def one_night_bots(party: Party, language: str = "en") -> Screens:
    party.server.dice.stacked = ONE_NIGHT
    return _practice(party, language, "one-night", ("choose",))


def classic_bots(party: Party, language: str = "en") -> Screens:
    party.server.dice.stacked = CLASSIC
    return _practice(party, language, "classic", ("choose", "dawn", "introduce"))


TOURS = {each.__name__: each for each in (*tour.TOURS, arriving, one_night_bots, classic_bots)}
# The tables that a tour can be played at, if it has more than one. Some need a seat for each role that they show.
PLAYERS = {
    **dict.fromkeys(("one_night", "one_phone"), range(3, 11)),
    "daybreak": range(7, 11),
    **dict.fromkeys(("classic", "console"), range(7, 41)),
    **dict.fromkeys(("chain", "console_chain"), range(9, 41)),
}
