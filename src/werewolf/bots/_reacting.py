"""What a bot makes of a person's claim, accusation, word for somebody or proposal."""

from itertools import dropwhile

from werewolf._talk.remarks import Remark, is_bots, is_lost
from werewolf.bots._answering import clash_among, has_moved, is_worrying, say_nobody, say_opinion, say_suspect, warn
from werewolf.bots._arguing import agree, explain, take_stance
from werewolf.bots._case import MOST_NAMED, Case, Clash, Point
from werewolf.bots._cues import MOST_ASKED_TO_TAP
from werewolf.bots._doubts import doubt
from werewolf.bots._speech import Speech


def react(speech: Speech, cue: Remark) -> None:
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
    elif is_lost(cue) and (cue in case.floor.missed or not speech.words):
        asks = cue.by in case.floor.excused and case.floor.times_told_to_tap(cue.by) < MOST_ASKED_TO_TAP
        speech.line("tap-lost" if asks else "lost", {"asks": (cue.by,) * asks}, name=cue.by)


def _weigh_claim(speech: Speech, cue: Remark) -> None:
    case, floor, name = speech.case, speech.case.floor, cue.by
    if name not in floor.claims:
        speech.line("withdrawn", {"asks": (name,)}, name=name)
        return
    clashes = _untold_clashes(case, name)
    if speech.meant.claim:  # Its own claim is enough to read at once, beside a word on theirs.
        if clashes:
            _sum_up(speech, clashes[0])
        else:
            speech.open_with("noted", name=name)
        return
    if clashes and len({claim.role for claim in clashes[0]}) == 1 < len(clashes[0]):
        _sum_up(speech, clashes[0])
    elif clashes:
        _point_out(speech, clashes[0], "objection")
    before, stance = floor.stances.get(case.you), case.stance()
    moves = before and (before.accuses != stance or case.you in floor.lapsed)
    if (moves and not clashes) or (stance and stance in (name, cue.accuses) and case.against(stance).is_firm):
        if not clashes and stance not in (name, cue.accuses) and case.you not in floor.lapsed:
            speech.line("noted", name=name)
        take_stance(speech, prompted=True)
    if clashes or speech.meant.accuses or speech.meant.retracts or speech.meant.circle:
        return
    ground = case.against(name)
    if cue.accuses in case.others and is_worrying(case, cue.accuses, theirs := case.against(cue.accuses)):
        warn(speech, cue.accuses, theirs)
    elif floor.aims.get(case.you) == name == stance:
        speech.line("unmoved", {"accuses": name}, name=name)
    elif is_worrying(case, name, ground):
        warn(speech, name, ground)
    elif cleared := case.cleared(name):
        speech.line("believe", {"trusts": name}, name=name)
        speech.argue(cleared)
    else:
        speech.line("noted", name=name)
        speech.argue((Point("unclashed", (name,)),) if case.is_uncontradicted(name) else ())


def _untold_clashes(case: Case, name: str) -> list[Clash]:
    """Less those that bots have pointed out since this player first claimed their card."""
    role, talk = case.floor.claims[name].role, (each.remark for each in case.situation.heard)
    later = dropwhile(lambda each: not (each.by == name and each.claim and each.claim.role == role), talk)
    told = [{*each.doubts} for each in later if is_bots(each)]
    return [clash for clash in case.clashes_of(name) if {claim.by for claim in clash} not in told]


def _sum_up(speech: Speech, clash: Clash) -> None:
    """In one sentence."""
    speech.include(doubt(clash, speech.case.view, speech.voice), speech.case.contradiction(clash))


def _point_out(speech: Speech, clash: Clash, lead: str) -> None:
    speech.line(lead, {"doubts": tuple(claim.by for claim in clash)}, name=speech.listener or "")
    speech.argue(speech.case.contradiction(clash))


def _weigh_contradiction(speech: Speech, names: tuple[str, ...]) -> None:
    case = speech.case
    if clash := clash_among(case, names):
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
        say_opinion(speech, name)
        return
    ground, stance = case.against(name), case.stance()
    if ground.is_firm and stance == name:
        if not has_moved(speech, name):
            agree(speech, name, ground)
    elif cleared := case.cleared(name):
        speech.about("disagree", name, trusts=name)
        speech.argue(cleared)
    elif is_worrying(case, name, ground):
        warn(speech, name, ground)
    else:
        _ask_why(speech, "ask-why", name)


def _weigh_trust(speech: Speech, name: str) -> None:
    case = speech.case
    if name not in case.others or name == speech.listener:
        say_opinion(speech, name)
    elif cleared := case.cleared(name):
        speech.about("trust-too", name, trusts=name)
        speech.argue(cleared)
    elif is_worrying(case, name, ground := case.against(name)):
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
        say_nobody(speech)
    elif case.waits:
        speech.line("too-early")
    else:
        speech.line("circle-no", name=speech.listener or "")
        say_suspect(speech)


def _weigh_denial(speech: Speech, name: str) -> None:
    case = speech.case
    if case.floor.aims.get(case.you) == name == case.stance():
        speech.line("unmoved", {"accuses": name}, name=name)
        explain(speech, case.against(name))
    else:
        say_opinion(speech, name)
