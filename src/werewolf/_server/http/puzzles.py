"""Puzzles. They are made in the worker process, and nothing of them is stored."""

from functools import lru_cache, partial

from fastapi import APIRouter, Request, Response
from msgspec import Raw

from werewolf._puzzle.making import checked
from werewolf._puzzle.sheet import encoded_sheet
from werewolf._server.http.gate import Gate
from werewolf._server.http.wire import json_response, language_of
from werewolf._server.work.jobs import JobRunner


def puzzle_routes(gate: Gate, jobs: JobRunner) -> APIRouter:
    routes = APIRouter(prefix="/api")

    @lru_cache(maxsize=128)  # Everyone asks for today's.
    def made(level: str, name: str, language: str) -> list[bytes]:
        return []

    @routes.get("/puzzles/{level}/{name}")
    async def puzzle(level: str, name: str, request: Request) -> Response:
        wanted = level, checked(level, name), language_of(request)
        if not (found := made(*wanted)):
            with gate.waiting_for_work(request) as asker:
                found[:] = [await jobs.finish(partial(encoded_sheet, *wanted), asker)]
        return json_response(Raw(found[0]))

    return routes
