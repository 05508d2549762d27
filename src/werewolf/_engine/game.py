"""The cycle that every game follows: prompt, seal the answers, resolve them together."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Self

from werewolf._engine.prompts import MAY_PASS, PASS, Choice, Option, Prompt, check_choice
from werewolf._engine.record import Event, Result, Setup, View, result_of, view_of
from werewolf._engine.refused import Refused
from werewolf._engine.stage import Call, Stage
from werewolf._text import either


class Game(ABC):
    """A game in progress. It knows every secret, so hand players a `view`, never the game.

    Invariant: apart from sealed answers, all state is a fold of `events`.
    """

    def _begin(self, setup: Setup, events: Iterable[Event] | None = None, role_by_role: bool = False) -> None:
        self._setup = setup
        self._events: list[Event] = []
        self._clear_table()
        self._record(*(self._opening(role_by_role) if events is None else events))
        self._open_round()

    @property
    def seats(self) -> tuple[str, ...]:
        """The players, in seating order."""
        return tuple(self._setup.players)

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, secrets included."""
        return tuple(self._events)

    @property
    def prompts(self) -> Mapping[str, Prompt]:
        """The questions of this round, for the players who have something to decide."""
        return MappingProxyType(self._prompts)

    @property
    def result(self) -> Result | None:
        """How the game ended, once it has."""
        return self._result

    @property
    @abstractmethod
    def phase(self) -> str:
        """`night`, `day` or `over`."""

    def view(self, player: str | None = None) -> View:
        """What `player` knows, or with no player, what everyone knows."""
        if player is not None:
            self._check_seated(player)
        return view_of(self._setup, self._events, player)

    def act(self, player: str, does: str, *targets: str) -> None:
        """Seals a player's answer, in place of any earlier one. Nothing happens until `advance`."""
        self._seal(player, Choice(does, targets))

    def advance(self) -> None:
        """Resolves the round. An optional action that was not chosen is passed."""
        if self._result:
            raise Refused("game-over")
        if len(self._answers) < len(self._prompts):
            for player, prompt in self._prompts.items():
                if player not in self._answers and MAY_PASS not in prompt.options:
                    verbs = either([option.does for option in prompt.options])
                    raise Refused("must-act", player=player, verbs=verbs)
        self._resolve()
        self._open_round()

    def copy(self) -> Self:
        """An independent game at the same point, sealed answers included."""
        twin = object.__new__(type(self))
        twin._begin(self._setup, self._events)
        twin._answers, twin._timed_out = dict(self._answers), set(self._timed_out)
        return twin

    __copy__ = copy

    def _seal(self, player: str, choice: Choice) -> None:
        check_choice(self._prompts.get(player) or self._prompt_for(player), player, choice)
        self._answers[player] = choice

    def _default(self, player: str, prompt: Prompt, luck: float) -> Choice:
        if MAY_PASS in prompt.options:
            return PASS
        choices = prompt.choices()
        return choices[int(luck * len(choices))]

    def _open_round(self) -> None:
        self._answers: dict[str, Choice] = {}
        self._timed_out: set[str] = set()
        self._result = result_of(self._events)
        self._prompts = {} if self._result else self._ask()

    def _record(self, *events: Event) -> None:
        self._events += events
        self._apply(events)

    def _check_seated(self, player: str) -> None:
        if player not in self._setup.players:
            raise Refused("unknown-player", name=player, known=self.seats)

    def _prompt_for(self, player: str) -> Prompt:
        self._check_seated(player)
        if self.result:
            raise Refused("game-over")
        if player not in self._prompts:
            raise Refused("nothing-to-do", player=player)
        return self._prompts[player]

    def _rounds_in_stage(self) -> int:
        return 1

    def _decoy_shapes(self, player: str) -> list[tuple[Option, ...]]:
        return []

    def _hear(self, player: str, text: str) -> None:  # noqa: B027
        pass

    def _hear_nothing(self) -> None:  # noqa: B027
        pass

    @abstractmethod
    def _stage(self) -> Stage: ...

    @abstractmethod
    def _awake(self, call: Call) -> tuple[str, ...]: ...

    @abstractmethod
    def _opening(self, role_by_role: bool) -> list[Event]:
        """The events of the deal, up to the fall of the first night."""

    @abstractmethod
    def _clear_table(self) -> None:
        """Sets the state from before the first event."""

    @abstractmethod
    def _apply(self, events: Sequence[Event]) -> None:
        """Folds these events into the state."""

    @abstractmethod
    def _ask(self) -> dict[str, Prompt]:
        """This round's prompts. Each may depend only on what its player knows."""

    @abstractmethod
    def _resolve(self) -> None:
        """Turns the sealed answers into events."""
