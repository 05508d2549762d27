"""What `werewolf report` costs as the games grow, and how its page then behaves in Chromium.

Run it as `python -m benchmarks.report`. Games among two stand-in models and `deducer` are repeated to fill the file.
"""

import time
from itertools import cycle, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.research.stand_in import StandIn, playful
from werewolf import lab


def played(path):
    with StandIn() as endpoint:
        endpoint.otherwise = playful
        models = {name: {"url": endpoint.url, "model": name} for name in ("one", "two")}
        lab.tournament("one-night", 5, [*models, "deducer"], 20, models=models, seed=1, records=path)
        endpoint.close()
    return list(lab.read_records(path))


def in_browser(browser, path, games):
    """The seconds that it takes to open the page, to search every game, and to open one."""
    page, times = browser.new_page(), [time.perf_counter()]
    page.goto(path.as_uri())
    expect(page.get_by_role("status")).to_have_text(f"{games:,} of {games:,}")
    times.append(time.perf_counter())
    page.get_by_role("searchbox").fill("seer")
    page.wait_for_function("() => document.querySelector('[role=status]').textContent.includes(' of ')", timeout=0)
    times.append(time.perf_counter())
    page.locator(".listed a").first.click()
    page.locator(".step.now").wait_for()
    times.append(time.perf_counter())
    return [f"{end - start:.1f} s" for start, end in pairwise(times)]


def main():
    with TemporaryDirectory() as folder:
        path, out = Path(folder, "games.jsonl"), Path(folder, "page.html")
        records = played(path)
        for games in (300, 3000):
            with path.open("wb") as file:
                for number, record in zip(range(games), cycle(records)):
                    file.write(msgspec.json.encode(replace(record, number=number + 1, deal=number // 3 + 1)) + b"\n")
            start = time.process_time()
            lab.report(path, out)
            each = f"{1000 * (time.process_time() - start) / games:.0f} ms"
            sizes = [f"{file.stat().st_size / 1e6:.0f} MB" for file in (path, out)]
            with sync_playwright() as playwright:
                print("|", " | ".join([f"{games:,}", *sizes, each, *in_browser(launch(playwright), out, games)]), "|")


if __name__ == "__main__":
    main()
