"""Where a tour is played."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager

from playwright.sync_api import Browser

from tests.browser.party import Device, Party
from tests.support.stopped_clock import StoppedClockServer

Screens = Iterator[tuple[str, Device]]


@contextmanager
def new_party(browser: Browser, **looks: object) -> Iterator[Party]:
    """On a server of its own, whose clock is stopped. An error in any page ends the run."""
    with tempfile.TemporaryDirectory() as data, StoppedClockServer(data) as server:
        with closing(Party(browser, server, **looks)) as party:
            yield party
        if party.errors:
            sys.exit("\n".join(party.errors))
