"""Two dates of one ground, made from the sample plot or drawn, and their comparison."""

import tempfile
from pathlib import Path

import cv2
import numpy as np
from affine import Affine
from PIL import Image

from skytally.change.alignment import align
from skytally.change.tracking import track
from skytally.domain.detections import Detections
from skytally.domain.events import finished
from skytally.domain.layer import Layer
from skytally.geometry.boxes import moved_boxes
from skytally.store.database import Database
from skytally.store.results import Results
from tests.rasters import NORTH_UP, opened, write

GRASS, LEAF, BROWN = (150, 160, 100), (40, 100, 45), (120, 95, 75)


def relit(pixels, seed=0):
    noise = np.random.default_rng(seed).normal(0, 2, pixels.shape)
    return (255 * (pixels / 255) ** 1.2 * (0.9, 0.85, 0.8) + noise).clip(0, 255).astype(np.uint8)


def scattered(count, seed=0, side=400):
    """Boxes of round crowns that do not touch."""
    rng, found = np.random.default_rng(seed), []
    while len(found) < count:
        x, y, radius = *rng.integers(45, side - 45, 2), rng.integers(9, 15)
        if all(np.hypot(x - a, y - b) > radius + r + 3 for a, b, r in found):
            found.append((x, y, radius))
    return np.array([[x - r, y - r, x + r, y + r] for x, y, r in found], float)


def with_discs(pixels, boxes, colour):
    pixels = pixels.copy()
    for left, top, right, bottom in boxes:
        middle = ((left + right - 1) / 2, (top + bottom - 1) / 2)
        cv2.ellipse(pixels, (middle, (right - left, bottom - top), 0), colour, -1)
    return pixels


def drawn(boxes, noise=0, seed=0, side=400):
    pixels = with_discs(np.full((side, side, 3), GRASS, np.uint8), boxes, LEAF)
    grain = np.random.default_rng(seed).normal(0, noise, pixels.shape)
    return (pixels + grain).clip(0, 255).astype(np.uint8)


def saved(folder, name, pixels, off=None, **options):
    """A plain picture, or with ``off`` a GeoTIFF whose georeference is that many pixels out."""
    if off is None:
        Image.fromarray(pixels).save(path := folder / f"{name}.png", compress_level=0)
        return path
    place = NORTH_UP @ Affine.translation(*off)
    return write(folder / f"{name}.tif", pixels, transform=place, **options)


def aligned(now, before, report=lambda _: None, **settings):
    results = Results(Database(Path(now).parent / "store"))
    return align(opened(now, **settings), opened(before), results, report)


def compared(folder, earlier, later, off=(23, -17)):
    """Two arrays of pixels that lie exactly on each other, though their georeferences do not."""
    folder = Path(tempfile.mkdtemp(dir=folder))
    return aligned(saved(folder, "now", later, (0, 0)), saved(folder, "before", earlier, off))


def given(boxes, **columns):
    return Layer("Tree", Detections.of(boxes, **columns), {"source": "imported", "file": "own.csv"})


def detected(boxes, scores=0.8, **columns):
    provenance = {"source": "detector", "settings": {"min_score": 0.3}}
    return Layer("Tree", Detections.of(boxes, scores=scores, **columns), provenance)


def changes(before, now, alignment):
    """By status, the rows of the changed boxes: the later layer's for new trees."""
    tracks, found = finished(track(before, now, alignment), lambda _: None), {}
    for earlier, later, event, confirmed in zip(*tracks, strict=True):
        if event != "unchanged":
            row = later if event == "new" else earlier
            found.setdefault(str(event) if confirmed else "uncertain", []).append(int(row))
    return found


def in_later_frame(boxes, alignment):
    return moved_boxes(boxes, alignment.to_now)
