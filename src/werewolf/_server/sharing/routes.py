"""All that a visitor may ask for. A route that is not listed here is shut to them."""

from starlette.routing import compile_path

SOCKET = "SOCKET"
_ROOM = "/api/rooms/{code}"
OPEN_ROUTES = {
    "GET": (
        *("/", "/rules", "/narrator", "/print", "/r/{code}", "/r/{code}/screen", "/static/{file:path}"),
        *("/docs", "/openapi.json", "/socket.schema.json", "/healthz", "/narrator-worker.js"),
        *("/api/_door", "/api/narration", "/api/narration/decks"),
        *("/puzzle", "/api/puzzles/{level}/{name}"),
        _ROOM,
        f"{_ROOM}/games",
        f"{_ROOM}/games/{{number}}",
        f"{_ROOM}/games/{{number}}/result",
        f"{_ROOM}/games/{{number}}/review",
        f"{_ROOM}/balance",
        f"{_ROOM}/levels",
    ),
    "POST": (
        *("/api/narration", "/api/narration/house", "/api/narration/ending"),
        f"{_ROOM}/seats",
        f"{_ROOM}/takeovers",
        f"{_ROOM}/screens",
        f"{_ROOM}/handoff",
        f"{_ROOM}/handoff/redeem",
    ),
    "DELETE": (f"{_ROOM}/takeovers", f"{_ROOM}/handoff"),
    SOCKET: (f"{_ROOM}/socket",),
}
_PATTERNS = {method: [compile_path(path)[0] for path in paths] for method, paths in OPEN_ROUTES.items()}


def is_open(method: str, path: str) -> bool:
    return any(pattern.fullmatch(path) for pattern in _PATTERNS.get("GET" if method == "HEAD" else method, ()))
