"""`werewolf serve`. Each flag can also come from the environment: `--port` from `WEREWOLF_PORT`, and so on."""

import inspect
import logging
import os
import secrets
import signal
import sys
from contextlib import ExitStack, closing, suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer
from platformdirs import user_data_path

from werewolf._cli.values import File, Switch, Url, Whole, Word, tidy_path
from werewolf._engine import Refused
from werewolf._room.limits import Limits
from werewolf._store import describe, is_postgres, open_store
from werewolf._text import say
from werewolf.roles import load

DEFAULT_PORT = 8123
_FILE = "werewolf.sqlite3"
_SHARED_CODE_LETTERS = 6
_MAY_BE_OFF = ("room_days", "outage_seconds")
_log = logging.getLogger("werewolf")


def _flag(name: str, group: str = "serve", *spellings: str, **how: Any) -> Any:
    panel = None if group == "serve" else say(f"help-{group}")
    variable = f"WEREWOLF_{name.upper().replace('-', '_')}"
    return typer.Option(*spellings, help=say(f"help-{group}.{name}"), envvar=variable, rich_help_panel=panel, **how)


def serve(
    context: typer.Context,
    host: Annotated[Word, _flag("host", show_default=False)] = "0.0.0.0",
    port: Annotated[Whole, _flag("port", min=0, max=65535)] = DEFAULT_PORT,
    data: Annotated[File | None, _flag("data", metavar="DIR", readable=False)] = None,
    database: Annotated[Url | None, _flag("database", metavar="URL")] = None,
    folders: Annotated[list[File] | None, _flag("roles", "serve", "--roles", metavar="DIR", readable=False)] = None,
    no_browser: Annotated[Switch, _flag("no-browser", "serve", "--no-browser")] = False,
    share: Annotated[Switch, _flag("share", "sharing", "--share")] = False,
    public_url: Annotated[Url | None, _flag("public-url", "sharing", metavar="URL")] = None,
    public_port: Annotated[Whole | None, _flag("public-port", "sharing", min=0, max=65535, metavar="PORT")] = None,
    trusted_proxy: Annotated[list[Word] | None, _flag("trusted-proxy", "running", metavar="ADDRESS")] = None,
    origin: Annotated[list[Word] | None, _flag("origin", "running", metavar="URL")] = None,
    metrics: Annotated[Switch, _flag("metrics", "running", "--metrics")] = False,
    log_json: Annotated[Switch, _flag("log-json", "running", "--log-json")] = False,
    keep_games: Annotated[Switch | None, _flag("keep-games", "running", show_default=False)] = None,
    models: Annotated[File | None, _flag("models", "models", metavar="FILE", readable=False)] = None,
    model_key: Annotated[Word | None, _flag("model-key", "models", metavar="KEY")] = None,
    anyone_seats_models: Annotated[Switch, _flag("anyone-seats-models", "models", "--anyone-seats-models")] = False,
    **limits: int,
) -> None:
    # Imported here, so that the other commands do not pay for starting FastAPI.
    from werewolf._cli.banner import own_address, print_banner
    from werewolf._cli.host_link import first_link, hand_over
    from werewolf._cli.model_key import checked_key, kept_key
    from werewolf._cli.sharing import Sharing
    from werewolf._server.app import create_app
    from werewolf._server.http.permits import Permits
    from werewolf._server.ops.addresses import origin as url_of
    from werewolf._server.ops.logs import start_logging
    from werewolf._server.rooms.models import offer, offered
    from werewolf._server.rooms.rooms import Rooms
    from werewolf._server.run import Server, listen
    from werewolf.bots.llm import load_models

    roles = load(*folders or ())
    offer(load_models(models) if models else {})
    proxies = [_network(each) for each in trusted_proxy or ()]
    chosen_key = model_key and checked_key(model_key, "--model-key")
    shared = data is None and is_postgres(database or "")
    place = database if shared and database else store_path(data, database)
    sharing = Sharing(share, public_url, public_port, port, log_json)
    if sharing.wanted and not _was_given(context, "code_letters"):
        limits["code_letters"] = _SHARED_CODE_LETTERS
    start_logging(log_json)
    with ExitStack() as running:
        listener = running.enter_context(listen(host, port))
        entrances = [running.enter_context(sharing.listen())] if sharing.wanted else []
        store = running.enter_context(closing(open_store(place)))
        address = listener.getsockname()[:2]
        door = secrets.token_urlsafe(9)
        link = sharing.link(entrances[0], door) if entrances else None
        key = (chosen_key or kept_key(place)) if offered() else None
        opens = not no_browser and _has_desktop()
        host_link = None if log_json else first_link(store, own_address(address), opens)

        def ready() -> None:
            _log.info(say("serving"), extra={"fields": {"event": "started", "url": url_of(*address)}})
            if not log_json:
                print_banner(address, door, describe(place) if isinstance(place, str) else str(place))
                if key and not anyone_seats_models and not opens:
                    print(say("models-link", url=f"{own_address(address)}/#model-key={key}"))
                hand_over(host_link, own_address(address), opens)
            if link:
                running.enter_context(sharing.start(link))

        rooms = Rooms(store, limits=Limits(**limits), roles=roles)
        keeps = not shared if keep_games is None else keep_games
        app = create_app(
            rooms,
            address,
            door,
            origins=origin or (),
            keep_games=keeps,
            with_metrics=metrics,
            public_link=link,
            permits=Permits(key, anyone_seats_models),
            warms_up=True,
        )
        # Having drained, uvicorn raises the signal again, which would end the process before the store is closed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            Server(app, ready, proxies).run([listener, *entrances])
    _log.info(say("stopped"), extra={"fields": {"event": "stopped"}})


def _with_limit_flags(signature: inspect.Signature) -> inspect.Signature:
    """Typer reads the flags off the signature, so each limit takes the place of `**limits` there."""
    flags = [
        inspect.Parameter(
            field.name,
            inspect.Parameter.KEYWORD_ONLY,
            default=field.default,
            annotation=Annotated[
                Whole, _flag(field.name, "limits", min=int(field.name not in _MAY_BE_OFF), metavar="N")
            ],
        )
        for field in msgspec.structs.fields(Limits)
    ]
    return signature.replace(parameters=[*list(signature.parameters.values())[:-1], *flags])


serve.__signature__ = _with_limit_flags(inspect.signature(serve))  # type: ignore[attr-defined]


def _was_given(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name != "DEFAULT"


def _network(written: str) -> str:
    try:
        return str(ip_network(written, strict=False))
    except ValueError:
        raise Refused("bad-proxy", value=written) from None


def store_path(data: Path | None, database: str | None) -> Path:
    if database is None:
        return (data or user_data_path("werewolf-table", appauthor=False)) / _FILE
    if data is not None:
        raise Refused("data-and-database")
    path = database.removeprefix("sqlite:///")
    if path in ("", database):  # The URL is not quoted back, since it may hold a password.
        raise Refused("unknown-database")
    return Path(tidy_path(path))


def _has_desktop() -> bool:
    """Without one, Python would start a text browser on top of the QR code."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
