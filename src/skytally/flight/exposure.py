"""Evens out the photos' exposure and colour, so that no join looks like the edge of a crown."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from skytally.domain.arrays import Floats
from skytally.flight.ties import Tie

_RESTRAINT = 0.3
"""Towards each photo's own exposure, or small biases would add up along a strip."""


def gains_for(count: int, ties: Sequence[Tie]) -> Floats:
    """For each photo, the factors for red, green and blue that make it like its neighbours."""
    from scipy.sparse import coo_array, eye_array
    from scipy.sparse.linalg import spsolve

    brighter = [np.median(np.log((tie.colours[1] + 1) / (tie.colours[0] + 1)), 0) for tie in ties]
    places = np.repeat(np.arange(len(ties)), 2), np.ravel([tie[:2] for tie in ties])
    pairs = coo_array((np.tile([1.0, -1.0], len(ties)), places), (len(ties), count))
    normal = (pairs.T @ pairs + _RESTRAINT * eye_array(count)).tocsc()
    return np.asarray(np.exp(spsolve(normal, pairs.T @ np.array(brighter))).round(4))
