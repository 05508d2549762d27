"""Pictures of the pages, taken in Chromium on the browser tests' own tours."""

from pathlib import Path

FOLDER = Path(__file__).parents[2] / "screenshots"
