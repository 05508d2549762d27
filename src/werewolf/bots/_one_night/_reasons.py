"""What can be argued in One Night. It rests on the claims and the cover story, and never on the true night."""

from collections.abc import Iterator
from functools import cached_property

from werewolf._engine import Claim
from werewolf._games.one_night.ruleset import WOLF_PLACE
from werewolf._talk.deeds import deeds_in
from werewolf.bots._beliefs import believe, believe_in_cover, onlooker
from werewolf.bots._bot import Situation
from werewolf.bots._case import LIKELY, Case, Chain, Clash, Ground, Point
from werewolf.bots._one_night._claiming import holding_back
from werewolf.bots._one_night._mind import TO_GUARD, Mind
from werewolf.bots._one_night._stories import cover_view
from werewolf.solver import Odds, fits

_BELIEVED = 0.5
_A_MOMENT = 2  # Remarks.
_SIGHTINGS = ("saw", "robbed")
_MOVES = ("robbed", "took", "swapped", "bit", "shifted")


def wolves_named(claim: Claim, mind: Mind) -> list[str]:
    """Those whom its speaker says that they met as wolves."""
    met = (deed for deed in deeds_in(claim, mind.rules) if deed.kind == "met" and deed.what)
    return [name for deed in met if mind.rules.is_wolf(deed.what) for name in deed.at]


class OneNightCase(Case):
    circles = True

    def __init__(self, mind: Mind) -> None:
        super().__init__(mind.situation, mind.floor)
        self.mind, self.rules, self.claims = mind, mind.rules, mind.floor.claims

    @cached_property
    def odds(self) -> Odds:
        mind, heeded = self.mind, self.floor.heeded(self.mind.skill)
        if not mind.told:
            return believe(onlooker(self.view), heeded)
        return mind.odds if mind.told == mind.truth else believe_in_cover(cover_view(self.view, mind.told), heeded)

    @property
    def clashes(self) -> list[Clash]:
        return self.mind.conflicts

    @property
    def waits(self) -> bool:
        return bool(holding_back(self.mind)) or not all(map(self._has_had_time, self.mind.unclaimed))

    def _has_had_time(self, player: str) -> bool:
        """Whether they were asked for a claim, twice if they must type it, and no question cut in just then."""
        later = self.floor.since(lambda remark: player in remark.asks)
        cut_in = len(later) <= _A_MOMENT and any(each.question and each.by != player for each in later)
        return self.floor.times_asked(player) > (player in self.floor.slow) and not cut_in

    @property
    def guards(self) -> bool:
        chances = self.odds.roles[self.you]
        return sum(chance for card, chance in chances.items() if self.rules.roles[card].guards) >= TO_GUARD

    def given(self, situation: Situation) -> Case:
        return OneNightCase(Mind(situation, self.mind.skill))

    def stance(self) -> str | None:
        return self._stance

    @cached_property
    def _stance(self) -> str | None:
        return self.mind.stance()

    def testimony(self, claim: Claim) -> Chain:
        by = claim.by
        points = [Point("card", card=claim.role, by=by)]
        for deed in deeds_in(claim, self.rules):
            card = next(iter(deed.saw), None)
            match deed.kind, deed.at:
                case (("looked" | "copied" | "revealed"), _):
                    points += [Point("saw", (at,), saw, by) for at, saw in zip(deed.at, deed.saw, strict=False)]
                case (("robbed" | "drank"), [_, target]):
                    points.append(Point("robbed" if card else "took", (target,), card, by))
                case (("swapped" | "gave"), [_, _]):
                    points.append(Point("swapped", deed.at, by=by))
                case "own", _ if card:
                    points.append(Point("woke", card=card, by=by))
                case "met", _:
                    kind = "met-wolves" if self._is_wolf(deed.what or None) else "met"
                    points.append(Point(kind if deed.at else "alone", deed.at, by=by))
                case (("bit" | "shifted"), _):
                    points.append(Point(deed.kind, deed.at, by=by))
        return tuple(points)

    def contradiction(self, clash: Clash) -> Chain:
        """Only as much of each story as the contradiction needs."""
        claims, public = list(clash), onlooker(self.view)
        if len({claim.role for claim in claims}) == 1 and len(claims) > self.view.deck.count(claims[0].role or ""):
            claims = [Claim(claim.by, claim.role) for claim in claims]
        for at, claim in enumerate(claims):
            bare = Claim(claim.by, claim.role)
            if claim != bare and not fits(public, claims[:at] + claims[at + 1 :], bare):
                claims[at] = bare
        told = {claim: self.testimony(claim) for claim in claims}
        cards: dict[str | None, list[Point]] = {}
        deeds: list[Point] = []
        for claim, (card, *night) in told.items():
            rest = [point for other, chain in told.items() if other != claim for point in chain]
            if not night or any(point.card == claim.role or claim.by in point.at for point in rest):
                cards.setdefault(claim.role, []).append(card)
            shared = [each for each in night if any(_overlap(each, other) for other in rest)]
            deeds += shared if shared and all(each.kind == "saw" for each in night) else night
        verdict = self._verdict([*(card for group in cards.values() for card in group), *deeds], clash)
        return (*(point for group in cards.values() for point in self.claimants(group)), *deeds, verdict)

    def _verdict(self, points: list[Point], clash: Clash) -> Point:
        if len(clash) == 1:
            return Point("impossible", (clash[0].by,))
        for card in dict.fromkeys(point.card for point in points if point.card):
            places = {(*each.at, each.by)[0] for each in points if each.card == card}
            if len(places) > self.view.deck.count(card) and not any(each.kind in (*_MOVES, "woke") for each in points):
                return Point("too-many", card=card)
        return Point("clash")

    def grounds(self, name: str) -> Iterator[Ground]:
        odds, mind, you = self.odds, self.mind, self.you
        likely, arrived = odds.wolf[name] >= LIKELY, Point("travelled", (name,))
        origin, moves = self._route(name, but=name)
        if moves:
            mover = moves[-1].by or ""
            trail = mind.trail_of(self.claims[mover])
            if origin == WOLF_PLACE or self._is_wolf(trail.cards.get(name)):
                chain = (*self._sightings(origin, by=mover), *moves)
                yield Ground("given-by-me" if mover == you else "given", mover, chain)
            if origin == you and likely and self._is_wolf(self._claimed(you)):
                yield Ground("has-mine", you, (self._card(you), *moves, arrived))
            worse = origin in mind.others and mind.dealt_wolf(odds, origin) > mind.dealt_wolf(odds, name)
            if worse and origin != mover and (start := next(self._started_badly(origin))).chain:
                chain = (*start.chain, *moves, arrived)
                yield Ground("hunch" if not start.is_firm else "swapped" if likely else "maybe-swapped", origin, chain)
        start = next(self._started_badly(name))
        if start.kind in ("seen", "seen-by-me", "named"):
            yield start
        own = self.claims.get(name)
        if own and self._is_wolf(self.rules.artifacts(self.view.deck).get(own.artifact or "")):
            yield Ground("admitted", name, (Point("clawed", (name,)),))
        holds = name in mind.found.artifacts and any(self._is_wolf(each.role) for each in mind.unclaimed_artifacts)
        if holds and mind.dealt_wolf(odds, name) < odds.wolf[name] / 2:
            yield Ground("artifact", name, (Point("artifact", (name,)),))
        if own and start.kind not in ("admitted", "admitted-moved"):
            yield from self._took_badly(own)
        if start.is_firm:
            yield start
        chain = self.elimination(name)
        if likely and self.narrows(chain):
            yield Ground("likely", name, (*start.chain, *chain), chain)
        yield Ground("hunch", name, (*start.chain, *chain), start.chain)

    def _took_badly(self, own: Claim) -> Iterator[Ground]:
        name, trail = own.by, self.mind.trail_of(own)
        source = trail.moved.get(name, name)
        took = tuple(point for point in self.testimony(own) if point.kind in _MOVES)
        if source in self.mind.others and source != name and self.mind.dealt_wolf(self.odds, source) > 0.4:
            start = next(self._started_badly(source))
            if start.is_firm and start.other != name:
                yield Ground("robbed", source, (*start.chain, *took, Point("travelled", (name,))))
        if source in self.rules.center and name not in trail.cards and self.odds.honest.get(name, 0) >= _BELIEVED:
            seen = tuple(point for point in self._sightings(source) if self._is_wolf(point.card))
            yield Ground("drank", name, (*seen[:1], *took, Point("travelled" if seen else "blind", (name,))))

    def _started_badly(self, name: str) -> Iterator[Ground]:
        """Why this player may have been dealt a wolf, wherever it is now."""
        own, you = self.claims.get(name), self.you
        if own and (self._is_wolf(own.role) or self._is_wolf(self.mind.trail_of(own).cards.get(name))):
            told = tuple(point for point in self.testimony(own) if self._is_wolf(point.card))
            yield Ground("admitted-moved" if self.mind.was_moved(name) else "admitted", name, told[:1])
        for claim in self._believed:
            if seen := tuple(each for each in self._sightings(name, by=claim.by) if self._is_wolf(each.card)):
                witness = (self._card(claim.by), seen[0], *self._credit(claim.by))
                yield Ground("seen-by-me" if claim.by == you else "seen", claim.by, witness)
            elif claim.by != name and name in wolves_named(claim, self.mind):
                met = next(point for point in self.testimony(claim) if point.kind == "met-wolves")
                yield Ground("seen-by-me" if claim.by == you else "named", claim.by, (self._card(claim.by), met))
        if not own:
            if name not in self.floor.excused and self._has_had_time(name):
                yield Ground("silent", name, (Point("silent", (name,)), Point("hiding")))
            yield Ground("hunch", name)
            return
        clashes = self.clashes_of(name)
        for clash in clashes:
            if len(clash) == 2:
                (other,) = {claim.by for claim in clash} - {name}
                if other == you or self.odds.honest.get(other, 0) >= self.odds.honest.get(name, 0):
                    yield self.quarrel("against-me" if other == you else "against", other, clash, name)
        cards = [claim.role for claim in self.floor.history if claim.by == name and claim.role not in (None, own.role)]
        if cards:
            yield Ground("changed", name, (self._card(name), Point("earlier", (name,), cards[-1])))
        for clash in clashes:
            yield self.quarrel("weakest", name, clash, name)
        alone = not any(self._backing(name)) and not self._sightings(name)
        yield Ground("hunch", name, (Point("unbacked", (name,)),) if alone else ())

    def _credit(self, witness: str) -> Chain:
        return (Point("unclashed", (witness,)),) if witness != self.you and self.is_uncontradicted(witness) else ()

    def in_favour(self, name: str) -> Iterator[Chain]:
        if (card := self.mind.found.face_up.get(name)) and not self._is_wolf(card):
            yield (Point("shown", (name,), card),)
        origin, moves = self._route(name)
        arrived = (Point("travelled", (name,)),) if moves and moves[-1].kind != "robbed" else ()
        for start in self._started_well(origin):
            yield (*start, *(point for point in moves if point not in start), *arrived)

    def _started_well(self, place: str) -> Iterator[Chain]:
        own = self.claims.get(place)
        if own and not self.mind.is_village(own.role or ""):
            return
        believed = {claim.by for claim in self._believed}
        yield from (chain for chain in self._backing(place) if chain[0].by in (*believed, place))
        if not own:
            yield from (
                (each,) for each in self._sightings(place) if each.by in believed and not self._is_wolf(each.card)
            )
        elif self.is_uncontradicted(place):
            if (
                [claim.role for claim in self.claims.values()].count(own.role)
                == 1
                == self.view.deck.count(own.role or "")
            ):
                yield self._card(place), Point("unrivalled")
            elif place == self.you or self.odds.honest.get(place, 0) >= LIKELY:
                yield self._card(place), Point("unclashed", (place,))

    def _backing(self, name: str) -> Iterator[Chain]:
        """Where one story bears out another, and this player's is one of the two."""
        for claim in self.claims.values():
            for point in self.testimony(claim):
                for at in point.at:
                    if at == claim.by or name not in (at, claim.by) or at not in self.claims:
                        continue
                    saw = point.kind in _SIGHTINGS and point.card == self._claimed(at) and not self._is_wolf(point.card)
                    if saw or (point.kind == "met" and at == name and claim.by in (self.claims[at].met or ())):
                        yield point, self._card(at), Point("match")

    def protest(self, accuser: str) -> tuple[str, str]:
        if self._is_wolf(self._claimed(self.you)):
            return "deny-reformed", accuser
        if self.odds.wolf[self.you] > 0.5 and self._route(self.you, but=self.you)[1]:
            return "deny-moved", accuser
        return "deny-back" if self.floor.aims.get(self.you) == accuser else "deny", accuser

    def rebuttals(self) -> Iterator[Chain]:
        you, told = self.you, self.claims.get(self.you)
        moves = self._route(you, but=you)[1]
        if moves and self.odds.wolf[you] > 0.5:
            yield moves[-1], Point("hearsay")
        elif moves and self._is_wolf(self._claimed(you)):
            yield (*moves, Point("gone"))
        else:
            yield from self.in_favour(you)
        for clash in self.clashes_of(you):
            if len(clash) > 1:
                yield (*self.contradiction(clash), Point("mine-true"))
        seen = [point for point in self._sightings(you) if self._is_wolf(point.card)]
        named = any(you in wolves_named(claim, self.mind) for claim in self.claims.values())
        if seen:
            yield seen[0], Point("hearsay")
        elif handed := self._handed_a_wolf():
            yield handed, Point("hearsay")
        elif not (named or self._is_wolf(self._claimed(you)) or self.clashes_of(you)):
            yield (Point("no-evidence"),)
        yield self.testimony(told)[:2] if told else (Point("hearsay"),)

    def _handed_a_wolf(self) -> Point | None:
        """A swap, believed or not, of its card with that of somebody who has owned up to a wolf."""
        told = (point for claim in self.claims.values() if claim.by != self.you for point in self.testimony(claim))
        swaps = (point for point in told if point.kind == "swapped" and self.you in point.at)
        return next((each for each in swaps if any(self._is_wolf(self._claimed(at)) for at in each.at)), None)

    def calm(self) -> Chain:
        center = (point for at in self.rules.center for point in self._sightings(at) if self._is_wolf(point.card))
        seen = [point for point in center if point.by in {claim.by for claim in self._believed}]
        whole = all(map(self.is_uncontradicted, self.view.seats))
        return (*seen[:2], Point("all-fit" if whole else "no-wolf"))

    @cached_property
    def _believed(self) -> list[Claim]:
        """In the order of the night."""
        honest, order = self.odds.honest, list(self.rules.roles)
        claims = (claim for claim in self.claims.values() if honest.get(claim.by, 0) >= _BELIEVED)
        return sorted(claims, key=lambda claim: order.index(claim.role or ""))

    def _route(self, name: str, but: str | None = None) -> tuple[str, Chain]:
        """Where this player's card began, and the moves that brought it here, by the stories that it believes."""
        place, moves = name, list[Point]()
        for claim in reversed(self._believed):
            trail = self.mind.trail_of(claim)
            if claim.by != but and trail.moved.get(place, place) != place:
                place = trail.moved[place]
                moves[:0] = (point for point in self.testimony(claim) if point.kind in _MOVES)
        return place, tuple(moves)

    def _sightings(self, place: str, by: str | None = None) -> Chain:
        claims = (claim for claim in self.claims.values() if by in (None, claim.by) and claim.by != place)
        told = (point for claim in claims for point in self.testimony(claim))
        return tuple(point for point in told if point.kind in _SIGHTINGS and point.at == (place,))

    def _card(self, name: str) -> Point:
        return Point("card", card=self._claimed(name), by=name)

    def _claimed(self, name: str) -> str | None:
        return self.claims[name].role if name in self.claims else None

    def _is_wolf(self, card: str | None) -> bool:
        return card is not None and self.rules.is_wolf(card)


def _overlap(one: Point, other: Point) -> bool:
    return bool({*one.at} & {*other.at, other.by}) or (one.card is not None and one.card == other.card)
