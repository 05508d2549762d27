"""`werewolf report`: its figures are the tournament's, and a file that it cannot use is refused by its line."""

import base64
import gzip
import json
import re
import shlex
from pathlib import Path

import msgspec
import pytest

from tests.lab.records import NIGHT, call, claims, record, written
from tests.lab.test_measures import CLASSIC
from tests.support.words import holds, pattern, placed, says, words
from werewolf import lab

GOOD = msgspec.json.encode(record()) + b"\n"


def games_in(page):
    packed = re.findall(r'id="game-\d+">([^<]*)<', Path(page).read_text(encoding="utf-8"))
    return [json.loads(gzip.decompress(base64.b64decode(each))) for each in packed]


def changed(**fields):
    return json.dumps(json.loads(GOOD) | {"number": 2} | fields).encode() + b"\n"


def test_the_manuals_commands_give_a_page_and_the_tournaments_own_figures(command):
    manual = (Path(__file__).parents[2] / "docs" / "research.md").read_text(encoding="utf-8")
    section = manual[manual.index("## Ratings and the report") : manual.index("## Environments")]
    play, report = map(shlex.split, re.findall(r"^werewolf (.*)", section, re.M))
    standings = json.loads(command(*play, "--deals", "3", "--seed", "1", "--jobs", "1", "--json")[1])
    status, output, errors = command(*report, "--jobs", "1", "--json")
    assert (status, errors, json.loads(output)) == (0, "", standings["results"])
    assert len(games_in("report.html")) == standings["games"] == 9
    unrecorded = lab.tournament("one-night", 5, ["deducer", "novice", "random"], 3, seed=1).results
    assert lab.report("games.jsonl") == unrecorded
    assert all(
        part in command(*report, "--jobs", "1")[1]
        for part in ("Rating", words("report-heading.against"), "Lies: deducer")
    )


@pytest.mark.slow
def test_the_page_is_the_same_from_any_number_of_jobs(tmp_path):
    path = written(tmp_path, record(), record(CLASSIC, number=2))
    assert lab.report(path, tmp_path / "one.html") == lab.report(path, tmp_path / "two.html", jobs=2)
    assert (tmp_path / "one.html").read_bytes() == (tmp_path / "two.html").read_bytes()


def test_runs_with_one_seed_share_their_deals(tmp_path):
    for name, wolves in (("a", "random"), ("b", "tests.lab.odd_bots:Twin")):
        lab.simulate("one-night", 3, 4, bots="random", wolves=wolves, seed=1, records=tmp_path / name)
    (tmp_path / "both").write_bytes((tmp_path / "a").read_bytes() + (tmp_path / "b").read_bytes())
    results = lab.report(tmp_path / "both")
    assert (results.games, results.deals) == (8, 4)


def test_each_seat_learns_only_its_own_part_and_every_call_is_beside_what_it_decided(tmp_path):
    calls = [
        call("Cy", phase="night", round=2, reasoning="by night"),
        call("Eli", task="speak", phase="day", round=2, reasoning="silent"),
        call("Cy", task="speak", phase="day", round=2, unusable="empty", reasoning="at first"),
        call("Cy", task="speak", phase="day", round=2, attempt=2, said=0, reasoning="aloud"),
        call("Fay", round=3, reasoning="voting"),
    ]
    talk = [claims("Cy", "seer", day=2, text="I am the Seer.")]
    lab.report(written(tmp_path, record(CLASSIC, talk, calls=calls)), tmp_path / "page.html")
    steps = games_in(tmp_path / "page.html")[0]["steps"]
    found = [
        (step["kind"], step["round"], [each["reasoning"] for each in step["decisions"][0]])
        for step in steps
        if "decisions" in step
    ]
    assert found == [
        ("night", 2, ["by night"]),
        ("silence", 2, ["silent"]),
        ("remark", 2, ["at first", "aloud"]),
        ("vote", 3, ["voting"]),
    ]
    learned = [(seat, line) for step in steps for seat, lines in step.get("learned", ()) for line in lines]
    assert [line for seat, line in learned if seat == "Eli"] == [words("story-your-card", card="Villager")]
    assert {seat for seat, line in learned if "Dee is" in line} == {"Cy"}


@pytest.mark.parametrize(
    ("content", "hint"),
    [
        (b"", pattern("report-empty")),
        (b"\n" + GOOD[:50], pattern("report-only-torn", line=2)),
        (GOOD + GOOD[:50] + b"\n" + GOOD, pattern("place-line", number=2)),
        (GOOD + b"\n" + GOOD, pattern("report-repeated", line=3, first=1)),
        (GOOD + changed(format=2), pattern("records-newer")),
        (json.dumps(NIGHT).encode(), pattern("place-line", number=1)),
        (
            GOOD + changed(seats={}),
            placed(pattern("place-line", number=2), pattern("report-empty-seats", players=re.compile("Ann.*"))),
        ),
        (GOOD + changed(winners=["Eli"]), placed(pattern("place-line", number=2), pattern("report-other-winners"))),
        (
            GOOD + changed(script=NIGHT | {"votes": None}),
            placed(pattern("place-line", number=2), pattern("report-unfinished")),
        ),
        (GOOD + changed(script=NIGHT | {"center": ["vicar"] * 3}), "line 2: script: center"),
        (GOOD + changed(calls=msgspec.to_builtins([call("Zed")])), "Zed"),
        (
            GOOD + changed(calls=msgspec.to_builtins([call("Ann", cost=1e300)])),
            placed(pattern("place-line", number=2), pattern("report-bad-amount", player="Ann")),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_and_the_old_page_is_kept(command, content, hint):
    Path("games.jsonl").write_bytes(content)
    Path("page.html").write_text("old")
    status, output, errors = command("report", "games.jsonl", "--out", "page.html", "--jobs", "1")
    assert (status, output) == (2, "") and "games.jsonl" in errors and holds(errors, hint)
    assert Path("page.html").read_text() == "old" and len(list(Path().iterdir())) == 2


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("missing.jsonl", pattern("lab-unreadable", file="missing.jsonl")),
        (".", pattern("report-not-a-file")),
        ("games.jsonl --out .", pattern("report-out-is-folder")),
        ("games.jsonl --out games.jsonl", pattern("report-out-is-records")),
        ("games.jsonl --out nowhere/page.html", pattern("lab-unwritable", file="nowhere/page.html")),
    ],
)
def test_a_wrong_path_is_refused(command, line, hint):
    Path("games.jsonl").write_bytes(GOOD)
    status, _, errors = command("report", *line.split(), "--jobs", "1")
    assert (status, Path("games.jsonl").read_bytes()) == (2, GOOD) and holds(errors, hint)


def test_a_last_line_that_a_kill_cut_short_is_named_and_left_out(tmp_path, caplog):
    (tmp_path / "games.jsonl").write_bytes(b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n\r\n") + GOOD[:70])
    assert lab.report(tmp_path / "games.jsonl").games == 1
    assert says(caplog.text, "report-torn", line=3)
