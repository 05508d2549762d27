"""The bots that fill the seats which no agent has."""

from collections.abc import Mapping, Sequence
from random import Random

from werewolf._engine import PASS, Choice, Refused, check_choice
from werewolf._talk.remarks import Remark
from werewolf.bots import Bot
from werewolf.env._episode import Episode, Phase
from werewolf.lab._cast import Cast, Player


class Company:
    """Unlike agents, they take each step in turn, or a pack of bots would never agree."""

    def __init__(self, game: str, seats: Sequence[str], bots: Player) -> None:
        (self._bot,) = Cast(game, {str(bots): bots}).bots.values()
        self._seats = seats

    def talk(self, episode: Episode, rng: Random) -> None:
        """As a step of talk opens, so that the agents can reply."""
        talks = episode.phase is Phase.TALK and type(self._bot).speak is not Bot.speak
        for seat in filter(episode.may_speak, self._turns(rng)) if talks else ():
            if remark := self._bot.speak(episode.situation(seat), rng):
                if remark.by != seat:
                    raise Refused("env-not-own-remark", player=seat, name=str(remark.by))
                episode.hear(remark)

    def moves(self, episode: Episode, made: Mapping[str, Choice | Remark], rng: Random) -> dict[str, Choice | Remark]:
        """Theirs, with those that the agents have `made`. Each sees the answers that a room would show it."""
        moves = dict(made)
        for seat in self._turns(rng):
            moves[seat] = PASS
            if episode.phase is not Phase.TALK and (prompt := episode.prompt(seat)):
                so_far = {by: move for by, move in moves.items() if isinstance(move, Choice) and by != seat}
                moves[seat] = choice = self._bot.choose(episode.situation(seat, so_far), prompt, rng)
                check_choice(prompt, seat, choice)
        return moves

    def _turns(self, rng: Random) -> list[str]:
        return rng.sample(self._seats, len(self._seats))
