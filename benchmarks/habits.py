"""What can be noticed of a seat in a day's talk, and how much likelier each thing is from a wolf."""

from collections import defaultdict
from itertools import chain
from statistics import median
from typing import NamedTuple

import numpy as np

from benchmarks.tables import dealt_wolves
from werewolf._engine import setup_of, view_of
from werewolf._games import ruleset
from werewolf._games.classic.standing import Standing
from werewolf.solver import solve

COMMON = 0.01  # Of seats, counted once for each day that they are alive.
LEAST = 1 / 3
_MARKED = ("asks", "doubts", "accuses", "denies", "trusts", "circle", "gesture", "holds_back", "question", "retracts")


class Day(NamedTuple):
    rules: object
    living: tuple
    wolves: list
    before: list  # The remarks of earlier days.
    talk: list
    clashing: set  # Whose claims cannot all be true, as the day ends.


def days_of(game, heard):
    events, setup = game.events, setup_of(game)
    dusks = [at for at, event in enumerate(events) if event.kind == "night-fell"]
    for number in sorted({each.round for each in heard}):
        first_word = next(at for at in range(dusks[number - 1], len(events)) if events[at].kind in ("said", "voted"))
        before = [each.remark for each in heard if each.round < number]
        talk = [each.remark for each in heard if each.round == number]
        claims = [each.claim for each in before + talk if each.claim]
        clashes = solve(view_of(setup, events[:first_word], None), claims, model="uniform").conflicts
        living, clashing = Standing(game.seats, events[:first_word]).in_play, {each.by for each in chain(*clashes)}
        yield Day(ruleset(setup.game), living, dealt_wolves(game), before, talk, clashing)


def content(claim, day):
    """The card, and the card with what it is said to have seen."""
    yield f"claims {claim.role}"
    if claim.saw:
        where = "in the center" if {*claim.targets} & {*day.rules.center} else "at a seat"
        seen = claim.saw[-1:] if day.rules.id == "classic" else claim.saw
        yield f"claims {claim.role}, saw {'a' if any(map(day.rules.is_wolf, seen)) else 'no'} wolf {where}"
        if day.rules.id != "classic" and len(seen) == 1 and not day.rules.is_wolf(seen[0]):
            yield f"claims {claim.role}, saw {seen[0]}"


def _claims(player, day):
    earlier = {each.by: each.claim for each in day.before if each.claim}
    order = list(dict.fromkeys(each.by for each in day.talk if each.claim))
    for remark in day.talk:
        claim = remark.claim
        if claim and remark.by == player:
            yield from content(claim, day)
            if not earlier:
                yield from (f"opens the table: {each}" for each in content(claim, day))
            if player in earlier and earlier[player].role != claim.role:
                yield "changes story"
            others = [each for each in earlier.values() if each.by != player]
            new = player not in earlier or earlier[player].role != claim.role
            if new and day.rules.roles[claim.role].night and any(claim.role == each.role for each in others):
                yield f"contests {claim.role}"
        if claim:
            earlier[remark.by] = claim
    if player not in earlier and any(each.claim and each.accuses == player for each in day.talk):
        yield "is named by a Seer, and claims nothing"
    if player not in order:
        yield "claims nothing today"
    elif len(order) > 1:
        yield f"claims {'early' if 2 * order.index(player) < len(order) - 1 else 'late'}"
        if player == order[-1]:
            yield "claims last"


def _manner(player, day):
    said = {seat: [each for each in day.talk if each.by == seat] for seat in day.living}
    mine = said[player]
    yield f"makes {len(mine) if len(mine) < 5 else '5 or more'} remarks"
    yield from (field.replace("_", " ") for field in _MARKED if any(getattr(each, field) for each in mine))
    firsts = {"speaks": day.talk, "asks": [each for each in day.talk if each.asks]}
    firsts["accuses"] = [each for each in day.talk if each.accuses]
    yield from (f"{verb} first" for verb, remarks in firsts.items() if remarks and remarks[0].by == player)
    if day.talk[-1].by == player:
        yield "speaks last"
    if len({each.accuses for each in mine if each.accuses}) > 1:
        yield "changes suspect"
    lengths = {seat: np.mean([len(each.text) for each in remarks]) for seat, remarks in said.items() if remarks}
    if mine:
        yield f"remarks are {'long' if lengths[player] > median(lengths.values()) else 'short'}"
        for word, most in (("longest", max), ("shortest", min)):
            if lengths[player] == most(lengths.values()):
                yield f"remarks are the {word}"


def traits(player, day):
    return {*_claims(player, day), *_manner(player, day)}


class Tell(NamedTuple):
    """`ratio` is the rate from a wolf over the `share` of all seats."""

    trait: str
    share: float
    ratio: float
    low: float
    high: float


def tells(games):
    """Every common trait, the most telling first. Each game is a list of days, and the intervals resample games."""
    counts = defaultdict(lambda: np.zeros((len(games), 2)))
    for number, days in enumerate(games):
        for day in days:
            for player in day.living:
                for trait in (None, *traits(player, day)):
                    counts[trait][number] += player in day.wolves, 1
    draws = np.random.default_rng(0).multinomial(len(games), [1 / len(games)] * len(games), 1000)
    seats, found = counts.pop(None), []
    for trait, count in counts.items():
        of_wolves, of_all = count.sum(axis=0) / seats.sum(axis=0)
        if of_all >= COMMON:
            again = (draws @ count) / (draws @ seats)
            low, high = np.percentile(again[:, 0] / np.maximum(again[:, 1], 1e-9), (2.5, 97.5))
            found.append(Tell(trait, of_all, of_wolves / of_all, low, high))
    return sorted(found, key=lambda tell: (tell.ratio, tell.trait))
