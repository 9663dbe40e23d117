"""What a reader is given."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from skytally.domain.answer import Answer
from skytally.domain.plan import Plan
from skytally.questions import memory


@dataclass(frozen=True)
class Message:
    text: str
    history: Sequence[Answer] = ()
    here: str | None = None
    """The name of the area that is drawn or chosen."""
    height_model: bool = False
    """One was given."""

    @property
    def previous(self) -> Plan | None:
        return memory.last_plan(self.history)
