"""Addresses, links and QR codes. The network interfaces are made up, and nothing here opens a port."""

import asyncio
import re
import socket
from types import SimpleNamespace

import httpx
import psutil
import pytest
import zxingcpp
from PIL import Image, ImageOps

from tests.support.table import Table
from tests.support.words import holds, pattern
from werewolf._cli.banner import own_address, print_banner
from werewolf._server.app import create_app
from werewolf._server.ops.addresses import lan_addresses
from werewolf._server.run import listen

EVERYWHERE = ("0.0.0.0", 8123)
INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "NordVPN": "10.8.0.2",
    "eth1": "203.0.113.9",
    "eth0": "10.0.0.7",
    "eth2": "169.254.3.4",
    "wlan1": "fe80::1",
    "unplugged": "192.168.9.9",
    "wlan0": "192.168.1.20",
}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    found = dict(INTERFACES)

    def entry(address):
        return SimpleNamespace(family=socket.AF_INET6 if ":" in address else socket.AF_INET, address=address)

    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: [entry(address)] for name, address in found.items()})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "unplugged") for n in found})
    return found


def request(table, method, url, token="", listening_on=EVERYWHERE):
    async def call():
        app = create_app(table.rooms, listening_on, door="open-sesame")
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as http:
            return await http.request(method, url, headers={"Authorization": f"Bearer {token}"})

    return asyncio.run(call())


def scan(dark, width, height, margin):
    """What a phone reads from these dark squares, inside a margin of this brightness."""
    image = Image.new("L", (width, height), 255)
    for square in dark:
        image.putpixel(square, 0)
    image = ImageOps.scale(ImageOps.expand(image, 4, margin), 6, Image.Resampling.NEAREST)
    return [code.text for code in zxingcpp.read_barcodes(image, try_invert=False)]


def test_wifi_comes_first_and_containers_and_vpns_last():
    assert lan_addresses("0.0.0.0") == ["192.168.1.20", "10.0.0.7", "203.0.113.9", "172.17.0.1", "10.8.0.2"]


def test_a_server_on_one_address_offers_only_that_and_never_loopback():
    assert lan_addresses("10.0.0.7") == ["10.0.0.7"]
    assert lan_addresses("127.0.0.1") == lan_addresses("::1") == []


def test_listening_on_every_ipv6_address_also_serves_the_ipv4_ones_that_phones_are_given(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", lambda address, **how: how)
    assert lan_addresses("::")[0] == "192.168.1.20"
    assert listen("::", 8123).get("dualstack_ipv6")
    assert not listen("::1", 8123).get("dualstack_ipv6")


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "table.localhost"])
def test_a_page_opened_on_the_laptop_gets_links_to_its_lan_addresses(host):
    table = Table.seated(1)
    links = request(table, "GET", f"http://{host}:8123/api/rooms/{table.live.code}").json()["links"]
    assert [link["url"] for link in links] == [
        f"http://{at}:8123/r/{table.live.code}" for at in lan_addresses("0.0.0.0")
    ]


def test_a_page_opened_at_a_real_address_passes_that_on():
    table = Table.seated(1)
    (link,) = request(table, "GET", f"https://party.test/api/rooms/{table.live.code}").json()["links"]
    assert link["url"] == f"https://party.test/r/{table.live.code}"


def test_a_server_that_phones_cannot_reach_gives_no_link_at_all():
    table = Table.seated(1)
    url = f"http://localhost:8123/api/rooms/{table.live.code}"
    assert request(table, "GET", url, listening_on=("127.0.0.1", 8123)).json()["links"] == []


def test_the_handoffs_qr_code_scans_as_its_lan_link():
    table = Table.seated(1)
    offer = request(table, "POST", f"http://localhost:8123/api/rooms/{table.live.code}/handoff", "Ann").json()
    qr = offer["links"][0]["qr"]
    strokes = [map(int, stroke) for stroke in re.findall(r"M(\d+) (\d+)\.5h(\d+)", qr["path"])]
    dark = [(x + step, y) for x, y, length in strokes for step in range(length)]
    link = f"http://192.168.1.20:8123/r/{table.live.code}#handoff={offer['handoff']}"
    assert scan(dark, qr["size"], qr["size"], margin=255) == [link]


def test_the_terminals_qr_code_scans_as_the_wifi_address(capsys):
    print_banner(EVERYWHERE, "open-sesame", "games")
    assert own_address(EVERYWHERE) == "http://localhost:8123"
    printed = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
    lines = [line for line in printed.splitlines() if "█" in line]
    dark = [
        (x, 2 * y + half)
        for y, line in enumerate(lines)
        for x, letter in enumerate(line)
        for half, lit in enumerate(("█▀", "█▄"))
        if letter not in lit
    ]
    assert scan(dark, len(lines[0]), 2 * len(lines), margin=0) == ["http://192.168.1.20:8123/#door=open-sesame"]


@pytest.mark.parametrize(("host", "advice"), [("127.0.0.1", pattern("serving-loopback")), ("0.0.0.0", "hotspot")])
def test_without_a_lan_address_the_terminal_gives_advice_and_no_qr_code(interfaces, capsys, host, advice):
    interfaces.clear()
    print_banner((host, 8123), "open-sesame", "games")
    printed = capsys.readouterr().out
    assert holds(printed, advice)
    assert "█" not in printed


def test_the_door_leads_whoever_scanned_it_to_the_newest_room_in_use():
    def knock(key="open-sesame"):
        answer = request(table, "GET", "http://party.test/api/_door", key)
        return answer.status_code, answer.json().get("code") or answer.json()["why"]

    table = Table.seated(1)
    assert knock() == (200, table.live.code)
    assert knock("guess") == knock("") == (404, "no-page")

    table.store.entries.clear()  # It has space for one room only.
    table.now += 60
    newer = asyncio.run(table.rooms.open("one-night", "Bo", "digest", {}))
    assert knock() == (200, table.live.code)
    outbox = newer.attach("digest")
    assert knock() == (200, newer.code)
    newer.detach(outbox)
    table.disconnect("Ann")
    assert knock() == (404, "no-table-yet")
