"""What a file says of where and how it was taken, read without decoding its pixels."""

from __future__ import annotations

import math
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyproj
import shapely

from skytally.domain.arrays import Floats
from skytally.domain.moving import projected
from skytally.imagery.bands import Spectrum
from skytally.imagery.camera import Camera
from skytally.imagery.georeference import Georeference, read_georeference
from skytally.imagery.raster import Raster
from skytally.settings import Settings

_USUAL_FOCAL = 24 / 34.6
"""In widths of the frame: a 24 mm lens, as most drones have."""


@dataclass(frozen=True, eq=False)
class Header:
    path: Path
    size: tuple[int, int]
    camera: Camera
    place: Georeference
    spectrum: Spectrum
    warnings: tuple[str, ...]

    @classmethod
    def read(cls, path: Path, settings: Settings, follow_links: bool = True) -> Header:
        with closing(Raster(path, settings.bands, settings.max_pixels, follow_links)) as raster:
            size, place = (raster.width, raster.height), read_georeference(raster)
            return cls(
                path, size, raster.camera, place, raster.bands.spectrum, raster.bands.warnings
            )

    @property
    def is_tile(self) -> bool:
        return self.place.transform is not None

    @property
    def corners(self) -> Floats:
        width, height = self.size
        return np.array([[0, 0], [width, 0], [width, height], [0, height]], float)

    @property
    def focal_px(self) -> float:
        """It may be unknown, or wrong after a crop or zoom. The positions then give the scale."""
        return self.camera.focal_px or _USUAL_FOCAL * max(self.size)

    @property
    def gsd_m(self) -> float | None:
        altitude, focal = self.camera.altitude_m, self.camera.focal_px
        return altitude / focal if altitude and focal else None

    @property
    def heading(self) -> float | None:
        """Of the upright picture's top, in radians clockwise from north."""
        compass = self.camera.compass
        return None if compass is None else math.atan2(-compass[1], -compass[3])

    def to_map(self, pixels: Floats, crs: str | None) -> Floats:
        """For a tile."""
        points = projected(np.reshape([*(self.place.transform or ()), 0, 0, 1], (3, 3)), pixels)
        if crs is None or self.place.crs in (None, crs):
            return points
        change = pyproj.Transformer.from_crs(self.place.crs, crs, always_xy=True)
        return np.column_stack(change.transform(*points.T))

    def outline(self, crs: str | None) -> shapely.Geometry:
        return shapely.Polygon(self.to_map(self.corners, crs))


def on_the_map(photos: list[Header]) -> tuple[str, Floats]:
    """The UTM zone of the middle photo, and each one's position in it."""
    places = np.array([photo.camera.position for photo in photos], float)
    longitude, latitude = places[np.argsort(places[:, 0])[len(places) // 2]]
    crs = f"EPSG:{(32601 if latitude >= 0 else 32701) + int((longitude + 180) // 6) % 60}"
    change = pyproj.Transformer.from_crs("EPSG:4326", crs, always_xy=True)
    return crs, np.column_stack(change.transform(*places.T))
