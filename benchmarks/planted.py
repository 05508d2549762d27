"""A bot with tells, which shows that the benchmark of tells can fail."""

from msgspec.structs import replace

from werewolf._games import rules_of
from werewolf.bots import BOTS


class Planted(BOTS["deducer"]):
    """As a wolf it never opens the day, and hedges every other remark."""

    tells = ("speaks first", "wording", "lengths, order and timing")

    def speak(self, situation, rng):
        remark = super().speak(situation, rng)
        if not (remark and rules_of(situation.view).is_wolf(situation.view.card)):
            return remark
        if not situation.today:
            return None
        return replace(remark, text=f"Honestly, {remark.text}") if remark.text and rng.random() < 0.5 else remark
