"""The reference and the pages' types are what the code would write now."""

import json
import re

import msgspec
import pytest

from scripts.write_reference import FILES, ROOT
from tests.support.table import Table
from werewolf._server.http.shapes import Hello, socket_schema

PAGE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("path", FILES)
def test_what_is_written_from_the_code_is_up_to_date(path):
    if (ROOT / path).read_text(encoding="utf-8") != FILES[path]():
        pytest.fail(f"{path} is stale. Write it again: scripts/uv run python -m scripts.write_reference", pytrace=False)


def test_it_names_every_variable_that_the_program_does():
    files = [*(ROOT / "src").rglob("*.py"), *(ROOT / "src").rglob("tools/*.ftl")]
    named = {name for file in files for name in re.findall(r"WEREWOLF_[A-Z_]*[A-Z]\b", file.read_text("utf-8"))}
    assert named and {name for name in named if f"`{name}`" not in PAGE} == set()


def test_its_example_of_a_socket_is_what_a_room_does():
    def shows(told, real):
        if isinstance(told, dict):
            return all(key in real and shows(each, real[key]) for key, each in told.items())
        return told == real

    table = Table.seated()
    device = table.devices["Ann"]
    (_, hello), *rest = ((side, json.loads(text)) for side, text in re.findall(r"^(client|server)  (.+)", PAGE, re.M))
    msgspec.convert(hello, Hello)
    start = len(device.log) - 1
    for message in (message for side, message in rest if side == "client"):
        table.do("Ann", message.pop("type"), **message)
    told = [message for side, message in rest if side == "server"]
    for example, (_, real) in zip(told, device.log[start:], strict=True):
        assert shows(example, json.loads(real)), example


def test_every_message_is_listed_with_its_meaning():
    shapes = socket_schema()["$defs"]
    kinds = [kind for side in ("FromClient", "FromServer") for kind in shapes[side]["discriminator"]["mapping"]]
    assert "choose" in kinds
    assert [kind for kind in kinds if not re.search(rf"^\| `{kind}` \|.* \| \S.*\. \|$", PAGE, re.M)] == []
