"""Runs axe-core, which is one of package.json's checks, on a page."""

import shutil
import subprocess
from functools import cache
from pathlib import Path

from tests.browser.savings import painted

_ROOT = Path(__file__).parents[2]
_SOURCE = _ROOT / "node_modules" / "axe-core" / "axe.min.js"
# axe gives no verdict on text over a gradient, so each becomes its lightest color for the length of the check.
# Nor on text over a picture, so the village goes too. tests/test_palette.py checks the words against its colors.
_RUN = """async () => {
    const flat = { ".room": "var(--sky)", ".porch": "var(--sky)", ".actions": "none", ".cover": "var(--raised)" };
    const paint = (color) => Object.keys(flat).forEach((selector) =>
        document.querySelector(selector)?.style.setProperty("background", color(selector)));
    paint((selector) => flat[selector]);
    const scenery = document.querySelector(".scenery") ?? {};
    scenery.hidden = true;
    const slight = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
    const rules = Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }]));
    const { violations } = await axe.run(document, { rules, resultTypes: ["violations"], preload: false });
    scenery.hidden = false;
    paint(() => "");
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} (${node.failureSummary})`));
}"""


class NoAxe(Exception):
    pass


@cache
def source():
    if not _SOURCE.exists() and (npm := shutil.which("npm")):
        subprocess.run([npm, "ci", "--silent"], cwd=_ROOT, check=False)
    if not _SOURCE.exists():
        raise NoAxe("axe-core is not installed. Install Node 20 or newer, and run `npm ci`.")
    return _SOURCE.read_text(encoding="utf-8")


def serious_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {source()} }}")
    with painted(page):
        return page.evaluate(_RUN)
