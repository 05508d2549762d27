"""The file from which a tournament resumes."""

import hashlib
import os
from pathlib import Path

import msgspec
from msgspec import Struct

from werewolf._engine import Refused
from werewolf._scripts.files import read_text
from werewolf._scripts.limits import LARGEST_FILE
from werewolf.lab._plan import Plan
from werewolf.lab._standings import Score

_FORMAT = 1


class Saved(Struct, frozen=True):
    plan: Plan
    score: Score


class _Envelope(Struct, frozen=True):
    werewolf_tournament: int  # The format.
    sha256: str
    saved: msgspec.Raw


def load(path: Path) -> Saved | None:
    """The digest is of the values as `save` writes them, so the file may have been through an editor."""
    try:
        envelope = msgspec.json.decode(read_text(path, LARGEST_FILE), type=_Envelope)
        saved = msgspec.json.decode(envelope.saved, type=Saved) if envelope.werewolf_tournament <= _FORMAT else None
    except Refused as refusal:
        if isinstance(error := refusal.__cause__, FileNotFoundError):
            return None
        if isinstance(error, OSError):
            raise Refused("lab-unreadable", file=str(path), cause=error.strerror or str(error)) from None
    except (msgspec.DecodeError, RecursionError):
        pass
    else:
        if saved is None:
            raise Refused("tournament-newer", file=str(path))
        if envelope.sha256 == _digest(msgspec.json.encode(saved)):
            return saved
    raise Refused("tournament-damaged", file=str(path))


def save(path: Path, saved: Saved) -> None:
    """Written beside the file and then moved over it, so that a kill or a power cut leaves one whole version."""
    body = msgspec.json.encode(saved)
    draft = path.with_name(f"{path.name}.part")
    try:
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(_Envelope(_FORMAT, _digest(body), msgspec.Raw(body))) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise Refused("lab-unwritable", file=str(path), cause=error.strerror or str(error)) from None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
