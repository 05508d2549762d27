"""Both games in words: a seat's briefing in, and free text out."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, TypeAlias

from gymnasium import spaces
from msgspec.structs import replace
from pettingzoo import ParallelEnv

from werewolf._engine import Choice, Refused, Role
from werewolf._games.kits import AnyGame
from werewolf._talk.remarks import Remark
from werewolf._text import say
from werewolf.bots import Heard
from werewolf.bots._llm_briefing import briefing
from werewolf.env._company import Company
from werewolf.env._episode import Episode, Phase
from werewolf.env._replies import Task, task_of
from werewolf.env._setting import checked_setting
from werewolf.env._vocabulary import Vocabulary
from werewolf.lab._cast import Player

_Infos: TypeAlias = dict[str, dict[str, Any]]


class _AnyText(spaces.Text):
    """Gymnasium's own allows only the letters that it is given."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class TextEnv(ParallelEnv[str, str, str]):
    """The first `agents` seats are yours, or all with None, and `bots`, a name or a `Bot`, plays the rest.

    The steps, the rewards and the other arguments are those of `parallel_env`.

    To choose, a reply's last line holds an entry's number, its words, or names that fit just one. Any other, such as a
    number that the names contradict, counts as running out of time. Speech is said as it stands, up to 500 characters,
    and read as a person's chat is. An empty reply keeps silent, and a Mayor who claims his card shows it.
    Thinking between `<think>` tags or the like is dropped from either.

    An agent's info has `asked`, `illegal`, and the briefing as a system and a user message in `messages`.
    """

    def __init__(
        self,
        game: str = "one-night",
        players: int | None = None,
        *,
        agents: int | None = 1,
        bots: Player = "deducer",
        deck: Sequence[str] | None = None,
        options: Mapping[str, object] | None = None,
        talk_rounds: int = 3,
        open_rounds: int = 2,
        roles: Iterable[Role] = (),
        artifacts: Sequence[str] | None = None,
    ) -> None:
        setting = checked_setting(game, players, deck, options or {}, roles, talk_rounds, open_rounds, artifacts)
        seats = tuple(say("env-names").split(", ")[: len(setting.seats)])
        if agents is not None and not (hasattr(agents, "__index__") and 1 <= agents <= len(seats)):
            raise Refused("env-bad-agents", most=len(seats), given=repr(agents))
        self._setting = setting = replace(setting, seats=seats)
        self.metadata = {"name": f"werewolf_text_{setting.game.replace('-', '_')}_v0", "is_parallelizable": True}
        self.render_mode = None
        self.possible_agents = list(seats[:agents])
        self.agents: list[str] = []
        self.observation_spaces = {agent: _AnyText(10_000, min_length=0) for agent in self.possible_agents}
        self.action_spaces = {agent: _AnyText(200, min_length=0) for agent in self.possible_agents}
        self._company = Company(setting.game, seats[len(self.possible_agents) :], bots)
        self._vocabulary = Vocabulary(setting)
        self._seeded: Random | None = None
        self._current: Episode | None = None
        self._tasks: dict[str, Task | None] = {}

    def observation_space(self, agent: str) -> spaces.Space[str]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[str]:
        return self.action_spaces[agent]

    @property
    def game(self) -> AnyGame:
        """The engine's game, with every secret: for `werewolf.to_script` and analysis, and never for a policy."""
        return self._episode.game

    @property
    def heard(self) -> tuple[Heard, ...]:
        """All that has been said, with what it was taken to mean."""
        return self._episode.heard

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[dict[str, str], _Infos]:
        """Deals a new game, as `parallel_env` does."""
        seeded = self._seeded if seed is None else Random(operator.index(seed))
        rng, setting = seeded or Random(), self._setting
        game = setting.dealt(options or {}, rng)
        self._seeded, self._current = seeded, Episode(setting, self._vocabulary, game, rng)
        self.agents = list(self.possible_agents)
        return self._brief(())

    def step(
        self, actions: Mapping[str, str]
    ) -> tuple[dict[str, str], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """A choice that is left out or cannot be read counts as running out of time, and its info says so."""
        episode, agents = self._episode, self.agents
        if not agents:
            raise Refused("game-over")
        for agent, reply in actions.items():
            if agent not in agents:
                raise Refused("unknown-player", name=str(agent), known=agents)
            if not isinstance(reply, str):
                raise Refused("env-not-text", agent=agent, given=type(reply).__name__)
        read = {agent: task.read(actions.get(agent, "")) for agent, task in self._tasks.items() if task}
        moves: dict[str, Choice | Remark] = {agent: move for agent, move in read.items() if move}
        episode.step(self._company.moves(episode, moves, episode.rng))
        over = episode.phase is Phase.OVER
        self.agents = [] if over else agents
        briefings, infos = self._brief(read.keys() - moves.keys())
        rewards = {agent: episode.reward(agent) for agent in agents}
        return briefings, rewards, dict.fromkeys(agents, over), dict.fromkeys(agents, False), infos

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise Refused("env-not-reset")
        return self._current

    def _brief(self, unread: Iterable[str]) -> tuple[dict[str, str], _Infos]:
        episode, briefings, infos = self._episode, {}, {}
        self._company.talk(episode, episode.rng)
        for agent in self.possible_agents:
            situation = episode.situation(agent)
            task = self._tasks[agent] = task_of(episode, situation)
            idle = "env-task.over" if episode.phase is Phase.OVER else "env-task.none"
            messages = briefing(situation, task.words if task else say(idle))
            briefings[agent] = "\n\n".join(message["content"] for message in messages)
            infos[agent] = {"asked": bool(task), "illegal": agent in unread, "messages": messages}
        return briefings, infos
