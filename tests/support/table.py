"""The server's real rooms, run in memory on a clock that moves only when told to."""

import asyncio
import atexit
import json
from itertools import count
from random import Random

import pytest

from werewolf import Refused
from werewolf._room import commands
from werewolf._server.rooms.codes import digest_of
from werewolf._server.rooms.rooms import Rooms
from werewolf._server.sockets.session import _obey
from werewolf._store import Conflict, StoreError

START = 1_800_000_000.0
NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit")
ONLOOKERS = ("Watcher", "screen")

_loop = asyncio.new_event_loop()  # A new one for each message would take a fifth of these tests' time.
_run = _loop.run_until_complete
atexit.register(_loop.close)


def any_answer(prompt, rng):
    option = rng.choice(prompt["options"])
    return option["does"], *rng.sample(option["among"], option["count"])


class MemoryStore:
    """Holds one room. While `broken`, it fails every append."""

    shared = False

    def __init__(self, entries=(), due=None):
        self.entries, self.due, self.broken = list(entries), due, False
        self._numbers = {(each.seat, each.command_id): each.number for each in self.entries}

    async def append(self, entry, due, at, games):
        if self.broken:
            raise StoreError("disk full")
        if entry.number != len(self.entries) + 1 or await self.find(entry.room, entry.seat, entry.command_id):
            raise Conflict
        self.entries.append(entry)
        self._numbers[entry.seat, entry.command_id] = entry.number
        self.due = due

    async def read(self, room, after=0):
        return [entry for entry in self.entries[after:] if entry.room == room]

    async def find(self, room, seat, command_id):
        number = seat is not None and self._numbers.get((seat, command_id))
        return self.entries[number - 1] if number else None

    async def timed_rooms(self, until=None):
        return {} if self.due is None or self.due > (until or self.due) else {self.entries[0].room: self.due}

    async def heads(self, codes):
        return {code: len(self.entries) for code in codes}


class Dice:
    """Stands in for the system's randomness. Like it, no draw depends on how many came before."""

    def __init__(self, seed=0, luck=0.0):
        self.seed, self.luck, self.stacked = seed, luck, None

    def shuffle(self, cards):
        if self.stacked:
            assert sorted(cards) == sorted(self.stacked)
            cards[:] = self.stacked
        else:
            Random(self.seed).shuffle(cards)

    def choice(self, items):
        return Random(f"{self.seed}{items}").choice(items)

    def random(self):
        return self.luck


class Device:
    """One token, and every message that it was sent, with the time."""

    also_patched = False  # It has a second socket, which asks for patches.

    def __init__(self, token):
        self.digest = digest_of(token)
        self.outbox = self.patched = None
        self.log, self.patch_log = [], []
        self.ids = count(1)

    def last(self, *types):
        messages = (json.loads(text) for _, text in reversed(self.log))
        return next(message for message in messages if message["type"] in types)

    def collect(self, now):
        self.log += [(now, message.decode()) for message in self.outbox.take()]
        if self.patched:
            self.patch_log += [(now, message.decode()) for message in self.patched.take()]


class Table:
    """One room. Devices go by a label, which is also their token; the first player hosts."""

    game, guests = "one-night", NAMES

    def __init__(self, store=None, dice=None, now=START, limits=None, roles=()):
        self.store, self.dice, self.now = store or MemoryStore(), dice or Dice(), now
        self.rooms = Rooms(self.store, lambda: self.now, self.dice, limits, roles)
        self.devices = {}

    @classmethod
    def seated(cls, people=3, store=None, dice=None, limits=None, roles=(), **settings):
        table = cls(store, dice, limits=limits, roles=roles)
        table.live = _run(table.rooms.open(cls.game, "Ann", digest_of("Ann"), settings))
        table.connect("Ann")
        for name in cls.guests[1:people]:
            table.join(name)
        return table

    @classmethod
    def dealt(cls, cards="robber werewolf seer villager troublemaker werewolf", until="deal", **settings):
        """A game with these cards in seating order, the last three in the center."""
        table = cls.seated(len(cards.split()) - 3, **settings)
        table.deal(cards.split())
        table.play_until(until)
        return table

    @classmethod
    def reopened(cls, store, code, now, labels, dice=None):
        """What a new server makes of this store."""
        table = cls(store, dice, now)
        table.live = _run(table.rooms.get(code))
        for label in labels:
            table.connect(label)
        return table

    @property
    def room(self):
        return self.live.room

    @property
    def step(self):
        return self.room.step.name if self.room.step else self.room.phase

    def view(self, label="Ann"):
        return self.devices[label].last("view")["view"]

    def names(self, group="seats", having="name"):
        return [person["name"] for person in self.view()[group] if person[having]]

    def notices(self, label="Bo"):
        return [(notice["kind"], notice["name"]) for notice in self.view(label)["notices"]]

    def heard(self):
        return {label: len(device.log) for label, device in self.devices.items()}

    def connect(self, label, language="en"):
        self.disconnect(label)
        device = self.devices.setdefault(label, Device(label))
        device.outbox = self.live.attach(device.digest, language)
        if device.also_patched:
            device.patched = self.live.attach(device.digest, language, patches=True)
        self._deliver()
        self.wait(0)

    def disconnect(self, label):
        if (device := self.devices.get(label)) and device.outbox:
            self.live.detach(device.outbox)
            if device.patched:
                self.live.detach(device.patched)
            device.outbox = device.patched = None

    def submit(self, command, by=None):
        """A command that reaches a real server over HTTP."""
        _run(self.live.submit(command, by and digest_of(by)))
        self._deliver()

    def join(self, name):
        self.submit(commands.Join(name, digest_of(name)))
        self.connect(name)

    def add_screen(self, label="screen", by=None):
        self.submit(commands.AddScreen(digest_of(label)), by)
        self.connect(label)

    def ask_takeover(self, name, label):
        self.submit(commands.AskTakeover(name, digest_of(label)))
        self.connect(label)

    def send(self, label, type, /, **fields):
        """Sends a socket message and returns the reply."""
        device = self.devices[label]
        message = {"type": type, "id": f"{type}-{label}-{self.now}-{next(device.ids)}"} | fields
        _run(_obey(json.dumps(message), device.outbox, self.live, self.rooms))
        self._deliver()
        reply = device.last("ack", "refused")
        assert reply["id"] == message["id"]
        assert reply.get("why") != "server-fault"
        return reply

    def do(self, label, type, /, **fields):
        reply = self.send(label, type, **fields)
        assert reply["type"] == "ack", reply

    def refusal(self, label, type, /, **fields):
        """Why this message is refused, having checked that it changed nothing and that nobody else heard."""
        room, stored, heard = self.room, len(self.store.entries), self.heard()
        reply = self.send(label, type, **fields)
        assert reply["type"] == "refused"
        assert reply["reason"]
        assert (self.room, len(self.store.entries), self.heard()) == (room, stored, heard | {label: heard[label] + 1})
        return reply["why"]

    def refusal_of(self, action, *arguments):
        """The same for one of this class's other actions."""
        before = self.room, len(self.store.entries), self.heard()
        with pytest.raises(Refused) as refused:
            action(*arguments)
        assert str(refused.value)
        assert (self.room, len(self.store.entries), self.heard()) == before
        return refused.value.why

    def deal(self, cards):
        self.dice.stacked = cards
        self.do("Ann", "configure", settings={"deck": cards})
        self.do("Ann", "start")

    def choose(self, name, does, *targets):
        self.do(name, "choose", prompt=self.view(name)["prompt"]["id"], does=does, targets=targets)

    def pick(self, name, does, *targets):
        """As a tap on the table does, before Confirm."""
        self.do(name, "choose", prompt=self.view(name)["prompt"]["id"], does=does, targets=targets, sealed=False)

    def answer(self, name):
        """Gives the first answer on offer."""
        option = self.view(name)["prompt"]["options"][0]
        self.choose(name, option["does"], *option["among"][: option["count"]])

    def answer_all(self):
        """Answers for everyone who has not."""
        for name in [name for name in self.room.open_prompts if name not in self.room.answers]:
            self.answer(name)

    def finish_step(self):
        step = self.room.step
        self.answer_all()
        self.wait_out(step)

    def play_until(self, step):
        while self.step != step:
            assert self.room.step, f"the game ended without reaching {step}"
            self.finish_step()

    def wait_out(self, step=None):
        """Lets time pass until this step, by default the current one, is over."""
        step = step or self.room.step
        for _ in range(50):
            if not self.room.step or (self.room.step.number, self.room.step.name) != (step.number, step.name):
                return
            assert self.live.wake_at is not None, "nothing will ever end this step"
            self.wait_until(max(self.now, self.live.wake_at))
        raise AssertionError("the step does not end")

    def wait(self, seconds):
        self.wait_until(self.now + seconds)

    def wait_until(self, time):
        """Fires each timer on the way at the very moment it is due."""
        while self.live.wake_at is not None and self.live.wake_at <= time:
            self.now = max(self.now, self.live.wake_at)
            _run(self._fire())
            self._deliver()
        self.now = time

    async def _fire(self):
        await asyncio.gather(*self.rooms.fire_due())

    def _deliver(self):
        for device in self.devices.values():
            if device.outbox:
                device.collect(self.now)
