"""What is known about the ground that an image shows: its frame, and its named places."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

import numpy as np
from shapely import Geometry

from skytally.domain.arrays import Floats

if TYPE_CHECKING:
    from skytally.domain.photos import Photos

Matrix = tuple[float, float, float, float]
"""``a, b, d, e``: a step of (dx, dy) pixels is (a dx + b dy) east and (d dx + e dy) north."""

Transform = tuple[float, float, float, float, float, float]
"""``a, b, c, d, e, f``: pixel corner (x, y) is at (a x + b y + c, d x + e y + f) on the map."""

ScaleSource = Literal["georeference", "camera", "user"]

TOP_IS_NORTH: Matrix = (1.0, 0.0, 0.0, -1.0)


@dataclass(frozen=True)
class Scene:
    """Pixel coordinates start at the top left corner, after any EXIF rotation."""

    name: str
    width: int
    height: int
    pixel_hash: str
    footprint: Geometry
    """The valid (unmasked) ground, in pixels."""
    crs: str | None = None
    transform: Transform | None = None
    """None without a georeference. A world file with no CRS gives a transform alone."""
    ground: Matrix | None = None
    """Pixel steps to true metres; None when the scale is unknown."""
    scale_source: ScaleSource | None = None
    warnings: tuple[str, ...] = ()
    nominal: Matrix | None = None
    """Pixel steps to a map grid's own metres, where those are within a hair of true ones.

    Nothing is measured by it. It is the scale that people name and that models are given, so that
    a 10 cm image is not resampled by 1.0004.
    """
    camera_compass: Matrix | None = None
    """Pixel steps to east and north, from the heading of a photo that has no georeference.

    It turns nothing but the compass, so a photo has the same boxes and sizes at any heading.
    """
    photos: Photos | None = field(default=None, compare=False)
    """What it is a mosaic of, where it was opened from many files."""

    @property
    def knows_north(self) -> bool:
        return self.transform is not None or self.camera_compass is not None

    @property
    def compass(self) -> Matrix:
        """Pixel steps to east and north, in any unit. Unless ``knows_north``, north is the top."""
        return self.camera_compass or self.frame

    @property
    def north_bearing(self) -> float | None:
        """Where north lies in the picture, in degrees clockwise from its top."""
        right, down = np.linalg.solve(np.reshape(self.compass, (2, 2)), (0, 1))
        return math.degrees(math.atan2(right, -down)) if self.knows_north else None

    @property
    def frame(self) -> Matrix:
        """Pixel steps to the map's axes, or the picture's: in metres with a scale, else pixels."""
        if self.ground is not None:
            return self.nominal or self.ground
        if self.transform is None:
            return TOP_IS_NORTH
        a, b, _, d, e, _ = self.transform
        across, down = math.hypot(a, d), math.hypot(b, e)
        return (a / across, b / down, d / across, e / down)

    @property
    def gsd_m(self) -> tuple[float, float] | None:
        """The nominal length of a pixel's width and height. ``ground`` is what measures."""
        if self.ground is None:
            return None
        a, b, d, e = self.frame
        return (math.hypot(a, d), math.hypot(b, e))

    @property
    def valid_area_m2(self) -> float | None:
        if self.ground is None:
            return None
        a, b, d, e = self.ground
        return float(self.footprint.area * abs(a * e - b * d))

    def to_map(self, pixels: Floats) -> Floats:
        """Points on the map; without a georeference, where they are."""
        matrix = np.reshape(self.transform or (1, 0, 0, 0, 1, 0), (2, 3))
        mapped: Floats = pixels @ matrix[:, :2].T + matrix[:, 2]
        return mapped

    def from_map(self, points: Floats) -> Floats:
        matrix = np.reshape(self.transform or (1, 0, 0, 0, 1, 0), (2, 3))
        with np.errstate(invalid="ignore"):
            pixels: Floats = (points - matrix[:, 2]) @ np.linalg.inv(matrix[:, :2]).T
        return pixels

    def with_gsd(self, metres: float) -> Scene:
        """The same scene with the user's scale. North stays where the georeference puts it."""
        a, b, d, e = replace(self, ground=None).frame
        ground = (a * metres, b * metres, d * metres, e * metres)
        return replace(self, ground=ground, nominal=None, scale_source="user")


@dataclass(frozen=True)
class Plot:
    """What a table of sample plots says of one, beside its name and its circle."""

    field_count: float | None = None
    """The trees or animals that were counted in it on the ground."""
    counts_trees: bool = False
    """The count's title says that it is of trees, so it cannot stand for anything else."""
    count_title: str = ""
    """Of the column that the count is from."""
    why_uncounted: str = ""
    """Where the table has columns of counts, and none of them was taken."""


@dataclass(frozen=True)
class Zone:
    name: str
    shape: Geometry
    """In pixels: an area, a line (a road, a stream) or a point, or several of one kind."""
    plot: Plot | None = None
