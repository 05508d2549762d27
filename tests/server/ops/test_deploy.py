"""The files in deploy/, given to the programs that they are for."""

import asyncio
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from websockets.asyncio.client import connect

from tests.support.certificates import make_certificate
from tests.support.postgres import free_port
from tests.support.process import ServerProcess

pytestmark = pytest.mark.slow

DEPLOY = Path(__file__).parents[3] / "deploy"
SOCKET = "/api/rooms/KRTW/socket"


def program(name):
    found = shutil.which(name)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on the PATH")
    return found


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One that waits for the crowd's hellos, however slow the machine."""
    with ServerProcess(tmp_path_factory.mktemp("data"), "--hello-seconds", 600) as process:
        yield process


@pytest.fixture(scope="module")
def nginx(server, tmp_path_factory):
    """The shipped files with other addresses and paths. The site also gets a port without TLS, for a quick crowd."""
    command, folder = program("nginx"), tmp_path_factory.mktemp("nginx")
    plain, secure, unencrypted = free_port(), free_port(), free_port()
    make_certificate("site", cwd=folder)
    site = (DEPLOY / "nginx.conf").read_text()
    for shipped, here in {
        r"listen \[::\].*": "",
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{unencrypted}; listen 127.0.0.1:{secure}",
        "127.0.0.1:8123": f"127.0.0.1:{server.port}",
        r"/\S+/fullchain.pem": "site.crt",
        r"/\S+/privkey.pem": "site.key",
    }.items():
        site = re.sub(shipped, here, site)
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    main = (DEPLOY / "nginx-main.conf").read_text()
    (folder / "conf").write_text(f"daemon off; pid pid;\n{main}\nhttp {{ access_log off; {scratch}\n{site}}}")
    with subprocess.Popen([command, "-p", folder, "-c", "conf", "-e", "stderr"]) as process:
        try:
            while not listening(secure):
                assert process.poll() is None
                time.sleep(0.02)
            trust = ssl.create_default_context(cafile=folder / "site.crt")
            yield SimpleNamespace(plain=plain, secure=secure, unencrypted=unencrypted, trust=trust)
        finally:
            process.terminate()


def test_nginx_sends_plain_http_on_to_https(nginx):
    answer = httpx.get(f"http://127.0.0.1:{nginx.plain}/r/KRTW?lang=de", trust_env=False)
    assert (answer.status_code, answer.headers["location"]) == (301, "https://wolves.example/r/KRTW?lang=de")


def test_through_nginx_a_page_may_open_its_socket(nginx):
    here = f"127.0.0.1:{nginx.secure}"
    page = httpx.get(f"https://{here}/", verify=nginx.trust, trust_env=False)
    assert f"wss://{here}" in page.headers["content-security-policy"].split()

    async def answer():
        async with connect(f"wss://{here}{SOCKET}", ssl=nginx.trust, origin=f"https://{here}", proxy=None) as phone:
            await phone.send('{"type": "hello", "token": "none"}')
            await phone.wait_closed()
            return phone.close_reason

    assert asyncio.run(answer()) == "no-room"


def test_nginx_holds_more_sockets_than_its_defaults_allow(nginx):
    async def crowd():  # Debian's 768 connections hold 383.
        phones = [await connect(f"ws://127.0.0.1:{nginx.unencrypted}{SOCKET}", proxy=None) for _ in range(400)]
        still_open = sum(phone.close_code is None for phone in phones)
        for phone in phones:
            phone.transport.abort()
        return still_open

    assert asyncio.run(crowd()) == 400


def test_systemd_reads_the_unit_and_never_gives_up_on_it(tmp_path):
    unit = (DEPLOY / "werewolf.service").read_text()
    first_section = unit.partition("[Service]")[0].splitlines()
    assert "StartLimitIntervalSec=0" in first_section
    assert "Restart=always" in unit.splitlines()

    path = tmp_path / "werewolf.service"
    path.write_text(unit.replace("/opt/werewolf/bin/werewolf", sys.executable))
    done = subprocess.run([program("systemd-analyze"), "verify", path], capture_output=True, text=True, check=False)
    assert (done.returncode, [line for line in done.stderr.splitlines() if "werewolf" in line]) == (0, [])
