"""The HTTP side of the room protocol."""

import secrets
from contextlib import suppress

import msgspec
from fastapi import APIRouter, Request, Response

from werewolf._engine import Refused
from werewolf._games import script_of
from werewolf._lesson.reference import added_entry
from werewolf._room import commands
from werewolf._room.lobby.returning import awaited
from werewolf._room.state import Room, is_model
from werewolf._room.views.endings import ending
from werewolf._room.views.evening import evening, finished_game, portrait
from werewolf._room.views.review import reviewed
from werewolf._server.http.gate import Gate, address_of
from werewolf._server.http.links import links_to, sharing_facts
from werewolf._server.http.owner import from_owner
from werewolf._server.http.permits import Permits
from werewolf._server.http.shapes import Handoff, Named, NewRoom, Opened, Token, described
from werewolf._server.http.wire import bearer, json_response, language_of, read_body, token_of
from werewolf._server.rooms.bot_runner import levels
from werewolf._server.rooms.codes import digest_of, new_token
from werewolf._server.rooms.live import LiveRoom
from werewolf._server.rooms.rooms import Rooms
from werewolf._server.sharing.visitors import is_visitor
from werewolf._server.work.balance import Scales
from werewolf._server.work.jobs import JobRunner
from werewolf._server.work.reviews import Reviews
from werewolf._store import StoreError
from werewolf._text import in_language

_new_rooms = msgspec.json.Decoder(NewRoom)
_names = msgspec.json.Decoder(Named)
_handoffs = msgspec.json.Decoder(Handoff)


def room_routes(
    rooms: Rooms, gate: Gate, jobs: JobRunner, listening_on: tuple[str, int], door: str, permits: Permits
) -> APIRouter:
    routes = APIRouter(prefix="/api")
    scales, reviews = Scales(jobs), Reviews(jobs)

    async def reach(code: str, request: Request, keyed: bool = False) -> LiveRoom:
        """Those with no seat share one allowance of messages, so that they cannot use up anyone else's.

        By the public link each has their own, or one visitor could keep out the others and the Wi-Fi.
        """
        gate.check_origin(request)
        live = await gate.room(request, code, bearer(request), keyed)
        strangers = address_of(request) if is_visitor(request) else ""
        if not live.messages.spend(bearer(request) if keyed else strangers):
            raise Refused("too-fast")
        return live

    async def seat_token(request: Request) -> tuple[str, str]:
        keyed = permits.is_key(request.headers.get("model-key", ""))
        return permits.new_token(signed=keyed or await from_owner(rooms, request))

    async def let_in(live: LiveRoom, request: Request, command: commands.Command, token: str) -> Response:
        with gate.counting_guesses(request):
            await live.submit(command, bearer(request))
        return json_response(Token(token), 201)

    async def own_room(code: str, request: Request) -> Room:
        live = await reach(code, request, keyed=True)
        await live.refresh()
        live.room.holder(bearer(request))
        return live.room

    @routes.post("/rooms", **described(NewRoom, Opened, 201))
    async def open_room(request: Request) -> Response:
        """`game` is `one-night` or `classic`. With `practice`, bots fill the table and the cards are dealt."""
        gate.check_origin(request)
        asked = await read_body(request, _new_rooms)
        gate.check_new_room(request)
        token, digest = await seat_token(request)
        live = await rooms.open(
            asked.game, asked.name, digest, asked.settings or {}, asked.practice, address_of(request)
        )
        with suppress(Refused, StoreError):  # The table is open, so its token must go out. Carrying on marks it too.
            if not asked.practice and await from_owner(rooms, request):
                await rooms.store.owner.own(live.code)
        return json_response(Opened(live.code, token), 201)

    @routes.get("/rooms/{code}", **described())
    async def describe_room(code: str, request: Request) -> Response:
        """The answer is `{code, name, game, phase, host, people, locked, full, regulars, links}`. While `full`, a
        newcomer would only watch. `regulars` are the `{name, face, color}` of those still to come, whose seats can be
        taken over at once. On a server that shares, `sharing` is `starting`, `up` or `down`.
        """
        room = (await reach(code, request)).room
        return json_response(
            {
                "code": room.code,
                "name": room.name,
                "game": room.game,
                "phase": room.phase,
                "host": room.seat(room.host).name,
                "people": len(room.seats),
                "locked": room.locked,
                "full": sum(not seat.bot for seat in room.next_players) == room.ruleset.players[-1],
                "regulars": [] if room.locked else list(map(portrait, awaited(room))),
                "links": links_to(f"/r/{room.code}", request, listening_on),
                **sharing_facts(request),
            }
        )

    @routes.post("/rooms/{code}/seats", **described(Named, Token, 201))
    async def join(code: str, request: Request) -> Response:
        """Refused with 404 if there is no such room, 403 if it is locked, and 409 if it is full or has that name."""
        live, (token, digest) = await reach(code, request), await seat_token(request)
        return await let_in(live, request, commands.Join((await read_body(request, _names)).name, digest), token)

    @routes.post("/rooms/{code}/takeovers", **described(Named, Token, 201))
    async def ask_takeover(code: str, request: Request) -> Response:
        """The token opens that seat once the host allows it, or once nobody is left who could."""
        live, (token, digest) = await reach(code, request), await seat_token(request)
        name = (await read_body(request, _names)).name
        return await let_in(live, request, commands.AskTakeover(name, digest, is_visitor(request)), token)

    @routes.delete("/rooms/{code}/takeovers", **described(token=True))
    async def cancel_takeover(code: str, request: Request) -> Response:
        await (await reach(code, request)).submit(commands.CancelTakeover(), bearer(request))
        return json_response({})

    @routes.post("/rooms/{code}/screens", **described(None, Token, 201))
    async def add_screen(code: str, request: Request) -> Response:
        """A locked room asks for a token."""
        token, digest = new_token()
        return await let_in(await reach(code, request), request, commands.AddScreen(digest), token)

    @routes.post("/rooms/{code}/handoff", **described(None, Handoff, 201, token=True))
    async def offer_handoff(code: str, request: Request) -> Response:
        """The answer also has `links` that hold the code."""
        live = await reach(code, request, keyed=True)
        handoff, digest = permits.new_token(signed=permits.is_signed(token_of(request) or ""))
        await live.submit(commands.OfferHandoff(digest), bearer(request))
        # In the fragment, which a browser never sends, so it reaches no log.
        links = links_to(f"/r/{live.code}#handoff={handoff}", request, listening_on)
        return json_response({"handoff": handoff, "links": links}, 201)

    @routes.delete("/rooms/{code}/handoff", **described(token=True))
    async def withdraw_handoff(code: str, request: Request) -> Response:
        await (await reach(code, request, keyed=True)).submit(commands.OfferHandoff(None), bearer(request))
        return json_response({})

    @routes.post("/rooms/{code}/handoff/redeem", **described(Handoff, Token, 201))
    async def redeem_handoff(code: str, request: Request) -> Response:
        """The old token becomes a screen's."""
        live = await reach(code, request)
        offer = (await read_body(request, _handoffs)).handoff
        # The host is moving to their own phone, so what they may do moves too.
        token, digest = permits.new_token(signed=True) if permits.is_signed(offer) else await seat_token(request)
        return await let_in(live, request, commands.RedeemHandoff(digest_of(offer), digest), token)

    @routes.get("/rooms/{code}/games", **described(token=True))
    async def past_games(code: str, request: Request) -> Response:
        """`games` has a `{number, game, headline, winners}` for each, and `scores` a `{name, won, played}` for each
        player, the best first. `records` has each player's `{name, sides, roles}`, which are lists of `{side, won,
        played}` and of `{game, card, name, won, played}`.
        """
        room = await own_room(code, request)
        with in_language(language_of(request)):
            return json_response(evening(room))

    @routes.get("/rooms/{code}/games/{number}", **described(token=True))
    async def script(code: str, number: str, request: Request) -> Response:
        """Games count from 1, leaving out abandoned ones. Until a game is over, it is 404."""
        play = finished_game(await own_room(code, request), number)
        return json_response(script_of(play.setup, play.events))

    @routes.get("/rooms/{code}/games/{number}/result", **described(token=True))
    async def result(code: str, number: str, request: Request) -> Response:
        """The answer has `game`, `players`, `faces` (a `{face, color}` by name) and the view's `result`."""
        play = finished_game(await own_room(code, request), number)
        with in_language(language_of(request)):
            told = {
                "game": play.setup.game,
                "players": list(play.setup.players),
                "result": ending(play),
                "faces": play.looks,
            }
            house = [added_entry(play.rules, role.id) for role in play.setup.roles if role.house]
        return json_response(told | {"added": house} if house else told)

    @routes.get("/rooms/{code}/games/{number}/review", **described(token=True))
    async def review(code: str, number: str, request: Request) -> Response:
        """Each of `points` has the chance that each player was a wolf at that moment: `public`, and `own` from this
        seat. `first_lie` and `from_seat` are sentences. Closing the request stops the work.
        """
        room = await own_room(code, request)
        play = finished_game(room, number)
        player = play.cast.get(room.holder(bearer(request)).id)
        with gate.waiting_for_work(request) as asker:
            found = await reviews.of(room, number, player, asker)
        with in_language(language_of(request)):
            return json_response(reviewed(play, player, found))

    @routes.get("/rooms/{code}/balance", **described(token=True))
    async def balance(code: str, request: Request) -> Response:
        """The answer is `{deck, games, wins, ranges, error, done}`, with each side's win rate and its 95% interval as
        `[low, high]`. Each request plays more games, perhaps none, until `done`. Closing the request stops the work.
        """
        room = await own_room(code, request)
        with gate.waiting_for_work(request) as asker:
            return json_response(await scales.weigh(room, asker))

    @routes.get("/rooms/{code}/levels", **described(token=True))
    async def bot_levels(code: str, request: Request) -> Response:
        """The answer is `{levels}`."""
        await own_room(code, request)
        allowed = permits.allows(token_of(request) or "", is_visitor(request))
        return json_response({"levels": [level for level in levels() if allowed or not is_model(level)]})

    @routes.get("/_door", include_in_schema=False)
    async def newest_room(request: Request) -> Response:
        """The terminal's QR code is printed before any room exists, so it holds a key to whichever is newest."""
        if not secrets.compare_digest(bearer(request), digest_of(door)):
            raise Refused("no-page")
        return json_response({"code": rooms.newest().code})

    return routes
