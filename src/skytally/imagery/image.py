"""Opens an image: validates it, and gives its scene together with a reader of its pixels."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Generator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

import numpy as np
from affine import Affine
from rasterio import features

from skytally.domain.arrays import Mask, Pixels
from skytally.domain.events import Progress, Report, finished
from skytally.domain.scene import Scene
from skytally.domain.window import Orientation, Window
from skytally.imagery.georeference import Georeference, read_georeference
from skytally.imagery.raster import Raster
from skytally.imagery.scan import SCAN_VERSION, Scan, scan
from skytally.settings import Settings

UNKNOWN_SCALE = "The scale is unknown, so lengths are in pixels. Give it with --gsd."
SLOW_TO_READ_PX = 150_000_000


class ScanMemory(Protocol):
    def recall(self, key: str) -> str | None: ...

    def remember(self, key: str, scan: str) -> None: ...

    def earlier(self, version: int, stamps: str) -> dict[str, str]: ...

    def rehash(self, old: str, new: str, bands: str | None) -> None: ...

    def rename_windows(self, stand_in: str, pixel_hash: str) -> None: ...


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
    report: Report = lambda _: None,
    follow_links: bool = True,
) -> AerialImage:
    raster = Raster(path, settings.bands, settings.max_pixels, follow_links)
    try:
        scanned = finished(scan_once(raster, settings.bands, memory), report)
        raster.pixel_hash, raster.levels = scanned.pixel_hash, scanned.levels
        scene, path = described(raster, scanned, settings.gsd, memory), raster.path
        raster.check()
    except BaseException:
        raster.close()
        raise

    def reopen() -> Raster | None:
        fresh = open_image(path, settings, memory, follow_links=follow_links)
        # Warnings differ with the layout of the file, which no figure depends on.
        same = replace(fresh.scene, warnings=scene.warnings) == scene
        return fresh.raster if same else None

    raster.reopen = reopen
    return AerialImage(scene, raster)


def stand_in_hash(raster: Raster, memory: ScanMemory) -> str | None:
    """Names a file that is slow to read through, and whose windows can be read meanwhile."""
    if raster.width * raster.height < SLOW_TO_READ_PX or not raster.reads_anywhere:
        return None
    if not raster.stamps.complete or memory.recall(key := _key(raster)):
        return None
    return f"unread-{hashlib.sha256(key.encode()).hexdigest()}"


def _key(raster: Raster) -> str:
    return json.dumps([SCAN_VERSION, raster.bands.colour, raster.stamps.key])


def scan_once(
    raster: Raster, bands: str | None, memory: ScanMemory | None
) -> Generator[Progress, None, Scan]:
    if memory is None or not raster.stamps.complete:
        return (yield from scan(raster))
    if known := memory.recall(key := _key(raster)):
        return Scan.from_json(known)
    stand_in = stand_in_hash(raster, memory)
    scanned = yield from scan(raster)
    if stand_in:
        memory.rename_windows(stand_in, scanned.pixel_hash)
    # Another choice of bands, or another scaling to 8 bits, gives the same file another hash.
    for old_key, old in memory.earlier(SCAN_VERSION, raster.stamps.key).items():
        same_choice = bands is None or tuple(json.loads(old_key)[1]) == raster.bands.colour
        if same_choice and (old_hash := Scan.from_json(old).pixel_hash) != scanned.pixel_hash:
            memory.rehash(old_hash, scanned.pixel_hash, bands)
    memory.remember(key, scanned.to_json())
    return scanned


def _georeference_once(raster: Raster, memory: ScanMemory | None) -> Georeference:
    """So that a later question need not load the projections."""
    if memory is None or not raster.stamps.complete:
        return read_georeference(raster)
    if known := memory.recall(key := json.dumps(["place", SCAN_VERSION, raster.stamps.key])):
        return Georeference.from_json(known)
    memory.remember(key, json.dumps(place := read_georeference(raster)))
    return place


def described(
    raster: Raster, scanned: Scan, gsd: float | None, memory: ScanMemory | None = None
) -> Scene:
    place = _georeference_once(raster, memory)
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
        nominal=place.nominal,
        camera_compass=None if place.transform else raster.camera.compass,
    )
    warnings = [*raster.bands.warnings, *scanned.warnings, *place.warnings]
    if raster.turn != Orientation():
        warnings.append("The picture was turned upright as its EXIF asks; pixels count from there.")
    if not scene.knows_north and raster.camera.heading_fault:
        warnings.append(raster.camera.heading_fault)
    if gsd is not None:
        if scene.gsd_m and not np.allclose(scene.gsd_m, gsd, rtol=0.02):
            warnings.append(
                f"The given scale of {gsd:g} m/px replaces the file's {scene.gsd_m[0]:.3g} m/px."
            )
        scene = scene.with_gsd(gsd)
    elif scene.ground is None:
        estimate, remark = raster.camera.estimate_gsd()
        warnings.extend(filter(None, [remark]))
        if estimate:
            scene = replace(scene.with_gsd(estimate), scale_source="camera")
        else:
            warnings.append(UNKNOWN_SCALE)
    return replace(scene, warnings=tuple(warnings))
