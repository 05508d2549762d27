"""What people put before the whole table: chat, claims, whispers, gestures and role tokens."""

import unicodedata
from collections.abc import Sequence

from msgspec.structs import replace

from werewolf._engine import EVERYONE, Claim, Event, Refused
from werewolf._games.classic import Village
from werewolf._room.chat.claims import check_claim, news_in, typed_remark
from werewolf._room.chat.readings import reading_of
from werewolf._room.commands import Saying
from werewolf._room.draft import Draft
from werewolf._room.events import Played, ReadingWithdrawn, Remarked, Said, SaidInGrave, TokenPlaced, Whispered
from werewolf._room.state import Seat, Stand, Whisper
from werewolf._talk.claim_words import claim_phrases
from werewolf._talk.remark_words import remark_phrases
from werewolf._talk.remarks import Remark, reworded, worded, words_of
from werewolf._text import phrase, read

GESTURES = ("point", "nod", "shake", "shrug")


def clean_text(text: str, longest: int, may_be_empty: bool = False) -> str:
    text = "".join(" " if unicodedata.category(letter) == "Cc" else letter for letter in text).strip()
    if not text and not may_be_empty:
        raise Refused("chat-empty")
    if len(text) > longest:
        raise Refused("chat-too-long", most=longest)
    return text


def chat(draft: Draft, seat: Seat, text: str, meaning: Remark | None = None) -> None:
    """Unless its `meaning` is given, a player's chat by day is read for claims, questions and accusations."""
    text = clean_text(text, draft.limits.chat_length)
    if not meaning:
        _own_phone(draft)
    village = _village_if_any(draft) if draft.room.step and seat.id in draft.play.cast else None
    if village and seat.name not in village.in_play:
        if village.can_return:
            raise Refused("dead-are-silent")
        draft.emit(SaidInGrave(seat.name, text))
        return
    draft.not_at_night()
    if draft.room.step and draft.room.step.name == "shot":  # No day is open, so no vow would bind these words.
        raise Refused("shot-first", player=list(draft.room.step.prompts))
    if draft.room.phase != "day" or seat.id not in draft.play.cast:
        draft.emit(Said(seat.name, text))
        return
    play = draft.play
    heard = meaning or typed_remark(text, seat.name, play, _round(draft))
    remark = meaning or news_in(heard, play)
    taken_for = claim_phrases(remark.claim, play.rules) if remark.claim and not meaning else ()
    # They may have been cut short, or changed by a bot.
    words = words_of(remark) if read(words_of(remark)) == text else ()
    to = tuple(dict.fromkeys(filter(None, (*remark.to, remark.answers))))
    reading = None if meaning else reading_of(remark, bool(heard.claim), draft.room, _living(draft))
    draft.emit(Said(seat.name, text, None, None, read(taken_for) or None, words, taken_for, remark.asks, to))
    draft.emit(Remarked(_round(draft), replace(remark, text=text, _words=()), reading))
    # On a phone that all can reach, a slip of the finger must not break somebody else's vow.
    if village and (seat.bot or not draft.room.passed_round):
        draft.emit(Played((Event("said", EVERYONE, seat.name, text),)))


def claim(draft: Draft, seat: Seat, made: Claim) -> None:
    """It is said like any other words, so it can keep or break a vow."""
    _may_talk(draft, seat, Refused("claims-by-day"))
    check_claim(draft.room, draft.play, made)
    remark = worded(made.by, claim_phrases(made, draft.play.rules, earlier=draft.play.claims.get(made.by)), made)
    if _just_said(draft).claim != made:
        _tapped(draft, seat, remark)


def say(draft: Draft, seat: Seat, what: Saying, name: str | None) -> None:
    """A question, an accusation or a word for somebody, tapped in. It too can keep or break a vow."""
    _may_talk(draft, seat, Refused("remarks-by-day"))
    if name is not None and name not in draft.play.setup.players:
        raise Refused("unknown-player", name=name, known=list(draft.play.setup.players))
    if name == seat.name or (name is None and what not in ("summary", "retract")):
        raise Refused("name-another")
    if name and what != "retract" and name not in _living(draft):
        raise Refused("is-dead", player=name)
    named, accused = (name,) if name else (), draft.play.stands.get(seat.name, Stand()).accuses
    match what:
        case "was":
            meant = Remark(seat.name, asks=named)
        case "accuse":
            meant = Remark(seat.name, accuses=name)
        case "vouch":
            meant = Remark(seat.name, trusts=name, retracts=name == accused)
        case "retract":
            meant = Remark(seat.name, retracts=True)
        case _:
            meant = Remark(seat.name, question=what, to=named)
    remark, last = reworded(meant, remark_phrases(meant, draft.play.rules)), _just_said(draft)
    if replace(last, text="") in (meant, replace(meant, retracts=True)):
        return
    if what == "retract" and not accused:
        raise Refused("no-accusation")
    _tapped(draft, seat, remark)


def misread(draft: Draft, seat: Seat, line: int) -> None:
    """The table is told, since it may have acted on the reading already."""
    _own_phone(draft)
    _may_talk(draft, seat, Refused("no-reading"))
    readings = draft.play.stands.get(seat.name, Stand()).readings
    reading = next((each for each in readings if each.line == line and each.words), None)
    if not reading:
        raise Refused("no-reading")
    draft.emit(ReadingWithdrawn(seat.name, line))
    # A claim that is not forgotten has to be taken back like any other.
    back = (reading.claim_before or Claim(seat.name, None)) if draft.play.talk[reading.index][1].claim else None
    words = (phrase("remark-misread"), *(claim_phrases(back, draft.play.rules) if back else ()))
    _tapped(draft, seat, worded(seat.name, words, back, misread=not back))


def _may_talk(draft: Draft, seat: Seat, if_not_day: Refused) -> None:
    if _village_if_any(draft):
        _living_player(draft, seat)
    draft.player(seat)
    if draft.room.phase != "day":
        raise if_not_day


def _tapped(draft: Draft, seat: Seat, remark: Remark) -> None:
    chat(draft, seat, remark.text[: draft.limits.chat_length], remark)


def _just_said(draft: Draft) -> Remark:
    """Today's last remark. A doubled tap says a thing once, but it can be said again once somebody else has spoken."""
    number, last = draft.play.talk[-1] if draft.play.talk else (0, None)
    return last if last and number == _round(draft) else Remark("")


def _round(draft: Draft) -> int:
    return village.round if (village := _village_if_any(draft)) else 1


def _living(draft: Draft) -> Sequence[str]:
    return village.in_play if (village := _village_if_any(draft)) else tuple(draft.play.setup.players)


def speak(draft: Draft, seat: Seat, remark: Remark) -> None:
    if draft.room.phase != "day":
        raise Refused("claims-by-day")
    if remark.claim:
        check_claim(draft.room, draft.play, remark.claim)
    if remark.gesture:
        gesture(draft, seat, remark.gesture, remark.accuses, remark)
    else:
        chat(draft, seat, remark.text, remark)


def whisper(draft: Draft, seat: Seat, text: str) -> None:
    """A wolf's reaches the pack. Anyone else's reaches only themselves, so that typing at night marks nobody out."""
    _own_phone(draft)
    player, village = _living_player(draft, seat)
    if draft.room.phase != "night":
        raise Refused("night-only")
    pack = village.pack
    draft.emit(
        Whispered(Whisper(player, clean_text(text, draft.limits.chat_length), pack if player in pack else (player,)))
    )


def gesture(draft: Draft, seat: Seat, name: str, at: str | None, meaning: Remark | None = None) -> None:
    if not meaning:
        _own_phone(draft)
    player, village = _living_player(draft, seat)
    if draft.room.phase != "day":
        raise Refused("gestures-by-day")
    if name not in GESTURES:
        raise Refused("no-gesture", gesture=name, known=GESTURES)
    if (name == "point" or at is not None) and at not in village.setup.players:
        raise Refused("unknown-player", name=at or "", known=list(village.setup.players))
    remark = meaning or Remark(player, gesture=name, accuses=at if name == "point" else None)
    draft.emit(Said(player, "", name, at), Remarked(village.round, remark))


def _own_phone(draft: Draft) -> None:
    """Nobody could tell who had typed on a phone that goes round, and a refusal might speak of its holder's card."""
    if draft.room.step and draft.room.passed_round:
        raise Refused("one-phone-talk")


def _living_player(draft: Draft, seat: Seat) -> tuple[str, Village]:
    player, village = draft.player(seat), draft.village()
    if player not in village.in_play:
        raise Refused("is-dead", player=player)
    return player, village


def _village_if_any(draft: Draft) -> Village | None:
    """Only where there is one do players die before the end, and words count with the rules."""
    return draft.village() if draft.room.game == "classic" else None


def place(draft: Draft, seat: Seat, token: int, at: str | None) -> None:
    if draft.room.phase != "day":
        raise Refused("day-only")
    draft.player(seat)
    setup = draft.play.setup
    if not setup.center:
        raise Refused("other-game")
    if not 0 <= token < len(setup.deck):
        raise Refused("no-token", token=str(token))
    if at is not None and at not in (*setup.players, *draft.play.rules.center):
        raise Refused("no-place", place=at)
    draft.emit(TokenPlaced(token, at))
