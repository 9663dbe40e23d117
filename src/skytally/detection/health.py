"""Alive, dead or unsure, from what the classifier and the detector say together."""

from __future__ import annotations

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats
from skytally.domain.classes import ALIVE, DEAD, HEALTH_CODES, UNSURE


def health_codes(
    margins: Floats, scores: Floats, unsure_margin: float, sure_score: float
) -> NDArray[np.int8]:
    """Positions in ``HEALTH_CODES``.

    The classifier takes it that a box holds a crown, and bare ground looks dead to it. So it is
    believed about death only where the detector is sure of the crown.
    """
    dead = (margins > 0) & (scores >= sure_score)
    alive = margins <= -unsure_margin
    codes = [HEALTH_CODES.index(one) for one in (DEAD, ALIVE, UNSURE)]
    return np.select([dead, alive], codes[:2], codes[2]).astype(np.int8)
