"""Puts the app together, and runs it."""

from __future__ import annotations

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect
from starlette.types import Scope

from skytally.errors import InputError, SkytallyError
from skytally.web.gate import Gate
from skytally.web.messages import explained
from skytally.web.panes import Panes
from skytally.web.routes import private_routes
from skytally.web.site import Site
from skytally.web.tiles import discard_unused
from skytally.web.visitors import Visitors

_STATIC = Path(__file__).parent / "static"
_SWEEP_SECONDS = 2
_GRACE_SECONDS = 5


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Or a browser would run yesterday's scripts against an upgraded server.
        response.headers["Cache-Control"] = "no-cache"
        return response


def build_app(site: Site, on_ready: Callable[[], None] = lambda: None) -> FastAPI:
    visitors, panes = Visitors(site), Panes(site)

    async def sweep() -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await asyncio.to_thread(visitors.free_unused)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        discard_unused(site.tile_cache)
        sweeper = asyncio.create_task(sweep())
        on_ready()
        yield
        sweeper.cancel()
        await asyncio.to_thread(visitors.close)

    def refused(_: Request, error: Exception) -> Response:
        status = 400 if isinstance(error, InputError) else 503
        return JSONResponse({"detail": explained(error, site.settings.home)}, status)

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.visitors, app.state.panes = visitors, panes
    app.add_exception_handler(SkytallyError, refused)
    app.add_exception_handler(ClientDisconnect, refused)
    password = site.limits.password
    app.add_middleware(Gate, password=password.get_secret_value() if password else None)
    app.mount("/_/static", _Static(directory=_STATIC))
    app.include_router(private_routes())
    app.add_route("/", lambda _: HTMLResponse(panes.frame()))
    return app


class Server(uvicorn.Server):
    def __init__(self, app: FastAPI) -> None:
        super().__init__(
            uvicorn.Config(
                app, log_level="warning", ws="none", timeout_graceful_shutdown=_GRACE_SECONDS
            )
        )
        self.visitors: Visitors = app.state.visitors

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Each page holds a request open, waiting for a change.
        self.visitors.stop_work()
        await super().shutdown(sockets)
