"""Opens an image: validates it, and gives its scene together with a reader of its pixels."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

import numpy as np
from affine import Affine
from rasterio import features

from skytally.domain.arrays import Mask, Pixels
from skytally.domain.events import Progress
from skytally.domain.orientation import Orientation
from skytally.domain.scene import Scene
from skytally.domain.window import Window
from skytally.imagery.bands import choose_bands
from skytally.imagery.camera import Camera
from skytally.imagery.dataset import open_dataset
from skytally.imagery.georeference import read_georeference
from skytally.imagery.raster import Raster
from skytally.imagery.scan import SCAN_VERSION, Scan, scan
from skytally.settings import Settings

_SMALL_PX = 2_000_000
_TIMESTAMP_TICK_SECONDS = 2


class ScanMemory(Protocol):
    def recall(self, key: str) -> str | None: ...

    def remember(self, key: str, scan: str) -> None: ...


@dataclass(frozen=True)
class AerialImage:
    scene: Scene
    raster: Raster

    def view(self, window: Window, size: tuple[int, int]) -> tuple[Pixels, Mask]:
        """A window at the given size, and where it is valid."""
        pixels = self.raster.read(window, size)
        if self.scene.footprint.is_empty:
            return pixels, np.zeros(pixels.shape[:2], dtype=bool)
        placing = Affine(
            window.width / size[0], 0, window.left, 0, window.height / size[1], window.top
        )
        valid = features.geometry_mask([self.scene.footprint], size[::-1], placing, invert=True)
        return pixels, valid


def open_image(
    path: Path,
    settings: Settings,
    memory: ScanMemory | None = None,
    report: Callable[[Progress], None] = lambda _: None,
    follow_links: bool = True,
) -> AerialImage:
    dataset = open_dataset(path, settings.max_pixels, follow_links)
    try:
        bands = choose_bands(dataset, path.name, settings.bands)
        camera = Camera.read(path, dataset.driver)
        raster = Raster(path, dataset, bands, camera.orientation)
        scanned = _scan_once(raster, memory, report)
        raster.levels = scanned.levels
        return AerialImage(_describe(raster, scanned, camera, settings.gsd), raster)
    except BaseException:
        dataset.close()
        raise


def _scan_once(
    raster: Raster, memory: ScanMemory | None, report: Callable[[Progress], None]
) -> Scan:
    files = [Path(name) for name in raster.dataset.files]
    if memory is None or not all(file.is_file() for file in files):
        return scan(raster, report)
    states = [(str(file), file.stat()) for file in files]
    # ctime catches a rewrite that restores the modification time.
    stamps = [(name, state.st_size, state.st_mtime_ns, state.st_ctime_ns) for name, state in states]
    key = json.dumps([SCAN_VERSION, raster.bands.colour, stamps])
    if known := memory.recall(key):
        return Scan.from_json(known)
    started = time.time()
    scanned = scan(raster, report)
    # A small file could be written, scanned and rewritten before its timestamp ticks.
    settled = all(started - state.st_ctime > _TIMESTAMP_TICK_SECONDS for _, state in states)
    if settled or raster.width * raster.height > _SMALL_PX:
        memory.remember(key, scanned.to_json())
    return scanned


def _describe(raster: Raster, scanned: Scan, camera: Camera, gsd: float | None) -> Scene:
    place = read_georeference(raster)
    scene = Scene(
        raster.path.name,
        raster.width,
        raster.height,
        scanned.pixel_hash,
        scanned.footprint,
        place.crs,
        place.transform,
        place.ground,
        "georeference" if place.ground else None,
    )
    warnings = [*raster.bands.warnings, *scanned.warnings, *place.warnings]
    if raster.turn != Orientation():
        warnings.append("The picture was turned upright as its EXIF asks; pixels count from there.")
    if gsd is not None:
        if scene.gsd_m and not np.allclose(scene.gsd_m, gsd, rtol=0.02):
            warnings.append(
                f"The given scale of {gsd:g} m/px replaces the file's {scene.gsd_m[0]:.3g} m/px."
            )
        scene = scene.with_gsd(gsd)
    elif scene.ground is None:
        estimate, remark = camera.estimate_gsd(raster.width, raster.height)
        warnings.extend(filter(None, [remark]))
        if estimate:
            scene = replace(scene.with_gsd(estimate), scale_source="camera")
        else:
            warnings.append("The scale is unknown, so lengths are in pixels. Give it with --gsd.")
    return replace(scene, warnings=tuple(warnings))
