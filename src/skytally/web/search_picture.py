"""A picture to lay over the map during detection: unsearched ground is dim, and finds are dots."""

from __future__ import annotations

import base64
import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from skytally.domain.running_count import Searched

_SIDE = 600
_UNSEARCHED, _SEARCHED, _FOUND = range(3)
_PALETTE = bytes([15, 20, 25, 170, 0, 0, 0, 0, 253, 231, 37, 255])


class SearchPicture:
    def __init__(self, steps: Sequence[Searched], width: int, height: int) -> None:
        """``steps`` may grow."""
        self.steps = steps
        self._scale = min(1, _SIDE / max(width, height))
        shape = [max(1, round(side * self._scale)) for side in (height, width)]
        self._cells = np.full(shape, _UNSEARCHED, np.uint8)
        self._drawn = 0

    def data_url(self) -> str:
        cells, end = self._cells, len(self.steps)
        for step in self.steps[self._drawn : end]:
            for left, top, right, bottom in np.rint(np.multiply(step.areas, self._scale)):
                area = cells[int(top) : int(bottom), int(left) : int(right)]
                np.maximum(area, _SEARCHED, out=area)
            places = (np.reshape(step.centres, (-1, 2)) * self._scale).astype(int)
            x, y = places.clip(0, np.subtract(cells.shape[::-1], 1)).T
            cells[y, x] = _FOUND
        self._drawn = end
        picture, file = Image.fromarray(cells.copy()), io.BytesIO()
        picture.putpalette(_PALETTE, "RGBA")
        picture.save(file, "PNG", compress_level=1)
        return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"
