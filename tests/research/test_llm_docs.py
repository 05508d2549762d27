"""The examples of language models in docs/research.md, against the stand-in."""

import re
import shlex
from pathlib import Path

import pytest

from tests.research.services import LlamaCpp, OpenAI
from tests.support.words import says, words
from werewolf import lab

PAGE = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
SECTION = PAGE[PAGE.index("## Language models") :]


def example(language):
    (found,) = re.findall(rf"```{language}\n(.*?)```", SECTION, re.DOTALL)
    return found


@pytest.fixture(autouse=True)
def models_file(endpoint, command):
    services = {"smol": LlamaCpp(), "gpt-5-mini": OpenAI(thinks=2000)}
    endpoint.otherwise = lambda request: services[request["model"]](request)
    Path("models.toml").write_text(re.sub(r"https?://[^\"]+", endpoint.url, example("toml")))


@pytest.mark.slow
def test_five_commands_lead_from_a_models_file_to_a_report(command, monkeypatch):
    export, *lines = (shlex.split(line) for line in example("sh").replace("--deals 20", "--deals 1").splitlines())
    monkeypatch.setenv(*export[1].split("="))
    statuses, (tried, capped, finished, _), _ = zip(*(command(*line[1:]) for line in lines), strict=True)
    assert not any(statuses)
    assert (
        says(tried, "simulate-played", games=1)
        and words("lab-stopped.cap-cost") in capped
        and says(finished, "tournament-played", deals=1)
    )
    assert len(list(lab.read_records("arena.jsonl"))) == 3
    page = Path("report.html").read_text(encoding="utf-8")
    assert "large" in page and "your-own-key" not in page + Path("arena.jsonl").read_text()


def test_the_python_example_prints_talk_and_reasoning(capsys):
    exec(example("python"), {})
    *games, tokens = capsys.readouterr().out.splitlines()
    assert len(games) == 2 and "My secret card" in games[0] and int(tokens) > 0
