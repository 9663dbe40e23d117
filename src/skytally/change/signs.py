"""What a crown's pixels say, when they are set against those of trees that stand on both dates.

Light, colour and lean change every crown, so nothing is judged by a fixed measure: each crown is
compared with its nearest neighbours that have a box on both dates.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from skytally.change.crown_pixels import GREENNESS, ROUGHNESS, CrownPixels
from skytally.domain.arrays import Floats, Indices, Mask

ALIKE_SHAPE, KEPT_SHAPE, LOST_SHAPE = 0.85, 0.7, 0.5
_NEIGHBOURS = 30
_FEWEST_NEIGHBOURS = 5
_LEAST_SPREAD = np.array([0.05, 0.01, 0.025, 0.14])
_UNKNOWN_SPREAD = np.array([0.25, 0.04, 0.1, 0.25])
"""Of the change in a standing crown's look: among many neighbours, and where there are none."""
_SHARP, _SHARP_AROUND = 0.55, 0.7
"""The correlation of detail from which the two dates can be compared twig by twig."""
_SAME_DETAIL, _SAME_SHAPE = 0.5, 0.95
_BLANK, _LEAST_TEXTURE, _NEARLY_ALL = 0.012, 0.009, 0.8


@dataclass(frozen=True)
class Signs:
    """A row for each box. Changes run from the box's own date to the other."""

    replaced: Mask
    """Its neighbours are the same twig for twig, and it is not."""
    same: Mask
    """It is the same twig for twig, has the very same outline, or is bare on both dates."""
    shape: Floats
    change: Floats
    """N x 4: of its look, less that of its neighbours."""
    z: Floats
    """The same, in the neighbours' standard deviations."""
    faded: Mask
    """It stands out from the ground on its own date, and hardly does on the other."""
    blank: Mask
    """The images show nothing at nearly any box, or at most a stripe, so they are no evidence."""

    @property
    def barer(self) -> Floats:
        """How much less green or less rough it is on the other date, in standard deviations."""
        return np.asarray(np.hypot(*np.minimum(self.z[:, [GREENNESS, ROUGHNESS]], 0).T))

    @property
    def unlike(self) -> Floats:
        """How far its look changed in any way, in standard deviations."""
        return np.asarray(np.abs(self.z).max(axis=1))

    def spread_over(self, rows: Indices, count: int) -> Signs:
        """As these rows of a longer table, whose other boxes show no change."""
        columns = {}
        for name, own in vars(self).items():
            columns[name] = np.full((count, *own.shape[1:]), name in ("same", "shape"), own.dtype)
            columns[name][rows] = own
        return Signs(**columns)


def nearest(places: Floats, among: Floats) -> Indices:
    """For each place, the rows of its neighbours."""
    from scipy.spatial import KDTree

    if not len(among):
        return np.zeros((len(places), 0), np.intp)
    return np.asarray(KDTree(among).query(places, range(1, 1 + min(_NEIGHBOURS, len(among))))[1])


def read_signs(pixels: CrownPixels, earlier: Mask, neighbours: Indices) -> Signs:
    """``neighbours`` has, for each row, the rows of trees near it that stand on both dates."""
    count, change = neighbours.shape[1], pixels.looks[:, 1] - pixels.looks[:, 0]
    usual, spread = _median_and_spread(change, neighbours)
    spread = np.maximum(spread, _LEAST_SPREAD + (_UNKNOWN_SPREAD - _LEAST_SPREAD) / (1 + count / 2))
    change = (change - usual) * np.where(earlier, 1, -1)[:, None]

    detail, detail_spread = _median_and_spread(pixels.detail, neighbours)
    if count < _FEWEST_NEIGHBOURS:
        detail, detail_spread = np.maximum(detail, pixels.around), np.zeros_like(detail)
    sharp = detail >= (_SHARP if count >= _FEWEST_NEIGHBOURS else _SHARP_AROUND)
    limit = np.minimum(_SAME_DETAIL * detail, detail - 3.5 * detail_spread)

    own, other = np.where(earlier[:, None], pixels.relief, pixels.relief[:, ::-1]).T
    ratios = np.log((pixels.relief[:, 1] + _BLANK) / (pixels.relief[:, 0] + _BLANK))
    exposure = np.exp(_median_and_spread(ratios, neighbours)[0] * np.where(earlier, 1, -1))
    faded = (other < 0.35 * own * exposure) & (own > 2 * _BLANK) & (pixels.shape < KEPT_SHAPE)
    blank = pixels.form.max(axis=1) < _BLANK
    faint = (pixels.relief < 0.2 * _median_and_spread(pixels.relief, neighbours)[0]).all(axis=1)
    bare = blank | (faint & (other > 0.6 * own * exposure))
    same = ((pixels.detail >= _SAME_DETAIL) & ~faded) | (pixels.shape >= _SAME_SHAPE) | bare
    textured = pixels.looks[..., ROUGHNESS].max(axis=1) > np.log(_LEAST_TEXTURE)
    return Signs(
        sharp & (pixels.detail < limit) & ~same & (textured | faded),
        same,
        pixels.shape,
        change,
        change / spread,
        faded,
        np.full(len(blank), blank.sum() >= _NEARLY_ALL * len(blank)),
    )


def _median_and_spread(values: Floats, neighbours: Indices) -> tuple[Floats, Floats]:
    """The spread is the standard deviation, estimated so that a few changed trees do not count."""
    if not neighbours.shape[1]:
        return np.zeros_like(values), np.zeros_like(values)
    theirs = values.astype(np.float32)[neighbours]
    median = np.median(theirs, axis=1)
    spread = 1.48 * np.median(np.abs(theirs - median[:, None]), axis=1)
    return median, spread * (neighbours.shape[1] >= _FEWEST_NEIGHBOURS)
