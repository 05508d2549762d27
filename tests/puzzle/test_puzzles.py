"""A puzzle has one answer, is the same everywhere, and is explained truly."""

import hashlib
import re
from functools import cache
from itertools import product

import msgspec
import pytest

from tests.puzzle.brute_force import LIARS, worlds
from tests.support.words import Like, pattern, says, whole, words
from werewolf import Refused
from werewolf._puzzle import making
from werewolf._puzzle.making import LEVELS, checked, make, suppositions
from werewolf._puzzle.reasoning import size
from werewolf._puzzle.sheet import sheet_of
from werewolf._text import LANGUAGES, in_language

NAMES = ("2026-03-14", *map(str, range(1, 10)))
levels = pytest.mark.parametrize("level", LEVELS)
made = cache(make)


def puzzles(level):
    return [made(level, name) for name in NAMES]


def wolves(cards, seats):
    return [seat for seat in seats if cards[seat] == "werewolf"]


@pytest.mark.slow(but_for=1)
@levels
def test_brute_force_finds_the_one_answer_and_the_true_night(level):
    for sheet in map(sheet_of, puzzles(level)):
        solution = sheet.solution
        fitting = [(dealt, cards) for dealt, cards, belied in worlds(sheet.deck, sheet.claims) if not belied]
        assert (solution.dealt, solution.cards) in fitting
        assert {tuple(wolves(cards, sheet.seats)) for _, cards in fitting} == {tuple(solution.answer)}
        assert all(claim.role not in LIARS for claim in sheet.claims)
        assert sorted([*solution.answer, *solution.why_not]) == sorted(sheet.seats)


def check_steps(steps, known, puzzle, possible):
    """Each must follow from only the claims that it cites and what was settled before it."""
    seats = puzzle.night.game.seats
    for step in steps:
        assert step.needs <= known.keys() and not step.finds.keys() & known.keys()
        if step.inner:
            assert not step.inner[-1].finds
            given = {seat: known[seat] for seat in step.needs} | {seat: not it for seat, it in step.finds.items()}
            check_steps(step.inner, given, puzzle, possible)
        else:
            placings = [each for clash in step.clashes for each in clash.placings] + [step.placing] * bool(step.placing)
            cited = {seats[each.by] for each in placings}
            for dealt, _, belied in possible:
                truthful = [dealt[seat] not in LIARS for seat in seats]
                if not belied & cited and all(truthful[seat] == known[seat] for seat in step.needs):
                    assert step.finds and all(truthful[seat] == it for seat, it in step.finds.items())
        known = known | step.finds
    return known


@pytest.mark.slow(but_for=1)
@levels
def test_every_step_follows_and_together_they_settle_every_seat(level):
    for puzzle in puzzles(level):
        known = check_steps(puzzle.steps, {}, puzzle, worlds(puzzle.table.deck, puzzle.claims))
        assert len(known) == len(puzzle.claims)


def sentences(text):
    return re.split(r"(?<=\.) ", text)


def check_sentence(sentence, sheet):
    """Against the true night. Returns whether it stated anything about that."""
    dealt, cards = sheet.solution.dealt, sheet.solution.cards
    named = re.findall(rf"\b({'|'.join(sheet.seats)})\b", sentence)
    liars = [name for name in named if dealt[name] in LIARS]

    def is_one_of(*steps, **fillings):
        return any(sentence == Like(f"puzzle-step.{step}", **fillings) for step in steps)

    if least := [count for count in range(1, 10) if is_one_of("among", count=count)]:
        assert len(liars) >= least[0]
    elif is_one_of("as-seen"):
        assert liars
    elif is_one_of("lying", "also-lying", "so-lying", "suppose-lying", "faked", "not-dealt"):
        assert liars == named
    elif is_one_of("truthful", "so-truthful", "suppose-truthful"):
        assert not liars
    elif is_one_of("moved"):
        assert cards[named[-2]] == dealt[named[-1]] and not set(liars) & set(named[:-2])
    elif is_one_of("unmoved"):
        assert cards[named[0]] == dealt[named[0]]
    elif is_one_of("dealt-wolves"):
        assert named == wolves(dealt, sheet.seats)
    elif is_one_of("dawn"):
        assert named == wolves(cards, sheet.seats)
    elif is_one_of("not-wolf"):
        assert is_one_of("not-wolf", card=re.compile(".*" + words(f"one-night-{cards[named[0]]}")))
    else:
        return False
    return True


@pytest.mark.slow(but_for=1)
@levels
def test_what_the_reasoning_states_is_so_and_the_swaps_that_it_tells_lead_to_the_answer(level):
    for sheet in map(sheet_of, puzzles(level)):
        solution = sheet.solution
        for line in (each for lines in (solution.reasoning, *solution.why_not.values()) for each in lines):
            assert sum(check_sentence(each, sheet) for each in sentences(line.so or line.text))
        holders = set(wolves(solution.dealt, sheet.seats))
        swaps = pattern(
            "puzzle-step.wolf-swap",
            name=re.compile(r"\w+"),
            start=re.compile(r"(?P<start>\w+)"),
            end=re.compile(r"(?P<end>\w+)"),
        )
        for swap in swaps.finditer(solution.reasoning[-1].text):
            holders.remove(swap["start"])
            holders.add(swap["end"])
        assert holders == set(solution.answer)
        for name, (*steps, last) in solution.why_not.items():
            settled = {each for line in steps for each in (*line.truthful, *line.lying)}
            for step, sentence in product(("truthful", "lying", "faked", "moved"), sentences(last.text)):
                if relied_on := whole(f"puzzle-step.{step}", names=re.compile("(.+)")).match(sentence):
                    assert set(re.findall(r"\w+", "".join(relied_on.groups("")))) & set(sheet.seats) <= settled
            assert says(last.text, "puzzle-step.not-wolf", name=name)


def test_the_levels_differ_in_seats_steps_and_suppositions():
    easy, medium, hard = ([(len(it.claims), size(it.steps)) for it in puzzles(level)] for level in LEVELS)
    for lower, higher in ((easy, medium), (medium, hard)):
        assert all(one[0] < other[0] and one[1] < other[1] for one in lower for other in higher)
    assert [{bool(suppositions(it.steps)) for it in puzzles(level)} for level in LEVELS] == [{False}, {False}, {True}]


def test_a_shared_link_keeps_its_puzzle():
    """If this fails, everyone's links and days have changed."""
    told = msgspec.json.encode([(it.night.dealt, it.claims) for level in LEVELS for it in puzzles(level)])
    assert hashlib.sha256(told).hexdigest()[:16] == "da500c5aa3367c1d"


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_another_language_has_the_same_puzzle_and_steps_in_its_own_words(language):
    for puzzle in (each for level in LEVELS for each in puzzles(level)[:3]):
        english = sheet_of(puzzle)
        with in_language(language):
            sheet = sheet_of(puzzle)
        called = dict(zip(english.seats, sheet.seats, strict=True))
        assert len(set(sheet.seats)) == len(called)
        assert sheet.solution.answer == [called[name] for name in english.solution.answer]
        for ours, theirs in zip(english.solution.reasoning, sheet.solution.reasoning, strict=True):
            named = {called[name] for name in called if re.search(rf"\b{name}\b", ours.text)}
            assert {name for name in sheet.seats if name in theirs.text} == named
            assert " the " not in theirs.text


@pytest.mark.parametrize(("typed", "name"), [("007", "7"), ("٤٢", "42"), ("2026-3-4", "2026-03-04")])
def test_a_day_or_a_number_has_one_spelling(typed, name):
    assert checked("easy", typed) == name


@pytest.mark.parametrize("name", ["", "0", "-1", "1000000", "9" * 5000, "2026-02-30", "14.3.2026", "1\n", "²"])
def test_anything_else_is_refused(name):
    with pytest.raises(Refused, match=pattern("puzzle-no-such")):
        make("easy", name)


def test_it_gives_up_rather_than_hand_out_what_the_solver_has_not_proven(monkeypatch):
    monkeypatch.setattr(making, "_MOST_NIGHTS", made("easy", "1").night.number)
    assert make("easy", "1")
    monkeypatch.setattr("werewolf.solver._one_night._puzzle.can_be_true", lambda *_: True)
    with pytest.raises(Refused, match=pattern("puzzle-not-found")):
        make("easy", "1")
