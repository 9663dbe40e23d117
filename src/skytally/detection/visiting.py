"""The order in which a large image's windows are searched, so that a part tells of the whole."""

from __future__ import annotations

import math
from collections.abc import Sequence

from skytally.detection.detector import DetectorProfile
from skytally.detection.tiling import Tiling
from skytally.geometry.balanced_order import balanced_runs
from skytally.geometry.partial_total import FEWEST_PIECES
from skytally.imagery.raster import Raster

_SPARE_PX = 3
"""For each pixel that a small network is shown, decoding this many adds a seventh to its time."""
_SPARE_PX_OF_A_RETINANET = 15_000_000


def visits(
    raster: Raster, tiling: Tiling, profile: DetectorProfile, positions: Sequence[int]
) -> list[list[int]] | None:
    """Runs of neighbouring windows, in a balanced order. None if the file is too slow to skip in.

    A run is one window, unless the file is in strips. Even then those that the first estimate
    waits for are. The order is that of the whole grid, so the same for any part of it.
    """
    spare = (
        _SPARE_PX_OF_A_RETINANET if profile.resizes_windows else _SPARE_PX * math.prod(tiling.size)
    )
    length = max(1, math.ceil(raster.extra_px_to_read(*tiling.span) / spare))
    if length > len(tiling.lefts):
        return None
    wanted, runs = set(positions), balanced_runs(tiling.lefts, tiling.tops, length, FEWEST_PIECES)
    return [own for run in runs if (own := [at for at in run if at in wanted])]
