"""The view, typed once. Its JSON Schema, the pages' types and the reference are made from this.

After a change, run `scripts/uv run python -m scripts.write_reference`.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, NotRequired, TypeAlias, TypedDict

from msgspec import Meta, Struct

from werewolf._engine import Choice, Option
from werewolf._games.classic.story import Chapter
from werewolf._games.one_night.sentences import Moment
from werewolf._room.settings import Settings
from werewolf._room.state import MoveKind, Notice, Phase, StepName

Names: TypeAlias = Sequence[str]
Sentences: TypeAlias = Sequence[str]


def _is(description: str) -> Meta:
    return Meta(description=description)


class Said(Struct, frozen=True, omit_defaults=True):
    """A line of chat. What people type is never translated."""

    id: int
    by: str
    text: str
    gesture: str | None = None
    at: Annotated[str | None, _is("Whom a gesture points at.")] = None
    understood: Annotated[str | None, _is("The claim that the words were taken for.")] = None
    asks: Annotated[tuple[str, ...], _is("Whom it asks what they were.")] = ()
    to: Annotated[tuple[str, ...], _is("Whom else it addresses or answers.")] = ()


class CueLine(Struct, frozen=True, omit_defaults=True):
    """`key` names a clip, and is private to the pages. With `text`, that is said where the browser can speak."""

    key: str | None = None
    text: str | None = None


class Cue(Struct, frozen=True):
    """What the voice says, once for each `id`. The lines are in the room's language."""

    id: str
    lines: tuple[CueLine, ...]
    caption: Annotated[str | None, _is("Null where the view already shows the same words.")]
    bed: Annotated[Literal["night", "drums"] | None, _is("The sound behind it.")] = None
    last_minute: Annotated[str | None, _is("Said with a minute of the step left.")] = None


class Fate(TypedDict, total=False):
    dead: bool
    card: Annotated[str | None, _is("Classic: if it has been shown. One Night: by day, if it lies face up.")]
    shielded: Annotated[bool, _is("One Night, by day.")]
    artifact: Annotated[bool, _is("One Night, by day: whether they have one.")]
    vote: Annotated[str | None, _is("Classic: in an open vote.")]
    votes: Annotated[int, _is("Classic: how many they have, if more than one.")]


class Person(Fate):
    """A player or a watcher."""

    name: str
    face: NotRequired[Annotated[str, _is("With `color`, it is nobody else's. It says nothing of their card.")]]
    color: NotRequired[str]
    host: bool
    away: Annotated[bool, _is("At night a player's stays as it was at dusk.")]
    done: Annotated[bool, _is("Their answer is sealed. At night it is false.")]
    bot: NotRequired[Annotated[str, _is("Its level.")]]
    character: NotRequired[Annotated[str, _is("A built-in bot's. It stays with the seat, whatever the card.")]]
    phoneless: NotRequired[bool]
    sits_out: NotRequired[bool]
    left: NotRequired[bool]
    next: NotRequired[Annotated[bool, _is("For a watcher: whether they would be dealt in.")]]


class Prompt(TypedDict):
    """A question for this seat, which `choose` answers."""

    id: Annotated[str, _is("What `choose` gives as its `prompt`.")]
    about: Annotated[str, _is("The role that is acting, or `vote`, `ready`, `decoy`, `cover` or `honour`.")]
    text: str | None
    options: Annotated[Sequence[Option], _is("Every way to answer.")]
    answer: Annotated[Choice | None, _is("The seat's answer so far.")]
    sealed: Annotated[bool, _is("Whether the table need no longer wait for it.")]


class Seen(TypedDict):
    at: str
    card: str


class Shown(TypedDict):
    cards: Mapping[str, str]
    players: Names


class PackPick(TypedDict):
    name: str
    answer: Choice | None


class Whispered(TypedDict):
    by: str
    text: str


class Reading(TypedDict):
    """What a line that the viewer typed was taken for. `misread` withdraws it."""

    line: Annotated[int, _is("Its `id` in `chat`.")]
    text: Annotated[str | None, _is("Null if it was aimed at a bot, and meant nothing to the bots.")]


class Knowledge(TypedDict, total=False):
    awake: Annotated[bool, _is("With eyes closed: whether this call is theirs.")]
    shown: Annotated[Shown, _is("With eyes closed: what they see now.")]
    met: Annotated[Names | None, _is("Whom they woke to see, such as the other wolves.")]
    notes: Annotated[Sentences, _is("What the night told them. Without `keep_notes`, One Night's are gone by day.")]
    seen: Annotated[Sequence[Seen], _is("The cards that they looked at, in order.")]
    became: Annotated[str | None, _is("The role that they copied or were turned into.")]
    turned: Annotated[str, _is("One Night: what the card that they were dealt has turned into.")]
    asleep: Annotated[Names, _is("One Night: those of `met` who did not wake.")]
    artifact: Annotated[str, _is("One Night: the one that they hold.")]
    alive: bool
    lover: Annotated[str, _is("Classic: whom they were made to love, unless they have outlived the bond.")]
    pack: Annotated[Sequence[PackPick], _is("Classic: the other wolves' answers.")]
    whispers: Sequence[Whispered]
    graveyard: Annotated[Sequence[Said] | None, _is("Classic: the dead's chat, if they may read it.")]
    reminder: Annotated[str, _is("Classic, by day: how their vow stands.")]
    warning: Annotated[str | None, _is("Classic, by day: what speaking would cost them.")]
    accuses: Annotated[str, _is("By day: whom they last accused today, unless they took it back.")]
    readings: Annotated[Sequence[Reading], _is("By day: the last five, but for any that later words replaced.")]


class You(Knowledge):
    """Whoever holds the device."""

    name: str
    host: bool
    card: Annotated[str | None, _is("The card dealt.")]


class Result(TypedDict):
    """A finished game."""

    dead: Names
    winners: Names
    rule: Annotated[str, _is("The name of the rule that decided it.")]
    headline: str
    reason: str
    deaths: Sentences
    cards: Mapping[str, str]
    dealt: NotRequired[Annotated[Mapping[str, str], _is("One Night: the cards before the night.")]]
    roles: NotRequired[Annotated[Mapping[str, str], _is("One Night: what each player counted as.")]]
    votes: NotRequired[Annotated[Mapping[str, str], _is("One Night: by voter.")]]
    guarded: NotRequired[Annotated[Mapping[str, str], _is("One Night: the `votes` that protected.")]]
    artifacts: NotRequired[Annotated[Mapping[str, str], _is("One Night: by holder.")]]
    late: NotRequired[Annotated[Sentences, _is("One Night: the votes that timed out.")]]
    night: NotRequired[Annotated[Sequence[Moment], _is("One Night: all that was done, in order.")]]
    recap: NotRequired[Annotated[Sequence[Chapter], _is("Classic: the story of each night and day.")]]
    draw: NotRequired[Annotated[bool, _is("Classic: no side won.")]]
    lovers_won: NotRequired[Annotated[bool, _is("Classic: they won as the last two.")]]
    remarks: NotRequired[Annotated[Mapping[str, str], _is("Classic: by player, what the card does not tell.")]]


class StandingClaim(TypedDict):
    by: str
    role: str
    targets: Names
    saw: Sequence[str]
    met: Names | None
    does: NotRequired[str]
    artifact: NotRequired[str]
    text: str


class Tally(TypedDict):
    votes: Mapping[str, int]
    needed: int | None
    condemned: str | None
    last_chance: bool


class Problem(TypedDict):
    why: str
    reason: str


class NextGame(TypedDict):
    """The game that `start` would deal."""

    players: int
    names: Names
    away: Names
    deck: Sequence[str]
    empty: Annotated[int, _is("How many bots `fill_table` would add.")]
    problem: Annotated[Problem | None, _is("While there is one, `start` is refused.")]
    warnings: Sentences


class Aftermath(TypedDict):
    """What would come of a death."""

    follows: Sentences
    ends_game: bool


class NotebookEntry(TypedDict):
    name: str
    card: str
    alive: bool
    marked: bool
    spent: Sequence[str]
    heard: bool | None
    lover: NotRequired[Annotated[str, _is("While the bond holds.")]]
    became: NotRequired[Annotated[str, _is("The card that they were turned into.")]]
    shown: NotRequired[Annotated[bool, _is("They have used a power that shows their card.")]]
    decree: NotRequired[Annotated[str, _is("`kill` or `spare`, until this night or day ends.")]]
    if_killed: NotRequired[Annotated[Aftermath, _is("By day, in a game with a house role.")]]


class ConsoleCall(TypedDict):
    role: str
    line: str
    players: Names
    options: Sequence[Option]
    answers: Mapping[str, Choice | None]
    hint: str | None


class Console(TypedDict):
    """Every secret, for a person who moderates."""

    line: Annotated[str | None, _is("To read out.")]
    notebook: Sequence[NotebookEntry]
    calls: Sequence[ConsoleCall]
    preview: Annotated[
        Sentences, _is("What would come of the night if it ended now, or of a vote or a shot that leads to more.")
    ]
    will_mark: Names
    more_calls: bool
    can_undo: bool
    ends_game: bool
    accused: str | None
    tale: str


class Device(TypedDict):
    id: str
    name: Annotated[str | None, _is("Null for a screen.")]


class Absence(TypedDict):
    name: str
    job: Literal["host", "moderator"]
    until: Annotated[float | None, _is("When the job passes on.")]


class Calling(TypedDict):
    """With eyes closed. Only those who are called have a prompt."""

    name: str
    part: Annotated[Literal["wake", "choose", "see", "sleep"], _is("`wake`, or `choose` and then `see`; last `sleep`.")]


class Passing(TypedDict):
    """The one phone answers the prompt `take` for `to`. It then has their `you` and prompt. An answer is final."""

    to: str | None
    taken: bool


class CurrentStep(TypedDict):
    id: str
    name: StepName


class Takeover(TypedDict):
    id: str
    name: str


class Speaker(TypedDict):
    name: str
    trade: str


class Spectacle(TypedDict):
    """Something that the whole table watches `name` do."""

    kind: Literal["grief", "took-aim", "shot", "reprieved", "proclaimed"]
    name: str
    at: Annotated[str | None, _is("Who was shot.")]
    text: str


class RoleToken(TypedDict):
    role: str
    at: str | None


class LastMove(TypedDict):
    number: int
    what: MoveKind
    name: str | None


class Score(TypedDict):
    name: str
    won: int
    played: int


class Winner(TypedDict):
    name: str
    grounds: str


class Award(TypedDict):
    id: str
    title: str
    winners: Sequence[Winner]


class Ceremony(TypedDict):
    """How an evening ended, counting only its own games."""

    games: int
    awards: Sequence[Award]
    scores: Annotated[Sequence[Score], _is("The best first.")]


class Group(TypedDict, total=False):
    name: Annotated[str, _is("The table's, if it has one.")]
    ceremony: Annotated[Ceremony, _is("In the lobby, from `end_evening` until `lobby` or `start`.")]


# The pieces of a view. Each is worked out, and kept, by itself.


class Heading(TypedDict):
    code: str
    game: str
    phase: Phase


class Course(TypedDict, total=False):
    round: Annotated[int, _is("One Night: the round of the night. Classic: the number of the night and its day.")]
    rounds: Annotated[int, _is("One Night: how many the night has.")]
    late_night: Annotated[bool, _is("Whether the night is past its first choice.")]
    news: Annotated[Sentences, _is("Classic: the dawn's tale, or what came of the vote.")]
    moments: Annotated[Sequence[Spectacle], _is("Classic: those of the `news` and of today, in order.")]
    lovers_wake: Annotated[bool, _is("Classic: whether everyone should now look if they are in love.")]
    can_proclaim: Annotated[bool, _is("Classic: whether the deck has a card that `proclaim` could still show.")]
    found: Annotated[Sentences, _is("One Night, by day: what lies on the table, if anything does.")]
    speaker: Annotated[Speaker | None, _is("Classic: who is introducing themselves.")]


class Scene(Heading, Course, Group):
    step: CurrentStep | None
    buttons: Annotated[Sequence[str], _is("The verbs with no target that anyone might be offered in this step.")]
    deadline: Annotated[float | None, _is("In Unix time.")]
    paused: Annotated[float | None, _is("While paused, the seconds left.")]
    deck: Annotated[Sequence[str], _is("In wake order, but for a center wolf, which is last.")]
    center: Annotated[Sequence[str], _is("The center positions of that deck.")]
    added: Annotated[Sequence[Any], _is("The deck's roles that are not shipped, in a form private to the pages.")]
    settings: Settings
    locked: bool
    games: Annotated[int, _is("How many have been finished.")]
    next: NextGame | None
    earlier: Annotated[int, _is("The lines and notices up to this `id` came before the latest deal.")]
    moderator: Annotated[str | None, _is("One of those `waiting`, or null for the program.")]
    phones: Annotated[bool, _is("Whether a moderator lets phones choose.")]
    real_cards: Annotated[bool, _is("Whether the moderator dealt this game.")]
    one_phone: Annotated[bool, _is("Whether this game is on the host's device.")]
    passing: Passing | None
    call: Calling | None
    absent: Annotated[Sequence[Absence], _is("A host or a moderator who is away.")]
    takeovers: Annotated[Sequence[Takeover], _is("Requests for seats.")]
    voice: Annotated[Device | None, _is("The device that speaks.")]
    cue: Cue | None
    result: Annotated[Result | None, _is("Null until the game is over.")]


class Marks(TypedDict):
    tokens: Annotated[Sequence[RoleToken], _is("One Night: one for each card.")]
    tally: NotRequired[Annotated[Tally | None, _is("Classic: during the talk.")]]


class Seating(Marks):
    seats: Annotated[Sequence[Person], _is("The players, in order.")]
    waiting: Annotated[Sequence[Person], _is("The watchers.")]


class Talk(TypedDict):
    chat: Annotated[Sequence[Said], _is("The last 50, numbered together with the last 10 `notices`.")]
    notices: Sequence[Notice]
    aloud: NotRequired[Annotated[str, _is("The last line in the room's language, if the program wrote it in another.")]]


class Own(TypedDict):
    you: Annotated[You | None, _is("Null for a screen.")]
    prompt: Annotated[Prompt | None, _is("Null while nothing is asked of this seat.")]
    speaks: Annotated[bool, _is("Whether this device is the voice.")]
    devices: NotRequired[Annotated[Sequence[Device], _is("For the host: those that could speak.")]]
    console: NotRequired[Console]
    last_move: NotRequired[Annotated[LastMove, _is("For the moderator: what `take_back` would undo.")]]
    program_can_run: NotRequired[Annotated[bool, _is("For the host and the moderator: whether it could take over.")]]
    may_resume: NotRequired[Annotated[bool, _is("For a moderator whom the program has replaced.")]]


class View(Scene, Seating, Talk, Own):
    """All that one device is shown."""

    claims: Annotated[Sequence[StandingClaim], _is("The oldest first.")]


class Unseated(Heading):
    seats: Sequence[Person]
    you: None
    prompt: None
    deadline: None
    result: None


class Asking(TypedDict):
    asking: Annotated[str, _is("The seat's name.")]
    unanswered: Annotated[float | None, _is("When the request would go through by itself.")]


class TakeoverView(Unseated, Asking):
    """In place of the view, for a token that waits to take a seat over. Its `seats` are empty."""
