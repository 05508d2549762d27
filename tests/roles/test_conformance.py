"""Every role that is shipped, the tests' own and the example pass the conformance suite."""

from functools import cache

import pytest

from tests.roles.support import MAGPIE
from tests.support.own_roles import OWN
from werewolf._conformance import CHECKS, NotChecked, Trial, in_rules
from werewolf._games import GAMES, ruleset

ROLES = [*(role for game in GAMES for role in ruleset(game).roles.values()), *OWN, MAGPIE]
every_role = pytest.mark.parametrize("role", ROLES, ids=lambda role: f"{role.game}-{role.id}")


@cache
def trial_of(role):
    return Trial(ruleset(role.game, [role] if role.words else []), role.id)


def case(role, check):
    """A quick run checks the rules of every role, and plays in rooms and with bots only the example and the wolves."""
    quick = CHECKS[check].__module__ == in_rules.__name__ or role.id in (MAGPIE.id, "werewolf")
    return pytest.param(role, check, id=f"{role.game}-{role.id}-{check}", marks=() if quick else pytest.mark.slow)


@pytest.mark.parametrize(("role", "check"), [case(role, check) for role in ROLES for check in CHECKS])
def test_the_role_conforms(role, check):
    try:
        CHECKS[check](trial_of(role))
    except NotChecked as reason:
        assert (check, reason.args) == ("copy", ())


@every_role
def test_the_few_games_reach_all_that_the_role_does(role):
    trial = trial_of(role)
    events = [event for deal in trial.deals for event in deal.played().events]
    chosen = {(event.what, len(event.at)) for event in events if (event.kind, event.by) == ("chose", "Bo")}
    assert chosen >= {(action.does, action.count) for step in role.night for action in step.actions}
    if role.shoots and role.game == "classic":
        assert any((event.kind, event.by) == ("shot", "Bo") for event in events)
    if trial.copiers and role.id not in trial.copiers:
        assert any((event.kind, event.what) == ("became", role.id) for event in events)
