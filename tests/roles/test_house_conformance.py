"""House roles pass the conformance suite: plain, called, on another side, and playing like each card on offer."""

import os

import pytest

from werewolf._conformance import CHECKS, NotChecked, Trial
from werewolf._engine.house import checked_house, lenders, places, with_house
from werewolf._engine.role import HouseRole
from werewolf._games import GAMES, ruleset

# The whole suite over every card takes minutes, so most are put only to these. WEREWOLF_ALL_CHECKS=1 runs it all.
QUICK = ("words", "script", "narrator")


def cases():
    for game in GAMES:
        first, *_, last = places(ruleset(game))
        yield game, {"after": first, "side": "wolves"}, CHECKS
        yield game, {}, QUICK
        yield game, {"after": last, "side": "alone"}, QUICK
        yield game, {"like": "seer", "side": "wolves"}, QUICK
        yield game, {"like": "hunter", "after": "seer"}, QUICK
        yield from ((game, {"like": like}, QUICK) for like in lenders(ruleset(game)))


CASES = [pytest.param(*case, id="-".join((case[0], *case[1].values()))) for case in cases()]


@pytest.mark.slow(but_for=8)
@pytest.mark.parametrize(("game", "fields", "checks"), CASES)
def test_the_house_role_conforms(game, fields, checks):
    rules = ruleset(game)
    rules = with_house(rules, checked_house(rules, [HouseRole("Pirate { $x }", "Says arr.", **fields)]))
    trial = Trial(rules, rules.added[0].id)
    for check in CHECKS if os.environ.get("WEREWOLF_ALL_CHECKS") else checks:
        try:
            CHECKS[check](trial)
        except NotChecked as reason:
            assert (check, reason.args) == ("copy", ())
