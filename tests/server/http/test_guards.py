"""What a real server does about strangers, and what it tells whoever runs it."""

import json
import signal
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.server.sockets.test_protocol import bearer, dial, refusal, seated
from tests.support.process import ServerProcess

FLAGS = "--trusted-proxy 127.0.0.1 --origin https://wolves.example --metrics --log-json --hello-seconds 2"
LIMITS = "--wrong-guesses-per-minute 1 --new-rooms-per-minute 1 --silent-sockets 2 --code-letters 6"


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("data"), *FLAGS.split(), *LIMITS.split()) as server:
        yield server


@pytest.fixture
def visitor(strict):
    """Makes clients that seem to come from different addresses, through the proxy that this server trusts."""
    with ExitStack() as stack:
        yield lambda address: stack.enter_context(
            httpx.Client(base_url=strict.url, headers={"X-Forwarded-For": address}, trust_env=False, timeout=30)
        )


def open_room(http):
    return http.post("/api/rooms", json={"name": "Ann"})


def closed(socket):
    with pytest.raises(ConnectionClosed) as closing:
        socket.recv(30)
    return closing.value.rcvd.code, closing.value.rcvd.reason


def test_a_guesser_learns_nothing_more_but_locks_out_nobody_with_a_seat(visitor):
    guesser, room = visitor("2001:db8::1"), open_room(visitor("192.0.2.1")).json()
    assert len(room["code"]) == 6
    assert [refusal(guesser.get("/api/rooms/XXXX"))[0] for _ in range(11)] == [404] * 10 + [429]
    for same_customer in (guesser, visitor("2001:db8::2")):
        for headers in ({}, bearer("guess")):
            assert refusal(same_customer.get(f"/api/rooms/{room['code']}", headers=headers)) == (
                429,
                "too-many-guesses",
            )
    assert guesser.get(f"/api/rooms/{room['code']}/games", headers=bearer(room["token"])).status_code == 200
    assert visitor("192.0.2.2").get(f"/api/rooms/{room['code']}").status_code == 200


def test_one_address_cannot_open_rooms_without_end(visitor):
    http = visitor("192.0.2.3")
    assert [open_room(http).status_code for _ in range(11)] == [201] * 10 + [429]


@pytest.mark.slow
def test_one_address_cannot_fill_the_server(tmp_path):
    with (
        ServerProcess(tmp_path, "--trusted-proxy", "127.0.0.1", "--rooms", 4) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as http,
    ):
        assert [open_room(http).status_code for _ in range(2)] == [201, 201]
        assert refusal(open_room(http)) == (429, "too-many-own-rooms")
        http.headers["X-Forwarded-For"] = "192.0.2.7"
        assert open_room(http).status_code == 201


def test_forwarded_headers_count_only_from_a_named_proxy(http, visitor):
    forged = {"X-Forwarded-Proto": "https", "Host": "wolves.example"}
    for client, scheme in ((http, "http"), (visitor("192.0.2.4"), "https")):
        links = client.get(f"/api/rooms/{open_room(client).json()['code']}", headers=forged).json()["links"]
        assert links[0]["url"].startswith(f"{scheme}://wolves.example/")


def test_only_our_own_pages_may_open_a_socket_or_a_room(strict, visitor):
    http = visitor("192.0.2.5")
    room = open_room(http).json()
    address = f"ws://127.0.0.1:{strict.port}/api/rooms/{room['code']}/socket"
    for origin in (strict.url, "https://wolves.example"):
        with connect(address, origin=origin) as socket:
            socket.send(json.dumps({"type": "hello", "token": room["token"]}))
            assert json.loads(socket.recv(30))["type"] == "view"
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", "http://["):
        with connect(address, origin=origin) as socket:
            assert closed(socket) == (4000, "wrong-origin")
        assert refusal(http.post("/api/rooms", json={"name": "Bo"}, headers={"Origin": origin})) == (
            403,
            "wrong-origin",
        )


def test_sockets_that_never_say_hello_are_few_and_do_not_last(strict):
    with ExitStack() as stack:
        sockets = [stack.enter_context(dial(strict, "XXXX")) for _ in range(3)]
        reasons = sorted(closed(socket) for socket in sockets)
    assert reasons == [(1013, "no-hello"), (1013, "no-hello"), (1013, "too-many-silent")]


def test_forty_phones_behind_one_address_can_all_reconnect_at_once(server, http):
    room = http.post("/api/rooms", json={"name": "Ann", "game": "classic"}).json()
    seats = f"/api/rooms/{room['code']}/seats"
    tokens = [room["token"], *(http.post(seats, json={"name": f"Guest {n}"}).json()["token"] for n in range(39))]
    with ExitStack() as stack:
        for _ in range(2):  # The second time, with the old sockets still open.
            sockets = [stack.enter_context(dial(server, room["code"])) for _ in tokens]
            for socket, token in zip(sockets, tokens, strict=True):
                socket.send(json.dumps({"type": "hello", "token": token}))
            assert {len(json.loads(socket.recv(30))["view"]["seats"]) for socket in sockets} == {40}


def test_metrics_are_served_only_when_asked_for(http, visitor):
    assert http.get("/metrics").status_code == 404
    watched = visitor("192.0.2.6")
    code = open_room(watched).json()["code"]
    watched.post(f"/api/rooms/{code}/seats", json={"name": "Ann"})
    figures = watched.get("/metrics").text
    assert 'werewolf_refusals_total{why="name-taken"} 1.0' in figures
    assert "werewolf_append_seconds_count" in figures and code not in figures


@pytest.mark.slow
def test_settings_come_from_the_environment_and_the_log_is_json_with_no_secret(tmp_path, monkeypatch):
    monkeypatch.setenv("WEREWOLF_LOG_JSON", "1")
    monkeypatch.setenv("WEREWOLF_ROOMS", "1")
    monkeypatch.setenv("WEREWOLF_SOCKETS", "1")
    with ServerProcess(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as http:
        room = open_room(http).json()
        assert refusal(open_room(http)) == (503, "too-many-rooms")
        with seated(server, **room) as (socket, _):
            with dial(server, room["code"]) as second:
                assert closed(second) == (1013, "server-full")
            server._process.send_signal(signal.SIGTERM)
            assert closed(socket)[0] == 1012
        assert server._process.wait(30) == 0
    assert [json.loads(line)["event"] for line in server.output.splitlines()] == ["started", "stopped"]
    assert not any(room["token"].encode() in file.read_bytes() for file in tmp_path.iterdir())


def test_the_pages_may_load_nothing_from_elsewhere(http):
    policy = http.get("/").headers["content-security-policy"]
    own = {"'self'", "'none'", *(f"{scheme}://127.0.0.1:{http.base_url.port}" for scheme in ("ws", "wss"))}
    assert {word for rule in policy.split("; ") for word in rule.split()[1:]} == own


def test_the_openapi_description_has_every_room_route_and_the_shapes_they_use(http):
    described = http.get("/openapi.json")
    paths, schemas = described.json()["paths"], described.json()["components"]["schemas"]
    assert {"/healthz", "/api/rooms", "/api/rooms/{code}/seats", "/api/rooms/{code}/games/{number}"} <= paths.keys()
    assert {part.partition('"')[0] for part in described.text.split("#/components/schemas/")[1:]} <= schemas.keys()
    assert http.get("/docs").status_code == 200
