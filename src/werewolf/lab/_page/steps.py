"""A game as the page shows it: a list of steps, in words. `data.js` has the same shapes."""

import base64
import gzip
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from werewolf._engine import Event, Setup, setup_of, view_of
from werewolf._games import KITS, final_roles, rules_of
from werewolf._games.classic import Standing
from werewolf._games.classic import story as classic
from werewolf._games.classic.rounds import rounds_of
from werewolf._games.kits import AnyGame
from werewolf._games.one_night import sentences
from werewolf._room.chat.talk import GESTURES
from werewolf._talk.claim_words import claim_words
from werewolf._text import replace_hidden, say
from werewolf.bots._llm_briefing import gesture_words
from werewolf.lab._entries import decisions
from werewolf.lab._matches import final_sides, victor
from werewolf.lab._records import Call, Record, Said
from werewolf.lab._scrutiny import Ballot, Findings, Statement
from werewolf.lab._table import side_of


class Shown(Struct, frozen=True):
    """What the list of games needs, and the game itself, which the page unpacks only when it is opened."""

    listed: dict[str, Any]
    cards: set[tuple[str, str]]  # Each with its game.
    packed: str


class _Step(Struct, omit_defaults=True):
    """`lines` are the whole truth, and `learned` is each seat's share of it."""

    kind: str
    title: str = ""
    round: int = 0
    by: str | None = None
    lines: list[str] = []
    learned: list[tuple[str, list[str]]] = []
    dead: list[str] | None = None
    understood: str | None = None
    statement: Statement | None = None
    ballots: list[dict[str, Any]] = []
    decisions: list[list[Call]] = []


def shown(record: Record, game: AnyGame, findings: Findings) -> Shown:
    assert game.result
    setup, sides, winners = setup_of(game), final_sides(game), game.result.winners
    rules, roles = rules_of(setup), final_roles(setup, game.events)
    headline, reason = KITS[setup.game].verdict(setup, game.events)
    seats = [
        {
            "name": player,
            "entrant": record.seats[player],
            "dealt": _card(setup, card, side_of(rules, card)),
            "ended": _card(setup, roles[player].id, sides[player]),
            "won": player in winners,
        }
        for player, card in setup.players.items()
    ]
    plot = list(_PLOTS[setup.game](setup, game.events))
    steps = [*_with_talk(plot, record, setup, findings), _Step("result", say("story-result"), lines=[headline, reason])]
    lies = [each for each in findings.statements if each.lie]
    marks = {
        "lie": [each.by for each in lies],
        "caught": [each.by for each in lies if each.knew_better or each.exposed],
        "slip": [each.by for each in findings.ballots if not each.best],
        "unusable": [each.seat for each in record.calls if each.unusable],
    }
    listed = {
        "number": record.number,
        "deal": record.deal,
        "headline": headline,
        "victor": victor(game) or "neither",
        "seats": [
            (record.seats[name], side_of(rules, card), name in winners, [each for each in marks if name in marks[each]])
            for name, card in setup.players.items()
        ],
    }
    cards = {(setup.game, card) for card in (*setup.players.values(), *(each.id for each in roles.values()))}
    packed = gzip.compress(as_json({"seats": seats, "steps": steps}), compresslevel=6, mtime=0)
    return Shown(listed, cards, base64.b64encode(packed).decode())


def as_json(data: object) -> bytes:
    return msgspec.json.encode(_in_sight(msgspec.to_builtins(data)))


def _in_sight(data: object) -> object:
    """A letter that would hide or reorder text is shown by its number."""
    if isinstance(data, str):
        return "\n".join(replace_hidden(line, _numbered) for line in data.replace("\r\n", "\n").split("\n"))
    if isinstance(data, dict):
        return {_in_sight(key): _in_sight(value) for key, value in data.items()}
    return [_in_sight(each) for each in data] if isinstance(data, list | tuple) else data


def _numbered(letter: str) -> str:
    return letter if letter == "\t" else f"<U+{ord(letter):04X}>"


def _card(setup: Setup, card: str, side: str) -> dict[str, str]:
    return {"id": f"{setup.game}-{card}", "name": say(f"{setup.game}-{card}"), "side": side}


def _deal(setup: Setup, first: Sequence[Event] = ()) -> _Step:
    names = {card: say(f"{setup.game}-{card}") for card in setup.deck}
    places = setup.players | dict(zip(map(sentences.place_name, rules_of(setup).center), setup.center, strict=True))
    lines = [say("story-card", place=place, card=names[card]) for place, card in places.items()]
    learned = [
        (player, [say("story-your-card", card=names[card]), *_told(first, player)])
        for player, card in setup.players.items()
    ]
    return _Step("deal", say("story-deal"), lines=lines, learned=learned)


def _told(events: Iterable[Event], player: str) -> list[str]:
    return classic.sentences(event for event in events if event.to and player in event.to)


def _one_night(setup: Setup, events: Sequence[Event]) -> Iterator[_Step]:
    yield _deal(setup)
    night = [each.text for each in sentences.whole_night(rules_of(setup), setup, events)]
    vote = next(index for index, event in enumerate(events) if event.kind == "voted")
    learned = []
    for player in setup.players:
        known = view_of(setup, events[:vote], player).events
        moments = [each.text for each in sentences.night_moments(known, player)]
        learned.append((player, [*moments, *sentences.dawn_sentences(known)]))
    night += sentences.dawn_sentences(events[:vote])
    yield _Step("night", say("story-night"), 1, lines=night or [say("story-quiet-night")], learned=learned)
    votes = [sentences.vote_sentence(event) for event in events if event.kind == "voted"]
    lines = [*votes, *sentences.death_sentences(events)]
    yield _Step("vote", say("story-vote"), 1, lines=lines, dead=list(events[-2].at))


def _classic(setup: Setup, events: Sequence[Event]) -> Iterator[_Step]:
    seats, dusk = tuple(setup.players), [event.kind for event in events].index("night-fell")
    yield _deal(setup, events[:dusk])
    chapters = {chapter.title: chapter.lines for chapter in classic.recap(seats, events)}
    standing = Standing(seats)
    for number, played in enumerate(rounds_of(events), 1):
        for kind, key, part in (("night", "classic-night", played.night), ("vote", "classic-day", played.day)):
            standing.fold(part)
            if lines := chapters.get(title := say(key, number=number)):
                told = {player: " ".join(_told(part, player)) for player in seats}
                learned = [(player, [f"{title}: {words}"]) for player, words in told.items() if words]
                dead = [player for player in seats if player not in standing.in_play]
                title = say("report-vote", day=title) if kind == "vote" else title
                yield _Step(kind, title, number, lines=lines, learned=learned, dead=dead)


_PLOTS = {"one-night": _one_night, "classic": _classic}


def _with_talk(plot: list[_Step], record: Record, setup: Setup, findings: Findings) -> list[_Step]:
    """Each round's talk comes between its night and its vote, and each decision goes with what came of it."""
    statements = {each.said: each for each in findings.statements}
    said = [_remark(each, setup, statements.get(index)) for index, each in enumerate(record.talk)]
    parts = {(step.kind, step.round): step for step in plot}
    silences: defaultdict[int, list[_Step]] = defaultdict(list)
    for decision in decisions(record.calls):
        last = decision[-1]
        if last.task == "choose":
            step = parts.get(("night" if last.phase == "night" else "vote", last.round), plot[-1])
        elif last.said is not None and 0 <= last.said < len(said):
            step = said[last.said]
        else:
            step = _Step("silence", round=last.round, by=last.seat)
            silences[max(0, min(last.heard, len(said)))].append(step)
        step.decisions.append(decision)
    for ballot in findings.ballots:
        parts["vote", ballot.round].ballots.append(_ballot(ballot))
    talk = [step for index in range(len(said) + 1) for step in (*silences[index], *said[index : index + 1])]
    return sorted([*plot, *talk], key=lambda step: (step.round, {"deal": 0, "night": 1, "vote": 3}.get(step.kind, 2)))


def _remark(remark: Said, setup: Setup, statement: Statement | None) -> _Step:
    is_gesture = remark.gesture in GESTURES and not remark.text
    step = _Step("gesture" if is_gesture else "remark", round=max(remark.round, 1), by=remark.by, statement=statement)
    step.lines = [gesture_words(remark) if is_gesture else remark.text]
    if statement:
        claim = remark.claim
        step.understood = claim_words(claim, rules_of(setup)) if claim and claim.role else say("report-denial")
    return step


def _ballot(ballot: Ballot) -> dict[str, Any]:
    chances = sorted(((name, round(chance, 3)) for name, chance in ballot.chances.items()), key=lambda each: -each[1])
    return {"by": ballot.by, "at": ballot.at, "best": ballot.best, "chances": chances}
