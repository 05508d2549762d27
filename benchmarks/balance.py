"""How long a host waits for the first figure of a ten-player deck's balance, each time on a new server.

    scripts/uv run python -m benchmarks.balance

The host opens a table and asks as the page does, either at once or after the few seconds that it takes to get there.
CPU is that of the server and its worker during the wait.
"""

import asyncio
import os
import time

from benchmarks.server import servers
from werewolf._games import ruleset

RULES = ruleset("one-night")
OWN = "doppelganger werewolf werewolf minion mason mason seer robber troublemaker drunk insomniac tanner hunter"
DECKS = {
    "suggested": RULES.suggest(10),
    "every role of the base box": OWN.split(),
    "longest-night": RULES.named_deck("longest-night").cards(10, None),
}
PAUSES = (0, 3)
GOAL_SECONDS = 2


def cpu_seconds(server):
    return server.cpu_seconds() + sum(sum(child.cpu_times()[:2]) for child in server.process.children())


async def first_figure(deck, pause):
    """The wait by the clock and by CPU, and the games behind the last answer that came within the goal."""
    async with servers.werewolf() as server:
        room = await server.post("/api/rooms", {"game": RULES.id, "name": "Ann", "settings": {"deck": deck}})
        await asyncio.sleep(pause)
        began, spent, first, in_time = time.perf_counter(), cpu_seconds(server), None, 0
        while True:
            games = (await server.get(f"/api/rooms/{room['code']}/balance", room["token"]))["games"]
            waited = time.perf_counter() - began
            if games and not first:
                first = waited, cpu_seconds(server) - spent
            if waited <= GOAL_SECONDS:
                in_time = games
            elif first:
                return *first, in_time


async def main():
    print(f"{'deck':28}{'asks after':>11}{'clock':>9}{'CPU':>9}{f'games at {GOAL_SECONDS} s':>14}")
    for name, deck in DECKS.items():
        for pause in PAUSES:
            clock, cpu, games = await first_figure(deck, pause)
            print(f"{name:28}{pause:9} s{clock:7.2f} s{cpu:7.2f} s{games:14}", flush=True)
    print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    asyncio.run(main())
