"""Fits the weights that turn the detector's peaks into scores."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import optimize, special

from skytally.detection.boxes import match, suppress
from skytally.detection.bundled import TREE_PROFILE
from skytally.detection.centre_points import score_terms
from skytally.domain.arrays import Floats, Pixels
from skytally.training.labelled import LabelledImage

Peaks = Callable[[Pixels], tuple[Floats, Floats]]
"""Boxes and logits for a window."""


def candidates(peaks: Peaks, image: LabelledImage) -> tuple[Floats, Floats]:
    picture = image.load()
    boxes, logits = peaks(np.asarray(picture))
    kept = suppress(boxes, logits, TREE_PROFILE.iou_threshold)
    return boxes[kept].clip(0, np.tile(picture.size, 2)), logits[kept]


def fit_scoring(peaks: Peaks, images: Sequence[LabelledImage], passing: int) -> list[float]:
    """A logistic fit of hits on the score's terms, shifted so that ``passing`` boxes count.

    The network is surer of its training images than of any others, so the fit's own constant would
    be too strict. ``passing`` comes from the threshold that was chosen on held-out plots.
    """
    rows, hits = [], []
    for image in images:
        boxes, logits = candidates(peaks, image)
        rows.append(score_terms(boxes, logits))
        hits.append(np.isin(np.arange(len(boxes)), match(boxes, image.boxes)[0]))
    terms, sign = np.concatenate(rows), np.where(np.concatenate(hits), 1, -1)
    weights = optimize.minimize(
        lambda trial: np.logaddexp(0, -sign * (terms @ trial)).sum(),
        [1.0, 0.0, 0.0],
        bounds=[(1, 4), (0, 2), (None, None)],
    ).x
    last_to_pass = np.sort(terms @ weights)[::-1][:passing].min(initial=np.inf)
    weights[-1] += special.logit(TREE_PROFILE.min_score) - last_to_pass
    return [round(float(weight), 4) for weight in weights]
