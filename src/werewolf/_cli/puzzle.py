"""`werewolf puzzle`."""

import json
import secrets
import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Annotated

import msgspec
import typer

from werewolf._cli.values import Word
from werewolf._engine import Refused
from werewolf._games.one_night.sentences import place_name, role_name
from werewolf._puzzle.explaining import Line
from werewolf._puzzle.making import LAST_NUMBER, LEVELS, make
from werewolf._puzzle.sheet import Sheet, sheet_of
from werewolf._scripts.spelling import entries_of, find_player, spelled
from werewolf._text import say


def puzzle(
    name: Annotated[Word | None, typer.Argument(metavar="[WHICH]", help=say("help-puzzle.which"))] = None,
    level: Annotated[Word, typer.Option("--level", metavar="LEVEL", help=say("help-puzzle.level"))] = "easy",
    answer: Annotated[str | None, typer.Option("--answer", metavar="NAMES", help=say("help-puzzle.answer"))] = None,
    reveal: Annotated[bool, typer.Option("--reveal", help=say("help-puzzle.reveal"))] = False,
    as_json: Annotated[bool, typer.Option("--json", help=say("help-puzzle.json"))] = False,
) -> None:
    if name is None:
        name = date.today().isoformat()
    elif name.lower() == "new":
        name = str(1 + secrets.randbelow(LAST_NUMBER))
    sheet = sheet_of(make(spelled(level, LEVELS), name.removeprefix("#")))
    wrong = None if answer is None else _wrong_in(answer, sheet)
    if as_json:
        print(json.dumps(msgspec.to_builtins(sheet) | ({} if wrong is None else {"right": not wrong})))
        return
    parts: list[Iterable[str]] = [] if answer is not None else [_posed(sheet)]
    if wrong:
        name = min(wrong, key=lambda each: len(sheet.solution.why_not[each]))
        parts.append([say("puzzle-told.wrong", name=name), *_numbered(sheet.solution.why_not[name])])
    if reveal or wrong == []:
        parts.append(_solved(sheet, wrong == []))
    elif answer is None:
        names = ",".join(["NAME"] * len(sheet.solution.answer))
        parts.append([say("puzzle-told.how"), f"  werewolf puzzle {sheet.name} --level {sheet.level} --answer {names}"])
    print("\n\n".join("\n".join(part) for part in parts))


def _wrong_in(answer: str, sheet: Sheet) -> list[str]:
    words = (word for entry in entries_of(answer) for word in entry.split() if word.lower() not in ("and", "&"))
    named = dict.fromkeys(find_player(word, sheet.seats) for word in words)
    if len(named) != len(sheet.solution.answer):
        raise Refused("puzzle-answer-size", count=len(sheet.solution.answer), given=len(named))
    return [name for name in named if name not in sheet.solution.answer]


def _posed(sheet: Sheet) -> Iterator[str]:
    yield say("puzzle-told.title", name=sheet.name, level=sheet.level)
    yield _wrapped(sheet.rule)
    yield _wrapped(say("puzzle-told.deck", cards=[role_name(card) for card in sheet.deck]))
    yield ""
    yield from (_wrapped(said, f"  {name + ':':<5}") for name, said in zip(sheet.seats, sheet.said, strict=True))
    yield ""
    yield sheet.question


def _solved(sheet: Sheet, right: bool) -> Iterator[str]:
    solution = sheet.solution
    yield say("puzzle-told.right" if right else "puzzle-told.reasoning")
    yield from _numbered(solution.reasoning)
    yield ""
    yield say("story-night")
    yield from (_wrapped(say("story-moment", role=role_name(it.role), text=it.text), "  ") for it in solution.night)
    yield ""
    yield say("story-dawn")
    for place, card in solution.cards.items():
        key = "story-card" if card == solution.dealt[place] else "puzzle-told.changed"
        yield "  " + say(key, place=place_name(place), card=role_name(card), dealt=role_name(solution.dealt[place]))


def _numbered(lines: Sequence[Line]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        yield _wrapped(line.text, f"{number:>3}. ")
        yield from (_wrapped(each.text, "       - ") for each in line.follow)
        if line.so:
            yield _wrapped(line.so, " " * 5)


def _wrapped(text: str, lead: str = "") -> str:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    return textwrap.fill(text, width, initial_indent=lead, subsequent_indent=" " * len(lead))
