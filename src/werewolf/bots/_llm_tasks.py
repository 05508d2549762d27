"""What a seat that plays in words is asked to do, and what its speech is taken for."""

from threading import Lock

from msgspec.structs import replace

from werewolf._engine import Choice, Prompt
from werewolf._games import rules_of
from werewolf._talk.remarks import Remark
from werewolf._talk.understand import understand
from werewolf._text import say
from werewolf.bots._bot import Situation
from werewolf.bots._llm_briefing import gesture_words, worded_choices
from werewolf.bots._vows import own_vow

# The first line read loads every language, and games that run together would each do so.
_reading = Lock()


def to_choose(situation: Situation, prompt: Prompt) -> tuple[str, list[tuple[str, Choice]]]:
    """The task, and each answer with its words."""
    key = {"vote": "llm-choose.vote", "shoot": "llm-shoot"}.get(prompt.options[0].does, "llm-choose")
    return say(key), worded_choices(prompt, situation.view)


def to_gesture(situation: Situation) -> tuple[str, list[tuple[str, Remark | None]]]:
    you = situation.you
    gestures = [Remark(you, gesture=gesture) for gesture in ("nod", "shake", "shrug")]
    gestures += [Remark(you, gesture="point", accuses=other) for other in situation.living if other != you]
    return say("llm-gesture"), [(say("llm-gesture.none"), None), *((gesture_words(each), each) for each in gestures)]


def to_speak(situation: Situation) -> str:
    return say("llm-speak" if keeps_vow(situation, "") else "llm-speak.vow")


def keeps_vow(situation: Situation, text: str) -> bool:
    """Whether the seat's vow, if it has one, would stand with these words added to today's."""
    vow, said = own_vow(situation.view), [remark.text for remark in situation.today if remark.by == situation.you]
    return not (vow and vow.broken(any(map(vow.settled_by, [*filter(None, said), text]))))


def understood(text: str, situation: Situation) -> Remark:
    today, claims = situation.today, situation.claims
    claimed = {remark.by for remark in today if remark.claim}
    older = [Remark(name, claim=claim) for name, claim in claims.items() if name not in claimed]
    with _reading:
        remark = understand(text, situation.you, situation.view, talk=older + today)
    if remark.claim and remark.claim.role == situation.view.card and _may_proclaim(situation):
        return replace(remark, proclaims=True)
    if not remark.claim or remark.claim.role:
        return remark
    if not (standing := claims.get(situation.you)):
        return replace(remark, claim=None)  # A room would refuse it.
    artifact = remark.claim.artifact
    return replace(remark, claim=replace(standing, artifact=artifact)) if artifact else remark


def _may_proclaim(situation: Situation) -> bool:
    view = situation.view
    shown = any(event.kind == "proclaimed" and event.by == view.you for event in view.events)
    return rules_of(view).roles[view.card or ""].proclaims and not shown
