"""Messages keep their order, whichever way they go out."""

import asyncio
import json

import pytest

from werewolf._room.views.cache import Encoded
from werewolf._server.sockets.connection import WIRE
from werewolf._server.sockets.outbox import Outbox
from werewolf._server.sockets.sender import Sender


def view(number):
    return Encoded((b'"number":%d' % number,), b'"you":null')


class Socket:
    """Each write is a list of the messages in it."""

    def __init__(self):
        self.writes, self.has_room, self.drained = [], True, asyncio.Event()
        self.scope = {"state": {WIRE: self}}

    def write(self, messages):
        self.writes.append([json.loads(message) for message in messages])

    async def send_text(self, text):
        await self.drained.wait()
        self.write([text])

    async def close(self, code, reason):
        self.writes.append([{"closed": reason}])


async def settle():
    for _ in range(5):
        await asyncio.sleep(0)


def replaced(number):
    return {"type": "patch", "ops": [{"op": "replace", "path": "/number", "value": number}]}


def whole(number):
    return {"type": "view", "view": {"number": number, "you": None}}


@pytest.mark.parametrize(("patches", "later"), [(False, whole), (True, replaced)])
def test_nothing_overtakes_a_message_that_had_to_wait(patches, later):
    async def run():
        socket, outbox = Socket(), Outbox("digest", patches=patches)
        outbox.show(view(1))
        with Sender(socket, outbox):
            outbox.show(view(1))
            assert socket.writes == [[whole(1)]]

            socket.has_room = False
            outbox.show(view(2))
            await settle()
            socket.has_room = True  # The sender still holds the second view.
            outbox.show(view(3))
            outbox.show(view(4))
            outbox.part("left")
            socket.drained.set()
            await settle()
            outbox.reply({"type": "pong"})
            await settle()
        return socket.writes

    assert asyncio.run(run()) == [[whole(1)], [later(2)], [later(4)], [{"closed": "left"}]]


def test_an_ack_goes_in_one_write_with_its_view_or_alone_if_nothing_changed():
    socket, outbox = Socket(), Outbox("digest", patches=True)
    outbox.show(view(1))
    with Sender(socket, outbox):
        for command in ("a", "b"):
            outbox.acknowledge(command)
            outbox.show(view(2))
    assert socket.writes[1:] == [[{"type": "ack", "id": "a"}, replaced(2)], [{"type": "ack", "id": "b"}]]


def test_a_change_that_is_undone_before_a_slow_reader_gets_to_it_is_never_sent():
    outbox = Outbox("digest", patches=True)
    outbox.show(view(1))
    outbox.take()
    outbox.show(view(2))
    outbox.show(view(1))
    assert outbox.take() == []
