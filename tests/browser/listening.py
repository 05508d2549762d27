"""A device whose clock stands still until a test moves it, and which notes every sound that it starts."""

from urllib.parse import urljoin

from tests.browser.party import PHONE

_NOTE_SOUNDS = """
window.started = [];
window.refusing = false;
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  if (this instanceof HTMLAudioElement) {
    if (refusing) return Promise.reject(new DOMException("No tap yet", "NotAllowedError"));
    started.push([new URL(this.src).pathname, Date.now() / 1000]);
  }
  return play.call(this);
};
"""


def listener(party, path, shape=PHONE):
    party.needs("sound")
    device = party.device("Table", None, shape)
    device.page.add_init_script(_NOTE_SOUNDS)
    device.page.clock.install(time=0)
    device.page.clock.pause_at(3600)
    device.page.goto(urljoin(party.origin, path))
    return device


def wait(device, seconds):
    device.page.clock.run_for(round(seconds * 1000))


def go(device, label):
    """The main buttons take no taps for a moment after the page turns."""
    device.tap(label)
    wait(device, 0.5)


def hurry_to(device, selector):
    """A beat at a time, since the page times each from its own start."""
    for _ in range(120):
        if device.page.locator(selector).count():
            return
        device.page.clock.fast_forward(20_000)
    raise AssertionError(f"stalled before {selector}")


def heard(device):
    """The key of each clip started since the last time of asking, and when. A bed's key is like `beds/drums`."""
    started = device.page.evaluate("started.splice(0)")
    sounds = [(path.partition("/static/voice/")[2].removesuffix(".mp3"), at) for path, at in started]
    return [(name if "/" in name else name.rpartition(".")[0], at) for name, at in sounds if name != "beds/silence"]


def keys_heard(device):
    return [key for key, _ in heard(device)]
