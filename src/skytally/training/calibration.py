"""Fits the weights that turn the detector's peaks into scores."""

import logging
from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image
from scipy import optimize, special

from skytally.detection.bundled import TREE_PROFILE
from skytally.detection.centre_points import score_terms
from skytally.domain.arrays import Floats, Pixels
from skytally.geometry.boxes import Tally, match, suppress
from skytally.training.labelled import LabelledImage

log = logging.getLogger(__name__)

Peaks = Callable[[Pixels], tuple[Floats, Floats]]
"""Boxes and logits for a window."""


def candidates(peaks: Peaks, image: LabelledImage) -> tuple[Floats, Floats]:
    picture = image.load()
    boxes, logits = _unclipped(peaks, picture)
    return boxes.clip(0, np.tile(picture.size, 2)), logits


def _unclipped(peaks: Peaks, picture: Image.Image) -> tuple[Floats, Floats]:
    boxes, logits = peaks(np.asarray(picture))
    kept = suppress(boxes, logits, TREE_PROFILE.iou_threshold)
    return boxes[kept], logits[kept]


def held_out_threshold(views: Sequence[tuple[Floats, Floats, Floats]], below: float) -> float:
    """The peak height with the best F1. Each view has its boxes, their logits and its labels."""
    thresholds = np.arange(0.1, below, 0.01).round(2)
    tallies = [
        sum((Tally.of(boxes[logits >= low], truth) for boxes, logits, truth in views), Tally())
        for low in special.logit(thresholds)
    ]
    # A few hundred objects give a ragged curve, so take the top of a smoothed one.
    best = int(np.convolve([tally.f1 for tally in tallies], np.ones(7), mode="same").argmax())
    log.info("held out, at threshold %.2f: %s", thresholds[best], tallies[best])
    return float(thresholds[best])


def fit_scoring(peaks: Peaks, images: Sequence[LabelledImage], passing: int) -> list[float]:
    """A logistic fit of hits on the score's terms, shifted so that ``passing`` boxes count.

    The network is surer of its training images than of any others, so the fit's own constant would
    be too strict. ``passing`` comes from the threshold that was chosen on held-out plots.
    """
    rows, hits = [], []
    for image in images:
        boxes, logits = _unclipped(peaks, image.load())  # as the detector scores them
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
