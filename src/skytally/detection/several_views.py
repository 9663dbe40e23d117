"""A network's maps of a window, averaged with those of a smaller and a larger turned copy."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np
from PIL import Image

from skytally.detection.crown_maps import STRIDE, CrownMaps
from skytally.domain.arrays import Floats, Pixels
from skytally.domain.window import Orientation

_VIEWS = (
    (1.0, Orientation()),
    (0.72, Orientation(False, True, True)),
    (1.4, Orientation(True, False, True)),
)


def averaged_maps(window: Pixels, maps_of: Callable[[Pixels], CrownMaps]) -> CrownMaps:
    """It takes 3.5 times as long as one view by the same network."""
    mean = np.mean([_view(window, maps_of, zoom, turn) for zoom, turn in _VIEWS], axis=0)
    return CrownMaps(mean[5:], np.exp(mean[:4]), mean[4:5])


def _view(
    window: Pixels, maps_of: Callable[[Pixels], CrownMaps], zoom: float, turn: Orientation
) -> Floats:
    """On the window's own cells: the logarithms of the sides, the canopy, and the logits."""
    size = np.array(window.shape[1::-1])
    cells, own = (np.ceil(size * factor / STRIDE).astype(int).tolist() for factor in (1, zoom))
    picture = Image.fromarray(window).resize(
        (own[0] * STRIDE, own[1] * STRIDE), Image.Resampling.BICUBIC
    )
    maps, (across, down) = maps_of(turn.apply(np.asarray(picture))), turn.size(*own)
    assert maps.canopy is not None
    sides = maps.sides[:, :down, :across].transpose(1, 2, 0) * (-1, -1, 1, 1)
    sides = np.abs(turn.undo_boxes(sides, 0, 0)).T.reshape(4, down, across)
    stretch = np.tile(np.divide(size, picture.size), 2)[:, None, None]
    layers = (*np.log(sides * stretch), *maps.canopy, *maps.logits)
    upright = (turn.undo(layer[:down, :across]).astype(np.float32, order="C") for layer in layers)
    resized = (Image.fromarray(one).resize(cells, Image.Resampling.BICUBIC) for one in upright)
    return np.stack(list(map(np.asarray, resized)))
