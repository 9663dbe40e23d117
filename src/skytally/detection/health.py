"""Runs an alive/dead classifier over the crowns of an image."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence

import numpy as np

from skytally.detection.detector import HealthClassifier
from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Floats, Indices, Pixels
from skytally.domain.window import Orientation, Window
from skytally.imagery.image import AerialImage

_LOT = 64
_BAND_PX = 256
_LARGEST_CROP = 448


def lots(boxes: Floats) -> list[Indices]:
    """Rows in small groups, ordered so that reading their crops goes once down the file."""
    order = np.lexsort((boxes[:, 0], boxes[:, 1] // _BAND_PX))
    return [order[start : start + _LOT] for start in range(0, len(order), _LOT)]


def crown_crops(image: AerialImage, boxes: Floats, classifier: HealthClassifier) -> list[Pixels]:
    """What the classifier is shown of each crown."""
    scene = image.scene
    turn = Orientation.north_up(scene.frame)
    wanted = classifier.crop_box(boxes, float(np.mean(scene.gsd_m)) if scene.gsd_m else None)
    limit = np.array([scene.width, scene.height])
    low = wanted[:, :2].clip(0, limit - 1).astype(int)
    windows = np.hstack([low, wanted[:, 2:].astype(int).clip(low + 1, limit)])

    def crop(window: Window) -> Pixels:
        shrink = max(1, max(window.width, window.height) / _LARGEST_CROP)
        size = (max(1, round(window.width / shrink)), max(1, round(window.height / shrink)))
        return np.ascontiguousarray(turn.apply(image.raster.read(window, size)))

    return [crop(Window(*box)) for box in windows.tolist()]


def classify_lots(
    image: AerialImage, boxes: Floats, classifier: HealthClassifier, positions: Sequence[int]
) -> Generator[dict[int, list[bool]], None, None]:
    """Each finished lot: by its position in ``lots``, whether each of its crowns is dead."""
    rows = lots(boxes)

    def read() -> Iterator[list[tuple[int, list[Pixels]]]]:
        for position in positions:
            yield [(position, crown_crops(image, boxes[rows[position]], classifier))]

    def judge(job: tuple[int, list[Pixels]]) -> dict[int, list[bool]]:
        position, crops = job
        step = classifier.batch_size
        batches = (crops[start : start + step] for start in range(0, len(crops), step))
        return {position: [dead for batch in batches for dead in classifier.is_dead(batch)]}

    return overlapped(judge, read(), classifier.concurrency)
