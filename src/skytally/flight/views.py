"""Small grey views of the photos on one coarse grid over the ground, for comparing neighbours."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices
from skytally.domain.photos import Placement

CELL = 4
"""A cell's side, in samples."""
_ACROSS = 256
"""How many samples span a photo."""
_REACH = 0.45
"""In widths of a photo. Further from any camera than this, a second seldom sees the ground."""

Grey = NDArray[Any]


class Views:
    """Lengths are in scene pixels."""

    def __init__(self, placements: Sequence[Placement], thumbnail: Callable[[int], Grey]) -> None:
        from scipy.ndimage import find_objects
        from scipy.spatial import KDTree

        self.placements, self._thumbnail = placements, thumbnail
        self.width = float(np.median([max(one.size) for one in placements]))
        self.sample, self.step = self.width / _ACROSS, CELL * self.width / _ACROSS
        nadirs = np.array([one.nadir for one in placements])
        self.origin = nadirs.min(axis=0) - self.width
        ends = self.origin + self.step / 2, nadirs.max(axis=0) + self.width
        middles = np.dstack(np.meshgrid(*map(np.arange, *ends, [self.step] * 2)))
        self.distances, self.nearest = KDTree(nadirs).query(middles, 2)
        """For each cell, those of the two nearest cameras, and their photos."""
        self._owners = np.where(
            self.distances[..., 0] < _REACH * self.width, self.nearest[..., 0], -1
        )
        self._bounds = find_objects(self._owners + 1, len(placements))

    def cells_of(self, photo: int) -> Indices:
        """The column and row of each cell that is nearest to it."""
        if (bounds := self._bounds[photo]) is None:
            return np.zeros((0, 2), int)
        corner = (bounds[1].start, bounds[0].start)
        return np.asarray(np.argwhere(self._owners[bounds] == photo)[:, ::-1] + corner)

    def at(self, photo: int, pixels: Floats) -> Grey:
        """A photo's contrast at a grid of its pixels, and 0 beyond its edge.

        It has a mean of 0 and a spread of 1 round every point, so that products correlate.
        """
        import cv2

        grey = self._thumbnail(photo).astype(np.float32)
        detail = grey - cv2.GaussianBlur(grey, (0, 0), 3)
        contrast = detail / np.sqrt(cv2.GaussianBlur(detail**2, (0, 0), 3) + 2)
        where = pixels * grey.shape[::-1] / self.placements[photo].size - 0.5
        x, y = cv2.split(where.astype(np.float32))
        return cv2.remap(contrast, x, y, cv2.INTER_LINEAR)
