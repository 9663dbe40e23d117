"""Notices when a file that an image is read from changes, without reading the file."""

from __future__ import annotations

import hashlib
import math
import os
import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

from skytally.domain.window import Window

Stamp = tuple[int, int, int, int] | None
_Area = tuple[float, float, float, float]

_EVERYWHERE = (-math.inf, -math.inf, math.inf, math.inf)
_SIDECARS = (".aux.xml", ".msk")
_SOURCE_TAGS = ("SourceFilename", "SourceDataset")
_FINE_TICK_NS = 20_000_000
_COARSE_TICK_NS = 2_000_000_000
"""Of a file system that keeps whole seconds, as a camera's card does."""


class Stamps:
    """The state of an image's files. Take it before GDAL opens them, and ask after each read."""

    def __init__(self, path: Path) -> None:
        self._stamps: dict[str, Stamp] = {}
        self._names: list[str] = []
        self._areas = np.empty((0, 4))
        self._change: str | None = None
        self._add([(f"{path}{ending}", _EVERYWHERE) for ending in ("", *_SIDECARS)])
        sources = list(_sources(path))
        # A VRT that shrinks a source reads its overviews.
        endings = ("", *_SIDECARS, ".ovr")
        self._add([(f"{file}{ending}", area) for file, area in sources for ending in endings])
        self.complete = all(self._stamps[str(file)] for file, _ in sources)
        """Whether every source is a local file, so that equal stamps mean equal pixels."""
        self._held = None if sources else path.open("rb")

    def close(self) -> None:
        if self._held:
            self._held.close()

    @property
    def key(self) -> str:
        return hashlib.sha256(repr(self._stamps).encode()).hexdigest()

    def include(self, files: Iterable[Path]) -> None:
        """Further files that GDAL found, such as a world file."""
        names = [name for name in map(str, files) if name not in self._stamps]
        self._add([(name, _EVERYWHERE) for name in names])
        self.complete &= all(map(self._stamps.get, names))

    def change(self, window: Window | None = None) -> str | None:
        """The message for a change to any file behind a window. Once seen, a change stays seen.

        A mosaic can have thousands of files, and health reads a window for every crown.
        """
        if self._held and not self._held.closed and not stamp_of(self._names[0]):
            # Moved or deleted, as a temporary file is. GDAL still reads the one that it opened.
            now, then = stamp_of(self._held.fileno()), self._stamps[self._names[0]]
            if now and then and now[:3] == then[:3]:
                return self._change
        left, top, right, bottom = window or _EVERYWHERE
        x0, y0, x1, y1 = self._areas.T
        under = (x0 <= right) & (y0 <= bottom) & (x1 >= left) & (y1 >= top)
        for at in under.nonzero()[0].tolist():
            name = self._names[at]
            if self._change is None and (now := stamp_of(name)) != self._stamps[name]:
                what = "changed" if now else "been moved or deleted"
                self._change = (
                    f"{Path(name).name} has {what} since it was opened. Open the image again."
                )
        return self._change

    def _add(self, files: list[tuple[str, _Area]]) -> None:
        new = {name: stamp_of(name) for name, _ in files if name not in self._stamps}
        self._stamps |= new
        self._names += [name for name, _ in files]
        self._areas = np.vstack([self._areas, np.reshape([area for _, area in files], (-1, 4))])
        # Until the file system's clock ticks, another write would leave the same stamp.
        for *_, changed in filter(None, new.values()):
            tick = _FINE_TICK_NS if changed % 1_000_000_000 else _COARSE_TICK_NS
            if abs(age := time.time_ns() - changed) < tick:
                time.sleep((tick - age) / 1e9)


def stamp_of(name: str | Path | int) -> Stamp:
    try:
        state = os.stat(name)  # noqa: PTH116 - building a Path takes longer than the call
    except OSError:
        return None
    # ctime catches a rewrite that restores the modification time.
    return state.st_ino, state.st_size, state.st_mtime_ns, state.st_ctime_ns


def _sources(path: Path, within: tuple[Path, ...] = ()) -> Iterator[tuple[Path, _Area]]:
    """Every file that a VRT draws on, at any depth, and where it shows."""
    try:
        with path.open("rb") as file:
            if b"<VRTDataset" not in file.read(1024) or path.resolve() in within:
                return
        root = ElementTree.parse(path).getroot()
    except (OSError, ElementTree.ParseError):
        return  # GDAL says what is wrong
    folder = (path.resolve() if path.is_symlink() else path).parent
    rectangles = {source: source.find("DstRect") for source in root.iterfind("VRTRasterBand/*")}
    named = dict.fromkeys(
        (child.text, child.get("relativeToVRT") == "1", _area(rectangles.get(parent)))
        for parent in root.iter()
        for child in parent
        if child.tag in _SOURCE_TAGS and child.text
    )
    for name, relative, area in named:
        source = folder / name if relative else Path(name).absolute()
        if archive := re.match(r"/vsi(?:zip|tar|gzip)/\{?(.+?\.(?:zip|tar|t?gz))\b", name, re.I):
            source = Path(archive[1]).absolute()
        yield source, area
        yield from ((inner, area) for inner, _ in _sources(source, (*within, path.resolve())))


def _area(rectangle: ElementTree.Element | None) -> _Area:
    given = {} if rectangle is None else rectangle.attrib
    try:
        x, y, width, height = (float(given[key]) for key in ("xOff", "yOff", "xSize", "ySize"))
    except (KeyError, ValueError):
        return _EVERYWHERE
    return (x, y, x + width, y + height) if min(width, height) > 0 else _EVERYWHERE
