"""Parts of an image and their boxes, as a folder to train on."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from affine import Affine

from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.formats.files import replacing_together, writing_geotiff
from skytally.formats.tables import as_cell, write_table
from skytally.imagery.image import AerialImage

TABLE = "labels.csv"
_COLUMNS = ("image_path", "xmin", "ymin", "xmax", "ymax", "label", "health")
_LOCAL_CRS = "+proj=tmerc +datum=WGS84 +units=m"
"""True metres near its origin, for an image with a scale and no place on the map."""


def write_labels(
    folder: Path, image: AerialImage, crops: Sequence[tuple[Window, Detections]]
) -> None:
    """Boxes are in the whole image's pixels. A crop with none is written, and has no rows."""
    stem = re.sub(r"[^\w.-]", "_", Path(image.scene.name).stem).lstrip("-.")[:100]
    rows = []
    with replacing_together(folder / TABLE) as scratch:
        for window, found in crops:
            name = f"{stem}_{'_'.join(map(str, window))}.tif"
            _write_crop(scratch / name, image, window)
            boxes = (found.boxes - window[:2] * 2).clip(0, [window.width, window.height] * 2)
            rows += [
                (name, *box, as_cell(label), health)
                for box, label, health in zip(
                    boxes.round(2).tolist(),
                    found.labels.tolist(),
                    found.health.tolist(),
                    strict=True,
                )
            ]
        write_table(scratch / TABLE, _COLUMNS, rows)


def _write_crop(path: Path, image: AerialImage, window: Window) -> None:
    pixels, valid = image.view(window, (window.width, window.height))
    crs, transform = _placing(image.scene)
    place = transform and transform @ Affine.translation(window.left, window.top)
    shape = {"width": window.width, "height": window.height, "count": 3, "dtype": "uint8"}
    with writing_geotiff(path, crs=crs, transform=place, **shape) as file:
        file.write(np.where(valid[..., None], pixels, 0).transpose(2, 0, 1))
        if not valid.all():
            file.write_mask(valid)


def _placing(scene: Scene) -> tuple[str | None, Affine | None]:
    if scene.scale_source == "georeference" and scene.crs and scene.transform:
        return scene.crs, Affine(*scene.transform)
    if scene.ground is None:
        return None, None
    a, b, d, e = scene.ground
    return _LOCAL_CRS, Affine(a, b, 0, d, e, 0)
