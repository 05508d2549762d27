"""The record of one game: a line of JSON. Add fields with defaults, and never change one."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import asdict, replace

from werewolf._engine import Choice, Game, Refused
from werewolf._games import to_script
from werewolf._games.kits import AnyGame
from werewolf._games.written import replay_data
from werewolf.bots import Heard, Remark
from werewolf.bots._llm_exchange import Exchange
from werewolf.lab._lines import read_lines
from werewolf.lab._plan import Plan

FORMAT = 1


class Said(Remark, frozen=True, kw_only=True):
    """A remark with all its meaning, and the round in which the table heard it."""

    round: int

    @property
    def heard(self) -> Heard:
        return Heard(self.round, Remark(**{name: getattr(self, name) for name in Remark.__struct_fields__}))


class Call(Exchange, frozen=True, kw_only=True):
    """One reply from the entrant `model`, or the lack of one, to the player `seat`.

    `step` is how many times the game had advanced, and `heard` how many entries of the talk came before.
    After an unusable reply the question is put again, as the next `attempt`. A decision's last call has what the
    seat then did: its `choice`, or the place in the talk of what it `said`. If that call too is unusable, it was
    the fallback that did so.
    """

    seat: str
    model: str
    round: int
    phase: Literal["night", "day", "vote"]
    step: int
    heard: int
    task: Literal["choose", "speak"]
    attempt: int = 1
    choice: Choice | None = None
    said: int | None = None


class Record(Struct, frozen=True, kw_only=True):
    """`seats` names who played each player. The games of a tournament that share a `deal` are not independent.

    `number` and `deal` count from 1. `run` has the run's settings, and is None for a game not played in the lab.
    `talk` has each `Remark` with its `round`. `counters` has each bot's `tally()`. Each of the `calls` has:

        seat, model, task, attempt: Who was asked to `choose` or `speak`, and for which time.
        round, phase, step, heard: When. The game had advanced `step` times, and `heard` remarks had been made.
        prompt, reply, reasoning: The messages, the text as it came, and all thinking, from inside that or beside it.
        choice, said: On a decision's last call, the move, or the remark's place in `talk`.
        unusable: None; the model's `cut-off`, `empty`, `unreadable`, `illegal` or `filtered`; or with no reply,
            `context-full`, `refused`, `rate-limit`, `timeout` or `error`.
        prompt_tokens, completion_tokens, reasoning_tokens, cost, seconds: Completion includes reasoning.
        estimated: The endpoint counted no tokens, so one was counted for every four characters.
        retries, setbacks: How many requests before it brought no reply, and why.
        left_out: The fields of the request that the endpoint would not take.
    """

    format: int = FORMAT
    number: int
    deal: int
    seats: dict[str, str]
    winners: tuple[str, ...]
    script: dict[str, Any]
    talk: tuple[Said, ...]
    calls: tuple[Call, ...] = ()
    counters: dict[str, dict[str, int]] = {}
    run: Plan | None = None

    def replay(self) -> AnyGame:
        """The finished game, with every seat's view."""
        return replay_data(self.script, self.run.table.roles if self.run else ())


class _Format(Struct):
    format: int


def record_of(game: Game, seats: Mapping[str, str], heard: Iterable[Heard], **rest: Any) -> Record:
    assert game.result
    talk = tuple(replace(Said(**asdict(each.remark), round=each.round), _words=(), _by_bot=False) for each in heard)
    return Record(seats=dict(seats), winners=game.result.winners, script=to_script(game), talk=talk, **rest)


def read_records(path: str | Path) -> Iterator[Record]:
    """The games in a file that `records` wrote, one at a time. A last line that a kill cut short is left out."""
    return read_lines(Path(path), decode_record)


def decode_record(line: bytes) -> Record:
    if msgspec.json.decode(line, type=_Format).format > FORMAT:
        raise Refused("records-newer")
    return msgspec.json.decode(line, type=Record)
