"""JSON and TOML as people type them.

The parsers take trailing commas, JSON's comments and TOML's tables over several lines. Only what they cannot do is
mended first, keeping every line in its place and the inside of a string as it is.
"""

import json
import re
import unicodedata
from functools import lru_cache

import rapidjson
import tomli

from werewolf._scripts.limits import check_shape
from werewolf._scripts.syntax_faults import check_json_keys, json_refusal, toml_refusal

_BREAKS = "\v\x85\u2028\u2029"  # A word processor's line ends.
_REST_OF_LINE = rf"[^\n{_BREAKS}]*"
_DOUBLE, _SINGLE = "\u201c\u201d\u201e", "\u2018\u2019\u201a"
# A closing quote is optional, or a file of unclosed strings would be read again from each of them.
_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_JSON_OWN = rf"{_STRING}|//{_REST_OF_LINE}|/\*[\s\S]*?(?:\*/|\Z)"
_TOML_OWN = r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"*|' + rf"'''(?:[^']|'(?!''))*+'*|{_STRING}|'[^'\n]*'?"
_REMARK = rf"(?://|#|```){_REST_OF_LINE}"
_SLIPS = (
    rf'(?P<curly>[{_DOUBLE}][^{_DOUBLE}"\n]*[{_DOUBLE}]|[{_SINGLE}][^{_SINGLE}"\n]*[{_SINGLE}])'
    r"|(?P<constant>\b(?i:true|false|null)\b)"
    r"|(?P<stray>[^\t\n -~])"
)
# TOML wants quotes round a key with an accent or a space in it, as many names have.
_WORDS = rf"\w[^\n{_BREAKS}{_DOUBLE}\"'#/=,.\[\]{{}}\uff1d\uff0c]*+"
# A whole stretch that needs no mending is one part, for speed.
_JSON_PARTS = re.compile(rf"(?:[][{{}},: \n]++|{_JSON_OWN})++|(?P<remark>{_REMARK})|{_SLIPS}")
_TOML_PARTS = re.compile(
    rf"{_TOML_OWN}|(?P<remark>{_REMARK})|(?P<key>{_WORDS})(?=[=.\uff1d])|(?P<words>{_WORDS})|{_SLIPS}"
)
_OPENING = re.compile(rf"(?:{_REMARK}|/\*[\s\S]*?(?:\*/|\Z)|[^!-~\w])*+(?:(?P<json>\{{|\[\s*\{{)|(?P<toml>[\w -]+=))?")


def is_json(text: str, otherwise: bool) -> bool:
    opening = _OPENING.match(text)
    return opening.lastgroup == "json" if opening and opening.lastgroup else otherwise


def parse_json(text: str, first_line: int) -> object:
    text = _JSON_PARTS.sub(_mend, text).replace("\t", " ")  # JSON allows no tab inside a string.
    check_shape(outline := re.sub(_JSON_OWN, _blanked, text))
    try:
        data = rapidjson.loads(text, parse_mode=rapidjson.PM_COMMENTS | rapidjson.PM_TRAILING_COMMAS)
    except rapidjson.JSONDecodeError as error:
        raise json_refusal(error, text, outline, first_line) from None
    check_json_keys(text, outline, first_line)
    return data


def parse_toml(text: str, discreet: bool = False) -> object:
    """If `discreet`, a refusal does not quote the line, which may hold a secret."""
    text = _TOML_PARTS.sub(_mend, text)
    check_shape(outline := re.sub(_TOML_OWN, _blanked, text))
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise toml_refusal(error, text, outline, discreet) from None


def _mend(part: re.Match[str]) -> str:
    text = part[0]
    match part.lastgroup:
        case "remark":
            return ""
        case "curly":
            return f'"{text[1:-1]}"'
        case "constant":
            return text.lower()
        case "key" if not re.fullmatch(r"[\w-]+[ \t]*", text, re.ASCII):
            key = text.rstrip()
            return json.dumps(key, ensure_ascii=False) + " " * (len(text) - len(key))
        case "words":
            return re.sub(_SLIPS, _mend, text)
        case "stray":
            return _as_typed(text)
    return text


@lru_cache(maxsize=256)
def _as_typed(letter: str) -> str:
    """What an English keyboard and a plain editor would have put there."""
    if letter in _BREAKS:
        return "\n"
    if letter.isspace() or letter == "\x1a" or unicodedata.category(letter) == "Cf":
        return " "
    plain = "," if letter in "\u060c\u3001" else unicodedata.normalize("NFKC", letter)
    return plain if plain in tuple(",:=[]{}") else letter


def _blanked(part: re.Match[str]) -> str:
    """As long as it was: spaces for a comment, and for a string, NULs between such quotes as it has."""
    text = part[0]
    if text[0] == "/":
        return " " * len(text)
    closed = len(text) > 1 and text[-1] == text[0]
    return '"' + "\0" * (len(text) - 1 - closed) + '"' * closed
