"""Where a model's work is done. Every runner gives the same parts for the same job."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import Protocol

import numpy as np

from skytally.detection.catalogue import Catalogue
from skytally.detection.health import classify_lots
from skytally.detection.tiler import detect_windows
from skytally.detection.tiling import Tiling
from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.imagery.image import AerialImage
from skytally.imagery.raster import Raster
from skytally.sources.resumable import Parts


class Runner(Protocol):
    def windows(
        self, label: str, tiling: Tiling, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        """For each window, rows of four corners, a score and a class."""

    def health(
        self, scene: Scene, boxes: Floats, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        """For each lot of crowns, which are dead."""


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
                yield {position: np.column_stack(found) for position, found in batch.items()}

    def health(
        self, scene: Scene, boxes: Floats, positions: Sequence[int]
    ) -> Generator[Parts, None, None]:
        image, classifier = AerialImage(scene, self._raster), self._catalogue.health_classifier()
        with closing(classify_lots(image, boxes, classifier, positions)) as run:
            for lot in run:
                yield {position: np.array(dead) for position, dead in lot.items()}
