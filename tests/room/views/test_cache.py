"""What is kept from one move to the next never differs from a view worked out afresh from the whole room."""

import json

import msgspec
import pytest

from tests.room.test_restart import EVENINGS, dice
from tests.support.table import Table
from werewolf._room.chat.claims import standing_claims
from werewolf._room.views.view import own_view, part_of, scene_view, table_view, talk_view


def afresh(room, digest):
    talk = {"claims": standing_claims(room.play) if room.play else []} | talk_view(room, {})
    view = scene_view(room, part_of(room)) | table_view(room, part_of(room)) | talk | own_view(room, digest)
    return json.loads(msgspec.json.encode(view))


@pytest.mark.parametrize("game", EVENINGS)
def test_after_every_move_each_device_has_the_view_that_the_whole_room_gives(game):
    moves, cards, _ = EVENINGS[game]
    table = Table.seated(1, dice=dice(cards))
    for move in moves:
        move(table)
        for label, device in table.devices.items():
            if table.room.keys[device.digest].opens in ("seat", "screen"):
                assert table.view(label) == afresh(table.room, device.digest)
