"""Deals and plays a night, and has each liar tell of another one."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias, TypeVar

from werewolf._engine import Choice, Claim, Team
from werewolf._games.one_night import OneNight
from werewolf._games.one_night.ruleset import CENTER, RULES
from werewolf.bots._one_night._stories import true_story

_Thing = TypeVar("_Thing")
Picks: TypeAlias = dict[tuple[str, str], Choice]  # By player and card.


class Dice:
    """Of a `Random`, only `random()` after a whole-number seed is promised to stay the same in every Python."""

    def __init__(self, seed: str) -> None:
        self._random = Random(int.from_bytes(seed.encode())).random

    def chance(self, of: float) -> bool:
        return self._random() < of

    def pick(self, things: Sequence[_Thing]) -> _Thing:
        return things[int(self._random() * len(things))]

    def shuffled(self, things: Sequence[_Thing]) -> list[_Thing]:
        return sorted(things, key=lambda _: self._random())


def lies(card: str) -> bool:
    return RULES.roles[card].team is not Team.VILLAGE


def deal(deck: Sequence[str], dice: Dice) -> list[str]:
    """The seats' cards, and then the center's."""
    village = dice.shuffled([card for card in deck if not lies(card)])
    return dice.shuffled([*filter(lies, deck), *village[len(CENTER) :]]) + village[: len(CENTER)]


def play(seats: Sequence[str], cards: Sequence[str], picks: Picks, dice: Dice) -> OneNight:
    """Until dawn. Nobody passes, and whoever has no pick yet makes one, which is added to `picks`."""
    dealt = dict(zip(seats, cards, strict=False))
    game = OneNight(dealt, cards[len(seats) :])
    while game.phase == "night":
        for player, prompt in game.prompts.items():
            if (player, dealt[player]) not in picks:
                option = dice.pick([each for each in prompt.options if each.count])
                targets = sorted(dice.shuffled(option.among)[: option.count], key=option.among.index)
                picks[player, dealt[player]] = Choice(option.does, tuple(targets))
            choice = picks[player, dealt[player]]
            game.act(player, choice.does, *choice.targets)
        game.advance()
    return game


def cover_stories(seats: Sequence[str], cards: Sequence[str], picks: Picks, dice: Dice) -> dict[int, Claim]:
    """What the liars would truly say had they been dealt village cards, so that a lie sounds like the truth."""
    liars = [seat for seat, card in enumerate(cards) if lies(card)]
    others = dice.shuffled([place for place, card in enumerate(cards) if not lies(card)])
    imagined = list(cards)
    for liar, other in zip(liars, others, strict=False):
        imagined[liar], imagined[other] = cards[other], cards[liar]
    game = play(seats, imagined, dict(picks), dice)
    return {liar: true_story(game.view(seats[liar])) for liar in liars}
