"""What only a shared database has: other nodes, a login, and a network."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import asyncpg
import pytest

from tests.store.entries import entry, together
from tests.support.postgres import free_port
from werewolf import Refused
from werewolf._store import StoreError, describe, open_store, postgres_schema


def refusal(url):
    with pytest.raises(Refused) as refused:
        open_store(url)
    return refused.value.why, str(refused.value)


async def until(holds):
    async with asyncio.timeout(30):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def every_call(store):
    calls = store.read("KRTW"), store.timed_rooms(), store.heads(["KRTW"]), store.count_rooms(), store.expire(0, True)
    return together(*calls, store.beat("a", 1, [], 1), store.append(entry(1, "XXXX"), None))


def test_nodes_that_start_together_make_one_schema(postgres, url):
    with ThreadPoolExecutor(6) as threads:
        assert all(store.shared for store in threads.map(open_store, [url] * 6))
    assert postgres.sql(url, "SELECT version FROM werewolf.version, werewolf.pulse") == ["2"]


def test_an_upgrade_runs_once_and_the_older_release_is_then_refused(run, opened, postgres, url, monkeypatch):
    run(opened(url).append(entry(1), None))
    with monkeypatch.context() as patch:
        step = "SELECT pg_sleep(0.2); UPDATE werewolf.rooms SET games = games + 1"
        patch.setattr(postgres_schema, "_STEPS", (*postgres_schema._STEPS, step))
        with ThreadPoolExecutor(3) as threads:
            list(threads.map(open_store, [url] * 3))
    assert refusal(url)[0] == "store-newer"
    assert postgres.sql(url, "SELECT version, games FROM werewolf.version, werewolf.rooms") == ["3|1"]


def test_another_programs_schema_is_refused_untouched(postgres, url):
    postgres.sql(url, "CREATE SCHEMA werewolf; CREATE TABLE werewolf.recipes (name text)")
    assert refusal(url)[0] == "store-foreign"
    assert postgres.sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'werewolf'") == ["recipes"]


def test_a_plain_user_needs_only_a_schema_of_its_own(run, opened, postgres, url):
    postgres.sql(url, "CREATE USER club PASSWORD 'p@ss/word'")
    as_club = f"postgres://club:p%40ss%2Fword@{url.partition('@')[2]}"
    assert refusal(as_club)[0] == "postgres-unusable"
    postgres.sql(url, "CREATE SCHEMA werewolf AUTHORIZATION club")
    run(opened(as_club).append(entry(1), None))


def test_a_read_only_database_is_refused_at_the_start(url):
    open_store(url)
    assert refusal(f"{url}?default_transaction_read_only=on")[0] == "postgres-unusable"


def test_defaults_that_would_lose_moves_are_overridden(run, opened, url):
    store = opened(f"{url}?synchronous_commit=off&default_transaction_isolation=serializable")
    query = "SELECT current_setting('synchronous_commit'), current_setting('transaction_isolation')"
    assert tuple(run(store._pool.fetch(query))[0]) == ("on", "read committed")


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("werewolf:hunter2@127.0.0.1:{port}/postgres", "postgres-denied"),
        ("127.0.0.1:{port}/postgres?user=werewolf&password=hunter2", "postgres-denied"),
        ("werewolf:{password}@127.0.0.1:{port}/missing", "postgres-no-database"),
        ("werewolf:hunter2@127.0.0.1:{closed}/games", "postgres-unreachable"),
        ("werewolf:hunter2@127.0.0.1:{closed}/games?sslmode=hunter2", "postgres-bad-url"),
        ("werewolf:hunter2@127.0.0.1:port/games", "postgres-bad-url"),
        ("werewolf:hunter2@[::1/games", "postgres-bad-url"),
        ("127.0.0.1:{closed}/hunter2@127.0.0.1/games", "postgres-bad-url"),
    ],
)
def test_a_bad_url_gets_a_sentence_that_never_quotes_the_password(postgres, written, why):
    found, said = refusal("postgresql://" + written.format(closed=free_port(), **vars(postgres)))
    assert found == why
    assert "hunter2" not in said
    assert postgres.password not in said


@pytest.mark.parametrize("password", ["a@hunter2", "1/hunter2", "1?hunter2", "hunter2#"])
def test_an_unescaped_password_is_not_taken_for_part_of_the_address(password):
    with pytest.raises(Refused, match="%40"):
        describe(f"postgresql://ann:{password}@127.0.0.1/games")


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    assert "werewolf-table[postgres]" in refusal(f"postgresql://127.0.0.1:{free_port()}/games")[1]


def test_a_beat_shows_the_seats_of_other_living_nodes(run, opened, postgres, url):
    store, crowd = opened(url), {(f"R{number // 8}", number % 8) for number in range(5000)}

    def elsewhere(node, now, seats=()):
        return run(store.beat(node, now, seats, gap=30)).elsewhere

    assert elsewhere("a", 100, crowd) == set()
    assert elsewhere("b", 101, [("KRTW", 1)]) == crowd
    assert elsewhere("c", 108) == crowd | {("KRTW", 1)}
    assert elsewhere("c", 108.5) == {("KRTW", 1)}
    assert elsewhere("b", 109, [("KRTW", 2)]) == set()
    assert elsewhere("c", 110) == {("KRTW", 2)}
    elsewhere("c", 1000)
    assert postgres.sql(url, "SELECT node FROM werewolf.nodes") == ["c"]


def test_other_nodes_hear_of_every_room_once_it_can_be_read_and_the_writer_does_not(run, opened, url):
    writer, other, own, heard = opened(url), opened(url), [], []
    run(together(writer.start(own.append), other.start(heard.append)))
    run(writer.append(entry(1), None))
    run(until(lambda: heard))
    assert (heard, run(other.read("KRTW"))) == (["KRTW"], [entry(1)])

    codes = [f"R{number}" for number in range(5000)]  # Several payloads' worth, in one batch.
    for code in codes:
        writer._news.tell(code)
    run(until(lambda: len(heard) > len(codes)))
    run(other.append(entry(1, "XXXX"), None))
    run(until(lambda: own))
    assert (sorted(heard[1:]), own) == (sorted(codes), ["XXXX"])


async def heard_again(writer, heard):
    heard.clear()
    async with asyncio.timeout(30):
        while not heard:
            await writer.append(entry(1 + len(await writer.read("KRTW"))), None)
            await asyncio.sleep(0.05)


def test_a_listener_that_is_cut_comes_back(run, opened, postgres, url):
    writer, other, heard = opened(url), opened(url), []
    run(together(writer.start(print), other.start(heard.append)))
    assert postgres.cut_listeners(url.rpartition("/")[2]) == 2
    run(heard_again(writer, heard))


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["down", "frozen"])
def test_while_the_database_is_away_every_call_fails_and_afterwards_all_is_well(run, opened, postgres, url, fault):
    store, other, heard = opened(url), opened(url), []
    run(together(store.start(print), other.start(heard.append)))
    run(store.append(entry(1), None))
    with getattr(postgres, fault)(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(store._pool, "_patience", 0.2)
        for _ in range(2):  # More calls than it has connections, so that any it leaked would be missed.
            assert run(every_call(store)) == [StoreError] * 7
        with pytest.raises(StoreError) as failed:
            run(store.read("KRTW"))
        assert "127.0.0.1" not in str(failed.value)
    assert run(store.read("KRTW")) == [entry(1)]
    run(heard_again(store, heard))


def test_a_locked_room_holds_up_no_other_and_its_refused_move_does_not_land_later(run, opened, url):
    store = opened(url, patience=2)

    async def locked():
        rival = await asyncpg.connect(url)
        await rival.execute("BEGIN; SELECT FROM werewolf.rooms FOR UPDATE")
        outcomes = await together(store.append(entry(2), None), store.append(entry(1, "XXXX"), None))
        await rival.execute("COMMIT; BEGIN; LOCK werewolf.rooms; COMMIT")  # Behind any write that is still waiting.
        await rival.close()
        return outcomes

    run(store.append(entry(1), None))
    assert run(locked()) == [StoreError, None]
    assert run(store.heads(["KRTW"])) == {"KRTW": 1}
