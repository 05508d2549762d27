"""The course of a classic game: nights and days until one side is gone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Literal, Self

from werewolf._engine import (
    EVERYONE,
    MAY_PASS,
    PASS,
    Call,
    Event,
    Game,
    Kind,
    Option,
    Prompt,
    Refused,
    Role,
    Ruleset,
    Setup,
    Shuffler,
    Stage,
    check_names,
    opened,
    settle_options,
)
from werewolf._engine.role_checks import checked
from werewolf._engine.stage import Interlude
from werewolf._games.classic import night, verdict
from werewolf._games.classic.ruleset import RULES, plan_night
from werewolf._games.classic.standing import without
from werewolf._games.classic.village import Village

_NIGHT_FELL, _DAWN = Event("night-fell", EVERYONE), Event("dawn", EVERYONE)


class Classic(Game):
    """A game of classic Werewolf. `players` maps each name to the card dealt, in seating order.

    `roles` adds your own: see `werewolf.roles`.

    It shares these kinds of `Event` with `OneNight`: `dealt`, `met`, `chose` (a wolf's reaches the pack), `night-fell`,
    `round-ended`, `voted`, `voted-out`, `cards-shown`, `roles-shown`, `dead` and `won`. These are secret:

    - `inspected`, to the Seer: the player `at` is `what`, `wolf` or `no-wolf`, with `cards` if she sees them.
    - `scried`, to the Sorcerer: the card in `cards` was `what`, `found` or `not-found`, with the player `at`.
    - `victim-shown`, to the Witch: the wolves chose the player `at`, if anyone.
    - `linked`, `unlinked`, to the lovers: the players `at` are lovers; a removal that night undid it.
    - `turned`, to the pack and the Cursed: the player `at` now holds `cards`. Each living wolf gets a new `met`.
    - `marked`, `lapsed`, to the player: `by` broke a vow; their choice came to nothing.
    - `perished`, to nobody: the players `at` died of `what`, such as `wolves`, `poison`, `vow` or `put-out`.
    - `decreed`, to nobody: a moderator decreed `what` for the player `at`.

    These reach everyone:

    - `dawn`, `lovers-woke`: the night, or Cupid's round, is over.
    - `died`, `revived`, `saved`, `put-out`, `card-shown`: the players `at`. A death may be of `what`: `grief`, `shot`
      or `moderator`.
    - `spared`: a moderator's decree kept the players `at` alive. By night it reaches nobody.
    - `proclaimed`, `reprieved`: `by` shows `cards`, and has two votes or survives the vote.
    - `took-aim`, `shot`: `by` has died, shows `cards` and may shoot; `by` shot the player `at`, if anyone.
    - `said`, `aloud`: `by` said `what`; the day is judged by ear.
    """

    def __init__(
        self, players: Mapping[str, str], *, options: Mapping[str, object] | None = None, roles: Iterable[Role] = ()
    ) -> None:
        rules = checked(RULES, roles)
        _check_table(rules, tuple(players), tuple(players.values()))
        settled = settle_options(options or {}, rules.options)
        self._begin(Setup(rules.id, dict(players), (), settled, rules.carried(players.values())))

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        rng: Shuffler,
        *,
        deck: Sequence[str] | None = None,
        options: Mapping[str, object] | None = None,
        roles: Iterable[Role] = (),
    ) -> Self:
        """Shuffles `deck` (by default the suggested one) with `rng`, such as a `random.Random`, and deals it."""
        rules = checked(RULES, roles)
        cards = list(rules.suggest(len(players)) if deck is None else deck)
        _check_table(rules, tuple(players), tuple(cards))
        settled = settle_options(options or {}, rules.options)
        rng.shuffle(cards)
        setup = Setup(rules.id, dict(zip(players, cards, strict=True)), (), settled, rules.carried(cards))
        return opened(cls, setup, None, False)

    def __repr__(self) -> str:
        return f"<Classic: {len(self.living)} of {len(self.seats)} alive, {self.phase} {self._village.round}>"

    @property
    def phase(self) -> str:
        """`night`, `day` or `over`."""
        if self._result:
            return "over"
        return "day" if self._village.is_day else "night"

    @property
    def cards(self) -> dict[str, str]:
        """The card that each player was dealt."""
        return dict(self._setup.players)

    @property
    def living(self) -> tuple[str, ...]:
        """Those alive now, in seating order."""
        return self._village.living

    def say(self, player: str, text: str) -> None:
        """Records words spoken by day, by which the Drunkard and the Alpha are judged as it closes."""
        self._check_living(player)
        self._check_no_shot()
        if not self._village.is_day:
            raise Refused("not-at-night")
        self._record(Event("said", EVERYONE, player, text))

    def proclaim(self, player: str) -> None:
        """The Mayor shows his card, by day. He has two votes from today's on. It is not speech."""
        self._check_living(player)
        self._check_no_shot()
        role = self._village.roles[player]
        if not self._village.is_day:
            raise Refused("not-at-night")
        if not role.proclaims:
            raise Refused("cannot-proclaim", player=player)
        if player in self._village.proclaimed:
            raise Refused("has-proclaimed", player=player)
        self._record(Event("proclaimed", EVERYONE, player, at=(player,), cards=(role.id,)))

    def talk_aloud(self) -> None:
        """Today is judged by ear: `say` counts for nothing, and whoever heard it calls `mark`."""
        if self.phase != "day":
            raise Refused("game-over" if self.result else "not-at-night")
        self._check_no_shot()
        if not self._village.aloud:
            self._record(Event("aloud", EVERYONE))

    def mark(self, player: str) -> None:
        """The player broke their vow on a day played aloud. Call it that day, or in the night that follows."""
        self._check_living(player)
        if not self._village.aloud:
            raise Refused("not-aloud")
        if not self._village.roles[player].vow:
            raise Refused("no-vow", player=player)
        if player not in self._village.marked:
            self._record(Event("marked", (player,), player))

    def put_out(self, player: str) -> None:
        """Removes a player for good: at once by day, and at dawn by night. Choices by or about them lapse."""
        self._check_living(player)
        self._check_no_shot()
        if player in self._village.banished:
            raise Refused("is-dead", player=player)
        self._record(Event("put-out", EVERYONE, at=(player,)))
        if self._village.is_day:
            self._show_cards((player,))
            self._end_if_over(day_closed=False)
            standing = {by: vote for by, vote in self._answers.items() if player not in (by, *vote.targets)}
            self._open_round()
            self._answers = standing

    def decree(self, player: str, fate: Literal["kill", "spare"] | None) -> None:
        """A moderator carries out what a house role does. With None, they think better of it.

        A kill falls at once by day, and at dawn by night. Until this night or day ends, only a shot kills the spared.
        """
        self._check_living(player)
        self._check_no_shot()
        if fate not in ("kill", "spare", None):
            raise Refused("unknown-decree", does=str(fate), known=["kill", "spare"])
        if not self._village.takes_decrees:
            raise Refused("needs-house-role")
        if player in self._village.banished:
            raise Refused("is-dead", player=player)
        self._record(Event("decreed", (), what=fate, at=(player,)))
        if fate == "kill" and self._village.is_day:
            self._record(Event("died", EVERYONE, what="moderator", at=(player,)))
            self._after_deaths((player,))
            votes = self._answers
            self._open_round()
            if not self._village.aiming:
                self._answers = {by: vote for by, vote in votes.items() if {by, *vote.targets} <= {*self.living}}

    _hear, _hear_nothing = say, talk_aloud

    def _check_living(self, player: str) -> None:
        self._check_seated(player)
        if self.result:
            raise Refused("game-over")
        self._village.check_living(player)

    def _check_no_shot(self) -> None:
        if self._village.aiming:
            raise Refused("shot-first", player=self._village.aiming)

    def _prompt_for(self, player: str) -> Prompt:
        if player != self._village.aiming:
            self._check_living(player)
        return super()._prompt_for(player)

    def _opening(self, role_by_role: bool) -> list[Event]:
        players = self._setup.players
        deal = [Event("dealt", (player,), None, None, (player,), (card,)) for player, card in players.items()]
        met = night.meetings(self._village, [call for calls in self._first_plan for call in calls])
        return [*deal, *met, _NIGHT_FELL]

    def _clear_table(self) -> None:
        setup = self._setup
        self._village = Village(setup)
        table = self._village.rules, frozenset(setup.players.values()), tuple(setup.options.items())
        self._first_plan, self._later_plan = plan_night(*table, True), plan_night(*table, False)

    @property
    def _plan(self) -> tuple[tuple[Call, ...], ...]:
        return self._first_plan if self._village.round == 1 else self._later_plan

    @property
    def _before_wolves(self) -> bool:
        """Whether the lovers are still to be told."""
        village, plan = self._village, self._first_plan
        return village.round == 1 and not village.part and plan[len(plan) > 1][0].chosen

    def _apply(self, events: Sequence[Event]) -> None:
        self._village.fold(events)

    def _stage(self) -> Stage:
        village = self._village
        number, players, prompts = village.round, village.in_play, self.prompts
        if village.aiming:
            return Stage(Kind.PUBLIC_CHOICE, number, players, prompts)
        if village.is_day and village.shot_today:  # It goes on from where a moderator's kill broke in.
            return Stage(Kind.OPEN_VOTE, number, players, prompts)
        if village.is_day:
            return Stage(Kind.OPEN_VOTE, number, players, prompts, ("dawn", "introduce") if number == 1 else ("dawn",))
        plan, part = self._plan, village.part
        before: tuple[Interlude, ...] = ("dusk",) if number > 1 and not part else ()
        pack = () if village.late_night or self._before_wolves else village.pack
        return Stage(
            Kind.SECRET, number, players, prompts, before, plan[part], part, len(plan), pack, village.pack_size
        )

    def _awake(self, call: Call) -> tuple[str, ...]:
        village = self._village
        return without(village.lovers, tuple(village.banished)) if call.chosen else night.holders(village, call.cards)

    def _decoy_shapes(self, player: str) -> list[tuple[Option, ...]]:
        """Every other choice of the night is one tap."""
        return [(Option("link", self._village.in_play, 2), MAY_PASS)] if self._before_wolves else []

    def _ask(self) -> dict[str, Prompt]:
        village = self._village
        if shooter := village.aiming:
            return {shooter: Prompt(village.roles[shooter].id, (Option("shoot", village.living, 1), MAY_PASS))}
        if village.is_day:
            return _ballots(village.living).copy()
        return night.prompts(village, self._plan[village.part])

    def _resolve(self) -> None:
        if self._village.aiming:
            self._shoot(self._village.aiming)
        elif self._village.is_day:
            self._close_day()
        else:
            self._close_round()

    def _close_round(self) -> None:
        village, pack = self._village, self._village.pack
        chosen = []
        for player in self._prompts:
            choice = self._answers.get(player, PASS)
            audience = pack if player in pack else (player,)
            chosen.append(Event("chose", audience, player, choice.does, choice.targets, (), player in self._timed_out))
        self._record(*chosen)
        if village.part + 1 == len(self._plan):
            self._record(*night.dawn(village))
            self._after_deaths(tuple(village.fallen))
        elif self._before_wolves:
            self._record(*night.links(village), Event("lovers-woke", EVERYONE))
        else:
            victim = (village.victim,) if village.victim else ()
            shown = [player for call in self._plan[-1] if call.step.actions for player in self._awake(call)]
            self._record(Event("round-ended", EVERYONE), *(Event("victim-shown", (by,), by, at=victim) for by in shown))

    def _close_day(self) -> None:
        village = self._village
        for player in () if village.aloud else village.sworn:
            vow = village.roles[player].vow
            if vow and player in village.living and vow.broken(any(map(vow.settled_by, village.said.get(player, ())))):
                self._record(Event("marked", (player,), player))
        closing = []
        for player in village.living:
            if at := self._answers.get(player, PASS).targets:
                closing.append(Event("voted", EVERYONE, player, None, at))
        out = verdict.condemned(village, self._answers)
        if out and village.decrees.get(out[0]) == "spare":
            closing.append(Event("spared", EVERYONE, at=out))
            out = ()
        if out and (role := village.roles[out[0]]).reprieved and out[0] not in village.reprieved:
            closing.append(Event("reprieved", EVERYONE, out[0], at=out, cards=(role.id,)))
            out = ()
        self._record(*closing, Event("voted-out", EVERYONE, at=out))
        self._after_deaths(out)

    def _shoot(self, shooter: str) -> None:
        hit = self._answers.get(shooter, PASS).targets
        self._record(Event("shot", EVERYONE, shooter, at=hit, timed_out=shooter in self._timed_out))
        if hit:
            self._record(Event("died", EVERYONE, what="shot", at=hit))
        self._after_deaths(hit)

    def _after_deaths(self, dead: tuple[str, ...]) -> None:
        """Works through the queue of deaths: grief, and then a shot, which comes back here.

        Only once it is empty does the night or the day end, and anyone win.
        """
        village = self._village
        self._show_cards(dead)
        if lover := village.grieving:
            self._record(Event("died", EVERYONE, what="grief", at=lover))
            self._show_cards(lover)
        for player in village.fallen if village.living else ():
            role = village.roles[player]
            if role.shoots and player not in village.aimed and player not in village.banished:
                self._record(Event("took-aim", EVERYONE, player, at=(player,), cards=(role.id,)))
                return
        if not village.is_day:
            if village.strangers:  # The dead learn no secrets, so one of them is told only on coming back.
                self._record(*night.meet_pack(village, [wolf for wolf in village.pack if wolf in village.strangers]))
            self._record(_DAWN)
            self._end_if_over(day_closed=False)
        elif not self._end_if_over(village.day_closed) and village.day_closed:
            self._record(_NIGHT_FELL)

    def _show_cards(self, dead: tuple[str, ...]) -> None:
        if dead and self._setup.options["reveal_on_death"]:
            cards = tuple(self._village.roles[player].id for player in dead)
            self._record(Event("card-shown", EVERYONE, at=dead, cards=cards))

    def _end_if_over(self, day_closed: bool) -> bool:
        if ending := verdict.ending(self._village, day_closed):
            winners, rule = ending
            if self._village.turned:
                roles = tuple(role.id for role in self._village.roles.values())
                self._record(Event("roles-shown", EVERYONE, at=self.seats, cards=roles))
            self._record(
                Event("cards-shown", EVERYONE, at=self.seats, cards=tuple(self._setup.players.values())),
                Event("dead", EVERYONE, at=without(self._village.seats, self._village.living)),
                Event("won", EVERYONE, what=rule, at=winners),
            )
        return bool(ending)


@lru_cache(maxsize=64)  # The same table is dealt to again and again.
def _check_table(rules: Ruleset, players: tuple[str, ...], deck: tuple[str, ...]) -> None:
    check_names(players)
    rules.check_deck(deck, len(players))
    rules.check_sides(deck)


@lru_cache(maxsize=256)
def _ballots(living: tuple[str, ...]) -> dict[str, Prompt]:
    """The dearest prompts to build, and they depend only on who is alive."""
    return {
        player: Prompt("vote", (Option("vote", living[:index] + living[index + 1 :], 1), MAY_PASS))
        for index, player in enumerate(living)
    }
