"""What a bot argues is true of the talk, whether the bot is honest or not."""

from random import Random

import pytest

from tests.bots.test_answers import robbery
from werewolf import Classic, OneNight
from werewolf.bots import Bot, find_bot
from werewolf.bots._beliefs import onlooker
from werewolf.bots._classic._mind import Mind as ClassicMind
from werewolf.bots._classic._reasons import ClassicCase
from werewolf.bots._one_night._mind import Mind
from werewolf.bots._one_night._reasons import OneNightCase
from werewolf.bots._skill import EXPERT
from werewolf.lab import play
from werewolf.solver import solve


class Auditor(Bot):
    """Plays as a deducer, and before each vote checks all that it could argue against what was really said."""

    def __init__(self):
        self.bot, self.seen = find_bot("deducer"), set()

    def speak(self, situation, rng):
        return self.bot.speak(situation, rng)

    def choose(self, situation, prompt, rng):
        if prompt.options[0].does == "vote":
            one = situation.view.game == "one-night"
            case = OneNightCase(Mind(situation, EXPERT)) if one else ClassicCase(ClassicMind(situation, EXPERT))
            chains = [*case.rebuttals(), case.calm()]
            for name in case.others:
                chains += [*(each for ground in case.grounds(name) for each in (ground.chain, ground.gist))]
                chains += case.in_favour(name)
            for chain in chains:
                for at, point in enumerate(chain):
                    assert holds(point, chain[:at], situation), (point, chain, situation.claims)
                    self.seen.add(point.kind)
        return self.bot.choose(situation, prompt, rng)


def holds(point, before, situation):
    """Whether a point that reports the talk or the game does so truly. The rest are opinions."""
    told, view = situation.claims, situation.view
    claim, sights = (
        told.get(point.by),
        [(each.by, *pair) for each in told.values() for pair in zip(each.targets, each.saw, strict=False)],
    )
    history = [each.remark.claim for each in situation.heard]
    speakers = {name for each in before for name in (each.at if each.kind == "each" else [each.by]) if name}

    def clash(names):
        return bool(solve(onlooker(view), [told[name] for name in names], model="uniform").conflicts)

    checks = {
        "card am same": lambda: claim.role == point.card,
        "each": lambda: all(told[name].role == point.card for name in point.at),
        "saw robbed": lambda: point.at[0] in claim.targets and point.card in claim.saw,
        "took swapped bit": lambda: {*point.at} <= {*claim.targets},
        "woke": lambda: claim.saw[-1] == point.card,
        "met met-wolves alone": lambda: claim.met == point.at,
        "found": lambda: (point.by, *point.at, "werewolf") in sights,
        "cleared": lambda: (point.by, *point.at, "villager") in sights,
        "earlier": lambda: any(each and (each.by, each.role) == (*point.at, point.card) for each in history),
        "silent": lambda: point.at[0] not in told,
        "unrivalled": lambda: sum(each.role == before[0].card for each in told.values()) == 1,
        "no-evidence": lambda: not any(each[1:] == (situation.you, "werewolf") for each in sights),
        "clash too-many": lambda: clash(speakers),
        "among impossible": lambda: clash(point.at),
        "all-fit": lambda: len(told) == len(view.seats) and not clash(told),
        "voted": lambda: any((each.kind, each.by, each.at) == ("voted", point.by, point.at) for each in view.events),
        "killed": lambda: point.at[0] not in situation.living,
    }
    return all(check() for kinds, check in checks.items() if point.kind in kinds.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "players", "games", "expected"),
    [
        (OneNight, 5, 10, "card saw robbed swapped too-many unrivalled no-evidence"),
        (Classic, 8, 5, "am found cleared voted unrivalled no-evidence"),
    ],
)
def test_every_chain_is_true_of_the_talk(kind, players, games, expected):
    auditor = Auditor()
    for seed in range(games):
        game = kind.deal([f"Player {number}" for number in range(players)], Random(seed))
        play(game, dict.fromkeys(game.seats, auditor), Random(seed))
    assert {*expected.split()} <= auditor.seen


def test_so_is_one_that_sets_a_robbery_against_a_look_at_dawn():
    table, auditor = robbery(), Auditor()
    for player in ("Bo", "Cy", "Eli"):
        auditor.choose(table.situation(player), table.game.prompts[player], table.rng)
    assert {"robbed", "woke", "clash"} <= auditor.seen
