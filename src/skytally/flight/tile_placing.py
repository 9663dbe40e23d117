"""Places georeferenced tiles by their own coordinates, and by their pixels where they overlap."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from affine import Affine

from skytally.domain.events import Report
from skytally.domain.moving import projected
from skytally.domain.photos import Placement, Surface
from skytally.flight.grouping import usual_crs
from skytally.flight.layout import Layout, laid_out
from skytally.flight.members import Member, Opener
from skytally.flight.tile_offsets import agreeing


def place_tiles(tiles: Sequence[Member], opener: Opener, report: Report) -> Layout:
    """On the grid of a typical one, so that tiles cut from one mosaic keep their very pixels."""
    crs = usual_crs([tile.header for tile in tiles])
    grids = [Affine(*tile.scene.transform or ()) for tile in tiles if tile.header.place.crs == crs]
    grid = sorted(grids, key=lambda one: (abs(one.determinant), one.c, one.f))[len(grids) // 2]
    placements = []
    for tile in tiles:
        corners = tile.header.corners
        there = projected(np.reshape(~grid, (3, 3)), tile.header.to_map(corners, crs))
        fit = np.linalg.lstsq(np.column_stack([corners, np.ones(4)]), there)[0].T
        # Coordinates are written with only so many digits.
        whole = np.abs(fit - fit.round()) < [[1e-7, 1e-7, 1e-2]]
        to_plane = np.vstack([np.where(whole, fit.round(), fit), [0, 0, 1]])
        x, y = there.mean(axis=0).tolist()
        placements.append(Placement(tile.header.size, to_plane, (x, y)))
    placements, agreement = agreeing(tiles, placements, opener, report)
    keys, footprints = [tile.key for tile in tiles], [tile.scene.footprint for tile in tiles]
    layout = laid_out(keys, footprints, placements, Surface(np.zeros((1, 1))), crs, grid)
    return layout.but(agreement=agreement)
