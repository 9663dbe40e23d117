"""From RetinaNet's candidates to the boxes of one window."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from skytally.detection.deepforest.config import DetectorConfig
from skytally.detection.deepforest.framing import Framing
from skytally.detection.deepforest.runtime import Candidates
from skytally.detection.detector import WindowBoxes
from skytally.domain.arrays import Indices
from skytally.geometry.boxes import areas, suppress

WINDOW_IOU = 0.05
"""The overlap above which DeepForest suppresses a box within a window."""


@dataclass(frozen=True)
class Decoder:
    config: DetectorConfig
    iou_limit: float = WINDOW_IOU
    capped: bool = False
    """Keep only the best of each level and of each window, as DeepForest does."""

    def __call__(self, found: Candidates, shape: tuple[int, ...]) -> WindowBoxes:
        framing = Framing.of(shape, self.config)
        boxes = framing.boxes(found.anchors, found.offsets)
        rows: Indices = np.argsort(-found.scores, kind="stable")
        if self.capped:
            levels = framing.levels(found.anchors[rows])
            best = [rows[levels == level][: self.config.topk_candidates] for level in range(5)]
            rows = np.concatenate(best)
        else:
            # An anchor over the padding is clipped to nothing, and nothing can suppress it.
            rows = rows[areas(boxes[rows]) > 0]
        by_class = [rows[found.classes[rows] == n] for n in range(self.config.num_classes)]
        kept = np.concatenate(
            [own[suppress(boxes[own], found.scores[own], self.iou_limit)] for own in by_class]
        )
        kept = kept[np.argsort(-found.scores[kept], kind="stable")]
        if self.capped:
            kept = kept[: self.config.detections_per_img]
        return WindowBoxes(boxes[kept], found.scores[kept], found.classes[kept])
