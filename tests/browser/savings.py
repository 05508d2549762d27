"""Work that a page is spared unless a test is about it. Each is a script that runs before the page's own."""

from contextlib import contextmanager

SAVINGS = {
    # Chromium paints in software here. Layout, hit tests and focus are the same without it.
    "paint": """{
        const sheet = window.unpainted = new CSSStyleSheet();
        sheet.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    }""",
    # The device that speaks mixes sound all evening, even silence. Spared, it may start a line again at each tap.
    "sound": """{
        delete window.AudioContext;
        const play = HTMLMediaElement.prototype.play;
        HTMLMediaElement.prototype.play = function () {
            return this instanceof HTMLAudioElement ? Promise.resolve() : play.call(this);
        };
    }""",
    # While the deck is open, the server has bots play it in a process of their own.
    "balance": """{
        const ask = fetch;
        window.fetch = (url, ...how) => String(url).includes("/balance") ? new Promise(() => {}) : ask(url, ...how);
    }""",
}


@contextmanager
def painted(page):
    """For whatever looks at colors or pixels."""
    paint = "on => { if (window.unpainted) unpainted.disabled = on }"
    page.evaluate(paint, True)
    yield
    page.evaluate(paint, False)
