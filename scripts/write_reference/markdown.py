"""The little Markdown that the reference needs."""

import json
from collections.abc import Iterable, Sequence


def blocks(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(" ".join(parts).split())


def code(*words: str) -> str:
    return ", ".join(f"`{word}`" for word in words)


def literal(value: object) -> str:
    return code(json.dumps(value))


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Without the columns that would be empty."""
    columns = [column for column in zip(headings, *rows, strict=True) if any(column[1:])]
    if not columns:
        return ""
    head, *body = (" | ".join(cell.replace("|", "\\|") for cell in row) for row in zip(*columns, strict=True))
    return "\n".join([f"| {head} |", "|---" * len(columns) + "|", *(f"| {row} |" for row in body)])
