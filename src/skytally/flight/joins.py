"""Divides the ground among the photos, with joins that pass where neighbours agree.

The surface is too smooth for a slender tree, which two photos then show in different places, as
they do an animal that has moved. A join between the two would lose it or double it.
"""

from __future__ import annotations

import numpy as np
import shapely
from affine import Affine
from rasterio import features

from skytally.domain.arrays import Floats
from skytally.domain.photos import Surface
from skytally.flight.views import CELL, Views

_LEEWAY = 0.6
"""A join may come this near to one camera, as a share of its distance from the next."""
_ALIKE = 0.25
"""Mean squared differences under this are only noise."""
_AVERSION = 4


def disagreement(views: Views, surface: Surface) -> Floats:
    """For each cell, how much the two nearest photos differ round it."""
    from scipy.ndimage import gaussian_filter, maximum_filter

    unlike = np.zeros(views.nearest.shape[:2])
    for photo in range(len(views.placements)):
        _compare(views, surface, photo, unlike)
    return np.asarray(gaussian_filter(maximum_filter(gaussian_filter(unlike, 0.7), 3), 0.7))


def disputed_share(unlike: Floats) -> float:
    """Of the ground that two photos show, the part where they plainly differ."""
    return float((unlike > 3 * _ALIKE).sum() / max(1, (unlike > 0).sum()))


def shares_of_ground(views: Views, unlike: Floats) -> list[shapely.Geometry]:
    """Each photo's share spreads from under its camera, and races across what is in dispute."""
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import dijkstra

    cost = np.exp(-_AVERSION * np.maximum(unlike - _ALIKE, 0)).ravel()
    cells = np.arange(cost.size).reshape(unlike.shape)
    first = np.r_[cells[:, 1:].ravel(), cells[1:].ravel()]
    second = np.r_[cells[:, :-1].ravel(), cells[:-1].ravel()]
    steps = coo_array((cost[first] + cost[second], (first, second)), (cost.size, cost.size))
    own, other = np.moveaxis(views.distances, 2, 0)
    settled = cells[(own <= _LEEWAY * other) | (unlike < _ALIKE)]
    sources = dijkstra(steps, False, settled, return_predecessors=True, min_only=True)[2]
    owners = views.nearest[..., 0].ravel()[sources].reshape(cells.shape).astype(np.int32)
    pieces: list[list[shapely.Geometry]] = [[] for _ in views.placements]
    placing = Affine.translation(*views.origin) @ Affine.scale(views.step)
    for shape, photo in features.shapes(owners, transform=placing):
        pieces[int(photo)].append(shapely.geometry.shape(shape))
    return [shapely.union_all(own) for own in pieces]


def _compare(views: Views, surface: Surface, photo: int, unlike: Floats) -> None:
    """Fills in how much its cells differ in the next nearest photo."""
    cells = views.cells_of(photo)
    seconds = views.nearest[cells[:, 1], cells[:, 0], 1]
    within = (np.indices((CELL, CELL)).reshape(2, -1).T + 0.5) / CELL
    for other in np.unique(seconds).tolist():
        own = cells[seconds == other]
        points = (views.origin + (own[:, None] + within) * views.step).reshape(-1, 2)
        one, two = (
            views.at(at, views.placements[at].from_scene(points, surface).reshape(len(own), -1, 2))
            for at in (photo, other)
        )
        unlike[own[:, 1], own[:, 0]] = (np.square(one - two) * (two != 0)).mean(axis=1)
