"""One number that stands for many."""

from __future__ import annotations

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.plan import Statistic


def summarised(
    values: Floats | Indices, statistic: Statistic, percentile: float | None = None
) -> float | None:
    """None where the values are too few. A percentile is interpolated linearly."""
    if len(values) < (2 if statistic == "sd" else 1):
        return None
    if statistic == "sd":
        return float(values.std(ddof=1))
    if statistic == "percentile":
        return float(np.percentile(values, percentile or 0))
    return float(getattr(np, statistic)(values))


def round_step(values: Floats, most: int = 12) -> float:
    """The width of at most so many bins: 1, 2 or 5 times a power of ten."""
    # Crowns of one size differ by rounding dust, which is no range to divide.
    rough = (round(float(np.ptp(values)), 6) or values.max() or 1) / most
    power = 10 ** np.floor(np.log10(rough))
    return float(next(power * step for step in (1, 2, 5, 10) if power * step >= rough))
