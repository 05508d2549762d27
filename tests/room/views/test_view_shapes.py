"""The view is as it is typed."""

import json

import msgspec
import pytest

from tests.support.classic_table import ClassicTable
from tests.support.table import Table
from werewolf._room.views.shapes import TakeoverView, View


def check_shape(view):
    """A field that the type lacks is dropped on the way, so this finds those too."""
    typed = msgspec.convert(view, TakeoverView if "asking" in view else View)
    assert json.loads(msgspec.json.encode(typed)) == view


@pytest.mark.parametrize("deal", [Table.dealt, ClassicTable.dealt, ClassicTable.moderated])
def test_every_view_of_a_game_has_its_shape(deal):
    table = deal(until="deal")
    table.ask_takeover("Bo", "spare")
    table.play_until("over")
    for device in table.devices.values():
        for message in (json.loads(text) for _, text in device.log):
            if message["type"] == "view":
                check_shape(message["view"])


def test_the_check_notices_a_field_that_is_not_typed():
    view = Table.seated().view()
    with pytest.raises(AssertionError):
        check_shape(view | {"seats": [view["seats"][0] | {"mood": "grim"}]})
