"""Turns the small detector's centre logits and side distances into scored boxes."""

import numpy as np

from skytally.domain.arrays import Floats, Indices

STRIDE = 4
"""Input pixels for each cell of the output maps."""

_LOWEST_LOGIT = -2.7


def decode(logits: Floats, sides: Floats) -> tuple[Floats, Floats]:
    """Boxes and logits at the local maxima of ``logits`` (h x w); ``sides`` is 4 x h x w."""
    return decode_classes(logits[None], sides)[:2]


def decode_classes(by_class: Floats, sides: Floats) -> tuple[Floats, Floats, Indices]:
    """The same for a map of each class. An object takes only its likeliest class."""
    logits = by_class.max(axis=0)
    rows, columns = np.nonzero(logits >= _LOWEST_LOGIT)
    heights = logits[rows, columns]
    framed = np.pad(logits, 1, constant_values=-np.inf)
    peak = np.ones(len(heights), dtype=bool)
    for down in range(3):
        for right in range(3):
            peak &= heights >= framed[rows + down, columns + right]
    rows, columns = rows[peak], columns[peak]
    x, y = (columns + 0.5) * STRIDE, (rows + 0.5) * STRIDE
    left, top, right_side, bottom = sides[:, rows, columns]
    boxes = np.stack([x - left, y - top, x + right_side, y + bottom], axis=1)
    return boxes, heights[peak], by_class[:, rows, columns].argmax(axis=0)


def score_terms(boxes: Floats, logits: Floats) -> Floats:
    """What a score is a logistic function of: the peak, the box's size, and a constant.

    A large crown's centre is uncertain, so its peak is low however sure the crown is.
    """
    size = (boxes[:, 2:] - boxes[:, :2]).mean(axis=1).clip(8, 128)
    return np.column_stack([logits, np.log(size), np.ones(len(logits))])
