"""What a room's bots would do next, and after how long a pause.

A bot is handed its seat's `Situation` and nothing else. Each pause is drawn before any bot is asked, from public facts
and chance, so that none depends on a card.
"""

from collections.abc import Callable, Mapping
from math import inf
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine import Attack, Choice, Poison, Prompt, View, has_effect, view_of
from werewolf._games.classic.standing import Standing, without
from werewolf._room import commands
from werewolf._room.lobby.bot_seats import character_in, digest_of_bot
from werewolf._room.lobby.returning import said_earlier
from werewolf._room.play.steps import DECOY, READY, ends_at
from werewolf._room.play.vows import vow_of
from werewolf._room.state import Room
from werewolf._talk.remarks import Remark
from werewolf.bots import Bot, Heard, Situation, introduction

_BRISK_SECONDS = 0.25  # Still longer than thinking takes, which would otherwise show.
_OPENING_SECONDS = 4.0  # The moderator is speaking.
_LETTERS_A_SECOND = 13  # The pace at which a remark is read aloud.
_REPLY_SECONDS = 12.0  # For a person to answer a question, before their silence is held against them.
_PATIENCE_SECONDS = 45.0  # Of silence, before bots open the voting themselves.
_LAST_CALL_SECONDS = 25.0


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


def next_moves(room: Room, now: float, stamp: str, bot_for: Callable[[str], Bot]) -> Moves | None:
    """`stamp` is new each time that the room has changed, and keeps the commands' ids apart."""
    return _Turn(room, now, stamp, bot_for).moves()


class _Turn:
    def __init__(self, room: Room, now: float, stamp: str, bot_for: Callable[[str], Bot]) -> None:
        assert room.play and room.step
        self.room, self.play, self.step, self.now, self.stamp = room, room.play, room.step, now, stamp
        seats = {self.play.cast[seat.id]: seat for seat in room.seats if seat.id in self.play.cast}
        self.seats = {name: seat for name, seat in seats.items() if seat.bot and name in room.open_prompts}
        self.bots = {name: bot_for(seat.bot or "") for name, seat in self.seats.items()}
        self.heard = tuple(Heard(number, remark) for number, remark in self.play.talk)
        self.earlier = said_earlier(room)
        self.standing = Standing(tuple(self.play.setup.players), self.play.events)
        self.chance = self._dice("table", len(self.heard))
        self._views: dict[str, View] = {}

    def moves(self) -> Moves | None:
        pause = self._pause()
        order = self.chance.sample(list(self.bots), len(self.bots))
        if remark := self._remark(order):
            speak = commands.Speak(f"{self.step.opened} remark {len(self.heard)}", remark)
            return Moves((self.step.number, "speak"), pause, [(digest_of_bot(self.seats[remark.by]), speak)])
        answers, sent = dict(self.room.answers), []
        for name in order:
            if name in answers and self.step.manual and not self.room.phones:
                continue  # The moderator may have entered it.
            choice = self._choice(name, self.room.open_prompts[name], answers)
            if choice != answers.pop(name, None):
                choose = commands.Choose(self.stamp, str(self.room.last_step), choice.does, choice.targets)
                sent.append((digest_of_bot(self.seats[name]), choose))
            answers[name] = choice
        occasion = (self.step.number, "answer", len(self.heard), self.step.timer.deadline)
        return Moves(occasion, max(pause, self._wait_for_people()), list(sent)) if sent else None

    def _dice(self, *purpose: object) -> Random:
        """The same question gets the same dice, so neither a restart nor being asked again changes a bot's mind."""
        return Random(repr((self.play.seed, self.step.opened, purpose)))

    def _pause(self) -> float:
        jitter = self.chance.random()
        # Nobody is kept waiting by a night of fixed length, and a pack needs its bots to follow a late change.
        if self.room.settings.pace == "brisk" or (self.step.name == "choose" and self.step.fixed):
            return _BRISK_SECONDS
        if self.step.name not in ("day", "introduce"):
            return 1 + 2 * jitter
        today = [each.remark for each in self.heard if each.round == self.standing.round]
        if not today or (self.step.speaker and today[-1].by != self.step.speaker):
            return (1 if self.step.speaker else _OPENING_SECONDS) + jitter
        asked_a_person = not self.seats.keys() >= set(today[-1].asks)
        reading = min(len(today[-1].text), 160) / _LETTERS_A_SECOND
        return 1 + 1.5 * jitter + reading + self.room.settings.allowing(_REPLY_SECONDS) * asked_a_person

    def _wait_for_people(self) -> float:
        """Bots alone could end a classic day while a person is still typing, or people talk where no bot can hear."""
        people = self.step.prompts.keys() - self.seats.keys()
        if not self.step.open_vote or not people or self.room.answers or self.room.settings.pace == "brisk":
            return 0
        settings = self.room.settings
        patience = inf if len(people) > 1 and settings.talk == "aloud" else settings.allowing(_PATIENCE_SECONDS)
        return min(patience, (ends_at(self.step.timer) or inf) - self.now - _LAST_CALL_SECONDS)

    def _situation(self, name: str, answers: Mapping[str, Choice]) -> Situation:
        if name not in self._views:
            self._views[name] = view_of(self.play.setup, self.play.events, name)
        pack = self.step.pack if name in self.step.pack else ()
        picks = {wolf: pick for wolf, pick in answers.items() if wolf in pack and wolf != name}
        votes, character = dict(answers) if self.step.open_vote else {}, character_in(self.seats[name])
        return Situation(self._views[name], self.heard, votes, picks, character=character, earlier=self.earlier)

    def _remark(self, order: list[str]) -> Remark | None:
        for name in order if self.step.name in ("day", "introduce") else ():
            situation, dice = self._situation(name, self.room.answers), self._dice(name, len(self.heard))
            if self.step.name == "day":
                remark = self.bots[name].speak(situation, dice)
            else:
                introduced = any(each.by == name and each.introduces for each in situation.today)
                remark = None if introduced else introduction(situation, dice, self.play.luck)
            if remark:
                return remark
        return None

    def _choice(self, name: str, prompt: Prompt, answers: Mapping[str, Choice]) -> Choice:
        if prompt.about in (READY.about, DECOY):
            return prompt.choices()[0]
        if name in self.step.pack:
            for wolf in reversed(list(answers)):  # A person in the pack has the last word.
                if wolf in self.step.pack and wolf not in self.seats and answers[wolf] in prompt.choices():
                    return answers[wolf]
        if prompt.about == "honour":
            vow = vow_of(self.play, name)
            return Choice("no" if vow and vow.broken else "yes")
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
