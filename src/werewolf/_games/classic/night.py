"""What each role is asked by night, and what comes of it all at dawn."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Final, TypeAlias

from werewolf._engine import (
    EVERYONE,
    PASS,
    Action,
    Among,
    Call,
    Event,
    Inspect,
    Link,
    NightStep,
    Poison,
    Prompt,
    Protect,
    Revive,
    Scry,
    has_effect,
    holds,
    meets,
    offer,
)
from werewolf._games.classic.ruleset import PACK
from werewolf._games.classic.standing import without
from werewolf._games.classic.village import Village

_Causes: TypeAlias = dict[str, Collection[str]]  # Who dies of each.

_NOBODY: Final = ()  # Such an event is for the record, and the recap at the end.
_AT_ONCE = frozenset((Protect, Poison, Revive))  # These effects are settled together, once all their targets are known.
# An enum's members are slow to reach, and every choice of the night needs these.
_PREY, _OTHERS, _DEAD, _VICTIM = Among.PREY, Among.OTHERS, Among.DEAD, Among.VICTIM


def meetings(village: Village, calls: Iterable[Call]) -> list[Event]:
    """Whom each player knows from the deal on. `what` is the call that they answer."""
    met = meet_pack(village, village.wolves)
    for call in calls:
        if call.role.first_night and (shown := meets(call.step)):
            known = holders(village, village.rules.waking_as(shown))
            met += [Event("met", (by,), by, call.name, without(known, (by,))) for by in holders(village, call.cards)]
    return met


def meet_pack(village: Village, wolves: Iterable[str]) -> list[Event]:
    return [Event("met", (wolf,), wolf, PACK, without(village.wolves, (wolf,))) for wolf in wolves]


def holders(village: Village, cards: Collection[str]) -> tuple[str, ...]:
    """Those in play who hold one of these cards now."""
    return tuple([player for player in village.in_play if village.roles[player].id in cards])


def prompts(village: Village, calls: tuple[Call, ...]) -> dict[str, Prompt]:
    steps, asked = _steps(calls), {}
    for player, role in village.waking:
        if player in village.dead or role.id not in steps or (role.heir_to and role.heir_to in _living_cards(village)):
            continue
        step, used = steps[role.id], village.used.get(player, ())
        if used and step.spent_together and holds(step.spent_together, village.setup.options):
            continue
        aims = []
        for action in village.actions[role.id].values():
            if not (action.once and action.does in used):
                aims.append((action, _targets(village, player, action)))
        if offered := offer(step, aims):
            asked[player] = Prompt(role.id, offered)
    return asked


@lru_cache(maxsize=512)
def _steps(calls: tuple[Call, ...]) -> dict[str, NightStep]:
    return {card: call.step for call in calls for card in call.cards}


def _living_cards(village: Village) -> set[str]:
    return {village.roles[player].id for player in village.living}


def _targets(village: Village, player: str, action: Action) -> tuple[str, ...]:
    """It reads only public facts and what this player knows, so no prompt can leak."""
    if action.among == _PREY:
        among = without(village.living, village.wolves)
    elif action.among == _OTHERS:
        among = without(village.living, (player,))
    elif action.among == _DEAD:
        among = without(village.seats, (*village.living, *village.banished))
    elif action.among == _VICTIM:
        among = (village.victim,) if village.victim else ()
    else:
        among = village.living
    return among if action.repeats else without(among, village.last_night.get(player, PASS).targets)


def links(village: Village) -> list[Event]:
    """What comes of the round before the wolves'. The lovers learn of each other, and not of who chose them."""
    return [
        Event("linked", lovers, at=lovers)
        for player, choice in village.tonight.items()
        if village.banished.isdisjoint((player, *choice.targets)) and (lovers := _seated(village, choice.targets))
    ]


def dawn(village: Village) -> list[Event]:
    """The night's choices take effect together: what each player is told, and then who has died or come back."""
    options, victim = village.setup.options, village.victim
    told: list[Event] = []
    reached: dict[type, tuple[str, ...]] = {}  # The targets of each kind of effect.
    for player, choice in village.tonight.items():
        action = village.action_of(player, choice.does)
        gone = village.banished and village.banished.intersection((player, *choice.targets))
        # A removal can also undo the attack that the choice answered.
        if gone or (action.among is _VICTIM and choice.targets != (victim,)):
            told.append(Event("lapsed", (player,), player))
            if village.lovers and has_effect(action, Link):
                told.append(Event("unlinked", village.lovers, at=village.lovers))
            continue
        for effect in action.effects:
            kind = type(effect)
            if kind in _AT_ONCE:
                reached[kind] = reached.get(kind, ()) + choice.targets
            elif kind is Inspect:
                told.append(_inspected(village, player, choice.targets[0]))
            elif isinstance(effect, Scry):
                found = "found" if village.roles[choice.targets[0]].id == effect.role else "not-found"
                told.append(Event("scried", (player,), player, found, choice.targets, (effect.role,)))

    saved = (victim,) if victim and victim in reached.get(Protect, ()) else ()
    killed = (victim,) if victim and not saved else ()
    if killed and (card := village.roles[killed[0]].turns_into) and victim not in village.decreed("spare"):
        told.append(Event("turned", _seated(village, (*village.pack, *killed)), at=killed, cards=(card,)))
        killed = ()
    causes: _Causes = {"wolves": killed, "poison": reached.get(Poison, ()), "vow": village.marked}
    if village.decrees:
        causes = _as_decreed(village, causes, told)
    if village.banished:
        causes["put-out"] = village.banished - village.dead
    dying: tuple[str, ...] = ()
    for cause, players in causes.items():
        if players:
            perished = _seated(village, players)
            told.append(Event("perished", _NOBODY, None, cause, perished))
            dying += perished
    told.append(Event("died", EVERYONE, None, None, _seated(village, dying)))
    if Revive in reached:
        told.append(Event("revived", EVERYONE, at=_seated(village, reached[Revive])))
    if saved:
        told.append(Event("saved", EVERYONE, at=saved if options["name_the_saved"] else ()))
    return told


def _as_decreed(village: Village, causes: _Causes, told: list[Event]) -> _Causes:
    """Without those whom the moderator spares, which is `told`, and with those whom they kill."""
    spared = village.decreed("spare")
    if lucky := {player for players in causes.values() for player in players if player in spared}:
        told.append(Event("spared", _NOBODY, at=_seated(village, lucky)))
    return {cause: set(players) - lucky for cause, players in causes.items()} | {"moderator": village.decreed("kill")}


def _inspected(village: Village, by: str, player: str) -> Event:
    role = village.roles[player]
    card = role.appears_as or role.id
    cards = (card,) if village.setup.options["seer_sees"] == "card" else ()
    return Event("inspected", (by,), by, "wolf" if village.rules.is_wolf(card) else "no-wolf", (player,), cards)


def _seated(village: Village, players: Collection[str]) -> tuple[str, ...]:
    """In seating order, and once each."""
    return tuple(players if len(players) < 2 else filter(players.__contains__, village.seats))
