"""One game as a row of steps, in each of which every seat moves at once."""

from collections.abc import Mapping
from enum import StrEnum, auto
from random import Random

from werewolf._engine import PASS, Choice, Kind, Prompt, Refused, View, hear, hear_nothing, stage_of, time_out
from werewolf._games.classic import Classic
from werewolf._games.classic.verdict import DRAWS
from werewolf._games.kits import AnyGame
from werewolf._talk.remarks import Remark
from werewolf.bots import Heard, Situation
from werewolf.env._setting import Setting
from werewolf.env._vocabulary import Story, Vocabulary

PROCLAIM = Choice("proclaim")


class Phase(StrEnum):
    NIGHT = auto()
    TALK = auto()
    VOTE = auto()
    OVER = auto()
    SHOT = auto()


_PHASES = {
    Kind.SECRET: Phase.NIGHT,
    Kind.SEALED_VOTE: Phase.VOTE,
    Kind.OPEN_VOTE: Phase.VOTE,
    Kind.PUBLIC_CHOICE: Phase.SHOT,
}


class Episode:
    """Invariant: which step follows which depends only on the setting and on public events."""

    def __init__(self, setting: Setting, vocabulary: Vocabulary, game: AnyGame, rng: Random) -> None:
        self.game = game
        self.days: list[list[Remark]] = []
        self.stories: dict[str, Story] = {}
        self.heard: tuple[Heard, ...] = ()
        self.rng = rng
        self._setting, self._vocabulary = setting, vocabulary
        self._open_stage()

    @property
    def phase(self) -> Phase:
        return self._steps[0] if self._steps else Phase.OVER

    @property
    def steps_left(self) -> int:
        """Until the engine resolves the stage, this step included."""
        return len(self._steps)

    def may_speak(self, seat: str) -> bool:
        return self.phase is Phase.TALK and seat in self.game.prompts

    def may_proclaim(self, seat: str) -> bool:
        """At any step of a day, in place of that step's remark or vote."""
        view = self.views[seat]
        return (
            self._setting.rules.roles[view.card or ""].proclaims
            and self.phase in (Phase.TALK, Phase.VOTE)
            and seat in self.game.prompts
            and not any(event.kind == "proclaimed" and event.by == seat for event in view.events)
        )

    def prompt(self, seat: str) -> Prompt | None:
        """Before the last step of a stage, only those are asked whose answers others get to see."""
        asked = self.steps_left == 1 or self.phase is Phase.VOTE or seat in self._pack
        return self.game.prompts.get(seat) if asked else None

    def pointing(self, seat: str | None) -> Mapping[str, Choice]:
        """The answers of the step before, if this seat may see them: open votes, or the picks of its own pack."""
        return self._pointing if self.phase is Phase.VOTE or seat in self._pack else {}

    def situation(self, seat: str, so_far: Mapping[str, Choice] | None = None) -> Situation:
        """As a bot would be given it. `so_far` are answers to this step, of which it gets those that are open to it."""
        voting = self.phase is Phase.VOTE and self._open
        open_to_it = self.game.prompts if voting else self._pack if seat in self._pack else ()
        later = {by: choice for by, choice in (so_far or {}).items() if by in open_to_it}
        shown = {by: choice for by, choice in self.pointing(seat).items() if by not in later} | later
        if voting:
            return Situation(self.views[seat], self.heard, votes=shown)
        return Situation(self.views[seat], self.heard, picks={by: pick for by, pick in shown.items() if by != seat})

    def reward(self, seat: str) -> float:
        result = self.game.result
        if result is None:
            return 0.0
        lost = result.winners and result.rule not in DRAWS  # A Tanner's win leaves a draw a draw for the rest.
        return 1.0 if seat in result.winners else -1.0 if lost else self._setting.variant.no_winner

    def step(self, moves: Mapping[str, Choice | Remark]) -> None:
        """Takes legal moves. A seat with none is treated as one that ran out of time."""
        for seat in [seat for seat, move in moves.items() if move == PROCLAIM]:
            self._proclaim(seat)
            moves = {**moves, seat: PASS}
        if self.phase is Phase.TALK:
            for seat, move in moves.items():
                if isinstance(move, Remark) and move.by:
                    self.hear(move)
                elif isinstance(move, Remark):
                    self._say(seat, move)
        else:
            choices = {seat: move for seat, move in moves.items() if isinstance(move, Choice) and move != PASS}
            if self.steps_left == 1:
                self._resolve(choices, moves)
                return
            self._pointing = choices
        self._steps.pop(0)

    def hear(self, remark: Remark) -> None:
        """One that has its speaker and its words already. Its claim is a whole one."""
        self.days[-1].append(remark)
        self.heard += (Heard(len(self.days), remark),)
        if remark.claim:
            self.stories[remark.by] = (remark.claim,)
        if remark.text:
            hear(self.game, remark.by, remark.text)
        if remark.proclaims:
            self._proclaim(remark.by)

    def _say(self, seat: str, move: Remark) -> None:
        story = self.stories.get(seat, ())
        self.hear(self._vocabulary.worded(move, seat, story))
        if move.claim:
            self.stories[seat] = self._vocabulary.continued(story, move.claim)

    def _proclaim(self, seat: str) -> None:
        if not isinstance(self.game, Classic):
            raise Refused("other-game")
        self.game.proclaim(seat)
        self._look()

    def _resolve(self, choices: Mapping[str, Choice], moved: Mapping[str, object]) -> None:
        for seat in self._setting.seats:
            luck = self.rng.random()  # Drawn for everyone, so that no seat's luck depends on who else was asked.
            if seat in choices:
                self.game.act(seat, choices[seat].does, *choices[seat].targets)
            elif seat not in moved and seat in self.game.prompts:
                time_out(self.game, seat, luck)
        self.game.advance()
        self._open_stage()

    def _look(self) -> None:
        self.views: dict[str | None, View] = {seat: self.game.view(seat) for seat in (None, *self._setting.seats)}

    def _open_stage(self) -> None:
        game, setting = self.game, self._setting
        self._look()
        self._pointing = {}
        self._pack: tuple[str, ...] = ()
        self._steps: list[Phase] = []
        if game.result:
            return
        stage = stage_of(game)
        self._open = stage.kind is Kind.OPEN_VOTE
        self._pack = stage.pack  # That there is one is no secret, since a game ends with its last wolf.
        self._steps = [_PHASES[stage.kind]] * (setting.open_rounds if stage.pack or stage.kind is Kind.OPEN_VOTE else 1)
        if self.phase is Phase.VOTE:
            self._steps[:0] = [Phase.TALK] * setting.talk_rounds
            self.days.append([])
            if not setting.talk_rounds:
                hear_nothing(game)  # Otherwise whoever has vowed to speak would always die.
