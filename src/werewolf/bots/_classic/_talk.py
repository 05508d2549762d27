"""What to say next. Every card goes through the same steps in the same order, so the talk itself is no tell."""

from random import Random

from werewolf._engine import Claim, Vow
from werewolf._talk.remarks import Remark, is_bots, reworded, worded, words_of
from werewolf.bots._arguing import last_call, take_stance
from werewolf.bots._bot import Situation
from werewolf.bots._classic._claims import due_claim, due_proclamation
from werewolf.bots._classic._knowledge import CLEAR, WOLF
from werewolf.bots._classic._mind import Mind
from werewolf.bots._classic._reasons import ClassicCase, awaited_seers
from werewolf.bots._cues import cues_for
from werewolf.bots._doubts import doubt
from werewolf.bots._replying import ask_to_tap, having_said, reply
from werewolf.bots._skill import Skill
from werewolf.bots._speech import Speech
from werewolf.bots._voice import Voice
from werewolf.bots._vows import is_mute, vows_in

_MOST_REPEATED = 3  # Of a Seer's answers.
_GESTURES, _GESTURES_BESIDE_A_MUTE = 0.08, 0.25


def speak(situation: Situation, skill: Skill, rng: Random) -> Remark | None:
    mind, vows = Mind(situation, skill), vows_in(situation.view)
    if mind.you not in mind.living or not mind.standing.is_day:
        return None
    if is_mute(mind.view):
        return _mime(mind, Voice(situation, rng), rng)
    # Everyone says the Alpha's word, and at once, since the day may close at any moment.
    spoken = [each.text for each in situation.today if each.by == mind.you] if vows else []
    owed = next((vow.word for vow in vows if vow.word and not any(map(vow.settled_by, spoken))), None)
    voice = Voice(situation, rng, owed)
    cues = cues_for(mind.floor)
    steps = (_proclaim, _claim, _answer, *(() if cues else (_doubt, _greet_the_day, _ask, _argue)))
    remark = next(filter(None, (step(mind, voice, rng) for step in steps)), None)
    if cues:
        case = ClassicCase(Mind(having_said(situation, remark), skill) if remark else mind)
        remark = reply(case, voice, cues, remark)
    if owed:
        remark = remark or Remark(mind.you)
        return reworded(remark, voice.with_the_word(words_of(remark)))
    gestures = _GESTURES_BESIDE_A_MUTE if Vow() in vows else _GESTURES
    if remark and all(map(is_bots, cues)) and _can_be_mimed(remark, mind) and rng.random() < gestures:
        return _as_gesture(remark)
    return remark


def _can_be_mimed(remark: Remark, mind: Mind) -> bool:
    """A gesture gives no ground, so it will not do for agreeing, or for a change of mind."""
    if remark.claim or remark.retracts or remark.to or bool(remark.accuses) == remark.denies:
        return False
    return remark.denies or not (mind.floor.allies(remark.accuses) or mind.you in mind.floor.stances)


def _mime(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if cues := cues_for(mind.floor, volunteers=False):
        remark = reply(ClassicCase(mind), voice, cues, None)
    elif (remark := _argue(mind, voice, rng)) and not _can_be_mimed(remark, mind):
        return None
    return remark and _as_gesture(remark)


def _as_gesture(remark: Remark) -> Remark:
    if remark.denies:
        return Remark(remark.by, gesture="shake", denies=True, answers=remark.answers)
    gesture = "point" if remark.accuses else "shrug"
    return Remark(remark.by, gesture=gesture, accuses=remark.accuses, answers=remark.answers)


def _proclaim(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if not due_proclamation(mind):
        return None
    claim = mind.findings
    return worded(mind.you, voice.claim(claim, _lead(mind, claim)), claim, proclaims=True)


def _lead(mind: Mind, claim: Claim) -> str:
    if mind.told and mind.told.role == claim.role:
        return "report" if claim.targets else "again"
    if claim.role == CLEAR:
        return "confess"
    return "counter" if mind.rivals(claim) else "plead" if mind.in_danger else "reveal"


def _claim(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    claim = due_claim(mind, rng)
    if claim is None:
        return None
    found = [name for name, card in zip(claim.targets, claim.saw, strict=False) if card == WOLF]
    name = found[-1] if found and claim.saw[-1] == WOLF and found[-1] in mind.living else None
    return worded(mind.you, voice.claim(claim, _lead(mind, claim), mind.told), claim, accuses=name)


def _answer(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    """Until it is time to come forward, everyone is a Villager: anything else would tell the wolves where to bite."""
    if not mind.floor.owes_answer():
        return None
    claim = mind.told or Claim(mind.you, CLEAR)
    if len(claim.targets) > _MOST_REPEATED:
        return worded(mind.you, voice.line("told-all", card=voice.card(claim.role)), claim)
    return worded(mind.you, voice.claim(claim, "again" if mind.told else None), claim)


def _doubt(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    claims = mind.floor.claims.values()
    for card in mind.gifted if len(claims) > 1 else ():
        rivals = [claim for claim in claims if claim.role == card]
        names = tuple(claim.by for claim in rivals)
        # Those in the quarrel have said their piece by claiming.
        if len(rivals) > mind.view.deck.count(card) and mind.you not in names and not mind.floor.is_doubted(names):
            return doubt(rivals, mind.view, voice)
    return None


def _greet_the_day(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    """Whoever speaks first remarks on the night."""
    if mind.floor.today:
        return None
    events = mind.view.events
    fell = max(index for index, event in enumerate(events) if event.kind == "night-fell")
    news: dict[str, tuple[str, ...]] = {}
    for event in events[fell:]:  # A shot's victim is told of apart from the night's.
        news[event.kind] = news.get(event.kind, ()) + event.at
    if news.get("revived"):
        key = "news-back-myself" if mind.you in news["revived"] else "news-back"
        return worded(mind.you, voice.line(key, names=news["revived"]))
    if died := news.get("died"):
        return worded(mind.you, voice.line("news-died" if len(died) == 1 else "news-deaths", names=died))
    return worded(mind.you, voice.line("news-saved" if "saved" in news else "news-quiet"))


def _ask(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    untold = [player for player in mind.working_seers if player in mind.living and not mind.floor.claims[player].saw]
    for player in (*awaited_seers(mind), *untold):
        if not mind.floor.times_asked(player):
            return worded(mind.you, voice.line("ask-findings", name=player), asks=(player,))
    return ask_to_tap(ClassicCase(mind), voice)


def _argue(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    speech = Speech(ClassicCase(mind), voice)
    last_call(speech)
    take_stance(speech)
    return speech.remark()
