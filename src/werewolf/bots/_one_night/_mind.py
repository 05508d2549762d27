"""What a player believes by day, and what follows for the vote."""

from collections import Counter
from functools import cached_property
from statistics import fmean

from werewolf._engine import Artifact, Claim, Convert, Team, copies, has_effect
from werewolf._games import rules_of
from werewolf._games.one_night.found import found_in
from werewolf.bots._artifacts import own_artifact, pile_of
from werewolf.bots._beliefs import believe, believe_in_cover, contradictions
from werewolf.bots._bot import Situation
from werewolf.bots._floor import Floor
from werewolf.bots._one_night._stories import (
    Trail,
    claimed_trail,
    cover_view,
    is_part_of,
    movable_seats,
    trail,
    true_story,
)
from werewolf.bots._skill import Skill
from werewolf.solver import Odds

_SILENCE = 3.0  # How much the odds on a wolf rise for giving no claim, which a villager has no reason to withhold.
# The chance of no wolf, against that of the best suspect, at which it votes round the circle.
_TO_PROPOSE_CIRCLE, _TO_JOIN_CIRCLE, _TO_INSIST_ON_CIRCLE = 1.0, 0.5, 1.5
_ALL_FITS = 0.72  # It needs this share of that once it has every claim in mind, since a daring lie would have clashed.
_NEARLY_SURE = 0.9
TO_GUARD = 1 / 3  # To point at a wolf as a guard loses the game, whereas a vote that goes astray seldom does.


class Mind:
    """A liar reasons twice: from the true night to know what it wants, and from the claimed one to know what to say."""

    def __init__(self, situation: Situation, skill: Skill) -> None:
        self.situation, self.view, self.you, self.skill = situation, situation.view, situation.you, skill
        self.rules, self.floor = rules_of(self.view), Floor(situation)
        self.others = [player for player in self.view.seats if player != self.you]
        self.found, self.artifact = found_in(self.view.events), own_artifact(self.view)
        self.truth = true_story(self.view)
        self.told = self.floor.claims.get(self.you)
        self.lying = self.told is not None and not is_part_of(self.told, self.truth)
        self.unclaimed = [player for player in self.others if player not in self.floor.claims]

    @cached_property
    def odds(self) -> Odds:
        return believe(self.view, self.floor.heeded(self.skill))

    @cached_property
    def shown(self) -> Odds:
        """The odds that it would hold if its claim were true."""
        if not (self.told and self.lying):
            return self.odds
        return believe_in_cover(cover_view(self.view, self.told), self.floor.heeded(self.skill))

    @cached_property
    def team(self) -> Team:
        """The team that it most likely is on now."""
        if self.artifact and self.artifact.role:
            return self.rules.roles[self.artifact.role].team
        shown = self.found.face_up.get(self.you)
        card = shown or self.trail.cards.get(self.you)
        if card and (shown or not self.was_moved(self.you)):
            role = self.rules.roles[card]
            # Whether such a card has turned is known only of the one that it was dealt.
            unsure = has_effect(role, Convert) and (shown or self.you in self.trail.moved)
            if not (copies(role) or unsure):
                return role.team
        return max(Team, key=lambda team: self.chance(self.you, team))

    @cached_property
    def trail(self) -> Trail:
        return trail(self.view.events)

    @cached_property
    def _movable(self) -> tuple[str, ...]:
        return movable_seats(self.view)

    @cached_property
    def unclaimed_artifacts(self) -> list[Artifact]:
        taken = {claim.artifact for claim in self.floor.claims.values() if claim.by != self.you}
        return [each for each in pile_of(self.view).values() if each.id not in taken]

    def may_be_masked(self, player: str) -> float:
        """As far as the table can tell."""
        if player not in self.found.artifacts or not (pile := self.unclaimed_artifacts):
            return 0
        return sum(each.silences for each in pile) / len(pile)

    def trail_of(self, claim: Claim) -> Trail:
        return claimed_trail(claim, self.rules, self._movable)

    def was_moved(self, player: str) -> bool:
        """Whether anyone else claims to have moved this player's card."""
        return any(player in self.trail_of(claim).moved for claim in self.floor.claims.values() if claim.by != player)

    def is_village(self, card: str) -> bool:
        return self.rules.roles[card].team is Team.VILLAGE

    def dealt_wolf(self, odds: Odds, place: str) -> float:
        return sum(chance for card, chance in odds.dealt[place].items() if self.rules.is_wolf(card))

    @cached_property
    def conflicts(self) -> list[tuple[Claim, ...]]:
        """The public contradictions, with all who claim one card taken together."""
        claims = self.floor.claims.values()
        found = []
        for conflict in contradictions(self.view, self.floor.heeded(self.skill)):
            role = conflict[0].role
            crowded = len(conflict) > self.view.deck.count(role or "") and all(each.role == role for each in conflict)
            found.append(tuple(claim for claim in claims if claim.role == role) if crowded else conflict)
        return found

    def chance(self, player: str, team: Team) -> float:
        if team is Team.WOLF:
            return self.odds.wolf[player]
        if team is Team.VILLAGE:
            return 1 - sum(self.chance(player, other) for other in Team if other is not team)
        return sum(chance for card, chance in self.odds.roles[player].items() if self.rules.roles[card].team is team)

    def stance(self) -> str | None:
        """Whom it asks the table to vote for, with None for the vote round the circle."""
        odds = self.odds if self.team is Team.VILLAGE else self.shown
        suspects = self._suspects(odds)
        if self._seems_wolfless(odds.no_wolf, max(suspects.values())):
            return None
        if self.team is Team.VILLAGE:
            return self.floor.favourite(suspects, self.skill.follows)
        return self.floor.favourite({each: suspects[each] for each in self._scapegoats()}, self.skill.follows)

    def apparent_suspect(self) -> str | None:
        """Whom a table that believed its story would vote for, with None for the circle."""
        suspects = self._suspects(self.shown)
        name = max(suspects, key=suspects.__getitem__)
        return None if self._seems_wolfless(self.shown.no_wolf, suspects[name]) else name

    def vote(self) -> str:
        seats, backing = self.view.seats, self.floor.backing
        neighbour = seats[(seats.index(self.you) + 1) % len(seats)]
        promise = self.floor.promise
        if self.team is Team.VILLAGE:
            suspect = promise.accuses if promise else self.stance()
            return self._ward(suspect) if suspect and self._guards() else suspect or neighbour
        if promise and promise.accuses:
            return promise.accuses
        # Its own word is no vote: what counts is where the others point.
        expected = backing - Counter([self.floor.aims.get(self.you, "")])
        said = self.floor.aims.get(self.you)
        if self.team is Team.TANNER:
            return min(self.others, key=lambda player: (expected[player], player != said))
        # A second vote for anyone breaks a circle, which is how a Minion without wolves wins.
        return max(self._scapegoats(), key=lambda player: (expected[player], player == said, player != neighbour))

    def _guards(self) -> bool:
        guards = [card for card in self.view.deck if self.rules.roles[card].guards]
        return sum(self.odds.roles[self.you].get(card, 0) for card in guards) >= TO_GUARD

    def _ward(self, suspect: str) -> str:
        """Somebody whose death would not win it the game, and of those the one in most danger."""
        wolf = self._suspects(self.odds)
        safe = [player for player in self.others if player != suspect and wolf[player] <= min(wolf.values()) + 0.1]
        safe = safe or [player for player in self.others if player != suspect]
        return max(safe, key=lambda player: (self.floor.backing[player], -wolf[player]))

    def _suspects(self, odds: Odds) -> dict[str, float]:
        suspects = {player: odds.wolf[player] for player in self.others}
        named = {name for claim in self.floor.claims.values() for name in (*claim.targets, *(claim.met or ()))}
        for player in self.unclaimed:
            if player in self.floor.excused:
                # Every claim that fits clears its speaker a little, which alone would leave the blame here.
                if player not in named and suspects[player] < _NEARLY_SURE:
                    suspects[player] = min(suspects[player], fmean(map(self.rules.is_wolf, self.view.deck)))
            elif not self.was_moved(player):
                chance, weight = suspects[player], _SILENCE / (1 + (_SILENCE - 1) * self.may_be_masked(player))
                suspects[player] = weight * chance / (weight * chance + 1 - chance)
        return suspects

    def _seems_wolfless(self, no_wolf: float, best: float) -> bool:
        # With somebody silent or lying, one stray vote would break the circle anyway.
        if self.unclaimed != self.floor.excused or self.conflicts:
            return no_wolf > _NEARLY_SURE
        stances = self.floor.stances.values()
        lead = sum(1 if remark.circle else -1 for remark in stances)
        needed = _TO_JOIN_CIRCLE if lead > 0 else _TO_INSIST_ON_CIRCLE if lead < 0 else _TO_PROPOSE_CIRCLE
        knows_all = self.skill.memory is None and not self.unclaimed
        return no_wolf > needed * best * (_ALL_FITS if knows_all and lead >= 0 else 1)

    def _scapegoats(self) -> list[str]:
        """Those whose death would least likely lose it the game."""
        if self.team is Team.TANNER:
            return self.others
        risks = {each: self.chance(each, Team.WOLF) + self.chance(each, Team.TANNER) for each in self.others}
        return [player for player, risk in risks.items() if risk <= min(risks.values()) + 0.25]
