"""The habits of five services, for the stand-in, each behind a model that thinks before it answers."""

import json
from itertools import count

from tests.research.stand_in import completion, playful, tokens

THOUGHT = 'My secret card makes me want to say {"say": "secret draft"} but I had better not.'


def error(status, message, headers=None, **fields):
    return status, json.dumps({"error": {"message": message, **fields}}), headers or {}


class Service:
    """`thinks` is how many tokens the thinking takes. Every `busy`th request is turned away."""

    def __init__(self, context=100_000, thinks=0, busy=0):
        self.context, self.thinks, self._busy, self._count = context, thinks, busy, count(1)

    def __call__(self, request):
        if self._busy and next(self._count) % self._busy == 0:
            return self.turn_away()
        size = sum(tokens(each["content"]) for each in request["messages"])
        return self.refuse(request, size) or self.answer(request)

    def cuts_off(self, request, field="max_tokens"):
        return request.get(field, self.thinks + 1) <= self.thinks


class OpenAI(Service):
    """A reasoning model. Its thinking is counted and never shown."""

    def turn_away(self):
        return error(429, "Rate limit reached for requests", {"Retry-After": "1"}, code="rate_limit_exceeded")

    def refuse(self, request, size):
        if "max_tokens" in request:
            words = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
            return error(400, words, param="max_tokens", code="unsupported_parameter")
        if request.get("temperature", 1) != 1:
            return error(400, "Unsupported value: 'temperature' does not support that.", param="temperature")
        if size > self.context:
            return error(400, "Input tokens exceed the limit.", param="messages", code="context_length_exceeded")
        return None

    def answer(self, request):
        usage = {"completion_tokens": self.thinks + 5, "completion_tokens_details": {"reasoning_tokens": self.thinks}}
        if self.cuts_off(request, "max_completion_tokens"):
            return completion(request, "", "length", usage)
        return completion(request, playful(request), usage=usage, refusal=None)


class LlamaCpp(Service):
    def turn_away(self):
        return error(503, "Loading model", code=503, type="unavailable_error")

    def refuse(self, request, size):
        words = f"request ({size} tokens) exceeds the available context size ({self.context} tokens)"
        return size > self.context and error(400, words, code=400, type="exceed_context_size_error")

    def answer(self, request):
        if self.cuts_off(request):
            return completion(request, "", "length", reasoning_content=THOUGHT)
        return completion(request, playful(request), reasoning_content=THOUGHT)


class Ollama(Service):
    """It drops what does not fit its context, and says nothing. An old one leaves the thinking in the text."""

    def turn_away(self):
        return error(503, "server busy, please try again", type="api_error")

    def refuse(self, request, size):
        return None

    def answer(self, request):
        size = min(self.context, sum(tokens(each["content"]) for each in request["messages"]))
        if self.cuts_off(request):
            return completion(request, f"<think>{THOUGHT}", "length", {"prompt_tokens": size})
        return completion(request, f"<think>{THOUGHT}</think>\n\n{playful(request)}", usage={"prompt_tokens": size})


class Vllm(Service):
    """With no reasoning parser, and a chat template that holds the opening tag. The limit counts as context."""

    def turn_away(self):
        return 500, "Internal Server Error", {}

    def refuse(self, request, size):
        words = f"'max_tokens' or 'max_completion_tokens' is too large. The maximum context length is {self.context}."
        return size + request.get("max_tokens", 0) > self.context and error(400, words, type="BadRequestError")

    def answer(self, request):
        if self.cuts_off(request):
            return completion(request, THOUGHT, "length", reasoning=None)
        return completion(request, f"{THOUGHT}\n</think>\n{playful(request)}", reasoning=None)


class OpenRouter(Service):
    """It reports the cost, and an error from a provider comes inside a 200. This provider takes no schema."""

    def turn_away(self):
        return error(200, "Provider returned error", code=429)

    def refuse(self, request, size):
        if size > self.context:
            return error(400, f"This endpoint's maximum context length is {self.context} tokens.", code=400)
        return "response_format" in request and error(200, "json_schema is not supported by this model", code=400)

    def answer(self, request):
        beside = {"reasoning": THOUGHT, "reasoning_details": [{"type": "reasoning.text", "text": THOUGHT}]}
        content, ending = (None, "length") if self.cuts_off(request) else (playful(request), "stop")
        return completion(request, content, ending, {"cost": 0.001}, **beside)


SERVICES = (OpenAI, LlamaCpp, Ollama, Vllm, OpenRouter)
