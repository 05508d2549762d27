"""Saves every screen of a tour under screenshots/, and prints what is cut short, unclear or out of sight.

examples:
  %(prog)s classic --language de --players 40 --look sizes
  %(prog)s arriving one_night_bots classic_bots --language es ar
  %(prog)s all --look large forced
  %(prog)s --manual
"""

import argparse
from inspect import signature
from itertools import product

from playwright.sync_api import Browser, sync_playwright

from scripts.screenshots import FOLDER, manual
from scripts.screenshots.looks import LOOKS
from scripts.screenshots.stage import new_party
from scripts.screenshots.tours import PLAYERS, TOURS
from tests.browser.chromium import launch
from werewolf._text import LANGUAGES


def _takes(tour: str, asked: dict[str, object]) -> dict[str, object]:
    return {name: value for name, value in asked.items() if value and name in signature(TOURS[tour]).parameters}


def _arguments() -> argparse.Namespace:
    looks = "".join(f"\n  {name:8}{look.__doc__}" for name, look in LOOKS.items())
    parser = argparse.ArgumentParser(
        prog="python -m scripts.screenshots",
        description=__doc__,
        epilog=f"looks:{looks}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("tours", nargs="*", metavar="TOUR", help=f"{', '.join(TOURS)}, or all")
    add("--language", nargs="+", choices=LANGUAGES, metavar="CODE", help="any of %(choices)s (default: en)")
    add("--players", type=int, metavar="N", help="how many sit at the table (default: the tour's own few)")
    add("--look", nargs="+", choices=LOOKS, default=["plain"], metavar="LOOK", help="see below (default: plain)")
    add("--manual", action="store_true", help="make the manual's pictures, under docs/pictures/")
    args = parser.parse_args()

    if not args.tours and not args.manual:
        parser.error("name a tour, or give --manual")
    if args.tours == ["all"]:
        args.tours = list(TOURS)
    for tour in args.tours:
        if tour not in TOURS:
            parser.error(f"there is no tour called {tour}; there are {', '.join(TOURS)}")
        if args.players is not None and (sizes := PLAYERS.get(tour)) and args.players not in sizes:
            parser.error(f"{tour} takes from {sizes[0]} to {sizes[-1]} players")
    for flag in ("language", "players"):
        if getattr(args, flag) and not any(_takes(tour, {flag: True}) for tour in args.tours):
            parser.error(f"none of these tours takes --{flag}")
    return args


def _save(browser: Browser, tour: str, asked: dict[str, object], looks: list[str]) -> None:
    folder = FOLDER / "-".join(map(str, (tour, *asked.values())))
    with new_party(browser) as party:
        for number, (screen, device) in enumerate(TOURS[tour](party, **asked), 1):
            for look in looks:
                for shown, faults in LOOKS[look](party, device.page):
                    path = folder / f"{number:02}-{screen}-{shown}.png"
                    device.page.screenshot(path=path)
                    for fault in faults:
                        print(f"{folder.name}/{path.name}: {fault}")
    print(f"Saved {folder}")


def main() -> None:
    args = _arguments()
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for tour, language in product(args.tours, args.language or [None]):
            _save(browser, tour, _takes(tour, {"language": language, "players": args.players}), args.look)
        if args.manual:
            manual.make_pictures(browser)


if __name__ == "__main__":
    main()
