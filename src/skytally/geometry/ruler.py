"""Measuring pixels in the units that a question uses."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

import numpy as np
import shapely
from shapely import Geometry

from skytally.domain.arrays import Floats, Mask
from skytally.domain.detections import Detections
from skytally.domain.plan import AreaUnit, Bounds, Length, LengthUnit
from skytally.domain.scene import Scene

METRES: Mapping[str, float] = MappingProxyType(
    {"m": 1, "cm": 0.01, "km": 1000, "ft": 0.3048, "yd": 0.9144, "inch": 0.0254, "mile": 1609.344}
)
SQUARE_METRES: Mapping[str, float] = MappingProxyType(
    {"m2": 1, "ha": 1e4, "km2": 1e6, "ft2": 0.3048**2, "acre": 4046.8564224, "mile2": 1609.344**2}
)
# Unit conversion must not move a value that sits exactly on a limit to the wrong side of it.
TOLERANCE = 1e-9


_NARROWEST_M, _COARSEST_M = 1, 10


class UnanswerableError(Exception):
    """The data cannot give this figure. The message says why, for the user."""


class UnknownHereError(UnanswerableError):
    """It lacks the figure for this place or group, so a table can still have its other rows."""


@dataclass(frozen=True)
class Ruler:
    scene: Scene

    @property
    def length_unit(self) -> LengthUnit:
        return "m" if self.scene.ground else "px"

    @property
    def area_unit(self) -> AreaUnit:
        return "m2" if self.scene.ground else "px2"

    def reach(self, distance: Length | None) -> Length:
        """The given distance, or what "near" means in this scene."""
        if distance is None:
            return Length(value=10) if self.scene.ground else Length(value=100, unit="px")
        return distance if distance.value else Length(value=0, unit="px")

    def matrix(self, unit: str) -> Floats:
        """Pixel steps to lengths in ``unit``, or in the side of a square ``unit``."""
        if unit in ("px", "px2"):
            return np.eye(2)
        if self.scene.ground is None:
            raise UnanswerableError("The image has no known scale.")
        metres = math.sqrt(SQUARE_METRES[unit]) if is_area(unit) else METRES[unit]
        return np.array(self.scene.ground, dtype=np.float64).reshape(2, 2) / float(metres)

    def steps(self, unit: str) -> Floats:
        """The length of a pixel's width and height."""
        steps: Floats = np.linalg.norm(self.matrix(unit), axis=0)
        return steps

    def pixel_area(self, unit: str) -> float:
        (a, b), (d, e) = self.matrix(unit)
        return float(abs(a * e - b * d))

    def points(self, pixels: Floats, unit: str) -> Floats:
        return pixels @ self.matrix(unit).T

    def shape(self, pixels: Geometry, unit: str) -> Geometry:
        return shapely.transform(pixels, lambda xy: self.points(xy, unit))

    def boxes(self, pixels: Floats, unit: str) -> Floats:
        """Boxes scaled along the picture's own axes, which keeps them upright and gaps true."""
        return pixels * np.tile(self.steps(unit), 2)

    def sizes(self, found: Detections, unit: str) -> Floats:
        """Crown diameters, or crown areas if the unit is one of area. NaN for a point."""
        if is_area(unit):
            return found.crown_areas() * self.pixel_area(unit)
        width, height = (found.boxes[:, 2:] - found.boxes[:, :2]).T
        across, down = self.steps(unit)
        return np.where(found.is_point, np.nan, (width * across + height * down) / 2)


def impossible_scale(scene: Scene, gsd: float) -> str | None:
    """Why an aerial image of this size cannot have that scale, if it cannot."""
    across = max(scene.width, scene.height) * gsd
    if across >= _NARROWEST_M and gsd <= _COARSEST_M:
        return None
    return (
        f"At {100 * gsd:,.10g} cm per pixel this image would be {across:,.10g} m across, so that "
        "cannot be the scale. Check its unit: most aerial images have 1 to 60 cm per pixel."
    )


def is_length(unit: str | None) -> bool:
    return unit == "px" or unit in METRES


def is_area(unit: str | None) -> bool:
    return unit == "px2" or unit in SQUARE_METRES


def on_ground(unit: str | None) -> bool:
    return unit in METRES or unit in SQUARE_METRES


def meets(values: Floats, bounds: Bounds) -> Mask:
    """NaN meets nothing."""
    kept = ~np.isnan(values)
    if bounds.above is not None:
        kept &= values > bounds.above + TOLERANCE
    if bounds.at_least is not None:
        kept &= values >= bounds.at_least - TOLERANCE
    if bounds.below is not None:
        kept &= values < bounds.below - TOLERANCE
    if bounds.at_most is not None:
        kept &= values <= bounds.at_most + TOLERANCE
    return kept
