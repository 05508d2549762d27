"""People at a table, each with a browser of their own, who can only do what a person can."""

import io
import re
from contextlib import contextmanager

import httpx
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import HOST
from tests.browser.extras import Extra
from tests.browser.savings import SAVINGS, painted
from tests.browser.wording import anywhere, exactly
from tests.support.words import pattern, says, words

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit")
CROWD = (*NAMES, *(f"{name} {letter}" for letter in "MRT" for name in ("Alexandra", *NAMES[:9])))[:40]
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)

# A page ignores taps for a moment after it changes. A test that never taps twice by mistake need not sit that out.
_SURE_FINGERS = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("html button.settling, html .settling button { pointer-events: auto }");
document.adoptedStyleSheets = [sheet, ...document.adoptedStyleSheets];
"""

# Nor need it sit through the ending, unless it came to watch.
_IMPATIENCE = """
const skip = () => window.watching || document.querySelector(".finale > button")?.click();
new MutationObserver(skip).observe(document, { childList: true, subtree: true });
"""

# Without one a page plays a video to keep the screen on, and a tableful of those slows every test.
_WAKE_LOCK = "navigator.wakeLock ??= { request: async () => ({ released: false, release() { this.released = true } }) }"


class Device:
    def __init__(self, context, name, errors):
        self.name = name
        self.taps = 0
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.add_init_script(_SURE_FINGERS + _IMPATIENCE)
        self.page.on("pageerror", lambda error: errors.append(f"{name}: {error}"))
        self.page.on("console", lambda message: _note_error(message, errors))

    def button(self, label):
        """The topmost, since a dialog may repeat a label from the page behind it."""
        return self.page.get_by_role("button", name=exactly(label), exact=True).last

    def field(self, label, **fillings):
        return self.page.get_by_label(anywhere(label, **fillings))

    def tap(self, *labels):
        for label in labels:
            self.taps += 1
            self.button(label).click()

    def double_tap(self, target):
        """Twice on the same spot, whatever has come to lie there."""
        expect(self.page.locator(".settling")).to_have_count(0)
        target.hover()
        self.fumbles()
        for _ in range(2):
            self.page.mouse.down()
            self.page.mouse.up()
        self.fumbles(False)

    def fumbles(self, does=True):
        self.page.evaluate("does => { document.adoptedStyleSheets[0].disabled = does }", does)

    def watches_endings(self):
        self.page.add_init_script("window.watching = true")
        self.page.evaluate("window.watching = true")

    def place(self, position):
        return self.page.locator(f'.place[data-position="{position}"]')

    def enter_name(self, then):
        self.field("your-name").fill(self.name)
        self.tap(then)

    def reach(self, step):
        expect(self.page.locator(".room")).to_have_attribute("data-step", step)

    def sees(self, text, **fillings):
        expect(self.page.locator("#app").get_by_text(anywhere(text, **fillings)).first).to_be_visible()

    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth") == self.page.viewport_size["width"]

    @contextmanager
    def holding(self, label="hold-to-look"):
        self.button(label).hover()
        self.page.mouse.down()
        face = self.page.locator(".face")
        expect(face).to_be_visible()
        yield face
        self.page.mouse.up()
        expect(face).to_have_count(0)

    def card(self):
        with self.holding() as face:
            return face.locator("h2").inner_text()

    def pick_as_told(self):
        """Reads the night's task and taps what it says. Returns the positions tapped."""
        task = self.page.locator(".task").inner_text()
        places, count = next(
            (places, count)
            for key, places in (("taps-players", ".seat:not(.you)"), ("taps-center", ".middle .place"))
            for count in (1, 2)
            if says(task, "task-with-taps", taps=re.compile(f"{pattern(key, count=count).pattern}.*"))
        )
        among = self.page.locator(places)
        positions = [among.nth(index).get_attribute("data-position") for index in range(count)]
        for position in positions:
            self.place(position).click()
        return positions

    def vote(self, name):
        self.place(name).click()
        self.tap("seal-vote")

    def scan(self, selector):
        """Reads a QR code off the screen, as a camera would."""
        with painted(self.page):
            picture = Image.open(io.BytesIO(self.page.locator(selector).screenshot()))
        return zxingcpp.read_barcode(picture).text


def _note_error(message, errors):
    # The browser itself logs every refusal and dropped socket.
    if message.type == "error" and not message.text.startswith(("Failed to load resource", "WebSocket connection")):
        errors.append(message.text)


class Party:
    def __init__(self, browser, server, spared=(), **looks):
        self.server = server
        self.errors = []
        self.link = None
        self.lends_wake_lock = True
        self.spared = set(spared)
        self.http = httpx.Client(verify=False)  # It is all plain http, and loading certificates is slow.
        self._browser = browser
        self._looks = {"reduced_motion": "reduce"} | looks
        self._contexts = []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.close()
        assert failure or self.errors == []

    @property
    def origin(self):
        return f"http://{HOST}:{self.server.port}"

    def needs(self, *work):
        """Devices opened from now on do this work, which is named in `SAVINGS`."""
        self.spared -= set(work)

    def device(self, name, url, shape=PHONE):
        self._contexts.append(self._browser.new_context(**shape, **self._looks))
        scripts = [*(SAVINGS[work] for work in self.spared), _WAKE_LOCK if self.lends_wake_lock else ""]
        self._contexts[-1].add_init_script("\n".join(scripts))
        device = Device(self._contexts[-1], name, self.errors)
        if url:
            device.page.goto(url)
        return device

    def host(self, name="Ann", shape=PHONE, way=None):
        host = self.device(name, self.origin, shape)
        host.enter_name(then=anywhere(way) if way else "host-game")
        host.reach("lobby")
        self.link = host.page.url
        return host

    def guest(self, name, shape=PHONE):
        guest = self.device(name, self.link, shape)
        guest.enter_name(then="join")
        expect(guest.page.locator(".room")).to_be_visible()
        return guest

    def gather(self, count, extras=0):
        """Returns `count` phones. The extras sit after them."""
        phones = [self.host(), *map(self.guest, NAMES[1:count])]
        for name in NAMES[count : count + extras]:
            Extra(self, name)
        return phones

    def wait_until(self, holds):
        """For something that no page shows."""
        page = self._contexts[0].pages[0]
        for _ in range(PATIENCE_MS // 20):
            if holds():
                return
            page.wait_for_timeout(20)
        raise AssertionError("it never came about")

    def close(self):
        self.http.close()
        for context in self._contexts:
            context.close()


def all_tap(devices, step, label):
    for device in devices:
        device.reach(step)
    for device in devices:
        device.tap(label)


def all_choose(devices):
    """Returns what each tapped."""
    picks = {}
    for device in devices:
        device.reach("choose")
        picks[device.name] = device.pick_as_told()
    for device in devices:
        device.tap("confirm")
    return picks


def set_timers(host):
    """With time to spare, so that a slow machine never meets a deadline."""
    host.tap("settings")
    for timer, seconds in (("night_min", 0), ("night_max", 180), ("vote", 120)):
        host.field(f"setting-{timer}_seconds").select_option(str(seconds))
    host.tap("close")


def switch(host, *labels):
    host.tap("settings")
    for label in labels:
        host.field(label).click()
    host.tap("close")


def pick_classic(host):
    host.page.get_by_role("button", name=words("game-classic")).click()
    host.sees("run-by-program")
