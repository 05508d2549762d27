"""What the host can set, and the deck that follows from it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import replace

from werewolf._engine import Options, Refused, Ruleset, Team, settle_options
from werewolf._engine.house import checked_house, with_house
from werewolf._engine.named_deck import NamedDeck
from werewolf._engine.role import HouseRole
from werewolf._engine.vocabulary import card_called
from werewolf._games import KITS
from werewolf._text import ENGLISH, LANGUAGES

_LARGEST_DECK = 60  # Room to add cards before taking others out.
_MORE_TIME = 3  # Hearing a screen and stepping through it takes about this much longer than a glance and a tap.


def _is(description: str, **bounds: Any) -> Meta:
    return Meta(description=description, **bounds)


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """A room's settings. Those with no default are there only while they are set."""

    pace: Annotated[
        Literal["normal", "brisk"],
        _is("`brisk` ends each step as soon as everyone has answered, with no shortest night and no countdown."),
    ] = "normal"
    deck: Annotated[
        Annotated[tuple[str, ...], Meta(max_length=_LARGEST_DECK)] | None,
        _is("The cards, with any center wolf last, or null for the suggested deck. Villagers fill a classic deck up."),
    ] = None
    named_deck: Annotated[str | UnsetType, _is("A named deck's id. It and `deck` each clear the other.")] = UNSET
    wolves_follow: Annotated[bool, _is("Classic, sent with `deck`: it takes the suggested number of wolves.")] = False
    options: Annotated[Options, _is("The game's options. Any that is not named stays as it was.")] = {}
    left_out: Annotated[tuple[str, ...] | UnsetType, _is("One Night: the artifacts that are not in the pile.")] = UNSET
    night_min_seconds: Annotated[int, _is("One Night: the shortest night.", ge=0, le=600)] = 20
    night_max_seconds: Annotated[int, _is("One Night: the longest night.", ge=3, le=600)] = 60
    full_night: Annotated[bool, _is("One Night: the night runs its full time, unless the pace is brisk.")] = False
    keep_notes: Annotated[bool, _is("One Night: what a player learned can still be read by day.")] = True
    day_seconds: Annotated[Annotated[int, Meta(ge=3, le=3600)] | None, _is("The day, or null for no limit.")] = 300
    vote_seconds: Annotated[int, _is("One Night's vote.", ge=3, le=600)] = 30
    night_seconds: Annotated[int, _is("Classic: the night, with up to three wolves.", ge=3, le=600)] = 40
    talk: Annotated[Literal["aloud", "typed"], _is("How people talk, for bots and for judging vows.")] = "aloud"
    way: Annotated[Literal["at-once", "eyes-closed", "one-phone"], _is("How the night is played.")] = "at-once"
    call_seconds: Annotated[
        int, _is("Each call of a night with eyes closed, at any pace, after the time to speak it.", ge=3, le=120)
    ] = 15
    more_time: Annotated[bool, _is(f"Every time limit is {_MORE_TIME} times as long.")] = False
    language: Annotated[
        str, _is(f"Of the narration and of bots' names: {', '.join(LANGUAGES)}. Each device reads in its own.")
    ] = ENGLISH
    house_roles: Annotated[
        tuple[HouseRole, ...] | UnsetType,
        _is("They replace the room's. `deck` may name one, and loses any that has gone. Views know each by an id."),
    ] = UNSET

    def allowing(self, seconds: float) -> float:
        """How long this table gets for something that usually has so many seconds."""
        return seconds * _MORE_TIME if self.more_time else seconds


def changed(settings: Settings, changes: Mapping[str, Any], book: Ruleset) -> Settings:
    """The settings with these changes. Whatever is not named, options included, stays as it was."""
    literal_deck = {"wolves_follow": False} if "deck" in changes else {}
    fields = {name: value for name, value in msgspec.structs.asdict(settings).items() if value is not UNSET}
    fields |= literal_deck | dict(changes)
    if changes.get("named_deck") is not None:
        if changes.get("deck") is not None:
            raise Refused("two-decks")
        fields |= {"deck": None, "wolves_follow": False}
    elif "deck" in changes or "named_deck" in changes:
        fields.pop("named_deck", None)
    if isinstance(fields["options"], dict):
        fields["options"] = settle_options(settings.options | fields["options"], book.options)
    try:
        new = msgspec.convert(fields, Settings)
    except msgspec.ValidationError as error:
        raise Refused("bad-settings", cause=str(error).replace("$.", "")) from None
    if new.night_min_seconds > new.night_max_seconds:
        raise Refused("night-times", least=new.night_min_seconds, most=new.night_max_seconds)
    if "language" in changes and new.language not in LANGUAGES:
        raise Refused("unknown-language", language=new.language, known=LANGUAGES)
    if "house_roles" in changes or new.house_roles:
        new, book = _housed(new, changes, book)
    book.check_artifacts(new.left_out or ())
    if new.deck is not None:
        book.check_deck(new.deck)  # Its size is checked at the deal, since people are still arriving.
        book.check_unshuffled(new.deck)
    if new.named_deck is not UNSET and "named_deck" in changes:
        book.named_deck(new.named_deck)
    return new


def _housed(new: Settings, changes: Mapping[str, Any], old: Ruleset) -> tuple[Settings, Ruleset]:
    """A deck may name a house role by its name, and loses one that has gone."""
    book = KITS[old.id].rules.with_roles([role for role in old.added if not role.house])
    house = checked_house(book, new.house_roles or ()) if "house_roles" in changes else new.house_roles or ()
    book, deck = with_house(book, house), new.deck
    if deck and "deck" in changes:
        deck = tuple(card_called(card, [role.id for role in book.added if role.house]) for card in deck)
    elif deck:
        deck = tuple(card for card in deck if card in book.roles)
    return replace(new, house_roles=house or UNSET, deck=deck), book


def named_deck(settings: Settings, book: Ruleset) -> NamedDeck | None:
    """A stored room may name one that is no longer offered."""
    return next((deck for deck in book.named_decks if deck.id == settings.named_deck), None)


def deck_for(settings: Settings, players: int, book: Ruleset) -> tuple[str, ...]:
    """The host's deck or else the suggested one, for the nearest number that can play."""
    players = max(players, book.players[0])
    if named := named_deck(settings, book):
        return named.cards(players, book.filler)
    if settings.deck is None:
        return book.suggest(players)
    if book.filler is None:
        return settings.deck
    chosen = tuple(card for card in settings.deck if card != book.filler)
    if settings.wolves_follow:
        chosen = tuple(card for card in chosen if card != "werewolf")
        leaders = sum(book.roles[card].replaces == "werewolf" for card in chosen)
        chosen += ("werewolf",) * (book.suggest(players).count("werewolf") - leaders)
    return chosen + (book.filler,) * (players - len(chosen))


def check_playable(deck: tuple[str, ...], players: int, book: Ruleset) -> None:
    book.check_deck(deck, players)
    book.check_sides(deck)
    if all(book.roles[card].team in (Team.WOLF, Team.MINION) for card in deck):
        raise Refused("deck-all-wolves")
