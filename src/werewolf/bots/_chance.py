"""The two bots that do not think, whose win rates can be worked out on paper."""

from math import comb
from random import Random

from werewolf._engine import PASS, Choice, Option, Prompt
from werewolf._talk.remarks import Remark, worded
from werewolf._text import phrase
from werewolf.bots._bot import Bot, Situation
from werewolf.bots._vows import is_mute


def any_action(prompt: Prompt, rng: Random) -> Choice:
    """Drawn evenly from every answer but passing."""
    if len(prompt.options) == 2:
        first, second = prompt.options
        if first.count == 1 and not second.count:  # As nearly every prompt is.
            return Choice(first.does, (rng.choice(first.among),))
    return _any_of([option for option in prompt.options if option.does != PASS.does], rng)


def _any_of(options: list[Option], rng: Random) -> Choice:
    if not options:
        return PASS
    option = options[0]
    if len(options) > 1:
        (option,) = rng.choices(options, [comb(len(each.among), each.count) for each in options])
    if option.count == 1:
        return Choice(option.does, (rng.choice(option.among),))
    return Choice(option.does, tuple(sorted(rng.sample(option.among, option.count), key=option.among.index)))


def offers(prompt: Prompt, does: str, target: str) -> bool:
    for option in prompt.options:  # noqa: SIM110 (a generator would cost the random bot a fifth of its time)
        if option.does == does and target in option.among:
            return True
    return False


class RandomBot(Bot):
    """Takes its action and votes, evenly among the legal targets, and says nothing."""

    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        for pick in situation.picks.values() if situation.picks else ():
            if pick.targets and offers(prompt, pick.does, pick.targets[0]):
                return pick
        return any_action(prompt, rng)


class Lottery(RandomBot):
    """By day the first to speak draws a living player by lot, and all the others vote for them."""

    games = ("classic",)

    def speak(self, situation: Situation, rng: Random) -> Remark | None:
        if is_mute(situation.view) or _drawn(situation):
            return None
        name = rng.choice(situation.living)
        return worded(situation.you, (phrase("bot-lot", name=name),), accuses=name, by_lot=True)

    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        if prompt.about == "vote" and (name := _drawn(situation)):
            return Choice("vote", (name,)) if offers(prompt, "vote", name) else PASS
        return super().choose(situation, prompt, rng)


def _drawn(situation: Situation) -> str | None:
    return next((remark.accuses for remark in situation.today if remark.by_lot), None)
