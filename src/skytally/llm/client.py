"""Putting a request to the model that has a role, with progress, reuse and a record."""

from __future__ import annotations

import json
import re
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict
from typing import Any, TypedDict

from skytally.domain.events import Progress
from skytally.domain.trace import Trace
from skytally.llm.pool import ModelPool
from skytally.llm.protocols import CutOffError, Request, Role
from skytally.store.results import Notes, key_of

METHOD = 2

_FENCE = re.compile(r"\A```(json)?|```\Z")


def parsed(reply: str) -> Any:
    """The JSON that a reply consists of, else None. Servers without schemas often fence it."""
    try:
        return json.loads(_FENCE.sub("", reply.strip()))
    except (ValueError, RecursionError):
        return None


class _Reply(TypedDict):
    text: str
    cut_off: bool


class ModelClient:
    def __init__(self, pool: ModelPool, notes: Notes) -> None:
        self.pool, self.notes = pool, notes

    def has(self, role: Role) -> bool:
        return self.pool.choice(role) != "none"

    def pieces(
        self, role: Role, request: Request, doing: Progress, trace: Trace
    ) -> Generator[Progress | str, None, None]:
        """Text as it comes, and ``doing`` after each token, so that a turn can be stopped there.

        A reply that was cut off ends in ``CutOffError``, also when it is reused.
        """
        name, step = self.pool.name(role), trace.steps[-1]
        prompt = {"messages": list(map(asdict, request.messages)), "schema": request.schema}
        recipe = {"kind": "reply", "method": METHOD, "model": name, "prompt": key_of(prompt)}
        # Local models do not sample, so a prompt has one reply. A server may change its model.
        repeatable = request.picture is None and self.pool.state(role) != "served"
        reply: _Reply | None = self.notes.recall(recipe) if repeatable else None
        step.used(f"{role} model", reused=reply is not None, input=request.messages[-1].text)
        call = step.tools[-1]
        if reply is None:
            reply = yield from self._written(role, request, doing, call)
            if repeatable:
                self.notes.keep(recipe, reply)
        else:
            call["output"] = reply["text"]
            yield reply["text"]
        trace.models[role] = str(name)
        if reply["cut_off"]:
            call["fault"] = str(error := CutOffError(reply["text"]))
            raise error

    def _written(
        self, role: Role, request: Request, doing: Progress, call: dict[str, Any]
    ) -> Generator[Progress | str, None, _Reply]:
        model, text = (yield from self.pool.open(role)), ""
        try:
            with closing(model.stream(request)) as stream:
                for piece in stream:
                    call["output"] = text = text + piece
                    yield doing
                    yield piece
                    if request.schema and "}" in piece and parsed(text) is not None:
                        break
        except CutOffError:
            return _Reply(text=text, cut_off=True)
        return _Reply(text=text, cut_off=False)

    def reply(
        self, role: Role, request: Request, doing: Progress, trace: Trace
    ) -> Generator[Progress, None, str]:
        whole = ""
        with closing(self.pieces(role, request, doing, trace)) as pieces:
            for piece in pieces:
                if isinstance(piece, str):
                    whole += piece
                else:
                    yield piece
        return whole.strip()
