"""A random order of places, of which every beginning is spread evenly over all of them."""

from __future__ import annotations

import numpy as np

from skytally.domain.arrays import Floats, Indices


def balanced_order(points: Floats, seed: int = 0) -> Indices:
    """Halves the points along their longer side, again and again, and takes the halves in turn.

    Chance decides which half goes first, so a pattern on the ground cannot fall in step with it.
    """
    random, count = np.random.default_rng(seed), len(points)
    rows, turn = np.arange(count), np.zeros(count, np.int64)
    starts = np.zeros(1, np.intp)
    for depth in range(max(0, count - 1).bit_length()):
        sizes = np.diff(starts, append=count)
        group, placed = np.repeat(np.arange(len(starts)), sizes), points[rows]
        spread = np.maximum.reduceat(placed, starts) - np.minimum.reduceat(placed, starts)
        axis = spread.argmax(axis=1)[group]
        along, across = (placed[np.arange(count), one] for one in (axis, 1 - axis))
        rows = rows[np.lexsort((across, along, group))]
        odd_one, flipped = random.integers(2, size=(2, len(starts)))
        middles = starts + (sizes + odd_one) // 2
        turn[rows] |= ((np.arange(count) >= middles[group]) ^ flipped[group]) << depth
        starts = np.union1d(starts, middles[middles < count])
    return np.argsort(turn, kind="stable")
