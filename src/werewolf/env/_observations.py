"""Turns what a seat knows into a row of noughts and ones. It is never handed the game."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from werewolf._engine import Choice, Convert, Event, Link, Meet, Option, Scry, Shield, View, says_word
from werewolf._games.classic import Standing
from werewolf._games.classic.verdict import QUIET_ROUNDS
from werewolf._talk.remarks import Remark
from werewolf.env._episode import Phase
from werewolf.env._setting import FINDINGS, Setting
from werewolf.env._vocabulary import GESTURES, Story

Bits: TypeAlias = NDArray[np.int8]
_Axes: TypeAlias = tuple[Iterable[object], ...]

# The parts that tell of the latest event of a kind.
_NEWS = {"saved": "saved", "revived": "revived", "died": "died", "voted-out": "voted_out", "victim-shown": "victim"}
_NEWS |= {"shielded": "shielded", "shields-found": "shielded", "asleep": "asleep", "artifacts-found": "holders"}
_NEWS |= {"linked": "lovers", "proclaimed": "proclaimed", "reprieved": "reprieved"}


def _parts(setting: Setting, night: Sequence[Option]) -> dict[str, _Axes]:
    """The name of each part, and the labels along each of its axes.

    Trained policies rely on the layout, so what a new kind of role needs is there only for decks that have one.
    """
    seats, places, cards = setting.seats, setting.positions, setting.cards
    verbs = dict.fromkeys(option.does for option in night)
    parts: dict[str, _Axes] = {
        "seat": (seats,),
        "phase": ([phase for phase in Phase if phase is not Phase.SHOT or setting.has_shots],),
        "steps_left": (range(setting.talk_rounds + setting.open_rounds + 1),),
        "night_round": (range(2 + setting.has(Link)),),
        "card": (cards,),
        "met": (seats,),
        "chose": (verbs, places),
        "saw": (places, cards),
        "alive": (seats,),
        "shown": (places, cards),
        "votes": (seats, seats),
        "claims": (seats, cards),
        "claims_targets": (seats, places),
        "claims_saw": (seats, places, setting.findings),
        **dict.fromkeys(("accuses", "trusts", "asks"), (seats, seats)),
        **dict.fromkeys(("denies", "spoke"), (seats,)),
    }
    in_one_game: dict[str, _Axes] = {
        "round": (range(1, len(seats) + 1),),
        "quiet_rounds": (range(QUIET_ROUNDS + 1),),
        "chose_last": (verbs, seats),
        "inspected": (seats, FINDINGS),
        "gestures": (seats, GESTURES),
        **dict.fromkeys(("claims_met", "pointing"), (seats, seats)),
        **dict.fromkeys(("circle", "said_werewolf", *_NEWS.values()), (seats,)),
        **dict.fromkeys(("marked", "someone_saved"), ()),
    }
    parts |= {name: in_one_game[name] for name in setting.variant.own_parts}
    if unaimed := dict.fromkeys(option.does for option in night if not option.count):
        parts["claims_does"] = seats, unaimed
    if setting.has_shots:
        parts |= {"aiming": (seats,), "shots": (seats, seats)}
    if setting.has(Shield):
        parts["shielded"] = (seats,)
    if any(role.sleeps_among for role in setting.cast):
        parts["asleep"] = (seats,)
    if setting.has(Convert):
        parts["turned"] = ()
    if artifacts := setting.artifacts:
        parts |= {"holders": (seats,), "artifacts": (seats, artifacts), "claims_artifact": (seats, artifacts)}
    if setting.has(Meet):
        parts.setdefault("claims_met", (seats, seats))
    if setting.has(Link):
        parts |= dict.fromkeys(("lovers", "grieved"), (seats,))
    if setting.has(Scry):
        parts["scried"] = seats, ("found", "not-found")
    for name, trait in (("recruited", "turns_into"), ("proclaimed", "proclaims"), ("reprieved", "reprieved")):
        if any(getattr(role, trait) for role in setting.cast):
            parts[name] = (seats,)
    return parts


class Encoder:
    """An observation is the union of `known`, `talk` and `moment`, which change at different rates.

    Whatever belongs in a part that this setting lacks is left out.
    """

    def __init__(self, setting: Setting, night: Sequence[Option]) -> None:
        self._parts: dict[str, tuple[slice, list[dict[object, int]]]] = {}
        self.size = 0
        for name, axes in _parts(setting, night).items():
            labels = [{label: index for index, label in enumerate(axis)} for axis in axes]
            start, self.size = self.size, self.size + prod(map(len, labels))
            self._parts[name] = (slice(start, self.size), labels)

    def unpack(self, bits: Bits) -> dict[str, Bits]:
        return {name: bits[span].reshape(tuple(map(len, axes))) for name, (span, axes) in self._parts.items()}

    def known(self, view: View) -> Bits:
        """What the engine has told this seat."""
        bits, standing = np.zeros(self.size, np.int8), Standing(view.seats, view.events)
        if view.you:
            self._set(bits, "seat", view.you)
            self._set(bits, "card", view.card)
        votes: list[tuple[object, ...]] = []
        for event in view.events:
            self._note(bits, event, view.you)
            if event.kind == "voted":
                votes.append((event.by, *event.at))
            elif event.kind == "voted-out":
                self._replace(bits, "votes", votes)
                votes = []
        self._replace(bits, "alive", zip(set(view.seats).difference((view.result or standing).dead)))
        self._replace(bits, "aiming", [(standing.aiming,)] if standing.aiming else ())
        self._set(bits, "night_round", standing.part if "lovers" in self._parts else standing.late_night)
        self._set(bits, "round", min(standing.round, len(view.seats)))
        self._set(bits, "quiet_rounds", standing.round - standing.last_death)
        return bits

    def _note(self, bits: Bits, event: Event, you: str | None) -> None:
        match event.kind:
            case "met":
                for seat in event.at:
                    self._set(bits, "met", seat)
            case "chose" if event.by == you:
                # What has no target is put down at one's own seat.
                for place in () if event.what == "pass" else event.at or (you,):
                    self._set(bits, "chose", event.what, place)
                self._replace(bits, "chose_last", ((event.what, seat) for seat in event.at))
            case "saw" | "inspected":
                for place, card in zip(event.at, event.cards, strict=False):
                    self._set(bits, "saw", place, card)
                if event.what:
                    self._set(bits, "inspected", *event.at, FINDINGS[event.what != "wolf"])
            case "card-shown" | "cards-shown" | "cards-found" | "took-aim" | "proclaimed" | "reprieved":
                for place, card in zip(event.at, event.cards, strict=True):
                    self._set(bits, "shown", place, card)
            case "artifact-read" | "artifact-shown":
                self._set(bits, "artifacts", *event.at, event.what)
            case "turned":
                self._set(bits, "turned")
                self._replace(bits, "recruited", zip(event.at))
            case "scried":
                self._set(bits, "scried", *event.at, event.what)
            case "died" if event.what == "grief":
                self._replace(bits, "grieved", zip(event.at))
                return
            case "shot" if event.at:
                self._set(bits, "shots", event.by, *event.at)
            case "died" if event.what:  # Of a shot, which is not the night's news.
                return
            case "died":  # Every dawn has one, ahead of its other news.
                for name in ("saved", "someone_saved", "marked"):
                    self._replace(bits, name, ())
            case "night-fell":
                self._replace(bits, "victim", ())
            case "saved":
                self._set(bits, "someone_saved")
            case "marked":
                self._set(bits, "marked")
        if event.kind in _NEWS:
            self._replace(bits, _NEWS[event.kind], zip(event.at))

    def talk(self, stories: Mapping[str, Story], today: Iterable[Remark]) -> Bits:
        """The standing claims, and the remarks of the latest day."""
        bits = np.zeros(self.size, np.int8)
        for by, story in stories.items():
            if story[0].role:
                self._set(bits, "claims", by, story[0].role)
            for piece in story:
                for place in piece.targets:
                    self._set(bits, "claims_targets", by, place)
                for place, card in zip_longest(piece.targets[: len(piece.saw)], piece.saw):
                    self._set(bits, "claims_saw", by, place or by, card)
                for seat in () if piece.met is None else piece.met or (by,):  # Waking alone is put as meeting oneself.
                    self._set(bits, "claims_met", by, seat)
                if piece.does:
                    self._set(bits, "claims_does", by, piece.does)
                if piece.artifact:
                    self._set(bits, "claims_artifact", by, piece.artifact)
        for remark in today:
            aimed = {"accuses": remark.accuses, "trusts": remark.trusts, "gestures": remark.gesture}
            for name, label in (*aimed.items(), *(("asks", seat) for seat in remark.asks)):
                if label:
                    self._set(bits, name, remark.by, label)
            said_word = says_word(remark.text, "alpha-word")
            flags = {"spoke": remark.text, "denies": remark.denies, "circle": remark.circle, "said_werewolf": said_word}
            for name, holds in flags.items():
                if holds:
                    self._set(bits, name, remark.by)
        return bits

    def moment(self, phase: Phase, steps_left: int, pointing: Mapping[str, Choice]) -> Bits:
        bits = np.zeros(self.size, np.int8)
        self._set(bits, "phase", phase)
        self._set(bits, "steps_left", steps_left)
        for seat, choice in pointing.items():
            self._set(bits, "pointing", seat, *choice.targets)
        return bits

    def _set(self, bits: Bits, name: str, *labels: object) -> None:
        if name in self._parts:
            span, axes = self._parts[name]
            index = 0
            for axis, label in zip(axes, labels, strict=True):
                if label not in axis and name.startswith("claims"):  # A bot can claim what no action could.
                    return
                index = index * len(axis) + axis[label]
            bits[span.start + index] = 1

    def _replace(self, bits: Bits, name: str, entries: Iterable[tuple[object, ...]]) -> None:
        if name in self._parts:
            bits[self._parts[name][0]] = 0
            for labels in entries:
                self._set(bits, name, *labels)
