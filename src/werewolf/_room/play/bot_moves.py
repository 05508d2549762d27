"""What a room's bots would do next, and after how long a pause.

A bot is handed its seat's `Situation` and nothing else. Each pause is drawn before any bot is asked, from public facts
and chance, so that none depends on a card.
"""

from collections.abc import Callable, Mapping
from itertools import takewhile
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine import Attack, Choice, Poison, Prompt, View, has_effect, view_of
from werewolf._games.classic.standing import Standing, without
from werewolf._room import commands
from werewolf._room.lobby.bot_seats import character_in, digest_of_bot
from werewolf._room.lobby.returning import said_earlier
from werewolf._room.play import bot_pace
from werewolf._room.play.steps import DECOY, READY, going_round
from werewolf._room.play.vows import vow_of
from werewolf._room.state import PassTurn, Room, Seat
from werewolf._talk.remarks import Remark
from werewolf._talk.turns import called_on, had_last_call
from werewolf.bots import Bot, Heard, Situation, introduction

QUICK = ""  # The lane of all the bots that think at once. A language model has its own, which goes by its name.
_VOTES_BEFORE_A_WORD = 2


class Moves(Struct, frozen=True):
    """Moves with the same `occasion` are the same intention, thought over again, and keep the earlier time."""

    occasion: tuple[object, ...]
    seconds: float
    commands: list[tuple[str, commands.SeatCommand]]  # Each with its sender's digest.


def progress(room: Room) -> object:
    """Changes whenever a bot might have something new to do. None if there is no bot, or the game is paused."""
    if not (room.step and room.play and any(seat.bot for seat in room.seats)):
        return None
    step = room.step
    if step.timer.paused_at is not None:
        return None
    return step.number, step.name, step.timer.deadline, len(step.prompts), len(room.play.talk), room.answers


def lanes(room: Room) -> set[str]:
    """Each thinks and moves by itself, so that nobody waits for a slow one."""
    return {_lane(seat) for seat in room.seats if seat.bot}


def _lane(seat: Seat) -> str:
    return seat.name if seat.thinks_slowly else QUICK


def next_moves(room: Room, now: float, stamp: str, bot_for: Callable[[str], Bot], lane: str = QUICK) -> Moves | None:
    """`stamp` is new each time that the room has changed, and keeps the commands' ids apart."""
    return _Turn(room, now, stamp, bot_for, lane).moves()


class _Turn:
    def __init__(self, room: Room, now: float, stamp: str, bot_for: Callable[[str], Bot], lane: str) -> None:
        assert room.play and room.step
        self.room, self.play, self.step, self.now, self.stamp = room, room.play, room.step, now, stamp
        seats = {self.play.cast[seat.id]: seat for seat in room.seats if seat.id in self.play.cast}
        self.seats = {name: seat for name, seat in seats.items() if seat.bot and name in room.open_prompts}
        self.bots = {name: bot_for(seat.bot or "") for name, seat in self.seats.items() if _lane(seat) == lane}
        self.people = tuple(name for name in self.step.prompts if name in seats and not seats[name].bot)
        self.heard = tuple(Heard(number, remark) for number, remark in self.play.talk)
        self.earlier = said_earlier(room)
        self.standing = Standing(tuple(self.play.setup.players), self.play.events)
        self.today = [each.remark for each in self.heard if each.round == self.standing.round]
        self.chance = self._dice("table", len(self.heard))
        aloud = room.settings.talk == "aloud" or room.passed_round
        self.unheard = tuple(name for name, seat in seats.items() if aloud and not seat.bot)
        self._views: dict[str, View] = {}

    def moves(self) -> Moves | None:
        jitter, order, owed = self.chance.random(), self._order(), self._owed()
        pause = bot_pace.pause(self.room, self.now, self.today, self.people, owed is not None, jitter)
        if remark := self._remark(order):
            seat = self.seats[remark.by]
            # A slow thinker's words count though the table has talked on meanwhile.
            after = sum(each.remark.by == remark.by for each in self.heard) if seat.thinks_slowly else len(self.heard)
            speak = commands.Speak(f"{self.step.opened} remark {after}", remark)
            return Moves((self.step.opened, "speak", owed), pause, [(digest_of_bot(seat), speak)])
        if self.step.turn == PassTurn(None):  # One tap on the phone that lies on the table answers for everyone.
            return None
        pause = max(pause, bot_pace.before_voting(self.room, self.now, self.people))
        can_stop = self.step.open_vote and bot_pace.has_time(self.room, self.now + pause)
        answers, sent = dict(self.room.answers), []
        for name in order:
            if name in answers and self.step.manual and not self.room.phones:
                continue  # The moderator may have entered it.
            choice = self._choice(name, self.room.open_prompts[name], answers)
            if changed := choice != answers.pop(name, None):
                choose = commands.Choose(self.stamp, str(self.room.last_step), choice.does, choice.targets)
                sent.append((digest_of_bot(self.seats[name]), choose))
            answers[name] = choice
            if changed and can_stop and self._turns_on_a_person(choice, answers):
                break  # So that a bot can tell them, before the rest make it a majority.
        answered = len(self.bots.keys() & self.room.answers.keys()) * self.step.open_vote
        occasion = (self.step.opened, "answer", len(self.heard), self.step.timer.deadline, answered)
        return Moves(occasion, pause, list(sent)) if sent else None

    def _turns_on_a_person(self, choice: Choice, answers: Mapping[str, Choice]) -> bool:
        untold = any(name in self.people and not had_last_call(self.today, name) for name in choice.targets)
        return untold and [*answers.values()].count(choice) <= _VOTES_BEFORE_A_WORD

    def _order(self) -> list[str]:
        """Whoever a person has spoken to, then whoever a bot has, the latest first, then the rest by lot."""
        calls = called_on(self.today)

        def rank(name: str) -> tuple[int, int]:
            if name not in calls:
                return 2, 0
            return int(self.today[calls[name]].by not in self.people), -calls[name]

        return sorted(self.chance.sample(list(self.bots), len(self.bots)), key=rank)

    def _owed(self) -> int | None:
        """The index of the earliest of today's remarks to which a person may be awaiting a bot's reply."""
        calls = (at for name, at in called_on(self.today).items() if name in self.bots)
        fresh = range(len(self.today) - len(self._latest_speakers()), len(self.today))
        questions = (at for at in fresh if self.today[at].question)
        return min((at for at in (*calls, *questions) if self.today[at].by in self.people), default=None)

    def _latest_speakers(self) -> list[str]:
        """The people who have spoken since a bot last did, once for each remark."""
        return list(takewhile(self.people.__contains__, (remark.by for remark in reversed(self.today))))

    def _dice(self, *purpose: object) -> Random:
        """The same question gets the same dice, so neither a restart nor being asked again changes a bot's mind."""
        return Random(repr((self.play.seed, self.step.opened, purpose)))

    def _situation(self, name: str, answers: Mapping[str, Choice]) -> Situation:
        if name not in self._views:
            self._views[name] = view_of(self.play.setup, self.play.events, name)
        pack = self.step.pack if name in self.step.pack else ()
        picks = {wolf: pick for wolf, pick in answers.items() if wolf in pack and wolf != name}
        votes, character = dict(answers) if self.step.open_vote else {}, character_in(self.seats[name])
        view = self._views[name]
        return Situation(view, self.heard, votes, picks, self.unheard, character, self.earlier, self.people)

    def _remark(self, order: list[str]) -> Remark | None:
        """When a person has just spoken, a reply goes before anything else that a bot has to say."""
        if self.step.name == "introduce":
            due = (name for name in order if not any(each.by == name and each.introduces for each in self.today))
            remarks = (introduction(*self._floor_to(name), self.play.luck) for name in due)
            return next(filter(None, remarks), None)
        if self.step.name not in ("day", "talk") or going_round(self.step):
            return None
        speakers, calls, first = self._latest_speakers(), called_on(self.today), None
        for name in order:
            remark = self.bots[name].speak(*self._floor_to(name))
            asked = name in calls and self.today[calls[name]].by in self.people
            if remark and (asked or not speakers or remark.answers in speakers):
                return remark
            first = first or remark
        return first

    def _floor_to(self, name: str) -> tuple[Situation, Random]:
        return self._situation(name, self.room.answers), self._dice(name, len(self.heard))

    def _choice(self, name: str, prompt: Prompt, answers: Mapping[str, Choice]) -> Choice:
        if prompt.about in (READY.about, DECOY):
            return prompt.choices()[0]
        if name in self.step.pack:
            for wolf in reversed(list(answers)):  # A person in the pack has the last word.
                if wolf in self.step.pack and wolf not in self.seats and answers[wolf] in prompt.choices():
                    return answers[wolf]
        if prompt.about == "honour":
            vow = vow_of(self.play, name)
            had_its_turn = any(remark.by == name for remark in self.today)  # A table can move on before it has.
            return Choice("no" if vow and vow.broken and had_its_turn else "yes")
        return self.bots[name].choose(self._situation(name, answers), self._sparing(name, prompt), self._dice(name))

    def _sparing(self, player: str, prompt: Prompt) -> Prompt:
        """Someone who plays alone with bots is not killed before they have said a word."""
        people = tuple(name for seat, name in self.play.cast.items() if not self.room.seat(seat).bot)
        if len(people) != 1 or self.standing.round != 1 or self.standing.is_day:
            return prompt
        actions = self.play.rules.actions(self.play.setup.players[player])
        deadly = {"shoot", *(action.does for action in actions if has_effect(action, Attack, Poison))}
        options = (
            replace(option, among=without(option.among, people)) if option.does in deadly else option
            for option in prompt.options
        )
        return Prompt(prompt.about, tuple(option for option in options if len(option.among) >= option.count))
