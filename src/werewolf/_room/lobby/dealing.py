"""Picking the game, and dealing it."""

from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from werewolf._engine import Refused, Setup, settle_options
from werewolf._games import resume, ruleset
from werewolf._room.draft import Draft
from werewolf._room.events import Cleared, Configured, Dealt, GameSet, HandoffSet, ModeratorSet
from werewolf._room.play.steps import READY, open_step, timer_for
from werewolf._room.settings import changed, check_playable, deck_for, named_deck
from werewolf._room.state import Room, Seat

_LUCK = 1 << 30
_SEEDS = 1 << 53


def set_game(draft: Draft, game: str) -> None:
    """The timers stay. The deck, the options and any moderator belong to the old game."""
    draft.between_games()
    book = ruleset(game).with_roles(draft.room.roles)
    if game != draft.room.game:
        kept = replace(draft.room.settings, deck=None, named_deck=UNSET, options={}, left_out=UNSET, house_roles=UNSET)
        settings = changed(kept, {}, book)
        draft.emit(Cleared(), GameSet(game), Configured(settings), ModeratorSet(None, draft.room.phones))


def configure(draft: Draft, changes: dict[str, Any]) -> None:
    draft.between_games()
    settings = changed(draft.room.settings, changes, draft.room.ruleset)
    draft.emit(Configured(settings))
    if settings.way != "at-once" and draft.room.moderator is not None:  # A person calls the night their own way.
        draft.emit(ModeratorSet(None, draft.room.phones))


def next_deck(room: Room) -> tuple[str, ...]:
    return deck_for(room.settings, len(room.next_players), room.ruleset)


def check_table(room: Room, deck: tuple[str, ...]) -> None:
    """Refuses unless a game could be dealt now."""
    players, named = len(room.next_players), named_deck(room.settings, room.ruleset)
    if named and players in room.ruleset.players and players not in named.players:
        raise Refused("deck-not-for-table", count=players, least=named.players[0], most=named.most)
    check_playable(deck, players, room.ruleset)
    if room.settings.way == "one-phone" and any(seat.thinks_slowly for seat in room.next_players):
        # The phone would wait for it, and how long it thought would tell of its card.
        raise Refused("bots-need-phones")
    phoneless = [seat.name for seat in room.next_players if seat.phoneless]
    if phoneless and room.moderator is None and room.settings.way != "one-phone":
        raise Refused("needs-moderator", names=phoneless, count=len(phoneless))


def start(draft: Draft, by: Seat, cards: dict[str, str] | None) -> None:
    """With `cards`, the moderator has dealt real ones and says who got which."""
    draft.between_games()
    room = draft.room
    cast = {seat.id: seat.name for seat in room.next_players}
    names, rules, way = list(cast.values()), room.ruleset, room.settings.way
    options = settle_options(room.settings.options, rules.options)
    if cards is None:
        check_table(room, next_deck(room))
        setup = rules.dealt(names, next_deck(room), options, draft.rng, room.settings.left_out or ())
    elif by.id != room.moderator:
        raise Refused("moderator-only")
    elif cards.keys() != set(names):
        raise Refused("cards-for-everyone")
    else:
        deck = [cards[name] for name in names]
        check_playable(tuple(deck), len(names), rules)
        if sorted(deck) != sorted(next_deck(room)):  # They are the table's deck from now on.
            draft.emit(Configured(changed(room.settings, {"deck": sorted(deck)}, rules)))
        setup = Setup(rules.id, dict(zip(names, deck, strict=True)), (), options, rules.carried(deck))
    if room.handoff:  # Everyone has seen that code, and the seat is about to hold a secret.
        draft.emit(HandoffSet(None))
    luck, seed = int(draft.rng.random() * _LUCK), int(draft.rng.random() * _SEEDS)
    draft.emit(Dealt(setup, cast, luck, way == "one-phone", seed, real_cards=cards is not None, at=draft.now))
    draft.record(resume(setup, role_by_role=way == "eyes-closed"))
    # With one phone, each player sees their card as the first night's turn begins, which saves a trip round the table.
    ready = {} if draft.room.passed_round else dict.fromkeys(names, READY)
    open_step(draft, "deal", ready, timer_for(draft, None), manual=room.moderator is not None)
