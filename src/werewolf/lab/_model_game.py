"""One game with language models in it: sealed choices are asked for at once, and each call is put in its place."""

from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from random import Random
from threading import Thread
from typing import Any, TypeVar

from msgspec.structs import asdict

from werewolf._engine import Choice, Kind, Prompt, Refused, Stage, View, stage_of
from werewolf.bots import Bot, Remark, Situation
from werewolf.bots._llm_desk import LENT_DESK
from werewolf.bots.llm import NamedModel
from werewolf.lab._cast import Cast, Counts, by_bot
from werewolf.lab._luck import luck
from werewolf.lab._model_desk import LabDesk, Office
from werewolf.lab._plan import Fixture, Plan
from werewolf.lab._play import Sitting, in_game
from werewolf.lab._records import Call, Record, record_of

_Result = TypeVar("_Result")


def in_thread(work: Callable[..., _Result], *arguments: object) -> Future[_Result]:
    """A pool's threads would keep the process alive after Ctrl-C, for as long as an endpoint hangs."""
    future = Future[_Result]()

    def run() -> None:
        try:
            future.set_result(work(*arguments))
        except BaseException as error:
            future.set_exception(error)

    Thread(target=copy_context().run, args=(run,), daemon=True).start()
    return future


def play_with_models(plan: Plan, cast: Cast, office: Office, fixture: Fixture) -> Record:
    sitting = _ModelSitting(plan, cast, office, fixture)
    try:
        heard = sitting.play()
    except Refused as fault:
        raise in_game(fault, plan.seed, fixture.number) from fault.__cause__
    counts = Counts()
    for seat in sitting.seats.values():
        counts.update({(seat.model, name): count for name, count in seat.desk.tally().items()})
    numbers = {"number": fixture.number + 1, "deal": fixture.deal + 1}
    calls = tuple(sitting.calls)
    return record_of(fixture.game, fixture.seats, heard, **numbers, calls=calls, counters=by_bot(counts), run=plan)


class _Seat(Bot):
    """It draws from a generator of its own, so that nothing depends on which reply comes first."""

    def __init__(self, model: str, bot: Bot, desk: LabDesk, rng: Random, sitting: "_ModelSitting") -> None:
        self.model, self.desk = model, desk
        self._bot, self._rng, self._sitting = bot, rng, sitting
        self._begun: Future[Choice] | None = None
        self._placed = 0

    def begin(self, situation: Situation, prompt: Prompt) -> None:
        self._begun = in_thread(self._at_desk, self._bot.choose, situation, prompt)

    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        begun, self._begun = self._begun, None
        choice = begun.result() if begun else self._at_desk(self._bot.choose, situation, prompt)
        self._place(situation, "choose", choice=choice)
        return choice

    def speak(self, situation: Situation, rng: Random) -> Remark | None:
        remark = self._at_desk(self._bot.speak, situation)
        self._place(situation, "speak", said=len(situation.heard) if remark else None)
        return remark

    def _at_desk(self, method: Callable[..., _Result], *arguments: object) -> _Result:
        lent = LENT_DESK.set(self.desk)
        try:
            return method(*arguments, self._rng)
        finally:
            LENT_DESK.reset(lent)

    def _place(self, situation: Situation, task: str, **deed: Any) -> None:
        new, self._placed = self.desk.exchanges[self._placed :], len(self.desk.exchanges)
        who: dict[str, Any] = {"seat": situation.you, "model": self.model, "task": task, "heard": len(situation.heard)}
        for attempt, exchange in enumerate(new, 1):
            fields = asdict(exchange) | who | self._sitting.moment(task) | (deed if attempt == len(new) else {})
            self._sitting.calls.append(Call(**fields, attempt=attempt))


class _ModelSitting(Sitting):
    def __init__(self, plan: Plan, cast: Cast, office: Office, fixture: Fixture) -> None:
        self.calls: list[Call] = []
        self.seats: dict[str, _Seat] = {}
        self._step = 0
        for index, (player, name) in enumerate(fixture.seats.items()):
            if name in office.models:
                bot = cast.bots[name]
                desk = LabDesk(office, fixture.number + 1, player, name, patient=isinstance(bot, NamedModel))
                self.seats[player] = _Seat(name, bot, desk, luck(plan.seed, fixture.number, -1, index), self)
        bots = {player: cast.bots[name] for player, name in fixture.seats.items()} | self.seats
        super().__init__(
            fixture.game, bots, fixture.rng, lambda bot: bot.model if isinstance(bot, _Seat) else cast.name_of(bot)
        )

    def moment(self, task: str) -> dict[str, Any]:
        stage = stage_of(self._game)
        votes = task == "choose" and stage.kind in (Kind.SEALED_VOTE, Kind.OPEN_VOTE)
        phase = "vote" if votes else "night" if task == "choose" and stage.kind is Kind.SECRET else "day"
        return {"round": stage.round, "phase": phase, "step": self._step}

    def _ask(self, views: list[View], stage: Stage, open_vote: bool) -> None:
        for view in () if open_vote else views:
            if view.you in self.seats and view.you not in stage.pack:
                self.seats[view.you].begin(Situation(view, self._heard), stage.prompts[view.you])
        super()._ask(views, stage, open_vote)
        self._step += 1
