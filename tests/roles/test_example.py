"""The example works through `--roles`, and its games outlive its folder. Here the commands are real processes."""

import asyncio
import json
import shutil
import subprocess
import sys
from contextlib import AsyncExitStack

import httpx
import pytest

from tests.roles.support import EXAMPLE
from tests.support.process import ServerProcess
from tests.support.words import words
from werewolf import client

DECK = ["magpie", "werewolf", "werewolf", "seer", "villager", "villager"]
GAME = str(EXAMPLE / "game.toml")


def test_the_manual_shows_its_files_as_they_are():
    manual = (EXAMPLE.parents[1] / "docs" / "roles.md").read_text(encoding="utf-8")
    for name in ("role.py", "words.ftl"):
        assert (EXAMPLE / name).read_text(encoding="utf-8") in manual
    assert len((EXAMPLE / "role.py").read_text(encoding="utf-8").splitlines()) < 30


@pytest.mark.slow
def test_it_is_replayed_solved_and_simulated(command):
    def printed(*arguments):
        status, out, errors = command(*arguments, "--roles", str(EXAMPLE), "--json")
        assert status == 0, errors
        return json.loads(out)

    assert printed("replay", GAME)["cards"]["center-1"] == "werewolf"
    assert printed("solve", GAME, "--as", "Ann", "--model", "uniform")["cards"]["center-1"] == {"werewolf": 1}
    assert (
        "magpie"
        in printed("simulate", "one-night", "--players", "3", "--deck", ",".join(DECK), "--games", "8", "--jobs", "2")[
            "roles"
        ]
    )
    status, _, errors = command("replay", GAME)
    assert status == 2 and "magpie" in errors


async def answer(seat, until):
    while not until(
        view := await seat.until(lambda view: until(view) or (view["prompt"] and not view["prompt"]["answer"]))
    ):
        option = view["prompt"]["options"][0]
        await seat.choose(option["does"], *option["among"][: option["count"]])
    return view


async def play(seats, until, start=False):
    async with AsyncExitStack() as stack:
        for seat in seats:
            await stack.enter_async_context(seat)
        if start:
            await seats[0].start()
            await asyncio.gather(*(seat.until(lambda view: not view["result"]) for seat in seats))
        return await asyncio.gather(*(answer(seat, until) for seat in seats))


async def one_game_and_a_half(url):
    """The second stops where a Magpie has looked, and has yet to choose again."""
    host = await client.create_room(url, "Ann", settings={"pace": "brisk", "deck": DECK})
    seats = [host, *[await client.join_room(url, host.code, name) for name in ("Bo", "Cy")]]
    games = 0
    while True:
        views = await play(seats, lambda view: view.get("round") == 2, start=True)
        dealt = any(view["you"]["card"] == "magpie" for view in views)
        if dealt and games:
            return seats
        await play(seats, lambda view: view["result"])
        games += dealt


@pytest.mark.slow
def test_its_rooms_and_games_go_on_in_a_process_that_never_saw_its_folder(tmp_path):
    folder, data = shutil.copytree(EXAMPLE, tmp_path / "magpie"), tmp_path / "data"
    with ServerProcess(data, "--roles", folder) as server:
        told = httpx.get(f"{server.url}/api/narration", params={"deck": ",".join(DECK)}).text
        assert told.count(words("any-role.wake", role="Magpie")) == 1
        assert '<symbol viewBox="0 0 200 200" id="one-night-magpie">' in httpx.get(f"{server.url}/static/art.svg").text
        seats = asyncio.run(one_game_and_a_half(server.url))
    shutil.rmtree(folder)

    def history(*arguments):
        line = [sys.executable, "-m", "werewolf", "history", *arguments, "--data", data]
        return subprocess.run(line, capture_output=True, encoding="utf-8", check=True).stdout

    assert "Magpie: " in history("show", "--all")
    with ServerProcess(data) as server:
        seats = [client.Seat(server.url, seat.code, seat.token) for seat in seats]
        views = asyncio.run(play(seats, lambda view: True))
        assert any("Choose a center card to give them" in view["prompt"]["text"] for view in views)
        ending = asyncio.run(play(seats, lambda view: view["result"]))[0]
        assert any(moment["role"] == "magpie" and moment["swapped"] for moment in ending["result"]["night"])
    script = json.loads(history("export", f"{ending['code']}-{ending['games']}"))
    assert "stash" in [entry["does"] for entry in script["night"]]
