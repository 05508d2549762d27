"""Players who fill the seats that a test need not look at. They speak the protocol and know no role."""

import json
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect


class Extra:
    def __init__(self, party, name, token=None):
        room = f"{party.server.url}/api/rooms/{party.link.rpartition('/')[2]}"
        self.name = name
        self.token = token or party.http.post(f"{room}/seats", json={"name": name}).raise_for_status().json()["token"]
        self._address = f"ws{room.removeprefix('http')}/socket"
        self._ids = count()

    @classmethod
    def host(cls, party, name="Ann"):
        """Opens the party's table."""
        opened = party.http.post(f"{party.server.url}/api/rooms", json={"name": name}).raise_for_status().json()
        party.link = f"{party.origin}/r/{opened['code']}"
        return cls(party, name, opened["token"])

    @classmethod
    def behind(cls, party, device):
        """A second socket for a phone's own seat."""
        return cls(
            party, device.name, device.page.evaluate("localStorage['werewolf:seat:' + location.pathname.slice(3)]")
        )

    def _greet(self, socket):
        socket.send(json.dumps({"type": "hello", "token": self.token}))
        return json.loads(socket.recv())["view"]

    def _command(self, socket, kind, fields):
        socket.send(json.dumps({"type": kind, "id": str(next(self._ids)), **fields}))
        reply = next(message for message in map(json.loads, socket) if message["type"] != "view")
        assert reply["type"] == "ack", reply

    @contextmanager
    def present(self):
        """Between commands an extra is not connected, and so comes to show as away."""
        with connect(self._address, max_queue=None) as socket:
            self._greet(socket)
            yield self

    def send(self, kind, **fields):
        with connect(self._address) as socket:
            self._greet(socket)
            self._command(socket, kind, fields)

    def answer(self, target=None, second=None):
        """Answers the open prompt, if there is one: aimed at `target` where allowed, or else with its last option."""
        with connect(self._address) as socket:
            prompt = self._greet(socket)["prompt"]
            if not prompt:
                return
            option = next((each for each in prompt["options"] if target in each["among"]), prompt["options"][-1])
            among = sorted(option["among"], key=lambda place: (place != target, place != second))
            choice = {"prompt": prompt["id"], "does": option["does"], "targets": among[: option["count"]]}
            self._command(socket, "choose", choice)
