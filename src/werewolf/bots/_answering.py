"""The answer to a question, in either game."""

from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._talk.remarks import Remark
from werewolf.bots._arguing import change_mind, defend, explain, propose_circle, rebut
from werewolf.bots._case import MOST_NAMED, Case, Clash, Ground
from werewolf.bots._speech import Speech
from werewolf.bots._summary import sum_up

_WORRYING = 0.7  # Somebody this likely a wolf, as a share of the likeliest, is worth a word of warning.


def answer(speech: Speech, cue: Remark) -> None:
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
        (_account_for if cue.question == "why" else say_opinion)(speech, cue.about)
    elif cue.question == "why":
        _say_why(speech)
    else:
        say_suspect(speech)


def _is_repeat(case: Case, cue: Remark) -> bool:
    """Whether it has answered this player the same, with nothing claimed or changed since."""
    asked = False
    for remark in case.floor.since(lambda remark: remark.claim):
        if remark.by == cue.by and (remark.question, remark.about, remark.to) == (cue.question, cue.about, cue.to):
            asked = remark is not cue
        elif asked and remark.by == case.you and remark.answers == cue.by:
            return remark.accuses in (None, case.stance())
    return False


def has_moved(speech: Speech, name: str | None) -> bool:
    """If so, it says that it has, and why."""
    case = speech.case
    before = case.floor.stances.get(case.you)
    if name is None or not before or before.accuses == name:
        return False
    change_mind(speech, name, case.against(name))
    return True


def say_suspect(speech: Speech) -> None:
    case, floor = speech.case, speech.case.floor
    name = case.stance()
    if has_moved(speech, name):
        if speech.meant.retracts:
            speech.line("nothing")
        return
    if name is None:
        say_nobody(speech)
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


def say_nobody(speech: Speech) -> None:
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
        say_nobody(speech)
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
        clash = clash_among(case, last.doubts)
        if name := last.accuses or last.about or last.trusts:
            _account_for(speech, name)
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
    say_suspect(speech)


def _account_for(speech: Speech, name: str) -> None:
    """If it no longer holds to a charge, it says what lay behind it, and otherwise what it thinks now."""
    case, heard = speech.case, speech.case.situation.heard
    charges = [each for each in case.floor.mine if each.accuses == name]
    if not charges or name not in case.others or case.stance() == name:
        say_opinion(speech, name)
        return
    made = next(at for at, each in enumerate(heard) if each.remark is charges[-1])
    ground = case.given(replace(case.situation, heard=heard[: made + 1])).against(name)
    kind = "silent" if ground.kind == "silent" and name in case.floor.claims else "firm" if ground.is_firm else "guess"
    speech.about(f"was-{kind}", name, about=name, retracts=case.floor.stances.get(case.you) is charges[-1])
    speech.argue(ground.gist or ground.chain if kind == "firm" else ())


def say_opinion(speech: Speech, name: str) -> None:
    case, floor = speech.case, speech.case.floor
    if name not in case.others:
        speech.about("gone", name)
        ground = case.against(name)
        explain(speech, ground if ground.is_firm else replace(ground, chain=next(case.in_favour(name), ())))
        return
    stance, before = case.stance(), floor.stances.get(case.you)
    ground, accused = case.against(name), bool(before and before.accuses == name)
    if accused and stance != name:
        say_suspect(speech)
    elif stance == name and (accused or ground.is_firm):
        if not has_moved(speech, name):
            speech.about("suspect" if ground.is_firm else "suspect-faintly", name, accuses=name)
            explain(speech, ground)
    elif cleared := case.cleared(name):
        speech.about("trust", name, trusts=name)
        speech.argue(cleared)
    elif is_worrying(case, name, ground):
        warn(speech, name, ground)
    else:
        speech.about("blank", name)
        if name in floor.excused:
            speech.about("unheard", name)


def warn(speech: Speech, name: str, ground: Ground) -> None:
    speech.about("wary", name, about=name)
    speech.argue((*ground.chain, *speech.case.reservation(name)))


def is_worrying(case: Case, name: str, ground: Ground) -> bool:
    wolf = case.odds.wolf
    near = wolf[name] >= _WORRYING * max(map(wolf.__getitem__, case.others))
    return ground.is_firm and wolf[name] > 0 and bool(near or case.clashes_of(name))


def clash_among(case: Case, names: Sequence[str]) -> Clash | None:
    """The one that takes in most of them, and fewest besides."""

    def shared(clash: Clash) -> int:
        return sum(claim.by in names for claim in clash)

    clashes = [clash for clash in case.clashes if len(clash) <= MOST_NAMED and shared(clash) >= min(len(names), 2) > 0]
    return max(clashes, key=lambda clash: (shared(clash), -len(clash)), default=None)
