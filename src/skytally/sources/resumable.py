"""Runs a long job in numbered parts, storing each as it finishes and reporting progress."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Any

from numpy.typing import NDArray

from skytally.domain.events import Progress
from skytally.store.results import Recipe, Results, key_of

Parts = dict[int, NDArray[Any]]
Work = Callable[[Sequence[int]], Generator[Parts, None, None]]


def complete(
    results: Results, recipe: Recipe, wanted: Sequence[int], work: Work, task: Progress
) -> Generator[Progress, None, tuple[Parts, bool]]:
    """The wanted parts, and whether all were stored already. ``work`` makes the missing ones."""
    parts = results.get(key_of(recipe))
    missing = [position for position in wanted if position not in parts]
    if missing:
        done = len(wanted) - len(missing)
        yield Progress(task.stage, task.message, done, len(wanted))
        first: tuple[float, int] | None = None
        with closing(work(missing)) as finished:
            for batch in finished:
                results.add(recipe, batch)
                parts.update(batch)
                done += len(batch)
                # The pace is taken from the first batch on, so loading the model does not skew it.
                first = first or (time.monotonic(), done)
                left = None
                if done > first[1] + 1:
                    left = (time.monotonic() - first[0]) / (done - first[1]) * (len(wanted) - done)
                yield Progress(task.stage, task.message, done, len(wanted), left)
    return {position: parts[position] for position in wanted}, not missing
