"""One raster of heights or elevations, read by window in metres, and its place on the image."""

from __future__ import annotations

import re
import threading
import warnings
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pyproj
import rasterio
import rasterio.windows
from numpy.typing import NDArray
from rasterio.enums import ColorInterp
from rasterio.errors import NotGeoreferencedWarning

from skytally.domain.arrays import Floats
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.imagery.bands import Dataset
from skytally.imagery.raster import admit, driver_of, explained
from skytally.imagery.stamps import Stamps
from skytally.settings import Settings

Cells = NDArray[np.float32]
"""Rows x columns, in metres. NaN where there is no value."""

_UNITS = {
    r"m|meters?|metres?": 1.0,
    r"cm|centimeters?|centimetres?": 0.01,
    r"decimeters?|decimetres?": 0.1,
    r"mm|millimeters?|millimetres?": 0.001,
    r"(international|intl)?(ft|foot|feet)(international|intl)?": 0.3048,
    r"(us|ussurvey|survey)(ft|foot|feet)|(ft|foot|feet)(us|ussurvey)": 1200 / 3937,
}
_UNIT_TAG = re.compile(r"(vertical|z|height|elevation|band)?_?units?(_?type)?", re.IGNORECASE)
_ON_EARTH_M = (-500, 9_000)
_FILLERS = (-9999, -999, 9999, 32767, -32767, -32768, 65535)
"""What tools write for "no value" without declaring it."""


def _length_of(word: str) -> float | None:
    return next((metres for own, metres in _UNITS.items() if re.fullmatch(own, word)), None)


class Elevation:
    """Cell coordinates run from the raster's top left corner, as the image's pixels do."""

    def __init__(self, path: Path, scene: Scene, settings: Settings, follow_links: bool) -> None:
        self.name, self.path, self._scene = path.name, path.absolute(), scene
        self.notes: list[str] = []
        self._lock = threading.Lock()
        driver = driver_of(path, follow_links, "a raster of heights", "a GeoTIFF")
        self.stamps = Stamps(self.path)
        with ExitStack() as self._open:
            self._open.callback(self.stamps.close)
            with explained(path), warnings.catch_warnings():
                warnings.simplefilter("ignore", NotGeoreferencedWarning)
                dataset = self._open.enter_context(rasterio.open(self.path, driver=driver))
            self._dataset: Dataset = dataset
            admit(dataset, self.name, settings.max_pixels, follow_links)
            self.stamps.include(Path(one) for one in dataset.files if not one.endswith(".ovr"))
            self._refuse_pictures()
            crs = pyproj.CRS(dataset.crs.to_wkt()) if dataset.crs else None
            self.metres = self._unit(settings.height_unit, crs)
            """The length of one unit of its values."""
            self._place(crs)
            self._open = self._open.pop_all()
        self.extent = Window(0, 0, dataset.width, dataset.height)

    def close(self) -> None:
        with self._lock:
            self._open.close()

    def to_cells(self, pixels: Floats) -> Floats:
        points = self._scene.to_map(pixels) if self._mapped else pixels
        if self._moving:
            points = np.column_stack(self._moving.transform(*points.T))
        with np.errstate(invalid="ignore"):
            cells: Floats = (points - self._grid[:, 2]) @ np.linalg.inv(self._grid[:, :2]).T
        return cells

    def to_pixels(self, cells: Floats) -> Floats:
        points: Floats = cells @ self._grid[:, :2].T + self._grid[:, 2]
        if self._moving:
            x, y = points.T
            points = np.column_stack(self._moving.transform(x, y, direction="INVERSE"))
        return self._scene.from_map(points) if self._mapped else points

    @property
    def hides_zero(self) -> bool:
        return bool(self._dataset.nodata == 0)

    def read(self, window: Window, zeros: bool = False) -> Cells:
        """The window may reach past the raster's edge. ``zeros`` are read even if nodata is 0."""
        cells = np.full((window.height, window.width), np.nan, np.float32)
        left, top = max(window.left, 0), max(window.top, 0)
        right, bottom = min(window.right, self.extent.right), min(window.bottom, self.extent.bottom)
        if right <= left or bottom <= top:
            return cells
        stored = rasterio.windows.Window(left, top, right - left, bottom - top)
        with self._lock, explained(self.path):
            values = self._dataset.read(1, window=stored, masked=True)
            scale, offset = self._dataset.scales[0], self._dataset.offsets[0]
        if change := self.stamps.change():
            raise InputError(change)
        with np.errstate(over="ignore", invalid="ignore"):
            metres = (values.data.astype(np.float64) * scale + offset) * self.metres
            valid = (metres > _ON_EARTH_M[0]) & (metres < _ON_EARTH_M[1])
        valid &= ~np.ma.getmaskarray(values) | (zeros & (values.data == 0))
        valid &= ~np.isin(values.data, _FILLERS)
        rows, columns = top - window.top, left - window.left
        own = cells[rows : rows + stored.height, columns : columns + stored.width]
        own[valid] = metres[valid]
        return cells

    def _refuse_pictures(self) -> None:
        kinds = self._dataset.colorinterp
        if ColorInterp.palette in kinds or sum(kind != ColorInterp.alpha for kind in kinds) > 1:
            raise InputError(
                f"{self.name} has colours or several bands, so it is a picture and not heights. "
                "Export the heights themselves, as a GeoTIFF with one band."
            )

    def _unit(self, given: str | None, crs: pyproj.CRS | None) -> float:
        """What the user says, then the band, the CRS's vertical axis, the name, and the map."""
        dataset = self._dataset
        tags = {**dataset.tags(), **dataset.tags(1)}
        stated = [given, dataset.units[0], *(v for k, v in tags.items() if _UNIT_TAG.fullmatch(k))]
        self.unit_is_stated = True
        for word in (re.sub(r"[\W_]", "", one.casefold()) for one in stated if one):
            if metres := _length_of(word):
                return metres
        crs = crs or (pyproj.CRS(self._scene.crs) if self._scene.crs else None)
        for axis in crs.axis_info if crs else ():
            if axis.direction == "up":
                return float(axis.unit_conversion_factor)
        words = re.findall(r"[a-z]+", self.path.stem.casefold())
        # Not "chm_1m" or "dsm_5cm", which give the size of a cell.
        alone = (one for one in words if not re.search(rf"\d[_ -]?{one}(?![a-z])", self.name, re.I))
        if metres := next(filter(None, map(_length_of, alone)), None):
            if metres != 1:
                self.notes.append(f"The unit of {self.name} was taken from its name.")
            return metres
        self.unit_is_stated = False
        if crs and "foot" in (axis := crs.axis_info[0]).unit_name:
            self.notes.append(
                f"{self.name} names no unit for its heights, so they were read in feet, like its "
                "coordinates. If they are in metres, give --height-unit m."
            )
            return float(axis.unit_conversion_factor)
        return 1.0

    def _place(self, crs: pyproj.CRS | None) -> None:
        dataset, scene = self._dataset, self._scene
        self._grid: Floats = np.reshape(dataset.transform[:6], (2, 3))
        self._mapped = not (dataset.transform.is_identity or dataset.transform.is_degenerate)
        self._moving: pyproj.Transformer | None = None
        if not self._mapped:
            if (dataset.width, dataset.height) != (scene.width, scene.height):
                raise InputError(
                    f"{self.name} has no georeference, and is not the size of {scene.name}, so it "
                    "cannot be laid on it. Export it as a GeoTIFF with its coordinates."
                )
            self._grid = np.eye(2, 3)
            self.notes.append(f"{self.name} has no georeference, and was laid pixel on pixel.")
        elif scene.transform is None:
            raise InputError(
                f"{self.name} is in map coordinates, but {scene.name} has no georeference to lay "
                "it on. Open the georeferenced mosaic that goes with it."
            )
        elif crs is None and scene.crs:
            self.notes.append(f"{self.name} has no CRS, and was taken to be in the image's.")
        elif crs and scene.crs and not (flat := crs.to_2d()).equals(scene.crs):
            try:
                self._moving = pyproj.Transformer.from_crs(scene.crs, flat, always_xy=True)
            except pyproj.exceptions.ProjError:
                raise InputError(
                    f"The CRS of {self.name} cannot be converted to that of {scene.name}. "
                    "Export it again in the image's CRS."
                ) from None
        self.has_crs = crs is not None
