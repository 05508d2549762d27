"""Both games as PettingZoo and Gymnasium environments. Needs the extra `env`."""

from importlib.util import find_spec

from werewolf._text import say

for _package in ("pettingzoo", "gymnasium"):
    if find_spec(_package) is None:
        raise ModuleNotFoundError(say("env-no-extra", package=_package), name=_package)

from werewolf.env._environment import WerewolfEnv, env, parallel_env  # noqa: E402
from werewolf.env._solo import SoloEnv  # noqa: E402
from werewolf.env._text import TextEnv  # noqa: E402

__all__ = ["SoloEnv", "TextEnv", "WerewolfEnv", "env", "parallel_env"]
