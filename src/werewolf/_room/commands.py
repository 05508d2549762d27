"""Everything that can be asked of a room."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from werewolf._talk.remarks import Remark

Saying: TypeAlias = Literal["was", "suspect", "why", "vote", "summary", "accuse", "vouch", "retract"]


def _type_name(class_name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in class_name).lstrip("_")


class Command(Struct, frozen=True, tag_field="type", tag=_type_name, omit_defaults=True):
    pass


# Sent by a seat over its socket. The class names are the protocol's message types.


class SeatCommand(Command, frozen=True):
    id: Annotated[str, Meta(max_length=200)]


class Choose(SeatCommand, frozen=True):
    prompt: str
    does: str
    targets: tuple[str, ...] = ()
    sealed: bool = True


class Withdraw(SeatCommand, frozen=True):
    prompt: str


class Place(SeatCommand, frozen=True):
    token: int
    at: str | None


class Chat(SeatCommand, frozen=True):
    text: str


class Claim(SeatCommand, frozen=True):
    role: str | None
    targets: tuple[str, ...] = ()
    saw: tuple[str, ...] = ()
    met: tuple[str, ...] | None = None
    does: str | None = None
    artifact: str | None = None
    by: str | None = None  # Who says it, on the one phone.


class Say(SeatCommand, frozen=True):
    what: Saying
    name: str | None = None
    by: str | None = None  # Likewise.


class Misread(SeatCommand, frozen=True):
    line: int


class Rename(SeatCommand, frozen=True):
    to: str
    name: str | None = None


class SetFace(SeatCommand, frozen=True):
    face: Annotated[str, Meta(max_length=100)] | None = None
    color: Annotated[str, Meta(max_length=100)] | None = None
    name: str | None = None


class Leave(SeatCommand, frozen=True):
    pass


class Whisper(SeatCommand, frozen=True):
    text: str


class Gesture(SeatCommand, frozen=True):
    gesture: str
    at: str | None = None


class Proclaim(SeatCommand, frozen=True):
    name: str | None = None  # Whose card is shown, if a moderator enters it.


class ConsoleCommand(SeatCommand, frozen=True):
    """From the person who moderates."""


class Enter(ConsoleCommand, frozen=True):
    prompt: str
    players: Annotated[tuple[str, ...], Meta(max_length=100)]
    does: str | None
    targets: tuple[str, ...] = ()


class Heard(ConsoleCommand, frozen=True):
    name: str
    heard: bool


class Decree(ConsoleCommand, frozen=True):
    name: str
    does: Literal["kill", "spare"] | None


class Tale(ConsoleCommand, frozen=True):
    text: str


class UsePhones(ConsoleCommand, frozen=True):
    phones: bool


class Undo(ConsoleCommand, frozen=True):
    pass


class Accuse(ConsoleCommand, frozen=True):
    prompt: str
    name: str | None


class TakeBack(ConsoleCommand, frozen=True):
    move: int | None = None  # If given, a doubled tap cannot take back two.


class HostCommand(SeatCommand, frozen=True):
    pass


class Start(HostCommand, frozen=True):
    cards: dict[str, str] | None = None


class SitOut(HostCommand, frozen=True):
    names: Annotated[tuple[str, ...], Meta(max_length=100)]


class SetGame(HostCommand, frozen=True):
    game: str


class SetModerator(HostCommand, frozen=True):
    name: str | None


class AddPlayer(HostCommand, frozen=True):
    name: str


class AddBot(HostCommand, frozen=True):
    level: str | None = None


class FillTable(HostCommand, frozen=True):
    level: str | None = None


class SetLevel(HostCommand, frozen=True):
    name: str
    level: str


class PutOut(HostCommand, frozen=True):
    name: str


class Lobby(HostCommand, frozen=True):
    pass


class Configure(HostCommand, frozen=True):
    settings: dict[str, Any]


class Reorder(HostCommand, frozen=True):
    names: tuple[str, ...]


class Kick(HostCommand, frozen=True):
    name: str


class Lock(HostCommand, frozen=True):
    locked: bool


class MakeHost(HostCommand, frozen=True):
    name: str


class SetVoice(HostCommand, frozen=True):
    device: str | None


class TestSound(HostCommand, frozen=True):
    pass


class AnswerTakeover(HostCommand, frozen=True):
    takeover: str
    allow: bool


class NameTable(HostCommand, frozen=True):
    name: str


class EndEvening(HostCommand, frozen=True):
    pass


class StepCommand(HostCommand, frozen=True, kw_only=True):
    step: str | None = None  # If given, a late or doubled tap cannot fall on the next step.


class Close(StepCommand, frozen=True):
    pass


class Pause(StepCommand, frozen=True):
    pass


class Resume(StepCommand, frozen=True):
    pass


class Extend(StepCommand, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=3600)] = 60


class SkipIntroductions(StepCommand, frozen=True):
    pass


class Abandon(StepCommand, frozen=True):
    pass


FromSeat: TypeAlias = (
    Choose
    | Withdraw
    | Place
    | Chat
    | Rename
    | SetFace
    | Leave
    | Start
    | Lobby
    | Configure
    | Reorder
    | Kick
    | Lock
    | MakeHost
    | AnswerTakeover
    | Close
    | Pause
    | Resume
    | Extend
    | Abandon
    | Whisper
    | Gesture
    | Enter
    | Heard
    | Tale
    | UsePhones
    | Undo
    | SetGame
    | SetModerator
    | AddPlayer
    | PutOut
    | SkipIntroductions
    | SetVoice
    | TestSound
    | Claim
    | AddBot
    | FillTable
    | SetLevel
    | Accuse
    | TakeBack
    | SitOut
    | Proclaim
    | Decree
    | NameTable
    | EndEvening
    | Say
    | Misread
)


# Made by the server. Commands are stored, so they carry a token's digest and never the token.


class Speak(SeatCommand, frozen=True):
    """A bot's chat or gesture, with what it means by it."""

    remark: Remark


class Open(Command, frozen=True):
    code: str
    game: str
    name: str
    digest: str
    settings: dict[str, Any]
    practice: bool = False


class Join(Command, frozen=True):
    name: str
    digest: str


class AddScreen(Command, frozen=True):
    digest: str


class AskTakeover(Command, frozen=True):
    name: str
    digest: str
    from_afar: bool = False


class CancelTakeover(Command, frozen=True):
    pass


class OfferHandoff(Command, frozen=True):
    digest: str | None  # None takes the offer back.


class RedeemHandoff(Command, frozen=True):
    handoff: str
    digest: str


class CarryOn(Command, frozen=True):
    here: tuple[int, ...]  # The seats that are connected.
    speaking: bool  # Whether the device chosen to speak is.
    chosen: bool  # The host picked the table from their list, and did not merely open its page.


class Reclaim(Command, frozen=True):
    digest: str
    name: str
    abandon: bool
    then: CarryOn


class Presence(Command, frozen=True):
    seat: int
    away_since: float | None


class Tick(Command, frozen=True):
    pass
