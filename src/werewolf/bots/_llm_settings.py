"""A model's settings, from the environment or a models file. No refusal quotes a value, since it may be a key."""

import json
import os
import re
from collections.abc import Collection, Mapping
from importlib.util import find_spec
from math import isfinite
from pathlib import Path
from typing import Annotated, Any, TypeAlias
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from werewolf._engine import Refused
from werewolf._engine.names import word_key
from werewolf._engine.nearest import nearest
from werewolf._scripts.fields import within
from werewolf._scripts.files import read_text
from werewolf._scripts.spelling import respelled, unmarked
from werewolf._scripts.syntax import parse_toml
from werewolf._text import say
from werewolf.bots._llm_briefing import PLACEHOLDER, PRIVATE_PARTS, PUBLIC_PARTS, Template

Models: TypeAlias = str | os.PathLike[str] | Mapping[str, Mapping[str, Any]]

_URL, _MODEL, _KEY, _TIMEOUT = (f"WEREWOLF_LLM_{name}" for name in ("URL", "MODEL", "KEY", "TIMEOUT"))
_LARGEST_FILE = 1 << 20
_NAME = re.compile(r"\w[\w .+/-]{0,39}")
_SURELY_A_VARIABLE = re.compile(r"[A-Z_]{1,40}(\d{1,2}[A-Z_]{0,20})?")
_OUR_FIELDS = ("model", "messages", "stream", "n", "max_tokens", "max_completion_tokens", "temperature", "top_p")
_KEY_FIELD = re.compile(r"(api|access|secret)?[_-]?(key|token)(_env|_var|_variable)?|authorization", re.IGNORECASE)
# These may change while a run goes on, since no reply depends on them.
_INCIDENTAL = ("url", "key", "timeout", "concurrency", "price")
_Money: TypeAlias = Annotated[float, Meta(ge=0, le=1e9)]


class Price(Struct, frozen=True, forbid_unknown_fields=True):
    """Of a million tokens."""

    prompt: _Money
    completion: _Money

    def of(self, prompt_tokens: int, completion_tokens: int) -> float:
        return (prompt_tokens * self.prompt + completion_tokens * self.completion) / 1e6


class Settings(Struct, frozen=True, omit_defaults=True):
    """`key` is the name of a variable."""

    url: str
    model: Annotated[str, Meta(min_length=1)]
    key: str | None = None
    temperature: Annotated[float, Meta(ge=0, le=100)] | None = None
    top_p: Annotated[float, Meta(ge=0, le=1)] | None = None
    max_tokens: Annotated[int, Meta(ge=1, le=10**7)] | None = None
    reasoning_tokens: Annotated[int, Meta(ge=0, le=10**7)] = 0
    scratchpad: bool = False
    schema: bool = True
    talk_characters: Annotated[int, Meta(ge=0)] = Template().talk_characters
    system: str = Template().system
    prompt: str = Template().prompt
    extra: dict[str, Any] = {}
    price: Price | None = None
    timeout: Annotated[float, Meta(gt=0, le=3600)] | None = None
    concurrency: Annotated[int, Meta(ge=1)] | None = None

    @property
    def endpoint(self) -> str:
        return urlsplit(self.url).netloc.lower()

    @property
    def template(self) -> Template:
        return Template(self.system, self.prompt, self.talk_characters)

    @property
    def essentials(self) -> dict[str, Any]:
        given: dict[str, Any] = json.loads(msgspec.json.encode(self))
        return {name: value for name, value in given.items() if name not in _INCIDENTAL}


def from_environment() -> Settings:
    if missing := [name for name in (_URL, _MODEL) if not _variable(name)]:
        raise Refused("llm-not-configured", names=missing)
    _check_url(_variable(_URL), _URL)
    if not _fits_a_header(_variable(_KEY)):
        raise Refused("llm-bad-key", name=_KEY)
    if not 0 < (timeout := seconds(_variable(_TIMEOUT) or "20")) <= 3600:
        raise Refused("llm-bad-timeout", name=_TIMEOUT)
    _check_extra_is_installed()
    return Settings(_variable(_URL), _variable(_MODEL), _KEY if _variable(_KEY) else None, timeout=timeout)


def key_of(settings: Settings) -> str:
    """Read only once a model is to play, so that a file may list models for which one has no key."""
    _check_extra_is_installed()
    if settings.key is None:
        return ""
    if not (key := _variable(settings.key)):
        named = _SURELY_A_VARIABLE.fullmatch(settings.key)
        raise Refused("model-key-unset", name=settings.key) if named else Refused("model-key-not-a-variable")
    if not _fits_a_header(key):
        raise Refused("llm-bad-key", name=settings.key)
    return key


def read_settings(models: Models, taken: Collection[str]) -> dict[str, Settings]:
    """By name. The models of one endpoint all get the lowest `concurrency` that any of them has."""
    if not isinstance(models, Mapping):
        with within(str(models)):
            return read_settings(_tables(Path(models)), taken)
    if not models:
        raise Refused("models-none")
    found, keys = {}, {word_key(name): name for name in taken}
    for name, table in models.items():
        if not isinstance(table, Mapping):
            raise Refused("model-not-a-table", name=str(name))
        with within(f"[{name}]"):
            if not isinstance(name, str) or not _NAME.fullmatch(name) or name != name.strip():
                raise Refused("model-bad-name")
            if word_key(name) in keys:
                raise Refused("model-name-taken", other=keys[word_key(name)])
            keys[word_key(name)], found[name] = name, _settings(name, table)
    lowest: dict[str, int] = {}
    for each in found.values():
        if each.concurrency:
            lowest[each.endpoint] = min(each.concurrency, lowest.get(each.endpoint, each.concurrency))
    return {name: msgspec.structs.replace(each, concurrency=lowest.get(each.endpoint)) for name, each in found.items()}


def _tables(path: Path) -> Any:
    return parse_toml(read_text(path, _LARGEST_FILE), discreet=True)


def _settings(name: str, table: Mapping[str, Any]) -> Settings:
    fields = {field.name: field for field in _FIELDS}
    values = respelled(table, fields)
    for field, value in values.items():
        if field in fields:
            values[field] = _fitted(field, value, fields[field].type)
        elif isinstance(value, Mapping) and "url" not in values:
            raise Refused("model-dotted-name", name=f"{name}.{field}")
        elif _KEY_FIELD.fullmatch(field):
            raise Refused("model-key-field", field=field)
        else:
            raise Refused("model-unknown-field", field=field, nearest=nearest(field, fields), known=list(fields))
    for field in (field for field in ("url", "model") if field not in values):
        raise Refused("missing-field", field=field)
    settings = Settings(**values)
    _check_url(settings.url, "url")
    if settings.url.rstrip("/").endswith("/chat/completions"):
        raise Refused("model-url-too-long")
    if settings.key is not None and not re.fullmatch(r"[A-Za-z_]\w*", settings.key, re.ASCII):
        raise Refused("model-key-not-a-variable")
    _check_template(settings)
    _check_extra(settings.extra)
    return settings


_FIELDS = msgspec.structs.fields(Settings)


def _fitted(field: str, value: object, kind: Any) -> Any:
    if field in ("url", "model", "key") and isinstance(value, str):
        value = unmarked(value).strip()
    try:
        fitted = msgspec.convert(value, kind, strict=False)
        json.dumps(value, allow_nan=False, ensure_ascii=False).encode()  # TOML has dates, and JSON has not.
    except (ValueError, TypeError, RecursionError):
        raise Refused("model-bad-field", field=field, wanted=say(f"model-field.{field.replace('_', '-')}")) from None
    return fitted


def _check_template(settings: Settings) -> None:
    for field, known in (("system", PUBLIC_PARTS), ("prompt", PUBLIC_PARTS + PRIVATE_PARTS)):
        for part in PLACEHOLDER.findall(getattr(settings, field)):
            if part not in known:
                raise Refused("model-unknown-part", field=field, part=part, nearest=nearest(part, known), known=known)
    if "task" not in PLACEHOLDER.findall(settings.prompt):
        raise Refused("model-no-task")


def _check_extra(extra: Mapping[str, Any]) -> None:
    for field in extra:
        if field in _OUR_FIELDS:
            raise Refused("model-extra-taken", field=field)
        if _KEY_FIELD.fullmatch(field):  # Records hold `extra`.
            raise Refused("model-key-field", field=f"extra.{field}")


def _check_extra_is_installed() -> None:
    if find_spec("httpx2") is None:
        raise Refused("llm-no-extra")


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _fits_a_header(key: str) -> bool:
    return key.isascii() and key.isprintable()


def _check_url(text: str, name: str) -> None:
    try:
        url = urlsplit(text)
        addressed = url.scheme in ("http", "https") and url.hostname and url.port != 0
    except ValueError:
        raise Refused("llm-bad-url", name=name) from None
    # The HTTP library logs addresses, so one must have no room for a secret.
    if not addressed or not text.isprintable() or url.username or url.password or url.query or url.fragment:
        raise Refused("llm-bad-url", name=name)


def seconds(text: str) -> float:
    """Negative for anything but a number."""
    try:
        return float(text) if isfinite(float(text)) else -1
    except ValueError:
        return -1
