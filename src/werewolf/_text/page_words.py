"""The pages' share of the catalog."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from fluent.syntax import ast

from werewolf._text.catalog import for_server, messages, parsed
from werewolf._text.languages import ENGLISH

_SHARED = ("classic", "one-night", "partings", "roles")
_NOT_FOR_PAGES = (
    "voice-call-",
    "voice-village-",
    "voice-wake-",
    "names-one-night-",
    "names-classic-",
    "says-",
)  # Among a role's messages.
_Pattern: TypeAlias = list["str | dict[str, object]"]


def page_catalog(language: str = ENGLISH, added: Iterable[str] = ()) -> dict[str, _Pattern]:
    """Already parsed, so that a phone needs no Fluent parser. `added` are the words of roles that are not shipped."""
    catalog = role_catalog(added)
    for folder in dict.fromkeys((ENGLISH, language)):
        catalog |= _flat(messages(folder, lambda name: name in _SHARED or name.endswith("page")))
    return catalog


def patterns_of(language: str, names: Collection[str]) -> dict[str, _Pattern]:
    """Some of the server's own messages, for a page that has no server."""
    found = (each for folder in dict.fromkeys((ENGLISH, language)) for each in for_server(folder).body)
    return _flat(each for each in found if isinstance(each, ast.Message) and each.id.name in names)


def tool_catalog(file: str) -> dict[str, _Pattern]:
    """One file of the terminal's English, for a page that a command writes."""
    return _flat(messages("tools", file.__eq__))


def role_catalog(added: Iterable[str]) -> dict[str, _Pattern]:
    return _flat(message for words in added for message in parsed(words))


def _flat(found: Iterable[ast.Message]) -> dict[str, _Pattern]:
    catalog = {}
    for message in found:
        if message.id.name.startswith(_NOT_FOR_PAGES):
            continue
        if message.value:
            catalog[message.id.name] = _parsed(message.value)
        for attribute in message.attributes:
            catalog[f"{message.id.name}.{attribute.id.name}"] = _parsed(attribute.value)
    return catalog


def _parsed(pattern: ast.Pattern) -> _Pattern:
    parts: _Pattern = []
    for element in pattern.elements:
        match element:
            case ast.TextElement(value=text):
                parts.append(text)
            case ast.Placeable(expression=ast.VariableReference(id=variable)):
                parts.append({"of": variable.name})
            case ast.Placeable(
                expression=ast.SelectExpression(selector=ast.VariableReference(id=variable), variants=variants)
            ):
                forms = {_form(variant): _parsed(variant.value) for variant in variants}
                parts.append({"of": variable.name, "forms": forms})
            case _:
                raise ValueError(f"page messages may hold only variables and selectors, not {element.to_json()}")
    return parts


def _form(variant: ast.Variant) -> str:
    if variant.default:
        return "*"
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
