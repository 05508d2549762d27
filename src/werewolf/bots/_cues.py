"""Which remarks a bot owes a reply. It goes by the talk alone, so who replies never depends on a card."""

from collections import defaultdict

from werewolf._talk.remarks import Remark, is_bots, is_lost
from werewolf._talk.turns import addressed, subjects
from werewolf.bots._floor import Floor

_STALE = 8  # Remarks, after which the moment for a reaction has passed. A question still stands.
_STALE_THANKS = 3
_MOST_TAKEN = 3  # Of one player's questions, in one reply.
_IN_CONVERSATION = 2  # Remarks, within which a question with no name goes to the bot that last replied.
_PROTESTS, _PROTESTS_IN_A_CROWD = 3, 2  # In a day, after which only a person's charge draws another.
MOST_ASKED_TO_TAP = 2


def cues_for(floor: Floor, volunteers: bool = True) -> list[Remark]:
    """One player's, a person's before a bot's: their questions, and whatever else they last put to it.

    Unless it `volunteers`, it leaves to others whatever any bot could reply to.
    """
    you, today = floor.you, floor.today
    replied: defaultdict[str, set[str]] = defaultdict(set)
    owed: list[tuple[Remark, bool]] = []
    protested = sum(each.denies for each in floor.mine) >= (_PROTESTS_IN_A_CROWD if floor.is_crowded else _PROTESTS)
    spoke: set[str] = set()
    for at in reversed(range(len(today))):
        remark = today[at]
        moved_on = remark.by in spoke and bool(replied[remark.by])
        spoke.add(remark.by)
        if is_bots(remark):
            replied[remark.answers or ""].add(remark.by)
        if remark.by == you:
            protested |= remark.denies
        elif is_bots(remark):
            new = remark.accuses == you and not protested and _is_new_charge(floor, at)
            if you not in replied[remark.by] and (new or (you in remark.asks and floor.owes_answer())):
                owed.append((remark, True))
        elif you in replied[remark.by]:
            continue
        elif you in addressed(remark):
            owed += [(remark, True)] * (you in (*remark.asks, *remark.to) or _still_stands(floor, at))
        elif not (moved_on or replied[remark.by] - {*subjects(remark)}) and _is_open(floor, at):
            fit = _best_fit(floor, at)
            owed.append((remark, fit == you if fit else volunteers))
    due = [remark for remark, mine in reversed(owed) if mine]
    if not due:
        voter = floor.accuser()
        return [Remark(voter, accuses=you, _by_bot=True)] if voter else []
    # A reply settles all that its listener has said, so it takes up any question that was left for another bot.
    listener = min(due, key=is_bots).by
    theirs = [remark for remark, _ in reversed(owed) if remark.by == listener]
    asked = {(each.question, each.about): each for each in theirs if each.question or you in each.asks}
    rest = [each for each in due if each.by == listener and not (each.question or you in each.asks)]
    aimed = [each for each in rest if you in addressed(each)]
    return list(dict.fromkeys((*list(asked.values())[-_MOST_TAKEN:], *aimed[-1:], *([] if asked else rest[-1:]))))


def _is_new_charge(floor: Floor, at: int) -> bool:
    """Its speaker has not made it before, nor turned on somebody else since."""
    charge = floor.today[at]
    again = any(each.by == charge.by and each.accuses == charge.accuses for each in floor.today[:at])
    return not again and floor.aims.get(charge.by) == charge.accuses


def _still_stands(floor: Floor, at: int) -> bool:
    """Of a person's word for or against this bot. They may well accuse two in a row, and mean both."""
    remark, later = floor.today[at], floor.today[at + 1 :]
    if remark.trusts == floor.you:
        return len(later) < _STALE_THANKS
    return len(later) < _STALE and not any(each.by == remark.by and each.retracts for each in later)


def _is_open(floor: Floor, at: int) -> bool:
    """Whether a person's remark calls for one reply, from any bot that it is not aimed at."""
    remark = floor.today[at]
    if remark.by not in floor.living or remark.by_lot or remark.misread:
        return False
    if remark.question and not remark.to:
        return True
    if len(floor.today) - at > _STALE:
        return False
    if is_lost(remark):
        unclaimed = remark in floor.missed and remark.by in floor.excused
        unclaimed = unclaimed and floor.times_told_to_tap(remark.by) < MOST_ASKED_TO_TAP
        return not remark.to and bool(unclaimed or _questioner(floor, at))
    said = remark.claim, remark.accuses, remark.trusts, remark.doubts, remark.circle, remark.denies, remark.retracts
    return any(said)


def _questioner(floor: Floor, at: int) -> str | None:
    """The bot that has asked the speaker why, if this is their next word."""
    speaker = floor.today[at].by
    for each in reversed(floor.today[max(at - _STALE, 0) : at]):
        if each.by == speaker:
            break
        if is_bots(each) and speaker in each.to:
            return each.by
    return None


def _best_fit(floor: Floor, at: int) -> str | None:
    """None if any bot will do."""
    cue = floor.today[at]
    earlier = [each for each in reversed(floor.today[:at]) if is_bots(each) and each.by in floor.living]
    if cue.question == "why" and cue.about:
        fits = [each for each in earlier if cue.about in (each.accuses, each.trusts, each.about, *each.doubts)]
    elif cue.question == "why":
        # Whoever has just been accused protests at once, but "why?" is for the accuser.
        fits = [each for each in earlier if each.accuses or each.circle or each.doubts or _opines(each, cue.by)]
    elif cue.question:
        fits = [each for each in earlier[:_IN_CONVERSATION] if each.answers == cue.by and each.text]
    elif is_lost(cue):
        return _questioner(floor, at)
    elif cue.retracts:
        accused = next((each.accuses for each in reversed(floor.today[:at]) if each.by == cue.by and each.accuses), "")
        fits = [each for each in earlier if each.by == accused and each.text]
    elif cue.claim or cue.denies:
        last = {each.by: each for each in reversed(earlier) if each.text and (each.accuses or each.circle)}
        fits = [each for each in last.values() if each.accuses == cue.by]
        fits += [each for each in earlier if _touches(cue, each)]
        fits = [each for each in fits if each.by not in addressed(cue)]
    else:
        return None
    return fits[0].by if fits else None


def _opines(remark: Remark, to: str) -> bool:
    return remark.answers == to and bool(remark.trusts or remark.about or remark.asks) and not remark.question


def _touches(cue: Remark, told: Remark) -> bool:
    if not (cue.claim and told.claim):
        return False
    return told.by in cue.claim.targets or cue.by in told.claim.targets or cue.claim.role == told.claim.role
