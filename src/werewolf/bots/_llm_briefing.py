"""A seat's situation in words. What players wrote is quoted as data, and none of it enters the system message."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from werewolf._engine import Action, Choice, Inspect, Link, Prompt, Role, Shield, Shift, Team, View, has_effect
from werewolf._games import rules_of
from werewolf._games.classic import story as classic_story
from werewolf._games.one_night.sentences import dawn_sentences, night_moments, role_name
from werewolf._talk.deeds import kinds_of
from werewolf._talk.remarks import Remark
from werewolf._text import Detail, cached_words, say, say_first
from werewolf.bots._artifacts import pile_of
from werewolf.bots._bot import Situation
from werewolf.bots._classic._knowledge import card_now
from werewolf.bots._llm_exchange import Message
from werewolf.bots._prompts import actions_in

PLACEHOLDER = re.compile(r"\{(\w+)\}")
PUBLIC_PARTS, PRIVATE_PARTS = ("instructions", "rules"), ("knowledge", "talk", "task")
# Servers take "<|im_start|>" or "[INST]" for the start of a message wherever it stands, even in a name.
_NO_TOKENS = str.maketrans("<>[]", "()()")


class Template(Struct, frozen=True):
    system: str = "{instructions}\n{rules}"
    prompt: str = "{knowledge}\n\n{talk}\n\n{task}"
    talk_characters: int = 6000  # So that a long chat cannot push the rules out of a small model's context.


def briefing(situation: Situation, task: str, template: Template = Template()) -> list[Message]:  # noqa: B008
    view = situation.view
    dealt = say("llm-dealt", card=say(f"{view.game}-{view.card}"))
    knowledge = [
        _house_cards(view),
        [say("llm-you", name=situation.you), _names(view.seats), dealt, *_KNOWLEDGE[view.game](situation)],
        _answers("llm-picks", situation.picks),
        _answers("llm-votes", situation.votes),
    ]
    private = {
        "knowledge": "\n\n".join("\n".join(part) for part in knowledge if part),
        "talk": "\n".join(_talk(situation, template.talk_characters)),
        "task": task,
    }
    parts = {name: text.translate(_NO_TOKENS) for name, text in private.items()}
    rules = _rules(view.game, view.deck, tuple(view.options.items()), view.roles, view.left_out)
    parts |= {"instructions": say("llm-system"), "rules": rules}
    texts = {"system": _filled(template.system, parts), "user": _filled(template.prompt, parts)}
    return [{"role": role, "content": text} for role, text in texts.items() if text]


@cached_words(64)
def _rules(game: str, deck: tuple[str, ...], options: Any, roles: tuple[Role, ...], left_out: tuple[str, ...]) -> str:
    return "\n".join([say(f"llm-rules.{game}"), *_deck(View(game, None, (), deck, dict(options), (), roles, left_out))])


def _filled(template: str, parts: Mapping[str, str]) -> str:
    """In one pass, so that what a player says is never taken for a placeholder. An empty part leaves no gap."""

    def fill(found: re.Match[str]) -> str:
        return parts[found[1]] and parts[found[1]] + found[2]

    return re.sub(rf"{PLACEHOLDER.pattern}(\n*)", fill, template).strip()


def worded_choices(prompt: Prompt, view: View) -> list[tuple[str, Choice]]:
    """A role's verb may be any word, so its actions are told by their effects."""
    actions = actions_in(prompt, view)
    return [
        (_choice_words(choice, actions.get(option)), choice)
        for option in prompt.options
        for choice in Prompt(prompt.about, (option,)).choices()
    ]


def _choice_words(choice: Choice, action: Action | None = None) -> str:
    if action is None:
        return say_first(f"llm-does.{choice.does}", f"llm-deed.{choice.does}", targets=choice.targets)
    places = sum(effect.places for effect in action.effects if isinstance(effect, Shift))
    details: dict[str, Detail] = {"targets": choice.targets, "count": len(choice.targets), "places": abs(places)}
    details["way"] = "left" if places > 0 else "right"
    exactly = {"looked": "inspected"} if has_effect(action, Inspect) else {}
    exactly |= {"protected": "shielded"} if has_effect(action, Shield) else {}
    deeds = [say(f"llm-deed.{exactly.get(kind, kind)}", **details) for kind in kinds_of(action)]
    return ", then ".join(deeds) or " ".join((choice.does, *choice.targets))


def gesture_words(remark: Remark) -> str:
    return say(f"research-gesture.{remark.gesture}", player=remark.by, name=remark.accuses or "")


def _deck(view: View) -> Iterator[str]:
    book = rules_of(view)
    yield say("llm-deck")
    for card in filter(view.deck.__contains__, book.roles):
        if book.roles[card].house:
            continue
        key = f"{view.game}-{card}"
        goal = say(f"goal-{book.goal(card)}")
        yield say("llm-card", count=view.deck.count(card), card=say(key), does=say(f"{key}.does"), goal=goal)
    yield from _further_rules(view)
    for name, value in view.options.items():
        key = f"{view.game}-option-{name}"
        is_on = value if isinstance(value, bool) else value == book.options[name][0]
        if value != book.options[name][0]:  # The rules above are those of the defaults.
            yield say(f"llm-option.{'on' if is_on else 'off'}", option=say(key), about=say(f"{key}.about"))


def _house_cards(view: View) -> list[str]:
    """The host wrote these, so they are quoted like anything else that a player wrote."""
    book, cards = rules_of(view), []
    for card in (role.id for role in view.roles if role.house and role.id in view.deck):
        key, goal = f"{view.game}-{card}", say(f"goal-{book.goal(card)}")
        cards.append(json.dumps({"card": say(key), "does": say(f"{key}.does"), "goal": goal}, ensure_ascii=False))
    return [say("llm-house"), *cards] if cards else []


def _further_rules(view: View) -> Iterator[str]:
    """What a card brings that its own description leaves out."""
    rules = rules_of(view)
    yield from (say("llm-center-wolf", card=role_name(card)) for card in rules.unshuffled(view.deck))
    for role in (rules.roles[card] for card in dict.fromkeys(view.deck)):
        if has_effect(role, Shield):
            yield say("llm-shield")
        if role.guards:
            yield say("llm-guard", card=role_name(role.id))
        traits = {"link": has_effect(role, Link), "turns": role.turns_into, "proclaims": role.proclaims}
        if rules.many_nights:
            traits |= {"helper": role.team is Team.MINION, "loner": role.team is Team.TANNER}
        yield from (say(f"llm-further.{key}", card=say(f"{view.game}-{role.id}")) for key in traits if traits[key])
    if pile := pile_of(view):
        yield say("llm-artifacts")
        for key in (f"artifact-{each}" for each in pile):
            yield say("llm-artifacts.entry", artifact=say(key), does=say(f"{key}.does"))


def _night_so_far(situation: Situation) -> Iterator[str]:
    yield from (moment.text for moment in night_moments(situation.view.events, situation.you))
    if found := dawn_sentences(situation.view.events):
        yield from (say("llm-found"), *found)


def _rounds_so_far(situation: Situation) -> Iterator[str]:
    view = situation.view
    yield from classic_story.sentences(event for event in view.events if event.kind == "met")[-1:]
    if (card := card_now(view)) != view.card:
        yield say("llm-now", card=classic_story.role_name(card), goal=say(f"goal-{rules_of(view).goal(card)}"))
    for chapter in classic_story.recap(view.seats, view.events):
        yield say("llm-chapter", title=chapter.title) + " " + " ".join(chapter.lines)
    yield say("llm-living", round=situation.round)
    yield _names(situation.living)


_KNOWLEDGE = {"one-night": _night_so_far, "classic": _rounds_so_far}


def _answers(title: str, answers: Mapping[str, Choice]) -> list[str]:
    lines = [say("llm-answer", player=player, does=_choice_words(choice)) for player, choice in answers.items()]
    return [say(title), *lines] if lines else []


def _talk(situation: Situation, room: int) -> list[str]:
    """One JSON object a line, so that no remark can close its quotation or pass for somebody else's."""
    lines: list[str] = []
    for heard in reversed(situation.heard):
        remark = heard.remark
        deed = {"gesture": gesture_words(remark)} if remark.gesture else {"said": remark.text}
        line = _json({"day": heard.round, "player": remark.by, **deed})
        if (room := room - len(line)) < 0:
            break
        lines.append(line)
    return [say("llm-talk"), *reversed(lines), say("llm-talk.end")] if lines else []


def _names(names: tuple[str, ...]) -> str:
    return ", ".join(map(_json, names))


def _json(value: object) -> str:
    """Other scripts stay readable, while unseen letters and line separators are escaped."""
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in text)
