import os

import pytest

from tests.research.stand_in import StandIn
from werewolf.bots import _llm_desk, llm
from werewolf.lab._gate import Gate


@pytest.fixture
def endpoint(monkeypatch):
    """A stand-in, and an environment that names it and nothing else."""
    for name in list(os.environ):
        if name.startswith(("WEREWOLF_LLM_", "OPENAI_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    server = StandIn()
    monkeypatch.setenv("WEREWOLF_LLM_URL", server.url)
    monkeypatch.setenv("WEREWOLF_LLM_MODEL", "stand-in")
    yield server
    server.close()


@pytest.fixture
def waits(monkeypatch):
    """The pauses that the bot asks for, which are noted and not taken."""
    asked = []
    monkeypatch.setattr(_llm_desk, "sleep", asked.append)
    monkeypatch.setattr(Gate, "pause", lambda _, seconds: seconds and asked.append(seconds))
    return asked


@pytest.fixture
def bot(endpoint, waits):
    return llm.LanguageModel()
