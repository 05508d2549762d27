"""The bots of one run: loading them, naming them, and collecting what they count."""

import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from werewolf._engine import Refused
from werewolf._engine.nearest import nearest
from werewolf._scripts.spelling import spelled
from werewolf.bots import BOTS, Bot, find_bot
from werewolf.bots._llm_settings import Models
from werewolf.bots.llm import LanguageModel, NamedModel, load_models, ready

Player: TypeAlias = str | Bot
Counts: TypeAlias = Counter[tuple[str, str]]  # By the bot's name and the counter's.


class Cast:
    """Each process loads a bot once, since loading may be dear. `bots` is by name."""

    def __init__(self, game: str, players: Mapping[str, Player]) -> None:
        self._game, self._players = game, players
        self.bots = {name: _load(name, player, game) for name, player in players.items()}
        self.models = {name: ready(bot) for name, bot in self.bots.items() if isinstance(bot, LanguageModel)}
        self.has_named_models = any(isinstance(bot, NamedModel) for bot in self.bots.values())
        self.take_counts()  # Whatever a bot counted before this run is not this run's.

    def __reduce__(self) -> tuple[type["Cast"], tuple[str, Mapping[str, Player]]]:
        """A bot that was given by name travels by name, so it may hold things that cannot be pickled."""
        return Cast, (self._game, self._players)

    def name_of(self, bot: Bot) -> str:
        return next(name for name, each in self.bots.items() if each is bot)

    def take_counts(self) -> Counts:
        counts: Counts = Counter()
        for name, bot in self.bots.items():
            try:
                for counter, count in getattr(bot, "tally", dict)().items():
                    counts[name, str(counter)] += count
            except Exception as error:
                raise Refused("bot-bad-tally", bot=name, cause=cause_of(error)) from error
        return counts


def finder(models: Models | None) -> Callable[[Player], Player]:
    """What puts each of `models` in the place of its name."""
    found = {} if models is None else load_models(models)
    known = [*found, *BOTS]

    def find(player: Player) -> Player:
        if not (found and isinstance(player, str)) or ":" in player:
            return player
        if (name := spelled(player, known)) not in known:
            raise Refused("unknown-bot", bot=player, nearest=nearest(player, known), known=known)
        return found.get(name, name)

    return find


def named(players: Iterable[Player]) -> list[str]:
    """A name for each. Different instances of one class are told apart by a number."""
    names: dict[str, Player] = {}
    result = []
    for player in players:
        name = base = spelled(player, BOTS) if isinstance(player, str) else class_name(player)
        same = name if isinstance(player, str) else player
        number = 1
        while names.setdefault(name, same) != same:
            number += 1
            name = f"{base} ({number})"
        result.append(name)
    return result


def class_name(bot: object) -> str:
    if isinstance(bot, NamedModel):
        return bot.name
    kind = type(bot)
    return next((name for name in BOTS if BOTS[name] is kind), f"{kind.__module__}:{kind.__qualname__}")


def cause_of(error: BaseException) -> str:
    """The error and the line that raised it, which is all of the traceback that the command shows."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{traceback.format_exception_only(error)[-1].strip()} ({Path(place.filename).name}:{place.lineno})"


def by_bot(counts: Counts) -> dict[str, dict[str, int]]:
    result: dict[str, dict[str, int]] = {}
    for (name, counter), count in sorted(counts.items()):
        result.setdefault(name, {})[counter] = count
    return result


def from_bots(*counters: Mapping[str, Mapping[str, int]]) -> Counts:
    counts: Counts = Counter()
    for some in counters:
        counts.update({(bot, name): count for bot, each in some.items() for name, count in each.items()})
    return counts


def _load(name: str, player: object, game: str) -> Bot:
    if isinstance(player, Bot):
        if game not in player.games:
            raise Refused("bot-other-game", bot=name, game=game, games=player.games)
        return player
    if not isinstance(player, str):
        raise Refused("lab-not-a-bot", given=repr(player))
    try:
        return find_bot(player, game)
    except Refused:
        raise
    except (Exception, SystemExit) as error:  # Its module and its constructor are the author's code.
        raise Refused("bot-unusable", bot=name, cause=cause_of(error)) from error
