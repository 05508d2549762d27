"""The reference and the pages' types are what the code would write now."""

import pytest

from scripts.write_reference import FILES, ROOT


@pytest.mark.parametrize("path", FILES)
def test_what_is_written_from_the_code_is_up_to_date(path):
    if (ROOT / path).read_text(encoding="utf-8") != FILES[path]():
        pytest.fail(f"{path} is stale. Write it again: scripts/uv run python -m scripts.write_reference", pytrace=False)
