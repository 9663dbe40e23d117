"""How a class is matched where the labels or the detections are points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from skytally.domain.detections import Detections
from skytally.geometry.proximity import nearest

_WIDEST_PX = 50.0
"""Where animals stand far apart, their spacing says little about their size."""
_REASONS = {
    "option": "as --radius says",
    "model": "half the length of the animals that the model was taught",
    "boxes": "half the length of the boxes",
    "spacing": "half the usual distance between the labels",
    "default": "as the labels are too sparse to give a distance",
}


@dataclass(frozen=True)
class PointRule:
    """A point matches a box that holds it, or another point within the radius."""

    radius_px: float | None
    """None where no two points are compared."""
    radius_from: Literal["option", "model", "boxes", "spacing", "default"] | None = None

    def __str__(self) -> str:
        if self.radius_from is None:
            return "A point matches a box that holds it."
        return f"Points match within {self.radius_px:.3g} px, {_REASONS[self.radius_from]}."


def point_rule(
    found: Sequence[Detections],
    truth: Sequence[Detections],
    given: float | None,
    object_px: Sequence[float],
) -> PointRule | None:
    """For one class, with an entry for each image. None where there are only boxes."""
    sides = [any(one.is_point.any() for one in side) for side in (found, truth)]
    if not all(sides):
        return PointRule(None) if any(sides) else None
    if given is not None:
        return PointRule(given, "option")
    if object_px:
        return PointRule(float(np.median(object_px)) / 2, "model")
    boxes = np.vstack([one.boxes[~one.is_point] for one in truth])
    if len(boxes):
        return PointRule(float(np.median((boxes[:, 2:] - boxes[:, :2]).max(axis=1))) / 2, "boxes")
    gaps = np.concatenate([nearest(one.centres, one.ids, one.centres, one.ids)[0] for one in truth])
    gaps = gaps[np.isfinite(gaps) & (gaps > 0)]
    if len(gaps) and (half := float(np.median(gaps)) / 2) < _WIDEST_PX:
        return PointRule(half, "spacing")
    return PointRule(_WIDEST_PX, "default")
