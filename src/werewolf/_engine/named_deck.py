"""A deck that a game offers by name, for a range of tables."""

from collections.abc import Mapping

from msgspec import Struct


class NamedDeck(Struct, frozen=True):
    """`joining` has the cards, with spaces between, that come in at each number of players, from the smallest table on.

    `leaving` has any that go out again. The game's filler makes up any shortfall, and those `unshuffled` go last.
    Its words are `GAME-deck-ID`.
    """

    id: str
    joining: Mapping[int, str]
    most: int
    unshuffled: tuple[str, ...] = ()
    leaving: Mapping[int, str] = {}

    @property
    def players(self) -> range:
        return range(min(self.joining), self.most + 1)

    def nearest(self, players: int) -> int:
        """Of the numbers that it seats."""
        return min(max(players, self.players[0]), self.most)

    def cards(self, players: int, filler: str | None) -> tuple[str, ...]:
        players = self.nearest(players)
        cards = _up_to(players, self.joining)
        for card in _up_to(players, self.leaving):
            cards.remove(card)
        return (*cards, *([filler] * (players - len(cards)) if filler else ()), *self.unshuffled)


def _up_to(players: int, changes: Mapping[int, str]) -> list[str]:
    return [card for size, cards in changes.items() if size <= players for card in cards.split()]
