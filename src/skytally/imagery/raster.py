"""Reads any window of an image as upright 8-bit RGB."""

from __future__ import annotations

import math
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import rasterio.windows
from numpy.typing import NDArray
from PIL import Image

from skytally.domain.arrays import Pixels
from skytally.domain.orientation import Orientation
from skytally.domain.window import Window
from skytally.errors import SkytallyError
from skytally.imagery.bands import Bands
from skytally.imagery.dataset import Dataset, reading
from skytally.imagery.levels import Levels

_STRIP_PIXELS = 8_000_000
_RESAMPLED_ROWS = 256


class Raster:
    """Windows are in upright pixels, after EXIF rotation. Safe to share between threads."""

    def __init__(self, path: Path, dataset: Dataset, bands: Bands, turn: Orientation) -> None:
        self.path = path
        self.dataset = dataset
        self.bands = bands
        self.turn = turn
        self.width, self.height = turn.size(dataset.width, dataset.height)
        self.levels: Levels | None = None
        """Set once the image has been scanned, where it is not 8-bit."""
        self._lock = threading.Lock()

    @property
    def extent(self) -> Window:
        return Window(0, 0, self.width, self.height)

    def close(self) -> None:
        with self._lock:
            self.dataset.close()

    def strips(self, multiple: int = 1) -> Iterator[Window]:
        """Full-width windows from top to bottom, each small enough to hold in memory."""
        rows = max(1, _STRIP_PIXELS // self.width // multiple) * multiple
        for top in range(0, self.height, rows):
            yield Window(0, top, self.width, min(top + rows, self.height))

    def values(self, window: Window, bands: Sequence[int]) -> NDArray[Any]:
        """The file's own values: height x width x bands."""
        stored = self._stored(window)
        values = np.empty((stored.height, stored.width, len(bands)), self.dataset.dtypes[0])
        with self._lock, reading(self.path):
            self.dataset.read(list(bands), window=stored, out=values.transpose(2, 0, 1))
        return self.turn.apply(values)

    def mask_band(self, window: Window) -> NDArray[Any]:
        with self._lock, reading(self.path):
            return self.turn.apply(self.dataset.read_masks(1, window=self._stored(window)))

    def to_rgb(self, values: NDArray[Any]) -> Pixels:
        if self.bands.palette is not None:
            values = self.bands.palette[values[..., 0], :3]
        elif self.levels is not None:
            values = self.levels.apply(values)
        if values.shape[2] == 1:
            values = values.repeat(3, axis=2)
        return np.ascontiguousarray(values)

    def read(self, window: Window, size: tuple[int, int] | None = None) -> Pixels:
        """The window's pixels, resampled to ``size`` (width, height) if that is given."""
        if size is None or size == (window.width, window.height):
            return self.to_rgb(self.values(window, self.bands.colour))
        return self.read_row([window], size)[0]

    def read_row(self, windows: Sequence[Window], size: tuple[int, int]) -> list[Pixels]:
        """Equal windows that share their rows, from left to right, in one pass down the file.

        Resampling never uses the file's overviews and does not depend on a window's companions,
        so the same pixels give the same result in any format and any grouping.
        """
        first, last = windows[0], windows[-1]
        if size == (first.width, first.height):
            row = self.read(first._replace(right=last.right))
            return [row[:, w.left - first.left : w.right - first.left] for w in windows]
        results = [np.empty((size[1], size[0], 3), dtype=np.uint8) for _ in windows]
        step = first.height / size[1]
        margin = math.ceil(2 * max(step, 1))
        rows = max(1, int(_RESAMPLED_ROWS / step))
        method = Image.Resampling.BILINEAR if step > 1 else Image.Resampling.BICUBIC
        for start in range(0, size[1], rows):
            stop = min(start + rows, size[1])
            top = max(0, int(start * step) - margin)
            bottom = min(first.height, math.ceil(stop * step) + margin)
            strip = self.read(Window(first.left, first.top + top, last.right, first.top + bottom))
            box = (0, start * step - top, first.width, min(stop * step, bottom) - top)
            for window, result in zip(windows, results, strict=True):
                part = strip[:, window.left - first.left : window.right - first.left]
                resized = Image.fromarray(part).resize((size[0], stop - start), method, box=box)
                result[start:stop] = np.asarray(resized)
        return results

    def _stored(self, window: Window) -> Any:
        if self.dataset.closed:
            raise SkytallyError(f"{self.path.name} has been closed. Open it again.")
        box = self.turn.undo_boxes(np.array(window, dtype=float), self.width, self.height)
        left, top, right, bottom = map(int, box[0])
        return rasterio.windows.Window(left, top, right - left, bottom - top)
