"""Measures from their pixels how far overlapping tiles are apart, and shifts them to agree.

Two mosaics of one day are each only as true as their GPS, so a tree on their join would be in
both or in neither. All is in the pixels of the survey's grid.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing

import numpy as np
import shapely
from affine import Affine
from rasterio import features

from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Floats, Indices
from skytally.domain.events import Progress, Report
from skytally.domain.photos import Placement
from skytally.domain.window import Window
from skytally.flight.grouping import connected
from skytally.flight.layout import Agreement
from skytally.flight.members import THREADS, Member, Opener

_NEIGHBOURS = 8
_NARROWEST, _FEWEST = 16, 1500
"""An overlap must be so wide, and two patches must share so many pixels, to be compared."""
_PATCH, _MARGIN = 384, 64
_STEPS = (1, 4)
"""Pixels to a sample. The coarser reaches further."""
_SAME, _ALIKE, _BEYOND_CHANCE = 0.9, 0.25, 25
"""Two correlations, and one times the root of the number of pixels."""
_LEAST = 2
"""Resampling alone may move a tile by less."""
_UNMEASURED = 1e-3
"""The weight that keeps neighbours together where nothing shows them to be apart."""
_ROUNDS = 8


def agreeing(
    tiles: Sequence[Member], placements: Sequence[Placement], opener: Opener, report: Report
) -> tuple[list[Placement], Agreement]:
    """Shifts are of whole pixels, so that no tile is blurred by one."""
    shown = np.array(
        [
            shapely.make_valid(shapely.transform(tile.scene.footprint, placed.on_plane))
            for tile, placed in zip(tiles, placements, strict=True)
        ]
    )

    def offset(pair: Sequence[int]) -> Floats | None:
        """Of the second tile's picture from the first's. It is NaN where they are not alike."""
        first, second = pair
        common = max(
            shapely.get_parts(shown[first] & shown[second]), key=shapely.area, default=None
        )
        if common is None or common.area < _FEWEST or common.buffer(-_NARROWEST / 2).is_empty:
            return None
        for step in _STEPS:
            window = _window(common, step)
            one, other = (
                _detail(tiles[at], placements[at], shown[at], window, step, opener) for at in pair
            )
            if (found := _offset(one, other)) is None or np.isfinite(found).all():
                return None if found is None else step * found
        return found

    pairs = _neighbours(shown)
    offsets, measured, unlike = np.zeros((len(pairs), 2)), np.zeros(len(pairs), bool), 0
    with closing(overlapped(offset, ([pair] for pair in pairs.tolist()), THREADS)) as results:
        for at, found in enumerate(results):
            report(Progress("placing", "Comparing the tiles", at + 1, len(pairs)))
            if found is not None and np.isnan(found).any():
                unlike += 1
            elif found is not None:
                offsets[at], measured[at] = found * (np.hypot(*found) >= _LEAST), True
    if not offsets.any():
        return list(placements), Agreement(unlike=unlike)
    shifts = _shifts(len(tiles), pairs, offsets, np.where(measured, 1, _UNMEASURED))
    left = np.hypot(*_misses(shifts, pairs, offsets)[measured].T)
    moved = [placed.shifted(by) for placed, by in zip(placements, shifts, strict=True)]
    return moved, Agreement(
        shifted=shifts.any(axis=1).sum(),
        furthest=np.hypot(*shifts.T).max(),
        left=left.max(),
        unlike=unlike,
    )


def _neighbours(shown: np.ndarray) -> Indices:
    """Of the tiles that each overlaps or abuts, those with which it shares most."""
    index, pairs = shapely.STRtree(shown), set()
    for own, outline in enumerate(shown):
        others = np.setdiff1d(index.query(outline, "dwithin", 1), [own])
        most = np.argsort(-shapely.area(shapely.intersection(outline, shown[others])))
        pairs |= {(min(own, other), max(own, other)) for other in others[most[:_NEIGHBOURS]]}
    return np.array(sorted(pairs), int).reshape(-1, 2)


def _window(common: shapely.Geometry, step: int) -> Window:
    """Round the middle of an overlap, and beyond it, where the true overlap may be."""
    middle, bounds = np.array(common.point_on_surface().coords[0]), np.array(common.bounds)
    low = np.maximum(bounds[:2] - step * _MARGIN, middle - step * _PATCH / 2).astype(int)
    high = np.minimum(bounds[2:] + step * _MARGIN, middle + step * _PATCH / 2).astype(int)
    return Window(*low.tolist(), *(high - (high - low) % step).tolist())


def _detail(
    tile: Member,
    placed: Placement,
    shown: shapely.Geometry,
    window: Window,
    step: int,
    opener: Opener,
) -> Floats:
    """The fine pattern of light and dark in a window, and NaN where the tile shows nothing."""
    import cv2

    shape = window.height // step, window.width // step
    to_grid = Affine.translation(window.left, window.top) @ Affine.scale(step)
    to_tile = ~Affine(*placed.to_plane[:2].ravel()) @ to_grid
    corners = placed.from_plane(np.array(shapely.box(*window).exterior.coords))
    low = np.floor(corners.min(axis=0)).clip(0, np.subtract(placed.size, 1)).astype(int)
    high = np.ceil(corners.max(axis=0)).clip(low + 1, placed.size).astype(int)
    size = np.maximum(1, (high - low) // max(1, round(abs(to_tile.determinant) ** 0.5)))
    with opener.opened(tile) as image:
        read = image.raster.read(Window(*low.tolist(), *high.tolist()), tuple(size.tolist()))
    to_read = Affine.scale(*size / (high - low)) @ Affine.translation(*-low) @ to_tile
    # OpenCV counts from the middle of the first pixel.
    centred = Affine.translation(-0.5, -0.5) @ to_read @ Affine.translation(0.5, 0.5)
    grey = cv2.warpAffine(
        read.mean(axis=2, dtype=np.float32),
        np.reshape(centred[:6], (2, 3)),
        shape[::-1],
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
        borderMode=cv2.BORDER_REPLICATE,
    )
    inside = features.geometry_mask([shown], shape, to_grid, invert=True)
    weight = inside.astype(np.float32)
    fine, broad = (
        cv2.GaussianBlur(grey * weight, (0, 0), blur)
        / np.maximum(cv2.GaussianBlur(weight, (0, 0), blur), 1e-6)
        for blur in (0.7, 3)
    )
    # Clipped, so that the edge of a collar or a roof does not outweigh all the rest.
    return np.where(inside, (fine - broad).clip(-20, 20), np.nan).astype(float)


def _offset(one: Floats, other: Floats) -> Floats | None:
    """By normalised correlation. None where there is too little to compare, as on water."""
    from scipy.signal import correlate

    both = np.isfinite(one + other)
    here, there = one[both], other[both]
    if both.sum() < _FEWEST / max(_STEPS) ** 2 or min(here.std(), there.std()) < 0.5:
        return None
    # Rows of trees also fit a row further on, so tiles that agree are never searched.
    if (unmoved := np.corrcoef(here, there)[0, 1]) > _SAME:
        return np.zeros(2)
    has_one, has_other = (np.isfinite(patch).astype(float) for patch in (one, other))
    one, other = np.nan_to_num(one), np.nan_to_num(other)
    counts, products, *powers = (
        correlate(*pair, method="fft")
        for pair in ((has_other, has_one), (other, one), (other**2, has_one), (has_other, one**2))
    )
    alike = np.where(counts > _FEWEST, products / np.sqrt(np.maximum(np.prod(powers, 0), 1)), 0)
    sure = alike * np.sqrt(np.abs(counts)) * (alike > _ALIKE)
    best = np.unravel_index(sure.argmax(), sure.shape)
    if sure[best] < _BEYOND_CHANCE:
        return np.zeros(2) if unmoved > 2 * _ALIKE else np.full(2, np.nan)
    if unmoved > _SAME * alike[best]:
        return np.zeros(2)
    return np.asarray(np.subtract(best, one.shape)[::-1] + 1, float)


def _shifts(count: int, pairs: Indices, offsets: Floats, weights: Floats) -> Floats:
    """Least squares that outliers count little in. The most typical tile of a group stays put."""
    from scipy.sparse import coo_array, diags_array, eye_array
    from scipy.sparse.linalg import spsolve

    rows = np.repeat(np.arange(len(pairs)), 2)
    links = coo_array(
        (np.tile([1.0, -1.0], len(pairs)), (rows, pairs.ravel())), (len(pairs), count)
    )
    trust = weights
    for _ in range(_ROUNDS):
        weighed = links.T @ diags_array(trust)
        shifts = spsolve((weighed @ links + 1e-9 * eye_array(count)).tocsc(), weighed @ offsets)
        trust = weights / np.maximum(1, np.hypot(*_misses(shifts, pairs, offsets).T))
    groups = connected(count, *pairs.T)
    for group in np.unique(groups):
        own = shifts[groups == group]
        shifts[groups == group] -= own[np.hypot(*(own - np.median(own, axis=0)).T).argmin()]
    return np.asarray(shifts.round())


def _misses(shifts: Floats, pairs: Indices, offsets: Floats) -> Floats:
    return np.asarray(offsets + shifts[pairs[:, 1]] - shifts[pairs[:, 0]])
