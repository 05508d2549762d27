"""The round of introductions that opens a classic game."""

from random import Random
from zlib import crc32

from werewolf._engine import Vow
from werewolf._talk.remarks import Remark, worded
from werewolf._text import one_of, phrase
from werewolf.bots._bot import Situation
from werewolf.bots._voice import Voice
from werewolf.bots._vows import is_mute, vows_in

_MIMES = 0.1  # Others mime too, or the mime would name the Drunkard.


def introduction(situation: Situation, rng: Random, trades: int | None = None) -> Remark:
    """A line about a trade, or from the Drunkard, a gesture."""
    you, view = situation.you, situation.view
    if rng.random() < _MIMES * (Vow() in vows_in(view)) or is_mute(view):
        return Remark(you, gesture=rng.choice(("nod", "shrug")), introduces=True)
    trade = one_of("trade", (crc32(ascii(view.seats).encode()) if trades is None else trades) + view.seats.index(you))
    voice, patter = Voice(situation, rng), phrase(trade.replace("trade", "bot-patter", 1))
    if not voice.is_new((patter,)):  # A joke is good once an evening.
        patter = voice.pick("greeting")
    return worded(you, voice.line("introduce", name=you, trade=phrase(trade), patter=patter), introduces=True)
