"""Who is voted out, and when the game is over."""

from collections.abc import Mapping

from werewolf._engine import Choice, Options, Team
from werewolf._games.classic.standing import Standing
from werewolf._games.classic.village import Village

QUIET_ROUNDS = 3
LOVERS_WIN = "lovers-left"
DRAWS = ("nobody-left", "stalemate-draw")


def majority(standing: Standing) -> int:
    """More than half of the votes that the living have."""
    return (len(standing.living) + len([each for each in standing.proclaimed if each in standing.living])) // 2 + 1


def tally(standing: Standing, ballots: Mapping[str, Choice]) -> dict[str, int]:
    """The votes against each player who has any."""
    votes: dict[str, int] = {}
    for voter, ballot in ballots.items():
        for target in ballot.targets:
            votes[target] = votes.get(target, 0) + (standing.votes_of(voter) if standing.proclaimed else 1)
    return votes


def condemned(village: Village, ballots: Mapping[str, Choice]) -> tuple[str, ...]:
    """One player, or nobody. It goes by public facts alone, so it knows nothing of a reprieve."""
    leader: tuple[str, ...] = ()
    most = 0
    for player, count in tally(village, ballots).items():
        if count >= most:
            leader, most = (player,) if count > most else (), count
    return leader if village.setup.options["vote"] == "plurality" or most >= majority(village) else ()


def ending(village: Village, day_closed: bool) -> tuple[tuple[str, ...], str] | None:
    """The winners and the name of the rule, or None while the game goes on."""
    living, wolves = len(village.living), len(village.pack)
    helpers = len({*village.helpers} & {*village.living}) if village.helpers else 0
    rule = deciding_rule(living, wolves, village.setup.options, helpers)
    if village.lovers and (living, wolves, helpers) == (2, 1, 0):
        rule = LOVERS_WIN
    elif not rule and day_closed and village.round - village.last_death >= QUIET_ROUNDS:
        rule = "stalemate-wolves" if 2 * wolves >= living else "stalemate-draw"
    return (_winners(village, rule), rule) if rule else None


def _winners(village: Village, rule: str) -> tuple[str, ...]:
    if rule == LOVERS_WIN:
        side = village.lovers
    elif rule in DRAWS:
        side = ()
    else:
        side = (*village.wolves, *village.helpers) if village.pack else village.on_team(Team.VILLAGE)
    return tuple(filter({*side, *lone_winners(village)}.__contains__, village.seats))


def lone_winners(village: Village) -> list[str]:
    """Those who won by being voted out, whoever else wins."""
    return [player for player in village.on_team(Team.TANNER) if player in village.voted_out]


def deciding_rule(living: int, wolves: int, options: Options, helpers: int = 0) -> str | None:
    """The rule that ends a game with this many alive, and this many wolves and helpers among them, if any does."""
    if not wolves:
        return "no-wolves-left" if living else "nobody-left"
    if wolves + helpers == living:
        return "only-wolves-side-left" if helpers else "only-wolves-left"
    return "wolves-at-parity" if options["end_at_parity"] and 2 * wolves >= living else None
