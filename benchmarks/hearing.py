"""How many claims `understand` reads in labelled table talk, and how many other lines it takes for one.

scripts/uv run python benchmarks/hearing.py FILE [--part tuning|aside] [--misread]

FILE has a JSON object on each line: who speaks (`by`), the `text`, and the One Night `role` claimed, or null.
Everyone who speaks is seated, and the deck has the game's own box and any other card that is claimed.
A third of the lines, picked by a hash of the text, are the part to keep `aside` while changing the reader.
"""

import argparse
import hashlib
import time
from pathlib import Path

import msgspec

from werewolf._engine import View
from werewolf._games import ruleset
from werewolf.bots import understand

RULES = ruleset("one-night")


class Line(msgspec.Struct):
    by: str
    text: str
    role: str | None

    @property
    def part(self):
        return "tuning" if hashlib.sha256(self.text.encode()).digest()[0] % 3 else "aside"


def lines_in(file):
    lines = []
    for number, row in enumerate(file.read_text(encoding="utf-8-sig").split("\n"), 1):
        try:
            lines += [msgspec.json.decode(row, type=Line)] if row.strip() else []
        except msgspec.DecodeError as fault:
            raise ValueError(f"line {number}: {fault}") from None
        if lines and lines[-1].role not in (None, *RULES.roles):
            raise ValueError(f"line {number}: {lines[-1].role!r} is no One Night card")
    if not lines:
        raise ValueError("it has no lines")
    return lines


def share(count, among):
    return f"{count}/{len(among)} ({count / len(among):.1%})" if among else "none"


def main(lines, parts, misread):
    deck = {card for card, role in RULES.roles.items() if not role.expansion} | {line.role for line in lines} - {None}
    view = View(RULES.id, None, tuple(sorted({line.by for line in lines})), tuple(sorted(deck)), {}, ())
    print(f"{'part':8}{'claims read':>20}{'as another card':>20}{'others taken':>20}{'CPU ms a line':>15}")
    for part in parts:
        chosen = [line for line in lines if line.part == part]
        for line in chosen:  # Patterns are compiled on first use, which is not timed.
            understand(line.text, line.by, view)
        began = time.process_time()
        read = [(line, understand(line.text, line.by, view).claim) for line in chosen]
        cost = 1000 * (time.process_time() - began) / max(len(chosen), 1)
        roles = [(line, claim and claim.role) for line, claim in read]
        claims, others = [each for each in roles if each[0].role], [each for each in roles if not each[0].role]
        right = share(sum(role == line.role for line, role in claims), claims)
        other = share(sum(role not in (None, line.role) for line, role in claims), claims)
        taken = share(sum(role is not None for _, role in others), others)
        print(f"{part:8}{right:>20}{other:>20}{taken:>20}{cost:15.2f}")
        for line, role in roles if misread else ():
            if role != line.role:
                print(f"  {line.role} as {role}: {line.by}: {line.text}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--part", choices=("tuning", "aside"))
    parser.add_argument("--misread", action="store_true", help="print each line that is misread")
    given = parser.parse_args()
    try:
        labelled = lines_in(given.file)
    except (OSError, ValueError) as fault:
        parser.error(f"{given.file}: {fault}")
    main(labelled, [given.part] if given.part else ["tuning", "aside"], given.misread)
