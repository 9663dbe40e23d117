"""A smooth mapping between two images' pixels, and one image seen in the other's frame."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from skytally.domain.arrays import Floats, Mask, Pixels
from skytally.domain.window import Window
from skytally.imagery.image import AerialImage

_EXACT_EVERY_PX = 16
_INVERSION_STEPS = 8


class View(NamedTuple):
    pixels: Pixels
    valid: Mask


@dataclass(frozen=True, eq=False)
class Warp:
    """From the later image's pixels to the earlier one's: an affine map, plus a grid of bends."""

    matrix: Floats
    """2 x 3."""
    bends: Floats = field(default_factory=lambda: np.zeros((2, 2, 2)))
    """Rows x columns x 2, in the earlier pixels. Beyond the grid, its edge goes on."""
    corners: Floats = field(default_factory=lambda: np.array([[0.0, 0.0], [1.0, 1.0]]))
    """The grid's first and last node, in the later pixels."""

    @classmethod
    def through(cls, nodes: Floats, move: Callable[[Floats], Floats]) -> Warp:
        """The one that agrees with ``move`` on a grid from ``lattice``."""
        points = nodes.reshape(-1, 2)
        terms, targets = with_ones(points), move(points)
        matrix = np.linalg.lstsq(terms, targets)[0].T
        return cls(matrix, (targets - terms @ matrix.T).reshape(nodes.shape), points[[0, -1]])

    @property
    def scale(self) -> float:
        """How many of the earlier pixels lie along one of the later."""
        return math.sqrt(abs(np.linalg.det(self.matrix[:, :2])))

    @property
    def degrees(self) -> float:
        """How far the earlier picture is turned clockwise to fit the later."""
        (a, b), (d, e) = self.matrix[:, :2]
        return math.degrees(math.atan2(b - d, a + e))

    def to_earlier(self, points: Floats) -> Floats:
        return with_ones(points) @ self.matrix.T + self._bend(points)

    def to_later(self, points: Floats) -> Floats:
        inverse, centred = np.linalg.inv(self.matrix[:, :2]).T, points - self.matrix[:, 2]
        found: Floats = centred @ inverse
        for _ in range(_INVERSION_STEPS):
            found = (centred - self._bend(found)) @ inverse
        return found

    def view(self, earlier: AerialImage, window: Window, size: tuple[int, int]) -> View:
        """What the earlier image shows in a window of the later one's frame."""
        import cv2

        places = self._places(window, size)
        step = min(window.width / size[0], window.height / size[1]) * self.scale
        limits, margin = (earlier.scene.width, earlier.scene.height), 3 * max(step, 1)
        low = np.floor([one.min() - margin for one in places]).clip(0, limits).astype(int)
        high = np.ceil([one.max() + margin for one in places]).clip(0, limits).astype(int)
        if (high <= low).any():
            return View(np.zeros((*size[::-1], 3), np.uint8), np.zeros(size[::-1], bool))
        # Resampling twice blurs, so a reduction too slight to alias is left to the warp.
        read = np.ceil((high - low) / (step if step > 1.3 else 1)).astype(int)
        pixels, valid = earlier.view(Window(*low.tolist(), *high.tolist()), tuple(read.tolist()))
        x, y = (
            ((places[axis] - low[axis]) * read[axis] / (high - low)[axis] - 0.5).astype(np.float32)
            for axis in (0, 1)
        )
        warped = cv2.remap(pixels, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        shown = cv2.remap(valid.astype(np.uint8), x, y, cv2.INTER_NEAREST)
        return View(np.asarray(warped * shown[..., None], np.uint8), shown > 0)

    def _places(self, window: Window, size: tuple[int, int]) -> list[Floats]:
        """The earlier x and y of each pixel's centre, interpolated between a few exact ones."""
        counts = [2 + side // _EXACT_EVERY_PX for side in size]
        nodes = np.stack(np.meshgrid(*map(np.linspace, window[:2], window[2:], counts)), axis=-1)
        exact = self.to_earlier(nodes.reshape(-1, 2)).reshape(nodes.shape)
        return [_stretched(_stretched(exact[..., n].T, size[0]).T, size[1]) for n in (0, 1)]

    def _bend(self, points: Floats) -> Floats:
        from scipy.ndimage import map_coordinates

        first, last = self.corners
        at = ((points - first) / (last - first))[:, ::-1] * (np.array(self.bends.shape[:2]) - 1)
        return np.column_stack(
            [map_coordinates(self.bends[..., n], at.T, order=1, mode="nearest") for n in (0, 1)]
        )


def _stretched(rows: Floats, count: int) -> Floats:
    """Values at the centres of ``count`` cells, from rows that run from edge to edge."""
    share, first = np.modf((np.arange(count) + 0.5) * (len(rows) - 1) / count)
    at = first.astype(int)
    return np.asarray(rows[at] + np.diff(rows, axis=0)[at] * share[:, None])


def lattice(bounds: Floats, spacing: float) -> Floats:
    """Rows x columns x 2: points from corner to corner of a box, at most ``spacing`` apart."""
    counts = 1 + np.ceil((bounds[2:] - bounds[:2]) / spacing).astype(int).clip(1)
    return np.stack(np.meshgrid(*map(np.linspace, bounds[:2], bounds[2:], counts)), axis=-1)


def with_ones(points: Floats) -> Floats:
    return np.column_stack([points, np.ones(len(points))])


def size_at(window: Window, step: float) -> tuple[int, int]:
    """The size of a window's view whose pixels are about ``step`` of the image's."""
    return max(1, round(window.width / step)), max(1, round(window.height / step))


def window_round(bounds: Floats, image: AerialImage, margin: float = 0) -> Window:
    """The whole pixels that cover a box and its margin, within the image."""
    limits = np.array([image.scene.width, image.scene.height])
    low = np.floor(bounds[:2] - margin).clip(0, limits - 1)
    high = np.ceil(bounds[2:] + margin).clip(low + 1, limits)
    return Window(*map(int, (*low, *high)))
