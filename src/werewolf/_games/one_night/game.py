"""The course of one game: the rounds of the night, then the vote."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Self

from werewolf._engine import (
    EVERYONE,
    PASS,
    Call,
    Choice,
    Event,
    Game,
    Kind,
    Option,
    Prompt,
    Refused,
    Role,
    Setup,
    Shuffler,
    Stage,
    check_names,
    opened,
    settle_options,
)
from werewolf._engine.role_checks import checked
from werewolf._games.one_night import verdict
from werewolf._games.one_night.board import Board, dealt_cards
from werewolf._games.one_night.night import plan_night
from werewolf._games.one_night.ruleset import CENTER, RULES
from werewolf._games.one_night.turn import Turn, offered, offered_now, others


class OneNight(Game):
    """A game of One Night Ultimate Werewolf.

    `players` maps each name to the card dealt, in seating order. With `role_by_role`, the night
    takes one round for each call, as it does with real cards; the outcome is the same.
    `roles` adds your own: see `werewolf.roles`. With an Alpha Wolf, `center` ends with a fourth card, a wolf.
    With a Curator, `artifacts` is the pile from the top, by default all six in the order of the rules.

    These kinds of `Event` reach only the player concerned:

    - `dealt`: `at` got `cards`.
    - `woke`, `became`, `turned`: `by` woke as the role `what`, copied it, or had their card turn into it.
    - `chose`: `by` chose the verb `what`, aimed `at`.
    - `saw`, `swapped`, `shifted`: `by` saw `cards` `at`, exchanged those two, or moved them on by `what` places.
    - `met`, `asleep`: `by` looked for the role `what` and saw the players `at`; of those, the players `at` slept on.
    - `shielded`, `revealed`, `turned-back`, `bestowed`: `by` did that to the card `at`.
    - `blocked`: `by` could do nothing, because of `what`: `shield` or `no-target`.
    - `artifact-read`: the player `at` has the artifact `what`. At the end, `artifact-shown` tells everyone.

    These reach everyone:

    - `night-fell`, `round-ended`: the night's progress.
    - `shields-found`, `cards-found`, `artifacts-found`: at dawn, `at` have a shield, face-up `cards` or an artifact.
    - `voted`, `guarded`, `shot`: `by` pointed at, protected or shot the player `at`.
    - `cards-shown`, `roles-shown`: the final `cards` `at` each position.
    - `voted-out`, `dead`, `won`: the players `at`; for `won`, by the rule `what`.
    """

    def __init__(
        self,
        players: Mapping[str, str],
        center: Sequence[str],
        *,
        options: Mapping[str, object] | None = None,
        role_by_role: bool = False,
        roles: Iterable[Role] = (),
        artifacts: Sequence[str] | None = None,
    ) -> None:
        check_names(list(players))
        deck = (*players.values(), *center)
        rules = checked(RULES, roles).for_deck(deck)
        if len(center) != len(rules.center):
            sizes = {"count": len(center), "needed": len(rules.center)}
            raise (
                Refused("center-size", **sizes) if rules.center == CENTER else Refused("center-size-with-wolf", **sizes)
            )
        rules.check_deck(deck, len(players))
        settled = settle_options(options or {}, rules.options)
        left_out = rules.left_out(deck, artifacts)
        pile = tuple(every if artifacts is None else artifacts) if (every := rules.artifacts(deck)) else ()
        setup = Setup(rules.id, dict(players), tuple(center), settled, rules.carried(deck), pile, left_out)
        self._begin(setup, None, role_by_role)

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        rng: Shuffler,
        *,
        deck: Sequence[str] | None = None,
        options: Mapping[str, object] | None = None,
        role_by_role: bool = False,
        roles: Iterable[Role] = (),
        artifacts: Sequence[str] | None = None,
    ) -> Self:
        """Shuffles `deck` (by default the suggested one) with `rng`, such as a `random.Random`, and deals it.

        An Alpha Wolf's center wolf is listed last. `artifacts` are those to shuffle, if not all.
        """
        check_names(players)
        rules = checked(RULES, roles)
        cards = list(rules.suggest(len(players)) if deck is None else deck)
        rules.check_deck(cards, len(players))
        settled, left_out = settle_options(options or {}, rules.options), rules.left_out(cards, artifacts)
        return opened(cls, rules.dealt(players, cards, settled, rng, left_out), None, role_by_role)

    def __repr__(self) -> str:
        return f"<OneNight: {len(self.seats)} players, {self.phase}>"

    @property
    def phase(self) -> str:
        """`night`, `day` or `over`."""
        if self._rounds_left:
            return "night"
        return "over" if self.result else "day"

    @property
    def cards(self) -> dict[str, str]:
        """The printed card now at each position."""
        return {position: self._board.card_at(position) for position in (*self.seats, *self._rules.center)}

    @property
    def roles(self) -> dict[str, str]:
        """What each player counts as: their card, what it has become, or what an artifact makes them."""
        held = {player: self._board.role_at(player) for player in self.seats}
        return verdict.counted(self._rules, held, self._board.artifacts)

    def _opening(self, role_by_role: bool) -> list[Event]:
        deal = [Event("dealt", (player,), at=(player,), cards=(card,)) for player, card in self._setup.players.items()]
        return [*deal, Event("night-fell", EVERYONE, what="role-by-role" if role_by_role else None)]

    def _clear_table(self) -> None:
        setup = self._setup
        self._rules = RULES.with_roles(setup.roles).for_deck(setup.deck)
        self._board = Board(self.seats, dealt_cards(setup), setup.artifacts)

    def _apply(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind == "night-fell":
                self._role_by_role = event.what == "role-by-role"
                self._plan = plan_night(self._rules, self._setup.deck, self._setup.options, self._role_by_role)
                self._rounds_left = self._plan
            elif event.kind == "round-ended":
                self._rounds_left = self._rounds_left[1:]
            else:
                self._board.apply(event)

    def _stage(self) -> Stage:
        if not self._rounds_left:
            return Stage(Kind.SEALED_VOTE, 1, self.seats, self.prompts, ("learn", "day"), parts=len(self._plan))
        calls, parts = self._calls(), len(self._plan)
        prompts = self._prompts_for(calls) if self._role_by_role else self.prompts
        return Stage(Kind.SECRET, 1, self.seats, prompts, (), calls, parts - len(self._rounds_left), parts)

    def _calls(self) -> tuple[Call, ...]:
        """Role by role, the rounds that sound alike are one stage. At most one of them is answered."""
        now = self._rounds_left[0]
        if not (self._role_by_role and now):
            return now
        later = (call for (call,) in self._rounds_left)
        return tuple(takewhile(lambda call: (call.name, call.index) == (now[0].name, now[0].index), later))

    def _rounds_in_stage(self) -> int:
        return max(1, len(self._calls())) if self._rounds_left and self._role_by_role else 1

    def _awake(self, call: Call) -> tuple[str, ...]:
        return tuple(self._board.wakers(call))

    def _decoy_shapes(self, player: str) -> list[tuple[Option, ...]]:
        """As on a bare table, since a sleeper may not learn in what order the shields were laid."""
        table = self._setup.options, player, self._board.seats, self._rules.center
        return [options for call in self._calls() if (options := offered(call.step, *table))]

    def _ask(self) -> dict[str, Prompt]:
        if self._rounds_left:
            return self._prompts_for(self._rounds_left[0])
        return _ballots(self._board.seats).copy()

    def _prompts_for(self, calls: Sequence[Call]) -> dict[str, Prompt]:
        prompts = {
            player: Prompt(call.role.id, options)
            for call in reversed(calls)  # Should a player have two, the later is one that cannot count.
            if call.step.actions
            for player in self._board.wakers(call)
            if (options := self._offer(call, player))
        }
        return {player: prompts[player] for player in self._board.seats if player in prompts}

    def _offer(self, call: Call, player: str) -> tuple[Option, ...]:
        return offered_now(call.step, self._setup.options, player, self._board, self._rules.center)

    def _default(self, player: str, prompt: Prompt, luck: float) -> Choice:
        if self._rounds_left:
            return super()._default(player, prompt, luck)
        return Choice("vote", (self.seats[(self.seats.index(player) + 1) % len(self.seats)],))

    def _resolve(self) -> None:
        if self._rounds_left:
            self._resolve_round()
        else:
            self._resolve_vote()

    def _resolve_round(self) -> None:
        for call in self._rounds_left[0]:
            for player in self._board.wakers(call):
                if not call.index:
                    self._record(Event("woke", (player,), player, call.role.id))
                prompt = self._prompts.get(player)
                asked = call.step.actions and prompt and prompt.about == call.role.id
                turn = Turn(player, call, self._rules, self._board, self._record)
                turn.take(
                    self._setup.options, self._answers.get(player, PASS) if asked else None, player in self._timed_out
                )
        if len(self._rounds_left) == 1:
            self._record(*self._board.on_show())
        self._record(Event("round-ended", EVERYONE))

    def _resolve_vote(self) -> None:
        votes = [
            Event("voted", EVERYONE, player, at=self._answers[player].targets, timed_out=player in self._timed_out)
            for player in self.seats
        ]
        self._record(
            *verdict.ending(self._rules, self._setup.options, self.cards, self.roles, votes, self._board.artifacts)
        )


@lru_cache(maxsize=128)  # The same table is dealt to again and again.
def _ballots(seats: tuple[str, ...]) -> dict[str, Prompt]:
    return {player: Prompt("vote", (Option("vote", others(player, seats), 1),)) for player in seats}
