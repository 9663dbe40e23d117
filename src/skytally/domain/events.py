"""The stream of one turn: progress, findings and text, and last of all the answer."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeVar

if TYPE_CHECKING:
    from skytally.domain.answer import Answer, Finding
    from skytally.domain.running_count import RunningEstimate, Searched

T = TypeVar("T")


@dataclass(frozen=True)
class Progress:
    stage: str
    message: str
    done: int | None = None
    total: int | None = None
    seconds_left: float | None = None
    estimate: RunningEstimate | None = None
    searched: Searched | None = field(default=None, repr=False)
    kind: Literal["progress"] = "progress"


@dataclass(frozen=True)
class FindingReady:
    finding: Finding
    kind: Literal["finding"] = "finding"


@dataclass(frozen=True)
class Text:
    """The next piece of the answer's text. The pieces join to give ``Answer.text``."""

    text: str
    kind: Literal["text"] = "text"


@dataclass(frozen=True)
class AnswerReady:
    answer: Answer
    kind: Literal["answer"] = "answer"


Event = Progress | FindingReady | Text | AnswerReady
Report = Callable[[Progress], None]


def finished(steps: Generator[Progress, None, T], report: Report) -> T:
    """Runs a job to its end, for a caller that has no stream to put its progress in."""
    with closing(steps):
        try:
            while True:
                report(next(steps))
        except StopIteration as end:
            result: T = end.value
            return result
