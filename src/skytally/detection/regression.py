"""Ridge regression on what a 3 x 3 filter reads from the feature maps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from skytally.detection.features import LEVELS, TAPS, Maps, Values, sampled
from skytally.detection.taught import Linear
from skytally.domain.arrays import Floats

_KEPT_CHANNELS = (24, 32, 48, 64)
_LEVEL_VARIANCE = 64
_CONSTANT = 10.0
"""The last column of every row. It is large, so that the penalty spares the bias."""
NO_TAPS = np.zeros((1, 2))


@dataclass(frozen=True)
class Projection:
    """Each level's principal components, half whitened, which makes the rows five times shorter."""

    means: Sequence[Values]
    axes: Sequence[Values]

    @classmethod
    def of(cls, cells: Sequence[Values]) -> Projection:
        """From some cells of each level."""
        axes = []
        for own, kept in zip(cells, _KEPT_CHANNELS, strict=True):
            variances, vectors = np.linalg.eigh(np.cov(own.T))
            variances = variances[-kept:].clip(1e-4 * variances[-1] + 1e-8)
            gain = np.sqrt(_LEVEL_VARIANCE / np.sqrt(variances).sum())
            axes.append((vectors[:, -kept:] * gain / variances**0.25).astype(np.float32))
        return cls([own.mean(axis=0) for own in cells], axes)

    def rows(self, maps: Maps, points: Floats) -> Values:
        parts = []
        for cells, level, mean, axes in zip(maps, LEVELS, self.means, self.axes, strict=True):
            reduced = (cells.reshape(-1, level.channels) @ axes - mean @ axes).reshape(
                *cells.shape[:2], -1
            )
            parts.append(sampled(reduced, level, points))
        return _side_by_side(parts, np.ones(len(points), np.float32))

    def summarised(self, levels: Sequence[Values], constant: Values) -> Values:
        """Rows from weighted sums of raw readings; ``constant`` sums each one's weights."""
        parts = [
            (own.reshape(-1, len(mean)) @ axes).reshape(len(own), len(TAPS), -1)
            - constant[:, None, None] * (mean @ axes)
            for own, mean, axes in zip(levels, self.means, self.axes, strict=True)
        ]
        return _side_by_side(parts, constant)

    def linear(self, weights: Values) -> Linear:
        """The filters on the raw maps that give what ``rows @ weights`` gives."""
        ends = np.cumsum([len(TAPS) * axes.shape[1] for axes in self.axes])
        *parts, last = np.split(weights, ends)
        filters = [
            axes @ part.reshape(len(TAPS), axes.shape[1], -1)
            for axes, part in zip(self.axes, parts, strict=True)
        ]
        shift = sum(mean @ own.sum(axis=0) for mean, own in zip(self.means, filters, strict=True))
        return Linear(filters, _CONSTANT * last[0] - shift)


@dataclass(frozen=True)
class Sums:
    """All that a regression needs of some rows. Those of other rows can be added or taken away."""

    products: Values
    moments: Values
    count: float

    @classmethod
    def of(cls, rows: Values, targets: Floats) -> Sums:
        """``targets`` has a column for each output."""
        return cls(rows.T @ rows, rows.T @ targets.astype(np.float32), len(rows))

    def __add__(self, other: Sums) -> Sums:
        return Sums(
            self.products + other.products, self.moments + other.moments, self.count + other.count
        )

    def __sub__(self, other: Sums) -> Sums:
        return Sums(
            self.products - other.products, self.moments - other.moments, self.count - other.count
        )

    def solved(self, penalty: float, prior: Values | None = None) -> Values:
        """``prior`` is the mean products of further rows, whose targets are 0."""
        from scipy.linalg import cho_factor, cho_solve

        count = np.float32(max(self.count, 1))
        system = self.products / count
        if prior is not None:
            system += prior
        system[np.diag_indices_from(system)] += penalty
        factor = cho_factor(system.T, overwrite_a=True, check_finite=False)
        weights: Values = cho_solve(factor, self.moments / count, check_finite=False)
        return weights


def _side_by_side(parts: Sequence[Values], constant: Values) -> Values:
    flat = [part.reshape(len(part), len(TAPS) * part.shape[2]) for part in parts]
    return np.hstack([*flat, _CONSTANT * constant[:, None]])
