"""One Night's part of a view."""

from collections.abc import Sequence
from functools import cached_property

from werewolf._engine import Event, Prompt, View, view_of
from werewolf._games.one_night import sentences
from werewolf._games.one_night.found import Found, found_in
from werewolf._games.one_night.night import plan_night
from werewolf._room.play.steps import DECOY
from werewolf._room.state import Play, Room
from werewolf._room.views import tasks
from werewolf._room.views.shapes import Course, Fate, Knowledge, Marks

_FEW_ROUNDS = 2  # With no more, whoever has not had a turn can be told that any comes next.


class OneNightPart:
    def __init__(self, room: Room, play: Play) -> None:
        self._room, self._play = room, play

    @cached_property
    def _rounds(self) -> int:
        play, called = self._play, self._room.settings.way == "eyes-closed"
        return 1 if called else len(plan_night(play.rules, play.setup.deck, play.setup.options, False))

    @cached_property
    def _round(self) -> int:
        return min(self._rounds, 1 + sum(event.kind == "round-ended" for event in self._play.events))

    def public(self) -> Course:
        course: Course = {"round": self._round, "rounds": self._rounds, "late_night": self._round > 1}
        if self._room.step and (found := sentences.dawn_sentences(self._by_day)):
            course["found"] = found
        return course

    def table(self, now: Room) -> Marks:
        return {"tokens": [{"role": role, "at": now.tokens.get(index)} for index, role in enumerate(self._deck)]}

    @cached_property
    def _deck(self) -> Sequence[str]:
        return self._play.rules.in_wake_order(self._play.setup.deck)

    def seat(self, player: str, now: Room) -> Fate:
        found = self._found
        fate: Fate = {"card": found.face_up[player]} if player in found.face_up else {}
        if player in found.shielded:
            fate["shielded"] = True
        if player in found.artifacts:
            fate["artifact"] = True
        return fate

    @cached_property
    def _found(self) -> Found:
        return found_in(self._by_day)

    @cached_property
    def _by_day(self) -> Sequence[Event]:
        """The public events. The rules reach dawn before the table does."""
        return () if self._room.phase == "night" else view_of(self._play.setup, self._play.plot, None).events

    def own(self, player: str, view: View) -> Knowledge:
        # The last call's eyes are still open when the rules reach dawn.
        dawn = not (self._room.step and self._room.step.name == "choose")
        artifact = dawn and found_in(view.events).artifacts.get(player)
        known: Knowledge = {"artifact": artifact} if artifact else {}
        if not self._room.settings.keep_notes and self._room.phase in ("day", "vote"):
            return known
        for event in view.events:
            if event.kind == "turned" and event.what:
                known["turned"] = event.what
            elif event.kind == "asleep":
                known["asleep"] = event.at
        return {
            **known,
            "became": next((event.what for event in view.events if event.kind == "became"), None),
            "seen": [{"at": at, "card": card} for at, card in view.seen],
            "met": view.met,
            "notes": [moment.text for moment in sentences.night_moments(view.events, player)],
        }

    def task(self, prompt: Prompt, view: View) -> str | None:
        if not (self._room.step and self._room.step.name == "choose"):
            return None
        if prompt.about != DECOY:
            return tasks.real(self._play.rules, prompt, view)
        rules, setup = self._play.rules, self._play.setup
        if self._rounds <= _FEW_ROUNDS and not any(rules.roles[card].expansion for card in setup.deck):
            return tasks.plain_decoy(rules, prompt, early=self._round < self._rounds)
        calls = plan_night(rules, setup.deck, setup.options, False)[self._round - 1]
        return tasks.matching_decoy(rules, prompt, view, calls, self._room.step.opened)
