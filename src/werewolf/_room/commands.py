"""Everything that can be asked of a room. The docstrings of a seat's commands are the reference's words."""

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
    """Anyone with a seat may send these."""

    id: Annotated[str, Meta(max_length=200)]


class Choose(SeatCommand, frozen=True):
    """Answers a prompt until it closes, in place of any earlier answer. One that is not `sealed` counts all the same,
    but keeps the step from ending early. On one phone every answer is sealed.
    """

    prompt: str
    does: str
    targets: tuple[str, ...] = ()
    sealed: bool = True


class Withdraw(SeatCommand, frozen=True):
    """Takes an answer back."""

    prompt: str


class Place(SeatCommand, frozen=True):
    """One Night, by day: lays the token with this index in `tokens` on a position, or takes it off."""

    token: int
    at: str | None


class Chat(SeatCommand, frozen=True):
    """Says something to the table, at any time but night."""

    text: str


class Claim(SeatCommand, frozen=True):
    """A living player, by day: claims a night, with the fields of a claim file. A null `role` withdraws the claim.
    While the one phone lies on the table, the host gives the speaker as `by`.
    """

    role: str | None
    targets: tuple[str, ...] = ()
    saw: tuple[str, ...] = ()
    met: tuple[str, ...] | None = None
    does: str | None = None
    artifact: str | None = None
    by: str | None = None


class Say(SeatCommand, frozen=True):
    """A living player, by day: asks another what they `was`, whom they `suspect`, `why`, or how they will `vote`; or
    does `accuse` or `vouch` for them. `summary` and `retract` (an accusation) need no `name`. Like a claim, it is
    worded as a line of chat, counts for vows, and takes `by`.
    """

    what: Saying
    name: str | None = None
    by: str | None = None


class Misread(SeatCommand, frozen=True):
    """A living player, by day: their `line` in `you.readings` meant nothing, and any claim or accusation that it
    replaced stands again. The table is told. After others have spoken, a player's second such claim in a game counts as
    made and taken back.
    """

    line: int


class Rename(SeatCommand, frozen=True):
    """In the lobby: changes their name or, from the host, that of `name`."""

    to: str
    name: str | None = None


class SetFace(SeatCommand, frozen=True):
    """Between games. Only the host may give another's `name`. Another's face or color is refused until all are worn,
    and another's pair always. The refusal of an unknown one lists them all.
    """

    face: Annotated[str, Meta(max_length=100)] | None = None
    color: Annotated[str, Meta(max_length=100)] | None = None
    name: str | None = None


class Leave(SeatCommand, frozen=True):
    """Gives up the seat, unless it holds a card in a running game."""


class Whisper(SeatCommand, frozen=True):
    """Classic, a living player at night: it reaches the pack if they are a wolf, and otherwise only them."""

    text: str


class Gesture(SeatCommand, frozen=True):
    """Classic, a living player by day: `nod`, `shake`, `shrug`, or `point` with `at`."""

    gesture: str
    at: str | None = None


class Proclaim(SeatCommand, frozen=True):
    """Classic, by day: shows the Mayor's card. Any living player may try while `can_proclaim`, and nobody else sees a
    refusal. A moderator gives the player's `name`.
    """

    name: str | None = None


class ConsoleCommand(SeatCommand, frozen=True):
    """Only a person who moderates a classic game may send these."""


class Enter(ConsoleCommand, frozen=True):
    """Answers for those players. A null `does` takes their answer back."""

    prompt: str
    players: Annotated[tuple[str, ...], Meta(max_length=100)]
    does: str | None
    targets: tuple[str, ...] = ()


class Heard(ConsoleCommand, frozen=True):
    """By day: notes that the Drunkard spoke, or that the Alpha said the word."""

    name: str
    heard: bool


class Decree(ConsoleCommand, frozen=True):
    """In a game with a house role: kills or spares a player. Null lifts that."""

    name: str
    does: Literal["kill", "spare"] | None


class Tale(ConsoleCommand, frozen=True):
    """Gives their own tale for this round's dawn."""

    text: str


class UsePhones(ConsoleCommand, frozen=True):
    """While false, players have no prompts after the deal."""

    phones: bool


class Undo(ConsoleCommand, frozen=True):
    """Goes back from the Witch's own round to the earlier calls."""


class Accuse(ConsoleCommand, frozen=True):
    """By day: starts counting hands against a player, and drops those already entered. Null ends the count."""

    prompt: str
    name: str | None


class TakeBack(ConsoleCommand, frozen=True):
    """Undoes `last_move`. With its number as `move`, a doubled tap cannot take back two."""

    move: int | None = None


class HostCommand(SeatCommand, frozen=True):
    """The host may send these, and a person who moderates may also send `start`, `sit_out`, `lobby`, `put_out` and
    `set_moderator`.
    """


class Start(HostCommand, frozen=True):
    """Deals, from the lobby or after a game. Only a moderator may give `cards`, by player, which become the deck."""

    cards: dict[str, str] | None = None


class SitOut(HostCommand, frozen=True):
    """Between games: just these, who must be away, are not dealt in until they are back."""

    names: Annotated[tuple[str, ...], Meta(max_length=100)]


class SetGame(HostCommand, frozen=True):
    """Between games: `one-night` or `classic`. It resets the deck, the options and the house roles."""

    game: str


class SetModerator(HostCommand, frozen=True):
    """Classic, between games: a person, or null for the program. Someone with no phone gets the moderator's device, or
    else the sender's. In a game it takes null, if every player who is needed has a phone, or that game's own moderator,
    who may also send it.
    """

    name: str | None


class AddPlayer(HostCommand, frozen=True):
    """Between games: seats someone who has no phone."""

    name: str


class AddBot(HostCommand, frozen=True):
    """Between games: seats a `deducer`, a `novice` or, if the server has one, the language model `llm` or `llm:NAME`.
    By default it is like the last bot, or else a `deducer`. Seating a model, or dealing one in, needs the owner's
    permission.
    """

    level: str | None = None


class FillTable(HostCommand, frozen=True):
    """Between games: adds `next.empty` bots."""

    level: str | None = None


class SetLevel(HostCommand, frozen=True):
    """Between games: changes a bot's level."""

    name: str
    level: str


class PutOut(HostCommand, frozen=True):
    """Classic, in a game: puts a player out of it."""

    name: str


class Lobby(HostCommand, frozen=True):
    """After a game: goes back to the lobby."""


class Configure(HostCommand, frozen=True):
    """Between games: changes the settings that it names."""

    settings: dict[str, Any]


class Reorder(HostCommand, frozen=True):
    """Between games: seats everyone in this order."""

    names: tuple[str, ...]


class Kick(HostCommand, frozen=True):
    """Removes a person or a bot, unless they hold a card in a running game."""

    name: str


class Lock(HostCommand, frozen=True):
    """Keeps newcomers out, or lets them in again."""

    locked: bool


class MakeHost(HostCommand, frozen=True):
    """Hands hosting on, at any time but a night that the program runs on everyone's phones."""

    name: str


class SetVoice(HostCommand, frozen=True):
    """Picks the device that speaks, by its id in `devices`, or none."""

    device: str | None


class TestSound(HostCommand, frozen=True):
    """Has the voice speak, at any time but night."""


class AnswerTakeover(HostCommand, frozen=True):
    """Answers one of `takeovers`, by its id."""

    takeover: str
    allow: bool


class NameTable(HostCommand, frozen=True):
    """Names the table, or with an empty `name` takes its name away."""

    name: str


class EndEvening(HostCommand, frozen=True):
    """Between games, once one is finished: the view has `ceremony` until `lobby` or `start`."""


class StepCommand(HostCommand, frozen=True, kw_only=True):
    """In a game, the host or a person who moderates may send these. With the id of the view's `step`, one is refused if
    that step is over, so that a late or doubled tap cannot fall on the next.
    """

    step: str | None = None


class Close(StepCommand, frozen=True):
    """Ends the step now. If a person moderates, only they can."""


class Pause(StepCommand, frozen=True):
    """Stops the clock."""


class Resume(StepCommand, frozen=True):
    """Starts the clock again."""


class Extend(StepCommand, frozen=True):
    """Adds time."""

    seconds: Annotated[int, Meta(ge=1, le=3600)] = 60


class SkipIntroductions(StepCommand, frozen=True):
    """Classic: goes on to the first day's talk."""


class Abandon(StepCommand, frozen=True):
    """Ends the game with no result."""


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
