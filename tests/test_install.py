"""The two ways to install it both run away from the checkout."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

import httpx
import pytest

from tests.support.words import says

ROOT = Path(__file__).parent.parent
UV = os.environ.get("UV") or shutil.which("uv") or str(ROOT / "scripts" / "uv")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(UV, "build", "--quiet", "--out-dir", folder, cwd=ROOT)  # By way of the source distribution.
    return next(folder.glob("*.whl"))


def git_url(folder):
    """A repository of the working tree, so that uncommitted work is tested too."""
    repository = folder / "repository"
    shutil.copytree(ROOT / "src", repository / "src")
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    settings = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for command in (("init", "-q"), ("add", "."), ("commit", "-qm", "Test")):
        run("git", *settings, *command, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.mark.slow
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_replays_a_game_and_serves_its_pages(source, tmp_path):
    run(UV, "venv", "--quiet", "env", cwd=tmp_path)
    run(UV, "pip", "install", "--quiet", "--python", "env", source(tmp_path), cwd=tmp_path)
    werewolf = next((tmp_path / "env").glob("*/werewolf*"))
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert run(werewolf, "--version", cwd=tmp_path).split() == ["werewolf-table", version]
    story = run(werewolf, "replay", ROOT / "examples" / "robbery.json", cwd=tmp_path)
    assert "Ann" in story and says(story, "rule-wolves-survived")

    command = [werewolf, "--host", "127.0.0.1", "--port", "0", "--data", "data", "--no-browser"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
            web = ROOT / "src" / "werewolf" / "_web"
            files = [path.relative_to(web).as_posix() for path in web.rglob("*.*")]
            with httpx.Client(base_url=url) as http:
                assert "Werewolf Table" in http.get("/").text
                for file in [*files, "data.json", "words/ar.json", "art.svg"]:
                    assert http.get(f"/static/{file}").status_code == 200, file
        finally:
            server.kill()
