"""Reviews and balances take turns, are done once, and stop when nobody waits."""

import asyncio
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import httpx
import pytest
from starlette.requests import ClientDisconnect

from tests.room.views.test_review import finished
from tests.server.sockets.test_protocol import bearer
from tests.server.test_history import save
from tests.support.classic_table import ClassicTable
from tests.support.stopped_clock import StoppedClockServer
from tests.support.table import MemoryStore, Table
from tests.support.words import pattern
from werewolf import Refused
from werewolf._room.views.review import looking_back, reviewed
from werewolf._server import app
from werewolf._server.rooms.rooms import Rooms
from werewolf._server.work import balance, reviews, worker
from werewolf._server.work.balance import Scales
from werewolf._server.work.jobs import Asker, JobRunner
from werewolf.solver import _review

CLAIMS = ("Cy", {"role": "seer", "targets": ["Bo"], "saw": ["werewolf"]}), ("Bo", {"role": "seer"})


@pytest.fixture
def workshop(monkeypatch):
    """One that works in this process, where every pause ends a turn."""
    monkeypatch.setattr(worker, "_TURN_SECONDS", 0)
    workshop = JobRunner(lambda: ThreadPoolExecutor(1))
    yield workshop
    workshop.close()


@pytest.fixture
def solved(monkeypatch):
    """Whose view each question to the solver was from."""
    viewers, solve = [], _review.solve
    monkeypatch.setattr(
        _review, "solve", lambda view, *more, **how: viewers.append(view.you) or solve(view, *more, **how)
    )
    return viewers


def asker(address="here", gone=lambda: False):
    async def has_gone():
        return gone()

    return Asker(address, has_gone)


def steps(name, log, number=5):
    def work(pause):
        for _ in range(number):
            log.append(name)
            pause()
        return name

    return work


def test_turns_go_round_the_addresses_and_then_their_tables(workshop):
    log = []

    async def ask(address, table):
        async with workshop.place_of(table):
            return await workshop.finish(steps(table, log), asker(address))

    async def everyone():
        return await asyncio.gather(*[ask("club", "A") for _ in range(4)], ask("club", "B"), ask("home", "C"))

    assert asyncio.run(everyone()) == list("AAAABC")
    assert "".join(log).startswith("ACBCACBCAC")
    assert "B" not in log[15:]


def test_work_stops_and_is_let_go_once_its_asker_has_gone(workshop):
    log, let_go = [], threading.Event()

    def endless(pause):
        try:
            for turn in count():
                log.append(turn)
                pause()
        finally:
            let_go.set()

    async def ask():
        with pytest.raises(ClientDisconnect):
            await workshop.finish(endless, asker(gone=lambda: len(log) == 3))
        return await workshop.finish(steps("next", []), asker())

    assert asyncio.run(ask()) == "next"
    assert let_go.wait(30) and log == [0, 1, 2]


@pytest.mark.slow
def test_a_worker_that_refuses_or_dies_fails_one_request():
    workshop, play, running = JobRunner(), finished(*CLAIMS).room.play, Table.dealt().room.play

    async def ask():
        with pytest.raises(Refused, match=pattern("review-too-soon")):
            await workshop.finish(looking_back(running), asker())
        for process in workshop._worker._processes.values():
            process.kill()
        with pytest.raises(Refused) as refusal:
            await workshop.finish(looking_back(play), asker())
        assert refusal.value.why == "server-fault"
        return await workshop.finish(looking_back(play), asker())

    with closing(workshop):
        assert asyncio.run(ask()).review("Cy") == looking_back(play)().review("Cy")


def test_seats_share_the_onlookers_figures_and_nothing_is_worked_out_twice(workshop, solved):
    room, kept = finished(*CLAIMS).room, reviews.Reviews(workshop)

    async def ask():
        return await asyncio.gather(*(kept.of(room, "1", seat, asker()) for seat in ("Cy", "Bo", "Cy", None)))

    found = asyncio.run(ask())
    assert solved == [None] * 3 + ["Cy"] * 3 + ["Bo"] * 3
    assert asyncio.run(ask()) == found and len(solved) == 9
    assert found[0].points[0].own != found[1].points[0].own and found[3].points[0].own is None
    assert reviewed(room.play, "Bo", found[1]) == reviewed(room.play, "Bo")


def test_small_talk_changes_neither_a_review_nor_its_cost(monkeypatch):
    table = ClassicTable.dealt(until="day", talk="typed")
    for number in range(30):
        for name in ("Ann", "Cy"):
            table.do(name, "chat", text="A werewolf, surely" if number == 20 else f"Line {number}")
    table.play_until("over")
    brief = looking_back(table.room.play)()
    monkeypatch.setattr(_review, "_without_small_talk", lambda rules, events, pause: events)
    whole = looking_back(table.room.play)()
    assert len(whole._events) - len(brief._events) == 56
    assert brief.review("Ann") == whole.review("Ann")


def test_forty_seats_delay_no_other_lobby_and_are_not_done_without_a_game(workshop, monkeypatch):
    monkeypatch.setattr("werewolf.lab._odds._MOST_SECONDS", 0)
    scales, large, small = Scales(workshop), ClassicTable.seated(40).room, finished().room

    async def keep_asking(room, answers):
        while not (answers and answers[-1]["done"]):
            answers.append(await scales.weigh(room, asker()))

    async def ask():
        slow, quick = [], []
        waiting = asyncio.create_task(keep_asking(large, slow))
        await keep_asking(small, quick)
        waiting.cancel()
        return [*slow, await scales.weigh(large, asker())], quick

    slow, quick = asyncio.run(ask())
    assert {(answer["games"], answer["done"]) for answer in slow} == {(0, False)}
    assert (quick[-1]["games"], sum(quick[-1]["wins"].values())) == (1, 1)


def test_a_decks_first_game_is_reported_at_once_with_its_wide_range_which_then_narrows(workshop, monkeypatch):
    monkeypatch.setattr(balance, "_TURNS_A_REQUEST", 10_000)
    monkeypatch.setattr("werewolf.lab._odds._ENOUGH", 12)
    scales, room = Scales(workshop), Table.seated(3).room
    first, last = (asyncio.run(scales.weigh(room, asker())) for _ in range(2))
    assert [(each["games"], each["done"]) for each in (first, last)] == [(1, False), (12, True)]
    for side in ("village", "wolves"):
        (low, high), (later_low, later_high) = first["ranges"][side], last["ranges"][side]
        assert high - low > 0.75 > later_high - later_low
        assert later_low <= last["wins"][side] <= later_high


@pytest.mark.slow
def test_the_worker_rehearses_once_and_not_before_there_is_a_table(workshop, monkeypatch):
    rehearsed, rehearse = [], app.rehearse
    monkeypatch.setattr(app, "JobRunner", lambda: workshop)
    monkeypatch.setattr(app, "rehearse", lambda: rehearsed.append(rehearse()))
    served = app.create_app(Rooms(MemoryStore()), ("127.0.0.1", 8123), "door", warms_up=True)

    async def rehearsals():
        return workshop._worker and await workshop.finish(lambda pause: len(rehearsed), asker())

    async def ask():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(served), base_url="http://127.0.0.1:8123") as http:
            (await http.get("/healthz")).raise_for_status()
            idle = await rehearsals()
            opened = await http.post("/api/rooms", json={"game": "one-night", "name": "Ann"})
            first = await rehearsals()
            (await http.get(f"/api/rooms/{opened.json()['code']}")).raise_for_status()
            return [idle, first, await rehearsals()]

    assert asyncio.run(ask()) == [None, 1, 1]


@pytest.mark.slow
def test_hanging_up_ends_a_review_and_each_reader_gets_their_language(workshop, solved, tmp_path, monkeypatch):
    table, begun = finished(*CLAIMS), threading.Event()
    save(table, tmp_path)
    path = f"/api/rooms/{table.room.code}/games/1/review"

    def endless(pause):
        begun.set()
        while True:
            pause()

    monkeypatch.setattr(app, "JobRunner", lambda: workshop)
    monkeypatch.setattr(reviews, "looking_back", lambda play: looking_back(play) if begun.is_set() else endless)
    with StoppedClockServer(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False, timeout=30) as http:
        with socket.create_connection(("127.0.0.1", server.port)) as impatient:
            impatient.sendall(f"GET {path} HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer Bo\r\n\r\n".encode())
            assert begun.wait(30)
        english, german = (
            http.get(path, headers=bearer("Cy") | {"Accept-Language": language}).json() for language in ("en", "de")
        )
    assert english["first_lie"] != german["first_lie"] and len(solved) == 6
    assert english == reviewed(table.room.play, "Cy")
