"""The puzzle on a phone."""

from datetime import datetime

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from werewolf._puzzle.making import make
from werewolf._puzzle.sheet import sheet_of


def test_a_wrong_answer_is_explained_and_a_right_one_keeps_the_streak_going(party):
    ann = party.device("Ann", party.origin)
    ann.page.clock.set_fixed_time(datetime(2026, 3, 14, 23, 59))
    ann.page.get_by_role("link", name="Puzzle of the day").click()
    solution = sheet_of(make("easy", "2026-03-14")).solution
    (right,), (wrong, *_) = solution.answer, solution.why_not
    ann.tap(f"Your note on {wrong}: none", wrong, f"Accuse {wrong}")
    expect(ann.page.get_by_role("heading", name=f"It cannot be {wrong}.")).to_be_focused()

    ann.page.clock.set_fixed_time(datetime(2026, 3, 15, 0, 1))
    ann.page.reload()
    ann.sees(solution.why_not[wrong][-1].text)
    expect(ann.button(f"Your note on {wrong}: truthful")).to_be_visible()
    assert ann.fits() and serious_faults(ann.page) == []
    ann.tap(right, f"Accuse {right}", "Replay the night")
    ann.sees("Streak: 1 day")
    ann.sees(solution.reasoning[-1].text)
    assert ann.fits() and serious_faults(ann.page) == []

    for day, streak in ((15, "2 days"), (17, "1 day")):
        ann.page.clock.set_fixed_time(datetime(2026, 3, day, 12))
        ann.page.reload()
        (right,) = sheet_of(make("easy", f"2026-03-{day}")).solution.answer
        ann.tap(right, f"Accuse {right}")
        ann.sees(f"Streak: {streak}")
