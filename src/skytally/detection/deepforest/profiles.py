"""The default settings of a checkpoint, which follow from the classes that it detects."""

from dataclasses import replace

from skytally.detection.deepforest.decoding import WINDOW_IOU
from skytally.detection.detector import DetectorProfile
from skytally.domain.classes import BIRD, LIVESTOCK, TREE

SCORE_FLOOR = 0.1


def profile_for(labels: tuple[str, ...], exact: bool = False) -> DetectorProfile:
    deepforests = DetectorProfile(
        labels=labels,
        gsd_m=None,
        patch_size=400,
        patch_overlap=0.05,
        iou_threshold=0.15,
        min_score=SCORE_FLOOR,
        score_floor=SCORE_FLOOR,
        resizes_windows=True,
    )
    if exact:
        return deepforests
    # One limit serves within windows and across seams, so that a seam changes nothing.
    usual = replace(deepforests, iou_threshold=WINDOW_IOU)
    if labels == (TREE,):
        return replace(usual, gsd_m=0.1, coarsest_gsd_m=0.5)
    if set(labels) <= {BIRD, LIVESTOCK}:
        return replace(usual, patch_size=800, min_score=0.3)
    return usual
