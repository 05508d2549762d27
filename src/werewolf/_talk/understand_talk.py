"""What the talk so far says about the next line: what was just asked, and who is likely to be meant."""

from collections.abc import Callable, Iterator, Sequence

from werewolf._engine import Claim
from werewolf._talk.remarks import Remark

RECALLED = 100  # Lines, beside as many that say what stands. The bound keeps a line's cost the same all day.
_RECENT = 8


class Talk:
    """As `by` has heard it. A remark with no words and no gesture only says what stands from earlier."""

    def __init__(self, remarks: Sequence[Remark], by: str, seats: Sequence[str]) -> None:
        self.by, self._seats = by, seats
        known = {*seats, None, ""}  # Anyone's program may be a bot, and name somebody who is not at the table.
        self._all = [
            remark
            for remark in reversed(remarks[-2 * RECALLED :])
            if known.issuperset((remark.by, remark.accuses, remark.trusts, remark.about, *remark.doubts))
        ]
        self._recent = [remark for remark in self._all[:_RECENT] if remark.text or remark.gesture]

    def latest(self, test: Callable[[Remark], object] = bool) -> Remark | None:
        """Of what others have said lately."""
        return next((remark for remark in self._recent if remark.by != self.by and test(remark)), None)

    @property
    def own(self) -> Remark | None:
        """The speaker's last line, if it is recent."""
        return next((remark for remark in self._recent if remark.by == self.by), None)

    def without_own(self) -> "Talk":
        """As if they had not said it."""
        rest = [remark for remark in reversed(self._all) if remark is not self.own]
        return Talk(rest, self.by, self._seats)

    @property
    def since(self) -> list[Remark]:
        """What has been said since then, the latest first."""
        return self._recent[: self._recent.index(own)] if (own := self.own) else self._recent

    @property
    def waiting(self) -> Remark | None:
        """The last question or charge put to the speaker, unless they have said something of substance since."""
        for remark in self._recent:
            if remark.by == self.by:
                if states(remark) or (remark.answers and not remark.to):
                    break
            elif self.by in (*remark.asks, *remark.to, *remark.doubts, remark.accuses):
                return remark
        return None

    @property
    def partner(self) -> str | None:
        """Who has spoken to the speaker since their last line, or has replied to it."""
        named = (*self.own.to, *self.own.asks) if self.own else ()
        replied = (each for each in self.since if each.answers == self.by or named == (each.by,))
        remark = self.waiting or next(replied, None)
        return remark.by if remark else None

    @property
    def accused(self) -> str | None:
        """Whom the speaker last accused, unless they took it back."""
        own = (each for each in self._all if each.by == self.by and (each.accuses or each.retracts))
        return next((each.accuses for each in own), None)

    def claims(self, by: str) -> Iterator[Claim]:
        """The latest first."""
        return (remark.claim for remark in self._all if remark.by == by and remark.claim)

    def standing(self, by: str) -> Claim | None:
        claim = next((each for each in self.claims(by) if each.role or not each.artifact), None)
        return claim if claim and claim.role else None

    def claimant(self, test: Callable[[str], object]) -> str | None:
        """Who else last claimed such a card, and still does."""
        others = dict.fromkeys(remark.by for remark in self._all if remark.claim and remark.by != self.by)
        return next((name for name in others if (claim := self.standing(name)) and test(claim.role or "")), None)


def states(remark: Remark) -> bool:
    """Whether it takes a stand of any kind."""
    return bool(remark.claim or remark.accuses or remark.doubts or remark.trusts or remark.denies or remark.retracts)
