"""The reply to a question, an accusation, a word for somebody or a claim, in either game."""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._talk.remarks import Remark, is_bots, is_lost
from werewolf.bots._arguing import agree, change_mind, defend, explain, propose_circle, rebut, take_stance
from werewolf.bots._bot import Heard, Situation
from werewolf.bots._case import MOST_NAMED, Case, Clash, Ground, Point
from werewolf.bots._cues import MOST_ASKED_TO_TAP
from werewolf.bots._speech import Speech
from werewolf.bots._summary import sum_up
from werewolf.bots._voice import Voice

_WORRYING = 0.7  # Somebody this likely a wolf, as a share of the likeliest, is worth a word of warning.


def having_said(situation: Situation, remark: Remark) -> Situation:
    return replace(situation, heard=(*situation.heard, Heard(situation.round, remark)))


def reply(case: Case, voice: Voice, cues: Sequence[Remark], claim: Remark | None) -> Remark | None:
    """A `claim` that is due comes first, and `case` takes it as made, so that the rest can build on it."""
    listener = cues[0].by
    if claim and is_bots(cues[0]) and all(cue.accuses != case.you for cue in cues):
        return replace(claim, answers=listener)
    speech = Speech(case, voice, cues[0])
    if claim:
        speech.include(claim)
    for cue in cues:
        if case.you == cue.accuses or (cue.doubts == (case.you,) and not is_bots(cue)):
            defend(speech, listener)
            if not speech.in_full:  # A person has a whole chain to read, so the rest can wait a turn.
                take_stance(speech)
        elif not is_bots(cue) and not (cue.question and speech.words):
            _react(speech, cue)
        if cue.question and (case.you in cue.to or not cue.to):
            _answer(speech, cue)
    if not speech.words:
        speech.line("noted", name=listener)
    return speech.remark()


def ask_to_tap(case: Case, voice: Voice) -> Remark | None:
    """Once, and once more if the table turns on them."""
    floor = case.floor
    for player in floor.excused:
        asked = floor.times_told_to_tap(player)
        if asked < MOST_ASKED_TO_TAP and (not asked or (floor.backing[player] and not _just_asked(case, player))):
            names = tuple(each for each in floor.excused if floor.times_told_to_tap(each) == asked)[:MOST_NAMED]
            names = names if not asked else (player,)
            speech = Speech(case, voice)
            speech.line("tap-again" if asked else "tap", {"asks": names}, names=names, count=len(names))
            return speech.remark()
    return None


def _just_asked(case: Case, player: str) -> bool:
    """Nobody has accused them since."""
    return not any(remark.accuses == player for remark in case.floor.since(lambda remark: player in remark.asks))


def _answer(speech: Speech, cue: Remark) -> None:
    if cue.question == "summary":
        sum_up(speech)
        return
    if _is_repeat(speech.case, cue) and not speech.words:
        speech.line("weary", name=cue.by)
    if cue.about == speech.case.you:
        defend(speech, cue.by)
    elif cue.question == "vote":
        _say_vote(speech)
    elif cue.about:
        _say_opinion(speech, cue.about)
    elif cue.question == "why":
        _say_why(speech)
    else:
        _say_suspect(speech)


def _is_repeat(case: Case, cue: Remark) -> bool:
    """Whether it has answered this player the same, with nothing claimed or changed since."""
    asked = False
    for remark in case.floor.since(lambda remark: remark.claim):
        if remark.by == cue.by and (remark.question, remark.about, remark.to) == (cue.question, cue.about, cue.to):
            asked = remark is not cue
        elif asked and remark.by == case.you and remark.answers == cue.by:
            return remark.accuses in (None, case.stance())
    return False


def _has_moved(speech: Speech, name: str | None) -> bool:
    """If so, it says that it has, and why."""
    case = speech.case
    before = case.floor.stances.get(case.you)
    if name is None or not before or before.accuses == name:
        return False
    change_mind(speech, name, case.against(name))
    return True


def _say_suspect(speech: Speech) -> None:
    case, floor = speech.case, speech.case.floor
    name = case.stance()
    if _has_moved(speech, name):
        if speech.meant.retracts:
            speech.line("nothing")
        return
    if name is None:
        _say_nobody(speech)
        return
    ground = case.against(name)
    if ground.is_firm:
        speech.about("suspect", name, accuses=name)
        speech.argue(ground.chain)
    elif case.you in floor.stances or not (case.waits or floor.allies(name) or name in floor.excused):
        speech.about("suspect-faintly", name, accuses=name)
        explain(speech, ground)
    else:
        speech.line("too-early" if case.waits else "nothing")


def _say_nobody(speech: Speech) -> None:
    case = speech.case
    if not case.circles:
        speech.line("nothing")
    elif (before := case.floor.stances.get(case.you)) and before.circle:
        speech.line("vote-circle", {"circle": True})
        speech.argue(case.calm())
    else:
        propose_circle(speech)


def _say_vote(speech: Speech) -> None:
    case = speech.case
    name = case.stance()
    if name is None:
        _say_nobody(speech)
        return
    ground, before = case.against(name), case.floor.stances.get(case.you)
    if case.waits and 2 * len(case.floor.claims) <= len(case.others) and not (before or ground.is_firm):
        speech.line("too-early")
        return
    if before and before.accuses != name:
        speech.line("rethink")
    speech.about("vote-guard" if case.guards else "vote" if ground.is_firm else "vote-for-now", name, accuses=name)
    if not ground.is_firm and case.floor.allies(name) and not (before and before.accuses == name):
        speech.line("no-split")
    elif not (before and before.accuses == name):
        explain(speech, ground)


def _say_why(speech: Speech) -> None:
    """Of the last thing that it said, and could be asked the reason for."""
    case = speech.case
    for last in reversed(case.floor.mine):
        clash = _clash_among(case, last.doubts)
        if name := last.accuses or last.about or last.trusts:
            _say_opinion(speech, name)
        elif clash:
            speech.argue(case.contradiction(clash))
        elif last.denies and case.you not in case.floor.stances:
            rebut(speech)
        elif last is case.floor.mine[-1] and (last.asks or last.to):
            speech.line("why-ask")
        elif not last.circle:
            continue
        else:
            break
        return
    _say_suspect(speech)


def _say_opinion(speech: Speech, name: str) -> None:
    case, floor = speech.case, speech.case.floor
    if name not in case.others:
        speech.about("gone", name)
        ground = case.against(name)
        explain(speech, ground if ground.is_firm else replace(ground, chain=next(case.in_favour(name), ())))
        return
    stance, before = case.stance(), floor.stances.get(case.you)
    ground, accused = case.against(name), bool(before and before.accuses == name)
    if accused and stance != name:
        _say_suspect(speech)
    elif stance == name and (accused or ground.is_firm):
        if not _has_moved(speech, name):
            speech.about("suspect" if ground.is_firm else "suspect-faintly", name, accuses=name)
            explain(speech, ground)
    elif cleared := case.cleared(name):
        speech.about("trust", name, trusts=name)
        speech.argue(cleared)
    elif _is_worrying(case, name, ground):
        _warn(speech, name, ground)
    else:
        speech.about("blank", name)
        if name in floor.excused:
            speech.about("unheard", name)


def _warn(speech: Speech, name: str, ground: Ground) -> None:
    speech.about("wary", name, about=name)
    speech.argue((*ground.chain, *speech.case.reservation(name)))


def _is_worrying(case: Case, name: str, ground: Ground) -> bool:
    wolf = case.odds.wolf
    near = wolf[name] >= _WORRYING * max(map(wolf.__getitem__, case.others))
    return ground.is_firm and wolf[name] > 0 and bool(near or case.clashes_of(name))


def _react(speech: Speech, cue: Remark) -> None:
    """To what a person has put forward, the weightiest thing first."""
    case = speech.case
    if cue.claim:
        _weigh_claim(speech, cue)
    elif len(cue.doubts) > 1:
        _weigh_contradiction(speech, cue.doubts)
    elif name := cue.accuses or next(iter(cue.doubts), None):
        _weigh_accusation(speech, name)
    elif cue.trusts == case.you:
        speech.line("thanks", name=cue.by)
        speech.argue(() if speech.meant.claim else next(case.in_favour(case.you), ()))
    elif cue.trusts:
        _weigh_trust(speech, cue.trusts)
    elif cue.circle:
        _weigh_circle(speech)
    elif cue.denies:
        _weigh_denial(speech, cue.by)
    elif cue.retracts:
        speech.line("retracted", name=cue.by)
    elif is_lost(cue):
        asks = cue.by in case.floor.excused and case.floor.times_told_to_tap(cue.by) < MOST_ASKED_TO_TAP
        speech.line("tap-lost" if asks else "lost", {"asks": (cue.by,) * asks}, name=cue.by)


def _weigh_claim(speech: Speech, cue: Remark) -> None:
    case, floor, name = speech.case, speech.case.floor, cue.by
    if name not in floor.claims:
        speech.line("withdrawn", {"asks": (name,)}, name=name)
        return
    if clashes := case.clashes_of(name):
        _point_out(speech, clashes[0], "objection")
    before, stance = floor.stances.get(case.you), case.stance()
    moves = before and (before.accuses != stance or case.you in floor.lapsed)
    if (moves and not clashes) or (stance and stance in (name, cue.accuses) and case.against(stance).is_firm):
        if not clashes and stance != name and case.you not in floor.lapsed:
            speech.line("noted", name=name)
        take_stance(speech, prompted=True)
    if clashes or speech.meant.accuses or speech.meant.retracts or speech.meant.circle:
        return
    ground = case.against(name)
    if cue.accuses in case.others and _is_worrying(case, cue.accuses, theirs := case.against(cue.accuses)):
        _warn(speech, cue.accuses, theirs)
    elif _is_worrying(case, name, ground):
        _warn(speech, name, ground)
    elif cleared := case.cleared(name):
        speech.line("believe", {"trusts": name}, name=name)
        speech.argue(tuple(point for point in cleared if point.by != name))  # They have only just said it.
    else:
        speech.line("noted", name=name)
        speech.argue((Point("unclashed", (name,)),) if case.is_uncontradicted(name) else ())


def _point_out(speech: Speech, clash: Clash, lead: str) -> None:
    speech.line(lead, {"doubts": tuple(claim.by for claim in clash)}, name=speech.listener or "")
    speech.argue(speech.case.contradiction(clash))


def _clash_among(case: Case, names: Sequence[str]) -> Clash | None:
    """The one that takes in most of them, and fewest besides."""

    def shared(clash: Clash) -> int:
        return sum(claim.by in names for claim in clash)

    clashes = [clash for clash in case.clashes if len(clash) <= MOST_NAMED and shared(clash) >= min(len(names), 2) > 0]
    return max(clashes, key=lambda clash: (shared(clash), -len(clash)), default=None)


def _weigh_contradiction(speech: Speech, names: tuple[str, ...]) -> None:
    case = speech.case
    if clash := _clash_among(case, names):
        _point_out(speech, clash, "good-catch")
        take_stance(speech, prompted=True)
        suspect = case.floor.aims.get(case.you)
        if suspect and suspect in names and not (speech.meant.accuses or speech.meant.retracts or speech.meant.circle):
            speech.about("suspect", suspect, accuses=suspect)
    elif silent := [name for name in names if name not in case.floor.claims]:
        speech.line("no-clash", name=speech.listener or "")
        speech.argue((Point("silent", tuple(silent[:1])),) if silent[0] != case.you else ())
    else:
        speech.line("no-clash", name=speech.listener or "")
        speech.argue(tuple(case.testimony(case.floor.claims[name])[0] for name in names[:MOST_NAMED]))


def _weigh_accusation(speech: Speech, name: str) -> None:
    case = speech.case
    if name not in case.others or name == speech.listener:
        _say_opinion(speech, name)
        return
    ground, stance = case.against(name), case.stance()
    if ground.is_firm and stance == name:
        if not _has_moved(speech, name):
            agree(speech, name, ground)
    elif cleared := case.cleared(name):
        speech.about("disagree", name, trusts=name)
        speech.argue(cleared)
    elif _is_worrying(case, name, ground):
        _warn(speech, name, ground)
    else:
        _ask_why(speech, "ask-why", name)


def _weigh_trust(speech: Speech, name: str) -> None:
    case = speech.case
    if name not in case.others or name == speech.listener:
        _say_opinion(speech, name)
    elif cleared := case.cleared(name):
        speech.about("trust-too", name, trusts=name)
        speech.argue(cleared)
    elif _is_worrying(case, name, ground := case.against(name)):
        speech.about("distrust", name, about=name)
        speech.argue(ground.chain)
    else:
        _ask_why(speech, "ask-why-trust", name)


def _ask_why(speech: Speech, key: str, name: str) -> None:
    """The table asks each person once about each player."""
    to = (speech.listener or "",)
    if any(is_bots(each) and (each.to, each.about) == (to, name) for each in speech.case.floor.today):
        speech.about("unconvinced", name, about=name)
    else:
        speech.line(key, {"question": "why", "to": to, "about": name}, name=name, asker=to[0])


def _weigh_circle(speech: Speech) -> None:
    case = speech.case
    name = case.stance()
    if name is None:
        _say_nobody(speech)
    elif case.waits:
        speech.line("too-early")
    else:
        speech.line("circle-no", name=speech.listener or "")
        _say_suspect(speech)


def _weigh_denial(speech: Speech, name: str) -> None:
    case = speech.case
    if case.floor.aims.get(case.you) == name == case.stance() and case.against(name).is_firm:
        speech.line("unmoved", {"accuses": name}, name=name)
        explain(speech, case.against(name))
    else:
        _say_opinion(speech, name)
