"""Random views of labelled tiles and crowns, for a network to learn from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from skytally.detection.tiler import PADDING
from skytally.domain.arrays import Floats, Indices, Mask, Pixels
from skytally.geometry.boxes import areas
from skytally.training.tuning.tiles import EMPTY_SHARE, Tile

VISIBLE = 0.45
"""The share of a box that must be in view: people leave most slivers at an edge unlabelled."""
_RAREST_SHARE = 0.25


class View(NamedTuple):
    pixels: Floats
    boxes: Floats
    classes: Indices


class TileViews:
    """Most are aimed at a label, so that sparse objects and rare classes are seen often."""

    def __init__(self, tiles: Sequence[Tile]) -> None:
        self._tiles = tiles
        self._owners = np.repeat(np.arange(len(tiles)), [len(tile.boxes) for tile in tiles])
        self._boxes = np.vstack([tile.boxes for tile in tiles])
        classes = np.concatenate([tile.classes for tile in tiles])
        self._box_odds = np.cumsum(np.bincount(classes)[classes] ** -0.5)
        self._tile_odds = np.cumsum([float(np.prod(tile.picture.size)) for tile in tiles])
        self.large_px = float(np.quantile(self._boxes[:, 2:] - self._boxes[:, :2], 0.95))
        """The side of a large object."""

    def __call__(self, size: int, random: np.random.Generator) -> View:
        if random.random() < 0.02:
            return View(featureless(size, random), np.zeros((0, 4)), np.zeros(0, dtype=int))
        extent = size / np.exp(random.uniform(-0.25, 0.25) + random.uniform(-0.06, 0.06, 2))
        if random.random() < EMPTY_SHARE:
            tile = self._tiles[_drawn(self._tile_odds, random)]
            centre = random.uniform(0, tile.picture.size)
        else:
            row = _drawn(self._box_odds, random)
            tile, box = self._tiles[self._owners[row]], self._boxes[row]
            centre = (box[:2] + box[2:]) / 2 + random.uniform(-0.4, 0.4, 2) * extent
        room = tile.picture.size - extent
        corner = np.clip(centre - extent / 2, np.minimum(room, 0), np.maximum(room, 0))
        crop = tile.picture.transform(
            (size, size),
            Image.Transform.EXTENT,
            (*corner, *(corner + extent)),
            Image.Resampling.BICUBIC,
            fillcolor=PADDING,
        )
        low, high = np.maximum(corner, 0), np.minimum(corner + extent, tile.picture.size)
        seen = tile.boxes.clip(np.tile(low, 2), np.tile(high, 2))
        kept = areas(seen) > VISIBLE * areas(tile.boxes)
        boxes = (seen[kept] - np.tile(corner, 2)) * np.tile(size / extent, 2)
        return View(*random_turn(random_colour(crop, random), boxes, random), tile.classes[kept])


@dataclass(frozen=True)
class CrownCrops:
    crops: list[Pixels]
    dead: Mask

    def batch(self, size: int, random: np.random.Generator) -> tuple[list[Pixels], Floats]:
        """Random views, and the chance that each is dead. The rarer health is drawn more often."""
        share = np.clip(self.dead.mean(), _RAREST_SHARE, 1 - _RAREST_SHARE)
        odds = np.where(self.dead, share / self.dead.sum(), (1 - share) / (~self.dead).sum())
        rows = random.choice(len(odds), size, p=odds)
        crops = (Image.fromarray(self.crops[row]) for row in rows)
        views = [crown_view(crop, crop.size, random).astype(np.uint8) for crop in crops]
        return views, dead_chances(self.dead[rows])


def dead_chances(dead: Mask) -> Floats:
    """Short of certain, since some labels err."""
    return np.where(dead, 0.97, 0.03)


def crown_view(crop: Image.Image, size: tuple[int, int], random: np.random.Generator) -> Floats:
    """A crown's crop, a little trimmed, turned and recoloured."""
    left, top, right, bottom = random.uniform(0, 0.1, 4) * np.tile(crop.size, 2)
    box = (left, top, crop.width - right, crop.height - bottom)
    view = crop.resize(size, Image.Resampling.BICUBIC, box=box)
    return random_turn(random_colour(view, random, strength=0.7), np.zeros((0, 4)), random)[0]


def random_turn(
    pixels: Floats, boxes: Floats, random: np.random.Generator
) -> tuple[Floats, Floats]:
    """One of a square's eight symmetries."""
    size = len(pixels)
    for _ in range(2):
        if random.random() < 0.5:
            pixels = pixels[:, ::-1]
            boxes = boxes[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [size, 0, size, 0]
        pixels, boxes = pixels.transpose(1, 0, 2), boxes[:, [1, 0, 3, 2]]
    if random.random() < 0.5:
        pixels, boxes = pixels.transpose(1, 0, 2), boxes[:, [1, 0, 3, 2]]
    return np.ascontiguousarray(pixels), boxes


def random_colour(image: Image.Image, random: np.random.Generator, strength: float = 1) -> Floats:
    """Another camera on another day: sharpness, saturation, contrast, exposure and tint."""
    if random.random() < 0.15:
        image = image.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.0)))
    pixels = np.asarray(image, dtype=np.float32)
    saturation, contrast, exposure = np.exp(strength * random.uniform(-1, 1, 3) * [0.35, 0.3, 0.2])
    tint = np.exp(strength * random.uniform(-0.05, 0.05, 3))
    grey = pixels.mean(axis=2, keepdims=True)
    pixels = grey + (pixels - grey) * float(saturation)
    pixels = grey.mean() + (pixels - grey.mean()) * float(contrast)
    shifted: Floats = np.clip(pixels * (exposure * tint).astype(np.float32), 0, 255)
    return shifted


def featureless(size: int, random: np.random.Generator) -> Floats:
    """A flat or rippled field of one colour, like water, cloud or a mosaic's collar."""
    shade = random.choice([0, 255, random.uniform(0, 255)])
    colour = shade + random.uniform(-40, 40, 3) * random.integers(2)
    ripple = random.normal(0, random.uniform(0, 6), (size, size, 1))
    field: Floats = np.clip(colour + ripple, 0, 255).astype(np.float32)
    return field


def _drawn(cumulative: Floats, random: np.random.Generator) -> int:
    return int(np.searchsorted(cumulative, random.uniform(0, cumulative[-1])))
