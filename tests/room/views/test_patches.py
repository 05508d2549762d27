"""Patches always rebuild the view, as judged by somebody else's reading of RFC 6902."""

import json
from random import Random

import jsonpatch
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from msgspec.json import encode

from tests.room.test_never_stuck import TABLES, Evening
from tests.room.test_restart import EVENINGS, dice
from tests.support.table import Table
from werewolf import Refused
from werewolf._room.limits import Limits
from werewolf._room.views import patches
from werewolf._room.views.cache import Encoded, ViewCache

KEYS = st.sampled_from(["", "a", "0", "-", "~", "/", "~1", "a/b~0", '"', "__proto__", "狼"])
LEAVES = st.sampled_from([None, True, False, 0, 1, 1.0, "", "1", "x" * 70, "y" * 140])
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner, max_size=6) | st.dictionaries(KEYS, inner, max_size=4))


def altered(value, rng, others):
    """Much like `value`, as one view is like the last."""
    if isinstance(value, list) and rng.random() < 0.9:
        kept = [altered(item, rng, others) if rng.random() < 0.3 else item for item in value if rng.random() < 0.8]
        return kept + rng.choices(others, k=rng.choice([0, 0, 1, 2]))
    if isinstance(value, dict) and rng.random() < 0.9:
        keys = rng.sample(list(value), len(value)) if rng.random() < 0.1 else value
        return {key: altered(value[key], rng, others) for key in keys if rng.random() < 0.95}
    return rng.choice([value, *others])


def spelt(view):
    """It tells 1 from true, and keeps the order of all keys but the view's own."""
    return {field: json.dumps(value) for field, value in view.items()}


@pytest.mark.slow
@settings(max_examples=300, deadline=None)
@given(st.lists(VALUES, min_size=3, max_size=3), st.lists(VALUES, min_size=1, max_size=3), st.integers())
def test_any_change_to_any_json_is_rebuilt(values, others, seed):
    rng = Random(seed)
    old = dict(zip(("a/", "~b", "c"), values, strict=True))
    new = {field: altered(value, rng, others) for field, value in (*old.items(), ("d", 0)) if rng.random() < 0.8}
    ops = patches.patch(*(Encoded((b'"same":0',), encode(view)[1:-1]) for view in (old, new)))
    assert spelt(jsonpatch.apply_patch(old, json.loads(b"[%b]" % ops))) == spelt(new)
    assert bool(ops) == (spelt(old) != spelt(new))


class Reader:
    """A second socket for a device. It reads when it pleases, and now and then hangs up and comes back."""

    def __init__(self, table, digest, rng):
        self.table, self.digest, self.rng, self.outbox, self.patches = table, digest, rng, None, 0
        self.eagerness = rng.choice([1, 0.5, 0.1])

    def carry_on(self):
        live = self.table.live
        if self.outbox and (self.outbox.parting or self.rng.random() < 0.03):
            live.detach(self.outbox)
            self.outbox = None
        if not self.outbox:
            try:
                self.outbox, self.view = live.attach(self.digest, self.rng.choice(["en", "de"]), patches=True), None
            except Refused:
                return
        if self.rng.random() < self.eagerness:
            self.read()
            whole = ViewCache().shown_to(live.room, self.digest, self.outbox.language)
            assert spelt(self.view) == spelt(json.loads(b"{%b}" % whole.members))

    def read(self):
        for message in map(json.loads, self.outbox.take()):
            assert message["type"] == ("view" if self.view is None else "patch")
            self.view = message.get("view") or jsonpatch.apply_patch(self.view, message["ops"], in_place=True)
            self.patches += bool(message.get("ops"))


def follow(table, moves, seed):
    """Returns how many patches were checked."""
    rng, readers = Random(seed), {}
    for move in moves:
        move(table)
        for device in table.devices.values():
            readers.setdefault(device.digest, Reader(table, device.digest, rng)).carry_on()
    return sum(reader.patches for reader in readers.values())


@pytest.mark.slow(but_for=1)
@pytest.mark.parametrize("kind", TABLES)
@settings(max_examples=2, deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(seed=st.integers(0, 2**32))
def test_slow_readers_and_those_who_reconnect_have_the_view_whatever_happens_at_the_table(kind, seed):
    evening = Evening(seed, *TABLES[kind])
    assume(follow(evening.table, [lambda table: evening.mishap()] * 80, seed) > 10)  # Else it does not count as a try.


@pytest.mark.parametrize("game", EVENINGS)
def test_they_have_it_through_a_whole_evening(game):
    moves, cards, _ = EVENINGS[game]
    assert follow(Table.seated(1, dice=dice(cards)), moves, 0) > 50


def test_a_line_in_a_full_chat_costs_little_more_than_the_line():
    table = Table.seated(3, limits=Limits(messages_per_second=1000))
    for number in range(60):
        table.do("Bo", "chat", text=f"Line {number}")
    outbox = table.live.attach(table.devices["Cy"].digest, patches=True)
    outbox.take()
    table.do("Bo", "chat", text="One more")
    (message,) = map(json.loads, outbox.take())
    assert message["ops"] == [
        {"op": "remove", "path": "/chat/0"},
        {"op": "add", "path": "/chat/-", "value": table.view()["chat"][-1]},
    ]
