"""A scale as a visitor types it, and whether it could be right."""

from __future__ import annotations

import re

import numpy as np

from skytally.domain.classes import object_class
from skytally.errors import InputError
from skytally.geometry.ruler import impossible_scale
from skytally.project.project import Project
from skytally.sources.imported import ImportedBoxes

_METRES = {
    "": 0.01, "cm": 0.01, "centimet": 0.01, "mm": 0.001, "millimet": 0.001, "m": 1.0, "met": 1.0,
    "in": 0.0254, "inch": 0.0254, "inches": 0.0254, '"': 0.0254, "ft": 0.3048, "feet": 0.3048,
    "foot": 0.3048,
}  # fmt: skip
_TYPED = re.compile(
    r"(\d+[.,]?\d*|[.,]\d+) ?([a-z\"]*?)(?:(?<=met)(?:re|er)s?)?\.?"
    r" ?(?:(?:/|per|a) ?(?:px|pix|pixel))?"
)
_CROWNS_M = (0.1, 100)


def metres_in(text: str) -> float | None:
    """Of "10", "10 cm/px", "0,5" or "0.1 m per pixel". None for an empty box."""
    if not (text := " ".join(text.lower().split())):
        return None
    if not (typed := _TYPED.fullmatch(text)) or typed[2] not in _METRES:
        raise InputError(
            f"{text[:40]!r} is not a scale. Type the ground that one pixel covers, such as 10 cm."
        )
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", typed[1]):
        raise InputError(f"{typed[1]} could be read two ways. Type it with a point, or none.")
    return round(float(typed[1].replace(",", ".")) * _METRES[typed[2]], 9)


def check_scale(project: Project, gsd: float) -> None:
    if fault := impossible_scale(project.scene, gsd):
        raise InputError(fault)
    if not isinstance(project.source, ImportedBoxes):
        return
    boxes = project.source.given.boxes
    trees = [label for label in project.source.labels if object_class(label).has_crown]
    crowns = boxes.boxes[np.isin(boxes.labels, trees) & ~boxes.is_point]
    size = float(np.median(crowns[:, 2:] - crowns[:, :2])) * gsd if len(crowns) else 1
    if not _CROWNS_M[0] <= size <= _CROWNS_M[1]:
        raise InputError(
            f"At {100 * gsd:g} cm per pixel, a typical crown here would be {size:.3g} m across, "
            "so that cannot be the scale. Check its unit."
        )
