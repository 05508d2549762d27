"""Taking a side, changing it, and standing up for oneself. It never agrees without a ground."""

from werewolf._talk.turns import had_last_call
from werewolf.bots._case import Case, Chain, Ground
from werewolf.bots._characters import character_of
from werewolf.bots._speech import Speech

_FIRST_HAND = ("has-mine", "seen-by-me", "given-by-me", "rival", "framed")  # Worth saying though others already have.
_UNEXPLAINED = ("weakest", "likely", "hunch")  # Their lines name a suspect and no more.
# Not everyone needs to say that they agree, least of all at a big table, where people could not get a word in.
_MOST_VOICES, _MOST_VOICES_IN_A_CROWD = 3, 2
_HANGS_BACK = 0.45  # How often, with no firm ground: from never for the hastiest, to twice this.
_MOST_STANCES = 4
_BRIEF = 2  # Sentences of a chain, among bots.


def take_stance(speech: Speech, prompted: bool = False) -> None:
    """If it has a new one. When `prompted` by a person, it speaks however many have."""
    case, floor = speech.case, speech.case.floor
    before = floor.stances.get(case.you)
    if speech.meant.accuses or speech.meant.circle or case.waits or not (prompted or floor.may_change_mind()):
        return
    if not (before or prompted) and len(floor.stances) >= _MOST_STANCES:
        return
    name = case.stance()
    lapsed = case.you in floor.lapsed
    if (before and before.accuses == name and not lapsed) or (name is None and not case.circles):
        return
    allies = floor.allies(name)
    most = _MOST_VOICES_IN_A_CROWD if floor.is_crowded else _MOST_VOICES
    most = max(_MOST_VOICES_IN_A_CROWD, most + round(character_of(case.situation).pliancy))
    if len(allies) >= most and not (before or prompted):
        return
    if name is None:
        propose_circle(speech)
        return
    ground = case.against(name)
    if before and lapsed and not ground.is_firm:
        speech.line("lapsed", {"retracts": True}, name=before.accuses or "")
    elif before and before.accuses == name:
        accuse(speech, name, ground)
    elif before:
        # A guess that has merely been outvoted is not worth taking back.
        if ground.is_firm or prompted or floor.promise or not before.accuses or case.cleared(before.accuses):
            change_mind(speech, name, ground)
    elif ground.is_firm and allies and ground.kind not in _FIRST_HAND and not speech.meant.denies:
        agree(speech, name, ground)
    elif ground.is_firm or (_may_guess(case, name, ground) and (prompted or not _hangs_back(case))):
        accuse(speech, name, ground)


def last_call(speech: Speech) -> None:
    """Open votes are cast without a word, so a person whom they turn on is told, once, and why."""
    case, floor = speech.case, speech.case.floor
    voted = {name for vote in case.situation.votes.values() for name in vote.targets if name in floor.people}
    if not voted or (name := case.stance()) not in voted or floor.backing[name] < max(floor.backing.values()):
        return
    if had_last_call(floor.today, name):
        return
    speech.listener, ground = name, case.against(name)
    speech.line("last-call", {"accuses": name, "to": (name,)}, name=name)
    if ground.is_firm:
        speech.argue(ground.gist or ground.chain)
    else:
        speech.line("no-split" if floor.allies(name) else "no-ground")


def _may_guess(case: Case, name: str, ground: Ground) -> bool:
    """Somebody has to start. A second guess needs something behind it, and more than having been accused."""
    backing = case.floor.backing
    if name in backing or name in case.floor.excused:
        return False
    return not backing or (len(backing) == 1 and bool(ground.chain) and case.you not in backing)


def _hangs_back(case: Case) -> bool:
    """Whether it leaves the first guess of the day to somebody hastier."""
    haste = character_of(case.situation).haste
    return not case.floor.aims and case.floor.lot(f"{case.you} first") < _HANGS_BACK * (1 - haste)


def accuse(speech: Speech, name: str, ground: Ground) -> None:
    if speech.in_full:
        speech.about("suspect" if ground.is_firm else "suspect-faintly", name, accuses=name)
        explain(speech, ground)
        return
    speech.line(f"accuse-{ground.kind if ground.chain else 'guess'}", {"accuses": name}, name=name, other=ground.other)
    if ground.kind in _UNEXPLAINED and (ground.is_firm or not speech.meant.denies):
        speech.argue(ground.gist or ground.chain)


def _told(speech: Speech, ground: Ground) -> Chain:
    return ground.chain if speech.in_full else ground.gist or ground.chain


def explain(speech: Speech, ground: Ground) -> None:
    if ground.chain:
        speech.argue(ground.chain)
    else:
        speech.line("no-ground")


def agree(speech: Speech, name: str, ground: Ground) -> None:
    """A person is given the whole chain. Among bots, a line that holds the ground will do."""
    floor = speech.case.floor
    if name == speech.listener or not (speech.in_full or ground.kind in _UNEXPLAINED):
        accuse(speech, name, ground)
        return
    allies = floor.allies(name)
    key = "echo" if floor.today[-1].accuses == name or not allies or allies[0] == speech.listener else "agree"
    speech.line(key, {"accuses": name}, name=name, ally=next(iter(allies), name))
    speech.argue(_told(speech, ground))


def change_mind(speech: Speech, name: str, ground: Ground) -> None:
    """It says what has cleared the old suspect, or what tells against the new one."""
    case = speech.case
    old = case.floor.stances[case.you].accuses
    cleared, allies = case.cleared(old) if old else (), case.floor.allies(name)
    if ground.is_firm and allies and not (case.floor.has_news() or speech.meant.claim):
        speech.line("rally")
        accuse(speech, name, ground)
    elif ground.is_firm and not speech.in_full and ground.kind not in _UNEXPLAINED:
        speech.line("rethink")
        accuse(speech, name, ground)
    elif ground.is_firm:
        if allies and not speech.in_full:
            speech.line("switch", {"accuses": name}, name=name, ally=allies[0])
        else:
            speech.about("moved", name, accuses=name)
        speech.argue(_told(speech, ground))
    elif case.floor.promise:
        if old and cleared:
            speech.about("cleared", old)
            speech.argue(cleared)
        speech.about("vote-for-now" if cleared else "moved", name, accuses=name)
        if allies:
            speech.line("no-split")
        else:
            explain(speech, ground)
    elif old:
        speech.about("cleared" if cleared else "dropped", old, retracts=True, about=old)
        speech.argue(cleared)
    else:
        speech.line("circle-dropped", {"retracts": True})


def propose_circle(speech: Speech) -> None:
    case = speech.case
    before, allies = case.floor.stances.get(case.you), case.floor.allies(None)
    if before and before.accuses:
        speech.line("rethink")
    speech.line("circle-agree" if allies else "circle-sure" if case.odds.no_wolf > 0.9 else "circle", {"circle": True})
    speech.argue(case.calm() if speech.in_full or not allies else case.calm()[-1:])


def defend(speech: Speech, accuser: str) -> None:
    case = speech.case
    if speech.meant.denies:
        return
    key, name = case.protest(accuser)
    if not any(each.by == accuser and case.you in (each.accuses, *each.doubts) for each in case.floor.today):
        key = "deny-vote"
    speech.line(key, {"denies": True}, name=name)
    if not speech.meant.claim:  # Coming forward is ground enough.
        rebut(speech)


def rebut(speech: Speech) -> None:
    """With a ground that it has not given today, while it has one. What its accuser has claimed comes first."""
    case = speech.case
    chains = [chain for chain in dict.fromkeys(case.rebuttals()) if not speech.has_said(chain)]
    given = sum(remark.denies for remark in case.floor.mine)
    if not speech.in_full:
        chains = [chain for chain in chains if len(chain) <= _BRIEF + (not given)] or chains
    turn = given % max(len(chains), 1)
    chains = sorted(chains[turn:] + chains[:turn], key=lambda chain: all(each.by != speech.listener for each in chain))
    speech.argue(next(filter(speech.is_fresh, chains), next(iter(chains), ())))
