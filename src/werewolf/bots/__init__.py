"""Players that are programs. A bot is given a `Situation`, never the game."""

from werewolf._engine import Claim
from werewolf._talk.remarks import Remark
from werewolf._talk.understand import understand
from werewolf.bots._bot import Bot, Heard, Situation
from werewolf.bots._introductions import introduction
from werewolf.bots._names import BOTS, find_bot

__all__ = ["BOTS", "Bot", "Claim", "Heard", "Remark", "Situation", "find_bot", "introduction", "understand"]
