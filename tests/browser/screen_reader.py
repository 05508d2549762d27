"""Stands in for a screen reader: it hears live regions that are not inert, and headings that take the focus."""

import re

from tests.browser.wording import any_of, anywhere
from tests.support.words import pattern

_LISTEN = """() => {
    window.heard = [];
    const LIVE = "[aria-live], [role=status], [role=alert], [role=log], output";
    new MutationObserver((changes) => {
        const dialog = document.querySelector("dialog[open]");
        for (const change of changes) {
            const changed = change.target instanceof Element ? change.target : change.target.parentElement;
            const region = changed?.closest(LIVE);
            if (!region || region.ariaLive === "off" || (dialog && !dialog.contains(region))) continue;
            const nodes = change.type === "childList" ? change.addedNodes : [change.target];
            for (const node of nodes) if (node.isConnected) heard.push(node.textContent);
        }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    addEventListener("focusin", ({ target }) => target.matches("h1") && heard.push(target.textContent));
}"""
TIME = any_of(*(pattern(key, count=re.compile(r"\d+")) for key in ("heard-time", "heard-time.minutes")))


class ScreenReader:
    def __init__(self, device):
        self._page = device.page
        self._page.evaluate(_LISTEN)
        self._read = 0

    @property
    def everything(self):
        return self._page.evaluate("heard")

    def hears(self, *pieces):
        """Waits for each, after whatever was last waited for. Returns all that was said meanwhile, less the clock."""
        for piece in pieces:
            self._page.wait_for_function(
                "([piece, from]) => heard.slice(from).some((line) => new RegExp(piece).test(line))",
                arg=[anywhere(piece).pattern, self._read],
            )
        lines = self.everything[self._read :]
        self._read += len(lines)
        return [line for line in lines if not TIME.fullmatch(line)]

    def times_heard(self, piece):
        return sum(bool(anywhere(piece).search(line)) for line in self.everything)
