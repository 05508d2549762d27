"""What must hold of a role for the solver, the bots and the environments. These use only their public APIs."""

from collections import defaultdict
from collections.abc import Iterator
from importlib.util import find_spec
from itertools import permutations, product
from math import isclose, prod
from random import Random

from werewolf import lab
from werewolf._conformance.in_rules import written
from werewolf._conformance.trial import HERO, NAMES, SLEEPER, NotChecked, Trial, expect
from werewolf._engine import PASS, Bite, Setup, Shift, has_effect, moves_others
from werewolf._games import resume
from werewolf._games.kits import AnyGame
from werewolf._text import say
from werewolf.bots import BOTS
from werewolf.solver import Claim, fits, solve

_VIEWS = 6  # Of each small deck.
_ARTIFACTS = 2  # In its pile, if it has one.


def solver(trial: Trial) -> None:
    """It never rules out what happened, and in One Night it equals a count of every night of a small deck."""
    for deal in trial.deals:
        for game in deal.stages():
            for viewer in (HERO, SLEEPER) if game.phase == "day" else ():
                view, truth = game.view(viewer), deal.setup.players[HERO]
                odds = solve(view)
                # A sample may miss what is merely unlikely.
                found = not odds.exact or all(card in odds.cards[place] for place, card in game.cards.items())
                expect(found and fits(view, [], Claim(HERO, truth)), "ruled-out", player=viewer, script=written(game))
    movers = trial.cards(lambda role: moves_others(role) and not has_effect(role, Bite))  # It needs a center wolf.
    company = [card for card in (*movers, *trial.copiers) if card != trial.role.id]
    for deal in trial.deals[: trial.effort] if trial.rules.center else ():
        _count(trial, deal.setup, [trial.role.id, "werewolf", company[deal.seed % len(company)]])


def _count(trial: Trial, like: Setup, cards: list[str]) -> None:
    """Plays every night that a small deck allows, and compares what some of its players could work out."""
    names = NAMES[: 3 + has_effect(trial.role, Shift)]  # With three, either way round is the same.
    deck = cards + [trial.sleeper] * (len(names) + 3 - len(cards))
    laid, every = trial.completed(deck)[len(deck) :], tuple(trial.rules.artifacts(deck))
    nights = defaultdict(list)
    for dealt, pile in product(sorted(set(permutations(deck))), permutations(every[:_ARTIFACTS])):
        hands, center = dict(zip(names, dealt, strict=False)), (*dealt[len(names) :], *laid)
        setup = Setup(like.game, hands, center, like.options, trial.rules.carried(deck), pile, every[_ARTIFACTS:])
        for game, chance in _nights(resume(setup), 1):
            nights[game.view(names[0]).events].append((game, chance))
    for alike in Random(0).choices(list(nights.values()), [len(each) for each in nights.values()], k=_VIEWS):
        odds, total = solve(alike[0][0].view(names[0]), model="uniform"), sum(chance for _, chance in alike)
        counted: defaultdict[tuple[str, str, str], float] = defaultdict(float)
        for (game, chance), field in product(alike, ("cards", "roles")):
            for at, card in getattr(game, field).items():
                counted[field, at, card] += chance / total
        agree = all(isclose(getattr(odds, field)[at].get(card, 0), it) for (field, at, card), it in counted.items())
        expect(agree, "miscounted", player=names[0], script=written(game))


def _nights(game: AnyGame, chance: float) -> Iterator[tuple[AnyGame, float]]:
    """Everyone who can act does, evenly among their choices."""
    if game.phase != "night":
        yield game, chance
        return
    menus = {player: [each for each in prompt.choices() if each != PASS] for player, prompt in game.prompts.items()}
    for choices in product(*menus.values()):
        branch = game.copy()
        for player, choice in zip(menus, choices, strict=True):
            branch.act(player, choice.does, *choice.targets)
        branch.advance()
        yield from _nights(branch, chance / prod(map(len, menus.values())))


def bots(trial: Trial) -> None:
    """`lab.play` refuses any answer that is not legal."""
    for deal, (name, bot) in product(trial.deals, BOTS.items()):
        if name != "llm" and trial.rules.id in bot.games:
            lab.play(game := resume(deal.setup), dict.fromkeys(game.seats, bot()), Random(deal.seed))
            expect(game.result, "unfinished")


def environment(trial: Trial) -> None:
    """A random policy finishes a game in PettingZoo, with legal answers."""
    if not (find_spec("pettingzoo") and find_spec("gymnasium")):
        raise NotChecked(say("check-no-pettingzoo"))
    from werewolf.env import parallel_env

    for deal in trial.deals:
        setup, rng = deal.setup, Random(deal.seed)
        env = parallel_env(setup.game, deck=setup.deck, options=setup.options, talk_rounds=1, roles=setup.roles)
        seen, _ = env.reset(deal.seed, {"deal": [*setup.players.values(), *setup.center], "artifacts": setup.artifacts})
        while env.agents:
            moves = {agent: rng.choice(seen[agent]["action_mask"].nonzero()[0].tolist()) for agent in env.agents}
            seen, *_, infos = env.step(moves)
            fine = (
                env.observation_space(agent).contains(seen[agent]) and not infos[agent]["illegal"] for agent in seen
            )
            expect(all(fine), "environment")
        expect(env.game.result, "unfinished")
