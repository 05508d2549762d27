"""What a step offers and reaches, and carrying it out. Its effects tell only the player who is awake."""

from collections.abc import Callable, Collection, Iterable, Sequence

from werewolf._engine import (
    Action,
    Among,
    Become,
    Bestow,
    Bite,
    Call,
    Choice,
    Convert,
    Effect,
    Event,
    Look,
    Meet,
    NightStep,
    Option,
    Options,
    Place,
    Reveal,
    Ruleset,
    Shield,
    Shift,
    Swap,
    available,
    has_effect,
    offer,
)
from werewolf._games.one_night.board import Board
from werewolf._games.one_night.night import uses_own_card
from werewolf._games.one_night.ruleset import CENTER, WOLF_PLACE


def offered(
    step: NightStep, options: Options, player: str, seats: tuple[str, ...], center: tuple[str, ...] = CENTER
) -> tuple[Option, ...]:
    """On a bare table. It reads nothing secret."""
    return offer(step, [(action, _targets(action, player, seats, center)) for action in available(step, options)])


def offered_now(
    step: NightStep, options: Options, player: str, board: Board, center: tuple[str, ...]
) -> tuple[Option, ...]:
    """It reads only what anyone who is awake can see and what this player knows, so no prompt can leak."""

    def targets(action: Action) -> tuple[str, ...]:
        among = _targets(action, player, board.seats, center)
        barred = {
            *board.shielded,
            *(() if action.repeats else board.picked.get(player, ())),
            *(board.fellows.get(player, ()) if action.among is Among.PREY else ()),
            *(board.face_up if board.face_up and has_effect(action, Reveal) else ()),
            *((board.artifacts if board.pile else among) if has_effect(action, Bestow) else ()),
        }
        return tuple([each for each in among if each not in barred]) if barred else among

    actions = available(step, options)
    if player in board.shielded:
        actions = [action for action in actions if not uses_own_card(action)]
    return offer(step, [(action, targets(action)) for action in actions])


def effects_of(
    step: NightStep,
    options: Options,
    player: str,
    seats: tuple[str, ...],
    choice: Choice,
    center: tuple[str, ...] = CENTER,
) -> Sequence[Effect]:
    for action in available(step, options):
        fits = (action.does, action.count) == (choice.does, len(choice.targets))
        if fits and set(choice.targets).issubset(_targets(action, player, seats, center)):
            return action.effects
    return ()


def reach(
    effect: Effect,
    player: str,
    seats: tuple[str, ...],
    targets: tuple[str, ...],
    earlier: tuple[str, ...],
    shielded: Collection[str] = (),
) -> tuple[str, ...]:
    """The positions whose cards an effect sees, moves or copies."""
    places = {Place.SELF: (player,), Place.TARGETS: targets, Place.EARLIER: earlier, None: ()}
    match effect:
        case Look(at):
            return places[at]
        case Swap(other):
            return pair if len(set(pair := places[other] + targets)) == 2 else ()
        case Shift():
            return others(player, (each for each in seats if each not in shielded))
        case Bite():
            return (WOLF_PLACE, *targets)
    return targets


def others(player: str, seats: Iterable[str]) -> tuple[str, ...]:
    return tuple([other for other in seats if other != player])


def _targets(action: Action, player: str, seats: tuple[str, ...], center: tuple[str, ...]) -> tuple[str, ...]:
    if action.among in (Among.OTHERS, Among.PREY):
        return others(player, seats)
    return {Among.CENTER: center, Among.ANYONE: seats}.get(action.among, ())


class Turn:
    __slots__ = ("_board", "_call", "_company", "_earlier", "_player", "_record", "_rules")

    def __init__(self, player: str, call: Call, rules: Ruleset, board: Board, record: Callable[[Event], None]) -> None:
        self._player, self._call, self._rules, self._board, self._record = player, call, rules, board, record
        self._earlier = board.picked.get(player, ())
        self._company = False

    def take(self, options: Options, choice: Choice | None, timed_out: bool) -> None:
        """`choice` is None if nothing was asked. One that turns out not to count lapses unrecorded."""
        step, player = self._call.step, self._player
        for effect in step.first:
            self._cause(effect, ())
        if step.if_alone and self._company:
            return
        if choice:
            self._tell("chose", choice.does, choice.targets, timed_out=timed_out)
            for effect in effects_of(step, options, player, self._board.seats, choice, self._rules.center):
                self._cause(effect, choice.targets)
        elif actions := available(step, options):
            own = player in self._board.shielded and any(map(uses_own_card, actions))
            self._tell("blocked", "shield" if own else "no-target")

    def _cause(self, effect: Effect, targets: tuple[str, ...]) -> None:
        board, player, rules = self._board, self._player, self._rules
        at = reach(effect, player, board.seats, targets, self._earlier, board.shielded)
        match effect:
            case Look() if board.shielded.intersection(at):
                self._tell("blocked", "shield")
            case Look():
                self._tell("saw", at=at, cards=tuple(map(board.card_at, at)))
            case Swap() | Bite() if at:
                self._tell("swapped", at=at)
            case Shift(count) if len(at) > 1:
                self._tell("shifted", str(count), at)
            case Shift():
                self._tell("blocked", "no-target")
            case Meet(role):
                self._meet(role)
            case Become():
                self._tell("became", board.card_at(at[0]))
            case Convert(team, role) if rules.roles[board.card_at(at[0])].team is team:
                self._tell("turned", role)
            case Shield():
                self._tell("shielded", at=at)
            case Reveal(unless):
                self._tell("turned-back" if rules.roles[board.card_at(at[0])].team in unless else "revealed", at=at)
            case Bestow():
                self._tell("bestowed", at=at)

    def _meet(self, role: str) -> None:
        board, rules = self._board, self._rules
        met = others(self._player, board.waking_as(rules.met_as(role)))
        self._company = bool(met)
        self._tell("met", role, met)
        # Only those who wake beside them can tell who has slept on.
        if met and role == self._call.role.id and (asleep := board.waking_as(rules.met_as(role) - self._call.cards)):
            self._tell("asleep", at=tuple(asleep))

    def _tell(
        self,
        kind: str,
        what: str | None = None,
        at: tuple[str, ...] = (),
        cards: tuple[str, ...] = (),
        timed_out: bool = False,
    ) -> None:
        self._record(Event(kind, (self._player,), self._player, what, at, cards, timed_out))
