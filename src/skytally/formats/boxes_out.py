"""Writes boxes as CSV, with DeepForest's columns first."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.formats.tables import as_cell, write_table

COLUMNS = (
    *("image_path", "xmin", "ymin", "xmax", "ymax", "label", "score", "health"),
    *("map_x", "map_y", "crs", "diameter_m", "id"),
)


def write_csv(path: Path, images: Iterable[tuple[Scene, Detections]]) -> None:
    write_table(path, COLUMNS, (row for image in images for row in _rows(*image)))


def _rows(scene: Scene, found: Detections) -> Iterator[list[object]]:
    centres = np.full((len(found), 2), np.nan)
    if scene.transform is not None:
        matrix = np.reshape(scene.transform, (2, 3))
        # To a hundredth of a pixel, whether the map's unit is a metre or a degree.
        digits = 2 - int(np.floor(np.log10(np.abs(matrix[:, :2]).max())))
        centres = (found.centres @ matrix[:, :2].T + matrix[:, 2]).round(digits)
    sides = (found.boxes[:, 2:] - found.boxes[:, :2]) * (scene.gsd_m or np.nan)
    numbers = np.column_stack([found.boxes, found.scores, centres, sides.mean(axis=1).round(3)])
    name, crs = as_cell(scene.name), scene.crs or ""
    columns = (numbers, found.labels, found.health, found.ids)
    for row, label, health, box_id in zip(*(column.tolist() for column in columns), strict=True):
        *box, score, x, y, diameter = ("" if value != value else value for value in row)
        yield [name, *box, as_cell(label), score, health, x, y, crs, diameter, box_id]
