"""What the feature network sees of each of an image's crowns."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence

import numpy as np

from skytally.detection.features import ANIMAL_PX, LEVELS, TOKEN_PX, Values, feature_maps, sampled
from skytally.detection.openvino_runtime import stream_count
from skytally.detection.regression import NO_TAPS, Projection
from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Floats, Pixels
from skytally.domain.window import Window
from skytally.imagery.raster import Raster

_PATCH_PX, _CONTEXT_PX = 20 * TOKEN_PX, 2 * TOKEN_PX
_PLACES = np.array([(0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)]) / 5
"""Where a crown is read, as shares of its box from the centre."""
_COLOUR_WEIGHT = 0.25
_MOST_FOR_AXES = 4_000


class CrownPatches:
    """The squares of the image that hold crowns, at the scale that the network is best at."""

    def __init__(self, raster: Raster, boxes: Floats, typical: Floats) -> None:
        """``typical`` are the boxes whose size sets the scale, if there are any."""
        self._raster, self._boxes = raster, boxes
        sizes = typical if len(typical) else boxes
        self._zoom = min(2, ANIMAL_PX / float(np.median(sizes[:, 2:] - sizes[:, :2])))
        self._centres = (boxes[:, :2] + boxes[:, 2:]) / 2
        cells = (self._centres * self._zoom // _PATCH_PX)[:, ::-1]
        cells, patch_of = np.unique(cells, axis=0, return_inverse=True)
        self._corners, self._order = cells[:, ::-1] * _PATCH_PX, np.argsort(patch_of, kind="stable")
        self._members = np.split(self._order, np.bincount(patch_of).cumsum()[:-1])

    def __len__(self) -> int:
        return len(self._members)

    def read(self, positions: Sequence[int]) -> Generator[dict[int, Values], None, None]:
        """For each patch, a row for each of its crowns."""
        patches = ([(position, *self._pixels(position))] for position in positions)
        return overlapped(lambda one: self._features(*one), patches, stream_count())

    def in_order(self, parts: Mapping[int, Values]) -> Values:
        """A row for each box."""
        return np.vstack([parts[at] for at in range(len(self))])[np.argsort(self._order)]

    def _pixels(self, position: int) -> tuple[Window, Pixels]:
        corner, whole = self._corners[position], self._raster.extent
        bounds = np.r_[corner - _CONTEXT_PX, corner + _PATCH_PX + _CONTEXT_PX] / self._zoom
        window = Window(*bounds.clip(0, whole[2:] * 2).astype(int).tolist())
        width, height = (max(1, round(side * self._zoom)) for side in (window.width, window.height))
        return window, self._raster.read(window, (width, height))

    def _features(self, position: int, window: Window, pixels: Pixels) -> dict[int, Values]:
        rows = self._members[position]
        sides = self._boxes[rows, 2:] - self._boxes[rows, :2]
        places = self._centres[rows, None] + _PLACES * sides[:, None]
        points = (places.reshape(-1, 2) - window[:2]) * self._zoom
        levels = zip(feature_maps(pixels), LEVELS, strict=True)
        read = np.hstack([sampled(cells, level, points, NO_TAPS)[:, 0] for cells, level in levels])
        means = read.reshape(len(rows), len(_PLACES), -1).mean(axis=1)
        colours = [_colours(pixels, own) for own in points.reshape(len(rows), -1, 2)]
        return {position: np.hstack([means, colours]).astype(np.float16)}


def _colours(pixels: Pixels, places: Floats) -> list[float]:
    """How red, blue, bright and mottled a crown's middle is. The network slights these."""
    (left, top), (right, bottom) = places.min(axis=0), places.max(axis=0)
    top, left = np.clip([top, left], 0, np.subtract(pixels.shape[:2], 1)).astype(int)
    middle = pixels[top : int(bottom) + 2, left : int(right) + 2].reshape(-1, 3) + 1.0
    red, green, blue = middle.mean(axis=0)
    return [
        *np.log([red / green, blue / green, middle.mean()]),
        middle.mean(axis=1).std() / middle.mean(),
    ]


def reduced(features: Values) -> Values:
    """Each level's principal components, scaled so that a row's length is about 1; then colours."""
    *levels, colours = np.split(features, np.cumsum([level.channels for level in LEVELS]), axis=1)
    step = -(-len(features) // _MOST_FOR_AXES)
    # A covariance needs two rows.
    projection = Projection.of([np.tile(one[::step], (2, 1)).astype(np.float32) for one in levels])
    parts = zip(levels, projection.means, projection.axes, strict=True)
    rows = np.hstack([(own - mean) @ axes for own, mean, axes in parts])
    rows /= np.sqrt(np.square(rows).sum(axis=1).mean()) + 1e-6
    colours = colours.astype(np.float32)
    colours = (colours - colours.mean(axis=0)) / (colours.std(axis=0) + 1e-6)
    return np.hstack([rows, _COLOUR_WEIGHT * colours], dtype=np.float32)
