"""Finds the most even decks among those that can be made."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from msgspec import Struct, structs

from werewolf._engine import Options, Role
from werewolf.lab._cast import Cast, Counts, Player, by_bot
from werewolf.lab._decks import Deck, possible_decks
from werewolf.lab._interrupts import uninterrupted
from werewolf.lab._luck import any_seed, luck
from werewolf.lab._rates import Rate, lead
from werewolf.lab._report import Tally
from werewolf.lab._simulate import line_up, play_one
from werewolf.lab._survey import fit_lead
from werewolf.lab._table import Table, check_counts, find_ruleset, set_table
from werewolf.lab._workers import Workers

_HEAT = 4  # Decks in the heat for each place in the final.


class RankedDeck(Struct, frozen=True):
    """`lead` is the village's win rate less the wolves', so 0 is even. `suggested` marks the lobby's own deck."""

    deck: tuple[str, ...]
    games: int
    lead: Rate
    wins: dict[str, Rate]
    suggested: bool


class Ranking(Struct, frozen=True):
    """`decks` has the most even first, out of `considered` that could be made. `games` counts the search too."""

    game: str
    players: int
    options: Options
    considered: int
    games: int
    seed: int
    decks: list[RankedDeck]
    counters: dict[str, dict[str, int]]
    interrupted: bool


def balance(
    game: str,
    players: int,
    *,
    own: Sequence[str] | None = None,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    options: Mapping[str, object] | None = None,
    bots: Player = "deducer",
    village: Player | None = None,
    wolves: Player | None = None,
    games: int = 200,
    top: int = 5,
    seed: int | None = None,
    jobs: int | None = 1,
    progress: Callable[[int, int], object] | None = None,
    roles: Iterable[Role] = (),
    artifacts: Sequence[str] | None = None,
    boxes: Sequence[str] = (),
) -> Ranking:
    """Ranks the `top` most even decks, and the suggested one if it can be made, on `games` games each.

    Decks are made from the cards you `own` (by default one box, and one of each of your `roles`) and any further
    `boxes`, such as `daybreak`, with all of `include` and none of `exclude`. There are often thousands, so a survey of
    them all picks a heat, and the heat picks the finalists. Those are then measured afresh, since the games that picked
    them flatter them. The other arguments are as for `simulate`.

    Each stage plays `top` times `games` games, and one with nothing to cut is skipped. The first two fit, by least
    squares, what each card adds to the lead, and the heat has four decks for each finalist. Ctrl-C ranks what has been
    played, which before the last stage is the search's own games. A lead's interval is Bonett and Price's.

    Decks that the lobby would warn of are left out, unless there are no others. Of more than 250,000, the seed draws
    20,000, and only those are `considered`. An Alpha Wolf is tried with each wolf card left over as its center wolf.
    One Night's box has three Villagers, two Werewolves, two Masons and one of each other card that is not Daybreak's.
    Classic's has any number of Werewolves and Villagers, and one Alpha Werewolf, Doctor, Seer, Witch and Drunkard.
    """
    rules = find_ruleset(game, roles)
    table = structs.replace(set_table(rules, players, None, options, artifacts), roles=rules.added)
    seed = any_seed(seed)
    field = possible_decks(rules, players, own, include, exclude, boxes, seed)
    check_counts(games=games, top=top)
    cast, lineup = line_up(rules, bots, village, wolves)
    considered, suggested = len(field), [table.deck] if table.deck in field else []
    luck(seed).shuffle(field)  # So that a survey too short to reach every deck is a fair sample.
    cuts = [size for size in (_HEAT * top, top) if size < considered]
    planned = games * (top * len(cuts) + min(top + len(suggested), considered))

    searched: defaultdict[Deck, Tally] = defaultdict(Tally)
    final: defaultdict[Deck, Tally] = defaultdict(Tally)
    counts: Counts = Counter()
    played = 0

    def play_stage(decks: list[Deck], count: int, into: defaultdict[Deck, Tally]) -> None:
        nonlocal played
        work = partial(_play_batch, table, decks[:count], lineup, seed, played)
        for tallies, counted in workers.map(work, range(played, played + count)):
            with uninterrupted():
                for deck, tally in tallies.items():
                    into[deck].add(tally)
                    played += tally.games
                counts.update(counted)
            if progress:
                progress(played, planned)

    interrupted = True
    with suppress(KeyboardInterrupt), Workers(cast, jobs) as workers:
        for size in cuts:
            play_stage(field, games * top, searched)
            field = _most_even(field, searched, size)
        field += [deck for deck in suggested if deck not in field]
        planned = played + games * len(field)
        play_stage(field, games * len(field), final)
        interrupted = False
    if not final:  # Stopped during the search, whose own games are then all there is to show.
        tried = [deck for deck in field if deck in searched]
        final.update({deck: searched[deck] for deck in _most_even(tried, searched, top)})
    decks = sorted((_ranked(table, *each) for each in final.items()), key=lambda deck: (abs(deck.lead.rate), deck.deck))
    return Ranking(table.game, players, table.options, considered, played, seed, decks, by_bot(counts), interrupted)


def _most_even(decks: list[Deck], played: Mapping[Deck, Tally], count: int) -> list[Deck]:
    guess = fit_lead(dict(sorted(played.items())))  # Sorted, so that the sums do not depend on how batches were cut.
    return sorted(decks, key=lambda deck: abs(guess(deck)))[:count]


def _ranked(suggested: Table, deck: Deck, tally: Tally) -> RankedDeck:
    ahead = lead(tally.wins["village"], tally.wins["wolves"], tally.games)
    wins = tally.by_team(structs.replace(suggested, deck=deck))
    return RankedDeck(deck, tally.games, ahead, wins, deck == suggested.deck)


def _play_batch(
    table: Table, decks: list[Deck], lineup: Mapping[str, str], seed: int, first: int, cast: Cast, numbers: range
) -> dict[Deck, Tally]:
    """The decks take turns, so that whenever the run is stopped they have had about as many games each."""
    tallies: defaultdict[Deck, Tally] = defaultdict(Tally)
    for number in numbers:
        deck = decks[(number - first) % len(decks)]
        tallies[deck].count(play_one(structs.replace(table, deck=deck), cast, lineup, seed, number))
    return tallies
