"""All that decides the games of a run, so that any one of them can be played by its number."""

import hashlib
import inspect
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from werewolf._engine import Game, Refused, setup_of
from werewolf._text import say
from werewolf.bots import BOTS, Bot
from werewolf.bots.llm import NamedModel
from werewolf.lab._cast import Cast
from werewolf.lab._luck import luck
from werewolf.lab._table import Table, side_of

_SHIPPED = "shipped"  # In place of a digest, so that an upgrade does not end a run.


class Fixture(Struct, frozen=True):
    """A game that is dealt and not yet played. `seats` names each player's bot. Both numbers count from 0."""

    deal: int
    number: int
    game: Game
    seats: dict[str, str]
    rng: Random


class Plan(Struct, frozen=True, omit_defaults=True):
    """`code` has a digest of each entrant's source file, and `models` the settings that shape each model's replies.

    A simulation names the entrant for each of the `sides`. A tournament has none, and rotates them.
    """

    table: Table
    entrants: tuple[str, ...]
    code: tuple[str, ...]
    seed: int
    sides: dict[str, str] = {}
    models: dict[str, dict[str, Any]] = {}

    @property
    def games_a_deal(self) -> int:
        return 1 if self.sides else len(self.entrants)

    def fixtures(self, deal: int) -> Iterator[Fixture]:
        table, rng = self.table, luck(self.seed, deal)
        dealt = table.deal(rng)
        if self.sides:
            rules, cards = table.rules, setup_of(dealt).players
            yield Fixture(deal, deal, dealt, {each: self.sides[side_of(rules, cards[each])] for each in cards}, rng)
            return
        count = len(self.entrants)
        order = rng.sample(self.entrants, count)  # Drawn anew, or in a large field some entrants would never meet.
        for turn in range(count):
            seats = {player: order[(seat + turn) % count] for seat, player in enumerate(table.seats)}
            # Not the generator that dealt, whose state would tell a bot where the cards lie.
            yield Fixture(deal, deal * count + turn, dealt.copy(), seats, luck(self.seed, deal, turn))


def plan_of(table: Table, cast: Cast, seed: int, sides: Mapping[str, str] | None = None) -> Plan:
    models = {name: settings.essentials for name, settings in cast.models.items()}
    return Plan(table, tuple(cast.bots), tuple(map(_code_of, cast.bots.values())), seed, dict(sides or {}), models)


def _code_of(bot: Bot) -> str:
    if type(bot) in (*BOTS.values(), NamedModel):
        return _SHIPPED
    try:
        source = Path(inspect.getfile(type(bot))).read_text(encoding="utf-8-sig", errors="replace")
    except (TypeError, OSError):  # It was typed at a prompt.
        return ""
    return hashlib.sha256(source.encode()).hexdigest()


def check_same(path: Path, before: Plan, now: Plan) -> None:
    file, kind = str(path), "simulation" if before.sides else "tournament"
    if bool(before.sides) != bool(now.sides):
        raise Refused("run-of-other-kind", file=file, kind=kind)
    parts = {
        "game": (before.table.game, now.table.game),
        "players": (str(len(before.table.seats)), str(len(now.table.seats))),
        "deck": (",".join(before.table.deck), ",".join(now.table.deck)),
        "options": _differences(before.table.options, now.table.options),
        "left-out": (",".join(before.table.left_out) or "-", ",".join(now.table.left_out) or "-"),
        "sides": _differences(before.sides, now.sides),
        "entrants": (" ".join(before.entrants), " ".join(now.entrants)),
        "seed": (str(before.seed), str(now.seed)),
    }
    for part, (old, new) in parts.items():
        if old != new:
            raise Refused(
                "tournament-changed", file=file, kind=kind, part=say(f"tournament-part.{part}"), old=old, new=new
            )
    for name, old, new in zip(now.entrants, before.code, now.code, strict=True):
        if new not in (old, _SHIPPED):
            raise Refused("tournament-code-changed", file=file, kind=kind, bot=name)
    if changed := set(before.table.roles) ^ set(now.table.roles):
        raise Refused("tournament-role-changed", file=file, kind=kind, role=min(role.id for role in changed))
    for name, settings in before.models.items():
        old, new = _differences(settings, now.models.get(name, {}))
        if old != new:
            raise Refused("run-model-changed", file=file, kind=kind, bot=name, old=old, new=new)


def _differences(before: Mapping[str, object], now: Mapping[str, object]) -> tuple[str, str]:
    changed = [name for name in {**before, **now} if before.get(name) != now.get(name)]

    def shown(values: Mapping[str, object]) -> str:
        pairs = ((name, values[name]) for name in changed if name in values)
        return " ".join(f"{name}={each if isinstance(each, str) else json.dumps(each)}" for name, each in pairs) or "-"

    return shown(before), shown(now)
