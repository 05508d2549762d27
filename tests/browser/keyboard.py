"""A player with a keyboard and nothing else. The page is only ever read, and sent keys."""

from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS
from tests.browser.wording import anywhere

_MOST_TABS = 80
_FOCUS = """() => {
    const active = document.activeElement;
    const box = active.getBoundingClientRect();
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return {
        name: active === document.body ? "" : active.ariaLabel ?? (active.labels?.[0] ?? active).innerText.trim(),
        // Buttons let the pointer through for a moment after a step has changed.
        seen: getComputedStyle(active).outlineStyle !== "none"
            && (active.contains(onTop) || Boolean(onTop?.closest(".settling")?.contains(active))),
    };
}"""


class Keyboard:
    def __init__(self, device):
        self._page = device.page

    @property
    def focus(self):
        return self._page.evaluate(_FOCUS)["name"]

    def is_on(self, name):
        name = anywhere(name)
        focused = self._page.locator(":focus")
        expect(focused.filter(has_text=name).or_(focused.and_(self._page.get_by_label(name)))).to_have_count(
            1, timeout=PATIENCE_MS
        )

    def keys(self, *keys):
        for key in keys:
            self._page.keyboard.press(key)

    def tab_to(self, name):
        """Every stop on the way must be in sight, and outlined."""
        passed = [self.focus]
        while not anywhere(name).match(passed[-1]):
            assert len(passed) < _MOST_TABS, f"Tab never reaches {name}: {passed}"
            self.keys("Tab")
            focus = self._page.evaluate(_FOCUS)
            assert focus["seen"] or not focus["name"], f"the focus cannot be seen on {focus['name']}"
            passed.append(focus["name"])

    def press(self, *names, key="Enter"):
        for name in names:
            self.tab_to(name)
            self.keys(key)

    def write(self, box, text):
        self.tab_to(box)
        self._page.keyboard.type(text)
