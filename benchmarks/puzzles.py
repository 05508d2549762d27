"""How long puzzles take to make, how the levels differ, and how far a habit gets without reasoning.

usage: uv run python -m benchmarks.puzzles [PUZZLES]
"""

import sys
from collections.abc import Callable
from math import comb
from statistics import mean, median
from time import process_time

from werewolf._engine import Claim
from werewolf._games.one_night.ruleset import RULES
from werewolf._puzzle.making import LEVELS, Puzzle, make, suppositions
from werewolf._puzzle.reasoning import size

Habit = Callable[[Puzzle, int], float]  # How much it suspects a seat.


def _placed(puzzle: Puzzle, seat: int) -> list[str]:
    return [each.card for each in puzzle.table.placings({}) if each.at == seat != each.by]


def _contested(puzzle: Puzzle, seat: int) -> bool:
    role = puzzle.table.roles[seat]
    return puzzle.table.roles.count(role) > puzzle.table.deck.count(role)


def _swapped(habit: Habit) -> Habit:
    """The same, but taking every claimed swap on trust."""

    def followed(puzzle: Puzzle, seat: int) -> float:
        trail = puzzle.table.trail(seat, dict.fromkeys(puzzle.table.seats, True))
        assert trail
        return habit(puzzle, trail.start)

    return followed


def _accused(puzzle: Puzzle, seat: int) -> float:
    return sum(map(RULES.is_wolf, _placed(puzzle, seat)))


def _saw_wolf(claim: Claim) -> bool:
    return any(map(RULES.is_wolf, claim.saw))


HABITS: dict[str, Habit] = {
    "Claims Villager": lambda puzzle, seat: puzzle.table.roles[seat] == "villager",
    "Claims a card that too many claim": _contested,
    "The same, following every claimed swap": _swapped(_contested),
    "Is said to have been dealt a Werewolf": _accused,
    "That, following every claimed swap": _swapped(_accused),
    "Claims to have seen a Werewolf": lambda puzzle, seat: _saw_wolf(puzzle.claims[seat]),
    "Is in a claimed swap": lambda puzzle, seat: any(seat in move[1:] for move in puzzle.table.moves),
    "Was seen by nobody": lambda puzzle, seat: not _placed(puzzle, seat),
}


def chance_of(habit: Habit, puzzle: Puzzle) -> float:
    """That it gets the whole answer, picking the most suspect seats and drawing lots among equals."""
    scores = [habit(puzzle, seat) for seat in puzzle.table.seats]
    picked = sorted(scores, reverse=True)[: len(puzzle.night.wolves)]
    if sorted((scores[seat] for seat in puzzle.night.wolves), reverse=True) != picked:
        return 0
    return 1 / comb(scores.count(picked[-1]), picked.count(picked[-1]))


def figures(level: str, count: int) -> dict[str, str]:
    make(level, "2026-01-01")  # Loads the solver.
    puzzles, times = [], []
    for number in range(1, count + 1):
        start = process_time()
        puzzles.append(make(level, str(number)))
        times.append(1000 * (process_time() - start))
    steps, tries = [size(each.steps) for each in puzzles], [each.night.number for each in puzzles]
    moved = [any(not RULES.is_wolf(each.night.dealt[seat]) for seat in each.night.wolves) for each in puzzles]
    return {
        "Seats, and liars": f"{len(puzzles[0].claims)}, {len(puzzles[0].table.pack)}",
        "Steps to find the liars: mean (range)": f"{mean(steps):.1f} ({min(steps)} to {max(steps)})",
        "Suppositions: mean": f"{mean(suppositions(each.steps) for each in puzzles):.1f}",
        "A Werewolf card ends with a new player": f"{mean(moved):.0%}",
        "CPU time: median (most)": f"{median(times):.0f} ms ({max(times):.0f})",
        "Nights dealt: mean (most)": f"{mean(tries):.0f} ({max(tries)})",
        "Solved by a blind guess": f"{mean(chance_of(lambda *_: 0, each) for each in puzzles):.0%}",
    } | {name: f"{mean(chance_of(habit, each) for each in puzzles):.0%}" for name, habit in HABITS.items()}


def main() -> None:
    columns = [figures(level, int(sys.argv[1]) if sys.argv[1:] else 500) for level in LEVELS]
    print("| |", " | ".join(LEVELS), "|\n|---|---|---|---|")
    for row in columns[0]:
        print("|", " | ".join([row, *(column[row] for column in columns)]), "|")


if __name__ == "__main__":
    main()
