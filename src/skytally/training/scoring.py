"""Scores models on labelled data; a detector through the same tiler and merging that users get."""

from collections.abc import Sequence

from skytally.detection.detector import Detector
from skytally.detection.seams import merge
from skytally.detection.tiler import detect_windows
from skytally.detection.tiling import plan_tiling
from skytally.domain.arrays import Mask
from skytally.geometry.boxes import Tally
from skytally.imagery.image import open_image
from skytally.settings import Settings
from skytally.training.labelled import LabelledImage


def score_detector(detector: Detector, images: Sequence[LabelledImage]) -> Tally:
    """Pooled over the images, at the detector's default settings."""
    settings, profile, total = Settings(), detector.profile, Tally()
    for labelled in images:
        image = open_image(labelled.path, settings)
        tiling = plan_tiling(image.scene, profile, settings)
        found = {}
        for batch in detect_windows(image.raster, tiling, detector, range(len(tiling))):
            found.update(batch)
        image.raster.close()
        boxes, scores = merge(found, tiling, 0, profile.iou_threshold)
        total += Tally.of(boxes[scores >= profile.min_score], labelled.boxes)
    return total


def verdict_tally(called: Mask, truth: Mask) -> Tally:
    return Tally(int((called & truth).sum()), int(called.sum()), int(truth.sum()))
