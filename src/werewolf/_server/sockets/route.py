"""The way in for a room's socket."""

from starlette.routing import Match, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from werewolf._server.http.gate import Gate
from werewolf._server.http.permits import Permits
from werewolf._server.rooms.rooms import Rooms
from werewolf._server.sockets.session import serve_socket

_PATH = "/api/rooms/{code}/socket"


class SocketRoute(WebSocketRoute):
    def __init__(self, rooms: Rooms, gate: Gate, permits: Permits) -> None:
        super().__init__(_PATH, self)
        self._rooms, self._gate, self._permits = rooms, gate, permits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        code = scope["path_params"]["code"]
        await serve_socket(WebSocket(scope, receive, send), code, self._rooms, self._gate, self._permits)


class Ahead:
    """Takes one route before FastAPI's layers, whose frames would hold 10 KB for as long as each socket is open."""

    def __init__(self, app: ASGIApp, route: WebSocketRoute) -> None:
        self._app, self._route = app, route

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        match, found = self._route.matches(scope)
        if match is Match.FULL:
            scope.update(found)
        await (self._route.app if match is Match.FULL else self._app)(scope, receive, send)
