"""How bots reply to a person.

    scripts/uv run python benchmarks/answers.py [--games N] [--bot novice] [--show N]

A scripted person sits with bots, and at random moments of each day puts each kind of question and line, as a tap
would. A reason is counted from the sentences that were said, and never from what the bot meant to say.
"""

import argparse
from collections import Counter, defaultdict
from random import Random
from statistics import fmean, stdev

from werewolf import Classic, OneNight
from werewolf._engine import Kind, hear, stage_of
from werewolf._games import rules_of
from werewolf._talk.claim_words import claim_words
from werewolf._talk.remarks import words_of
from werewolf._talk.turns import called_on
from werewolf.bots import Claim, Heard, Remark, Situation, find_bot
from werewolf.bots._one_night._stories import true_story

PERSON = "Ann"
NAMES = (PERSON, "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")
TABLES = ((OneNight, 5), (OneNight, 10), (Classic, 8), (Classic, 10))
LINES_A_DAY = 7
LONGEST_DAY = 400  # Remarks. Talk that runs past it has not run out.
# Accusations whose own wording gives no ground.
BARE = ("weakest", "likely", "hunch", "guess")
ADMISSIONS = ("no-ground", "no-split", "nothing", "too-early", "blank", "was-guess")


def lines(table):
    """Each kind, as it might be put now."""
    bot, other = table.rng.sample(table.bots, 2) if len(table.bots) > 1 else table.bots * 2
    accuser = next((each.by for each in reversed(table.today) if each.accuses and each.by in table.bots), None)
    claim = table.story()
    kinds = {
        "card": Remark(PERSON, f"{bot}, what were you?", asks=(bot,)),
        "suspect": Remark(PERSON, f"{bot}, who do you suspect?", question="suspect", to=(bot,)),
        "opinion": Remark(PERSON, f"{bot}, what about {other}?", question="suspect", to=(bot,), about=other),
        "vote": Remark(PERSON, f"{bot}, how will you vote?", question="vote", to=(bot,)),
        "summary": Remark(PERSON, "Where do we stand?", question="summary"),
        "accuse": Remark(PERSON, f"{bot} is a wolf.", accuses=bot),
        "vouch": Remark(PERSON, f"I trust {bot}.", trusts=bot),
        "contradiction": Remark(PERSON, f"{bot} and {other} can't both be right.", doubts=(bot, other)),
        "deny": Remark(PERSON, "I'm no wolf.", denies=True),
        "claim": Remark(PERSON, claim_words(claim, table.view.game), claim),
    }
    if accuser:
        kinds["why"] = Remark(PERSON, "Why?", question="why")
        kinds["why, by name"] = Remark(PERSON, f"Why, {accuser}?", question="why", to=(accuser,))
    return kinds


def keys(remark):
    return [each.key.removeprefix("bot-").partition(".")[0] for each in words_of(remark)]


def has_ground(remark):
    told = (key for key in keys(remark) if key.startswith("accuse-") and key.removeprefix("accuse-") not in BARE)
    return any(told) or any(key.startswith(("point-", "was-silent")) for key in keys(remark)) or bool(remark.claim)


def admits_to_none(remark):
    return any(key in ADMISSIONS for key in keys(remark))


class Table:
    def __init__(self, game, bot, rng, tally, letters):
        self.game, self.bot, self.rng, self.tally, self.letters = game, bot, rng, tally, letters
        self.heard, self.log, self.stated = (), [], {}

    def play(self):
        game = self.game
        while not game.result:
            stage, chosen = stage_of(game), {}
            voting = stage.kind in (Kind.SEALED_VOTE, Kind.OPEN_VOTE)
            if voting:
                self.day(stage.round)
            for player, prompt in list(game.prompts.items()):
                votes = chosen if stage.kind is Kind.OPEN_VOTE else {}
                picks = {wolf: chosen[wolf] for wolf in stage.pack if wolf in chosen and player in stage.pack}
                choice = self.bot.choose(Situation(game.view(player), self.heard, votes, picks), prompt, self.rng)
                game.act(player, choice.does, *choice.targets)
                chosen[player] = choice
                if voting and self.stated.get(player):
                    self.count("voted as it said", choice.targets == (self.stated[player],))
            if voting:
                self.log.append("  votes: " + ", ".join(f"{by}>{''.join(to.targets)}" for by, to in chosen.items()))
            game.advance()

    def day(self, number):
        self.round, self.today, self.stated, self.view = number, [], {}, self.game.view(PERSON)
        self.bots = [player for player in self.game.prompts if player != PERSON]
        self.log.append(f"  day {number}: " + " ".join(self.game.prompts))
        asked = set()
        for _ in range(LINES_A_DAY if PERSON in self.game.prompts else 0):
            self.let_bots_talk(self.rng.choice((0, 1, 3, 6, LONGEST_DAY)))
            kinds = lines(self)
            kind = self.rng.choice(sorted(kinds.keys() - asked))
            asked.add(kind)
            self.put(kind, kinds[kind])
        self.count("days on which talk ran out", len(self.let_bots_talk(LONGEST_DAY)) < LONGEST_DAY)

    def story(self):
        """The truth half the time, and otherwise any card of the village."""
        rules = rules_of(self.view)
        if rules.center and self.rng.random() < 0.5:
            return true_story(self.view)
        return Claim(PERSON, self.rng.choice([card for card in self.view.deck if not rules.is_wolf(card)]))

    def put(self, kind, line):
        self.say(line)
        replies = [each for each in self.let_bots_talk(2, only_replies=True) if each.answers == PERSON]
        self.count("lines that drew a reaction", replies)
        self.count(f"  {kind}", replies)
        if named := (*line.to, *line.asks):
            self.count("answered next by the bot named", replies and replies[0].by == named[0])
        spoken = replies[0] if replies and not replies[0].gesture else None
        if spoken:
            wolf = rules_of(self.view).is_wolf(self.game.view(spoken.by).card)
            self.letters["a wolf" if wolf else "anyone else"].append(len(spoken.text))
        if line.question == "why" and spoken:
            self.count('"why?" given a reason', has_ground(spoken))
            self.count(
                '"why?" given a reason, or told that there is none', has_ground(spoken) or admits_to_none(spoken)
            )
        if line.accuses and spoken:
            self.count("accused bots that gave a ground", spoken.denies and has_ground(spoken))
        if line.question == "vote" and spoken:
            self.stated[spoken.by] = None if "vote-guard" in keys(spoken) else spoken.accuses

    def let_bots_talk(self, most, only_replies=False):
        said = []
        while len(said) < most and (remark := self.next_remark(only_replies)):
            self.judge(remark)
            self.say(remark)
            said.append(remark)
        return said

    def next_remark(self, only_replies):
        """As in a room, whoever was spoken to has the floor first."""
        calls = called_on(self.today)
        for player in sorted(self.rng.sample(self.bots, len(self.bots)), key=lambda name: -calls.get(name, -1)):
            remark = self.bot.speak(Situation(self.game.view(player), self.heard), self.rng)
            if remark and (remark.answers == PERSON or not only_replies):
                return remark
        return None

    def judge(self, remark):
        self.count("remarks that fit the chat", len(remark.text) <= 500)
        stances = {each.by: each.accuses for each in self.today if each.accuses or each.circle or each.retracts}
        joins = remark.accuses and stances.pop(remark.by, None) != remark.accuses and remark.accuses in stances.values()
        if remark.by in self.stated and (remark.accuses or remark.circle or remark.retracts):
            self.stated[remark.by] = self.stated[remark.by] and remark.accuses
        # A bot that has been asked for its vote must name one, ground or no.
        asked = remark.by in self.stated or (self.today and self.today[-1].question == "vote")
        if joins and not asked and remark.text:
            self.count("agreements with a ground", has_ground(remark))
        elif joins and remark.text:
            self.count(
                "votes asked for: a ground, or word that it has none", has_ground(remark) or admits_to_none(remark)
            )

    def say(self, remark):
        self.heard += (Heard(self.round, remark),)
        self.today.append(remark)
        self.log.append(
            f"{'>> ' * (remark.by == PERSON)}{remark.by}: {remark.text or (remark.gesture, remark.accuses)}"
        )
        if remark.text:
            hear(self.game, remark.by, remark.text)
        if remark.proclaims:
            self.game.proclaim(remark.by)

    def count(self, what, passed):
        self.tally[what, bool(passed)] += 1


def main(games, seed, bot, show):
    tallies, lengths = {}, []
    for kind, players in TABLES:
        tally = tallies[f"{kind.__name__} {players}"] = Counter()
        lengths.append(defaultdict(list))
        for number in range(games):
            rng = Random(f"{seed} {number}")
            table = Table(kind.deal(NAMES[:players], rng), find_bot(bot), rng, tally, lengths[-1])
            cards = " ".join(f"{player}={table.game.view(player).card}" for player in table.game.seats)
            table.play()
            if number < show:
                print(f"== {cards}", *table.log, sep="\n")
    print(f"{'':54}", *(f"{name:>15}" for name in tallies))
    for what in sorted({what for tally in tallies.values() for what, _ in tally}, key=lambda row: (row[0] == " ", row)):
        counts = ((tally[what, True], tally[what, True] + tally[what, False]) for tally in tallies.values())
        print(f"{what:54}", *(f"{passed / (total or 1):7.1%} of {total:<4}" for passed, total in counts))
    for who in ("a wolf", "anyone else"):
        means = (f"{fmean(each[who]):9.0f} ± {2 * stdev(each[who]) / len(each[who]) ** 0.5:<3.0f}" for each in lengths)
        print(f"{'letters in a reply from ' + who:54}", *means)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="at each table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bot", default="deducer")
    parser.add_argument("--show", type=int, default=0, help="print this many games from each table")
    main(**vars(parser.parse_args()))
