"""Small games written by hand, as records."""

import msgspec

from werewolf import replay
from werewolf.bots import Heard, Remark
from werewolf.lab._records import Call, record_of
from werewolf.solver import Claim

# Cy sees Bo's wolf card. Dee then gives it to Ann, who slept as a Villager.
NIGHT = {
    "game": "one-night",
    "players": {"Ann": "villager", "Bo": "werewolf", "Cy": "seer", "Dee": "troublemaker", "Eli": "werewolf"},
    "center": ["villager", "robber", "villager"],
    "night": [{"by": "Cy", "does": "look", "targets": ["Bo"]}, {"by": "Dee", "does": "swap", "targets": ["Ann", "Bo"]}],
    "votes": {"Ann": "Eli", "Bo": "Cy", "Cy": "Eli", "Dee": "Eli", "Eli": "Cy"},
}


def claims(by, role, targets=(), saw=(), day=1, text=""):
    return Heard(day, Remark(by, text, Claim(by, role, tuple(targets), tuple(saw))))


def call(seat, **fields):
    usual = {"model": seat, "round": 1, "phase": "vote", "step": 1, "heard": 0, "task": "choose"}
    return Call(seat=seat, **usual | fields)


def record(script=NIGHT, talk=(), seats=None, number=1, **fields):
    """Each player is an entrant of the same name, unless `seats` says otherwise."""
    game = replay(script)
    seats = {name: name for name in game.seats} | (seats or {})
    return record_of(game, seats, talk, number=number, deal=number, **fields)


def written(folder, *records):
    path = folder / "games.jsonl"
    path.write_bytes(b"".join(msgspec.json.encode(each) + b"\n" for each in records))
    return path
