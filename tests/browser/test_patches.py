"""The pages apply a patch as the standard says, and leave the view before it alone."""

import json
from random import Random

from msgspec.json import encode

from tests.room.views.test_patches import altered
from werewolf._room.views.cache import Encoded
from werewolf._room.views.patches import patch

APPLY = """async (cases) => {
  const { patched } = await import("/static/js/core/patch.js");
  const { parse } = await import("/static/js/core/records.js");
  return parse(cases).map(([view, ops]) => JSON.stringify([patched(view, ops), view]));
}"""
NAMES = ["__proto__", "constructor", "a/b", "~1", "~", "-", ""]


def test_awkward_names_and_shifting_lists_are_patched_right(party):
    rng, views, cases = Random(0), [], []
    old = {name: {other: [f"{at} {'x' * 60}" for at in range(5)] for other in NAMES} for name in NAMES}
    for _ in range(40):
        new = {name: altered(value, rng, [None, "new"]) for name, value in (*old.items(), ("more", 0))}
        del new[rng.choice(NAMES)]
        ops = patch(*(Encoded((), encode(view)[1:-1]) for view in (old, new)))
        views.append([new, old])
        cases.append([old, json.loads(b"[%b]" % ops)])
    assert {op["op"] for _, ops in cases for op in ops if op["path"].count("/") == 3} == {"add", "remove", "replace"}

    page = party.device("Ann", party.origin).page
    assert [json.loads(each) for each in page.evaluate(APPLY, json.dumps(cases))] == views
