"""A place that the user has named."""

from dataclasses import dataclass

from shapely import Geometry


@dataclass(frozen=True)
class Zone:
    name: str
    shape: Geometry
    """In pixels: an area, a line (a road, a stream) or a point, or several of one kind."""
