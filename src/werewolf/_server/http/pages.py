"""Serves the pages, and the files that are made for them: words, rules, pictures and the list of clips."""

import asyncio
import html
import mimetypes
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from pathlib import Path

import msgspec
from fastapi import FastAPI, Request, Response
from starlette.types import Receive, Scope, Send

from werewolf._engine import Role, Ruleset, house
from werewolf._games import GAMES, ruleset
from werewolf._lesson.examples import lessons, words_without_lesson
from werewolf._lesson.reference import role_entry
from werewolf._narration import clips
from werewolf._room.chat.talk import GESTURES
from werewolf._room.faces import COLORS, ROBOTS, VILLAGERS
from werewolf._room.limits import Limits
from werewolf._server.http.policy import page_policy
from werewolf._server.http.sprite import drawings, picture_of, sprite
from werewolf._server.http.static import HEADERS, KINDS, WEB, Static, tag, unless_cached
from werewolf._server.rooms.bot_runner import levels
from werewolf._server.sharing.visitors import is_visitor
from werewolf._text import LANGUAGES, direction, in_language, say

_PAGES = ("/", "/rules", "/narrator", "/print", "/puzzle", "/docs", "/r/{code}", "/r/{code}/screen")


class _LostPage(Response):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self.headers.update(_page_headers(Request(scope)))
        await super().__call__(scope, receive, send)


def add_pages(app: FastAPI, limits: Limits, origins: Collection[str] = (), roles: Sequence[Role] = ()) -> None:
    app.state.origins = origins
    # Windows takes these from its registry, where they are often wrong, and a browser then refuses the modules.
    for suffix, kind in KINDS.items():
        mimetypes.add_type(kind, suffix)
    for path, make in made_files(limits, roles).items():
        add_made(app, f"/static/{path}", make)
    for path in _PAGES:
        app.add_route(path, _page, methods=["GET"])
    app.mount("/static", Static(directory=WEB))


def made_files(limits: Limits, roles: Sequence[Role]) -> dict[str, Callable[[], bytes]]:
    """What makes each file that is not on the disk, by its path under `static/`."""
    drawn = drawings(roles)
    kinds = list(dict.fromkeys(level.partition(":")[0] for level in levels()))  # Models' names are not for everyone.
    data = {"levels": kinds, "games": [_rules(ruleset(game, roles), limits, drawn) for game in GAMES]}
    values: dict[str, Callable[[], object]] = {"data.json": lambda: data}
    for language in LANGUAGES:
        values[f"words/{language}.json"] = partial(words_without_lesson, language, roles)
        values[f"lesson/{language}.json"] = partial(lessons, language, roles)
        values[f"lines/{language}.json"] = partial(clips, language)
    encoded = {path: partial(_as_json, make) for path, make in values.items()}
    return {**encoded, "art.svg": lambda: sprite(drawn).encode()}


def add_made(app: FastAPI, path: str, make: Callable[[], bytes], *, slow: bool = False) -> None:
    """Made when first asked for, so that a language nobody reads does not slow the start.

    A `slow` one is made in a thread, since no room may wait for it.
    """
    making = asyncio.Lock()

    @cache
    def made() -> tuple[bytes, dict[str, str]]:
        content = make()
        return content, HEADERS | {"ETag": tag(content)}

    async def serve(request: Request) -> Response:
        async with making:
            content, headers = await asyncio.to_thread(made) if slow else made()
        return unless_cached(request, content, headers, KINDS[Path(path).suffix])

    app.add_route(path, serve, methods=["GET"])


def lost_page() -> Response:
    """For a person who mistyped the address. The page offers a box for the table's code."""
    return _LostPage(bare_page(), 404, media_type="text/html")


async def _page(request: Request) -> Response:
    return unless_cached(request, _page_for(request).encode(), _page_headers(request), "text/html")


def _page_headers(request: Request) -> dict[str, str]:
    policy = page_policy(request.headers.get("host", ""), request.app.state.origins)
    # After a 304 Safari keeps the policy that it had, so a new one needs a new tag.
    return HEADERS | {"Content-Security-Policy": policy, "ETag": tag((policy + _page_for(request)).encode())}


def _page_for(request: Request) -> str:
    return bare_page().replace("<html ", "<html data-visitor ", 1) if is_visitor(request) else bare_page()


def _as_json(make: Callable[[], object]) -> bytes:
    return msgspec.json.encode(make())


@cache
def bare_page() -> str:
    """As it is before anything is known of who asks."""
    languages, no_script = {}, []
    for language in LANGUAGES:
        with in_language(language):
            languages[language] = {"name": say("language-name"), "dir": direction(language)}
            no_script.append(
                f'<p lang="{language}" dir="{direction(language)}">{html.escape(say("shell-no-script"))}</p>'
            )
    return (
        (WEB / "index.html")
        .read_text(encoding="utf-8")
        .format(
            title=html.escape(say("shell-title")),
            languages=html.escape(msgspec.json.encode(languages).decode()),
            no_script="".join(no_script),
        )
    )


def _rules(book: Ruleset, limits: Limits, drawn: dict[str, str]) -> dict[str, object]:
    return {
        "game": book.id,
        "least": book.players[0],
        "most": book.players[-1],
        "center": book.center,
        "options": book.options,
        "filler": book.filler,
        "moderated": book.takes_moderator,
        "manyNights": book.many_nights,
        "gestures": GESTURES,
        "looks": {"villagers": VILLAGERS, "robots": ROBOTS, "colors": COLORS},
        "longestName": limits.name_length,
        "longestChat": limits.chat_length,
        "roles": [role_entry(book, card) for card in book.roles],
        "boxes": {card: role.expansion for card, role in book.roles.items() if role.expansion},
        "piles": {card: list(pile) for card in book.roles if (pile := book.artifacts([card]))},
        "namedDecks": [
            {
                "id": deck.id,
                "least": deck.players[0],
                "most": deck.most,
                "bySize": [deck.cards(size, book.filler) for size in deck.players],
            }
            for deck in book.named_decks
        ],
        "house": {
            "most": house.MOST,
            "longestName": house.LONGEST_NAME,
            "longestText": house.LONGEST_TEXT,
            "icons": house.ICONS,
            "lenders": house.lenders(book),
            "ownSide": [card for card in house.lenders(book) if house.keeps_side(book.roles[card])],
            "places": house.places(book),
        },
        "pictures": {card: picture_of(role, drawn) for card, role in book.roles.items()},
    }
