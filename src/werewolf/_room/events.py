"""What happens to a room, and how each happening changes it.

These are the stored format: a tag or a field, here or in a value that an event holds, never changes its meaning.
Applying an event runs no rule and refuses nothing, so an old room always opens as it was.
"""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from werewolf._engine import Choice, Claim, Event, Role, Setup
from werewolf._room.log import amended, grown
from werewolf._room.settings import Settings
from werewolf._room.state import (
    CallTurn,
    ChatLine,
    Handoff,
    Key,
    Move,
    Notice,
    PassTurn,
    Play,
    Reading,
    Room,
    Seat,
    Stand,
    Step,
    Timer,
    Whisper,
)
from werewolf._talk.remarks import Remark, is_bots
from werewolf._text import Words

# Views carry these whole, so keeping them short keeps the cost of a move flat.
_CHAT_LINES = 50
_NOTICES = 10
_WHISPERS_EACH = 10
_SPARE_KEYS = 100
_MOVES = 100
_READINGS_EACH = 5


class _Change(Struct, frozen=True, tag_field="type"):
    def apply(self, room: Room) -> Room:
        raise NotImplementedError


class Opened(_Change, frozen=True, tag="opened"):
    code: str
    game: str
    at: float

    def apply(self, room: Room) -> Room:
        return replace(room, code=self.code, game=self.game, opened_at=self.at)


class Configured(_Change, frozen=True, tag="configured"):
    settings: Settings

    def apply(self, room: Room) -> Room:
        return replace(room, settings=self.settings)


class RolesAdded(_Change, frozen=True, tag="roles-added"):
    """They stay when a server no longer has them, so that the table's deck does."""

    roles: tuple[Role, ...]

    def apply(self, room: Room) -> Room:
        return replace(room, roles=tuple({(role.game, role.id): role for role in (*room.roles, *self.roles)}.values()))


class Locked(_Change, frozen=True, tag="locked"):
    locked: bool

    def apply(self, room: Room) -> Room:
        return replace(room, locked=self.locked)


class Joined(_Change, frozen=True, tag="joined"):
    seat: Seat

    def apply(self, room: Room) -> Room:
        seat = self.seat if self.seat.look else room.dressed(self.seat)
        return replace(room, seats=(*room.seats, seat), last_seat=seat.id)


class SeatChanged(_Change, frozen=True, tag="seat-changed"):
    seat: Seat

    def apply(self, room: Room) -> Room:
        return replace(room, seats=tuple(self._after(seat) if seat.id == self.seat.id else seat for seat in room.seats))

    def _after(self, before: Seat) -> Seat:
        return self.seat if self.seat.look else replace(self.seat, look=before.look)


class Reseated(_Change, frozen=True, tag="reseated"):
    """The new seating order. Anyone left out is gone."""

    order: tuple[int, ...]

    def apply(self, room: Room) -> Room:
        return replace(room, seats=tuple(map(room.seat, self.order)))


class HostChanged(_Change, frozen=True, tag="host-changed"):
    seat: int

    def apply(self, room: Room) -> Room:
        return replace(room, host=self.seat)


class KeySet(_Change, frozen=True, tag="key-set"):
    digest: str
    key: Key

    def apply(self, room: Room) -> Room:
        keys = {digest: key for digest, key in room.keys.items() if digest != self.digest} | {self.digest: self.key}
        # Each kind apart, or a stranger's dead requests would push the television out.
        spare = [digest for digest, key in keys.items() if key.seat is None and key.opens == self.key.opens]
        for digest in spare[:-_SPARE_KEYS]:
            if digest != room.voice:
                del keys[digest]
        return replace(room, keys=keys)


class HandoffSet(_Change, frozen=True, tag="handoff-set"):
    handoff: Handoff | None

    def apply(self, room: Room) -> Room:
        return replace(room, handoff=self.handoff)


class Said(_Change, frozen=True, tag="said"):
    by: str
    text: str
    gesture: str | None = None
    at: str | None = None
    understood: str | None = None
    words: Words = ()
    taken_for: Words = ()
    asks: tuple[str, ...] = ()
    to: tuple[str, ...] = ()

    def apply(self, room: Room) -> Room:
        line = ChatLine(room.last_line + 1, *astuple(self))
        return replace(room, chat=(*room.chat, line)[-_CHAT_LINES:], last_line=line.id)


class Told(_Change, frozen=True, tag="told"):
    kind: str
    name: str

    def apply(self, room: Room) -> Room:
        notice = Notice(room.last_line + 1, self.kind, self.name)
        return replace(room, notices=(*room.notices, notice)[-_NOTICES:], last_line=notice.id)


class Dealt(_Change, frozen=True, tag="dealt"):
    setup: Setup
    cast: dict[int, str]
    luck: int = 0
    one_phone: bool = False
    seed: int = 0
    real_cards: bool = False
    at: float = 0

    def apply(self, room: Room) -> Room:
        play = Play(
            self.setup,
            self.cast,
            luck=self.luck,
            notebook=room.moderator,
            one_phone=self.one_phone,
            real_cards=self.real_cards,
            seed=self.seed,
            at=self.at,
            looks={self.cast[seat.id]: seat.look for seat in room.seats if seat.id in self.cast and seat.look},
        )
        return replace(room, play=play, tokens={}, graveyard=(), moves=(), earlier=room.last_line, ceremony=False)


class Played(_Change, frozen=True, tag="played"):
    """The game's own events, each with its audience already resolved."""

    events: tuple[Event, ...]

    def apply(self, room: Room) -> Room:
        assert room.play
        return replace(room, play=_extended(room.play, self.events))


def _extended(play: Play, events: Sequence[Event]) -> Play:
    said = play.said_today
    for event in events:
        if event.kind == "dawn":
            said = {}
        elif event.kind == "said" and event.by:
            said = said | {event.by: grown(said.get(event.by, ()), event.what or "")}
    plot = play.plot + tuple(event for event in events if event.kind != "said")
    return replace(play, events=grown(play.events, *events), plot=plot, said_today=said)


class StepOpened(_Change, frozen=True, tag="step-opened"):
    step: Step

    def apply(self, room: Room) -> Room:
        if room.phase != "night":
            away = frozenset(seat.id for seat in room.seats if seat.away_since is not None)
            room = replace(room, away_at_dusk=away, whispers=())
        if self.step.name == "dawn" and room.play:
            room = replace(room, play=replace(room.play, heard=frozenset()))
        elif self.step.name == "choose" and room.play and room.play.stands:
            room = replace(room, play=replace(room.play, stands={}))
        room = replace(room, answers={}, unsealed=frozenset(), entered=frozenset(), accused=None)
        return replace(room, step=self.step, last_step=self.step.number)


class TimerSet(_Change, frozen=True, tag="timer-set"):
    timer: Timer

    def apply(self, room: Room) -> Room:
        assert room.step
        return replace(room, step=replace(room.step, timer=self.timer))


class CountdownBegan(_Change, frozen=True, tag="countdown-began"):
    """The votes stay sealed, and out of the game's record, until it ends."""

    until: float

    def apply(self, room: Room) -> Room:
        assert room.step
        return replace(room, step=replace(room.step, name="countdown", timer=Timer(self.until, self.until), turn=None))


class Answered(_Change, frozen=True, tag="answered"):
    player: str
    choice: Choice | None
    sealed: bool = True
    entered: bool = False  # By a moderator.

    def apply(self, room: Room) -> Room:
        if self.entered != (self.player in room.entered):
            room = replace(room, entered=room.entered ^ {self.player})
        if self.sealed == (self.player in room.unsealed):
            room = replace(room, unsealed=room.unsealed ^ {self.player})
        answers = {player: choice for player, choice in room.answers.items() if player != self.player}
        return replace(room, answers=answers | {self.player: self.choice} if self.choice else answers)


class TokenPlaced(_Change, frozen=True, tag="token-placed"):
    token: int
    at: str | None

    def apply(self, room: Room) -> Room:
        tokens = {token: at for token, at in room.tokens.items() if token != self.token}
        return replace(room, tokens=tokens | {self.token: self.at} if self.at else tokens)


class Finished(_Change, frozen=True, tag="finished"):
    def apply(self, room: Room) -> Room:
        assert room.play
        # The chat may still name a house role, whose words last only while something holds them.
        house = [role.house for role in room.play.setup.roles if role.house]
        return replace(room, step=None, answers={}, finished=room.finished.with_game(room.play, holding=house))


class Cleared(_Change, frozen=True, tag="cleared"):
    """Back to the lobby, from a finished game or an abandoned one."""

    def apply(self, room: Room) -> Room:
        return replace(room, play=None, step=None, answers={}, tokens={}, moves=(), ceremony=False)


class GameSet(_Change, frozen=True, tag="game-set"):
    game: str

    def apply(self, room: Room) -> Room:
        return replace(room, game=self.game)


class ModeratorSet(_Change, frozen=True, tag="moderator-set"):
    seat: int | None
    phones: bool

    def apply(self, room: Room) -> Room:
        moves = room.moves if self.seat == room.moderator else ()
        return replace(room, moderator=self.seat, phones=self.phones, moves=moves)


class StepChanged(_Change, frozen=True, tag="step-changed"):
    """The same question goes on, with these prompts and these answers."""

    step: Step
    answers: dict[str, Choice]

    def apply(self, room: Room) -> Room:
        return replace(room, step=self.step, answers=self.answers)


class Rewound(_Change, frozen=True, tag="rewound"):
    """Cuts the game's record back to this length, to undo what has not been announced."""

    length: int
    day: int | None = None  # This one has not come after all, so nothing was claimed on it.

    def apply(self, room: Room) -> Room:
        play = room.play
        assert play
        kept = _extended(replace(play, events=(), plot=(), said_today={}), play.events[: self.length])
        if self.day is None:
            return replace(room, play=kept)
        room = replace(room, play=replace(kept, talk=(), claims={}))
        for number, remark in play.talk:
            room = Remarked(number, remark).apply(room) if number < self.day else room
        return replace(room, play=replace(room.play or kept, stands={}))


class Accused(_Change, frozen=True, tag="accused"):
    player: str | None

    def apply(self, room: Room) -> Room:
        return replace(room, accused=self.player)


class MoveBegan(_Change, frozen=True, tag="move-began"):
    move: Move

    def apply(self, room: Room) -> Room:
        return replace(room, moves=(*room.moves, self.move)[-_MOVES:], last_move=self.move.number)


class MoveForgotten(_Change, frozen=True, tag="move-forgotten"):
    """The latest move can be taken back no longer. Other events say how, if it was."""

    def apply(self, room: Room) -> Room:
        return replace(room, moves=room.moves[:-1])


class Unfinished(_Change, frozen=True, tag="unfinished"):
    """The game on show goes on after all."""

    def apply(self, room: Room) -> Room:
        return replace(room, finished=room.finished[:-1])


class Noted(_Change, frozen=True, tag="noted"):
    heard: tuple[str, ...]

    def apply(self, room: Room) -> Room:
        assert room.play
        return replace(room, play=replace(room.play, heard=frozenset(self.heard)))


class TaleWritten(_Change, frozen=True, tag="tale-written"):
    round: int
    text: str

    def apply(self, room: Room) -> Room:
        assert room.play
        return replace(room, play=replace(room.play, tales=room.play.tales | {self.round: self.text}))


class Whispered(_Change, frozen=True, tag="whispered"):
    whisper: Whisper

    def apply(self, room: Room) -> Room:
        # Trimmed for each speaker, or one player's whispers would push another's out of sight.
        whispers = [*room.whispers, self.whisper]
        own = [index for index, each in enumerate(whispers) if each.by == self.whisper.by]
        if len(own) > _WHISPERS_EACH:
            del whispers[own[0]]
        return replace(room, whispers=tuple(whispers))


class SaidInGrave(_Change, frozen=True, tag="said-in-grave"):
    by: str
    text: str

    def apply(self, room: Room) -> Room:
        line = ChatLine(room.graveyard[-1].id + 1 if room.graveyard else 1, self.by, self.text)
        return replace(room, graveyard=(*room.graveyard, line)[-_CHAT_LINES:])


class TurnBegan(_Change, frozen=True, tag="turn-began"):
    """The step goes on to another call or another player, and keeps its answers."""

    turn: CallTurn | PassTurn
    timer: Timer

    def apply(self, room: Room) -> Room:
        assert room.step
        step = replace(
            room.step, number=room.last_step + 1, turn=self.turn, turns=room.step.turns + 1, timer=self.timer
        )
        return replace(room, step=step, last_step=step.number)


class VoiceSet(_Change, frozen=True, tag="voice-set"):
    digest: str | None

    def apply(self, room: Room) -> Room:
        return replace(room, voice=self.digest or "", silent=self.digest is None)


class Remarked(_Change, frozen=True, tag="remarked"):
    """What a player's words meant, as it was understood then."""

    round: int
    remark: Remark
    reading: Words | None = None  # What the speaker is shown of a typed line, which is the room's last.

    def apply(self, room: Room) -> Room:
        play, remark = room.play, self.remark
        assert play
        if is_bots(remark) and room.chat:  # Its words are stored once, with the line. Bots go by them to vary theirs.
            remark = replace(remark, _words=room.chat[-1].words)
        before = play.stands.get(remark.by, Stand())
        readings = [each for each in before.readings if not _replaces(remark, play.talk[each.index][1])]
        if self.reading is not None:
            claimed = play.claims.get(remark.by)
            readings.append(Reading(room.last_line, len(play.talk), self.reading, claimed, before.accuses))
        accuses = remark.accuses if _takes_sides(remark) else before.accuses
        stands = play.stands | {remark.by: Stand(accuses, tuple(readings[-_READINGS_EACH:]))}
        claims = _with_claim(play.claims, remark.claim) if remark.claim else play.claims
        talk = grown(play.talk, (self.round, remark))
        return replace(room, play=replace(play, talk=talk, claims=claims, stands=stands))


class ReadingWithdrawn(_Change, frozen=True, tag="reading-withdrawn"):
    """The line stays said, and means nothing. What it replaced stands again.

    Once others have spoken, only one claim a game is forgotten. Else a liar could try stories until one passed.
    """

    by: str
    line: int

    def apply(self, room: Room) -> Room:
        play = room.play
        assert play
        stand = play.stands[self.by]
        reading = next(each for each in stand.readings if each.line == self.line)
        number, remark = play.talk[reading.index]
        accuses = reading.accused_before if _takes_sides(remark) else stand.accuses
        later = (play.talk[index][1] for index in range(reading.index, len(play.talk)))
        late = remark.claim is not None and any(each.by != self.by for each in later)
        remembered = remark.claim if late and self.by in play.pardoned else None
        left = Remark(self.by, remark.text, remembered, misread=not remembered)
        play = replace(
            play,
            talk=amended(play.talk, reading.index, (number, left)),
            pardoned=play.pardoned | {self.by} if late else play.pardoned,
            claims=_with_claim(play.claims, reading.claim_before or Claim(self.by, None))
            if remark.claim
            else play.claims,
            stands=play.stands | {self.by: Stand(accuses, tuple(each for each in stand.readings if each != reading))},
        )
        chat = tuple(ChatLine(line.id, line.by, line.text) if line.id == self.line else line for line in room.chat)
        return replace(room, play=play, chat=chat)


def _with_claim(claims: dict[str, Claim], claim: Claim) -> dict[str, Claim]:
    others = {by: each for by, each in claims.items() if by != claim.by}
    return others | {claim.by: claim} if claim.role else others


def _takes_sides(remark: Remark) -> bool:
    return bool(remark.accuses or remark.circle or remark.retracts)


def _replaces(remark: Remark, earlier: Remark) -> bool:
    return bool(remark.claim and earlier.claim) or (_takes_sides(remark) and _takes_sides(earlier))


class Erased(_Change, frozen=True, tag="erased"):
    """The room's game of this number is deleted. It also stands where that game's events were."""

    number: int
    # Its chat was the lines after the first of these, up to the second. No line's or step's number is used again.
    lines_before: int = 0
    last_line: int = 0
    last_step: int = 0

    def apply(self, room: Room) -> Room:
        if self.number > len(room.finished) or (self.number == len(room.finished) and not room.step):
            room = replace(Cleared().apply(room), graveyard=(), whispers=())
        return replace(
            room,
            finished=room.finished.without(self.number),
            chat=tuple(line for line in room.chat if not self.lines_before < line.id <= self.last_line),
            last_line=max(room.last_line, self.last_line),
            last_step=max(room.last_step, self.last_step),
        )


class TableNamed(_Change, frozen=True, tag="table-named"):
    name: str

    def apply(self, room: Room) -> Room:
        return replace(room, name=self.name)


class EveningEnded(_Change, frozen=True, tag="evening-ended"):
    def apply(self, room: Room) -> Room:
        return replace(room, ceremony=True)


class Gathered(_Change, frozen=True, tag="gathered"):
    """The table is carried on."""

    at: float
    anew: bool  # The games so far belong to an evening that is over.

    def apply(self, room: Room) -> Room:
        past = len(room.finished) if self.anew else room.past_evenings
        return replace(room, gathered_at=self.at, past_evenings=past, earlier=room.last_line)


RoomEvent: TypeAlias = (
    Opened
    | Configured
    | Locked
    | Joined
    | SeatChanged
    | Reseated
    | HostChanged
    | KeySet
    | HandoffSet
    | Said
    | Told
    | Dealt
    | Played
    | StepOpened
    | TimerSet
    | CountdownBegan
    | Answered
    | TokenPlaced
    | Finished
    | Cleared
    | GameSet
    | ModeratorSet
    | StepChanged
    | Rewound
    | Noted
    | TaleWritten
    | Whispered
    | SaidInGrave
    | TurnBegan
    | VoiceSet
    | Remarked
    | Erased
    | Accused
    | MoveBegan
    | MoveForgotten
    | Unfinished
    | RolesAdded
    | TableNamed
    | EveningEnded
    | Gathered
    | ReadingWithdrawn
)
