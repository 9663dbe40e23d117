"""Pixel frames: a rectangle of whole pixels, and the eight ways to flip and turn a picture."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from skytally.domain.arrays import Floats
from skytally.domain.scene import Matrix


@dataclass(frozen=True)
class Orientation:
    """Swap the axes if ``transposed``, then mirror left-right and top-bottom as flagged."""

    transposed: bool = False
    mirror_x: bool = False
    mirror_y: bool = False

    @classmethod
    def from_exif(cls, tag: int) -> Orientation:
        return cls(5 <= tag <= 8, tag in (2, 3, 6, 7), tag in (3, 4, 7, 8))

    @classmethod
    def north_up(cls, frame: Matrix) -> Orientation:
        """The one that brings north nearest to the top and east to the right."""
        a, b, d, e = frame
        if abs(b * d) > abs(a * e):
            return cls(True, b < 0, d > 0)
        return cls(False, a < 0, e > 0)

    def size(self, width: int, height: int) -> tuple[int, int]:
        return (height, width) if self.transposed else (width, height)

    def apply(self, image: NDArray[Any]) -> NDArray[Any]:
        image = image.swapaxes(0, 1) if self.transposed else image
        return image[:: -1 if self.mirror_y else 1, :: -1 if self.mirror_x else 1]

    def undo(self, image: NDArray[Any]) -> NDArray[Any]:
        image = image[:: -1 if self.mirror_y else 1, :: -1 if self.mirror_x else 1]
        return image.swapaxes(0, 1) if self.transposed else image

    def undo_points(self, points: Floats, width: int, height: int) -> Floats:
        """Where points of the turned picture, of this size, were before the turn."""
        points = np.where([self.mirror_x, self.mirror_y], [width, height] - points, points)
        return points[..., ::-1] if self.transposed else points

    def undo_boxes(self, boxes: Floats, width: int, height: int) -> Floats:
        corners = self.undo_points(boxes.reshape(-1, 2, 2), width, height)
        return np.sort(corners, axis=1).reshape(-1, 4)


class Window(NamedTuple):
    """The right and bottom edges are exclusive."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top
