"""Between a stage and a step: what the table is asked, and what the rules are told of its answers."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from werewolf._engine import Choice, Game, Prompt, Stage, available, settle
from werewolf._room.draft import Draft
from werewolf._room.state import PassTurn, Play, Step


def settle_step(draft: Draft, game: Game) -> None:
    assert draft.room.step
    settle_answers(game, draft.room.step, draft.room.answers, draft.rng.random)
    draft.record(game)


def settle_answers(game: Game, step: Step, answers: Mapping[str, Choice], luck: Callable[[], float]) -> None:
    picks = [pick for wolf, pick in answers.items() if wolf in step.pack]
    if picks and isinstance(step.turn, PassTurn):  # The phone never comes back, so the last wolf has the last word.
        answers = dict(answers) | dict.fromkeys(step.pack, picks[-1])
    elif len(set(picks)) == 1:  # A wolf who is silent goes along with a pack that agrees.
        answers = dict.fromkeys(step.pack, picks[0]) | dict(answers)
    settle(game, answers, () if step.manual else step.prompts, luck)


def narrowed(prompts: Mapping[str, Prompt], play: Play) -> dict[str, Prompt]:
    """Those who were put out are asked nothing, and cannot be picked, even before the rules have taken them away."""
    gone = {player for event in play.plot if event.kind == "put-out" for player in event.at}

    def without(prompt: Prompt) -> Prompt:
        options = (replace(each, among=tuple(at for at in each.among if at not in gone)) for each in prompt.options)
        return Prompt(prompt.about, tuple(each for each in options if len(each.among) >= each.count))

    return {player: without(prompt) if gone else prompt for player, prompt in prompts.items() if player not in gone}


def buttons_of(stage: Stage, play: Play) -> tuple[str, ...]:
    """The verbs with no target that anyone might be offered. Every screen shows them, so that all look alike."""
    actions = (action for call in stage.calls for action in available(call.step, play.setup.options))
    return tuple(dict.fromkeys(action.does for action in actions if not action.count))
