"""`werewolf history`, on stores that real rooms wrote."""

import asyncio
import io
import json
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx
import pytest
from msgspec.structs import replace

import werewolf
from tests.support.classic_table import ClassicTable
from tests.support.evenings import CLASSIC, CLASSIC_CARDS
from tests.support.process import ServerProcess
from tests.support.table import START, Table
from tests.support.words import holds, pattern, says
from werewolf import lab
from werewolf._cli import history as history_command
from werewolf._cli import main
from werewolf._games import outcome, script_of
from werewolf._room import erasing
from werewolf._store import Archive, SqliteStore, StoreError, archive

CARDS = ["robber", "werewolf", "seer", "villager", "troublemaker", "werewolf"]
FILE = "werewolf.sqlite3"


def play(table, said, until="over"):
    table.deal(CARDS)
    table.play_until("day")
    for number in range(12):  # Enough to split pages and to overflow them.
        table.do("Bo", "chat", text=f"{said} {number} " * 25)
    table.play_until(until)


def save(table, folder):
    async def append_all(store):
        await asyncio.gather(*(store.append(entry, table.store.due, table.now) for entry in table.store.entries))

    with closing(SqliteStore(folder / FILE)) as store:
        store._writer.execute("PRAGMA secure_delete = OFF")  # Some builds have it on, and most do not.
        asyncio.run(append_all(store))


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    """Two finished games with an abandoned one between them and a fourth running, and a room of two classic games."""
    table = Table.seated(3, pace="brisk")
    table.do("Cy", "chat", text="beforehand")
    table.deal(CARDS)
    table.join("Latecomer")
    table.do("Ann", "lock", locked=True)
    table.play_until("day")
    for number in range(12):
        table.do("Bo", "chat", text=f"firstgame {number} " * 25)
    table.play_until("over")
    table.do("Ann", "kick", name="Latecomer")
    play(table, "abandoned", until="day")
    table.do("Ann", "abandon")
    table.wait(3600)
    play(table, "secondgame")
    play(table, "running", until="day")
    classic = Table.seated(1)
    classic.dice.stacked = CLASSIC_CARDS
    classic.wait(7200)
    for move in CLASSIC:
        move(classic)
    folder = tmp_path_factory.mktemp("evening")
    save(table, folder)
    save(classic, folder)
    return folder, table, classic


@pytest.fixture
def data(evening, tmp_path):
    return Path(shutil.copytree(evening[0], tmp_path / "my games #1?"))


@pytest.fixture
def code(evening):
    return evening[1].room.code


@pytest.fixture
def classic(evening):
    return evening[2].room.code


@pytest.fixture
def history(data, monkeypatch, capsys):
    def run(*arguments, typed="", status=0, where=("--data", data)):
        monkeypatch.setattr(sys, "argv", ["werewolf", "history", *map(str, (*arguments, *where))])
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        with pytest.raises(SystemExit) as stopped:
            main()
        printed = capsys.readouterr()
        assert stopped.value.code == status, printed
        return printed

    return run


def listed(history):
    return [game["name"] for game in json.loads(history("--json").out)["games"]]


def on_disk(data):
    return b"".join(file.read_bytes() for file in sorted(data.iterdir()))


def reopened(data, code):
    with closing(SqliteStore(data / FILE)) as store:
        return Table.reopened(store, code, START, []).room, asyncio.run(store.timed_rooms())


def sql(data, statement, *values):
    with closing(sqlite3.connect(data / FILE)) as db, db:
        return db.execute(statement, values).fetchall()


def test_only_finished_games_are_listed_in_the_order_they_ended(history, data, code, classic):
    before = on_disk(data)
    games = json.loads(history("list", "--json").out)["games"]
    assert [game["name"] for game in games] == [f"{code}-1", f"{code}-2", f"{classic}-1", f"{classic}-2"]
    assert [game["ended"] for game in games[:2]] == ["2027-01-15T08:00:00+00:00", "2027-01-15T09:00:00+00:00"]
    assert games[0]["players"] == ["Ann", "Bo", "Cy"]
    lines = history().out.splitlines()
    assert len(lines) == 5 and lines[1].startswith(f"{code}-1") and lines[1].endswith("Ann, Bo, and Cy")
    assert history("--data", data, "list", where=()).out.splitlines() == lines
    assert history("list", code, where=("--database", f"sqlite:///{data / FILE}")).out.count("\n") == 3
    assert on_disk(data) == before


def test_an_export_with_talk_has_only_its_own_games_and_still_replays(history, code, tmp_path):
    history("export", f"{code}-2", "--talk", "--to", tmp_path)
    script = json.loads((tmp_path / f"{code}-2.json").read_bytes())
    assert [each["text"].split()[:2] for each in script.pop("talk")] == [["secondgame", str(n)] for n in range(12)]
    assert script == json.loads(history("export", f"{code}-2").out)
    assert werewolf.replay(tmp_path / f"{code}-2.json").result
    assert says(history("export", code, "--records", "--to", tmp_path, status=2).err, "history-records-to")


def test_exported_talk_is_what_the_table_heard_and_the_report_reads_it(history, tmp_path):
    table = ClassicTable.dealt("villager werewolf seer villager villager villager villager", pace="brisk")
    table.do("Bo", "whisper", text="unheard by night")
    table.night("Bo kill Gus")
    table.play_until("day")
    table.join("Latecomer")
    table.do("Gus", "chat", text="unheard from the grave")
    table.do("Bo", "chat", text="I am the Seer")
    table.do("Latecomer", "chat", text="Hello")
    table.do("Cy", "gesture", gesture="point", at="Bo")
    table.vote_out("Bo")
    table.play_until("over")
    table.do("Bo", "chat", text="unheard until afterwards")
    save(table, tmp_path)
    with_talk, records = (
        history("export", "--all", flag, where=("--data", tmp_path)).out for flag in ("--talk", "--records")
    )
    assert "unheard" not in with_talk + records
    assert json.loads(with_talk)["talk"] == [
        {"by": "Bo", "text": "I am the Seer", "claim": {"by": "Bo", "role": "seer"}, "round": 1},
        {"by": "Latecomer", "text": "Hello", "round": 1},
        {"by": "Cy", "accuses": "Bo", "gesture": "point", "round": 1},
    ]
    (tmp_path / "games.jsonl").write_text(records)
    entrants = lab.report(tmp_path / "games.jsonl", tmp_path / "page.html").entrants
    assert {each.name: each.measures["catchable"].rate for each in entrants if "lies" in each.measures} == {"Bo": 1}


def test_exports_replay_to_what_is_shown(history, evening, tmp_path, code):
    files = json.loads(history("export", "--all", "--to", tmp_path / "out", "--json").out)["files"]
    assert len(files) == 4
    for file in map(Path, files):
        game = werewolf.replay(file)
        # The stored game also tells who ran out of time, which a script leaves out.
        assert set(werewolf.story(game).splitlines()) < set(history("show", file.stem.lower()).out.splitlines())
        shown = json.loads(history("show", file.stem, "--json").out)
        assert json.loads(json.dumps(outcome(game))).items() < shown.items()
    first = evening[1].room.finished[0]
    script = json.loads(json.dumps(script_of(first.setup, first.events)))
    assert json.loads(history("export", f"{code}-1").out) == script
    assert says(history("show", f"{code}-1", "--as", "cy").out, "story-your-card")


def test_a_games_name_may_be_typed_loosely(history, code):
    expected = history("export", f"{code}-2").out
    for name in (f" {code.lower()} 2", f"\u200e{code}\u2013\uff12", f"{code}-02"):
        assert history("export", name).out == expected


def test_an_export_overwrites_nothing(history, tmp_path, code):
    (tmp_path / f"{code}-2.json").write_text("mine")
    assert says(history("export", code, "--to", tmp_path, status=2).err, "history-file-exists")
    assert [file.read_text() for file in tmp_path.glob("*.json")] == ["mine"]
    assert says(history("export", code, "--to", tmp_path / f"{code}-2.json", status=2).err, "history-not-saved")
    assert says(history("export", code, status=2).err, "history-needs-folder")


@pytest.mark.parametrize("command", [["show"], ["export"], ["delete", "--yes"]], ids=lambda command: command[0])
def test_a_bad_name_stops_everything(history, data, code, command):
    before = on_disk(data)
    causes = {
        f"{code}-3": pattern("history-no-game"),
        f"{code}-0": pattern("history-no-game"),
        "AEIO-1": pattern("history-no-room", room="AEIO"),
    }
    causes |= dict.fromkeys([f"{code}-x", f"{code}-", "2", "\x1b[2J"], pattern("history-bad-name")) | {
        "--all": pattern("history-names-or-all")
    }
    for name, cause in causes.items():
        printed = history(*command, f"{code}-1", name, status=2)
        assert printed.out == "" and holds(printed.err, cause) and "\x1b" not in printed.err
    assert says(history(*command, status=2).err, "history-names-or-all")
    assert on_disk(data) == before


def test_no_store_is_created_and_no_other_file_is_touched(history, tmp_path, monkeypatch):
    for command in (["list"], ["show", "BCDF-1"], ["delete", "--all", "--yes"], ["scrub"]):
        assert says(history(*command, where=("--data", tmp_path / "none"), status=2).err, "history-no-store")
    monkeypatch.setattr("werewolf._cli.serve.user_data_path", lambda *_, **__: tmp_path / "none")
    assert says(history(where=()).out, "history-empty")
    assert not (tmp_path / "none").exists()
    (tmp_path / FILE).write_text("a shopping list " * 20)
    assert says(history("scrub", where=("--data", tmp_path), status=2).err, "store-foreign")
    assert (tmp_path / FILE).read_text() == "a shopping list " * 20


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = 'rubbish' WHERE room = ? AND number = 20",
        "UPDATE entries SET body = 7 WHERE room = ? AND number = 20",
        "DELETE FROM entries WHERE room = ? AND number = 20",
        """UPDATE entries SET body = '{"format":1,"at":0,"command":null,"events":[{"type":"played","events":[]}]}'
           WHERE room = ? AND number = 2""",
    ],
    ids=["not JSON", "not text", "missing", "out of place"],
)
def test_a_damaged_room_hides_no_other(history, data, code, classic, damage):
    sql(data, damage, code)
    assert listed(history) == [f"{classic}-1", f"{classic}-2"]
    assert says(history().err, "history-damaged", room=code)
    assert says(history("delete", f"{code}-1", "--yes", status=2).err, "history-damaged")


def test_deleting_asks_first(history, data, code):
    before = on_disk(data)
    assert says(history("delete", code, typed="\n", status=1).err, "history-kept")
    assert "--yes" in history("delete", code, status=2).err
    assert on_disk(data) == before
    assert says(history("delete", code, typed="Y\n").err, "history-confirm", count=2)
    assert says(history("show", f"{code}-2", status=2).err, "history-was-deleted")


@pytest.mark.parametrize("number, said", [(1, b"firstgame"), (2, b"secondgame")])
def test_deleting_removes_the_game_and_nothing_else(history, data, code, classic, number, said):
    (before, due), keys = reopened(data, code), "SELECT room, number, seat, command_id FROM entries"
    entries = sql(data, keys)
    assert said in on_disk(data)
    history("delete", f"{code}-{number}", "--yes")
    assert said not in on_disk(data)
    assert all(word in on_disk(data) for word in {b"beforehand", b"firstgame", b"secondgame", b"running"} - {said})
    assert set(sql(data, keys)) == {*entries, (code, sum(row[0] == code for row in entries) + 1, None, None)}
    after, still_due = reopened(data, code)
    finished = tuple(None if index == number else play for index, play in enumerate(before.finished, 1))
    talk = {field: getattr(after, field) for field in ("chat", "notices", "last_line")}
    assert (after, still_due) == (replace(before, finished=finished, **talk), due)
    assert listed(history) == [f"{code}-{3 - number}", f"{classic}-1", f"{classic}-2"]


def test_deleting_classic_games_leaves_no_card_move_or_word(history, data, classic):
    secrets = [b"Eli, I think", b"cold down here", b"Bo is a wolf", b"firewood", b'"kill"', b'"poison"', b'"point"']
    secrets += [b'"Ann":"drunkard"', b'"inspect"']
    assert all(secret in on_disk(data) for secret in secrets)
    before, _ = reopened(data, classic)
    assert json.loads(history("delete", classic, "--yes", "--json").out)["deleted"] == [f"{classic}-1", f"{classic}-2"]
    assert [secret for secret in secrets if secret in on_disk(data)] == []
    after, _ = reopened(data, classic)
    assert (after.seats, after.keys, after.settings) == (before.seats, before.keys, before.settings)
    assert after.finished == (None, None)


def test_old_copies_in_the_files_free_space_go_too(history, data, code):
    with closing(sqlite3.connect(data / FILE)) as db:
        db.executescript("PRAGMA secure_delete = OFF; CREATE TABLE old AS SELECT * FROM entries; DROP TABLE old")
    history("delete", f"{code}-1", "--yes")
    assert b"firstgame" not in on_disk(data)


def test_a_deletion_that_fails_half_way_deletes_nothing(history, data):
    before = listed(history)
    sql(data, "CREATE TABLE done (code)")
    sql(
        data,
        """CREATE TRIGGER fail_at_the_second_room BEFORE UPDATE ON rooms BEGIN
            SELECT raise(ABORT, 'disk full') FROM done; INSERT INTO done VALUES (new.code); END""",
    )
    assert says(history("delete", "--all", "--yes", status=2).err, "history-unwritable", cause="disk full")
    assert listed(history) == before


def test_a_room_is_read_as_often_for_many_games_as_for_one(history, code, classic, monkeypatch):
    applied, apply = [], erasing._applied
    monkeypatch.setattr(erasing, "_applied", lambda event, room: applied.append(event) or apply(event, room))

    def readings(*arguments):
        applied.clear()
        history(*arguments)
        return sum(type(event).__name__ == "Opened" for event in applied)

    assert readings("show", f"{code}-1", f"{code}-2") == 1
    assert readings("delete", f"{code}-1", "--yes") == readings("delete", f"{classic}-1", f"{classic}-2", "--yes")


def test_others_can_write_while_a_deletion_is_worked_out(history, data, classic, monkeypatch):
    apply, written = erasing._applied, []

    def applied(event, room):
        if type(event).__name__ == "Dealt":
            with closing(sqlite3.connect(data / FILE, timeout=0)) as server:
                written.append(server.execute("BEGIN IMMEDIATE"))
        return apply(event, room)

    monkeypatch.setattr(erasing, "_applied", applied)
    history("delete", classic, "--yes")
    assert written


def test_a_deletion_that_is_cut_short_holds_and_is_finished_later(history, data, code, classic, monkeypatch):
    rewrite, batches = Archive.rewrite, []

    def only_once(self, bodies):
        if batches:
            raise StoreError("disk full")
        batches.append(rewrite(self, bodies))

    with monkeypatch.context() as patched:
        patched.setattr(erasing, "_BATCH", 1)
        patched.setattr(Archive, "rewrite", only_once)
        assert says(history("delete", code, "--yes", status=1).err, "history-traces")
    assert listed(history) == [f"{classic}-1", f"{classic}-2"]
    assert says(history().err, "history-leftovers", room=code)
    room, _ = reopened(data, code)
    assert (room.finished, room.phase) == ((None, None), "day")
    history("scrub")
    assert b"firstgame" not in on_disk(data) and b"secondgame" not in on_disk(data)
    assert history().err == ""


def test_games_that_share_an_entry_are_both_deleted(history, tmp_path, monkeypatch):
    table = Table.seated(3, pace="brisk")
    play(table, "firstgame", until="vote")
    table.now += 3600  # The timer has not fired, so the next deal is also what ends this game.
    table.do("Ann", "start")
    assert b'"finished"' in table.store.entries[-1].body and b'"dealt"' in table.store.entries[-1].body
    table.play_until("over")
    save(table, tmp_path / "shared")
    monkeypatch.setattr(erasing, "_BATCH", 1)
    history("delete", "--all", "--yes", where=("--data", tmp_path / "shared"))
    assert b'"dealt"' not in on_disk(tmp_path / "shared")
    assert reopened(tmp_path / "shared", table.room.code)[0].finished == (None, None)


def test_a_room_that_expired_while_the_question_was_on_screen_is_left_alone(history, data, code, monkeypatch):
    def expire(games):
        sql(data, "DELETE FROM entries WHERE room = ? AND number > 1", code)
        sql(data, "UPDATE rooms SET entries = 1 WHERE code = ?", code)  # A new room has its code.

    monkeypatch.setattr(history_command, "_confirm", expire)
    assert says(history("delete", code, status=2).err, "history-no-room", room=code)
    assert sql(data, "SELECT count(*) FROM entries WHERE room = ?", code) == [(1,)]


def test_a_room_expires_once_its_last_game_is_deleted(history, data, code, classic):
    def expired():
        with closing(SqliteStore(data / FILE)) as store:
            return asyncio.run(store.expire(START + 10**6, keep_games=True))

    sql(data, "UPDATE rooms SET games = 2")
    history("delete", f"{code}-1", classic, "--yes")
    assert expired() == [classic]
    history("delete", f"{code}-2", "--yes")
    sql(data, "UPDATE rooms SET games = 2")  # As the first release left it.
    history("scrub")
    assert expired() == [code]


@pytest.mark.parametrize(
    ("large", "serving", "playing"), [(True, True, True), (False, True, True), (True, False, True), (True, True, False)]
)
def test_a_long_rebuild_is_put_off_while_people_play(history, data, code, monkeypatch, large, serving, playing):
    if large:
        monkeypatch.setattr(archive, "_QUICK_REBUILD_BYTES", 1000)
    sql(data, "UPDATE pulse SET newest = ?", time.time() + 600 if serving else 0)
    sql(data, "UPDATE rooms SET written = ?", time.time() if playing else 0)
    put_off = large and serving and playing
    assert (says(history("delete", f"{code}-1", "--yes", status=int(put_off)).err, "history-put-off")) == put_off
    assert f"{code}-1" not in listed(history)
    history("scrub")
    assert b"firstgame" not in on_disk(data)


def test_others_can_write_while_the_log_waits_for_a_reader(data, monkeypatch):
    class WroteError(Exception):
        pass

    def write(seconds):
        with closing(sqlite3.connect(data / FILE, timeout=0)) as server:
            server.execute("BEGIN IMMEDIATE")
        raise WroteError

    with closing(sqlite3.connect(data / FILE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM entries").fetchall()
        sql(data, "UPDATE rooms SET games = 7")
        monkeypatch.setattr(archive.time, "sleep", write)
        with closing(Archive(data / FILE, writing=True)) as store, pytest.raises(WroteError):
            store.cut_log()


def test_traces_that_a_reader_holds_are_reported_and_scrubbed_later(history, data, code, monkeypatch):
    monkeypatch.setattr(Archive.__init__, "__defaults__", (False, 0.01))
    with closing(sqlite3.connect(data / FILE, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM entries").fetchall()
        assert says(history("delete", f"{code}-1", "--yes", status=1).err, "history-traces")
        reader.execute("COMMIT")
        history("scrub")
        assert b"firstgame" not in on_disk(data)


@pytest.mark.slow
def test_a_running_server_learns_of_a_deletion_and_plays_on(history, data, code):
    with ServerProcess(data) as server, httpx.Client(base_url=f"{server.url}/api/rooms/", trust_env=False) as http:
        http.headers["Authorization"] = "Bearer Ann"
        assert http.get(f"{code}/games/1").status_code == 200
        history("delete", f"{code}-1", "--yes")
        assert http.post(f"{code}/screens").status_code == 201
        assert [http.get(f"{code}/games/{number}").status_code for number in (1, 2)] == [404, 200]
        assert http.get(code).json()["phase"] == "day"
        assert b"firstgame" not in on_disk(data)
    assert "Traceback" not in server.output


@pytest.mark.parametrize("dump", sorted((Path(__file__).parent.parent / "stored").glob("*.sql")), ids=lambda f: f.stem)
def test_games_in_every_stored_format_can_be_deleted(history, tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / FILE)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    where = ("--data", tmp_path)
    assert json.loads(history("delete", "--all", "--yes", "--json", where=where).out)["deleted"]
    assert history("--json", where=where) == ('{"games": []}\n', "")
