"""A random order of places, of which every beginning is spread evenly over all of them."""

from __future__ import annotations

from collections.abc import Sequence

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


def balanced_runs(
    across: Sequence[float], down: Sequence[float], length: int, singles: int, seed: int = 0
) -> list[list[int]]:
    """The places of a grid, numbered row by row, in runs of about ``length`` along the rows.

    Of the first few runs only a single place comes early, and the rest of them come last.
    """
    columns = len(across)
    parts = np.array_split(np.arange(columns), columns // length)
    middles = [np.take(across, part).mean() for part in parts]
    order = balanced_order(np.stack(np.meshgrid(middles, down), axis=-1).reshape(-1, 2), seed)
    rows, in_row = np.divmod(order, len(parts))
    runs = [(row * columns + parts[at]).tolist() for row, at in zip(rows, in_row, strict=True)]
    random, first = np.random.default_rng(seed), runs[:singles]
    early = [[run.pop(random.integers(len(run)))] for run in first]
    return [*early, *runs[singles:], *filter(None, first)]
