"""Draws a layout's mosaic in blocks, which a VRT joins. It can always be drawn again."""

from __future__ import annotations

import shutil
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pyproj
import shapely
from affine import Affine
from rasterio import features

from skytally.detection.tiler import overlapped
from skytally.domain.arrays import Pixels
from skytally.domain.events import Progress, Report
from skytally.domain.photos import Photos
from skytally.domain.window import Window
from skytally.flight.layout import Layout
from skytally.flight.members import THREADS, Member, Opener
from skytally.formats.exports.labels import element, write_xml
from skytally.formats.files import writing_geotiff

MOSAICS = "mosaics"
_BLOCK = 2048
_MESH = 8
"""Positions in a photo are worked out this many pixels apart, and interpolated between."""
_MARGIN = 4
_KEPT_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Mosaic:
    layout: Layout
    photos: Photos
    members: Sequence[Member]
    """In the layout's order."""
    opener: Opener

    def draw(self, folder: Path, report: Report) -> Path:
        """Gives the VRT. Blocks that are there already stay, so a stopped run goes on."""
        width, height = self.layout.size
        corners = product(range(0, height, _BLOCK), range(0, width, _BLOCK))
        blocks = [Window(x, y, min(x + _BLOCK, width), min(y + _BLOCK, height)) for y, x in corners]
        cells = shapely.STRtree(self.photos.cells)
        within = {block: cells.query(shapely.box(*block), "intersects") for block in blocks}
        blocks = [block for block in blocks if len(within[block])]
        missing = [block for block in blocks if not (folder / _name(block)).exists()]

        def write(block: Window) -> None:
            pixels = np.zeros((block.height, block.width, 3), np.uint8)
            for photo in sorted(within[block].tolist()):
                self._paint(pixels, block, photo)
            shape = {"width": block.width, "height": block.height, "count": 3, "dtype": "uint8"}
            packing = {"tiled": True, "predictor": 2, "zlevel": 1}
            with writing_geotiff(folder / _name(block), **shape, **packing) as file:
                file.write(pixels.transpose(2, 0, 1))

        with closing(overlapped(write, ([block] for block in missing), THREADS)) as written:
            for done, _ in enumerate(written, len(blocks) - len(missing) + 1):
                report(Progress("placing", "Drawing the mosaic", done, len(blocks)))
        if not (path := folder / "mosaic.vrt").exists():
            write_xml(path, _vrt(self.layout, blocks))
        folder.touch()
        return path

    def _paint(self, pixels: Pixels, block: Window, photo: int) -> None:
        cell = shapely.clip_by_rect(self.photos.cells[photo], *block)
        if not cell.area:
            return
        bounds = np.array(cell.bounds)
        window = Window(*np.r_[np.floor(bounds[:2]), np.ceil(bounds[2:])].astype(int).tolist())
        shape, placing = (window.height, window.width), Affine.translation(*window[:2])
        inside = features.geometry_mask([cell], shape, placing, invert=True)
        part = pixels[window.top - block.top :, window.left - block.left :]
        np.copyto(part[: shape[0], : shape[1]], self._seen(photo, window), where=inside[..., None])

    def _seen(self, photo: int, window: Window) -> Pixels:
        """A window of the mosaic as that photo shows it."""
        import cv2

        placed, gains = self.photos.placements[photo], self.layout.placed[photo].gains
        # A knot beyond each edge, since resizing repeats the outermost ones.
        across, down = (
            start + _MESH * (np.arange(-1, length // _MESH + 2) + 0.5)
            for start, length in ((window.left, window.width), (window.top, window.height))
        )
        knots = np.dstack(np.meshgrid(across, down))
        there = placed.from_scene(knots.reshape(-1, 2), self.photos.surface).reshape(knots.shape)
        limit = np.array(placed.size)
        low = (there.min(axis=(0, 1)) - _MARGIN).clip(0, limit - 1).astype(int)
        high = (there.max(axis=(0, 1)) + _MARGIN).clip(low + 1, limit).astype(int)
        # A much finer photo is shrunk first, or its detail would alias.
        finer = max(1, round(np.median(np.linalg.norm(np.diff(there, axis=0), axis=2)) / _MESH))
        size = np.maximum(1, (high - low) // finer)
        with self.opener.opened(self.members[photo]) as image:
            image.raster.levels = image.raster.levels and self.layout.levels
            source = image.raster.read(Window(*low.tolist(), *high.tolist()), tuple(size.tolist()))
        mesh = ((there - low) * size / (high - low) - 0.5).astype(np.float32)
        where = cv2.resize(mesh, None, fx=_MESH, fy=_MESH)[_MESH:, _MESH:]
        x, y = cv2.split(where[: window.height, : window.width])
        seen = cv2.remap(source, x, y, cv2.INTER_LANCZOS4, borderMode=cv2.BORDER_REPLICATE)
        exposed = np.rint(np.outer(np.arange(256), gains)).clip(0, 255).astype(np.uint8)
        return np.asarray(cv2.LUT(seen, exposed[:, None]))


def discard_unused(mosaics: Path) -> None:
    for folder in mosaics.glob("*"):
        if time.time() - folder.stat().st_mtime > _KEPT_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def _name(block: Window) -> str:
    return f"{block.left}-{block.top}.tif"


def _vrt(layout: Layout, blocks: Sequence[Window]) -> ElementTree.Element:
    width, height = map(str, layout.size)
    root = ElementTree.Element("VRTDataset", rasterXSize=width, rasterYSize=height)
    if layout.crs:
        element(root, "SRS", pyproj.CRS(layout.crs).to_wkt())
    element(root, "GeoTransform", ", ".join(map(repr, Affine(*layout.transform).to_gdal())))
    for number, colour in enumerate(("Red", "Green", "Blue"), 1):
        band = ElementTree.SubElement(root, "VRTRasterBand", dataType="Byte", band=str(number))
        element(band, "ColorInterp", colour)
        for block in blocks:
            source = element(band, "SimpleSource")
            element(source, "SourceFilename", _name(block)).set("relativeToVRT", "1")
            element(source, "SourceBand", number)
            size = {"xSize": str(block.width), "ySize": str(block.height)}
            ElementTree.SubElement(source, "SrcRect", size, xOff="0", yOff="0")
            ElementTree.SubElement(
                source, "DstRect", size, xOff=str(block.left), yOff=str(block.top)
            )
    return root
