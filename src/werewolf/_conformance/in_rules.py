"""What must hold of a role in the engine, in scripts and with real cards."""

import json
from itertools import product

from werewolf._conformance.trial import HERO, NotChecked, Trial, expect
from werewolf._engine import Link, copies, has_effect
from werewolf._engine.vocabulary import card_called
from werewolf._games import outcome, replay, story, to_script
from werewolf._games.kits import AnyGame
from werewolf._narration import night_script
from werewolf._text import LANGUAGES, has_words, in_language, say


def words(trial: Trial) -> None:
    """It has a name of its own and says what it does, and its story can be told in every language."""
    key = f"{trial.role.game}-{trial.role.id}"
    expect(has_words(key) and has_words(f"{key}.does") and say(f"{key}.does") != say("role-unworded"), "no-words")
    namesakes = trial.cards(lambda role: role != trial.role and say(f"{role.game}-{role.id}") == say(key))
    expect(not namesakes and card_called(say(key), trial.rules.roles) == trial.role.id, "namesake", name=say(key))
    for game, language in product((deal.played() for deal in trial.deals), LANGUAGES):
        with in_language(language):
            expect(say(key) in story(game, HERO), "untold", language=language)


def script(trial: Trial) -> None:
    """A game written as a script replays as the same game."""
    for game in (deal.played() for deal in trial.deals):
        written = json.dumps(to_script(game))
        expect(replay(json.loads(written), roles=trial.rules.added).events == game.events, "script", script=written)


def rounds(trial: Trial) -> None:
    """A night in rounds equals the same night called role by role."""

    def known(game: AnyGame) -> object:
        views = map(game.view, game.seats)
        return [[each for each in view.events if each.kind not in ("night-fell", "round-ended")] for view in views]

    for deal in trial.deals:
        game, called = deal.played(), deal.played(role_by_role=True)
        expect((outcome(game), known(game)) == (outcome(called), known(called)), "rounds", script=written(game))


def copy(trial: Trial) -> None:
    """The copier wakes for all that the role wakes for, does all that it does, and her card then counts as it."""
    if copies(trial.role) or not trial.copiers:
        raise NotChecked
    for game in (deal.played() for deal in trial.deals):
        for copier in (event.by for event in game.events if (event.kind, event.what) == ("became", trial.role.id)):
            hers, his = ([each.what for each in game.view(by).events if each.kind == "woke"] for by in (copier, HERO))
            ending, turned = outcome(game), [each.what for each in game.view(copier).events if each.kind == "turned"]
            bare = (player for player in game.seats if player not in ending.get("artifacts", ()))
            held = [player for player in bare if game.cards[player] in trial.copiers]
            counts = all(ending["roles"][player] == [trial.role.id, *turned][-1] for player in held)
            expect(sorted(hers[1:], key=str) == sorted(his, key=str) and counts, "copy", script=written(game))


def narrator(trial: Trial) -> None:
    """It is called once if it wakes, however many steps it has."""
    role, rules = trial.role, trial.rules
    cards = [role.id, "werewolf", *([role.heir_to] if role.heir_to else [])]
    deck = trial.completed([*cards, *[trial.sleeper] * (rules.players[0] + len(rules.center) - len(cards))])
    for deal, full, watched in product(trial.deals, (True, False), (True, False)):
        passages = night_script(rules, deck, deal.setup.options, full=full, watched=watched)
        calls = [each for each in passages if each.role == role.id and each.lines and each.close]
        expect(len(calls) == bool(role.night) + has_effect(role, Link), "calls", count=len(calls))


def written(game: AnyGame) -> str:
    return json.dumps(to_script(game))
