"""How things stand in a classic game, secrets included: a fold of its events, which judges nothing."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from werewolf._engine import (
    PASS,
    Action,
    Choice,
    Event,
    OptionValue,
    Refused,
    Revive,
    Role,
    Ruleset,
    Setup,
    Team,
    has_effect,
)
from werewolf._games.classic.ruleset import RULES
from werewolf._games.classic.standing import Standing, without


class Village(Standing):
    """All that it adds to the `Standing` is secret, but for `can_return` and `pack_size`."""

    def __init__(self, setup: Setup, events: Iterable[Event] = ()) -> None:
        self.setup = setup
        self.rules = RULES.with_roles(setup.roles)
        self.roles = {player: self.rules.roles[card] for player, card in setup.players.items()}
        self.actions = _actions(self.rules, tuple(setup.options.items()))
        self._sort_players()
        self.pack = self.wolves  # Those of them in play, who must agree.
        self.pack_size = len(self.wolves)  # As dealt, which is all that the table knows.
        self.turned: tuple[str, ...] = ()  # Their `roles` are no longer those dealt.
        self.strangers: tuple[str, ...] = ()  # The wolves who have not met the pack since it grew.
        self.lovers: tuple[str, ...] = ()  # While their bond holds.
        self.grieving: tuple[str, ...] = ()  # The lover whom the latest death has left behind.
        self.tonight: dict[str, Choice] = {}
        self.last_night: dict[str, Choice] = {}
        self.used: dict[str, frozenset[str]] = {}
        self.said: dict[str, list[str]] = {}
        self.marked: set[str] = set()
        self.decrees: dict[str, str] = {}  # A moderator's `kill` or `spare`, until this night or day ends.
        super().__init__(tuple(setup.players), events)

    @property
    def victim(self) -> str | None:
        agreed: tuple[str, ...] = ()
        for wolf in self.pack:
            pick = self.tonight.get(wolf, PASS).targets
            if not pick or (agreed and pick != agreed):
                return None
            agreed = pick
        return agreed[0] if agreed and agreed[0] not in self.banished else None

    @property
    def can_return(self) -> bool:
        """Whether the dead may yet come back, as far as anyone can tell from public facts."""
        actions = (each for card in set(self.setup.deck) for each in self.actions[card].values())
        return self.returns < sum(1 if each.once else inf for each in actions if has_effect(each, Revive))

    def on_team(self, team: Team) -> tuple[str, ...]:
        """Dead or alive."""
        return self._teams.get(team, ())

    @property
    def takes_decrees(self) -> bool:
        return any(role.house for role in self.setup.roles)

    def decreed(self, fate: str) -> tuple[str, ...]:
        return tuple([player for player, decree in self.decrees.items() if decree == fate])

    def action_of(self, player: str, does: str) -> Action:
        return self.actions[self.roles[player].id][does]

    def check_living(self, player: str) -> None:
        if player not in self.roles:
            raise Refused("unknown-player", name=player, known=self.seats)
        if player in self.dead:
            raise Refused("is-dead", player=player)

    def _sort_players(self) -> None:
        """By what their roles are now, so that no round has to look through them all. Dead or alive."""
        self._teams: dict[Team, tuple[str, ...]] = {}
        self.waking: list[tuple[str, Role]] = []  # Those who choose by night.
        self.sworn: list[str] = []  # Those with a vow.
        for player, role in self.roles.items():
            self._teams[role.team] = (*self._teams.get(role.team, ()), player)
            if self.actions[role.id]:
                self.waking.append((player, role))
            if role.vow:
                self.sworn.append(player)
        self.wolves, self.helpers = self.on_team(Team.WOLF), self.on_team(Team.MINION)

    def _set_living(self, living: tuple[str, ...]) -> None:
        super()._set_living(living)
        self.pack = tuple(filter(self.in_play.__contains__, self.wolves))
        if self.marked:
            self.marked -= self.dead

    def _on_died(self, event: Event) -> None:
        super()._on_died(event)
        self.grieving = ()
        if self.lovers and not self.dead.isdisjoint(self.lovers):
            if self.banished.isdisjoint(self.lovers):
                self.grieving = without(self.lovers, (*event.at, *self.decreed("spare")))
            self.lovers = ()

    def _on_linked(self, event: Event) -> None:
        self.lovers = event.at

    def _on_unlinked(self, event: Event) -> None:
        self.lovers = ()

    def _on_turned(self, event: Event) -> None:
        self.roles[event.at[0]] = self.rules.roles[event.cards[0]]
        self.turned += event.at
        self._sort_players()
        self.strangers = self.wolves
        self._set_living(self.living)

    def _on_met(self, event: Event) -> None:
        if self.strangers:
            self.strangers = without(self.strangers, (event.by or "",))

    def _on_chose(self, event: Event) -> None:
        if event.what != PASS.does:
            self.tonight[event.by or ""] = Choice(event.what or "", event.at)

    def _on_lapsed(self, event: Event) -> None:
        del self.tonight[event.by or ""]

    def _on_dawn(self, event: Event) -> None:
        super()._on_dawn(event)
        for player, choice in self.tonight.items():
            if choice.does not in (used := self.used.get(player, ())):
                self.used[player] = frozenset((*used, choice.does))
        self.last_night, self.tonight, self.said = self.tonight, {}, {}
        self.decrees = {}

    def _on_night_fell(self, event: Event) -> None:
        super()._on_night_fell(event)
        self.decrees = {}

    def _on_decreed(self, event: Event) -> None:
        self.decrees.pop(event.at[0], None)
        if event.what:
            self.decrees[event.at[0]] = event.what

    def _on_spared(self, event: Event) -> None:
        if not self.is_day:
            self.marked.difference_update(event.at)

    def _on_said(self, event: Event) -> None:
        self.said.setdefault(event.by or "", []).append(event.what or "")

    def _on_marked(self, event: Event) -> None:
        self.marked.add(event.by or "")


@lru_cache(maxsize=512)
def _actions(rules: Ruleset, settings: tuple[tuple[str, OptionValue], ...]) -> dict[str, dict[str, Action]]:
    """What each card can do under these options, by verb."""
    return {card: {each.does: each for each in rules.actions(card, dict(settings))} for card in rules.roles}
