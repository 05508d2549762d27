"""The one door into a room: a command and the time go in, events come out."""

from random import Random

from msgspec.structs import replace

from werewolf._engine import Choice, Claim, Refused, Role
from werewolf._games import ruleset
from werewolf._room import commands
from werewolf._room.chat import talk
from werewolf._room.draft import Draft
from werewolf._room.events import Cleared, Configured, Locked, Opened, RolesAdded, RoomEvent
from werewolf._room.limits import Limits
from werewolf._room.lobby import (
    absence,
    bot_seats,
    dealing,
    devices,
    dressing,
    loudspeaker,
    moderator,
    returning,
    seating,
)
from werewolf._room.play import console, flow, steps
from werewolf._room.play.open_vote import watch_votes
from werewolf._room.play.outage import give_time_back
from werewolf._room.play.proclaiming import proclaim
from werewolf._room.play.putting_out import put_out
from werewolf._room.play.taking_back import undoably
from werewolf._room.settings import changed
from werewolf._room.state import Room, Seat
from werewolf._room.ways import passing

_MODERATOR_MAY_TOO = (
    commands.Start,
    commands.SitOut,
    commands.Lobby,
    commands.StepCommand,
    commands.PutOut,
    commands.SetModerator,
)
# With nobody watching for a quick tap, a night need only be long enough to think in.
_PRACTICE = {"talk": "typed", "night_min_seconds": 0, "night_max_seconds": 120, "night_seconds": 20, "vote_seconds": 60}


def handle(
    room: Room,
    command: commands.Command,
    digest: str | None,
    now: float,
    rng: Random,
    limits: Limits,
    lost: float,
    roles: tuple[Role, ...] = (),
) -> tuple[Room, list[RoomEvent]]:
    """The room after this command from the holder of `digest`, and the events that make it so. May raise `Refused`.

    `lost` is how long an outage has lasted since the room's last event, and `roles` are the server's own.
    """
    draft = Draft(room, now, rng, limits)
    if room.seats:
        _add_roles(draft, roles)
    if lost:
        give_time_back(draft, lost)
    _catch_up(draft)  # So that an answer after the deadline is late, even if the timer has not fired yet.
    if isinstance(command, commands.SeatCommand):
        _from_seat(draft, room.holder(digest or ""), command)
    else:
        _from_server(draft, command, digest, roles)
    _catch_up(draft)
    moderator.return_devices(draft)
    return draft.room, draft.events


def due(room: Room) -> float | None:
    """When the room next needs a `Tick`."""
    rescue = absence.rescue(room)
    times = (
        steps.step_due(room),
        absence.hosting_due(room),
        moderator.moderator_due(room),
        devices.requests_due(room),
        rescue and rescue[0],
    )
    return min([time for time in times if time is not None], default=None)


def _add_roles(draft: Draft, roles: tuple[Role, ...]) -> None:
    if new := tuple(bare for role in roles if (bare := replace(role, picture="")) not in draft.room.roles):
        draft.emit(RolesAdded(new))


def _catch_up(draft: Draft) -> None:
    while draft.room.seats and (time := due(draft.room)) is not None and time <= draft.now:
        if time == steps.step_due(draft.room):
            if not passing.pass_on(draft):
                flow.end_step(draft)
        elif time == moderator.moderator_due(draft.room):
            moderator.hand_to_program(draft)
        elif time == devices.requests_due(draft.room):
            devices.drop_old_requests(draft)
        elif rescue := absence.rescue(draft.room):
            absence.let_in(draft, rescue[1])
        else:
            absence.pass_hosting(draft)


def _from_seat(draft: Draft, seat: Seat, command: commands.SeatCommand) -> None:
    moderating = seat.id == draft.room.moderator
    match command:
        case commands.Choose():
            _answer(draft, seat, command.prompt, Choice(command.does, command.targets), command.sealed)
        case commands.Withdraw():
            _answer(draft, seat, command.prompt, None)
        case commands.Place():
            talk.place(draft, seat, command.token, command.at)
        case commands.Chat():
            talk.chat(draft, seat, command.text)
        case commands.Claim():
            told = command.targets, command.saw, command.met, command.does, command.artifact
            speaker = passing.speaker(draft.room, seat, command.by)
            talk.claim(draft, speaker, Claim(speaker.name, command.role, *told))
        case commands.Say():
            talk.say(draft, passing.speaker(draft.room, seat, command.by), command.what, command.name)
        case commands.Misread():
            talk.misread(draft, seat, command.line)
        case commands.Speak():
            talk.speak(draft, seat, command.remark)
            if command.remark.proclaims:
                proclaim(draft, seat, None)
        case commands.Whisper():
            talk.whisper(draft, seat, command.text)
        case commands.Gesture():
            talk.gesture(draft, seat, command.gesture, command.at)
        case commands.Proclaim():
            proclaim(draft, seat, command.name)
        case commands.Rename():
            seating.rename(draft, seat, command.name, command.to)
        case commands.SetFace():
            dressing.set_face(draft, seat, command.name, command.face, command.color)
        case commands.Leave():
            seating.leave(draft, seat)
        case commands.ConsoleCommand() | commands.Close() if moderating:
            console.obey(draft, command)
        case commands.SetModerator() if _is_back(draft.room, seat, command.name):
            moderator.appoint(draft, seat, seat)
        case commands.ConsoleCommand():
            raise Refused("moderator-only")
        case commands.Close() if draft.room.step and draft.room.step.manual:
            raise Refused("moderator-only")
        case _ if seat.id == draft.room.host or (moderating and isinstance(command, _MODERATOR_MAY_TOO)):
            _from_host(draft, seat, command)
        case _:
            raise Refused("host-only")


def _is_back(room: Room, seat: Seat, name: str | None) -> bool:
    """Whether this game's own moderator is asking for the job again."""
    return bool(room.step and room.play and room.play.notebook == seat.id and name and room.named(name) == seat)


def _answer(draft: Draft, seat: Seat, prompt: str, choice: Choice | None, sealed: bool = True) -> None:
    (passing if draft.room.passed_round and not seat.bot else steps).answer(draft, seat, prompt, choice, sealed)
    watch_votes(draft)


def _from_host(draft: Draft, host: Seat, command: commands.SeatCommand) -> None:
    match command:
        case commands.Start():
            dealing.start(draft, host, command.cards)
        case commands.Lobby():
            draft.between_games()
            draft.emit(Cleared())
        case commands.Configure():
            dealing.configure(draft, command.settings)
        case commands.SetGame():
            dealing.set_game(draft, command.game)
        case commands.SetModerator() if not draft.room.ruleset.takes_moderator:
            raise Refused("other-game")
        case commands.SetModerator(name=str(name)):
            moderator.appoint(draft, host, draft.room.find(name))
        case commands.SetModerator():
            moderator.hand_to_program(draft)
        case commands.SitOut():
            seating.sit_out(draft, command.names)
        case commands.AddPlayer():
            draft.between_games()
            seating.join(draft, command.name, None)
        case commands.AddBot():
            bot_seats.add(draft, command.level)
        case commands.FillTable():
            bot_seats.fill(draft, command.level)
        case commands.SetLevel():
            bot_seats.set_level(draft, command.name, command.level)
        case commands.Reorder():
            seating.reorder(draft, command.names)
        case commands.Kick():
            seating.kick(draft, command.name)
        case commands.PutOut():
            cheat = draft.room.find(command.name)
            undoably(draft, "put-out", cheat.name, lambda trial: put_out(trial, cheat))
        case commands.Lock():
            draft.emit(Locked(command.locked))
        case commands.NameTable():
            returning.name_table(draft, command.name)
        case commands.EndEvening():
            returning.end_evening(draft)
        case commands.MakeHost():
            seating.make_host(draft, draft.room.find(command.name))
        case commands.SetVoice():
            loudspeaker.choose(draft, command.device)
        case commands.TestSound():
            draft.not_at_night()
            draft.tell("sound-test", host)
        case commands.AnswerTakeover():
            devices.answer_takeover(draft, command.takeover, command.allow)
        case commands.SkipIntroductions():
            step = steps.current_step(draft, command)
            undoably(draft, "step", None, lambda trial: flow.skip_introductions(trial, host, step))
        case commands.StepCommand():
            steps.steer(draft, host, command)
        case _:
            raise TypeError(command)


def _from_server(draft: Draft, command: commands.Command, digest: str | None, roles: tuple[Role, ...]) -> None:
    match command:
        case commands.Open():
            book = ruleset(command.game)
            draft.emit(Opened(command.code, book.id, draft.now))
            _add_roles(draft, roles)
            settings = (_PRACTICE if command.practice else {}) | command.settings
            draft.emit(Configured(changed(draft.room.settings, settings, draft.room.ruleset)))
            seating.join(draft, command.name, command.digest)
            if command.practice:
                bot_seats.fill(draft, None)
                dealing.start(draft, draft.room.seats[0], None)
        case commands.Join():
            seating.join(draft, command.name, command.digest)
        case commands.AddScreen():
            devices.add_screen(draft, command.digest, asker=digest)
        case commands.AskTakeover():
            if command.from_afar or not returning.welcome_back(draft, command.name, command.digest):
                devices.ask_takeover(draft, command.name, command.digest, asker=digest, from_afar=command.from_afar)
        case commands.CarryOn():
            returning.carry_on(draft, draft.room.holder(digest or ""), command)
        case commands.Reclaim():
            returning.reclaim(draft, command)
        case commands.CancelTakeover():
            devices.cancel_takeover(draft, digest or "")
        case commands.OfferHandoff():
            devices.offer_handoff(draft, draft.room.holder(digest or ""), command.digest)
        case commands.RedeemHandoff():
            devices.redeem_handoff(draft, command.handoff, command.digest)
        case commands.Presence():
            seating.set_presence(draft, command.seat, command.away_since)
        case commands.Tick():
            pass  # Catching up is all that it is for.
        case _:
            raise TypeError(command)
