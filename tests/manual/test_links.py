"""Every relative link, anchor and picture in the manual leads somewhere, as does every page that the code names."""

import os
import re
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "benchmarks" / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
CODE = ("src", "deploy", "scripts", "benchmarks", "examples", "tests", ".ci")
_NAMED = re.compile(rb"\b(?:docs/[\w-]+|benchmarks/README)\.md(?:#[\w-]+)?")


class Page(HTMLParser):
    """Read as HTML, so that the tags in a page count too. Headings get their anchors as on GitHub."""

    def __init__(self, file):
        super().__init__()
        self.links, self.anchors, self._heading = [], set(), None
        self.feed(MarkdownIt().enable("table").render(file.read_text(encoding="utf-8")))

    def handle_starttag(self, tag, attributes):
        self.links += [value for name, value in attributes if name in ("href", "src", "srcset")]
        self.anchors |= {value for name, value in attributes if name in ("id", "name")}
        if re.fullmatch("h[1-6]", tag):
            self._heading = ""

    def handle_data(self, text):
        if self._heading is not None:
            self._heading += text

    def handle_endtag(self, tag):
        if re.fullmatch("h[1-6]", tag):
            slug = re.sub(r"[^\w -]", "", self._heading.lower()).replace(" ", "-")
            numbered = (f"{slug}-{number}" if number else slug for number in range(len(self.anchors) + 1))
            self.anchors.add(next(each for each in numbered if each not in self.anchors))
            self._heading = None


page = cache(Page)


def resolves(link, file):
    address = urlsplit(link)
    if address.scheme or address.netloc:
        return True
    target = (file.parent / unquote(address.path)).resolve() if address.path else file
    if address.fragment and target.suffix == ".md":
        return target.is_file() and unquote(address.fragment) in page(target).anchors
    return target.exists()


def broken_in(file):
    return [link for link in page(file).links if not resolves(link, file)]


def named_in_code():
    for top in CODE:
        for folder, inside, files in os.walk(ROOT / top):
            inside[:] = set(inside) - {"__pycache__", "node_modules"}
            for file in (Path(folder, name) for name in files):
                yield from ((file, name.decode()) for name in _NAMED.findall(file.read_bytes()))


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.relative_to(ROOT).as_posix())
def test_every_link_and_picture_resolves(file):
    assert broken_in(file) == []


def test_every_page_that_the_code_names_exists():
    named = set(named_in_code())
    assert named
    assert {f"{file.relative_to(ROOT)}: {name}" for file, name in named if not resolves(name, ROOT / "x")} == set()


def test_the_check_finds_each_kind_of_broken_link(tmp_path):
    (tmp_path / "other page.md").write_text("# The `one`, again?\n# The one again\n```\n# Comment\n```")
    (tmp_path / "page.md").write_text("""# Top
[a](#top) [b](other%20page.md#the-one-again) [c](<other page.md#the-one-again-1>) [d](https://example.invalid/x.md)
`[e](quoted.md)` [f](#bottom) [g](other%20page.md#comment) ![h](gone.png) <img src="lost.png"> [i][far]

| Cell |
|---|
| [j](gone.md#top) |

[far]: far.md
""")
    broken = ["#bottom", "other%20page.md#comment", "gone.png", "lost.png", "far.md", "gone.md#top"]
    assert broken_in(tmp_path / "page.md") == broken
