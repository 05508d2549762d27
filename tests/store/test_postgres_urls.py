"""URLs as hosts of databases give them out, against a real PostgreSQL with TLS."""

import socket
import ssl

import asyncpg
import pytest

from tests.store.test_postgres import refusal
from tests.support.certificates import make_certificate
from tests.support.postgres import Postgres, shared_postgres
from tests.support.words import holds, pattern, says
from werewolf._store.postgres_pool import PATIENCE, cause_of


@pytest.fixture(scope="module")
def secure():
    """Its URL, and the folder with its certificate and a stranger's."""
    shared_postgres()  # Skips these tests where there is none.
    postgres = Postgres()
    try:
        folder = postgres._folder / "data"
        for name in ("server", "stranger"):
            make_certificate(name, **postgres._as | {"cwd": folder})
        (folder / "postgresql.auto.conf").write_text("ssl = on")
        postgres.start()
        yield postgres.url(), folder
    finally:
        postgres.remove()


@pytest.fixture
def tls_url(secure, monkeypatch):
    url, folder = secure
    monkeypatch.chdir(folder)
    monkeypatch.setenv("HOME", str(folder))
    monkeypatch.setenv("SSL_CERT_FILE", "stranger.crt")  # The system's authorities.
    return url


@pytest.mark.slow
@pytest.mark.parametrize(
    "query",
    [
        "sslmode=verify-full&sslrootcert=server.crt",
        "sslmode=verify-full&sslrootcert=system",
        "sslrootcert=system",
        "sslmode=require&connect_timeout=10&channel_binding=prefer&gssencmode=disable&keepalives_idle=30",
    ],
)
def test_the_usual_parameters_give_a_working_store_over_tls(run, opened, tls_url, monkeypatch, query):
    monkeypatch.setenv("SSL_CERT_FILE", "server.crt")
    store = opened(f"{tls_url}?{query}")
    assert run(store._pool.fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"))[0][0]


@pytest.mark.slow(but_for=2)
@pytest.mark.parametrize(
    ("query", "why", "part"),
    [
        ("sslmode=verify-full", "postgres-no-root", "sslrootcert=system"),
        ("sslmode=verify-full&sslrootcert=stranger.crt", "postgres-untrusted", "signed certificate"),
        ("sslrootcert=system", "postgres-untrusted", "signed certificate"),
        ("sslmode=require&sslrootcert=system", "postgres-system-roots", "verify-full"),
        ("sslrootcert=system&sslcrl=root.crl", "postgres-system-roots", "sslrootcert"),
        (
            "sslmode=verify-ca&sslrootcert=lost.crt",
            "postgres-tls-file",
            pattern("postgres-tls-file", name="sslrootcert", path="lost.crt"),
        ),
        (
            "sslmode=require&sslcert=server.crt&sslkey=lost.key",
            "postgres-tls-file",
            pattern("postgres-tls-file", name="sslkey", path="lost.key"),
        ),
        ("sslmode=verify-ca&sslrootcert=PG_VERSION", "postgres-tls", "PEM"),
        ("sslmode=require&channel_binding=require", "postgres-unavailable", "channel_binding"),
        ("sslmode=true", "postgres-bad-url", pattern("postgres-bad-url", part="sslmode")),
        ("connect_timeout=10s", "postgres-bad-url", pattern("postgres-bad-url", part="timeout")),
        ("schema=public", "postgres-bad-setting", '"schema"'),
        ("ssl=true", "postgres-bad-setting", '"ssl"'),
        ("target_session_attrs=standby", "postgres-unusable", "standby"),
    ],
)
def test_a_parameter_that_cannot_work_is_named(tls_url, query, why, part):
    found, said = refusal(f"{tls_url}?{query}")
    assert (found, holds(said, part)) == (why, True), said


@pytest.mark.parametrize("root", ["server.crt", "system"])
def test_a_certificate_for_another_name_is_reported_as_that(tls_url, monkeypatch, root):
    monkeypatch.setenv("SSL_CERT_FILE", "server.crt")
    monkeypatch.setenv("PGSSLROOTCERT", root)
    why, said = refusal(f"{tls_url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full")
    assert (why, "not valid for 'localhost'" in said) == ("postgres-untrusted", True)


def test_a_server_without_tls_is_reported_as_that(url):
    assert refusal(f"{url}?sslmode=require")[0] == refusal(f"{url}?sslrootcert=system")[0] == "postgres-no-tls"


@pytest.mark.parametrize(("written", "seconds"), [(30, 30), (0, None)])
def test_connect_timeout_holds_at_the_start_and_not_while_tables_wait(run, opened, url, monkeypatch, written, seconds):
    waits, connect = [], asyncpg.connect
    monkeypatch.setattr(asyncpg, "connect", lambda dsn, **how: waits.append(how["timeout"]) or connect(dsn, **how))
    run(opened(f"{url}?connect_timeout={written}").count_rooms())
    assert waits == [seconds, PATIENCE]


def test_error_numbers_that_are_not_the_c_librarys_are_not_read_as_its():
    on_windows = OSError(22, "The remote computer refused the network connection")
    on_windows.winerror = 1225
    on_macos = socket.gaierror(8, "nodename nor servname provided, or not known")
    assert [cause_of(error) for error in (on_windows, on_macos)] == [on_windows.strerror, on_macos.strerror]
    assert says(cause_of(ssl.SSLCertVerificationError(1, "not valid for 'db.example'")), "store-no-tls")
