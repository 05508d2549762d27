import re
from pathlib import Path

from scripts.screenshots.manual import PICTURES

ROOT = Path(__file__).parents[1]


def test_the_manual_shows_just_the_pictures_that_the_script_makes_and_describes_each():
    made = {f"{name}.jpg" for pictures in PICTURES.values() for name in pictures}
    pages = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")))
    shown = re.findall(r"!\[(.*?)\]\(.*?([^/]+?)\)", pages)
    assert {name for _, name in shown} == made == {each.name for each in ROOT.glob("docs/pictures/*.jpg")}
    assert all(description for description, _ in shown)
