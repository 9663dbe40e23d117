"""Units of length and area, and limits expressed in them."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType

import numpy as np

from skytally.domain.arrays import Floats, Mask
from skytally.domain.plan import Bounds

METRES: Mapping[str, float] = MappingProxyType(
    {"m": 1, "cm": 0.01, "km": 1000, "ft": 0.3048, "yd": 0.9144, "inch": 0.0254, "mile": 1609.344}
)
SQUARE_METRES: Mapping[str, float] = MappingProxyType(
    {
        "m2": 1,
        "ha": 1e4,
        "km2": 1e6,
        "ft2": 0.3048**2,
        "acre": 4046.8564224,
        "mile2": 1609.344**2,
    }
)

# Unit conversion must not move a value that sits exactly on a limit to the wrong side of it.
TOLERANCE = 1e-9


def is_length(unit: str | None) -> bool:
    return unit == "px" or unit in METRES


def is_area(unit: str | None) -> bool:
    return unit == "px2" or unit in SQUARE_METRES


def on_ground(unit: str | None) -> bool:
    return unit in METRES or unit in SQUARE_METRES


def meets(values: Floats, bounds: Bounds) -> Mask:
    """NaN meets nothing."""
    kept = ~np.isnan(values)
    if bounds.above is not None:
        kept &= values > bounds.above + TOLERANCE
    if bounds.at_least is not None:
        kept &= values >= bounds.at_least - TOLERANCE
    if bounds.below is not None:
        kept &= values < bounds.below - TOLERANCE
    if bounds.at_most is not None:
        kept &= values <= bounds.at_most + TOLERANCE
    return kept
