"""Puts the app together, and runs it."""

from __future__ import annotations

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import gradio as gr
import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect
from starlette.types import Scope

from skytally.errors import InputError, SkytallyError
from skytally.web.actions import Actions
from skytally.web.gate import Gate
from skytally.web.messages import explained
from skytally.web.page import HEAD, Page, theme
from skytally.web.routes import private_routes
from skytally.web.site import Site
from skytally.web.tiles import discard_unused
from skytally.web.visitor import Visitors

_STATIC = Path(__file__).parent / "static"
_SWEEP_SECONDS = 60
_GRACE_SECONDS = 5
_QUEUE_POLL_SECONDS = 0.02


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Or a browser would run yesterday's scripts against an upgraded server.
        response.headers["Cache-Control"] = "no-cache"
        return response


def build_app(site: Site, on_ready: Callable[[], None] = lambda: None) -> FastAPI:
    visitors = Visitors(site)

    async def sweep() -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            await asyncio.to_thread(visitors.close_idle)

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
    app.state.visitors = visitors
    app.add_exception_handler(SkytallyError, refused)
    app.add_exception_handler(ClientDisconnect, refused)
    password = site.limits.password
    app.add_middleware(Gate, password=password.get_secret_value() if password else None)
    app.mount("/_/static", _Static(directory=_STATIC))
    app.include_router(private_routes())
    # Or it tabulates all past events after each one, for a monitoring page that is never served.
    os.environ.setdefault("GRADIO_ANALYTICS_CACHE_FREQUENCY", str(10**9))
    with gr.Blocks(title="Skytally", analytics_enabled=False, fill_width=True) as blocks:
        Actions(Page(site), visitors).attach(blocks)
    gr.mount_gradio_app(
        app,
        blocks,
        "/",
        theme=theme(),
        head=HEAD,
        favicon_path=str(_STATIC / "icon.svg"),
        footer_links=[],
        # Each of these could otherwise be switched on by a GRADIO_ variable.
        run_history=False,
        ssr_mode=False,
        mcp_server=False,
        show_error=False,
    )
    # Left alone, Gradio's queue wakes a thousand times a second, even with nobody there.
    blocks._queue.sleep_when_free = _QUEUE_POLL_SECONDS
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
        # A page's connection stays open for as long as its job runs.
        self.visitors.stop_work()
        await super().shutdown(sockets)
