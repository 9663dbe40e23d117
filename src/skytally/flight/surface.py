"""Finds the rough height of the canopy, so that neighbouring photos agree where they join.

A tall tree leans away from each camera. Laid on one plane, the photos would lose it in the join
between them and draw its neighbours too large. So round each photo, heights are tried in turn, and
each spot takes the one at which the neighbours look most like it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats
from skytally.domain.photos import Placement, Surface

METHOD = 1
LOWEST, HIGHEST = -0.35, 0.6
"""The heights that are tried, in flying heights."""
_ACROSS = 256
"""How many samples span a photo."""
_CELL, _WINDOW = 4, 9
"""In samples: the surface's step, and the patch that is compared."""
_MOST_VIEWS = 4
_ALIKE, _BETTER_THAN_FLAT = 0.4, 0.1
_SMOOTHING = 1.5
"""In cells. A surface with cliffs would tear the crowns that stand on them."""

Grey = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Sweep:
    placements: Sequence[Placement]
    thumbnail: Callable[[int], Grey]
    origin: Floats
    sample: float
    """Its size in scene pixels."""
    owners: NDArray[np.intp]
    """For each cell of the surface, the photo that is nearest."""

    @classmethod
    def over(cls, placements: Sequence[Placement], thumbnail: Callable[[int], Grey]) -> Sweep:
        from scipy.spatial import KDTree

        width = float(np.median([max(one.size) for one in placements]))
        nadirs, step = np.array([one.nadir for one in placements]), _CELL * width / _ACROSS
        low, high = nadirs.min(axis=0) - 0.7 * width, nadirs.max(axis=0) + 0.7 * width
        middles = np.dstack(np.meshgrid(*map(np.arange, low + step / 2, high, [step] * 2)))
        owners = KDTree(nadirs).query(middles, distance_upper_bound=0.6 * width)[1]
        return cls(placements, thumbnail, low, step / _CELL, owners)

    def heights(self, photo: int, neighbours: Sequence[int]) -> Floats:
        """Rows of a cell's row, its column and its height, for those of its cells that have one."""
        import cv2

        rows, columns = np.nonzero(self.owners == photo)
        own = self.placements[photo]
        gaps = {one: math.dist(own.nadir, self.placements[one].nadir) for one in neighbours}
        others = sorted((one for one in gaps if gaps[one] > 8 * self.sample), key=gaps.__getitem__)
        if not (len(rows) and (others := others[:_MOST_VIEWS])):
            return np.zeros((0, 3))
        first = np.array([columns.min(), rows.min()]) - 1
        cells = (int(columns.max() + 2 - first[0]), int(rows.max() + 2 - first[1]))
        corner = self.origin + first * _CELL * self.sample
        views = [self._viewer(one, corner, cells) for one in (photo, *others)]
        # Even steps of lean, each moving the furthest neighbour by about a sample.
        pace = self.sample / gaps[others[-1]]
        ends = (round(end / (1 - end) / pace) for end in (LOWEST, HIGHEST))
        leans = np.arange(*ends) * pace
        levels = (own.height or 0) * leans / (1 + leans)
        alike = np.empty((len(levels), *cells[::-1]), np.float32)
        for at, level in enumerate(levels):
            seen = [view(level) for view in views]
            pairs = np.array(
                [
                    cv2.resize(_likeness(seen[0], one), cells, interpolation=cv2.INTER_AREA)
                    for one in seen[1:]
                ]
            )
            # One neighbour may have the spot hidden behind a tree, or off its edge.
            alike[at] = np.sort(pairs, axis=0)[-2:].mean(axis=0) / 2 + pairs.max(axis=0) / 2
        alike = alike[:, rows - first[1], columns - first[0]]
        best, flat = alike.max(axis=0), alike[np.abs(leans).argmin()]
        found = np.where(best > flat + _BETTER_THAN_FLAT, levels[alike.argmax(axis=0)], 0)
        return np.column_stack([rows, columns, found])[best > _ALIKE]

    def surface(self, found: Sequence[Floats]) -> Surface:
        from scipy import ndimage

        rows, columns, values = np.vstack(found).T
        if not len(values):
            return Surface(np.zeros((1, 1)))
        heights = np.full(self.owners.shape, np.nan)
        heights[rows.astype(int), columns.astype(int)] = values
        nearest = ndimage.distance_transform_edt(
            np.isnan(heights), return_distances=False, return_indices=True
        )
        heights = ndimage.median_filter(heights[tuple(nearest)], 5)
        step = _CELL * self.sample
        x, y = (self.origin + step / 2).tolist()
        return Surface(ndimage.gaussian_filter(heights, _SMOOTHING).round(1), (x, y), step)

    def _viewer(
        self, photo: int, corner: Floats, cells: tuple[int, int]
    ) -> Callable[[float], Grey]:
        """Gives what the photo shows of some cells, if they are at a given height."""
        import cv2

        placed, thumbnail = self.placements[photo], self.thumbnail(photo)
        outline = placed.on_plane(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * placed.size)
        low, high = outline.min(axis=0), outline.max(axis=0)
        grid = np.dstack(np.meshgrid(*map(np.arange, low, high, [self.sample] * 2)))
        pixels = placed.from_plane(grid.reshape(-1, 2)) * thumbnail.shape[::-1] / placed.size - 0.5
        where = pixels.reshape(grid.shape).astype(np.float32)
        plane = cv2.remap(_contrast(thumbnail), where[..., 0], where[..., 1], cv2.INTER_LINEAR)

        def view(level: float) -> Grey:
            lean = 1 / (1 - level / (placed.height or math.inf))
            start = placed.nadir + (corner + self.sample / 2 - placed.nadir) * lean
            move = np.column_stack([lean * np.eye(2), (start - low) / self.sample])
            size = (cells[0] * _CELL, cells[1] * _CELL)
            return cv2.warpAffine(plane, move, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)

        return view


def _contrast(grey: Grey) -> Grey:
    """With a mean of 0 and a spread of 1 round every pixel, so that products correlate."""
    import cv2

    detail = grey.astype(np.float32) - cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 3)
    return np.asarray(detail / np.sqrt(cv2.GaussianBlur(detail**2, (0, 0), 3) + 2))


def _likeness(one: Grey, other: Grey) -> Grey:
    import cv2

    def mean(values: Grey) -> Grey:
        return cv2.blur(values, (_WINDOW, _WINDOW))

    return np.asarray(2 * mean(one * other) / (mean(one * one + other * other) + 0.2))
