"""A model behind an OpenAI-compatible address: Ollama, llama.cpp, vLLM, Gemini and the like."""

from __future__ import annotations

import base64
import io
import os
import random
import re
import time
from collections.abc import Generator, Iterable, Iterator
from typing import Any
from urllib.parse import unquote, urlsplit

import openai

from skytally.llm.protocols import ModelError, Request, Role

FIRST_PAUSE_S = 0.5
_ATTEMPTS = 4
_LONGEST_PAUSE_S = 20.0
_CONNECT_S = 5.0
_THINKING_TOKENS = 512
"""Servers count hidden reasoning against the limit, so the reply itself is cut short here."""
_CHARACTERS_PER_TOKEN = 6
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
        self._takes_schema = True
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
            chunks = yield from self._opened(request)
            with chunks:
                yield from self._reply(chunks, request.max_tokens * _CHARACTERS_PER_TOKEN)
        except ModelError:
            raise
        except Exception as error:
            # Not chained: the cause may quote the key, and --debug would print it.
            raise ModelError(f"The model at {self._url} {self._explained(error)}") from None

    def _opened(self, request: Request) -> Generator[str, None, Any]:
        attempt = 0
        while True:
            try:
                return self._client.chat.completions.create(**self._body(request))
            except openai.APIStatusError as error:
                attempt += 1
                if error.status_code in (400, 422) and request.schema and self._takes_schema:
                    self._takes_schema = False
                    continue
                pause = _pause(error, attempt)
                if pause is None:
                    raise
            until = time.monotonic() + pause
            while (left := until - time.monotonic()) > 0:
                time.sleep(min(left, 0.25))
                yield ""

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
        body: dict[str, Any] = {
            "model": self._chosen_model(),
            "messages": messages,
            "max_tokens": request.max_tokens + _THINKING_TOKENS,
            "temperature": 0,
            "stream": True,
        }
        if request.schema and self._takes_schema:
            named = {"name": "reply", "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": named}
        return body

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

    def _reply(self, chunks: Iterable[Any], most: int) -> Iterator[str]:
        deadline = time.monotonic() + self._timeout_s
        whole = said = ""
        for chunk in chunks:
            if time.monotonic() > deadline:
                raise TimeoutError
            if chunk.choices and chunk.choices[0].delta:
                whole += chunk.choices[0].delta.content or ""
            text = _THOUGHTS.sub("", whole).lstrip()[:most]
            yield text[len(said) :]
            if len(said := text) >= most:
                return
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


def _pause(error: openai.APIStatusError, attempt: int) -> float | None:
    """How long to wait before trying again; None to give up."""
    if attempt >= _ATTEMPTS or not (error.status_code == 429 or error.status_code >= 500):
        return None
    asked = error.response.headers.get("retry-after", "")
    if asked.isdecimal():
        return float(asked) if float(asked) <= _LONGEST_PAUSE_S else None
    return FIRST_PAUSE_S * 2.0 ** (attempt - 1) * random.uniform(1, 1.25)
