"""The commands and their flags, from the Typer program. Nothing is rendered for a terminal, whose width would show."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from typer.main import get_command

from werewolf._cli import _program
from werewolf._text import say

from .markdown import blocks, code, sentences, table

# Help is plain text. These are its flags, variables, addresses and assignments, unless they are marked as code already.
_CODE = re.compile(r"`[^`]*`|(?<![\w-])(--[a-z-]+|WEREWOLF_\w+|\w+(?:://|=)\S*\w|/metrics|[A-Za-z]+:[A-Z]\w+)")


class Flag(NamedTuple):
    name: str
    usage: str
    default: str
    variable: str
    about: str
    panel: str | None


def overview() -> str:
    program = _commands()["werewolf"]
    listed = (
        (f"[`{name.split()[1]}`](#{name.replace(' ', '-')})", _marked(command.help).splitlines()[0])
        for name, command in _commands().items()
        if name.count(" ") == 1
    )
    own = (f"`werewolf {flag.name}`: {flag.about}" for flag in _flags(program))
    return blocks(_marked(program.help), *own, table(("Command", "Does"), listed))


def shared_flags() -> str:
    return _table(sorted(_shared()))


def each_command() -> str:
    return blocks(*(_command(name, command) for name, command in _commands().items() if name != "werewolf"))


def server_limits() -> str:
    return _table(flag for flag in _flags(_commands()["werewolf serve"]) if flag.panel == say("help-limits"))


@cache
def _commands() -> dict[str, Any]:
    """By name, which keeps a group's commands after it."""
    return dict(sorted(_within("werewolf", get_command(_program("")))))


def _within(name: str, command: Any) -> Iterator[tuple[str, Any]]:
    yield name, command
    for word, each in getattr(command, "commands", {}).items():
        yield from _within(f"{name} {word}", each)


@cache
def _shared() -> frozenset[Flag]:
    """Of each flag that several commands word alike, the commonest wording."""
    counts = Counter(flag for command in _commands().values() for flag in _flags(command) if flag.name[0] == "-")
    return frozenset({flag.name: flag for flag, count in reversed(counts.most_common()) if count > 1}.values())


def _command(name: str, command: Any) -> str:
    flags = [flag for flag in _flags(command) if flag.panel != say("help-limits")]
    needed = (_flag(each).usage for each in command.params if each.required or each.param_type_name == "argument")
    shared = [flag.name for flag in flags if flag in _shared()]
    return blocks(
        f"{'#' * (name.count(' ') + 2)} {name}",
        sentences(f"`{' '.join([name, *needed])}`:", _marked(command.help)),
        _table(flag for flag in flags if flag not in _shared()),
        f"[Shared flags](#shared-flags): {code(*shared)}." if shared else "",
        "It also has a flag for each of [the server's limits](#limits)." if len(flags) < len(command.params) else "",
    )


def _flags(command: Any) -> list[Flag]:
    return list(map(_flag, command.params))


def _flag(parameter: Any) -> Flag:
    if parameter.param_type_name == "argument":
        name = usage = parameter.metavar
    else:
        name = parameter.opts[0]
        value = "" if parameter.is_flag else parameter.metavar or parameter.name.upper()
        usage = sentences(" / ".join(parameter.opts + parameter.secondary_opts), value)
    default = "" if parameter.default is None or parameter.is_flag else code(str(parameter.default))
    bounds = "" if parameter.max is None else f"From {parameter.min} to {parameter.max}."
    variable = code(parameter.envvar) if parameter.envvar else ""
    return Flag(name, usage, default, variable, sentences(_marked(parameter.help), bounds), parameter.rich_help_panel)


def _table(flags: Iterable[Flag]) -> str:
    rows = ((code(flag.usage), flag.default, flag.about, flag.variable) for flag in flags)
    return table(("Argument", "Default", "Meaning", "Variable"), rows)


def _marked(text: str) -> str:
    return _CODE.sub(lambda found: code(found[1]) if found[1] else found[0], text)
