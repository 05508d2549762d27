"""Views as JSON, with what a move left alone kept from the move before.

Most moves change only the answers, the tokens or the talk. All the rest of a room is its *scene*.

Invariant: whatever is kept was worked out from a room that held nothing but what it is kept under. So a view that read
anything more would come out plainly empty, never stale. A device's own part is kept under its token's digest alone.
"""

from collections.abc import Iterable, Mapping
from operator import attrgetter, is_
from typing import Any, NamedTuple

from msgspec import Raw, Struct
from msgspec.json import Decoder, encode
from msgspec.structs import replace

from werewolf._engine import Claim
from werewolf._room.chat.claims import standing_claims
from werewolf._room.state import Play, Room
from werewolf._room.views.view import (
    asking_view,
    own_view,
    part_of,
    scene_view,
    table_view,
    talk_view,
    waiting_view,
)
from werewolf._text import ENGLISH, in_language, spoken_language

# What is no part of the scene, with its empty value. A field that is not named here starts a new scene when it changes.
_ROOM_WITHOUT: dict[str, Any] = {
    "answers": {},
    "unsealed": frozenset(),
    "entered": frozenset(),
    "tokens": {},
    "chat": (),
    "notices": (),
    "last_line": 0,
}
_PLAY_WITHOUT: dict[str, Any] = {"talk": (), "claims": {}, "said_today": {}, "stands": {}}
_room_fields = attrgetter(*(name for name in Room.__struct_fields__ if name not in (*_ROOM_WITHOUT, "play")))
_play_fields = attrgetter(*(name for name in Play.__struct_fields__ if name not in (*_PLAY_WITHOUT, "events")))


class Encoded(NamedTuple):
    """The members of one JSON object, in runs, so that a table's devices can share all but the last."""

    public: tuple[bytes, ...]
    own: bytes

    @property
    def members(self) -> bytes:
        return b",".join((*self.public, self.own))


class ViewCache:
    """A room's scene in each language that somebody there reads."""

    def __init__(self) -> None:
        self._scenes: dict[str, _Scene] = {}

    def shown_to(self, room: Room, digest: str, language: str = ENGLISH) -> Encoded:
        """Refuses a token that opens nothing."""
        scene = self._scenes.get(language)
        if not scene or scene.room is not room:
            with in_language(language):
                scene = self._scenes[language] = scene.moved_to(room) if scene else _Scene(room, _Talk())
        return scene.shown_to(digest)


class _Talk:
    """The chat, which outlasts a scene. A new line leaves the others as they were worded."""

    def __init__(self) -> None:
        self._facts: tuple[Any, ...] = (None, (), None)
        self._run = b'"chat":[]'

    def run_for(self, room: Room) -> bytes:
        facts = room.settings.language, room.chat, room.notices
        if not _same(facts, self._facts):
            # The old lines are still held, so no new one can have the `id` of one of them.
            worded = dict(zip(map(id, self._facts[1]), _chat_in(b"{%b}" % self._run).chat, strict=True))
            self._facts, self._run = facts, _members(talk_view(room, worded))
        return self._run


class _Chat(Struct):
    chat: list[Raw]


_chat_in = Decoder(_Chat).decode


class _Scene:
    def __init__(self, room: Room, talk: _Talk) -> None:
        self._mark, self._talk, self._language = _mark(room), talk, spoken_language()
        play = room.play
        if play and room.step:
            play = replace(play, events=play.plot, **_PLAY_WITHOUT)
        self._bare = replace(room, play=play, **_ROOM_WITHOUT)
        self._part = part_of(self._bare)
        self._runs = {"scene": _members(scene_view(self._bare, self._part))}
        self._facts: dict[str, tuple[object, ...]] = {}  # What each of the other runs was worked out from.
        self._claims: dict[Claim, dict[str, Any]] = {}
        self._own: dict[str, tuple[tuple[object, ...], bytes]] = {}
        self.room, self._public = room, self._public_of(room)

    def moved_to(self, room: Room) -> "_Scene":
        """This scene, brought up to date, or else the next."""
        if not _same(self._mark, _mark(room)):
            return _Scene(room, self._talk)
        self.room, self._public = room, self._public_of(room)
        return self

    def shown_to(self, digest: str) -> Encoded:
        room, key = self.room, self.room.key(digest)
        if key.opens == "takeover":
            return Encoded((_members(waiting_view(room)),), _members(asking_view(room, digest)))
        play, step = room.play, room.step
        player = play.cast.get(key.seat or 0, "") if play else ""
        if play and step and key.seat and (play.one_phone or key.seat == room.moderator or player in step.pack):
            return Encoded(self._public, self._own_run(room, digest))  # These see more answers than their own.
        said = (play.said_today.get(player), play.stands.get(player)) if play else None
        facts = room.answers.get(player), player in room.unsealed, said
        kept = self._own.get(digest)
        if not kept or kept[0] != facts:
            kept = self._own[digest] = facts, self._own_run(self._seen_by(player), digest)
        return Encoded(self._public, kept[1])

    def _own_run(self, room: Room, digest: str) -> bytes:
        with in_language(self._language):
            return _members(own_view(room, digest))

    def _seen_by(self, player: str) -> Room:
        """The scene, with this player's answer and words and nobody else's."""
        room, play = self.room, self._bare.play
        if play and room.play and (said := room.play.said_today.get(player)):
            play = replace(play, said_today={player: said})
        if play and room.play and (stand := room.play.stands.get(player)):
            play = replace(play, stands={player: stand})
        answers = {player: room.answers[player]} if player in room.answers else {}
        return replace(self._bare, play=play, answers=answers, unsealed=room.unsealed & {player})

    def _public_of(self, room: Room) -> tuple[bytes, ...]:
        play = room.play
        if self._changed("table", room.answers, room.unsealed, room.tokens):
            now = replace(self._bare, answers=room.answers, unsealed=room.unsealed, tokens=room.tokens)
            self._runs["table"] = _members(table_view(now, self._part))
        if self._changed("claims", play and play.claims):
            self._runs["claims"] = _members({"claims": self._worded(play) if play else []})
        return (*self._runs.values(), self._talk.run_for(room))

    def _changed(self, run: str, *facts: object) -> bool:
        earlier, self._facts[run] = self._facts.get(run), facts
        return earlier is None or not _same(earlier, facts)

    def _worded(self, play: Play) -> list[dict[str, Any]]:
        self._claims = {
            claim: self._claims.get(claim) or standing_claims(replace(play, claims={by: claim}))[0]
            for by, claim in play.claims.items()
        }
        return list(self._claims.values())


def _mark(room: Room) -> tuple[object, ...]:
    running = room.play and room.step
    return (*_room_fields(room), *(_play_fields(room.play) if running else (room.play,)))


def _same(these: Iterable[object], those: Iterable[object]) -> bool:
    """Rooms are frozen, so the same object is the same value. Equal ones could still differ in order."""
    return all(map(is_, these, those))


def _members(fields: Mapping[str, object]) -> bytes:
    return encode(fields)[1:-1]
