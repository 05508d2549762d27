"""Taking a side, changing it, and standing up for oneself. It never agrees without a ground."""

from werewolf.bots._case import Ground
from werewolf.bots._speech import Speech

_FIRST_HAND = ("has-mine", "seen-by-me", "given-by-me", "rival", "framed")  # Worth saying though others already have.
_UNEXPLAINED = ("weakest", "likely", "hunch")  # Their lines name a suspect and no more.
# Not everyone needs to say that they agree, least of all at a big table, where people could not get a word in.
_MOST_VOICES, _MOST_VOICES_IN_A_CROWD, _CROWD = 3, 2, 7
_MOST_STANCES = 6


def take_stance(speech: Speech, prompted: bool = False) -> None:
    """If it has a new one. When `prompted` by a person, it speaks however many have."""
    case, floor = speech.case, speech.case.floor
    before = floor.stances.get(case.you)
    if speech.meant.accuses or speech.meant.circle or case.waits or not (prompted or floor.may_change_mind()):
        return
    if not (before or prompted) and len(floor.stances) >= _MOST_STANCES:
        return
    name = case.stance()
    if (before and before.accuses == name) or (name is None and not case.circles):
        return
    allies = floor.allies(name)
    most = _MOST_VOICES if len(case.others) < _CROWD else _MOST_VOICES_IN_A_CROWD
    if len(allies) >= most and not (before or prompted):
        return
    if name is None:
        propose_circle(speech)
        return
    ground = case.against(name)
    if before:
        change_mind(speech, name, ground)
    elif ground.is_firm and allies and ground.kind not in _FIRST_HAND and not speech.meant.denies:
        agree(speech, name, ground)
    elif ground.is_firm or not (allies or name in floor.excused or len(floor.backing) > bool(ground.chain)):
        accuse(speech, name, ground)


def accuse(speech: Speech, name: str, ground: Ground) -> None:
    if speech.listener in (name, ground.other):  # The short lines would talk past them.
        speech.tell("suspect" if ground.is_firm else "suspect-faintly", name, accuses=name)
        explain(speech, ground)
        return
    speech.say(f"accuse-{ground.kind}" if ground.chain else "accuse-guess", {"accuses": name}, **_who(name, ground))
    if ground.kind in _UNEXPLAINED:
        speech.argue(ground.chain)


def _who(name: str, ground: Ground) -> dict[str, str]:
    return {"name": name, "other": ground.other}


def explain(speech: Speech, ground: Ground) -> None:
    if ground.chain:
        speech.argue(ground.chain)
    else:
        speech.say("no-ground")


def agree(speech: Speech, name: str, ground: Ground) -> None:
    """A person is given the whole chain. Among bots, a line that holds the ground will do."""
    floor = speech.case.floor
    if name == speech.listener or not (speech.listener or ground.kind in _UNEXPLAINED):
        accuse(speech, name, ground)
        return
    allies = floor.allies(name)
    key = "echo" if floor.today[-1].accuses == name or not allies else "agree"
    speech.say(key, {"accuses": name}, name=name, ally=next(iter(allies), name))
    speech.argue(ground.chain)


def change_mind(speech: Speech, name: str, ground: Ground) -> None:
    """It says what has cleared the old suspect, or what tells against the new one."""
    case = speech.case
    old = case.floor.stances[case.you].accuses
    cleared = case.cleared(old) if old else ()
    if ground.is_firm:
        speech.tell("moved", name, accuses=name)
        speech.argue(ground.chain)
    elif case.floor.promise:
        speech.tell("moved", name, accuses=name)
        if not cleared and case.floor.allies(name):
            speech.say("no-split")
        else:
            speech.argue(cleared or ground.chain)
    elif old:
        speech.tell("cleared" if cleared else "dropped", old, retracts=True, about=old)
        speech.argue(cleared)
    else:
        speech.say("circle-dropped", {"retracts": True})


def propose_circle(speech: Speech) -> None:
    case = speech.case
    before, allies = case.floor.stances.get(case.you), case.floor.allies(None)
    if before and before.accuses:
        speech.tell("cleared" if case.cleared(before.accuses) else "dropped", before.accuses)
    speech.say("circle-agree" if allies else "circle-sure" if case.odds.no_wolf > 0.9 else "circle", {"circle": True})
    speech.argue(case.calm()[-1:] if allies and not speech.listener else case.calm())


def defend(speech: Speech, accuser: str) -> None:
    """With a ground that it has not given today, while it has one."""
    case = speech.case
    if speech.meant.denies:
        return
    key, name = case.protest(accuser)
    speech.say(key, {"denies": True}, name=name)
    chains = list(dict.fromkeys(case.rebuttals()))
    speech.argue(chains[sum(remark.denies for remark in case.floor.mine) % len(chains)])
