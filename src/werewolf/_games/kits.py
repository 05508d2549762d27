"""All that each game brings, so that nothing else need ask which game it is."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from werewolf._engine import Call, Event, Refused, Role, Ruleset, Setup, View, opened
from werewolf._engine.nearest import nearest
from werewolf._engine.role_checks import checked
from werewolf._games import classic, one_night
from werewolf._games.classic import narration as classic_narration
from werewolf._games.classic import script as classic_script
from werewolf._games.classic import story as classic_story
from werewolf._games.one_night import narration, script, story
from werewolf._scripts.drafts import Draft, Lines

AnyGame = one_night.OneNight | classic.Classic


class Kit(Struct, frozen=True):
    rules: Ruleset
    game: type[Any]
    replay: Callable[[Mapping[str, Any], Ruleset], AnyGame]
    play_of: Callable[[Setup, Sequence[Event]], dict[str, Any]]  # A script, less its heading.
    outcome: Callable[[Any], dict[str, Any]]
    story: Callable[[Any, str | None], str]
    verdict: Callable[[Setup, Sequence[Event]], tuple[str, str]]  # A headline, and the reason.
    laid_open: Callable[[Setup, Sequence[Event]], dict[str, Any]]  # What a table is shown of a finished game.
    night_script: Callable[[Ruleset, Collection[str], Sequence[Call]], list[Draft]]
    day_script: Callable[[Ruleset, Collection[str]], dict[str, Lines]]


KITS = {
    one_night.RULES.id: Kit(
        one_night.RULES,
        one_night.OneNight,
        script.replay,
        script.play_of,
        script.outcome,
        story.story,
        story.verdict,
        story.laid_open,
        narration.night_script,
        narration.day_script,
    ),
    classic.RULES.id: Kit(
        classic.RULES,
        classic.Classic,
        classic_script.replay,
        classic_script.play_of,
        classic_script.outcome,
        classic_story.story,
        classic_story.verdict,
        classic_story.laid_open,
        classic_narration.night_script,
        classic_narration.day_script,
    ),
}
GAMES = tuple(KITS)


def ruleset(game: str, roles: Iterable[Role] = ()) -> Ruleset:
    """The rules of a game that somebody has named, with the roles that they have brought. Both are checked."""
    if game not in KITS:
        raise Refused("unknown-game", game=game, nearest=nearest(game, KITS), known=GAMES)
    return checked(KITS[game].rules, roles)


def rules_of(played: Setup | View) -> Ruleset:
    rules = KITS[played.game].rules.with_roles(played.roles)
    return rules.for_deck(played.deck if isinstance(played, View) else (*played.players.values(), *played.center))


def resume(setup: Setup, events: Collection[Event] | None = None, role_by_role: bool = False) -> AnyGame:
    """Picks a game up from its record or, with none, from a deal. It judges neither again."""
    game: AnyGame = opened(KITS[setup.game].game, setup, events, role_by_role)
    return game


def final_roles(setup: Setup, events: Iterable[Event]) -> dict[str, Role]:
    """What each player of a finished game counted as."""
    cards, roles = setup.players, KITS[setup.game].rules.with_roles(setup.roles).roles
    for event in events:
        if event.kind == "roles-shown":
            cards = dict(zip(event.at, event.cards, strict=True))
    return {player: roles[card] for player, card in cards.items()}
