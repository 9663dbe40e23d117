"""Cuts single crowns out of their crops, and plants them on other ground with their shadows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy import ndimage

from skytally.domain.arrays import Floats
from skytally.geometry.boxes import areas, intersections
from skytally.training.crops import MARGIN
from skytally.training.grounds import blend, blotches

_MOST_PIECES = 55
_TRIES = 25


@dataclass(frozen=True)
class Cutout:
    pixels: Floats
    alpha: Floats

    @property
    def size(self) -> Floats:
        """Of the crown's box."""
        return np.array([side - 2 * MARGIN for side in self.alpha.shape[::-1]], dtype=float)

    def turned(self, random: np.random.Generator) -> "Cutout":
        turns, step = int(random.integers(4)), random.choice([-1, 1])
        return Cutout(np.rot90(self.pixels, turns)[::step], np.rot90(self.alpha, turns)[::step])


def cut_out(crop: Image.Image, random: np.random.Generator) -> Cutout:
    """The ellipse in the crown's box, with a rim that follows the colours of its middle."""
    pixels = np.asarray(crop, dtype=np.float32)
    x, y = ((np.arange(side) - side / 2 + 0.5) / max(4, side / 2 - MARGIN) for side in crop.size)
    radius = np.hypot(x, y[:, None])
    smooth = ndimage.gaussian_filter(pixels, (0.8, 0.8, 0))
    middle = smooth[radius < 0.65]
    offsets = smooth - middle.mean(axis=0)
    spread = np.linalg.inv(np.cov(middle.T) + 4 * np.eye(3))
    alike = np.exp(-((offsets @ spread) * offsets).sum(axis=2) / 12)
    reach = 0.7 + 0.4 * alike + 0.09 * blotches(pixels.shape, min(crop.size) / 6, random)
    alpha = 0.5 + (reach - radius) * max(4, min(crop.size) / 2 - MARGIN) / 2.5
    return Cutout(pixels, alpha.clip(0, 1).astype(np.float32))


def scatter(
    side: int, taken: Floats, pieces: Sequence[Cutout], cover: float, random: np.random.Generator
) -> tuple[list[Cutout], Floats]:
    """Boxes that hardly overlap each other or those ``taken``, until they add ``cover``."""
    placed, boxes = [], taken
    for index in random.integers(len(pieces), size=_MOST_PIECES):
        if areas(boxes[len(taken) :]).sum() >= cover * side**2:
            break
        piece = pieces[index].turned(random)
        corners = random.integers(side, size=(_TRIES, 2)) - piece.size // 2
        tried = np.hstack([corners, corners + piece.size])
        smaller = np.minimum(areas(boxes), piece.size.prod())
        free = tried[(intersections(tried[:, None], boxes) < 0.25 * smaller).all(axis=1)]
        if len(free):
            placed.append(piece)
            boxes = np.vstack([boxes, free[0]])
    return placed, boxes[len(taken) :]


def paste(scene: Floats, pieces: Sequence[Cutout], boxes: Floats) -> Floats:
    scene = scene.copy()
    for piece, box in zip(pieces, boxes, strict=True):
        there, own = _overlap(len(scene), piece, box[:2])
        scene[there] = blend(scene[there], piece.pixels[own], piece.alpha[own])
    return scene


def shadows(
    side: int, crowns: Sequence[Cutout], boxes: Floats, random: np.random.Generator
) -> Floats:
    """How deep in dappled shade each pixel lies, under one sun."""
    angle, length = random.uniform(0, 2 * np.pi), random.uniform(0.15, 0.9)
    shade = np.zeros((side, side), dtype=np.float32)
    for crown, box in zip(crowns, boxes, strict=True):
        reach = length * random.uniform(0.6, 1.4) * crown.size.mean()
        for part in random.choice([0.6, 1, 1.2], 2):
            shift = part * reach * np.array([np.cos(angle), np.sin(angle)])
            there, own = _overlap(side, crown, box[:2] + shift)
            shade[there] = np.maximum(shade[there], crown.alpha[own])
    dapple = blotches((side, side), random.uniform(3, 8), random) * random.uniform(0.2, 0.7)
    depth = (ndimage.gaussian_filter(shade, 3) * (1 + dapple) - 0.25) * random.uniform(1.3, 2.5)
    clipped: Floats = depth.clip(0, 1)
    return clipped


def _overlap(
    side: int, piece: Cutout, corner: Floats
) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
    """The scene's and the piece's shared pixels, when the piece's box starts at ``corner``."""
    start = corner[::-1].astype(int) - MARGIN
    low, high = start.clip(0, side), (start + piece.alpha.shape).clip(0, side)
    own = (low - start).clip(0)
    return tuple(map(slice, low, high)), tuple(map(slice, own, own + high - low))
