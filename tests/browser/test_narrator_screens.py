"""The narrator's screens, in every language."""

import pytest

from tests.browser.narrator_tour import narrator_screens
from tests.browser.sight import faults_on_small_phones
from werewolf._text import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_fits_a_small_phone(party, language):
    faults = [
        f"{screen} at {fault}"
        for screen, device, needed in narrator_screens(party, language)
        for fault in faults_on_small_phones(device.page, needed)
    ]
    assert faults == []
