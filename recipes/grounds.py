"""Makes treeless ground to set crowns on."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from recipes.data import LabelledImage
from skytally.domain.arrays import Floats
from skytally.geometry.boxes import intersections

_PATCH = 80
_SOILS = (
    (235, 228, 215),
    (205, 190, 170),
    (180, 160, 145),
    (165, 160, 155),
    (195, 175, 155),
    (185, 155, 135),
    (140, 120, 100),
    (175, 170, 125),
    (120, 145, 90),
)
"""Sand, litter, rock, red earth, loam, straw and turf, in sunlight."""
_DRAWN_SOILS = (*_SOILS, *_SOILS[:3], _SOILS[0])
"""Pale ground comes up most, as it is the hardest."""


def bare_patches(images: Sequence[LabelledImage], random: np.random.Generator) -> list[Floats]:
    """Sunlit squares that touch no crown. Green ones are left out, as they may be missed crowns."""
    patches = []
    for image in images:
        pixels = np.asarray(image.load(), dtype=np.float32)
        for left, top in random.integers(np.array(pixels.shape[1::-1]) - _PATCH, size=(20, 2)):
            square = np.array([[left, top, left + _PATCH, top + _PATCH]], dtype=float)
            patch = pixels[top : top + _PATCH, left : left + _PATCH]
            red, green, _ = patch.mean(axis=(0, 1))
            if not intersections(image.boxes, square).any() and red > max(120, green - 4):
                patches.append(patch)
    return patches


def blotches(shape: tuple[int, ...], grain: float, random: np.random.Generator) -> Floats:
    """Noise of about unit spread, with features ``grain`` pixels wide and finer ones on them."""
    total = np.zeros(shape[:2], dtype=np.float32)
    for size, weight in ((grain, 1.0), (grain / 2.5, 0.5), (max(1.5, grain / 7), 0.3)):
        cells = [int(side / size) + 2 for side in shape[:2]]
        coarse = Image.fromarray(random.standard_normal(cells, dtype=np.float32))
        total += weight * np.asarray(coarse.resize((shape[1], shape[0]), Image.Resampling.BICUBIC))
    return total


def blend(under: Floats, over: Floats, alpha: Floats) -> Floats:
    mixed: Floats = under + (over - under) * alpha.clip(0, 1)[..., None]
    return mixed


def open_ground(side: int, patches: Sequence[Floats], random: np.random.Generator) -> Floats:
    """Real textures in the colours of a few soils, which meet in blotches as large as crowns."""
    ground = _soil(side, patches, random)
    for _ in range(random.integers(1, 4)):
        spread = blotches((side, side), random.uniform(15, 70), random) - random.uniform(0, 1.2)
        ground = blend(ground, _soil(side, patches, random), spread * random.uniform(0.7, 2.5))
    return ground


def _soil(side: int, patches: Sequence[Floats], random: np.random.Generator) -> Floats:
    patch = patches[int(random.integers(len(patches)))]
    relief = patch - patch.mean(axis=(0, 1))
    relief = (relief + relief.mean(axis=2, keepdims=True)) * random.uniform(0.3, 0.8)
    extra = (0, max(0, side - len(patch)))
    relief = np.pad(relief, (extra, extra, (0, 0)), mode="reflect")[:side, :side]
    grit = blotches((side, side), random.uniform(2, 6), random) * random.uniform(2, 16)
    colour = np.array(_DRAWN_SOILS[int(random.integers(len(_DRAWN_SOILS)))]) * random.uniform(
        0.85, 1.12
    )
    soil: Floats = relief + grit[..., None] + (colour + random.normal(0, 4, 3)).astype(np.float32)
    return soil
