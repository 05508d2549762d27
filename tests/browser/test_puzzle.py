"""The puzzle on a phone."""

from datetime import datetime

from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.support.words import words
from werewolf._puzzle.making import make
from werewolf._puzzle.sheet import sheet_of


def test_a_wrong_answer_is_explained_and_a_right_one_keeps_the_streak_going(party):
    ann = party.device("Ann", party.origin)
    ann.page.clock.set_fixed_time(datetime(2026, 3, 14, 23, 59))
    ann.page.get_by_role("link", name=words("way-puzzle")).click()
    solution = sheet_of(make("easy", "2026-03-14")).solution
    (right,), (wrong, *_) = solution.answer, solution.why_not
    ann.tap(words("puzzle-note.none", name=wrong), wrong, words("puzzle-accuse", names=wrong))
    expect(ann.page.get_by_role("heading", name=words("puzzle-wrong", name=wrong))).to_be_focused()

    ann.page.clock.set_fixed_time(datetime(2026, 3, 15, 0, 1))
    ann.page.reload()
    ann.sees(solution.why_not[wrong][-1].text)
    expect(ann.button(words("puzzle-note.truthful", name=wrong))).to_be_visible()
    assert ann.fits() and serious_faults(ann.page) == []
    ann.tap(right, words("puzzle-accuse", names=right), "replay-night")
    ann.sees("puzzle-streak", count=1)
    ann.sees(solution.reasoning[-1].text)
    assert ann.fits() and serious_faults(ann.page) == []

    for day, streak in ((15, 2), (17, 1)):
        ann.page.clock.set_fixed_time(datetime(2026, 3, day, 12))
        ann.page.reload()
        (right,) = sheet_of(make("easy", f"2026-03-{day}")).solution.answer
        ann.tap(right, words("puzzle-accuse", names=right))
        ann.sees("puzzle-streak", count=streak)
