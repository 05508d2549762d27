"""`werewolf.client` against a real server."""

import asyncio
import socket

import pytest
from websockets.asyncio.server import serve

from tests.support.players import play_until, three_players
from tests.support.words import pattern
from werewolf import Refused, client, replay


def test_players_who_know_no_role_finish_a_game_and_a_rematch_whose_scripts_replay_alike(server):
    async def evening():
        deck = ["doppelganger", "werewolf", "seer", "robber", "troublemaker", "drunk"]
        async with three_players(server.url, deck=deck) as seats:
            for number in (1, 2):
                await seats[0].start()
                for seat in seats:
                    await seat.until(lambda view: view["phase"] == "deal")
                with pytest.raises(Refused, match=pattern("no-game")):
                    await seats[1].script(number)
                await play_until(seats, "over")
                game, shown = replay(await seats[1].script(number)), seats[2].view["result"]
                assert (game.cards, list(game.result.winners)) == (shown["cards"], shown["winners"])

    asyncio.run(evening())


def test_refusals_and_lost_connections_are_raised_as_sentences(server):
    async def evening():
        async with three_players(server.url) as (ann, bo, cy):
            with pytest.raises(Refused, match=pattern("name-taken", name="Bo")):
                await client.join_room(server.url, ann.code, "bo")
            with pytest.raises(Refused, match=pattern("host-only")) as refused:
                await bo.start()
            assert refused.value.why == "host-only"
            with pytest.raises(Refused, match=pattern("no-room", code="AAAA")):
                await client.Seat(server.url, "AAAA", ann.token).connect()

            await ann.send("kick", name="Cy")
            assert len(ann.view["seats"]) == 2
            with pytest.raises(Refused, match=pattern("removed")):
                await cy.until(lambda view: False)

            await bo.close()
            with pytest.raises(ConnectionError):
                await bo.send("chat", text="Anyone?")
            await bo.connect()
            await bo.send("leave")  # Acknowledged, though the socket then closes.

    asyncio.run(evening())


def test_an_address_where_no_server_answers_is_a_connection_error():
    with socket.socket() as silent:  # Bound, so that the port is ours, but not listening.
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        for attempt in (client.create_room(url, "Ann"), client.Seat(url, "KRTW", "token").connect()):
            with pytest.raises(ConnectionError, match=pattern("no-server")):
                asyncio.run(attempt)


def test_players_who_know_no_role_finish_a_classic_game_whose_script_replays_alike(server):
    async def evening():
        settings = {"pace": "brisk", "deck": ["werewolf", "alpha-werewolf", "seer", "doctor", "witch", "drunkard"]}
        host = await client.create_room(server.url, "Ann", game="classic", settings=settings)
        seats = [host, *[await client.join_room(server.url, host.code, f"Guest {number}") for number in range(7)]]
        for seat in seats:
            await seat.connect()
        await host.start()
        await play_until(seats, "over")
        result, shown = replay(await host.script(1)).result, host.view["result"]
        assert (list(result.dead), list(result.winners)) == (shown["dead"], shown["winners"])
        assert result.dead
        for seat in seats:
            await seat.close()

    asyncio.run(evening())


def test_a_view_that_the_caller_keeps_or_changes_is_its_own(server):
    async def play():
        async with await client.create_room(server.url, "Ann") as ann:
            kept = ann.view
            await ann.send("chat", text="one")
            ann.view["chat"].clear()
            await ann.send("chat", text="two")
            assert (kept["chat"], [line["text"] for line in ann.view["chat"]]) == ([], ["one", "two"])

    asyncio.run(play())


def test_a_moderator_follows_picks_that_are_kept_under_names_which_mean_something_in_a_patch(server):
    wolves = ["-", "a/b", "~1", "0"]
    cards = dict.fromkeys(wolves, "werewolf") | {f"Villager {letter}": "villager" for letter in "ABCDEF"}

    async def play():
        async with await client.create_room(server.url, "Mo", game="classic") as mo:
            await mo.send("set_moderator", name="Mo")
            for name in cards:
                await mo.send("add_player", name=name)
            await mo.send("start", cards=cards)
            while not mo.view["console"].get("calls"):
                await mo.send("close")
            step, (call,) = mo.view["step"]["id"], mo.view["console"]["calls"]
            does = call["options"][0]["does"]
            await mo.send("enter", prompt=step, players=wolves, does=does, targets=["Villager A"])
            for wolf in wolves:
                await mo.send("enter", prompt=step, players=[wolf], does=None)
                assert not mo.view["console"]["calls"][0]["answers"].get(wolf)
                await mo.send("enter", prompt=step, players=wolves, does=does, targets=["Villager B"])

    asyncio.run(asyncio.wait_for(play(), 30))


@pytest.mark.parametrize("nonsense", ["<html>", "[]", '{"type": "patch", "ops": [{"op": "remove", "path": "/a/b"}]}'])
def test_a_message_that_makes_no_sense_is_a_lost_connection(nonsense):
    async def answer(socket):
        await socket.send(nonsense)
        await socket.wait_closed()

    async def play():
        async with serve(answer, "127.0.0.1", 0) as other:
            seat = client.Seat(f"http://127.0.0.1:{other.sockets[0].getsockname()[1]}", "KRTW", "token")
            with pytest.raises(ConnectionError, match=pattern("connection-closed")):
                await seat.connect()
            await seat.close()

    asyncio.run(play())
