"""Which parameters an OpenAI-compatible server takes, learnt from what it refuses.

The first try is ``max_tokens``: OpenAI refuses that by name where it wants
``max_completion_tokens``, whereas Ollama and others ignore the newer name and run on unbounded.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from skytally.llm.portable_schema import portable
from skytally.llm.protocols import Request

_LITTLE_THINKING = 512
"""vLLM refuses a limit that overruns its context, so more is asked for only once it is needed."""
_MUCH_THINKING = 8_192
_UNSUPPORTED = re.compile(r"unsupported|not support|unrecogni[sz]ed|unknown|deprecated", re.I)


@dataclass(frozen=True)
class Dialect:
    limit: str = "max_tokens"
    thinking_tokens: int = _LITTLE_THINKING
    """Servers count hidden reasoning against the limit."""
    refused: frozenset[str] = frozenset()

    def parameters(self, request: Request) -> dict[str, Any]:
        wanted: dict[str, Any] = {"temperature": 0, "stream": True}
        if self.limit != "max_tokens":
            wanted["reasoning_effort"] = "low"
        if request.schema:
            named = {"name": "reply", "schema": portable(request.schema)}
            wanted["response_format"] = {"type": "json_schema", "json_schema": named}
        taken = {name: value for name, value in wanted.items() if name not in self.refused}
        return {self.limit: request.max_tokens + self.thinking_tokens, **taken}

    def with_room_to_think(self) -> Dialect:
        return replace(self, thinking_tokens=_MUCH_THINKING)

    def after_refusal(self, sent: Mapping[str, Any], complaint: str) -> Dialect | None:
        """What to try next; None if no parameter is left to blame."""
        named = set(re.findall(r"\w+", complaint)) & sent.keys()
        blamed = named if _UNSUPPORTED.search(complaint) else set()
        if "max_tokens" in blamed:
            return replace(self.with_room_to_think(), limit="max_completion_tokens")
        too_large = not blamed and (self.limit in named or "context" in complaint)
        if too_large and self.thinking_tokens > _LITTLE_THINKING:
            return replace(self, thinking_tokens=_LITTLE_THINKING)
        # A schema is refused in too many ways to tell from the words.
        suspects = [
            name for name in ("temperature", "reasoning_effort", "stream") if name in blamed
        ]
        suspects += ["response_format"] if "response_format" in sent else []
        return replace(self, refused=self.refused | {suspects[0]}) if suspects else None
