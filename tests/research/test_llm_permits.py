"""Only someone whom the server's owner allows can seat the language model, or deal a game with it."""

import json
import re
import sys
from contextlib import closing
from queue import SimpleQueue

import httpx
import pytest

from tests.server.sockets.test_protocol import bearer, outcome_of, receive, seated
from tests.support.host_link import host_link
from tests.support.process import ServerProcess
from tests.support.table import Table
from tests.support.words import says
from werewolf._cli import main
from werewolf._server.http.permits import Permits
from werewolf._server.sockets import session as sockets

REFUSED = "model-not-allowed"
KEY = "the-owners-own-key"


@pytest.fixture
def table(endpoint, monkeypatch):
    """Ann is allowed, and has seated the model. Bo is not."""
    table = Table.seated(2, pace="brisk")

    def obey(text, outbox, *more):
        return sockets._obey(text, outbox, *more, may_seat_models=outbox is table.devices["Ann"].outbox)

    monkeypatch.setattr("tests.support.table._obey", obey)
    table.do("Ann", "add_bot", level="novice")
    table.do("Ann", "add_bot", level="llm")
    return table


@pytest.mark.parametrize("passes", ["by hand", "by leaving", "by absence"])
def test_the_next_host_can_neither_seat_it_nor_deal_it_in(table, endpoint, passes):
    novice, model = table.names()[2:]
    if passes == "by hand":
        table.do("Ann", "make_host", name="Bo")
    elif passes == "by leaving":
        table.do("Ann", "leave")
    else:
        table.disconnect("Ann")
        table.wait(600)
    for command in ("add_bot", "fill_table"):
        assert table.refusal("Bo", command) == table.refusal("Bo", command, level="llm") == REFUSED
    assert table.refusal("Bo", "set_level", name=novice, level="llm") == table.refusal("Bo", "start") == REFUSED
    assert "--anyone-seats-models" in table.send("Bo", "start")["reason"]
    table.do("Bo", "add_bot", level="deducer")
    table.do("Bo", "set_level", name=model, level="novice")
    table.do("Bo", "start")
    table.wait(60)
    assert endpoint.requests == []


def test_with_no_model_to_pay_for_a_stored_room_still_deals(table, monkeypatch):
    table.do("Ann", "make_host", name="Bo")
    monkeypatch.delenv("WEREWOLF_LLM_URL")
    table.do("Bo", "start")


def test_only_a_token_that_this_key_signed_is_allowed():
    permits = Permits(KEY)
    (signed, _), (plain, _) = permits.new_token(signed=True), permits.new_token(signed=False)
    assert permits.allows(signed) and Permits(KEY).allows(signed) and Permits(anyone=True).allows(plain)
    forged = (plain, "", ".", KEY, "\ud800.é", f"{plain}.{signed.partition('.')[2]}", f"{signed}.")
    assert not any(map(permits.allows, forged)) and not Permits().allows(signed)
    assert permits.is_key(KEY) and not any(map(Permits().is_key, ("", KEY, "é")))


class Visit:
    def __init__(self, server):
        self.server, self.http = server, httpx.Client(base_url=f"{server.url}/api", trust_env=False, timeout=30)

    def post(self, path, key="", token="", **body):
        headers = {"Model-Key": key} | (bearer(token) if token else {})
        return self.http.post(path, json=body, headers=headers).raise_for_status().json()

    def offered(self, code, token):
        return "llm" in self.http.get(f"/rooms/{code}/levels", headers=bearer(token)).json()["levels"]

    def send(self, code, token, type, **fields):
        with seated(self.server, code, token) as (socket, _):
            return outcome_of(socket, type, **fields)

    def close(self):
        self.http.close()


@pytest.mark.slow
def test_the_owners_link_allows_a_seat_through_a_handoff_and_a_restart_and_nobody_else(endpoint, tmp_path):
    with ServerProcess(tmp_path, "--anyone-seats-models") as server, closing(Visit(server)) as visit:
        key = (tmp_path / "werewolf.sqlite3.model-key").read_text().strip()
        owner, guest = visit.post("/rooms", key, name="Ann"), visit.post("/rooms", "a wrong key", name="Bo")
        assert visit.offered(**guest) and visit.send(**guest, type="fill_table", level="llm") == "done"
    assert key not in server.output

    with ServerProcess(tmp_path) as server, closing(Visit(server)) as visit:
        assert not visit.offered(**guest) and visit.send(**guest, type="start") == REFUSED
        assert visit.send(**visit.post("/rooms", name="Cy"), type="add_bot", level="llm") == REFUSED
        for room, outcome in ((owner, "done"), (guest, REFUSED)):
            path = f"/rooms/{room['code']}/handoff"
            offer = visit.post(path, token=room["token"])["handoff"]
            room |= visit.post(f"{path}/redeem", handoff=offer)
            visit.send(**room, type="kick", name="Acorn")
            assert visit.send(**room, type="add_bot", level="llm") == outcome

        path = f"/rooms/{owner['code']}"
        assert visit.offered(owner["code"], visit.post(f"{path}/seats", key, name="Dee")["token"])
        usurper = visit.post(f"{path}/takeovers", name="Ann")["token"]
        with seated(server, **owner) as (socket, view):
            socket.send(
                json.dumps(
                    {"type": "answer_takeover", "id": "x", "takeover": view["takeovers"][0]["id"], "allow": True}
                )
            )
            assert receive(socket)["type"] == "ack"
        assert visit.send(owner["code"], usurper, "add_bot") == REFUSED

        link = host_link(server).partition("#host=")[2]
        host_pass = {"Host-Pass": visit.http.post("/_pass", json={"key": link}).json()["token"]}
        own = visit.http.post("/rooms", json={"name": "Eli"}, headers=host_pass).json()
        assert visit.send(**own, type="add_bot", level="llm") == "done"
    assert re.findall(r"http://\S+#model-key=\S+", server.output) == [f"{server.url}/#model-key={key}"]
    assert "#host=" not in server.output  # A pipe is somebody's log.
    assert [file.name for file in tmp_path.iterdir() if key.encode() in file.read_bytes()] == [
        "werewolf.sqlite3.model-key"
    ]
    assert endpoint.requests == []


def test_the_host_link_goes_to_the_browser_that_opens_or_else_to_a_terminal(endpoint, tmp_path, monkeypatch, capsys):
    opened = SimpleQueue()

    def serve(key, *more):
        flags = ["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path), "--model-key", key, *more]
        monkeypatch.setattr(sys, "argv", ["werewolf", *flags])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, "".join(capsys.readouterr())

    monkeypatch.setattr("werewolf._cli.serve._has_desktop", lambda: True)
    monkeypatch.setattr("signal.signal", lambda number, handler: None)
    monkeypatch.setattr("werewolf._server.ops.logs.start_logging", lambda as_json: None)
    monkeypatch.setattr("werewolf._server.run.Server.run", lambda server, sockets: server._on_ready())
    monkeypatch.setattr("webbrowser.open", opened.put)
    status, printed = serve(KEY)
    assert status == 0 and KEY not in printed and "#host=" not in printed and "/#host=" in opened.get(timeout=30)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert serve(KEY, "--no-browser")[1].count("/#host=") == 1 and "#host=" not in serve(KEY, "--log-json")[1]
    assert opened.empty()
    status, printed = serve("short")
    assert status == 2 and says(printed, "bad-model-key", source="--model-key")
