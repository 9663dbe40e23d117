"""Keeps one photo's figure from being given as that of a whole flight."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass

from skytally.domain.events import Progress
from skytally.domain.plan import Plan
from skytally.domain.trace import Trace
from skytally.questions.grammar.reader import GrammarReader
from skytally.questions.grammar.tokens import has
from skytally.questions.message import Message

_ONE_IMAGE = "Only one image is open. To count across a flight's photos, open their folder."


@dataclass(frozen=True)
class SeveralPhotosReader:
    """For a scene that is one image."""

    grammar: GrammarReader

    def read(self, message: Message, so_far: Plan, trace: Trace) -> Generator[Progress, None, Plan]:
        yield from ()
        if not has(self.grammar.worded(message)[2], "@everywhere:photos"):
            return so_far
        return so_far.but(
            action="decline", message=_ONE_IMAGE, queries=(), choices=(), awaiting=None
        )
