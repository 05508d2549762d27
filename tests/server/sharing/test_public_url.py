"""`--public-url` on a real server, behind a TLS proxy on loopback that the test runs."""

import ssl
from contextlib import closing, contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.research.stand_in import StandIn as Endpoint
from tests.server.sockets.test_protocol import ask, bearer, outcome_of, refusal
from tests.support.host_link import host_link
from tests.support.postgres import free_port
from tests.support.process import ServerProcess
from tests.support.tunnels import StandIn
from tests.support.words import holds, pattern, words

pytestmark = pytest.mark.slow

KEY = "the-owners-own-key"
ONLY_JOIN = (403, "visitors-only-join")


class Address:
    """One way in to the server."""

    def __init__(self, url, tls=None):
        self.url, self._tls = url, tls
        self.http = httpx.Client(base_url=f"{url}/api", verify=tls or True, trust_env=False, timeout=30)

    def post(self, path, headers=None, **body):
        return self.http.post(path, json=body, headers=headers)

    def gets(self, path, headers=None, **body):
        return self.post(path, headers, **body).raise_for_status().json()

    @contextmanager
    def socket(self, code, token):
        url = f"{self.url.replace('http', 'ws', 1)}/api/rooms/{code}/socket"
        with connect(url, ssl=self._tls, proxy=None) as socket:
            yield socket, ask(socket, type="hello", token=token)["view"]

    def send(self, code, token, type, **fields):
        with self.socket(code, token) as (socket, _):
            return outcome_of(socket, type, **fields)

    def close(self):
        self.http.close()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The server, with a model that anyone at home may seat, and its two addresses."""
    folder, port = tmp_path_factory.mktemp("public"), free_port()
    with pytest.MonkeyPatch.context() as patch, closing(Endpoint()) as model, StandIn(folder).proxy_to(port) as url:
        patch.setenv("WEREWOLF_LLM_URL", model.url)
        patch.setenv("WEREWOLF_LLM_MODEL", "stand-in")
        flags = ("--public-url", url, "--public-port", port, "--anyone-seats-models", "--model-key", KEY)
        with (
            ServerProcess(folder, *flags) as server,
            closing(Address(server.url)) as home,
            closing(Address(url, ssl.create_default_context(cafile=folder / "tunnel.crt"))) as public,
        ):
            server.prints(words("sharing-exposes", carrier="other").splitlines()[-1])
            yield server, home, public, port


def test_the_host_is_told_where_to_point_the_tunnel_and_what_it_exposes(served):
    server, home, public, port = served
    advice = pattern("sharing-point-here", port=port), pattern("sharing-exposes", carrier="other")
    assert holds(server.output, f"{public.url}/#door=", *advice)
    code = home.gets("/rooms", name="Ann")["code"]
    assert home.http.get(f"/rooms/{code}").json()["links"][-1]["url"] == f"{public.url}/r/{code}"
    assert refusal(public.post("/rooms", name="Eve")) == ONLY_JOIN


def test_a_visitor_who_is_made_host_can_neither_seat_a_model_nor_deal_one_in(served):
    _, home, public, _ = served
    code, ann = home.gets("/rooms", name="Ann").values()
    eve = public.gets(f"/rooms/{code}/seats", {"Model-Key": KEY}, name="Eve")["token"]
    assert home.send(code, ann, "add_bot", level="llm") == home.send(code, ann, "make_host", name="Eve") == "done"
    assert "llm" not in public.http.get(f"/rooms/{code}/levels", headers=bearer(eve)).json()["levels"]
    assert public.send(code, eve, "add_bot", level="llm") == public.send(code, eve, "start") == "model-not-allowed"
    assert public.send(code, eve, "add_bot", level="novice") == "done"


def test_the_owners_permit_follows_a_handoff_by_the_public_link(served):
    _, home, public, _ = served
    code, laptop = home.gets("/rooms", {"Model-Key": KEY}, name="Ann").values()
    offer = home.gets(f"/rooms/{code}/handoff", bearer(laptop))["handoff"]
    phone = public.gets(f"/rooms/{code}/handoff/redeem", handoff=offer)["token"]
    assert public.send(code, phone, "add_bot", level="llm") == "done"


def test_the_owners_link_and_pass_count_for_nothing_at_the_public_address(served):
    server, home, public, _ = served
    key = host_link(server, "--url", public.url).partition("#host=")[2]
    assert refusal(public.post("/_pass", key=key)) == ONLY_JOIN
    owner = {"Host-Pass": home.gets("/_pass", key=key)["token"]}  # So the link was good, and was not used up.
    code, ann = home.gets("/rooms", owner, name="Ann").values()
    assert code in [table["code"] for table in home.gets("/_tables", owner)["tables"]]

    for headers in ({}, owner, owner | bearer(ann), owner | {"Host": f"127.0.0.1:{server.port}"}):
        assert refusal(public.post("/rooms", headers, name="Eve")) == ONLY_JOIN
        assert refusal(public.post("/_tables", headers, tokens={code: ann})) == ONLY_JOIN
        for route in ("host", "carry-on"):
            assert refusal(public.post(f"/_tables/{code}/{route}", headers)) == ONLY_JOIN

    eve = public.gets(f"/rooms/{code}/seats", owner, name="Eve")["token"]
    assert home.send(code, ann, "make_host", name="Eve") == "done"
    assert public.send(code, eve, "add_bot", level="llm") == "model-not-allowed"


def test_a_regular_who_comes_from_afar_is_let_in_by_the_host_and_not_unasked(served):
    _, home, public, _ = served
    code, ann = home.gets("/rooms", name="Ann").values()
    for name in ("Bo", "Cy"):
        home.gets(f"/rooms/{code}/seats", name=name)
    home.gets(f"/_tables/{code}/carry-on", bearer(ann), chosen=True)
    bo, cy = (way.gets(f"/rooms/{code}/takeovers", name=name)["token"] for way, name in ((home, "Bo"), (public, "Cy")))
    with home.socket(code, bo) as (_, near), public.socket(code, cy) as (_, far):
        assert near["you"]["name"] == "Bo" and not far.get("you")
    with home.socket(code, ann) as (_, view):
        (request,) = view["takeovers"]
    assert home.send(code, ann, "answer_takeover", takeover=request["id"], allow=True) == "done"
    with public.socket(code, cy) as (_, far):
        assert far["you"]["name"] == "Cy"
