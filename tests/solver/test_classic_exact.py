"""On a small classic game, the solver allows just the deals in which the engine could have shown that view."""

from collections import Counter, defaultdict
from itertools import permutations, product
from random import Random

import pytest

from tests.solver.brute_force import flat
from tests.support.own_roles import OWN
from werewolf._engine import Setup, settle_options
from werewolf._games import resume
from werewolf._games.classic.ruleset import RULES
from werewolf.solver import solve

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli")  # Fewer than a table seats, which neither the rules nor the solver mind.
VIEWS = 150


def mornings(game, days):
    """Every way to reach each of these days, where a day votes out Ann, Bo or nobody."""
    if game.result:
        return
    if any(prompt.about == "vote" for prompt in game.prompts.values()):
        yield game
        if days == 1:
            return
        days -= 1
        ways = [{by: ("vote", out) for by in game.living if by != out} for out in ("Ann", "Bo") if out in game.living]
        ways.append({})
    else:
        menus = ([(each.does, *each.targets) for each in prompt.choices()] for prompt in game.prompts.values())
        ways = [dict(zip(game.prompts, choices, strict=True)) for choices in product(*menus)]
    for way in ways:
        branch = game.copy()
        for player, choice in way.items():
            branch.act(player, *choice)
        branch.advance()
        yield from mornings(branch, days)


def by_brute_force(cards, days, options):
    """Each view, with the deals that can give it and what each player may count as."""
    deck, found = [*cards, *["villager"] * len(NAMES)][: len(NAMES)], {}
    carried = RULES.with_roles(OWN).carried(deck)
    deals, roles = defaultdict(set), defaultdict(set)
    for dealt in sorted(set(permutations(deck))):
        hands = dict(zip(NAMES, dealt, strict=True))
        for game in mornings(
            resume(Setup("classic", hands, (), settle_options(options, RULES.options), carried)), days
        ):
            now = hands | {event.at[0]: event.cards[0] for event in game.events if event.kind == "turned"}
            for view in (game.view(), game.view("Bo")):
                found[key := (view.you, view.events)] = view
                deals[key].add(dealt)
                roles[key].update(now.items())
    return [(view, deals[key], roles[key]) for key, view in found.items()]


@pytest.mark.slow(but_for=4)
@pytest.mark.parametrize(
    ("cards", "days", "options"),
    [
        ("werewolf hunter", 1, {}),
        ("werewolf duelist", 1, {}),
        ("werewolf seer lycan", 1, {}),
        ("werewolf mason mason minion", 1, {}),
        ("werewolf prince", 2, {}),
        ("werewolf minion", 2, {}),
        ("werewolf cursed", 2, {}),
        ("werewolf cursed", 2, {"reveal_on_death": True, "end_at_parity": True}),
        ("werewolf bodyguard", 1, {"name_the_saved": True}),
        ("werewolf cupid", 1, {}),
        ("werewolf seer sorcerer", 1, {}),
    ],
)
def test_uniform_is_even_over_the_deals_that_could_have_given_the_view(cards, days, options):
    cases = by_brute_force(cards.split(), days, options)
    for view, deals, roles in Random(0).sample(cases, min(VIEWS, len(cases))):
        counted = Counter(place for dealt in deals for place in zip(NAMES, dealt, strict=True))
        odds = solve(view, model="uniform")
        assert flat(odds.cards) == pytest.approx({at: count / len(deals) for at, count in counted.items()}), view.events
        assert flat(odds.roles).keys() == roles, view.events
