"""Answers by playing nights through the engine: all of them if they are few, and otherwise a sample.

It is slow, and assumes nothing about what a role does. It serves any question that the shortcuts cannot follow.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import permutations, product
from math import prod
from typing import TypeAlias

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from werewolf._engine import PASS, Choice, Claim, Event, Game, Refused, Setup, View
from werewolf._games import resume
from werewolf._games.one_night import OneNight
from werewolf._games.one_night.found import found_in
from werewolf.solver._arrays import Cards, Flags, Floats, drawn_by, hedged, hedged_chance, is_any, margin, tally
from werewolf.solver._claims import testimonies
from werewolf.solver._deals import count_deals, drawn_deals, listed_deals
from werewolf.solver._matching import gives
from werewolf.solver._odds import Grid, Reckoning
from werewolf.solver._one_night._deck import Deck
from werewolf.solver._one_night._people import PASSING, habits_of
from werewolf.solver._one_night._story import deed_in, imagined, told, ways_to_fit

_FEW = 25_000  # Up to about this many nights are all played.
_SAMPLE = 2000
_LEAST_SAMPLE = 200
_LIKELY = 10  # How much oftener a sample deals a card where somebody has seen it or claims it.

_Deal: TypeAlias = tuple[list[int], tuple[str, ...]]  # The cards, and the pile of artifacts.
_Menu: TypeAlias = list[tuple[Choice, float]]  # Answers, with their weights.


class _Night(Struct, frozen=True):
    weight: float
    dealt: tuple[int, ...]
    cards: tuple[int, ...]
    roles: tuple[int, ...]
    events: tuple[Event, ...]
    setup: Setup


class Played:
    def __init__(self, view: View, deck: Deck, positions: tuple[str, ...]) -> None:
        self._view, self._deck, self._positions = view, deck, positions
        self._imagined = imagined(view)
        self._known = [] if self._imagined else _by_night(view.events)
        self._allowed = deck.dealable.copy()
        pile = deck.artifacts[1:]
        tops = permutations(pile, min(len(pile), 1 + len(deck.copiers)))  # No more than these can be drawn.
        self._piles = [(*top, *(each for each in pile if each not in top)) for top in tops]
        if view.you and view.card:
            self._allowed[positions.index(view.you)] = np.arange(deck.kinds) == deck.code(view.card)

    def allows(self, claims: Sequence[Claim]) -> bool:
        """Where the nights are too many, it finds only too many claims to one card, and the viewer's own lie."""
        view = self._view
        if (nights := self._every(PASSING)) is not None:
            return any(all(self._is_true(claim, night.events) for claim in claims) for night in nights)
        dealt = {(view.you, view.card), *((claim.by, claim.role) for claim in claims)}
        own = [claim for claim in claims if claim.by == view.you and not self._imagined]
        enough = Counter(card for _, card in dealt if card) <= Counter(view.deck)
        return enough and all(self._is_true(claim, view.events) for claim in own)

    def uniform(self, effort: float, seed: int) -> Reckoning:
        return self._weighed((), 0, effort, seed)

    def weigh(self, claims: Sequence[Claim], effort: float, seed: int) -> Reckoning:
        return self._weighed(claims, PASSING, effort, seed)

    def games(self, claims: Sequence[Claim] | None, effort: float, rng: random.Random) -> Iterator[Game | None]:
        weighing = self._weighed(claims or (), 0 if claims is None else PASSING, effort, rng.getrandbits(32))
        rounds = sum(event.kind == "round-ended" for event in self._view.events)
        while not weighing.nights:
            yield None
        for night in map(weighing.nights.__getitem__, drawn_by(weighing.weight, rng)):
            ends = [at + 1 for at, event in enumerate(night.events) if event.kind in ("night-fell", "round-ended")]
            game = resume(night.setup, night.events[: ends[rounds]])
            yield game if gives(game, self._view) else None

    def _weighed(self, claims: Sequence[Claim], passing: float, effort: float, seed: int) -> "_Weighing":
        """Only standing claims count, and a liar is taken to pick each detail at random."""
        deck, said = self._deck, testimonies(claims)
        standing = {player: each.standing for player, each in said.items() if each.standing}
        nights = every = self._every(passing)
        if nights is None:
            nights = self._sample(standing, passing, max(int(_SAMPLE * effort), _LEAST_SAMPLE), seed)
        elif not nights:
            raise Refused("no-such-night")
        weight = np.array([night.weight for night in nights])
        honest = {}
        for player, claim in standing.items():
            truth = np.array([self._is_true(claim, night.events) for night in nights], bool)
            honest[player] = truth.astype(float)
            if player != self._view.you:
                minds = [self._mind(player, night.events) for night in nights]
                true, false = (each.take(minds) for each in habits_of(deck).ends(bool(said[player].dropped)))
                details = 1 + len(claim.targets) + len(claim.saw) + (claim.met is not None)
                gain = truth * true * float(deck.players) ** min(details, deck.size)
                honest[player] = gain / (gain + false)
                weight *= gain + false
        return _Weighing(deck, nights, weight, honest, every is not None)

    def _is_true(self, claim: Claim, events: Sequence[Event]) -> bool:
        own = [event for event in events if event.to == (claim.by,)]
        seen = replace(self._view, events=tuple(own))
        if claim.role != seen.card or (claim.met is not None and seen.met is None):
            return False
        if claim.met is not None and {claim.by, *claim.met} != {claim.by, *(seen.met or ())}:
            return False
        if claim.artifact not in (None, found_in(own).artifacts.get(claim.by)):
            return False
        ways = ways_to_fit(deed_in(own, self._deck, self._positions), told(claim, self._deck, self._positions))
        return any(all(shown == card for shown, card in way) for way in ways)

    def _mind(self, player: str, events: Sequence[Event]) -> int:
        own = [event for event in events if event.to == (player,)]
        held = [
            event.what if event.kind in ("became", "turned") else event.cards[event.at.index(player)]
            for event in own
            if event.kind in ("became", "turned") or (event.cards and player in event.at)
        ]
        deck, artifact = self._deck, found_in(own).artifacts.get(player) or ""
        thought = deck.makes[deck.artifacts.index(artifact)] or deck.code(held[-1])
        return 2 * deck.code(held[0]) + int(deck.evil[thought])

    def _every(self, passing: float) -> list[_Night] | None:
        return _every_night(msgspec.json.encode(self._view), self._deck, self._positions, passing)

    def every(self, passing: float) -> list[_Night] | None:
        """None if they are too many, as judged by how a few of them branch."""
        deck, rng = self._deck, random.Random(0)
        deals = (
            count_deals(deck.shuffled) * (deck.counts[deck.code(self._view.card)] / deck.size or 1) * len(self._piles)
        )
        if deals > _FEW:
            return None
        listed = list(product(listed_deals(deck.counts, self._allowed)[0].T.tolist(), self._piles))
        some = rng.sample(listed, min(len(listed), 30))
        trials = [
            each.weight for each in self._nights(some, passing, lambda _, menu: [(rng.choice(menu)[0], len(menu))])
        ]
        if deals * sum(trials) > _FEW * len(trials):
            return None
        return list(self._nights(listed, passing, lambda _, menu: menu, heeding=True))

    def _sample(self, claims: Mapping[str, Claim], passing: float, size: int, seed: int) -> list[_Night]:
        deck, rng = self._deck, random.Random(seed)
        appeal = self._allowed.astype(float)
        sights = [] if self._imagined else self._view.seen
        for at, card in (*sights, *((player, claim.role) for player, claim in claims.items())):
            appeal[self._positions.index(at), deck.code(card)] *= _LIKELY

        def draw(player: str, menu: _Menu) -> _Menu:
            """Mostly what the player claims."""
            claimed = {*claims[player].targets} if player in claims else set()
            odds = [chance * (len(menu) if claimed >= {*each.targets} > set() else 1) for each, chance in menu]
            (index,) = rng.choices(range(len(menu)), odds)
            return [(menu[index][0], menu[index][1] * sum(odds) / odds[index])]

        deals, _ = drawn_deals(deck.counts, [appeal], size, seed)
        piled = zip(deals.T.tolist(), rng.choices(self._piles, k=deals.shape[1]), strict=True)
        nights = self._nights(piled, passing, draw, heeding=True)
        return [replace(it, weight=it.weight / appeal[range(deck.size), it.dealt].prod()) for it in nights]

    def _nights(
        self, deals: Iterable[_Deal], passing: float, pick: Callable[[str, _Menu], _Menu], heeding: bool = False
    ) -> Iterator[_Night]:
        """Plays each deal with the answers picked. If `heeding` the view, it keeps only the nights that fit it."""
        view, deck = self._view, self._deck
        known = self._known if heeding else []
        role_by_role = any(event.kind == "night-fell" and event.what for event in view.events)
        for dealt, pile in deals:
            cards = [deck.names[card] for card in dealt]
            hands, center = dict(zip(view.seats, cards, strict=False)), tuple(cards[deck.players :])
            setup = Setup(view.game, hands, center, view.options, view.roles, pile, view.left_out)
            first = resume(setup, None, role_by_role)
            assert isinstance(first, OneNight)
            games = [(first, 1.0)]
            while games:
                game, weight = games.pop()
                seen = _by_night(game.view(view.you).events)
                if seen[: len(known)] != known[: len(seen)]:
                    continue
                if game.phase != "night":
                    if not (heeding and self._imagined) or self._is_true(self._imagined, game.events):
                        held, roles = deck.codes(game.cards.values()), deck.codes(game.roles.values())
                        yield _Night(weight, tuple(dealt), held, roles, game.events, setup)
                    continue
                menus = {player: pick(player, self._menu(game, player, passing, seen)) for player in game.prompts}
                branches = list(product(*menus.values()))
                for answers in branches:
                    after = game if answers is branches[-1] else game.copy()
                    for player, (choice, _) in zip(menus, answers, strict=True):
                        after.act(player, choice.does, *choice.targets)
                    after.advance()
                    games.append((after, weight * prod(chance for _, chance in answers)))

    def _menu(self, game: OneNight, player: str, passing: float, seen: Sequence[Event]) -> _Menu:
        choices = game.prompts[player].choices()
        # The viewer's own choice is a fact, even one that the model would not make.
        made = next((event for event in self._known[len(seen) :] if event.kind == "chose"), None)
        if made and player == self._view.you and any(_is_chosen(each, made) for each in choices):
            return [(Choice(made.what or "", made.at), 1)]
        aimed = [each for each in choices if each != PASS]
        passing *= PASS in choices
        return [(each, (1 - passing) / len(aimed)) for each in aimed] + [(PASS, passing)] * bool(passing)


def _is_chosen(choice: Choice, event: Event) -> bool:
    return (choice.does, {*choice.targets}) == (event.what, {*event.at})


def _by_night(events: Sequence[Event]) -> list[Event]:
    """What is known before the vote. Whether an answer ran out of time makes no difference."""
    end = next((index for index, event in enumerate(events) if event.kind == "voted"), len(events))
    return [replace(event, timed_out=False) for event in events[:end] if event.kind != "night-fell"]


@lru_cache(maxsize=8)
def _every_night(view: bytes, deck: Deck, positions: tuple[str, ...], passing: float) -> list[_Night] | None:
    return Played(msgspec.json.decode(view, type=View), deck, positions).every(passing)


class _Weighing:
    """In a sample nothing is ruled out, and if no night drawn fits the view, nothing is known."""

    def __init__(
        self, deck: Deck, nights: Sequence[_Night], weight: Floats, honest: Mapping[str, Floats], exact: bool
    ) -> None:
        self.names = deck.names
        self._deck, self.nights, self._honest = deck, nights, honest
        self.weight = weight / (weight.sum() or 1)
        self._error = 0.0 if exact else margin(self.weight) or 1.0

    def error(self) -> float:
        return self._error

    def cards(self) -> Grid:
        return self._chances("cards", self._deck.size)

    def dealt(self) -> Grid:
        return self._chances("dealt", self._deck.size)

    def roles(self) -> Grid:
        return self._chances("roles", self._deck.players)

    def wolf(self) -> list[float]:
        return [sum((row[wolf] for wolf in self._deck.wolves), 0.0) for row in self.roles()]

    def no_wolf(self) -> float:
        wolves = is_any(self._cards("roles", self._deck.players), self._deck.wolves)
        return self._chance(wolves.sum(axis=0) == 0)

    def honest(self) -> dict[str, float]:
        return {player: self._chance(each) for player, each in self._honest.items()}

    def _cards(self, field: str, rows: int) -> Cards:
        return np.array([getattr(night, field) for night in self.nights], np.uint8).reshape(-1, rows).T

    def _chances(self, field: str, rows: int) -> Grid:
        chances = tally(self._cards(field, rows), self.weight, self._deck.kinds)
        possible = np.array([bool(name) for name in self.names] if field == "roles" else self._deck.counts) > 0
        return list((hedged(chances, possible, self._error) if self._error else chances).tolist())

    def _chance(self, holds: Floats | Flags) -> float:
        return hedged_chance(float((self.weight * holds).sum()), True, True, self._error)
