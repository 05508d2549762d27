import os
from collections import defaultdict
from pathlib import Path
from random import Random
from string import ascii_lowercase

from msgspec.structs import replace

from werewolf.roles import load

EXAMPLE = Path(__file__).parents[2] / "examples" / "magpie"
(MAGPIE,) = load(EXAMPLE)
_DRAWS = defaultdict(lambda: Random(os.environ["PYTEST_CURRENT_TEST"]))


def fresh(role):
    """Under an id that this process has no words for, and has planned no night with.

    The id seeds its deals, so it goes by the test's name, and not by which tests ran before.
    """
    name = "trial-" + "".join(_DRAWS[os.environ["PYTEST_CURRENT_TEST"]].choices(ascii_lowercase, k=8))
    return replace(role, id=name, words=f"{role.game}-{name} = {name.title()}\n    .does = Who knows?\n")
