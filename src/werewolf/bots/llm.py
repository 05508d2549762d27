"""A player whose moves and words come from a model at any OpenAI-compatible endpoint. Needs the extra `llm`."""

from collections.abc import Mapping
from contextlib import nullcontext
from functools import cache, partial
from random import Random
from threading import Lock, Semaphore
from typing import Any

from msgspec.structs import replace

from werewolf._engine import PASS, Choice, Poison, Prompt, Refused, has_effect
from werewolf._scripts.fields import within
from werewolf._talk.remarks import Remark
from werewolf._text import say
from werewolf.bots._artifacts import is_masked
from werewolf.bots._bot import Bot, Situation
from werewolf.bots._chance import RandomBot
from werewolf.bots._llm_briefing import briefing
from werewolf.bots._llm_caller import Caller, Request
from werewolf.bots._llm_desk import LENT_DESK, Desk
from werewolf.bots._llm_endpoint import Failure
from werewolf.bots._llm_exchange import MISTAKES, Message
from werewolf.bots._llm_keys import HIDDEN
from werewolf.bots._llm_questions import Answer, Question, Unusable, menu, scratchpad_in, speech
from werewolf.bots._llm_settings import Models, Settings, from_environment, read_settings
from werewolf.bots._llm_tasks import keeps_vow, to_choose, to_gesture, to_speak, understood
from werewolf.bots._prompts import actions_in
from werewolf.bots._vows import is_mute

__all__ = ["LanguageModel", "configured", "load_models"]

_ATTEMPTS = 3
_REMARKS_A_DAY = 3
_QUOTING = 40  # Characters that the briefing puts round a remark.
_BRIEF, _ROOMY = 300, 1024  # Limits of tokens, for the environment's model and for a named one.


def configured() -> bool:
    """Whether the environment names an endpoint and a model, and the extra is installed. Makes no request."""
    try:
        from_environment()
    except Refused:
        return False
    return True


class LanguageModel(Bot):
    """Asks the model `WEREWOLF_LLM_MODEL` at `WEREWOLF_LLM_URL`, with `WEREWOLF_LLM_KEY` if that is set.

    It takes no arguments, so that nobody but whoever starts the process can choose the endpoint.
    Any number of threads may share one. Its calls wait for the endpoint, and never raise on its account.
    """

    def __init__(self) -> None:
        self._settings = from_environment()
        self._own_desk = Desk()
        self._connected: Caller | None = Caller(self._settings, None)

    def __reduce__(self) -> tuple[Any, ...]:
        """A worker process reads its own environment, so the key is never pickled."""
        return type(self), ()

    def choose(self, situation: Situation, prompt: Prompt, rng: Random) -> Choice:
        memo = self._desk.choices.memo(situation, prompt)
        with memo.lock:
            if memo.take_turn(situation):
                memo.answer = self._ask(situation, menu(*to_choose(situation, prompt)), rng) or memo.answer
            # A pack that has argued for long enough falls in with its oldest pick, or the night might never end.
            if memo.answer is None or (memo.spent and any(pick.targets for pick in situation.picks.values())):
                memo.answer = _unadvised(situation, prompt, rng)
            return memo.answer

    def speak(self, situation: Situation, rng: Random) -> Remark | None:
        own = [remark for remark in situation.today if remark.by == situation.you]
        if is_masked(situation.view) or sum(not remark.introduces for remark in own) >= _REMARKS_A_DAY:
            return None
        memo = self._desk.remarks.memo(situation, None)
        with memo.lock:
            if memo.take_turn(situation):
                memo.answer = self._remark(situation, rng)
            # It is offered until it has been heard, since the caller may have had to drop it.
            return None if memo.answer is None or _gist(memo.answer) in map(_gist, own) else memo.answer

    def tally(self) -> dict[str, int]:
        """Returns the counters and clears them, along with the answers remembered: call it between games."""
        return self._own_desk.tally()

    @property
    def _desk(self) -> Desk:
        return LENT_DESK.get() or self._own_desk

    @property
    def _caller(self) -> Caller:
        assert self._connected
        return self._connected

    def _remark(self, situation: Situation, rng: Random) -> Remark | None:
        if is_mute(situation.view):
            return self._ask(situation, menu(*to_gesture(situation)), rng)
        allowed = partial(keeps_vow, situation)
        text = self._ask(situation, speech(to_speak(situation), allowed, self._shows_key), rng)
        if text is None and not allowed(""):
            text = say("llm-speak.fallback")
        return understood(text, situation) if text else None

    def _shows_key(self, text: str) -> bool:
        return HIDDEN in text or self._caller.endpoint.hider.shows(text)

    def _ask(self, situation: Situation, question: Question[Answer], rng: Random) -> Answer | None:
        """None if every attempt fails."""
        desk, caller = self._desk, self._caller
        question = question.with_scratchpad() if self._settings.scratchpad else question
        seed, task, tries, cut_offs = rng.randrange(1 << 30), question.task, _ATTEMPTS, 0
        desk.count("decisions")
        for attempt in range(_ATTEMPTS):
            messages = cache(partial(self._messages, situation, task))
            request = Request(messages, question.schema, seed + attempt, *self._room_after(cut_offs))
            exchange = desk.fetch(messages(0), request.limit, partial(caller.call, request, desk, tries))
            answer = None if exchange.unusable else question.read(exchange.reply)
            why = answer.mistake if isinstance(answer, Unusable) else exchange.unusable
            notes = caller.endpoint.hider.hide(scratchpad_in(exchange.reply))
            desk.note(replace(exchange, unusable=why, reasoning=f"{exchange.reasoning}\n\n{notes}".strip()))
            if not why and not isinstance(answer, Unusable):
                return answer
            if why not in MISTAKES:
                break
            caller.warn(Failure(why or "unreadable"))
            if not desk.patient and (tries := tries - exchange.retries - 1) < 1:
                break
            cut_offs += why == "cut-off"
            task = (
                f"{question.task}\n{say(f'llm-again.{why}' if why in ('illegal', 'cut-off') else 'llm-again.invalid')}"
            )
        desk.count("fallbacks")
        return None

    def _messages(self, situation: Situation, task: str, halvings: int) -> tuple[Message, ...]:
        template = self._settings.template
        if halvings:
            heard = sum(len(each.remark.text) + _QUOTING for each in situation.heard)
            template = replace(template, talk_characters=min(template.talk_characters, heard) >> halvings)
        return tuple(briefing(situation, task, template))

    def _room_after(self, cut_offs: int) -> tuple[int, bool]:
        """The limit of tokens, and whether to ask with no limit or schema instead."""
        return _BRIEF, cut_offs > 0


class NamedModel(LanguageModel):
    """One table of a models file."""

    def __init__(self, name: str, settings: Settings, slots: Semaphore | None = None, file: str = "") -> None:
        self.name, self._settings, self._file = name, settings, file
        self._own_desk = Desk(slots)
        self._connected, self._connecting = None, Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return NamedModel, (self.name, self._settings)

    @property
    def _caller(self) -> Caller:
        with self._connecting:
            if self._connected is None:
                with within(self._file) if self._file else nullcontext(), within(f"[{self.name}]"):
                    self._connected = Caller(self._settings, self.name)
            return self._connected

    def _room_after(self, cut_offs: int) -> tuple[int, bool]:
        return (self._settings.max_tokens or _ROOMY * 4**cut_offs) + self._settings.reasoning_tokens, False


def load_models(models: Models) -> dict[str, LanguageModel]:
    """A player for each table of a models file, or of a dict in that shape. Makes no request, and reads no key yet."""
    from werewolf.bots._names import BOTS  # It imports this module.

    found = read_settings(models, BOTS)
    slots = {each.endpoint: Semaphore(each.concurrency) for each in found.values() if each.concurrency}
    file = "" if isinstance(models, Mapping) else str(models)
    return {name: NamedModel(name, each, slots.get(each.endpoint), file) for name, each in found.items()}


def ready(model: LanguageModel) -> Settings:
    """Refuses a model whose key is missing."""
    _ = model._caller  # noqa: SLF001
    return model._settings  # noqa: SLF001


def _unadvised(situation: Situation, prompt: Prompt, rng: Random) -> Choice:
    """Chance does not spend what works only once, and neither shoots nor poisons."""
    actions = actions_in(prompt, situation.view).values()
    grave = prompt.options[0].does == "shoot" or any(each.once or has_effect(each, Poison) for each in actions)
    return PASS if grave else RandomBot().choose(situation, prompt, rng)


def _gist(remark: Remark) -> object:
    """Leaves out the meaning of words, which a room may read for itself."""
    return remark.text or (remark.gesture, remark.accuses)
