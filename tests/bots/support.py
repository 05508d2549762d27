"""Short ways to seat a bot and talk to it. The players are Ann, Bo, Cy and so on."""

from random import Random

from tests.support.games import classic_script, script
from werewolf import replay
from werewolf.bots import Claim, Heard, Remark, Situation, find_bot

DEDUCER = find_bot("deducer")
CLASSIC = "villager werewolf werewolf seer doctor villager villager villager"


def claims(by, role, targets="", saw=""):
    """As a bot would, like `accuses`. A plain `Remark` is a person's, and draws a reaction."""
    return Remark(by, "…", Claim(by, role, tuple(targets.split()), tuple(saw.split())), _by_bot=True)


def accuses(by, name):
    return Remark(by, "…", accuses=name, _by_bot=True)


class Table:
    """A game at a standstill, and what has been said at it."""

    def __init__(self, game, *remarks, seed=0, bot=DEDUCER):
        self.game, self.bot, self.rng, self.heard = game, bot, Random(seed), ()
        self.people = ()
        self.say(*remarks)

    def situation(self, player, **open_choices):
        return Situation(self.game.view(player), self.heard, people=self.people, **open_choices)

    def say(self, *remarks, round=None):
        now = round or self.situation(self.game.seats[0]).round
        self.heard += tuple(Heard(now, remark) for remark in remarks)

    def hear(self, player):
        """The bot's next remark, if it has one."""
        remark = self.bot.speak(self.situation(player), self.rng)
        if remark:
            self.say(remark)
        return remark

    def hear_out(self, *players):
        """All that these bots have to say, taking turns."""
        said = []
        while more := [remark for player in players if (remark := self.hear(player))]:
            said += more
            assert len(said) <= 10 * len(players), "they never fall silent"
        return said

    def choice(self, player, **open_choices):
        return self.bot.choose(self.situation(player, **open_choices), self.game.prompts[player], self.rng)

    def target(self, player, **open_choices):
        return next(iter(self.choice(player, **open_choices).targets), None)


def one_night(cards, *night, **table):
    return Table(replay(script(cards, *night)), **table)


def classic(*rounds, cards=CLASSIC, seed=0, bot=DEDUCER, **options):
    return Table(replay(classic_script(*rounds, cards=cards, **options)), seed=seed, bot=bot)
