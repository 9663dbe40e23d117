"""Measures what the pixels of both dates show at each of some boxes."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from skytally.change.alignment import Alignment
from skytally.change.correlation import blurred
from skytally.change.warp import View, size_at, window_round
from skytally.domain.arrays import Floats, Mask
from skytally.domain.events import Progress

BRIGHTNESS, GREENNESS, YELLOWNESS, ROUGHNESS = range(4)
"""The columns of a crown's look. All are logarithms, so exposure only adds to them."""

_CROWN_PX, _TILE_PX = 32, 768
_INNER, _WITH_EDGE, _CONTEXT = 0.8, 1.3, 1.9
_LEAN = 0.2
"""How far a crown may lean, as a share of its width."""
_FIGURES = 15
_LEAST_CONTRAST = 0.006
_MIXING = ((1 / 3, 1 / 3, 1 / 3), (-0.75, 1, -0.25), (0.5, 0.5, -1))


class CrownPixels(NamedTuple):
    """A row for each box."""

    detail: Floats
    """The correlation of twigs and leaves inside the crown. It is high only in like light."""
    around: Floats
    """The same for the ground round it."""
    shape: Floats
    """The correlation of the crown's broad pattern and edge, wherever it leans."""
    looks: Floats
    """N x 2 x 4: its mean look on the earlier and the later date."""
    relief: Floats
    """N x 2: how far its pixels differ from their surroundings on each date."""
    form: Floats
    """N x 2: how far they vary in the direction in which they vary least. A stripe has none."""


class _Layers(NamedTuple):
    look: Floats
    detail: Floats
    broad: Floats


def measured(alignment: Alignment, boxes: Floats) -> Generator[Progress, None, CrownPixels]:
    """Reads only tiles that have a box, reduced so that a crown is about 32 pixels wide."""
    rows = np.zeros((len(boxes), _FIGURES))
    widths = np.sqrt(np.prod(boxes[:, 2:] - boxes[:, :2], axis=1))
    step = max(1, 1 / alignment.warp.scale, np.median(widths) / _CROWN_PX if len(boxes) else 1)
    cells = (boxes[:, :2] + boxes[:, 2:])[:, ::-1] // (2 * _TILE_PX * step)
    tile = np.unique(cells, axis=0, return_inverse=True)[1].ravel()
    tiles = np.split(np.argsort(tile, kind="stable"), np.bincount(tile).cumsum())[:-1]
    for done, own in enumerate(tiles):
        yield Progress("change", "Comparing the two dates", done, len(tiles))
        context = grown(boxes[own], _CONTEXT)
        bounds = np.r_[context[:, :2].min(axis=0), context[:, 2:].max(axis=0)]
        window = window_round(bounds, alignment.now, 8 * step)
        size = size_at(window, step)
        views = View(*alignment.earlier_view(window, size)), View(*alignment.now.view(window, size))
        valid = (views[0].valid & views[1].valid).astype(np.float32)
        earlier, later = (_layers(view, valid) for view in views)
        zoom = np.tile(np.divide(size, (window.width, window.height)), 2)
        placed = (boxes[own] - np.tile(window[:2], 2)) * zoom
        rows[own] = [_of_crown(earlier, later, valid, box) for box in placed]
    return CrownPixels(*rows.T[:3], rows[:, 3:11].reshape(-1, 2, 4), rows[:, 11:13], rows[:, 13:])


def grown(boxes: Floats, factor: float) -> Floats:
    more = (boxes[..., 2:] - boxes[..., :2]) * (factor - 1) / 2
    return np.concatenate([boxes[..., :2] - more, boxes[..., 2:] + more], axis=-1)


def _layers(view: View, valid: Floats) -> _Layers:
    import cv2

    logs = cv2.transform(np.log(view.pixels + np.float32(10)), np.array(_MIXING, np.float32))
    logs *= valid[..., None]
    fine, wide = (blurred(logs[..., 0], s) / (blurred(valid, s) + 1e-6) for s in (0.7, 1.8))
    detail = (fine - wide) * valid
    energy = blurred(detail**2, 2) + _LEAST_CONTRAST**2
    # The leaves are greener than the ground by far less than they are brighter than the shade.
    broad = (
        blurred(logs[..., :2], 1.5) / (blurred(valid, 1.5) + 1e-6)[..., None] * np.float32([1, 3])
    )
    return _Layers(np.dstack([logs, np.log(energy) / 2]), detail / np.sqrt(energy), broad)


def _of_crown(earlier: _Layers, later: _Layers, valid: Floats, box: Floats) -> list[float]:
    middle, halves = (box[:2] + box[2:]) / 2, np.maximum((box[2:] - box[:2]) / 2, 3)
    left, top = np.maximum(middle - _CONTEXT * halves - 2, 0).astype(int)
    right, bottom = np.minimum(middle + _CONTEXT * halves + 3, valid.shape[::-1]).astype(int)
    at = np.s_[top:bottom, left:right]
    radius = np.hypot(
        (np.arange(left, right) + 0.5 - middle[0]) / halves[0],
        (np.arange(top, bottom)[:, None] + 0.5 - middle[1]) / halves[1],
    )
    radius[valid[at] == 0] = np.inf
    inner, ring = radius <= _INNER, (radius > _WITH_EDGE) & (radius <= _CONTEXT)
    if not inner.any():
        return [0] * _FIGURES
    outside = ring if ring.any() else inner
    first, second = earlier.detail[at], later.detail[at]
    lean = max(1, round(2 * _LEAN * halves.min()))
    dates = earlier, later
    return [
        _best_correlation(first, second, inner, 1),
        _best_correlation(first, second, outside, 0),
        _best_correlation(earlier.broad[at], later.broad[at], radius <= _WITH_EDGE, lean),
        *(value for one in dates for value in one.look[at][inner].mean(axis=0)),
        *(abs(one.broad[at][inner] - one.broad[at][outside].mean(axis=0)).mean() for one in dates),
        *(_form(one.broad[at], radius <= _WITH_EDGE) for one in dates),
    ]


def _form(broad: Floats, part: Mask) -> float:
    if min(part.shape) < 2:
        return 0
    slopes = np.array([slope[part].ravel() for slope in np.gradient(broad, axis=(0, 1))])
    least = np.linalg.eigvalsh(slopes @ slopes.T / slopes.shape[1])[0]
    return float(2 * np.sqrt(max(least, 0)))


def _best_correlation(first: Floats, second: Floats, part: Mask, reach: int) -> float:
    """Of a part of one picture with the other, over all shifts of up to ``reach``."""
    import cv2

    x, y, width, height = cv2.boundingRect(part.astype(np.uint8))
    mask = part[y : y + height, x : x + width].astype(np.float32)
    area, product, own, other = mask.sum(), 0, 0, 0
    near = np.s_[max(y - reach, 0) : y + height + reach, max(x - reach, 0) : x + width + reach]
    for channel in range(np.atleast_3d(first).shape[2]):
        patch = np.atleast_3d(first)[y : y + height, x : x + width, channel]
        patch = (patch - (patch * mask).sum() / area) * mask
        field = np.atleast_3d(second)[near][..., channel]
        field = field - field.mean()
        sums, squares = (cv2.matchTemplate(one, mask, cv2.TM_CCORR) for one in (field, field**2))
        product += cv2.matchTemplate(field, patch, cv2.TM_CCORR)
        own, other = own + (patch**2).sum(), other + squares - sums**2 / area
    floor = area * _LEAST_CONTRAST**2
    return float((product / np.sqrt((own + floor) * (other + floor))).max())
