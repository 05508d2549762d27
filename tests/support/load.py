"""Tables of phones that keep playing through any fault, and remember what they were told."""

import asyncio
import time
from collections import Counter
from contextlib import asynccontextmanager
from itertools import count
from random import Random

from werewolf import Refused, client

PATIENCE = 90  # Seconds, after which whatever a test waits for is taken never to come.
_RETRY_SECONDS = 0.05
_TRY_AGAIN = ("not-saved", "store-unreachable")
_QUICK = {"pace": "brisk", "night_min_seconds": 0, "night_max_seconds": 3, "day_seconds": 3, "vote_seconds": 3}
# People at each kind of table. Bots fill the last two up to five.
KINDS = {
    "eager": 4,  # They answer at once, and chat.
    "bots": 2,  # The same, beside bots.
    "idle": 2,  # They do only what no timer would do for them, so deadlines drive the game.
}


async def until(holds, what="it"):
    try:
        async with asyncio.timeout(PATIENCE):
            while not holds():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
    except TimeoutError:
        raise AssertionError(f"waited in vain for {what}") from None


class Phone(client.Seat):
    """It takes the next address whenever it loses its socket, and repeats a move until it has a final answer."""

    def __init__(self, seat, name, urls):
        super().__init__(urls[0], seat.code, seat.token)
        self.name, self._urls, self._ids = name, urls, count(1)
        self.acked, self.refused, self.setbacks = {}, {}, Counter()
        self.steps_seen = {}  # By number: the step's name, the card dealt, and when it was first shown.
        self.shown_away, self.views, self._counted = set(), 0, None
        self.returns = []  # When each socket was lost, and when the next one had a view.
        self.patches = True  # Whether its next socket asks for them.
        self._lost_at = None

    @property
    def connected(self):
        return bool(self.view) and not self._failure

    async def move_to(self, url):
        await self.close()
        self.url, self._lost_at = url, None
        await self.be_connected()

    async def be_connected(self):
        while not self.connected:
            if self._lost_at:
                self.url = self._urls[(self._urls.index(self.url) + 1) % len(self._urls)]
            try:
                await self.connect()
            except ConnectionError:
                if self._socket and self._socket.close_reason:
                    self.setbacks[self._socket.close_reason] += 1
                self._lost_at = self._lost_at or time.time()
                await asyncio.sleep(_RETRY_SECONDS)

    async def insist(self, type, /, **fields):
        """Returns whether it was acknowledged."""
        command_id = f"{self.name} {next(self._ids)}"
        while True:
            await self.be_connected()
            try:
                await self.send(type, id=command_id, **fields)
            except ConnectionError:
                self.setbacks["socket lost"] += 1
            except Refused as refusal:
                if refusal.why not in _TRY_AGAIN:
                    self.refused[command_id] = refusal.why
                    return False
                self.setbacks[refusal.why] += 1
                await asyncio.sleep(_RETRY_SECONDS * 4)
            else:
                self.acked[command_id] = {"type": type, **fields}
                return True

    async def say(self):
        """A line that is unlike any other."""
        return await self.insist("chat", text=f"line {len(self.acked) + len(self.refused)} of {self.name}")

    async def answer(self):
        prompt = self.view["prompt"]
        option = prompt["options"][0]
        targets = option["among"][: option["count"]]
        return await self.insist("choose", prompt=prompt["id"], does=option["does"], targets=targets)

    async def _write(self, message):
        await super()._write(message | {"patches": self.patches} if message["type"] == "hello" else message)

    def _stir(self):
        if self._failure:
            self._lost_at = self._lost_at or time.time()
        elif self.view and self.view is not self._counted:
            self.views, self._counted = self.views + 1, self.view
            if self._lost_at:
                self.returns.append((self._lost_at, time.time()))
                self._lost_at = None
            if (step := self.view["step"]) and self.view["you"]["card"]:
                self.steps_seen.setdefault(int(step["id"]), (step["name"], self.view["you"]["card"], time.time()))
            self.shown_away |= {seat["name"] for seat in self.view["seats"] if seat["away"]}
        super()._stir()


async def seat_table(urls, people, bots=False, **settings):
    """Connected phones, dealt round the nodes in turn. The first is the host's."""
    host = await client.create_room(urls[0], "P0", settings={"pace": "brisk"} | settings)
    phones = [Phone(host, "P0", urls)]
    for number in range(1, people):
        order = [*urls[number % len(urls) :], *urls[: number % len(urls)]]
        phones.append(Phone(await client.join_room(order[0], host.code, f"P{number}"), f"P{number}", order))
    for phone in phones:
        await phone.be_connected()
    if bots:
        assert await phones[0].insist("fill_table")
    return phones


class Load:
    def __init__(self, tables, pause):
        self._kinds = tables
        self.tables = [phones for _, phones in tables]
        self.phones = [phone for _, phones in tables for phone in phones]
        self._pause, self._ending, self._rng = pause, False, Random(0)
        self._moving = {}
        self._tasks = [asyncio.create_task(self._play(phone, kind)) for kind, phones in tables for phone in phones]

    def setbacks(self, why):
        return sum(phone.setbacks[why] for phone in self.phones)

    async def until(self, holds, what):
        await until(lambda: any(task.done() for task in self._tasks) or holds(), what)
        for task in self._tasks:
            if task.done():
                task.result()

    async def moves_on(self, only_at=None, timers=True):
        """Waits until each phone that moves has had another move acknowledged, and with `timers` seen a new step."""

        def marks():
            for kind, phones in self._kinds:
                phones = [phone for phone in phones if only_at in (None, phone.url)]
                if timers:
                    yield from (len(phone.steps_seen) for phone in phones)
                if kind != "idle":
                    yield from (len(phone.acked) for phone in phones)

        before = list(marks())
        await self.until(lambda: all(map(int.__gt__, marks(), before)), "every table to move on")

    async def spread(self, url):
        """Moves every other phone to this node, between two of its moves. Idle tables stay together."""
        self._moving = dict.fromkeys([each for kind, row in self._kinds if kind != "idle" for each in row[1::2]], url)
        await self.until(lambda: not self._moving, "the phones to move")

    async def finish(self):
        """Every move that was sent gets its final answer first."""
        self._ending = True
        async with asyncio.timeout(PATIENCE):
            await asyncio.gather(*self._tasks)

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*(phone.close() for phone in self.phones), return_exceptions=True)

    async def _play(self, phone, kind):
        while not self._ending:
            if phone in self._moving:
                await phone.move_to(self._moving[phone])
                del self._moving[phone]
            await phone.be_connected()
            view = phone.view
            if view["phase"] in ("lobby", "over") and view["you"]["host"]:
                await phone.insist("start")
            elif view["prompt"] and not view["prompt"]["answer"] and (kind != "idle" or view["phase"] == "deal"):
                await phone.answer()
            elif kind != "idle" and view["phase"] == "deal" and view["you"]["host"]:
                await phone.insist("close", step=view["step"]["id"])  # No timer would, for a phone that is stuck.
            elif kind != "idle" and view["phase"] != "night":
                await phone.say()
            pause = self._pause * self._rng.uniform(0.5, 1.5)
            await asyncio.wait([phone._reader], timeout=pause)  # A lost socket cuts the pause short.


@asynccontextmanager
async def playing(urls, each=1, pause=0.15, hosts_first=False):
    """`each` table of every kind, with a phone acting every `pause` seconds or so.

    The hosts take turns among the nodes, or with `hosts_first` are all on the first.
    """
    tables = []
    for number, (kind, people) in enumerate(list(KINDS.items()) * each):
        first = 0 if hosts_first else number % len(urls)
        # An idle table starts out on one node, so that its death takes all of the room's sockets.
        order = [*urls[first:], *urls[:first]]
        phones = await seat_table(order, people, bots=kind != "eager", **_QUICK)
        for phone in phones if kind == "idle" else ():
            await phone.move_to(order[0])
        tables.append((kind, phones))
    load = Load(tables, pause)
    try:
        await load.moves_on()
        yield load
        await load.finish()
    finally:
        await load.close()
