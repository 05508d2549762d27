"""What a role is made of. It is all data, so it can be read without being played, and stored with a game.

Being stored, a field here never changes its meaning, and a new one has a default.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import force_setattr

from werewolf._engine.effects import Become, Bite, Effect, Meet, Shift, Swap, Team
from werewolf._engine.options import Options, OptionValue
from werewolf._engine.prompts import MAY_PASS, Option
from werewolf._engine.speech import says_word
from werewolf._text import HouseWords, hold

When: TypeAlias = tuple[str, OptionValue]  # An option, and the value that it must have.


class Among(StrEnum):
    """What an action may be aimed at. `PREY` are not known to be wolves. In classic, only the `DEAD` are dead."""

    OTHERS = auto()
    ANYONE = auto()
    CENTER = auto()
    NOBODY = auto()
    PREY = auto()
    DEAD = auto()
    VICTIM = auto()


class CopyWakes(StrEnum):
    """When a player who copied the role does its part."""

    AT_ONCE = auto()
    ALONGSIDE = auto()
    AFTERWARDS = auto()


def _freeze(value: Struct, *fields: str) -> None:
    for field in fields:
        force_setattr(value, field, tuple(getattr(value, field)))


class Action(Struct, frozen=True, omit_defaults=True):
    """One thing to choose: the verb `does`, aimed at `count` targets `among` these, with these `effects` in turn.

    With `when`, it is offered only if that option has that value. In classic, `once` spends it for the game.
    Without `repeats` it cannot be aimed at the target of the step before or, in classic, of last night.
    """

    does: str
    among: Among
    effects: Sequence[Effect]
    count: int = 1
    when: When | None = None
    once: bool = False
    repeats: bool = True

    def __post_init__(self) -> None:
        _freeze(self, "effects")
        if self.among == Among.NOBODY:
            force_setattr(self, "count", 0)


class NightStep(Struct, frozen=True, omit_defaults=True):
    """One moment awake: the `first` effects happen, and then the player picks one of the `actions`.

    Unless it is `forced` they may pass, which also ends their night. With `if_alone`, the pick counts only if they met
    nobody. With `spent_together`, under that option, using one action spends them all.
    """

    actions: Sequence[Action] = ()
    first: Sequence[Effect] = ()
    forced: bool = False
    if_alone: bool = False
    spent_together: When | None = None

    def __post_init__(self) -> None:
        _freeze(self, "actions", "first")


class Vow(Struct, frozen=True, omit_defaults=True):
    """To say `word`, a key of the catalog, every day; or with none, to say nothing."""

    word: str | None = None

    def settled_by(self, text: str) -> bool:
        """Whether saying this keeps a vow to speak, or breaks one of silence."""
        return self.word is None or says_word(text, self.word)

    def broken(self, settled: bool) -> bool:
        return settled == (self.word is None)


class HouseRole(HouseWords, frozen=True, forbid_unknown_fields=True):
    """A card that a table has made up. `side` is `village`, `wolves` or `alone`. It is called `after` that role."""

    side: str | None = None
    icon: str | None = None
    after: str | None = None


class Role(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A card of `game`, which is `one-night` or `classic`. With no `night`, it sleeps.

    It is called straight `after` that role, or else last. One that `wakes_with` a role is called, is met and acts as
    that role too. `appears_as` is the card that a classic Seer takes it for. If it `shoots`, its death takes another
    player along. Adding it to a classic deck takes out one of `replaces`.
    """

    id: str
    game: str
    night: Sequence[NightStep] = ()
    team: Team = Team.VILLAGE
    unique: bool = True
    after: str | None = None
    wakes_with: str | None = None
    appears_as: str | None = None
    shoots: bool = False
    copy_wakes: CopyWakes = CopyWakes.AT_ONCE
    replaces: str | None = None
    # These two are read from the folder of a role that is not shipped.
    words: str = ""
    picture: str = ""
    # The rest are private, and refused on an author's role.
    counts_as: str | None = None  # At dawn, unless it has become something else.
    vow: Vow | None = None
    expansion: str | None = None  # The box that it comes in, if not the game's own.
    sleeps_among: str | None = None  # It is met as this role, and does not wake.
    guards: bool = False  # One Night: it casts no vote, and whoever it points at cannot die.
    first_night: bool = False  # Classic: it is called on no other.
    heir_to: str | None = None  # Classic: it acts only while no living player holds this card, which the deck needs.
    turns_into: str | None = None  # Classic: the wolves' attack does not kill it, but makes it this card.
    proclaims: bool = False  # Classic: it may show its card by day, and has two votes from then on.
    reprieved: bool = False  # Classic: the first vote that would kill it only shows its card.
    house: HouseRole | None = None  # What a house role was made from.

    def __post_init__(self) -> None:
        _freeze(self, "night")
        if self.house:
            force_setattr(self, "house", hold(self.id, self.house))


def holds(when: When | None, options: Options) -> bool:
    return when is None or options[when[0]] == when[1]


def available(step: NightStep, options: Options) -> list[Action]:
    return [action for action in step.actions if holds(action.when, options)]


def offer(step: NightStep, aims: Iterable[tuple[Action, tuple[str, ...]]]) -> tuple[Option, ...]:
    """A prompt's options, from each action and its possible targets, or none if there is nothing to choose."""
    options: tuple[Option, ...] = ()
    for action, among in aims:
        if len(among) >= action.count:
            options += (Option(action.does, among, action.count),)
    return (*options, MAY_PASS) if options and not step.forced else options


def has_effect(of: Role | Action, *kinds: type[Effect]) -> bool:
    """Under any options."""
    if isinstance(of, Action):
        return any(isinstance(effect, kinds) for effect in of.effects)
    return any(
        any(isinstance(effect, kinds) for effect in step.first)
        or any(has_effect(each, *kinds) for each in step.actions)
        for step in of.night
    )


def copies(role: Role) -> bool:
    return has_effect(role, Become)


def meets(step: NightStep) -> str | None:
    """The role whose players this step shows."""
    return next((effect.role for effect in step.first if isinstance(effect, Meet)), None)


def moves_others(role: Role) -> bool:
    """Whether it can change the card in front of another player."""
    actions = (action for step in role.night for action in step.actions)
    return any(has_effect(each, Swap, Shift, Bite) and each.among != Among.CENTER for each in actions)
