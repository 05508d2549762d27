"""Nothing that users rely on changes.

`surface.txt`, `references.json` and tests/stored/nights-0.1.0 were written by release 0.1.0's own code, and are NEVER
regenerated. Whatever is added to the surface gets a line in `added.txt`, and is then held just as firmly.
"""

import json
from pathlib import Path

import pytest

from tests.released.nights import GAMES, Rote
from tests.released.references import REFERENCES
from tests.released.surface import surface
from werewolf._room.state import Room
from werewolf._room.stored import unpack
from werewolf._room.views.cache import ViewCache

HERE = Path(__file__).parent


def lines(name):
    return set((HERE / name).read_text(encoding="utf-8").splitlines())


def test_the_public_surface_is_the_recorded_one():
    now, recorded = surface(), lines("surface.txt") | lines("added.txt")
    assert not recorded - now, "\n".join(["Users rely on these, which are gone or changed:", *sorted(recorded - now)])
    assert not now - recorded, "\n".join(["If these are meant, put them in added.txt:", *sorted(now - recorded)])


@pytest.mark.parametrize("name", REFERENCES)
def test_todays_decks_give_what_they_gave_in_the_release(name):
    assert REFERENCES[name]() == json.loads((HERE / "references.json").read_text(encoding="utf-8"))[name]


@pytest.mark.parametrize("name", GAMES)
def test_a_room_that_the_release_left_anywhere_in_the_night_plays_on_to_the_same_end(name):
    *entries, ending = (HERE.parent / "stored" / "nights-0.1.0" / f"{name}.jsonl").read_bytes().splitlines()
    room, nights = Room(), 0
    for record in map(unpack, entries):
        for event in record.events:
            room = event.apply(room)
        if room.phase == "night":
            nights += 1
            views = ViewCache()
            assert all(b'"phase":"night"' in views.shown_to(room, device).members for device in room.keys)
            assert Rote(room, record.at).ending() == json.loads(ending)
    assert nights > 10
