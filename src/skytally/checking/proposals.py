"""Where a person's next look would teach a model the most."""

from __future__ import annotations

from itertools import product

import numpy as np
import shapely

from skytally.domain.arrays import Floats
from skytally.domain.detections import Detections
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.geometry.boxes import centred_in

_SIDES_IN_LENGTHS = (20, 14, 10)
_COMFORTABLE = 30
"""How many animals can be checked at a look."""
_THRESHOLD = 0.5
_STEPS = 3
"""Places that are tried along one side of an area."""
_MOST_TRIED = 20
_NUDGES = tuple(product((0, -0.4, 0.4), repeat=2))
_LEAST_DOUBT = 0.01
"""Where the model is sure of everything, the most animals are still the best to check."""


def least_sure_area(
    scene: Scene, found: Detections, object_px: float, seen: Floats
) -> Window | None:
    """The square with the most scores near the threshold, on either side of it.

    ``found`` goes down to the score floor. What is marked, or in an area of ``seen``, is passed
    over; with nothing else, there is no area.
    """
    doubtful = found[~found.marked & found.knows("score") & ~centred_in(seen, found.boxes)]
    if not len(doubtful):
        return None
    doubt = (1 - np.abs(doubtful.scores - _THRESHOLD) / _THRESHOLD) ** 3 + _LEAST_DOUBT
    counted = found.boxes[~(found.scores < _THRESHOLD)]
    ground = shapely.union_all(shapely.box(*seen.T))
    for lengths in _SIDES_IN_LENGTHS:
        area = _heaviest(scene, doubtful.centres, doubt, lengths * object_px, ground)
        if centred_in(np.array([area]), counted).sum() <= _COMFORTABLE:
            break
    return area


def _heaviest(
    scene: Scene, places: Floats, weights: Floats, side: float, seen: shapely.Geometry
) -> Window:
    """A square's weight is cut by the share of it that has been seen."""
    step, size = side / _STEPS, np.array([scene.width, scene.height])
    # Each place adds its weight to every square that holds it, by that square's first cell.
    shifts = np.indices((_STEPS, _STEPS)).reshape(2, -1).T
    starts = ((places // step).astype(np.int64)[:, None] - shifts).reshape(-1, 2) + _STEPS
    shape = tuple(starts.max(axis=0) + 1)
    _, square = np.unique(np.ravel_multi_index(tuple(starts.T), shape), return_inverse=True)
    totals = np.bincount(square, np.repeat(weights, len(shifts)))
    areas, worths = [], []
    for one in np.argsort(-totals, kind="stable")[:_MOST_TRIED]:
        held = places[np.flatnonzero(square == one) // len(shifts)]
        low, high = held.min(axis=0), held.max(axis=0)
        for shift in _NUDGES:  # it may slide off seen ground, as far as it still holds them
            middle = (low + high) / 2 + np.multiply(shift, side - (high - low))
            start = np.clip(middle - side / 2, 0, np.maximum(size - side, 0))
            areas.append(np.r_[np.floor(start), np.minimum(np.ceil(start + side), size)])
            worths.append(totals[one])
    shapes = shapely.box(*np.transpose(areas))
    unseen = 1 - shapely.area(shapely.intersection(shapes, seen)) / shapely.area(shapes)
    return Window(*areas[int(np.argmax(worths * unseen))].astype(int).tolist())
