"""A mean and a ratio from sample plots, with 95% intervals.

Neither has a finite-population correction: plots are circles that may fall anywhere, not cells
drawn from a list. ``benchmarks/plot_intervals.py`` measures how often the intervals hold.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from skytally.domain.arrays import Floats
from skytally.measures.base.findings import Z_95

Interval = tuple[float, float]

UNEVEN = 0.5
"""From this coefficient of variation, plots are skewed enough for a t interval to end too low."""
_UNSEEN = -math.log(0.025)
"""The mean of a Poisson count that is zero 2.5% of the time."""


class PlotEstimate(NamedTuple):
    value: float
    error: float | None = None
    """The standard error."""
    interval: Interval | None = None
    symmetric: Interval | None = None
    """The plain t interval, where ``interval`` has a higher upper limit."""


def mean_density(counts: Floats, areas: Floats, weights: Floats) -> PlotEstimate:
    """The mean of the plots' densities. ``weights`` is the share of each that was measured.

    A larger plot weighs no more, since cruisers choose small plots where the stand is dense.
    """
    plots, densities = len(counts), counts / areas
    mean = float(np.average(densities, weights=weights))
    if plots < 2:
        return PlotEstimate(mean)
    if not mean:
        return PlotEstimate(0.0, 0.0, (0.0, _UNSEEN / float(areas.sum())))
    residuals = weights * (densities - mean) / weights.mean()
    deviation = math.sqrt(float(residuals @ residuals) / (plots - 1))
    error = deviation / math.sqrt(plots)
    half = _t(plots) * error
    plain = (max(mean - half, 0.0), mean + half)
    if deviation <= UNEVEN * mean:
        return PlotEstimate(mean, error, plain)
    return PlotEstimate(mean, error, (plain[0], _skewed(mean, half)[1]), plain)


def ratio(field: Floats, detected: Floats) -> PlotEstimate:
    """Of their sums, with the jackknife's error. At least one plot must have a detection."""
    plots, total = len(field), float(detected.sum())
    value = float(field.sum()) / total
    if np.count_nonzero(detected) < 2 or not value:
        return PlotEstimate(value)
    without_each = (field.sum() - field) / (total - detected)
    error = math.sqrt((plots - 1) * float(without_each.var()))
    # A few plots can agree by luck. Trees that were missed one by one would vary this much, and
    # even where none was, the next plot may differ by one.
    least = math.sqrt(max(abs(value - 1) * total * value * min(value, 1), 1)) / total
    half = max(_t(plots) * error, Z_95 * least)
    return PlotEstimate(value, max(error, least), _skewed(value, half))


def _skewed(value: float, half: float) -> Interval:
    """A score interval, for a figure whose variance grows in step with it."""
    shift = half**2 / (2 * value)
    reach = math.hypot(half, shift)
    return value + shift - reach, value + shift + reach


def _t(plots: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(plots - 1, 0.975))
