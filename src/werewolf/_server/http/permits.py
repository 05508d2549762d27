"""Who may seat a language model, for which the server's owner pays.

Whoever shows the owner's pass (`owner.py`) or the model key on sitting down gets a signed token. So the permission
goes with that device's seat, on any node and after a restart, and not with an address, a name or the job of hosting.
"""

import hmac
import secrets
from collections.abc import Iterable

from werewolf._room.events import Dealt, RoomEvent
from werewolf._room.state import Room
from werewolf._server.rooms.codes import digest_of, new_token
from werewolf._server.rooms.models import offered


def new_key() -> str:
    return secrets.token_urlsafe(16)


class Permits:
    def __init__(self, key: str | None = None, anyone: bool = False) -> None:
        self._key, self._anyone = key or new_key(), anyone

    def is_key(self, shown: str) -> bool:
        return hmac.compare_digest(digest_of(shown), digest_of(self._key))

    def new_token(self, signed: bool) -> tuple[str, str]:
        """A token, and its digest."""
        token, _ = new_token()
        token = self._sign(token) if signed else token
        return token, digest_of(token)

    def is_signed(self, token: str) -> bool:
        return hmac.compare_digest(digest_of(token), digest_of(self._sign(token.partition(".")[0])))

    def allows(self, token: str, visitor: bool = False) -> bool:
        """Letting anyone do so does not extend to the public link."""
        return (self._anyone and not visitor) or self.is_signed(token)

    def _sign(self, text: str) -> str:
        return f"{text}.{hmac.digest(self._key.encode(), text.encode(errors='replace'), 'sha256')[:16].hex()}"


def engages_model(before: Room, after: Room, events: Iterable[RoomEvent]) -> bool:
    """Whether a command seats one or deals one in. It goes by the effect, so that no command can be overlooked."""
    if not (models := _models(after)):
        return False
    dealt_in = {seat for event in events if isinstance(event, Dealt) for seat in event.cast}
    return bool(models - _models(before) or dealt_in & {seat for seat, _ in models})


def _models(room: Room) -> set[tuple[int, str]]:
    """Only those that would cost anything."""
    return {(seat.id, seat.bot) for seat in room.seats if seat.bot and seat.thinks_slowly and seat.bot in offered()}
