"""The photos or tiles that a scene is made from, and the way between their pixels and its own."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
import shapely
from numpy.typing import NDArray

from skytally.domain.arrays import Floats, Indices
from skytally.domain.moving import moved_boxes, projected

_HALVINGS = 24
_LENS_ROUNDS = 12


@dataclass(frozen=True, eq=False)
class Surface:
    """Rough heights of the canopy or ground above the scene's plane. All is in scene pixels."""

    heights: Floats
    origin: tuple[float, float] = (0, 0)
    """Where the first height is."""
    step: float = 1

    def at(self, points: Floats) -> Floats:
        from scipy.ndimage import map_coordinates

        cells = (points - self.origin) / self.step
        return np.asarray(map_coordinates(self.heights, cells.T[::-1], order=1, mode="nearest"))


@dataclass(frozen=True, eq=False)
class Placement:
    """Where one photo lies. Points are rows of x and y."""

    size: tuple[int, int]
    to_plane: Floats
    """The homography from its pixels, with the lens's distortion taken out, to the plane."""
    nadir: tuple[float, float]
    """The point under the camera, or the middle of a tile."""
    height: float | None = None
    """The camera's above the plane. A tile has none, for nothing leans in it."""
    distortion: float = 0
    """A pixel r from the middle belongs at r (1 + distortion r²)."""

    def on_plane(self, pixels: Floats) -> Floats:
        out = pixels - np.divide(self.size, 2)
        return projected(self.to_plane, pixels + out * self._stretch(out))

    def from_plane(self, points: Floats) -> Floats:
        middle = np.divide(self.size, 2)
        out = true = projected(np.linalg.inv(self.to_plane), points) - middle
        for _ in range(_LENS_ROUNDS if self.distortion else 0):
            out = true / (1 + self._stretch(out))
        return out + middle

    def to_scene(self, pixels: Floats, surface: Surface) -> Floats:
        """Where each pixel's line of sight meets the surface."""
        points = self.on_plane(pixels)
        if self.height is None:
            return points
        out = points - self.nadir
        low, high = (np.full(len(out), end(surface.heights)) for end in (np.min, np.max))
        for _ in range(_HALVINGS):
            level = (low + high) / 2
            under = surface.at(points - out * (level / self.height)[:, None]) > level
            low, high = np.where(under, level, low), np.where(under, high, level)
        return np.asarray(points - out * (low / self.height)[:, None])

    def from_scene(self, points: Floats, surface: Surface) -> Floats:
        if self.height is not None:
            lean = self.height / (self.height - surface.at(points))
            points = self.nadir + (points - self.nadir) * lean[:, None]
        return self.from_plane(points)

    def shifted(self, by: Floats) -> Placement:
        x, y = (self.nadir + by).tolist()
        shift = np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])
        return replace(self, to_plane=shift @ self.to_plane, nadir=(x, y))

    def _stretch(self, out: Floats) -> Floats:
        # The fit says nothing of what lies beyond the corners.
        squares = np.minimum((out**2).sum(axis=1, keepdims=True), np.square(self.size).sum() / 4)
        return np.asarray(self.distortion * squares)


@dataclass(frozen=True, eq=False)
class Photos:
    names: tuple[str, ...]
    placements: Sequence[Placement]
    surface: Surface
    outlines: Sequence[shapely.Geometry]
    """The ground that each shows, in scene pixels."""
    cells: Sequence[shapely.Geometry]
    """The part of that which it sees most nearly from above, and so gives to the mosaic."""
    notes: tuple[str, ...] = ()
    """How well they fitted, and which were left out."""

    @property
    def are_tiles(self) -> bool:
        return self.placements[0].height is None

    def showing(self, points: Floats) -> Indices:
        """The photo whose pixels the mosaic has at each point, or has nearest to it."""
        rows, cells = self._cells.query_nearest(shapely.points(points), all_matches=False)
        return np.asarray(cells[np.argsort(rows)])

    def names_of(self, points: Floats, stated: NDArray[np.str_]) -> NDArray[np.str_]:
        """The photo that each thing is stated to be drawn on, or else the one under it."""
        names, unnamed = stated.astype(object), ~np.isin(stated, self.names)
        names[unnamed] = np.array(self.names, object)[self.showing(points[unnamed])]
        return names.astype(np.str_)

    def in_own_pixels(self, boxes: Floats, names: NDArray[np.str_]) -> Floats:
        """Each box as the photo that is named for it shows it."""
        own, order = boxes.copy(), np.argsort(names, kind="stable")
        used, starts = np.unique(names[order], return_index=True)
        placed = dict(zip(self.names, self.placements, strict=True))
        for name, rows in zip(used.tolist(), np.split(order, starts[1:]), strict=False):
            move = partial(placed[name].from_scene, surface=self.surface)
            own[rows] = moved_boxes(boxes[rows], move)
        return own

    @cached_property
    def _cells(self) -> shapely.STRtree:
        return shapely.STRtree(self.cells)
