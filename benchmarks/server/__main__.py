"""`scripts/uv run python -m benchmarks.server FIGURE`. Each figure's parameters are its flags."""

import argparse
import asyncio
import gc
import inspect
import os
import platform
import resource
import signal

import uvloop

from benchmarks.server.backlog import backlog
from benchmarks.server.figures import cpu, idle, latency, postgres, soak
from benchmarks.server.growth import growth
from benchmarks.server.turns import turns

_FIGURES = {figure.__name__: figure for figure in (cpu, latency, postgres, idle, growth, backlog, turns, soak)}
_SPARE_SECONDS = 600  # For setting up, beyond the time that a figure asks for.


async def _bounded(figure, flags):
    # Told to stop, it still has servers to end.
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    async with asyncio.timeout(2 * flags.get("seconds", 0) + _SPARE_SECONDS):
        await figure(**flags)


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.server")
    commands = parser.add_subparsers(dest="figure", required=True)
    for name, figure in _FIGURES.items():
        command = commands.add_parser(name, help=figure.__doc__, description=figure.__doc__)
        for flag in inspect.signature(figure).parameters.values():
            command.add_argument(f"--{flag.name}", type=type(flag.default), default=flag.default, help="%(default)s")
    flags = vars(parser.parse_args())

    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (10_240 if most == resource.RLIM_INFINITY else most, most))
    gc.set_threshold(1_000_000)  # The generator's own pauses would count as the server's latency.
    before = os.getloadavg()[0]
    uvloop.run(_bounded(_FIGURES[flags.pop("figure")], flags))
    print(
        f"Python {platform.python_version()}, {os.cpu_count()} cores,"
        f" load average {before:.1f} before and {os.getloadavg()[0]:.1f} after"
    )


if __name__ == "__main__":
    main()
