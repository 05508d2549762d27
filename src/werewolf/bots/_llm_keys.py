"""Keeps a key out of whatever an endpoint sends back."""

import re

HIDDEN = "(hidden key)"
_SHORTEST = 8  # Local servers take words such as "none" for a key, and a player may well say those.
_PIECE = 12  # A reply may be cut off in the middle of one, or break it up.
_ESCAPE = re.compile(r"\\+(?:u00([2-7][0-9a-fA-F])|(/))")


class Hider:
    def __init__(self, key: str) -> None:
        self._size = size = min(len(key), _PIECE)
        self._pieces = {key[at : at + size] for at in range(len(key) - size + 1)} if size >= _SHORTEST else set()

    def shows(self, text: str) -> bool:
        return any(piece in text for piece in self._pieces)

    def hide(self, text: str) -> str:
        """JSON's escapes are no disguise."""
        bare = _ESCAPE.sub(lambda escape: escape[2] or chr(int(escape[1], 16)), text)
        if not self.shows(text := bare if self.shows(bare) else text):
            return text
        parts, kept_from = [], 0
        for at in (at for at in range(len(text)) if text[at : at + self._size] in self._pieces):
            if at >= kept_from:
                parts += [text[kept_from:at], HIDDEN]
            kept_from = at + self._size
        return "".join([*parts, text[kept_from:]])
