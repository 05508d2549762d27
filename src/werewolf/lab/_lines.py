"""Files of JSON lines that grow as a run goes on, and that a kill may cut anywhere."""

import codecs
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from werewolf._engine import Refused
from werewolf._scripts.fields import within
from werewolf._scripts.limits import past_limit
from werewolf._text import say

_Entry = TypeVar("_Entry")
_LONGEST = 1 << 28
_OPENING = b'{"format":'  # Of every line, so that another kind of file is never taken for a torn one.


def read_lines(path: Path, decode: Callable[[bytes], _Entry]) -> Iterator[_Entry]:
    return (entry for entry, _ in placed_lines(path, decode))


def placed_lines(path: Path, decode: Callable[[bytes], _Entry]) -> Iterator[tuple[_Entry, slice]]:
    """Each entry, and which bytes of the file it has, less its line end."""
    with failing_as("lab-unreadable", path), path.open("rb") as file:
        if file.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            raise Refused("records-not-utf8", file=str(path))
        end, is_ours = 0, False
        for number, line in enumerate(iter(lambda: file.readline(_LONGEST), b""), 1):
            text, end = line.removeprefix(codecs.BOM_UTF8).lstrip(), end + len(line)
            start, text = end - len(text), text.rstrip(b" \t\r\n\0\x1a")
            if not text:
                continue
            with within(str(path)), within(say("place-line", number=str(number))):
                if len(line) == _LONGEST:
                    raise past_limit("size", _LONGEST >> 20)
                try:
                    entry = decode(text)
                except msgspec.ValidationError as error:
                    raise Refused("records-not-a-record", cause=str(error)) from None
                except (msgspec.DecodeError, UnicodeError, RecursionError):
                    is_ours = is_ours or _OPENING.startswith(text[: len(_OPENING)])
                    if line.endswith(b"\n") or b"\r" in text or not is_ours:  # Else a kill has cut it short.
                        raise Refused("records-damaged") from None
                    return
            is_ours = True
            yield entry, slice(start, start + len(text))


class Appender:
    """Each line reaches the system at once, so that it outlives the process. What lies past `end` is dropped."""

    def __init__(self, path: Path, end: int) -> None:
        self._path = path
        with failing_as("lab-unwritable", path):
            self._file = path.open("ab")
            if path.is_file():
                _hold(self._file, path)
            if end < path.stat().st_size:
                self._file.truncate(end)
        self._end = end
        if end:
            self.add(b"")

    def add(self, line: bytes) -> slice:
        with failing_as("lab-unwritable", self._path):
            self._file.write(line + b"\n")
            self._file.flush()
        start, self._end = self._end, self._end + len(line) + 1
        return slice(start, start + len(line))

    def close(self) -> None:
        with failing_as("lab-unwritable", self._path):
            self._file.close()


def _hold(file: BinaryIO, path: Path) -> None:
    """Two runs on one file would each pay for every game. The lock ends with the process, however that ends."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise Refused("records-in-use", file=str(path)) from None


@contextmanager
def failing_as(why: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(why, file=str(path), cause=error.strerror or str(error)) from None
