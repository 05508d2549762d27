"""PettingZoo's two interfaces to an episode."""

import operator
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec

from werewolf._engine import Choice, Refused, Role, setup_of
from werewolf._games import story
from werewolf._games.classic import Village
from werewolf._games.kits import AnyGame
from werewolf._games.one_night.found import found_in
from werewolf._talk.remarks import Remark
from werewolf._text import say
from werewolf.env._actions import Actions
from werewolf.env._episode import PROCLAIM, Episode, Phase
from werewolf.env._observations import Bits, Encoder
from werewolf.env._setting import checked_setting, known
from werewolf.env._vocabulary import Vocabulary

_Observation: TypeAlias = dict[str, Bits]
_Infos: TypeAlias = dict[str, dict[str, Any]]
RENDER_MODES = ("ansi", "human")


class WerewolfEnv(ParallelEnv[str, _Observation, Any]):
    """Every agent moves at every step until the game is over, asleep or dead, so that turns give no card away.

    `players` follows from `deck` if it is left out, and `deck` is by default the suggested one. Each day has
    `talk_rounds` steps of talk. In the classic game the pack picks and the village votes `open_rounds` times,
    seeing one another's answers, and the last answer counts. `roles` adds your own, for the deck to name.
    `artifacts` are those in a Curator's pile, if not all. With an Alpha Wolf, the deck ends with the center wolf.
    With neither `players` nor `deck`, One Night seats 5 and classic 7. With no `talk_rounds` there are no remarks.

    One Night has a step of night, and more if a choice needs an earlier result, as with the Doppelganger, a shield or a
    role of several steps. Then come the talk and one vote. A classic round has: on the first night, a step for Cupid if
    the deck has him; `open_rounds` of night, where only wolves act before the last; one more if the deck has a Witch
    who heals; the talk, with no introductions; and the votes. A step of `shot` follows the death of one who shoots.

    The engine judges classic vows by each remark's words: a Drunkard survives by gesturing or keeping silent, and an
    Alpha by accusing or denying once a day. With no `talk_rounds` no vow is judged. The Mask and the Shroud are left to
    their holder's honour, and change no mask. A Tanner who won keeps his reward in a draw.

    Copies of an environment, such as SuperSuit makes, deal independently unless it was seeded before it was copied.
    """

    def __init__(
        self,
        game: str = "one-night",
        players: int | None = None,
        *,
        deck: Sequence[str] | None = None,
        options: Mapping[str, object] | None = None,
        talk_rounds: int = 3,
        open_rounds: int = 2,
        render_mode: str | None = None,
        roles: Iterable[Role] = (),
        artifacts: Sequence[str] | None = None,
    ) -> None:
        setting = checked_setting(game, players, deck, options or {}, roles, talk_rounds, open_rounds, artifacts)
        self._setting = setting
        self.render_mode = None if render_mode is None else known("render_mode", render_mode, RENDER_MODES)
        name = f"werewolf_{setting.game.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": True}
        self.possible_agents = list(setting.seats)
        self.agents: list[str] = []
        self._vocabulary = Vocabulary(setting)
        self._actions = Actions(setting, self._vocabulary)
        self._encoder = Encoder(setting, self._actions.night)
        self._seeded: Random | None = None  # Without a seed none is kept, or every copy would deal the same cards.
        self._current: Episode | None = None

        count, size = len(self._actions.moves), self._encoder.size
        # A space carries its own random state, so agents cannot share one.
        self.action_spaces = {agent: spaces.Discrete(count) for agent in setting.seats}
        self.observation_spaces = {agent: _observation_space(size, count) for agent in setting.seats}
        secrets = 2 * len(setting.positions) * len(setting.cards) + len(setting.seats) * len(setting.artifacts)
        self.state_space = _bits(secrets + size)

    def observation_space(self, agent: str) -> spaces.Space[_Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> AnyGame:
        """The engine's game, with every secret: for `werewolf.to_script` and analysis, and never for a policy."""
        return self._episode.game

    @property
    def cards(self) -> tuple[str, ...]:
        """The cards in the order in which observations list them."""
        return self._setting.cards

    @property
    def artifacts(self) -> tuple[str, ...]:
        """Likewise, those in the pile."""
        return self._setting.artifacts

    def meaning(self, agent: str, action: SupportsIndex) -> Choice | Remark:
        """What the action would do or say if `agent` took it now, whether or not it may.

        Action 0 passes or keeps silent. The rest are the night's choices, votes, shots and remarks of the deck:

        - A claim of any card, alone or with a night that fits it: targets or a verb that has none, up to two cards
          seen, or up to three players met. It replaces the speaker's last claim, and can be withdrawn.
        - A night of several steps is claimed a step at a time, and each is added on. A Doppelganger claims her copy,
          and then that role's night. In classic each claim adds a night, unless its role wakes only on the first.
          A card alone, or a step that cannot come next, starts afresh.
        - An artifact, if the deck has any. It stays with the speaker's claim until that is withdrawn.
        - Accusing, believing or asking a player, and denying that one is a wolf.
        - In One Night, proposing that all vote for their neighbour. In classic, the gestures.

        With a Mayor in the deck the last action is `proclaim`, which he may take at any step of a day.
        """
        self._check_agent(agent)
        move = self._actions.moves[self._number(agent, action)]
        if isinstance(move, Choice):
            return move
        return self._vocabulary.worded(move, agent, self._current.stories.get(agent, ()) if self._current else ())

    def unpack(self, observation: Bits) -> dict[str, Bits]:
        """The named parts of an agent's `observation` array, each in its own shape.

        Positions are the seats and then the center. Verbs are in the order of the actions, and cards and artifacts in
        that of `cards` and `artifacts`. A part is by seat unless its axes are given.

        In both games:
            seat, card (card): Who you are, and what you were dealt.
            phase (night, talk, vote, over, and shot if the deck has one).
            steps_left (from 0): Until the engine resolves, this step included.
            night_round (from 0): 1 once a night's first round has ended, or with Cupid the number that have.
            met: Whom you woke to see.
            chose (verb, position), saw (position, card): All your nights. An action with no target is at your seat.
            alive, shown (position, card): `shown` has the cards turned face up.
            votes (voter, seat): The last vote that closed.
            claims (speaker, card), claims_targets (speaker, position), claims_saw (speaker, position, card): Standing
                claims. In classic the last axis is wolf, not wolf, and with a Sorcerer, Seer.
            accuses, trusts, asks (speaker, seat), denies, spoke: In the latest day. Pointing counts as accusing.
        In One Night:
            claims_met (speaker, seat): The speaker's own seat means that they woke alone.
            circle: Who proposed voting for neighbours.
        In classic:
            round (from 1, up to the number of seats), quiet_rounds (from 0): The round, and rounds since a death.
            chose_last (verb, seat), inspected (seat, wolf or not): Your latest night's choice, and a Seer's answers.
            victim, marked (no axis): Whom a healing Witch is shown, and that you broke your vow.
            pointing (seat, seat): The step before's votes, or for a living wolf, the pack's picks.
            died, saved, someone_saved (no axis), voted_out, revived: The latest dawn and vote, and who has returned.
            gestures (speaker; point, nod, shake, shrug), said_werewolf: In the latest day.
        Only if the deck calls for them:
            claims_does (speaker, verb): Standing claims of an action with no target.
            shielded: The shields that you laid, and by day all of them.
            asleep: The wolves whom you met who sleep on.
            turned (no axis): With an Investigator, that the card which you were dealt has turned.
            holders, artifacts (seat, artifact), claims_artifact (speaker, artifact): Who has one; your own, and at the
                end everyone's; and those in standing claims.
            aiming, shots (seat, seat): In classic, who is to shoot now, and who has shot whom.
            claims_met (speaker, seat): In classic with Masons or a Minion, as in One Night.
            lovers, grieved: The pair, if you are in it, and who died of grief. `died` leaves out grief and shots.
            scried (seat, found or not): A Sorcerer's answers.
            recruited, proclaimed, reprieved: Who turned, if you were told; who has two votes; whom a vote has spared.
        """
        return self._encoder.unpack(observation)

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, _Observation], _Infos]:
        """Deals a new game. The option `deal` lists the cards of the seats and then the center, in place of a shuffle.

        A `seed` fixes this deal and those that follow.
        The option `artifacts` lists the pile from the top. Other options are ignored, as PettingZoo's own tests demand.
        """
        seeded = self._seeded if seed is None else Random(operator.index(seed))
        rng = seeded or Random()
        game = self._setting.dealt(options or {}, rng)
        self._seeded, self._current = seeded, Episode(self._setting, self._vocabulary, game, rng)
        self._views: object = None
        self.agents = list(self.possible_agents)
        return self._observe(), {agent: {"illegal": False} for agent in self.agents}

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[dict[str, _Observation], dict[str, float], dict[str, bool], dict[str, bool], _Infos]:
        """An agent that is left out passes. A masked action counts as running out of time, and its info says so.

        An optional action is then passed, a forced one is drawn at random, and a One Night vote goes to the next seat.
        """
        episode, agents = self._episode, self.agents
        if not agents:
            raise Refused("game-over")
        for agent in actions:
            self._check_agent(agent)
        numbers = {agent: self._number(agent, actions.get(agent, 0)) for agent in agents}
        moves = {agent: self._actions.moves[number] for agent, number in numbers.items() if self._mask(agent)[number]}
        self._play(moves)

        over = episode.phase is Phase.OVER
        if over:
            self.agents = []
            if self.render_mode == "human":
                self.render()
        rewards = {agent: episode.reward(agent) for agent in agents}
        infos = {agent: {"illegal": agent not in moves} for agent in agents}
        return self._observe(), rewards, dict.fromkeys(agents, over), dict.fromkeys(agents, False), infos

    def state(self) -> Bits:
        """For a central critic: each position's card as dealt and now, any artifacts, and an onlooker's observation."""
        setup, cards = setup_of(self.game), self._setting.cards
        turns = any(role.turns_into for role in self._setting.cast)
        now = {at: role.id for at, role in Village(setup, self.game.events).roles.items()} if turns else self.game.cards
        lying = (*setup.players.values(), *setup.center, *now.values())
        secrets = np.eye(len(cards), dtype=np.int8)[[cards.index(card) for card in lying]]
        holders = found_in(self.game.events).artifacts if self.artifacts else {}
        held = np.array(
            [holders.get(seat) == each for seat in self.possible_agents for each in self.artifacts], np.int8
        )
        return np.concatenate([secrets.ravel(), held, self._row(None)])

    def render(self) -> str | None:
        """The game so far with every secret, and its talk: returned in the mode `ansi`, and printed in `human`."""
        if self.render_mode is None:
            return None
        days = [
            "\n  ".join([say("env-talk", number=number), *map(_line, remarks)])
            for number, remarks in enumerate(self._episode.days, 1)
            if remarks
        ]
        text = "\n\n".join([story(self.game), *days])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise Refused("env-not-reset")
        return self._current

    def _play(self, moves: Mapping[str, Choice | Remark]) -> None:
        self._episode.step(moves)

    def _check_agent(self, agent: str) -> None:
        if agent not in self.action_spaces:
            raise Refused("unknown-player", name=str(agent), known=self.possible_agents)

    def _number(self, agent: str, action: SupportsIndex) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if not 0 <= number < len(self._actions.moves):
            raise Refused("env-no-action", agent=agent, given=repr(action), most=str(len(self._actions.moves) - 1))
        return number

    def _observe(self) -> dict[str, _Observation]:
        episode = self._episode
        if episode.views is not self._views:  # They change only when the engine resolves a stage or a card is shown.
            self._views = episode.views
            self._known = {seat: self._encoder.known(view) for seat, view in episode.views.items()}
        self._talk = self._encoder.talk(episode.stories, episode.days[-1] if episode.days else ())
        return {seat: {"observation": self._row(seat), "action_mask": self._mask(seat)} for seat in self._setting.seats}

    def _row(self, seat: str | None) -> Bits:
        episode = self._episode
        moment = self._encoder.moment(episode.phase, episode.steps_left, episode.pointing(seat))
        return self._known[seat] | self._talk | moment

    def _mask(self, agent: str) -> Bits:
        episode, actions = self._episode, self._actions
        mask = actions.talking(agent) if episode.may_speak(agent) else actions.answering(episode.prompt(agent))
        if actions.moves[-1] is PROCLAIM:
            mask[-1] = episode.may_proclaim(agent)
        return mask


parallel_env = WerewolfEnv


def env(game: str = "one-night", players: int | None = None, **settings: Any) -> AECEnv[str, _Observation, Any]:
    """`parallel_env`, with the same arguments, taken in turns. A step's moves take effect once every seat has moved."""
    return parallel_to_aec(WerewolfEnv(game, players, **settings))


def _observation_space(size: int, actions: int) -> spaces.Space[Any]:
    return spaces.Dict(observation=_bits(size), action_mask=_bits(actions))


def _bits(size: int) -> spaces.Box:
    return spaces.Box(0, 1, (size,), np.int8)


def _line(remark: Remark) -> str:
    if remark.gesture:
        return say(f"research-gesture.{remark.gesture}", player=remark.by, name=remark.accuses or "")
    return say("env-said", player=remark.by, text=remark.text)
