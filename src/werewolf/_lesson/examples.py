"""The example games that /rules tells. The engine plays them, and every picture and name is read from it."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from werewolf._engine import Game, Role
from werewolf._games import GAMES, ruleset
from werewolf._games.classic import Classic
from werewolf._games.one_night import OneNight
from werewolf._games.one_night.found import found_in
from werewolf._lesson.reference import suggested_from
from werewolf._text import page_catalog

_OWN_WORDS = ("lesson-", "hint-", "puzzle-")


class Scene(Struct, frozen=True, omit_defaults=True):
    stage: str
    cards: dict[str, str] = {}  # Face up.
    arrows: list[tuple[str, str, str]] = []  # From, to, and the verb.
    talk: list[tuple[str, str]] = []  # Who speaks, and the role that they claim or the gesture that they make.
    answer: str | None = None  # To the question that the reader is asked.
    dead: tuple[str, ...] = ()
    winners: tuple[str, ...] = ()
    lying: dict[str, str] = {}  # The token on each card: a shield, an artifact, or the back of one.


class Example(Struct, frozen=True):
    seats: tuple[str, ...]
    parts: dict[str, tuple[str, ...] | int]  # Who, or how many, each variable in the story's words stands for.
    scenes: list[Scene]
    center: tuple[str, ...] = ()


def lessons(language: str, roles: Sequence[Role] = ()) -> dict[str, object]:
    """All that only /rules, /puzzle and the hints need."""
    return {
        "words": {
            key: words
            for key, words in page_catalog(language, [role.words for role in roles]).items()
            if key.startswith(_OWN_WORDS)
        },
        "games": {
            game: {"example": example(), "suggested_from": suggested_from(ruleset(game))}
            | {"expansions": {name: told() for name, told in _EXPANSIONS.get(game, {}).items()}}
            for game, example in zip(GAMES, (_one_night, _classic), strict=True)
        },
    }


def words_without_lesson(language: str, roles: Sequence[Role] = ()) -> dict[str, object]:
    """What every page fetches."""
    return {
        key: words
        for key, words in page_catalog(language, [role.words for role in roles]).items()
        if not key.startswith(_OWN_WORDS)
    }


def _one_night() -> Example:
    dealt = {"ann": "seer", "bo": "werewolf", "cy": "troublemaker", "dee": "villager"}
    game = OneNight(dealt, ["robber", "werewolf", "villager"])
    seer, wolf, trickster, _ = game.seats
    deal = game.cards
    look, swap = _play(game, (seer, "look", wolf), (trickster, "swap", wolf, "dee"))
    dawn = game.cards
    (holder,) = (player for player in game.seats if dawn[player] == "werewolf")
    votes = _play(game, *((player, "vote", wolf if player == holder else holder) for player in game.seats))
    assert game.result
    dead, winners = game.result.dead, game.result.winners
    parts: dict[str, tuple[str, ...] | int] = {
        "seer": (seer,),
        "wolf": (wolf,),
        "troublemaker": (trickster,),
        "holder": (holder,),
        "dead": dead,
        "winners": winners,
        "votes": sum(target in dead for _, target, _ in votes),
    }
    talk = [(seer, "seer"), (wolf, "villager"), (trickster, "troublemaker"), (wolf, "werewolf")]
    return Example(
        game.seats,
        parts,
        [
            Scene("deal", _only(deal, game.seats)),
            Scene("night", {seer: deal[seer]} | dict(game.view(seer).seen), [look]),
            Scene("swap", _only(dawn, (trickster, *swap[:2])), [swap]),
            Scene("day", talk=talk, answer=holder),
            Scene("vote", arrows=votes, dead=dead),
            Scene("win", dawn, dead=dead, winners=winners),
        ],
        ruleset("one-night").center,
    )


def _daybreak() -> Example:
    dealt = {"ann": "sentinel", "bo": "alpha-wolf", "cy": "revealer", "dee": "curator"}
    game = OneNight(dealt, ["seer", "robber", "villager", "werewolf"], artifacts=["brand"])
    sentinel, alpha, revealer, curator = game.seats
    deal = game.cards
    center = tuple(position for position in deal if position not in dealt)
    moves = {sentinel: ("shield", curator), alpha: ("bite", revealer), revealer: ("reveal", sentinel)}
    moves[curator] = ("bestow", alpha)
    arrows: dict[str, tuple[str, str, str]] = {}
    while game.phase == "night":
        wanted = ((player, *moves[player]) for player, prompt in game.prompts.items() if prompt.about == deal[player])
        arrows |= {arrow[0]: arrow for arrow in _play(game, *wanted)}
    found = found_in(game.view(None).events)
    (wolf,) = (player for player, role in game.roles.items() if role == "werewolf")
    _play(game, *((player, "vote", alpha if player == wolf else wolf) for player in game.seats))
    assert game.result
    dead, winners = game.result.dead, game.result.winners
    shields = dict.fromkeys(found.shielded, "shield")
    read = {holder: artifact for holder, artifact in found_in(game.events).artifacts.items() if artifact}
    parts: dict[str, tuple[str, ...] | int] = {
        "sentinel": (sentinel,),
        "alpha": (alpha,),
        "shielded": found.shielded,
        "bitten": (wolf,),
        "revealed": tuple(found.face_up),
        "holder": tuple(found.artifacts),
        "winners": winners,
    }
    scenes = [
        Scene("night", _only(deal, (sentinel, alpha, center[-1])), [arrows[sentinel], arrows[alpha]], lying=shields),
        Scene("dawn", found.face_up, lying=shields | dict.fromkeys(found.artifacts, "artifact")),
        Scene("win", _only(game.cards, game.seats), dead=dead, winners=winners, lying=shields | read),
    ]
    return Example(game.seats, parts, scenes, center)


def _chain() -> Example:
    dealt = {"ann": "cupid", "bo": "hunter", "cy": "werewolf", "dee": "seer", "eli": "werewolf", "fay": "villager"}
    game = Classic(dealt | {"gus": "villager"})
    cupid, hunter, _, _, wolf, lover, _ = game.seats
    link = _play(game, (cupid, "link", hunter, lover))
    game.advance()
    _play(game, *((each, "vote", lover) for each in game.living if each not in (hunter, lover)))
    grieved = tuple(player for player in game.seats if player not in game.living)
    shot = _play(game, (hunter, "shoot", wolf))
    dead = tuple(player for player in game.seats if player not in game.living)
    parts: dict[str, tuple[str, ...] | int] = {
        "cupid": (cupid,),
        "hunter": (hunter,),
        "lover": (lover,),
        "shot": tuple(player for player in dead if player not in grieved),
    }
    scenes = [
        Scene("lovers", _only(game.cards, (cupid,)), link),
        Scene("grief", arrows=[(lover, hunter, "grief")], dead=grieved),
        Scene("shot", _only(game.cards, (hunter,)), shot, dead=dead),
    ]
    return Example(game.seats, parts, scenes)


_EXPANSIONS = {"one-night": {"daybreak": _daybreak}, "classic": {"more": _chain}}


def _classic() -> Example:
    dealt = {"ann": "seer", "bo": "villager", "cy": "werewolf", "dee": "doctor", "eli": "werewolf", "fay": "villager"}
    game = Classic(dealt | {"gus": "villager"})
    seer, _, wolf, doctor, mate, villager, victim = game.seats

    def night(prey: str, shielded: str, suspect: str) -> list[tuple[str, str, str]]:
        hunt = [(each, "kill", prey) for each in (wolf, mate) if each in game.living]
        return _play(game, *hunt, (doctor, "heal", shielded), (seer, "inspect", suspect))

    def vote(accused: str) -> list[tuple[str, str, str]]:
        return _play(game, *((each, "vote", seer if each in (wolf, mate) else accused) for each in game.living))

    def dead() -> tuple[str, ...]:
        return tuple(player for player in game.seats if player not in game.living)

    first_night, killed, voters = night(victim, villager, wolf), dead(), len(game.living)
    votes, gone = vote(wolf), dead()
    second_night = night(seer, seer, mate)
    (saved,) = (target for _, target, does in second_night if does == "kill" and target in game.living)
    vote(mate)
    assert game.result
    out = tuple(player for player in gone if player not in killed)
    parts: dict[str, tuple[str, ...] | int] = {
        "seer": (seer,),
        "wolf": (wolf,),
        "mate": (mate,),
        "villager": (villager,),
        "killed": killed,
        "out": out,
        "saved": (saved,),
        "votes": sum(target in out for _, target, _ in votes),
        "voters": voters,
    }
    cards = game.cards
    talk = [(seer, "seer"), (wolf, "seer"), (villager, "point")]
    return Example(
        game.seats,
        parts,
        [
            Scene("deal", cards),
            Scene("night", _only(cards, (wolf, mate, doctor, seer)), first_night),
            Scene("day", talk=talk),
            Scene("vote", arrows=votes, answer=saved, dead=gone),
            Scene("again", _only(cards, (mate, doctor, seer)), second_night, dead=gone),
            Scene("win", cards, dead=game.result.dead, winners=game.result.winners),
        ],
    )


def _play(game: Game, *moves: tuple[str, ...]) -> list[tuple[str, str, str]]:
    """Plays a round. Returns an arrow for each move: from its player to its target, or between its two targets."""
    for player, does, *targets in moves:
        game.act(player, does, *targets)
    game.advance()
    return [(targets[0] if targets[1:] else player, targets[-1], does) for player, does, *targets in moves]


def _only(cards: Mapping[str, str], positions: Iterable[str]) -> dict[str, str]:
    return {position: cards[position] for position in positions}
