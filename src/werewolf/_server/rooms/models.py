"""The language models that this process can seat: the environment's as `llm`, and a file's as `llm:NAME`."""

from collections.abc import Mapping

from werewolf._room.state import MODEL
from werewolf.bots.llm import LanguageModel, configured, ready

named: dict[str, LanguageModel] = {}  # By level.


def offer(models: Mapping[str, LanguageModel]) -> None:
    """Refuses one whose key is missing."""
    for model in models.values():
        ready(model)
    named.clear()
    named.update({f"{MODEL}:{name}": model for name, model in models.items()})


def offered() -> list[str]:
    return [*([MODEL] if configured() else []), *named]
