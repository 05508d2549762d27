"""What each device is shown: the public view, plus a seat's own part.

Until a game is over, a player's knowledge is read only through `view_of`, and prompts only under the viewer's name.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

from msgspec.structs import replace

from werewolf._engine import Refused, View, view_of
from werewolf._lesson.reference import added_entry
from werewolf._room.lobby import absence, loudspeaker
from werewolf._room.lobby.bot_seats import character_in, empty_seats
from werewolf._room.lobby.dealing import check_table, next_deck
from werewolf._room.lobby.moderator import moderator_due, program_can_run
from werewolf._room.play.steps import ends_at
from werewolf._room.play.taking_back import last_move
from werewolf._room.state import CallTurn, ChatLine, PassTurn, Room, Seat, Stand, device_id
from werewolf._room.views import shapes
from werewolf._room.views.classic import ClassicPart
from werewolf._room.views.console import console_view
from werewolf._room.views.cues import cue_for
from werewolf._room.views.endings import ending
from werewolf._room.views.evening import ceremony
from werewolf._room.views.one_night import OneNightPart
from werewolf._room.ways import passing
from werewolf._text import in_language, reread, say, spoken_language

Part: TypeAlias = ClassicPart | OneNightPart | None
_PARTS: dict[str, type[ClassicPart | OneNightPart]] = {"classic": ClassicPart, "one-night": OneNightPart}


def part_of(room: Room) -> Part:
    return _PARTS[room.game](room, room.play) if room.play else None


def scene_view(room: Room, part: Part) -> shapes.Scene:
    """The public fields that no answer, token or word changes."""
    play, step, speaker = room.play, room.step, loudspeaker.speaker(room)
    deadline, paused_at = (ends_at(step.timer), step.timer.paused_at) if step else (None, None)
    turn, deck = step and step.turn, play.setup.deck if play else next_deck(room)
    # The game on show keeps its house roles, even if the host has changed the room's since.
    rules = room.ruleset.with_roles([role for role in play.setup.roles if role.house]) if play else room.ruleset
    wanted = {*deck, *(room.settings.deck or ())}
    course: shapes.Course = part.public() if part else {}
    return {
        **_heading(room),
        **course,
        **_group(room),
        "step": {"id": str(step.number), "name": step.name} if step else None,
        "buttons": step.buttons if step else (),
        "deadline": deadline if paused_at is None else None,
        "paused": None if paused_at is None or deadline is None else deadline - paused_at,
        "deck": rules.in_wake_order(deck),
        "center": rules.for_deck(deck).center,
        "added": [added_entry(rules, role.id) for role in rules.added if role.house or role.id in wanted],
        "settings": room.settings,
        "locked": room.locked,
        "games": len(room.finished),
        "next": None if step else _next_game(room),
        "earlier": room.earlier,
        "moderator": None if room.moderator is None else room.seat(room.moderator).name,
        "phones": room.phones,
        "real_cards": bool(play and play.real_cards),
        "one_phone": room.passed_round,
        "passing": {"to": turn.to, "taken": turn.taken} if isinstance(turn, PassTurn) else None,
        "call": {"name": turn.name, "part": turn.part} if isinstance(turn, CallTurn) else None,
        "absent": _absent(room),
        "takeovers": [
            {"id": device_id(digest), "name": room.seat(key.seat).name} for digest, key in room.takeovers().items()
        ],
        "voice": _device(room, speaker) if speaker else None,
        "cue": cue_for(room, course.get("late_night", False)),
        "result": ending(play) if play else None,
    }


def table_view(room: Room, part: Part) -> shapes.Seating:
    """The public fields that follow the answers and the tokens. `part` may be from earlier in the same scene."""
    cast = room.play.cast if room.play else {seat.id: seat.name for seat in room.next_players}
    seats = {seat.id: seat for seat in room.seats}
    # Whoever left after the game and has joined again is at their old place, not in line as well.
    players = [_person(room, name, seats.pop(at, None) or _rejoined(room, name, seats)) for at, name in cast.items()]
    dealt_next = room.next_players if seats else ()
    marks: shapes.Marks = part.table(room) if part else {"tokens": []}
    return {
        "seats": [{**player, **part.seat(player["name"], room)} for player in players] if part else players,
        "waiting": [{**_person(room, seat.name, seat), "next": seat in dealt_next} for seat in seats.values()],
        **marks,
    }


def talk_view(room: Room, worded: Mapping[int, Any]) -> shapes.Talk:
    """`worded` has the lines that need not be worded again, by their `id()`."""
    chat = [worded.get(id(line)) or _line(line) for line in room.chat]
    view: shapes.Talk = {"chat": chat, "notices": room.notices}
    if room.chat and room.chat[-1].words and room.settings.language != spoken_language():
        with in_language(room.settings.language):
            view["aloud"] = _line(room.chat[-1]).text
    return view


def own_view(room: Room, digest: str) -> shapes.Own:
    """What a seat's device or a screen gets beside the public fields."""
    key = room.key(digest)
    own: shapes.Own = {"speaks": digest == loudspeaker.speaker(room), "you": None, "prompt": None}
    if key.opens == "seat":
        _add_seat(own, room, room.seat(key.seat))
    return own


def waiting_view(room: Room) -> shapes.Unseated:
    """In place of the public fields, for a device that asks to take a seat over."""
    return {**_heading(room), "seats": [], "you": None, "prompt": None, "deadline": None, "result": None}


def asking_view(room: Room, digest: str) -> shapes.Asking:
    time, first = absence.rescue(room) or (None, None)
    return {"asking": room.seat(room.key(digest).seat).name, "unanswered": time if first == digest else None}


def _heading(room: Room) -> shapes.Heading:
    return {"code": room.code, "game": room.game, "phase": room.phase}


def _group(room: Room) -> shapes.Group:
    group: shapes.Group = {"name": room.name} if room.name else {}
    if room.ceremony:
        group["ceremony"] = ceremony(room)
    return group


def _rejoined(room: Room, name: str, seats: dict[int, Seat]) -> Seat | None:
    seat = room.named(name)
    return seats.pop(seat.id, None) if seat else None


def _absent(room: Room) -> list[shapes.Absence]:
    """Whom the table is waiting for, and when it stops. A moderator whom the program cannot replace is waited for."""
    absent: list[shapes.Absence] = []
    if room.moderator is not None and (seat := room.seat(room.moderator)).away_since is not None:
        absent.append({"name": seat.name, "job": "moderator", "until": moderator_due(room)})
    if (until := absence.hosting_due(room)) is not None:
        absent.append({"name": room.seat(room.host).name, "job": "host", "until": until})
    return absent


def _device(room: Room, digest: str) -> shapes.Device:
    seat = room.keys[digest].seat
    return {"id": device_id(digest), "name": None if seat is None else room.seat(seat).name}


def _line(line: ChatLine) -> shapes.Said:
    text = reread(line.words, line.text) if line.words else line.text
    understood = line.understood and reread(line.taken_for, line.understood)
    return shapes.Said(line.id, line.by, text, line.gesture, line.at, understood, line.asks, line.to)


def _person(room: Room, name: str, seat: Seat | None) -> shapes.Person:
    person = _presence(room, name, seat)
    if look := seat.look if seat else room.play and room.play.looks.get(name):
        person["face"], person["color"] = look.face, look.color
    return person


def _presence(room: Room, name: str, seat: Seat | None) -> shapes.Person:
    if not seat:
        return {"name": name, "host": False, "away": True, "done": False, "left": True}
    done = room.phase != "night" and room.sealed(name)  # At night, who has answered is a secret.
    person: shapes.Person = {"name": name, "host": seat.id == room.host, "away": room.shown_away(seat), "done": done}
    if seat.bot:
        person["bot"] = seat.bot
        if not seat.thinks_slowly:
            person["character"] = character_in(seat)
    elif seat.phoneless:
        person["phoneless"] = True
    elif seat.sits_out:
        person["sits_out"] = True
    return person


def _next_game(room: Room) -> shapes.NextGame:
    deck, players = next_deck(room), room.next_players
    problem: shapes.Problem | None = None
    try:
        check_table(room, deck)
    except Refused as refusal:
        problem = {"why": refusal.why, "reason": str(refusal)}
    return {
        "players": len(players),
        "names": [seat.name for seat in players],
        "away": [seat.name for seat in players if seat.away_since is not None and room.settings.way != "one-phone"],
        "deck": room.ruleset.in_wake_order(deck),
        "empty": empty_seats(room),
        "problem": problem,
        "warnings": [say(f"warning-{odd}") for odd in room.ruleset.warnings(deck, room.settings.left_out or ())],
    }


def _add_seat(own: shapes.Own, room: Room, seat: Seat) -> None:
    play, step, part = room.play, room.step, part_of(room)
    own["you"] = {"name": seat.name, "host": seat.id == room.host, "card": None}
    if seat.id == room.host:
        own["devices"] = [_device(room, digest) for digest in loudspeaker.candidates(room)]
    if not (play and part):
        return
    if step and room.moderator is not None and seat.id in (room.host, room.moderator):
        own["program_can_run"] = program_can_run(room)
    if seat.id == room.moderator and (move := last_move(room)):
        own["last_move"] = {"number": move.number, "what": move.what, "name": move.name}
    if step and isinstance(part, ClassicPart) and seat.id == room.moderator:
        own["console"] = console_view(room, play, step, part)
        return
    if step and seat.id == play.notebook:
        own["may_resume"] = True
        return
    if not room.passed_round:
        player = play.cast.get(seat.id)
        prompt = room.open_prompts.get(player or "")
    elif seat.id == room.host:
        player, prompt = passing.holder(room), passing.prompt_shown(room)
    else:
        return
    task = None
    if player:
        view, turn = view_of(play.setup, play.plot, player), step and step.turn
        awake = isinstance(turn, CallTurn) and player in turn.awake
        known = part.own(player, view)
        if room.phase == "day" and (stand := play.stands.get(player)):
            known |= _stand(stand)
        if awake and not prompt:
            known.setdefault("shown", _last_shown(view))
        elif awake and isinstance(turn, CallTurn) and turn.together:
            known["shown"] = {"cards": {}, "players": [other for other in turn.awake if other != player]}
        own["you"] = {"name": player, "host": seat.id == room.host, "card": view.card, "awake": awake, **known}
        task = part.task(prompt, view) if prompt else None
    if prompt:
        own["prompt"] = {
            "id": str(room.last_step),
            "about": prompt.about,
            "text": task,
            "options": prompt.options,
            "answer": room.answers.get(player or ""),
            "sealed": room.sealed(player or ""),
        }


def _stand(stand: Stand) -> shapes.Knowledge:
    known: shapes.Knowledge = {"accuses": stand.accuses} if stand.accuses else {}
    if stand.readings:
        known["readings"] = [{"line": each.line, "text": reread(each.words, "") or None} for each in stand.readings]
    return known


def _last_shown(view: View) -> shapes.Shown:
    """The cards and the players that someone saw when they last woke."""
    woke = max((index for index, event in enumerate(view.events) if event.kind == "woke"), default=len(view.events))
    latest = replace(view, events=view.events[woke:])
    return {"cards": dict(latest.seen), "players": latest.met or ()}
