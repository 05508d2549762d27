"""What is waiting to go out on one socket."""

from collections.abc import Callable

import msgspec

from werewolf._room.views.cache import Encoded
from werewolf._room.views.patches import patch
from werewolf._text import ENGLISH

_MOST_WAITING = 1000


class Outbox:
    """Never blocks the room. It keeps only the newest view, and drops a view that says nothing new.

    A patch is made only as it is taken, from the last view taken, so a slow reader gets one patch for all it missed.
    """

    __slots__ = ("_patches", "_sent_view", "_view", "_waiting", "digest", "language", "parting", "stir")

    def __init__(self, digest: str, language: str = ENGLISH, patches: bool = False) -> None:
        self.digest = digest
        self.language = language
        self.parting: str | None = None  # Why the socket is to close for good.
        self.stir: Callable[[], None] | None = None  # Called when there is something to take, or it is time to part.
        self._patches = patches
        self._waiting: list[bytes | None] = []  # None holds the place of the newest view.
        self._view: Encoded | None = None
        self._sent_view: Encoded | None = None

    @property
    def overflowing(self) -> bool:
        return len(self._waiting) > _MOST_WAITING

    def acknowledge(self, command_id: object) -> None:
        """It goes out with the view that the room shows next, in one write."""
        self._waiting.append(msgspec.json.encode({"type": "ack", "id": command_id}))

    def reply(self, message: dict[str, object]) -> None:
        self._waiting.append(msgspec.json.encode(message))
        if self.stir:
            self.stir()

    def show(self, view: Encoded) -> None:
        if self._view is not None:
            self._view = view
        elif view != self._sent_view:
            self._view = view
            self._waiting.append(None)
        if self._waiting and self.stir:
            self.stir()

    def part(self, why: str) -> None:
        self.parting = why
        if self.stir:
            self.stir()

    def take(self) -> list[bytes]:
        """The messages that are waiting. The taker has to send them all, in order, before it takes more."""
        messages = [message for each in self._waiting if (message := each or self._take_view())]
        self._waiting.clear()
        return messages

    def _take_view(self) -> bytes | None:
        view, sent, self._view = self._view, self._sent_view, None
        if view is None or view == sent:
            return None
        if not (sent and self._patches):
            self._sent_view = view
            return b'{"type":"view","view":{%b}}' % view.members
        ops, self._sent_view = patch(sent, view), view
        return b'{"type":"patch","ops":[%b]}' % ops if ops else None
