"""The settings of a new detector: at what scale it sees the site, and how close objects stand."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from skytally.detection.bundled import BundledDetector
from skytally.detection.deepforest.models import DeepForestDetector
from skytally.detection.detector import Detector
from skytally.detection.manifest import PLAIN_SCORING, Manifest
from skytally.domain.arrays import Floats
from skytally.geometry.boxes import iou, touching
from skytally.training.evaluation.truth import same_class
from skytally.training.tuning.split import PlotPart

# The side of a middling object, in the small detector's pixels. RetinaNet wants twice as many.
_WORKABLE_PX = (12, 100)
_IDEAL_PX = (20, 48)
_MOST_ZOOM = 4
_MOST_IOU = 0.6


def planned(start: Detector, labels: tuple[str, ...], parts: Sequence[PlotPart]) -> Manifest:
    """The starting model's scale is kept where it suits, since its weights are used to it."""
    known = [float(np.mean(p.plot.scene.gsd_m)) for p in parts if p.plot.scene.gsd_m]
    usual_gsd = float(np.median(known)) if known else None
    sizes = np.concatenate([_sizes(part, usual_gsd) for part in parts])
    middling = float(np.sqrt(np.prod(np.quantile(sizes, [0.1, 0.9]))))
    before = start.profile
    if isinstance(start, DeepForestDetector):
        middling *= start.checkpoint.config.min_size / before.patch_size / 2

    zoom = usual_gsd / before.gsd_m if usual_gsd and before.gsd_m else before.zoom
    familiar = None not in inherited(before.labels, labels)
    suits = _WORKABLE_PX[0] <= middling * zoom <= _WORKABLE_PX[1] and zoom <= _MOST_ZOOM
    if not (familiar and suits):
        zoom = min(float(np.clip(middling, *_IDEAL_PX)) / middling, _MOST_ZOOM)
    scoring = PLAIN_SCORING
    if familiar and suits and isinstance(start, BundledDetector):
        scoring = start.manifest.scoring.get("f32", scoring)
    gsd = usual_gsd and usual_gsd / zoom
    return Manifest(
        network="deepforest" if before.resizes_windows else "small",
        labels=labels,
        gsd_m=gsd and float(f"{gsd:.4g}"),
        coarsest_gsd_m=gsd and float(f"{max(5 * gsd, 2 * max(known)):.3g}"),
        zoom=float(f"{zoom:.4g}"),
        patch_size=min(before.patch_size, Manifest().patch_size),
        patch_overlap=before.patch_overlap,
        iou_threshold=max(before.iou_threshold, _crowding(parts)),
        scoring={} if before.resizes_windows else {"f32": scoring},
    )


def inherited(known: Sequence[str], labels: Sequence[str]) -> list[int | None]:
    """For each label, the starting model's output for the same class."""
    return [
        next((at for at, name in enumerate(known) if same_class(name, label)), None)
        for label in labels
    ]


def _sizes(part: PlotPart, usual_gsd: float | None) -> Floats:
    """In pixels of the site's usual ground size."""
    boxes, gsd = part.truth.boxes, part.plot.scene.gsd_m
    stretch = np.divide(gsd, usual_gsd) if gsd and usual_gsd else 1
    sizes: Floats = ((boxes[:, 2:] - boxes[:, :2]) * stretch).mean(axis=1)
    return sizes


def _crowding(parts: Sequence[PlotPart]) -> float:
    """An overlap that few true neighbours exceed, so that suppression spares a flock."""
    closest = []
    for part in parts:
        boxes, labels = part.truth.boxes, part.truth.labels
        one, other = touching(boxes, boxes)
        rivals = (one != other) & (labels[one] == labels[other])
        overlaps = np.zeros(len(boxes))
        np.maximum.at(overlaps, one[rivals], iou(boxes[one[rivals]], boxes[other[rivals]]))
        closest.append(overlaps)
    return round(min(float(np.quantile(np.concatenate(closest), 0.98)), _MOST_IOU), 2)
