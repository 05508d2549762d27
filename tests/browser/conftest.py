"""Any test can run on any worker and in any order, so any `--dist` will do. With `loadfile`, start these files first.

A worker has one browser, and one server for the tests that need no clock, flags or restart of their own.
"""

import os
from functools import cache, partial
from unittest.mock import patch

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import NoChromium, launch
from tests.browser.party import Party
from tests.browser.savings import SAVINGS
from tests.support.in_thread import ThreadServer
from tests.support.process import ServerProcess
from tests.support.static_host import StaticHost
from tests.support.stopped_clock import StoppedClockServer
from werewolf._server.http import static
from werewolf._server.site.export import site_files
from werewolf._server.site.folder import write_site
from werewolf._text import catalog


# Not for the whole run: Playwright keeps an event loop running, which other tests' `asyncio.run` would trip over.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = launch(playwright)
        except NoChromium as why:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(str(why))
        yield chromium
        chromium.close()


@pytest.fixture(scope="package", autouse=True)
def done_once():
    """Parsing the catalogs is most of what a fresh server costs, and asking after 200 modules most of a reload."""

    def kept(*file, packed=static._packed):
        content, headers = packed(*file)
        return content, headers | {"Cache-Control": "max-age=600"}

    with patch.object(catalog, "parsed", cache(catalog.parsed)), patch.object(static, "_packed", kept):
        yield


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with ThreadServer(tmp_path_factory.mktemp("data")) as shared:
        yield shared


@pytest.fixture
def party_at(browser, caplog):
    """Opens a party at any server, for `with`. No error may be logged meanwhile."""
    yield partial(Party, browser, spared=SAVINGS)
    assert [record for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def party(party_at, server):
    with party_at(server) as party:
        yield party


@pytest.fixture
def still_party(party_at, tmp_path):
    """One whose server's clock moves only when told to, and whose deal can be stacked."""
    with StoppedClockServer(tmp_path) as server, party_at(server) as party:
        yield party


@pytest.fixture
def mortal_party(party_at, tmp_path):
    """One whose server is a process, which can be killed."""
    with ServerProcess(tmp_path) as server, party_at(server) as party:
        yield party
    assert "Traceback" not in server.output


@pytest.fixture(scope="package")
def exported():
    return site_files()


@pytest.fixture
def site_host(exported, tmp_path):
    """It has the static site at /games/werewolf/."""
    write_site(tmp_path / "games" / "werewolf", *exported)
    with StaticHost(tmp_path) as host:
        yield host
