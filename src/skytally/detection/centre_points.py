"""Turns the bundled detector's heat map and side distances into boxes."""

import numpy as np

from skytally.domain.arrays import Floats

STRIDE = 4
"""Input pixels for each cell of the output maps."""


def decode(heat: Floats, sides: Floats, floor: float) -> tuple[Floats, Floats]:
    """Boxes and scores at the local maxima of ``heat`` (h x w); ``sides`` is 4 x h x w."""
    rows, columns = np.nonzero(heat >= floor)
    scores = heat[rows, columns]
    framed = np.pad(heat, 1)
    peak = np.ones(len(scores), dtype=bool)
    for down in range(3):
        for right in range(3):
            peak &= scores >= framed[rows + down, columns + right]
    rows, columns, scores = rows[peak], columns[peak], scores[peak]
    x, y = (columns + 0.5) * STRIDE, (rows + 0.5) * STRIDE
    left, top, right_side, bottom = sides[:, rows, columns]
    boxes = np.stack([x - left, y - top, x + right_side, y + bottom], axis=1)
    return boxes, scores
