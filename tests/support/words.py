"""Names a sentence by its catalog key, so that rewording it breaks no test. Any key will do: a page's too.

    words("name-taken", name="Bo")           the sentence itself; every filling must be given
    pattern("name-taken")                    a regular expression that finds it, for `re`, `match=` or Playwright
    whole("name-taken")                      the same, with nothing before or after
    says(output, "name-taken", name="Bo")    whether it is somewhere in a text
    view["reason"] == Like("name-taken")     whether it is the whole text; it can stand inside a list or a dict

All but `words` leave open the fillings that are not given. A second argument is the language: `words("no-page", "de")`.
"""

import re
from functools import cache
from pathlib import Path

from babel import Locale
from fluent.runtime import FluentBundle
from fluent.syntax import ast

from werewolf._text.catalog import _TOOLS, _plain, for_server, messages

_MARK = "[\u200e\u200f]?"  # Round a filling that runs against the sentence.


def words(key, language="en", /, **fillings):
    plain = {name: _given(value, language) for name, value in fillings.items()}
    return _filled(_source(key, language, plain), language, plain)


def pattern(key, language="en", /, **fillings):
    """A filling may itself be a pattern."""
    given = {name: _given(each, language) for name, each in fillings.items()}
    return re.compile(_expression(_source(key, language, given), language, given))


def whole(key, language="en", /, **fillings):
    return re.compile(f"^{pattern(key, language, **fillings).pattern}$")


def placed(*path):
    """A pattern for a problem in a file: the places that lead to it, each a name or a pattern, and then itself."""
    *places, problem = path
    place = ": ".join(_filling(each, "en") for each in places)
    return pattern("in-place", place=re.compile(f"(?:.*: )?{place}"), problem=problem)


def says(text, key, language="en", /, **fillings):
    return bool(pattern(key, language, **fillings).search(text))


def holds(text, *parts):
    """Whether each is somewhere in the text: a pattern, or a plain fact such as a name or a flag."""
    return all(part in text if isinstance(part, str) else part.search(text) for part in parts)


class Like:
    def __init__(self, key, language="en", /, **fillings):
        self._pattern = pattern(key, language, **fillings)

    def __eq__(self, text):
        return isinstance(text, str) and bool(self._pattern.fullmatch(text))

    def __repr__(self):
        return f"Like({self._pattern.pattern!r})"


def _given(value, language):
    if isinstance(value, re.Pattern):
        return value
    return _plain(str(value) if isinstance(value, Path) else value, language)


@cache
def _messages(folder, of_pages):
    found = messages(folder, lambda name: name.endswith("page")) if of_pages else for_server(folder).body
    return {message.id.name: message for message in found}


def _source(key, language, fillings):
    """Refuses a filling that the sentence has no place for, which would otherwise be checked by nothing."""
    name, _, attribute = key.partition(".")
    for folder in (language, "en", _TOOLS):
        for of_pages in (False, True):
            if message := _messages(folder, of_pages).get(name):
                parts = {"": message.value} | {each.id.name: each.value for each in message.attributes}
                if source := parts.get(attribute):
                    if language == "en" and (unused := set(fillings) - set(_variables(source))):
                        raise TypeError(f"{key} has no place for {sorted(unused)}")
                    return source
    raise KeyError(key)


def _variables(source):
    for element in source.elements:
        match getattr(element, "expression", None):
            case ast.VariableReference(id=variable):
                yield variable.name
            case ast.MessageReference(id=other):
                yield from _variables(_source(other.name, "en", {}))
            case ast.SelectExpression(selector=selector, variants=variants):
                yield selector.id.name
                for variant in variants:
                    yield from _variables(variant.value)


def _filled(source, language, fillings):
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(ast.Resource([ast.Message(ast.Identifier("it"), source), *for_server(_TOOLS).body]))
    text, errors = bundle.format_pattern(bundle.get_message("it").value, fillings)
    if errors:
        raise errors[0]
    return str(text)


def _expression(source, language, fillings):
    return "".join(_part(getattr(each, "expression", each), language, fillings) for each in source.elements)


def _part(element, language, fillings):
    match element:
        case ast.TextElement(value=text):
            return _escaped(text)
        case ast.StringLiteral():
            return _escaped(element.parse()["value"])
        case ast.MessageReference(id=other):
            return _expression(_source(other.name, language, {}), language, fillings)
        case ast.VariableReference(id=variable):
            return _filling(fillings.get(variable.name), language)
        case ast.SelectExpression(selector=selector, variants=variants):
            possible = _chosen(variants, fillings.get(selector.id.name), language)
            return f"(?:{'|'.join(_expression(each.value, language, fillings) for each in possible)})"
    raise TypeError(element)


def _filling(value, language):
    match value:
        case None:
            return ".*"
        case re.Pattern():
            inner = f"(?:{value.pattern})"
        case int():
            inner = f"{value:,}".replace(",", ",?")
        case _:
            inner = _escaped(value)
    return inner if language == "en" and inner.isascii() else f"{_MARK}{inner}{_MARK}"


def _chosen(variants, value, language):
    if value is None or isinstance(value, re.Pattern):
        return variants
    names = [str(value), *([Locale(language).plural_form(value)] if isinstance(value, int) else [])]
    fitting = [each for each in variants if (getattr(each.key, "name", None) or each.key.value) in names]
    return fitting[:1] or [each for each in variants if each.default]


def _escaped(text):
    """Less than `re.escape` does, so that JavaScript reads it too."""
    return re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", text).replace("\n", r"\s")
