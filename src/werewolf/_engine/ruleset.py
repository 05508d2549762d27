"""A game's roles and options, and what can be known of it without playing it."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, MutableSequence, Sequence
from functools import lru_cache
from importlib import import_module
from itertools import filterfalse
from typing import Any, ClassVar, Protocol, Self

from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine.conditions import ALWAYS, Check, Condition, Facts, enforce
from werewolf._engine.effects import Bestow, Reveal, Team
from werewolf._engine.named_deck import NamedDeck
from werewolf._engine.nearest import nearest
from werewolf._engine.options import Options, OptionValue
from werewolf._engine.record import Setup
from werewolf._engine.refused import Refused
from werewolf._engine.role import Action, NightStep, Role, available, has_effect
from werewolf._engine.stage import Call
from werewolf._engine.vocabulary import game_with_card
from werewolf._text import learn


class Shuffler(Protocol):
    def shuffle(self, cards: MutableSequence[Any], /) -> None: ...


def shipped(package: str, wake_order: Iterable[str]) -> dict[str, Role]:
    """The roles in these folders of a package."""
    return {name: import_module(f"{package}.{name.replace('-', '_')}.role").ROLE for name in wake_order}


class Ruleset(Struct, frozen=True, eq=False):
    """`roles` is in wake order, and `added` are those of them that are not shipped. Each game has a subclass."""

    id: ClassVar[str]
    players: ClassVar[range]
    options: ClassVar[Mapping[str, tuple[OptionValue, ...]]]
    box: ClassVar[tuple[str, ...]]  # The cards that anyone is taken to own. A new role does not join it.
    named_decks: ClassVar[tuple[NamedDeck, ...]] = ()
    filler: ClassVar[str | None] = None  # It makes a deck up to size.
    shows_by_night: ClassVar[bool] = False  # What a call shows is seen there and then, not at dawn.
    takes_moderator: ClassVar[bool] = False
    many_nights: ClassVar[bool] = False

    roles: Mapping[str, Role]
    added: tuple[Role, ...] = ()
    center: tuple[str, ...] = ()  # Its positions. `for_deck` knows of any more that a deck brings.

    def suggest(self, players: int) -> tuple[str, ...]:
        """A good deck for this many."""
        raise NotImplementedError

    def goal(self, card: str) -> str:
        """Names the sentence that says how this card wins."""
        raise NotImplementedError

    def calls(self, deck: Collection[str], options: Options) -> list[Call]:
        """A whole night, in the order in which a person would call it."""
        raise NotImplementedError

    def faults(self, role: Role) -> Iterator[str]:
        """Names whatever this game cannot play about a role that somebody wrote."""
        raise NotImplementedError

    def slips(self, left_out: tuple[str, ...] = ()) -> Mapping[str, Condition]:
        """Whatever could be legal about a deck, but probably a slip, by its name."""
        return {}

    def side_checks(self) -> Sequence[Check]:
        """What the rules ask of a deck's sides."""
        return ()

    def seatings(self) -> list[tuple[Condition, int]]:
        """Each size that the center can have, after which decks give it that size."""
        return [(ALWAYS, len(self.center))]

    def facts(self, deck: Collection[str], **choices: object) -> Facts:
        cards = tuple(deck)
        return Facts(cards, cards[: len(cards) - len(self.unshuffled(cards))], choices)

    def warnings(self, deck: Collection[str], left_out: Collection[str] = ()) -> list[str]:
        """Names whatever is legal about this deck, but probably a slip."""
        facts = self.facts(deck)
        return [name for name, slip in self.slips(tuple(left_out)).items() if slip.holds(facts)]

    def check_sides(self, deck: Collection[str]) -> None:
        """Refuses a deck whose sides the rules do not allow."""
        enforce(self.side_checks(), self.facts(deck))

    def check_unshuffled(self, deck: Collection[str]) -> None:
        """Refuses a deck that does not end with what its cards need laid in the center."""

    def named_deck(self, name: str) -> NamedDeck:
        decks = {deck.id: deck for deck in self.named_decks}
        if name not in decks:
            raise Refused("unknown-deck", name=name, nearest=nearest(name, decks))
        return decks[name]

    def for_deck(self, deck: Collection[str]) -> Self:
        """With the center that these cards need."""
        return self

    def unshuffled(self, deck: Sequence[str]) -> tuple[str, ...]:
        """The deck's last cards, which are laid in the center for all to see."""
        return ()

    def artifacts(self, deck: Iterable[str]) -> dict[str, str | None]:
        """Those that these cards can give out, each with the role that its holder counts as."""
        return {}

    def left_out(self, deck: Iterable[str], pile: Sequence[str] | None) -> tuple[str, ...]:
        """The deck's artifacts that are not in a pile that somebody has listed. None stands for them all."""
        if pile is None:
            return ()
        self.check_artifacts(pile)
        return tuple(each for each in self.artifacts(deck) if each not in pile)

    def check_artifacts(self, listed: Sequence[str]) -> None:
        known = list(self.artifacts(self.roles))
        for artifact, copies in Counter([listed] if isinstance(listed, str) else listed).items():
            if artifact not in known or isinstance(listed, str):
                raise Refused(
                    "unknown-artifact", artifact=str(artifact), nearest=nearest(str(artifact), known), known=known
                )
            if copies > 1:
                raise Refused("repeated-artifact", artifact=artifact)

    def dealt(
        self,
        players: Sequence[str],
        deck: Sequence[str],
        options: Options,
        rng: Shuffler,
        left_out: Collection[str] = (),
    ) -> Setup:
        """Shuffles a deck that has been checked, and any artifacts but those `left_out`."""
        laid, every = self.unshuffled(deck), self.artifacts(deck)
        cards, pile = list(deck[: len(deck) - len(laid)]), list(filterfalse(left_out.__contains__, every))
        rng.shuffle(cards)
        if pile:
            rng.shuffle(pile)
        hands, center = dict(zip(players, cards, strict=False)), (*cards[len(players) :], *laid)
        missing = tuple(filter(left_out.__contains__, every))
        return Setup(self.id, hands, center, options, self.carried(deck), tuple(pile), missing)

    def with_roles(self, roles: Collection[Role]) -> Self:
        """With those of these roles that are for this game."""
        if not roles:
            return self
        added = {role.id: role for role in (*self.added, *roles) if role.game == self.id}
        ordered = tuple(added[name] for name in sorted(added))
        return self if ordered == self.added else _extended(self, ordered)  # type: ignore[return-value]

    def carried(self, deck: Collection[str]) -> tuple[Role, ...]:
        """What a game of this deck keeps, so that it can go on wherever it is opened."""
        return tuple(replace(role, picture="") for role in self.added if role.id in deck) if self.added else ()

    def waking_as(self, card: str) -> frozenset[str]:
        """The cards that answer this one's call."""
        return _waking_as(self, card)

    def met_as(self, card: str) -> frozenset[str]:
        """The cards that are seen by whoever meets this one."""
        return _met_as(self, card)

    def steps(self, card: str) -> tuple[NightStep, ...]:
        """All that this card does by night, with others and alone."""
        role = self.roles[card]
        return (*(self.roles[role.wakes_with].night if role.wakes_with else ()), *role.night)

    def actions(self, card: str, options: Options | None = None) -> list[Action]:
        """Under these options, or else under any."""
        steps = self.steps(card)
        return [each for step in steps for each in (step.actions if options is None else available(step, options))]

    def is_wolf(self, card: str) -> bool:
        return self.roles[card].team is Team.WOLF

    def check_players(self, players: int) -> None:
        if players not in self.players:
            raise Refused("player-count", count=players, least=self.players[0], most=self.players[-1])

    def check_deck(self, deck: Collection[str], players: int | None = None) -> None:
        """Refuses unknown or repeated cards and, given the number of players, a deck of the wrong size."""
        for card, copies in Counter(deck).items():
            if card not in self.roles:
                known = list(map(self.as_written, self.roles))
                raise Refused("unknown-card", card=card, known=known, **self.hints(str(card)))
            if copies > 1 and self.roles[card].unique:
                raise Refused("repeated-card", card=self.as_written(card), count=copies)
        if players is not None:
            self.check_players(players)
            if len(deck) != (needed := players + len(self.for_deck(deck).center)):
                raise Refused("deck-size", count=len(deck), players=players, needed=needed)

    def hints(self, unknown: str) -> dict[str, str]:
        """The details by which a refusal tells what was meant by a card that this game lacks."""
        meant = nearest(unknown, self.roles)
        return {"nearest": meant and self.as_written(meant), "other_game": game_with_card(unknown, self.roles)}

    def as_written(self, card: str) -> str:
        """In a script. Nobody would know a house role by its id."""
        return house.name if (house := self.roles[card].house) else card

    def in_wake_order(self, deck: Collection[str]) -> list[str]:
        """But a card that is not shuffled in stays last."""
        cards = list(deck)
        shuffled = len(cards) - len(self.unshuffled(cards))
        return sorted(cards[:shuffled], key=list(self.roles).index) + cards[shuffled:]


@lru_cache(maxsize=1024)
def _waking_as(rules: Ruleset, card: str) -> frozenset[str]:
    return frozenset(name for name, role in rules.roles.items() if card in (name, role.wakes_with))


@lru_cache(maxsize=1024)
def _met_as(rules: Ruleset, card: str) -> frozenset[str]:
    return _waking_as(rules, card).union(name for name, role in rules.roles.items() if role.sleeps_among == card)


@lru_cache(maxsize=256)  # The same ruleset each time, since plans of the night are kept by it.
def _extended(rules: Ruleset, added: tuple[Role, ...]) -> Ruleset:
    own = {role.id for role in added}
    order = [role for role in rules.roles.values() if role.id not in own]
    # What is left on show for the day is left once nothing more can move.
    last_awake = max(index for index, role in enumerate(order) if role.night and not has_effect(role, Reveal, Bestow))
    places = {role.id: index for index, role in enumerate(order)}
    for role in added:
        if not role.house:
            learn(role.words)
        places[role.id] = places.get(role.after or "", last_awake if role.night else len(order))
    ordered = sorted((*order, *added), key=lambda role: places[role.id])
    return replace(rules, roles={role.id: role for role in ordered}, added=added)
