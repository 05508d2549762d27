"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from functools import cache
from importlib.metadata import version
from typing import Any

from fastapi import Depends, FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect

from werewolf._engine import Refused
from werewolf._server.http.api import room_routes
from werewolf._server.http.gate import Gate
from werewolf._server.http.narrator import narrator_routes
from werewolf._server.http.pages import add_pages, lost_page
from werewolf._server.http.permits import Permits
from werewolf._server.http.puzzles import puzzle_routes
from werewolf._server.http.shapes import body_schemas, described, socket_schema
from werewolf._server.http.tables import table_routes
from werewolf._server.http.wire import json_response, refusal_response
from werewolf._server.ops import metrics
from werewolf._server.ops.faults import report_fault
from werewolf._server.rooms.housekeeping import keep_house
from werewolf._server.rooms.rooms import Rooms
from werewolf._server.sharing.entrance import Entrance
from werewolf._server.sharing.link import PublicLink
from werewolf._server.site.served import add_narrator_app
from werewolf._server.sockets.route import Ahead, SocketRoute
from werewolf._server.work.jobs import JobRunner
from werewolf._store import StoreError
from werewolf._text import say
from werewolf.lab._odds import rehearse


def create_app(
    rooms: Rooms,
    listening_on: tuple[str, int],
    door: str,
    *,
    origins: Collection[str] = (),
    keep_games: bool = True,
    with_metrics: bool = False,
    public_link: PublicLink | None = None,
    permits: Permits | None = None,
    warms_up: bool = False,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        chores = asyncio.create_task(keep_house(rooms, keep_games))
        yield
        chores.cancel()
        with suppress(asyncio.CancelledError):
            await chores
        jobs.close()

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.limits = rooms.limits
    app.state.public_link = public_link
    gate, jobs, permits = Gate(rooms, origins), JobRunner(), permits or Permits()
    app.router.routes.append(socket := SocketRoute(rooms, gate, permits))
    app.add_middleware(Ahead, socket)  # The first added is the last passed, so a visitor has been through the entrance.
    if public_link:
        app.add_middleware(Entrance, public_link, rooms.limits.messages_per_second, rooms.clock)
    app.add_middleware(GZipMiddleware)

    @app.exception_handler(Refused)
    async def refused(request: Request, refusal: Refused) -> Response:
        return refusal_response(request, refusal)

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        report_fault("*", error)
        return refusal_response(request, Refused("server-fault"))

    @app.exception_handler(ClientDisconnect)
    async def hung_up(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return lost_page()
        return refusal_response(request, Refused("wrong-method" if error.status_code == 405 else "no-page"))

    @app.head("/healthz", include_in_schema=False)
    @app.get("/healthz", **described())
    async def health() -> Response:
        """It is 503 while the database cannot be reached."""
        try:
            await rooms.store.heads(["-"])
        except StoreError:
            raise Refused("store-unreachable") from None
        return json_response({"ok": True})

    if with_metrics:

        @app.get("/metrics", include_in_schema=False)
        async def figures() -> Response:
            metrics.SOCKETS.set(gate.sockets)
            metrics.ROOMS.set(len(rooms.in_memory()))
            return Response(generate_latest(metrics.REGISTRY), media_type=CONTENT_TYPE_LATEST)

    async def warm_up() -> None:
        """At the first sign of a table, whose host may soon ask for a deck's balance."""
        jobs.warm_up(rehearse)

    beforehand = [Depends(warm_up)] if warms_up else []
    app.include_router(room_routes(rooms, gate, jobs, listening_on, door, permits), dependencies=beforehand)
    app.include_router(table_routes(rooms, gate, permits), include_in_schema=False)
    app.include_router(narrator_routes(rooms.roles), include_in_schema=False)
    app.include_router(puzzle_routes(gate, jobs), include_in_schema=False)
    _describe(app)
    add_narrator_app(app, rooms.limits, rooms.roles)
    add_pages(app, rooms.limits, origins, rooms.roles)
    return app


def _describe(app: FastAPI) -> None:
    @cache
    def openapi() -> dict[str, Any]:
        found = get_openapi(title=say("shell-title"), version=version("werewolf-table"), routes=app.routes)
        for operation in (each for methods in found["paths"].values() for each in methods.values()):
            name = operation["summary"].lower().replace(" ", "-")
            operation |= {"operationId": name, "summary": say(f"route-{name}")}
            operation["responses"].pop("422", None)  # FastAPI's own, which no route here ever sends.
        tokens = {"token": {"type": "http", "scheme": "bearer"}}
        return found | {"components": {"schemas": body_schemas(), "securitySchemes": tokens}}

    @app.get("/openapi.json", include_in_schema=False)
    async def http_description() -> Response:
        return json_response(openapi())

    @app.get("/socket.schema.json", include_in_schema=False)
    async def socket_description() -> Response:
        return json_response(socket_schema())
