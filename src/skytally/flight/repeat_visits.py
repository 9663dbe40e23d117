"""Tells two mosaics of one place, which must not be joined, from tiles that overlap."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing

import numpy as np
import shapely

from skytally.domain.arrays import Floats
from skytally.domain.window import Window
from skytally.errors import InputError
from skytally.flight.headers import Header
from skytally.imagery.raster import Raster
from skytally.settings import Settings

_ALL, _MOST = 0.98, 0.5
_ALIKE = 0.6
_PATCH_PX, _SAMPLES = 200, 50


def refuse_repeat_visits(tiles: Sequence[Header], crs: str | None, settings: Settings) -> None:
    """Tiles that share most of their ground were cut from one picture, and so agree on it."""
    outlines = np.array([one.outline(crs) for one in tiles])
    index = shapely.STRtree(outlines)
    for at, own in enumerate(outlines):
        others = np.setdiff1d(index.query(own), [at])
        if not len(others):
            continue
        shared = shapely.intersection(own, outlines[others])
        best = shapely.area(shared).argmax()
        common, pair = shared[best], (tiles[at], tiles[others[best]])
        if common.area > _ALL * max(own.area, outlines[others[best]].area) or (
            common.area > _MOST * own.area and _differ(pair, common, crs, settings)
        ):
            raise InputError(
                f"{pair[0].path.name} and {pair[1].path.name} show the same ground, so they are "
                "not tiles of one survey. Open one of them. If they are of two dates, give the "
                "earlier with --before."
            )


def _differ(
    pair: Sequence[Header], common: shapely.Geometry, crs: str | None, settings: Settings
) -> bool:
    pixel = min(np.sqrt(one.outline(crs).area / np.prod(one.size)) for one in pair)
    reach = min(_PATCH_PX * pixel / 2, np.sqrt(common.area) / 4)
    # Off the pixels' own edges, where rounding would choose between two.
    steps = np.linspace(-reach, reach, _SAMPLES) + pixel / np.pi
    places = np.dstack(np.meshgrid(steps, steps)).reshape(-1, 2) + common.centroid.coords[0]
    one, other = (_sampled(tile, places, crs, settings) for tile in pair)
    return bool(one.std() and other.std() and np.corrcoef(one, other)[0, 1] < _ALIKE)


def _sampled(tile: Header, places: Floats, crs: str | None, settings: Settings) -> Floats:
    origin, across, _, down = tile.to_map(tile.corners, crs)
    shares = (places - origin) @ np.linalg.inv([across - origin, down - origin])
    pixels = (shares * tile.size).clip(0, np.subtract(tile.size, 1)).astype(int)
    low, high = pixels.min(axis=0), pixels.max(axis=0) + 1
    with closing(Raster(tile.path, settings.bands, settings.max_pixels)) as raster:
        values = raster.values(Window(*low.tolist(), *high.tolist()), raster.bands.colour[:1])
    x, y = (pixels - low).T
    return np.asarray(np.nan_to_num(values[y, x, 0]), float)
