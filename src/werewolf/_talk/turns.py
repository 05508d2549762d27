"""Whose turn it is to speak. It goes by the talk alone, which everyone has heard."""

from collections.abc import Sequence

from werewolf._talk.remarks import Remark, is_bots

_FORGOTTEN_AFTER = 12  # Remarks. Some players never reply, and the table moves on.


def addressed(remark: Remark) -> tuple[str, ...]:
    names = (*remark.to, *remark.asks, *subjects(remark))
    return tuple(dict.fromkeys(name for name in names if name != remark.by))


def subjects(remark: Remark) -> tuple[str, ...]:
    """Whoever it speaks for or against, who will reply for themselves."""
    return tuple(filter(None, (remark.accuses, remark.trusts, *(remark.doubts if len(remark.doubts) == 1 else ()))))


def had_last_call(today: Sequence[Remark], player: str) -> bool:
    """Whether a bot has told them that the vote is going against them, and waited for their answer."""
    return any(is_bots(each) and each.accuses == player and player in each.to for each in today)


def called_on(today: Sequence[Remark]) -> dict[str, int]:
    """Who has been spoken to and has not spoken since, each with the index of the last such remark."""
    waiting: dict[str, int] = {}
    for index in range(max(0, len(today) - _FORGOTTEN_AFTER), len(today)):
        for name in (today[index].by, *addressed(today[index])):
            waiting.pop(name, None)
        waiting |= dict.fromkeys(addressed(today[index]), index)
    return waiting
