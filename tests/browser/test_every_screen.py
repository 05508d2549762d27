"""On every screen, any two players can be told apart and the main action is in sight.

In English, axe-core also finds nothing serious, and no word is lost to text of twice the size.
"""

import os

import pytest

from tests.browser import axe
from tests.browser.in_sight import out_of_sight, sight_faults
from tests.browser.large_text import doubled, lost_words
from tests.browser.tour import TOURS, one_night
from tests.support.words import words


@pytest.fixture(autouse=True)
def installed():
    try:
        axe.source()
    except axe.NoAxe as why:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(why))


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen(still_party, tour):
    faults = []
    for screen, device in tour(still_party):
        faults += [f"{screen}: {fault}" for fault in axe.serious_faults(device.page)]
        faults += sight_faults(still_party, screen, device.page)
        with doubled(device.page):
            faults += [f"{screen}: {fault}" for fault in lost_words(device.page)]
    assert not faults, "\n".join(faults)


def test_the_checks_notice_a_spoiled_screen(still_party):
    ann = still_party.host()
    ann.page.evaluate("document.body.append(document.createElement('button'))")  # Where no redraw mends it.
    ann.page.locator("h1").evaluate("heading => { heading.style.color = '#445' }")
    assert {fault.partition(":")[0] for fault in axe.serious_faults(ann.page)} == {"button-name", "color-contrast"}
    squeezed = "min-width: 0; max-width: 20px; white-space: nowrap"
    ann.button("settings").evaluate("(button, style) => { button.style.cssText = style }", squeezed)
    with doubled(ann.page):
        assert f"cut short: {words('settings')}" in lost_words(ann.page)


def test_the_check_notices_names_that_read_alike_and_a_button_out_of_sight(still_party):
    _, ann = next(each for each in one_night(still_party) if each[0] == "lobby")
    assert out_of_sight(still_party, ann.page) == []
    ann.page.evaluate("""() => {
        document.querySelector(".seat .name bdi").textContent = "Alexan…";
        document.querySelector(".seat:not(.you) .name").style.cssText = "overflow: hidden; width: 2em";
        document.querySelector(".actions").style.cssText = "position: static; margin-top: 100vh";
    }""")
    assert {fault.partition(":")[0] for fault in out_of_sight(still_party, ann.page)} >= {
        "unclear",
        "cut",
        "out of sight",
    }
