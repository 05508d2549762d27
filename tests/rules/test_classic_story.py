"""How a classic night is told, by `replay` and in a room's recap."""

import pytest

from tests.support.classic_table import ClassicTable
from tests.support.games import classic_script, night
from tests.support.words import words
from werewolf import replay, story
from werewolf._text import LANGUAGES, in_language

NIGHT = ("Dee inspect Cy", "Eli heal Eli", "Fay poison Ann")
TOLD = [
    words("classic-chose.inspect", player="Dee", target=["Cy"]),
    words("classic-inspected.wolf", target="Cy"),
    words("classic-chose-self.heal", player="Eli"),
    words("classic-chose.poison", player="Fay", target="Ann"),
]


def first_night(script):
    return [line.strip() for line in story(replay(script)).split("\n\n")[1].splitlines()[1:]]


def test_a_question_stands_beside_its_answer():
    assert first_night(classic_script(night(*NIGHT)))[:4] == TOLD


def test_so_it_does_in_a_rooms_recap():
    table = ClassicTable.dealt()
    table.night(*NIGHT)
    table.play_until("over")
    assert " ".join(TOLD) in " ".join(table.view("Hal")["result"]["recap"][0]["lines"])


def test_a_lapse_stands_beside_the_choice_that_lapsed():
    told = first_night(classic_script(night(*NIGHT, out_by_night="Cy")))
    assert told[told.index(TOLD[0]) + 1] == words("classic-told-lapsed", player="Dee")


@pytest.mark.parametrize("language", LANGUAGES)
def test_nobody_is_named_twice_for_choosing_themselves(language):
    script = classic_script(night("Bo kill Fay", "Cy kill Fay", "Eli heal Eli", "Fay save Fay"), witch="heals")
    with in_language(language):
        told = first_night(script)
    assert [max(line.count(name) for line in told) for name in ("Eli", "Fay")] == [1, 1]
