"""One bad phone or one bad room, beside good ones."""

import httpx
from msgspec.structs import replace

from tests.faults.audit import audit, beside
from tests.faults.nodes import urls
from tests.support.load import playing, seat_table, until
from werewolf import client

DAMAGE = {
    "ZZZZB": lambda body: body[:40],
    "ZZZZC": lambda body: body.replace(b'"format":1', b'"format":99'),
    "ZZZZD": lambda body: b'{"format":1,"at":0,"command":{},"events":[{"type":"countdown-began","until":0}]}',
}


async def test_a_phone_that_stops_reading_holds_nobody_up_and_then_gets_the_newest_view(single):
    talker, hearer, stalled = table = await seat_table(urls(single), 3)
    lines = 200  # Views of 100 KB each, which is several times what the system buffers for a socket.
    stalled.patches = False  # They would all fit.
    await stalled.move_to(stalled.url)
    stalled._socket.transport.pause_reading()
    for number in range(lines):
        assert await talker.insist("chat", text=f"{number} {'🐺' * 490}")
    await until(lambda: hearer.view["chat"] == talker.view["chat"])
    stalled._socket.transport.resume_reading()
    # Still on its first socket, so the room did not just wait for it to be dropped.
    await stalled.until(lambda view: view["chat"] == talker.view["chat"])
    assert stalled.views < lines * 0.75, "it never fell behind, or was sent every stale view"
    await audit(single[0].location, table)


async def test_damaged_rooms_that_are_due_stop_no_other(nodes):
    async with playing(urls(nodes)) as load, beside(nodes[0].location) as store:
        first, second, *_ = await store.read(load.phones[0].code)
        for code, damage in DAMAGE.items():
            await store.append(replace(first, room=code), None)
            await store.append(replace(second, room=code, body=damage(second.body)), 0)
        await until(lambda: all(code in node.output for code in DAMAGE for node in nodes), "each to be reported")
        async with httpx.AsyncClient(trust_env=False) as http:
            for code in DAMAGE:
                assert (await http.get(f"{nodes[-1].url}/api/rooms/{code}")).json()["why"] == "room-unreadable"
        await load.moves_on()
        await client.create_room(nodes[0].url, "Ann")
        assert sorted(await store.expire(1, keep_games=False)) == list(DAMAGE)
    assert not any(phone.returns for phone in load.phones), "a socket was dropped"
    await audit(nodes[0].location, *load.tables)
