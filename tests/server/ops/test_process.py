"""`werewolf serve` as a process: refusing to start, being killed, and what it leaves behind."""

import asyncio

import httpx
import pytest

from tests.support.players import play_until, three_players
from tests.support.process import ServerProcess
from tests.support.words import says
from werewolf._server.ops import logs


@pytest.fixture
def refused_start(command, monkeypatch):
    monkeypatch.setattr(logs, "start_logging", lambda as_json: None)  # It would outlast the test.

    def start(*flags):
        status, _, errors = command("--host", "127.0.0.1", "--no-browser", *flags)
        assert (status, len(errors.splitlines())) == (2, 1), errors
        return errors

    return start


def test_a_busy_port_gets_a_sentence_and_touches_nothing(refused_start, server, tmp_path):
    assert says(refused_start("--port", server.port, "--data", tmp_path / "data"), "port-busy", port=server.port)
    assert not any(tmp_path.iterdir())


def test_an_unwritable_data_folder_gets_a_sentence(refused_start, tmp_path):
    data = tmp_path / "file" / "data"
    data.parent.touch()  # Permissions would not stop root.
    assert says(refused_start("--port", 0, "--data", data), "data-unwritable", path=data)


def test_an_unknown_database_is_refused_without_showing_its_password(refused_start):
    said = refused_start("--port", 0, "--database", "otherdb://ann:hunter2@/games")
    assert "sqlite:///PATH" in said
    assert "hunter2" not in said


@pytest.mark.slow
def test_after_kill_9_the_game_and_its_timer_carry_on_with_nothing_lost(tmp_path):
    async def crash(server, seats):
        server.kill()
        with pytest.raises(ConnectionError):
            await seats[0].until(lambda view: False)
        server.start()
        for seat in seats:
            await seat.connect()

    async def evening(server):
        async with three_players(server.url, vote_seconds=3) as seats:
            ann, bo, cy = seats
            await ann.start()
            await play_until(seats, "day")
            await bo.choose("ready")
            await cy.send("chat", id="once", text="I am the Seer.")
            await ann.send("extend", id="once")
            before = ann.view
            await crash(server, seats)
            await cy.send("chat", id="once", text="I am the Seer.")
            await ann.send("extend", id="once")
            for field in ("phase", "you", "prompt", "deadline", "chat", "notices"):
                assert ann.view[field] == before[field]
            assert bo.view["prompt"]["answer"] == {"does": "ready", "targets": []}

            # Paused for the vote to go in, so that a slow machine cannot make it late.
            await asyncio.gather(ann.send("close"), ann.send("pause"))
            await ann.choose("vote", "Cy")
            await ann.send("resume")
            await crash(server, seats)
            result = (await ann.until(lambda view: view["result"]))["result"]
            assert result["votes"] == {"Ann": "Cy", "Bo": "Cy", "Cy": "Ann"}

    with ServerProcess(tmp_path) as server:
        asyncio.run(asyncio.wait_for(evening(server), 90))


def test_no_token_reaches_the_store_and_no_token_or_card_reaches_the_terminal(tmp_path):
    async def evening(url):
        async with three_players(url) as seats, httpx.AsyncClient(base_url=f"{url}/api/rooms/{seats[0].code}") as http:
            await seats[0].start()
            await play_until(seats, "over")
            await seats[1].script(1)
            offer = (await http.post("handoff", headers={"Authorization": f"Bearer {seats[0].token}"})).json()
            others = [("handoff/redeem", offer), ("screens", {}), ("takeovers", {"name": "Bo"})]
            tokens = [(await http.post(route, json=body)).json()["token"] for route, body in others]
            return [*tokens, offer["handoff"], *(seat.token for seat in seats)]

    with ServerProcess(tmp_path) as server:
        tokens = asyncio.run(evening(server.url))
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"troublemaker" in stored
    assert not [token for token in tokens if token.encode() in stored]
    assert not [secret for secret in (*tokens, "troublemaker", "robber") if secret in server.output]
