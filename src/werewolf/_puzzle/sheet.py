"""A puzzle as it is handed out, in the reader's language."""

from collections.abc import Callable

import msgspec
from msgspec import Struct

from werewolf._engine import Choice, Claim, setup_of
from werewolf._games.one_night.board import dealt_cards
from werewolf._games.one_night.ruleset import RULES
from werewolf._games.one_night.sentences import Moment, whole_night
from werewolf._puzzle.dealing import Dice, play
from werewolf._puzzle.explaining import Explainer, Line
from werewolf._puzzle.making import Puzzle, make
from werewolf._talk.claim_words import claim_words
from werewolf._text import in_language, say


class Solution(Struct, frozen=True):
    answer: list[str]
    reasoning: list[Line]
    why_not: dict[str, list[Line]]  # For each of the other players.
    dealt: dict[str, str]
    night: list[Moment]
    cards: dict[str, str]  # At dawn.


class Sheet(Struct, frozen=True):
    level: str
    name: str
    rule: str
    question: str
    deck: list[str]
    seats: list[str]
    cast: tuple[str, ...]  # Who each seat is, whatever the language.
    claims: list[Claim]
    said: list[str]
    solution: Solution


def sheet_of(puzzle: Puzzle) -> Sheet:
    cast, wolves = puzzle.night.game.seats, puzzle.night.wolves
    names = [say(f"puzzle-name.{each}") for each in cast]
    called = dict(zip(cast, names, strict=True))

    def renamed(places: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(called.get(each, each) for each in places)

    claims = [
        Claim(called[each.by], each.role, renamed(each.targets), each.saw, each.met and renamed(each.met))
        for each in puzzle.claims
    ]
    picks = {(called[by], card): Choice(it.does, renamed(it.targets)) for (by, card), it in puzzle.night.picks.items()}
    game = play(names, puzzle.night.dealt, picks, Dice(""))
    setup, explainer = setup_of(game), Explainer(puzzle, names)
    solution = Solution(
        [names[seat] for seat in wolves],
        explainer.reasoning(),
        {name: explainer.why_not(seat) for seat, name in enumerate(names) if seat not in wolves},
        dealt_cards(setup),
        whole_night(RULES, setup, game.events),
        game.cards,
    )
    return Sheet(
        puzzle.level,
        puzzle.name,
        f"{say(f'puzzle-rule.{puzzle.level}')} {say('puzzle-rule')}",
        say("puzzle-question", count=len(wolves)),
        list(RULES.in_wake_order(setup.deck)),
        names,
        cast,
        claims,
        [claim_words(claim, RULES) for claim in claims],
        solution,
    )


def encoded_sheet(level: str, name: str, language: str, pause: Callable[[], None]) -> bytes:
    with in_language(language):
        return msgspec.json.encode(sheet_of(make(level, name, pause)))
