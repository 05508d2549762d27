"""Gymnasium's interface: one seat, against bots."""

from collections.abc import Mapping
from random import Random
from typing import Any, SupportsIndex, TypeAlias

import gymnasium

from werewolf._engine import Choice, Refused
from werewolf._talk.remarks import Remark
from werewolf.env._company import Company
from werewolf.env._environment import RENDER_MODES, WerewolfEnv
from werewolf.env._observations import Bits
from werewolf.lab._cast import Player

_Observation: TypeAlias = dict[str, Bits]
_AGENT = "player_0"  # The cards are shuffled, so one seat is as good as another.


class _BesideBots(WerewolfEnv):
    def seat(self, bots: Player) -> None:
        self._company = Company(self._setting.game, self._setting.seats[1:], bots)

    def _play(self, moves: Mapping[str, Choice | Remark]) -> None:
        own = {_AGENT: moves[_AGENT]} if _AGENT in moves else {}
        self._episode.step(self._company.moves(self._episode, own, self._dice))

    def _observe(self) -> dict[str, _Observation]:
        self._company.talk(self._episode, self._dice)
        return super()._observe()

    @property
    def _dice(self) -> Random:
        return self._episode.rng


class SoloEnv(gymnasium.Env[_Observation, Any]):
    """You are `player_0`, and `bots`, a name or a `Bot`, plays the rest. Other arguments are those of `parallel_env`.

    The steps, actions, observations and rewards are that seat's there, so a policy can move between the two.
    Each bot may make one remark as a step of talk opens, so you hear it before you speak. In an open vote or a pack,
    bots answer in turn after you. `table` is the environment underneath, for `meaning` and `unpack`.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self, game: str = "one-night", players: int | None = None, *, bots: Player = "deducer", **settings: Any
    ) -> None:
        table = _BesideBots(game, players, **settings)
        table.seat(bots)
        self.table: WerewolfEnv = table
        self.render_mode = table.render_mode
        self.observation_space, self.action_space = table.observation_space(_AGENT), table.action_space(_AGENT)
        self._mask: Bits | None = None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        super().reset(seed=seed)
        observations, infos = self.table.reset(int(self.np_random.integers(1 << 62)), options)
        return self._own(observations), infos[_AGENT]

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        observations, rewards, over, _, infos = self.table.step({_AGENT: action})
        return self._own(observations), rewards[_AGENT], over[_AGENT], False, infos[_AGENT]

    def action_masks(self) -> Bits:
        """The latest observation's `action_mask`, under the name by which sb3-contrib asks for it."""
        if self._mask is None:
            raise Refused("env-not-reset")
        return self._mask.copy()

    def render(self) -> Any:
        return self.table.render()

    def _own(self, observations: Mapping[str, _Observation]) -> _Observation:
        self._mask = observations[_AGENT]["action_mask"].copy()
        return observations[_AGENT]


gymnasium.register("werewolf/Solo-v0", "werewolf.env:SoloEnv")
