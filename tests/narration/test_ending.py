"""From the cards and votes alone, "Who won?" gives what the engine gives for the whole game."""

import random

import pytest

from werewolf import Classic, OneNight
from werewolf._games import classic as _classic
from werewolf._games import one_night as _one_night
from werewolf._games.classic.narration import ending as classic_ending
from werewolf._games.one_night.who_won import ending as one_night_ending


def played(game, rng):
    while not game.result:
        for player, prompt in game.prompts.items():
            choice = rng.choice(prompt.choices()[:2] if isinstance(game, Classic) else prompt.choices())
            game.act(player, choice.does, *choice.targets)
        game.advance()
    return game


def any_options(book, rng):
    return {name: rng.choice(values) for name, values in book.options.items()}


def numbers(players):
    return [int(player) for player in players]


@pytest.mark.slow
def test_one_night_agrees_with_the_engine_under_every_rule():
    rng, rules, met = random.Random(1), set(), set()
    for _ in range(600):
        deck = rng.sample([*_one_night.RULES.roles, "hunter", "tanner"], rng.randint(6, 13))
        seats = [str(n + 1) for n in range(len(deck) - 3)]
        deck += ["werewolf"] * ("alpha-wolf" in deck)
        options = any_options(_one_night.RULES, rng)
        game = played(OneNight.deal(seats, rng, deck=deck, options=options), rng)
        votes = numbers(event.at[0] for event in game.events if event.kind == "voted")
        copied = next((event.what for event in game.events if event.kind == "became"), None)
        cards = [game.cards[seat] for seat in seats]
        dealt = {event.at[0]: event.cards[0] for event in game.events if event.kind == "dealt"}
        turns = {dealt[event.by]: event.what for event in game.events if event.kind == "turned"}
        turned = {card: role for card, role in turns.items() if card in cards}
        read = {event.at[0]: event.what for event in game.events if event.kind == "artifact-read"}
        ending = one_night_ending(_one_night.RULES, cards, votes, copied, options, turned, [*map(read.get, seats)])
        met.update(turned, read.values(), (event.kind for event in game.events))
        result = game.result
        assert (ending.rule, ending.dead, ending.winners) == (
            result.rule,
            numbers(result.dead),
            numbers(result.winners),
        )
        assert ending.guards == numbers(event.by for event in game.events if event.kind == "guarded")
        rules.add(ending.rule)
    assert len(rules) == 7
    assert met >= {"paranormal-investigator", "claw", "brand", "cudgel", "mask", "guarded"}


def test_classic_agrees_with_the_engine():
    rng, rules = random.Random(1), set()
    for _ in range(200):
        options = any_options(_classic.RULES, rng)
        game = played(Classic.deal(list("1234567"), rng, options=options), rng)
        result = game.result
        ending = classic_ending(
            _classic.RULES, list(game.cards.values()), numbers(result.dead), "stalemate" in result.rule, options
        )
        assert (ending.rule, ending.winners) == (result.rule, numbers(result.winners))
        rules.add(ending.rule)
    assert rules >= {"no-wolves-left", "only-wolves-left", "wolves-at-parity", "stalemate-draw"}
