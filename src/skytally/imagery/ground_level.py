"""Tells heights above the ground from elevations, which no file states."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from skytally.domain.arrays import Floats
from skytally.imagery.elevation import Cells

TALLEST_M = 125
"""The tallest tree known is 116 m."""
_GROUND_M, _HERBS_M, _SUNKEN_M = 0.5, 2.0, -2.0
_HIGHEST_CANOPY_FLOOR_M = 40
_SMOOTH_M, _LEVEL_M, _FEW = 0.08, 0.001, 0.15


def stands_on_zero(samples: Sequence[Cells], named: str | None) -> bool:
    """Whether the ground in these squares is at zero. ``named`` is what the file's name says."""
    valid = [one[np.isfinite(one)] for one in samples]
    values, floors = np.concatenate(valid), np.array([np.percentile(one, 2) for one in valid])
    slopes = _open_slopes(samples, floors)
    if np.percentile(floors, 20) < _SUNKEN_M or slopes > _FEW * len(samples):
        return False
    if named in ("surface", "terrain"):
        return bool(np.percentile(np.abs(floors), 80) <= _GROUND_M)
    # With no low cell at all, level ground and a closed canopy look alike.
    believed = named == "canopy" and np.median(floors) < _HIGHEST_CANOPY_FLOOR_M
    return bool(values.min() <= _HERBS_M or believed)


def _open_slopes(samples: Sequence[Cells], floors: Floats) -> int:
    """How many squares have raised low parts that slope smoothly, as ground does and no canopy."""
    sloping = []
    for cells in (one for one, floor in zip(samples, floors, strict=True) if floor > _HERBS_M):
        middle = cells[1:-1, 1:-1]
        bends = np.abs(cells[:-2, 1:-1] + cells[2:, 1:-1] - 2 * middle)
        bends += np.abs(cells[1:-1, :-2] + cells[1:-1, 2:] - 2 * middle)
        rises = np.abs(cells[2:, 1:-1] - middle) + np.abs(cells[1:-1, 2:] - middle)
        low = (middle <= np.nanpercentile(cells, 33)) & np.isfinite(bends)
        if low.any():
            sloping.append(np.median(bends[low]) < _SMOOTH_M and np.median(rises[low]) > _LEVEL_M)
    return int(sum(sloping))
