"""Map tiles in the image's own pixels, so that rotated and unreferenced images need no warping.

A tile of level n shows 2**n pixels in each of its own. Close levels are read from the image when
asked for. The others would each read much of a mosaic, so they are made in one pass and stored.
"""

from __future__ import annotations

import hashlib
import io
import math
import shutil
import time
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np
import shapely
from PIL import Image

from skytally.change.alignment import Alignment
from skytally.domain.arrays import Mask, Pixels
from skytally.domain.events import Progress, Report
from skytally.domain.window import Window
from skytally.formats.files import replacing
from skytally.imagery.image import AerialImage

TILE = 512
_FIRST_STORED = 2
_LAYOUT = 2
"""Raise it when stored tiles would come out differently."""
_KEPT_SECONDS = 30 * 24 * 3600


class Tiles:
    def __init__(self, image: AerialImage, cache: Path, earlier: Alignment | None = None) -> None:
        """With ``earlier``, they have the earlier image's pixels in this one's frame."""
        self._image, self._earlier = image, earlier
        scene = image.scene
        content = f"{_LAYOUT} {scene.pixel_hash}".encode() + scene.footprint.wkb
        if earlier is not None:
            content += f"{earlier.before.scene.pixel_hash} {earlier.key}".encode()
        self.key = hashlib.sha256(content).hexdigest()[:24]
        self.top = max(0, math.ceil(math.log2(max(scene.width, scene.height) / TILE)))
        """The level at which one tile holds the whole image."""
        self._folder = cache / self.key

    def prepare(self, report: Report) -> None:
        """Stores the far levels. Stopped part way, it carries on from there the next time."""
        places = [
            (level, x, y)
            for level in range(_FIRST_STORED, self.top + 1)
            for y, x in product(*map(range, reversed(self._grid(level))))
        ]
        if places and not self._path(*places[-1]).exists():
            for done, place in enumerate(places):
                report(Progress("map", "Preparing the map", done, len(places)))
                self.get(*place)
        if places:
            self._folder.touch()

    def get(self, level: int, x: int, y: int) -> bytes | None:
        """A JPEG, or a PNG where some of it is masked. None beyond the image."""
        if not 0 <= level <= self.top:
            return None
        across, down = self._grid(level)
        if not (0 <= x < across and 0 <= y < down):
            return None
        if level < _FIRST_STORED:
            return _encoded(self._read(level, x, y))
        (self._earlier.before if self._earlier else self._image).raster.check()
        path = self._path(level, x, y)
        if not path.exists():
            make = self._read if level == _FIRST_STORED else self._shrunk
            with replacing(path) as scratch:
                scratch.write_bytes(_encoded(make(level, x, y)))
        return path.read_bytes()

    def _grid(self, level: int) -> tuple[int, int]:
        scene, span = self._image.scene, TILE << level
        return math.ceil(scene.width / span), math.ceil(scene.height / span)

    def _path(self, level: int, x: int, y: int) -> Path:
        return self._folder / f"{level}-{x}-{y}"

    def _read(self, level: int, x: int, y: int) -> Image.Image:
        scene, span = self._image.scene, TILE << level
        left, top = x * span, y * span
        window = Window(left, top, min(left + span, scene.width), min(top + span, scene.height))
        size = (math.ceil(window.width / 2**level), math.ceil(window.height / 2**level))
        tile = Image.new("RGBA", (TILE, TILE))
        if view := self._view(window, size):
            pixels, valid = view
            tile.paste(Image.fromarray(np.dstack([pixels, valid.astype(np.uint8) * 255])))
        return tile

    def _view(self, window: Window, size: tuple[int, int]) -> tuple[Pixels, Mask] | None:
        if self._earlier is not None:
            return self._earlier.earlier_view(window, size)
        scene = self._image.scene
        # Drawing all of an intricate footprint for each tile would take longer than its pixels.
        footprint = shapely.clip_by_rect(scene.footprint, *window)
        part = AerialImage(replace(scene, footprint=footprint), self._image.raster)
        return part.view(window, size) if footprint.area else None

    def _shrunk(self, level: int, x: int, y: int) -> Image.Image:
        four = Image.new("RGBA", (2 * TILE, 2 * TILE))
        for right, down in product((0, 1), repeat=2):
            if content := self.get(level - 1, 2 * x + right, 2 * y + down):
                four.paste(Image.open(io.BytesIO(content)), (right * TILE, down * TILE))
        return four.reduce(2)


def discard_unused(cache: Path) -> None:
    for folder in cache.glob("*"):
        if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def _encoded(tile: Image.Image) -> bytes:
    buffer = io.BytesIO()
    if tile.getchannel("A").getextrema()[0] == 255:
        tile.convert("RGB").save(buffer, "JPEG", quality=92, subsampling=0)
    else:
        tile.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
