"""What every request passes through: the password, and who is asking."""

from __future__ import annotations

import asyncio
import base64
import hashlib
import re
import secrets
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from skytally.web.hosting import is_loopback

COOKIE = "skytally_visitor"
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each visit renews it
_TOKEN = re.compile(r"[0-9a-f]{48}")

_FOR_ANYONE = re.compile(r"/(|_/static/.*)")
_WRONG_PASSWORD_SECONDS = 0.5

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; media-src blob:; "
    "object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def visitor_of(request: HTTPConnection) -> str:
    """A hash of the cookie, so that the names of visitors' folders open nothing."""
    return hashlib.sha256(request.cookies[COOKIE].encode()).hexdigest()[:32]


class Gate:
    def __init__(self, app: ASGIApp, password: str | None) -> None:
        self._app = app
        self._password = password
        self._guessing = asyncio.Lock()
        self._admitted: set[str] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        request = HTTPConnection(scope)
        token = request.cookies.get(COOKIE, "")
        known = bool(_TOKEN.fullmatch(token))
        refusal = await self._stranger(request) or _without_cookie(request, known)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                if scope["path"] == "/" and refusal is None:
                    headers["Cache-Control"] = "no-store"
                    headers["Set-Cookie"] = (
                        f"{COOKIE}={token if known else secrets.token_hex(24)}; Path=/; HttpOnly; "
                        f"SameSite=Lax; Max-Age={_COOKIE_SECONDS}"
                    )
            await send(message)

        await (refusal or self._app)(scope, receive, with_headers)

    async def _stranger(self, request: HTTPConnection) -> Response | None:
        host = request.headers.get("host", "")
        origin = request.headers.get("origin")
        if origin is not None and origin.partition("://")[2] != host:
            return PlainTextResponse("Pages on other sites cannot use Skytally.", 403)
        if self._password is None:
            # Any site can point a name of its own at 127.0.0.1.
            if is_loopback(_name_in(host)):
                return None
            return PlainTextResponse("Open Skytally at 127.0.0.1, or set SKYTALLY_PASSWORD.", 403)
        given = request.headers.get("authorization")
        if given and await self._admits(request, _password_in(given), self._password.encode()):
            return None
        challenge = {"WWW-Authenticate": 'Basic realm="Skytally", charset="UTF-8"'}
        return PlainTextResponse("Give the password, with any user name.", 401, challenge)

    async def _admits(self, request: HTTPConnection, given: bytes, password: bytes) -> bool:
        """Newcomers queue behind every wrong guess, so guessing in parallel gains nothing."""
        right, token = secrets.compare_digest(given, password), request.cookies.get(COOKIE, "")
        if right and token in self._admitted:
            return True
        async with self._guessing:
            await asyncio.sleep(0 if right else _WRONG_PASSWORD_SECONDS)
        if right and _TOKEN.fullmatch(token):
            self._admitted.add(token)
        return right


def _without_cookie(request: HTTPConnection, known: bool) -> Response | None:
    if known or _FOR_ANYONE.fullmatch(request.scope["path"]):
        return None
    return JSONResponse({"detail": "Allow cookies for this address, and reload the page."}, 403)


def _name_in(host: str) -> str:
    try:
        return urlsplit(f"//{host}").hostname or ""
    except ValueError:
        return ""


def _password_in(authorization: str) -> bytes:
    try:
        return base64.b64decode(authorization.partition(" ")[2]).partition(b":")[2]
    except ValueError:
        return b""
