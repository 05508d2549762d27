"""The report: one page that holds its own script, styles, pictures and games."""

from werewolf.lab._page.steps import Shown, shown
from werewolf.lab._page.writing import Page

__all__ = ["Page", "Shown", "shown"]
