"""How large the marked animals are: from their boxes or, given only points, from their look."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from skytally.detection.features import ANIMAL_PX, feature_maps
from skytally.detection.openvino_runtime import stream_count
from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Floats, Pixels
from skytally.teaching.examples import FEWEST_MARKS, Example, pixel_sizes
from skytally.teaching.patches import centred_view
from skytally.teaching.priors import bundled_priors

VIEW_PX = 90
_SIZES = 7 * 2 ** np.arange(0, 6.1, 2 / 3)
_LOOKED_AT = 14
_MOST_SIZED = 4
_OTHER_HEIGHT = 1.45
"""A smaller difference may be in the animals, and the views cover it."""


def with_own_sizes(examples: Sequence[Example]) -> Sequence[Example]:
    """Photos with no scale may be from different heights, which their animals' sizes show."""
    marked = [example for example in examples if len(example.marks)]
    if (
        len({example.image.scene.pixel_hash for example in marked}) < 2
        or all(example.image.scene.gsd_m for example in marked)
        or all(example.object_px for example in marked)
    ):
        return examples
    fullest = sorted(range(len(examples)), key=lambda at: -len(examples[at].marks))[:_MOST_SIZED]
    sizes = {
        at: boxed_size([examples[at]]) or apparent_size([examples[at]])
        for at in fullest
        if len(examples[at].marks) >= FEWEST_MARKS
    }
    usual = statistics.median_high(sizes.values()) if sizes else None
    odd = {
        at: size
        for at, size in sizes.items()
        if usual and not 1 / _OTHER_HEIGHT < size / usual < _OTHER_HEIGHT
    }
    return [replace(example, object_px=odd.get(at, usual)) for at, example in enumerate(examples)]


def boxed_size(examples: Sequence[Example]) -> float | None:
    """The median of the mean of width and height. None if most marks are points."""
    sizes = np.concatenate(
        [
            ((example.marks.boxes[:, 2:] - example.marks.boxes[:, :2]) * pixel).mean(axis=1)
            for example, pixel in zip(examples, pixel_sizes(examples), strict=True)
        ]
    )
    boxed = sizes[sizes > 0]
    return float(np.median(boxed)) if len(boxed) >= max(len(sizes), FEWEST_MARKS) / 2 else None


def apparent_size(examples: Sequence[Example]) -> float:
    """Looks at some marks at every scale, for the one at which they fill ``ANIMAL_PX``."""
    pixels, right_size = pixel_sizes(examples), bundled_priors().right_size
    marks = [(at, centre) for at, one in enumerate(examples) for centre in one.marks.centres]
    chosen = np.unique(np.linspace(0, len(marks) - 1, _LOOKED_AT).round().astype(int))
    views = (
        [
            centred_view(examples[at].image.raster, centre, pixels[at] * ANIMAL_PX / size, VIEW_PX)
            for size in _SIZES
        ]
        for at, centre in (marks[row] for row in chosen)
    )

    def fit(view: Pixels) -> float:
        return float(right_size.at(feature_maps(view), np.full((1, 2), VIEW_PX / 2))[0, 0])

    fits: Floats = np.reshape(list(overlapped(fit, views, stream_count())), (-1, len(_SIZES)))
    curve = fits.mean(axis=0)
    near = abs(np.arange(len(curve)) - curve.argmax()) <= 1
    weights = near * (curve - curve.min() + 1e-6) ** 2
    return float(np.exp(np.average(np.log(_SIZES), weights=weights)))
