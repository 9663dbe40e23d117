"""What a visitor marked on an image, kept as small crops, since the upload itself is deleted.

They are part of a model's record, so a field may be added (with a default) but not renamed.
"""

from __future__ import annotations

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import shapely

from skytally.checking.labels import write_crop
from skytally.domain.arrays import Floats
from skytally.domain.corrections import Corners
from skytally.domain.detections import Detections
from skytally.domain.plan import Frozen
from skytally.domain.window import Window
from skytally.geometry.boxes import centred_in
from skytally.imagery.image import open_image
from skytally.settings import Settings

if TYPE_CHECKING:
    from skytally.teaching.examples import Example

_SURROUND_IN_LENGTHS = 4


class KeptCrop(Frozen):
    """Places are in the crop's own pixels."""

    file: str
    marks: tuple[tuple[str, Corners], ...]
    complete: str | None
    """As WKT."""
    rejected: tuple[tuple[float, float], ...]


class KeptImage(Frozen):
    name: str
    pixel_hash: str
    labels: tuple[str, ...]
    """The classes that were looked for."""
    object_px: float
    """An animal's size in it, which relates images that have no scale."""
    crops: tuple[KeptCrop, ...]

    def marks_of(self, label: str) -> int:
        return sum(own == label for crop in self.crops for own, _ in crop.marks)


def keep(example: Example, labels: tuple[str, ...], object_px: float, folder: Path) -> KeptImage:
    scene, marks = example.image.scene, example.marks
    crops: list[KeptCrop] = []
    for window in _windows(example, _SURROUND_IN_LENGTHS * object_px):
        file = f"{scene.pixel_hash[:16]}-{len(crops)}.tif"
        write_crop(folder / file, example.image, window)
        area, origin = np.array([window]), np.array(window[:2])
        own = marks[centred_in(area, marks.boxes)]
        rejected = example.rejected[centred_in(area, np.tile(example.rejected, 2))] - origin
        complete = shapely.intersection(example.complete, shapely.box(*window))
        crop = {
            "file": file,
            "marks": zip(
                own.labels.tolist(), (own.boxes - np.tile(origin, 2)).tolist(), strict=True
            ),
            "complete": shapely.to_wkt(_moved(complete, -origin)) if complete else None,
            "rejected": rejected.tolist(),
        }
        crops.append(KeptCrop.model_validate(crop))
    return KeptImage(
        name=scene.name,
        pixel_hash=scene.pixel_hash,
        labels=labels,
        object_px=object_px,
        crops=tuple(crops),
    )


def reopened(
    kept: KeptImage, labels: tuple[str, ...], folder: Path, settings: Settings, files: ExitStack
) -> list[Example]:
    """An area is complete, and a place empty, only if all of these classes were looked for."""
    from skytally.teaching.examples import Example

    examples, all_sought = [], set(labels) <= set(kept.labels)
    plain = settings.model_copy(update={"gsd": None, "bands": None})
    for crop in kept.crops:
        image = open_image(folder / crop.file, plain)
        files.callback(image.raster.close)
        marks = [mark for mark in crop.marks if mark[0] in labels]
        examples.append(
            Example(
                image,
                Detections.of([box for _, box in marks], [label for label, _ in marks]),
                shapely.from_wkt(crop.complete) if all_sought else None,
                np.array(crop.rejected if all_sought else (), float).reshape(-1, 2),
                kept.object_px,
            )
        )
    return examples


def _moved(shape: shapely.Geometry, by: Floats) -> shapely.Geometry:
    return shapely.transform(shape, lambda places: places + by)


def _windows(example: Example, surround: float) -> list[Window]:
    """Rectangles round all that was marked, of which no two overlap."""
    areas = shapely.bounds(shapely.get_parts(example.complete))
    places = np.vstack([example.marks.boxes, np.tile(example.rejected, 2), areas])
    grown = places + np.array([-surround, -surround, surround, surround])
    scene = example.image.scene
    boxes, count = shapely.box(*grown.round().clip(0, [scene.width, scene.height] * 2).T), 0
    while len(boxes) != count:
        count, boxes = len(boxes), shapely.envelope(shapely.get_parts(shapely.union_all(boxes)))
    return [Window(*corners) for corners in shapely.bounds(boxes).astype(int).tolist()]
