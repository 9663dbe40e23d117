"""Cuts crowns out of their crops and sets them on other ground, so that pale soil is not death."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image
from scipy import ndimage

from recipes.data import MARGIN, Crown, LabelledImage
from recipes.grounds import bare_patches, blend, blotches, open_ground
from skytally.domain.arrays import Floats


@dataclass(frozen=True)
class _Cutout:
    pixels: Floats
    alpha: Floats


def transplanted(
    crowns: Sequence[Crown], plots: Sequence[LabelledImage], random: np.random.Generator
) -> list[Crown]:
    """A crop of each crown on open ground, which shows through some of the living ones.

    ``crowns`` fill their crops but for a metre each side. ``plots`` have natural colours.
    """
    patches = bare_patches(plots, random)
    full = [_cut_out(crown.crop, random) for crown in crowns]
    small = [_cut_out(_shrunk(crown.crop, random), random) for crown in crowns]
    moved = []
    for index, crown in enumerate(crowns):
        cutout = (small if random.random() < 0.5 else full)[index]
        height, width = cutout.alpha.shape
        if not crown.dead and random.random() < 0.6:
            gaps = blotches((height, width), random.uniform(2, 7), random) * 0.3
            thinned = cutout.alpha * (random.uniform(0.55, 0.9) + gaps).clip(0, 1)
            cutout = replace(cutout, alpha=thinned)
        ground = open_ground(max(height, width), patches, random)
        shade = _shadow(len(ground), cutout.alpha, random)
        ground = blend(ground, _in_shade(ground, random), shade)[:height, :width]
        ground[:] = blend(ground, cutout.pixels, cutout.alpha)
        moved.append(replace(crown, crop=_picture(ground)))
    return moved


def _cut_out(crop: Image.Image, random: np.random.Generator) -> _Cutout:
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
    return _Cutout(pixels, alpha.clip(0, 1).astype(np.float32))


def _shrunk(crop: Image.Image, random: np.random.Generator) -> Image.Image:
    """A smaller crown with the same margin. The crops hold few under 3 m."""
    zoom = random.uniform(0.45, 0.8)
    small = crop.resize([round(side * zoom) for side in crop.size], Image.Resampling.LANCZOS)
    lost = round(MARGIN * (1 - zoom))
    return _picture(np.pad(np.asarray(small), ((lost, lost), (lost, lost), (0, 0)), mode="edge"))


def _shadow(side: int, alpha: Floats, random: np.random.Generator) -> Floats:
    """How deep in a crown's dappled shade each pixel of a square lies."""
    angle, length = random.uniform(0, 2 * np.pi), random.uniform(0.15, 0.9)
    reach = length * random.uniform(0.6, 1.4) * (np.mean(alpha.shape) - 2 * MARGIN)
    square = np.pad(alpha, [(0, side - own) for own in alpha.shape])
    shade = np.zeros((side, side), dtype=np.float32)
    for part in random.choice([0.6, 1, 1.2], 2):
        corner = MARGIN + part * reach * np.array([np.sin(angle), np.cos(angle)])
        shade = np.maximum(shade, ndimage.shift(square, corner.astype(int) - MARGIN, order=0))
    dapple = blotches((side, side), random.uniform(3, 8), random) * random.uniform(0.2, 0.7)
    depth = (ndimage.gaussian_filter(shade, 3) * (1 + dapple) - 0.25) * random.uniform(1.3, 2.5)
    clipped: Floats = depth.clip(0, 1)
    return clipped


def _in_shade(ground: Floats, random: np.random.Generator) -> Floats:
    blueness = np.array([1, 1 + 0.2 * random.random(), 1 + random.random()])
    haze = random.uniform(15, 60) * blueness
    noise = random.normal(0, random.uniform(1, 6), (*ground.shape[:2], 1))
    shaded: Floats = ground * random.uniform(0.15, 0.35) + (haze + noise).astype(np.float32)
    return shaded


def _picture(pixels: Floats) -> Image.Image:
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))
