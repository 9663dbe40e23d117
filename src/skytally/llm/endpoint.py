"""A model behind an OpenAI-compatible address: Ollama, llama.cpp, vLLM, Gemini and the like."""

from __future__ import annotations

import base64
import io
import os
import random
import re
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from typing import Any
from urllib.parse import unquote, urlsplit

import openai

from skytally.downloads.retrying import asked_wait, is_busy, pausing
from skytally.llm.dialect import Dialect
from skytally.llm.protocols import CutOffError, ModelError, Request, Role

FIRST_PAUSE_S = 0.5
_ATTEMPTS = 4
_LONGEST_PAUSE_S = 20.0
_CONNECT_S = 5.0
_CHARACTERS_PER_TOKEN = 6
"""The server's limit has room for thinking, and may be ignored, so the reply is bounded here."""
_UNFINISHED = (None, "length", "content_filter", "abort", "error")
"""Values of ``finish_reason``. Servers have many more words for a proper end."""
_THOUGHTS = re.compile(r"\A\s*(<think>.*?(</think>\s*|\Z)|<[think]*\Z)", re.DOTALL)
_OWN_KEYS = {
    "api.openai.com": "OPENAI_API_KEY",
    "generativelanguage.googleapis.com": "GEMINI_API_KEY",
}
"""A provider's usual key goes to that provider and to no other host."""


class Endpoint:
    """``address`` is ``URL`` or ``URL#MODEL``."""

    def __init__(self, address: str, role: Role, timeout_s: float) -> None:
        parts = urlsplit(address)
        self._url = parts._replace(path=parts.path.rstrip("/") or "/v1", fragment="").geturl()
        self._model = unquote(parts.fragment)
        self._timeout_s = timeout_s
        self._dialect = Dialect()
        names = (f"SKYTALLY_{role.upper()}_API_KEY", "SKYTALLY_API_KEY")
        keys = (os.environ.get(name) for name in (*names, _OWN_KEYS.get(parts.hostname or "", "")))
        self._key = next(filter(None, keys), "").strip()
        self._client = openai.OpenAI(
            base_url=self._url,
            api_key=self._key or "none",
            timeout=openai.Timeout(timeout_s, connect=min(_CONNECT_S, timeout_s)),
            # Its own retries cannot be stopped in a pause, and wait out every time-out again.
            max_retries=0,
        )
        if parts.hostname != "api.openai.com":
            self._client.organization = self._client.project = None  # read from the environment

    def stream(self, request: Request) -> Generator[str, None, None]:
        try:
            try:
                yield from self._reply(request)
            except CutOffError as error:
                tried, self._dialect = self._dialect, self._dialect.with_room_to_think()
                if error.said or tried == self._dialect:
                    raise
                yield from self._reply(request)  # it spent its whole limit on thinking
        except ModelError:
            raise
        except Exception as error:
            # Not chained: the cause may quote the key, and --debug would print it.
            raise ModelError(f"The model at {self._url} {self._explained(error)}") from None

    def _reply(self, request: Request) -> Generator[str, None, None]:
        response = yield from self._opened(request)
        with closing(_parts(response)) as parts:
            yield from self._text(parts, request.max_tokens * _CHARACTERS_PER_TOKEN)

    def _opened(self, request: Request) -> Generator[str, None, Any]:
        """What a refusal teaches is kept only if it helps, since it may have another cause."""
        attempt, body, dialect = 0, self._body(request), self._dialect
        while True:
            parameters = dialect.parameters(request)
            try:
                response = self._client.chat.completions.create(**body, **parameters)
            except openai.APIStatusError as error:
                refused = error.status_code in (400, 422)
                if refused and (other := dialect.after_refusal(parameters, str(error.body))):
                    dialect = other
                    continue
                attempt += 1
                if (pause := _pause(error, attempt)) is None:
                    raise
                yield from pausing(pause, "")
            else:
                self._dialect = dialect
                return response

    def _body(self, request: Request) -> dict[str, Any]:
        messages = [message.as_dict() for message in request.messages]
        if request.picture is not None:
            buffer = io.BytesIO()
            request.picture.save(buffer, "JPEG", quality=90)
            data = f"data:image/jpeg;base64,{base64.b64encode(buffer.getvalue()).decode()}"
            messages[-1]["content"] = [
                {"type": "image_url", "image_url": {"url": data}},
                {"type": "text", "text": messages[-1]["content"]},
            ]
        return {"model": self._chosen_model(), "messages": messages}

    def _chosen_model(self) -> str:
        if not self._model:
            served = [model.id for model in self._client.models.list().data]
            if len(served) != 1:
                raise ModelError(
                    f"{self._url} lists {len(served)} models ({', '.join(served[:5])}). "
                    f"Name one, as in {self._url}#MODEL."
                )
            self._model = served[0]
        return self._model

    def _text(self, parts: Iterable[tuple[str, str | None]], most: int) -> Iterator[str]:
        deadline = time.monotonic() + self._timeout_s
        whole, said, ending = "", "", None
        for content, reason in parts:
            if time.monotonic() > deadline:
                raise TimeoutError
            whole, ending = whole + content, reason or ending
            text = _THOUGHTS.sub("", whole).lstrip()
            yield text[len(said) : most]
            said = text[:most]
            if len(text) > most:
                raise CutOffError(said)
        if ending in _UNFINISHED and (said or ending == "length"):
            raise CutOffError(said)
        if not said:
            raise ModelError(f"The model at {self._url} sent no text. Check the model's name.")

    def _explained(self, error: Exception) -> str:
        if "Timeout" in type(error).__name__:
            return f"did not answer within {self._timeout_s:g} s. Raise SKYTALLY_LLM_TIMEOUT."
        if isinstance(error, openai.APIConnectionError):
            return "cannot be reached. Check that its server is running."
        if isinstance(error, openai.AuthenticationError | openai.PermissionDeniedError):
            return f"refused the key (HTTP {error.status_code}). Set SKYTALLY_API_KEY."
        detail = str(error).replace(self._key, "[key]") if self._key else str(error)
        return f"failed ({' '.join(detail.split())[:200] or type(error).__name__})."


def _parts(response: Any) -> Generator[tuple[str, str | None], None, None]:
    """Each piece of text with its ``finish_reason``, whether or not the reply is streamed."""
    if not isinstance(response, openai.Stream):
        yield from ((one.message.content or "", one.finish_reason) for one in response.choices)
        return
    with response:
        for chunk in response:
            if not chunk.choices:
                yield "", None  # the caller still gets to look at the clock
            for choice in chunk.choices or ():
                yield (choice.delta and choice.delta.content) or "", choice.finish_reason


def _pause(error: openai.APIStatusError, attempt: int) -> float | None:
    """How long to wait before trying again; None to give up."""
    if attempt >= _ATTEMPTS or not is_busy(error.status_code):
        return None
    if (asked := asked_wait(error.status_code, error.response.headers)) is not None:
        return asked if asked <= _LONGEST_PAUSE_S else None
    return FIRST_PAUSE_S * 2.0 ** (attempt - 1) * random.uniform(1, 1.25)
