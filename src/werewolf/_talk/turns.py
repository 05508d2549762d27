"""Whose turn it is to speak. It goes by the talk alone, which everyone has heard."""

from collections.abc import Sequence

from werewolf._talk.remarks import Remark

_FORGOTTEN_AFTER = 12  # Remarks. Some players never reply, and the table moves on.


def addressed(remark: Remark) -> tuple[str, ...]:
    names = (*remark.to, *remark.asks, remark.accuses)
    return tuple(dict.fromkeys(name for name in names if name and name != remark.by))


def called_on(today: Sequence[Remark]) -> dict[str, int]:
    """Who has been spoken to and has not spoken since, each with the index of the last such remark."""
    waiting: dict[str, int] = {}
    for index in range(max(0, len(today) - _FORGOTTEN_AFTER), len(today)):
        for name in (today[index].by, *addressed(today[index])):
            waiting.pop(name, None)
        waiting |= dict.fromkeys(addressed(today[index]), index)
    return waiting
