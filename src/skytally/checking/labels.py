"""Checked areas as training labels. Only there is every thing known to have a box."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from affine import Affine

from skytally.domain.corrections import corners_of
from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.formats.files import check_destination, replacing_together, writing_geotiff
from skytally.formats.tables import as_cell, write_table
from skytally.geometry.boxes import areas as box_areas
from skytally.geometry.boxes import centred_in, intersections
from skytally.imagery.image import AerialImage
from skytally.project.chat import Chat

_LEAST_SHOWN = 0.3
"""Of a box that is centred outside a crop. Unlabelled, it would be learnt as background."""
TABLE = "labels.csv"
_COLUMNS = ("image_path", "xmin", "ymin", "xmax", "ymax", "label", "health")
_LOCAL_CRS = "+proj=tmerc +datum=WGS84 +units=m"
"""True metres near its origin, for an image with a scale and no place on the map."""


def export_labels(chat: Chat, what: str, folder: Path) -> tuple[int, int]:
    """Returns how many crops and boxes were written. Health is there only if a person gave it."""
    label, corrections = chat.project.label_for(what), chat.project.ledger.corrections()
    areas = corners_of(corrections.areas_of(label)).astype(int)
    if not len(areas):
        raise InputError(
            f"No area has had its {label} boxes checked on the map, so there are no labels. "
            "Mark an area as checked, or confirm cells of a sample there."
        )
    check_destination(folder / TABLE, (".csv",))
    if folder.is_dir() and any(folder.iterdir()):
        raise InputError(f"{folder} is not empty. Give a new folder for the labels.")
    boxes = chat.corrected_layer(label).counted.boxes
    stated = {mark.box: mark.health for mark in corrections.marks_of(label) if mark.present}
    sizes = box_areas(boxes)
    crops = []
    for area in areas:
        if ((areas[:, :2] <= area[:2]) & (areas[:, 2:] >= area[2:])).all(axis=1).sum() > 1:
            continue  # it lies within another
        centred = centred_in(area[None], boxes)
        own = boxes[centred | ((intersections(boxes, area) >= _LEAST_SHOWN * sizes) & (sizes > 0))]
        health = [stated.get(tuple(box), "") for box in own.tolist()]
        crops.append((Window(*area.tolist()), Detections.of(own, label, health=health)))
    write_labels(folder, chat.image_now(), crops)
    return len(crops), sum(len(found) for _, found in crops)


def write_labels(
    folder: Path, image: AerialImage, crops: Sequence[tuple[Window, Detections]]
) -> None:
    """Boxes are in the whole image's pixels. A crop with none is written, and has no rows."""
    stem = re.sub(r"[^\w.-]", "_", Path(image.scene.name).stem).lstrip("-.")[:100]
    rows = []
    pointed = any(found.is_point.any() for _, found in crops)
    with replacing_together(folder / TABLE) as scratch:
        for window, found in crops:
            name = f"{stem}_{'_'.join(map(str, window))}.tif"
            write_crop(scratch / name, image, window)
            boxes = (found.boxes - window[:2] * 2).clip(0, [window.width, window.height] * 2)
            rows += [
                (name, *box, as_cell(label), health, *(box[:2] if point else ("", "") * pointed))
                for point, box, label, health in zip(
                    found.is_point,
                    boxes.round(2).tolist(),
                    found.labels.tolist(),
                    found.health.tolist(),
                    strict=True,
                )
            ]
        write_table(scratch / TABLE, _COLUMNS + ("x", "y") * pointed, rows)


def write_crop(path: Path, image: AerialImage, window: Window) -> None:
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
