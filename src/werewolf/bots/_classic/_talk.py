"""What to say next. Every card goes through the same steps in the same order, so the talk itself is no tell."""

from random import Random

from werewolf._engine import Claim, Vow
from werewolf._talk.remarks import Remark, reworded, worded, words_of
from werewolf.bots._bot import Situation
from werewolf.bots._classic._claims import due_claim, due_proclamation
from werewolf.bots._classic._knowledge import CLEAR, WOLF
from werewolf.bots._classic._mind import Mind
from werewolf.bots._classic._reasons import FIRST_HAND, reason
from werewolf.bots._doubts import doubt
from werewolf.bots._skill import Skill
from werewolf.bots._voice import Voice
from werewolf.bots._vows import is_mute, vows_in

_MOST_ECHOES = 3  # The votes are there for all to see, so not everyone needs to say that they agree.
_MOST_SUSPECTS = 3
_MOST_REPEATED = 3  # Of a Seer's answers.
_GESTURES, _GESTURES_BESIDE_A_MUTE = 0.08, 0.25
_WORTH_HEARING = 0.6  # A Seer who is likelier than this to be a wolf is not waited for.


def speak(situation: Situation, skill: Skill, rng: Random) -> Remark | None:
    mind, vows = Mind(situation, skill), vows_in(situation.view)
    if mind.you not in mind.living or not mind.standing.is_day:
        return None
    if is_mute(mind.view):
        return _mime(mind, Voice(situation, rng))
    # Everyone says the Alpha's word, and at once, since the day may close at any moment.
    spoken = [each.text for each in situation.today if each.by == mind.you]
    owed = next((vow.word for vow in vows if vow.word and not any(map(vow.settled_by, spoken))), None)
    voice = Voice(situation, rng, owed)
    steps = (_proclaim, _claim, _answer, _doubt, _greet_the_day, _ask_the_seer, _argue)
    remark = next(filter(None, (step(mind, voice, rng) for step in steps)), None)
    if owed:
        remark = remark or Remark(mind.you)
        return reworded(remark, voice.with_the_word(words_of(remark)))
    gestures = _GESTURES_BESIDE_A_MUTE if Vow() in vows else _GESTURES
    if remark and bool(remark.accuses) != remark.denies and not remark.claim and rng.random() < gestures:
        return _as_gesture(remark)
    return remark


def _mime(mind: Mind, voice: Voice) -> Remark | None:
    if mind.floor.owes_answer():
        return Remark(mind.you, gesture="shrug")
    remark = _protest(mind, voice) or _take_stance(mind, voice)
    return remark and _as_gesture(remark)


def _as_gesture(remark: Remark) -> Remark:
    return Remark(
        remark.by, accuses=remark.accuses, denies=remark.denies, gesture="shake" if remark.denies else "point"
    )


def _proclaim(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    if not due_proclamation(mind):
        return None
    claim = mind.findings
    return worded(mind.you, voice.claim(claim, _lead(mind, claim)), claim, proclaims=True)


def _lead(mind: Mind, claim: Claim) -> str:
    if mind.told and mind.told.role == claim.role:
        return "report" if claim.targets else "again"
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
    for card in mind.gifted:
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


def _awaited_seers(mind: Mind) -> list[str]:
    reported = {remark.by for remark in mind.floor.today if remark.claim}
    due = [player for player in mind.working_seers if player in mind.living]
    return [player for player in due if player not in reported and mind.odds.wolf[player] < _WORTH_HEARING]


def _ask_the_seer(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    for player in _awaited_seers(mind):
        if not mind.floor.times_asked(player):
            return worded(mind.you, voice.line("ask-findings", name=player), asks=(player,))
    return None


def _protest(mind: Mind, voice: Voice) -> Remark | None:
    accuser = mind.floor.accuser()
    # Whoever has just come forward has protested enough.
    if (
        not accuser
        or mind.courts_the_vote
        or any(remark.claim and remark.claim.role != CLEAR for remark in mind.floor.mine)
    ):
        return None
    if witnesses := [player for player in mind.witnesses(mind.you) if player in mind.living]:
        return worded(mind.you, voice.line("deny-seer", name=witnesses[0]), denies=True)
    key = "deny-back" if accuser == mind.suspect() else "deny"
    return worded(mind.you, voice.line(key, name=accuser), denies=True)


def _take_stance(mind: Mind, voice: Voice) -> Remark | None:
    floor = mind.floor
    if not floor.may_change_mind() or (_awaited_seers(mind) and not mind.situation.votes):
        return None
    before = floor.stances.get(mind.you)
    if not before and len(floor.stances) >= _MOST_ECHOES * _MOST_SUSPECTS:
        return None
    name = mind.suspect()
    if name is None or (before and before.accuses == name):
        return None
    allies = floor.allies(name)
    if len(allies) >= _MOST_ECHOES and not before:
        return None
    key, other = reason(mind, name)
    if allies and key not in FIRST_HAND and not floor.accuser():
        words = voice.line(floor.agreement(name), name=name, ally=allies[0])
    else:
        words = voice.line(f"accuse-{key}", name=name, other=other)
    return worded(mind.you, words, accuses=name)


def _argue(mind: Mind, voice: Voice, rng: Random) -> Remark | None:
    """Protests if accused, and in the same breath says how to vote."""
    protest, stance = _protest(mind, voice), _take_stance(mind, voice)
    if protest and stance:
        return reworded(stance, words_of(protest) + words_of(stance), denies=True)
    return protest or stance
