"""What a room is. Every value is frozen, so a command that fails or is not stored leaves no trace."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine import Choice, Claim, Event, Prompt, Refused, Role, Ruleset, Setup, name_key
from werewolf._engine.house import with_house
from werewolf._games import KITS, rules_of
from werewolf._room.faces import Look, fresh_look
from werewolf._room.settings import Settings
from werewolf._room.shelf import Shelf
from werewolf._talk.remarks import Remark
from werewolf._text import Words

StepName: TypeAlias = Literal[
    "deal", "choose", "learn", "day", "vote", "countdown", "dawn", "introduce", "talk", "dusk", "shot"
]
MoveKind: TypeAlias = Literal[
    "count", "hands", "entry", "heard", "put-out", "dawn", "vote", "step", "proclaim", "kill", "decree"
]
Phase: TypeAlias = Literal["lobby", "deal", "night", "day", "vote", "over"]
_STEPS: dict[Phase, tuple[StepName, ...]] = {
    "deal": ("deal",),
    "night": ("choose", "learn", "dusk"),
    "day": ("dawn", "introduce", "talk", "day"),
    "vote": ("vote", "countdown", "shot"),
}
_PHASES = {step: phase for phase, steps in _STEPS.items() for step in steps}


def device_id(digest: str) -> str:
    """What a view calls a device. It opens nothing."""
    return digest[:12]


MODEL = "llm"


def is_model(level: str | None) -> bool:
    """A named language model's level is `llm:NAME`, so that a room can tell without knowing the server's models."""
    return (level or "").partition(":")[0] == MODEL


class Seat(Struct, frozen=True):
    """A person. The seat outlives their socket, their phone and their name."""

    id: int
    name: str
    away_since: float | None = None
    phoneless: bool = False  # Only a name, which the host typed in.
    bot: str | None = None  # Its level.
    sits_out: bool = False  # Not dealt in until they are back.
    lender: int | None = None  # The seat whose device this one holds, for as long as it moderates.
    look: Look | None = None  # None only in an event that an earlier release stored.
    character: str | None = None  # A bot's. One that an earlier release stored has none.

    @property
    def has_phone(self) -> bool:
        return not (self.phoneless or self.bot)

    @property
    def thinks_slowly(self) -> bool:
        return is_model(self.bot)


class Key(Struct, frozen=True):
    """What a token opens: a seat, the public view, a wait for the host to hand a seat over, or nothing any more."""

    opens: Literal["seat", "screen", "takeover", "nothing"]
    seat: int | None = None
    why: str = ""  # Why it opens nothing.
    asked_at: float = 0  # For a takeover. One that an earlier release stored has none.
    from_afar: bool = False  # A takeover asked for by the public link, which only a person can allow.


class Handoff(Struct, frozen=True):
    """A one-use code that moves a seat to another device."""

    digest: str
    seat: int
    expires: float


class Timer(Struct, frozen=True):
    """A step ends at `deadline`, or from `earliest` on if everyone has answered."""

    earliest: float
    deadline: float | None
    paused_at: float | None = None
    closing: float | None = None  # A last chance to change votes, which also ends the step.
    closing_on: str | None = None  # Who would have died when it began.


class CallTurn(Struct, frozen=True, tag="call"):
    """A part of a night with eyes closed. A call is `wake`, or `choose` and then `see`, and it ends with `sleep`."""

    name: str
    part: Literal["wake", "choose", "see", "sleep"]
    awake: tuple[str, ...] = ()
    together: bool = False  # Those who are awake see each other while they choose.
    again: bool = False  # It is a later step of the call before.


class PassTurn(Struct, frozen=True, tag="pass"):
    """Whom the one phone is for, or None while it lies on the table."""

    to: str | None
    taken: bool = False


class Step(Struct, frozen=True):
    """One question put to the whole table. Its number is public, and is every prompt's id."""

    number: int
    name: StepName
    prompts: dict[str, Prompt]
    timer: Timer
    fixed: bool = False  # Runs to its deadline even if everyone has answered.
    manual: bool = False  # Ends only when the moderator says so.
    pack: tuple[str, ...] = ()  # These see each other's answers, and have to agree.
    speaker: str | None = None
    turn: CallTurn | PassTurn | None = None
    turns: int = 0  # How many came before this one. Each has a number of its own.
    buttons: tuple[str, ...] = ()  # The verbs with no target that anyone might be offered.

    @property
    def open_vote(self) -> bool:
        return self.name == "day" and any(prompt.about == "vote" for prompt in self.prompts.values())

    @property
    def opened(self) -> int:
        """The number that the step began with."""
        return self.number - self.turns


class Reading(Struct, frozen=True):
    """What a typed line was taken for, and what stood before it."""

    line: int
    index: int  # In the game's talk.
    words: Words  # Empty if the bots could make nothing of it.
    claim_before: Claim | None
    accused_before: str | None


class Stand(Struct, frozen=True):
    """Where a player's talk today has left them."""

    accuses: str | None = None
    readings: tuple[Reading, ...] = ()  # The latest, but for any whose claim or accusation has been replaced.


class Play(Struct, frozen=True):
    """One game's record. `cast` says which seat plays under which name."""

    setup: Setup
    cast: dict[int, str]
    events: Sequence[Event] = ()  # Add to a `Sequence` here with `log.grown`.
    # The same again in two parts, so that a long day's talk does not slow every view.
    plot: tuple[Event, ...] = ()  # All but the words said.
    said_today: dict[str, Sequence[str]] = {}
    luck: int = 0  # Picks the tales and trades.
    notebook: int | None = None  # The seat that has seen every card.
    tales: dict[int, str] = {}  # The moderator's own, by round.
    one_phone: bool = False
    real_cards: bool = False
    seed: int = 0  # The bots' dice. Unlike `luck`, nothing that the table sees may give it away.
    talk: Sequence[tuple[int, Remark]] = ()  # What the players have said, each with its round.
    claims: dict[str, Claim] = {}  # Those that stand.
    heard: frozenset[str] = frozenset()  # Whom the moderator heard today say a vow's word, or break its silence.
    at: float = 0  # When it was dealt. One that an earlier release stored has no time.
    looks: dict[str, Look] = {}  # As at the deal, for whoever has left since.
    stands: dict[str, Stand] = {}
    pardoned: frozenset[str] = frozenset()  # Who has withdrawn the reading of a claim after others had spoken.

    @property
    def rules(self) -> Ruleset:
        return rules_of(self.setup)


class Move(Struct, frozen=True):
    """Something that a person who moderates can take back, with how things stood before it."""

    number: int
    what: MoveKind
    name: str | None  # Whom it was about.
    at: float
    length: int  # Of the game's record.
    answers: dict[str, Choice | None]  # Those that it changed.
    accused: str | None
    heard: tuple[str, ...]
    step: Step | None  # If it changed the step, or ended it.
    ended_step: bool
    entered: tuple[str, ...] = ()  # Those of `answers` that the moderator had entered.


class ChatLine(Struct, frozen=True, omit_defaults=True):
    id: int
    by: str
    text: str
    gesture: str | None = None
    at: str | None = None
    understood: str | None = None  # The claim that typed words were taken for.
    # For other languages: how to say `text`, if the program wrote it, and `understood`.
    words: Words = ()
    taken_for: Words = ()
    asks: tuple[str, ...] = ()
    to: tuple[str, ...] = ()


class Whisper(Struct, frozen=True):
    """It has no number, since a gap in the numbers would show that someone else had whispered."""

    by: str
    text: str
    to: tuple[str, ...]


class Notice(Struct, frozen=True):
    """Something that the whole table is told."""

    id: int
    kind: str
    name: str


class Room(Struct, frozen=True):
    code: str = ""
    game: str = ""
    opened_at: float = 0
    settings: Settings = Settings()
    name: str = ""
    locked: bool = False
    roles: tuple[Role, ...] = ()  # Those that a server has brought, beyond the shipped ones.

    seats: tuple[Seat, ...] = ()
    host: int = 1
    moderator: int | None = None
    phones: bool = False  # Whether a moderator lets players choose on their phones.
    keys: dict[str, Key] = {}  # By the token's digest.
    handoff: Handoff | None = None
    voice: str = ""  # The digest of the device chosen to speak.
    silent: bool = False
    away_at_dusk: frozenset[int] = frozenset()

    play: Play | None = None
    step: Step | None = None
    answers: dict[str, Choice] = {}
    unsealed: frozenset[str] = frozenset()  # Their answers count, but they have not said that they are done.
    entered: frozenset[str] = frozenset()  # A moderator answered for them last, not they themselves.
    accused: str | None = None  # Against whom a moderator is counting hands.
    moves: tuple[Move, ...] = ()
    tokens: dict[int, str] = {}  # Role tokens that have been placed, by their index in the deck.
    finished: Shelf[Play] = Shelf()
    past_evenings: int = 0  # So many of those belong to evenings that are over.
    gathered_at: float = 0  # When the table was last carried on.
    ceremony: bool = False  # The evening's awards are on show.

    chat: tuple[ChatLine, ...] = ()
    notices: tuple[Notice, ...] = ()
    whispers: tuple[Whisper, ...] = ()
    graveyard: tuple[ChatLine, ...] = ()

    last_seat: int = 0
    last_step: int = 0
    last_line: int = 0
    last_move: int = 0
    earlier: int = 0  # The lines up to this one were said before the latest deal.

    @property
    def ruleset(self) -> Ruleset:
        return with_house(KITS[self.game].rules.with_roles(self.roles), self.settings.house_roles or ())

    @property
    def phase(self) -> Phase:
        if self.step:
            return _PHASES[self.step.name]
        return "over" if self.play else "lobby"

    @property
    def open_prompts(self) -> dict[str, Prompt]:
        """Those that players can answer from their own phones."""
        step = self.step
        if not step or step.name == "countdown":
            return {}
        if isinstance(step.turn, CallTurn):
            choosing = step.turn.awake if step.turn.part != "see" else ()
            return {player: step.prompts[player] for player in choosing if player in step.prompts}
        # A bot can neither point nor hold the phone, so it is still asked.
        if self.passed_round or (step.manual and step.name != "deal" and not self.phones):
            return {seat.name: step.prompts[seat.name] for seat in self.seats if seat.bot and seat.name in step.prompts}
        return step.prompts

    @property
    def passed_round(self) -> bool:
        """Whether the game on the table is played on the host's device alone."""
        return self.play is not None and self.play.one_phone

    @property
    def slow_thinkers(self) -> bool:
        """A language model takes seconds over a real choice and none over a decoy, so its nights run a fixed time."""
        return any(seat.thinks_slowly for seat in self.seats)

    @property
    def next_players(self) -> tuple[Seat, ...]:
        """Those who would be dealt in now. Anyone beyond the game's limit watches, and a bot before a person."""
        willing = [seat for seat in self.seats if seat.id != self.moderator and not seat.sits_out]
        left_out = sorted(willing, key=lambda seat: bool(seat.bot))[self.ruleset.players[-1] :]
        return tuple(seat for seat in willing if seat not in left_out)

    def dressed(self, seat: Seat) -> Seat:
        """A newcomer, with a look that is nobody else's here or in the game on show."""
        worn = [other.look for other in self.seats if other.look]
        worn += [look for look in self.play.looks.values() if look not in worn] if self.play else []
        return replace(seat, look=fresh_look((*self.seats, seat)[0].name, seat.bot, worn))

    def sealed(self, player: str) -> bool:
        return player in self.answers and player not in self.unsealed

    def shown_away(self, seat: Seat) -> bool:
        """At night a player's stays as it was at dusk, since a phone that falls asleep has little to do."""
        if self.phase == "night" and seat.id != self.moderator:
            return seat.id in self.away_at_dusk
        return seat.away_since is not None

    def seat(self, seat_id: int | None) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        raise LookupError(seat_id)

    def named(self, name: str) -> Seat | None:
        key = name_key(name)
        return next((seat for seat in self.seats if name_key(seat.name) == key), None)

    def find(self, name: str) -> Seat:
        if seat := self.named(name):
            return seat
        raise Refused("unknown-player", name=name, known=[seat.name for seat in self.seats])

    def key(self, digest: str) -> Key:
        """What this token opens. Refuses one that opens nothing, saying why if that is known."""
        key = self.keys.get(digest)
        if key is None or key.opens == "nothing":
            raise Refused(key.why if key else "wrong-token")
        return key

    def holder(self, digest: str) -> Seat:
        key = self.key(digest)
        if key.opens != "seat":
            raise Refused("not-seated")
        return self.seat(key.seat)

    def takeovers(self) -> dict[str, Key]:
        return {digest: key for digest, key in self.keys.items() if key.opens == "takeover"}
