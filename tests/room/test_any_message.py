"""Whatever a client sends, and whatever a script holds, it is carried out or refused with a reason.

The examples are the same on every run. For a long search of new ones, set FUZZ to how many to try.
"""

import asyncio
import json
import os
from functools import cache
from pathlib import Path
from typing import get_args

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.classic_table import ClassicTable
from tests.support.games import classic_script, day, night, script
from tests.support.table import MemoryStore, Table
from werewolf import Refused, replay, to_script
from werewolf._games import GAMES, ruleset
from werewolf._room.commands import Saying
from werewolf._server.http.shapes import socket_schema
from werewolf._server.sockets.session import _obey

EXAMPLES = Path(__file__).parents[2] / "examples"
FUZZ = int(os.environ.get("FUZZ", "0"))
SCHEMA = socket_schema()
SHAPES = [SCHEMA["$defs"][each["$ref"].rpartition("/")[2]] for each in SCHEMA["$defs"]["FromClient"]["anyOf"]]
CARDS = sorted({card for book in map(ruleset, GAMES) for card in book.roles})
NAMES = ["Ann", "Bo", "Cy", "Dee", "Hal", "Acorn", "center-1", "center-2"]
VERBS = "ready take pass vote look rob swap dream kill heal inspect poison yes no point nod novice classic one-night"
WORDS = st.sampled_from([*CARDS, *NAMES, *VERBS.split(), "", "I was the Seer", "I lied", "\0", "\ud800"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=5,
)
SETTINGS = st.dictionaries(
    st.sampled_from(["deck", "options", "way", "pace", "day_seconds", "call_seconds", "talk", "wolves_follow"]),
    st.sampled_from(["eyes-closed", "one-phone", "brisk", "typed", 3]) | st.lists(st.sampled_from(CARDS)) | ANYTHING,
    max_size=2,
)
LIKELY = {
    "settings": SETTINGS,
    "name": st.sampled_from(NAMES),
    **dict.fromkeys(("token", "line"), st.integers(-1, 9)),
    "what": st.sampled_from(get_args(Saying)),
    "seconds": st.integers(0, 99),
    **dict.fromkeys(("role", "does", "text", "gesture", "at", "to", "game", "level"), WORDS),
    **dict.fromkeys(("targets", "players", "met", "names"), st.lists(st.sampled_from(NAMES), max_size=2)),
    **dict.fromkeys(("locked", "phones", "heard", "allow", "sealed"), st.booleans()),
    "saw": st.lists(st.sampled_from(CARDS), max_size=2),
}
STARTS = {
    "lobby": lambda: Table.seated(4),
    "night": lambda: Table.dealt(until="choose"),
    "eyes closed": lambda: Table.dealt(until="choose", way="eyes-closed"),
    "one phone": lambda: Table.dealt(until="choose", way="one-phone"),
    "day": lambda: Table.dealt(until="day"),
    "classic night": ClassicTable.dealt,
    "classic day": lambda: ClassicTable.dealt(until="day"),
    "moderated": ClassicTable.moderated,
}
SCRIPTS = [
    script(
        "doppelganger werewolf seer drunk villager robber hunter",
        "Ann copy Cy",
        "Dee drink center-1",
        votes="Bo Ann Bo Bo",
    ),
    classic_script(night("Bo kill Hal", "Cy kill Hal", day=day("Bo", "Ann Dee Eli Fay")), night("Fay resurrect Hal")),
]


def search(examples):
    return settings(
        max_examples=FUZZ or examples, derandomize=not FUZZ, deadline=None, suppress_health_check=list(HealthCheck)
    )


@cache
def start(name):
    table = STARTS[name]()
    return tuple(table.store.entries), table.live.code, table.now, list(table.devices)


@pytest.mark.slow
@search(120)
@given(data=st.data(), name=st.sampled_from(list(STARTS)))
def test_any_message_is_stored_or_refused_and_the_room_stays_what_the_store_holds(data, name):
    entries, code, now, labels = start(name)
    table = Table.reopened(MemoryStore(entries), code, now, labels)
    for number in range(12):
        shape = data.draw(st.sampled_from(SHAPES))
        message = {"type": shape["properties"]["type"]["enum"][0], "id": str(number)}
        for field in sorted(shape["properties"].keys() - {"type", "id"}):
            likely = st.just(str(table.room.last_step)) if field in ("prompt", "step") else LIKELY.get(field, st.none())
            message[field] = data.draw(ANYTHING if data.draw(st.integers(0, 7)) == 7 else likely)
        device = table.devices[data.draw(st.sampled_from([labels[0], labels[-1], *labels]))]
        room, stored = table.room, len(table.store.entries)
        asyncio.run(_obey(json.dumps(message), device.outbox, table.live, table.rooms))
        table._deliver()
        reply = device.last("ack", "refused", "pong")
        if reply["type"] == "refused":
            assert reply["why"] != "server-fault" and reply["reason"]
            assert (table.room, len(table.store.entries)) == (room, stored)
        table.wait(data.draw(st.sampled_from([0, 0, 0, 5, 40])))
    assert Table.reopened(table.store, code, table.now, []).room == table.room


def places(value):
    """Every container in a script, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.slow
@search(400)
@given(data=st.data(), original=st.sampled_from(SCRIPTS))
def test_any_script_is_played_or_refused_and_what_is_played_can_be_written_back(data, original):
    changed = json.loads(json.dumps(original))
    for _ in range(data.draw(st.integers(1, 3))):
        container, key = data.draw(st.sampled_from(list(places(changed))))
        if data.draw(st.integers(0, 3)):
            container[key] = data.draw(WORDS | ANYTHING)
        elif len(container) > 1:
            del container[key]
    try:
        game = replay(changed)
    except Refused as refusal:
        assert str(refusal).encode()
    else:
        assert replay(to_script(game)).events == game.events


@search(200)
@given(data=st.data(), original=st.sampled_from(SCRIPTS), suffix=st.sampled_from(["json", "toml"]))
def test_a_damaged_file_is_played_or_refused(tmp_path_factory, data, original, suffix):
    content = json.dumps(original).encode() if suffix == "json" else (EXAMPLES / "classic.toml").read_bytes()
    at = data.draw(st.integers(0, len(content)))
    path = tmp_path_factory.getbasetemp() / f"damaged.{suffix}"
    path.write_bytes(content[:at] + data.draw(st.binary(max_size=4)) + content[at + data.draw(st.integers(0, 9)) :])
    try:
        assert replay(path).seats
    except Refused as refusal:
        assert str(refusal).encode()


@pytest.mark.parametrize("kind", [Table, ClassicTable])
def test_what_the_server_sends_fits_its_json_schema(kind):
    table = kind.dealt(until="over")
    table.send("Bo", "start")
    checker = jsonschema.Draft202012Validator(SCHEMA | {"anyOf": [{"$ref": "#/$defs/FromServer"}]})
    messages = [json.loads(text) for _, text in table.devices["Bo"].log]
    assert {message["type"] for message in messages} == {"view", "ack", "refused"}
    for message in messages:
        checker.validate(message)
    assert not checker.is_valid({"type": "view", "view": messages[0]["view"] | {"phase": "teatime"}})
