"""Tables are listed for their tokens and the owner's pass alone. Every request here comes from loopback."""

from types import SimpleNamespace

from tests.server.sockets.test_protocol import bearer, seated
from tests.support.host_link import host_link
from tests.support.words import says


def trade(http, link):
    return http.post("/api/_pass", json={"key": link.partition("#host=")[2]})


def owner(http, server, *flags):
    return {"Host-Pass": trade(http, host_link(server, *flags)).json()["token"]}


def opened(http, headers=None, **more):
    return http.post("/api/rooms", json={"name": "Ann", **more}, headers=headers).json()


def listed(http, headers=None, **tokens):
    return http.post("/api/_tables", json={"tokens": tokens}, headers=headers).json()


def codes(answer):
    return {table["code"] for table in answer["tables"]}


def host(http, room, headers, **body):
    return http.post(f"/api/_tables/{room['code']}/host", json=body, headers=headers)


def test_a_link_works_once_and_neither_it_nor_the_pass_is_stored(http, server):
    link = host_link(server, "--port", str(server.port))
    assert link.startswith(f"http://localhost:{server.port}/#host=")
    key = link.partition("=")[2]
    assert not listed(http, {"Host-Pass": key})["owner"]
    first, second = trade(http, link), trade(http, link)
    assert (first.status_code, second.status_code, second.json()["why"]) == (201, 403, "bad-host-link")
    host_pass = first.json()["token"]
    assert listed(http, {"Host-Pass": host_pass})["owner"] and trade(http, f"#host={host_pass}").status_code == 403
    stored = b"".join(file.read_bytes() for file in server.data.iterdir())
    assert key.encode() not in stored and host_pass.encode() not in stored
    assert listed(http, owner(http, server, "--revoke"))["owner"]
    assert not listed(http, {"Host-Pass": host_pass})["owner"]


def test_a_pass_reaches_its_own_tables_from_any_browser_and_no_strangers(http, server):
    laptop, other_browser = owner(http, server), owner(http, server)
    mine, theirs, practice = opened(http, laptop), opened(http), opened(http, laptop, practice=True)
    assert codes(listed(http, other_browser)) & {mine["code"], theirs["code"], practice["code"]} == {mine["code"]}
    assert host(http, theirs, laptop).json()["why"] == "not-your-table"
    for nobody in ({}, {"Host-Pass": mine["token"]}, bearer(mine["token"])):
        assert listed(http, nobody) == {"tables": [], "gone": [], "owner": False}
        assert host(http, mine, nobody).json()["why"] == "no-host-pass"
    with seated(server, mine["code"], host(http, mine, other_browser).json()["token"]) as (_, view):
        assert view["you"] == {"name": "Ann", "host": True, "card": None}

    # To sit at a stranger's table does not make it the owner's. To name it in the terminal does.
    guest = http.post(f"/api/rooms/{theirs['code']}/seats", json={"name": "Bo"}, headers=laptop).json()["token"]
    http.post(f"/api/_tables/{theirs['code']}/carry-on", json={}, headers=laptop | bearer(guest)).raise_for_status()
    assert theirs["code"] not in codes(listed(http, laptop))
    assert theirs["code"] in codes(listed(http, owner(http, server, theirs["code"].lower())))

    http.post(f"/api/_tables/{practice['code']}/carry-on", json={}, headers=laptop | bearer(practice["token"]))
    assert practice["code"] not in codes(listed(http, laptop))


def test_a_table_from_before_the_pass_becomes_the_owners_when_they_come_back_to_it(http, server):
    old, laptop = opened(http), owner(http, server)
    http.post(f"/api/_tables/{old['code']}/carry-on", json={}, headers=laptop | bearer(old["token"]))
    assert old["code"] in codes(listed(http, laptop))


def test_a_token_lists_its_own_table_and_a_wrong_one_learns_nothing(http):
    one, two = opened(http), opened(http)
    answer = listed(http, **{one["code"]: one["token"], two["code"]: one["token"], "AAAA": "x"})
    assert (codes(answer), answer["gone"]) == ({one["code"]}, [two["code"], "AAAA"])
    assert answer["tables"][0]["people"][0].keys() == {"name", "face", "color"}
    asking = http.post(f"/api/rooms/{one['code']}/takeovers", json={"name": "Ann"}).json()["token"]
    assert listed(http, **{one["code"]: asking})["tables"] == []
    assert listed(http, **{f"B{number}": "x" for number in range(31)})["why"] == "malformed"


def test_the_command_says_what_is_wrong_and_makes_no_store(server, tmp_path):
    assert says(host_link(server, "aaaa"), "host-link-no-table", code="AAAA")
    assert says(host_link(server, "--url", "club.example/r"), "bad-host-url")
    assert host_link(server, "--url", "https://club.example/").startswith("https://club.example/#host=")
    assert str(tmp_path) in host_link(SimpleNamespace(flags=["--data", str(tmp_path)]))
    assert list(tmp_path.iterdir()) == []
