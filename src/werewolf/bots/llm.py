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
    `WEREWOLF_LLM_TIMEOUT` is 20 seconds by default. Its limit is 300 tokens, and once a reply is cut off there, it is
    asked from then on with the model's name and the messages alone. In the lab, `concurrency` defaults to `jobs`.

    The rest holds for the players of `load_models` too. Each remark is quoted to the model as a line of JSON, marked as
    a player's words. It picks a move by number, and speaks by filling one JSON field, of which 500 characters are said.
    Nothing is taken from a reply that was cut short, since it may be thinking. The Mask's holder is not asked to speak,
    a Drunkard is offered only gestures, and an Alpha's first remark of a day must hold its word. A Mayor who claims his
    card shows it.

    A seat makes at most three remarks a day. It asks again only after another player has spoken, voted or picked, and
    after four requests for one decision, only when such news has grown by half. A wolf then falls in with the pack.
    With no usable reply in three, it keeps its earlier answer, or else moves as `random` does and keeps silent, though
    a Witch keeps her potions and an Alpha says its word. In a room, a decision gets three requests in all, at most five
    seconds apart. Each kind of failure is logged once. An endpoint's error text is never kept, and a key of 8
    characters or more is blanked in its replies.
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
        """Returns the counters and clears them, along with the answers remembered: call it between games.

        They count `decisions`, the `fallbacks` among those, and `requests`. Of requests, `timeouts` met silence,
        `rate_limits` a 429, and `errors` another status or a lost connection. Of replies, `invalid` ones were cut short
        or could not be read, and `illegal` ones chose what was not allowed.
        """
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
    """A player for each table of a models file, or of a dict in that shape. Makes no request, and reads no key yet.

    Quote a table's name if it has a dot, a slash or a space. A table needs only the first two of these:

        url, model: The base address, with no password or query, and the endpoint's name for the model.
        key: The name of the variable that holds the bearer token. No other variable is ever sent.
        temperature, top_p: By default the endpoint's.
        max_tokens: The limit of a reply. By default 1,024, and four times more after each cut-off.
        reasoning_tokens: Added to that limit, for a model that thinks first.
        scratchpad: If true, asks for a private `reasoning` field before the answer, for a model that does not.
        schema: If false, no JSON schema is sent. That suits a server which would hold the thinking to it too.
        extra: Further fields of the request, such as `{ top_k = 20 }`. Records hold them.
        system: The system message, or "" for none. By default `{instructions}` and `{rules}`: never players' words.
        prompt: The user message. By default `{knowledge}`, `{talk}` and `{task}`. It may use all five, and must
            use `{task}`.
        talk_characters: How much of the latest talk is sent, by default 6,000.
        price: Of a million `prompt` and `completion` tokens, cached ones in full. By default what the endpoint reports.
        timeout: Seconds of silence before a request is given up. By default 300 in the lab, and 20 in a room.
        concurrency: The most requests at once. The lowest holds for all models at one host and port.

    In the lab, a rate limit is waited out for ten minutes and an outage for one, as `Retry-After` says, and then the
    run stops. A wrong key or address, an empty account or a refused setting of yours stops it too. A schema, seed or
    default limit that is refused is left out from then on, and `max_tokens` becomes `max_completion_tokens` if the
    endpoint asks. A full context halves the talk and the default limit, twice at most. If that fails, or after three
    timeouts or 500s, or if one prompt is refused, the decision falls back. The fifth such in a row stops the run, as
    does the first if the model has never answered. An error inside a 200 counts as the status that it names.
    """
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
