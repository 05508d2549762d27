"""A puzzle's reasoning in words."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from werewolf._games.one_night.ruleset import CENTER, RULES
from werewolf._games.one_night.sentences import place_name, role_name
from werewolf._puzzle.clashes import Clash
from werewolf._puzzle.dealing import lies
from werewolf._puzzle.making import Puzzle
from werewolf._puzzle.reasoning import Step, needed, resting_on
from werewolf._puzzle.table import Known, Placing, Trail
from werewolf._talk.claim_words import card_phrase
from werewolf._text import Detail, read, say


class Line(Struct, frozen=True, omit_defaults=True):
    """One step. A supposition has the lines that would `follow` from it, and then what it shows, `so`."""

    text: str
    follow: "list[Line]" = []
    so: str = ""
    truthful: list[str] = []  # Those whom it settles.
    lying: list[str] = []


class Explainer:
    def __init__(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        self._puzzle, self._table, self._names = puzzle, puzzle.table, names
        self._dealt = puzzle.night.dealt
        self._truth = {seat: not lies(self._dealt[seat]) for seat in self._table.seats}

    def reasoning(self) -> list[Line]:
        wolves = [seat for seat in self._table.seats if RULES.is_wolf(self._dealt[seat])]
        seen = [*self._sightings(), self._of("dealt-wolves", wolves)]
        dawn = [*self._swaps(wolves), self._of("dawn", self._puzzle.night.wolves)]
        return [*self._lines(self._puzzle.steps, {}, set()), Line(" ".join(seen)), Line(" ".join(dawn))]

    def why_not(self, seat: int) -> list[Line]:
        """Just as much of the reasoning as shows that this seat holds no wolf at dawn."""
        trail = self._table.trail(seat, self._truth)
        assert trail
        start, needs = trail.start, {trail.start, *trail.movers, *trail.fakers}
        if self._truth[start]:
            shown = [self._of("truthful", [start])]
        else:
            shown = [self._of("lying", [start]), *self._sightings()]
            needs |= {*resting_on(self._puzzle.sightings), *(each.by for each in self._puzzle.sightings)}
        card = self._card(self._dealt[start])
        ending = [*self._trail(seat, trail), *shown, _sentence("not-wolf", name=self._names[seat], card=card)]
        return [*self._lines(needed(self._puzzle.steps, needs), {}, set()), Line(" ".join(ending))]

    def _lines(self, steps: Iterable[Step], known: Known, told: set[Clash]) -> Iterator[Line]:
        """`told` are the clashes that the reader has had spelled out."""
        for step in steps:
            truthful, lying = (self._named(_those(step.finds, truth)) for truth in (True, False))
            so = (
                self._of("so-truthful" if truthful else "so-lying", step.finds)
                if step.finds
                else _sentence("impossible")
            )
            if step.kind == "supposed":
                supposed = {seat: not truth for seat, truth in step.finds.items()}
                follow = list(self._lines(step.inner, known | supposed, set(told)))
                opening = self._of("suppose-lying" if truthful else "suppose-truthful", supposed)
                yield Line(opening, follow, so, truthful, lying)
            else:
                reminders = []
                for clash in step.clashes if step.kind == "cornered" else ():
                    said = list(self._clash(clash, known, told))
                    if len(said) == 1:
                        reminders += said
                    else:
                        suspects = self._named(seat for seat in clash.speakers if seat not in known)
                        yield Line(" ".join([*said, _sentence("among", count=clash.least, names=suspects)]))
                text = " ".join([*reminders, *self._grounds(step, known, told), so])
                yield Line(text, truthful=truthful, lying=lying)
            known = known | step.finds

    def _grounds(self, step: Step, known: Known, told: set[Clash]) -> Iterator[str]:
        if step.kind == "clash":
            yield from self._clash(step.clashes[0], known, told)
        elif step.placing:
            yield from self._placing(step.placing)
            if step.kind == "false-witness":
                yield _sentence("not-dealt", name=self._names[step.placing.at])
            if step.placing.by in known:
                yield self._of("truthful", [step.placing.by])
        elif step.kind == "none-left":
            yield self._of("truthful", _those(known, True))
            yield _sentence("just-enough" if step.finds else "too-few", count=len(self._table.pack))
        else:
            if liars := [seat for seat in _those(known, False) if seat in step.needs]:
                yield self._of("also-lying" if step.clashes else "lying", liars)
            yield _sentence("all-found" if step.finds else "too-many-liars", count=len(self._table.pack))

    def _clash(self, clash: Clash, known: Known, told: set[Clash]) -> Iterator[str]:
        if clash in told and (len(clash.speakers), clash.least) == (2, 1):
            yield self._of("as-seen", clash.speakers)
        else:
            told.add(clash)
            first = clash.placings[0]
            if claimants := [each.by for each in clash.placings if each.how == "dealt"]:
                yield self._of("claims", claimants, card=self._card(first.card))
            for placing in clash.placings:
                if placing.how != "dealt":
                    yield from self._placing(placing)
            yield self._why(clash, first)
        if trusted := [seat for seat in clash.speakers if seat in known]:
            yield self._of("truthful", trusted)

    def _why(self, clash: Clash, first: Placing) -> str:
        match clash.kind:
            case "too-many":
                return _sentence(clash.kind, count=self._table.deck.count(first.card), role=role_name(first.card))
            case "unmet":
                return _sentence(clash.kind, name=self._names[first.by], other=self._names[clash.placings[1].by])
            case "differ":
                return _sentence(clash.kind)
        card = self._card(self._table.roles[first.at])
        return _sentence("unsaid" if clash.kind == "unsaid" else "denied", name=self._names[first.at], card=card)

    def _placing(self, placing: Placing) -> Iterator[str]:
        name, card = self._names[placing.by], self._card(placing.card)
        if placing.how == "woke":
            yield _sentence("woke", name=name, card=card)
            yield from self._trail(placing.by, placing.trail)
        elif placing.at in self._table.seats:
            yield _sentence("saw", name=name, other=self._names[placing.at], card=card)
        else:
            yield _sentence("saw-center", name=name, place=place_name(CENTER[placing.at - len(self._names)]), card=card)

    def _trail(self, seat: int, trail: Trail) -> Iterator[str]:
        if trail.fakers:
            yield self._of("faked", trail.fakers)
        if trail.movers:
            yield self._of("moved", trail.movers, name=self._names[seat], other=self._names[trail.start])
        else:
            yield _sentence("unmoved", name=self._names[seat])

    def _sightings(self) -> list[str]:
        sightings = self._puzzle.sightings
        said = [sentence for each in sightings for sentence in self._placing(each)]
        return [*said, self._of("truthful", {each.by for each in sightings})] if said else []

    def _swaps(self, wolves: Iterable[int]) -> Iterator[str]:
        holders = set(wolves)
        if not self._table.moves:
            yield _sentence("no-swaps")
        for by, one, other in self._table.moves:
            if not self._truth[by]:
                yield self._of("faked", [by])
            elif (one in holders) == (other in holders):
                yield _sentence("idle-swap", name=self._names[by])
            else:
                start, end = (one, other) if one in holders else (other, one)
                holders ^= {one, other}
                yield _sentence("wolf-swap", name=self._names[by], start=self._names[start], end=self._names[end])

    def _of(self, key: str, seats: Iterable[int], **details: Detail) -> str:
        names = self._named(seats)
        return _sentence(key, names=names, count=len(names), **details)

    def _named(self, seats: Iterable[int]) -> list[str]:
        return [self._names[seat] for seat in sorted(seats)]

    def _card(self, card: str) -> str:
        return read((card_phrase(card, RULES.id),))


def _sentence(key: str, **details: Detail) -> str:
    return say(f"puzzle-step.{key}", **details)


def _those(known: Known, truthful: bool) -> list[int]:
    return [seat for seat in known if known[seat] == truthful]
