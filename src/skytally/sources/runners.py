"""Running a model's work in numbered parts, each stored as it finishes.

Every runner gives the same parts for the same job.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Any, Protocol

from numpy.typing import NDArray

from skytally.detection.catalogue import Catalogue
from skytally.detection.tiler import classify_lots, detect_windows
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats
from skytally.domain.events import Progress
from skytally.domain.scene import Scene
from skytally.imagery.image import AerialImage
from skytally.imagery.raster import Raster
from skytally.store.results import Recipe, Results, key_of

Parts = dict[int, NDArray[Any]]
Work = Callable[[Sequence[int]], Generator[Parts, None, None]]


class Runner(Protocol):
    def windows(
        self, label: str, tiling: Tiling, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        """For each window, a packed ``WindowBoxes``."""

    def health(
        self, scene: Scene, boxes: Floats, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        """For each lot of crowns, the classifier's margins."""


class LocalRunner:
    def __init__(self, raster: Raster, catalogue: Catalogue) -> None:
        self._raster = raster
        self._catalogue = catalogue

    def windows(
        self, label: str, tiling: Tiling, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        detector = self._catalogue.detector(label)
        with closing(detect_windows(self._raster, tiling, detector, positions)) as run:
            for batch in run:
                yield {position: found.packed() for position, found in batch.items()}

    def health(
        self, scene: Scene, boxes: Floats, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        image, classifier = AerialImage(scene, self._raster), self._catalogue.health_classifier()
        return classify_lots(image, boxes, classifier, positions)


def complete(
    results: Results,
    recipe: Recipe,
    wanted: Sequence[int],
    work: Work,
    task: Progress,
    with_news: Callable[[Progress, Parts], Progress] = lambda progress, _: progress,
) -> Generator[Progress, None, tuple[Parts, bool]]:
    """The wanted parts, and whether all were stored already. ``work`` makes the missing ones.

    ``with_news`` is shown each part once, the stored ones first, and may add to the progress.
    """
    parts = results.get(key_of(recipe))
    missing = [position for position in wanted if position not in parts]
    if missing:
        done = len(wanted) - len(missing)
        stored = {position: parts[position] for position in wanted if position in parts}
        yield with_news(Progress(task.stage, task.message, done, len(wanted)), stored)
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
                yield with_news(Progress(task.stage, task.message, done, len(wanted), left), batch)
    return {position: parts[position] for position in wanted}, not missing
