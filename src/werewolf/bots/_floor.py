"""How the discussion stands: who has claimed, asked and accused. All of it is public."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from hashlib import blake2b
from itertools import dropwhile, groupby

from werewolf._engine import Claim
from werewolf._games import rules_of
from werewolf._games.classic.standing import Standing
from werewolf._talk.deeds import bare_verbs, can_do
from werewolf._talk.remarks import Remark, is_bots, is_lost
from werewolf.bots._bot import Situation
from werewolf.bots._skill import Skill

_SURE = 0.85  # Whoever is this sure of a wolf is not talked into a lesser suspect.
_GIVES_WAY, _CROWD = 0.85, 3  # Each further backer lowers the bar for going along, up to this many.
_SPOKEN = 1.5  # Votes, added for a name that was said aloud. Bots with no ground back it without a word.
_OPENING = 3
_BIG_TABLE = 8
_MOST_CHANGES = 2  # Of mind, aloud, with no new claim to cause them. Twice as many once it has promised its vote.


class Floor:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._rules = rules_of(situation.view)
        self.you, self.people = situation.you, situation.people
        self.today = [remark for remark in situation.today if not remark.introduces]
        self.mine = [remark for remark in self.today if remark.by == self.you]

    @cached_property
    def standing(self) -> Standing:
        return _standing(self._situation.view.seats, self._situation.view.events)

    @cached_property
    def living(self) -> tuple[str, ...]:
        return self.standing.in_play

    @property
    def is_crowded(self) -> bool:
        return len(self.living) >= _BIG_TABLE

    @cached_property
    def history(self) -> tuple[Claim, ...]:
        """Every claim in order, less repeats and those about cards, places, verbs or artifacts that do not exist."""
        view, rules = self._situation.view, self._rules
        places, cards = {*view.seats, *rules.center}, {*rules.roles, None}
        last: dict[str, Claim] = {}
        claims = []
        for each in self._situation.heard:
            claim = each.remark.claim
            if claim is None or claim == last.get(claim.by) or claim.by not in view.seats:
                continue
            if claim.does and claim.does not in bare_verbs(rules, claim):
                continue
            if claim.artifact is not None and (not claim.role or claim.artifact not in rules.artifacts(rules.roles)):
                continue
            if places.issuperset((*claim.targets, *(claim.met or ()))) and cards.issuperset((claim.role, *claim.saw)):
                last[claim.by] = claim
                claims.append(claim)
        return tuple(claims)

    @cached_property
    def claims(self) -> dict[str, Claim]:
        last = {claim.by: claim for claim in self.history}
        return {player: claim for player, claim in last.items() if claim.role}

    @cached_property
    def missed(self) -> list[Remark]:
        """Lines not understood that may be claims, since they name a card or come after a call for one."""
        cards = {card.rpartition("-")[2] for card in self._situation.view.deck if not self._rules.is_wolf(card)}
        return [
            remark
            for at, remark in enumerate(self.today)
            if is_lost(remark)
            and (
                any(remark.by in each.asks for each in self.today[:at])
                or any(card in remark.text.casefold() for card in cards)
            )
        ]

    @cached_property
    def excused(self) -> list[str]:
        """Those who may have claimed where no bot could follow: aloud, or in words that were not understood."""
        lost = {remark.by for remark in self.missed}
        unclaimed = (player for player in self.living if player not in self.claims and player != self.you)
        return [player for player in unclaimed if player in lost or player in self._situation.unheard]

    @cached_property
    def slow(self) -> list[str]:
        """The people who have yet to type a claim."""
        return [player for player in self.people if player not in (*self.claims, *self.excused)]

    def heeded(self, skill: Skill) -> tuple[Claim, ...]:
        """The claims that a player of this skill has in mind."""
        if skill.memory is None:
            return self.history
        latest = [claim.by for claim in self.history if claim.by != self.you][-skill.memory :]
        latest += [name for remark in self.today if not is_bots(remark) for name in remark.doubts]  # A reminder.
        seers = (card for card in self._rules.roles if can_do(self._rules, card) == {"looked"})
        cards = (self._situation.view.card, *seers)
        return tuple(
            claim
            for claim in self.claims.values()
            if claim.by in latest or claim.role in cards or self.you in (claim.by, *claim.targets)
        )

    @cached_property
    def stances(self) -> dict[str, Remark]:
        """Each player's last word today on how to vote."""
        last = {remark.by: remark for remark in self.today if remark.accuses or remark.circle or remark.retracts}
        return {player: remark for player, remark in last.items() if remark.accuses or remark.circle}

    @cached_property
    def lapsed(self) -> set[str]:
        """In One Night, the bots whose suspect had not claimed when they spoke, and has since."""
        claimed, lapsed = set[str](), set[str]()
        for remark in self.today if self._rules.center else ():
            if remark.claim:
                claimed.add(remark.by)
            if remark is self.stances.get(remark.by) and is_bots(remark):
                lapsed |= {remark.by} if remark.accuses in self.claims.keys() - claimed else set()
        return lapsed

    @cached_property
    def _standing(self) -> dict[str, Remark]:
        return {player: remark for player, remark in self.stances.items() if player not in self.lapsed}

    @cached_property
    def aims(self) -> dict[str, str]:
        """Whom each player means to vote for. An open vote outweighs words."""
        said = {player: remark.accuses for player, remark in self._standing.items() if remark.accuses}
        return said | {player: vote.targets[0] for player, vote in self._situation.votes.items() if vote.targets}

    @cached_property
    def backing(self) -> Counter[str]:
        return Counter(self.aims.values())

    def allies(self, name: str | None) -> list[str]:
        """The others who have spoken against this player, or with None for the circle, in the order they did."""
        spoke = dict.fromkeys(remark.by for remark in self.today if remark.accuses == name and (name or remark.circle))
        standing = (self._standing.get(player) for player in spoke if player != self.you)
        return [remark.by for remark in standing if remark and remark.accuses == name]

    def is_cornered(self, player: str) -> bool:
        """Bots vote with another bot's guess, though they have no ground to say so. So that counts as a lead."""
        backing = self.backing
        guessed = any(is_bots(remark) and remark.accuses == player for remark in self.stances.values())
        return backing[player] >= (1 if guessed else 2) and backing[player] == max(backing.values())

    @cached_property
    def promise(self) -> Remark | None:
        """Your last word on how to vote, once you have been asked how you will."""
        askers = set()
        for remark in self.today:
            if remark.question == "vote" and (self.you in remark.to or not remark.to):
                askers.add(remark.by)
            elif remark.by == self.you and remark.answers in askers:
                return self.stances.get(self.you)
        return None

    def since(self, happened: Callable[[Remark], object]) -> list[Remark]:
        """Today's remarks after the last one of this kind, or all of them."""
        for index in range(len(self.today), 0, -1):
            if happened(self.today[index - 1]):
                return self.today[index:]
        return self.today

    def times_asked(self, player: str) -> int:
        return sum(player in remark.asks for remark in self.today)

    def times_told_to_tap(self, player: str) -> int:
        """In the whole game, by bots."""
        return sum(is_bots(each.remark) and player in each.remark.asks for each in self._situation.heard)

    def asked_since_claiming(self, player: str) -> bool:
        """Saying the same again, when pressed, does not invite the question anew."""
        first = next((at for at, remark in enumerate(self.today) if remark.claim == self.claims[player]), 0)
        return any(player in remark.asks for remark in self.today[first:])

    def owes_answer(self) -> bool:
        """Whether somebody has asked what you were since you last told."""
        later = self.since(lambda remark: remark.by == self.you and (remark.claim or remark.gesture == "shrug"))
        return any(self.you in remark.asks and remark.by != self.you for remark in later)

    def accuser(self) -> str | None:
        """Whoever accuses you, if you have not protested yet."""
        if any(remark.denies for remark in self.mine):
            return None
        against = (player for player, aim in self.aims.items() if aim == self.you and player != self.you)
        return next(against, None)

    def has_news(self) -> bool:
        """Whether anything has been claimed, or pointed out by a person, since you last took a side."""
        later = self.since(lambda remark: remark is self.stances.get(self.you))
        return any(remark.claim or (remark.doubts and not is_bots(remark)) for remark in later)

    def may_change_mind(self) -> bool:
        later = self.since(lambda remark: remark.claim and remark.by != self.you)
        mine = (each for each in later if each.by == self.you and (each.accuses or each.circle or each.retracts))
        return len(list(groupby(each.accuses for each in mine))) < _MOST_CHANGES * (2 if self.promise else 1)

    def is_doubted(self, players: tuple[str, ...]) -> bool:
        """Whether this contradiction has been pointed out: a part of it, or since its last claim, one over its card."""
        doubts = (each.remark.doubts for each in self._situation.heard)
        if any(each and {*each} <= {*players} for each in doubts):
            return True
        cards = self._cards_of_all(players)
        later = self.since(lambda remark: remark.claim and remark.by in players and not remark.doubts)
        return any(len(each.doubts) > 1 and cards & self._cards_of_all(each.doubts) for each in later)

    def _cards_of_all(self, players: tuple[str, ...]) -> set[str | None]:
        """Those that come into the story of every one of them."""
        claims = [self.claims.get(player, Claim(player, None)) for player in players]
        return set.intersection(*({claim.role, *claim.saw} for claim in claims))

    def times_answered(self, player: str) -> int:
        """How often they have protested or claimed since they were first accused today."""
        later = dropwhile(lambda remark: remark.accuses != player, self.today)
        return sum(remark.by == player and bool(remark.denies or remark.claim) for remark in later)

    def lot(self, player: str) -> float:
        """The same for every seat, so that bots who are equally torn come down on one side."""
        return _lot(player, self._opening)

    @cached_property
    def _opening(self) -> tuple[object, ...]:
        """Something that differs from game to game and from day to day, but not as the talk goes on."""
        situation = self._situation
        words = tuple(each.remark.text for each in situation.heard[:_OPENING])
        return (self.living, situation.round, words or situation.view.card)

    def favourite(self, chances: Mapping[str, float], follows: float) -> str:
        """The suspect with the most backing, among those nearly as likely as the likeliest."""
        most = max(chances.values())

        def is_plausible(player: str) -> bool:
            share = follows * _GIVES_WAY ** min(max(self.backing[player] - 1, 0), _CROWD)
            return chances[player] >= most * (_SURE if most >= _SURE else share)

        # A person's word counts as one vote and no more, or a wolf could run the table by always speaking first.
        meant = (remark for player, remark in self._standing.items() if self.aims.get(player) == remark.accuses)
        named = {remark.accuses for remark in meant if is_bots(remark)}
        support = self._prospects(chances) if self._situation.votes else self.backing
        ranks = {
            player: (support.get(player, 0) + _SPOKEN * (player in named), round(chances[player], 2))
            for player in filter(is_plausible, chances)
        }
        best = max(ranks.values())
        tied = [player for player, rank in ranks.items() if rank == best]
        return tied[0] if len(tied) == 1 else max(tied, key=self.lot)

    def _prospects(self, chances: Mapping[str, float]) -> Mapping[str, float]:
        """Where a majority may be had in an open vote. Its own vote says nothing of that, and a suspect's says less."""
        support: dict[str, float] = {}
        for voter, aim in self.aims.items():
            if voter != self.you:
                support[aim] = support.get(aim, 0) + 1 - round(chances.get(voter, 0), 1) / 2
        return support


def steady_luck(*facts: object) -> float:
    """From 0 up to 1, and always the same for the same facts. A fresh draw would dither each time a bot is asked."""
    return int.from_bytes(blake2b(ascii(facts).encode(), digest_size=4).digest()) / 2**32


# A bot is asked far more often than anything happens. What these give is shared, and must not be changed.
_standing = lru_cache(maxsize=64)(Standing)
_lot = lru_cache(maxsize=256)(steady_luck)
