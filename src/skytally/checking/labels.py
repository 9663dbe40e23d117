"""Checked areas as training labels. Only there is every thing known to have a box."""

from __future__ import annotations

from pathlib import Path

from skytally.domain.corrections import corners_of
from skytally.domain.detections import Detections
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.formats.files import check_destination
from skytally.formats.training_labels import TABLE, write_labels
from skytally.geometry.boxes import areas as box_areas
from skytally.geometry.boxes import centred_in, intersections
from skytally.project.chat import Chat

_LEAST_SHOWN = 0.3
"""Of a box that is centred outside a crop. Unlabelled, it would be learnt as background."""


def export_labels(chat: Chat, what: str, folder: Path) -> tuple[int, int]:
    """Returns how many crops and boxes were written. Health is there only if a person gave it."""
    label, corrections = chat.project.label_for(what), chat.project.ledger.corrections()
    areas = corners_of(corrections.areas_of(label)).astype(int)
    if not len(areas):
        raise InputError(
            f"No area has had its {label} boxes checked on the map, so there are no labels. "
            "A sheet gives counts, not boxes."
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
        own = boxes[centred | (intersections(boxes, area) >= _LEAST_SHOWN * sizes)]
        health = [stated.get(tuple(box), "") for box in own.tolist()]
        crops.append((Window(*area.tolist()), Detections.of(own, label, health=health)))
    write_labels(folder, chat.image_now(), crops)
    return len(crops), sum(len(found) for _, found in crops)
