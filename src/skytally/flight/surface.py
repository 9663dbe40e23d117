"""Finds the rough height of the canopy, so that neighbouring photos agree where they join.

A tall tree leans away from each camera. Laid on one plane, the photos would lose it in the join
between them and draw its neighbours too large. So round each photo, heights are tried in turn, and
each spot takes the one at which the neighbours look most like it.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from skytally.domain.arrays import Floats, Indices
from skytally.domain.photos import Surface
from skytally.flight.views import CELL, Grey, Views

METHOD = 1
LOWEST, HIGHEST = -0.35, 0.6
"""The heights that are tried, in flying heights."""
_BELOW_THE_TIES = 0.12
_MOST_VIEWS = 3
_PACE = 1.5
"""Each height that is tried moves the furthest neighbour by this many samples."""
_PLAINLY_FLAT, _ALL_OVER = 0.5, 0.98
_LEAST_TRIED = 0.3
_ALIKE, _LEAST_LEAD = 0.2, 0.04
_ROUGHNESS = (1.0, 0.8, 0.8)
"""In steps of height, and then in cells."""
_STANDS_OUT = 4
"""A height is believed if it is this many median deviations more alike than the others."""
_MOST_STRETCH, _MOST_SMOOTHINGS = 0.5, 100
"""A cliff in the surface would tear the crowns that stand on it, the more so the more they lean."""


def heights_round(views: Views, photo: int, neighbours: Mapping[int, float]) -> Floats:
    """Rows of a cell's column, its row and its height, for those of a photo's that have one.

    Each neighbour comes with the height of the features that it shares, in flying heights.
    """
    from scipy.ndimage import gaussian_filter

    cells, own = views.cells_of(photo), views.placements[photo]
    gaps = {one: math.dist(own.nadir, views.placements[one].nadir) for one in neighbours}
    others = sorted((one for one in gaps if gaps[one] > 8 * views.sample), key=gaps.__getitem__)
    if not (len(cells) and (others := others[:_MOST_VIEWS])):
        return np.zeros((0, 3))
    first, last = cells.min(axis=0) - 1, cells.max(axis=0) + 2
    columns, rows = (cells - first).T
    viewers = [_viewer(views, one, first, last) for one in (photo, *others)]

    def likeness(lean: float) -> Grey:
        return _likeness([view((own.height or 0) * lean / (1 + lean)) for view in viewers])

    flat = likeness(0)[rows, columns]
    if (sure := flat > _PLAINLY_FLAT).mean() > _ALL_OVER:
        return np.column_stack([cells[sure], np.zeros(sure.sum())])
    pace = _PACE * views.sample / gaps[others[-1]]
    lowest = max(LOWEST, min(0, *neighbours.values()) - _BELOW_THE_TIES)
    leans = np.arange(*(round(end / (1 - end) / pace) for end in (lowest, HIGHEST))) * pace
    alike = np.array(list(map(likeness, leans)))
    # A crown is rough, so it is a little alike at several heights.
    rough = np.where(alike == 0, np.nan, gaussian_filter(alike, _ROUGHNESS))
    found = _likeliest(rough[:, rows, columns], leans)
    return np.column_stack([cells, (own.height or 0) * found / (1 + found)])[~np.isnan(found)]


def surface_of(views: Views, found: Sequence[Floats]) -> Surface:
    from scipy import ndimage

    columns, rows, values = np.vstack(found).T
    if not values.any():
        return Surface(np.zeros((1, 1)))
    heights, known = np.zeros((2, *views.nearest.shape[:2]))
    heights[rows.astype(int), columns.astype(int)] = values
    known[rows.astype(int), columns.astype(int)] = 1
    heights = ndimage.gaussian_filter(ndimage.median_filter(_filled(heights, known), 5), 1)
    flying = np.median([one.height or 0 for one in views.placements])
    off_nadir = views.distances[..., 0].clip(max=0.6 * views.width)
    for _ in range(_MOST_SMOOTHINGS):
        stretch = np.hypot(*np.gradient(heights, views.step)) * off_nadir / (flying - heights)
        if not (torn := stretch > _MOST_STRETCH).any():
            break
        around = ndimage.gaussian_filter(ndimage.binary_dilation(torn, iterations=2) * 1.0, 1)
        heights += around * (ndimage.gaussian_filter(heights, 1.5) - heights)
    x, y = (views.origin + views.step / 2).tolist()
    return Surface(heights.round(1), (x, y), views.step)


def _viewer(views: Views, photo: int, first: Indices, last: Indices) -> Callable[[float], Grey]:
    """Gives what a photo shows of a block of cells, if they are at a given height."""
    import cv2

    placed, sample = views.placements[photo], views.sample
    outline = placed.on_plane(np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * placed.size)
    low, high = outline.min(axis=0), outline.max(axis=0)
    knots = np.dstack(np.meshgrid(*map(np.arange, low, high, [views.step] * 2)))
    pixels = placed.from_plane(knots.reshape(-1, 2)).reshape(knots.shape)
    plane = views.at(photo, np.asarray(cv2.resize(pixels, None, fx=CELL, fy=CELL), float))
    corner, size = views.origin + first * views.step + sample / 2, (CELL * (last - first)).tolist()

    def view(level: float) -> Grey:
        zoom = 1 / (1 - level / (placed.height or math.inf))
        start = placed.nadir + (corner - placed.nadir) * zoom
        move = np.column_stack([zoom * np.eye(2), (start - low) / sample + (CELL - 1) / 2])
        return cv2.warpAffine(plane, move, size, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)

    return view


def _likeness(seen: Sequence[Grey]) -> Grey:
    """For each cell, how well the first view correlates with the best two of the others.

    Any one neighbour may have the spot hidden behind a tree, or off its edge.
    """
    import cv2

    def mean(values: Grey) -> Grey:
        cells = cv2.resize(values, None, fx=1 / CELL, fy=1 / CELL, interpolation=cv2.INTER_AREA)
        return cv2.blur(cells, (3, 3))

    own, *others = seen
    energy = mean(own * own) + 0.2
    pairs = [2 * mean(own * other) / (energy + mean(other * other)) for other in others]
    return np.asarray(np.sort(pairs, axis=0)[-2:].mean(axis=0))


def _likeliest(alike: Floats, leans: Floats) -> Floats:
    """For each cell, the lean at which it is most alike, if any is. NaN is out of sight."""
    alike[0, np.isnan(alike).all(axis=0)] = 0
    usual = np.nanmedian(alike, axis=0)
    noise = np.nanmedian(np.abs(alike - usual), axis=0)
    known = np.nan_to_num(alike, nan=-1)
    best, flat = known.max(axis=0), known[np.abs(leans).argmin()]
    # At a neighbour's edge only low heights are in sight, and one of them is always the best.
    tried = ~np.isnan(alike[np.abs(leans - _LEAST_TRIED).argmin()])
    peaks = known.argmax(axis=0) > 2 * _ROUGHNESS[0]
    stands_out = tried & peaks & (best - usual > _STANDS_OUT * noise + _LEAST_LEAD)
    is_flat = (flat > _ALIKE) & (flat > best - _LEAST_LEAD)
    return np.select([is_flat, stands_out], [0, leans[known.argmax(axis=0)]], np.nan)


def _filled(heights: Floats, known: Floats) -> Floats:
    """A gap takes the mean of the nearest known cells, of which a lone one counts for little."""
    from scipy.ndimage import gaussian_filter

    guess = np.full(heights.shape, heights.sum() / known.sum())
    for reach in (16, 8, 4, 2):
        total, weight = (gaussian_filter(one, reach) for one in (heights, known))
        guess = (total + 0.05 * guess) / (weight + 0.05)
    return np.where(known > 0, heights, guess)
