"""A room's finished games, packed away. Whole, each would hold some 20 KB for as long as its table plays on."""

import pickle  # Only ever of what this process packed. Nothing stored or received comes here.
import zlib
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeVar, overload

_Game = TypeVar("_Game")


class Shelf(Sequence[_Game | None]):
    """Frozen, and equal to a tuple of the same games. None keeps the number of a game that was deleted."""

    __slots__ = ("_held", "_packed", "_primer", "kept")

    def __init__(
        self, packed: tuple[bytes | None, ...] = (), primer: bytes = b"", held: frozenset[Hashable] = frozenset()
    ) -> None:
        self._packed, self._held = packed, held
        self._primer = primer  # The first game, from which the others borrow their names and words.
        self.kept = len(packed) - packed.count(None)

    def with_game(self, game: _Game, holding: Iterable[Hashable] = ()) -> "Shelf[_Game]":
        """Whatever it is `holding` stays alive, unpacked, for as long as the shelf does."""
        whole = pickle.dumps(game)
        primer = self._primer or zlib.compress(whole)
        packer = zlib.compressobj(zdict=zlib.decompress(primer))
        return Shelf((*self._packed, packer.compress(whole) + packer.flush()), primer, self._held.union(holding))

    def without(self, number: int) -> "Shelf[_Game]":
        return Shelf((*self._packed[: number - 1], None, *self._packed[number:]), self._primer, self._held)

    def __len__(self) -> int:
        return len(self._packed)

    def __iter__(self) -> Iterator[_Game | None]:
        return (_unpacked(each, self._primer) for each in self._packed)

    @overload
    def __getitem__(self, index: int) -> _Game | None: ...
    @overload
    def __getitem__(self, index: slice) -> "Shelf[_Game]": ...
    def __getitem__(self, index: int | slice) -> "_Game | Shelf[_Game] | None":
        if isinstance(index, slice):
            return Shelf(self._packed[index], self._primer, self._held)
        game: _Game | None = _unpacked(self._packed[index], self._primer)
        return game

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Shelf | tuple) and tuple(self) == tuple(other)

    def __repr__(self) -> str:
        return f"Shelf{tuple(self)}"


@lru_cache(maxsize=64)  # Bots look back over a table's last games at every thought.
def _unpacked(packed: bytes | None, primer: bytes) -> Any:
    return packed and pickle.loads(zlib.decompressobj(zdict=zlib.decompress(primer)).decompress(packed))
