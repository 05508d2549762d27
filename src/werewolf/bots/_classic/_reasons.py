"""What can be argued in the classic game. It rests on public facts and the story told, and never on a secret."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from werewolf._engine import Claim
from werewolf.bots._beliefs import believe_in_cover, contradictions
from werewolf.bots._bot import Situation
from werewolf.bots._case import LIKELY, Case, Chain, Clash, Ground, Point
from werewolf.bots._classic._knowledge import CLEAR, WOLF, cover_view
from werewolf.bots._classic._mind import Mind
from werewolf.solver import Odds

_INNOCENT, _GUILTY = 0.1, 0.9
_BELIEVED = 0.5
_WORTH_HEARING = 0.6  # A Seer who is likelier than this to be a wolf is not waited for.


def awaited_seers(mind: Mind) -> list[str]:
    reported = {remark.by for remark in mind.floor.today if remark.claim}
    due = [player for player in mind.working_seers if player in mind.living]
    return [player for player in due if player not in reported and mind.odds.wolf[player] < _WORTH_HEARING]


class ClassicCase(Case):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind.situation, mind.floor)
        self.mind, self.claims = mind, mind.floor.claims

    @cached_property
    def odds(self) -> Odds:
        """Until it comes forward it reasons aloud as a Villager, so that a Seer's answers do not show through."""
        mind = self.mind
        told = mind.told or Claim(self.you, CLEAR)
        if mind.pack or (told == mind.findings and not mind.lover):
            return mind.odds
        return believe_in_cover(cover_view(self.view, told, mind.rules), self.floor.heeded(mind.skill))

    @cached_property
    def clashes(self) -> list[Clash]:
        """Anyone may pose as a Villager, so too many of those is no news."""
        found: list[Clash] = []
        for card in self.mind.gifted:
            rivals = tuple(claim for claim in self.claims.values() if claim.role == card)
            if len(rivals) > max(self.view.deck.count(card), 1):
                found.append(rivals)
        if any(claim.role != CLEAR for claim in self.claims.values()):
            for clash in contradictions(self.view, self.floor.heeded(self.mind.skill)):
                cards = {claim.role for claim in clash}
                if cards != {CLEAR} and len(cards) == len(clash) <= 2:
                    found.append(clash)
        return found

    @property
    def waits(self) -> bool:
        return bool(awaited_seers(self.mind)) and not self.situation.votes

    def given(self, situation: Situation) -> Case:
        return ClassicCase(Mind(situation, self.mind.skill))

    def stance(self) -> str | None:
        return self._stance

    @cached_property
    def _stance(self) -> str | None:
        return self.mind.suspect()

    def testimony(self, claim: Claim) -> Chain:
        points = [Point("am", card=claim.role, by=claim.by)]
        if claim.role in self.mind.seer_cards:
            answers = zip(claim.targets, claim.saw, strict=False)
            points += [Point("found" if saw == WOLF else "cleared", (name,), by=claim.by) for name, saw in answers]
        if claim.met:
            points.append(Point("met", claim.met, by=claim.by))
        return tuple(points)

    def contradiction(self, clash: Clash) -> Chain:
        cards = [self._card(claim.by) for claim in clash]
        if len(clash) > 1 and len({claim.role for claim in clash}) == 1:
            return (*self.claimants(cards), Point("too-many", card=cards[0].card))
        if len(clash) == 1:
            return next(self._disproofs(clash[0]), (*cards, Point("impossible", (clash[0].by,))))
        names = {claim.by for claim in clash}
        nights = [point for claim in clash for point in self.testimony(claim)[1:]]
        crossing = [point for point in nights if names & {*point.at}] or nights[:3]
        tellers = {point.by for point in crossing}
        return (*crossing, *(card for card in cards if card.by not in tellers), Point("clash"))

    def _disproofs(self, claim: Claim) -> Iterator[Chain]:
        """What has since been shown, and gives this claim the lie."""
        card, *night = self.testimony(claim)
        for point in night:
            name = point.at[0]
            if name in self._shown and self._is_wolf(self._shown[name]) != (point.kind == "found"):
                yield point, self._fate(name)
            elif point.kind == "found" and name in self._killed:
                yield point, Point("killed", (name,))
        for name, shown in self._shown.items():
            if shown == claim.role and name != claim.by and self.view.deck.count(shown) == 1:
                yield card, self._fate(name)

    def grounds(self, name: str) -> Iterator[Ground]:
        mind, wolf, you = self.mind, self.odds.wolf, self.you
        for witness in mind.witnesses(name):
            if wolf[witness] < _BELIEVED:
                chain = (self._card(witness), Point("found", (name,), by=witness), *self._credit(witness))
                yield Ground("seen-by-me" if witness == you else "found", witness, chain)
        role = mind.claimed(name)
        if self._is_wolf(role):
            yield Ground("admitted", name, (self._card(name),))
        if role and role in mind.gifted:
            yield from self._false_power(name)
        # To drop the pose of a Villager is nothing, but a power once claimed is not given up.
        dropped = [each.role for each in self.floor.history if each.by == name and each.role not in (role, CLEAR, None)]
        if role and dropped:
            yield Ground("changed", name, (self._card(name), Point("earlier", (name,), dropped[-1])))
        votes = self._last_votes
        victim, vote = votes.get(name), Point("voted", (votes.get(name, ""),), by=name)
        trusted = self.elimination(name)
        if wolf[name] >= LIKELY and self.narrows(trusted):
            yield Ground("likely", name, trusted)
        # It must be cleared in public, and by someone who did not vote the same way.
        if victim and victim not in (you, votes.get(you)) and mind.public.wolf[victim] < _INNOCENT:
            yield Ground("voted", victim, (vote, self._fate(victim)))
        if victim == you:
            yield Ground("grudge", name, (vote, Point("no-wolf-here")))
        for caught in self._caught:
            if victim and victim != caught and caught in votes.values():
                yield Ground("likely", name, (self._fate(caught), Point("spared", (caught,), by=name)))
        yield Ground("hunch", name, trusted)

    def _false_power(self, name: str) -> Iterator[Ground]:
        mind, wolf, you = self.mind, self.odds.wolf, self.you
        if name in mind.witnesses(you) and mind.claimed(you) != mind.claimed(name):
            yield Ground("framed", name, (Point("found", (you,), by=name), Point("no-wolf-here")))
        for rival in (you, *mind.rivals(self.claims[name])):
            clash = next((each for each in self.clashes_of(name) if self.claims.get(rival) in each), None)
            if clash and mind.claimed(rival) == mind.claimed(name) and (rival == you or wolf[rival] < wolf[name]):
                ground = self.quarrel("rival" if rival == you else "against", rival, clash, name)
                if rival in self._shown or rival in self._killed:
                    ground = replace(ground, chain=(*self.contradiction(clash), self._fate(rival)))
                yield ground
        for clash in self.clashes_of(name):
            if wolf[name] >= max(wolf[claim.by] for claim in clash):
                yield self.quarrel("weakest", name, clash, name)

    def _credit(self, witness: str) -> Chain:
        if witness == self.you:
            return ()
        if witness in self._shown or witness in self._killed:
            return (self._fate(witness),)
        return (Point("unrivalled"),) if self._is_unrivalled(witness) else ()

    def _is_unrivalled(self, name: str) -> bool:
        return [claim.role for claim in self.claims.values()].count(self.mind.claimed(name)) == 1

    def in_favour(self, name: str) -> Iterator[Chain]:
        mind, wolf = self.mind, self.odds.wolf
        if name in self._shown and not self._is_wolf(self._shown[name]):
            yield (self._fate(name),)
        for claim in self.claims.values():
            for point in self.testimony(claim)[1:]:
                if name in point.at and point.kind != "found" and wolf[claim.by] < _BELIEVED and claim.by != name:
                    yield self._card(claim.by), point
        if mind.claimed(name) in mind.gifted and self._is_unrivalled(name) and not self.clashes_of(name):
            yield self._card(name), Point("unrivalled")
        for caught in self._caught:
            if self._last_votes.get(name) == caught:
                yield Point("voted", (caught,), by=name), self._fate(caught)

    def reservation(self, name: str) -> Chain:
        return (Point("untested"),) if name in self.mind.unproven else ()

    def protest(self, accuser: str) -> tuple[str, str]:
        if accuser in self.mind.witnesses(self.you):
            return "deny-seer", accuser
        return "deny-back" if self.floor.aims.get(self.you) == accuser else "deny", accuser

    def rebuttals(self) -> Iterator[Chain]:
        yield from self.in_favour(self.you)
        for clash in self.clashes_of(self.you):
            if len({claim.role for claim in clash}) == 1 < len(clash):
                yield (*self.contradiction(clash), Point("mine-true"))
        witnesses = self.mind.witnesses(self.you)
        for witness in witnesses:
            for clash in self.clashes_of(witness):
                # That somebody else whom the witness accuses denies it too is no defence.
                if len({claim.role for claim in clash}) == 1 and all(claim.by != self.you for claim in clash):
                    yield Point("found", (self.you,), by=witness), *self.contradiction(clash)
            yield Point("found", (self.you,), by=witness), Point("hearsay")
        if self.clashes_of(self.you):  # That nobody saw a wolf is no answer to a rival.
            yield (self._card(self.you),)
        elif not witnesses:
            yield (Point("no-evidence"),)

    def _fate(self, name: str) -> Point:
        """The best of what is known of which side they were on."""
        if name in self._shown:
            return Point("shown", (name,), self._shown[name])
        if name in self._killed:
            return Point("killed", (name,))
        return Point("guilty" if self.odds.wolf[name] > _BELIEVED else "innocent", (name,))

    @cached_property
    def _shown(self) -> dict[str, str]:
        events = (
            each for each in self.view.events if each.kind in ("card-shown", "took-aim", "proclaimed", "reprieved")
        )
        return {name: card for event in events for name, card in zip(event.at, event.cards, strict=False)}

    @cached_property
    def _killed(self) -> set[str]:
        """By the pack, as far as anyone can tell."""
        died = (name for event in self.view.events if event.kind == "died" and not event.what for name in event.at)
        return {name for name in died if self.mind.public.wolf[name] < _INNOCENT}

    @cached_property
    def _caught(self) -> list[str]:
        return [name for name in self.mind.standing.voted_out[-1:] if self.odds.wolf[name] > _GUILTY]

    @cached_property
    def _last_votes(self) -> dict[str, str]:
        closed: dict[str, str] = {}
        votes: dict[str, str] = {}
        for event in self.view.events:
            if event.kind == "voted" and event.by:
                votes[event.by] = event.at[0]
            elif event.kind == "voted-out":
                closed, votes = votes, {}
        return closed

    def _card(self, name: str) -> Point:
        return Point("am", card=self.mind.claimed(name), by=name)

    def _is_wolf(self, card: str | None) -> bool:
        return card is not None and self.mind.rules.is_wolf(card)
