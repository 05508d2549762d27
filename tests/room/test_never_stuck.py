"""Whatever is tapped and whichever devices are lost, the people who are left can end the game and sit down again.

They use only what their own screens show. The examples are the same on every run; set FUZZ to try that many more.
"""

from itertools import count
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.room.test_any_message import FUZZ
from tests.room.views.test_view_shapes import check_shape
from tests.support.classic_table import ClassicTable
from tests.support.own_roles import OWN
from tests.support.table import NAMES, Dice, Table, any_answer
from werewolf import Refused
from werewolf._room import commands
from werewolf._server.rooms.codes import digest_of

# The kind of table, how many have phones, how many have none, bots, the way to play, and whether Ann moderates.
TABLES = {
    "one night": (Table, 3, 0, 0, "at-once", False),
    "one night, eyes closed": (Table, 3, 0, 0, "eyes-closed", False),
    "one night, one phone": (Table, 1, 2, 0, "one-phone", False),
    "one night, alone with bots": (Table, 1, 0, 2, "at-once", False),
    "classic": (ClassicTable, 7, 0, 0, "at-once", False),
    "classic, eyes closed": (ClassicTable, 7, 0, 0, "eyes-closed", False),
    "classic, one phone": (ClassicTable, 2, 5, 0, "one-phone", False),
    "moderated, phones": (ClassicTable, 8, 0, 0, "at-once", True),
    "moderated, half with phones": (ClassicTable, 4, 4, 0, "at-once", True),
    "moderated, one device": (ClassicTable, 1, 7, 0, "at-once", True),
    "moderated, bots": (ClassicTable, 1, 5, 2, "at-once", True),
}
OWN_DECKS = {
    "one-night": ["doppelganger", "scout-wolf", "peddler", "whirlwind", "werewolf", "seer"],
    "classic": ["werewolf", "werewolf", "duelist", "warden", "witch"],
}
MORE = ("mason", "minion", "bodyguard", "sorcerer", "cursed", "prince", "tanner", "witch")


class Evening:
    def __init__(self, seed, kind, phones, phoneless, bots, way, moderated):
        self.rng, self.numbers = Random(seed), count()
        deck = OWN_DECKS[kind.game] if seed % 2 and not bots else None
        if kind is ClassicTable and seed % 4 == 2:
            deck = ["werewolf", "cupid", "mayor", "hunter", *self.rng.sample(MORE, 3)]
        self.table = table = kind.seated(
            phones, dice=Dice(seed), roles=OWN, deck=deck, way=way, day_seconds=self.rng.choice([None, 60])
        )
        for name in NAMES[phones : phones + phoneless]:
            table.do("Ann", "add_player", name=name)
        for _ in range(bots):
            table.do("Ann", "add_bot", level="novice")
        if moderated:
            table.do("Ann", "set_moderator", name="Ann")
        table.do("Ann", "start")

    def working(self):
        return [label for label, device in self.table.devices.items() if device.outbox and not device.outbox.parting]

    def seated(self):
        """The view on each working device that has a seat."""
        return {label: view for label in self.working() if (view := self.table.view(label))["you"]}

    def ask_for(self, name):
        self.table.ask_takeover(name, f"spare {next(self.numbers)}")

    def mishap(self):
        rng, table, seated = self.rng, self.table, self.seated()
        name = rng.choice(table.room.seats).name
        happenings = [
            lambda: table.wait(rng.choice([5, 15, 60, 200])),
            lambda: table.disconnect(rng.choice(list(table.devices))),
            lambda: table.connect(rng.choice(list(table.devices))),
            lambda: self.ask_for(name),
            lambda: table.join(f"Guest {next(self.numbers)}"),
            lambda: self.hand_off(rng.choice(list(seated))),
            lambda: self.tap(*rng.choice(list(seated.items())), name),
            lambda: self.tap(
                *max(seated.items(), key=lambda each: ("console" in each[1], each[1]["you"]["host"])), name
            ),
        ]
        weights = [3, 2, 1, 1, 0.3, *([0.3, 6, 10] if seated else [0, 0, 0])]
        try:
            rng.choices(happenings, weights)[0]()
        except Refused as refusal:
            assert str(refusal)

    def hand_off(self, label):
        phone = f"phone {next(self.numbers)}"
        self.table.submit(commands.OfferHandoff(digest_of(phone * 2)), label)
        self.table.submit(commands.RedeemHandoff(digest_of(phone * 2), digest_of(phone)))
        self.table.connect(phone)

    def tap(self, label, view, name):
        rng, step = self.rng, (view["step"] or {}).get("id", "")
        taps = [
            *[("close", {})] * 6,
            *(
                (command, {})
                for command in ("pause", "resume", "start", "start", "lobby", "leave", "take_back", "undo")
            ),
            *((command, {"name": name}) for command in ("kick", "make_host", "put_out", "set_moderator")),
            ("set_moderator", {"name": None}),
            ("proclaim", {"name": rng.choice([None, name])}),
            ("accuse", {"prompt": step, "name": name}),
            ("withdraw", {"prompt": step}),
            ("sit_out", {"names": [name]}),
            ("lock", {"locked": rng.random() < 0.8}),
            ("use_phones", {"phones": rng.random() < 0.5}),
            ("configure", {"settings": {"way": rng.choice(["at-once", "eyes-closed", "one-phone"])}}),
            *(("answer_takeover", {"takeover": each["id"], "allow": rng.random() < 0.5}) for each in view["takeovers"]),
        ]
        if view["prompt"]:
            does, *targets = any_answer(view["prompt"], rng)
            taps += [("choose", {"prompt": step, "does": does, "targets": targets, "sealed": rng.random() < 0.8})] * 8
        command, fields = rng.choice(taps)
        self.table.send(label, command, **fields)

    def lose_devices(self):
        share = self.rng.choice([0, 0.5, 1, 1])
        for label in self.working():
            if self.rng.random() < share or not self.table.view(label)["you"]:
                self.table.disconnect(label)

    def host(self):
        return next((label for label, view in self.seated().items() if view["you"]["host"]), None)

    def get_seats_back(self, names):
        """Each asks from a new device, and waits for a host. One who is turned away asks again."""
        for _ in range(40):
            have = {view["you"]["name"] for view in self.seated().values()}
            if self.host() and have >= set(names):
                return
            asking = {self.table.view(label).get("asking") for label in self.working()}
            for name in sorted(set(names) - have - asking):
                self.ask_for(name)
            while (host := self.host()) and (requests := self.table.view(host)["takeovers"]):
                request = requests[-1]
                wanted = request["name"] in names and request["name"] not in have
                have.add(request["name"])
                self.table.do(host, "answer_takeover", takeover=request["id"], allow=wanted)
            self.table.wait(30)
        raise AssertionError(f"after twenty minutes, {names} have no seats or no host")

    def finish(self):
        """Plays on without those who are gone. False if it needs a moderator who is one of them."""
        table = self.table
        for _ in range(1000):
            if not table.room.step:
                return True
            views = self.seated()
            console = next((label for label, view in views.items() if "console" in view), None)
            if not console and views[self.host()]["moderator"]:
                if not views[self.host()]["program_can_run"]:
                    return False
                table.do(self.host(), "set_moderator", name=None)
            step = table.room.step
            if step.name != "countdown":
                table.do(console or self.host(), "close")
            table.wait_out(step)
        raise AssertionError("the game does not end")


@pytest.mark.slow(but_for=2)
@pytest.mark.parametrize("kind", TABLES)
@settings(max_examples=FUZZ or 12, derandomize=not FUZZ, deadline=None, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_no_table_gets_stuck(kind, seed):
    evening = Evening(seed, *TABLES[kind])
    rng, table = evening.rng, evening.table
    for _ in range(rng.randrange(60)):
        evening.mishap()
        for label in evening.working():
            check_shape(table.view(label))
    evening.lose_devices()
    people = [seat.name for seat in table.room.seats if not seat.bot]
    left = rng.sample(people, rng.randint(1, min(3, len(people))))
    evening.get_seats_back(left)
    if rng.random() < 0.5 or not evening.finish():
        if table.step == "countdown":  # It cannot be interrupted.
            table.wait_out()
        if table.room.step:
            table.do(evening.host(), "abandon")
    table.do(evening.host(), "lobby")
    evening.get_seats_back(left)
    assert {view["phase"] for view in evening.seated().values()} == {"lobby"}
