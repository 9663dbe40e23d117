"""Where a person's next look would teach a model the most."""

from __future__ import annotations

import numpy as np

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
    for lengths in _SIDES_IN_LENGTHS:
        area = _heaviest(scene, doubtful.centres, doubt, lengths * object_px)
        if centred_in(np.array([area]), counted).sum() <= _COMFORTABLE:
            break
    return area


def _heaviest(scene: Scene, places: Floats, weights: Floats, side: float) -> Window:
    step, size = side / _STEPS, np.array([scene.width, scene.height])
    # Each place adds its weight to every square that holds it, by that square's first cell.
    shifts = np.indices((_STEPS, _STEPS)).reshape(2, -1).T
    starts = ((places // step).astype(np.int64)[:, None] - shifts).reshape(-1, 2) + _STEPS
    shape = tuple(starts.max(axis=0) + 1)
    _, square = np.unique(np.ravel_multi_index(tuple(starts.T), shape), return_inverse=True)
    best = square == np.bincount(square, np.repeat(weights, len(shifts))).argmax()
    held = places[np.flatnonzero(best) // len(shifts)]
    middle = (held.min(axis=0) + held.max(axis=0)) / 2
    low = np.clip(middle - side / 2, 0, np.maximum(size - side, 0))
    return Window(*np.r_[np.floor(low), np.minimum(np.ceil(low + side), size)].astype(int).tolist())
