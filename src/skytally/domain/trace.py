"""What each agent did in one turn, for the log."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from time import perf_counter
from typing import Any

import psutil


@dataclass
class Step:
    agent: str
    input: Any
    output: Any = None
    tools: list[dict[str, Any]] = field(default_factory=list)
    skipped: str | None = None
    error: str | None = None
    seconds: float = 0.0
    memory_mb: int = 0
    """Resident in the whole process when the step ended."""

    def used(self, tool: str, *, reused: bool, **details: Any) -> None:
        self.tools.append({"tool": tool, "cache": "hit" if reused else "miss", **details})

    def to_dict(self) -> dict[str, Any]:
        """With ``did``, which is the step in one line."""
        said = self.output if isinstance(self.output, str) else self.input
        calls = Counter(f"{call['tool']}: cache {call['cache']}" for call in self.tools)
        parts = [
            said if isinstance(said, str) else "",
            *(call if times == 1 else f"{call} ({times} times)" for call, times in calls.items()),
            self.skipped and f"skipped: {self.skipped}",
            self.error and f"stopped: {self.error}",
        ]
        return {**asdict(self), "did": " | ".join(" ".join(p.split())[:200] for p in parts if p)}


@dataclass
class Trace:
    steps: list[Step] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Caveats for the answer, such as that a model failed."""
    models: dict[str, str] = field(default_factory=dict)
    """The model that spoke in each role."""

    @contextmanager
    def step(self, agent: str, given: Any) -> Iterator[Step]:
        step, start = Step(agent, given), perf_counter()
        self.steps.append(step)
        try:
            yield step
        except (GeneratorExit, KeyboardInterrupt):
            step.error = "Cancelled."
            raise
        except Exception as error:
            step.error = str(error)
            raise
        finally:
            step.seconds = perf_counter() - start
            step.memory_mb = psutil.Process().memory_info().rss // 10**6

    def skip(self, agent: str, reason: str) -> None:
        with self.step(agent, None) as step:
            step.skipped = reason

    @property
    def timings(self) -> dict[str, float]:
        seconds: dict[str, float] = {}
        for step in self.steps:
            if step.input is not None:
                seconds[step.agent] = seconds.get(step.agent, 0.0) + step.seconds
        return seconds
