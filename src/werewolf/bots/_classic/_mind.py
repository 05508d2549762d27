"""What a player knows and believes, and whom it wants voted out."""

from functools import cached_property, lru_cache

from werewolf._engine import Claim, Role, Ruleset, Team
from werewolf._games import rules_of
from werewolf._talk.deeds import can_do
from werewolf.bots._beliefs import believe, believe_in_cover, onlooker
from werewolf.bots._bot import Situation
from werewolf.bots._classic._knowledge import CLEAR, WOLF, card_now, company, cover_view, lover_of, whole_truth
from werewolf.bots._floor import Floor, steady_luck
from werewolf.bots._skill import Skill
from werewolf.solver import Odds

_RIVAL = 1.1
_BENEFIT_OF_THE_DOUBT = 0.25
_EXPOSED = 0.8  # Standing by a wolf this plainly caught would only name the next one.
_ACCUSED = 0.55  # The same, for one who has no story to stand by.
_TAKES_A_WORD, _PLIANCY = 0.25, 0.15  # How often it believes one Seer's word at once, and what character adds.
_WAITS = 0.4  # Otherwise the accused is this share as suspect as the next player: too little to join a crowd.
_LETS_OFF, _RELENTS = 0.6, 0.8  # How often a guess is dropped when a person answers it, and when they keep at it.
_STANDS_OUT = 1.1  # But not if they are this much likelier a wolf than anyone else.
_LEAST = 0.01  # So that there is always somebody to vote for.


class Mind:
    """Anyone not of the village reasons from a cover, as what it says it is, and only then steers by secrets."""

    def __init__(self, situation: Situation, skill: Skill) -> None:
        self.situation, self.view, self.you, self.skill = situation, situation.view, situation.you, skill
        self.rules, self.floor = rules_of(self.view), Floor(situation)
        self.gifted, self.seer_cards = _gifted(self.rules), self.cards_that("looked")
        self.card = card_now(self.view)
        self.role = self.rules.roles[self.card]
        self.is_wolf, self.helps = self.role.team is Team.WOLF, self.role.team is Team.MINION
        self.courts_the_vote = self.role.team is Team.TANNER
        self.standing, self.living = self.floor.standing, self.floor.living
        self.others = [player for player in self.living if player != self.you]
        # Itself and the wolves that it is known to play for. It is empty for the village, which has nothing to hide.
        self.pack = () if self.role.team is Team.VILLAGE else (self.you, *company(self.view))
        self.lover = lover_of(self.view)
        self.told = self.floor.claims.get(self.you)

    @cached_property
    def wolves(self) -> int:
        """How many were dealt."""
        return sum(map(self.rules.is_wolf, self.view.deck))

    def cards_that(self, *kinds: str) -> tuple[str, ...]:
        return _cards_that(self.rules, kinds)

    @cached_property
    def odds(self) -> Odds:
        """Its own, or else those of its cover."""
        claims = self.floor.heeded(self.skill)
        if not self.pack:
            return believe(self.view, claims)
        return believe_in_cover(cover_view(self.view, self.told or Claim(self.you, CLEAR), self.rules), claims)

    @cached_property
    def friends(self) -> dict[str, float]:
        """For the wolves' side, the chance that each player is on it too, by all that it really knows."""
        side = [card for card in self.view.deck if self.rules.roles[card].team is Team.MINION]
        if not (side and self.skill.cunning):
            return {player: float(player in self.pack) for player in self.view.seats}
        odds = believe(self.view, self.floor.heeded(self.skill))
        return {seat: odds.wolf[seat] + sum(odds.dealt[seat].get(card, 0) for card in side) for seat in odds.wolf}

    @cached_property
    def public(self) -> Odds:
        return believe(onlooker(self.view), self.floor.heeded(self.skill))

    @cached_property
    def shown_cards(self) -> set[str]:
        """Those that have been turned face up."""
        kinds = ("card-shown", "took-aim", "proclaimed", "reprieved")
        shown = (event for event in self.view.events if event.kind in kinds)
        return {card for event in shown for card in event.cards}

    def claimed(self, player: str) -> str | None:
        return self.floor.claims[player].role if player in self.floor.claims else None

    def claimants(self, *cards: str) -> list[str]:
        """The other players, living or dead, who say that they hold one of these."""
        return [player for player, claim in self.floor.claims.items() if claim.role in cards and player != self.you]

    @cached_property
    def working_seers(self) -> list[str]:
        """The claimants of a card that inspects, but for an heir who has had nothing to tell."""
        claims = (self.floor.claims[player] for player in self.claimants(*self.seer_cards))
        return [claim.by for claim in claims if claim.saw or not self.rules.roles[claim.role or ""].heir_to]

    def rivals(self, claim: Claim) -> list[str]:
        """The other players who claim the same card, and are not said to hold one like it."""
        return [player for player in self.claimants(claim.role or "") if player not in (claim.by, *(claim.met or ()))]

    def witnesses(self, name: str) -> list[str]:
        """Whoever claims to have found this player a wolf."""
        seers = (claim for claim in self.floor.claims.values() if claim.role in self.seer_cards)
        return [claim.by for claim in seers if (name, WOLF) in zip(claim.targets, claim.saw, strict=False)]

    @cached_property
    def older_claims(self) -> list[Claim]:
        """Those made before today."""
        today = self.situation.round
        return [each.remark.claim for each in self.situation.heard if each.round < today and each.remark.claim]

    @cached_property
    def unproven(self) -> list[str]:
        """Those against whom there is only a new Seer's word, which it does not take today.

        A night tests a Seer better than talk does, so most bots wait for one if the village can afford to.
        """
        if not self.working_seers or len(self.living) - 2 * self.wolves <= 2:
            return []
        trusting = _TAKES_A_WORD + _PLIANCY * self.skill.character.pliancy
        return [
            player
            for player in self.others
            if len(seers := self.witnesses(player)) == 1
            and player not in self.working_seers
            and self.odds.wolf[player] < 1
            and self._is_bare_word(self.floor.claims[seers[0]], player)
            and steady_luck("word", self.you, seers, player, self.living) >= trusting
        ]

    def _is_bare_word(self, claim: Claim, accused: str) -> bool:
        """Whether it is new today, and is contested, not yet answered, or denied while the true Seer may be dead."""
        floor = self.floor
        if claim.by == self.you or any((each.by, each.role) == (claim.by, claim.role) for each in self.older_claims):
            return False
        replies = [remark for remark in floor.since(lambda each: each.claim == claim) if remark.by != claim.by]
        if self.rivals(claim) or not (replies or self.situation.votes):
            return True
        protests = any(remark.by == accused and (remark.denies or remark.claim) for remark in floor.today)
        may_be_dead = any(self.odds.cards[player].get(claim.role or "") for player in self.standing.dead)
        return may_be_dead and (protests or accused in floor.excused)

    @cached_property
    def findings(self) -> Claim:
        return whole_truth(self.view, self.rules)

    @cached_property
    def in_danger(self) -> bool:
        return self.leads_the_vote(self.you)

    def leads_the_vote(self, player: str) -> bool:
        return self.floor.is_cornered(player)

    @cached_property
    def is_late(self) -> bool:
        """One bad night and day from losing."""
        return len(self.living) - 2 * sum(self.odds.wolf[player] for player in self.living) <= 3

    def pack_luck(self, *about: str) -> float:
        """The same all day for every wolf, which lets the pack agree without a word."""
        return steady_luck(about, sorted(self.pack), self.living, self.situation.round)

    def suspect(self) -> str | None:
        """Whom it accuses and votes for."""
        chances = {player: self._suspicion(player) for player in self.others if player != self.lover}
        if self.courts_the_vote:  # A vote that went with the crowd might put somebody else out in its place.
            return min(chances, key=lambda player: (round(chances[player], 1), self.floor.lot(player)), default=None)
        spared = {*self.unproven, *filter(self._is_let_off, self.floor.people)}
        if rest := [chance for player, chance in chances.items() if player not in spared]:
            chances |= dict.fromkeys(chances.keys() & spared, _WAITS * max(rest))
        if self.pack:
            chances = self._for_the_wolves(chances)
        elif not any(chances.values()):
            if not self.lover:
                return None
            chances = dict.fromkeys(chances, _LEAST)  # Its lover is the last wolf, so the two must outlive the rest.
        elif len(pair := self.findings.targets) == 2 and not self.findings.saw and {*pair} <= chances.keys():
            chances |= dict.fromkeys(pair, sum(map(chances.__getitem__, pair)) / 2)  # The lovers that it made.
        return self.floor.favourite(chances, self.skill.follows) if chances else None

    def _is_let_off(self, person: str) -> bool:
        """One who answers a mere guess. The whole table decides alike, and not always so, or a wolf need only deny."""
        answers = self.floor.times_answered(person)
        if not answers or self.witnesses(person) or self.odds.wolf[person] >= _ACCUSED:
            return False
        public = self.public.wolf
        stands_out = public[person] > _STANDS_OUT * max(public[each] for each in self.living if each != person)
        return not stands_out and self.floor.lot(f"{person} let off") < (_LETS_OFF if answers == 1 else _RELENTS)

    def _for_the_wolves(self, chances: dict[str, float]) -> dict[str, float]:
        prey = {player: chance for player, chance in chances.items() if player not in self.pack}
        if any(friends := [self.friends[player] for player in prey]):
            prey = {
                player: (prey[player] + _LEAST) * (1 - friend) for player, friend in zip(prey, friends, strict=True)
            }
        if not self.is_wolf:
            return prey
        mates = [player for player in self.pack if player in chances]
        # Once the pack holds the table, only the rest of it stands between a wolf and a win beside his lover.
        if self.lover and self.lover not in self.pack and mates and len(prey) <= 1:
            return dict.fromkeys(mates, _LEAST)
        return prey | {player: chances[player] for player in mates if self._is_lost(player)}

    def _suspicion(self, player: str) -> float:
        """Someone who alone claims a power is dear to lose, and if true, the wolves will soon prove it."""
        claim, chance = self.floor.claims.get(player), self.odds.wolf[player]
        alone = (
            claim
            and claim.role in self.gifted
            and _is_dear(self.rules.roles[claim.role])
            and self.claimants(claim.role) == [player]
        )
        # A rival for its own card gets none of that, but the first box's cards keep to how they have always played.
        alone = alone and not (self.role.expansion and self.claimed(player) == self.card)
        if claim and claim.role == self.claimed(self.you) and self.view.deck.count(claim.role or "") == 1:
            chance = min(1, chance * _RIVAL)  # It knows this for a lie, even where the odds think little of that.
        return chance * _BENEFIT_OF_THE_DOUBT if alone and chance < _EXPOSED else chance

    def _is_lost(self, wolf: str) -> bool:
        if wolf not in self.others or 2 * sum(each in self.pack for each in self.living) >= len(self.living):
            return False
        doomed = 2 * self.floor.backing[wolf] > len(self.living)
        fights = self.claimed(wolf) in self.gifted
        return doomed or self.odds.wolf[wolf] >= (_EXPOSED if fights else _ACCUSED)


@lru_cache(maxsize=64)
def _gifted(rules: Ruleset) -> tuple[str, ...]:
    """The village's cards that are worth claiming, and so worth contesting."""
    village = (role for role in rules.roles.values() if role.team is Team.VILLAGE)
    return tuple(
        role.id
        for role in village
        if role.night or role.proclaims or role.reprieved or role.turns_into or _is_dear(role)
    )


def _is_dear(role: Role) -> bool:
    return role.unique and bool((role.night and not role.first_night) or role.shoots or role.appears_as)


@lru_cache(maxsize=64)
def _cards_that(rules: Ruleset, kinds: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(card for card in _gifted(rules) if not can_do(rules, card).isdisjoint(kinds))
